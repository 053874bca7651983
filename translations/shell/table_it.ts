<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="shell.add_note">
      <source>Add a note</source>
      <translation>Aggiungi una nota</translation>
    </message>
    <message id="shell.add_opponent">
      <source>Add an opponent from the bestiary</source>
      <translation>Aggiungi un avversario dal bestiario</translation>
    </message>
    <message id="shell.amount">
      <source>{default} (from {low} to {high})</source>
      <translation>{default} (da {low} a {high})</translation>
    </message>
    <message id="shell.ask_oracle">
      <source>Ask the oracle</source>
      <translation>Interroga l’oracolo</translation>
    </message>
    <message id="shell.back">
      <source>Back</source>
      <translation>Indietro</translation>
    </message>
    <message id="shell.chance">
      <source>{chance} chance</source>
      <translation>{chance} di probabilità</translation>
    </message>
    <message id="shell.copy_entry">
      <source>Copy the entry</source>
      <translation>Copia la voce</translation>
    </message>
    <message id="shell.correct">
      <source>Correct: {what}</source>
      <translation>Correggi: {what}</translation>
    </message>
    <message id="shell.correct_a_number">
      <source>Correct a number</source>
      <translation>Correggi un valore</translation>
    </message>
    <message id="shell.corrected">
      <source>{what} set to {value}</source>
      <translation>{what} passa a {value}</translation>
    </message>
    <message id="shell.die_face">
      <source>I rolled {face}</source>
      <translation>È uscito {face}</translation>
    </message>
    <message id="shell.drawer">
      <source>Journal and dice</source>
      <translation>Diario e dadi</translation>
    </message>
    <message id="shell.edge.advantage">
      <source>Advantage</source>
      <translation>Vantaggio</translation>
    </message>
    <message id="shell.edge.disadvantage">
      <source>Disadvantage</source>
      <translation>Svantaggio</translation>
    </message>
    <message id="shell.edge.normal">
      <source>Plain roll</source>
      <translation>Tiro normale</translation>
    </message>
    <message id="shell.enter">
      <source>Enter</source>
      <translation>Invio</translation>
    </message>
    <message id="shell.faces">
      <source>faces</source>
      <translation>singoli dadi</translation>
    </message>
    <message id="shell.go_on">
      <source>Go on</source>
      <translation>Avanti</translation>
    </message>
    <message id="shell.help_faces" numerus="yes">
      <source>Roll {dice}, then type or tap both faces.</source>
      <translation>
        <numerusform>Tirate {dice}, poi digitate o toccate il risultato.</numerusform>
        <numerusform>Tirate {dice}, poi digitate o toccate i due risultati.</numerusform>
      </translation>
    </message>
    <message id="shell.help_hits">
      <source>Roll {dice}. Type how many show {least} or more, or all the faces with spaces, then Enter.</source>
      <translation>Tirate {dice}. Scrivete quanti dadi fanno almeno {least}, o tutti i risultati separati da spazi, poi premete Invio.</translation>
    </message>
    <message id="shell.help_second_die">
      <source>First die: {face}. Now the second.</source>
      <translation>Il primo dado ha fatto {face}. Ora il secondo.</translation>
    </message>
    <message id="shell.help_total">
      <source>Roll {dice}. Type the total, or the faces with spaces, then Enter.</source>
      <translation>Tirate {dice}. Scrivete il totale, o i singoli dadi separati da spazi, poi premete Invio.</translation>
    </message>
    <message id="shell.help_two_totals">
      <source>Roll {dice}, in two goes. Type both totals, or all the faces, with spaces, then Enter.</source>
      <translation>Tirate {dice}, in due volte. Scrivete i due totali o tutti i dadi, separati da spazi, poi premete Invio.</translation>
    </message>
    <message id="shell.help_typed_faces" numerus="yes">
      <source>Roll {dice}. Type the faces with spaces, then Enter.</source>
      <translation>
        <numerusform>Tirate {dice}. Scrivete il risultato, poi premete Invio.</numerusform>
        <numerusform>Tirate {dice}. Scrivete i singoli dadi separati da spazi, poi premete Invio.</numerusform>
      </translation>
    </message>
    <message id="shell.hits_or_faces">
      <source>hits or faces</source>
      <translation>successi o dadi</translation>
    </message>
    <message id="shell.impossible">
      <source>impossible</source>
      <translation>impossibile</translation>
    </message>
    <message id="shell.key.cards">
      <source>Go to the next card</source>
      <translation>Passare alla carta successiva</translation>
    </message>
    <message id="shell.key.dice">
      <source>Enter a real die, or pick an option</source>
      <translation>Inserire un dado vero o scegliere un’opzione</translation>
    </message>
    <message id="shell.key.escape">
      <source>Give the keys back from a text field</source>
      <translation>Uscire da un campo di testo</translation>
    </message>
    <message id="shell.key.next">
      <source>Take the highlighted step, or let the app roll</source>
      <translation>Eseguire l’azione evidenziata o far tirare l’app</translation>
    </message>
    <message id="shell.key.other_steps">
      <source>Go to the other steps</source>
      <translation>Passare alle altre azioni</translation>
    </message>
    <message id="shell.key.selectors">
      <source>Change the target, weapon or defence</source>
      <translation>Cambiare bersaglio, arma o difesa</translation>
    </message>
    <message id="shell.less">
      <source>One less</source>
      <translation>Uno in meno</translation>
    </message>
    <message id="shell.more">
      <source>One more</source>
      <translation>Uno in più</translation>
    </message>
    <message id="shell.more_steps">
      <source>More</source>
      <translation>Altro</translation>
    </message>
    <message id="shell.not_numbers">
      <source>“{text}” is not a number. Type whole numbers, with spaces between them.</source>
      <translation>«{text}» non è un numero. Scrivete numeri interi, separati da spazi.</translation>
    </message>
    <message id="shell.open_sheet">
      <source>Open the sheet</source>
      <translation>Apri la scheda</translation>
    </message>
    <message id="shell.optional">
      <source>You may leave this empty</source>
      <translation>Potete lasciarlo vuoto</translation>
    </message>
    <message id="shell.oracle">
      <source>Oracle</source>
      <translation>Oracolo</translation>
    </message>
    <message id="shell.pick_figure">
      <source>Pick this one</source>
      <translation>Scegli</translation>
    </message>
    <message id="shell.question">
      <source>The open question</source>
      <translation>La domanda in sospeso</translation>
    </message>
    <message id="shell.roll">
      <source>Roll for me</source>
      <translation>Tira per noi</translation>
    </message>
    <message id="shell.roll_short">
      <source>Roll</source>
      <translation>Tira</translation>
    </message>
    <message id="shell.rule_failure">
      <source>No roll: it fails</source>
      <translation>Senza tiro: fallisce</translation>
    </message>
    <message id="shell.rule_success">
      <source>No roll: it succeeds</source>
      <translation>Senza tiro: riesce</translation>
    </message>
    <message id="shell.ruling">
      <source>Ruling</source>
      <translation>Decide il tavolo</translation>
    </message>
    <message id="shell.selector">
      <source>{name}: {value}</source>
      <translation>{name}: {value}</translation>
    </message>
    <message id="shell.space">
      <source>Space</source>
      <translation>Spazio</translation>
    </message>
    <message id="shell.table_menu">
      <source>Change the scene</source>
      <translation>Modifica la scena</translation>
    </message>
    <message id="shell.total_or_faces">
      <source>total or faces</source>
      <translation>totale o dadi</translation>
    </message>
    <message id="shell.your_answer">
      <source>Your answer</source>
      <translation>La vostra risposta</translation>
    </message>
    <message id="shell.your_dice">
      <source>Your dice</source>
      <translation>I vostri dadi</translation>
    </message>
  </context>
</TS>
