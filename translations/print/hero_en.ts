<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="print.hero.armour">
      <source>Armour</source>
      <translation>Armour</translation>
    </message>
    <message id="print.hero.background">
      <source>Life and belongings</source>
      <translation>Life and belongings</translation>
    </message>
    <message id="print.hero.body_lost">
      <source>BODY lost: {n}</source>
      <translation>BODY lost: {n}</translation>
    </message>
    <message id="print.hero.characteristics">
      <source>Characteristics</source>
      <translation>Characteristics</translation>
    </message>
    <message id="print.hero.combat">
      <source>Combat</source>
      <translation>Combat</translation>
    </message>
    <message id="print.hero.concept">
      <source>Concept</source>
      <translation>Concept</translation>
    </message>
    <message id="print.hero.cost" numerus="yes">
      <source>{n} points</source>
      <translation>
        <numerusform>{n} point</numerusform>
        <numerusform>{n} points</numerusform>
      </translation>
    </message>
    <message id="print.hero.defences">
      <source>Defences</source>
      <translation>Defences</translation>
    </message>
    <message id="print.hero.detailed">
      <source>{name} ({details})</source>
      <translation>{name} ({details})</translation>
    </message>
    <message id="print.hero.effect">
      <source>Effect</source>
      <translation>Effect</translation>
    </message>
    <message id="print.hero.experience">
      <source>CP to spend / earned</source>
      <translation>CP to spend / earned</translation>
    </message>
    <message id="print.hero.levels">
      <source>Combat skill levels</source>
      <translation>Combat skill levels</translation>
    </message>
    <message id="print.hero.manoeuvres">
      <source>Manoeuvres</source>
      <translation>Manoeuvres</translation>
    </message>
    <message id="print.hero.martial_art">
      <source>Martial art</source>
      <translation>Martial art</translation>
    </message>
    <message id="print.hero.normal">
      <source>Normal</source>
      <translation>Normal</translation>
    </message>
    <message id="print.hero.phases">
      <source>Phases</source>
      <translation>Phases</translation>
    </message>
    <message id="print.hero.points_left">
      <source>{unspent} / {earned}</source>
      <translation>{unspent} / {earned}</translation>
    </message>
    <message id="print.hero.powers">
      <source>Powers and spells</source>
      <translation>Powers and spells</translation>
    </message>
    <message id="print.hero.reminder">
      <source>To hit, roll 3d6 at or under
11 + OCV − DCV.
More STUN than CON from one attack stuns. At 0 STUN you are unconscious, at 0 BODY dying.</source>
      <translation>To hit, roll 3d6 at or under
11 + OCV − DCV.
More STUN than CON from one attack stuns. At 0 STUN you are unconscious, at 0 BODY dying.</translation>
    </message>
    <message id="print.hero.resistant">
      <source>Resistant</source>
      <translation>Resistant</translation>
    </message>
    <message id="print.hero.roll">
      <source>Roll</source>
      <translation>Roll</translation>
    </message>
    <message id="print.hero.silver">
      <source>Silver</source>
      <translation>Silver</translation>
    </message>
    <message id="print.hero.skills">
      <source>Skills</source>
      <translation>Skills</translation>
    </message>
    <message id="print.hero.value">
      <source>Value</source>
      <translation>Value</translation>
    </message>
    <message id="print.hero.weapons">
      <source>Weapons</source>
      <translation>Weapons</translation>
    </message>
  </context>
</TS>
