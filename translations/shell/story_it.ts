<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="shell.about_drawings">
      <source>The drawings come from game-icons.net (CC BY 3.0). Icons made by {artists}.</source>
      <translation>I disegni vengono da game-icons.net (CC BY 3.0). Sono opera di {artists}.</translation>
    </message>
    <message id="shell.drawing.choose">
      <source>Choose a drawing</source>
      <translation>Scegliete un disegno</translation>
    </message>
    <message id="shell.drawing.search">
      <source>Search by name, such as wolf or ship</source>
      <translation>Cercate per nome, in inglese</translation>
    </message>
    <message id="shell.key.stakes">
      <source>Take a choice of the story</source>
      <translation>Scelte della storia</translation>
    </message>
    <message id="shell.play_campaign_hint">
      <source>a campaign, with ready-made characters</source>
      <translation>una campagna, con personaggi già pronti</translation>
    </message>
    <message id="shell.play_one_evening">
      <source>Just one evening</source>
      <translation>Una serata sola</translation>
    </message>
    <message id="shell.stakes.at_stake">
      <source>At stake: {costs:dots}</source>
      <translation>In gioco: {costs:dots}</translation>
    </message>
    <message id="shell.stakes.chance">
      <source>{chance}</source>
      <translation>{chance}</translation>
    </message>
    <message id="shell.stakes.price">
      <source>Price: {costs:dots}</source>
      <translation>Prezzo: {costs:dots}</translation>
    </message>
    <message id="shell.stakes.risk">
      <source>If it fails: {costs:dots}</source>
      <translation>Se va male: {costs:dots}</translation>
    </message>
  </context>
</TS>
