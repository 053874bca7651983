<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="print.all">
      <source>All ({count})</source>
      <translation>Kaikki ({count})</translation>
    </message>
    <message id="print.chosen">
      <source>Those chosen ({count})</source>
      <translation>Valitut ({count})</translation>
    </message>
    <message id="print.cli.blank">
      <source>write an empty character sheet as a PDF</source>
      <translation>kirjoita tyhjä hahmolomake PDF-tiedostoon</translation>
    </message>
    <message id="print.cli.character">
      <source>only this character (.pdf or .ciurma)</source>
      <translation>vain tämä hahmo (.pdf tai .ciurma)</translation>
    </message>
    <message id="print.cli.export">
      <source>write a party, its journal or its sheets to a file</source>
      <translation>kirjoita seurue, sen päiväkirja tai sen hahmolomakkeet tiedostoon</translation>
    </message>
    <message id="print.cli.file">
      <source>.ciurma for the party, .md or .html for its journal, .pdf for its sheets</source>
      <translation>.ciurma seurueelle, .md tai .html päiväkirjalle, .pdf hahmolomakkeille</translation>
    </message>
    <message id="print.cli.hex_paper">
      <source>add hex paper with hexes of this side in inches, such as 0.3</source>
      <translation>lisää heksapaperi, jossa heksan sivu on näin monta tuumaa, esimerkiksi 0.3</translation>
    </message>
    <message id="print.cli.paper">
      <source>the paper of a PDF (default: the locale’s)</source>
      <translation>PDF:n paperikoko (oletus: alueasetusten mukainen)</translation>
    </message>
    <message id="print.cli.pdf">
      <source>the file to write</source>
      <translation>kirjoitettava tiedosto</translation>
    </message>
    <message id="print.cli.which_character">
      <source>“{name}” must match exactly one character. The party has: {names}</source>
      <translation>Nimen ”{name}” on sovittava täsmälleen yhteen hahmoon. Seurueessa ovat: {names}</translation>
    </message>
    <message id="print.enlarge">
      <source>Enlarge</source>
      <translation>Suurenna</translation>
    </message>
    <message id="print.game">
      <source>Game</source>
      <translation>Peli</translation>
    </message>
    <message id="print.hex_side">
      <source>Side of a hex, in inches</source>
      <translation>Heksan sivu tuumina</translation>
    </message>
    <message id="print.kind.blank">
      <source>Blank sheet</source>
      <translation>Tyhjä hahmolomake</translation>
    </message>
    <message id="print.kind.creatures">
      <source>Creature cards</source>
      <translation>Olentokortit</translation>
    </message>
    <message id="print.kind.hex_paper">
      <source>Hex paper</source>
      <translation>Heksapaperi</translation>
    </message>
    <message id="print.kind.sheets">
      <source>Character sheets</source>
      <translation>Hahmolomakkeet</translation>
    </message>
    <message id="print.kind.summary">
      <source>Rules summary</source>
      <translation>Sääntötiivistelmä</translation>
    </message>
    <message id="print.kind.tables">
      <source>Tables</source>
      <translation>Taulukot</translation>
    </message>
    <message id="print.language">
      <source>Language</source>
      <translation>Kieli</translation>
    </message>
    <message id="print.laying_out">
      <source>Preparing…</source>
      <translation>Valmistellaan…</translation>
    </message>
    <message id="print.no_characters">
      <source>This party has no characters to print.</source>
      <translation>Seurueessa ei ole tulostettavia hahmoja.</translation>
    </message>
    <message id="print.no_printer">
      <source>No printer is installed on this computer. You can save the pages as a PDF and print them elsewhere.</source>
      <translation>Tähän tietokoneeseen ei ole asennettu tulostinta. Voit tallentaa sivut PDF-tiedostoksi ja tulostaa ne muualla.</translation>
    </message>
    <message id="print.nothing">
      <source>There is nothing of this kind to print.</source>
      <translation>Tällaista tulostettavaa ei ole.</translation>
    </message>
    <message id="print.own">
      <source>Your own ({count})</source>
      <translation>Omat ({count})</translation>
    </message>
    <message id="print.pages" numerus="yes">
      <source>{n} pages</source>
      <translation>
        <numerusform>{n} sivu</numerusform>
        <numerusform>{n} sivua</numerusform>
      </translation>
    </message>
    <message id="print.paper">
      <source>Paper</source>
      <translation>Paperi</translation>
    </message>
    <message id="print.pdf_files">
      <source>PDF (*.pdf)</source>
      <translation>PDF (*.pdf)</translation>
    </message>
    <message id="print.preview">
      <source>Preview</source>
      <translation>Esikatselu</translation>
    </message>
    <message id="print.print">
      <source>Print…</source>
      <translation>Tulosta…</translation>
    </message>
    <message id="print.save_pdf">
      <source>Save as PDF…</source>
      <translation>Tallenna PDF…</translation>
    </message>
    <message id="print.saved">
      <source>Saved: {path}</source>
      <translation>Tallennettu: {path}</translation>
    </message>
    <message id="print.saving">
      <source>Saving…</source>
      <translation>Tallennetaan…</translation>
    </message>
    <message id="print.sending">
      <source>Sending to the printer…</source>
      <translation>Lähetetään tulostimelle…</translation>
    </message>
    <message id="print.sent" numerus="yes">
      <source>{n} pages went to the printer.</source>
      <translation>
        <numerusform>Tulostimelle lähti {n} sivu.</numerusform>
        <numerusform>Tulostimelle lähti {n} sivua.</numerusform>
      </translation>
    </message>
    <message id="print.title">
      <source>Print</source>
      <translation>Tulostus</translation>
    </message>
    <message id="print.unknown_format">
      <source>Cannot tell what to write to {path}. Use one of these extensions: {formats}</source>
      <translation>Tiedoston {path} muoto ei ole tuttu. Käytä jotakin näistä päätteistä: {formats}</translation>
    </message>
    <message id="print.what">
      <source>What to print</source>
      <translation>Mitä tulostetaan</translation>
    </message>
    <message id="print.which">
      <source>Which</source>
      <translation>Mitkä</translation>
    </message>
    <message id="print.whole_party">
      <source>The whole party</source>
      <translation>Koko seurue</translation>
    </message>
    <message id="print.with_hex_paper">
      <source>Add hex paper</source>
      <translation>Lisää heksapaperi</translation>
    </message>
    <message id="print.with_pictures">
      <source>With pictures</source>
      <translation>Kuvat mukaan</translation>
    </message>
  </context>
</TS>
