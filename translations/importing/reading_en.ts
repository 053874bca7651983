<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="importing.backwards">
      <source>{table}: the range “{cell}” runs backwards, and was turned round.</source>
      <translation>{table}: the range “{cell}” runs backwards, and was turned round.</translation>
    </message>
    <message id="importing.bad_challenge">
      <source>{name}: the challenge rating “{cell}” cannot be read, so the creature comes in without one.</source>
      <translation>{name}: the challenge rating “{cell}” cannot be read, so the creature comes in without one.</translation>
    </message>
    <message id="importing.bad_dice">
      <source>{table}: the dice “{written}” cannot be used. The ranges suggest {dice}, which was taken instead.</source>
      <translation>{table}: the dice “{written}” cannot be used. The ranges suggest {dice}, which was taken instead.</translation>
    </message>
    <message id="importing.bad_grammar">
      <source>{name}: the forms of its name cannot be read, so the creature comes in without them.</source>
      <translation>{name}: the forms of its name cannot be read, so the creature comes in without them.</translation>
    </message>
    <message id="importing.bad_json">
      <source>The JSON is broken on line {line}, near “{text}”.</source>
      <translation>The JSON is broken on line {line}, near “{text}”.</translation>
    </message>
    <message id="importing.bad_range">
      <source>{table}: “{cell}” is not a range, so the row “{text}” was left out.</source>
      <translation>{table}: “{cell}” is not a range, so the row “{text}” was left out.</translation>
    </message>
    <message id="importing.bad_stat">
      <source>{name}: the game does not take “{cell}” for {column}. It is kept in the description.</source>
      <translation>{name}: the game does not take “{cell}” for {column}. It is kept in the description.</translation>
    </message>
    <message id="importing.bad_stats">
      <source>{name}: the creature comes in without its stats. {reason}</source>
      <translation>{name}: the creature comes in without its stats. {reason}</translation>
    </message>
    <message id="importing.bad_weight">
      <source>“{cell}” is not a weight above zero, so the row “{text}” was left out.</source>
      <translation>“{cell}” is not a weight above zero, so the row “{text}” was left out.</translation>
    </message>
    <message id="importing.cannot_open">
      <source>{path} cannot be opened: {cause}</source>
      <translation>{path} cannot be opened: {cause}</translation>
    </message>
    <message id="importing.clipped">
      <source>“{text}” is too long, and was cut to {limit} characters.</source>
      <translation>“{text}” is too long, and was cut to {limit} characters.</translation>
    </message>
    <message id="importing.count.characters" numerus="yes">
      <source>{n} characters</source>
      <translation>
        <numerusform>{n} character</numerusform>
        <numerusform>{n} characters</numerusform>
      </translation>
    </message>
    <message id="importing.count.creatures" numerus="yes">
      <source>{n} creatures</source>
      <translation>
        <numerusform>{n} creature</numerusform>
        <numerusform>{n} creatures</numerusform>
      </translation>
    </message>
    <message id="importing.count.parties" numerus="yes">
      <source>{n} parties</source>
      <translation>
        <numerusform>{n} party</numerusform>
        <numerusform>{n} parties</numerusform>
      </translation>
    </message>
    <message id="importing.count.tables" numerus="yes">
      <source>{n} tables</source>
      <translation>
        <numerusform>{n} table</numerusform>
        <numerusform>{n} tables</numerusform>
      </translation>
    </message>
    <message id="importing.damaged_workbook">
      <source>The workbook or archive is damaged or incomplete.</source>
      <translation>The workbook or archive is damaged or incomplete.</translation>
    </message>
    <message id="importing.date_for_challenge">
      <source>{name}: a spreadsheet turned the challenge rating into the date “{cell}”, so the creature comes in without one. Write a fraction as a decimal, such as 0.25.</source>
      <translation>{name}: a spreadsheet turned the challenge rating into the date “{cell}”, so the creature comes in without one. Write a fraction as a decimal, such as 0.25.</translation>
    </message>
    <message id="importing.date_for_range">
      <source>{table}: a spreadsheet turned the range of “{text}” into the date “{cell}”, so the row was left out. Format the column as text and type the range again.</source>
      <translation>{table}: a spreadsheet turned the range of “{text}” into the date “{cell}”, so the row was left out. Format the column as text and type the range again.</translation>
    </message>
    <message id="importing.date_for_stat">
      <source>{name}: a spreadsheet turned {column} into the date “{cell}”. It is kept in the description.</source>
      <translation>{name}: a spreadsheet turned {column} into the date “{cell}”. It is kept in the description.</translation>
    </message>
    <message id="importing.date_mended">
      <source>{table}: a spreadsheet turned a range into the date “{cell}”. The rows around it show that it was {range}.</source>
      <translation>{table}: a spreadsheet turned a range into the date “{cell}”. The rows around it show that it was {range}.</translation>
    </message>
    <message id="importing.empty_file">
      <source>There is nothing to import: the file is empty.</source>
      <translation>There is nothing to import: the file is empty.</translation>
    </message>
    <message id="importing.empty_table">
      <source>{table}: the table has no rows, and was left out.</source>
      <translation>{table}: the table has no rows, and was left out.</translation>
    </message>
    <message id="importing.guessed_encoding">
      <source>The file does not name its encoding, so {encoding} was guessed. If letters look wrong, choose another.</source>
      <translation>The file does not name its encoding, so {encoding} was guessed. If letters look wrong, choose another.</translation>
    </message>
    <message id="importing.hp_from_challenge">
      <source>HP come from the challenge rating. The file’s HP are kept in each description.</source>
      <translation>HP come from the challenge rating. The file’s HP are kept in each description.</translation>
    </message>
    <message id="importing.huge_number">
      <source>The JSON holds a number with too many digits.</source>
      <translation>The JSON holds a number with too many digits.</translation>
    </message>
    <message id="importing.in_table">
      <source>{table}: {problem}</source>
      <translation>{table}: {problem}</translation>
    </message>
    <message id="importing.inferred_dice">
      <source>{table}: the file names no dice; its rows suggest {dice}.</source>
      <translation>{table}: the file names no dice; its rows suggest {dice}.</translation>
    </message>
    <message id="importing.is_folder">
      <source>{path} is a folder. Choose the files in it.</source>
      <translation>{path} is a folder. Choose the files in it.</translation>
    </message>
    <message id="importing.joined_line">
      <source>The line “{text}” does not fit the numbering, and was read as part of the row above it.</source>
      <translation>The line “{text}” does not fit the numbering, and was read as part of the row above it.</translation>
    </message>
    <message id="importing.link_elsewhere">
      <source>{table}: a row links to the table “{name}”, which is not in this file.</source>
      <translation>{table}: a row links to the table “{name}”, which is not in this file.</translation>
    </message>
    <message id="importing.list_left_out">
      <source>“{text}” does not look like a table to roll on, and was left out. “Take every list” (--all-lists) brings it in.</source>
      <translation>“{text}” does not look like a table to roll on, and was left out. “Take every list” (--all-lists) brings it in.</translation>
    </message>
    <message id="importing.lost_letters">
      <source>Some letters are damaged in the file itself, and show as �.</source>
      <translation>Some letters are damaged in the file itself, and show as �.</translation>
    </message>
    <message id="importing.no_challenge">
      <source>{name}: the challenge rating is empty, so the creature comes in without one.</source>
      <translation>{name}: the challenge rating is empty, so the creature comes in without one.</translation>
    </message>
    <message id="importing.no_challenge_column">
      <source>No column holds a challenge rating (CR, GS or HA), so the creatures come in without one.</source>
      <translation>No column holds a challenge rating (CR, GS or HA), so the creatures come in without one.</translation>
    </message>
    <message id="importing.no_dice">
      <source>{table}: no dice can roll from {low} to {high}, so the table was left out.</source>
      <translation>{table}: no dice can roll from {low} to {high}, so the table was left out.</translation>
    </message>
    <message id="importing.no_name">
      <source>The row “{text}” has no name, and was left out.</source>
      <translation>The row “{text}” has no name, and was left out.</translation>
    </message>
    <message id="importing.no_name_column">
      <source>No column holds the creatures’ names. Head one with name, nome or nimi, or choose it in the preview. The headers are: {headers}</source>
      <translation>No column holds the creatures’ names. Head one with name, nome or nimi, or choose it in the preview. The headers are: {headers}</translation>
    </message>
    <message id="importing.no_range">
      <source>{table}: the row “{text}” has no range, and was left out.</source>
      <translation>{table}: the row “{text}” has no range, and was left out.</translation>
    </message>
    <message id="importing.no_ranges">
      <source>{table}: no ranges were found, so every row has the same chance.</source>
      <translation>{table}: no ranges were found, so every row has the same chance.</translation>
    </message>
    <message id="importing.no_results">
      <source>“{text}” has ranges but no results, and was left out.</source>
      <translation>“{text}” has ranges but no results, and was left out.</translation>
    </message>
    <message id="importing.no_such_file">
      <source>There is no file {path}.</source>
      <translation>There is no file {path}.</translation>
    </message>
    <message id="importing.no_text">
      <source>{table}: the row for {cell} has no result.</source>
      <translation>{table}: the row for {cell} has no result.</translation>
    </message>
    <message id="importing.not_text">
      <source>This is not a text file or an xlsx workbook.</source>
      <translation>This is not a text file or an xlsx workbook.</translation>
    </message>
    <message id="importing.noted_columns">
      <source>These columns are kept in each creature’s description: {columns}</source>
      <translation>These columns are kept in each creature’s description: {columns}</translation>
    </message>
    <message id="importing.nothing_found">
      <source>No table, creature, character or party was found. A table needs at least two rows, and a creature list a row under its header.</source>
      <translation>No table, creature, character or party was found. A table needs at least two rows, and a creature list a row under its header.</translation>
    </message>
    <message id="importing.nothing_usable">
      <source>Nothing could be imported. {reason}</source>
      <translation>Nothing could be imported. {reason}</translation>
    </message>
    <message id="importing.old_office">
      <source>This is an old or password-protected Office file. Save it as xlsx or CSV, without a password.</source>
      <translation>This is an old or password-protected Office file. Save it as xlsx or CSV, without a password.</translation>
    </message>
    <message id="importing.other_archive">
      <source>This is an archive or a document, not an xlsx workbook. Unpack it, or save it as xlsx, CSV or text.</source>
      <translation>This is an archive or a document, not an xlsx workbook. Unpack it, or save it as xlsx, CSV or text.</translation>
    </message>
    <message id="importing.other_game">
      <source>{name} can only join a party that plays {game}.</source>
      <translation>{name} can only join a party that plays {game}.</translation>
    </message>
    <message id="importing.other_json">
      <source>This JSON holds no Foundry RollTable and no Datasworn oracle with rows.</source>
      <translation>This JSON holds no Foundry RollTable and no Datasworn oracle with rows.</translation>
    </message>
    <message id="importing.other_xml">
      <source>This XML or HTML file is not a character that Ciurma can read. To import a table from a web page, copy it and paste it.</source>
      <translation>This XML or HTML file is not a character that Ciurma can read. To import a table from a web page, copy it and paste it.</translation>
    </message>
    <message id="importing.part_of_d100">
      <source>{table}: this is the part {low}–{high} of a d100, so by itself it is rolled with {dice}.</source>
      <translation>{table}: this is the part {low}–{high} of a d100, so by itself it is rolled with {dice}.</translation>
    </message>
    <message id="importing.pdf">
      <source>A PDF cannot be imported. Copy the table from it and paste it.</source>
      <translation>A PDF cannot be imported. Copy the table from it and paste it.</translation>
    </message>
    <message id="importing.read_as_grid">
      <source>A grid was read as one {dice} table: the first die picks the row, and the second the column. “Result columns” (--results) changes this.</source>
      <translation>A grid was read as one {dice} table: the first die picks the row, and the second the column. “Result columns” (--results) changes this.</translation>
    </message>
    <message id="importing.results_as.details">
      <source>The columns {columns:and} look like one result and its details. “Result columns” (--results) changes this.</source>
      <translation>The columns {columns:and} look like one result and its details. “Result columns” (--results) changes this.</translation>
    </message>
    <message id="importing.results_as.tables">
      <source>The columns {columns:and} look like alternatives, so each is a table. “Result columns” (--results) changes this.</source>
      <translation>The columns {columns:and} look like alternatives, so each is a table. “Result columns” (--results) changes this.</translation>
    </message>
    <message id="importing.same_name">
      <source>{name}: {count} creatures have this name.</source>
      <translation>{name}: {count} creatures have this name.</translation>
    </message>
    <message id="importing.shifted_row">
      <source>{name}: the row has more cells than the header, as happens when a comma lacks quotes. The creature comes in without its numbers.</source>
      <translation>{name}: the row has more cells than the header, as happens when a comma lacks quotes. The creature comes in without its numbers.</translation>
    </message>
    <message id="importing.stray_quote">
      <source>Quotation marks join several lines into one cell: “{text}”. If they are separate rows, mend the quotes.</source>
      <translation>Quotation marks join several lines into one cell: “{text}”. If they are separate rows, mend the quotes.</translation>
    </message>
    <message id="importing.target.challenge">
      <source>Challenge rating</source>
      <translation>Challenge rating</translation>
    </message>
    <message id="importing.target.description">
      <source>Description</source>
      <translation>Description</translation>
    </message>
    <message id="importing.target.habitat">
      <source>Habitat</source>
      <translation>Habitat</translation>
    </message>
    <message id="importing.target.licence">
      <source>Licence</source>
      <translation>Licence</translation>
    </message>
    <message id="importing.target.name">
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message id="importing.target.note">
      <source>A line in the description</source>
      <translation>A line in the description</translation>
    </message>
    <message id="importing.target.skip">
      <source>Leave out</source>
      <translation>Leave out</translation>
    </message>
    <message id="importing.target.source">
      <source>Source</source>
      <translation>Source</translation>
    </message>
    <message id="importing.text_left_out">
      <source>The text “{text}” belongs to no row, and was left out.</source>
      <translation>The text “{text}” belongs to no row, and was left out.</translation>
    </message>
    <message id="importing.too_large">
      <source>The file is larger than {limit} MB, which is the limit.</source>
      <translation>The file is larger than {limit} MB, which is the limit.</translation>
    </message>
    <message id="importing.too_many.cells">
      <source>The file has more than {limit} cells, which is the limit.</source>
      <translation>The file has more than {limit} cells, which is the limit.</translation>
    </message>
    <message id="importing.too_many.columns">
      <source>The file has more than {limit} columns, which is the limit.</source>
      <translation>The file has more than {limit} columns, which is the limit.</translation>
    </message>
    <message id="importing.too_many.levels">
      <source>The JSON is nested more than {limit} levels deep, which is the limit.</source>
      <translation>The JSON is nested more than {limit} levels deep, which is the limit.</translation>
    </message>
    <message id="importing.too_many.lines">
      <source>The file has more than {limit} lines, which is the limit.</source>
      <translation>The file has more than {limit} lines, which is the limit.</translation>
    </message>
    <message id="importing.too_many.rows">
      <source>The file has more than {limit} rows, which is the limit.</source>
      <translation>The file has more than {limit} rows, which is the limit.</translation>
    </message>
    <message id="importing.too_many.tables">
      <source>The file has more than {limit} tables, which is the limit.</source>
      <translation>The file has more than {limit} tables, which is the limit.</translation>
    </message>
    <message id="importing.total_row">
      <source>The row “{text}” is a total, and was left out.</source>
      <translation>The row “{text}” is a total, and was left out.</translation>
    </message>
    <message id="importing.undo_label">
      <source>Import: {what:and}</source>
      <translation>Import: {what:and}</translation>
    </message>
    <message id="importing.unknown_game">
      <source>{name}: there is no game “{game}”, so the creature was left out.</source>
      <translation>{name}: there is no game “{game}”, so the creature was left out.</translation>
    </message>
    <message id="importing.unnamed">
      <source>Unnamed table</source>
      <translation>Unnamed table</translation>
    </message>
    <message id="importing.unpacks_too_large">
      <source>The workbook unpacks to more than {limit} MB, which is the limit.</source>
      <translation>The workbook unpacks to more than {limit} MB, which is the limit.</translation>
    </message>
    <message id="importing.unusable_dice">
      <source>{table}: the dice “{written}” cannot be used, so the table was left out.</source>
      <translation>{table}: the dice “{written}” cannot be used, so the table was left out.</translation>
    </message>
  </context>
</TS>
