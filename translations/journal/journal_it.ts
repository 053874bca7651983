<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="journal.dice" numerus="yes">
      <source>dice: {faces}</source>
      <translation>
        <numerusform>dado: {faces}</numerusform>
        <numerusform>dadi: {faces}</numerusform>
      </translation>
    </message>
    <message id="journal.of_game">
      <source>{game} · Journal</source>
      <translation>{game} · Diario</translation>
    </message>
    <message id="journal.session">
      <source>Game session {number}</source>
      <translation>Sessione {number}</translation>
    </message>
  </context>
</TS>
