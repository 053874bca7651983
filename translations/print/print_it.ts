<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="print.appearance">
      <source>{count} × {name}</source>
      <translation>{count} × {name}</translation>
    </message>
    <message id="print.bad_hex_side">
      <source>A hex’s side must be between {low} and {high} inches.</source>
      <translation>Il lato di un esagono deve essere tra {low} e {high} pollici.</translation>
    </message>
    <message id="print.challenge">
      <source>CR {value}</source>
      <translation>GS {value}</translation>
    </message>
    <message id="print.character_sheet">
      <source>Character sheet</source>
      <translation>Scheda del personaggio</translation>
    </message>
    <message id="print.creature_cards">
      <source>Creature cards</source>
      <translation>Carte delle creature</translation>
    </message>
    <message id="print.hex_size">
      <source>Hexes of {inches} in ({millimetres} mm) a side</source>
      <translation>Esagoni di {inches} pollici ({millimetres} mm) di lato</translation>
    </message>
    <message id="print.name">
      <source>Name</source>
      <translation>Nome</translation>
    </message>
    <message id="print.no_font">
      <source>The bundled font is missing from {path}. Reinstall Ciurma to print.</source>
      <translation>Il font di Ciurma non si trova in {path}. Reinstallate Ciurma per stampare.</translation>
    </message>
    <message id="print.notes">
      <source>Notes</source>
      <translation>Note</translation>
    </message>
    <message id="print.off">
      <source>no</source>
      <translation>no</translation>
    </message>
    <message id="print.on">
      <source>yes</source>
      <translation>sì</translation>
    </message>
    <message id="print.origin.house">
      <source>(house rule)</source>
      <translation>(regola della casa)</translation>
    </message>
    <message id="print.origin.reading">
      <source>(our reading)</source>
      <translation>(interpretazione)</translation>
    </message>
    <message id="print.party_switches">
      <source>This party’s settings</source>
      <translation>Impostazioni di questo gruppo</translation>
    </message>
    <message id="print.player">
      <source>Player</source>
      <translation>Giocatore</translation>
    </message>
    <message id="print.printer_failed">
      <source>The printer did not take the job. Check that it is connected, or save a PDF.</source>
      <translation>La stampante non ha accettato il lavoro. Controllate che sia collegata, oppure salvate un PDF.</translation>
    </message>
    <message id="print.result">
      <source>Result</source>
      <translation>Risultato</translation>
    </message>
    <message id="print.roll_again" numerus="yes">
      <source>Roll {n} more times</source>
      <translation>
        <numerusform>Tirate di nuovo</numerusform>
        <numerusform>Tirate altre {n} volte</numerusform>
      </translation>
    </message>
    <message id="print.roll_on">
      <source>Then roll: {table}</source>
      <translation>Poi tirate su «{table}»</translation>
    </message>
    <message id="print.rules_summary">
      <source>Rules summary</source>
      <translation>Riassunto delle regole</translation>
    </message>
    <message id="print.setting">
      <source>{name}: {value}</source>
      <translation>{name}: {value}</translation>
    </message>
    <message id="print.tables">
      <source>Tables</source>
      <translation>Tabelle</translation>
    </message>
    <message id="print.write.disk_full">
      <source>Cannot write {path}: the disk is full.</source>
      <translation>Impossibile scrivere {path}: il disco è pieno.</translation>
    </message>
    <message id="print.write.failed">
      <source>Cannot write {path}: {cause}</source>
      <translation>Impossibile scrivere {path}: {cause}</translation>
    </message>
    <message id="print.write.is_folder">
      <source>Cannot write {path}: it is a folder.</source>
      <translation>Impossibile scrivere {path}: è una cartella.</translation>
    </message>
    <message id="print.write.no_folder">
      <source>Cannot write {path}: its folder does not exist.</source>
      <translation>Impossibile scrivere {path}: la cartella non esiste.</translation>
    </message>
    <message id="print.write.not_allowed">
      <source>Cannot write {path}: it is read-only, or open in another program.</source>
      <translation>Impossibile scrivere {path}: è di sola lettura, o è aperto in un altro programma.</translation>
    </message>
  </context>
</TS>
