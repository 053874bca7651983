<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hero.abort.hint">
      <source>Defending out of turn costs the next phase.</source>
      <translation>Difendersi fuori fase costa la fase successiva.</translation>
    </message>
    <message id="hero.abort_to">
      <source>Abort to {manoeuvre}</source>
      <translation>{manoeuvre} fuori fase</translation>
    </message>
    <message id="hero.aborts_to.block">
      <source>{name:The} gives up {name:his|her|the} next phase to block</source>
      <translation>{name:The} rinuncia alla prossima fase per parare</translation>
    </message>
    <message id="hero.aborts_to.dive">
      <source>{name:The} gives up {name:his|her|the} next phase to dive for cover</source>
      <translation>{name:The} rinuncia alla prossima fase per gettarsi al riparo</translation>
    </message>
    <message id="hero.aborts_to.dodge">
      <source>{name:The} gives up {name:his|her|the} next phase to dodge</source>
      <translation>{name:The} rinuncia alla prossima fase per schivare</translation>
    </message>
    <message id="hero.active_term">
      <source>active points ({active}a)</source>
      <translation>punti attivi ({active}a)</translation>
    </message>
    <message id="hero.add_modifier">
      <source>Bonus or penalty…</source>
      <translation>Bonus o malus…</translation>
    </message>
    <message id="hero.adjusted" numerus="yes">
      <source>{name:The} has {amount:+} {stat} for {n} turns</source>
      <translation>
        <numerusform>{name:The} ha {amount:+} {stat} per un turno</numerusform>
        <numerusform>{name:The} ha {amount:+} {stat} per {n:words} turni</numerusform>
      </translation>
    </message>
    <message id="hero.against_threshold">
      <source>{rolled} against {terms} = {total}</source>
      <translation>{rolled} contro {terms} = {total}</translation>
    </message>
    <message id="hero.already_aborted">
      <source>The next phase is already spent.</source>
      <translation>La prossima fase è già stata spesa.</translation>
    </message>
    <message id="hero.amount">
      <source>{amount:+}</source>
      <translation>{amount:+}</translation>
    </message>
    <message id="hero.another_value">
      <source>Another value</source>
      <translation>Un altro valore</translation>
    </message>
    <message id="hero.apart">
      <source>The two sides are {metres} m apart</source>
      <translation>I due schieramenti sono a {metres} m</translation>
    </message>
    <message id="hero.app_plays">
      <source>The app plays {names:and the} again</source>
      <translation>L’app torna a muovere {names:and the}</translation>
    </message>
    <message id="hero.area.hint">
      <source>An area is always DCV 3.</source>
      <translation>Un’area ha sempre DCV 3.</translation>
    </message>
    <message id="hero.area.hit">
      <source>{name:The} lands {attack:one} right on {target:the}</source>
      <translation>{name:The} centra {attack:con} l’area intorno {target:a}</translation>
    </message>
    <message id="hero.area.miss">
      <source>{name:The} sends {attack:one} wide of {target:the}</source>
      <translation>{name:The} manda {attack:the} lontano {target:da}</translation>
    </message>
    <message id="hero.area.threat">
      <source>{name:The} aims {attack:one} at {target:the} and everyone near</source>
      <translation>{name:The} scaglia {attack:the} {target:su} e su chi è vicino</translation>
    </message>
    <message id="hero.arrive" numerus="yes">
      <source>{name:One} appear</source>
      <translation>
        <numerusform>Compare {name:one}</numerusform>
        <numerusform>Compaiono {name:one}</numerusform>
      </translation>
    </message>
    <message id="hero.at_full_stun">
      <source>No STUN has been lost.</source>
      <translation>Non ci sono STUN da recuperare.</translation>
    </message>
    <message id="hero.attack">
      <source>Attack</source>
      <translation>Attacco</translation>
    </message>
    <message id="hero.attackers_ocv">
      <source>attacker’s OCV</source>
      <translation>OCV dell’attaccante</translation>
    </message>
    <message id="hero.avoid_fight">
      <source>Avoid the fight</source>
      <translation>Evitate lo scontro</translation>
    </message>
    <message id="hero.back_off">
      <source>Back off</source>
      <translation>Arretrate</translation>
    </message>
    <message id="hero.backs_off">
      <source>{name:The} backs off {metres} m</source>
      <translation>{name:The} arretra di {metres} m</translation>
    </message>
    <message id="hero.bleeds">
      <source>{name:The} bleeds, and is down to {body} BODY</source>
      <translation>{name:The} perde sangue e scende a {body} BODY</translation>
    </message>
    <message id="hero.block_chance">
      <source>{chance} to block</source>
      <translation>{chance} di parare</translation>
    </message>
    <message id="hero.blocks">
      <source>{name:The} blocks the blow</source>
      <translation>{name:The} para il colpo</translation>
    </message>
    <message id="hero.blow.hit">
      <source>{name:The} hits {target:the} with {attack:one}</source>
      <translation>{name:The} colpisce {target:the} {attack:con}</translation>
    </message>
    <message id="hero.blow.miss">
      <source>{name:The} misses {target:the} with {attack:one}</source>
      <translation>{name:The} manca {target:the} {attack:con}</translation>
    </message>
    <message id="hero.blow.threat">
      <source>{name:The} attacks {target:the} with {attack:one}</source>
      <translation>{name:The} attacca {target:the} {attack:con}</translation>
    </message>
    <message id="hero.body">
      <source>BODY</source>
      <translation>BODY</translation>
    </message>
    <message id="hero.bonus_to">
      <source>Bonus to {stat}</source>
      <translation>Bonus a {stat}</translation>
    </message>
    <message id="hero.break_free">
      <source>Break free</source>
      <translation>Liberatevi</translation>
    </message>
    <message id="hero.breaks_free">
      <source>{name:The} breaks free</source>
      <translation>{name:The} si libera</translation>
    </message>
    <message id="hero.broken_off">
      <source>The two sides part</source>
      <translation>I due schieramenti si separano</translation>
    </message>
    <message id="hero.cannot_move">
      <source>Not while stunned, held or out of the fight.</source>
      <translation>Non si può da storditi, trattenuti o fuori combattimento.</translation>
    </message>
    <message id="hero.cast_fails">
      <source>{name:The} fails to cast {power:the}</source>
      <translation>{name:The} sbaglia il lancio {power:di}</translation>
    </message>
    <message id="hero.cast_succeeds">
      <source>{name:The} casts {power:the} with a margin of {margin}</source>
      <translation>{name:The} lancia {power:the} con un margine di {margin}</translation>
    </message>
    <message id="hero.cast_succeeds.just">
      <source>{name:The} just manages to cast {power:the}</source>
      <translation>{name:The} lancia {power:the} per un soffio</translation>
    </message>
    <message id="hero.casting.hint">
      <source>Each point you make it by gives +1 OCV to hit.</source>
      <translation>Ogni punto di margine dà +1 OCV per colpire.</translation>
    </message>
    <message id="hero.casting_margin">
      <source>casting margin</source>
      <translation>margine del lancio</translation>
    </message>
    <message id="hero.casts_spell">
      <source>{name:The} casts {power:the}</source>
      <translation>{name:The} lancia {power:the}</translation>
    </message>
    <message id="hero.check">
      <source>{what}: roll {target} or less</source>
      <translation>{what}: serve {target} o meno</translation>
    </message>
    <message id="hero.close_in">
      <source>Close in</source>
      <translation>Avvicinatevi</translation>
    </message>
    <message id="hero.closes_in">
      <source>{name:The} runs {metres} m closer</source>
      <translation>{name:The} si avvicina di {metres} m</translation>
    </message>
    <message id="hero.complementary">
      <source>Complementary skill</source>
      <translation>Abilità complementare</translation>
    </message>
    <message id="hero.complementary.hint">
      <source>A complementary skill is rolled first: +1 for every 2 points it is made by. You can add another afterwards.</source>
      <translation>L’abilità complementare si tira per prima: +1 ogni 2 punti di margine. Dopo potete aggiungerne un’altra.</translation>
    </message>
    <message id="hero.count_body">
      <source>STR {strength}: only the BODY counts</source>
      <translation>STR {strength}: contano solo i BODY</translation>
    </message>
    <message id="hero.damage">
      <source>Damage</source>
      <translation>Danni</translation>
    </message>
    <message id="hero.damage_sum">
      <source>{base} {terms:sum} = {total}</source>
      <translation>{base} {terms:sum} = {total}</translation>
    </message>
    <message id="hero.damage_sum_capped">
      <source>{base} {terms:sum} = {total} (at most doubled)</source>
      <translation>{base} {terms:sum} = {total} (al massimo il doppio)</translation>
    </message>
    <message id="hero.defeat">
      <source>The party is beaten. Whoever still lives wakes up later, alone.</source>
      <translation>Il gruppo è sconfitto. Chi è ancora in vita si risveglia più tardi, senza nessuno intorno.</translation>
    </message>
    <message id="hero.defence">
      <source>Defence</source>
      <translation>Protezione</translation>
    </message>
    <message id="hero.defence_of">
      <source>{name:The} has {defence} {value}</source>
      <translation>{name:The} ha {defence} {value}</translation>
    </message>
    <message id="hero.defend">
      <source>Defend</source>
      <translation>Difendetevi</translation>
    </message>
    <message id="hero.dies">
      <source>{name:The} dies</source>
      <translation>{name:The} muore</translation>
    </message>
    <message id="hero.disarm.hit">
      <source>{name:The} strikes at {target:own} weapon</source>
      <translation>{name:The} aggancia l’arma {target:di}</translation>
    </message>
    <message id="hero.disarm.miss">
      <source>{name:The} misses {target:own} weapon</source>
      <translation>{name:The} manca l’arma {target:di}</translation>
    </message>
    <message id="hero.disarm.threat">
      <source>{name:The} tries to disarm {target:the}</source>
      <translation>{name:The} cerca di disarmare {target:the}</translation>
    </message>
    <message id="hero.distance">
      <source>distance in metres</source>
      <translation>distanza in metri</translation>
    </message>
    <message id="hero.distance_to">
      <source>{name:The} is now {metres} m away</source>
      <translation>{name:The} ora è a {metres} m</translation>
    </message>
    <message id="hero.dive_falls_short">
      <source>{name:The} does not get clear</source>
      <translation>{name:The} non fa in tempo a uscire dall’area</translation>
    </message>
    <message id="hero.dives_clear">
      <source>{name:The} dives clear</source>
      <translation>{name:The} si mette al riparo</translation>
    </message>
    <message id="hero.effect_ends">
      <source>{effect} loses its hold on {name:the}</source>
      <translation>{effect} non ha più effetto {name:su}</translation>
    </message>
    <message id="hero.effect_harm">
      <source>{power} comes to {stun} STUN and {body} BODY</source>
      <translation>{power} vale {stun} STUN e {body} BODY</translation>
    </message>
    <message id="hero.effect_roll">
      <source>Roll {dice} for the effect of {power:the}</source>
      <translation>Tirate {dice} per l’effetto {power:di}</translation>
    </message>
    <message id="hero.effect_total">
      <source>{power} has an effect of {total}</source>
      <translation>{power} ha un effetto di {total}</translation>
    </message>
    <message id="hero.end_fight">
      <source>End the fight</source>
      <translation>Chiudete lo scontro</translation>
    </message>
    <message id="hero.end_fight.hint">
      <source>Someone flees, yields or talks their way out.</source>
      <translation>Qualcuno fugge, si arrende o se la cava a parole.</translation>
    </message>
    <message id="hero.end_session">
      <source>End the game session</source>
      <translation>Chiudete la sessione</translation>
    </message>
    <message id="hero.explore">
      <source>Travel on</source>
      <translation>Proseguite il viaggio</translation>
    </message>
    <message id="hero.explore.hint">
      <source>Rolls the next encounter.</source>
      <translation>Si tira il prossimo incontro.</translation>
    </message>
    <message id="hero.face_off">
      <source>Begin the fight</source>
      <translation>Iniziate lo scontro</translation>
    </message>
    <message id="hero.fails_to_block">
      <source>{name:The} fails to block</source>
      <translation>{name:The} non riesce a parare</translation>
    </message>
    <message id="hero.falls">
      <source>{name:The} falls</source>
      <translation>{name:The} cade a terra</translation>
    </message>
    <message id="hero.fight_begins">
      <source>A fight begins</source>
      <translation>Comincia uno scontro</translation>
    </message>
    <message id="hero.fight_round">
      <source>Fight · round {round}</source>
      <translation>Scontro · round {round}</translation>
    </message>
    <message id="hero.fight_segment">
      <source>Fight · turn {turn}, segment {segment}</source>
      <translation>Scontro · turno {turn}, segmento {segment}</translation>
    </message>
    <message id="hero.flees">
      <source>{name:The} flees, badly wounded</source>
      <translation>{name:The} fugge, {name:gravemente ferito|gravemente ferita|con gravi ferite}</translation>
    </message>
    <message id="hero.gain">
      <source>{name} +{stun} STUN</source>
      <translation>{name} +{stun} STUN</translation>
    </message>
    <message id="hero.gets_stunned">
      <source>{name:The} is stunned</source>
      <translation>{name:The} {name:è stordito|è stordita|accusa lo stordimento}</translation>
    </message>
    <message id="hero.go_on">
      <source>Next phase</source>
      <translation>Prossima fase</translation>
    </message>
    <message id="hero.goes_for">
      <source>{name:The} attacks {target:the}</source>
      <translation>{name:The} attacca {target:the}</translation>
    </message>
    <message id="hero.grab.hit">
      <source>{name:The} lunges at {target:the}</source>
      <translation>{name:The} si avventa {target:su}</translation>
    </message>
    <message id="hero.grab.miss">
      <source>{name:The} grabs at {target:the} and misses</source>
      <translation>{name:The} non riesce ad afferrare {target:the}</translation>
    </message>
    <message id="hero.grab.threat">
      <source>{name:The} tries to grab {target:the}</source>
      <translation>{name:The} cerca di afferrare {target:the}</translation>
    </message>
    <message id="hero.guards.block">
      <source>{name:The} stands ready to block</source>
      <translation>{name:The} si prepara a parare</translation>
    </message>
    <message id="hero.guards.dive">
      <source>{name:The} dives for cover</source>
      <translation>{name:The} si getta al riparo</translation>
    </message>
    <message id="hero.guards.dodge">
      <source>{name:The} concentrates on dodging</source>
      <translation>{name:The} pensa solo a schivare</translation>
    </message>
    <message id="hero.hand_back">
      <source>Let the app play it</source>
      <translation>Ridate il controllo all’app</translation>
    </message>
    <message id="hero.hand_back_all">
      <source>Let the app play all opponents</source>
      <translation>Ridate all’app tutti gli avversari</translation>
    </message>
    <message id="hero.helps_with">
      <source>{name:Own} {skill} gives the main roll {bonus:+}</source>
      <translation>Con {skill}, {name:the} dà {bonus:+} al tiro principale</translation>
    </message>
    <message id="hero.hit_chance">
      <source>{chance} to be hit</source>
      <translation>{chance} che vada a segno</translation>
    </message>
    <message id="hero.holds_fast">
      <source>{name:The} holds {target:the} fast</source>
      <translation>{name:The} tiene {target:the} in una morsa</translation>
    </message>
    <message id="hero.how_far">
      <source>How many metres away are they?</source>
      <translation>A quanti metri sono?</translation>
    </message>
    <message id="hero.how_far.hint">
      <source>Asked only once: the app follows who runs where.</source>
      <translation>Basta dirlo una volta: poi l’app tiene conto degli spostamenti.</translation>
    </message>
    <message id="hero.how_far.range">
      <source>Range penalty: none up to 8 m, −2 up to 16 m, −4 up to 32 m</source>
      <translation>Malus per la distanza: nessuno fino a 8 m, −2 fino a 16 m, −4 fino a 32 m</translation>
    </message>
    <message id="hero.how_long">
      <source>For how many turns?</source>
      <translation>Per quanti turni?</translation>
    </message>
    <message id="hero.how_much">
      <source>By how much?</source>
      <translation>Di quanto?</translation>
    </message>
    <message id="hero.in_the_way">
      <source>{name:The} is in the way of {attack:the}</source>
      <translation>{name:The} è nell’area {attack:di}</translation>
    </message>
    <message id="hero.is.aborted">
      <source>next phase spent</source>
      <translation>prossima fase spesa</translation>
    </message>
    <message id="hero.is.aimed">
      <source>aiming</source>
      <translation>prende la mira</translation>
    </message>
    <message id="hero.is.by_hand">
      <source>played by the table</source>
      <translation>in mano vostra</translation>
    </message>
    <message id="hero.is.dead">
      <source>dead</source>
      <translation>{name:morto|morta|senza vita}</translation>
    </message>
    <message id="hero.is.disarmed">
      <source>disarmed</source>
      <translation>{name:disarmato|disarmata|senz’arma}</translation>
    </message>
    <message id="hero.is.dying">
      <source>dying</source>
      <translation>morente</translation>
    </message>
    <message id="hero.is.held">
      <source>held</source>
      <translation>{name:trattenuto|trattenuta|in una presa}</translation>
    </message>
    <message id="hero.is.leader">
      <source>leader</source>
      <translation>capo</translation>
    </message>
    <message id="hero.is.prone">
      <source>prone</source>
      <translation>a terra</translation>
    </message>
    <message id="hero.is.stable">
      <source>stable</source>
      <translation>stabile</translation>
    </message>
    <message id="hero.is.stunned">
      <source>stunned</source>
      <translation>{name:stordito|stordita|stordimento}</translation>
    </message>
    <message id="hero.is.unconscious">
      <source>unconscious</source>
      <translation>{name:svenuto|svenuta|senza sensi}</translation>
    </message>
    <message id="hero.is_dying">
      <source>{name:The} is dying</source>
      <translation>{name:The} è in fin di vita</translation>
    </message>
    <message id="hero.is_held">
      <source>Not while held.</source>
      <translation>Non si può finché si è trattenuti.</translation>
    </message>
    <message id="hero.keeps_weapon">
      <source>{name:The} keeps hold of {weapon:the}</source>
      <translation>{name:The} non molla {weapon:the}</translation>
    </message>
    <message id="hero.knocked_out">
      <source>{name:The} is knocked out</source>
      <translation>{name:The} sviene</translation>
    </message>
    <message id="hero.last_dice.half">
      <source>The last die is the half die: give its face, and the app halves it.</source>
      <translation>L’ultimo è il mezzo dado: indicate la faccia, a dimezzarla pensa l’app.</translation>
    </message>
    <message id="hero.last_dice.half_multiplier">
      <source>Give the whole dice first, then the half die, and last one more die that multiplies the STUN.</source>
      <translation>Prima i dadi interi, poi il mezzo dado, e per ultimo un dado in più che moltiplica gli STUN.</translation>
    </message>
    <message id="hero.last_dice.multiplier">
      <source>Roll one more die and give it last: it multiplies the STUN.</source>
      <translation>Tirate un dado in più e indicatelo per ultimo: moltiplica gli STUN.</translation>
    </message>
    <message id="hero.leads">
      <source>{name:The} leads them.</source>
      <translation>Li guida {name:the}.</translation>
    </message>
    <message id="hero.leaves">
      <source>{name:The} leaves the fight</source>
      <translation>{name:The} lascia lo scontro</translation>
    </message>
    <message id="hero.less_defence">
      <source>{rolled} {stat} − {defence} = {left}</source>
      <translation>{rolled} {stat} − {defence} = {left}</translation>
    </message>
    <message id="hero.less_named_defence">
      <source>{rolled} − {stat} {defence} = {left}</source>
      <translation>{rolled} − {stat} {defence} = {left}</translation>
    </message>
    <message id="hero.levels">
      <source>Levels</source>
      <translation>Livelli</translation>
    </message>
    <message id="hero.levels_term">
      <source>levels</source>
      <translation>livelli</translation>
    </message>
    <message id="hero.loses_weapon">
      <source>{name:The} drops {weapon:the}</source>
      <translation>{name:The} si lascia sfuggire {weapon:the}</translation>
    </message>
    <message id="hero.manoeuvre">
      <source>Manoeuvre</source>
      <translation>Manovra</translation>
    </message>
    <message id="hero.metres">
      <source>{metres} m</source>
      <translation>{metres} m</translation>
    </message>
    <message id="hero.metres_from">
      <source>Metres from {name}</source>
      <translation>Metri {name:da}</translation>
    </message>
    <message id="hero.minus">
      <source>− {label} {amount}</source>
      <translation>− {label} {amount}</translation>
    </message>
    <message id="hero.modifier">
      <source>modifier</source>
      <translation>modificatore</translation>
    </message>
    <message id="hero.modifier_ends">
      <source>{name:Own} modifier runs out</source>
      <translation>Scade il modificatore {name:di}</translation>
    </message>
    <message id="hero.modifier_for">
      <source>What changes for {name:the}?</source>
      <translation>Che cosa cambia per {name:the}?</translation>
    </message>
    <message id="hero.modifier_label">
      <source>Modifier</source>
      <translation>Modificatore</translation>
    </message>
    <message id="hero.multiplied">
      <source>{body} BODY × {times} = {stun} STUN</source>
      <translation>{body} BODY × {times} = {stun} STUN</translation>
    </message>
    <message id="hero.must_exceed">
      <source>Against {name:the} it takes more than {terms} = {total} ({chance})</source>
      <translation>Contro {name:the} serve più di {terms} = {total} ({chance})</translation>
    </message>
    <message id="hero.named">
      <source>{name}</source>
      <translation>{name}</translation>
    </message>
    <message id="hero.no_effect">
      <source>{power:The} has no effect on {name:the}</source>
      <translation>{power:The} non ha effetto {name:su}</translation>
    </message>
    <message id="hero.no_help">
      <source>{name:Own} {skill} is no help this time</source>
      <translation>Stavolta {name:the} non è d’aiuto con {skill}</translation>
    </message>
    <message id="hero.no_longer.disarmed">
      <source>{name:The} is armed again</source>
      <translation>{name:The} ha di nuovo la sua arma</translation>
    </message>
    <message id="hero.no_longer.effects">
      <source>All timed effects on {name:the} end</source>
      <translation>Finiscono tutti gli effetti a tempo {name:su}</translation>
    </message>
    <message id="hero.no_longer.held">
      <source>{name:The} is no longer held</source>
      <translation>{name:The} {name:è di nuovo libero|è di nuovo libera|esce dalla presa}</translation>
    </message>
    <message id="hero.no_longer.prone">
      <source>{name:The} is back up</source>
      <translation>{name:The} è di nuovo in piedi</translation>
    </message>
    <message id="hero.no_longer.stable">
      <source>{name:The} is bleeding again</source>
      <translation>{name:The} riprende a perdere sangue</translation>
    </message>
    <message id="hero.no_longer.stunned">
      <source>{name:The} is no longer stunned</source>
      <translation>{name:The} si riprende dallo stordimento</translation>
    </message>
    <message id="hero.none">
      <source>None</source>
      <translation>Nessuna</translation>
    </message>
    <message id="hero.not_its_phase">
      <source>{name:The} cannot act now.</source>
      <translation>{name:The} ora non può agire.</translation>
    </message>
    <message id="hero.nothing_to_drop">
      <source>{name:The} holds no weapon</source>
      <translation>{name:The} non impugna armi</translation>
    </message>
    <message id="hero.now.prone">
      <source>{name:The} is prone</source>
      <translation>{name:The} è a terra</translation>
    </message>
    <message id="hero.now.stable">
      <source>{name:The} is stable</source>
      <translation>{name:The} è stabile</translation>
    </message>
    <message id="hero.now.stunned">
      <source>{name:The} is stunned</source>
      <translation>{name:The} {name:è stordito|è stordita|accusa lo stordimento}</translation>
    </message>
    <message id="hero.on_the_road">
      <source>On the road · game session {session}</source>
      <translation>In viaggio · sessione {session}</translation>
    </message>
    <message id="hero.on_the_road.evening">
      <source>On the road · evening {number}</source>
      <translation>In viaggio · serata {number}</translation>
    </message>
    <message id="hero.on_whom">
      <source>Who gets {power:the}?</source>
      <translation>Su chi lanciate {power:the}?</translation>
    </message>
    <message id="hero.other_actions">
      <source>Other</source>
      <translation>Altro</translation>
    </message>
    <message id="hero.over_con">
      <source>{stun} STUN is more than CON {con}</source>
      <translation>{stun} STUN, più di CON {con}</translation>
    </message>
    <message id="hero.overrule_opponent">
      <source>Overrule it</source>
      <translation>Decidete al suo posto</translation>
    </message>
    <message id="hero.overrule_opponent.hint">
      <source>the table plays this phase</source>
      <translation>questa fase la giocate voi</translation>
    </message>
    <message id="hero.own_phase">
      <source>It is this one’s own phase: use Defend.</source>
      <translation>È la sua fase: scegliete «Difendetevi».</translation>
    </message>
    <message id="hero.penalty_to">
      <source>Penalty to {stat}</source>
      <translation>Malus a {stat}</translation>
    </message>
    <message id="hero.phase_of">
      <source>{name:The} acts</source>
      <translation>Agisce {name:the}</translation>
    </message>
    <message id="hero.phase_spent">
      <source>{name:The} has already spent this phase on defence</source>
      <translation>{name:The} ha già speso questa fase per difendersi</translation>
    </message>
    <message id="hero.pick_up">
      <source>Pick up the weapon</source>
      <translation>Raccogliete l’arma</translation>
    </message>
    <message id="hero.picks_up">
      <source>{name:The} picks up {name:his|her|the} weapon</source>
      <translation>{name:The} raccoglie l’arma</translation>
    </message>
    <message id="hero.plain_roll">
      <source>{terms}-</source>
      <translation>{terms}-</translation>
    </message>
    <message id="hero.plus">
      <source>+ {label} {amount}</source>
      <translation>+ {label} {amount}</translation>
    </message>
    <message id="hero.plus_classes">
      <source>+ {classes} DC ({label})</source>
      <translation>+ {classes} DC ({label})</translation>
    </message>
    <message id="hero.range_term">
      <source>range ({metres} m)</source>
      <translation>distanza ({metres} m)</translation>
    </message>
    <message id="hero.ready_made">
      <source>Bring in the ready-made party</source>
      <translation>Chiamate il gruppo già pronto</translation>
    </message>
    <message id="hero.recovered">
      <source>STUN {before} + {regained} = {after}</source>
      <translation>STUN {before} + {regained} = {after}</translation>
    </message>
    <message id="hero.recovers">
      <source>{name:The} recovers {stun} STUN</source>
      <translation>{name:The} recupera {stun} STUN</translation>
    </message>
    <message id="hero.regains">
      <source>{name:The} regains {stun} STUN and {body} BODY</source>
      <translation>{name:The} recupera {stun} STUN e {body} BODY</translation>
    </message>
    <message id="hero.remove_opponent">
      <source>Remove from the fight</source>
      <translation>Togliete dallo scontro</translation>
    </message>
    <message id="hero.rest">
      <source>Rest</source>
      <translation>Riposate</translation>
    </message>
    <message id="hero.rest.hint">
      <source>Restores all BODY and STUN.</source>
      <translation>Fa recuperare tutti i BODY e gli STUN.</translation>
    </message>
    <message id="hero.rested">
      <source>The party rests, and its wounds heal</source>
      <translation>Il gruppo riposa e le ferite guariscono</translation>
    </message>
    <message id="hero.roll_damage">
      <source>{name:The} rolls damage: {dice}</source>
      <translation>{name:The} tira i danni: {dice}</translation>
    </message>
    <message id="hero.roll_hazard">
      <source>{name:The} takes damage: {dice}</source>
      <translation>{name:The} subisce danni: {dice}</translation>
    </message>
    <message id="hero.roll_made">
      <source>{name:The} makes the {skill} roll by {margin}</source>
      <translation>{name:The} supera di {margin} il tiro su {skill}</translation>
    </message>
    <message id="hero.roll_made.just">
      <source>{name:The} just makes the {skill} roll</source>
      <translation>{name:The} supera di misura il tiro su {skill}</translation>
    </message>
    <message id="hero.roll_missed">
      <source>{name:The} misses the {skill} roll by {margin}</source>
      <translation>{name:The} fallisce di {margin} il tiro su {skill}</translation>
    </message>
    <message id="hero.roll_missed.just">
      <source>{name:The} misses the {skill} roll</source>
      <translation>{name:The} fallisce il tiro su {skill}</translation>
    </message>
    <message id="hero.rolled">
      <source>rolled {total}</source>
      <translation>è uscito {total}</translation>
    </message>
    <message id="hero.round_ends">
      <source>Round {number} ends, and everyone recovers</source>
      <translation>Finisce il round {number}: tutti recuperano</translation>
    </message>
    <message id="hero.running_against_radius">
      <source>Running {running} m against a radius of {radius} m</source>
      <translation>Corsa {running} m contro un raggio di {radius} m</translation>
    </message>
    <message id="hero.scenes">
      <source>Scenes</source>
      <translation>Scene</translation>
    </message>
    <message id="hero.shakes_it_off">
      <source>{name:The} spends the phase recovering from being stunned</source>
      <translation>{name:The} usa la fase per riprendersi dallo stordimento</translation>
    </message>
    <message id="hero.sheet_changed">
      <source>Changes to {name:own} sheet</source>
      <translation>Modifiche alla scheda {name:di}</translation>
    </message>
    <message id="hero.skill">
      <source>Skill</source>
      <translation>Abilità</translation>
    </message>
    <message id="hero.skill_of">
      <source>{name:Own} {skill}</source>
      <translation>{skill} {name:di}</translation>
    </message>
    <message id="hero.skill_roll">
      <source>Skill roll</source>
      <translation>Tiro abilità</translation>
    </message>
    <message id="hero.snaps_out">
      <source>{name:The} snaps out of it</source>
      <translation>{name:The} torna in sé</translation>
    </message>
    <message id="hero.special_failure">
      <source>an 18: a special failure!</source>
      <translation>18: fallimento speciale!</translation>
    </message>
    <message id="hero.special_success">
      <source>a 3: a special success!</source>
      <translation>3: successo speciale!</translation>
    </message>
    <message id="hero.speed_term">
      <source>speed</source>
      <translation>slancio</translation>
    </message>
    <message id="hero.spells">
      <source>Spells</source>
      <translation>Incantesimi</translation>
    </message>
    <message id="hero.stabilised">
      <source>{name:The} stops bleeding</source>
      <translation>{name:The} smette di perdere sangue</translation>
    </message>
    <message id="hero.stand">
      <source>Let it roll</source>
      <translation>Lasciate che attacchi</translation>
    </message>
    <message id="hero.stands_up">
      <source>{name:The} stands up</source>
      <translation>{name:The} si rialza</translation>
    </message>
    <message id="hero.stay_put">
      <source>Stay put</source>
      <translation>Restate dove siete</translation>
    </message>
    <message id="hero.stays_held">
      <source>{name:The} cannot break free</source>
      <translation>{name:The} non riesce a liberarsi</translation>
    </message>
    <message id="hero.still_bleeding">
      <source>{name:The} is still bleeding</source>
      <translation>{name:The} perde ancora sangue</translation>
    </message>
    <message id="hero.strains">
      <source>{name:The} strains with STR {strength}, for {body} BODY</source>
      <translation>{name:The} fa forza con STR {strength} e ottiene {body} BODY</translation>
    </message>
    <message id="hero.strength_contest">
      <source>STR against STR: {first} BODY to {second}; a tie goes to the defender</source>
      <translation>STR contro STR: {first} BODY a {second}; in parità vince chi resiste</translation>
    </message>
    <message id="hero.strength_roll">
      <source>{name:The} rolls STR: {dice}</source>
      <translation>{name:The} tira la STR: {dice}</translation>
    </message>
    <message id="hero.stun">
      <source>STUN</source>
      <translation>STUN</translation>
    </message>
    <message id="hero.stun_raised">
      <source>at least 1 STUN per BODY</source>
      <translation>almeno 1 STUN per ogni BODY</translation>
    </message>
    <message id="hero.succumbs" numerus="yes">
      <source>{name:The} succumbs to {power:the}, and is out of the fight for {n:words} turns</source>
      <translation>
        <numerusform>{name:The} cede {power:a} e non combatte per un turno</numerusform>
        <numerusform>{name:The} cede {power:a} e non combatte per {n:words} turni</numerusform>
      </translation>
    </message>
    <message id="hero.sum_of">
      <source>{label} {total} = {terms}</source>
      <translation>{label} {total} = {terms}</translation>
    </message>
    <message id="hero.sum_roll">
      <source>{terms} = {target}-</source>
      <translation>{terms} = {target}-</translation>
    </message>
    <message id="hero.table_plays">
      <source>You now play {names:and the}</source>
      <translation>Ora muovete voi {names:and the}</translation>
    </message>
    <message id="hero.take_damage">
      <source>Take damage…</source>
      <translation>Infliggete danni…</translation>
    </message>
    <message id="hero.take_over">
      <source>Play it by hand</source>
      <translation>Prendete il controllo</translation>
    </message>
    <message id="hero.take_over_all">
      <source>Play all opponents by hand</source>
      <translation>Prendete il controllo di tutti gli avversari</translation>
    </message>
    <message id="hero.takes">
      <source>{name:The} takes {stun} STUN and {body} BODY</source>
      <translation>{name:The} subisce {stun} STUN e {body} BODY</translation>
    </message>
    <message id="hero.takes_aim">
      <source>{name:The} takes aim</source>
      <translation>{name:The} prende la mira</translation>
    </message>
    <message id="hero.takes_body">
      <source>{name:The} takes {body} BODY</source>
      <translation>{name:The} subisce {body} BODY</translation>
    </message>
    <message id="hero.takes_stun">
      <source>{name:The} takes {stun} STUN</source>
      <translation>{name:The} subisce {stun} STUN</translation>
    </message>
    <message id="hero.target">
      <source>Target</source>
      <translation>Bersaglio</translation>
    </message>
    <message id="hero.tend">
      <source>Tend {name:the}</source>
      <translation>Soccorrete {name:the}</translation>
    </message>
    <message id="hero.tends">
      <source>{name:The} tends {patient:the}</source>
      <translation>{name:The} soccorre {patient:the}</translation>
    </message>
    <message id="hero.term">
      <source>{label} {amount}</source>
      <translation>{label} {amount}</translation>
    </message>
    <message id="hero.term_halved">
      <source>{term} ÷ 2</source>
      <translation>{term} ÷ 2</translation>
    </message>
    <message id="hero.terms">
      <source>{terms:sum}</source>
      <translation>{terms:sum}</translation>
    </message>
    <message id="hero.terms_halved">
      <source>({terms:sum}) ÷ 2</source>
      <translation>({terms:sum}) ÷ 2</translation>
    </message>
    <message id="hero.too_far">
      <source>Too far away to reach in this phase.</source>
      <translation>La distanza è troppa per questa fase.</translation>
    </message>
    <message id="hero.too_many_opponents">
      <source>A fight holds at most {limit} opponents.</source>
      <translation>Uno scontro può avere al massimo {limit} avversari.</translation>
    </message>
    <message id="hero.tries_skill">
      <source>{name:The} tries {skill}</source>
      <translation>{name:The} tira su {skill}</translation>
    </message>
    <message id="hero.tries_to_block">
      <source>{name:The} tries to block</source>
      <translation>{name:The} tenta la parata</translation>
    </message>
    <message id="hero.turn_ends">
      <source>Turn {number} ends, and everyone recovers</source>
      <translation>Finisce il turno {number}: tutti recuperano</translation>
    </message>
    <message id="hero.unconscious">
      <source>unconscious</source>
      <translation>senza sensi</translation>
    </message>
    <message id="hero.unharmed">
      <source>{name:The} takes no damage</source>
      <translation>{name:The} non subisce danni</translation>
    </message>
    <message id="hero.untrained">
      <source>Paramedics, untrained</source>
      <translation>Pronto Soccorso improvvisato</translation>
    </message>
    <message id="hero.value_corrected">
      <source>{name:Own} {label} goes from {before} to {after}</source>
      <translation>Il valore di {label} {name:di} passa da {before} a {after}</translation>
    </message>
    <message id="hero.victory">
      <source>The fight is won. STUN returns; BODY needs rest.</source>
      <translation>Lo scontro è vinto. Gli STUN tornano; per i BODY serve riposo.</translation>
    </message>
    <message id="hero.wait">
      <source>Let the phase pass</source>
      <translation>Lasciate passare la fase</translation>
    </message>
    <message id="hero.waits">
      <source>{name:The} lets the phase pass</source>
      <translation>{name:The} lascia passare la fase</translation>
    </message>
    <message id="hero.wakes">
      <source>{name:The} comes round</source>
      <translation>{name:The} riprende i sensi</translation>
    </message>
    <message id="hero.who_is_caught">
      <source>Who is within {metres} m of the centre?</source>
      <translation>Chi si trova entro {metres} m dal centro?</translation>
    </message>
    <message id="hero.who_is_caught.hint">
      <source>Allies are spared unless you tick them.</source>
      <translation>Gli alleati restano fuori, a meno che non li spuntiate.</translation>
    </message>
  </context>
</TS>
