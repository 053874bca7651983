<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="tables.about">
      <source>Description</source>
      <translation>Kuvaus</translation>
    </message>
    <message id="tables.add_creature">
      <source>Find a creature to add</source>
      <translation>Hae lisättävä olento</translation>
    </message>
    <message id="tables.add_link">
      <source>Find a table to add</source>
      <translation>Hae lisättävä taulukko</translation>
    </message>
    <message id="tables.add_row">
      <source>Add a row</source>
      <translation>Lisää rivi</translation>
    </message>
    <message id="tables.added">
      <source>Add the table “{name}”</source>
      <translation>Taulukon lisäys: {name}</translation>
    </message>
    <message id="tables.again" numerus="yes">
      <source>roll {n} more times</source>
      <translation>
        <numerusform>heitä vielä kerran</numerusform>
        <numerusform>heitä vielä {n} kertaa</numerusform>
      </translation>
    </message>
    <message id="tables.bad_span">
      <source>“{text}” is not a roll. Write it as 4, 1-5 or 10+.</source>
      <translation>”{text}” ei ole heiton tulos. Kirjoita esimerkiksi 4, 1-5 tai 10+.</translation>
    </message>
    <message id="tables.column.chance">
      <source>Chance</source>
      <translation>Osuus</translation>
    </message>
    <message id="tables.column.result">
      <source>Result</source>
      <translation>Tulos</translation>
    </message>
    <message id="tables.column.roll">
      <source>Roll</source>
      <translation>Heitto</translation>
    </message>
    <message id="tables.column.then">
      <source>Then</source>
      <translation>Sitten</translation>
    </message>
    <message id="tables.column.weight">
      <source>Weight</source>
      <translation>Paino</translation>
    </message>
    <message id="tables.copy_of">
      <source>{name} (copy)</source>
      <translation>{name} (kopio)</translation>
    </message>
    <message id="tables.copy_to_edit">
      <source>Copy to edit</source>
      <translation>Kopioi muokattavaksi</translation>
    </message>
    <message id="tables.creatures">
      <source>Creatures to fight</source>
      <translation>Taistelun olennot</translation>
    </message>
    <message id="tables.deleted">
      <source>Delete the table “{name}”</source>
      <translation>Taulukon poisto: {name}</translation>
    </message>
    <message id="tables.dice">
      <source>Dice</source>
      <translation>Nopat</translation>
    </message>
    <message id="tables.draws_once">
      <source>No repeats</source>
      <translation>Ei toistoja</translation>
    </message>
    <message id="tables.draws_once_help">
      <source>A row does not come up again until all have.</source>
      <translation>Sama rivi tulee uudelleen vasta, kun kaikki on nostettu.</translation>
    </message>
    <message id="tables.edit_row">
      <source>Links and creatures</source>
      <translation>Linkit ja olennot</translation>
    </message>
    <message id="tables.edited">
      <source>Edit the table “{name}”</source>
      <translation>Taulukon muokkaus: {name}</translation>
    </message>
    <message id="tables.even_out">
      <source>Equal chances</source>
      <translation>Tasaa osuudet</translation>
    </message>
    <message id="tables.even_out_help">
      <source>Number the rows from 1, on a die with a side for each</source>
      <translation>Numeroi rivit ykkösestä alkaen ja valitse noppa, jossa on sivu joka riville</translation>
    </message>
    <message id="tables.export">
      <source>Export</source>
      <translation>Vie</translation>
    </message>
    <message id="tables.export_own">
      <source>All my own tables</source>
      <translation>Kaikki omat taulukot</translation>
    </message>
    <message id="tables.export_this">
      <source>This table</source>
      <translation>Tämä taulukko</translation>
    </message>
    <message id="tables.how_many">
      <source>How many: a number or dice</source>
      <translation>Määrä: luku tai nopat</translation>
    </message>
    <message id="tables.import">
      <source>Import</source>
      <translation>Tuo</translation>
    </message>
    <message id="tables.link">
      <source>roll on “{table}”</source>
      <translation>heitä taulukosta ”{table}”</translation>
    </message>
    <message id="tables.links">
      <source>Then roll on</source>
      <translation>Heitä sitten taulukosta</translation>
    </message>
    <message id="tables.missing">
      <source>(missing)</source>
      <translation>(puuttuu)</translation>
    </message>
    <message id="tables.more_matches">
      <source>{count} more: narrow the search</source>
      <translation>Muita osumia ({count}): tarkenna hakua</translation>
    </message>
    <message id="tables.more_problems" numerus="yes">
      <source>{n} more problems are marked on their rows</source>
      <translation>
        <numerusform>Yksi muu ongelma on merkitty rivilleen</numerusform>
        <numerusform>{n} muuta ongelmaa on merkitty riveilleen</numerusform>
      </translation>
    </message>
    <message id="tables.name">
      <source>Name of the table</source>
      <translation>Taulukon nimi</translation>
    </message>
    <message id="tables.new">
      <source>New table</source>
      <translation>Uusi taulukko</translation>
    </message>
    <message id="tables.print">
      <source>Print</source>
      <translation>Tulosta</translation>
    </message>
    <message id="tables.remove">
      <source>Remove: {name}</source>
      <translation>Poista: {name}</translation>
    </message>
    <message id="tables.remove_row">
      <source>Remove the row</source>
      <translation>Poista rivi</translation>
    </message>
    <message id="tables.rerolls_gaps">
      <source>Reroll gaps</source>
      <translation>Aukosta uusi heitto</translation>
    </message>
    <message id="tables.result_example">
      <source>2d4 pirates</source>
      <translation>2d4 merirosvoa</translation>
    </message>
    <message id="tables.roll">
      <source>Roll</source>
      <translation>Heitä</translation>
    </message>
    <message id="tables.rolls_again">
      <source>Further rolls on this table</source>
      <translation>Lisäheitot tästä taulukosta</translation>
    </message>
    <message id="tables.row">
      <source>Row {row}</source>
      <translation>Rivi {row}</translation>
    </message>
    <message id="tables.rows">
      <source>Rows</source>
      <translation>Rivit</translation>
    </message>
    <message id="tables.search">
      <source>Search the tables</source>
      <translation>Hae taulukoista</translation>
    </message>
    <message id="tables.select_a_row">
      <source>Select a row first.</source>
      <translation>Valitse ensin rivi.</translation>
    </message>
    <message id="tables.title">
      <source>{name} · {dice}</source>
      <translation>{name} · {dice}</translation>
    </message>
    <message id="tables.too_heavy">
      <source>The weights may add up to at most {limit}.</source>
      <translation>Painojen summa saa olla enintään {limit}.</translation>
    </message>
    <message id="tables.untitled">
      <source>Untitled table</source>
      <translation>Nimetön taulukko</translation>
    </message>
    <message id="tables.use_for_encounters">
      <source>Use for this party’s encounters</source>
      <translation>Käytä seurueen kohtaamisiin</translation>
    </message>
    <message id="tables.use_games_own">
      <source>Use the game’s own encounters</source>
      <translation>Käytä pelin omia kohtaamisia</translation>
    </message>
  </context>
</TS>
