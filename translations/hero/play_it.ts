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
      <translation>Fuori fase: {manoeuvre}</translation>
    </message>
    <message id="hero.aborts">
      <source>{name} gives up the next phase: {manoeuvre}</source>
      <translation>{name} rinuncia alla prossima fase: {manoeuvre}</translation>
    </message>
    <message id="hero.active_term">
      <source>active points ({active}a)</source>
      <translation>punti attivi ({active}a)</translation>
    </message>
    <message id="hero.add_modifier">
      <source>Bonus or penalty…</source>
      <translation>Bonus o malus…</translation>
    </message>
    <message id="hero.against_threshold">
      <source>{rolled} against {terms} = {total}</source>
      <translation>{rolled} contro {terms} = {total}</translation>
    </message>
    <message id="hero.aims_at">
      <source>{name} attacks {target}</source>
      <translation>{name} attacca {target}</translation>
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
    <message id="hero.appears">
      <source>Opponents: {name} × {count}</source>
      <translation>Avversari: {name} × {count}</translation>
    </message>
    <message id="hero.area.hint">
      <source>An area is always DCV 3.</source>
      <translation>Un’area ha sempre DCV 3.</translation>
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
    <message id="hero.attacks_with">
      <source>{name} attacks {target} ({attack})</source>
      <translation>{name} attacca {target} ({attack})</translation>
    </message>
    <message id="hero.avoid_fight">
      <source>Avoid the fight</source>
      <translation>Evita lo scontro</translation>
    </message>
    <message id="hero.back_off">
      <source>Back off</source>
      <translation>Arretra</translation>
    </message>
    <message id="hero.backs_off">
      <source>{name} backs off {metres} m</source>
      <translation>{name} arretra di {metres} m</translation>
    </message>
    <message id="hero.bleeds">
      <source>{name} bleeds: BODY {body}</source>
      <translation>{name} perde sangue: BODY {body}</translation>
    </message>
    <message id="hero.block_chance">
      <source>block: {chance}</source>
      <translation>parata: {chance}</translation>
    </message>
    <message id="hero.blocks">
      <source>{name} blocks the blow</source>
      <translation>{name} para il colpo</translation>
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
      <translation>Liberati</translation>
    </message>
    <message id="hero.breaks_free">
      <source>{name} breaks free</source>
      <translation>{name} si libera</translation>
    </message>
    <message id="hero.broken_off">
      <source>The two sides part</source>
      <translation>I due schieramenti si separano</translation>
    </message>
    <message id="hero.cannot_move">
      <source>Not while stunned, held or out of the fight.</source>
      <translation>Non si può da storditi, trattenuti o fuori combattimento.</translation>
    </message>
    <message id="hero.cast_failed">
      <source>{name} fails to cast {power}</source>
      <translation>{name} sbaglia il lancio di {power}</translation>
    </message>
    <message id="hero.cast_made">
      <source>{name} casts {power}, made by {margin}</source>
      <translation>{name} lancia {power}: tiro riuscito di {margin}</translation>
    </message>
    <message id="hero.casting.hint">
      <source>Each point you make it by gives +1 OCV to hit.</source>
      <translation>Ogni punto di margine dà +1 OCV per colpire.</translation>
    </message>
    <message id="hero.casting_margin">
      <source>casting margin</source>
      <translation>margine del lancio</translation>
    </message>
    <message id="hero.casts">
      <source>{name} casts {power}</source>
      <translation>{name} lancia {power}</translation>
    </message>
    <message id="hero.check">
      <source>{what}: roll {target} or less</source>
      <translation>{what}: tira {target} o meno</translation>
    </message>
    <message id="hero.clear_state">
      <source>Clear: {state}</source>
      <translation>Togli: {state}</translation>
    </message>
    <message id="hero.close_in">
      <source>Close in</source>
      <translation>Avvicinati</translation>
    </message>
    <message id="hero.closes_in">
      <source>{name} runs {metres} m closer</source>
      <translation>{name} si avvicina di {metres} m</translation>
    </message>
    <message id="hero.complementary">
      <source>Complementary skill</source>
      <translation>Abilità complementare</translation>
    </message>
    <message id="hero.complementary.hint">
      <source>A complementary skill is rolled first: +1 for every 2 points it is made by. You can add another afterwards.</source>
      <translation>L’abilità complementare si tira per prima: +1 ogni 2 punti di margine. Dopo puoi aggiungerne un’altra.</translation>
    </message>
    <message id="hero.corrected">
      <source>{name} · {label}: {before} → {after}</source>
      <translation>{name} · {label}: {before} → {after}</translation>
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
      <source>{name}: {defence} {value}</source>
      <translation>{name}: {defence} {value}</translation>
    </message>
    <message id="hero.defend">
      <source>Defend</source>
      <translation>Difesa</translation>
    </message>
    <message id="hero.dies">
      <source>{name} dies</source>
      <translation>{name} muore</translation>
    </message>
    <message id="hero.distance">
      <source>Distance, m</source>
      <translation>Distanza, m</translation>
    </message>
    <message id="hero.distance_to">
      <source>{name} is now {metres} m away</source>
      <translation>{name} ora è a {metres} m</translation>
    </message>
    <message id="hero.dive_falls_short">
      <source>{name} does not get clear</source>
      <translation>{name} non fa in tempo a uscire dall’area</translation>
    </message>
    <message id="hero.dives_clear">
      <source>{name} dives clear</source>
      <translation>{name} si mette al riparo</translation>
    </message>
    <message id="hero.drops">
      <source>{name} loses a weapon: {weapon}</source>
      <translation>{name} perde l’arma: {weapon}</translation>
    </message>
    <message id="hero.effect_harm">
      <source>{power}: {stun} STUN, {body} BODY</source>
      <translation>{power}: {stun} STUN, {body} BODY</translation>
    </message>
    <message id="hero.effect_total">
      <source>{power}: an effect of {total}</source>
      <translation>{power}: effetto {total}</translation>
    </message>
    <message id="hero.end_fight">
      <source>End the fight</source>
      <translation>Chiudi lo scontro</translation>
    </message>
    <message id="hero.end_fight.hint">
      <source>Someone flees, yields or talks their way out.</source>
      <translation>Qualcuno fugge, si arrende o se la cava a parole.</translation>
    </message>
    <message id="hero.end_session">
      <source>End the game session</source>
      <translation>Chiudi la sessione</translation>
    </message>
    <message id="hero.explore">
      <source>Travel on</source>
      <translation>Prosegui il viaggio</translation>
    </message>
    <message id="hero.explore.hint">
      <source>Rolls the next encounter.</source>
      <translation>Tira il prossimo incontro.</translation>
    </message>
    <message id="hero.face_off">
      <source>Begin the fight</source>
      <translation>Inizia lo scontro</translation>
    </message>
    <message id="hero.fails">
      <source>{name} · {skill}: missed by {margin}</source>
      <translation>{name} · {skill}: tiro fallito di {margin}</translation>
    </message>
    <message id="hero.fails_to_block">
      <source>{name} fails to block</source>
      <translation>{name} non riesce a parare</translation>
    </message>
    <message id="hero.falls">
      <source>{name} falls</source>
      <translation>{name} cade a terra</translation>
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
    <message id="hero.first_aid">
      <source>Tend {name}</source>
      <translation>Soccorri {name}</translation>
    </message>
    <message id="hero.flees">
      <source>{name} flees, badly wounded</source>
      <translation>{name} fugge, con gravi ferite</translation>
    </message>
    <message id="hero.gain">
      <source>{name} +{stun} STUN</source>
      <translation>{name} +{stun} STUN</translation>
    </message>
    <message id="hero.go_on">
      <source>Next phase</source>
      <translation>Prossima fase</translation>
    </message>
    <message id="hero.hand_back">
      <source>Let the app play it</source>
      <translation>Ridai il controllo all’app</translation>
    </message>
    <message id="hero.hand_back_all">
      <source>Let the app play all opponents</source>
      <translation>Ridai all’app tutti gli avversari</translation>
    </message>
    <message id="hero.handed_back">
      <source>The app plays again: {names}</source>
      <translation>L’app controlla di nuovo: {names}</translation>
    </message>
    <message id="hero.helps">
      <source>{name} · {skill}: {bonus:+} to the main roll</source>
      <translation>{name} · {skill}: {bonus:+} al tiro principale</translation>
    </message>
    <message id="hero.hit_chance">
      <source>hits: {chance}</source>
      <translation>colpisce: {chance}</translation>
    </message>
    <message id="hero.hits">
      <source>{name} hits {target} ({attack})</source>
      <translation>{name} colpisce {target} ({attack})</translation>
    </message>
    <message id="hero.holds">
      <source>{name} holds {target}</source>
      <translation>{name} trattiene {target}</translation>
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
    <message id="hero.in_the_area">
      <source>{name} is in the area ({attack})</source>
      <translation>{name} è nell’area ({attack})</translation>
    </message>
    <message id="hero.is_adjusted" numerus="yes">
      <source>{name}: {amount:+} {stat} for {n} turns</source>
      <translation>
        <numerusform>{name}: {amount:+} {stat} per {n} turno</numerusform>
        <numerusform>{name}: {amount:+} {stat} per {n} turni</numerusform>
      </translation>
    </message>
    <message id="hero.is_dying">
      <source>{name} is dying</source>
      <translation>{name} è in fin di vita</translation>
    </message>
    <message id="hero.is_held">
      <source>Not while held.</source>
      <translation>Non si può finché si è trattenuti.</translation>
    </message>
    <message id="hero.is_stunned">
      <source>{name} is stunned</source>
      <translation>{name} · stato: stordito</translation>
    </message>
    <message id="hero.is_subdued" numerus="yes">
      <source>{power} takes {name} out of the fight for {n} turns</source>
      <translation>
        <numerusform>{power} toglie {name} dallo scontro per {n} turno</numerusform>
        <numerusform>{power} toglie {name} dallo scontro per {n} turni</numerusform>
      </translation>
    </message>
    <message id="hero.keeps">
      <source>{name} keeps hold of the weapon: {weapon}</source>
      <translation>{name} non molla l’arma: {weapon}</translation>
    </message>
    <message id="hero.knocked_out">
      <source>{name} is knocked out</source>
      <translation>{name} sviene</translation>
    </message>
    <message id="hero.lands">
      <source>{name} places {attack} on {target}</source>
      <translation>{name} centra l’area attorno a {target} ({attack})</translation>
    </message>
    <message id="hero.last_dice.half">
      <source>The last die is the half die: give its face, and the app halves it.</source>
      <translation>L’ultimo è il mezzo dado: indica la faccia, a dimezzarla pensa l’app.</translation>
    </message>
    <message id="hero.last_dice.half_multiplier">
      <source>Give the whole dice first, then the half die, and last one more die that multiplies the STUN.</source>
      <translation>Prima i dadi interi, poi il mezzo dado, e per ultimo un dado in più che moltiplica gli STUN.</translation>
    </message>
    <message id="hero.last_dice.multiplier">
      <source>Roll one more die and give it last: it multiplies the STUN.</source>
      <translation>Tira un dado in più e indicalo per ultimo: moltiplica gli STUN.</translation>
    </message>
    <message id="hero.leaves">
      <source>{name} leaves the fight</source>
      <translation>{name} lascia lo scontro</translation>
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
    <message id="hero.manoeuvre">
      <source>Manoeuvre</source>
      <translation>Manovra</translation>
    </message>
    <message id="hero.mark_state">
      <source>Mark: {state}</source>
      <translation>Segna: {state}</translation>
    </message>
    <message id="hero.metres">
      <source>{metres} m</source>
      <translation>{metres} m</translation>
    </message>
    <message id="hero.metres_from">
      <source>Metres from {name}</source>
      <translation>Metri da {name}</translation>
    </message>
    <message id="hero.minus">
      <source>− {label} {amount}</source>
      <translation>− {label} {amount}</translation>
    </message>
    <message id="hero.misses">
      <source>{name} misses {target} ({attack})</source>
      <translation>{name} manca {target} ({attack})</translation>
    </message>
    <message id="hero.modifier">
      <source>modifier</source>
      <translation>modificatore</translation>
    </message>
    <message id="hero.modifier_for">
      <source>{name}: what changes?</source>
      <translation>{name}: che cosa cambia?</translation>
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
      <source>{name}: more than {terms} = {total} (chance {chance})</source>
      <translation>{name}: più di {terms} = {total} (probabilità {chance})</translation>
    </message>
    <message id="hero.named">
      <source>{name}</source>
      <translation>{name}</translation>
    </message>
    <message id="hero.none">
      <source>None</source>
      <translation>Nessuna</translation>
    </message>
    <message id="hero.not_its_phase">
      <source>{name} cannot act now.</source>
      <translation>{name} ora non può agire.</translation>
    </message>
    <message id="hero.nothing_to_drop">
      <source>{name} holds no weapon</source>
      <translation>{name} non impugna armi</translation>
    </message>
    <message id="hero.numbered">
      <source>{name} {number}</source>
      <translation>{name} {number}</translation>
    </message>
    <message id="hero.on_the_road">
      <source>On the road · game session {session}</source>
      <translation>In viaggio · sessione {session}</translation>
    </message>
    <message id="hero.on_whom">
      <source>{power}: on whom?</source>
      <translation>{power}: su chi?</translation>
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
      <translation>Decidi al suo posto</translation>
    </message>
    <message id="hero.overrule_opponent.hint">
      <source>the table plays this phase</source>
      <translation>questa fase la gioca il tavolo</translation>
    </message>
    <message id="hero.own_phase">
      <source>It is this one’s own phase: use Defend.</source>
      <translation>È la sua fase: usa Difesa.</translation>
    </message>
    <message id="hero.penalty_to">
      <source>Penalty to {stat}</source>
      <translation>Malus a {stat}</translation>
    </message>
    <message id="hero.phase_of">
      <source>{name} acts</source>
      <translation>Agisce {name}</translation>
    </message>
    <message id="hero.phase_spent">
      <source>{name} has already spent this phase on defence</source>
      <translation>{name} ha già speso questa fase per difendersi</translation>
    </message>
    <message id="hero.pick_up">
      <source>Pick up the weapon</source>
      <translation>Raccogli l’arma</translation>
    </message>
    <message id="hero.picks_up">
      <source>{name} picks up the weapon</source>
      <translation>{name} raccoglie l’arma</translation>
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
      <translation>Chiama il gruppo già pronto</translation>
    </message>
    <message id="hero.recovered">
      <source>STUN {before} + {regained} = {after}</source>
      <translation>STUN {before} + {regained} = {after}</translation>
    </message>
    <message id="hero.recovers">
      <source>{name} recovers {stun} STUN</source>
      <translation>{name} recupera {stun} STUN</translation>
    </message>
    <message id="hero.regains">
      <source>{name} regains {stun} STUN and {body} BODY</source>
      <translation>{name} recupera {stun} STUN e {body} BODY</translation>
    </message>
    <message id="hero.remove_opponent">
      <source>Remove from the fight</source>
      <translation>Togli dallo scontro</translation>
    </message>
    <message id="hero.resists">
      <source>{power} has no effect on {name}</source>
      <translation>{power} non ha effetto su {name}</translation>
    </message>
    <message id="hero.rest">
      <source>Rest</source>
      <translation>Riposa</translation>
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
      <source>{name} rolls damage: {dice}</source>
      <translation>{name} tira i danni: {dice}</translation>
    </message>
    <message id="hero.roll_effect">
      <source>{power}: roll {dice} for the effect</source>
      <translation>{power}: tira {dice} per l’effetto</translation>
    </message>
    <message id="hero.roll_hazard">
      <source>{name} takes damage: {dice}</source>
      <translation>{name} subisce danni: {dice}</translation>
    </message>
    <message id="hero.rolled">
      <source>rolled {total}</source>
      <translation>tiro: {total}</translation>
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
      <source>{name} spends the phase recovering from being stunned</source>
      <translation>{name} usa la fase per riprendersi dallo stordimento</translation>
    </message>
    <message id="hero.sheet_changed">
      <source>{name}: the sheet was changed</source>
      <translation>{name}: scheda modificata</translation>
    </message>
    <message id="hero.skill">
      <source>Skill</source>
      <translation>Abilità</translation>
    </message>
    <message id="hero.skill_of">
      <source>{name} · {skill}</source>
      <translation>{name} · {skill}</translation>
    </message>
    <message id="hero.skill_roll">
      <source>Skill roll</source>
      <translation>Tiro abilità</translation>
    </message>
    <message id="hero.snaps_out">
      <source>{name} snaps out of it</source>
      <translation>{name} torna in sé</translation>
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
      <source>{name} stops bleeding</source>
      <translation>{name} smette di perdere sangue</translation>
    </message>
    <message id="hero.stand">
      <source>Let it roll</source>
      <translation>Lascia tirare</translation>
    </message>
    <message id="hero.stands_up">
      <source>{name} stands up</source>
      <translation>{name} si rialza</translation>
    </message>
    <message id="hero.state.aborted">
      <source>next phase spent</source>
      <translation>prossima fase spesa</translation>
    </message>
    <message id="hero.state.aimed">
      <source>aiming</source>
      <translation>arma puntata</translation>
    </message>
    <message id="hero.state.by_hand">
      <source>played by the table</source>
      <translation>in mano al tavolo</translation>
    </message>
    <message id="hero.state.dead">
      <source>dead</source>
      <translation>morto</translation>
    </message>
    <message id="hero.state.disarmed">
      <source>disarmed</source>
      <translation>disarmato</translation>
    </message>
    <message id="hero.state.dying">
      <source>dying</source>
      <translation>morente</translation>
    </message>
    <message id="hero.state.effects">
      <source>timed effects</source>
      <translation>effetti a tempo</translation>
    </message>
    <message id="hero.state.held">
      <source>held</source>
      <translation>trattenuto</translation>
    </message>
    <message id="hero.state.prone">
      <source>prone</source>
      <translation>atterrato</translation>
    </message>
    <message id="hero.state.stable">
      <source>stable</source>
      <translation>stabile</translation>
    </message>
    <message id="hero.state.stunned">
      <source>stunned</source>
      <translation>stordito</translation>
    </message>
    <message id="hero.state.unconscious">
      <source>unconscious</source>
      <translation>svenuto</translation>
    </message>
    <message id="hero.state_off">
      <source>{name} · cleared: {state}</source>
      <translation>{name} · stato rimosso: {state}</translation>
    </message>
    <message id="hero.state_on">
      <source>{name} · now: {state}</source>
      <translation>{name} · stato: {state}</translation>
    </message>
    <message id="hero.stay_put">
      <source>Stay put</source>
      <translation>Non muoverti</translation>
    </message>
    <message id="hero.stays_held">
      <source>{name} cannot break free</source>
      <translation>{name} non riesce a liberarsi</translation>
    </message>
    <message id="hero.still_bleeding">
      <source>{name} is still bleeding</source>
      <translation>{name} perde ancora sangue</translation>
    </message>
    <message id="hero.strength_contest">
      <source>STR against STR: {first} BODY to {second}; a tie goes to the defender</source>
      <translation>STR contro STR: {first} BODY a {second}; in parità vince chi resiste</translation>
    </message>
    <message id="hero.strength_roll">
      <source>{name} rolls STR: {dice}</source>
      <translation>{name} tira la STR: {dice}</translation>
    </message>
    <message id="hero.strength_rolled">
      <source>{name} · STR {strength}: {body} BODY</source>
      <translation>{name} · STR {strength}: {body} BODY</translation>
    </message>
    <message id="hero.stun">
      <source>STUN</source>
      <translation>STUN</translation>
    </message>
    <message id="hero.stun_raised">
      <source>at least 1 STUN per BODY</source>
      <translation>almeno 1 STUN per ogni BODY</translation>
    </message>
    <message id="hero.succeeds">
      <source>{name} · {skill}: made by {margin}</source>
      <translation>{name} · {skill}: tiro riuscito di {margin}</translation>
    </message>
    <message id="hero.sum_of">
      <source>{label} {total} = {terms}</source>
      <translation>{label} {total} = {terms}</translation>
    </message>
    <message id="hero.sum_roll">
      <source>{terms} = {target}-</source>
      <translation>{terms} = {target}-</translation>
    </message>
    <message id="hero.take_damage">
      <source>Take damage…</source>
      <translation>Infliggi danni…</translation>
    </message>
    <message id="hero.take_over">
      <source>Play it by hand</source>
      <translation>Prendi il controllo</translation>
    </message>
    <message id="hero.take_over_all">
      <source>Play all opponents by hand</source>
      <translation>Prendi il controllo di tutti gli avversari</translation>
    </message>
    <message id="hero.taken_over">
      <source>The table now plays: {names}</source>
      <translation>Ora il tavolo controlla: {names}</translation>
    </message>
    <message id="hero.takes">
      <source>{name} takes {stun} STUN and {body} BODY</source>
      <translation>{name} subisce {stun} STUN e {body} BODY</translation>
    </message>
    <message id="hero.target">
      <source>Target</source>
      <translation>Bersaglio</translation>
    </message>
    <message id="hero.tends">
      <source>{name} tends {patient}</source>
      <translation>{name} soccorre {patient}</translation>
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
    <message id="hero.turn_ends">
      <source>Turn {number} ends, and everyone recovers</source>
      <translation>Finisce il turno {number}: tutti recuperano</translation>
    </message>
    <message id="hero.unconscious">
      <source>unconscious</source>
      <translation>svenuto</translation>
    </message>
    <message id="hero.unharmed">
      <source>{name} takes no damage</source>
      <translation>{name} non subisce danni</translation>
    </message>
    <message id="hero.untrained">
      <source>Paramedics, untrained</source>
      <translation>Pronto Soccorso improvvisato</translation>
    </message>
    <message id="hero.uses">
      <source>{name} · {manoeuvre}</source>
      <translation>{name} · {manoeuvre}</translation>
    </message>
    <message id="hero.victory">
      <source>The fight is won. STUN returns; BODY needs rest.</source>
      <translation>Lo scontro è vinto. Gli STUN tornano; per i BODY serve riposo.</translation>
    </message>
    <message id="hero.wait">
      <source>Let the phase pass</source>
      <translation>Lascia passare la fase</translation>
    </message>
    <message id="hero.waits">
      <source>{name} lets the phase pass</source>
      <translation>{name} lascia passare la fase</translation>
    </message>
    <message id="hero.wakes">
      <source>{name} comes round</source>
      <translation>{name} riprende i sensi</translation>
    </message>
    <message id="hero.wears_off">
      <source>{name}: {effect} wears off</source>
      <translation>{name}: l’effetto svanisce ({effect})</translation>
    </message>
    <message id="hero.who_is_caught">
      <source>Who is within {metres} m of the centre?</source>
      <translation>Chi si trova entro {metres} m dal centro?</translation>
    </message>
    <message id="hero.who_is_caught.hint">
      <source>Allies are spared unless you tick them.</source>
      <translation>Gli alleati restano fuori, a meno che non li spunti.</translation>
    </message>
    <message id="hero.with_manoeuvre">
      <source>{attack}, {manoeuvre}</source>
      <translation>{attack}, {manoeuvre}</translation>
    </message>
  </context>
</TS>
