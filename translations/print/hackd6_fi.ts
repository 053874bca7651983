<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="print.hackd6.abilities">
      <source>Abilities</source>
      <translation>Kyvyt</translation>
    </message>
    <message id="print.hackd6.ancestry">
      <source>Ancestry</source>
      <translation>Syntyperä</translation>
    </message>
    <message id="print.hackd6.arms">
      <source>Weapons and armour</source>
      <translation>Aseet ja panssarit</translation>
    </message>
    <message id="print.hackd6.conditions">
      <source>Conditions</source>
      <translation>Tilat</translation>
    </message>
    <message id="print.hackd6.credits">
      <source>Party credits</source>
      <translation>Seurueen krediitit</translation>
    </message>
    <message id="print.hackd6.from_level">
      <source>level {level}</source>
      <translation>taso {level}</translation>
    </message>
    <message id="print.hackd6.how.attack">
      <source>Attack</source>
      <translation>Hyökkäys</translation>
    </message>
    <message id="print.hackd6.how.attack.text">
      <source>Test the weapon’s stat − the enemy’s defence.</source>
      <translation>Tavoite: aseen ominaisuus − vihollisen puolustus.</translation>
    </message>
    <message id="print.hackd6.how.defence">
      <source>Defence</source>
      <translation>Puolustus</translation>
    </message>
    <message id="print.hackd6.how.defence.text">
      <source>Test a stat − the enemy’s attack. Armour stops its rating; a dodge stops target − die.</source>
      <translation>Tavoite: ominaisuus − vihollisen hyökkäys. Panssari torjuu arvonsa verran, väistö tavoitteen ja nopan erotuksen.</translation>
    </message>
    <message id="print.hackd6.how.down">
      <source>0 HP</source>
      <translation>0 KP</translation>
    </message>
    <message id="print.hackd6.how.down.text">
      <source>You fall unconscious, and any more damage kills.</source>
      <translation>Menetät tajuntasi, ja seuraava vahinko tappaa.</translation>
    </message>
    <message id="print.hackd6.how.edge">
      <source>Advantage</source>
      <translation>Etu</translation>
    </message>
    <message id="print.hackd6.how.edge.text">
      <source>Roll two dice and keep the lower. With disadvantage, keep the higher.</source>
      <translation>Heitä kahta noppaa ja pidä pienempi. Haitalla pidä suurempi.</translation>
    </message>
    <message id="print.hackd6.how.extremes">
      <source>1 and 6</source>
      <translation>1 ja 6</translation>
    </message>
    <message id="print.hackd6.how.extremes.text">
      <source>A 1 always succeeds, and a 6 always fails.</source>
      <translation>Ykkönen onnistuu aina, ja kuutonen epäonnistuu aina.</translation>
    </message>
    <message id="print.hackd6.how.test">
      <source>Test</source>
      <translation>Testi</translation>
    </message>
    <message id="print.hackd6.how.test.text">
      <source>Roll a d6 at or under your stat, with its modifiers.</source>
      <translation>Heitä d6. Onnistut, jos tulos ei ylitä ominaisuutta bonuksineen ja miinuksineen.</translation>
    </message>
    <message id="print.hackd6.how_to_play">
      <source>How to play</source>
      <translation>Näin pelataan</translation>
    </message>
    <message id="print.hackd6.hp_now">
      <source>now {n}</source>
      <translation>nyt {n}</translation>
    </message>
    <message id="print.hackd6.knack">
      <source>+1 on tests of this kind: {tag}.</source>
      <translation>+1 testeihin, joiden aiheena on {tag}.</translation>
    </message>
    <message id="print.hackd6.pack">
      <source>Pack</source>
      <translation>Reppu</translation>
    </message>
    <message id="print.hackd6.pet">
      <source>Tamed animal</source>
      <translation>Kesytetty eläin</translation>
    </message>
    <message id="print.hackd6.profession">
      <source>Profession</source>
      <translation>Ammatti</translation>
    </message>
    <message id="print.hackd6.stat_points" numerus="yes">
      <source>{n} stat points to spend</source>
      <translation>
        <numerusform>{n} ominaisuuspiste käyttämättä</numerusform>
        <numerusform>{n} ominaisuuspistettä käyttämättä</numerusform>
      </translation>
    </message>
    <message id="print.hackd6.use.dexterity">
      <source>Shooting · dodging · fleeing</source>
      <translation>Ammunta · väistö · pako</translation>
    </message>
    <message id="print.hackd6.use.instinct">
      <source>Beasts · dodging</source>
      <translation>Eläimet · väistö</translation>
    </message>
    <message id="print.hackd6.use.mind">
      <source>Tech gear · dodging</source>
      <translation>Tekniikka · väistö</translation>
    </message>
    <message id="print.hackd6.use.toughness">
      <source>Melee · physical armour</source>
      <translation>Lähitaistelu · panssarit</translation>
    </message>
    <message id="print.hit_points">
      <source>Hit points</source>
      <translation>Kestopisteet</translation>
    </message>
    <message id="print.maximum">
      <source>Maximum</source>
      <translation>Maksimi</translation>
    </message>
  </context>
</TS>
