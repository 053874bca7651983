<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="print.hero.armour">
      <source>Armour</source>
      <translation>Armatura</translation>
    </message>
    <message id="print.hero.background">
      <source>Life and belongings</source>
      <translation>Vita e averi</translation>
    </message>
    <message id="print.hero.body_lost">
      <source>BODY lost: {n}</source>
      <translation>BODY persi: {n}</translation>
    </message>
    <message id="print.hero.characteristics">
      <source>Characteristics</source>
      <translation>Caratteristiche</translation>
    </message>
    <message id="print.hero.combat">
      <source>Combat</source>
      <translation>Combattimento</translation>
    </message>
    <message id="print.hero.concept">
      <source>Concept</source>
      <translation>Concetto</translation>
    </message>
    <message id="print.hero.cost" numerus="yes">
      <source>{n} points</source>
      <translation>
        <numerusform>{n} punto</numerusform>
        <numerusform>{n} punti</numerusform>
      </translation>
    </message>
    <message id="print.hero.defences">
      <source>Defences</source>
      <translation>Protezioni</translation>
    </message>
    <message id="print.hero.detailed">
      <source>{name} ({details})</source>
      <translation>{name} ({details})</translation>
    </message>
    <message id="print.hero.effect">
      <source>Effect</source>
      <translation>Effetto</translation>
    </message>
    <message id="print.hero.experience">
      <source>CP to spend / earned</source>
      <translation>CP liberi / guadagnati</translation>
    </message>
    <message id="print.hero.levels">
      <source>Combat skill levels</source>
      <translation>Livelli di combattimento</translation>
    </message>
    <message id="print.hero.manoeuvres">
      <source>Manoeuvres</source>
      <translation>Manovre</translation>
    </message>
    <message id="print.hero.martial_art">
      <source>Martial art</source>
      <translation>Arte marziale</translation>
    </message>
    <message id="print.hero.normal">
      <source>Normal</source>
      <translation>Normale</translation>
    </message>
    <message id="print.hero.phases">
      <source>Phases</source>
      <translation>Fasi</translation>
    </message>
    <message id="print.hero.points_left">
      <source>{unspent} / {earned}</source>
      <translation>{unspent} / {earned}</translation>
    </message>
    <message id="print.hero.powers">
      <source>Powers and spells</source>
      <translation>Poteri e incantesimi</translation>
    </message>
    <message id="print.hero.reminder">
      <source>To hit, roll 3d6 at or under
11 + OCV − DCV.
More STUN than CON from one attack stuns. At 0 STUN you are unconscious, at 0 BODY dying.</source>
      <translation>Si colpisce se 3d6 non supera
11 + OCV − DCV.
Più STUN della CON in un solo attacco stordisce. A 0 STUN si sviene, a 0 BODY si è in fin di vita.</translation>
    </message>
    <message id="print.hero.resistant">
      <source>Resistant</source>
      <translation>Resistente</translation>
    </message>
    <message id="print.hero.roll">
      <source>Roll</source>
      <translation>Tiro</translation>
    </message>
    <message id="print.hero.silver">
      <source>Silver</source>
      <translation>Argento</translation>
    </message>
    <message id="print.hero.skills">
      <source>Skills</source>
      <translation>Abilità</translation>
    </message>
    <message id="print.hero.value">
      <source>Value</source>
      <translation>Valore</translation>
    </message>
    <message id="print.hero.weapons">
      <source>Weapons</source>
      <translation>Armi</translation>
    </message>
  </context>
</TS>
