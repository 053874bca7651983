<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="campaign.rehearse.choices">
      <source>which choice the party takes in each scene</source>
      <translation>which choice the party takes in each scene</translation>
    </message>
    <message id="campaign.rehearse.evenings">
      <source>stop after this many evenings</source>
      <translation>stop after this many evenings</translation>
    </message>
    <message id="campaign.rehearse.game">
      <source>the game’s id</source>
      <translation>the game’s id</translation>
    </message>
    <message id="campaign.rehearse.help">
      <source>play a whole campaign by itself, and print it as a script</source>
      <translation>play a whole campaign by itself, and print it as a script</translation>
    </message>
    <message id="campaign.rehearse.lost" numerus="yes">
      <source>a fight, lost in {n} rounds</source>
      <translation>
        <numerusform>a fight, lost in one round</numerusform>
        <numerusform>a fight, lost in {n} rounds</numerusform>
      </translation>
    </message>
    <message id="campaign.rehearse.party">
      <source>how many heroes</source>
      <translation>how many heroes</translation>
    </message>
    <message id="campaign.rehearse.range">
      <source>{option} must be from 1 to {high}.</source>
      <translation>{option} must be from 1 to {high}.</translation>
    </message>
    <message id="campaign.rehearse.seed">
      <source>the same number gives the same campaign</source>
      <translation>the same number gives the same campaign</translation>
    </message>
    <message id="campaign.rehearse.stalled">
      <source>The rehearsal does not come to an end.</source>
      <translation>The rehearsal does not come to an end.</translation>
    </message>
    <message id="campaign.rehearse.won" numerus="yes">
      <source>a fight, won in {n} rounds</source>
      <translation>
        <numerusform>a fight, won in one round</numerusform>
        <numerusform>a fight, won in {n} rounds</numerusform>
      </translation>
    </message>
  </context>
</TS>
