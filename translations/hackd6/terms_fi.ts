<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.being.animal">
      <source>animal</source>
      <translation>eläin</translation>
    </message>
    <message id="hackd6.being.machine">
      <source>machine</source>
      <translation>kone</translation>
    </message>
    <message id="hackd6.being.other">
      <source>entity</source>
      <translation>olio</translation>
    </message>
    <message id="hackd6.being.person">
      <source>person</source>
      <translation>henkilö</translation>
    </message>
    <message id="hackd6.condition.frightened">
      <source>frightened</source>
      <translation>peloissaan</translation>
    </message>
    <message id="hackd6.condition.paralysed">
      <source>paralysed</source>
      <translation>halvaantunut</translation>
    </message>
    <message id="hackd6.condition.poisoned">
      <source>poisoned</source>
      <translation>myrkytetty</translation>
    </message>
    <message id="hackd6.condition.prone">
      <source>prone</source>
      <translation>maassa</translation>
    </message>
    <message id="hackd6.condition.stunned">
      <source>stunned</source>
      <translation>pökertynyt</translation>
    </message>
    <message id="hackd6.condition.surprised">
      <source>surprised</source>
      <translation>yllätetty</translation>
    </message>
    <message id="hackd6.stat.dexterity">
      <source>Dexterity</source>
      <translation>Ketteryys</translation>
    </message>
    <message id="hackd6.stat.instinct">
      <source>Instinct</source>
      <translation>Vaisto</translation>
    </message>
    <message id="hackd6.stat.mind">
      <source>Mind</source>
      <translation>Mieli</translation>
    </message>
    <message id="hackd6.stat.toughness">
      <source>Toughness</source>
      <translation>Sitkeys</translation>
    </message>
    <message id="hackd6.tag.animal">
      <source>animals</source>
      <translation>eläimet</translation>
    </message>
    <message id="hackd6.tag.artefact">
      <source>artefacts</source>
      <translation>artefaktit</translation>
    </message>
    <message id="hackd6.tag.bekmer">
      <source>bekmer</source>
      <translation>bekmer</translation>
    </message>
    <message id="hackd6.tag.deduce">
      <source>deduction</source>
      <translation>päättely</translation>
    </message>
    <message id="hackd6.tag.hide">
      <source>hiding</source>
      <translation>piiloutuminen</translation>
    </message>
    <message id="hackd6.tag.identify">
      <source>identifying</source>
      <translation>tunnistaminen</translation>
    </message>
    <message id="hackd6.tag.information">
      <source>information</source>
      <translation>tiedonhankinta</translation>
    </message>
    <message id="hackd6.tag.machine">
      <source>machines</source>
      <translation>koneet</translation>
    </message>
    <message id="hackd6.tag.official">
      <source>officials</source>
      <translation>viranomaiset</translation>
    </message>
    <message id="hackd6.tag.persuade">
      <source>persuasion</source>
      <translation>suostuttelu</translation>
    </message>
    <message id="hackd6.tag.pilot">
      <source>piloting</source>
      <translation>ohjaaminen</translation>
    </message>
    <message id="hackd6.tag.social">
      <source>social</source>
      <translation>kanssakäyminen</translation>
    </message>
    <message id="hackd6.tag.surprise">
      <source>surprise</source>
      <translation>yllättäminen</translation>
    </message>
    <message id="hackd6.tag.survival">
      <source>survival</source>
      <translation>selviytyminen</translation>
    </message>
    <message id="hackd6.tag.tame">
      <source>taming</source>
      <translation>kesyttäminen</translation>
    </message>
    <message id="hackd6.tag.trade">
      <source>trade</source>
      <translation>kaupanteko</translation>
    </message>
  </context>
</TS>
