<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.battle.badge.ally">
      <source>On your side</source>
      <translation>Dalla vostra parte</translation>
    </message>
    <message id="hexgrid.battle.badge.away">
      <source>Got away</source>
      <translation>In salvo</translation>
    </message>
    <message id="hexgrid.battle.badge.boss">
      <source>Boss</source>
      <translation>Boss</translation>
    </message>
    <message id="hexgrid.battle.badge.chest">
      <source>Has the chest</source>
      <translation>Ha il forziere</translation>
    </message>
    <message id="hexgrid.battle.badge.elite">
      <source>Elite</source>
      <translation>Élite</translation>
    </message>
    <message id="hexgrid.battle.badge.phase">
      <source>New phase at {n} HP</source>
      <translation>Nuova fase a {n} PV</translation>
    </message>
    <message id="hexgrid.battle.badge.rank">
      <source>Rank {rank:+}</source>
      <translation>Grado {rank:+}</translation>
    </message>
    <message id="hexgrid.battle.blown_up">
      <source>{name:The} takes {n} damage from the blast</source>
      <translation>{name:The} subisce {n} danni dall’esplosione</translation>
    </message>
    <message id="hexgrid.battle.burns" numerus="yes">
      <source>{name:The} takes {n} damage from the fire</source>
      <translation>
        <numerusform>{name:The} subisce {n} danno dalle fiamme</numerusform>
        <numerusform>{name:The} subisce {n} danni dalle fiamme</numerusform>
      </translation>
    </message>
    <message id="hexgrid.battle.cannon_at_whom">
      <source>At whom does {name:the} aim the cannon?</source>
      <translation>{name:The} punta il cannone: contro chi?</translation>
    </message>
    <message id="hexgrid.battle.cannon_hits">
      <source>{name:The} fires the cannon, and hits {target:the} for {n} damage</source>
      <translation>{name:The} spara col cannone e infligge {n} danni {target:a}</translation>
    </message>
    <message id="hexgrid.battle.cannon_misses">
      <source>{name:The} fires the cannon, and misses</source>
      <translation>{name:The} spara col cannone, ma manca il bersaglio</translation>
    </message>
    <message id="hexgrid.battle.card.phase">
      <source>At {share} of its HP</source>
      <translation>Al {share} dei PV</translation>
    </message>
    <message id="hexgrid.battle.climbs_back">
      <source>{name:The} goes into the water, takes {n} damage and spends the next move climbing out</source>
      <translation>{name:The} finisce in acqua, subisce {n} danni e userà il prossimo movimento per risalire</translation>
    </message>
    <message id="hexgrid.battle.fights_on">
      <source>The objective is given up: the fight goes on until one side is beaten</source>
      <translation>L’obiettivo non conta più: si combatte finché una parte non cede</translation>
    </message>
    <message id="hexgrid.battle.fire_spreads">
      <source>The fire spreads to {cells:and}</source>
      <translation>Il fuoco si propaga in {cells:and}</translation>
    </message>
    <message id="hexgrid.battle.gets_away">
      <source>{name:The} gets away</source>
      <translation>{name:The} si mette in salvo</translation>
    </message>
    <message id="hexgrid.battle.holds_wheel">
      <source>{name:The} holds the wheel</source>
      <translation>{name:The} tiene il timone</translation>
    </message>
    <message id="hexgrid.battle.holes_hull">
      <source>{name:The} puts a ball through the enemy’s hull</source>
      <translation>{name:The} apre una falla nello scafo nemico</translation>
    </message>
    <message id="hexgrid.battle.keg_explodes">
      <source>The powder keg at {cell} blows up</source>
      <translation>Il barile di polvere in {cell} salta in aria</translation>
    </message>
    <message id="hexgrid.battle.makes_off">
      <source>{name:The} makes off with the chest</source>
      <translation>{name:The} porta via il forziere</translation>
    </message>
    <message id="hexgrid.battle.melee">
      <source>{ability} {n}</source>
      <translation>{ability} {n}</translation>
    </message>
    <message id="hexgrid.battle.move">
      <source>move {n}</source>
      <translation>movimento {n}</translation>
    </message>
    <message id="hexgrid.battle.opens_door">
      <source>{name:The} throws the door open</source>
      <translation>{name:The} spalanca la porta</translation>
    </message>
    <message id="hexgrid.battle.overboard">
      <source>{name:The} goes into the water, and is out of the fight</source>
      <translation>{name:The} finisce in acqua, e per oggi ha chiuso</translation>
    </message>
    <message id="hexgrid.battle.phase">
      <source>{text}</source>
      <translation>{text}</translation>
    </message>
    <message id="hexgrid.battle.progress_set">
      <source>The objective now stands at {value} of {needed}</source>
      <translation>L’obiettivo ora è a {value} su {needed}</translation>
    </message>
    <message id="hexgrid.battle.rages">
      <source>{name:The} has had enough, and starts to fight in earnest.</source>
      <translation>{name:The} ne ha abbastanza, e comincia a fare sul serio.</translation>
    </message>
    <message id="hexgrid.battle.ranged">
      <source>{ability} {n}, range {range}</source>
      <translation>{ability} {n}, gittata {range}</translation>
    </message>
    <message id="hexgrid.battle.shove_fails">
      <source>{name:The} shoves {target:the}, who does not budge</source>
      <translation>{name:The} spinge {target:the}, che non si sposta</translation>
    </message>
    <message id="hexgrid.battle.shoves">
      <source>{name:The} shoves {target:the}</source>
      <translation>{name:The} dà uno spintone {target:a}</translation>
    </message>
    <message id="hexgrid.battle.step.fight_on">
      <source>Forget the objective, and fight it out</source>
      <translation>Lasciate stare l’obiettivo e combattete</translation>
    </message>
    <message id="hexgrid.battle.why.carrying">
      <source>Both hands are on the chest</source>
      <translation>Regge il forziere con tutte e due le mani</translation>
    </message>
    <message id="hexgrid.battle.why.not_now">
      <source>That cannot be done from here now.</source>
      <translation>Da qui, adesso, non si può.</translation>
    </message>
    <message id="hexgrid.card.dice" numerus="yes">
      <source>{n} dice</source>
      <translation>
        <numerusform>{n} dado</numerusform>
        <numerusform>{n} dadi</numerusform>
      </translation>
    </message>
    <message id="hexgrid.card.effect.damage" numerus="yes">
      <source>{n} damage</source>
      <translation>
        <numerusform>{n} danno</numerusform>
        <numerusform>{n} danni</numerusform>
      </translation>
    </message>
    <message id="hexgrid.card.effect.heal">
      <source>+{n} HP</source>
      <translation>+{n} PV</translation>
    </message>
    <message id="hexgrid.card.effect.inspire">
      <source>Attack +{n}</source>
      <translation>Attacco +{n}</translation>
    </message>
    <message id="hexgrid.card.effect.move">
      <source>Move again</source>
      <translation>Altro movimento</translation>
    </message>
    <message id="hexgrid.card.effect.revive">
      <source>Revives</source>
      <translation>Rianima</translation>
    </message>
    <message id="hexgrid.card.effect.ward">
      <source>Absorb {n}</source>
      <translation>Assorbe {n}</translation>
    </message>
    <message id="hexgrid.card.free">
      <source>No action</source>
      <translation>Senza azione</translation>
    </message>
    <message id="hexgrid.card.free_hands">
      <source>Free hands</source>
      <translation>Mani libere</translation>
    </message>
    <message id="hexgrid.card.reload">
      <source>Load it</source>
      <translation>Da caricare</translation>
    </message>
    <message id="hexgrid.card.take_up">
      <source>Take it up</source>
      <translation>Da impugnare</translation>
    </message>
    <message id="hexgrid.card.waiting" numerus="yes">
      <source>In {n} turns</source>
      <translation>
        <numerusform>Tra {n} turno</numerusform>
        <numerusform>Tra {n} turni</numerusform>
      </translation>
    </message>
    <message id="hexgrid.card.weakens">
      <source>Lowers defence</source>
      <translation>Meno difesa</translation>
    </message>
    <message id="hexgrid.deed.broadside">
      <source>{name:The} fires the cannon at {cell} into the enemy’s hull</source>
      <translation>{name:The} spara allo scafo nemico col cannone in {cell}</translation>
    </message>
    <message id="hexgrid.deed.broadside.card">
      <source>Broadside</source>
      <translation>Bordata</translation>
    </message>
    <message id="hexgrid.deed.broadside.effect">
      <source>Holes the hull on {face}+</source>
      <translation>Apre una falla con {face}+</translation>
    </message>
    <message id="hexgrid.deed.cannon">
      <source>{name:The} fires the cannon at {cell}</source>
      <translation>{name:The} spara col cannone in {cell}</translation>
    </message>
    <message id="hexgrid.deed.cannon.card">
      <source>Cannon</source>
      <translation>Cannone</translation>
    </message>
    <message id="hexgrid.deed.cannon.effect">
      <source>{n} damage on {face}+</source>
      <translation>{n} danni con {face}+</translation>
    </message>
    <message id="hexgrid.deed.drop">
      <source>{name:The} puts the chest down</source>
      <translation>{name:The} posa il forziere</translation>
    </message>
    <message id="hexgrid.deed.drop.card">
      <source>Put it down</source>
      <translation>Posatelo</translation>
    </message>
    <message id="hexgrid.deed.drop.effect">
      <source>Frees the hands</source>
      <translation>Libera le mani</translation>
    </message>
    <message id="hexgrid.deed.keg">
      <source>{name:The} shoots the powder keg at {cell}</source>
      <translation>{name:The} colpisce il barile di polvere in {cell}</translation>
    </message>
    <message id="hexgrid.deed.keg.card">
      <source>Powder keg</source>
      <translation>Barile</translation>
    </message>
    <message id="hexgrid.deed.keg.effect">
      <source>{n} damage to {caught:and the}</source>
      <translation>{n} danni {caught:and a}</translation>
    </message>
    <message id="hexgrid.deed.lift">
      <source>{name:The} lifts the chest</source>
      <translation>{name:The} solleva il forziere</translation>
    </message>
    <message id="hexgrid.deed.lift.card">
      <source>Lift the chest</source>
      <translation>Forziere</translation>
    </message>
    <message id="hexgrid.deed.lift.effect">
      <source>Its carrier moves two squares, and cannot fight</source>
      <translation>Chi lo porta si muove di due caselle e non può combattere</translation>
    </message>
    <message id="hexgrid.deed.load">
      <source>{name:The} loads the cannon at {cell}</source>
      <translation>{name:The} carica il cannone in {cell}</translation>
    </message>
    <message id="hexgrid.deed.load.card">
      <source>Load cannon</source>
      <translation>Caricate</translation>
    </message>
    <message id="hexgrid.deed.load.effect">
      <source>It can then be fired again</source>
      <translation>Poi potrà sparare di nuovo</translation>
    </message>
    <message id="hexgrid.deed.loot">
      <source>{name:The} opens the chest at {cell}</source>
      <translation>{name:The} apre il forziere in {cell}</translation>
    </message>
    <message id="hexgrid.deed.loot.card">
      <source>Open chest</source>
      <translation>Bottino</translation>
    </message>
    <message id="hexgrid.deed.loot.effect">
      <source>A potion, a grenade or a Life Stone</source>
      <translation>Una pozione, una granata o una Pietra della vita</translation>
    </message>
    <message id="hexgrid.deed.open">
      <source>{name:The} opens the door at {cell}</source>
      <translation>{name:The} apre la porta in {cell}</translation>
    </message>
    <message id="hexgrid.deed.open.card">
      <source>Open door</source>
      <translation>Aprite</translation>
    </message>
    <message id="hexgrid.deed.open.effect">
      <source>Shots pass through</source>
      <translation>Lascia passare i colpi</translation>
    </message>
    <message id="hexgrid.deed.shove">
      <source>{name:The} tries to shove {target:the}</source>
      <translation>{name:The} prova a spingere {target:the}</translation>
    </message>
    <message id="hexgrid.deed.shove.card">
      <source>Shove</source>
      <translation>Spintone</translation>
    </message>
    <message id="hexgrid.deed.shove.effect">
      <source>Into the water or the fire on {face}+</source>
      <translation>In acqua o nel fuoco con {face}+</translation>
    </message>
    <message id="hexgrid.deed.shut">
      <source>{name:The} shuts the door at {cell}</source>
      <translation>{name:The} chiude la porta in {cell}</translation>
    </message>
    <message id="hexgrid.deed.shut.card">
      <source>Shut door</source>
      <translation>Chiudete</translation>
    </message>
    <message id="hexgrid.deed.shut.effect">
      <source>Stops shots</source>
      <translation>Ferma i colpi</translation>
    </message>
    <message id="hexgrid.goal.board">
      <source>Take the wheel</source>
      <translation>Prendete il timone</translation>
    </message>
    <message id="hexgrid.goal.board.claim">
      <source>{name:The} has held the wheel for a round</source>
      <translation>{name:The} ha tenuto il timone per un round</translation>
    </message>
    <message id="hexgrid.goal.board.lost">
      <source>They cut the grapnels, and you jump back while you can.</source>
      <translation>Tagliano i rampini, e voi saltate indietro finché siete in tempo.</translation>
    </message>
    <message id="hexgrid.goal.board.rule">
      <source>Outnumber them at the wheel at the end of {needed:words} rounds, by round {last}.</source>
      <translation>Chiudete {needed:words} round in superiorità numerica al timone. Avete tempo fino al round {last}.</translation>
    </message>
    <message id="hexgrid.goal.board.won">
      <source>The ship answers to you now, and her crew strikes the flag.</source>
      <translation>Ora la nave obbedisce a voi, e l’equipaggio ammaina la bandiera.</translation>
    </message>
    <message id="hexgrid.goal.captain">
      <source>Bring down {name:the}</source>
      <translation>Abbattete {name:the}</translation>
    </message>
    <message id="hexgrid.goal.captain.lost">
      <source>{name:The} slips away in the confusion.</source>
      <translation>{name:The} si dilegua nella confusione.</translation>
    </message>
    <message id="hexgrid.goal.captain.rule">
      <source>The rest will yield. You have until the end of round {last}.</source>
      <translation>Gli altri si arrenderanno. Avete tempo fino alla fine del round {last}.</translation>
    </message>
    <message id="hexgrid.goal.captain.won">
      <source>With {name:the} down, the rest lose heart.</source>
      <translation>Senza {name:the}, gli altri si perdono d’animo.</translation>
    </message>
    <message id="hexgrid.goal.count">
      <source>{what}: {value}</source>
      <translation>{what}: {value}</translation>
    </message>
    <message id="hexgrid.goal.escape">
      <source>Get away</source>
      <translation>Fuggite</translation>
    </message>
    <message id="hexgrid.goal.escape.claim">
      <source>{name:The} reaches the way out</source>
      <translation>{name:The} raggiunge l’uscita</translation>
    </message>
    <message id="hexgrid.goal.escape.rule">
      <source>End a turn at the way out to leave. At least {needed} of you must make it.</source>
      <translation>Chi chiude il turno all’uscita è in salvo. Deve farcela almeno metà della ciurma ({needed}).</translation>
    </message>
    <message id="hexgrid.goal.escape.won">
      <source>You are clear, and the shouting fades behind you.</source>
      <translation>Siete fuori, e le grida si spengono alle vostre spalle.</translation>
    </message>
    <message id="hexgrid.goal.gauge.away">
      <source>Away</source>
      <translation>In salvo</translation>
    </message>
    <message id="hexgrid.goal.gauge.beaten">
      <source>Beaten</source>
      <translation>Sconfitti</translation>
    </message>
    <message id="hexgrid.goal.gauge.board">
      <source>At the wheel</source>
      <translation>Al timone</translation>
    </message>
    <message id="hexgrid.goal.gauge.round">
      <source>Round</source>
      <translation>Round</translation>
    </message>
    <message id="hexgrid.goal.gauge.sink">
      <source>Holes</source>
      <translation>Falle</translation>
    </message>
    <message id="hexgrid.goal.gauge.to_them">
      <source>Theirs</source>
      <translation>Da loro</translation>
    </message>
    <message id="hexgrid.goal.gauge.to_us">
      <source>Steps home</source>
      <translation>Passi da voi</translation>
    </message>
    <message id="hexgrid.goal.hold">
      <source>Hold out</source>
      <translation>Resistete</translation>
    </message>
    <message id="hexgrid.goal.hold.rule">
      <source>More are coming. One of you must still be standing at the end of round {last}.</source>
      <translation>Ne arrivano altri. Almeno uno di voi deve essere in piedi alla fine del round {last}.</translation>
    </message>
    <message id="hexgrid.goal.hold.won">
      <source>You have held. The rest think better of it.</source>
      <translation>Avete resistito. Gli altri ci ripensano.</translation>
    </message>
    <message id="hexgrid.goal.progress">
      <source>{what} {value}/{most}</source>
      <translation>{what} {value}/{most}</translation>
    </message>
    <message id="hexgrid.goal.protect">
      <source>Protect {name:the}</source>
      <translation>Proteggete {name:the}</translation>
    </message>
    <message id="hexgrid.goal.protect.lost">
      <source>They came for {name:the}, and they have what they came for.</source>
      <translation>Erano venuti per {name:the}, e hanno avuto quello che volevano.</translation>
    </message>
    <message id="hexgrid.goal.protect.rule">
      <source>{name:The} must still be standing at the end of round {last}.</source>
      <translation>{name:The} deve essere ancora in piedi alla fine del round {last}.</translation>
    </message>
    <message id="hexgrid.goal.protect.won">
      <source>{name:The} is safe, and the attackers give up.</source>
      <translation>{name:The} è al sicuro, e gli assalitori rinunciano.</translation>
    </message>
    <message id="hexgrid.goal.rout">
      <source>Defeat them all</source>
      <translation>Sconfiggeteli tutti</translation>
    </message>
    <message id="hexgrid.goal.rout.rule">
      <source>The last side standing wins.</source>
      <translation>Vince chi resta in piedi.</translation>
    </message>
    <message id="hexgrid.goal.seize">
      <source>Seize the chest</source>
      <translation>Prendete il forziere</translation>
    </message>
    <message id="hexgrid.goal.seize.claim">
      <source>{name:The} brings the chest home</source>
      <translation>{name:The} porta al sicuro il forziere</translation>
    </message>
    <message id="hexgrid.goal.seize.lost">
      <source>The chest is gone, and so is the reason to stay.</source>
      <translation>Il forziere è perduto, e con lui ogni motivo di restare.</translation>
    </message>
    <message id="hexgrid.goal.seize.rule">
      <source>Carry it back to where you started, before they get it away. Nobody can lift it with an enemy beside it.</source>
      <translation>Riportatelo al punto di partenza prima che lo portino via loro. Non si può sollevare finché ha un nemico accanto.</translation>
    </message>
    <message id="hexgrid.goal.seize.won">
      <source>The chest is yours, and nobody cares to argue.</source>
      <translation>Il forziere è vostro, e nessuno ha voglia di discutere.</translation>
    </message>
    <message id="hexgrid.goal.sink">
      <source>Sink their ship</source>
      <translation>Affondate la loro nave</translation>
    </message>
    <message id="hexgrid.goal.sink.claim">
      <source>{name:The} fires a loaded cannon at their ship</source>
      <translation>{name:The} spara alla loro nave con un cannone carico</translation>
    </message>
    <message id="hexgrid.goal.sink.lost">
      <source>Their ship draws out of range, still afloat.</source>
      <translation>La loro nave esce di tiro, ancora a galla.</translation>
    </message>
    <message id="hexgrid.goal.sink.rule">
      <source>Put {needed:words} holes in her with the cannon by the end of round {last}. Nobody can work a gun with an enemy beside them.</source>
      <translation>Aprite {needed:words} falle a cannonate entro la fine del round {last}. Chi ha un nemico accanto non può usare il cannone.</translation>
    </message>
    <message id="hexgrid.goal.sink.won">
      <source>Their ship is going down, and they run to save their things.</source>
      <translation>La loro nave affonda, e tutti corrono a salvare la roba.</translation>
    </message>
    <message id="hexgrid.goal.somebody">
      <source>somebody</source>
      <translation>qualcuno</translation>
    </message>
    <message id="hexgrid.goal.told">
      <source>{goal}. {rule}</source>
      <translation>{goal}. {rule}</translation>
    </message>
  </context>
</TS>
