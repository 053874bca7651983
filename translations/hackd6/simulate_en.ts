<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.simulate.column.death_rate">
      <source>Death</source>
      <translation>Death</translation>
    </message>
    <message id="hackd6.simulate.column.fights_per_evening">
      <source>Fights an evening</source>
      <translation>Fights an evening</translation>
    </message>
    <message id="hackd6.simulate.column.finale_drop_rate">
      <source>Finales where someone drops</source>
      <translation>Finales where someone drops</translation>
    </message>
    <message id="hackd6.simulate.column.flight_rate">
      <source>Flight</source>
      <translation>Flight</translation>
    </message>
    <message id="hackd6.simulate.column.level">
      <source>Level</source>
      <translation>Level</translation>
    </message>
    <message id="hackd6.simulate.column.mean_hp_lost_per_fight">
      <source>HP lost a fight</source>
      <translation>HP lost a fight</translation>
    </message>
    <message id="hackd6.simulate.column.median_fight_rounds">
      <source>Median rounds</source>
      <translation>Median rounds</translation>
    </message>
    <message id="hackd6.simulate.column.party">
      <source>Characters</source>
      <translation>Characters</translation>
    </message>
    <message id="hackd6.simulate.column.wipe_rate">
      <source>Everyone down</source>
      <translation>Everyone down</translation>
    </message>
    <message id="hackd6.simulate.evenings">
      <source>how many evenings for each case</source>
      <translation>how many evenings for each case</translation>
    </message>
    <message id="hackd6.simulate.help">
      <source>play HackD6 evenings through the real rules, and report the balance</source>
      <translation>play HackD6 evenings through the real rules, and report the balance</translation>
    </message>
    <message id="hackd6.simulate.level">
      <source>their level; give several to compare</source>
      <translation>their level; give several to compare</translation>
    </message>
    <message id="hackd6.simulate.party">
      <source>how many random characters; give several to compare</source>
      <translation>how many random characters; give several to compare</translation>
    </message>
    <message id="hackd6.simulate.range">
      <source>{option} must be from {low} to {high}.</source>
      <translation>{option} must be from {low} to {high}.</translation>
    </message>
    <message id="hackd6.simulate.seed">
      <source>the same seed gives the same result</source>
      <translation>the same seed gives the same result</translation>
    </message>
  </context>
</TS>
