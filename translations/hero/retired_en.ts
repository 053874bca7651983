<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="hero.session_begins">
      <source>Game session {session}</source>
      <translation>Game session {session}</translation>
    </message>
    <message id="hero.session_ends">
      <source>Game session {session} ends</source>
      <translation>Game session {session} ends</translation>
    </message>
  </context>
</TS>
