<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="importing.all_lists">
      <source>Take every list</source>
      <translation>Prendi tutti gli elenchi</translation>
    </message>
    <message id="importing.bestiary">
      <source>Bestiary</source>
      <translation>Bestiario</translation>
    </message>
    <message id="importing.challenge">
      <source>CR {value}</source>
      <translation>GS {value}</translation>
    </message>
    <message id="importing.character">
      <source>Character</source>
      <translation>Personaggio</translation>
    </message>
    <message id="importing.cli.all_lists">
      <source>take also the lists that have neither dice nor ranges</source>
      <translation>prendi anche gli elenchi senza dadi né intervalli</translation>
    </message>
    <message id="importing.cli.column">
      <source>put a column into a field of the creatures; may be repeated</source>
      <translation>assegna una colonna a un campo delle creature; ripetibile</translation>
    </message>
    <message id="importing.cli.dry_run">
      <source>report what the file holds, and store nothing</source>
      <translation>mostra il contenuto del file senza salvare nulla</translation>
    </message>
    <message id="importing.cli.encoding">
      <source>read the file in this encoding, such as cp1252, instead of guessing</source>
      <translation>leggi il file con questa codifica, per esempio cp1252, invece di indovinarla</translation>
    </message>
    <message id="importing.cli.file">
      <source>its kind is told from its content</source>
      <translation>il tipo si riconosce dal contenuto</translation>
    </message>
    <message id="importing.cli.file_hp">
      <source>take the file’s HP where the game would work them out</source>
      <translation>usa i PV del file anche dove il gioco li calcolerebbe</translation>
    </message>
    <message id="importing.cli.found">
      <source>Found: {what:and}. Nothing was stored.</source>
      <translation>Nel file: {what:and}. Non è stato salvato nulla.</translation>
    </message>
    <message id="importing.cli.game">
      <source>the game of the creatures (default: hackd6)</source>
      <translation>il gioco delle creature (predefinito: hackd6)</translation>
    </message>
    <message id="importing.cli.help">
      <source>read tables, creatures, a character or a party from a file</source>
      <translation>leggi tabelle, creature, un personaggio o un gruppo da un file</translation>
    </message>
    <message id="importing.cli.kind">
      <source>read rows and columns as this, whatever their headers</source>
      <translation>leggi così righe e colonne, qualunque sia l’intestazione</translation>
    </message>
    <message id="importing.cli.no_character">
      <source>--party is for a character, and this file holds none.</source>
      <translation>--party serve per un personaggio, e questo file non ne contiene.</translation>
    </message>
    <message id="importing.cli.no_column">
      <source>The file has no column “{header}”.</source>
      <translation>Il file non ha la colonna «{header}».</translation>
    </message>
    <message id="importing.cli.no_encoding">
      <source>There is no encoding called “{name}”. Try one of these: {names}.</source>
      <translation>Non esiste una codifica «{name}». Provate una di queste: {names}.</translation>
    </message>
    <message id="importing.cli.no_field">
      <source>Creatures have no field “{field}”. Choose from: {fields}</source>
      <translation>Le creature non hanno il campo «{field}». Scegliete tra: {fields}</translation>
    </message>
    <message id="importing.cli.party">
      <source>the party that a character joins (default: the bestiary)</source>
      <translation>il gruppo a cui si unisce un personaggio (predefinito: il bestiario)</translation>
    </message>
    <message id="importing.cli.results">
      <source>read several result columns as a table each, or as one result and its details</source>
      <translation>leggi più colonne di risultati come una tabella ciascuna, o come un risultato con i dettagli</translation>
    </message>
    <message id="importing.cli.warning">
      <source>Warning: {warning}</source>
      <translation>Avviso: {warning}</translation>
    </message>
    <message id="importing.columns">
      <source>Columns</source>
      <translation>Colonne</translation>
    </message>
    <message id="importing.contents">
      <source>Contents</source>
      <translation>Contenuto</translation>
    </message>
    <message id="importing.done">
      <source>Imported: {what:and}</source>
      <translation>Importazione completata: {what:and}</translation>
    </message>
    <message id="importing.encoding">
      <source>Encoding</source>
      <translation>Codifica</translation>
    </message>
    <message id="importing.export.done">
      <source>Saved {what} as {path}</source>
      <translation>Esportazione completata: {what} in {path}</translation>
    </message>
    <message id="importing.export.nothing">
      <source>There is nothing to export.</source>
      <translation>Non c’è nulla da esportare.</translation>
    </message>
    <message id="importing.export.title">
      <source>Export {what}</source>
      <translation>Esporta {what}</translation>
    </message>
    <message id="importing.filter.all">
      <source>All files (*)</source>
      <translation>Tutti i file (*)</translation>
    </message>
    <message id="importing.filter.csv">
      <source>CSV, for spreadsheets (*.csv)</source>
      <translation>CSV, per fogli di calcolo (*.csv)</translation>
    </message>
    <message id="importing.filter.known">
      <source>Tables, creatures, characters, parties and worlds (*.md *.markdown *.txt *.csv *.tsv *.xlsx *.json *.db *.hdc *.ciurma *.zip *.toml)</source>
      <translation>Tabelle, creature, personaggi, gruppi e mondi (*.md *.markdown *.txt *.csv *.tsv *.xlsx *.json *.db *.hdc *.ciurma *.zip *.toml)</translation>
    </message>
    <message id="importing.filter.markdown">
      <source>Markdown (*.md)</source>
      <translation>Markdown (*.md)</translation>
    </message>
    <message id="importing.found">
      <source>What was found</source>
      <translation>Elementi trovati</translation>
    </message>
    <message id="importing.from_file">
      <source>Import from {name}</source>
      <translation>Importa da {name}</translation>
    </message>
    <message id="importing.from_files" numerus="yes">
      <source>Import from {n} files</source>
      <translation>
        <numerusform>Importa da {n} file</numerusform>
        <numerusform>Importa da {n} file</numerusform>
      </translation>
    </message>
    <message id="importing.from_text">
      <source>Import pasted text</source>
      <translation>Importa il testo incollato</translation>
    </message>
    <message id="importing.game">
      <source>Game</source>
      <translation>Gioco</translation>
    </message>
    <message id="importing.joins">
      <source>Add to</source>
      <translation>Aggiungi a</translation>
    </message>
    <message id="importing.kind.creatures">
      <source>Creatures</source>
      <translation>Creature</translation>
    </message>
    <message id="importing.kind.tables">
      <source>Tables</source>
      <translation>Tabelle</translation>
    </message>
    <message id="importing.leads_to">
      <source>then: {tables}</source>
      <translation>poi: {tables}</translation>
    </message>
    <message id="importing.needs_party">
      <source>{name} needs a party that plays {game}. Make one first; on the command line, name it with --party.</source>
      <translation>Per {name} serve un gruppo che gioca a {game}. Createne prima uno; da riga di comando, indicatelo con --party.</translation>
    </message>
    <message id="importing.no_header">
      <source>(no header)</source>
      <translation>(senza intestazione)</translation>
    </message>
    <message id="importing.nothing_pasted">
      <source>There is no text to import. Copy a table first.</source>
      <translation>Non c’è testo da importare. Copiate prima una tabella.</translation>
    </message>
    <message id="importing.nothing_ticked">
      <source>Nothing to import</source>
      <translation>Nulla da importare</translation>
    </message>
    <message id="importing.own_hp">
      <source>Use the file's HP</source>
      <translation>Usa i PV del file</translation>
    </message>
    <message id="importing.pasted">
      <source>Pasted table</source>
      <translation>Tabella incollata</translation>
    </message>
    <message id="importing.read_as">
      <source>Read as</source>
      <translation>Leggi come</translation>
    </message>
    <message id="importing.reading">
      <source>Reading…</source>
      <translation>Lettura…</translation>
    </message>
    <message id="importing.remarks">
      <source>Warnings and notes</source>
      <translation>Avvisi e note</translation>
    </message>
    <message id="importing.renamed_party">
      <source>The name was taken, so the party is now called {name}.</source>
      <translation>Il nome era già in uso, quindi il gruppo ora si chiama {name}.</translation>
    </message>
    <message id="importing.results">
      <source>Result columns</source>
      <translation>Colonne dei risultati</translation>
    </message>
    <message id="importing.results.details">
      <source>A result and its details</source>
      <translation>Un risultato con i dettagli</translation>
    </message>
    <message id="importing.results.guessed">
      <source>Judge by their contents</source>
      <translation>In base al contenuto</translation>
    </message>
    <message id="importing.results.tables">
      <source>A table of each</source>
      <translation>Una tabella ciascuna</translation>
    </message>
    <message id="importing.rolls_again" numerus="yes">
      <source>{n} more rolls</source>
      <translation>
        <numerusform>{n} tiro in più</numerusform>
        <numerusform>{n} tiri in più</numerusform>
      </translation>
    </message>
    <message id="importing.storing">
      <source>Storing…</source>
      <translation>Salvataggio…</translation>
    </message>
    <message id="importing.table_summary" numerus="yes">
      <source>{dice} · {n} rows</source>
      <translation>
        <numerusform>{dice} · {n} riga</numerusform>
        <numerusform>{dice} · {n} righe</numerusform>
      </translation>
    </message>
    <message id="importing.take">
      <source>Import</source>
      <translation>Importa</translation>
    </message>
    <message id="importing.tick_all">
      <source>Take all</source>
      <translation>Seleziona tutto</translation>
    </message>
    <message id="importing.tick_none">
      <source>Take none</source>
      <translation>Deseleziona tutto</translation>
    </message>
    <message id="importing.ticked">
      <source>To import: {what:and}</source>
      <translation>Da importare: {what:and}</translation>
    </message>
    <message id="importing.title">
      <source>Import</source>
      <translation>Importa</translation>
    </message>
    <message id="importing.warnings" numerus="yes">
      <source>{n} warnings</source>
      <translation>
        <numerusform>{n} avviso</numerusform>
        <numerusform>{n} avvisi</numerusform>
      </translation>
    </message>
    <message id="importing.without_challenge">
      <source>no CR</source>
      <translation>senza GS</translation>
    </message>
  </context>
</TS>
