<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.creature.beast">
      <source>A beast: works no cannon</source>
      <translation>Bestia: non usa i cannoni</translation>
    </message>
    <message id="hexgrid.creature.phases">
      <source>A boss, with phases</source>
      <translation>Boss, con più fasi</translation>
    </message>
    <message id="hexgrid.creature.prey">
      <source>Goes for</source>
      <translation>Bersaglio preferito</translation>
    </message>
    <message id="hexgrid.creature.prey.casters">
      <source>spellcasters</source>
      <translation>chi lancia incantesimi</translation>
    </message>
    <message id="hexgrid.creature.prey.nearest">
      <source>whoever is nearest</source>
      <translation>chi è più vicino</translation>
    </message>
    <message id="hexgrid.creature.prey.weakest">
      <source>whoever has the fewest HP</source>
      <translation>chi ha meno PV</translation>
    </message>
    <message id="hexgrid.creature.size">
      <source>Size</source>
      <translation>Taglia</translation>
    </message>
    <message id="hexgrid.creature.swims">
      <source>Swims</source>
      <translation>Sa nuotare</translation>
    </message>
    <message id="hexgrid.credit">
      <source>After the unfinished game on ExcaliburWiki. The gaps are filled with house rules.</source>
      <translation>Dal gioco incompiuto pubblicato su ExcaliburWiki. Le lacune sono colmate con regole della casa.</translation>
    </message>
    <message id="hexgrid.fight.ability_of">
      <source>{ability} ({source})</source>
      <translation>{ability} ({source})</translation>
    </message>
    <message id="hexgrid.fight.absorb">
      <source>Absorb</source>
      <translation>Assorbimento</translation>
    </message>
    <message id="hexgrid.fight.absorb_of">
      <source>Absorb {n}</source>
      <translation>Assorbimento {n}</translation>
    </message>
    <message id="hexgrid.fight.after_moving">
      <source>{health} · first moves to {cell}</source>
      <translation>{health} · prima va in {cell}</translation>
    </message>
    <message id="hexgrid.fight.aim">
      <source>Where does {name:the} aim {ability}?</source>
      <translation>{ability}: dove mira {name:the}?</translation>
    </message>
    <message id="hexgrid.fight.aim_hint">
      <source>Point at the map to see who is caught, and click to let fly. Undo backs out.</source>
      <translation>Indicate un punto della mappa per vedere chi viene colpito, e fate clic per confermare. Con Annulla si rinuncia.</translation>
    </message>
    <message id="hexgrid.fight.arrive">
      <source>{foes:And one} {foes:joins/join} the fight</source>
      <translation>{foes:Arriva/Arrivano} {foes:and one}</translation>
    </message>
    <message id="hexgrid.fight.at_peace">
      <source>Calm waters</source>
      <translation>Acque calme</translation>
    </message>
    <message id="hexgrid.fight.at_peace_story">
      <source>Everyone is rested. Spend experience on your hex grids now, or go looking for trouble.</source>
      <translation>La ciurma è riposata. Spendete ora l’esperienza sulle griglie, o andate in cerca di guai.</translation>
    </message>
    <message id="hexgrid.fight.average">
      <source>{average} damage on average</source>
      <translation>In media {average} danni</translation>
    </message>
    <message id="hexgrid.fight.award">
      <source>Victory! How much experience for each pirate?</source>
      <translation>Vittoria! Quanta esperienza a ogni pirata?</translation>
    </message>
    <message id="hexgrid.fight.award_hint">
      <source>The suggestion follows how strong the opponents were.</source>
      <translation>Il suggerimento dipende dalla forza degli avversari.</translation>
    </message>
    <message id="hexgrid.fight.bad_creature">
      <source>{name:The} cannot join the fight. {reason}</source>
      <translation>{name:The} non può entrare in combattimento. {reason}</translation>
    </message>
    <message id="hexgrid.fight.badge.cooldown" numerus="yes">
      <source>{ability} in {n} turns</source>
      <translation>
        <numerusform>{ability} tra {n} turno</numerusform>
        <numerusform>{ability} tra {n} turni</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.badge.down">
      <source>Knocked out</source>
      <translation>{name:Svenuto|Svenuta|Fuori combattimento}</translation>
    </message>
    <message id="hexgrid.fight.badge.empty">
      <source>{gun:Bare} empty</source>
      <translation>{gun:Bare} {gun:scarico|scarica|da ricaricare}</translation>
    </message>
    <message id="hexgrid.fight.badge.fury">
      <source>Next melee +{n}</source>
      <translation>Prossima mischia +{n}</translation>
    </message>
    <message id="hexgrid.fight.badge.inspired">
      <source>Next attack +{n}</source>
      <translation>Prossimo attacco +{n}</translation>
    </message>
    <message id="hexgrid.fight.badge.shrapnel">
      <source>Shrapnel in {gun:the}</source>
      <translation>{gun:Bare} a mitraglia</translation>
    </message>
    <message id="hexgrid.fight.badge.steered">
      <source>Played by the table</source>
      <translation>In mano ai giocatori</translation>
    </message>
    <message id="hexgrid.fight.begins">
      <source>Encounter {number}</source>
      <translation>Incontro {number}</translation>
    </message>
    <message id="hexgrid.fight.boost_cooldown">
      <source>{ability}: how much extra mana to shorten the cooldown?</source>
      <translation>{ability}: quanto mana in più per ridurre l’attesa?</translation>
    </message>
    <message id="hexgrid.fight.boost_lines">
      <source>Range {range} · cooldown {cooldown} · one step for each mana</source>
      <translation>Gittata {range} · attesa {cooldown} · un punto per ogni mana</translation>
    </message>
    <message id="hexgrid.fight.boost_range">
      <source>{ability}: how much extra mana for range?</source>
      <translation>{ability}: quanto mana in più per la gittata?</translation>
    </message>
    <message id="hexgrid.fight.boosted">
      <source>{name:The} pays {mana} more mana, for range {range} and cooldown {cooldown}</source>
      <translation>{name:The} spende {mana} mana in più, per gittata {range} e attesa {cooldown}</translation>
    </message>
    <message id="hexgrid.fight.broken_off">
      <source>The fight is broken off, with no winner</source>
      <translation>Lo scontro si interrompe, senza vincitori</translation>
    </message>
    <message id="hexgrid.fight.card.chances">
      <source>{name} deals {dealt} damage on average (knock-out {chance}) and takes {taken}</source>
      <translation>{name} infligge in media {dealt} danni (fuori combattimento {chance}) e ne subisce {taken}</translation>
    </message>
    <message id="hexgrid.fight.card.harmless">
      <source>It has no attack that can hurt anybody. Give it Might or an item.</source>
      <translation>Non ha attacchi che facciano danno. Servono Potenza o un oggetto.</translation>
    </message>
    <message id="hexgrid.fight.card.passives">
      <source>Also</source>
      <translation>Inoltre</translation>
    </message>
    <message id="hexgrid.fight.casts">
      <source>{name:The} casts {ability}</source>
      <translation>{name:The} lancia {ability}</translation>
    </message>
    <message id="hexgrid.fight.catches_nobody">
      <source>Nobody is caught in it</source>
      <translation>Il colpo va a vuoto</translation>
    </message>
    <message id="hexgrid.fight.dashes" numerus="yes">
      <source>{name:The} may move {n} more squares</source>
      <translation>
        <numerusform>{name:The} può muoversi ancora di {n} casella</numerusform>
        <numerusform>{name:The} può muoversi ancora di {n} caselle</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.dodge.blocks">
      <source>{name:The} ducks just in time</source>
      <translation>{name:The} si scansa appena in tempo</translation>
    </message>
    <message id="hexgrid.fight.dodge.fails">
      <source>{name:The} does not duck in time</source>
      <translation>{name:The} non si scansa in tempo</translation>
    </message>
    <message id="hexgrid.fight.dodge.roll">
      <source>{name:The} attacks {target:the}, who ducks on {face}+</source>
      <translation>{name:The} attacca {target:the}, che si scansa con {face}+</translation>
    </message>
    <message id="hexgrid.fight.empty_square">
      <source>An empty square</source>
      <translation>Una casella vuota</translation>
    </message>
    <message id="hexgrid.fight.encounter">
      <source>Encounter</source>
      <translation>Incontro</translation>
    </message>
    <message id="hexgrid.fight.encounters">
      <source>Encounters</source>
      <translation>Incontri</translation>
    </message>
    <message id="hexgrid.fight.experience">
      <source>Experience</source>
      <translation>Esperienza</translation>
    </message>
    <message id="hexgrid.fight.fails_to_wound">
      <source>{name:The} attacks {target:the}, but does no harm</source>
      <translation>L’attacco {name:di} non scalfisce {target:the}</translation>
    </message>
    <message id="hexgrid.fight.fires">
      <source>{name:The} lets fly with {gun:the}</source>
      <translation>{name:The} fa fuoco {gun:con}</translation>
    </message>
    <message id="hexgrid.fight.fist">
      <source>Fist</source>
      <translation>Pugno</translation>
    </message>
    <message id="hexgrid.fight.healed">
      <source>{name:The} regains {n} HP</source>
      <translation>{name:The} recupera {n} PV</translation>
    </message>
    <message id="hexgrid.fight.hides">
      <source>{name:The} takes cover at {cell}</source>
      <translation>{name:The} si ripara in {cell}</translation>
    </message>
    <message id="hexgrid.fight.hp">
      <source>HP</source>
      <translation>PV</translation>
    </message>
    <message id="hexgrid.fight.hp_of">
      <source>{hp}/{most} HP</source>
      <translation>{hp}/{most} PV</translation>
    </message>
    <message id="hexgrid.fight.initiative">
      <source>Initiative</source>
      <translation>Iniziativa</translation>
    </message>
    <message id="hexgrid.fight.inspired">
      <source>{name:The} takes heart, and gets +{n} on the next attack</source>
      <translation>{name:The} prende coraggio: avrà +{n} al prossimo attacco</translation>
    </message>
    <message id="hexgrid.fight.knocked_out">
      <source>{name:The} is knocked out</source>
      <translation>{name:The} finisce fuori combattimento</translation>
    </message>
    <message id="hexgrid.fight.loads">
      <source>{name:The} reloads {gun:the}</source>
      <translation>{name:The} ricarica {gun:the}</translation>
    </message>
    <message id="hexgrid.fight.loads_with_shrapnel">
      <source>{name:The} loads {gun:the} with shrapnel</source>
      <translation>{name:The} carica {gun:the} a mitraglia</translation>
    </message>
    <message id="hexgrid.fight.loses_experience" numerus="yes">
      <source>{name} loses {n} unspent experience</source>
      <translation>
        <numerusform>{name} perde {n} punto esperienza non speso</numerusform>
        <numerusform>{name} perde {n} punti esperienza non spesi</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.loses_gear">
      <source>{name} loses {items:and the}</source>
      <translation>{name} perde {items:and the}</translation>
    </message>
    <message id="hexgrid.fight.lost">
      <source>The fight is lost</source>
      <translation>Lo scontro è perso</translation>
    </message>
    <message id="hexgrid.fight.mana">
      <source>Mana</source>
      <translation>Mana</translation>
    </message>
    <message id="hexgrid.fight.mark">
      <source>At {cell}: {caught}</source>
      <translation>In {cell}: {caught}</translation>
    </message>
    <message id="hexgrid.fight.mark_empty">
      <source>At {cell}: nobody</source>
      <translation>In {cell}: nessuno</translation>
    </message>
    <message id="hexgrid.fight.may_trample">
      <source>{name:The} may step into the fallen enemy’s square</source>
      <translation>{name:The} può avanzare nella casella del nemico caduto</translation>
    </message>
    <message id="hexgrid.fight.menu.has_shrapnel">
      <source>{gun:The} was loaded with shrapnel</source>
      <translation>{gun:The} era già {gun:carico|carica} a mitraglia</translation>
    </message>
    <message id="hexgrid.fight.menu.let_go">
      <source>Let the app play it</source>
      <translation>Ridate il controllo all’app</translation>
    </message>
    <message id="hexgrid.fight.menu.refresh">
      <source>Make guns and abilities ready</source>
      <translation>Rendete pronte armi e abilità</translation>
    </message>
    <message id="hexgrid.fight.menu.remove">
      <source>Remove from the fight</source>
      <translation>Togliete dallo scontro</translation>
    </message>
    <message id="hexgrid.fight.menu.steer">
      <source>Take it over</source>
      <translation>Prendetene il controllo</translation>
    </message>
    <message id="hexgrid.fight.menu.turn">
      <source>Take the turn now</source>
      <translation>Fate agire subito</translation>
    </message>
    <message id="hexgrid.fight.move">
      <source>Move</source>
      <translation>Movimento</translation>
    </message>
    <message id="hexgrid.fight.move.after">
      <source>Afterwards</source>
      <translation>Dopo</translation>
    </message>
    <message id="hexgrid.fight.move.first">
      <source>First to {cell}</source>
      <translation>Prima in {cell}</translation>
    </message>
    <message id="hexgrid.fight.move.none">
      <source>Stay</source>
      <translation>Nessuno</translation>
    </message>
    <message id="hexgrid.fight.move_to">
      <source>Move to {cell}</source>
      <translation>Andate in {cell}</translation>
    </message>
    <message id="hexgrid.fight.moves">
      <source>{name:The} moves to {cell}</source>
      <translation>{name:The} va in {cell}</translation>
    </message>
    <message id="hexgrid.fight.moves_first">
      <source>First moves to {cell}</source>
      <translation>Prima va in {cell}</translation>
    </message>
    <message id="hexgrid.fight.no_crew">
      <source>Nobody is aboard yet. Make your own pirates, or muster a ready-made crew.</source>
      <translation>A bordo non c’è ancora nessuno. Create i vostri pirati, o radunate una ciurma già pronta.</translation>
    </message>
    <message id="hexgrid.fight.none">
      <source>No encounter is under way.</source>
      <translation>Non c’è nessun incontro in corso.</translation>
    </message>
    <message id="hexgrid.fight.not_here">
      <source>That figure is not in the fight.</source>
      <translation>Quella figura non è in combattimento.</translation>
    </message>
    <message id="hexgrid.fight.not_your_turn">
      <source>It is not {name:own} turn yet.</source>
      <translation>Non è ancora il turno {name:di}.</translation>
    </message>
    <message id="hexgrid.fight.odds">
      <source>{average} damage on average · knock-out {chance}</source>
      <translation>In media {average} danni · fuori combattimento {chance}</translation>
    </message>
    <message id="hexgrid.fight.on_whom">
      <source>On whom does {name:the} use {ability}?</source>
      <translation>{name:The} usa {ability}: su chi?</translation>
    </message>
    <message id="hexgrid.fight.order">
      <source>The order of turns is {names:and}</source>
      <translation>Si agisce in quest’ordine: {names:and}</translation>
    </message>
    <message id="hexgrid.fight.pinned">
      <source>{name:The} is held fast, and cannot move next turn</source>
      <translation>{name:The} {name:è bloccato|è bloccata|resta sul posto}: al prossimo turno non potrà muoversi</translation>
    </message>
    <message id="hexgrid.fight.pushed" numerus="yes">
      <source>{name:The} is driven back {n:words} squares</source>
      <translation>
        <numerusform>{name:The} arretra di una casella</numerusform>
        <numerusform>{name:The} arretra di {n:words} caselle</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.reach_line" numerus="yes">
      <source>May move {n} squares first · range {range}</source>
      <translation>
        <numerusform>Prima può muoversi di {n} casella · gittata {range}</numerusform>
        <numerusform>Prima può muoversi di {n} caselle · gittata {range}</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.revived">
      <source>{name:The} is back up, with {n} HP</source>
      <translation>{name:The} si rialza con {n} PV</translation>
    </message>
    <message id="hexgrid.fight.roll.cover_hint">
      <source>Roll one die. A success counts as cover: −1 on each damage die.</source>
      <translation>Tirate un dado. Se riesce vale come copertura: −1 a ogni dado di danno.</translation>
    </message>
    <message id="hexgrid.fight.roll.dice" numerus="yes">
      <source>{name:The} attacks {target:the}: {n} dice, hitting on {face}+</source>
      <translation>
        <numerusform>{name:The} attacca {target:the}: {n} dado, colpisce con {face}+</numerusform>
        <numerusform>{name:The} attacca {target:the}: {n} dadi, colpisce con {face}+</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.roll.flat" numerus="yes">
      <source>{name:The} attacks {target:the} for {n} damage</source>
      <translation>
        <numerusform>{name:The} attacca {target:the}: {n} danno</numerusform>
        <numerusform>{name:The} attacca {target:the}: {n} danni</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.roll.tie">
      <source>{name:The} rolls for the tie: high goes first</source>
      <translation>{name:The} tira per lo spareggio: inizia chi fa di più</translation>
    </message>
    <message id="hexgrid.fight.round">
      <source>Round {round}</source>
      <translation>Round {round}</translation>
    </message>
    <message id="hexgrid.fight.set.absorb">
      <source>{name:The} now has Absorb {n}</source>
      <translation>{name:The} ora ha Assorbimento {n}</translation>
    </message>
    <message id="hexgrid.fight.set.hp">
      <source>{name:The} now has {n} HP</source>
      <translation>{name:The} ora ha {n} PV</translation>
    </message>
    <message id="hexgrid.fight.set.let_go">
      <source>{name:The} is played by the app again</source>
      <translation>{name:The} torna in mano all’app</translation>
    </message>
    <message id="hexgrid.fight.set.mana">
      <source>{name:The} now has {n} mana</source>
      <translation>{name:The} ora ha {n} mana</translation>
    </message>
    <message id="hexgrid.fight.set.ready">
      <source>{name:The} has everything ready again</source>
      <translation>{name:The} ha di nuovo tutto pronto</translation>
    </message>
    <message id="hexgrid.fight.set.removed">
      <source>{name:The} leaves the fight</source>
      <translation>{name:The} lascia lo scontro</translation>
    </message>
    <message id="hexgrid.fight.set.steered">
      <source>{name:The} is now played by the table</source>
      <translation>{name:The} passa in mano vostra</translation>
    </message>
    <message id="hexgrid.fight.set.turn">
      <source>{name:The} takes the turn</source>
      <translation>Tocca {name:a}</translation>
    </message>
    <message id="hexgrid.fight.shield.blocks">
      <source>{name:The} gets the shield up in time</source>
      <translation>{name:The} para con lo scudo</translation>
    </message>
    <message id="hexgrid.fight.shield.fails">
      <source>{name:The} is too slow with the shield</source>
      <translation>{name:The} non alza lo scudo in tempo</translation>
    </message>
    <message id="hexgrid.fight.shield.roll">
      <source>{name:The} attacks {target:the}, whose shield blocks on {face}+</source>
      <translation>{name:The} attacca {target:the}, che alza lo scudo e para con {face}+</translation>
    </message>
    <message id="hexgrid.fight.stance">
      <source>Position</source>
      <translation>Posizione</translation>
    </message>
    <message id="hexgrid.fight.stance.adjacent">
      <source>Adjacent</source>
      <translation>Adiacente</translation>
    </message>
    <message id="hexgrid.fight.stance.cover">
      <source>In cover</source>
      <translation>In copertura</translation>
    </message>
    <message id="hexgrid.fight.stance.flankers">
      <source>Adjacent, with {n} Flankers beside the attacker</source>
      <translation>Adiacente, con {n} Fiancheggiatori accanto a chi attacca</translation>
    </message>
    <message id="hexgrid.fight.stance.open">
      <source>In the open</source>
      <translation>Allo scoperto</translation>
    </message>
    <message id="hexgrid.fight.stay">
      <source>Stay</source>
      <translation>Restate lì</translation>
    </message>
    <message id="hexgrid.fight.step.advance">
      <source>{name:The} advances to {cell}</source>
      <translation>{name:The} avanza in {cell}</translation>
    </message>
    <message id="hexgrid.fight.step.attack">
      <source>Attack</source>
      <translation>Attaccate</translation>
    </message>
    <message id="hexgrid.fight.step.attack_with">
      <source>Attack with {ability}</source>
      <translation>Attaccate con {ability}</translation>
    </message>
    <message id="hexgrid.fight.step.break_off">
      <source>Break off the fight</source>
      <translation>Interrompete lo scontro</translation>
    </message>
    <message id="hexgrid.fight.step.break_off_hint">
      <source>No winner, no experience and no penalty.</source>
      <translation>Nessun vincitore, niente esperienza né penalità.</translation>
    </message>
    <message id="hexgrid.fight.step.end_session">
      <source>End the game session</source>
      <translation>Chiudete la sessione</translation>
    </message>
    <message id="hexgrid.fight.step.end_turn">
      <source>{name:The} ends the turn</source>
      <translation>{name:The} chiude il turno</translation>
    </message>
    <message id="hexgrid.fight.step.line_up">
      <source>Settle the order of turns</source>
      <translation>Stabilite l’ordine dei turni</translation>
    </message>
    <message id="hexgrid.fight.step.lose">
      <source>End the fight in defeat</source>
      <translation>Chiudete lo scontro: sconfitta</translation>
    </message>
    <message id="hexgrid.fight.step.make_ready">
      <source>Free both hands for {item:the}</source>
      <translation>Liberate le mani per {item:the}</translation>
    </message>
    <message id="hexgrid.fight.step.more">
      <source>More</source>
      <translation>Altro</translation>
    </message>
    <message id="hexgrid.fight.step.next_turn">
      <source>Next turn</source>
      <translation>Prossimo turno</translation>
    </message>
    <message id="hexgrid.fight.step.out_of_reach">
      <source>Out of reach: it only moves</source>
      <translation>Non ci arriva: si muove soltanto</translation>
    </message>
    <message id="hexgrid.fight.step.put_away">
      <source>Put away {item:the}</source>
      <translation>Riponete {item:the}</translation>
    </message>
    <message id="hexgrid.fight.step.ready_made">
      <source>Muster a ready-made crew</source>
      <translation>Radunate una ciurma pronta</translation>
    </message>
    <message id="hexgrid.fight.step.reinforcements">
      <source>More enemies arrive</source>
      <translation>Arrivano altri nemici</translation>
    </message>
    <message id="hexgrid.fight.step.seek">
      <source>Look for trouble</source>
      <translation>Cercate guai</translation>
    </message>
    <message id="hexgrid.fight.step.seek_hint">
      <source>Roll an encounter. You can also pick opponents in the bestiary.</source>
      <translation>Tirate un incontro. Potete anche scegliere gli avversari nel bestiario.</translation>
    </message>
    <message id="hexgrid.fight.step.shelter">
      <source>{name:The} takes cover at {cell}</source>
      <translation>{name:The} si ripara in {cell}</translation>
    </message>
    <message id="hexgrid.fight.step.take_up">
      <source>Take up {item:the}</source>
      <translation>Impugnate {item:the}</translation>
    </message>
    <message id="hexgrid.fight.step.then">
      <source>From there: {ability}</source>
      <translation>Da lì: {ability}</translation>
    </message>
    <message id="hexgrid.fight.step.win">
      <source>End the fight in victory</source>
      <translation>Chiudete lo scontro: vittoria</translation>
    </message>
    <message id="hexgrid.fight.step.win_hint">
      <source>Everyone is restored, and gets experience.</source>
      <translation>Tutti si riprendono e ricevono esperienza.</translation>
    </message>
    <message id="hexgrid.fight.step.with_move">
      <source>{step} (instead of moving)</source>
      <translation>{step} (al posto del movimento)</translation>
    </message>
    <message id="hexgrid.fight.step_in">
      <source>Step in</source>
      <translation>Avanzate</translation>
    </message>
    <message id="hexgrid.fight.strikes_back" numerus="yes">
      <source>{name:The} strikes back at {target:the} for {n} damage</source>
      <translation>
        <numerusform>{name:The} risponde al colpo e infligge {n} danno {target:a}</numerusform>
        <numerusform>{name:The} risponde al colpo e infligge {n} danni {target:a}</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.sum.cover" numerus="yes">
      <source>{terms:sum} = {n} dice, each at −1 for cover</source>
      <translation>
        <numerusform>{terms:sum} = {n} dado, con −1 per la copertura</numerusform>
        <numerusform>{terms:sum} = {n} dadi, ognuno con −1 per la copertura</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.sum.dice" numerus="yes">
      <source>{terms:sum} = {n} dice</source>
      <translation>
        <numerusform>{terms:sum} = {n} dado</numerusform>
        <numerusform>{terms:sum} = {n} dadi</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.sum.flat">
      <source>{terms:sum} = {n}</source>
      <translation>{terms:sum} = {n}</translation>
    </message>
    <message id="hexgrid.fight.target">
      <source>Target</source>
      <translation>Bersaglio</translation>
    </message>
    <message id="hexgrid.fight.term.absorb">
      <source>− Absorb {n}</source>
      <translation>− Assorbimento {n}</translation>
    </message>
    <message id="hexgrid.fight.term.base">
      <source>{ability} {n}</source>
      <translation>{ability} {n}</translation>
    </message>
    <message id="hexgrid.fight.term.cover">
      <source>− cover 1</source>
      <translation>− copertura 1</translation>
    </message>
    <message id="hexgrid.fight.term.flanking">
      <source>+ flanking {n}</source>
      <translation>+ fiancheggiamento {n}</translation>
    </message>
    <message id="hexgrid.fight.term.fury">
      <source>+ HP lost {n}</source>
      <translation>+ PV persi {n}</translation>
    </message>
    <message id="hexgrid.fight.term.inspired">
      <source>+ spurred on {n}</source>
      <translation>+ incitamento {n}</translation>
    </message>
    <message id="hexgrid.fight.throws">
      <source>{name:The} throws {item:one}</source>
      <translation>{name:The} lancia {item:one}</translation>
    </message>
    <message id="hexgrid.fight.tie_broken">
      <source>{name:The} rolls {face} for the tie</source>
      <translation>{name:The} fa {face} allo spareggio</translation>
    </message>
    <message id="hexgrid.fight.tie_rolled">
      <source>{name:the} (rolled {face})</source>
      <translation>{name:the} (ha fatto {face})</translation>
    </message>
    <message id="hexgrid.fight.tie_with">
      <source>Tied at initiative {score} with {rivals:and the}</source>
      <translation>Ha iniziativa {score}, come {rivals:and the}</translation>
    </message>
    <message id="hexgrid.fight.title">
      <source>{place} · {round}</source>
      <translation>{place} · {round}</translation>
    </message>
    <message id="hexgrid.fight.too_many">
      <source>An encounter holds at most {limit} opponents.</source>
      <translation>Un incontro può avere al massimo {limit} avversari.</translation>
    </message>
    <message id="hexgrid.fight.tray.experience">
      <source>Starting experience</source>
      <translation>Esperienza iniziale</translation>
    </message>
    <message id="hexgrid.fight.turn_of">
      <source>{name:Own} turn</source>
      <translation>Tocca {name:a}</translation>
    </message>
    <message id="hexgrid.fight.uses_ability">
      <source>{name:The} uses {ability}</source>
      <translation>{name:The} usa {ability}</translation>
    </message>
    <message id="hexgrid.fight.uses_item">
      <source>{name:The} uses {item:one}</source>
      <translation>{name:The} usa {item:one}</translation>
    </message>
    <message id="hexgrid.fight.warded">
      <source>{name:The} gains Absorb {n}</source>
      <translation>{name:The} ottiene Assorbimento {n}</translation>
    </message>
    <message id="hexgrid.fight.where_hint">
      <source>Pick a lit square on the map.</source>
      <translation>Scegliete una casella illuminata sulla mappa.</translation>
    </message>
    <message id="hexgrid.fight.where_to" numerus="yes">
      <source>Where does {name:the} go, with {n} steps?</source>
      <translation>
        <numerusform>Dove va {name:the}? Ha {n} passo</numerusform>
        <numerusform>Dove va {name:the}? Ha {n} passi</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.who_centre">
      <source>{ability}: at whom does {name:the} aim?</source>
      <translation>{ability}: a chi mira {name:the}?</translation>
    </message>
    <message id="hexgrid.fight.who_in.around">
      <source>{ability}: who is within {name:own} range?</source>
      <translation>{ability}: chi è alla portata {name:di}?</translation>
    </message>
    <message id="hexgrid.fight.who_in.cone">
      <source>{ability}: who is in the cone in front of {name:the}?</source>
      <translation>{ability}: chi è nel cono davanti {name:a}?</translation>
    </message>
    <message id="hexgrid.fight.who_in.cross">
      <source>{ability}: who stands beside {name:own} mark?</source>
      <translation>{ability}: chi è accanto al bersaglio {name:di}?</translation>
    </message>
    <message id="hexgrid.fight.why.cooldown" numerus="yes">
      <source>Ready in {n} turns</source>
      <translation>
        <numerusform>Di nuovo al prossimo turno</numerusform>
        <numerusform>Di nuovo tra {n} turni</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.why.empty">
      <source>Must be reloaded</source>
      <translation>L’arma va ricaricata</translation>
    </message>
    <message id="hexgrid.fight.why.gone">
      <source>No such ability is at hand</source>
      <translation>Quell’abilità non è disponibile</translation>
    </message>
    <message id="hexgrid.fight.why.mana">
      <source>Not enough mana: it costs {cost}, with {mana} left</source>
      <translation>Il mana non basta: il costo è {cost}, e ne avete {mana}</translation>
    </message>
    <message id="hexgrid.fight.why.no_action">
      <source>This turn’s action is spent</source>
      <translation>L’azione di questo turno è già stata usata</translation>
    </message>
    <message id="hexgrid.fight.why.no_move">
      <source>This turn’s move is spent</source>
      <translation>Il movimento di questo turno è già stato usato</translation>
    </message>
    <message id="hexgrid.fight.why.no_reload">
      <source>There is nothing to load now</source>
      <translation>Ora non c’è niente da caricare</translation>
    </message>
    <message id="hexgrid.fight.why.no_shrapnel">
      <source>Must be loaded with shrapnel</source>
      <translation>L’arma va caricata a mitraglia</translation>
    </message>
    <message id="hexgrid.fight.why.nobody">
      <source>No enemy is within reach</source>
      <translation>Nessun nemico a tiro</translation>
    </message>
    <message id="hexgrid.fight.why.nobody_down">
      <source>No ally is knocked out</source>
      <translation>Nessun alleato è fuori combattimento</translation>
    </message>
    <message id="hexgrid.fight.why.once">
      <source>Only once a turn</source>
      <translation>Una sola volta per turno</translation>
    </message>
    <message id="hexgrid.fight.why.pinned">
      <source>Cannot move</source>
      <translation>Non può muoversi</translation>
    </message>
    <message id="hexgrid.fight.why.range">
      <source>{distance} away, and the range is {range}</source>
      <translation>A distanza {distance}, con gittata {range}</translation>
    </message>
    <message id="hexgrid.fight.why.shrapnel">
      <source>It is loaded with shrapnel</source>
      <translation>L’arma è carica a mitraglia</translation>
    </message>
    <message id="hexgrid.fight.why.too_far" numerus="yes">
      <source>Out of reach: {n} steps are left</source>
      <translation>
        <numerusform>Troppo lontano: resta {n} passo</numerusform>
        <numerusform>Troppo lontano: restano {n} passi</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.why.unarmed">
      <source>No attack: that takes a weapon, a spell or Might 2</source>
      <translation>Nessun attacco: servono un’arma, un incantesimo o Potenza 2</translation>
    </message>
    <message id="hexgrid.fight.why.unhurt">
      <source>There is nothing to heal</source>
      <translation>Non c’è niente da curare</translation>
    </message>
    <message id="hexgrid.fight.why.used_up">
      <source>None left</source>
      <translation>Scorte finite</translation>
    </message>
    <message id="hexgrid.fight.why.wall">
      <source>A wall is in the way</source>
      <translation>C’è un muro in mezzo</translation>
    </message>
    <message id="hexgrid.fight.with">
      <source>With</source>
      <translation>Con</translation>
    </message>
    <message id="hexgrid.fight.won">
      <source>Victory! The whole crew is back on its feet, with full HP and mana</source>
      <translation>Vittoria! Tutta la ciurma è di nuovo in piedi, con PV e mana al massimo</translation>
    </message>
    <message id="hexgrid.fight.wounds" numerus="yes">
      <source>{name:The} hits {target:the} for {n} damage</source>
      <translation>
        <numerusform>{name:The} colpisce {target:the} e infligge {n} danno</numerusform>
        <numerusform>{name:The} colpisce {target:the} e infligge {n} danni</numerusform>
      </translation>
    </message>
    <message id="hexgrid.name">
      <source>Hexgrid Pirates</source>
      <translation>Hexgrid Pirates</translation>
    </message>
    <message id="hexgrid.tagline">
      <source>Grow a pirate on a grid of hexes, then fight on deck with the crew.</source>
      <translation>Fate crescere i vostri pirati su una griglia di esagoni, poi combattete insieme sul ponte.</translation>
    </message>
  </context>
</TS>
