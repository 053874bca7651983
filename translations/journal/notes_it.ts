<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="journal.delete_note">
      <source>Delete a note</source>
      <translation>Eliminazione di una nota</translation>
    </message>
    <message id="journal.edit_note">
      <source>Edit a note</source>
      <translation>Modifica di una nota</translation>
    </message>
    <message id="journal.note_gone">
      <source>That note is no longer in the journal.</source>
      <translation>Quella nota non è più nel diario.</translation>
    </message>
  </context>
</TS>
