<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="shell.backup_reason.flawed">
      <source>some records cannot be read</source>
      <translation>some records cannot be read</translation>
    </message>
    <message id="shell.backup_reason.rescue">
      <source>rescued when the database was deleted</source>
      <translation>rescued when the database was deleted</translation>
    </message>
  </context>
</TS>
