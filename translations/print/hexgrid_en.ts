<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="print.hexgrid.absorb">
      <source>Absorb</source>
      <translation>Absorb</translation>
    </message>
    <message id="print.hexgrid.actions">
      <source>In a fight</source>
      <translation>In a fight</translation>
    </message>
    <message id="print.hexgrid.equipment">
      <source>Equipment</source>
      <translation>Equipment</translation>
    </message>
    <message id="print.hexgrid.experience">
      <source>Experience</source>
      <translation>Experience</translation>
    </message>
    <message id="print.hexgrid.feats">
      <source>Feats</source>
      <translation>Feats</translation>
    </message>
    <message id="print.hexgrid.grid">
      <source>Hex grid</source>
      <translation>Hex grid</translation>
    </message>
    <message id="print.hexgrid.hp">
      <source>HP</source>
      <translation>HP</translation>
    </message>
    <message id="print.hexgrid.inactive">
      <source>Inactive. {reason}</source>
      <translation>Inactive. {reason}</translation>
    </message>
    <message id="print.hexgrid.initiative">
      <source>Initiative</source>
      <translation>Initiative</translation>
    </message>
    <message id="print.hexgrid.mana">
      <source>Mana</source>
      <translation>Mana</translation>
    </message>
    <message id="print.hexgrid.map_scale">
      <source>One inch to the square. Print at 100 %, trim along the map’s edges and join by the letters and numbers.</source>
      <translation>One inch to the square. Print at 100 %, trim along the map’s edges and join by the letters and numbers.</translation>
    </message>
    <message id="print.hexgrid.move">
      <source>Move</source>
      <translation>Move</translation>
    </message>
    <message id="print.hexgrid.planned">
      <source>Faint hexes are only planned</source>
      <translation>Faint hexes are only planned</translation>
    </message>
    <message id="print.hexgrid.pools">
      <source>Hit points and mana</source>
      <translation>Hit points and mana</translation>
    </message>
    <message id="print.hexgrid.stats">
      <source>Stats</source>
      <translation>Stats</translation>
    </message>
    <message id="print.kind.map">
      <source>Battle map</source>
      <translation>Battle map</translation>
    </message>
  </context>
</TS>
