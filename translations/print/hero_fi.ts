<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="print.hero.armour">
      <source>Armour</source>
      <translation>Panssari</translation>
    </message>
    <message id="print.hero.background">
      <source>Life and belongings</source>
      <translation>Tausta ja tavarat</translation>
    </message>
    <message id="print.hero.body_lost">
      <source>BODY lost: {n}</source>
      <translation>BODY-pisteitä menetetty: {n}</translation>
    </message>
    <message id="print.hero.characteristics">
      <source>Characteristics</source>
      <translation>Ominaisuudet</translation>
    </message>
    <message id="print.hero.combat">
      <source>Combat</source>
      <translation>Taistelu</translation>
    </message>
    <message id="print.hero.concept">
      <source>Concept</source>
      <translation>Konsepti</translation>
    </message>
    <message id="print.hero.cost" numerus="yes">
      <source>{n} points</source>
      <translation>
        <numerusform>{n} piste</numerusform>
        <numerusform>{n} pistettä</numerusform>
      </translation>
    </message>
    <message id="print.hero.defences">
      <source>Defences</source>
      <translation>Suojat</translation>
    </message>
    <message id="print.hero.detailed">
      <source>{name} ({details})</source>
      <translation>{name} ({details})</translation>
    </message>
    <message id="print.hero.effect">
      <source>Effect</source>
      <translation>Vaikutus</translation>
    </message>
    <message id="print.hero.experience">
      <source>CP to spend / earned</source>
      <translation>CP jäljellä / ansaittu</translation>
    </message>
    <message id="print.hero.levels">
      <source>Combat skill levels</source>
      <translation>Taistelutasot</translation>
    </message>
    <message id="print.hero.manoeuvres">
      <source>Manoeuvres</source>
      <translation>Liikkeet</translation>
    </message>
    <message id="print.hero.martial_art">
      <source>Martial art</source>
      <translation>Kamppailulaji</translation>
    </message>
    <message id="print.hero.normal">
      <source>Normal</source>
      <translation>Tavallinen</translation>
    </message>
    <message id="print.hero.phases">
      <source>Phases</source>
      <translation>Vaiheet</translation>
    </message>
    <message id="print.hero.points_left">
      <source>{unspent} / {earned}</source>
      <translation>{unspent} / {earned}</translation>
    </message>
    <message id="print.hero.powers">
      <source>Powers and spells</source>
      <translation>Voimat ja loitsut</translation>
    </message>
    <message id="print.hero.reminder">
      <source>To hit, roll 3d6 at or under
11 + OCV − DCV.
More STUN than CON from one attack stuns. At 0 STUN you are unconscious, at 0 BODY dying.</source>
      <translation>Osut, jos 3d6 on enintään
11 + OCV − DCV.
Isku pökerryttää, jos sen STUN ylittää CON-arvon. STUN 0: tajuton. BODY 0: kuoleva.</translation>
    </message>
    <message id="print.hero.resistant">
      <source>Resistant</source>
      <translation>Kestävä</translation>
    </message>
    <message id="print.hero.roll">
      <source>Roll</source>
      <translation>Heitto</translation>
    </message>
    <message id="print.hero.silver">
      <source>Silver</source>
      <translation>Hopeaa</translation>
    </message>
    <message id="print.hero.skills">
      <source>Skills</source>
      <translation>Taidot</translation>
    </message>
    <message id="print.hero.value">
      <source>Value</source>
      <translation>Arvo</translation>
    </message>
    <message id="print.hero.weapons">
      <source>Weapons</source>
      <translation>Aseet</translation>
    </message>
  </context>
</TS>
