<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hero.session_begins">
      <source>Game session {session}</source>
      <translation>Pelikerta {session}</translation>
    </message>
    <message id="hero.session_ends">
      <source>Game session {session} ends</source>
      <translation>Pelikerta {session} päättyy</translation>
    </message>
  </context>
</TS>
