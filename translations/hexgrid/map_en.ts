<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.map.bad_size">
      <source>A map is from {low} to {high} squares each way.</source>
      <translation>A map is from {low} to {high} squares each way.</translation>
    </message>
  </context>
</TS>
