<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="print.appearance">
      <source>{count} × {name}</source>
      <translation>{count} × {name}</translation>
    </message>
    <message id="print.bad_hex_side">
      <source>A hex’s side must be between {low} and {high} inches.</source>
      <translation>A hex’s side must be between {low} and {high} inches.</translation>
    </message>
    <message id="print.challenge">
      <source>CR {value}</source>
      <translation>CR {value}</translation>
    </message>
    <message id="print.character_sheet">
      <source>Character sheet</source>
      <translation>Character sheet</translation>
    </message>
    <message id="print.creature_cards">
      <source>Creature cards</source>
      <translation>Creature cards</translation>
    </message>
    <message id="print.hex_size">
      <source>Hexes of {inches} in ({millimetres} mm) a side</source>
      <translation>Hexes of {inches} in ({millimetres} mm) a side</translation>
    </message>
    <message id="print.name">
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message id="print.no_font">
      <source>The bundled font is missing from {path}. Reinstall Ciurma to print.</source>
      <translation>The bundled font is missing from {path}. Reinstall Ciurma to print.</translation>
    </message>
    <message id="print.notes">
      <source>Notes</source>
      <translation>Notes</translation>
    </message>
    <message id="print.off">
      <source>no</source>
      <translation>no</translation>
    </message>
    <message id="print.on">
      <source>yes</source>
      <translation>yes</translation>
    </message>
    <message id="print.origin.house">
      <source>(house rule)</source>
      <translation>(house rule)</translation>
    </message>
    <message id="print.origin.reading">
      <source>(our reading)</source>
      <translation>(our reading)</translation>
    </message>
    <message id="print.party_switches">
      <source>This party’s settings</source>
      <translation>This party’s settings</translation>
    </message>
    <message id="print.player">
      <source>Player</source>
      <translation>Player</translation>
    </message>
    <message id="print.printer_failed">
      <source>The printer did not take the job. Check that it is connected, or save a PDF.</source>
      <translation>The printer did not take the job. Check that it is connected, or save a PDF.</translation>
    </message>
    <message id="print.result">
      <source>Result</source>
      <translation>Result</translation>
    </message>
    <message id="print.roll_again" numerus="yes">
      <source>Roll {n} more times</source>
      <translation>
        <numerusform>Roll again</numerusform>
        <numerusform>Roll {n} more times</numerusform>
      </translation>
    </message>
    <message id="print.roll_on">
      <source>Then roll: {table}</source>
      <translation>Then roll: {table}</translation>
    </message>
    <message id="print.rules_summary">
      <source>Rules summary</source>
      <translation>Rules summary</translation>
    </message>
    <message id="print.setting">
      <source>{name}: {value}</source>
      <translation>{name}: {value}</translation>
    </message>
    <message id="print.tables">
      <source>Tables</source>
      <translation>Tables</translation>
    </message>
    <message id="print.write.disk_full">
      <source>Cannot write {path}: the disk is full.</source>
      <translation>Cannot write {path}: the disk is full.</translation>
    </message>
    <message id="print.write.failed">
      <source>Cannot write {path}: {cause}</source>
      <translation>Cannot write {path}: {cause}</translation>
    </message>
    <message id="print.write.is_folder">
      <source>Cannot write {path}: it is a folder.</source>
      <translation>Cannot write {path}: it is a folder.</translation>
    </message>
    <message id="print.write.no_folder">
      <source>Cannot write {path}: its folder does not exist.</source>
      <translation>Cannot write {path}: its folder does not exist.</translation>
    </message>
    <message id="print.write.not_allowed">
      <source>Cannot write {path}: it is read-only, or open in another program.</source>
      <translation>Cannot write {path}: it is read-only, or open in another program.</translation>
    </message>
  </context>
</TS>
