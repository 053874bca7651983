<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="journal.delete_note">
      <source>Delete a note</source>
      <translation>Eliminazione di una nota</translation>
    </message>
    <message id="journal.edit_last_note">
      <source>Edit the last note shown</source>
      <translation>Modifica l’ultima nota mostrata</translation>
    </message>
    <message id="journal.edit_link">
      <source>Edit</source>
      <translation>Modifica</translation>
    </message>
    <message id="journal.edit_note">
      <source>Edit a note</source>
      <translation>Modifica di una nota</translation>
    </message>
    <message id="journal.no_note_shown">
      <source>There is no note on this page.</source>
      <translation>In questa pagina non ci sono note.</translation>
    </message>
    <message id="journal.note_gone">
      <source>That note is no longer in the journal.</source>
      <translation>Quella nota non è più nel diario.</translation>
    </message>
    <message id="journal.note_of">
      <source>Note of {day}, {time}</source>
      <translation>Nota del giorno {day}, ore {time}</translation>
    </message>
    <message id="journal.save_note">
      <source>Save</source>
      <translation>Salva</translation>
    </message>
  </context>
</TS>
