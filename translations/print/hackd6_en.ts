<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="print.hackd6.abilities">
      <source>Abilities</source>
      <translation>Abilities</translation>
    </message>
    <message id="print.hackd6.ancestry">
      <source>Ancestry</source>
      <translation>Ancestry</translation>
    </message>
    <message id="print.hackd6.arms">
      <source>Weapons and armour</source>
      <translation>Weapons and armour</translation>
    </message>
    <message id="print.hackd6.conditions">
      <source>Conditions</source>
      <translation>Conditions</translation>
    </message>
    <message id="print.hackd6.credits">
      <source>Party credits</source>
      <translation>Party credits</translation>
    </message>
    <message id="print.hackd6.from_level">
      <source>level {level}</source>
      <translation>level {level}</translation>
    </message>
    <message id="print.hackd6.how.attack">
      <source>Attack</source>
      <translation>Attack</translation>
    </message>
    <message id="print.hackd6.how.attack.text">
      <source>Test the weapon’s stat − the enemy’s defence.</source>
      <translation>Test the weapon’s stat − the enemy’s defence.</translation>
    </message>
    <message id="print.hackd6.how.defence">
      <source>Defence</source>
      <translation>Defence</translation>
    </message>
    <message id="print.hackd6.how.defence.text">
      <source>Test a stat − the enemy’s attack. Armour stops its rating; a dodge stops target − die.</source>
      <translation>Test a stat − the enemy’s attack. Armour stops its rating; a dodge stops target − die.</translation>
    </message>
    <message id="print.hackd6.how.down">
      <source>0 HP</source>
      <translation>0 HP</translation>
    </message>
    <message id="print.hackd6.how.down.text">
      <source>You fall unconscious, and any more damage kills.</source>
      <translation>You fall unconscious, and any more damage kills.</translation>
    </message>
    <message id="print.hackd6.how.edge">
      <source>Advantage</source>
      <translation>Advantage</translation>
    </message>
    <message id="print.hackd6.how.edge.text">
      <source>Roll two dice and keep the lower. With disadvantage, keep the higher.</source>
      <translation>Roll two dice and keep the lower. With disadvantage, keep the higher.</translation>
    </message>
    <message id="print.hackd6.how.extremes">
      <source>1 and 6</source>
      <translation>1 and 6</translation>
    </message>
    <message id="print.hackd6.how.extremes.text">
      <source>A 1 always succeeds, and a 6 always fails.</source>
      <translation>A 1 always succeeds, and a 6 always fails.</translation>
    </message>
    <message id="print.hackd6.how.test">
      <source>Test</source>
      <translation>Test</translation>
    </message>
    <message id="print.hackd6.how.test.text">
      <source>Roll a d6 at or under your stat, with its modifiers.</source>
      <translation>Roll a d6 at or under your stat, with its modifiers.</translation>
    </message>
    <message id="print.hackd6.how_to_play">
      <source>How to play</source>
      <translation>How to play</translation>
    </message>
    <message id="print.hackd6.hp_now">
      <source>now {n}</source>
      <translation>now {n}</translation>
    </message>
    <message id="print.hackd6.knack">
      <source>+1 on tests of this kind: {tag}.</source>
      <translation>+1 on tests of this kind: {tag}.</translation>
    </message>
    <message id="print.hackd6.pack">
      <source>Pack</source>
      <translation>Pack</translation>
    </message>
    <message id="print.hackd6.pet">
      <source>Tamed animal</source>
      <translation>Tamed animal</translation>
    </message>
    <message id="print.hackd6.profession">
      <source>Profession</source>
      <translation>Profession</translation>
    </message>
    <message id="print.hackd6.stat_points" numerus="yes">
      <source>{n} stat points to spend</source>
      <translation>
        <numerusform>{n} stat point to spend</numerusform>
        <numerusform>{n} stat points to spend</numerusform>
      </translation>
    </message>
    <message id="print.hackd6.use.dexterity">
      <source>Shooting · dodging · fleeing</source>
      <translation>Shooting · dodging · fleeing</translation>
    </message>
    <message id="print.hackd6.use.instinct">
      <source>Beasts · dodging</source>
      <translation>Beasts · dodging</translation>
    </message>
    <message id="print.hackd6.use.mind">
      <source>Tech gear · dodging</source>
      <translation>Tech gear · dodging</translation>
    </message>
    <message id="print.hackd6.use.toughness">
      <source>Melee · physical armour</source>
      <translation>Melee · physical armour</translation>
    </message>
    <message id="print.hit_points">
      <source>Hit points</source>
      <translation>Hit points</translation>
    </message>
    <message id="print.maximum">
      <source>Maximum</source>
      <translation>Maximum</translation>
    </message>
  </context>
</TS>
