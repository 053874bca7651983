<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="tables.all_drawn">
      <source>{table}: every row has come up, so they all go back in.</source>
      <translation>{table}: every row has come up, so they all go back in.</translation>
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
      <translation>Fight</translation>
    </message>
    <message id="tables.fight_offer">
      <source>Does it come to a fight?</source>
      <translation>Does it come to a fight?</translation>
    </message>
    <message id="tables.loop_stopped">
      <source>The links lead back to “{table}”, so the rolling stops here.</source>
      <translation>The links lead back to “{table}”, so the rolling stops here.</translation>
    </message>
    <message id="tables.lost_creature">
      <source>This row names a creature that is not in this game’s bestiary.</source>
      <translation>This row names a creature that is not in this game’s bestiary.</translation>
    </message>
    <message id="tables.lost_table">
      <source>The table to roll on is gone.</source>
      <translation>The table to roll on is gone.</translation>
    </message>
    <message id="tables.no_fight">
      <source>No fight</source>
      <translation>No fight</translation>
    </message>
    <message id="tables.no_row">
      <source>{table}: no row for {total}</source>
      <translation>{table}: no row for {total}</translation>
    </message>
    <message id="tables.own_table_gone">
      <source>The party’s own encounter table is gone, so the game’s is back in use.</source>
      <translation>The party’s own encounter table is gone, so the game’s is back in use.</translation>
    </message>
    <message id="tables.problem.count">
      <source>Row {row}: the number of creatures cannot be read. {reason}</source>
      <translation>Row {row}: the number of creatures cannot be read. {reason}</translation>
    </message>
    <message id="tables.problem.dice">
      <source>The dice “{dice}” cannot be used. {reason}</source>
      <translation>The dice “{dice}” cannot be used. {reason}</translation>
    </message>
    <message id="tables.problem.gap">
      <source>No row for {totals}</source>
      <translation>No row for {totals}</translation>
    </message>
    <message id="tables.problem.gap_rerolled">
      <source>No row for {totals}, which is rolled again</source>
      <translation>No row for {totals}, which is rolled again</translation>
    </message>
    <message id="tables.problem.loop">
      <source>Row {row} has a link that leads back to this table</source>
      <translation>Row {row} has a link that leads back to this table</translation>
    </message>
    <message id="tables.problem.lost_creature">
      <source>Row {row} names a creature that is not in this game’s bestiary</source>
      <translation>Row {row} names a creature that is not in this game’s bestiary</translation>
    </message>
    <message id="tables.problem.lost_link">
      <source>Row {row} links to a table that is gone</source>
      <translation>Row {row} links to a table that is gone</translation>
    </message>
    <message id="tables.problem.overlap">
      <source>More than one row for {totals}</source>
      <translation>More than one row for {totals}</translation>
    </message>
    <message id="tables.problem.unreachable" numerus="yes">
      <source>{dice} never reaches the rows {rows}</source>
      <translation>
        <numerusform>{dice} never reaches the row {rows}</numerusform>
        <numerusform>{dice} never reaches the rows {rows}</numerusform>
      </translation>
    </message>
    <message id="tables.result">
      <source>{table} ({total}): {text}</source>
      <translation>{table} ({total}): {text}</translation>
    </message>
    <message id="tables.roll_again">
      <source>{table} ({total}): nothing to draw there, so roll again.</source>
      <translation>{table} ({total}): nothing to draw there, so roll again.</translation>
    </message>
    <message id="tables.roll_count">
      <source>{name}: roll {dice} for how many</source>
      <translation>{name}: roll {dice} for how many</translation>
    </message>
    <message id="tables.roll_inside">
      <source>Roll {dice} for this result</source>
      <translation>Roll {dice} for this result</translation>
    </message>
    <message id="tables.roll_on">
      <source>{table}: roll {dice}</source>
      <translation>{table}: roll {dice}</translation>
    </message>
    <message id="tables.too_many_creatures">
      <source>{name}: only {limit} can come at once.</source>
      <translation>{name}: only {limit} can come at once.</translation>
    </message>
    <message id="tables.too_many_rolls">
      <source>Stopped after {limit} rolls on tables.</source>
      <translation>Stopped after {limit} rolls on tables.</translation>
    </message>
  </context>
</TS>
