<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.fight.session_over" numerus="yes">
      <source>Game session {number} ends, after {n} encounters</source>
      <translation>
        <numerusform>La sessione {number} finisce, dopo {n} incontro</numerusform>
        <numerusform>La sessione {number} finisce, dopo {n} incontri</numerusform>
      </translation>
    </message>
  </context>
</TS>
