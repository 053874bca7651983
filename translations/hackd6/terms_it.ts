<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.being.animal">
      <source>animal</source>
      <translation>animale</translation>
    </message>
    <message id="hackd6.being.machine">
      <source>machine</source>
      <translation>macchina</translation>
    </message>
    <message id="hackd6.being.other">
      <source>entity</source>
      <translation>entità</translation>
    </message>
    <message id="hackd6.being.person">
      <source>person</source>
      <translation>persona</translation>
    </message>
    <message id="hackd6.condition.frightened">
      <source>frightened</source>
      <translation>spaventato</translation>
    </message>
    <message id="hackd6.condition.paralysed">
      <source>paralysed</source>
      <translation>paralizzato</translation>
    </message>
    <message id="hackd6.condition.poisoned">
      <source>poisoned</source>
      <translation>avvelenato</translation>
    </message>
    <message id="hackd6.condition.prone">
      <source>prone</source>
      <translation>atterrato</translation>
    </message>
    <message id="hackd6.condition.stunned">
      <source>stunned</source>
      <translation>stordito</translation>
    </message>
    <message id="hackd6.condition.surprised">
      <source>surprised</source>
      <translation>sorpreso</translation>
    </message>
    <message id="hackd6.stat.dexterity">
      <source>Dexterity</source>
      <translation>Destrezza</translation>
    </message>
    <message id="hackd6.stat.instinct">
      <source>Instinct</source>
      <translation>Istinto</translation>
    </message>
    <message id="hackd6.stat.mind">
      <source>Mind</source>
      <translation>Mente</translation>
    </message>
    <message id="hackd6.stat.toughness">
      <source>Toughness</source>
      <translation>Tempra</translation>
    </message>
    <message id="hackd6.tag.animal">
      <source>animals</source>
      <translation>animali</translation>
    </message>
    <message id="hackd6.tag.artefact">
      <source>artefacts</source>
      <translation>artefatti</translation>
    </message>
    <message id="hackd6.tag.bekmer">
      <source>bekmer</source>
      <translation>bekmer</translation>
    </message>
    <message id="hackd6.tag.deduce">
      <source>deduction</source>
      <translation>deduzione</translation>
    </message>
    <message id="hackd6.tag.hide">
      <source>hiding</source>
      <translation>furtività</translation>
    </message>
    <message id="hackd6.tag.identify">
      <source>identifying</source>
      <translation>identificazione</translation>
    </message>
    <message id="hackd6.tag.information">
      <source>information</source>
      <translation>informazioni</translation>
    </message>
    <message id="hackd6.tag.machine">
      <source>machines</source>
      <translation>macchine</translation>
    </message>
    <message id="hackd6.tag.official">
      <source>officials</source>
      <translation>autorità</translation>
    </message>
    <message id="hackd6.tag.persuade">
      <source>persuasion</source>
      <translation>persuasione</translation>
    </message>
    <message id="hackd6.tag.pilot">
      <source>piloting</source>
      <translation>pilotaggio</translation>
    </message>
    <message id="hackd6.tag.social">
      <source>social</source>
      <translation>rapporti sociali</translation>
    </message>
    <message id="hackd6.tag.surprise">
      <source>surprise</source>
      <translation>sorpresa</translation>
    </message>
    <message id="hackd6.tag.survival">
      <source>survival</source>
      <translation>sopravvivenza</translation>
    </message>
    <message id="hackd6.tag.tame">
      <source>taming</source>
      <translation>addomesticamento</translation>
    </message>
    <message id="hackd6.tag.trade">
      <source>trade</source>
      <translation>commercio</translation>
    </message>
  </context>
</TS>
