<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="print.hexgrid.absorb">
      <source>Absorb</source>
      <translation>Vaimennus</translation>
    </message>
    <message id="print.hexgrid.actions">
      <source>In a fight</source>
      <translation>Taistelussa</translation>
    </message>
    <message id="print.hexgrid.equipment">
      <source>Equipment</source>
      <translation>Varusteet</translation>
    </message>
    <message id="print.hexgrid.experience">
      <source>Experience</source>
      <translation>Kokemus</translation>
    </message>
    <message id="print.hexgrid.feats">
      <source>Feats</source>
      <translation>Kyvyt</translation>
    </message>
    <message id="print.hexgrid.grid">
      <source>Hex grid</source>
      <translation>Heksasto</translation>
    </message>
    <message id="print.hexgrid.hp">
      <source>HP</source>
      <translation>KP</translation>
    </message>
    <message id="print.hexgrid.inactive">
      <source>Inactive. {reason}</source>
      <translation>Ei käytössä. {reason}</translation>
    </message>
    <message id="print.hexgrid.initiative">
      <source>Initiative</source>
      <translation>Aloite</translation>
    </message>
    <message id="print.hexgrid.mana">
      <source>Mana</source>
      <translation>Mana</translation>
    </message>
    <message id="print.hexgrid.map_scale">
      <source>One inch to the square. Print at 100 %, trim along the map’s edges and join by the letters and numbers.</source>
      <translation>Ruutu on tuuman levyinen. Tulosta 100 %:n koossa, leikkaa reunoja pitkin ja yhdistä kirjainten ja numeroiden mukaan.</translation>
    </message>
    <message id="print.hexgrid.move">
      <source>Move</source>
      <translation>Liike</translation>
    </message>
    <message id="print.hexgrid.planned">
      <source>Faint hexes are only planned</source>
      <translation>Haaleat heksat ovat vasta suunnitelma</translation>
    </message>
    <message id="print.hexgrid.pools">
      <source>Hit points and mana</source>
      <translation>Kestopisteet ja mana</translation>
    </message>
    <message id="print.hexgrid.stats">
      <source>Stats</source>
      <translation>Ominaisuudet</translation>
    </message>
    <message id="print.kind.map">
      <source>Battle map</source>
      <translation>Taistelukartta</translation>
    </message>
  </context>
</TS>
