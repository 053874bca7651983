<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="dice.add_die">
      <source>Add a d{sides}</source>
      <translation>Aggiungi un d{sides}</translation>
    </message>
    <message id="dice.at_least">
      <source>At least</source>
      <translation>Almeno</translation>
    </message>
    <message id="dice.at_most">
      <source>At most</source>
      <translation>Al massimo</translation>
    </message>
    <message id="dice.bound">
      <source>At least or at most</source>
      <translation>Almeno o al massimo</translation>
    </message>
    <message id="dice.cli.advantage">
      <source>roll twice and keep the better total</source>
      <translation>tira due volte e tieni il totale migliore</translation>
    </message>
    <message id="dice.cli.disadvantage">
      <source>roll twice and keep the worse total</source>
      <translation>tira due volte e tieni il totale peggiore</translation>
    </message>
    <message id="dice.cli.faces">
      <source>the faces of real dice, from left to right</source>
      <translation>i risultati dei dadi veri, da sinistra a destra</translation>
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
      <translation>per esempio 2d6+1, 4d6kh3, 2d6K o 11-</translation>
    </message>
    <message id="dice.cli.odds">
      <source>show the exact odds of a dice formula</source>
      <translation>mostra le probabilità esatte di una formula</translation>
    </message>
    <message id="dice.cli.roll">
      <source>roll a dice formula</source>
      <translation>tira una formula di dadi</translation>
    </message>
    <message id="dice.delete_a_tray">
      <source>Delete a saved tray</source>
      <translation>Elimina un tiro salvato</translation>
    </message>
    <message id="dice.delete_tray">
      <source>Delete the tray “{name}”</source>
      <translation>Elimina il tiro «{name}»</translation>
    </message>
    <message id="dice.depth">
      <source>up to {depth} explosions a die</source>
      <translation>fino a {depth} esplosioni per dado</translation>
    </message>
    <message id="dice.facts">
      <source>{facts:dots}</source>
      <translation>{facts:dots}</translation>
    </message>
    <message id="dice.flip">
      <source>Flip which way is better</source>
      <translation>Scambia «meglio alto» e «meglio basso»</translation>
    </message>
    <message id="dice.formula">
      <source>Dice formula</source>
      <translation>Formula dei dadi</translation>
    </message>
    <message id="dice.higher_is_better">
      <source>Higher is better</source>
      <translation>Meglio alto</translation>
    </message>
    <message id="dice.keeps_higher">
      <source>Keeps the higher</source>
      <translation>Tiene il più alto</translation>
    </message>
    <message id="dice.keeps_lower">
      <source>Keeps the lower</source>
      <translation>Tiene il più basso</translation>
    </message>
    <message id="dice.killing_stun">
      <source>STUN: {mean} on average and at most {high} ({raised} with a multiplier of at least 1)</source>
      <translation>STUN: in media {mean}, al massimo {high} (in media {raised} con moltiplicatore minimo 1)</translation>
    </message>
    <message id="dice.lower_is_better">
      <source>Lower is better</source>
      <translation>Meglio basso</translation>
    </message>
    <message id="dice.mean">
      <source>Mean {mean}, from {low} to {high}</source>
      <translation>Media {mean}, da {low} a {high}</translation>
    </message>
    <message id="dice.odds">
      <source>Exact odds</source>
      <translation>Probabilità esatte</translation>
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
      <translation>Dadi veri</translation>
    </message>
    <message id="dice.real_dice_help">
      <source>The faces from left to right, with spaces between, then Enter. For a plain sum the total will do.</source>
      <translation>I risultati da sinistra a destra, separati da spazi, poi Invio. Per una somma semplice basta il totale.</translation>
    </message>
    <message id="dice.repeat">
      <source>Repeat the tray’s last roll</source>
      <translation>Ripeti l’ultimo tiro del vassoio</translation>
    </message>
    <message id="dice.roll">
      <source>Roll the tray</source>
      <translation>Tira i dadi del vassoio</translation>
    </message>
    <message id="dice.save_tray">
      <source>Save this tray</source>
      <translation>Salva questo tiro</translation>
    </message>
    <message id="dice.saved_tray">
      <source>Save the tray “{name}”</source>
      <translation>Salva il tiro «{name}»</translation>
    </message>
    <message id="dice.short_advantage">
      <source>Adv.</source>
      <translation>Vant.</translation>
    </message>
    <message id="dice.short_disadvantage">
      <source>Disadv.</source>
      <translation>Svant.</translation>
    </message>
    <message id="dice.succeeds">
      <source>success {chance}</source>
      <translation>successo {chance}</translation>
    </message>
    <message id="dice.target">
      <source>Total to reach</source>
      <translation>Totale da ottenere</translation>
    </message>
    <message id="dice.tray">
      <source>Dice tray</source>
      <translation>Vassoio dei dadi</translation>
    </message>
    <message id="dice.tray_name">
      <source>Name</source>
      <translation>Nome</translation>
    </message>
    <message id="dice.tray_owner">
      <source>For</source>
      <translation>Per</translation>
    </message>
    <message id="dice.trays">
      <source>Presets and saved trays</source>
      <translation>Tiri predefiniti e salvati</translation>
    </message>
    <message id="dice.type_faces">
      <source>Enter real dice in the tray</source>
      <translation>Inserisci dadi veri nel vassoio</translation>
    </message>
    <message id="dice.type_formula">
      <source>Type a formula in the tray</source>
      <translation>Scrivi una formula nel vassoio</translation>
    </message>
    <message id="dice.whole_party">
      <source>The whole party</source>
      <translation>Tutto il gruppo</translation>
    </message>
    <message id="dice.working">
      <source>Working out the odds…</source>
      <translation>Calcolo delle probabilità…</translation>
    </message>
  </context>
</TS>
