<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="phones.not_yours">
      <source>That is not your character’s to do.</source>
      <translation>Questo non tocca al vostro personaggio.</translation>
    </message>
    <message id="phones.sheet.resistant">
      <source>resistant {amount}</source>
      <translation>resistente {amount}</translation>
    </message>
  </context>
</TS>
