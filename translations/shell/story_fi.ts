<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="shell.about_drawings">
      <source>The drawings come from game-icons.net (CC BY 3.0). Icons made by {artists}.</source>
      <translation>Piirrokset ovat sivustolta game-icons.net (CC BY 3.0). Tekijät: {artists}.</translation>
    </message>
    <message id="shell.drawing.choose">
      <source>Choose a drawing</source>
      <translation>Valitse piirros</translation>
    </message>
    <message id="shell.drawing.search">
      <source>Search by name, such as wolf or ship</source>
      <translation>Hae englanninkielisellä nimellä</translation>
    </message>
    <message id="shell.key.stakes">
      <source>Take a choice of the story</source>
      <translation>Tarinan valinnat</translation>
    </message>
    <message id="shell.play_campaign_hint">
      <source>a campaign, with ready-made characters</source>
      <translation>kampanja valmiilla hahmoilla</translation>
    </message>
    <message id="shell.play_one_evening">
      <source>Just one evening</source>
      <translation>Vain yksi ilta</translation>
    </message>
    <message id="shell.stakes.at_stake">
      <source>At stake: {costs:dots}</source>
      <translation>Pelissä: {costs:dots}</translation>
    </message>
    <message id="shell.stakes.chance">
      <source>{chance}</source>
      <translation>{chance}</translation>
    </message>
    <message id="shell.stakes.price">
      <source>Price: {costs:dots}</source>
      <translation>Hinta: {costs:dots}</translation>
    </message>
    <message id="shell.stakes.risk">
      <source>If it fails: {costs:dots}</source>
      <translation>Jos epäonnistuu: {costs:dots}</translation>
    </message>
  </context>
</TS>
