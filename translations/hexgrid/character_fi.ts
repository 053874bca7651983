<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.board.only_once">
      <source>{feat}: a pirate can have it only once</source>
      <translation>{feat}: kyvyn voi ottaa vain kerran</translation>
    </message>
    <message id="hexgrid.casting.armour">
      <source>No spells in armour or with a shield ({item})</source>
      <translation>Haarniskassa tai kilven kanssa ei voi loitsia ({item})</translation>
    </message>
    <message id="hexgrid.casting.hands">
      <source>Casting needs two empty hands or a staff</source>
      <translation>Loitsimiseen tarvitaan kaksi tyhjää kättä tai sauva</translation>
    </message>
    <message id="hexgrid.gear.needs_hands" numerus="yes">
      <source>Needs {n} empty hands</source>
      <translation>
        <numerusform>Vaatii tyhjän käden</numerusform>
        <numerusform>Vaatii {n} tyhjää kättä</numerusform>
      </translation>
    </message>
    <message id="hexgrid.measure.adjacent">
      <source>adjacent {stat}</source>
      <translation>viereinen {stat}</translation>
    </message>
    <message id="hexgrid.measure.row">
      <source>row of {stat}</source>
      <translation>{stat}-rivi</translation>
    </message>
    <message id="hexgrid.measure.total">
      <source>{stat}</source>
      <translation>{stat}</translation>
    </message>
    <message id="hexgrid.need.adjacent" numerus="yes">
      <source>{n} adjacent {stat}</source>
      <translation>
        <numerusform>viereinen {stat}</numerusform>
        <numerusform>{n} viereistä {stat}-heksaa</numerusform>
      </translation>
    </message>
    <message id="hexgrid.need.has">
      <source>{need} (has {has})</source>
      <translation>{need} (nyt {has})</translation>
    </message>
    <message id="hexgrid.need.lacks">
      <source>Needs {needs:and}</source>
      <translation>Vaatimus: {needs:and}</translation>
    </message>
    <message id="hexgrid.need.row">
      <source>a row of {n} {stat}</source>
      <translation>{n} heksan {stat}-rivi</translation>
    </message>
    <message id="hexgrid.need.total">
      <source>total {stat} {n}</source>
      <translation>{stat} yhteensä {n}</translation>
    </message>
    <message id="hexgrid.stat.charisma">
      <source>Charisma</source>
      <translation>Karisma</translation>
    </message>
    <message id="hexgrid.stat.health">
      <source>Health</source>
      <translation>Terveys</translation>
    </message>
    <message id="hexgrid.stat.intelligence">
      <source>Intelligence</source>
      <translation>Äly</translation>
    </message>
    <message id="hexgrid.stat.luck">
      <source>Luck</source>
      <translation>Onni</translation>
    </message>
    <message id="hexgrid.stat.magic">
      <source>Magic</source>
      <translation>Taikuus</translation>
    </message>
    <message id="hexgrid.stat.might">
      <source>Might</source>
      <translation>Voima</translation>
    </message>
    <message id="hexgrid.stat.perception">
      <source>Perception</source>
      <translation>Havainto</translation>
    </message>
    <message id="hexgrid.stat.quickness">
      <source>Quickness</source>
      <translation>Nopeus</translation>
    </message>
    <message id="hexgrid.stat.spirit">
      <source>Spirit</source>
      <translation>Henki</translation>
    </message>
    <message id="hexgrid.stat_short.charisma">
      <source>CHA</source>
      <translation>KAR</translation>
    </message>
    <message id="hexgrid.stat_short.health">
      <source>HEA</source>
      <translation>TER</translation>
    </message>
    <message id="hexgrid.stat_short.intelligence">
      <source>INT</source>
      <translation>ÄLY</translation>
    </message>
    <message id="hexgrid.stat_short.luck">
      <source>LUC</source>
      <translation>ONN</translation>
    </message>
    <message id="hexgrid.stat_short.magic">
      <source>MAG</source>
      <translation>TAI</translation>
    </message>
    <message id="hexgrid.stat_short.might">
      <source>MIG</source>
      <translation>VOI</translation>
    </message>
    <message id="hexgrid.stat_short.perception">
      <source>PER</source>
      <translation>HAV</translation>
    </message>
    <message id="hexgrid.stat_short.quickness">
      <source>QUI</source>
      <translation>NOP</translation>
    </message>
    <message id="hexgrid.stat_short.spirit">
      <source>SPI</source>
      <translation>HEN</translation>
    </message>
  </context>
</TS>
