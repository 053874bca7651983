<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="shell.backup_reason.flawed">
      <source>some records cannot be read</source>
      <translation>alcuni dati sono illeggibili</translation>
    </message>
    <message id="shell.backup_reason.rescue">
      <source>rescued when the database was deleted</source>
      <translation>salvata quando il database è stato eliminato</translation>
    </message>
  </context>
</TS>
