<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="cli.already_open">
      <source>Ciurma is already open on this data folder, and its window has been brought forward.</source>
      <translation>Ciurma is already open on this data folder, and its window has been brought forward.</translation>
    </message>
    <message id="cli.archived_party">
      <source>{name} ({game}, archived): {characters}</source>
      <translation>{name} ({game}, archived): {characters}</translation>
    </message>
    <message id="cli.argparse.argument">
      <source>%(argument_name)s: %(message)s</source>
      <translation>%(argument_name)s: %(message)s</translation>
    </message>
    <message id="cli.argparse.arguments">
      <source>arguments</source>
      <translation>arguments</translation>
    </message>
    <message id="cli.argparse.choice">
      <source>%(value)r is not one of %(choices)s</source>
      <translation>%(value)r is not one of %(choices)s</translation>
    </message>
    <message id="cli.argparse.help">
      <source>show this help</source>
      <translation>show this help</translation>
    </message>
    <message id="cli.argparse.one_argument">
      <source>a value is missing</source>
      <translation>a value is missing</translation>
    </message>
    <message id="cli.argparse.options">
      <source>options</source>
      <translation>options</translation>
    </message>
    <message id="cli.argparse.required">
      <source>missing: %s</source>
      <translation>missing: %s</translation>
    </message>
    <message id="cli.argparse.unrecognised">
      <source>not understood: %s</source>
      <translation>not understood: %s</translation>
    </message>
    <message id="cli.argparse.usage">
      <source>usage:</source>
      <translation>usage:</translation>
    </message>
    <message id="cli.argparse.value">
      <source>%(value)r is not a valid value</source>
      <translation>%(value)r is not a valid value</translation>
    </message>
    <message id="cli.bad_usage">
      <source>{command}: {problem}
See “{command} --help”.</source>
      <translation>{command}: {problem}
See “{command} --help”.</translation>
    </message>
    <message id="cli.created">
      <source>“{name}” is ready: {characters:and}.</source>
      <translation>“{name}” is ready: {characters:and}.</translation>
    </message>
    <message id="cli.data">
      <source>the data folder, in place of the usual one</source>
      <translation>the data folder, in place of the usual one</translation>
    </message>
    <message id="cli.description">
      <source>A companion for tabletop role-playing with no game master. With no command it opens the window, and with a file it shows the import preview.</source>
      <translation>A companion for tabletop role-playing with no game master. With no command it opens the window, and with a file it shows the import preview.</translation>
    </message>
    <message id="cli.json">
      <source>print JSON</source>
      <translation>print JSON</translation>
    </message>
    <message id="cli.lang">
      <source>the language</source>
      <translation>the language</translation>
    </message>
    <message id="cli.missing_libraries">
      <source>Ciurma needs some system libraries that are missing. On Debian or Ubuntu, install them with: sudo apt install {packages}</source>
      <translation>Ciurma needs some system libraries that are missing. On Debian or Ubuntu, install them with: sudo apt install {packages}</translation>
    </message>
    <message id="cli.new">
      <source>make a party of ready-made characters</source>
      <translation>make a party of ready-made characters</translation>
    </message>
    <message id="cli.no_parties">
      <source>There are no parties yet.</source>
      <translation>There are no parties yet.</translation>
    </message>
    <message id="cli.no_screen">
      <source>There is no screen to open a window on. Start Ciurma from a desktop, or see “ciurma --help” for what works without one.</source>
      <translation>There is no screen to open a window on. Start Ciurma from a desktop, or see “ciurma --help” for what works without one.</translation>
    </message>
    <message id="cli.parties">
      <source>list the parties</source>
      <translation>list the parties</translation>
    </message>
    <message id="cli.party">
      <source>{name} ({game}): {characters}</source>
      <translation>{name} ({game}): {characters}</translation>
    </message>
    <message id="cli.party_name">
      <source>the party’s name</source>
      <translation>the party’s name</translation>
    </message>
    <message id="cli.version">
      <source>show the version</source>
      <translation>show the version</translation>
    </message>
  </context>
</TS>
