<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="engine.a_change">
      <source>A change</source>
      <translation>A change</translation>
    </message>
    <message id="engine.and">
      <source>{first} and {last}</source>
      <translation>{first} and {last}</translation>
    </message>
    <message id="engine.bad_characters">
      <source>This text has broken characters and cannot be stored. Type it again.</source>
      <translation>This text has broken characters and cannot be stored. Type it again.</translation>
    </message>
    <message id="engine.bad_face">
      <source>A d{sides} cannot show {face}.</source>
      <translation>A d{sides} cannot show {face}.</translation>
    </message>
    <message id="engine.bad_field">
      <source>The value of “{field}” is missing or not valid.</source>
      <translation>The value of “{field}” is missing or not valid.</translation>
    </message>
    <message id="engine.bad_total">
      <source>These dice give {low} to {high}, never {total}.</source>
      <translation>These dice give {low} to {high}, never {total}.</translation>
    </message>
    <message id="engine.decimal_mark">
      <source>.</source>
      <translation>.</translation>
    </message>
    <message id="engine.empty_name">
      <source>Type a name first.</source>
      <translation>Type a name first.</translation>
    </message>
    <message id="engine.empty_note">
      <source>The note is empty.</source>
      <translation>The note is empty.</translation>
    </message>
    <message id="engine.face_count" numerus="yes">
      <source>This roll needs {n} faces, with spaces between them; you gave {given}.</source>
      <translation>
        <numerusform>This roll needs {n} die; you gave {given}.</numerusform>
        <numerusform>This roll needs {n} faces, with spaces between them; you gave {given}.</numerusform>
      </translation>
    </message>
    <message id="engine.finish_first">
      <source>Answer the open question at the table first, or undo it.</source>
      <translation>Answer the open question at the table first, or undo it.</translation>
    </message>
    <message id="engine.joined">
      <source>{name} joins the party.</source>
      <translation>{name} joins the party.</translation>
    </message>
    <message id="engine.long_name">
      <source>A name can have at most {limit} characters.</source>
      <translation>A name can have at most {limit} characters.</translation>
    </message>
    <message id="engine.long_text">
      <source>A text can have at most {limit} characters.</source>
      <translation>A text can have at most {limit} characters.</translation>
    </message>
    <message id="engine.needs_dice">
      <source>This question is answered with dice.</source>
      <translation>This question is answered with dice.</translation>
    </message>
    <message id="engine.no_such_character">
      <source>That character is no longer in the party.</source>
      <translation>That character is no longer in the party.</translation>
    </message>
    <message id="engine.note">
      <source>{text}</source>
      <translation>{text}</translation>
    </message>
    <message id="engine.nothing_asked">
      <source>No question is open.</source>
      <translation>No question is open.</translation>
    </message>
    <message id="engine.now_dead">
      <source>{name} dies.</source>
      <translation>{name} dies.</translation>
    </message>
    <message id="engine.now_playing">
      <source>{name} is back in play.</source>
      <translation>{name} is back in play.</translation>
    </message>
    <message id="engine.now_resting">
      <source>{name} sits this evening out.</source>
      <translation>{name} sits this evening out.</translation>
    </message>
    <message id="engine.now_retired">
      <source>{name} retires.</source>
      <translation>{name} retires.</translation>
    </message>
    <message id="engine.number_between">
      <source>Give a whole number from {low} to {high}.</source>
      <translation>Give a whole number from {low} to {high}.</translation>
    </message>
    <message id="engine.overruled_failure">
      <source>The table rules: a failure.</source>
      <translation>The table rules: a failure.</translation>
    </message>
    <message id="engine.overruled_success">
      <source>The table rules: a success.</source>
      <translation>The table rules: a success.</translation>
    </message>
    <message id="engine.percent">
      <source>{value}%</source>
      <translation>{value}%</translation>
    </message>
    <message id="engine.pick_an_option">
      <source>Pick one of the options on offer.</source>
      <translation>Pick one of the options on offer.</translation>
    </message>
    <message id="engine.removed">
      <source>{name} leaves the party.</source>
      <translation>{name} leaves the party.</translation>
    </message>
    <message id="engine.session_over">
      <source>Game session {number} is over.</source>
      <translation>Game session {number} is over.</translation>
    </message>
    <message id="engine.still_fighting">
      <source>Finish the fight first.</source>
      <translation>Finish the fight first.</translation>
    </message>
    <message id="engine.stopped">
      <source>That is all for tonight.</source>
      <translation>That is all for tonight.</translation>
    </message>
    <message id="engine.unknown_game">
      <source>There is no game called “{game}”. The games are {games:and}.</source>
      <translation>There is no game called “{game}”. The games are {games:and}.</translation>
    </message>
  </context>
</TS>
