<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.board.only_once">
      <source>{feat}: a pirate can have it only once</source>
      <translation>{feat}: si può avere una volta sola</translation>
    </message>
    <message id="hexgrid.casting.armour">
      <source>No spells in armour or with a shield ({item})</source>
      <translation>Niente incantesimi con armatura o scudo ({item})</translation>
    </message>
    <message id="hexgrid.casting.hands">
      <source>Casting needs two empty hands or a staff</source>
      <translation>Per gli incantesimi servono due mani libere o un bastone</translation>
    </message>
    <message id="hexgrid.gear.needs_hands" numerus="yes">
      <source>Needs {n} empty hands</source>
      <translation>
        <numerusform>Richiede una mano libera</numerusform>
        <numerusform>Richiede {n} mani libere</numerusform>
      </translation>
    </message>
    <message id="hexgrid.measure.adjacent">
      <source>adjacent {stat}</source>
      <translation>{stat} adiacente</translation>
    </message>
    <message id="hexgrid.measure.row">
      <source>row of {stat}</source>
      <translation>fila di {stat}</translation>
    </message>
    <message id="hexgrid.measure.total">
      <source>{stat}</source>
      <translation>{stat}</translation>
    </message>
    <message id="hexgrid.need.adjacent" numerus="yes">
      <source>{n} adjacent {stat}</source>
      <translation>
        <numerusform>{stat} adiacente</numerusform>
        <numerusform>{n} esagoni adiacenti di {stat}</numerusform>
      </translation>
    </message>
    <message id="hexgrid.need.has">
      <source>{need} (has {has})</source>
      <translation>{need} (ora {has})</translation>
    </message>
    <message id="hexgrid.need.lacks">
      <source>Needs {needs:and}</source>
      <translation>Richiede {needs:and}</translation>
    </message>
    <message id="hexgrid.need.row">
      <source>a row of {n} {stat}</source>
      <translation>una fila di {n} {stat}</translation>
    </message>
    <message id="hexgrid.need.total">
      <source>total {stat} {n}</source>
      <translation>{stat} totale {n}</translation>
    </message>
    <message id="hexgrid.stat.charisma">
      <source>Charisma</source>
      <translation>Carisma</translation>
    </message>
    <message id="hexgrid.stat.health">
      <source>Health</source>
      <translation>Salute</translation>
    </message>
    <message id="hexgrid.stat.intelligence">
      <source>Intelligence</source>
      <translation>Intelligenza</translation>
    </message>
    <message id="hexgrid.stat.luck">
      <source>Luck</source>
      <translation>Fortuna</translation>
    </message>
    <message id="hexgrid.stat.magic">
      <source>Magic</source>
      <translation>Magia</translation>
    </message>
    <message id="hexgrid.stat.might">
      <source>Might</source>
      <translation>Potenza</translation>
    </message>
    <message id="hexgrid.stat.perception">
      <source>Perception</source>
      <translation>Percezione</translation>
    </message>
    <message id="hexgrid.stat.quickness">
      <source>Quickness</source>
      <translation>Rapidità</translation>
    </message>
    <message id="hexgrid.stat.spirit">
      <source>Spirit</source>
      <translation>Spirito</translation>
    </message>
    <message id="hexgrid.stat_short.charisma">
      <source>CHA</source>
      <translation>CAR</translation>
    </message>
    <message id="hexgrid.stat_short.health">
      <source>HEA</source>
      <translation>SAL</translation>
    </message>
    <message id="hexgrid.stat_short.intelligence">
      <source>INT</source>
      <translation>INT</translation>
    </message>
    <message id="hexgrid.stat_short.luck">
      <source>LUC</source>
      <translation>FOR</translation>
    </message>
    <message id="hexgrid.stat_short.magic">
      <source>MAG</source>
      <translation>MAG</translation>
    </message>
    <message id="hexgrid.stat_short.might">
      <source>MIG</source>
      <translation>POT</translation>
    </message>
    <message id="hexgrid.stat_short.perception">
      <source>PER</source>
      <translation>PER</translation>
    </message>
    <message id="hexgrid.stat_short.quickness">
      <source>QUI</source>
      <translation>RAP</translation>
    </message>
    <message id="hexgrid.stat_short.spirit">
      <source>SPI</source>
      <translation>SPI</translation>
    </message>
  </context>
</TS>
