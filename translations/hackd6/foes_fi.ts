<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.card.as_leader">
      <source>As a leader</source>
      <translation>Johtajana</translation>
    </message>
    <message id="hackd6.creature.trait">
      <source>Trait</source>
      <translation>Luonne</translation>
    </message>
    <message id="hackd6.fight.at_stake.armour">
      <source>{damage} damage is coming, and a success stops {rating}.</source>
      <translation>Vahinkoa on tulossa {damage}, ja onnistuminen torjuu siitä {rating}.</translation>
    </message>
    <message id="hackd6.fight.at_stake.deflect">
      <source>{damage} damage is coming, and a success stops it all.</source>
      <translation>Vahinkoa on tulossa {damage}, ja onnistuminen torjuu kaiken.</translation>
    </message>
    <message id="hackd6.fight.at_stake.dodge">
      <source>{damage} damage is coming, and each pip under {target} stops 1.</source>
      <translation>Vahinkoa on tulossa {damage}. Väistö torjuu sen verran kuin heitto alittaa luvun {target}.</translation>
    </message>
    <message id="hackd6.fight.effect_at_stake">
      <source>On a failure, {name} is {condition}.</source>
      <translation>Jos heitto epäonnistuu, {name} on {condition}.</translation>
    </message>
    <message id="hackd6.fight.singles_out">
      <source>{enemy:The} singles out {name}.</source>
      <translation>{enemy:The} ottaa {name:gen} silmätikukseen.</translation>
    </message>
    <message id="hackd6.health.stays_up">
      <source>{name} ought to fall, and declines to.</source>
      <translation>{name:Gen} kuuluisi kaatua, mutta hän ei suostu.</translation>
    </message>
    <message id="hackd6.morale.breaks">
      <source>{enemies:And the} {enemies:loses heart and runs/lose heart and run}.</source>
      <translation>{enemies:And the} {enemies:lannistuu ja pakenee/lannistuvat ja pakenevat}.</translation>
    </message>
    <message id="hackd6.morale.holds">
      <source>{enemies:And the} {enemies:wavers, but fights/waver, but fight} on.</source>
      <translation>{enemies:And the} {enemies:epäröi mutta jatkaa/epäröivät mutta jatkavat} taistelua.</translation>
    </message>
    <message id="hackd6.morale.roll">
      <source>Do they lose heart? On {value} or less they run</source>
      <translation>Lannistuvatko ne? Ne pakenevat, jos tulos on enintään {value}</translation>
    </message>
    <message id="hackd6.switch.lively_enemies">
      <source>Enemies have traits and lose heart</source>
      <translation>Vihollisilla on luonne, ja ne voivat lannistua</translation>
    </message>
    <message id="hackd6.switch.lively_enemies.help">
      <source>Off: they all fight alike, and to the end.</source>
      <translation>Muuten ne kaikki taistelevat samalla tavalla ja loppuun asti.</translation>
    </message>
    <message id="hackd6.trait.bursts">
      <source>{enemy:The} goes off in {name:own} face, for 1 damage.</source>
      <translation>{enemy:The} pamahtaa {name:gen} silmille ja tekee 1 vahingon.</translation>
    </message>
    <message id="hackd6.trait.drainer.name">
      <source>drains</source>
      <translation>imee voimaa</translation>
    </message>
    <message id="hackd6.trait.drainer.rule">
      <source>Gets back 1 HP whenever it does damage.</source>
      <translation>Saa takaisin 1 KP aina, kun tekee vahinkoa.</translation>
    </message>
    <message id="hackd6.trait.drains">
      <source>{enemy:The} feeds on {name}, and gets back 1 HP.</source>
      <translation>{enemy:The} imee {name:ela} voimaa ja saa takaisin 1 KP.</translation>
    </message>
    <message id="hackd6.trait.gets_away">
      <source>{enemy:The} takes {n} of your credits along.</source>
      <translation>{enemy:The} vie mennessään krediittejänne, kaikkiaan {n}.</translation>
    </message>
    <message id="hackd6.trait.mender.name">
      <source>grows back</source>
      <translation>uusiutuu</translation>
    </message>
    <message id="hackd6.trait.mender.rule">
      <source>Gets back 1 HP each turn.</source>
      <translation>Saa takaisin 1 KP joka vuorolla.</translation>
    </message>
    <message id="hackd6.trait.mends">
      <source>{enemy:The} grows back 1 HP.</source>
      <translation>{enemy:The} uusiutuu ja saa takaisin 1 KP.</translation>
    </message>
    <message id="hackd6.trait.pack.name">
      <source>hunts in a pack</source>
      <translation>laumasaalistaja</translation>
    </message>
    <message id="hackd6.trait.pack.rule">
      <source>Goes for whoever last traded blows.</source>
      <translation>Käy sen kimppuun, joka viimeksi otti yhteen.</translation>
    </message>
    <message id="hackd6.trait.recovered" numerus="yes">
      <source>You get back the {n} stolen credits.</source>
      <translation>
        <numerusform>Saatte takaisin {n} varastetun krediitin.</numerusform>
        <numerusform>Saatte takaisin {n} varastettua krediittiä.</numerusform>
      </translation>
    </message>
    <message id="hackd6.trait.stalker.name">
      <source>stalks the weak</source>
      <translation>vaanii heikkoja</translation>
    </message>
    <message id="hackd6.trait.stalker.rule">
      <source>Goes for whoever has the fewest HP.</source>
      <translation>Käy sen kimppuun, jolla on vähiten kestopisteitä.</translation>
    </message>
    <message id="hackd6.trait.steals" numerus="yes">
      <source>{enemy:The} lifts {n} credits from {name:own} pocket.</source>
      <translation>
        <numerusform>{enemy:The} nappaa {name:gen} taskusta {n} krediitin.</numerusform>
        <numerusform>{enemy:The} nappaa {name:gen} taskusta {n} krediittiä.</numerusform>
      </translation>
    </message>
    <message id="hackd6.trait.thief.name">
      <source>picks pockets</source>
      <translation>pitkäkyntinen</translation>
    </message>
    <message id="hackd6.trait.thief.rule">
      <source>Steals 3 credits on a failed defence. Fell it to get them back.</source>
      <translation>Varastaa 3 krediittiä, jos puolustus epäonnistuu. Saatte ne takaisin, kun se kaatuu.</translation>
    </message>
    <message id="hackd6.trait.vengeful.name">
      <source>bears grudges</source>
      <translation>pitkävihainen</translation>
    </message>
    <message id="hackd6.trait.vengeful.rule">
      <source>Goes for whoever last hit it.</source>
      <translation>Käy sen kimppuun, joka viimeksi osui siihen.</translation>
    </message>
    <message id="hackd6.trait.volatile.name">
      <source>goes off</source>
      <translation>räjähdysherkkä</translation>
    </message>
    <message id="hackd6.trait.volatile.rule">
      <source>Whoever fells it in melee loses 1 HP.</source>
      <translation>Se, joka kaataa sen lähitaistelussa, menettää 1 KP.</translation>
    </message>
    <message id="hackd6.trick.caught">
      <source>{name} is a moment too slow.</source>
      <translation>{name} on hetken liian hidas.</translation>
    </message>
    <message id="hackd6.trick.escaped">
      <source>{name} is having none of it.</source>
      <translation>{name} ei mene lankaan.</translation>
    </message>
    <message id="hackd6.trick.leads">
      <source>In charge is {enemy}.</source>
      <translation>Joukkoa johtaa {enemy}.</translation>
    </message>
    <message id="hackd6.trick.named">
      <source>{trick} — {rule}</source>
      <translation>{trick} – {rule}</translation>
    </message>
    <message id="hackd6.trick.resists">
      <source>{trick} — {name} resists</source>
      <translation>{trick} – {name} panee vastaan</translation>
    </message>
    <message id="hackd6.trick.rule.flurry">
      <source>Every other round, it attacks twice.</source>
      <translation>Joka toisella kierroksella se hyökkää kahdesti.</translation>
    </message>
    <message id="hackd6.trick.rule.rewind">
      <source>Every other round, it undoes the last hit that it took.</source>
      <translation>Joka toisella kierroksella se peruu viimeksi saamansa osuman.</translation>
    </message>
    <message id="hackd6.trick.rule.veil">
      <source>Every other round, attacks on it have disadvantage.</source>
      <translation>Joka toisella kierroksella hyökkäykset sitä vastaan saavat haitan.</translation>
    </message>
    <message id="hackd6.trick.rule.ward">
      <source>Every other round, it makes your next hit count for nothing.</source>
      <translation>Joka toisella kierroksella se mitätöi seuraavan osumanne.</translation>
    </message>
    <message id="hackd6.trick.snares">
      <source>Every other round, {n} of you must pass a test of {stat} or be {condition}.</source>
      <translation>Joka toisella kierroksella {n} teistä tekee {stat}-testin, ja epäonnistuja on {condition}.</translation>
    </message>
    <message id="hackd6.trick.ward_breaks">
      <source>{name} hits, but not {enemy:the}. The trick will not work on the next blow.</source>
      <translation>{name} osuu, mutta ei {enemy:ill}. Seuraavaan iskuun temppu ei enää tehoa.</translation>
    </message>
    <message id="hackd6.view.warded">
      <source>next hit is lost</source>
      <translation>mitätöi seuraavan osuman</translation>
    </message>
  </context>
</TS>
