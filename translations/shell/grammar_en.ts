<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="shell.gender">
      <source>Gender</source>
      <translation>Gender</translation>
    </message>
    <message id="shell.gender.f">
      <source>Female</source>
      <translation>Female</translation>
    </message>
    <message id="shell.gender.m">
      <source>Male</source>
      <translation>Male</translation>
    </message>
    <message id="shell.gender.none">
      <source>Gender: –</source>
      <translation>Gender: –</translation>
    </message>
    <message id="shell.gender_help">
      <source>Optional. The story uses it for “she” or “he”.</source>
      <translation>Optional. The story uses it for “she” or “he”.</translation>
    </message>
    <message id="shell.genitive">
      <source>Finnish genitive</source>
      <translation>Finnish genitive</translation>
    </message>
    <message id="shell.genitive_help">
      <source>Fill this in if the name inflects in another way.</source>
      <translation>Fill this in if the name inflects in another way.</translation>
    </message>
    <message id="shell.genitive_of">
      <source>Whose? {regular}</source>
      <translation>Whose? {regular}</translation>
    </message>
    <message id="shell.notes_too_long" numerus="yes">
      <source>The notes are {n} characters over the limit of {limit}. They stay here as a draft until you shorten them.</source>
      <translation>
        <numerusform>The notes are {n} character over the limit of {limit}. They stay here as a draft until you shorten them.</numerusform>
        <numerusform>The notes are {n} characters over the limit of {limit}. They stay here as a draft until you shorten them.</numerusform>
      </translation>
    </message>
  </context>
</TS>
