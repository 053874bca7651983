<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="importing.backwards">
      <source>{table}: the range “{cell}” runs backwards, and was turned round.</source>
      <translation>{table}: lukuväli ”{cell}” on takaperin, joten se käännettiin.</translation>
    </message>
    <message id="importing.bad_challenge">
      <source>{name}: the challenge rating “{cell}” cannot be read, so the creature comes in without one.</source>
      <translation>{name}: haastearvoa ”{cell}” ei voi lukea, joten olento tuodaan ilman sitä.</translation>
    </message>
    <message id="importing.bad_dice">
      <source>{table}: the dice “{written}” cannot be used. The ranges suggest {dice}, which was taken instead.</source>
      <translation>{table}: noppia ”{written}” ei voi käyttää. Tilalle otettiin lukuväleistä päätelty {dice}.</translation>
    </message>
    <message id="importing.bad_grammar">
      <source>{name}: the forms of its name cannot be read, so the creature comes in without them.</source>
      <translation>{name}: nimen taivutusmuotoja ei voi lukea, joten olento tuodaan ilman niitä.</translation>
    </message>
    <message id="importing.bad_json">
      <source>The JSON is broken on line {line}, near “{text}”.</source>
      <translation>JSON on rikki rivillä {line}, kohdassa ”{text}”.</translation>
    </message>
    <message id="importing.bad_range">
      <source>{table}: “{cell}” is not a range, so the row “{text}” was left out.</source>
      <translation>{table}: ”{cell}” ei ole lukuväli, joten rivi ”{text}” jäi pois.</translation>
    </message>
    <message id="importing.bad_stat">
      <source>{name}: the game does not take “{cell}” for {column}. It is kept in the description.</source>
      <translation>{name}: peli ei hyväksy sarakkeen {column} arvoa ”{cell}”. Se säilyy kuvauksessa.</translation>
    </message>
    <message id="importing.bad_stats">
      <source>{name}: the creature comes in without its stats. {reason}</source>
      <translation>{name}: olento tuodaan ilman arvojaan. {reason}</translation>
    </message>
    <message id="importing.bad_weight">
      <source>“{cell}” is not a weight above zero, so the row “{text}” was left out.</source>
      <translation>”{cell}” ei ole nollaa suurempi paino, joten rivi ”{text}” jäi pois.</translation>
    </message>
    <message id="importing.cannot_open">
      <source>{path} cannot be opened: {cause}</source>
      <translation>Tiedostoa {path} ei voi avata: {cause}</translation>
    </message>
    <message id="importing.clipped">
      <source>“{text}” is too long, and was cut to {limit} characters.</source>
      <translation>”{text}” on liian pitkä, joten se lyhennettiin {limit} merkkiin.</translation>
    </message>
    <message id="importing.count.characters" numerus="yes">
      <source>{n} characters</source>
      <translation>
        <numerusform>{n} hahmo</numerusform>
        <numerusform>{n} hahmoa</numerusform>
      </translation>
    </message>
    <message id="importing.count.creatures" numerus="yes">
      <source>{n} creatures</source>
      <translation>
        <numerusform>{n} olento</numerusform>
        <numerusform>{n} olentoa</numerusform>
      </translation>
    </message>
    <message id="importing.count.parties" numerus="yes">
      <source>{n} parties</source>
      <translation>
        <numerusform>{n} seurue</numerusform>
        <numerusform>{n} seuruetta</numerusform>
      </translation>
    </message>
    <message id="importing.count.tables" numerus="yes">
      <source>{n} tables</source>
      <translation>
        <numerusform>{n} taulukko</numerusform>
        <numerusform>{n} taulukkoa</numerusform>
      </translation>
    </message>
    <message id="importing.damaged_workbook">
      <source>The workbook or archive is damaged or incomplete.</source>
      <translation>Työkirja tai arkisto on vioittunut tai vajaa.</translation>
    </message>
    <message id="importing.date_for_challenge">
      <source>{name}: a spreadsheet turned the challenge rating into the date “{cell}”, so the creature comes in without one. Write a fraction as a decimal, such as 0.25.</source>
      <translation>{name}: taulukkolaskenta on muuttanut haastearvon päivämääräksi ”{cell}”, joten olento tuodaan ilman sitä. Kirjoita murtoluku desimaalina, esimerkiksi 0,25.</translation>
    </message>
    <message id="importing.date_for_range">
      <source>{table}: a spreadsheet turned the range of “{text}” into the date “{cell}”, so the row was left out. Format the column as text and type the range again.</source>
      <translation>{table}: taulukkolaskenta on muuttanut rivin ”{text}” lukuvälin päivämääräksi ”{cell}”, joten rivi jäi pois. Muotoile sarake tekstiksi ja kirjoita väli uudelleen.</translation>
    </message>
    <message id="importing.date_for_stat">
      <source>{name}: a spreadsheet turned {column} into the date “{cell}”. It is kept in the description.</source>
      <translation>{name}: taulukkolaskenta on muuttanut sarakkeen {column} arvon päivämääräksi ”{cell}”. Se säilyy kuvauksessa.</translation>
    </message>
    <message id="importing.date_mended">
      <source>{table}: a spreadsheet turned a range into the date “{cell}”. The rows around it show that it was {range}.</source>
      <translation>{table}: taulukkolaskenta on muuttanut lukuvälin päivämääräksi ”{cell}”. Viereisten rivien perusteella se oli {range}.</translation>
    </message>
    <message id="importing.empty_file">
      <source>There is nothing to import: the file is empty.</source>
      <translation>Tuotavaa ei ole: tiedosto on tyhjä.</translation>
    </message>
    <message id="importing.empty_table">
      <source>{table}: the table has no rows, and was left out.</source>
      <translation>{table}: taulukossa ei ole rivejä, joten se jäi pois.</translation>
    </message>
    <message id="importing.guessed_encoding">
      <source>The file does not name its encoding, so {encoding} was guessed. If letters look wrong, choose another.</source>
      <translation>Tiedosto ei kerro merkistöään, joten arvaus on {encoding}. Jos kirjaimet näyttävät vääriltä, valitse toinen.</translation>
    </message>
    <message id="importing.hp_from_challenge">
      <source>HP come from the challenge rating. The file’s HP are kept in each description.</source>
      <translation>Kestopisteet lasketaan haastearvosta. Tiedoston kestopisteet säilyvät kuvauksessa.</translation>
    </message>
    <message id="importing.huge_number">
      <source>The JSON holds a number with too many digits.</source>
      <translation>JSON-tiedostossa on liian pitkä luku.</translation>
    </message>
    <message id="importing.in_table">
      <source>{table}: {problem}</source>
      <translation>{table}: {problem}</translation>
    </message>
    <message id="importing.inferred_dice">
      <source>{table}: the file names no dice; its rows suggest {dice}.</source>
      <translation>{table}: tiedosto ei kerro noppia; riveistä pääteltiin {dice}.</translation>
    </message>
    <message id="importing.is_folder">
      <source>{path} is a folder. Choose the files in it.</source>
      <translation>{path} on kansio. Valitse sen sisältämät tiedostot.</translation>
    </message>
    <message id="importing.joined_line">
      <source>The line “{text}” does not fit the numbering, and was read as part of the row above it.</source>
      <translation>Rivi ”{text}” ei sovi numerointiin, joten se luettiin edellisen rivin jatkoksi.</translation>
    </message>
    <message id="importing.link_elsewhere">
      <source>{table}: a row links to the table “{name}”, which is not in this file.</source>
      <translation>{table}: rivi viittaa taulukkoon ”{name}”, jota ei ole tässä tiedostossa.</translation>
    </message>
    <message id="importing.list_left_out">
      <source>“{text}” does not look like a table to roll on, and was left out. “Take every list” (--all-lists) brings it in.</source>
      <translation>”{text}” ei näytä heittotaulukolta, joten se jäi pois. Sen saa mukaan valinnalla ”Ota kaikki luettelot” (--all-lists).</translation>
    </message>
    <message id="importing.lost_letters">
      <source>Some letters are damaged in the file itself, and show as �.</source>
      <translation>Osa kirjaimista on vioittunut jo tiedostossa, ja niiden tilalla on �.</translation>
    </message>
    <message id="importing.no_challenge">
      <source>{name}: the challenge rating is empty, so the creature comes in without one.</source>
      <translation>{name}: haastearvo on tyhjä, joten olento tuodaan ilman sitä.</translation>
    </message>
    <message id="importing.no_challenge_column">
      <source>No column holds a challenge rating (CR, GS or HA), so the creatures come in without one.</source>
      <translation>Haastearvolle (HA, CR tai GS) ei löydy saraketta, joten olennot tuodaan ilman sitä.</translation>
    </message>
    <message id="importing.no_dice">
      <source>{table}: no dice can roll from {low} to {high}, so the table was left out.</source>
      <translation>{table}: millään nopalla ei voi heittää väliä {low}–{high}, joten taulukko jäi pois.</translation>
    </message>
    <message id="importing.no_name">
      <source>The row “{text}” has no name, and was left out.</source>
      <translation>Rivillä ”{text}” ei ole nimeä, joten se jäi pois.</translation>
    </message>
    <message id="importing.no_name_column">
      <source>No column holds the creatures’ names. Head one with name, nome or nimi, or choose it in the preview. The headers are: {headers}</source>
      <translation>Olentojen nimille ei löydy saraketta. Anna sarakkeelle otsikko nimi, name tai nome tai valitse se esikatselussa. Otsikot ovat: {headers}</translation>
    </message>
    <message id="importing.no_range">
      <source>{table}: the row “{text}” has no range, and was left out.</source>
      <translation>{table}: rivillä ”{text}” ei ole lukuväliä, joten se jäi pois.</translation>
    </message>
    <message id="importing.no_ranges">
      <source>{table}: no ranges were found, so every row has the same chance.</source>
      <translation>{table}: lukuvälejä ei löytynyt, joten jokainen rivi on yhtä todennäköinen.</translation>
    </message>
    <message id="importing.no_results">
      <source>“{text}” has ranges but no results, and was left out.</source>
      <translation>Kohdassa ”{text}” on lukuvälejä mutta ei tuloksia, joten se jäi pois.</translation>
    </message>
    <message id="importing.no_such_file">
      <source>There is no file {path}.</source>
      <translation>Tiedostoa {path} ei ole.</translation>
    </message>
    <message id="importing.no_text">
      <source>{table}: the row for {cell} has no result.</source>
      <translation>{table}: rivillä {cell} ei ole tulosta.</translation>
    </message>
    <message id="importing.not_text">
      <source>This is not a text file or an xlsx workbook.</source>
      <translation>Tämä ei ole tekstitiedosto eikä xlsx-työkirja.</translation>
    </message>
    <message id="importing.noted_columns">
      <source>These columns are kept in each creature’s description: {columns}</source>
      <translation>Nämä sarakkeet säilyvät kunkin olennon kuvauksessa: {columns}</translation>
    </message>
    <message id="importing.nothing_found">
      <source>No table, creature, character or party was found. A table needs at least two rows, and a creature list a row under its header.</source>
      <translation>Taulukkoa, olentoa, hahmoa tai seuruetta ei löytynyt. Taulukossa on oltava vähintään kaksi riviä ja olentoluettelossa rivi otsikoiden alla.</translation>
    </message>
    <message id="importing.nothing_usable">
      <source>Nothing could be imported. {reason}</source>
      <translation>Mitään ei voitu tuoda. {reason}</translation>
    </message>
    <message id="importing.old_office">
      <source>This is an old or password-protected Office file. Save it as xlsx or CSV, without a password.</source>
      <translation>Tämä on vanha tai salasanalla suojattu Office-tiedosto. Tallenna se xlsx- tai CSV-muodossa ilman salasanaa.</translation>
    </message>
    <message id="importing.other_archive">
      <source>This is an archive or a document, not an xlsx workbook. Unpack it, or save it as xlsx, CSV or text.</source>
      <translation>Tämä on pakattu arkisto tai asiakirja, ei xlsx-työkirja. Pura se tai tallenna se xlsx-, CSV- tai tekstimuodossa.</translation>
    </message>
    <message id="importing.other_game">
      <source>{name} can only join a party that plays {game}.</source>
      <translation>{name} voi liittyä vain seurueeseen, jonka peli on {game}.</translation>
    </message>
    <message id="importing.other_json">
      <source>This JSON holds no Foundry RollTable and no Datasworn oracle with rows.</source>
      <translation>Tässä JSON-tiedostossa ei ole Foundryn RollTable-taulukkoa eikä Datasworn-oraakkelia, jossa olisi rivejä.</translation>
    </message>
    <message id="importing.other_xml">
      <source>This XML or HTML file is not a character that Ciurma can read. To import a table from a web page, copy it and paste it.</source>
      <translation>Tämä XML- tai HTML-tiedosto ei ole hahmo, jonka Ciurma osaisi lukea. Verkkosivun taulukon voit tuoda kopioimalla ja liittämällä.</translation>
    </message>
    <message id="importing.part_of_d100">
      <source>{table}: this is the part {low}–{high} of a d100, so by itself it is rolled with {dice}.</source>
      <translation>{table}: tämä on d100-taulukon osa {low}–{high}, joten yksinään sen noppa on {dice}.</translation>
    </message>
    <message id="importing.pdf">
      <source>A PDF cannot be imported. Copy the table from it and paste it.</source>
      <translation>PDF-tiedostoa ei voi tuoda. Kopioi taulukko siitä ja liitä se.</translation>
    </message>
    <message id="importing.read_as_grid">
      <source>A grid was read as one {dice} table: the first die picks the row, and the second the column. “Result columns” (--results) changes this.</source>
      <translation>Ruudukko luettiin yhdeksi taulukoksi ({dice}): ensimmäinen noppa valitsee rivin ja toinen sarakkeen. Tämän voi muuttaa kohdassa ”Tulossarakkeet” (--results).</translation>
    </message>
    <message id="importing.results_as.details">
      <source>The columns {columns:and} look like one result and its details. “Result columns” (--results) changes this.</source>
      <translation>Sarakkeet {columns:and} näyttävät yhdeltä tulokselta lisätietoineen. Tämän voi muuttaa kohdassa ”Tulossarakkeet” (--results).</translation>
    </message>
    <message id="importing.results_as.tables">
      <source>The columns {columns:and} look like alternatives, so each is a table. “Result columns” (--results) changes this.</source>
      <translation>Sarakkeet {columns:and} näyttävät vaihtoehdoilta, joten kustakin tuli oma taulukko. Tämän voi muuttaa kohdassa ”Tulossarakkeet” (--results).</translation>
    </message>
    <message id="importing.same_name">
      <source>{name}: {count} creatures have this name.</source>
      <translation>{name}: samannimisiä olentoja on {count}.</translation>
    </message>
    <message id="importing.shifted_row">
      <source>{name}: the row has more cells than the header, as happens when a comma lacks quotes. The creature comes in without its numbers.</source>
      <translation>{name}: rivillä on enemmän soluja kuin otsikoita, kuten käy, jos pilkun ympäriltä puuttuvat lainausmerkit. Olento tuodaan ilman arvojaan.</translation>
    </message>
    <message id="importing.stray_quote">
      <source>Quotation marks join several lines into one cell: “{text}”. If they are separate rows, mend the quotes.</source>
      <translation>Lainausmerkit yhdistävät useita rivejä yhdeksi soluksi: ”{text}”. Jos rivit ovat erillisiä, korjaa lainausmerkit.</translation>
    </message>
    <message id="importing.target.challenge">
      <source>Challenge rating</source>
      <translation>Haastearvo</translation>
    </message>
    <message id="importing.target.description">
      <source>Description</source>
      <translation>Kuvaus</translation>
    </message>
    <message id="importing.target.habitat">
      <source>Habitat</source>
      <translation>Elinympäristö</translation>
    </message>
    <message id="importing.target.licence">
      <source>Licence</source>
      <translation>Lisenssi</translation>
    </message>
    <message id="importing.target.name">
      <source>Name</source>
      <translation>Nimi</translation>
    </message>
    <message id="importing.target.note">
      <source>A line in the description</source>
      <translation>Rivi kuvaukseen</translation>
    </message>
    <message id="importing.target.skip">
      <source>Leave out</source>
      <translation>Jätä pois</translation>
    </message>
    <message id="importing.target.source">
      <source>Source</source>
      <translation>Lähde</translation>
    </message>
    <message id="importing.text_left_out">
      <source>The text “{text}” belongs to no row, and was left out.</source>
      <translation>Teksti ”{text}” ei kuulu millekään riville, joten se jäi pois.</translation>
    </message>
    <message id="importing.too_large">
      <source>The file is larger than {limit} MB, which is the limit.</source>
      <translation>Tiedosto on suurempi kuin sallitut {limit} Mt.</translation>
    </message>
    <message id="importing.too_many.cells">
      <source>The file has more than {limit} cells, which is the limit.</source>
      <translation>Tiedostossa on liikaa soluja: yläraja on {limit}.</translation>
    </message>
    <message id="importing.too_many.columns">
      <source>The file has more than {limit} columns, which is the limit.</source>
      <translation>Tiedostossa on liikaa sarakkeita: yläraja on {limit}.</translation>
    </message>
    <message id="importing.too_many.levels">
      <source>The JSON is nested more than {limit} levels deep, which is the limit.</source>
      <translation>JSON-rakenteessa on liikaa sisäkkäisiä tasoja: yläraja on {limit}.</translation>
    </message>
    <message id="importing.too_many.lines">
      <source>The file has more than {limit} lines, which is the limit.</source>
      <translation>Tiedostossa on liikaa tekstirivejä: yläraja on {limit}.</translation>
    </message>
    <message id="importing.too_many.rows">
      <source>The file has more than {limit} rows, which is the limit.</source>
      <translation>Tiedostossa on liikaa rivejä: yläraja on {limit}.</translation>
    </message>
    <message id="importing.too_many.tables">
      <source>The file has more than {limit} tables, which is the limit.</source>
      <translation>Tiedostossa on liikaa taulukoita: yläraja on {limit}.</translation>
    </message>
    <message id="importing.total_row">
      <source>The row “{text}” is a total, and was left out.</source>
      <translation>Rivi ”{text}” on summarivi, joten se jäi pois.</translation>
    </message>
    <message id="importing.undo_label">
      <source>Import: {what:and}</source>
      <translation>Tuonti: {what:and}</translation>
    </message>
    <message id="importing.unknown_game">
      <source>{name}: there is no game “{game}”, so the creature was left out.</source>
      <translation>{name}: peliä ”{game}” ei ole, joten olento jäi pois.</translation>
    </message>
    <message id="importing.unnamed">
      <source>Unnamed table</source>
      <translation>Nimetön taulukko</translation>
    </message>
    <message id="importing.unpacks_too_large">
      <source>The workbook unpacks to more than {limit} MB, which is the limit.</source>
      <translation>Työkirja on purettuna suurempi kuin sallitut {limit} Mt.</translation>
    </message>
    <message id="importing.unusable_dice">
      <source>{table}: the dice “{written}” cannot be used, so the table was left out.</source>
      <translation>{table}: noppia ”{written}” ei voi käyttää, joten taulukko jäi pois.</translation>
    </message>
  </context>
</TS>
