<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="campaign.check.brace">
      <source>A brace is not part of a placeholder.</source>
      <translation>A brace is not part of a placeholder.</translation>
    </message>
    <message id="campaign.check.camp_question">
      <source>A camp scene has a question and no choices.</source>
      <translation>A camp scene has a question and no choices.</translation>
    </message>
    <message id="campaign.check.never">
      <source>This scene can never come up.</source>
      <translation>This scene can never come up.</translation>
    </message>
    <message id="campaign.check.no_open_choice">
      <source>The scene needs a choice that is always open.</source>
      <translation>The scene needs a choice that is always open.</translation>
    </message>
    <message id="campaign.check.no_reminder">
      <source>The fact “{name}” has no reminder.</source>
      <translation>The fact “{name}” has no reminder.</translation>
    </message>
    <message id="campaign.check.plain">
      <source>A thread’s name, goal and stakes are plain text, and cannot use “{name}”.</source>
      <translation>A thread’s name, goal and stakes are plain text, and cannot use “{name}”.</translation>
    </message>
    <message id="campaign.check.sequel_after">
      <source>A sequel must list the facts that it follows, in “after”.</source>
      <translation>A sequel must list the facts that it follows, in “after”.</translation>
    </message>
    <message id="campaign.check.thread_lacks">
      <source>The thread has no scene in the slot “{slot}” that always fits.</source>
      <translation>The thread has no scene in the slot “{slot}” that always fits.</translation>
    </message>
    <message id="campaign.check.thread_slot">
      <source>An opening, a turn and a climax name their thread, and other scenes do not.</source>
      <translation>An opening, a turn and a climax name their thread, and other scenes do not.</translation>
    </message>
    <message id="campaign.check.twice">
      <source>The id “{name}” is used twice.</source>
      <translation>The id “{name}” is used twice.</translation>
    </message>
    <message id="campaign.check.unknown.camp">
      <source>There is no camp scene “{name}”.</source>
      <translation>There is no camp scene “{name}”.</translation>
    </message>
    <message id="campaign.check.unknown.condition">
      <source>This game has no condition “{name}”.</source>
      <translation>This game has no condition “{name}”.</translation>
    </message>
    <message id="campaign.check.unknown.creature">
      <source>This game has no creature “{name}”.</source>
      <translation>This game has no creature “{name}”.</translation>
    </message>
    <message id="campaign.check.unknown.ending">
      <source>There is no ending “{name}”.</source>
      <translation>There is no ending “{name}”.</translation>
    </message>
    <message id="campaign.check.unknown.fact">
      <source>Nothing writes the fact “{name}”.</source>
      <translation>Nothing writes the fact “{name}”.</translation>
    </message>
    <message id="campaign.check.unknown.form">
      <source>{name} asks for a form that the language does not have.</source>
      <translation>{name} asks for a form that the language does not have.</translation>
    </message>
    <message id="campaign.check.unknown.goods">
      <source>This game cannot give or take “{name}”.</source>
      <translation>This game cannot give or take “{name}”.</translation>
    </message>
    <message id="campaign.check.unknown.hook">
      <source>There is no hook “{name}”.</source>
      <translation>There is no hook “{name}”.</translation>
    </message>
    <message id="campaign.check.unknown.map">
      <source>This game has no map “{name}”.</source>
      <translation>This game has no map “{name}”.</translation>
    </message>
    <message id="campaign.check.unknown.name">
      <source>The name “{name}” is not known in this scene.</source>
      <translation>The name “{name}” is not known in this scene.</translation>
    </message>
    <message id="campaign.check.unknown.objective">
      <source>This game has no objective “{name}”.</source>
      <translation>This game has no objective “{name}”.</translation>
    </message>
    <message id="campaign.check.unknown.person">
      <source>There is no person or role “{name}”.</source>
      <translation>There is no person or role “{name}”.</translation>
    </message>
    <message id="campaign.check.unknown.tag">
      <source>Nobody who can be cast has the tag “{name}”.</source>
      <translation>Nobody who can be cast has the tag “{name}”.</translation>
    </message>
    <message id="campaign.check.unknown.test">
      <source>This game has no test “{name}”.</source>
      <translation>This game has no test “{name}”.</translation>
    </message>
    <message id="campaign.check.unknown.thread">
      <source>There is no thread “{name}”.</source>
      <translation>There is no thread “{name}”.</translation>
    </message>
    <message id="campaign.check.unread">
      <source>Nothing reads the fact “{name}”.</source>
      <translation>Nothing reads the fact “{name}”.</translation>
    </message>
  </context>
</TS>
