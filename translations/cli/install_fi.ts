<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="cli.desktop_entry">
      <source>add Ciurma to the application menu (Linux)</source>
      <translation>lisää Ciurma sovellusvalikkoon (Linux)</translation>
    </message>
    <message id="cli.desktop_entry.added">
      <source>Ciurma is now in your application menu: {path}</source>
      <translation>Ciurma on nyt sovellusvalikossa: {path}</translation>
    </message>
    <message id="cli.desktop_entry.keywords">
      <source>RPG;dice;tabletop;party;</source>
      <translation>roolipeli;nopat;pöytäpeli;seurue;</translation>
    </message>
    <message id="cli.desktop_entry.kind">
      <source>Role-playing companion</source>
      <translation>Roolipeliapuri</translation>
    </message>
    <message id="cli.desktop_entry.linux_only">
      <source>Menu entries are for Linux desktops only.</source>
      <translation>Valikkokohdan voi lisätä vain Linux-työpöydälle.</translation>
    </message>
    <message id="cli.desktop_entry.remove">
      <source>take it out of the menu</source>
      <translation>poista se valikosta</translation>
    </message>
    <message id="cli.desktop_entry.removed">
      <source>Ciurma is no longer in your application menu. Your parties are untouched.</source>
      <translation>Ciurma ei ole enää sovellusvalikossa. Seurueesi ovat tallessa.</translation>
    </message>
  </context>
</TS>
