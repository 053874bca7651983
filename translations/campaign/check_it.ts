<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="campaign.check.brace">
      <source>A brace is not part of a placeholder.</source>
      <translation>C’è una graffa che non appartiene a un segnaposto.</translation>
    </message>
    <message id="campaign.check.camp_question">
      <source>A camp scene has a question and no choices.</source>
      <translation>Una scena di sosta ha una domanda e nessuna scelta.</translation>
    </message>
    <message id="campaign.check.never">
      <source>This scene can never come up.</source>
      <translation>Questa scena non può mai uscire.</translation>
    </message>
    <message id="campaign.check.no_open_choice">
      <source>The scene needs a choice that is always open.</source>
      <translation>Alla scena serve una scelta sempre disponibile.</translation>
    </message>
    <message id="campaign.check.no_reminder">
      <source>The fact “{name}” has no reminder.</source>
      <translation>Il fatto «{name}» non ha un promemoria.</translation>
    </message>
    <message id="campaign.check.plain">
      <source>A thread’s name, goal and stakes are plain text, and cannot use “{name}”.</source>
      <translation>Nome, obiettivo e posta di una trama sono testo semplice, e non possono usare «{name}».</translation>
    </message>
    <message id="campaign.check.sequel_after">
      <source>A sequel must list the facts that it follows, in “after”.</source>
      <translation>Un seguito deve elencare in «after» i fatti da cui nasce.</translation>
    </message>
    <message id="campaign.check.thread_lacks">
      <source>The thread has no scene in the slot “{slot}” that always fits.</source>
      <translation>La trama non ha una scena sempre valida per la posizione «{slot}».</translation>
    </message>
    <message id="campaign.check.thread_slot">
      <source>An opening, a turn and a climax name their thread, and other scenes do not.</source>
      <translation>Apertura, svolta e culmine indicano la loro trama; le altre scene no.</translation>
    </message>
    <message id="campaign.check.twice">
      <source>The id “{name}” is used twice.</source>
      <translation>L’id «{name}» è usato due volte.</translation>
    </message>
    <message id="campaign.check.unknown.camp">
      <source>There is no camp scene “{name}”.</source>
      <translation>La scena di sosta «{name}» non esiste.</translation>
    </message>
    <message id="campaign.check.unknown.condition">
      <source>This game has no condition “{name}”.</source>
      <translation>Questo gioco non ha una condizione «{name}».</translation>
    </message>
    <message id="campaign.check.unknown.creature">
      <source>This game has no creature “{name}”.</source>
      <translation>Questo gioco non ha una creatura «{name}».</translation>
    </message>
    <message id="campaign.check.unknown.ending">
      <source>There is no ending “{name}”.</source>
      <translation>Il finale «{name}» non esiste.</translation>
    </message>
    <message id="campaign.check.unknown.fact">
      <source>Nothing writes the fact “{name}”.</source>
      <translation>Il fatto «{name}» non viene mai registrato.</translation>
    </message>
    <message id="campaign.check.unknown.form">
      <source>{name} asks for a form that the language does not have.</source>
      <translation>{name} chiede una forma che la lingua non ha.</translation>
    </message>
    <message id="campaign.check.unknown.goods">
      <source>This game cannot give or take “{name}”.</source>
      <translation>Questo gioco non può dare né togliere «{name}».</translation>
    </message>
    <message id="campaign.check.unknown.hook">
      <source>There is no hook “{name}”.</source>
      <translation>Lo spunto «{name}» non esiste.</translation>
    </message>
    <message id="campaign.check.unknown.map">
      <source>This game has no map “{name}”.</source>
      <translation>Questo gioco non ha una mappa «{name}».</translation>
    </message>
    <message id="campaign.check.unknown.name">
      <source>The name “{name}” is not known in this scene.</source>
      <translation>Il nome «{name}» non è noto in questa scena.</translation>
    </message>
    <message id="campaign.check.unknown.objective">
      <source>This game has no objective “{name}”.</source>
      <translation>Questo gioco non ha un obiettivo «{name}».</translation>
    </message>
    <message id="campaign.check.unknown.person">
      <source>There is no person or role “{name}”.</source>
      <translation>Nessuna persona e nessun ruolo si chiama «{name}».</translation>
    </message>
    <message id="campaign.check.unknown.tag">
      <source>Nobody who can be cast has the tag “{name}”.</source>
      <translation>Nessuna persona disponibile ha l’etichetta «{name}».</translation>
    </message>
    <message id="campaign.check.unknown.test">
      <source>This game has no test “{name}”.</source>
      <translation>Questo gioco non ha una prova «{name}».</translation>
    </message>
    <message id="campaign.check.unknown.thread">
      <source>There is no thread “{name}”.</source>
      <translation>La trama «{name}» non esiste.</translation>
    </message>
    <message id="campaign.check.unread">
      <source>Nothing reads the fact “{name}”.</source>
      <translation>Il fatto «{name}» non viene mai usato.</translation>
    </message>
  </context>
</TS>
