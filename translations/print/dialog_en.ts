<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="print.all">
      <source>All ({count})</source>
      <translation>All ({count})</translation>
    </message>
    <message id="print.chosen">
      <source>Those chosen ({count})</source>
      <translation>Those chosen ({count})</translation>
    </message>
    <message id="print.cli.blank">
      <source>write an empty character sheet as a PDF</source>
      <translation>write an empty character sheet as a PDF</translation>
    </message>
    <message id="print.cli.character">
      <source>only this character (.pdf or .ciurma)</source>
      <translation>only this character (.pdf or .ciurma)</translation>
    </message>
    <message id="print.cli.export">
      <source>write a party, its journal or its sheets to a file</source>
      <translation>write a party, its journal or its sheets to a file</translation>
    </message>
    <message id="print.cli.file">
      <source>.ciurma for the party, .md or .html for its journal, .pdf for its sheets</source>
      <translation>.ciurma for the party, .md or .html for its journal, .pdf for its sheets</translation>
    </message>
    <message id="print.cli.hex_paper">
      <source>add hex paper with hexes of this side in inches, such as 0.3</source>
      <translation>add hex paper with hexes of this side in inches, such as 0.3</translation>
    </message>
    <message id="print.cli.paper">
      <source>the paper of a PDF (default: the locale’s)</source>
      <translation>the paper of a PDF (default: the locale’s)</translation>
    </message>
    <message id="print.cli.pdf">
      <source>the file to write</source>
      <translation>the file to write</translation>
    </message>
    <message id="print.cli.which_character">
      <source>“{name}” must match exactly one character. The party has: {names}</source>
      <translation>“{name}” must match exactly one character. The party has: {names}</translation>
    </message>
    <message id="print.enlarge">
      <source>Enlarge</source>
      <translation>Enlarge</translation>
    </message>
    <message id="print.game">
      <source>Game</source>
      <translation>Game</translation>
    </message>
    <message id="print.hex_side">
      <source>Side of a hex, in inches</source>
      <translation>Side of a hex, in inches</translation>
    </message>
    <message id="print.kind.blank">
      <source>Blank sheet</source>
      <translation>Blank sheet</translation>
    </message>
    <message id="print.kind.creatures">
      <source>Creature cards</source>
      <translation>Creature cards</translation>
    </message>
    <message id="print.kind.hex_paper">
      <source>Hex paper</source>
      <translation>Hex paper</translation>
    </message>
    <message id="print.kind.sheets">
      <source>Character sheets</source>
      <translation>Character sheets</translation>
    </message>
    <message id="print.kind.summary">
      <source>Rules summary</source>
      <translation>Rules summary</translation>
    </message>
    <message id="print.kind.tables">
      <source>Tables</source>
      <translation>Tables</translation>
    </message>
    <message id="print.language">
      <source>Language</source>
      <translation>Language</translation>
    </message>
    <message id="print.laying_out">
      <source>Preparing…</source>
      <translation>Preparing…</translation>
    </message>
    <message id="print.no_characters">
      <source>This party has no characters to print.</source>
      <translation>This party has no characters to print.</translation>
    </message>
    <message id="print.no_printer">
      <source>No printer is installed on this computer. You can save the pages as a PDF and print them elsewhere.</source>
      <translation>No printer is installed on this computer. You can save the pages as a PDF and print them elsewhere.</translation>
    </message>
    <message id="print.nothing">
      <source>There is nothing of this kind to print.</source>
      <translation>There is nothing of this kind to print.</translation>
    </message>
    <message id="print.own">
      <source>Your own ({count})</source>
      <translation>Your own ({count})</translation>
    </message>
    <message id="print.pages" numerus="yes">
      <source>{n} pages</source>
      <translation>
        <numerusform>{n} page</numerusform>
        <numerusform>{n} pages</numerusform>
      </translation>
    </message>
    <message id="print.paper">
      <source>Paper</source>
      <translation>Paper</translation>
    </message>
    <message id="print.pdf_files">
      <source>PDF (*.pdf)</source>
      <translation>PDF (*.pdf)</translation>
    </message>
    <message id="print.preview">
      <source>Preview</source>
      <translation>Preview</translation>
    </message>
    <message id="print.print">
      <source>Print…</source>
      <translation>Print…</translation>
    </message>
    <message id="print.save_pdf">
      <source>Save as PDF…</source>
      <translation>Save as PDF…</translation>
    </message>
    <message id="print.saved">
      <source>Saved: {path}</source>
      <translation>Saved: {path}</translation>
    </message>
    <message id="print.saving">
      <source>Saving…</source>
      <translation>Saving…</translation>
    </message>
    <message id="print.sending">
      <source>Sending to the printer…</source>
      <translation>Sending to the printer…</translation>
    </message>
    <message id="print.sent" numerus="yes">
      <source>{n} pages went to the printer.</source>
      <translation>
        <numerusform>{n} page went to the printer.</numerusform>
        <numerusform>{n} pages went to the printer.</numerusform>
      </translation>
    </message>
    <message id="print.title">
      <source>Print</source>
      <translation>Print</translation>
    </message>
    <message id="print.unknown_format">
      <source>Cannot tell what to write to {path}. Use one of these extensions: {formats}</source>
      <translation>Cannot tell what to write to {path}. Use one of these extensions: {formats}</translation>
    </message>
    <message id="print.what">
      <source>What to print</source>
      <translation>What to print</translation>
    </message>
    <message id="print.which">
      <source>Which</source>
      <translation>Which</translation>
    </message>
    <message id="print.whole_party">
      <source>The whole party</source>
      <translation>The whole party</translation>
    </message>
    <message id="print.with_hex_paper">
      <source>Add hex paper</source>
      <translation>Add hex paper</translation>
    </message>
    <message id="print.with_pictures">
      <source>With pictures</source>
      <translation>With pictures</translation>
    </message>
  </context>
</TS>
