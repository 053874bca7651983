<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.evening.gains_knack">
      <source>a veteran’s knack</source>
      <translation>konkarin niksin</translation>
    </message>
    <message id="hackd6.evening.sitting_out">
      <source>The others stay on board, and can catch up when they are back.</source>
      <translation>Muut jäävät alukseen ja voivat palattuaan ottaa toiset kiinni.</translation>
    </message>
    <message id="hackd6.evening.who_catches_up">
      <source>Who catches up to level {level}?</source>
      <translation>Ketkä nousevat muiden mukaan tasolle {level}?</translation>
    </message>
    <message id="hackd6.evening.who_is_here">
      <source>Who is at the table tonight?</source>
      <translation>Ketkä ovat tänään pöydässä?</translation>
    </message>
    <message id="hackd6.farewell.ask_heir">
      <source>Who inherits {name:own} things?</source>
      <translation>Kuka perii {name:gen} tavarat?</translation>
    </message>
    <message id="hackd6.farewell.ask_words">
      <source>What were {name:own} last words?</source>
      <translation>Mitkä olivat {name:gen} viimeiset sanat?</translation>
    </message>
    <message id="hackd6.farewell.epitaph">
      <source>{name} did not see the end. The last words are painted inside the hatch, where the crew reads them every time it goes out: “{words}”</source>
      <translation>{name} ei nähnyt loppua. Hänen viimeiset sanansa on maalattu luukun sisäpuolelle, ja miehistö lukee ne aina lähtiessään: ”{words}”</translation>
    </message>
    <message id="hackd6.farewell.inherits">
      <source>{heir} packs up {name:own} things, and will carry them from here.</source>
      <translation>{heir} kerää {name:gen} tavarat ja kantaa niitä tästä eteenpäin.</translation>
    </message>
    <message id="hackd6.farewell.own">
      <source>Someone of your own making</source>
      <translation>Joku, jonka teette itse</translation>
    </message>
    <message id="hackd6.farewell.own_hint">
      <source>The Characters page makes one at level {level}, whenever you like.</source>
      <translation>Hahmot-sivulla voi tehdä tason {level} hahmon milloin tahansa.</translation>
    </message>
    <message id="hackd6.farewell.setting">
      <source>It is very quiet now. On board, {name:own} mug is still where it was left this morning, and nobody moves it. Each of you, tell one thing that you will remember.</source>
      <translation>Nyt on hyvin hiljaista. Aluksella {name:gen} muki on yhä siinä, mihin se aamulla jäi, eikä kukaan siirrä sitä. Kertokaa kukin yksi asia, jonka tulette muistamaan.</translation>
    </message>
    <message id="hackd6.farewell.step">
      <source>Say farewell to {name}</source>
      <translation>Jättäkää hyvästit {name:all}</translation>
    </message>
    <message id="hackd6.farewell.stranger">
      <source>Someone whom you meet on the way</source>
      <translation>Joku, jonka tapaatte matkalla</translation>
    </message>
    <message id="hackd6.farewell.stranger_hint">
      <source>A random character joins now, at level {level}.</source>
      <translation>Satunnainen tason {level} hahmo liittyy mukaan heti.</translation>
    </message>
    <message id="hackd6.farewell.title">
      <source>Farewell to {name}</source>
      <translation>Jäähyväiset {name:all}</translation>
    </message>
    <message id="hackd6.farewell.who_next">
      <source>Who takes the empty bunk?</source>
      <translation>Kuka saa tyhjän punkan?</translation>
    </message>
    <message id="hackd6.farewell.words">
      <source>{name:Own} last words were “{words}”</source>
      <translation>{name:Gen} viimeiset sanat olivat: ”{words}”</translation>
    </message>
    <message id="hackd6.farewell.words_example">
      <source>Say them aloud, and type them if you want them kept</source>
      <translation>Sanokaa ne ääneen ja kirjoittakaa, jos haluatte ne talteen</translation>
    </message>
    <message id="hackd6.goods.camp">
      <source>You are rested and patched up, and the market is open.</source>
      <translation>Olette levänneet, haavat on paikattu ja tori on auki.</translation>
    </message>
    <message id="hackd6.goods.earned">
      <source>You get {n} credits.</source>
      <translation>Saatte {n} krediittiä.</translation>
    </message>
    <message id="hackd6.goods.healed">
      <source>Everyone gets back up to {hp} HP.</source>
      <translation>Jokainen saa takaisin enintään {hp} KP.</translation>
    </message>
    <message id="hackd6.goods.hp_each">
      <source>{hp} HP each</source>
      <translation>{hp} KP jokaiselta</translation>
    </message>
    <message id="hackd6.goods.owned">
      <source>{name:own} {item:bare}</source>
      <translation>{name:gen} {item:bare}</translation>
    </message>
    <message id="hackd6.goods.some_gear">
      <source>a piece of gear</source>
      <translation>jokin varuste</translation>
    </message>
    <message id="hackd6.goods.used_up">
      <source>You use up {item}.</source>
      <translation>Teiltä kuluu {item}.</translation>
    </message>
    <message id="hackd6.grow.caught_up">
      <source>{name} has not been idle, and catches up to level {level}.</source>
      <translation>{name} ei ole laiskotellut vaan nousee muiden mukaan tasolle {level}.</translation>
    </message>
    <message id="hackd6.grow.knack">
      <source>{name} picks a veteran’s knack</source>
      <translation>{name} valitsee konkarin niksin</translation>
    </message>
    <message id="hackd6.mission.carried_over" numerus="yes">
      <source>The mission can wait. Next time you pick it up with {n:words} scenes to go.</source>
      <translation>
        <numerusform>Tehtävä saa odottaa. Ensi kerralla sitä on jäljellä {n} kohtaus.</numerusform>
        <numerusform>Tehtävä saa odottaa. Ensi kerralla sitä on jäljellä {n:words} kohtausta.</numerusform>
      </translation>
    </message>
    <message id="hackd6.pane.knacks">
      <source>Knacks</source>
      <translation>Niksit</translation>
    </message>
    <message id="hackd6.step.begin_anew">
      <source>{n} scenes. The unfinished mission fails.</source>
      <translation>{n} kohtausta. Kesken jäänyt tehtävä epäonnistuu.</translation>
    </message>
    <message id="hackd6.step.catch_up">
      <source>Catch up with the party’s level</source>
      <translation>Nouskaa muiden tasolle</translation>
    </message>
    <message id="hackd6.step.pause_hint">
      <source>The mission waits for your next evening. Everyone who played gains a level and is healed.</source>
      <translation>Tehtävä jää odottamaan seuraavaa iltaa. Jokainen mukana pelannut nousee tason ja paranee.</translation>
    </message>
    <message id="hackd6.step.resume">
      <source>Carry on with “{goal}”</source>
      <translation>Jatkakaa tehtävää ”{goal}”</translation>
    </message>
    <message id="hackd6.step.scenes_left" numerus="yes">
      <source>{n} scenes are left.</source>
      <translation>
        <numerusform>Jäljellä on {n} kohtaus.</numerusform>
        <numerusform>Jäljellä on {n} kohtausta.</numerusform>
      </translation>
    </message>
    <message id="hackd6.switch.knacks">
      <source>Veterans’ knacks</source>
      <translation>Konkarien niksit</translation>
    </message>
    <message id="hackd6.switch.knacks.help">
      <source>Each level from 6 brings a knack of the player’s choice.</source>
      <translation>Tasolta 6 alkaen pelaaja valitsee joka tasolla uuden niksin.</translation>
    </message>
    <message id="hackd6.test.climax">
      <source>high stakes</source>
      <translation>kovat panokset</translation>
    </message>
  </context>
</TS>
