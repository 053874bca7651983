<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.being.animal">
      <source>animal</source>
      <translation>animal</translation>
    </message>
    <message id="hackd6.being.machine">
      <source>machine</source>
      <translation>machine</translation>
    </message>
    <message id="hackd6.being.other">
      <source>entity</source>
      <translation>entity</translation>
    </message>
    <message id="hackd6.being.person">
      <source>person</source>
      <translation>person</translation>
    </message>
    <message id="hackd6.condition.frightened">
      <source>frightened</source>
      <translation>frightened</translation>
    </message>
    <message id="hackd6.condition.paralysed">
      <source>paralysed</source>
      <translation>paralysed</translation>
    </message>
    <message id="hackd6.condition.poisoned">
      <source>poisoned</source>
      <translation>poisoned</translation>
    </message>
    <message id="hackd6.condition.prone">
      <source>prone</source>
      <translation>prone</translation>
    </message>
    <message id="hackd6.condition.stunned">
      <source>stunned</source>
      <translation>stunned</translation>
    </message>
    <message id="hackd6.condition.surprised">
      <source>surprised</source>
      <translation>surprised</translation>
    </message>
    <message id="hackd6.stat.dexterity">
      <source>Dexterity</source>
      <translation>Dexterity</translation>
    </message>
    <message id="hackd6.stat.instinct">
      <source>Instinct</source>
      <translation>Instinct</translation>
    </message>
    <message id="hackd6.stat.mind">
      <source>Mind</source>
      <translation>Mind</translation>
    </message>
    <message id="hackd6.stat.toughness">
      <source>Toughness</source>
      <translation>Toughness</translation>
    </message>
    <message id="hackd6.tag.animal">
      <source>animals</source>
      <translation>animals</translation>
    </message>
    <message id="hackd6.tag.artefact">
      <source>artefacts</source>
      <translation>artefacts</translation>
    </message>
    <message id="hackd6.tag.bekmer">
      <source>bekmer</source>
      <translation>bekmer</translation>
    </message>
    <message id="hackd6.tag.deduce">
      <source>deduction</source>
      <translation>deduction</translation>
    </message>
    <message id="hackd6.tag.hide">
      <source>hiding</source>
      <translation>hiding</translation>
    </message>
    <message id="hackd6.tag.identify">
      <source>identifying</source>
      <translation>identifying</translation>
    </message>
    <message id="hackd6.tag.information">
      <source>information</source>
      <translation>information</translation>
    </message>
    <message id="hackd6.tag.machine">
      <source>machines</source>
      <translation>machines</translation>
    </message>
    <message id="hackd6.tag.official">
      <source>officials</source>
      <translation>officials</translation>
    </message>
    <message id="hackd6.tag.persuade">
      <source>persuasion</source>
      <translation>persuasion</translation>
    </message>
    <message id="hackd6.tag.pilot">
      <source>piloting</source>
      <translation>piloting</translation>
    </message>
    <message id="hackd6.tag.social">
      <source>social</source>
      <translation>social</translation>
    </message>
    <message id="hackd6.tag.surprise">
      <source>surprise</source>
      <translation>surprise</translation>
    </message>
    <message id="hackd6.tag.survival">
      <source>survival</source>
      <translation>survival</translation>
    </message>
    <message id="hackd6.tag.tame">
      <source>taming</source>
      <translation>taming</translation>
    </message>
    <message id="hackd6.tag.trade">
      <source>trade</source>
      <translation>trade</translation>
    </message>
  </context>
</TS>
