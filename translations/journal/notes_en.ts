<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="journal.delete_note">
      <source>Delete a note</source>
      <translation>Delete a note</translation>
    </message>
    <message id="journal.edit_last_note">
      <source>Edit the last note shown</source>
      <translation>Edit the last note shown</translation>
    </message>
    <message id="journal.edit_link">
      <source>Edit</source>
      <translation>Edit</translation>
    </message>
    <message id="journal.edit_note">
      <source>Edit a note</source>
      <translation>Edit a note</translation>
    </message>
    <message id="journal.no_note_shown">
      <source>There is no note on this page.</source>
      <translation>There is no note on this page.</translation>
    </message>
    <message id="journal.note_gone">
      <source>That note is no longer in the journal.</source>
      <translation>That note is no longer in the journal.</translation>
    </message>
    <message id="journal.note_of">
      <source>Note of {day}, {time}</source>
      <translation>Note of {day}, {time}</translation>
    </message>
    <message id="journal.save_note">
      <source>Save</source>
      <translation>Save</translation>
    </message>
  </context>
</TS>
