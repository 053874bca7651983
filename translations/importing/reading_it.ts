<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="importing.backwards">
      <source>{table}: the range “{cell}” runs backwards, and was turned round.</source>
      <translation>{table}: l’intervallo «{cell}» è al contrario ed è stato invertito.</translation>
    </message>
    <message id="importing.bad_challenge">
      <source>{name}: the challenge rating “{cell}” cannot be read, so the creature comes in without one.</source>
      <translation>{name}: il grado di sfida «{cell}» non è leggibile, quindi la creatura viene importata senza.</translation>
    </message>
    <message id="importing.bad_dice">
      <source>{table}: the dice “{written}” cannot be used. The ranges suggest {dice}, which was taken instead.</source>
      <translation>{table}: i dadi «{written}» non si possono usare. Al loro posto c’è {dice}, ricavato dagli intervalli.</translation>
    </message>
    <message id="importing.bad_grammar">
      <source>{name}: the forms of its name cannot be read, so the creature comes in without them.</source>
      <translation>{name}: le forme del nome non sono leggibili, quindi la creatura viene importata senza.</translation>
    </message>
    <message id="importing.bad_json">
      <source>The JSON is broken on line {line}, near “{text}”.</source>
      <translation>Il JSON ha un errore alla riga {line}, vicino a «{text}».</translation>
    </message>
    <message id="importing.bad_range">
      <source>{table}: “{cell}” is not a range, so the row “{text}” was left out.</source>
      <translation>{table}: «{cell}» non è un intervallo, quindi la riga «{text}» resta fuori.</translation>
    </message>
    <message id="importing.bad_stat">
      <source>{name}: the game does not take “{cell}” for {column}. It is kept in the description.</source>
      <translation>{name}: il gioco non accetta «{cell}» per {column}. Il valore resta nella descrizione.</translation>
    </message>
    <message id="importing.bad_stats">
      <source>{name}: the creature comes in without its stats. {reason}</source>
      <translation>{name}: la creatura viene importata senza statistiche. {reason}</translation>
    </message>
    <message id="importing.bad_weight">
      <source>“{cell}” is not a weight above zero, so the row “{text}” was left out.</source>
      <translation>«{cell}» non è un peso maggiore di zero, quindi la riga «{text}» resta fuori.</translation>
    </message>
    <message id="importing.cannot_open">
      <source>{path} cannot be opened: {cause}</source>
      <translation>Impossibile aprire {path}: {cause}</translation>
    </message>
    <message id="importing.clipped">
      <source>“{text}” is too long, and was cut to {limit} characters.</source>
      <translation>Il testo «{text}» è troppo lungo ed è stato accorciato a {limit} caratteri.</translation>
    </message>
    <message id="importing.count.characters" numerus="yes">
      <source>{n} characters</source>
      <translation>
        <numerusform>{n} personaggio</numerusform>
        <numerusform>{n} personaggi</numerusform>
      </translation>
    </message>
    <message id="importing.count.creatures" numerus="yes">
      <source>{n} creatures</source>
      <translation>
        <numerusform>{n} creatura</numerusform>
        <numerusform>{n} creature</numerusform>
      </translation>
    </message>
    <message id="importing.count.parties" numerus="yes">
      <source>{n} parties</source>
      <translation>
        <numerusform>{n} gruppo</numerusform>
        <numerusform>{n} gruppi</numerusform>
      </translation>
    </message>
    <message id="importing.count.tables" numerus="yes">
      <source>{n} tables</source>
      <translation>
        <numerusform>{n} tabella</numerusform>
        <numerusform>{n} tabelle</numerusform>
      </translation>
    </message>
    <message id="importing.damaged_workbook">
      <source>The workbook or archive is damaged or incomplete.</source>
      <translation>Il file (cartella di lavoro o archivio) è danneggiato o incompleto.</translation>
    </message>
    <message id="importing.date_for_challenge">
      <source>{name}: a spreadsheet turned the challenge rating into the date “{cell}”, so the creature comes in without one. Write a fraction as a decimal, such as 0.25.</source>
      <translation>{name}: un foglio di calcolo ha trasformato il grado di sfida nella data «{cell}», quindi la creatura viene importata senza. Scrivete le frazioni come decimali, ad esempio 0,25.</translation>
    </message>
    <message id="importing.date_for_range">
      <source>{table}: a spreadsheet turned the range of “{text}” into the date “{cell}”, so the row was left out. Format the column as text and type the range again.</source>
      <translation>{table}: un foglio di calcolo ha trasformato l’intervallo di «{text}» nella data «{cell}», quindi la riga resta fuori. Formattate la colonna come testo e riscrivete l’intervallo.</translation>
    </message>
    <message id="importing.date_for_stat">
      <source>{name}: a spreadsheet turned {column} into the date “{cell}”. It is kept in the description.</source>
      <translation>{name}: un foglio di calcolo ha trasformato {column} nella data «{cell}». Il valore resta nella descrizione.</translation>
    </message>
    <message id="importing.date_mended">
      <source>{table}: a spreadsheet turned a range into the date “{cell}”. The rows around it show that it was {range}.</source>
      <translation>{table}: un foglio di calcolo ha trasformato un intervallo nella data «{cell}». Dalle righe vicine risulta che era {range}.</translation>
    </message>
    <message id="importing.empty_file">
      <source>There is nothing to import: the file is empty.</source>
      <translation>Non c’è nulla da importare: il file è vuoto.</translation>
    </message>
    <message id="importing.empty_table">
      <source>{table}: the table has no rows, and was left out.</source>
      <translation>{table}: la tabella non ha righe e resta fuori.</translation>
    </message>
    <message id="importing.guessed_encoding">
      <source>The file does not name its encoding, so {encoding} was guessed. If letters look wrong, choose another.</source>
      <translation>Il file non indica la sua codifica: si è ipotizzata {encoding}. Se le lettere sembrano sbagliate, sceglietene un’altra.</translation>
    </message>
    <message id="importing.hp_from_challenge">
      <source>HP come from the challenge rating. The file’s HP are kept in each description.</source>
      <translation>I PV derivano dal grado di sfida. Quelli del file restano nella descrizione.</translation>
    </message>
    <message id="importing.huge_number">
      <source>The JSON holds a number with too many digits.</source>
      <translation>Il JSON contiene un numero con troppe cifre.</translation>
    </message>
    <message id="importing.in_table">
      <source>{table}: {problem}</source>
      <translation>{table}: {problem}</translation>
    </message>
    <message id="importing.inferred_dice">
      <source>{table}: the file names no dice; its rows suggest {dice}.</source>
      <translation>{table}: il file non indica i dadi; dalle righe risulta {dice}.</translation>
    </message>
    <message id="importing.is_folder">
      <source>{path} is a folder. Choose the files in it.</source>
      <translation>{path} è una cartella. Scegliete i file che contiene.</translation>
    </message>
    <message id="importing.joined_line">
      <source>The line “{text}” does not fit the numbering, and was read as part of the row above it.</source>
      <translation>La riga «{text}» non segue la numerazione ed è stata unita a quella precedente.</translation>
    </message>
    <message id="importing.link_elsewhere">
      <source>{table}: a row links to the table “{name}”, which is not in this file.</source>
      <translation>{table}: una riga rimanda alla tabella «{name}», che non è in questo file.</translation>
    </message>
    <message id="importing.list_left_out">
      <source>“{text}” does not look like a table to roll on, and was left out. “Take every list” (--all-lists) brings it in.</source>
      <translation>«{text}» non sembra una tabella su cui tirare e resta fuori. Per importarla c’è «Prendi tutti gli elenchi» (--all-lists).</translation>
    </message>
    <message id="importing.lost_letters">
      <source>Some letters are damaged in the file itself, and show as �.</source>
      <translation>Alcune lettere sono danneggiate nel file stesso e appaiono come �.</translation>
    </message>
    <message id="importing.no_challenge">
      <source>{name}: the challenge rating is empty, so the creature comes in without one.</source>
      <translation>{name}: il grado di sfida è vuoto, quindi la creatura viene importata senza.</translation>
    </message>
    <message id="importing.no_challenge_column">
      <source>No column holds a challenge rating (CR, GS or HA), so the creatures come in without one.</source>
      <translation>Nessuna colonna contiene il grado di sfida (GS, CR o HA), quindi le creature vengono importate senza.</translation>
    </message>
    <message id="importing.no_dice">
      <source>{table}: no dice can roll from {low} to {high}, so the table was left out.</source>
      <translation>{table}: nessun dado va da {low} a {high}, quindi la tabella resta fuori.</translation>
    </message>
    <message id="importing.no_name">
      <source>The row “{text}” has no name, and was left out.</source>
      <translation>La riga «{text}» non ha un nome e resta fuori.</translation>
    </message>
    <message id="importing.no_name_column">
      <source>No column holds the creatures’ names. Head one with name, nome or nimi, or choose it in the preview. The headers are: {headers}</source>
      <translation>Nessuna colonna contiene i nomi delle creature. Intestatene una con nome, name o nimi, o sceglietela nell’anteprima. Le intestazioni sono: {headers}</translation>
    </message>
    <message id="importing.no_range">
      <source>{table}: the row “{text}” has no range, and was left out.</source>
      <translation>{table}: la riga «{text}» non ha un intervallo e resta fuori.</translation>
    </message>
    <message id="importing.no_ranges">
      <source>{table}: no ranges were found, so every row has the same chance.</source>
      <translation>{table}: non ci sono intervalli, quindi ogni riga ha la stessa probabilità.</translation>
    </message>
    <message id="importing.no_results">
      <source>“{text}” has ranges but no results, and was left out.</source>
      <translation>«{text}» ha intervalli ma non risultati, e resta fuori.</translation>
    </message>
    <message id="importing.no_such_file">
      <source>There is no file {path}.</source>
      <translation>Il file {path} non esiste.</translation>
    </message>
    <message id="importing.no_text">
      <source>{table}: the row for {cell} has no result.</source>
      <translation>{table}: la riga per {cell} non ha un risultato.</translation>
    </message>
    <message id="importing.not_text">
      <source>This is not a text file or an xlsx workbook.</source>
      <translation>Non è un file di testo né una cartella di lavoro xlsx.</translation>
    </message>
    <message id="importing.noted_columns">
      <source>These columns are kept in each creature’s description: {columns}</source>
      <translation>Queste colonne restano nella descrizione di ogni creatura: {columns}</translation>
    </message>
    <message id="importing.nothing_found">
      <source>No table, creature, character or party was found. A table needs at least two rows, and a creature list a row under its header.</source>
      <translation>Non ci sono tabelle, creature, personaggi o gruppi. A una tabella servono almeno due righe, a un elenco di creature una riga sotto l’intestazione.</translation>
    </message>
    <message id="importing.nothing_usable">
      <source>Nothing could be imported. {reason}</source>
      <translation>Non è stato possibile importare nulla. {reason}</translation>
    </message>
    <message id="importing.old_office">
      <source>This is an old or password-protected Office file. Save it as xlsx or CSV, without a password.</source>
      <translation>È un file di Office vecchio o protetto da password. Salvatelo come xlsx o CSV, senza password.</translation>
    </message>
    <message id="importing.other_archive">
      <source>This is an archive or a document, not an xlsx workbook. Unpack it, or save it as xlsx, CSV or text.</source>
      <translation>È un archivio o un documento, non una cartella di lavoro xlsx. Estraetelo, o salvatelo come xlsx, CSV o testo.</translation>
    </message>
    <message id="importing.other_game">
      <source>{name} can only join a party that plays {game}.</source>
      <translation>{name} può unirsi solo a un gruppo che gioca a {game}.</translation>
    </message>
    <message id="importing.other_json">
      <source>This JSON holds no Foundry RollTable and no Datasworn oracle with rows.</source>
      <translation>Questo JSON non contiene RollTable di Foundry né oracoli Datasworn con righe.</translation>
    </message>
    <message id="importing.other_xml">
      <source>This XML or HTML file is not a character that Ciurma can read. To import a table from a web page, copy it and paste it.</source>
      <translation>Questo file XML o HTML non è un personaggio che Ciurma sa leggere. Per importare una tabella da una pagina web, copiatela e incollatela.</translation>
    </message>
    <message id="importing.part_of_d100">
      <source>{table}: this is the part {low}–{high} of a d100, so by itself it is rolled with {dice}.</source>
      <translation>{table}: è la parte {low}–{high} di un d100, quindi da sola si tira con {dice}.</translation>
    </message>
    <message id="importing.pdf">
      <source>A PDF cannot be imported. Copy the table from it and paste it.</source>
      <translation>Non si può importare un PDF. Copiate la tabella e incollatela.</translation>
    </message>
    <message id="importing.read_as_grid">
      <source>A grid was read as one {dice} table: the first die picks the row, and the second the column. “Result columns” (--results) changes this.</source>
      <translation>Una griglia è stata letta come un’unica tabella {dice}: il primo dado sceglie la riga, il secondo la colonna. Si cambia con «Colonne dei risultati» (--results).</translation>
    </message>
    <message id="importing.results_as.details">
      <source>The columns {columns:and} look like one result and its details. “Result columns” (--results) changes this.</source>
      <translation>Le colonne {columns:and} sembrano un solo risultato con i suoi dettagli. Si cambia con «Colonne dei risultati» (--results).</translation>
    </message>
    <message id="importing.results_as.tables">
      <source>The columns {columns:and} look like alternatives, so each is a table. “Result columns” (--results) changes this.</source>
      <translation>Le colonne {columns:and} sembrano alternative, quindi ognuna è una tabella. Si cambia con «Colonne dei risultati» (--results).</translation>
    </message>
    <message id="importing.same_name">
      <source>{name}: {count} creatures have this name.</source>
      <translation>{name}: {count} creature hanno questo nome.</translation>
    </message>
    <message id="importing.shifted_row">
      <source>{name}: the row has more cells than the header, as happens when a comma lacks quotes. The creature comes in without its numbers.</source>
      <translation>{name}: la riga ha più celle dell’intestazione, come accade con una virgola senza virgolette. La creatura viene importata senza statistiche.</translation>
    </message>
    <message id="importing.stray_quote">
      <source>Quotation marks join several lines into one cell: “{text}”. If they are separate rows, mend the quotes.</source>
      <translation>Delle virgolette uniscono più righe in una sola cella: «{text}». Se sono righe distinte, correggete le virgolette.</translation>
    </message>
    <message id="importing.target.challenge">
      <source>Challenge rating</source>
      <translation>Grado di sfida</translation>
    </message>
    <message id="importing.target.description">
      <source>Description</source>
      <translation>Descrizione</translation>
    </message>
    <message id="importing.target.habitat">
      <source>Habitat</source>
      <translation>Habitat</translation>
    </message>
    <message id="importing.target.licence">
      <source>Licence</source>
      <translation>Licenza</translation>
    </message>
    <message id="importing.target.name">
      <source>Name</source>
      <translation>Nome</translation>
    </message>
    <message id="importing.target.note">
      <source>A line in the description</source>
      <translation>Una riga nella descrizione</translation>
    </message>
    <message id="importing.target.skip">
      <source>Leave out</source>
      <translation>Tralascia</translation>
    </message>
    <message id="importing.target.source">
      <source>Source</source>
      <translation>Fonte</translation>
    </message>
    <message id="importing.text_left_out">
      <source>The text “{text}” belongs to no row, and was left out.</source>
      <translation>Il testo «{text}» non appartiene a nessuna riga e resta fuori.</translation>
    </message>
    <message id="importing.too_large">
      <source>The file is larger than {limit} MB, which is the limit.</source>
      <translation>Il file supera il limite di {limit} MB.</translation>
    </message>
    <message id="importing.too_many.cells">
      <source>The file has more than {limit} cells, which is the limit.</source>
      <translation>Il file supera il limite di {limit} celle.</translation>
    </message>
    <message id="importing.too_many.columns">
      <source>The file has more than {limit} columns, which is the limit.</source>
      <translation>Il file supera il limite di {limit} colonne.</translation>
    </message>
    <message id="importing.too_many.levels">
      <source>The JSON is nested more than {limit} levels deep, which is the limit.</source>
      <translation>Il JSON supera il limite di {limit} livelli di annidamento.</translation>
    </message>
    <message id="importing.too_many.lines">
      <source>The file has more than {limit} lines, which is the limit.</source>
      <translation>Il file supera il limite di {limit} righe di testo.</translation>
    </message>
    <message id="importing.too_many.rows">
      <source>The file has more than {limit} rows, which is the limit.</source>
      <translation>Il file supera il limite di {limit} righe.</translation>
    </message>
    <message id="importing.too_many.tables">
      <source>The file has more than {limit} tables, which is the limit.</source>
      <translation>Il file supera il limite di {limit} tabelle.</translation>
    </message>
    <message id="importing.total_row">
      <source>The row “{text}” is a total, and was left out.</source>
      <translation>La riga «{text}» è un totale e resta fuori.</translation>
    </message>
    <message id="importing.undo_label">
      <source>Import: {what:and}</source>
      <translation>Importazione: {what:and}</translation>
    </message>
    <message id="importing.unknown_game">
      <source>{name}: there is no game “{game}”, so the creature was left out.</source>
      <translation>{name}: il gioco «{game}» non esiste, quindi la creatura resta fuori.</translation>
    </message>
    <message id="importing.unnamed">
      <source>Unnamed table</source>
      <translation>Tabella senza nome</translation>
    </message>
    <message id="importing.unpacks_too_large">
      <source>The workbook unpacks to more than {limit} MB, which is the limit.</source>
      <translation>La cartella di lavoro, decompressa, supera il limite di {limit} MB.</translation>
    </message>
    <message id="importing.unusable_dice">
      <source>{table}: the dice “{written}” cannot be used, so the table was left out.</source>
      <translation>{table}: i dadi «{written}» non si possono usare, quindi la tabella resta fuori.</translation>
    </message>
  </context>
</TS>
