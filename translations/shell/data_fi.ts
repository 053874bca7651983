<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="shell.back_up_now">
      <source>Back up now</source>
      <translation>Varmuuskopioi nyt</translation>
    </message>
    <message id="shell.backup">
      <source>{day}, {time} ({reason})</source>
      <translation>{day} klo {time} ({reason})</translation>
    </message>
    <message id="shell.backup_reason.daily">
      <source>daily</source>
      <translation>päivittäinen</translation>
    </message>
    <message id="shell.backup_reason.manual">
      <source>made on request</source>
      <translation>pyynnöstä tehty</translation>
    </message>
    <message id="shell.backup_reason.migration">
      <source>before an update</source>
      <translation>ennen päivitystä</translation>
    </message>
    <message id="shell.backup_reason.restore">
      <source>before a restore</source>
      <translation>ennen palautusta</translation>
    </message>
    <message id="shell.backup_reason.session">
      <source>end of a game session</source>
      <translation>pelikerran lopussa</translation>
    </message>
    <message id="shell.backups_help">
      <source>A backup holds every party and the whole library. Restoring one first backs up what you have now. They are kept in {path}.</source>
      <translation>Varmuuskopiossa ovat kaikki seurueet ja koko kirjasto. Ennen palautusta nykytilasta otetaan kopio. Kopioiden kansio: {path}</translation>
    </message>
    <message id="shell.backups_title">
      <source>Backups</source>
      <translation>Varmuuskopiot</translation>
    </message>
    <message id="shell.cannot_open">
      <source>Your data cannot be opened</source>
      <translation>Tietoja ei voi avata</translation>
    </message>
    <message id="shell.damaged">
      <source>The database is damaged</source>
      <translation>Tietokanta on vioittunut</translation>
    </message>
    <message id="shell.damaged_no_backup">
      <source>It has been set aside, untouched, in {path}.

There is no good backup, so Ciurma starts empty. Party files that you exported can be imported again.</source>
      <translation>Se on siirretty sellaisenaan syrjään: {path}

Ehjää varmuuskopiota ei ole, joten Ciurma aloittaa tyhjästä. Viemäsi seuruetiedostot voi tuoda takaisin.</translation>
    </message>
    <message id="shell.damaged_offer">
      <source>It has been set aside, untouched, in {path}.

The newest good backup: {backup}.
Its parties: {parties}.</source>
      <translation>Se on siirretty sellaisenaan syrjään: {path}

Uusin ehjä varmuuskopio on otettu {backup}.
Siinä ovat nämä seurueet: {parties}.</translation>
    </message>
    <message id="shell.export_character">
      <source>Export the character…</source>
      <translation>Vie hahmo…</translation>
    </message>
    <message id="shell.game_in_progress">
      <source>A game is in progress</source>
      <translation>Peli on käynnissä</translation>
    </message>
    <message id="shell.missing">
      <source>The database is missing</source>
      <translation>Tietokanta puuttuu</translation>
    </message>
    <message id="shell.missing_offer">
      <source>The newest good backup: {backup}.
Its parties: {parties}.</source>
      <translation>Uusin ehjä varmuuskopio on otettu {backup}.
Siinä ovat nämä seurueet: {parties}.</translation>
    </message>
    <message id="shell.move_character">
      <source>Move to another party</source>
      <translation>Siirrä toiseen seurueeseen</translation>
    </message>
    <message id="shell.moved">
      <source>{name} is now in the party “{party}”.</source>
      <translation>{name} on nyt seurueessa ”{party}”.</translation>
    </message>
    <message id="shell.no_other_party">
      <source>no other party plays this game</source>
      <translation>mikään muu seurue ei pelaa tätä peliä</translation>
    </message>
    <message id="shell.party_files">
      <source>Ciurma files (*.ciurma)</source>
      <translation>Ciurma-tiedostot (*.ciurma)</translation>
    </message>
    <message id="shell.restore">
      <source>Restore</source>
      <translation>Palauta</translation>
    </message>
    <message id="shell.restored">
      <source>Restored: {backup}</source>
      <translation>Palautettiin varmuuskopio, joka on otettu {backup}.</translation>
    </message>
    <message id="shell.saved_as">
      <source>Saved as {path}</source>
      <translation>Tallennettu: {path}</translation>
    </message>
    <message id="shell.start_empty">
      <source>Start empty</source>
      <translation>Aloita tyhjästä</translation>
    </message>
    <message id="shell.try_again">
      <source>Try again</source>
      <translation>Yritä uudelleen</translation>
    </message>
  </context>
</TS>
