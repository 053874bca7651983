<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.simulate.column.death_rate">
      <source>Death</source>
      <translation>Kuolemia</translation>
    </message>
    <message id="hackd6.simulate.column.fights_per_evening">
      <source>Fights an evening</source>
      <translation>Taisteluja illassa</translation>
    </message>
    <message id="hackd6.simulate.column.finale_drop_rate">
      <source>Finales where someone drops</source>
      <translation>Loppuhuipennuksia, joissa joku kaatuu</translation>
    </message>
    <message id="hackd6.simulate.column.flight_rate">
      <source>Flight</source>
      <translation>Pakoja</translation>
    </message>
    <message id="hackd6.simulate.column.level">
      <source>Level</source>
      <translation>Taso</translation>
    </message>
    <message id="hackd6.simulate.column.mean_hp_lost_per_fight">
      <source>HP lost a fight</source>
      <translation>KP-menetys taistelussa</translation>
    </message>
    <message id="hackd6.simulate.column.median_fight_rounds">
      <source>Median rounds</source>
      <translation>Kierroksia (mediaani)</translation>
    </message>
    <message id="hackd6.simulate.column.party">
      <source>Characters</source>
      <translation>Hahmoja</translation>
    </message>
    <message id="hackd6.simulate.column.wipe_rate">
      <source>Everyone down</source>
      <translation>Kaikki tajuttomina</translation>
    </message>
    <message id="hackd6.simulate.evenings">
      <source>how many evenings for each case</source>
      <translation>montako iltaa kutakin tapausta kohti</translation>
    </message>
    <message id="hackd6.simulate.help">
      <source>play HackD6 evenings through the real rules, and report the balance</source>
      <translation>pelaa HackD6-iltoja oikeilla säännöillä ja raportoi pelin tasapainosta</translation>
    </message>
    <message id="hackd6.simulate.level">
      <source>their level; give several to compare</source>
      <translation>hahmojen taso; vertaa antamalla useita</translation>
    </message>
    <message id="hackd6.simulate.party">
      <source>how many random characters; give several to compare</source>
      <translation>montako satunnaista hahmoa; vertaa antamalla useita</translation>
    </message>
    <message id="hackd6.simulate.range">
      <source>{option} must be from {low} to {high}.</source>
      <translation>Valitsimen {option} arvon on oltava välillä {low}–{high}.</translation>
    </message>
    <message id="hackd6.simulate.seed">
      <source>the same seed gives the same result</source>
      <translation>sama siemenluku antaa saman tuloksen</translation>
    </message>
  </context>
</TS>
