<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.evening.gains_knack">
      <source>a veteran’s knack</source>
      <translation>una dote da veterani</translation>
    </message>
    <message id="hackd6.evening.sitting_out">
      <source>The others stay on board, and can catch up when they are back.</source>
      <translation>Gli altri restano a bordo, e al ritorno potranno mettersi in pari.</translation>
    </message>
    <message id="hackd6.evening.who_catches_up">
      <source>Who catches up to level {level}?</source>
      <translation>Chi si mette in pari, al livello {level}?</translation>
    </message>
    <message id="hackd6.evening.who_is_here">
      <source>Who is at the table tonight?</source>
      <translation>Chi c’è al tavolo stasera?</translation>
    </message>
    <message id="hackd6.farewell.ask_heir">
      <source>Who inherits {name:own} things?</source>
      <translation>Chi eredita le cose {name:di}?</translation>
    </message>
    <message id="hackd6.farewell.ask_words">
      <source>What were {name:own} last words?</source>
      <translation>Quali sono state le ultime parole {name:di}?</translation>
    </message>
    <message id="hackd6.farewell.epitaph">
      <source>{name} did not see the end. The last words are painted inside the hatch, where the crew reads them every time it goes out: “{words}”</source>
      <translation>{name} non ha visto la fine. Le sue ultime parole sono dipinte all’interno del portello, e la ciurma le legge ogni volta che esce: «{words}»</translation>
    </message>
    <message id="hackd6.farewell.inherits">
      <source>{heir} packs up {name:own} things, and will carry them from here.</source>
      <translation>{heir} raccoglie le cose {name:di}, e d’ora in poi le porterà con sé.</translation>
    </message>
    <message id="hackd6.farewell.own">
      <source>Someone of your own making</source>
      <translation>Qualcuno creato da voi</translation>
    </message>
    <message id="hackd6.farewell.own_hint">
      <source>The Characters page makes one at level {level}, whenever you like.</source>
      <translation>Dalla pagina Personaggi, quando volete, al livello {level}.</translation>
    </message>
    <message id="hackd6.farewell.setting">
      <source>It is very quiet now. On board, {name:own} mug is still where it was left this morning, and nobody moves it. Each of you, tell one thing that you will remember.</source>
      <translation>Adesso c’è un gran silenzio. A bordo, la tazza {name:di} è ancora dov’era stamattina, e nessuno la sposta. Raccontate, uno alla volta, una cosa che ricorderete.</translation>
    </message>
    <message id="hackd6.farewell.step">
      <source>Say farewell to {name}</source>
      <translation>Dite addio {name:a}</translation>
    </message>
    <message id="hackd6.farewell.stranger">
      <source>Someone whom you meet on the way</source>
      <translation>Qualcuno che incontrate per strada</translation>
    </message>
    <message id="hackd6.farewell.stranger_hint">
      <source>A random character joins now, at level {level}.</source>
      <translation>Si unisce subito un personaggio a caso, di livello {level}.</translation>
    </message>
    <message id="hackd6.farewell.title">
      <source>Farewell to {name}</source>
      <translation>Addio {name:a}</translation>
    </message>
    <message id="hackd6.farewell.who_next">
      <source>Who takes the empty bunk?</source>
      <translation>Chi prende la cuccetta vuota?</translation>
    </message>
    <message id="hackd6.farewell.words">
      <source>{name:Own} last words were “{words}”</source>
      <translation>Le ultime parole {name:di} sono state: «{words}»</translation>
    </message>
    <message id="hackd6.farewell.words_example">
      <source>Say them aloud, and type them if you want them kept</source>
      <translation>Ditele a voce, e scrivetele se volete conservarle</translation>
    </message>
    <message id="hackd6.goods.camp">
      <source>You are rested and patched up, and the market is open.</source>
      <translation>Avete riposato, le ferite sono guarite e il mercato è aperto.</translation>
    </message>
    <message id="hackd6.goods.earned">
      <source>You get {n} credits.</source>
      <translation>Incassate {n} crediti.</translation>
    </message>
    <message id="hackd6.goods.healed">
      <source>Everyone gets back up to {hp} HP.</source>
      <translation>Tutti recuperano fino a {hp} PV.</translation>
    </message>
    <message id="hackd6.goods.hp_each">
      <source>{hp} HP each</source>
      <translation>{hp} PV a testa</translation>
    </message>
    <message id="hackd6.goods.owned">
      <source>{name:own} {item:bare}</source>
      <translation>{item:the} {name:di}</translation>
    </message>
    <message id="hackd6.goods.some_gear">
      <source>a piece of gear</source>
      <translation>un pezzo di equipaggiamento</translation>
    </message>
    <message id="hackd6.goods.used_up">
      <source>You use up {item}.</source>
      <translation>Consumate {item}.</translation>
    </message>
    <message id="hackd6.grow.caught_up">
      <source>{name} has not been idle, and catches up to level {level}.</source>
      <translation>{name} non ha perso tempo, e si mette in pari al livello {level}.</translation>
    </message>
    <message id="hackd6.grow.knack">
      <source>{name} picks a veteran’s knack</source>
      <translation>{name} sceglie una dote da veterani</translation>
    </message>
    <message id="hackd6.mission.carried_over" numerus="yes">
      <source>The mission can wait. Next time you pick it up with {n:words} scenes to go.</source>
      <translation>
        <numerusform>La missione può aspettare. La prossima volta la riprendete a una scena dalla fine.</numerusform>
        <numerusform>La missione può aspettare. La prossima volta la riprendete a {n:words} scene dalla fine.</numerusform>
      </translation>
    </message>
    <message id="hackd6.pane.knacks">
      <source>Knacks</source>
      <translation>Doti</translation>
    </message>
    <message id="hackd6.step.begin_anew">
      <source>{n} scenes. The unfinished mission fails.</source>
      <translation>{n} scene. La missione lasciata a metà fallisce.</translation>
    </message>
    <message id="hackd6.step.catch_up">
      <source>Catch up with the party’s level</source>
      <translation>Mettetevi in pari col gruppo</translation>
    </message>
    <message id="hackd6.step.pause_hint">
      <source>The mission waits for your next evening. Everyone who played gains a level and is healed.</source>
      <translation>La missione aspetta la prossima serata. Chi ha giocato sale di livello e recupera tutti i PV.</translation>
    </message>
    <message id="hackd6.step.resume">
      <source>Carry on with “{goal}”</source>
      <translation>Riprendete «{goal}»</translation>
    </message>
    <message id="hackd6.step.scenes_left" numerus="yes">
      <source>{n} scenes are left.</source>
      <translation>
        <numerusform>Resta {n} scena.</numerusform>
        <numerusform>Restano {n} scene.</numerusform>
      </translation>
    </message>
    <message id="hackd6.switch.knacks">
      <source>Veterans’ knacks</source>
      <translation>Doti da veterani</translation>
    </message>
    <message id="hackd6.switch.knacks.help">
      <source>Each level from 6 brings a knack of the player’s choice.</source>
      <translation>Dal livello 6, ogni livello porta una dote a scelta.</translation>
    </message>
    <message id="hackd6.test.climax">
      <source>high stakes</source>
      <translation>posta alta</translation>
    </message>
  </context>
</TS>
