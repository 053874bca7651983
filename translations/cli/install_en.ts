<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="cli.desktop_entry">
      <source>add Ciurma to the application menu (Linux)</source>
      <translation>add Ciurma to the application menu (Linux)</translation>
    </message>
    <message id="cli.desktop_entry.added">
      <source>Ciurma is now in your application menu: {path}</source>
      <translation>Ciurma is now in your application menu: {path}</translation>
    </message>
    <message id="cli.desktop_entry.keywords">
      <source>RPG;dice;tabletop;party;</source>
      <translation>RPG;dice;tabletop;party;</translation>
    </message>
    <message id="cli.desktop_entry.kind">
      <source>Role-playing companion</source>
      <translation>Role-playing companion</translation>
    </message>
    <message id="cli.desktop_entry.linux_only">
      <source>Menu entries are for Linux desktops only.</source>
      <translation>Menu entries are for Linux desktops only.</translation>
    </message>
    <message id="cli.desktop_entry.remove">
      <source>take it out of the menu</source>
      <translation>take it out of the menu</translation>
    </message>
    <message id="cli.desktop_entry.removed">
      <source>Ciurma is no longer in your application menu. Your parties are untouched.</source>
      <translation>Ciurma is no longer in your application menu. Your parties are untouched.</translation>
    </message>
  </context>
</TS>
