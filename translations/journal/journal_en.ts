<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="journal.add_note">
      <source>Add</source>
      <translation>Add</translation>
    </message>
    <message id="journal.all_sessions">
      <source>All game sessions</source>
      <translation>All game sessions</translation>
    </message>
    <message id="journal.dice" numerus="yes">
      <source>dice: {faces}</source>
      <translation>
        <numerusform>die: {faces}</numerusform>
        <numerusform>dice: {faces}</numerusform>
      </translation>
    </message>
    <message id="journal.earlier">
      <source>Show earlier</source>
      <translation>Show earlier</translation>
    </message>
    <message id="journal.empty">
      <source>The journal writes itself as you play. Add notes of your own below.</source>
      <translation>The journal writes itself as you play. Add notes of your own below.</translation>
    </message>
    <message id="journal.entries" numerus="yes">
      <source>{n} entries</source>
      <translation>
        <numerusform>{n} entry</numerusform>
        <numerusform>{n} entries</numerusform>
      </translation>
    </message>
    <message id="journal.export">
      <source>Export the journal…</source>
      <translation>Export the journal…</translation>
    </message>
    <message id="journal.filter.all">
      <source>Everything</source>
      <translation>Everything</translation>
    </message>
    <message id="journal.filter.corrections">
      <source>Corrections</source>
      <translation>Corrections</translation>
    </message>
    <message id="journal.filter.notes">
      <source>Notes</source>
      <translation>Notes</translation>
    </message>
    <message id="journal.filter.play">
      <source>Tests and fights</source>
      <translation>Tests and fights</translation>
    </message>
    <message id="journal.filter.rolls">
      <source>Free rolls and oracle</source>
      <translation>Free rolls and oracle</translation>
    </message>
    <message id="journal.filter.story">
      <source>Story and notes</source>
      <translation>Story and notes</translation>
    </message>
    <message id="journal.html_files">
      <source>Web page (*.html)</source>
      <translation>Web page (*.html)</translation>
    </message>
    <message id="journal.latest">
      <source>The latest {n} entries</source>
      <translation>The latest {n} entries</translation>
    </message>
    <message id="journal.markdown_files">
      <source>Markdown (*.md)</source>
      <translation>Markdown (*.md)</translation>
    </message>
    <message id="journal.no_match">
      <source>No entry matches.</source>
      <translation>No entry matches.</translation>
    </message>
    <message id="journal.note_mark">
      <source>NOTE</source>
      <translation>NOTE</translation>
    </message>
    <message id="journal.noted">
      <source>Note: {text}</source>
      <translation>Note: {text}</translation>
    </message>
    <message id="journal.of_game">
      <source>{game} · Journal</source>
      <translation>{game} · Journal</translation>
    </message>
    <message id="journal.previously">
      <source>Previously…</source>
      <translation>Previously…</translation>
    </message>
    <message id="journal.read_on">
      <source>Read the journal</source>
      <translation>Read the journal</translation>
    </message>
    <message id="journal.reading">
      <source>Reading…</source>
      <translation>Reading…</translation>
    </message>
    <message id="journal.search">
      <source>Search the journal</source>
      <translation>Search the journal</translation>
    </message>
    <message id="journal.searching">
      <source>Searching earlier entries…</source>
      <translation>Searching earlier entries…</translation>
    </message>
    <message id="journal.session">
      <source>Game session {number}</source>
      <translation>Game session {number}</translation>
    </message>
    <message id="journal.sessions">
      <source>Game sessions</source>
      <translation>Game sessions</translation>
    </message>
    <message id="journal.show">
      <source>Show</source>
      <translation>Show</translation>
    </message>
    <message id="journal.write_note">
      <source>Write a note</source>
      <translation>Write a note</translation>
    </message>
  </context>
</TS>
