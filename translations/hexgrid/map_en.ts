<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.map.bad_size">
      <source>A map is from {low} to {high} squares each way.</source>
      <translation>A map is from {low} to {high} squares each way.</translation>
    </message>
    <message id="hexgrid.map.laid">
      <source>Map: {name}</source>
      <translation>Map: {name}</translation>
    </message>
    <message id="hexgrid.map.no_room">
      <source>The map has no room for everybody, so the fight moves to open ground</source>
      <translation>The map has no room for everybody, so the fight moves to open ground</translation>
    </message>
    <message id="hexgrid.map.off">
      <source>No battle map is in use.</source>
      <translation>No battle map is in use.</translation>
    </message>
    <message id="hexgrid.map.outside">
      <source>That is outside the map.</source>
      <translation>That is outside the map.</translation>
    </message>
    <message id="hexgrid.map.placed">
      <source>{name} is put on {cell}</source>
      <translation>{name} is put on {cell}</translation>
    </message>
    <message id="hexgrid.map.taken">
      <source>{cell} is not free.</source>
      <translation>{cell} is not free.</translation>
    </message>
    <message id="hexgrid.map.unnamed">
      <source>Own map, {width} × {height}</source>
      <translation>Own map, {width} × {height}</translation>
    </message>
  </context>
</TS>
