<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="campaign.chronicle">
      <source>The chronicle</source>
      <translation>La cronaca</translation>
    </message>
    <message id="campaign.chronicle.cli">
      <source>the campaign’s story with no dice, as .pdf, .html or .md</source>
      <translation>la storia della campagna senza dadi, in .pdf, .html o .md</translation>
    </message>
    <message id="campaign.chronicle.credit">
      <source>Played by “{party}” with Ciurma. Model-written scenes; drawings from game-icons.net (CC BY 3.0).</source>
      <translation>Giocata da «{party}» con Ciurma. Scene scritte da un modello; disegni di game-icons.net (CC BY 3.0).</translation>
    </message>
    <message id="campaign.chronicle.export">
      <source>Export the chronicle…</source>
      <translation>Esporta la cronaca…</translation>
    </message>
    <message id="campaign.chronicle.of">
      <source>The chronicle of “{party}”</source>
      <translation>La cronaca del gruppo «{party}»</translation>
    </message>
    <message id="campaign.chronicle.print">
      <source>Print the chronicle…</source>
      <translation>Stampa la cronaca…</translation>
    </message>
    <message id="campaign.field.clock_size">
      <source>Ticks on its clock</source>
      <translation>Scatti dell’orologio</translation>
    </message>
    <message id="campaign.field.description">
      <source>Looks</source>
      <translation>Aspetto</translation>
    </message>
    <message id="campaign.field.goal">
      <source>Goal</source>
      <translation>Obiettivo</translation>
    </message>
    <message id="campaign.field.name">
      <source>Name</source>
      <translation>Nome</translation>
    </message>
    <message id="campaign.field.opponent">
      <source>Who opposes</source>
      <translation>Chi si oppone</translation>
    </message>
    <message id="campaign.field.patron">
      <source>Who asks</source>
      <translation>Chi lo chiede</translation>
    </message>
    <message id="campaign.field.place">
      <source>Place</source>
      <translation>Luogo</translation>
    </message>
    <message id="campaign.field.prize">
      <source>Prize</source>
      <translation>Oggetto conteso</translation>
    </message>
    <message id="campaign.field.reminder">
      <source>What happened, in a sentence</source>
      <translation>Che cosa è successo, in una frase</translation>
    </message>
    <message id="campaign.field.stakes">
      <source>At stake</source>
      <translation>Posta in gioco</translation>
    </message>
    <message id="campaign.field.want">
      <source>Wants</source>
      <translation>Che cosa vuole</translation>
    </message>
    <message id="campaign.page">
      <source>Campaign</source>
      <translation>Campagna</translation>
    </message>
    <message id="campaign.page.add_fact">
      <source>Remember something…</source>
      <translation>Aggiungete un ricordo…</translation>
    </message>
    <message id="campaign.page.cast">
      <source>For {patron:the}, against {opponent:the} · {place} · {prize}</source>
      <translation>Per {patron:the}, contro {opponent:the} · {place} · {prize}</translation>
    </message>
    <message id="campaign.page.choose_drawing">
      <source>Choose a drawing…</source>
      <translation>Scegliete un disegno…</translation>
    </message>
    <message id="campaign.page.edit">
      <source>Edit…</source>
      <translation>Modifica…</translation>
    </message>
    <message id="campaign.page.edit_fact">
      <source>Edit what is remembered</source>
      <translation>Modifica del ricordo</translation>
    </message>
    <message id="campaign.page.edit_person">
      <source>Edit a person</source>
      <translation>Modifica della persona</translation>
    </message>
    <message id="campaign.page.edit_thread">
      <source>Edit a thread</source>
      <translation>Modifica della trama</translation>
    </message>
    <message id="campaign.page.ended">
      <source>The main story has ended.</source>
      <translation>La storia principale è conclusa.</translation>
    </message>
    <message id="campaign.page.evening">
      <source>Evening {number}</source>
      <translation>Serata {number}</translation>
    </message>
    <message id="campaign.page.forget">
      <source>Forget it, and whatever would have come of it</source>
      <translation>Dimenticatelo, con tutto ciò che ne sarebbe seguito</translation>
    </message>
    <message id="campaign.page.goal">
      <source>{lines:sum}</source>
      <translation>{lines:sum}</translation>
    </message>
    <message id="campaign.page.gone">
      <source>Gone</source>
      <translation>{name:Uscito di scena|Uscita di scena|Fuori scena}</translation>
    </message>
    <message id="campaign.page.happened">
      <source>What has happened</source>
      <translation>Che cosa è successo</translation>
    </message>
    <message id="campaign.page.is_gone">
      <source>Gone from the story</source>
      <translation>Fuori dalla storia</translation>
    </message>
    <message id="campaign.page.look_up">
      <source>Pay a visit</source>
      <translation>Fate una visita</translation>
    </message>
    <message id="campaign.page.nothing_yet">
      <source>Nothing yet.</source>
      <translation>Ancora niente.</translation>
    </message>
    <message id="campaign.page.outset">
      <source>At the start</source>
      <translation>All’inizio</translation>
    </message>
    <message id="campaign.page.people">
      <source>People</source>
      <translation>Persone</translation>
    </message>
    <message id="campaign.page.person">
      <source>Person</source>
      <translation>Persona</translation>
    </message>
    <message id="campaign.page.progress">
      <source>Progress</source>
      <translation>Progressi</translation>
    </message>
    <message id="campaign.page.remembered">
      <source>Remembered</source>
      <translation>Da ricordare</translation>
    </message>
    <message id="campaign.page.so_far">
      <source>The story so far</source>
      <translation>La storia fin qui</translation>
    </message>
    <message id="campaign.page.standing">
      <source>How it stands</source>
      <translation>A che punto è</translation>
    </message>
    <message id="campaign.page.thread">
      <source>Thread</source>
      <translation>Trama</translation>
    </message>
    <message id="campaign.page.threads">
      <source>Threads</source>
      <translation>Trame</translation>
    </message>
    <message id="campaign.page.tonight">
      <source>Tonight</source>
      <translation>Stasera</translation>
    </message>
    <message id="campaign.page.topics">
      <source>Topics to leave out…</source>
      <translation>Argomenti da evitare…</translation>
    </message>
    <message id="campaign.page.topics.help">
      <source>No scene or side thread about these will be drawn. The main story stays as it is, and any scene can be skipped.</source>
      <translation>Non usciranno scene né trame secondarie su questi argomenti. La storia principale resta com’è, e ogni scena si può saltare.</translation>
    </message>
    <message id="campaign.page.vetoed">
      <source>Left out: {topics}</source>
      <translation>Da evitare: {topics}</translation>
    </message>
    <message id="campaign.page.wants">
      <source>Wants: {want}</source>
      <translation>Che cosa vuole: {want}</translation>
    </message>
    <message id="campaign.replace">
      <source>Give up the campaign that you are playing?</source>
      <translation>Volete abbandonare la campagna in corso?</translation>
    </message>
    <message id="campaign.replace.text">
      <source>“{name}” has reached evening {number}. A new campaign clears its threads, its people and all that it remembers. Your characters and the journal stay.</source>
      <translation>«{name}» è arrivata alla serata {number}. Una nuova campagna ne cancella le trame, le persone e tutti i ricordi. I vostri personaggi e il diario restano.</translation>
    </message>
    <message id="campaign.standing.lost">
      <source>Lost</source>
      <translation>Persa</translation>
    </message>
    <message id="campaign.standing.open">
      <source>Open</source>
      <translation>Aperta</translation>
    </message>
    <message id="campaign.standing.won">
      <source>Won</source>
      <translation>Vinta</translation>
    </message>
    <message id="campaign.topic.animals">
      <source>Animals in peril</source>
      <translation>Animali in pericolo</translation>
    </message>
    <message id="campaign.topic.captivity">
      <source>Captivity</source>
      <translation>Prigionia</translation>
    </message>
    <message id="campaign.topic.children">
      <source>Children in peril</source>
      <translation>Bambini in pericolo</translation>
    </message>
    <message id="campaign.topic.death">
      <source>Death and mourning</source>
      <translation>Morte e lutto</translation>
    </message>
    <message id="campaign.topic.drowning">
      <source>Drowning</source>
      <translation>Annegamento</translation>
    </message>
    <message id="campaign.topic.ghosts">
      <source>Ghosts</source>
      <translation>Fantasmi</translation>
    </message>
    <message id="campaign.topic.illness">
      <source>Illness</source>
      <translation>Malattia</translation>
    </message>
    <message id="campaign.topic.vermin">
      <source>Spiders, rats and swarms</source>
      <translation>Ragni, topi e sciami</translation>
    </message>
    <message id="campaign.who_is_this">
      <source>Who is this?</source>
      <translation>Chi è?</translation>
    </message>
  </context>
</TS>
