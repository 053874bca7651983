<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="shell.backup_reason.flawed">
      <source>some records cannot be read</source>
      <translation>osaa tiedoista ei voi lukea</translation>
    </message>
    <message id="shell.backup_reason.rescue">
      <source>rescued when the database was deleted</source>
      <translation>pelastettu, kun tietokanta poistettiin</translation>
    </message>
  </context>
</TS>
