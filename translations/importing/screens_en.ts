<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="importing.all_lists">
      <source>Take every list</source>
      <translation>Take every list</translation>
    </message>
    <message id="importing.bestiary">
      <source>Bestiary</source>
      <translation>Bestiary</translation>
    </message>
    <message id="importing.challenge">
      <source>CR {value}</source>
      <translation>CR {value}</translation>
    </message>
    <message id="importing.character">
      <source>Character</source>
      <translation>Character</translation>
    </message>
    <message id="importing.cli.all_lists">
      <source>take also the lists that have neither dice nor ranges</source>
      <translation>take also the lists that have neither dice nor ranges</translation>
    </message>
    <message id="importing.cli.column">
      <source>put a column into a field of the creatures; may be repeated</source>
      <translation>put a column into a field of the creatures; may be repeated</translation>
    </message>
    <message id="importing.cli.dry_run">
      <source>report what the file holds, and store nothing</source>
      <translation>report what the file holds, and store nothing</translation>
    </message>
    <message id="importing.cli.encoding">
      <source>read the file in this encoding, such as cp1252, instead of guessing</source>
      <translation>read the file in this encoding, such as cp1252, instead of guessing</translation>
    </message>
    <message id="importing.cli.file">
      <source>its kind is told from its content</source>
      <translation>its kind is told from its content</translation>
    </message>
    <message id="importing.cli.file_hp">
      <source>take the file’s HP where the game would work them out</source>
      <translation>take the file’s HP where the game would work them out</translation>
    </message>
    <message id="importing.cli.found">
      <source>Found: {what:and}. Nothing was stored.</source>
      <translation>Found: {what:and}. Nothing was stored.</translation>
    </message>
    <message id="importing.cli.game">
      <source>the game of the creatures (default: hackd6)</source>
      <translation>the game of the creatures (default: hackd6)</translation>
    </message>
    <message id="importing.cli.help">
      <source>read tables, creatures, a character or a party from a file</source>
      <translation>read tables, creatures, a character or a party from a file</translation>
    </message>
    <message id="importing.cli.kind">
      <source>read rows and columns as this, whatever their headers</source>
      <translation>read rows and columns as this, whatever their headers</translation>
    </message>
    <message id="importing.cli.no_character">
      <source>--party is for a character, and this file holds none.</source>
      <translation>--party is for a character, and this file holds none.</translation>
    </message>
    <message id="importing.cli.no_column">
      <source>The file has no column “{header}”.</source>
      <translation>The file has no column “{header}”.</translation>
    </message>
    <message id="importing.cli.no_encoding">
      <source>There is no encoding called “{name}”. Try one of these: {names}.</source>
      <translation>There is no encoding called “{name}”. Try one of these: {names}.</translation>
    </message>
    <message id="importing.cli.no_field">
      <source>Creatures have no field “{field}”. Choose from: {fields}</source>
      <translation>Creatures have no field “{field}”. Choose from: {fields}</translation>
    </message>
    <message id="importing.cli.party">
      <source>the party that a character joins (default: the bestiary)</source>
      <translation>the party that a character joins (default: the bestiary)</translation>
    </message>
    <message id="importing.cli.results">
      <source>read several result columns as a table each, or as one result and its details</source>
      <translation>read several result columns as a table each, or as one result and its details</translation>
    </message>
    <message id="importing.cli.warning">
      <source>Warning: {warning}</source>
      <translation>Warning: {warning}</translation>
    </message>
    <message id="importing.columns">
      <source>Columns</source>
      <translation>Columns</translation>
    </message>
    <message id="importing.contents">
      <source>Contents</source>
      <translation>Contents</translation>
    </message>
    <message id="importing.done">
      <source>Imported: {what:and}</source>
      <translation>Imported: {what:and}</translation>
    </message>
    <message id="importing.encoding">
      <source>Encoding</source>
      <translation>Encoding</translation>
    </message>
    <message id="importing.export.done">
      <source>Saved {what} as {path}</source>
      <translation>Saved {what} as {path}</translation>
    </message>
    <message id="importing.export.nothing">
      <source>There is nothing to export.</source>
      <translation>There is nothing to export.</translation>
    </message>
    <message id="importing.export.title">
      <source>Export {what}</source>
      <translation>Export {what}</translation>
    </message>
    <message id="importing.filter.all">
      <source>All files (*)</source>
      <translation>All files (*)</translation>
    </message>
    <message id="importing.filter.csv">
      <source>CSV, for spreadsheets (*.csv)</source>
      <translation>CSV, for spreadsheets (*.csv)</translation>
    </message>
    <message id="importing.filter.known">
      <source>Tables, creatures, characters, parties and worlds (*.md *.markdown *.txt *.csv *.tsv *.xlsx *.json *.db *.hdc *.ciurma *.zip *.toml)</source>
      <translation>Tables, creatures, characters, parties and worlds (*.md *.markdown *.txt *.csv *.tsv *.xlsx *.json *.db *.hdc *.ciurma *.zip *.toml)</translation>
    </message>
    <message id="importing.filter.markdown">
      <source>Markdown (*.md)</source>
      <translation>Markdown (*.md)</translation>
    </message>
    <message id="importing.found">
      <source>What was found</source>
      <translation>What was found</translation>
    </message>
    <message id="importing.from_file">
      <source>Import from {name}</source>
      <translation>Import from {name}</translation>
    </message>
    <message id="importing.from_files" numerus="yes">
      <source>Import from {n} files</source>
      <translation>
        <numerusform>Import from {n} file</numerusform>
        <numerusform>Import from {n} files</numerusform>
      </translation>
    </message>
    <message id="importing.from_text">
      <source>Import pasted text</source>
      <translation>Import pasted text</translation>
    </message>
    <message id="importing.game">
      <source>Game</source>
      <translation>Game</translation>
    </message>
    <message id="importing.joins">
      <source>Add to</source>
      <translation>Add to</translation>
    </message>
    <message id="importing.kind.creatures">
      <source>Creatures</source>
      <translation>Creatures</translation>
    </message>
    <message id="importing.kind.tables">
      <source>Tables</source>
      <translation>Tables</translation>
    </message>
    <message id="importing.leads_to">
      <source>then: {tables}</source>
      <translation>then: {tables}</translation>
    </message>
    <message id="importing.needs_party">
      <source>{name} needs a party that plays {game}. Make one first; on the command line, name it with --party.</source>
      <translation>{name} needs a party that plays {game}. Make one first; on the command line, name it with --party.</translation>
    </message>
    <message id="importing.no_header">
      <source>(no header)</source>
      <translation>(no header)</translation>
    </message>
    <message id="importing.nothing_pasted">
      <source>There is no text to import. Copy a table first.</source>
      <translation>There is no text to import. Copy a table first.</translation>
    </message>
    <message id="importing.nothing_ticked">
      <source>Nothing to import</source>
      <translation>Nothing to import</translation>
    </message>
    <message id="importing.own_hp">
      <source>Use the file's HP</source>
      <translation>Use the file's HP</translation>
    </message>
    <message id="importing.pasted">
      <source>Pasted table</source>
      <translation>Pasted table</translation>
    </message>
    <message id="importing.read_as">
      <source>Read as</source>
      <translation>Read as</translation>
    </message>
    <message id="importing.reading">
      <source>Reading…</source>
      <translation>Reading…</translation>
    </message>
    <message id="importing.remarks">
      <source>Warnings and notes</source>
      <translation>Warnings and notes</translation>
    </message>
    <message id="importing.renamed_party">
      <source>The name was taken, so the party is now called {name}.</source>
      <translation>The name was taken, so the party is now called {name}.</translation>
    </message>
    <message id="importing.results">
      <source>Result columns</source>
      <translation>Result columns</translation>
    </message>
    <message id="importing.results.details">
      <source>A result and its details</source>
      <translation>A result and its details</translation>
    </message>
    <message id="importing.results.guessed">
      <source>Judge by their contents</source>
      <translation>Judge by their contents</translation>
    </message>
    <message id="importing.results.tables">
      <source>A table of each</source>
      <translation>A table of each</translation>
    </message>
    <message id="importing.rolls_again" numerus="yes">
      <source>{n} more rolls</source>
      <translation>
        <numerusform>{n} more roll</numerusform>
        <numerusform>{n} more rolls</numerusform>
      </translation>
    </message>
    <message id="importing.storing">
      <source>Storing…</source>
      <translation>Storing…</translation>
    </message>
    <message id="importing.table_summary" numerus="yes">
      <source>{dice} · {n} rows</source>
      <translation>
        <numerusform>{dice} · {n} row</numerusform>
        <numerusform>{dice} · {n} rows</numerusform>
      </translation>
    </message>
    <message id="importing.take">
      <source>Import</source>
      <translation>Import</translation>
    </message>
    <message id="importing.tick_all">
      <source>Take all</source>
      <translation>Take all</translation>
    </message>
    <message id="importing.tick_none">
      <source>Take none</source>
      <translation>Take none</translation>
    </message>
    <message id="importing.ticked">
      <source>To import: {what:and}</source>
      <translation>To import: {what:and}</translation>
    </message>
    <message id="importing.title">
      <source>Import</source>
      <translation>Import</translation>
    </message>
    <message id="importing.warnings" numerus="yes">
      <source>{n} warnings</source>
      <translation>
        <numerusform>{n} warning</numerusform>
        <numerusform>{n} warnings</numerusform>
      </translation>
    </message>
    <message id="importing.without_challenge">
      <source>no CR</source>
      <translation>no CR</translation>
    </message>
  </context>
</TS>
