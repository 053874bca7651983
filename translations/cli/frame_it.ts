<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="cli.already_open">
      <source>Ciurma is already open on this data folder, and its window has been brought forward.</source>
      <translation>Ciurma è già aperta su questa cartella dei dati: la sua finestra è stata portata in primo piano.</translation>
    </message>
    <message id="cli.archived_party">
      <source>{name} ({game}, archived): {characters}</source>
      <translation>{name} ({game}, in archivio): {characters}</translation>
    </message>
    <message id="cli.argparse.argument">
      <source>%(argument_name)s: %(message)s</source>
      <translation>%(argument_name)s: %(message)s</translation>
    </message>
    <message id="cli.argparse.arguments">
      <source>arguments</source>
      <translation>argomenti</translation>
    </message>
    <message id="cli.argparse.choice">
      <source>%(value)r is not one of %(choices)s</source>
      <translation>%(value)r non è tra %(choices)s</translation>
    </message>
    <message id="cli.argparse.help">
      <source>show this help</source>
      <translation>mostra questo aiuto</translation>
    </message>
    <message id="cli.argparse.one_argument">
      <source>a value is missing</source>
      <translation>manca un valore</translation>
    </message>
    <message id="cli.argparse.options">
      <source>options</source>
      <translation>opzioni</translation>
    </message>
    <message id="cli.argparse.required">
      <source>missing: %s</source>
      <translation>manca: %s</translation>
    </message>
    <message id="cli.argparse.unrecognised">
      <source>not understood: %s</source>
      <translation>non riconosciuto: %s</translation>
    </message>
    <message id="cli.argparse.usage">
      <source>usage:</source>
      <translation>uso:</translation>
    </message>
    <message id="cli.argparse.value">
      <source>%(value)r is not a valid value</source>
      <translation>%(value)r non è un valore valido</translation>
    </message>
    <message id="cli.bad_usage">
      <source>{command}: {problem}
See “{command} --help”.</source>
      <translation>{command}: {problem}
Consultate «{command} --help».</translation>
    </message>
    <message id="cli.created">
      <source>“{name}” is ready: {characters:and}.</source>
      <translation>Il gruppo «{name}» è pronto: {characters:and}.</translation>
    </message>
    <message id="cli.data">
      <source>the data folder, in place of the usual one</source>
      <translation>la cartella dei dati, al posto di quella predefinita</translation>
    </message>
    <message id="cli.description">
      <source>A companion for tabletop role-playing with no game master. With no command it opens the window, and with a file it shows the import preview.</source>
      <translation>Un assistente per giocare di ruolo al tavolo senza master. Senza un comando apre la finestra; con un file, ne mostra l’anteprima di importazione.</translation>
    </message>
    <message id="cli.json">
      <source>print JSON</source>
      <translation>stampa in JSON</translation>
    </message>
    <message id="cli.lang">
      <source>the language</source>
      <translation>la lingua</translation>
    </message>
    <message id="cli.missing_libraries">
      <source>Ciurma needs some system libraries that are missing. On Debian or Ubuntu, install them with: sudo apt install {packages}</source>
      <translation>A Ciurma mancano alcune librerie di sistema. Su Debian o Ubuntu, installatele con: sudo apt install {packages}</translation>
    </message>
    <message id="cli.new">
      <source>make a party of ready-made characters</source>
      <translation>crea un gruppo di personaggi già pronti</translation>
    </message>
    <message id="cli.no_parties">
      <source>There are no parties yet.</source>
      <translation>Non c’è ancora nessun gruppo.</translation>
    </message>
    <message id="cli.no_screen">
      <source>There is no screen to open a window on. Start Ciurma from a desktop, or see “ciurma --help” for what works without one.</source>
      <translation>Non c’è uno schermo su cui aprire la finestra. Avviate Ciurma da un desktop, o consultate «ciurma --help» per ciò che funziona senza.</translation>
    </message>
    <message id="cli.parties">
      <source>list the parties</source>
      <translation>elenca i gruppi</translation>
    </message>
    <message id="cli.party">
      <source>{name} ({game}): {characters}</source>
      <translation>{name} ({game}): {characters}</translation>
    </message>
    <message id="cli.party_name">
      <source>the party’s name</source>
      <translation>il nome del gruppo</translation>
    </message>
    <message id="cli.version">
      <source>show the version</source>
      <translation>mostra la versione</translation>
    </message>
  </context>
</TS>
