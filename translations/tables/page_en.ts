<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="tables.about">
      <source>Description</source>
      <translation>Description</translation>
    </message>
    <message id="tables.add_creature">
      <source>Find a creature to add</source>
      <translation>Find a creature to add</translation>
    </message>
    <message id="tables.add_link">
      <source>Find a table to add</source>
      <translation>Find a table to add</translation>
    </message>
    <message id="tables.add_row">
      <source>Add a row</source>
      <translation>Add a row</translation>
    </message>
    <message id="tables.added">
      <source>Add the table “{name}”</source>
      <translation>Add the table “{name}”</translation>
    </message>
    <message id="tables.again" numerus="yes">
      <source>roll {n} more times</source>
      <translation>
        <numerusform>roll once more</numerusform>
        <numerusform>roll {n} more times</numerusform>
      </translation>
    </message>
    <message id="tables.bad_span">
      <source>“{text}” is not a roll. Write it as 4, 1-5 or 10+.</source>
      <translation>“{text}” is not a roll. Write it as 4, 1-5 or 10+.</translation>
    </message>
    <message id="tables.column.chance">
      <source>Chance</source>
      <translation>Chance</translation>
    </message>
    <message id="tables.column.result">
      <source>Result</source>
      <translation>Result</translation>
    </message>
    <message id="tables.column.roll">
      <source>Roll</source>
      <translation>Roll</translation>
    </message>
    <message id="tables.column.then">
      <source>Then</source>
      <translation>Then</translation>
    </message>
    <message id="tables.column.weight">
      <source>Weight</source>
      <translation>Weight</translation>
    </message>
    <message id="tables.copy_of">
      <source>{name} (copy)</source>
      <translation>{name} (copy)</translation>
    </message>
    <message id="tables.copy_to_edit">
      <source>Copy to edit</source>
      <translation>Copy to edit</translation>
    </message>
    <message id="tables.creatures">
      <source>Creatures to fight</source>
      <translation>Creatures to fight</translation>
    </message>
    <message id="tables.deleted">
      <source>Delete the table “{name}”</source>
      <translation>Delete the table “{name}”</translation>
    </message>
    <message id="tables.dice">
      <source>Dice</source>
      <translation>Dice</translation>
    </message>
    <message id="tables.draws_once">
      <source>No repeats</source>
      <translation>No repeats</translation>
    </message>
    <message id="tables.draws_once_help">
      <source>A row does not come up again until all have.</source>
      <translation>A row does not come up again until all have.</translation>
    </message>
    <message id="tables.edit_row">
      <source>Links and creatures</source>
      <translation>Links and creatures</translation>
    </message>
    <message id="tables.edited">
      <source>Edit the table “{name}”</source>
      <translation>Edit the table “{name}”</translation>
    </message>
    <message id="tables.even_out">
      <source>Equal chances</source>
      <translation>Equal chances</translation>
    </message>
    <message id="tables.even_out_help">
      <source>Number the rows from 1, on a die with a side for each</source>
      <translation>Number the rows from 1, on a die with a side for each</translation>
    </message>
    <message id="tables.export">
      <source>Export</source>
      <translation>Export</translation>
    </message>
    <message id="tables.export_own">
      <source>All my own tables</source>
      <translation>All my own tables</translation>
    </message>
    <message id="tables.export_this">
      <source>This table</source>
      <translation>This table</translation>
    </message>
    <message id="tables.how_many">
      <source>How many: a number or dice</source>
      <translation>How many: a number or dice</translation>
    </message>
    <message id="tables.import">
      <source>Import</source>
      <translation>Import</translation>
    </message>
    <message id="tables.link">
      <source>roll on “{table}”</source>
      <translation>roll on “{table}”</translation>
    </message>
    <message id="tables.links">
      <source>Then roll on</source>
      <translation>Then roll on</translation>
    </message>
    <message id="tables.missing">
      <source>(missing)</source>
      <translation>(missing)</translation>
    </message>
    <message id="tables.more_matches">
      <source>{count} more: narrow the search</source>
      <translation>{count} more: narrow the search</translation>
    </message>
    <message id="tables.more_problems" numerus="yes">
      <source>{n} more problems are marked on their rows</source>
      <translation>
        <numerusform>{n} more problem is marked on its row</numerusform>
        <numerusform>{n} more problems are marked on their rows</numerusform>
      </translation>
    </message>
    <message id="tables.name">
      <source>Name of the table</source>
      <translation>Name of the table</translation>
    </message>
    <message id="tables.new">
      <source>New table</source>
      <translation>New table</translation>
    </message>
    <message id="tables.print">
      <source>Print</source>
      <translation>Print</translation>
    </message>
    <message id="tables.remove">
      <source>Remove: {name}</source>
      <translation>Remove: {name}</translation>
    </message>
    <message id="tables.remove_row">
      <source>Remove the row</source>
      <translation>Remove the row</translation>
    </message>
    <message id="tables.rerolls_gaps">
      <source>Reroll gaps</source>
      <translation>Reroll gaps</translation>
    </message>
    <message id="tables.result_example">
      <source>2d4 pirates</source>
      <translation>2d4 pirates</translation>
    </message>
    <message id="tables.roll">
      <source>Roll</source>
      <translation>Roll</translation>
    </message>
    <message id="tables.rolls_again">
      <source>Further rolls on this table</source>
      <translation>Further rolls on this table</translation>
    </message>
    <message id="tables.row">
      <source>Row {row}</source>
      <translation>Row {row}</translation>
    </message>
    <message id="tables.rows">
      <source>Rows</source>
      <translation>Rows</translation>
    </message>
    <message id="tables.search">
      <source>Search the tables</source>
      <translation>Search the tables</translation>
    </message>
    <message id="tables.select_a_row">
      <source>Select a row first.</source>
      <translation>Select a row first.</translation>
    </message>
    <message id="tables.title">
      <source>{name} · {dice}</source>
      <translation>{name} · {dice}</translation>
    </message>
    <message id="tables.too_heavy">
      <source>The weights may add up to at most {limit}.</source>
      <translation>The weights may add up to at most {limit}.</translation>
    </message>
    <message id="tables.untitled">
      <source>Untitled table</source>
      <translation>Untitled table</translation>
    </message>
    <message id="tables.use_for_encounters">
      <source>Use for this party’s encounters</source>
      <translation>Use for this party’s encounters</translation>
    </message>
    <message id="tables.use_games_own">
      <source>Use the game’s own encounters</source>
      <translation>Use the game’s own encounters</translation>
    </message>
  </context>
</TS>
