<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="importing.count.worlds" numerus="yes">
      <source>{n} worlds</source>
      <translation>
        <numerusform>{n} maailma</numerusform>
        <numerusform>{n} maailmaa</numerusform>
      </translation>
    </message>
    <message id="importing.is_database">
      <source>{path} is Ciurma’s database, which cannot be imported. To move a party, export it as a .ciurma file.</source>
      <translation>{path} on Ciurman tietokanta, eikä sitä voi tuoda. Siirrä seurue viemällä se .ciurma-tiedostoksi.</translation>
    </message>
    <message id="importing.too_late">
      <source>It was too late to cancel: the import is stored. You can undo it.</source>
      <translation>Keskeytys tuli liian myöhään: tuonti on jo tallennettu. Voit kumota sen.</translation>
    </message>
  </context>
</TS>
