<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="journal.delete_note">
      <source>Delete a note</source>
      <translation>Delete a note</translation>
    </message>
    <message id="journal.edit_note">
      <source>Edit a note</source>
      <translation>Edit a note</translation>
    </message>
    <message id="journal.note_gone">
      <source>That note is no longer in the journal.</source>
      <translation>That note is no longer in the journal.</translation>
    </message>
  </context>
</TS>
