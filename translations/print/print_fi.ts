<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="print.appearance">
      <source>{count} × {name}</source>
      <translation>{count} × {name}</translation>
    </message>
    <message id="print.bad_hex_side">
      <source>A hex’s side must be between {low} and {high} inches.</source>
      <translation>Heksan sivun on oltava {low}–{high} tuumaa.</translation>
    </message>
    <message id="print.challenge">
      <source>CR {value}</source>
      <translation>HA {value}</translation>
    </message>
    <message id="print.character_sheet">
      <source>Character sheet</source>
      <translation>Hahmolomake</translation>
    </message>
    <message id="print.creature_cards">
      <source>Creature cards</source>
      <translation>Olentokortit</translation>
    </message>
    <message id="print.hex_size">
      <source>Hexes of {inches} in ({millimetres} mm) a side</source>
      <translation>Heksan sivu {inches} tuumaa ({millimetres} mm)</translation>
    </message>
    <message id="print.name">
      <source>Name</source>
      <translation>Nimi</translation>
    </message>
    <message id="print.no_font">
      <source>The bundled font is missing from {path}. Reinstall Ciurma to print.</source>
      <translation>Ohjelman fontti puuttuu kansiosta {path}. Asenna Ciurma uudelleen, jotta voit tulostaa.</translation>
    </message>
    <message id="print.notes">
      <source>Notes</source>
      <translation>Muistiinpanot</translation>
    </message>
    <message id="print.off">
      <source>no</source>
      <translation>ei</translation>
    </message>
    <message id="print.on">
      <source>yes</source>
      <translation>kyllä</translation>
    </message>
    <message id="print.origin.house">
      <source>(house rule)</source>
      <translation>(kotisääntö)</translation>
    </message>
    <message id="print.origin.reading">
      <source>(our reading)</source>
      <translation>(tulkinta)</translation>
    </message>
    <message id="print.party_switches">
      <source>This party’s settings</source>
      <translation>Tämän seurueen asetukset</translation>
    </message>
    <message id="print.player">
      <source>Player</source>
      <translation>Pelaaja</translation>
    </message>
    <message id="print.printer_failed">
      <source>The printer did not take the job. Check that it is connected, or save a PDF.</source>
      <translation>Tulostin ei ottanut työtä vastaan. Tarkista sen yhteys tai tallenna PDF.</translation>
    </message>
    <message id="print.result">
      <source>Result</source>
      <translation>Tulos</translation>
    </message>
    <message id="print.roll_again" numerus="yes">
      <source>Roll {n} more times</source>
      <translation>
        <numerusform>Heitä uudelleen</numerusform>
        <numerusform>Heitä vielä {n} kertaa</numerusform>
      </translation>
    </message>
    <message id="print.roll_on">
      <source>Then roll: {table}</source>
      <translation>Heitä sitten taulukosta ”{table}”</translation>
    </message>
    <message id="print.rules_summary">
      <source>Rules summary</source>
      <translation>Sääntötiivistelmä</translation>
    </message>
    <message id="print.setting">
      <source>{name}: {value}</source>
      <translation>{name}: {value}</translation>
    </message>
    <message id="print.tables">
      <source>Tables</source>
      <translation>Taulukot</translation>
    </message>
    <message id="print.write.disk_full">
      <source>Cannot write {path}: the disk is full.</source>
      <translation>Tiedostoa {path} ei voi kirjoittaa: levy on täynnä.</translation>
    </message>
    <message id="print.write.failed">
      <source>Cannot write {path}: {cause}</source>
      <translation>Tiedostoa {path} ei voi kirjoittaa: {cause}</translation>
    </message>
    <message id="print.write.is_folder">
      <source>Cannot write {path}: it is a folder.</source>
      <translation>Tiedostoa {path} ei voi kirjoittaa: se on kansio.</translation>
    </message>
    <message id="print.write.no_folder">
      <source>Cannot write {path}: its folder does not exist.</source>
      <translation>Tiedostoa {path} ei voi kirjoittaa: kansiota ei ole.</translation>
    </message>
    <message id="print.write.not_allowed">
      <source>Cannot write {path}: it is read-only, or open in another program.</source>
      <translation>Tiedostoa {path} ei voi kirjoittaa: se on kirjoitussuojattu tai auki toisessa ohjelmassa.</translation>
    </message>
  </context>
</TS>
