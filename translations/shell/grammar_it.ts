<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="shell.gender">
      <source>Gender</source>
      <translation>Genere</translation>
    </message>
    <message id="shell.gender.f">
      <source>Female</source>
      <translation>Femminile</translation>
    </message>
    <message id="shell.gender.m">
      <source>Male</source>
      <translation>Maschile</translation>
    </message>
    <message id="shell.gender.none">
      <source>Gender: –</source>
      <translation>Genere: –</translation>
    </message>
    <message id="shell.gender_help">
      <source>Optional. The story uses it for “she” or “he”.</source>
      <translation>Facoltativo: serve al racconto per scegliere tra «è caduta» ed «è caduto».</translation>
    </message>
    <message id="shell.genitive">
      <source>Finnish genitive</source>
      <translation>Genitivo finlandese</translation>
    </message>
    <message id="shell.genitive_help">
      <source>Fill this in if the name inflects in another way.</source>
      <translation>Compilatelo se il nome si declina in un altro modo.</translation>
    </message>
    <message id="shell.genitive_of">
      <source>Whose? {regular}</source>
      <translation>Di chi? {regular}</translation>
    </message>
    <message id="shell.notes_too_long" numerus="yes">
      <source>The notes are {n} characters over the limit of {limit}. They stay here as a draft until you shorten them.</source>
      <translation>
        <numerusform>Le note superano di {n} carattere il limite di {limit}. Restano qui come bozza finché non le accorciate.</numerusform>
        <numerusform>Le note superano di {n} caratteri il limite di {limit}. Restano qui come bozza finché non le accorciate.</numerusform>
      </translation>
    </message>
  </context>
</TS>
