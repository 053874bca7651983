<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="journal.delete_note">
      <source>Delete a note</source>
      <translation>Muistiinpanon poisto</translation>
    </message>
    <message id="journal.edit_last_note">
      <source>Edit the last note shown</source>
      <translation>Muokkaa viimeistä näkyvää muistiinpanoa</translation>
    </message>
    <message id="journal.edit_link">
      <source>Edit</source>
      <translation>Muokkaa</translation>
    </message>
    <message id="journal.edit_note">
      <source>Edit a note</source>
      <translation>Muistiinpanon muokkaus</translation>
    </message>
    <message id="journal.no_note_shown">
      <source>There is no note on this page.</source>
      <translation>Tällä sivulla ei ole muistiinpanoja.</translation>
    </message>
    <message id="journal.note_gone">
      <source>That note is no longer in the journal.</source>
      <translation>Muistiinpano ei ole enää päiväkirjassa.</translation>
    </message>
    <message id="journal.note_of">
      <source>Note of {day}, {time}</source>
      <translation>Muistiinpano {day} klo {time}</translation>
    </message>
    <message id="journal.save_note">
      <source>Save</source>
      <translation>Tallenna</translation>
    </message>
  </context>
</TS>
