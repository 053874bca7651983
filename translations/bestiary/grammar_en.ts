<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="bestiary.grammar">
      <source>Forms of the name</source>
      <translation>Forms of the name</translation>
    </message>
    <message id="bestiary.grammar.common">
      <source>A kind of creature, not a proper name</source>
      <translation>A kind of creature, not a proper name</translation>
    </message>
    <message id="bestiary.grammar.example">
      <source>e.g. {word}</source>
      <translation>e.g. {word}</translation>
    </message>
    <message id="bestiary.grammar.f">
      <source>feminine</source>
      <translation>feminine</translation>
    </message>
    <message id="bestiary.grammar.gen">
      <source>Finnish genitive</source>
      <translation>Finnish genitive</translation>
    </message>
    <message id="bestiary.grammar.gender">
      <source>Gender in Italian</source>
      <translation>Gender in Italian</translation>
    </message>
    <message id="bestiary.grammar.help">
      <source>Optional. With these the journal can say “the second wolf” and “three wolves”. Fill in the language that you play in.</source>
      <translation>Optional. With these the journal can say “the second wolf” and “three wolves”. Fill in the language that you play in.</translation>
    </message>
    <message id="bestiary.grammar.ill">
      <source>Finnish illative</source>
      <translation>Finnish illative</translation>
    </message>
    <message id="bestiary.grammar.m">
      <source>masculine</source>
      <translation>masculine</translation>
    </message>
    <message id="bestiary.grammar.par">
      <source>Finnish partitive</source>
      <translation>Finnish partitive</translation>
    </message>
    <message id="bestiary.grammar.plural_en">
      <source>English plural</source>
      <translation>English plural</translation>
    </message>
    <message id="bestiary.grammar.plural_it">
      <source>Italian plural</source>
      <translation>Italian plural</translation>
    </message>
    <message id="bestiary.grammar.unknown">
      <source>not given</source>
      <translation>not given</translation>
    </message>
  </context>
</TS>
