<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="print.write.is_database">
      <source>Cannot write {path}: that name belongs to Ciurma’s database. Choose another.</source>
      <translation>Impossibile scrivere {path}: è il nome del database di Ciurma. Sceglietene un altro.</translation>
    </message>
  </context>
</TS>
