<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="phones.not_yours">
      <source>That is not your character’s to do.</source>
      <translation>That is not your character’s to do.</translation>
    </message>
    <message id="phones.sheet.resistant">
      <source>resistant {amount}</source>
      <translation>resistant {amount}</translation>
    </message>
  </context>
</TS>
