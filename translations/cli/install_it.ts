<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="cli.desktop_entry">
      <source>add Ciurma to the application menu (Linux)</source>
      <translation>aggiungi Ciurma al menu delle applicazioni (Linux)</translation>
    </message>
    <message id="cli.desktop_entry.added">
      <source>Ciurma is now in your application menu: {path}</source>
      <translation>Ciurma è ora nel menu delle applicazioni: {path}</translation>
    </message>
    <message id="cli.desktop_entry.keywords">
      <source>RPG;dice;tabletop;party;</source>
      <translation>GdR;dadi;tavolo;gruppo;</translation>
    </message>
    <message id="cli.desktop_entry.kind">
      <source>Role-playing companion</source>
      <translation>Assistente per giochi di ruolo</translation>
    </message>
    <message id="cli.desktop_entry.linux_only">
      <source>Menu entries are for Linux desktops only.</source>
      <translation>Le voci di menu servono solo sui desktop Linux.</translation>
    </message>
    <message id="cli.desktop_entry.remove">
      <source>take it out of the menu</source>
      <translation>togli la voce dal menu</translation>
    </message>
    <message id="cli.desktop_entry.removed">
      <source>Ciurma is no longer in your application menu. Your parties are untouched.</source>
      <translation>Ciurma non è più nel menu delle applicazioni. I vostri gruppi sono intatti.</translation>
    </message>
  </context>
</TS>
