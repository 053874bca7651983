<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.evening.gains_knack">
      <source>a veteran’s knack</source>
      <translation>a veteran’s knack</translation>
    </message>
    <message id="hackd6.evening.sitting_out">
      <source>The others stay on board, and can catch up when they are back.</source>
      <translation>The others stay on board, and can catch up when they are back.</translation>
    </message>
    <message id="hackd6.evening.who_catches_up">
      <source>Who catches up to level {level}?</source>
      <translation>Who catches up to level {level}?</translation>
    </message>
    <message id="hackd6.evening.who_is_here">
      <source>Who is at the table tonight?</source>
      <translation>Who is at the table tonight?</translation>
    </message>
    <message id="hackd6.farewell.ask_heir">
      <source>Who inherits {name:own} things?</source>
      <translation>Who inherits {name:own} things?</translation>
    </message>
    <message id="hackd6.farewell.ask_words">
      <source>What were {name:own} last words?</source>
      <translation>What were {name:own} last words?</translation>
    </message>
    <message id="hackd6.farewell.epitaph">
      <source>{name} did not see the end. The last words are painted inside the hatch, where the crew reads them every time it goes out: “{words}”</source>
      <translation>{name} did not see the end. The last words are painted inside the hatch, where the crew reads them every time it goes out: “{words}”</translation>
    </message>
    <message id="hackd6.farewell.inherits">
      <source>{heir} packs up {name:own} things, and will carry them from here.</source>
      <translation>{heir} packs up {name:own} things, and will carry them from here.</translation>
    </message>
    <message id="hackd6.farewell.own">
      <source>Someone of your own making</source>
      <translation>Someone of your own making</translation>
    </message>
    <message id="hackd6.farewell.own_hint">
      <source>The Characters page makes one at level {level}, whenever you like.</source>
      <translation>The Characters page makes one at level {level}, whenever you like.</translation>
    </message>
    <message id="hackd6.farewell.setting">
      <source>It is very quiet now. On board, {name:own} mug is still where it was left this morning, and nobody moves it. Each of you, tell one thing that you will remember.</source>
      <translation>It is very quiet now. On board, {name:own} mug is still where it was left this morning, and nobody moves it. Each of you, tell one thing that you will remember.</translation>
    </message>
    <message id="hackd6.farewell.step">
      <source>Say farewell to {name}</source>
      <translation>Say farewell to {name}</translation>
    </message>
    <message id="hackd6.farewell.stranger">
      <source>Someone whom you meet on the way</source>
      <translation>Someone whom you meet on the way</translation>
    </message>
    <message id="hackd6.farewell.stranger_hint">
      <source>A random character joins now, at level {level}.</source>
      <translation>A random character joins now, at level {level}.</translation>
    </message>
    <message id="hackd6.farewell.title">
      <source>Farewell to {name}</source>
      <translation>Farewell to {name}</translation>
    </message>
    <message id="hackd6.farewell.who_next">
      <source>Who takes the empty bunk?</source>
      <translation>Who takes the empty bunk?</translation>
    </message>
    <message id="hackd6.farewell.words">
      <source>{name:Own} last words were “{words}”</source>
      <translation>{name:Own} last words were “{words}”</translation>
    </message>
    <message id="hackd6.farewell.words_example">
      <source>Say them aloud, and type them if you want them kept</source>
      <translation>Say them aloud, and type them if you want them kept</translation>
    </message>
    <message id="hackd6.goods.camp">
      <source>You are rested and patched up, and the market is open.</source>
      <translation>You are rested and patched up, and the market is open.</translation>
    </message>
    <message id="hackd6.goods.earned">
      <source>You get {n} credits.</source>
      <translation>You get {n} credits.</translation>
    </message>
    <message id="hackd6.goods.healed">
      <source>Everyone gets back up to {hp} HP.</source>
      <translation>Everyone gets back up to {hp} HP.</translation>
    </message>
    <message id="hackd6.goods.hp_each">
      <source>{hp} HP each</source>
      <translation>{hp} HP each</translation>
    </message>
    <message id="hackd6.goods.owned">
      <source>{name:own} {item:bare}</source>
      <translation>{name:own} {item:bare}</translation>
    </message>
    <message id="hackd6.goods.some_gear">
      <source>a piece of gear</source>
      <translation>a piece of gear</translation>
    </message>
    <message id="hackd6.goods.used_up">
      <source>You use up {item}.</source>
      <translation>You use up {item}.</translation>
    </message>
    <message id="hackd6.grow.caught_up">
      <source>{name} has not been idle, and catches up to level {level}.</source>
      <translation>{name} has not been idle, and catches up to level {level}.</translation>
    </message>
    <message id="hackd6.grow.knack">
      <source>{name} picks a veteran’s knack</source>
      <translation>{name} picks a veteran’s knack</translation>
    </message>
    <message id="hackd6.mission.carried_over" numerus="yes">
      <source>The mission can wait. Next time you pick it up with {n:words} scenes to go.</source>
      <translation>
        <numerusform>The mission can wait. Next time you pick it up with {n} scene to go.</numerusform>
        <numerusform>The mission can wait. Next time you pick it up with {n:words} scenes to go.</numerusform>
      </translation>
    </message>
    <message id="hackd6.pane.knacks">
      <source>Knacks</source>
      <translation>Knacks</translation>
    </message>
    <message id="hackd6.step.begin_anew">
      <source>{n} scenes. The unfinished mission fails.</source>
      <translation>{n} scenes. The unfinished mission fails.</translation>
    </message>
    <message id="hackd6.step.catch_up">
      <source>Catch up with the party’s level</source>
      <translation>Catch up with the party’s level</translation>
    </message>
    <message id="hackd6.step.pause_hint">
      <source>The mission waits for your next evening. Everyone who played gains a level and is healed.</source>
      <translation>The mission waits for your next evening. Everyone who played gains a level and is healed.</translation>
    </message>
    <message id="hackd6.step.resume">
      <source>Carry on with “{goal}”</source>
      <translation>Carry on with “{goal}”</translation>
    </message>
    <message id="hackd6.step.scenes_left" numerus="yes">
      <source>{n} scenes are left.</source>
      <translation>
        <numerusform>{n} scene is left.</numerusform>
        <numerusform>{n} scenes are left.</numerusform>
      </translation>
    </message>
    <message id="hackd6.switch.knacks">
      <source>Veterans’ knacks</source>
      <translation>Veterans’ knacks</translation>
    </message>
    <message id="hackd6.switch.knacks.help">
      <source>Each level from 6 brings a knack of the player’s choice.</source>
      <translation>Each level from 6 brings a knack of the player’s choice.</translation>
    </message>
    <message id="hackd6.test.climax">
      <source>high stakes</source>
      <translation>high stakes</translation>
    </message>
  </context>
</TS>
