<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="journal.dice" numerus="yes">
      <source>dice: {faces}</source>
      <translation>
        <numerusform>noppa: {faces}</numerusform>
        <numerusform>nopat: {faces}</numerusform>
      </translation>
    </message>
    <message id="journal.of_game">
      <source>{game} · Journal</source>
      <translation>{game} · Päiväkirja</translation>
    </message>
    <message id="journal.session">
      <source>Game session {number}</source>
      <translation>Pelikerta {number}</translation>
    </message>
  </context>
</TS>
