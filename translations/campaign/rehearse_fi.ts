<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="campaign.rehearse.choices">
      <source>which choice the party takes in each scene</source>
      <translation>minkä valinnan seurue tekee kussakin kohtauksessa</translation>
    </message>
    <message id="campaign.rehearse.evenings">
      <source>stop after this many evenings</source>
      <translation>lopettaa näin monen illan jälkeen</translation>
    </message>
    <message id="campaign.rehearse.game">
      <source>the game’s id</source>
      <translation>pelin tunnus</translation>
    </message>
    <message id="campaign.rehearse.help">
      <source>play a whole campaign by itself, and print it as a script</source>
      <translation>pelaa kokonaisen kampanjan itsekseen ja tulostaa sen käsikirjoituksena</translation>
    </message>
    <message id="campaign.rehearse.lost" numerus="yes">
      <source>a fight, lost in {n} rounds</source>
      <translation>
        <numerusform>taistelu, tappio yhdessä kierroksessa</numerusform>
        <numerusform>taistelu, tappio {n} kierroksessa</numerusform>
      </translation>
    </message>
    <message id="campaign.rehearse.party">
      <source>how many heroes</source>
      <translation>sankarien määrä</translation>
    </message>
    <message id="campaign.rehearse.range">
      <source>{option} must be from 1 to {high}.</source>
      <translation>Valitsimen {option} arvon on oltava välillä 1–{high}.</translation>
    </message>
    <message id="campaign.rehearse.seed">
      <source>the same number gives the same campaign</source>
      <translation>sama luku antaa saman kampanjan</translation>
    </message>
    <message id="campaign.rehearse.stalled">
      <source>The rehearsal does not come to an end.</source>
      <translation>Harjoitus ei pääty koskaan.</translation>
    </message>
    <message id="campaign.rehearse.won" numerus="yes">
      <source>a fight, won in {n} rounds</source>
      <translation>
        <numerusform>taistelu, voitto yhdessä kierroksessa</numerusform>
        <numerusform>taistelu, voitto {n} kierroksessa</numerusform>
      </translation>
    </message>
  </context>
</TS>
