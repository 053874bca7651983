<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="bestiary.grammar">
      <source>Forms of the name</source>
      <translation>Forme del nome</translation>
    </message>
    <message id="bestiary.grammar.common">
      <source>A kind of creature, not a proper name</source>
      <translation>È un nome comune, non un nome proprio</translation>
    </message>
    <message id="bestiary.grammar.example">
      <source>e.g. {word}</source>
      <translation>es. {word}</translation>
    </message>
    <message id="bestiary.grammar.f">
      <source>feminine</source>
      <translation>femminile</translation>
    </message>
    <message id="bestiary.grammar.gen">
      <source>Finnish genitive</source>
      <translation>Genitivo finlandese</translation>
    </message>
    <message id="bestiary.grammar.gender">
      <source>Gender in Italian</source>
      <translation>Genere</translation>
    </message>
    <message id="bestiary.grammar.help">
      <source>Optional. With these the journal can say “the second wolf” and “three wolves”. Fill in the language that you play in.</source>
      <translation>Facoltative: servono al diario per dire «dal secondo lupo» e «tre lupi». Basta la lingua in cui giocate.</translation>
    </message>
    <message id="bestiary.grammar.ill">
      <source>Finnish illative</source>
      <translation>Illativo finlandese</translation>
    </message>
    <message id="bestiary.grammar.m">
      <source>masculine</source>
      <translation>maschile</translation>
    </message>
    <message id="bestiary.grammar.par">
      <source>Finnish partitive</source>
      <translation>Partitivo finlandese</translation>
    </message>
    <message id="bestiary.grammar.plural_en">
      <source>English plural</source>
      <translation>Plurale inglese</translation>
    </message>
    <message id="bestiary.grammar.plural_it">
      <source>Italian plural</source>
      <translation>Plurale italiano</translation>
    </message>
    <message id="bestiary.grammar.unknown">
      <source>not given</source>
      <translation>non indicato</translation>
    </message>
  </context>
</TS>
