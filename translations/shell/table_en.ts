<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="shell.add_note">
      <source>Add a note</source>
      <translation>Add a note</translation>
    </message>
    <message id="shell.add_opponent">
      <source>Add an opponent from the bestiary</source>
      <translation>Add an opponent from the bestiary</translation>
    </message>
    <message id="shell.amount">
      <source>{default} (from {low} to {high})</source>
      <translation>{default} (from {low} to {high})</translation>
    </message>
    <message id="shell.ask_oracle">
      <source>Ask the oracle</source>
      <translation>Ask the oracle</translation>
    </message>
    <message id="shell.back">
      <source>Back</source>
      <translation>Back</translation>
    </message>
    <message id="shell.chance">
      <source>{chance} chance</source>
      <translation>{chance} chance</translation>
    </message>
    <message id="shell.copy_entry">
      <source>Copy the entry</source>
      <translation>Copy the entry</translation>
    </message>
    <message id="shell.correct">
      <source>Correct: {what}</source>
      <translation>Correct: {what}</translation>
    </message>
    <message id="shell.correct_a_number">
      <source>Correct a number</source>
      <translation>Correct a number</translation>
    </message>
    <message id="shell.corrected">
      <source>{what} set to {value}</source>
      <translation>{what} set to {value}</translation>
    </message>
    <message id="shell.die_face">
      <source>I rolled {face}</source>
      <translation>I rolled {face}</translation>
    </message>
    <message id="shell.drawer">
      <source>Journal and dice</source>
      <translation>Journal and dice</translation>
    </message>
    <message id="shell.edge.advantage">
      <source>Advantage</source>
      <translation>Advantage</translation>
    </message>
    <message id="shell.edge.disadvantage">
      <source>Disadvantage</source>
      <translation>Disadvantage</translation>
    </message>
    <message id="shell.edge.normal">
      <source>Plain roll</source>
      <translation>Plain roll</translation>
    </message>
    <message id="shell.enter">
      <source>Enter</source>
      <translation>Enter</translation>
    </message>
    <message id="shell.faces">
      <source>faces</source>
      <translation>faces</translation>
    </message>
    <message id="shell.go_on">
      <source>Go on</source>
      <translation>Go on</translation>
    </message>
    <message id="shell.help_faces" numerus="yes">
      <source>Roll {dice}, then type or tap both faces.</source>
      <translation>
        <numerusform>Roll {dice}, then type or tap what it shows.</numerusform>
        <numerusform>Roll {dice}, then type or tap both faces.</numerusform>
      </translation>
    </message>
    <message id="shell.help_hits">
      <source>Roll {dice}. Type how many show {least} or more, or all the faces with spaces, then Enter.</source>
      <translation>Roll {dice}. Type how many show {least} or more, or all the faces with spaces, then Enter.</translation>
    </message>
    <message id="shell.help_second_die">
      <source>First die: {face}. Now the second.</source>
      <translation>First die: {face}. Now the second.</translation>
    </message>
    <message id="shell.help_total">
      <source>Roll {dice}. Type the total, or the faces with spaces, then Enter.</source>
      <translation>Roll {dice}. Type the total, or the faces with spaces, then Enter.</translation>
    </message>
    <message id="shell.help_two_totals">
      <source>Roll {dice}, in two goes. Type both totals, or all the faces, with spaces, then Enter.</source>
      <translation>Roll {dice}, in two goes. Type both totals, or all the faces, with spaces, then Enter.</translation>
    </message>
    <message id="shell.help_typed_faces" numerus="yes">
      <source>Roll {dice}. Type the faces with spaces, then Enter.</source>
      <translation>
        <numerusform>Roll {dice}. Type what it shows, then Enter.</numerusform>
        <numerusform>Roll {dice}. Type the faces with spaces, then Enter.</numerusform>
      </translation>
    </message>
    <message id="shell.hits_or_faces">
      <source>hits or faces</source>
      <translation>hits or faces</translation>
    </message>
    <message id="shell.impossible">
      <source>impossible</source>
      <translation>impossible</translation>
    </message>
    <message id="shell.key.cards">
      <source>Go to the next card</source>
      <translation>Go to the next card</translation>
    </message>
    <message id="shell.key.dice">
      <source>Enter a real die, or pick an option</source>
      <translation>Enter a real die, or pick an option</translation>
    </message>
    <message id="shell.key.escape">
      <source>Give the keys back from a text field</source>
      <translation>Give the keys back from a text field</translation>
    </message>
    <message id="shell.key.next">
      <source>Take the highlighted step, or let the app roll</source>
      <translation>Take the highlighted step, or let the app roll</translation>
    </message>
    <message id="shell.key.other_steps">
      <source>Go to the other steps</source>
      <translation>Go to the other steps</translation>
    </message>
    <message id="shell.key.selectors">
      <source>Change the target, weapon or defence</source>
      <translation>Change the target, weapon or defence</translation>
    </message>
    <message id="shell.less">
      <source>One less</source>
      <translation>One less</translation>
    </message>
    <message id="shell.more">
      <source>One more</source>
      <translation>One more</translation>
    </message>
    <message id="shell.more_steps">
      <source>More</source>
      <translation>More</translation>
    </message>
    <message id="shell.not_numbers">
      <source>“{text}” is not a number. Type whole numbers, with spaces between them.</source>
      <translation>“{text}” is not a number. Type whole numbers, with spaces between them.</translation>
    </message>
    <message id="shell.open_sheet">
      <source>Open the sheet</source>
      <translation>Open the sheet</translation>
    </message>
    <message id="shell.optional">
      <source>You may leave this empty</source>
      <translation>You may leave this empty</translation>
    </message>
    <message id="shell.oracle">
      <source>Oracle</source>
      <translation>Oracle</translation>
    </message>
    <message id="shell.pick_figure">
      <source>Pick this one</source>
      <translation>Pick this one</translation>
    </message>
    <message id="shell.question">
      <source>The open question</source>
      <translation>The open question</translation>
    </message>
    <message id="shell.roll">
      <source>Roll for me</source>
      <translation>Roll for me</translation>
    </message>
    <message id="shell.roll_short">
      <source>Roll</source>
      <translation>Roll</translation>
    </message>
    <message id="shell.rule_failure">
      <source>No roll: it fails</source>
      <translation>No roll: it fails</translation>
    </message>
    <message id="shell.rule_success">
      <source>No roll: it succeeds</source>
      <translation>No roll: it succeeds</translation>
    </message>
    <message id="shell.ruling">
      <source>Ruling</source>
      <translation>Ruling</translation>
    </message>
    <message id="shell.selector">
      <source>{name}: {value}</source>
      <translation>{name}: {value}</translation>
    </message>
    <message id="shell.space">
      <source>Space</source>
      <translation>Space</translation>
    </message>
    <message id="shell.table_menu">
      <source>Change the scene</source>
      <translation>Change the scene</translation>
    </message>
    <message id="shell.total_or_faces">
      <source>total or faces</source>
      <translation>total or faces</translation>
    </message>
    <message id="shell.your_answer">
      <source>Your answer</source>
      <translation>Your answer</translation>
    </message>
    <message id="shell.your_dice">
      <source>Your dice</source>
      <translation>Your dice</translation>
    </message>
  </context>
</TS>
