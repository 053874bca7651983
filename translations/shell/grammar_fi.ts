<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="shell.gender">
      <source>Gender</source>
      <translation>Sukupuoli</translation>
    </message>
    <message id="shell.gender.f">
      <source>Female</source>
      <translation>Nainen</translation>
    </message>
    <message id="shell.gender.m">
      <source>Male</source>
      <translation>Mies</translation>
    </message>
    <message id="shell.gender.none">
      <source>Gender: –</source>
      <translation>Sukupuoli: –</translation>
    </message>
    <message id="shell.gender_help">
      <source>Optional. The story uses it for “she” or “he”.</source>
      <translation>Valinnainen. Sitä tarvitaan vain italian- ja englanninkielisessä kerronnassa.</translation>
    </message>
    <message id="shell.genitive">
      <source>Finnish genitive</source>
      <translation>Nimen genetiivi</translation>
    </message>
    <message id="shell.genitive_help">
      <source>Fill this in if the name inflects in another way.</source>
      <translation>Jos nimi taipuu toisin, kirjoita genetiivi tähän: Pekka, Pekan.</translation>
    </message>
    <message id="shell.genitive_of">
      <source>Whose? {regular}</source>
      <translation>Kenen? {regular}</translation>
    </message>
    <message id="shell.notes_too_long" numerus="yes">
      <source>The notes are {n} characters over the limit of {limit}. They stay here as a draft until you shorten them.</source>
      <translation>
        <numerusform>Muistiinpanoissa on {n} merkki liikaa, sillä raja on {limit}. Teksti säilyy tässä luonnoksena, kunnes lyhennät sitä.</numerusform>
        <numerusform>Muistiinpanoissa on {n} merkkiä liikaa, sillä raja on {limit}. Teksti säilyy tässä luonnoksena, kunnes lyhennät sitä.</numerusform>
      </translation>
    </message>
  </context>
</TS>
