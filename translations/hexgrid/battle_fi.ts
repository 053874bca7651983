<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.battle.badge.ally">
      <source>On your side</source>
      <translation>Teidän puolellanne</translation>
    </message>
    <message id="hexgrid.battle.badge.away">
      <source>Got away</source>
      <translation>Päässyt pakoon</translation>
    </message>
    <message id="hexgrid.battle.badge.boss">
      <source>Boss</source>
      <translation>Päävastus</translation>
    </message>
    <message id="hexgrid.battle.badge.chest">
      <source>Has the chest</source>
      <translation>Kantaa arkkua</translation>
    </message>
    <message id="hexgrid.battle.badge.elite">
      <source>Elite</source>
      <translation>Eliitti</translation>
    </message>
    <message id="hexgrid.battle.badge.phase">
      <source>New phase at {n} HP</source>
      <translation>Uusi vaihe, kun KP on {n}</translation>
    </message>
    <message id="hexgrid.battle.badge.rank">
      <source>Rank {rank:+}</source>
      <translation>Taso {rank:+}</translation>
    </message>
    <message id="hexgrid.battle.blown_up">
      <source>{name:The} takes {n} damage from the blast</source>
      <translation>{name:The} kärsii räjähdyksessä {n} vahinkoa</translation>
    </message>
    <message id="hexgrid.battle.burns" numerus="yes">
      <source>{name:The} takes {n} damage from the fire</source>
      <translation>
        <numerusform>{name:The} kärsii liekeissä {n} vahingon</numerusform>
        <numerusform>{name:The} kärsii liekeissä {n} vahinkoa</numerusform>
      </translation>
    </message>
    <message id="hexgrid.battle.cannon_at_whom">
      <source>At whom does {name:the} aim the cannon?</source>
      <translation>Ketä {name:the} tähtää tykillä?</translation>
    </message>
    <message id="hexgrid.battle.cannon_hits">
      <source>{name:The} fires the cannon, and hits {target:the} for {n} damage</source>
      <translation>{name:The} osuu tykillä {target:ill} ja tekee {n} vahinkoa</translation>
    </message>
    <message id="hexgrid.battle.cannon_misses">
      <source>{name:The} fires the cannon, and misses</source>
      <translation>{name:The} ampuu tykillä ohi</translation>
    </message>
    <message id="hexgrid.battle.card.phase">
      <source>At {share} of its HP</source>
      <translation>Kun kestopisteistä on jäljellä {share}</translation>
    </message>
    <message id="hexgrid.battle.climbs_back">
      <source>{name:The} goes into the water, takes {n} damage and spends the next move climbing out</source>
      <translation>{name:The} putoaa veteen, kärsii {n} vahinkoa ja käyttää seuraavan liikkeensä ylös kiipeämiseen</translation>
    </message>
    <message id="hexgrid.battle.fights_on">
      <source>The objective is given up: the fight goes on until one side is beaten</source>
      <translation>Tavoite unohdetaan: taistelu jatkuu, kunnes toinen puoli on lyöty</translation>
    </message>
    <message id="hexgrid.battle.fire_spreads">
      <source>The fire spreads to {cells:and}</source>
      <translation>Tuli leviää {cells:ruutuun/ruutuihin} {cells:and}</translation>
    </message>
    <message id="hexgrid.battle.gets_away">
      <source>{name:The} gets away</source>
      <translation>{name:The} pääsee pakoon</translation>
    </message>
    <message id="hexgrid.battle.holds_wheel">
      <source>{name:The} holds the wheel</source>
      <translation>{name:The} pitää ruoria</translation>
    </message>
    <message id="hexgrid.battle.holes_hull">
      <source>{name:The} puts a ball through the enemy’s hull</source>
      <translation>{name:The} ampuu reiän vihollisen kylkeen</translation>
    </message>
    <message id="hexgrid.battle.keg_explodes">
      <source>The powder keg at {cell} blows up</source>
      <translation>Ruutitynnyri räjähtää ruudussa {cell}</translation>
    </message>
    <message id="hexgrid.battle.makes_off">
      <source>{name:The} makes off with the chest</source>
      <translation>{name:The} vie arkun mennessään</translation>
    </message>
    <message id="hexgrid.battle.melee">
      <source>{ability} {n}</source>
      <translation>{ability} {n}</translation>
    </message>
    <message id="hexgrid.battle.move">
      <source>move {n}</source>
      <translation>liike {n}</translation>
    </message>
    <message id="hexgrid.battle.opens_door">
      <source>{name:The} throws the door open</source>
      <translation>{name:The} tempaisee oven auki</translation>
    </message>
    <message id="hexgrid.battle.overboard">
      <source>{name:The} goes into the water, and is out of the fight</source>
      <translation>{name:The} molskahtaa veteen ja on poissa pelistä</translation>
    </message>
    <message id="hexgrid.battle.phase">
      <source>{text}</source>
      <translation>{text}</translation>
    </message>
    <message id="hexgrid.battle.progress_set">
      <source>The objective now stands at {value} of {needed}</source>
      <translation>Tavoitteesta on nyt saavutettu {value}/{needed}</translation>
    </message>
    <message id="hexgrid.battle.rages">
      <source>{name:The} has had enough, and starts to fight in earnest.</source>
      <translation>{name:The} saa tarpeekseen ja alkaa taistella tosissaan.</translation>
    </message>
    <message id="hexgrid.battle.ranged">
      <source>{ability} {n}, range {range}</source>
      <translation>{ability} {n}, kantama {range}</translation>
    </message>
    <message id="hexgrid.battle.shove_fails">
      <source>{name:The} shoves {target:the}, who does not budge</source>
      <translation>{name:The} tönäisee {target:par}, joka ei hievahdakaan</translation>
    </message>
    <message id="hexgrid.battle.shoves">
      <source>{name:The} shoves {target:the}</source>
      <translation>{name:The} tönäisee {target:par}</translation>
    </message>
    <message id="hexgrid.battle.step.fight_on">
      <source>Forget the objective, and fight it out</source>
      <translation>Unohtakaa tavoite ja taistelkaa loppuun</translation>
    </message>
    <message id="hexgrid.battle.why.carrying">
      <source>Both hands are on the chest</source>
      <translation>Molemmat kädet ovat kiinni arkussa</translation>
    </message>
    <message id="hexgrid.battle.why.not_now">
      <source>That cannot be done from here now.</source>
      <translation>Se ei nyt onnistu täältä.</translation>
    </message>
    <message id="hexgrid.card.dice" numerus="yes">
      <source>{n} dice</source>
      <translation>
        <numerusform>{n} noppa</numerusform>
        <numerusform>{n} noppaa</numerusform>
      </translation>
    </message>
    <message id="hexgrid.card.effect.damage" numerus="yes">
      <source>{n} damage</source>
      <translation>
        <numerusform>{n} vahinko</numerusform>
        <numerusform>{n} vahinkoa</numerusform>
      </translation>
    </message>
    <message id="hexgrid.card.effect.heal">
      <source>+{n} HP</source>
      <translation>+{n} KP</translation>
    </message>
    <message id="hexgrid.card.effect.inspire">
      <source>Attack +{n}</source>
      <translation>Hyökkäys +{n}</translation>
    </message>
    <message id="hexgrid.card.effect.move">
      <source>Move again</source>
      <translation>Toinen liike</translation>
    </message>
    <message id="hexgrid.card.effect.revive">
      <source>Revives</source>
      <translation>Virvoittaa</translation>
    </message>
    <message id="hexgrid.card.effect.ward">
      <source>Absorb {n}</source>
      <translation>Vaimennus {n}</translation>
    </message>
    <message id="hexgrid.card.free">
      <source>No action</source>
      <translation>Ei vie toimintoa</translation>
    </message>
    <message id="hexgrid.card.free_hands">
      <source>Free hands</source>
      <translation>Vapauta kädet</translation>
    </message>
    <message id="hexgrid.card.reload">
      <source>Load it</source>
      <translation>Lataa</translation>
    </message>
    <message id="hexgrid.card.take_up">
      <source>Take it up</source>
      <translation>Ota käteen</translation>
    </message>
    <message id="hexgrid.card.waiting">
      <source>In {n} turns</source>
      <translation>{n} vuoron päästä</translation>
    </message>
    <message id="hexgrid.card.weakens">
      <source>Lowers defence</source>
      <translation>Puolustus laskee</translation>
    </message>
    <message id="hexgrid.deed.broadside">
      <source>{name:The} fires the cannon at {cell} into the enemy’s hull</source>
      <translation>{name:The} ampuu vihollislaivaa ruudun {cell} tykillä</translation>
    </message>
    <message id="hexgrid.deed.broadside.card">
      <source>Broadside</source>
      <translation>Ammu laivaa</translation>
    </message>
    <message id="hexgrid.deed.broadside.effect">
      <source>Holes the hull on {face}+</source>
      <translation>{face}+ tekee reiän</translation>
    </message>
    <message id="hexgrid.deed.cannon">
      <source>{name:The} fires the cannon at {cell}</source>
      <translation>{name:The} laukaisee ruudun {cell} tykin</translation>
    </message>
    <message id="hexgrid.deed.cannon.card">
      <source>Cannon</source>
      <translation>Tykki</translation>
    </message>
    <message id="hexgrid.deed.cannon.effect">
      <source>{n} damage on {face}+</source>
      <translation>{face}+ osuu ja tekee {n} vahinkoa</translation>
    </message>
    <message id="hexgrid.deed.drop">
      <source>{name:The} puts the chest down</source>
      <translation>{name:The} laskee arkun maahan</translation>
    </message>
    <message id="hexgrid.deed.drop.card">
      <source>Put it down</source>
      <translation>Laske arkku</translation>
    </message>
    <message id="hexgrid.deed.drop.effect">
      <source>Frees the hands</source>
      <translation>Vapauttaa kädet</translation>
    </message>
    <message id="hexgrid.deed.keg">
      <source>{name:The} shoots the powder keg at {cell}</source>
      <translation>{name:The} ampuu ruudun {cell} ruutitynnyriä</translation>
    </message>
    <message id="hexgrid.deed.keg.card">
      <source>Powder keg</source>
      <translation>Ruutitynnyri</translation>
    </message>
    <message id="hexgrid.deed.keg.effect">
      <source>{n} damage to {caught:and the}</source>
      <translation>{n} vahinkoa {caught:and all}</translation>
    </message>
    <message id="hexgrid.deed.lift">
      <source>{name:The} lifts the chest</source>
      <translation>{name:The} nostaa arkun</translation>
    </message>
    <message id="hexgrid.deed.lift.card">
      <source>Lift the chest</source>
      <translation>Nosta arkku</translation>
    </message>
    <message id="hexgrid.deed.lift.effect">
      <source>Its carrier moves two squares, and cannot fight</source>
      <translation>Kantaja liikkuu kaksi ruutua eikä voi taistella</translation>
    </message>
    <message id="hexgrid.deed.load">
      <source>{name:The} loads the cannon at {cell}</source>
      <translation>{name:The} lataa ruudun {cell} tykin</translation>
    </message>
    <message id="hexgrid.deed.load.card">
      <source>Load cannon</source>
      <translation>Lataa tykki</translation>
    </message>
    <message id="hexgrid.deed.load.effect">
      <source>It can then be fired again</source>
      <translation>Sitten sillä voi taas ampua</translation>
    </message>
    <message id="hexgrid.deed.loot">
      <source>{name:The} opens the chest at {cell}</source>
      <translation>{name:The} avaa ruudun {cell} arkun</translation>
    </message>
    <message id="hexgrid.deed.loot.card">
      <source>Open chest</source>
      <translation>Avaa arkku</translation>
    </message>
    <message id="hexgrid.deed.loot.effect">
      <source>A potion, a grenade or a Life Stone</source>
      <translation>Parannusjuoma, kranaatti tai elämänkivi</translation>
    </message>
    <message id="hexgrid.deed.open">
      <source>{name:The} opens the door at {cell}</source>
      <translation>{name:The} avaa ruudun {cell} oven</translation>
    </message>
    <message id="hexgrid.deed.open.card">
      <source>Open door</source>
      <translation>Avaa ovi</translation>
    </message>
    <message id="hexgrid.deed.open.effect">
      <source>Shots pass through</source>
      <translation>Laukaukset pääsevät läpi</translation>
    </message>
    <message id="hexgrid.deed.shove">
      <source>{name:The} tries to shove {target:the}</source>
      <translation>{name:The} yrittää tönäistä {target:par}</translation>
    </message>
    <message id="hexgrid.deed.shove.card">
      <source>Shove</source>
      <translation>Tönäisy</translation>
    </message>
    <message id="hexgrid.deed.shove.effect">
      <source>Into the water or the fire on {face}+</source>
      <translation>{face}+ suistaa veteen tai tuleen</translation>
    </message>
    <message id="hexgrid.deed.shut">
      <source>{name:The} shuts the door at {cell}</source>
      <translation>{name:The} sulkee ruudun {cell} oven</translation>
    </message>
    <message id="hexgrid.deed.shut.card">
      <source>Shut door</source>
      <translation>Sulje ovi</translation>
    </message>
    <message id="hexgrid.deed.shut.effect">
      <source>Stops shots</source>
      <translation>Pysäyttää laukaukset</translation>
    </message>
    <message id="hexgrid.goal.board">
      <source>Take the wheel</source>
      <translation>Vallatkaa ruori</translation>
    </message>
    <message id="hexgrid.goal.board.claim">
      <source>{name:The} has held the wheel for a round</source>
      <translation>{name:The} on pitänyt ruoria kierroksen</translation>
    </message>
    <message id="hexgrid.goal.board.lost">
      <source>They cut the grapnels, and you jump back while you can.</source>
      <translation>Entrausköydet katkaistaan, ja hyppäätte takaisin, kun vielä ehditte.</translation>
    </message>
    <message id="hexgrid.goal.board.rule">
      <source>Outnumber them at the wheel at the end of {needed:words} rounds, by round {last}.</source>
      <translation>Olkaa ruorin luona enemmistönä kierroksen päättyessä {needed:words} kertaa, viimeistään kierroksella {last}.</translation>
    </message>
    <message id="hexgrid.goal.board.won">
      <source>The ship answers to you now, and her crew strikes the flag.</source>
      <translation>Laiva tottelee nyt teitä, ja sen miehistö laskee lippunsa.</translation>
    </message>
    <message id="hexgrid.goal.captain">
      <source>Bring down {name:the}</source>
      <translation>Kaatakaa {name:the}</translation>
    </message>
    <message id="hexgrid.goal.captain.lost">
      <source>{name:The} slips away in the confusion.</source>
      <translation>{name:The} livahtaa sekasorron turvin tiehensä.</translation>
    </message>
    <message id="hexgrid.goal.captain.rule">
      <source>The rest will yield. You have until the end of round {last}.</source>
      <translation>Silloin muut antautuvat. Aikaa on kierroksen {last} loppuun.</translation>
    </message>
    <message id="hexgrid.goal.captain.won">
      <source>With {name:the} down, the rest lose heart.</source>
      <translation>Kun {name:the} on kaatunut, muiden sisu loppuu.</translation>
    </message>
    <message id="hexgrid.goal.count">
      <source>{what}: {value}</source>
      <translation>{what}: {value}</translation>
    </message>
    <message id="hexgrid.goal.escape">
      <source>Get away</source>
      <translation>Paetkaa</translation>
    </message>
    <message id="hexgrid.goal.escape.claim">
      <source>{name:The} reaches the way out</source>
      <translation>{name:The} ehtii pakotielle</translation>
    </message>
    <message id="hexgrid.goal.escape.rule">
      <source>End a turn at the way out to leave. At least {needed} of you must make it.</source>
      <translation>Pakoon pääsee päättämällä vuoronsa pakotielle. Teistä vähintään {needed} on saatava turvaan.</translation>
    </message>
    <message id="hexgrid.goal.escape.won">
      <source>You are clear, and the shouting fades behind you.</source>
      <translation>Olette turvassa, ja huudot vaimenevat takananne.</translation>
    </message>
    <message id="hexgrid.goal.gauge.away">
      <source>Away</source>
      <translation>Paossa</translation>
    </message>
    <message id="hexgrid.goal.gauge.beaten">
      <source>Beaten</source>
      <translation>Lyöty</translation>
    </message>
    <message id="hexgrid.goal.gauge.board">
      <source>At the wheel</source>
      <translation>Ruorissa</translation>
    </message>
    <message id="hexgrid.goal.gauge.round">
      <source>Round</source>
      <translation>Kierros</translation>
    </message>
    <message id="hexgrid.goal.gauge.sink">
      <source>Holes</source>
      <translation>Reikiä</translation>
    </message>
    <message id="hexgrid.goal.gauge.to_them">
      <source>Theirs</source>
      <translation>Heille</translation>
    </message>
    <message id="hexgrid.goal.gauge.to_us">
      <source>Steps home</source>
      <translation>Teille matkaa</translation>
    </message>
    <message id="hexgrid.goal.hold">
      <source>Hold out</source>
      <translation>Pitäkää pintanne</translation>
    </message>
    <message id="hexgrid.goal.hold.rule">
      <source>More are coming. One of you must still be standing at the end of round {last}.</source>
      <translation>Lisää on tulossa. Jonkun teistä on oltava pystyssä, kun kierros {last} päättyy.</translation>
    </message>
    <message id="hexgrid.goal.hold.won">
      <source>You have held. The rest think better of it.</source>
      <translation>Piditte pintanne. Loput tulevat toisiin ajatuksiin.</translation>
    </message>
    <message id="hexgrid.goal.progress">
      <source>{what} {value}/{most}</source>
      <translation>{what} {value}/{most}</translation>
    </message>
    <message id="hexgrid.goal.protect">
      <source>Protect {name:the}</source>
      <translation>Suojelkaa {name:par}</translation>
    </message>
    <message id="hexgrid.goal.protect.lost">
      <source>They came for {name:the}, and they have what they came for.</source>
      <translation>He tulivat {name:gen} takia ja saivat, mitä halusivat.</translation>
    </message>
    <message id="hexgrid.goal.protect.rule">
      <source>{name:The} must still be standing at the end of round {last}.</source>
      <translation>{name:Gen} on oltava pystyssä, kun kierros {last} päättyy.</translation>
    </message>
    <message id="hexgrid.goal.protect.won">
      <source>{name:The} is safe, and the attackers give up.</source>
      <translation>{name:The} on turvassa, ja hyökkääjät luovuttavat.</translation>
    </message>
    <message id="hexgrid.goal.rout">
      <source>Defeat them all</source>
      <translation>Kukistakaa kaikki</translation>
    </message>
    <message id="hexgrid.goal.rout.rule">
      <source>The last side standing wins.</source>
      <translation>Viimeisenä pystyssä oleva puoli voittaa.</translation>
    </message>
    <message id="hexgrid.goal.seize">
      <source>Seize the chest</source>
      <translation>Kaapatkaa arkku</translation>
    </message>
    <message id="hexgrid.goal.seize.claim">
      <source>{name:The} brings the chest home</source>
      <translation>{name:The} tuo arkun perille</translation>
    </message>
    <message id="hexgrid.goal.seize.lost">
      <source>The chest is gone, and so is the reason to stay.</source>
      <translation>Arkku on viety, eikä teillä ole enää syytä jäädä.</translation>
    </message>
    <message id="hexgrid.goal.seize.rule">
      <source>Carry it back to where you started, before they get it away. Nobody can lift it with an enemy beside it.</source>
      <translation>Kantakaa se lähtöpaikallenne, ennen kuin viholliset vievät sen. Arkkua ei voi nostaa, jos sen vieressä on vihollinen.</translation>
    </message>
    <message id="hexgrid.goal.seize.won">
      <source>The chest is yours, and nobody cares to argue.</source>
      <translation>Arkku on teidän, eikä kukaan halua väittää vastaan.</translation>
    </message>
    <message id="hexgrid.goal.sink">
      <source>Sink their ship</source>
      <translation>Upottakaa heidän laivansa</translation>
    </message>
    <message id="hexgrid.goal.sink.claim">
      <source>{name:The} fires a loaded cannon at their ship</source>
      <translation>{name:The} ampuu laivaa ladatulla tykillä</translation>
    </message>
    <message id="hexgrid.goal.sink.lost">
      <source>Their ship draws out of range, still afloat.</source>
      <translation>Laiva lipuu kantaman ulkopuolelle, yhä pinnalla.</translation>
    </message>
    <message id="hexgrid.goal.sink.rule">
      <source>Put {needed:words} holes in her with the cannon by the end of round {last}. Nobody can work a gun with an enemy beside them.</source>
      <translation>Ampukaa siihen tykeillä {needed:words} reikää kierroksen {last} loppuun mennessä. Tykkiä ei voi käyttää, jos vieressä on vihollinen.</translation>
    </message>
    <message id="hexgrid.goal.sink.won">
      <source>Their ship is going down, and they run to save their things.</source>
      <translation>Laiva uppoaa, ja viholliset ryntäävät pelastamaan tavaroitaan.</translation>
    </message>
    <message id="hexgrid.goal.somebody">
      <source>somebody</source>
      <translation>joku</translation>
    </message>
    <message id="hexgrid.goal.told">
      <source>{goal}. {rule}</source>
      <translation>{goal}. {rule}</translation>
    </message>
  </context>
</TS>
