<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="tables.about">
      <source>Description</source>
      <translation>Descrizione</translation>
    </message>
    <message id="tables.add_creature">
      <source>Find a creature to add</source>
      <translation>Cerca una creatura da aggiungere</translation>
    </message>
    <message id="tables.add_link">
      <source>Find a table to add</source>
      <translation>Cerca una tabella da aggiungere</translation>
    </message>
    <message id="tables.add_row">
      <source>Add a row</source>
      <translation>Aggiungi riga</translation>
    </message>
    <message id="tables.added">
      <source>Add the table “{name}”</source>
      <translation>Aggiungi la tabella «{name}»</translation>
    </message>
    <message id="tables.again" numerus="yes">
      <source>roll {n} more times</source>
      <translation>
        <numerusform>tira ancora una volta</numerusform>
        <numerusform>tira altre {n} volte</numerusform>
      </translation>
    </message>
    <message id="tables.bad_span">
      <source>“{text}” is not a roll. Write it as 4, 1-5 or 10+.</source>
      <translation>«{text}» non è un tiro. Scrivete per esempio 4, 1-5 o 10+.</translation>
    </message>
    <message id="tables.column.chance">
      <source>Chance</source>
      <translation>Probabilità</translation>
    </message>
    <message id="tables.column.result">
      <source>Result</source>
      <translation>Risultato</translation>
    </message>
    <message id="tables.column.roll">
      <source>Roll</source>
      <translation>Tiro</translation>
    </message>
    <message id="tables.column.then">
      <source>Then</source>
      <translation>Poi</translation>
    </message>
    <message id="tables.column.weight">
      <source>Weight</source>
      <translation>Peso</translation>
    </message>
    <message id="tables.copy_of">
      <source>{name} (copy)</source>
      <translation>{name} (copia)</translation>
    </message>
    <message id="tables.copy_to_edit">
      <source>Copy to edit</source>
      <translation>Copia per modificare</translation>
    </message>
    <message id="tables.creatures">
      <source>Creatures to fight</source>
      <translation>Creature da affrontare</translation>
    </message>
    <message id="tables.deleted">
      <source>Delete the table “{name}”</source>
      <translation>Elimina la tabella «{name}»</translation>
    </message>
    <message id="tables.dice">
      <source>Dice</source>
      <translation>Dadi</translation>
    </message>
    <message id="tables.draws_once">
      <source>No repeats</source>
      <translation>Senza ripetizioni</translation>
    </message>
    <message id="tables.draws_once_help">
      <source>A row does not come up again until all have.</source>
      <translation>Una riga non esce di nuovo finché non sono uscite tutte.</translation>
    </message>
    <message id="tables.edit_row">
      <source>Links and creatures</source>
      <translation>Rimandi e creature</translation>
    </message>
    <message id="tables.edited">
      <source>Edit the table “{name}”</source>
      <translation>Modifica la tabella «{name}»</translation>
    </message>
    <message id="tables.even_out">
      <source>Equal chances</source>
      <translation>Pari probabilità</translation>
    </message>
    <message id="tables.even_out_help">
      <source>Number the rows from 1, on a die with a side for each</source>
      <translation>Numera le righe da 1, su un dado con una faccia per ciascuna</translation>
    </message>
    <message id="tables.export">
      <source>Export</source>
      <translation>Esporta</translation>
    </message>
    <message id="tables.export_own">
      <source>All my own tables</source>
      <translation>Tutte le vostre tabelle</translation>
    </message>
    <message id="tables.export_this">
      <source>This table</source>
      <translation>Questa tabella</translation>
    </message>
    <message id="tables.how_many">
      <source>How many: a number or dice</source>
      <translation>Quante: un numero o dei dadi</translation>
    </message>
    <message id="tables.import">
      <source>Import</source>
      <translation>Importa</translation>
    </message>
    <message id="tables.link">
      <source>roll on “{table}”</source>
      <translation>tira su «{table}»</translation>
    </message>
    <message id="tables.links">
      <source>Then roll on</source>
      <translation>Poi tira su</translation>
    </message>
    <message id="tables.missing">
      <source>(missing)</source>
      <translation>(mancante)</translation>
    </message>
    <message id="tables.more_matches">
      <source>{count} more: narrow the search</source>
      <translation>Altri risultati ({count}): restringete la ricerca</translation>
    </message>
    <message id="tables.more_problems" numerus="yes">
      <source>{n} more problems are marked on their rows</source>
      <translation>
        <numerusform>Un altro problema è segnato sulla sua riga</numerusform>
        <numerusform>Altri {n} problemi sono segnati sulle righe</numerusform>
      </translation>
    </message>
    <message id="tables.name">
      <source>Name of the table</source>
      <translation>Nome della tabella</translation>
    </message>
    <message id="tables.new">
      <source>New table</source>
      <translation>Nuova tabella</translation>
    </message>
    <message id="tables.print">
      <source>Print</source>
      <translation>Stampa</translation>
    </message>
    <message id="tables.remove">
      <source>Remove: {name}</source>
      <translation>Rimuovi: {name}</translation>
    </message>
    <message id="tables.remove_row">
      <source>Remove the row</source>
      <translation>Rimuovi la riga</translation>
    </message>
    <message id="tables.rerolls_gaps">
      <source>Reroll gaps</source>
      <translation>Ritira se manca la riga</translation>
    </message>
    <message id="tables.result_example">
      <source>2d4 pirates</source>
      <translation>2d4 pirati</translation>
    </message>
    <message id="tables.roll">
      <source>Roll</source>
      <translation>Tira</translation>
    </message>
    <message id="tables.rolls_again">
      <source>Further rolls on this table</source>
      <translation>Altri tiri su questa tabella</translation>
    </message>
    <message id="tables.row">
      <source>Row {row}</source>
      <translation>Riga {row}</translation>
    </message>
    <message id="tables.rows">
      <source>Rows</source>
      <translation>Righe</translation>
    </message>
    <message id="tables.search">
      <source>Search the tables</source>
      <translation>Cerca tra le tabelle</translation>
    </message>
    <message id="tables.select_a_row">
      <source>Select a row first.</source>
      <translation>Prima selezionate una riga.</translation>
    </message>
    <message id="tables.title">
      <source>{name} · {dice}</source>
      <translation>{name} · {dice}</translation>
    </message>
    <message id="tables.too_heavy">
      <source>The weights may add up to at most {limit}.</source>
      <translation>La somma dei pesi può essere al massimo {limit}.</translation>
    </message>
    <message id="tables.untitled">
      <source>Untitled table</source>
      <translation>Tabella senza nome</translation>
    </message>
    <message id="tables.use_for_encounters">
      <source>Use for this party’s encounters</source>
      <translation>Usa per gli incontri del gruppo</translation>
    </message>
    <message id="tables.use_games_own">
      <source>Use the game’s own encounters</source>
      <translation>Usa gli incontri del gioco</translation>
    </message>
  </context>
</TS>
