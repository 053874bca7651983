<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="storage.ambiguous_party">
      <source>{count} parties are called “{name}”. Rename one of them first.</source>
      <translation>Nimi ”{name}” on {count} seurueella. Nimeä ensin jokin niistä uudelleen.</translation>
    </message>
    <message id="storage.busy">
      <source>Another program is writing to the data. Nothing changed; try again in a moment.</source>
      <translation>Toinen ohjelma kirjoittaa tietoja. Mikään ei muuttunut; yritä hetken päästä uudelleen.</translation>
    </message>
    <message id="storage.create_party">
      <source>New party: {name}</source>
      <translation>Uusi seurue: {name}</translation>
    </message>
    <message id="storage.damaged">
      <source>The database {path} is damaged. Open Ciurma’s window to set it aside and go back to a backup.</source>
      <translation>Tietokanta {path} on vioittunut. Avaa Ciurman ikkuna, niin voit siirtää sen syrjään ja palata varmuuskopioon.</translation>
    </message>
    <message id="storage.damaged_backup">
      <source>The backup {path} is damaged, so nothing was restored.</source>
      <translation>Varmuuskopio {path} on vioittunut, joten mitään ei palautettu.</translation>
    </message>
    <message id="storage.disk_full">
      <source>The disk is full, so {path} could not be written. Your last finished action is safe. Free some space and try again.</source>
      <translation>Levy on täynnä, joten kirjoittaminen ei onnistunut: {path}. Viimeisin valmis toiminto on tallessa. Vapauta tilaa ja yritä uudelleen.</translation>
    </message>
    <message id="storage.failed">
      <source>{path} could not be read or written ({cause}). Nothing changed.</source>
      <translation>Lukeminen tai kirjoittaminen ei onnistunut: {path} ({cause}). Mikään ei muuttunut.</translation>
    </message>
    <message id="storage.file.cut_short">
      <source>This party file is cut short or garbled. Copy or export it again.</source>
      <translation>Seuruetiedosto on katkennut tai sotkeutunut. Kopioi tai vie se uudelleen.</translation>
    </message>
    <message id="storage.file.damaged">
      <source>This party file is damaged: “{part}” cannot be read.</source>
      <translation>Seuruetiedosto on vioittunut: osaa ”{part}” ei voi lukea.</translation>
    </message>
    <message id="storage.file.foreign">
      <source>This is not a Ciurma party file.</source>
      <translation>Tämä ei ole Ciurman seuruetiedosto.</translation>
    </message>
    <message id="storage.file.import">
      <source>Import: {name}</source>
      <translation>Tuonti: {name}</translation>
    </message>
    <message id="storage.file.newer">
      <source>This party file comes from a newer Ciurma (format {version}; this one reads up to {known}). Update Ciurma to open it.</source>
      <translation>Seuruetiedosto on tehty uudemmalla Ciurmalla (tiedostomuoto {version}; uusin tuettu on {known}). Päivitä Ciurma, niin voit avata tiedoston.</translation>
    </message>
    <message id="storage.file.other_game">
      <source>{name} can only join a party of the game {game}.</source>
      <translation>{name} voi liittyä vain seurueeseen, jonka peli on {game}.</translation>
    </message>
    <message id="storage.file.too_large">
      <source>A party file can be at most {limit} MiB.</source>
      <translation>Seuruetiedosto saa olla enintään {limit} MiB.</translation>
    </message>
    <message id="storage.in_use">
      <source>Another Ciurma is using this data folder. Close it and try again; nothing has changed.</source>
      <translation>Toinen Ciurma käyttää tätä tietokansiota. Sulje se ja yritä uudelleen; mikään ei ole muuttunut.</translation>
    </message>
    <message id="storage.newer">
      <source>{path} was written by a newer Ciurma and has been left untouched. Update Ciurma to open it.</source>
      <translation>Tiedosto {path} on tehty uudemmalla Ciurmalla, eikä siihen koskettu. Päivitä Ciurma, niin voit avata tiedoston.</translation>
    </message>
    <message id="storage.no_such_party">
      <source>No party is called “{name}”.</source>
      <translation>Seuruetta ”{name}” ei ole.</translation>
    </message>
    <message id="storage.nothing_to_redo">
      <source>There is nothing to redo.</source>
      <translation>Ei mitään uudelleen tehtävää.</translation>
    </message>
    <message id="storage.nothing_to_undo">
      <source>There is nothing to undo.</source>
      <translation>Ei mitään kumottavaa.</translation>
    </message>
    <message id="storage.read_only">
      <source>{path} cannot be written: it is read-only or out of reach. Your last finished action is safe.</source>
      <translation>Kirjoittaminen ei onnistu: {path} on kirjoitussuojattu tai sitä ei tavoiteta. Viimeisin valmis toiminto on tallessa.</translation>
    </message>
    <message id="storage.rename_party">
      <source>Rename the party: {name}</source>
      <translation>Seurueen uusi nimi: {name}</translation>
    </message>
    <message id="storage.shelve_archived">
      <source>Archive the party: {name}</source>
      <translation>Seurueen arkistointi: {name}</translation>
    </message>
    <message id="storage.shelve_deleted">
      <source>Delete the party: {name}</source>
      <translation>Seurueen poisto: {name}</translation>
    </message>
    <message id="storage.shelve_in_use">
      <source>Bring back the party: {name}</source>
      <translation>Seurueen palautus: {name}</translation>
    </message>
    <message id="storage.stale">
      <source>Another program changed this in the meantime, so nothing was written. Try again.</source>
      <translation>Toinen ohjelma ehti muuttaa tietoja, joten mitään ei kirjoitettu. Yritä uudelleen.</translation>
    </message>
    <message id="storage.unreadable_entry">
      <source>This journal entry cannot be read.</source>
      <translation>Tätä päiväkirjamerkintää ei voi lukea.</translation>
    </message>
    <message id="storage.unreadable_history">
      <source>This step of the history cannot be read, so nothing changed.</source>
      <translation>Tätä historian vaihetta ei voi lukea, joten mikään ei muuttunut.</translation>
    </message>
  </context>
</TS>
