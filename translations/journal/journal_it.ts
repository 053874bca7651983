<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="journal.add_note">
      <source>Add</source>
      <translation>Aggiungi</translation>
    </message>
    <message id="journal.all_sessions">
      <source>All game sessions</source>
      <translation>Tutte le sessioni</translation>
    </message>
    <message id="journal.dice" numerus="yes">
      <source>dice: {faces}</source>
      <translation>
        <numerusform>dado: {faces}</numerusform>
        <numerusform>dadi: {faces}</numerusform>
      </translation>
    </message>
    <message id="journal.earlier">
      <source>Show earlier</source>
      <translation>Mostra le precedenti</translation>
    </message>
    <message id="journal.empty">
      <source>The journal writes itself as you play. Add notes of your own below.</source>
      <translation>Il diario si scrive da sé mentre giocate. Qui sotto potete aggiungere le vostre note.</translation>
    </message>
    <message id="journal.entries" numerus="yes">
      <source>{n} entries</source>
      <translation>
        <numerusform>{n} voce</numerusform>
        <numerusform>{n} voci</numerusform>
      </translation>
    </message>
    <message id="journal.export">
      <source>Export the journal…</source>
      <translation>Esporta il diario…</translation>
    </message>
    <message id="journal.filter.all">
      <source>Everything</source>
      <translation>Tutto</translation>
    </message>
    <message id="journal.filter.corrections">
      <source>Corrections</source>
      <translation>Correzioni</translation>
    </message>
    <message id="journal.filter.notes">
      <source>Notes</source>
      <translation>Note</translation>
    </message>
    <message id="journal.filter.play">
      <source>Tests and fights</source>
      <translation>Prove e combattimenti</translation>
    </message>
    <message id="journal.filter.rolls">
      <source>Free rolls and oracle</source>
      <translation>Tiri liberi e oracolo</translation>
    </message>
    <message id="journal.filter.story">
      <source>Story and notes</source>
      <translation>Storia e note</translation>
    </message>
    <message id="journal.html_files">
      <source>Web page (*.html)</source>
      <translation>Pagina web (*.html)</translation>
    </message>
    <message id="journal.latest">
      <source>The latest {n} entries</source>
      <translation>Le ultime {n} voci</translation>
    </message>
    <message id="journal.markdown_files">
      <source>Markdown (*.md)</source>
      <translation>Markdown (*.md)</translation>
    </message>
    <message id="journal.no_match">
      <source>No entry matches.</source>
      <translation>Nessuna voce corrisponde.</translation>
    </message>
    <message id="journal.note_mark">
      <source>NOTE</source>
      <translation>NOTA</translation>
    </message>
    <message id="journal.noted">
      <source>Note: {text}</source>
      <translation>Nota: {text}</translation>
    </message>
    <message id="journal.of_game">
      <source>{game} · Journal</source>
      <translation>{game} · Diario</translation>
    </message>
    <message id="journal.previously">
      <source>Previously…</source>
      <translation>Dove eravamo rimasti…</translation>
    </message>
    <message id="journal.read_on">
      <source>Read the journal</source>
      <translation>Leggi il diario</translation>
    </message>
    <message id="journal.reading">
      <source>Reading…</source>
      <translation>Lettura…</translation>
    </message>
    <message id="journal.search">
      <source>Search the journal</source>
      <translation>Cerca nel diario</translation>
    </message>
    <message id="journal.searching">
      <source>Searching earlier entries…</source>
      <translation>Ricerca nelle voci precedenti…</translation>
    </message>
    <message id="journal.session">
      <source>Game session {number}</source>
      <translation>Sessione {number}</translation>
    </message>
    <message id="journal.sessions">
      <source>Game sessions</source>
      <translation>Sessioni</translation>
    </message>
    <message id="journal.show">
      <source>Show</source>
      <translation>Mostra</translation>
    </message>
    <message id="journal.write_note">
      <source>Write a note</source>
      <translation>Nuova nota</translation>
    </message>
  </context>
</TS>
