<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="dice.add_die">
      <source>Add a d{sides}</source>
      <translation>Lisää d{sides}</translation>
    </message>
    <message id="dice.at_least">
      <source>At least</source>
      <translation>Vähintään</translation>
    </message>
    <message id="dice.at_most">
      <source>At most</source>
      <translation>Enintään</translation>
    </message>
    <message id="dice.bound">
      <source>At least or at most</source>
      <translation>Vähintään tai enintään</translation>
    </message>
    <message id="dice.cli.advantage">
      <source>roll twice and keep the better total</source>
      <translation>heitä kahdesti ja pidä parempi tulos</translation>
    </message>
    <message id="dice.cli.disadvantage">
      <source>roll twice and keep the worse total</source>
      <translation>heitä kahdesti ja pidä huonompi tulos</translation>
    </message>
    <message id="dice.cli.faces">
      <source>the faces of real dice, from left to right</source>
      <translation>omien noppien silmäluvut vasemmalta oikealle</translation>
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
      <translation>esimerkiksi 2d6+1, 4d6kh3, 2d6K tai 11-</translation>
    </message>
    <message id="dice.cli.odds">
      <source>show the exact odds of a dice formula</source>
      <translation>näytä noppakaavan tarkat todennäköisyydet</translation>
    </message>
    <message id="dice.cli.roll">
      <source>roll a dice formula</source>
      <translation>heitä noppakaava</translation>
    </message>
    <message id="dice.delete_a_tray">
      <source>Delete a saved tray</source>
      <translation>Poista tallennettu heitto</translation>
    </message>
    <message id="dice.delete_tray">
      <source>Delete the tray “{name}”</source>
      <translation>Heiton poisto: {name}</translation>
    </message>
    <message id="dice.depth">
      <source>up to {depth} explosions a die</source>
      <translation>enintään {depth} räjähdystä noppaa kohti</translation>
    </message>
    <message id="dice.facts">
      <source>{facts:dots}</source>
      <translation>{facts:dots}</translation>
    </message>
    <message id="dice.flip">
      <source>Flip which way is better</source>
      <translation>Vaihda, kumpi tulos on parempi</translation>
    </message>
    <message id="dice.formula">
      <source>Dice formula</source>
      <translation>Noppakaava</translation>
    </message>
    <message id="dice.higher_is_better">
      <source>Higher is better</source>
      <translation>Suuri on parempi</translation>
    </message>
    <message id="dice.keeps_higher">
      <source>Keeps the higher</source>
      <translation>Suurempi jää</translation>
    </message>
    <message id="dice.keeps_lower">
      <source>Keeps the lower</source>
      <translation>Pienempi jää</translation>
    </message>
    <message id="dice.killing_stun">
      <source>STUN: {mean} on average and at most {high} ({raised} with a multiplier of at least 1)</source>
      <translation>STUN keskimäärin {mean} ja enintään {high} (keskimäärin {raised}, jos kerroin on vähintään 1)</translation>
    </message>
    <message id="dice.lower_is_better">
      <source>Lower is better</source>
      <translation>Pieni on parempi</translation>
    </message>
    <message id="dice.mean">
      <source>Mean {mean}, from {low} to {high}</source>
      <translation>Keskiarvo {mean}, pienin {low}, suurin {high}</translation>
    </message>
    <message id="dice.odds">
      <source>Exact odds</source>
      <translation>Tarkat todennäköisyydet</translation>
    </message>
    <message id="dice.odds_of">
      <source>in {what}</source>
      <translation>yksikkönä {what}</translation>
    </message>
    <message id="dice.owned_tray">
      <source>{owner} · {name}</source>
      <translation>{owner} · {name}</translation>
    </message>
    <message id="dice.real_dice">
      <source>Real dice</source>
      <translation>Omat nopat</translation>
    </message>
    <message id="dice.real_dice_help">
      <source>The faces from left to right, with spaces between, then Enter. For a plain sum the total will do.</source>
      <translation>Silmäluvut vasemmalta oikealle välilyönnein, sitten Enter. Tavalliseen summaan riittää yhteistulos.</translation>
    </message>
    <message id="dice.repeat">
      <source>Repeat the tray’s last roll</source>
      <translation>Toista tarjottimen viime heitto</translation>
    </message>
    <message id="dice.roll">
      <source>Roll the tray</source>
      <translation>Heitä tarjottimen nopat</translation>
    </message>
    <message id="dice.save_tray">
      <source>Save this tray</source>
      <translation>Tallenna tämä heitto</translation>
    </message>
    <message id="dice.saved_tray">
      <source>Save the tray “{name}”</source>
      <translation>Heiton tallennus: {name}</translation>
    </message>
    <message id="dice.short_advantage">
      <source>Adv.</source>
      <translation>Etu</translation>
    </message>
    <message id="dice.short_disadvantage">
      <source>Disadv.</source>
      <translation>Haitta</translation>
    </message>
    <message id="dice.succeeds">
      <source>success {chance}</source>
      <translation>onnistuminen {chance}</translation>
    </message>
    <message id="dice.target">
      <source>Total to reach</source>
      <translation>Tavoiteltu tulos</translation>
    </message>
    <message id="dice.tray">
      <source>Dice tray</source>
      <translation>Noppatarjotin</translation>
    </message>
    <message id="dice.tray_name">
      <source>Name</source>
      <translation>Nimi</translation>
    </message>
    <message id="dice.tray_owner">
      <source>For</source>
      <translation>Kenelle</translation>
    </message>
    <message id="dice.trays">
      <source>Presets and saved trays</source>
      <translation>Valmiit ja tallennetut heitot</translation>
    </message>
    <message id="dice.type_faces">
      <source>Enter real dice in the tray</source>
      <translation>Syötä omat nopat tarjottimelle</translation>
    </message>
    <message id="dice.type_formula">
      <source>Type a formula in the tray</source>
      <translation>Kirjoita kaava tarjottimelle</translation>
    </message>
    <message id="dice.whole_party">
      <source>The whole party</source>
      <translation>Koko seurue</translation>
    </message>
    <message id="dice.working">
      <source>Working out the odds…</source>
      <translation>Lasketaan todennäköisyyksiä…</translation>
    </message>
  </context>
</TS>
