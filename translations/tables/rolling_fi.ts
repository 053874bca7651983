<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="tables.all_drawn">
      <source>{table}: every row has come up, so they all go back in.</source>
      <translation>{table}: kaikki rivit on nostettu, joten ne palaavat peliin.</translation>
    </message>
    <message id="tables.bare_result">
      <source>{table}: {total}</source>
      <translation>{table}: {total}</translation>
    </message>
    <message id="tables.creature_count">
      <source>{count} × {name}</source>
      <translation>{count} × {name}</translation>
    </message>
    <message id="tables.description">
      <source>{text}</source>
      <translation>{text}</translation>
    </message>
    <message id="tables.fight">
      <source>Fight</source>
      <translation>Taistelkaa</translation>
    </message>
    <message id="tables.fight_offer">
      <source>Does it come to a fight?</source>
      <translation>Syttyykö taistelu?</translation>
    </message>
    <message id="tables.loop_stopped">
      <source>The links lead back to “{table}”, so the rolling stops here.</source>
      <translation>Linkit johtavat takaisin taulukkoon ”{table}”, joten heittäminen päättyy tähän.</translation>
    </message>
    <message id="tables.lost_creature">
      <source>This row names a creature that is not in this game’s bestiary.</source>
      <translation>Rivin olentoa ei ole tämän pelin bestiaarissa.</translation>
    </message>
    <message id="tables.lost_table">
      <source>The table to roll on is gone.</source>
      <translation>Taulukkoa, josta piti heittää, ei enää ole.</translation>
    </message>
    <message id="tables.no_fight">
      <source>No fight</source>
      <translation>Ei taistelua</translation>
    </message>
    <message id="tables.no_row">
      <source>{table}: no row for {total}</source>
      <translation>{table}: ei riviä tulokselle {total}</translation>
    </message>
    <message id="tables.own_table_gone">
      <source>The party’s own encounter table is gone, so the game’s is back in use.</source>
      <translation>Seurueen omaa kohtaamistaulukkoa ei enää ole, joten käytössä on taas pelin oma.</translation>
    </message>
    <message id="tables.problem.count">
      <source>Row {row}: the number of creatures cannot be read. {reason}</source>
      <translation>Rivi {row}: olentojen määrää ei voi lukea. {reason}</translation>
    </message>
    <message id="tables.problem.dice">
      <source>The dice “{dice}” cannot be used. {reason}</source>
      <translation>Noppia ”{dice}” ei voi käyttää. {reason}</translation>
    </message>
    <message id="tables.problem.gap">
      <source>No row for {totals}</source>
      <translation>Ei riviä tulokselle {totals}</translation>
    </message>
    <message id="tables.problem.gap_rerolled">
      <source>No row for {totals}, which is rolled again</source>
      <translation>Tulokselle {totals} ei ole riviä, joten se heitetään uudelleen</translation>
    </message>
    <message id="tables.problem.loop">
      <source>Row {row} has a link that leads back to this table</source>
      <translation>Rivin {row} linkki johtaa takaisin tähän taulukkoon</translation>
    </message>
    <message id="tables.problem.lost_creature">
      <source>Row {row} names a creature that is not in this game’s bestiary</source>
      <translation>Rivin {row} olentoa ei ole tämän pelin bestiaarissa</translation>
    </message>
    <message id="tables.problem.lost_link">
      <source>Row {row} links to a table that is gone</source>
      <translation>Rivi {row} viittaa taulukkoon, jota ei enää ole</translation>
    </message>
    <message id="tables.problem.overlap">
      <source>More than one row for {totals}</source>
      <translation>Useampi rivi tulokselle {totals}</translation>
    </message>
    <message id="tables.problem.unreachable" numerus="yes">
      <source>{dice} never reaches the rows {rows}</source>
      <translation>
        <numerusform>{dice} ei koskaan osu riville {rows}</numerusform>
        <numerusform>{dice} ei koskaan osu riveille {rows}</numerusform>
      </translation>
    </message>
    <message id="tables.result">
      <source>{table} ({total}): {text}</source>
      <translation>{table} ({total}): {text}</translation>
    </message>
    <message id="tables.roll_again">
      <source>{table} ({total}): nothing to draw there, so roll again.</source>
      <translation>{table} ({total}): siinä ei ole nostettavaa, joten heitä uudelleen.</translation>
    </message>
    <message id="tables.roll_count">
      <source>{name}: roll {dice} for how many</source>
      <translation>{name}: heitä määrä ({dice})</translation>
    </message>
    <message id="tables.roll_inside">
      <source>Roll {dice} for this result</source>
      <translation>Heitä tälle tulokselle {dice}</translation>
    </message>
    <message id="tables.roll_on">
      <source>{table}: roll {dice}</source>
      <translation>{table}: heitä {dice}</translation>
    </message>
    <message id="tables.too_many_creatures">
      <source>{name}: only {limit} can come at once.</source>
      <translation>{name}: kerralla voi tulla enintään {limit}.</translation>
    </message>
    <message id="tables.too_many_rolls">
      <source>Stopped after {limit} rolls on tables.</source>
      <translation>Heittäminen lopetettiin {limit} taulukkoheiton jälkeen.</translation>
    </message>
  </context>
</TS>
