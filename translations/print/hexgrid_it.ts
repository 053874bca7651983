<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="print.hexgrid.absorb">
      <source>Absorb</source>
      <translation>Assorbimento</translation>
    </message>
    <message id="print.hexgrid.actions">
      <source>In a fight</source>
      <translation>In combattimento</translation>
    </message>
    <message id="print.hexgrid.equipment">
      <source>Equipment</source>
      <translation>Equipaggiamento</translation>
    </message>
    <message id="print.hexgrid.experience">
      <source>Experience</source>
      <translation>Esperienza</translation>
    </message>
    <message id="print.hexgrid.feats">
      <source>Feats</source>
      <translation>Talenti</translation>
    </message>
    <message id="print.hexgrid.grid">
      <source>Hex grid</source>
      <translation>Griglia di esagoni</translation>
    </message>
    <message id="print.hexgrid.hp">
      <source>HP</source>
      <translation>PV</translation>
    </message>
    <message id="print.hexgrid.inactive">
      <source>Inactive. {reason}</source>
      <translation>Non attivo. {reason}</translation>
    </message>
    <message id="print.hexgrid.initiative">
      <source>Initiative</source>
      <translation>Iniziativa</translation>
    </message>
    <message id="print.hexgrid.mana">
      <source>Mana</source>
      <translation>Mana</translation>
    </message>
    <message id="print.hexgrid.map_scale">
      <source>One inch to the square. Print at 100 %, trim along the map’s edges and join by the letters and numbers.</source>
      <translation>Un pollice per casella. Stampate al 100%, ritagliate lungo i bordi e unite seguendo lettere e numeri.</translation>
    </message>
    <message id="print.hexgrid.move">
      <source>Move</source>
      <translation>Movimento</translation>
    </message>
    <message id="print.hexgrid.planned">
      <source>Faint hexes are only planned</source>
      <translation>Gli esagoni chiari sono solo pianificati</translation>
    </message>
    <message id="print.hexgrid.pools">
      <source>Hit points and mana</source>
      <translation>Punti vita e mana</translation>
    </message>
    <message id="print.hexgrid.stats">
      <source>Stats</source>
      <translation>Caratteristiche</translation>
    </message>
    <message id="print.kind.map">
      <source>Battle map</source>
      <translation>Mappa di battaglia</translation>
    </message>
  </context>
</TS>
