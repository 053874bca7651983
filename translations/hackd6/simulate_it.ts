<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.simulate.column.death_rate">
      <source>Death</source>
      <translation>Morti</translation>
    </message>
    <message id="hackd6.simulate.column.fights_per_evening">
      <source>Fights an evening</source>
      <translation>Scontri a serata</translation>
    </message>
    <message id="hackd6.simulate.column.finale_drop_rate">
      <source>Finales where someone drops</source>
      <translation>Finali con qualcuno a terra</translation>
    </message>
    <message id="hackd6.simulate.column.flight_rate">
      <source>Flight</source>
      <translation>Fughe</translation>
    </message>
    <message id="hackd6.simulate.column.level">
      <source>Level</source>
      <translation>Livello</translation>
    </message>
    <message id="hackd6.simulate.column.mean_hp_lost_per_fight">
      <source>HP lost a fight</source>
      <translation>PV persi a scontro</translation>
    </message>
    <message id="hackd6.simulate.column.median_fight_rounds">
      <source>Median rounds</source>
      <translation>Round (mediana)</translation>
    </message>
    <message id="hackd6.simulate.column.party">
      <source>Characters</source>
      <translation>Personaggi</translation>
    </message>
    <message id="hackd6.simulate.column.wipe_rate">
      <source>Everyone down</source>
      <translation>Tutti a terra</translation>
    </message>
    <message id="hackd6.simulate.evenings">
      <source>how many evenings for each case</source>
      <translation>quante serate per ogni caso</translation>
    </message>
    <message id="hackd6.simulate.help">
      <source>play HackD6 evenings through the real rules, and report the balance</source>
      <translation>gioca serate di HackD6 con le regole vere e misurane l’equilibrio</translation>
    </message>
    <message id="hackd6.simulate.level">
      <source>their level; give several to compare</source>
      <translation>il loro livello; più valori per confrontarli</translation>
    </message>
    <message id="hackd6.simulate.party">
      <source>how many random characters; give several to compare</source>
      <translation>quanti personaggi casuali; più valori per confrontarli</translation>
    </message>
    <message id="hackd6.simulate.range">
      <source>{option} must be from {low} to {high}.</source>
      <translation>{option} deve essere tra {low} e {high}.</translation>
    </message>
    <message id="hackd6.simulate.seed">
      <source>the same seed gives the same result</source>
      <translation>lo stesso seme dà lo stesso risultato</translation>
    </message>
  </context>
</TS>
