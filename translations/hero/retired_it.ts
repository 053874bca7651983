<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hero.session_begins">
      <source>Game session {session}</source>
      <translation>Sessione {session}</translation>
    </message>
    <message id="hero.session_ends">
      <source>Game session {session} ends</source>
      <translation>Finisce la sessione {session}</translation>
    </message>
  </context>
</TS>
