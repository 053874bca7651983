<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="bestiary.grammar">
      <source>Forms of the name</source>
      <translation>Nimen taivutus</translation>
    </message>
    <message id="bestiary.grammar.common">
      <source>A kind of creature, not a proper name</source>
      <translation>Lajin nimi, ei erisnimi</translation>
    </message>
    <message id="bestiary.grammar.example">
      <source>e.g. {word}</source>
      <translation>esim. {word}</translation>
    </message>
    <message id="bestiary.grammar.f">
      <source>feminine</source>
      <translation>feminiini</translation>
    </message>
    <message id="bestiary.grammar.gen">
      <source>Finnish genitive</source>
      <translation>Minkä?</translation>
    </message>
    <message id="bestiary.grammar.gender">
      <source>Gender in Italian</source>
      <translation>Suku italiassa</translation>
    </message>
    <message id="bestiary.grammar.help">
      <source>Optional. With these the journal can say “the second wolf” and “three wolves”. Fill in the language that you play in.</source>
      <translation>Valinnainen. Näiden avulla päiväkirja osaa sanoa ”toisen suden kimppuun” ja ”kolme sutta”. Oma pelikieli riittää.</translation>
    </message>
    <message id="bestiary.grammar.ill">
      <source>Finnish illative</source>
      <translation>Mihin?</translation>
    </message>
    <message id="bestiary.grammar.m">
      <source>masculine</source>
      <translation>maskuliini</translation>
    </message>
    <message id="bestiary.grammar.par">
      <source>Finnish partitive</source>
      <translation>Mitä?</translation>
    </message>
    <message id="bestiary.grammar.plural_en">
      <source>English plural</source>
      <translation>Monikko englanniksi</translation>
    </message>
    <message id="bestiary.grammar.plural_it">
      <source>Italian plural</source>
      <translation>Monikko italiaksi</translation>
    </message>
    <message id="bestiary.grammar.unknown">
      <source>not given</source>
      <translation>ei valittu</translation>
    </message>
  </context>
</TS>
