<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.map.bad_size">
      <source>A map is from {low} to {high} squares each way.</source>
      <translation>Una mappa misura da {low} a {high} caselle per lato.</translation>
    </message>
    <message id="hexgrid.map.laid">
      <source>Map: {name}</source>
      <translation>Mappa: {name}</translation>
    </message>
    <message id="hexgrid.map.no_room">
      <source>The map has no room for everybody, so the fight moves to open ground</source>
      <translation>Sulla mappa non c’è posto per tutti: lo scontro si sposta in campo aperto</translation>
    </message>
    <message id="hexgrid.map.off">
      <source>No battle map is in use.</source>
      <translation>Non è in uso nessuna mappa di battaglia.</translation>
    </message>
    <message id="hexgrid.map.outside">
      <source>That is outside the map.</source>
      <translation>È fuori dalla mappa.</translation>
    </message>
    <message id="hexgrid.map.placed">
      <source>{name} is put on {cell}</source>
      <translation>{name} va in {cell} per decisione del tavolo</translation>
    </message>
    <message id="hexgrid.map.taken">
      <source>{cell} is not free.</source>
      <translation>{cell} non è libera.</translation>
    </message>
    <message id="hexgrid.map.unnamed">
      <source>Own map, {width} × {height}</source>
      <translation>Mappa vostra, {width} × {height}</translation>
    </message>
  </context>
</TS>
