<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="journal.delete_note">
      <source>Delete a note</source>
      <translation>Muistiinpanon poisto</translation>
    </message>
    <message id="journal.edit_note">
      <source>Edit a note</source>
      <translation>Muistiinpanon muokkaus</translation>
    </message>
    <message id="journal.note_gone">
      <source>That note is no longer in the journal.</source>
      <translation>Muistiinpano ei ole enää päiväkirjassa.</translation>
    </message>
  </context>
</TS>
