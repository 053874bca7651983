<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="tables.all_drawn">
      <source>{table}: every row has come up, so they all go back in.</source>
      <translation>{table}: sono uscite tutte le righe, quindi tornano tutte in gioco.</translation>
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
      <translation>Combattete</translation>
    </message>
    <message id="tables.fight_offer">
      <source>Does it come to a fight?</source>
      <translation>Si arriva allo scontro?</translation>
    </message>
    <message id="tables.loop_stopped">
      <source>The links lead back to “{table}”, so the rolling stops here.</source>
      <translation>I rimandi riportano a «{table}», quindi i tiri si fermano qui.</translation>
    </message>
    <message id="tables.lost_creature">
      <source>This row names a creature that is not in this game’s bestiary.</source>
      <translation>Questa riga nomina una creatura che non è nel bestiario di questo gioco.</translation>
    </message>
    <message id="tables.lost_table">
      <source>The table to roll on is gone.</source>
      <translation>La tabella su cui tirare non c’è più.</translation>
    </message>
    <message id="tables.no_fight">
      <source>No fight</source>
      <translation>Nessuno scontro</translation>
    </message>
    <message id="tables.no_row">
      <source>{table}: no row for {total}</source>
      <translation>{table}: nessuna riga per {total}</translation>
    </message>
    <message id="tables.own_table_gone">
      <source>The party’s own encounter table is gone, so the game’s is back in use.</source>
      <translation>La tabella degli incontri del gruppo non c’è più: si torna a quella del gioco.</translation>
    </message>
    <message id="tables.problem.count">
      <source>Row {row}: the number of creatures cannot be read. {reason}</source>
      <translation>Riga {row}: impossibile leggere il numero di creature. {reason}</translation>
    </message>
    <message id="tables.problem.dice">
      <source>The dice “{dice}” cannot be used. {reason}</source>
      <translation>I dadi «{dice}» non si possono usare. {reason}</translation>
    </message>
    <message id="tables.problem.gap">
      <source>No row for {totals}</source>
      <translation>Nessuna riga per {totals}</translation>
    </message>
    <message id="tables.problem.gap_rerolled">
      <source>No row for {totals}, which is rolled again</source>
      <translation>Nessuna riga per {totals}: in quel caso si ritira</translation>
    </message>
    <message id="tables.problem.loop">
      <source>Row {row} has a link that leads back to this table</source>
      <translation>La riga {row} ha un rimando che riporta a questa tabella</translation>
    </message>
    <message id="tables.problem.lost_creature">
      <source>Row {row} names a creature that is not in this game’s bestiary</source>
      <translation>La riga {row} nomina una creatura che non è nel bestiario di questo gioco</translation>
    </message>
    <message id="tables.problem.lost_link">
      <source>Row {row} links to a table that is gone</source>
      <translation>La riga {row} rimanda a una tabella che non c’è più</translation>
    </message>
    <message id="tables.problem.overlap">
      <source>More than one row for {totals}</source>
      <translation>Più di una riga per {totals}</translation>
    </message>
    <message id="tables.problem.unreachable" numerus="yes">
      <source>{dice} never reaches the rows {rows}</source>
      <translation>
        <numerusform>{dice} non raggiunge mai la riga {rows}</numerusform>
        <numerusform>{dice} non raggiunge mai le righe {rows}</numerusform>
      </translation>
    </message>
    <message id="tables.result">
      <source>{table} ({total}): {text}</source>
      <translation>{table} ({total}): {text}</translation>
    </message>
    <message id="tables.roll_again">
      <source>{table} ({total}): nothing to draw there, so roll again.</source>
      <translation>{table} ({total}): lì non c’è nulla da estrarre, tirate di nuovo.</translation>
    </message>
    <message id="tables.roll_count">
      <source>{name}: roll {dice} for how many</source>
      <translation>{name}: tirate {dice} per il numero</translation>
    </message>
    <message id="tables.roll_inside">
      <source>Roll {dice} for this result</source>
      <translation>Tirate {dice} per questo risultato</translation>
    </message>
    <message id="tables.roll_on">
      <source>{table}: roll {dice}</source>
      <translation>{table}: tirate {dice}</translation>
    </message>
    <message id="tables.too_many_creatures">
      <source>{name}: only {limit} can come at once.</source>
      <translation>{name}: ne possono arrivare solo {limit} alla volta.</translation>
    </message>
    <message id="tables.too_many_rolls">
      <source>Stopped after {limit} rolls on tables.</source>
      <translation>Ci si ferma dopo {limit} tiri sulle tabelle.</translation>
    </message>
  </context>
</TS>
