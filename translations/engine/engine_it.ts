<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="engine.a_change">
      <source>A change</source>
      <translation>Una modifica</translation>
    </message>
    <message id="engine.and">
      <source>{first} and {last}</source>
      <translation>{first} e {last}</translation>
    </message>
    <message id="engine.bad_characters">
      <source>This text has broken characters and cannot be stored. Type it again.</source>
      <translation>Questo testo contiene caratteri non validi e non può essere salvato. Scrivetelo di nuovo.</translation>
    </message>
    <message id="engine.bad_face">
      <source>A d{sides} cannot show {face}.</source>
      <translation>Un d{sides} non può dare {face}.</translation>
    </message>
    <message id="engine.bad_field">
      <source>The value of “{field}” is missing or not valid.</source>
      <translation>Il valore di «{field}» manca o non è valido.</translation>
    </message>
    <message id="engine.bad_total">
      <source>These dice give {low} to {high}, never {total}.</source>
      <translation>Questi dadi danno da {low} a {high}, mai {total}.</translation>
    </message>
    <message id="engine.decimal_mark">
      <source>.</source>
      <translation>,</translation>
    </message>
    <message id="engine.empty_name">
      <source>Type a name first.</source>
      <translation>Prima scrivete un nome.</translation>
    </message>
    <message id="engine.empty_note">
      <source>The note is empty.</source>
      <translation>La nota è vuota.</translation>
    </message>
    <message id="engine.face_count" numerus="yes">
      <source>This roll needs {n} faces, with spaces between them; you gave {given}.</source>
      <translation>
        <numerusform>Per questo tiro serve {n} risultato; ne avete indicati {given}.</numerusform>
        <numerusform>Per questo tiro servono {n} risultati, separati da spazi; ne avete indicati {given}.</numerusform>
      </translation>
    </message>
    <message id="engine.finish_first">
      <source>Answer the open question at the table first, or undo it.</source>
      <translation>Prima rispondete alla domanda in sospeso sul tavolo, oppure annullatela.</translation>
    </message>
    <message id="engine.joined">
      <source>{name} joins the party.</source>
      <translation>{name} si unisce al gruppo.</translation>
    </message>
    <message id="engine.long_name">
      <source>A name can have at most {limit} characters.</source>
      <translation>Un nome può avere al massimo {limit} caratteri.</translation>
    </message>
    <message id="engine.long_text">
      <source>A text can have at most {limit} characters.</source>
      <translation>Un testo può avere al massimo {limit} caratteri.</translation>
    </message>
    <message id="engine.needs_dice">
      <source>This question is answered with dice.</source>
      <translation>A questa domanda si risponde con i dadi.</translation>
    </message>
    <message id="engine.no_such_character">
      <source>That character is no longer in the party.</source>
      <translation>Quel personaggio non fa più parte del gruppo.</translation>
    </message>
    <message id="engine.note">
      <source>{text}</source>
      <translation>{text}</translation>
    </message>
    <message id="engine.nothing_asked">
      <source>No question is open.</source>
      <translation>Non c’è nessuna domanda in sospeso.</translation>
    </message>
    <message id="engine.now_dead">
      <source>{name} dies.</source>
      <translation>{name} muore.</translation>
    </message>
    <message id="engine.now_playing">
      <source>{name} is back in play.</source>
      <translation>{name} torna in gioco.</translation>
    </message>
    <message id="engine.now_resting">
      <source>{name} sits this evening out.</source>
      <translation>{name} salta questa serata.</translation>
    </message>
    <message id="engine.now_retired">
      <source>{name} retires.</source>
      <translation>{name} va in congedo.</translation>
    </message>
    <message id="engine.number_between">
      <source>Give a whole number from {low} to {high}.</source>
      <translation>Indicate un numero intero da {low} a {high}.</translation>
    </message>
    <message id="engine.overruled_failure">
      <source>The table rules: a failure.</source>
      <translation>Decide il tavolo: la prova fallisce.</translation>
    </message>
    <message id="engine.overruled_success">
      <source>The table rules: a success.</source>
      <translation>Decide il tavolo: la prova riesce.</translation>
    </message>
    <message id="engine.percent">
      <source>{value}%</source>
      <translation>{value}%</translation>
    </message>
    <message id="engine.pick_an_option">
      <source>Pick one of the options on offer.</source>
      <translation>Scegliete una delle opzioni proposte.</translation>
    </message>
    <message id="engine.removed">
      <source>{name} leaves the party.</source>
      <translation>{name} lascia il gruppo.</translation>
    </message>
    <message id="engine.session_over">
      <source>Game session {number} is over.</source>
      <translation>La sessione {number} è finita.</translation>
    </message>
    <message id="engine.still_fighting">
      <source>Finish the fight first.</source>
      <translation>Prima concludete il combattimento.</translation>
    </message>
    <message id="engine.stopped">
      <source>That is all for tonight.</source>
      <translation>Per stasera è tutto.</translation>
    </message>
    <message id="engine.unknown_game">
      <source>There is no game called “{game}”. The games are {games:and}.</source>
      <translation>Non esiste un gioco chiamato «{game}». I giochi sono {games:and}.</translation>
    </message>
  </context>
</TS>
