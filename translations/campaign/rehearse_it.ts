<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="campaign.rehearse.choices">
      <source>which choice the party takes in each scene</source>
      <translation>quale scelta fa il gruppo in ogni scena</translation>
    </message>
    <message id="campaign.rehearse.evenings">
      <source>stop after this many evenings</source>
      <translation>si ferma dopo questo numero di serate</translation>
    </message>
    <message id="campaign.rehearse.game">
      <source>the game’s id</source>
      <translation>l’id del gioco</translation>
    </message>
    <message id="campaign.rehearse.help">
      <source>play a whole campaign by itself, and print it as a script</source>
      <translation>gioca da sé un’intera campagna e la stampa come un copione</translation>
    </message>
    <message id="campaign.rehearse.lost" numerus="yes">
      <source>a fight, lost in {n} rounds</source>
      <translation>
        <numerusform>uno scontro, perso in un round</numerusform>
        <numerusform>uno scontro, perso in {n} round</numerusform>
      </translation>
    </message>
    <message id="campaign.rehearse.party">
      <source>how many heroes</source>
      <translation>quanti eroi</translation>
    </message>
    <message id="campaign.rehearse.range">
      <source>{option} must be from 1 to {high}.</source>
      <translation>{option} deve essere tra 1 e {high}.</translation>
    </message>
    <message id="campaign.rehearse.seed">
      <source>the same number gives the same campaign</source>
      <translation>lo stesso numero dà la stessa campagna</translation>
    </message>
    <message id="campaign.rehearse.stalled">
      <source>The rehearsal does not come to an end.</source>
      <translation>La prova non arriva mai alla fine.</translation>
    </message>
    <message id="campaign.rehearse.won" numerus="yes">
      <source>a fight, won in {n} rounds</source>
      <translation>
        <numerusform>uno scontro, vinto in un round</numerusform>
        <numerusform>uno scontro, vinto in {n} round</numerusform>
      </translation>
    </message>
  </context>
</TS>
