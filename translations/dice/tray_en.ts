<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="dice.add_die">
      <source>Add a d{sides}</source>
      <translation>Add a d{sides}</translation>
    </message>
    <message id="dice.at_least">
      <source>At least</source>
      <translation>At least</translation>
    </message>
    <message id="dice.at_most">
      <source>At most</source>
      <translation>At most</translation>
    </message>
    <message id="dice.bound">
      <source>At least or at most</source>
      <translation>At least or at most</translation>
    </message>
    <message id="dice.cli.advantage">
      <source>roll twice and keep the better total</source>
      <translation>roll twice and keep the better total</translation>
    </message>
    <message id="dice.cli.disadvantage">
      <source>roll twice and keep the worse total</source>
      <translation>roll twice and keep the worse total</translation>
    </message>
    <message id="dice.cli.faces">
      <source>the faces of real dice, from left to right</source>
      <translation>the faces of real dice, from left to right</translation>
    </message>
    <message id="dice.cli.fault">
      <source>{reason}
  {formula}
  {pointer}</source>
      <translation>{reason}
  {formula}
  {pointer}</translation>
    </message>
    <message id="dice.cli.formula">
      <source>such as 2d6+1, 4d6kh3, 2d6K or 11-</source>
      <translation>such as 2d6+1, 4d6kh3, 2d6K or 11-</translation>
    </message>
    <message id="dice.cli.odds">
      <source>show the exact odds of a dice formula</source>
      <translation>show the exact odds of a dice formula</translation>
    </message>
    <message id="dice.cli.roll">
      <source>roll a dice formula</source>
      <translation>roll a dice formula</translation>
    </message>
    <message id="dice.delete_a_tray">
      <source>Delete a saved tray</source>
      <translation>Delete a saved tray</translation>
    </message>
    <message id="dice.delete_tray">
      <source>Delete the tray “{name}”</source>
      <translation>Delete the tray “{name}”</translation>
    </message>
    <message id="dice.depth">
      <source>up to {depth} explosions a die</source>
      <translation>up to {depth} explosions a die</translation>
    </message>
    <message id="dice.facts">
      <source>{facts:dots}</source>
      <translation>{facts:dots}</translation>
    </message>
    <message id="dice.flip">
      <source>Flip which way is better</source>
      <translation>Flip which way is better</translation>
    </message>
    <message id="dice.formula">
      <source>Dice formula</source>
      <translation>Dice formula</translation>
    </message>
    <message id="dice.higher_is_better">
      <source>Higher is better</source>
      <translation>Higher is better</translation>
    </message>
    <message id="dice.keeps_higher">
      <source>Keeps the higher</source>
      <translation>Keeps the higher</translation>
    </message>
    <message id="dice.keeps_lower">
      <source>Keeps the lower</source>
      <translation>Keeps the lower</translation>
    </message>
    <message id="dice.killing_stun">
      <source>STUN: {mean} on average and at most {high} ({raised} with a multiplier of at least 1)</source>
      <translation>STUN: {mean} on average and at most {high} ({raised} with a multiplier of at least 1)</translation>
    </message>
    <message id="dice.lower_is_better">
      <source>Lower is better</source>
      <translation>Lower is better</translation>
    </message>
    <message id="dice.mean">
      <source>Mean {mean}, from {low} to {high}</source>
      <translation>Mean {mean}, from {low} to {high}</translation>
    </message>
    <message id="dice.odds">
      <source>Exact odds</source>
      <translation>Exact odds</translation>
    </message>
    <message id="dice.odds_of">
      <source>in {what}</source>
      <translation>in {what}</translation>
    </message>
    <message id="dice.owned_tray">
      <source>{owner} · {name}</source>
      <translation>{owner} · {name}</translation>
    </message>
    <message id="dice.real_dice">
      <source>Real dice</source>
      <translation>Real dice</translation>
    </message>
    <message id="dice.real_dice_help">
      <source>The faces from left to right, with spaces between, then Enter. For a plain sum the total will do.</source>
      <translation>The faces from left to right, with spaces between, then Enter. For a plain sum the total will do.</translation>
    </message>
    <message id="dice.repeat">
      <source>Repeat the tray’s last roll</source>
      <translation>Repeat the tray’s last roll</translation>
    </message>
    <message id="dice.roll">
      <source>Roll the tray</source>
      <translation>Roll the tray</translation>
    </message>
    <message id="dice.save_tray">
      <source>Save this tray</source>
      <translation>Save this tray</translation>
    </message>
    <message id="dice.saved_tray">
      <source>Save the tray “{name}”</source>
      <translation>Save the tray “{name}”</translation>
    </message>
    <message id="dice.short_advantage">
      <source>Adv.</source>
      <translation>Adv.</translation>
    </message>
    <message id="dice.short_disadvantage">
      <source>Disadv.</source>
      <translation>Disadv.</translation>
    </message>
    <message id="dice.succeeds">
      <source>success {chance}</source>
      <translation>success {chance}</translation>
    </message>
    <message id="dice.target">
      <source>Total to reach</source>
      <translation>Total to reach</translation>
    </message>
    <message id="dice.tray">
      <source>Dice tray</source>
      <translation>Dice tray</translation>
    </message>
    <message id="dice.tray_name">
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message id="dice.tray_owner">
      <source>For</source>
      <translation>For</translation>
    </message>
    <message id="dice.trays">
      <source>Presets and saved trays</source>
      <translation>Presets and saved trays</translation>
    </message>
    <message id="dice.type_faces">
      <source>Enter real dice in the tray</source>
      <translation>Enter real dice in the tray</translation>
    </message>
    <message id="dice.type_formula">
      <source>Type a formula in the tray</source>
      <translation>Type a formula in the tray</translation>
    </message>
    <message id="dice.whole_party">
      <source>The whole party</source>
      <translation>The whole party</translation>
    </message>
    <message id="dice.working">
      <source>Working out the odds…</source>
      <translation>Working out the odds…</translation>
    </message>
  </context>
</TS>
