<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="importing.count.worlds" numerus="yes">
      <source>{n} worlds</source>
      <translation>
        <numerusform>{n} mondo</numerusform>
        <numerusform>{n} mondi</numerusform>
      </translation>
    </message>
    <message id="importing.is_database">
      <source>{path} is Ciurma’s database, which cannot be imported. To move a party, export it as a .ciurma file.</source>
      <translation>{path} è il database di Ciurma e non si può importare. Per spostare un gruppo, esportatelo come file .ciurma.</translation>
    </message>
    <message id="importing.too_late">
      <source>It was too late to cancel: the import is stored. You can undo it.</source>
      <translation>Troppo tardi per interrompere: l’importazione è già salvata. Potete annullarla.</translation>
    </message>
  </context>
</TS>
