<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="campaign.chronicle">
      <source>The chronicle</source>
      <translation>The chronicle</translation>
    </message>
    <message id="campaign.chronicle.cli">
      <source>the campaign’s story with no dice, as .pdf, .html or .md</source>
      <translation>the campaign’s story with no dice, as .pdf, .html or .md</translation>
    </message>
    <message id="campaign.chronicle.credit">
      <source>Played by “{party}” with Ciurma. Model-written scenes; drawings from game-icons.net (CC BY 3.0).</source>
      <translation>Played by “{party}” with Ciurma. Model-written scenes; drawings from game-icons.net (CC BY 3.0).</translation>
    </message>
    <message id="campaign.chronicle.export">
      <source>Export the chronicle…</source>
      <translation>Export the chronicle…</translation>
    </message>
    <message id="campaign.chronicle.of">
      <source>The chronicle of “{party}”</source>
      <translation>The chronicle of “{party}”</translation>
    </message>
    <message id="campaign.chronicle.print">
      <source>Print the chronicle…</source>
      <translation>Print the chronicle…</translation>
    </message>
    <message id="campaign.field.clock_size">
      <source>Ticks on its clock</source>
      <translation>Ticks on its clock</translation>
    </message>
    <message id="campaign.field.description">
      <source>Looks</source>
      <translation>Looks</translation>
    </message>
    <message id="campaign.field.goal">
      <source>Goal</source>
      <translation>Goal</translation>
    </message>
    <message id="campaign.field.name">
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message id="campaign.field.opponent">
      <source>Who opposes</source>
      <translation>Who opposes</translation>
    </message>
    <message id="campaign.field.patron">
      <source>Who asks</source>
      <translation>Who asks</translation>
    </message>
    <message id="campaign.field.place">
      <source>Place</source>
      <translation>Place</translation>
    </message>
    <message id="campaign.field.prize">
      <source>Prize</source>
      <translation>Prize</translation>
    </message>
    <message id="campaign.field.reminder">
      <source>What happened, in a sentence</source>
      <translation>What happened, in a sentence</translation>
    </message>
    <message id="campaign.field.stakes">
      <source>At stake</source>
      <translation>At stake</translation>
    </message>
    <message id="campaign.field.want">
      <source>Wants</source>
      <translation>Wants</translation>
    </message>
    <message id="campaign.page">
      <source>Campaign</source>
      <translation>Campaign</translation>
    </message>
    <message id="campaign.page.add_fact">
      <source>Remember something…</source>
      <translation>Remember something…</translation>
    </message>
    <message id="campaign.page.cast">
      <source>For {patron:the}, against {opponent:the} · {place} · {prize}</source>
      <translation>For {patron:the}, against {opponent:the} · {place} · {prize}</translation>
    </message>
    <message id="campaign.page.choose_drawing">
      <source>Choose a drawing…</source>
      <translation>Choose a drawing…</translation>
    </message>
    <message id="campaign.page.edit">
      <source>Edit…</source>
      <translation>Edit…</translation>
    </message>
    <message id="campaign.page.edit_fact">
      <source>Edit what is remembered</source>
      <translation>Edit what is remembered</translation>
    </message>
    <message id="campaign.page.edit_person">
      <source>Edit a person</source>
      <translation>Edit a person</translation>
    </message>
    <message id="campaign.page.edit_thread">
      <source>Edit a thread</source>
      <translation>Edit a thread</translation>
    </message>
    <message id="campaign.page.ended">
      <source>The main story has ended.</source>
      <translation>The main story has ended.</translation>
    </message>
    <message id="campaign.page.evening">
      <source>Evening {number}</source>
      <translation>Evening {number}</translation>
    </message>
    <message id="campaign.page.forget">
      <source>Forget it, and whatever would have come of it</source>
      <translation>Forget it, and whatever would have come of it</translation>
    </message>
    <message id="campaign.page.goal">
      <source>{lines:sum}</source>
      <translation>{lines:sum}</translation>
    </message>
    <message id="campaign.page.gone">
      <source>Gone</source>
      <translation>Gone</translation>
    </message>
    <message id="campaign.page.happened">
      <source>What has happened</source>
      <translation>What has happened</translation>
    </message>
    <message id="campaign.page.is_gone">
      <source>Gone from the story</source>
      <translation>Gone from the story</translation>
    </message>
    <message id="campaign.page.look_up">
      <source>Pay a visit</source>
      <translation>Pay a visit</translation>
    </message>
    <message id="campaign.page.nothing_yet">
      <source>Nothing yet.</source>
      <translation>Nothing yet.</translation>
    </message>
    <message id="campaign.page.outset">
      <source>At the start</source>
      <translation>At the start</translation>
    </message>
    <message id="campaign.page.people">
      <source>People</source>
      <translation>People</translation>
    </message>
    <message id="campaign.page.person">
      <source>Person</source>
      <translation>Person</translation>
    </message>
    <message id="campaign.page.progress">
      <source>Progress</source>
      <translation>Progress</translation>
    </message>
    <message id="campaign.page.remembered">
      <source>Remembered</source>
      <translation>Remembered</translation>
    </message>
    <message id="campaign.page.so_far">
      <source>The story so far</source>
      <translation>The story so far</translation>
    </message>
    <message id="campaign.page.standing">
      <source>How it stands</source>
      <translation>How it stands</translation>
    </message>
    <message id="campaign.page.thread">
      <source>Thread</source>
      <translation>Thread</translation>
    </message>
    <message id="campaign.page.threads">
      <source>Threads</source>
      <translation>Threads</translation>
    </message>
    <message id="campaign.page.tonight">
      <source>Tonight</source>
      <translation>Tonight</translation>
    </message>
    <message id="campaign.page.topics">
      <source>Topics to leave out…</source>
      <translation>Topics to leave out…</translation>
    </message>
    <message id="campaign.page.topics.help">
      <source>No scene or side thread about these will be drawn. The main story stays as it is, and any scene can be skipped.</source>
      <translation>No scene or side thread about these will be drawn. The main story stays as it is, and any scene can be skipped.</translation>
    </message>
    <message id="campaign.page.vetoed">
      <source>Left out: {topics}</source>
      <translation>Left out: {topics}</translation>
    </message>
    <message id="campaign.page.wants">
      <source>Wants: {want}</source>
      <translation>Wants: {want}</translation>
    </message>
    <message id="campaign.replace">
      <source>Give up the campaign that you are playing?</source>
      <translation>Give up the campaign that you are playing?</translation>
    </message>
    <message id="campaign.replace.text">
      <source>“{name}” has reached evening {number}. A new campaign clears its threads, its people and all that it remembers. Your characters and the journal stay.</source>
      <translation>“{name}” has reached evening {number}. A new campaign clears its threads, its people and all that it remembers. Your characters and the journal stay.</translation>
    </message>
    <message id="campaign.standing.lost">
      <source>Lost</source>
      <translation>Lost</translation>
    </message>
    <message id="campaign.standing.open">
      <source>Open</source>
      <translation>Open</translation>
    </message>
    <message id="campaign.standing.won">
      <source>Won</source>
      <translation>Won</translation>
    </message>
    <message id="campaign.topic.animals">
      <source>Animals in peril</source>
      <translation>Animals in peril</translation>
    </message>
    <message id="campaign.topic.captivity">
      <source>Captivity</source>
      <translation>Captivity</translation>
    </message>
    <message id="campaign.topic.children">
      <source>Children in peril</source>
      <translation>Children in peril</translation>
    </message>
    <message id="campaign.topic.death">
      <source>Death and mourning</source>
      <translation>Death and mourning</translation>
    </message>
    <message id="campaign.topic.drowning">
      <source>Drowning</source>
      <translation>Drowning</translation>
    </message>
    <message id="campaign.topic.ghosts">
      <source>Ghosts</source>
      <translation>Ghosts</translation>
    </message>
    <message id="campaign.topic.illness">
      <source>Illness</source>
      <translation>Illness</translation>
    </message>
    <message id="campaign.topic.vermin">
      <source>Spiders, rats and swarms</source>
      <translation>Spiders, rats and swarms</translation>
    </message>
    <message id="campaign.who_is_this">
      <source>Who is this?</source>
      <translation>Who is this?</translation>
    </message>
  </context>
</TS>
