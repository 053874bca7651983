<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="importing.count.worlds" numerus="yes">
      <source>{n} worlds</source>
      <translation>
        <numerusform>{n} world</numerusform>
        <numerusform>{n} worlds</numerusform>
      </translation>
    </message>
    <message id="importing.is_database">
      <source>{path} is Ciurma’s database, which cannot be imported. To move a party, export it as a .ciurma file.</source>
      <translation>{path} is Ciurma’s database, which cannot be imported. To move a party, export it as a .ciurma file.</translation>
    </message>
    <message id="importing.too_late">
      <source>It was too late to cancel: the import is stored. You can undo it.</source>
      <translation>It was too late to cancel: the import is stored. You can undo it.</translation>
    </message>
  </context>
</TS>
