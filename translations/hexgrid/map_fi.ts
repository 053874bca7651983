<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.map.bad_size">
      <source>A map is from {low} to {high} squares each way.</source>
      <translation>Kartan sivun on oltava {low}–{high} ruutua.</translation>
    </message>
    <message id="hexgrid.map.laid">
      <source>Map: {name}</source>
      <translation>Kartta: {name}</translation>
    </message>
    <message id="hexgrid.map.no_room">
      <source>The map has no room for everybody, so the fight moves to open ground</source>
      <translation>Kaikki eivät mahdu kartalle, joten taistelu siirtyy aukealle</translation>
    </message>
    <message id="hexgrid.map.off">
      <source>No battle map is in use.</source>
      <translation>Taistelukartta ei ole käytössä.</translation>
    </message>
    <message id="hexgrid.map.outside">
      <source>That is outside the map.</source>
      <translation>Se on kartan ulkopuolella.</translation>
    </message>
    <message id="hexgrid.map.placed">
      <source>{name} is put on {cell}</source>
      <translation>{name} asetetaan ruutuun {cell}</translation>
    </message>
    <message id="hexgrid.map.taken">
      <source>{cell} is not free.</source>
      <translation>Ruutu {cell} ei ole vapaa.</translation>
    </message>
    <message id="hexgrid.map.unnamed">
      <source>Own map, {width} × {height}</source>
      <translation>Oma kartta, {width} × {height}</translation>
    </message>
  </context>
</TS>
