<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.fight.session_over" numerus="yes">
      <source>Game session {number} ends, after {n} encounters</source>
      <translation>
        <numerusform>Pelikerta {number} päättyy, takana {n} kohtaaminen</numerusform>
        <numerusform>Pelikerta {number} päättyy, takana {n} kohtaamista</numerusform>
      </translation>
    </message>
  </context>
</TS>
