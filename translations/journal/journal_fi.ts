<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="journal.add_note">
      <source>Add</source>
      <translation>Lisää</translation>
    </message>
    <message id="journal.all_sessions">
      <source>All game sessions</source>
      <translation>Kaikki pelikerrat</translation>
    </message>
    <message id="journal.dice" numerus="yes">
      <source>dice: {faces}</source>
      <translation>
        <numerusform>noppa: {faces}</numerusform>
        <numerusform>nopat: {faces}</numerusform>
      </translation>
    </message>
    <message id="journal.earlier">
      <source>Show earlier</source>
      <translation>Näytä aiempia</translation>
    </message>
    <message id="journal.empty">
      <source>The journal writes itself as you play. Add notes of your own below.</source>
      <translation>Päiväkirja täyttyy itsestään pelatessa. Alle voitte lisätä omia muistiinpanoja.</translation>
    </message>
    <message id="journal.entries" numerus="yes">
      <source>{n} entries</source>
      <translation>
        <numerusform>{n} merkintä</numerusform>
        <numerusform>{n} merkintää</numerusform>
      </translation>
    </message>
    <message id="journal.export">
      <source>Export the journal…</source>
      <translation>Vie päiväkirja…</translation>
    </message>
    <message id="journal.filter.all">
      <source>Everything</source>
      <translation>Kaikki</translation>
    </message>
    <message id="journal.filter.corrections">
      <source>Corrections</source>
      <translation>Korjaukset</translation>
    </message>
    <message id="journal.filter.notes">
      <source>Notes</source>
      <translation>Muistiinpanot</translation>
    </message>
    <message id="journal.filter.play">
      <source>Tests and fights</source>
      <translation>Testit ja taistelut</translation>
    </message>
    <message id="journal.filter.rolls">
      <source>Free rolls and oracle</source>
      <translation>Vapaat heitot ja oraakkeli</translation>
    </message>
    <message id="journal.filter.story">
      <source>Story and notes</source>
      <translation>Tarina ja muistiinpanot</translation>
    </message>
    <message id="journal.html_files">
      <source>Web page (*.html)</source>
      <translation>Verkkosivu (*.html)</translation>
    </message>
    <message id="journal.latest">
      <source>The latest {n} entries</source>
      <translation>{n} viimeisintä merkintää</translation>
    </message>
    <message id="journal.markdown_files">
      <source>Markdown (*.md)</source>
      <translation>Markdown (*.md)</translation>
    </message>
    <message id="journal.no_match">
      <source>No entry matches.</source>
      <translation>Yksikään merkintä ei vastaa hakua.</translation>
    </message>
    <message id="journal.note_mark">
      <source>NOTE</source>
      <translation>MUISTIINPANO</translation>
    </message>
    <message id="journal.noted">
      <source>Note: {text}</source>
      <translation>Muistiinpano: {text}</translation>
    </message>
    <message id="journal.of_game">
      <source>{game} · Journal</source>
      <translation>{game} · Päiväkirja</translation>
    </message>
    <message id="journal.previously">
      <source>Previously…</source>
      <translation>Aiemmin tapahtunutta…</translation>
    </message>
    <message id="journal.read_on">
      <source>Read the journal</source>
      <translation>Lue päiväkirjaa</translation>
    </message>
    <message id="journal.reading">
      <source>Reading…</source>
      <translation>Luetaan…</translation>
    </message>
    <message id="journal.search">
      <source>Search the journal</source>
      <translation>Hae päiväkirjasta</translation>
    </message>
    <message id="journal.searching">
      <source>Searching earlier entries…</source>
      <translation>Haetaan aiemmista merkinnöistä…</translation>
    </message>
    <message id="journal.session">
      <source>Game session {number}</source>
      <translation>Pelikerta {number}</translation>
    </message>
    <message id="journal.sessions">
      <source>Game sessions</source>
      <translation>Pelikerrat</translation>
    </message>
    <message id="journal.show">
      <source>Show</source>
      <translation>Näytä</translation>
    </message>
    <message id="journal.write_note">
      <source>Write a note</source>
      <translation>Kirjoita muistiinpano</translation>
    </message>
  </context>
</TS>
