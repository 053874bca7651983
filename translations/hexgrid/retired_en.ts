<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.fight.session_over" numerus="yes">
      <source>Game session {number} ends, after {n} encounters</source>
      <translation>
        <numerusform>Game session {number} ends, after {n} encounter</numerusform>
        <numerusform>Game session {number} ends, after {n} encounters</numerusform>
      </translation>
    </message>
  </context>
</TS>
