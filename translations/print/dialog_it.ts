<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="print.all">
      <source>All ({count})</source>
      <translation>Tutte ({count})</translation>
    </message>
    <message id="print.chosen">
      <source>Those chosen ({count})</source>
      <translation>Quelle scelte ({count})</translation>
    </message>
    <message id="print.cli.blank">
      <source>write an empty character sheet as a PDF</source>
      <translation>scrivi una scheda vuota in PDF</translation>
    </message>
    <message id="print.cli.character">
      <source>only this character (.pdf or .ciurma)</source>
      <translation>solo questo personaggio (.pdf o .ciurma)</translation>
    </message>
    <message id="print.cli.export">
      <source>write a party, its journal or its sheets to a file</source>
      <translation>scrivi in un file un gruppo, il suo diario o le sue schede</translation>
    </message>
    <message id="print.cli.file">
      <source>.ciurma for the party, .md or .html for its journal, .pdf for its sheets</source>
      <translation>.ciurma per il gruppo, .md o .html per il diario, .pdf per le schede</translation>
    </message>
    <message id="print.cli.hex_paper">
      <source>add hex paper with hexes of this side in inches, such as 0.3</source>
      <translation>aggiungi un foglio a esagoni con questo lato in pollici, per esempio 0.3</translation>
    </message>
    <message id="print.cli.paper">
      <source>the paper of a PDF (default: the locale’s)</source>
      <translation>il formato della carta del PDF (predefinito: quello locale)</translation>
    </message>
    <message id="print.cli.pdf">
      <source>the file to write</source>
      <translation>il file da scrivere</translation>
    </message>
    <message id="print.cli.which_character">
      <source>“{name}” must match exactly one character. The party has: {names}</source>
      <translation>«{name}» deve corrispondere a un solo personaggio. Nel gruppo ci sono: {names}</translation>
    </message>
    <message id="print.enlarge">
      <source>Enlarge</source>
      <translation>Ingrandisci</translation>
    </message>
    <message id="print.game">
      <source>Game</source>
      <translation>Gioco</translation>
    </message>
    <message id="print.hex_side">
      <source>Side of a hex, in inches</source>
      <translation>Lato dell’esagono, in pollici</translation>
    </message>
    <message id="print.kind.blank">
      <source>Blank sheet</source>
      <translation>Scheda vuota</translation>
    </message>
    <message id="print.kind.creatures">
      <source>Creature cards</source>
      <translation>Carte delle creature</translation>
    </message>
    <message id="print.kind.hex_paper">
      <source>Hex paper</source>
      <translation>Foglio a esagoni</translation>
    </message>
    <message id="print.kind.sheets">
      <source>Character sheets</source>
      <translation>Schede dei personaggi</translation>
    </message>
    <message id="print.kind.summary">
      <source>Rules summary</source>
      <translation>Riassunto delle regole</translation>
    </message>
    <message id="print.kind.tables">
      <source>Tables</source>
      <translation>Tabelle</translation>
    </message>
    <message id="print.language">
      <source>Language</source>
      <translation>Lingua</translation>
    </message>
    <message id="print.laying_out">
      <source>Preparing…</source>
      <translation>Preparazione…</translation>
    </message>
    <message id="print.no_characters">
      <source>This party has no characters to print.</source>
      <translation>Questo gruppo non ha personaggi da stampare.</translation>
    </message>
    <message id="print.no_printer">
      <source>No printer is installed on this computer. You can save the pages as a PDF and print them elsewhere.</source>
      <translation>Su questo computer non c’è nessuna stampante. Potete salvare le pagine in PDF e stamparle altrove.</translation>
    </message>
    <message id="print.nothing">
      <source>There is nothing of this kind to print.</source>
      <translation>Non c’è nulla di questo tipo da stampare.</translation>
    </message>
    <message id="print.own">
      <source>Your own ({count})</source>
      <translation>Le vostre ({count})</translation>
    </message>
    <message id="print.pages" numerus="yes">
      <source>{n} pages</source>
      <translation>
        <numerusform>{n} pagina</numerusform>
        <numerusform>{n} pagine</numerusform>
      </translation>
    </message>
    <message id="print.paper">
      <source>Paper</source>
      <translation>Carta</translation>
    </message>
    <message id="print.pdf_files">
      <source>PDF (*.pdf)</source>
      <translation>PDF (*.pdf)</translation>
    </message>
    <message id="print.preview">
      <source>Preview</source>
      <translation>Anteprima</translation>
    </message>
    <message id="print.print">
      <source>Print…</source>
      <translation>Stampa…</translation>
    </message>
    <message id="print.save_pdf">
      <source>Save as PDF…</source>
      <translation>Salva in PDF…</translation>
    </message>
    <message id="print.saved">
      <source>Saved: {path}</source>
      <translation>Salvato: {path}</translation>
    </message>
    <message id="print.saving">
      <source>Saving…</source>
      <translation>Salvataggio…</translation>
    </message>
    <message id="print.sending">
      <source>Sending to the printer…</source>
      <translation>Invio alla stampante…</translation>
    </message>
    <message id="print.sent" numerus="yes">
      <source>{n} pages went to the printer.</source>
      <translation>
        <numerusform>{n} pagina inviata alla stampante.</numerusform>
        <numerusform>{n} pagine inviate alla stampante.</numerusform>
      </translation>
    </message>
    <message id="print.title">
      <source>Print</source>
      <translation>Stampa</translation>
    </message>
    <message id="print.unknown_format">
      <source>Cannot tell what to write to {path}. Use one of these extensions: {formats}</source>
      <translation>Non è chiaro che cosa scrivere in {path}. Usate una di queste estensioni: {formats}</translation>
    </message>
    <message id="print.what">
      <source>What to print</source>
      <translation>Che cosa stampare</translation>
    </message>
    <message id="print.which">
      <source>Which</source>
      <translation>Quali</translation>
    </message>
    <message id="print.whole_party">
      <source>The whole party</source>
      <translation>Tutto il gruppo</translation>
    </message>
    <message id="print.with_hex_paper">
      <source>Add hex paper</source>
      <translation>Aggiungi un foglio a esagoni</translation>
    </message>
    <message id="print.with_pictures">
      <source>With pictures</source>
      <translation>Con le immagini</translation>
    </message>
  </context>
</TS>
