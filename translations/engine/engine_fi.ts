<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="engine.a_change">
      <source>A change</source>
      <translation>Muutos</translation>
    </message>
    <message id="engine.and">
      <source>{first} and {last}</source>
      <translation>{first} ja {last}</translation>
    </message>
    <message id="engine.bad_characters">
      <source>This text has broken characters and cannot be stored. Type it again.</source>
      <translation>Tekstissä on rikkinäisiä merkkejä, eikä sitä voi tallentaa. Kirjoita se uudelleen.</translation>
    </message>
    <message id="engine.bad_face">
      <source>A d{sides} cannot show {face}.</source>
      <translation>d{sides}-nopassa ei ole silmälukua {face}.</translation>
    </message>
    <message id="engine.bad_field">
      <source>The value of “{field}” is missing or not valid.</source>
      <translation>Kentän ”{field}” arvo puuttuu tai ei kelpaa.</translation>
    </message>
    <message id="engine.bad_total">
      <source>These dice give {low} to {high}, never {total}.</source>
      <translation>Näiden noppien tulos on {low}–{high}, ei koskaan {total}.</translation>
    </message>
    <message id="engine.decimal_mark">
      <source>.</source>
      <translation>,</translation>
    </message>
    <message id="engine.empty_name">
      <source>Type a name first.</source>
      <translation>Kirjoita ensin nimi.</translation>
    </message>
    <message id="engine.empty_note">
      <source>The note is empty.</source>
      <translation>Muistiinpano on tyhjä.</translation>
    </message>
    <message id="engine.face_count" numerus="yes">
      <source>This roll needs {n} faces, with spaces between them; you gave {given}.</source>
      <translation>
        <numerusform>Tähän heittoon tarvitaan {n} silmäluku; annoit {given}.</numerusform>
        <numerusform>Tähän heittoon tarvitaan {n} silmälukua välilyönnein erotettuina; annoit {given}.</numerusform>
      </translation>
    </message>
    <message id="engine.finish_first">
      <source>Answer the open question at the table first, or undo it.</source>
      <translation>Vastaa ensin pöydän avoimeen kysymykseen tai kumoa se.</translation>
    </message>
    <message id="engine.joined">
      <source>{name} joins the party.</source>
      <translation>{name} liittyy seurueeseen.</translation>
    </message>
    <message id="engine.long_name">
      <source>A name can have at most {limit} characters.</source>
      <translation>Nimessä saa olla enintään {limit} merkkiä.</translation>
    </message>
    <message id="engine.long_text">
      <source>A text can have at most {limit} characters.</source>
      <translation>Tekstissä saa olla enintään {limit} merkkiä.</translation>
    </message>
    <message id="engine.needs_dice">
      <source>This question is answered with dice.</source>
      <translation>Tähän kysymykseen vastataan nopilla.</translation>
    </message>
    <message id="engine.no_such_character">
      <source>That character is no longer in the party.</source>
      <translation>Hahmo ei ole enää seurueessa.</translation>
    </message>
    <message id="engine.note">
      <source>{text}</source>
      <translation>{text}</translation>
    </message>
    <message id="engine.nothing_asked">
      <source>No question is open.</source>
      <translation>Avointa kysymystä ei ole.</translation>
    </message>
    <message id="engine.now_dead">
      <source>{name} dies.</source>
      <translation>{name} kuolee.</translation>
    </message>
    <message id="engine.now_playing">
      <source>{name} is back in play.</source>
      <translation>{name} palaa peliin.</translation>
    </message>
    <message id="engine.now_resting">
      <source>{name} sits this evening out.</source>
      <translation>{name} jättää tämän illan väliin.</translation>
    </message>
    <message id="engine.now_retired">
      <source>{name} retires.</source>
      <translation>{name} vetäytyy seikkailuista.</translation>
    </message>
    <message id="engine.number_between">
      <source>Give a whole number from {low} to {high}.</source>
      <translation>Anna kokonaisluku väliltä {low}–{high}.</translation>
    </message>
    <message id="engine.overruled_failure">
      <source>The table rules: a failure.</source>
      <translation>Pöytä päättää, että yritys epäonnistuu.</translation>
    </message>
    <message id="engine.overruled_success">
      <source>The table rules: a success.</source>
      <translation>Pöytä päättää, että yritys onnistuu.</translation>
    </message>
    <message id="engine.percent">
      <source>{value}%</source>
      <translation>{value} %</translation>
    </message>
    <message id="engine.pick_an_option">
      <source>Pick one of the options on offer.</source>
      <translation>Valitse jokin tarjolla olevista vaihtoehdoista.</translation>
    </message>
    <message id="engine.removed">
      <source>{name} leaves the party.</source>
      <translation>{name} poistuu seurueesta.</translation>
    </message>
    <message id="engine.session_over">
      <source>Game session {number} is over.</source>
      <translation>Pelikerta {number} on päättynyt.</translation>
    </message>
    <message id="engine.still_fighting">
      <source>Finish the fight first.</source>
      <translation>Viekää taistelu ensin loppuun.</translation>
    </message>
    <message id="engine.stopped">
      <source>That is all for tonight.</source>
      <translation>Siinä kaikki tältä illalta.</translation>
    </message>
    <message id="engine.unknown_game">
      <source>There is no game called “{game}”. The games are {games:and}.</source>
      <translation>Peliä ”{game}” ei ole. Pelit ovat {games:and}.</translation>
    </message>
  </context>
</TS>
