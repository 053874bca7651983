<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="cli.already_open">
      <source>Ciurma is already open on this data folder, and its window has been brought forward.</source>
      <translation>Ciurma on jo auki tässä tietokansiossa, ja sen ikkuna tuotiin esiin.</translation>
    </message>
    <message id="cli.archived_party">
      <source>{name} ({game}, archived): {characters}</source>
      <translation>{name} ({game}, arkistoitu): {characters}</translation>
    </message>
    <message id="cli.argparse.argument">
      <source>%(argument_name)s: %(message)s</source>
      <translation>%(argument_name)s: %(message)s</translation>
    </message>
    <message id="cli.argparse.arguments">
      <source>arguments</source>
      <translation>argumentit</translation>
    </message>
    <message id="cli.argparse.choice">
      <source>%(value)r is not one of %(choices)s</source>
      <translation>%(value)r ei ole mikään näistä: %(choices)s</translation>
    </message>
    <message id="cli.argparse.help">
      <source>show this help</source>
      <translation>näytä tämä ohje</translation>
    </message>
    <message id="cli.argparse.one_argument">
      <source>a value is missing</source>
      <translation>arvo puuttuu</translation>
    </message>
    <message id="cli.argparse.options">
      <source>options</source>
      <translation>valitsimet</translation>
    </message>
    <message id="cli.argparse.required">
      <source>missing: %s</source>
      <translation>puuttuu: %s</translation>
    </message>
    <message id="cli.argparse.unrecognised">
      <source>not understood: %s</source>
      <translation>tuntematon: %s</translation>
    </message>
    <message id="cli.argparse.usage">
      <source>usage:</source>
      <translation>käyttö:</translation>
    </message>
    <message id="cli.argparse.value">
      <source>%(value)r is not a valid value</source>
      <translation>%(value)r ei kelpaa arvoksi</translation>
    </message>
    <message id="cli.bad_usage">
      <source>{command}: {problem}
See “{command} --help”.</source>
      <translation>{command}: {problem}
Ohje: ”{command} --help”.</translation>
    </message>
    <message id="cli.created">
      <source>“{name}” is ready: {characters:and}.</source>
      <translation>Seurue ”{name}” on valmis: {characters:and}.</translation>
    </message>
    <message id="cli.data">
      <source>the data folder, in place of the usual one</source>
      <translation>tietokansio oletuskansion sijaan</translation>
    </message>
    <message id="cli.description">
      <source>A companion for tabletop role-playing with no game master. With no command it opens the window, and with a file it shows the import preview.</source>
      <translation>Apuri pöytäroolipeleihin ilman pelinjohtajaa. Ilman komentoa se avaa ikkunan, ja annetusta tiedostosta se näyttää tuonnin esikatselun.</translation>
    </message>
    <message id="cli.json">
      <source>print JSON</source>
      <translation>tulosta JSON-muodossa</translation>
    </message>
    <message id="cli.lang">
      <source>the language</source>
      <translation>kieli</translation>
    </message>
    <message id="cli.missing_libraries">
      <source>Ciurma needs some system libraries that are missing. On Debian or Ubuntu, install them with: sudo apt install {packages}</source>
      <translation>Ciurma tarvitsee järjestelmäkirjastoja, jotka puuttuvat. Debianissa tai Ubuntussa ne asennetaan näin: sudo apt install {packages}</translation>
    </message>
    <message id="cli.new">
      <source>make a party of ready-made characters</source>
      <translation>perusta seurue valmiista hahmoista</translation>
    </message>
    <message id="cli.no_parties">
      <source>There are no parties yet.</source>
      <translation>Seurueita ei ole vielä.</translation>
    </message>
    <message id="cli.no_screen">
      <source>There is no screen to open a window on. Start Ciurma from a desktop, or see “ciurma --help” for what works without one.</source>
      <translation>Ikkunalle ei ole näyttöä. Käynnistä Ciurma työpöydältä tai katso komennolla ”ciurma --help”, mikä toimii ilman sitä.</translation>
    </message>
    <message id="cli.parties">
      <source>list the parties</source>
      <translation>luettele seurueet</translation>
    </message>
    <message id="cli.party">
      <source>{name} ({game}): {characters}</source>
      <translation>{name} ({game}): {characters}</translation>
    </message>
    <message id="cli.party_name">
      <source>the party’s name</source>
      <translation>seurueen nimi</translation>
    </message>
    <message id="cli.version">
      <source>show the version</source>
      <translation>näytä versio</translation>
    </message>
  </context>
</TS>
