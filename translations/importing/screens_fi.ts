<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="importing.all_lists">
      <source>Take every list</source>
      <translation>Ota kaikki luettelot</translation>
    </message>
    <message id="importing.bestiary">
      <source>Bestiary</source>
      <translation>Bestiaari</translation>
    </message>
    <message id="importing.challenge">
      <source>CR {value}</source>
      <translation>HA {value}</translation>
    </message>
    <message id="importing.character">
      <source>Character</source>
      <translation>Hahmo</translation>
    </message>
    <message id="importing.cli.all_lists">
      <source>take also the lists that have neither dice nor ranges</source>
      <translation>ota myös luettelot, joissa ei ole noppia eikä lukuvälejä</translation>
    </message>
    <message id="importing.cli.column">
      <source>put a column into a field of the creatures; may be repeated</source>
      <translation>lue sarake olentojen kenttään; voi toistaa</translation>
    </message>
    <message id="importing.cli.dry_run">
      <source>report what the file holds, and store nothing</source>
      <translation>kerro tiedoston sisältö tallentamatta mitään</translation>
    </message>
    <message id="importing.cli.encoding">
      <source>read the file in this encoding, such as cp1252, instead of guessing</source>
      <translation>lue tiedosto tällä merkistöllä, esimerkiksi cp1252, arvaamisen sijaan</translation>
    </message>
    <message id="importing.cli.file">
      <source>its kind is told from its content</source>
      <translation>tyyppi päätellään sisällöstä</translation>
    </message>
    <message id="importing.cli.file_hp">
      <source>take the file’s HP where the game would work them out</source>
      <translation>käytä tiedoston kestopisteitä silloinkin, kun peli laskisi ne</translation>
    </message>
    <message id="importing.cli.found">
      <source>Found: {what:and}. Nothing was stored.</source>
      <translation>Löytyi {what:and}. Mitään ei tallennettu.</translation>
    </message>
    <message id="importing.cli.game">
      <source>the game of the creatures (default: hackd6)</source>
      <translation>olentojen peli (oletus: hackd6)</translation>
    </message>
    <message id="importing.cli.help">
      <source>read tables, creatures, a character or a party from a file</source>
      <translation>lue tiedostosta taulukoita, olentoja, hahmo tai seurue</translation>
    </message>
    <message id="importing.cli.kind">
      <source>read rows and columns as this, whatever their headers</source>
      <translation>lue rivit ja sarakkeet näin otsikoista riippumatta</translation>
    </message>
    <message id="importing.cli.no_character">
      <source>--party is for a character, and this file holds none.</source>
      <translation>--party on hahmoa varten, eikä tässä tiedostossa ole hahmoa.</translation>
    </message>
    <message id="importing.cli.no_column">
      <source>The file has no column “{header}”.</source>
      <translation>Tiedostossa ei ole saraketta ”{header}”.</translation>
    </message>
    <message id="importing.cli.no_encoding">
      <source>There is no encoding called “{name}”. Try one of these: {names}.</source>
      <translation>Merkistöä ”{name}” ei ole. Kokeile jotakin näistä: {names}.</translation>
    </message>
    <message id="importing.cli.no_field">
      <source>Creatures have no field “{field}”. Choose from: {fields}</source>
      <translation>Olennoilla ei ole kenttää ”{field}”. Vaihtoehdot: {fields}</translation>
    </message>
    <message id="importing.cli.party">
      <source>the party that a character joins (default: the bestiary)</source>
      <translation>seurue, johon hahmo liittyy (oletus: bestiaari)</translation>
    </message>
    <message id="importing.cli.results">
      <source>read several result columns as a table each, or as one result and its details</source>
      <translation>lue useat tulossarakkeet omiksi taulukoikseen tai yhdeksi tulokseksi lisätietoineen</translation>
    </message>
    <message id="importing.cli.warning">
      <source>Warning: {warning}</source>
      <translation>Varoitus: {warning}</translation>
    </message>
    <message id="importing.columns">
      <source>Columns</source>
      <translation>Sarakkeet</translation>
    </message>
    <message id="importing.contents">
      <source>Contents</source>
      <translation>Sisältö</translation>
    </message>
    <message id="importing.done">
      <source>Imported: {what:and}</source>
      <translation>Tuotiin {what:and}</translation>
    </message>
    <message id="importing.encoding">
      <source>Encoding</source>
      <translation>Merkistö</translation>
    </message>
    <message id="importing.export.done">
      <source>Saved {what} as {path}</source>
      <translation>Tallennettiin {what} tiedostoon {path}</translation>
    </message>
    <message id="importing.export.nothing">
      <source>There is nothing to export.</source>
      <translation>Vietävää ei ole.</translation>
    </message>
    <message id="importing.export.title">
      <source>Export {what}</source>
      <translation>Vie {what}</translation>
    </message>
    <message id="importing.filter.all">
      <source>All files (*)</source>
      <translation>Kaikki tiedostot (*)</translation>
    </message>
    <message id="importing.filter.csv">
      <source>CSV, for spreadsheets (*.csv)</source>
      <translation>CSV, taulukkolaskentaan (*.csv)</translation>
    </message>
    <message id="importing.filter.known">
      <source>Tables, creatures, characters, parties and worlds (*.md *.markdown *.txt *.csv *.tsv *.xlsx *.json *.db *.hdc *.ciurma *.zip *.toml)</source>
      <translation>Taulukot, olennot, hahmot, seurueet ja maailmat (*.md *.markdown *.txt *.csv *.tsv *.xlsx *.json *.db *.hdc *.ciurma *.zip *.toml)</translation>
    </message>
    <message id="importing.filter.markdown">
      <source>Markdown (*.md)</source>
      <translation>Markdown (*.md)</translation>
    </message>
    <message id="importing.found">
      <source>What was found</source>
      <translation>Löydetyt kohteet</translation>
    </message>
    <message id="importing.from_file">
      <source>Import from {name}</source>
      <translation>Tuonti tiedostosta {name}</translation>
    </message>
    <message id="importing.from_files" numerus="yes">
      <source>Import from {n} files</source>
      <translation>
        <numerusform>Tuonti {n} tiedostosta</numerusform>
        <numerusform>Tuonti {n} tiedostosta</numerusform>
      </translation>
    </message>
    <message id="importing.from_text">
      <source>Import pasted text</source>
      <translation>Liitetyn tekstin tuonti</translation>
    </message>
    <message id="importing.game">
      <source>Game</source>
      <translation>Peli</translation>
    </message>
    <message id="importing.joins">
      <source>Add to</source>
      <translation>Kohde</translation>
    </message>
    <message id="importing.kind.creatures">
      <source>Creatures</source>
      <translation>Olennot</translation>
    </message>
    <message id="importing.kind.tables">
      <source>Tables</source>
      <translation>Taulukot</translation>
    </message>
    <message id="importing.leads_to">
      <source>then: {tables}</source>
      <translation>sitten: {tables}</translation>
    </message>
    <message id="importing.needs_party">
      <source>{name} needs a party that plays {game}. Make one first; on the command line, name it with --party.</source>
      <translation>{name} tarvitsee seurueen, jonka peli on {game}. Luo ensin sellainen; komentorivillä nimeä se valitsimella --party.</translation>
    </message>
    <message id="importing.no_header">
      <source>(no header)</source>
      <translation>(ei otsikkoa)</translation>
    </message>
    <message id="importing.nothing_pasted">
      <source>There is no text to import. Copy a table first.</source>
      <translation>Tuotavaa tekstiä ei ole. Kopioi ensin taulukko.</translation>
    </message>
    <message id="importing.nothing_ticked">
      <source>Nothing to import</source>
      <translation>Ei tuotavaa</translation>
    </message>
    <message id="importing.own_hp">
      <source>Use the file's HP</source>
      <translation>Käytä tiedoston kestopisteitä</translation>
    </message>
    <message id="importing.pasted">
      <source>Pasted table</source>
      <translation>Liitetty taulukko</translation>
    </message>
    <message id="importing.read_as">
      <source>Read as</source>
      <translation>Lukutapa</translation>
    </message>
    <message id="importing.reading">
      <source>Reading…</source>
      <translation>Luetaan…</translation>
    </message>
    <message id="importing.remarks">
      <source>Warnings and notes</source>
      <translation>Varoitukset ja huomautukset</translation>
    </message>
    <message id="importing.renamed_party">
      <source>The name was taken, so the party is now called {name}.</source>
      <translation>Nimi oli jo käytössä, joten seurueen nimi on nyt {name}.</translation>
    </message>
    <message id="importing.results">
      <source>Result columns</source>
      <translation>Tulossarakkeet</translation>
    </message>
    <message id="importing.results.details">
      <source>A result and its details</source>
      <translation>Tulos ja sen lisätiedot</translation>
    </message>
    <message id="importing.results.guessed">
      <source>Judge by their contents</source>
      <translation>Päättele sisällöstä</translation>
    </message>
    <message id="importing.results.tables">
      <source>A table of each</source>
      <translation>Kustakin oma taulukko</translation>
    </message>
    <message id="importing.rolls_again" numerus="yes">
      <source>{n} more rolls</source>
      <translation>
        <numerusform>{n} lisäheitto</numerusform>
        <numerusform>{n} lisäheittoa</numerusform>
      </translation>
    </message>
    <message id="importing.storing">
      <source>Storing…</source>
      <translation>Tallennetaan…</translation>
    </message>
    <message id="importing.table_summary" numerus="yes">
      <source>{dice} · {n} rows</source>
      <translation>
        <numerusform>{dice} · {n} rivi</numerusform>
        <numerusform>{dice} · {n} riviä</numerusform>
      </translation>
    </message>
    <message id="importing.take">
      <source>Import</source>
      <translation>Tuo</translation>
    </message>
    <message id="importing.tick_all">
      <source>Take all</source>
      <translation>Valitse kaikki</translation>
    </message>
    <message id="importing.tick_none">
      <source>Take none</source>
      <translation>Poista valinnat</translation>
    </message>
    <message id="importing.ticked">
      <source>To import: {what:and}</source>
      <translation>Tuodaan {what:and}</translation>
    </message>
    <message id="importing.title">
      <source>Import</source>
      <translation>Tuonti</translation>
    </message>
    <message id="importing.warnings" numerus="yes">
      <source>{n} warnings</source>
      <translation>
        <numerusform>{n} varoitus</numerusform>
        <numerusform>{n} varoitusta</numerusform>
      </translation>
    </message>
    <message id="importing.without_challenge">
      <source>no CR</source>
      <translation>ei HA:ta</translation>
    </message>
  </context>
</TS>
