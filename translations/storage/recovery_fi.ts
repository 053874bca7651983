<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="storage.found_unreadable">
      <source>Damaged, and not wholly readable: {records:and}. The rest is here, and an earlier backup may hold it all.</source>
      <translation>Näitä ei voi lukea kokonaan, koska ne ovat vioittuneet: {records:and}. Kaikki muu on tallella, ja aiemmassa varmuuskopiossa ne voivat olla ehjinä.</translation>
    </message>
    <message id="storage.later_flawed">
      <source>{offer}

There is also a later copy, in which some records cannot be read. You will find it under Backups, in the menu.</source>
      <translation>{offer}

Uudempikin kopio on olemassa, mutta osaa sen tiedoista ei voi lukea. Se löytyy valikon kohdasta Varmuuskopiot.</translation>
    </message>
    <message id="storage.missing_with_backups" numerus="yes">
      <source>The database {path} is missing, but there are {n} backups of it. Open Ciurma’s window to restore one.</source>
      <translation>
        <numerusform>Tietokanta {path} puuttuu, mutta siitä on varmuuskopio. Avaa Ciurman ikkuna, niin voit palauttaa sen.</numerusform>
        <numerusform>Tietokanta {path} puuttuu, mutta siitä on {n} varmuuskopiota. Avaa Ciurman ikkuna, niin voit palauttaa niistä yhden.</numerusform>
      </translation>
    </message>
    <message id="storage.not_rescued">
      <source>The database has been deleted, and your play exists only in this window: do not close it yet. Ciurma keeps trying to save it. {cause}</source>
      <translation>Tietokanta on poistettu, ja peli on tallessa vain tässä ikkunassa: älä sulje sitä vielä. Ciurma yrittää tallentaa pelin yhä uudelleen. {cause}</translation>
    </message>
    <message id="storage.party_damaged">
      <source>“{name}” cannot be opened, because some of its records are damaged. Nothing has been changed. Look for an earlier copy under Backups, in the menu.</source>
      <translation>Seuruetta ”{name}” ei voi avata, koska osa sen tiedoista on vioittunut. Mitään ei ole muutettu. Aiempi kopio voi löytyä valikon kohdasta Varmuuskopiot.</translation>
    </message>
    <message id="storage.record.creature">
      <source>the creature “{name}”</source>
      <translation>olento ”{name}”</translation>
    </message>
    <message id="storage.record.history">
      <source>part of the undo history</source>
      <translation>osa kumoamishistoriasta</translation>
    </message>
    <message id="storage.record.journal" numerus="yes">
      <source>{n} entries in the journal of “{name}”</source>
      <translation>
        <numerusform>yksi merkintä seurueen ”{name}” päiväkirjassa</numerusform>
        <numerusform>{n} merkintää seurueen ”{name}” päiväkirjassa</numerusform>
      </translation>
    </message>
    <message id="storage.record.part">
      <source>{key} in “{name}”</source>
      <translation>{key} seurueessa ”{name}”</translation>
    </message>
    <message id="storage.record.party">
      <source>the party “{name}”</source>
      <translation>seurue ”{name}”</translation>
    </message>
    <message id="storage.record.picture">
      <source>the picture “{name}”</source>
      <translation>kuva ”{name}”</translation>
    </message>
    <message id="storage.record.table">
      <source>the table “{name}”</source>
      <translation>taulukko ”{name}”</translation>
    </message>
    <message id="storage.rescued">
      <source>The database was deleted or replaced while it was open. Ciurma has written it again in {path}, and nothing is lost.</source>
      <translation>Tietokanta poistettiin tai korvattiin, kun se oli auki. Ciurma kirjoitti sen uudelleen kansioon {path}, eikä mitään kadonnut.</translation>
    </message>
    <message id="storage.undo_later_first">
      <source>A later change rests on this one. Undo that first: {what}</source>
      <translation>Myöhempi muutos perustuu tähän. Kumoa ensin se: {what}</translation>
    </message>
  </context>
</TS>
