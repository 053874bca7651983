<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.board.only_once">
      <source>{feat}: a pirate can have it only once</source>
      <translation>{feat}: a pirate can have it only once</translation>
    </message>
    <message id="hexgrid.casting.armour">
      <source>No spells in armour or with a shield ({item})</source>
      <translation>No spells in armour or with a shield ({item})</translation>
    </message>
    <message id="hexgrid.casting.hands">
      <source>Casting needs two empty hands or a staff</source>
      <translation>Casting needs two empty hands or a staff</translation>
    </message>
    <message id="hexgrid.gear.needs_hands" numerus="yes">
      <source>Needs {n} empty hands</source>
      <translation>
        <numerusform>Needs an empty hand</numerusform>
        <numerusform>Needs {n} empty hands</numerusform>
      </translation>
    </message>
    <message id="hexgrid.measure.adjacent">
      <source>adjacent {stat}</source>
      <translation>adjacent {stat}</translation>
    </message>
    <message id="hexgrid.measure.row">
      <source>row of {stat}</source>
      <translation>row of {stat}</translation>
    </message>
    <message id="hexgrid.measure.total">
      <source>{stat}</source>
      <translation>{stat}</translation>
    </message>
    <message id="hexgrid.need.adjacent" numerus="yes">
      <source>{n} adjacent {stat}</source>
      <translation>
        <numerusform>adjacent {stat}</numerusform>
        <numerusform>{n} adjacent {stat}</numerusform>
      </translation>
    </message>
    <message id="hexgrid.need.has">
      <source>{need} (has {has})</source>
      <translation>{need} (has {has})</translation>
    </message>
    <message id="hexgrid.need.lacks">
      <source>Needs {needs:and}</source>
      <translation>Needs {needs:and}</translation>
    </message>
    <message id="hexgrid.need.row">
      <source>a row of {n} {stat}</source>
      <translation>a row of {n} {stat}</translation>
    </message>
    <message id="hexgrid.need.total">
      <source>total {stat} {n}</source>
      <translation>total {stat} {n}</translation>
    </message>
    <message id="hexgrid.stat.charisma">
      <source>Charisma</source>
      <translation>Charisma</translation>
    </message>
    <message id="hexgrid.stat.health">
      <source>Health</source>
      <translation>Health</translation>
    </message>
    <message id="hexgrid.stat.intelligence">
      <source>Intelligence</source>
      <translation>Intelligence</translation>
    </message>
    <message id="hexgrid.stat.luck">
      <source>Luck</source>
      <translation>Luck</translation>
    </message>
    <message id="hexgrid.stat.magic">
      <source>Magic</source>
      <translation>Magic</translation>
    </message>
    <message id="hexgrid.stat.might">
      <source>Might</source>
      <translation>Might</translation>
    </message>
    <message id="hexgrid.stat.perception">
      <source>Perception</source>
      <translation>Perception</translation>
    </message>
    <message id="hexgrid.stat.quickness">
      <source>Quickness</source>
      <translation>Quickness</translation>
    </message>
    <message id="hexgrid.stat.spirit">
      <source>Spirit</source>
      <translation>Spirit</translation>
    </message>
    <message id="hexgrid.stat_short.charisma">
      <source>CHA</source>
      <translation>CHA</translation>
    </message>
    <message id="hexgrid.stat_short.health">
      <source>HEA</source>
      <translation>HEA</translation>
    </message>
    <message id="hexgrid.stat_short.intelligence">
      <source>INT</source>
      <translation>INT</translation>
    </message>
    <message id="hexgrid.stat_short.luck">
      <source>LUC</source>
      <translation>LUC</translation>
    </message>
    <message id="hexgrid.stat_short.magic">
      <source>MAG</source>
      <translation>MAG</translation>
    </message>
    <message id="hexgrid.stat_short.might">
      <source>MIG</source>
      <translation>MIG</translation>
    </message>
    <message id="hexgrid.stat_short.perception">
      <source>PER</source>
      <translation>PER</translation>
    </message>
    <message id="hexgrid.stat_short.quickness">
      <source>QUI</source>
      <translation>QUI</translation>
    </message>
    <message id="hexgrid.stat_short.spirit">
      <source>SPI</source>
      <translation>SPI</translation>
    </message>
  </context>
</TS>
