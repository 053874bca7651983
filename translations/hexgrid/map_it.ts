<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.map.bad_size">
      <source>A map is from {low} to {high} squares each way.</source>
      <translation>Una mappa misura da {low} a {high} caselle per lato.</translation>
    </message>
  </context>
</TS>
