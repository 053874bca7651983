<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="hero.abort.hint">
      <source>Defending out of turn costs the next phase.</source>
      <translation>Defending out of turn costs the next phase.</translation>
    </message>
    <message id="hero.abort_to">
      <source>Abort to {manoeuvre}</source>
      <translation>Abort to {manoeuvre}</translation>
    </message>
    <message id="hero.aborts">
      <source>{name} gives up the next phase: {manoeuvre}</source>
      <translation>{name} gives up the next phase: {manoeuvre}</translation>
    </message>
    <message id="hero.active_term">
      <source>active points ({active}a)</source>
      <translation>active points ({active}a)</translation>
    </message>
    <message id="hero.add_modifier">
      <source>Bonus or penalty…</source>
      <translation>Bonus or penalty…</translation>
    </message>
    <message id="hero.against_threshold">
      <source>{rolled} against {terms} = {total}</source>
      <translation>{rolled} against {terms} = {total}</translation>
    </message>
    <message id="hero.aims_at">
      <source>{name} attacks {target}</source>
      <translation>{name} attacks {target}</translation>
    </message>
    <message id="hero.already_aborted">
      <source>The next phase is already spent.</source>
      <translation>The next phase is already spent.</translation>
    </message>
    <message id="hero.amount">
      <source>{amount:+}</source>
      <translation>{amount:+}</translation>
    </message>
    <message id="hero.another_value">
      <source>Another value</source>
      <translation>Another value</translation>
    </message>
    <message id="hero.apart">
      <source>The two sides are {metres} m apart</source>
      <translation>The two sides are {metres} m apart</translation>
    </message>
    <message id="hero.appears">
      <source>Opponents: {name} × {count}</source>
      <translation>Opponents: {name} × {count}</translation>
    </message>
    <message id="hero.area.hint">
      <source>An area is always DCV 3.</source>
      <translation>An area is always DCV 3.</translation>
    </message>
    <message id="hero.at_full_stun">
      <source>No STUN has been lost.</source>
      <translation>No STUN has been lost.</translation>
    </message>
    <message id="hero.attack">
      <source>Attack</source>
      <translation>Attack</translation>
    </message>
    <message id="hero.attackers_ocv">
      <source>attacker’s OCV</source>
      <translation>attacker’s OCV</translation>
    </message>
    <message id="hero.attacks_with">
      <source>{name} attacks {target} ({attack})</source>
      <translation>{name} attacks {target} ({attack})</translation>
    </message>
    <message id="hero.avoid_fight">
      <source>Avoid the fight</source>
      <translation>Avoid the fight</translation>
    </message>
    <message id="hero.back_off">
      <source>Back off</source>
      <translation>Back off</translation>
    </message>
    <message id="hero.backs_off">
      <source>{name} backs off {metres} m</source>
      <translation>{name} backs off {metres} m</translation>
    </message>
    <message id="hero.bleeds">
      <source>{name} bleeds: BODY {body}</source>
      <translation>{name} bleeds: BODY {body}</translation>
    </message>
    <message id="hero.block_chance">
      <source>block: {chance}</source>
      <translation>block: {chance}</translation>
    </message>
    <message id="hero.blocks">
      <source>{name} blocks the blow</source>
      <translation>{name} blocks the blow</translation>
    </message>
    <message id="hero.body">
      <source>BODY</source>
      <translation>BODY</translation>
    </message>
    <message id="hero.bonus_to">
      <source>Bonus to {stat}</source>
      <translation>Bonus to {stat}</translation>
    </message>
    <message id="hero.break_free">
      <source>Break free</source>
      <translation>Break free</translation>
    </message>
    <message id="hero.breaks_free">
      <source>{name} breaks free</source>
      <translation>{name} breaks free</translation>
    </message>
    <message id="hero.broken_off">
      <source>The two sides part</source>
      <translation>The two sides part</translation>
    </message>
    <message id="hero.cannot_move">
      <source>Not while stunned, held or out of the fight.</source>
      <translation>Not while stunned, held or out of the fight.</translation>
    </message>
    <message id="hero.cast_failed">
      <source>{name} fails to cast {power}</source>
      <translation>{name} fails to cast {power}</translation>
    </message>
    <message id="hero.cast_made">
      <source>{name} casts {power}, made by {margin}</source>
      <translation>{name} casts {power}, made by {margin}</translation>
    </message>
    <message id="hero.casting.hint">
      <source>Each point you make it by gives +1 OCV to hit.</source>
      <translation>Each point you make it by gives +1 OCV to hit.</translation>
    </message>
    <message id="hero.casting_margin">
      <source>casting margin</source>
      <translation>casting margin</translation>
    </message>
    <message id="hero.casts">
      <source>{name} casts {power}</source>
      <translation>{name} casts {power}</translation>
    </message>
    <message id="hero.check">
      <source>{what}: roll {target} or less</source>
      <translation>{what}: roll {target} or less</translation>
    </message>
    <message id="hero.clear_state">
      <source>Clear: {state}</source>
      <translation>Clear: {state}</translation>
    </message>
    <message id="hero.close_in">
      <source>Close in</source>
      <translation>Close in</translation>
    </message>
    <message id="hero.closes_in">
      <source>{name} runs {metres} m closer</source>
      <translation>{name} runs {metres} m closer</translation>
    </message>
    <message id="hero.complementary">
      <source>Complementary skill</source>
      <translation>Complementary skill</translation>
    </message>
    <message id="hero.complementary.hint">
      <source>A complementary skill is rolled first: +1 for every 2 points it is made by. You can add another afterwards.</source>
      <translation>A complementary skill is rolled first: +1 for every 2 points it is made by. You can add another afterwards.</translation>
    </message>
    <message id="hero.corrected">
      <source>{name} · {label}: {before} → {after}</source>
      <translation>{name} · {label}: {before} → {after}</translation>
    </message>
    <message id="hero.count_body">
      <source>STR {strength}: only the BODY counts</source>
      <translation>STR {strength}: only the BODY counts</translation>
    </message>
    <message id="hero.damage">
      <source>Damage</source>
      <translation>Damage</translation>
    </message>
    <message id="hero.damage_sum">
      <source>{base} {terms:sum} = {total}</source>
      <translation>{base} {terms:sum} = {total}</translation>
    </message>
    <message id="hero.damage_sum_capped">
      <source>{base} {terms:sum} = {total} (at most doubled)</source>
      <translation>{base} {terms:sum} = {total} (at most doubled)</translation>
    </message>
    <message id="hero.defeat">
      <source>The party is beaten. Whoever still lives wakes up later, alone.</source>
      <translation>The party is beaten. Whoever still lives wakes up later, alone.</translation>
    </message>
    <message id="hero.defence">
      <source>Defence</source>
      <translation>Defence</translation>
    </message>
    <message id="hero.defence_of">
      <source>{name}: {defence} {value}</source>
      <translation>{name}: {defence} {value}</translation>
    </message>
    <message id="hero.defend">
      <source>Defend</source>
      <translation>Defend</translation>
    </message>
    <message id="hero.dies">
      <source>{name} dies</source>
      <translation>{name} dies</translation>
    </message>
    <message id="hero.distance">
      <source>Distance, m</source>
      <translation>Distance, m</translation>
    </message>
    <message id="hero.distance_to">
      <source>{name} is now {metres} m away</source>
      <translation>{name} is now {metres} m away</translation>
    </message>
    <message id="hero.dive_falls_short">
      <source>{name} does not get clear</source>
      <translation>{name} does not get clear</translation>
    </message>
    <message id="hero.dives_clear">
      <source>{name} dives clear</source>
      <translation>{name} dives clear</translation>
    </message>
    <message id="hero.drops">
      <source>{name} loses a weapon: {weapon}</source>
      <translation>{name} loses a weapon: {weapon}</translation>
    </message>
    <message id="hero.effect_harm">
      <source>{power}: {stun} STUN, {body} BODY</source>
      <translation>{power}: {stun} STUN, {body} BODY</translation>
    </message>
    <message id="hero.effect_total">
      <source>{power}: an effect of {total}</source>
      <translation>{power}: an effect of {total}</translation>
    </message>
    <message id="hero.end_fight">
      <source>End the fight</source>
      <translation>End the fight</translation>
    </message>
    <message id="hero.end_fight.hint">
      <source>Someone flees, yields or talks their way out.</source>
      <translation>Someone flees, yields or talks their way out.</translation>
    </message>
    <message id="hero.end_session">
      <source>End the game session</source>
      <translation>End the game session</translation>
    </message>
    <message id="hero.explore">
      <source>Travel on</source>
      <translation>Travel on</translation>
    </message>
    <message id="hero.explore.hint">
      <source>Rolls the next encounter.</source>
      <translation>Rolls the next encounter.</translation>
    </message>
    <message id="hero.face_off">
      <source>Begin the fight</source>
      <translation>Begin the fight</translation>
    </message>
    <message id="hero.fails">
      <source>{name} · {skill}: missed by {margin}</source>
      <translation>{name} · {skill}: missed by {margin}</translation>
    </message>
    <message id="hero.fails_to_block">
      <source>{name} fails to block</source>
      <translation>{name} fails to block</translation>
    </message>
    <message id="hero.falls">
      <source>{name} falls</source>
      <translation>{name} falls</translation>
    </message>
    <message id="hero.fight_begins">
      <source>A fight begins</source>
      <translation>A fight begins</translation>
    </message>
    <message id="hero.fight_round">
      <source>Fight · round {round}</source>
      <translation>Fight · round {round}</translation>
    </message>
    <message id="hero.fight_segment">
      <source>Fight · turn {turn}, segment {segment}</source>
      <translation>Fight · turn {turn}, segment {segment}</translation>
    </message>
    <message id="hero.first_aid">
      <source>Tend {name}</source>
      <translation>Tend {name}</translation>
    </message>
    <message id="hero.flees">
      <source>{name} flees, badly wounded</source>
      <translation>{name} flees, badly wounded</translation>
    </message>
    <message id="hero.gain">
      <source>{name} +{stun} STUN</source>
      <translation>{name} +{stun} STUN</translation>
    </message>
    <message id="hero.go_on">
      <source>Next phase</source>
      <translation>Next phase</translation>
    </message>
    <message id="hero.hand_back">
      <source>Let the app play it</source>
      <translation>Let the app play it</translation>
    </message>
    <message id="hero.hand_back_all">
      <source>Let the app play all opponents</source>
      <translation>Let the app play all opponents</translation>
    </message>
    <message id="hero.handed_back">
      <source>The app plays again: {names}</source>
      <translation>The app plays again: {names}</translation>
    </message>
    <message id="hero.helps">
      <source>{name} · {skill}: {bonus:+} to the main roll</source>
      <translation>{name} · {skill}: {bonus:+} to the main roll</translation>
    </message>
    <message id="hero.hit_chance">
      <source>hits: {chance}</source>
      <translation>hits: {chance}</translation>
    </message>
    <message id="hero.hits">
      <source>{name} hits {target} ({attack})</source>
      <translation>{name} hits {target} ({attack})</translation>
    </message>
    <message id="hero.holds">
      <source>{name} holds {target}</source>
      <translation>{name} holds {target}</translation>
    </message>
    <message id="hero.how_far">
      <source>How many metres away are they?</source>
      <translation>How many metres away are they?</translation>
    </message>
    <message id="hero.how_far.hint">
      <source>Asked only once: the app follows who runs where.</source>
      <translation>Asked only once: the app follows who runs where.</translation>
    </message>
    <message id="hero.how_far.range">
      <source>Range penalty: none up to 8 m, −2 up to 16 m, −4 up to 32 m</source>
      <translation>Range penalty: none up to 8 m, −2 up to 16 m, −4 up to 32 m</translation>
    </message>
    <message id="hero.how_long">
      <source>For how many turns?</source>
      <translation>For how many turns?</translation>
    </message>
    <message id="hero.how_much">
      <source>By how much?</source>
      <translation>By how much?</translation>
    </message>
    <message id="hero.in_the_area">
      <source>{name} is in the area ({attack})</source>
      <translation>{name} is in the area ({attack})</translation>
    </message>
    <message id="hero.is_adjusted" numerus="yes">
      <source>{name}: {amount:+} {stat} for {n} turns</source>
      <translation>
        <numerusform>{name}: {amount:+} {stat} for {n} turn</numerusform>
        <numerusform>{name}: {amount:+} {stat} for {n} turns</numerusform>
      </translation>
    </message>
    <message id="hero.is_dying">
      <source>{name} is dying</source>
      <translation>{name} is dying</translation>
    </message>
    <message id="hero.is_held">
      <source>Not while held.</source>
      <translation>Not while held.</translation>
    </message>
    <message id="hero.is_stunned">
      <source>{name} is stunned</source>
      <translation>{name} is stunned</translation>
    </message>
    <message id="hero.is_subdued" numerus="yes">
      <source>{power} takes {name} out of the fight for {n} turns</source>
      <translation>
        <numerusform>{power} takes {name} out of the fight for {n} turn</numerusform>
        <numerusform>{power} takes {name} out of the fight for {n} turns</numerusform>
      </translation>
    </message>
    <message id="hero.keeps">
      <source>{name} keeps hold of the weapon: {weapon}</source>
      <translation>{name} keeps hold of the weapon: {weapon}</translation>
    </message>
    <message id="hero.knocked_out">
      <source>{name} is knocked out</source>
      <translation>{name} is knocked out</translation>
    </message>
    <message id="hero.lands">
      <source>{name} places {attack} on {target}</source>
      <translation>{name} places {attack} on {target}</translation>
    </message>
    <message id="hero.last_dice.half">
      <source>The last die is the half die: give its face, and the app halves it.</source>
      <translation>The last die is the half die: give its face, and the app halves it.</translation>
    </message>
    <message id="hero.last_dice.half_multiplier">
      <source>Give the whole dice first, then the half die, and last one more die that multiplies the STUN.</source>
      <translation>Give the whole dice first, then the half die, and last one more die that multiplies the STUN.</translation>
    </message>
    <message id="hero.last_dice.multiplier">
      <source>Roll one more die and give it last: it multiplies the STUN.</source>
      <translation>Roll one more die and give it last: it multiplies the STUN.</translation>
    </message>
    <message id="hero.leaves">
      <source>{name} leaves the fight</source>
      <translation>{name} leaves the fight</translation>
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
      <translation>Levels</translation>
    </message>
    <message id="hero.levels_term">
      <source>levels</source>
      <translation>levels</translation>
    </message>
    <message id="hero.manoeuvre">
      <source>Manoeuvre</source>
      <translation>Manoeuvre</translation>
    </message>
    <message id="hero.mark_state">
      <source>Mark: {state}</source>
      <translation>Mark: {state}</translation>
    </message>
    <message id="hero.metres">
      <source>{metres} m</source>
      <translation>{metres} m</translation>
    </message>
    <message id="hero.metres_from">
      <source>Metres from {name}</source>
      <translation>Metres from {name}</translation>
    </message>
    <message id="hero.minus">
      <source>− {label} {amount}</source>
      <translation>− {label} {amount}</translation>
    </message>
    <message id="hero.misses">
      <source>{name} misses {target} ({attack})</source>
      <translation>{name} misses {target} ({attack})</translation>
    </message>
    <message id="hero.modifier">
      <source>modifier</source>
      <translation>modifier</translation>
    </message>
    <message id="hero.modifier_for">
      <source>{name}: what changes?</source>
      <translation>{name}: what changes?</translation>
    </message>
    <message id="hero.modifier_label">
      <source>Modifier</source>
      <translation>Modifier</translation>
    </message>
    <message id="hero.multiplied">
      <source>{body} BODY × {times} = {stun} STUN</source>
      <translation>{body} BODY × {times} = {stun} STUN</translation>
    </message>
    <message id="hero.must_exceed">
      <source>{name}: more than {terms} = {total} (chance {chance})</source>
      <translation>{name}: more than {terms} = {total} (chance {chance})</translation>
    </message>
    <message id="hero.named">
      <source>{name}</source>
      <translation>{name}</translation>
    </message>
    <message id="hero.none">
      <source>None</source>
      <translation>None</translation>
    </message>
    <message id="hero.not_its_phase">
      <source>{name} cannot act now.</source>
      <translation>{name} cannot act now.</translation>
    </message>
    <message id="hero.nothing_to_drop">
      <source>{name} holds no weapon</source>
      <translation>{name} holds no weapon</translation>
    </message>
    <message id="hero.numbered">
      <source>{name} {number}</source>
      <translation>{name} {number}</translation>
    </message>
    <message id="hero.on_the_road">
      <source>On the road · game session {session}</source>
      <translation>On the road · game session {session}</translation>
    </message>
    <message id="hero.on_whom">
      <source>{power}: on whom?</source>
      <translation>{power}: on whom?</translation>
    </message>
    <message id="hero.other_actions">
      <source>Other</source>
      <translation>Other</translation>
    </message>
    <message id="hero.over_con">
      <source>{stun} STUN is more than CON {con}</source>
      <translation>{stun} STUN is more than CON {con}</translation>
    </message>
    <message id="hero.overrule_opponent">
      <source>Overrule it</source>
      <translation>Overrule it</translation>
    </message>
    <message id="hero.overrule_opponent.hint">
      <source>the table plays this phase</source>
      <translation>the table plays this phase</translation>
    </message>
    <message id="hero.own_phase">
      <source>It is this one’s own phase: use Defend.</source>
      <translation>It is this one’s own phase: use Defend.</translation>
    </message>
    <message id="hero.penalty_to">
      <source>Penalty to {stat}</source>
      <translation>Penalty to {stat}</translation>
    </message>
    <message id="hero.phase_of">
      <source>{name} acts</source>
      <translation>{name} acts</translation>
    </message>
    <message id="hero.phase_spent">
      <source>{name} has already spent this phase on defence</source>
      <translation>{name} has already spent this phase on defence</translation>
    </message>
    <message id="hero.pick_up">
      <source>Pick up the weapon</source>
      <translation>Pick up the weapon</translation>
    </message>
    <message id="hero.picks_up">
      <source>{name} picks up the weapon</source>
      <translation>{name} picks up the weapon</translation>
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
      <translation>range ({metres} m)</translation>
    </message>
    <message id="hero.ready_made">
      <source>Bring in the ready-made party</source>
      <translation>Bring in the ready-made party</translation>
    </message>
    <message id="hero.recovered">
      <source>STUN {before} + {regained} = {after}</source>
      <translation>STUN {before} + {regained} = {after}</translation>
    </message>
    <message id="hero.recovers">
      <source>{name} recovers {stun} STUN</source>
      <translation>{name} recovers {stun} STUN</translation>
    </message>
    <message id="hero.regains">
      <source>{name} regains {stun} STUN and {body} BODY</source>
      <translation>{name} regains {stun} STUN and {body} BODY</translation>
    </message>
    <message id="hero.remove_opponent">
      <source>Remove from the fight</source>
      <translation>Remove from the fight</translation>
    </message>
    <message id="hero.resists">
      <source>{power} has no effect on {name}</source>
      <translation>{power} has no effect on {name}</translation>
    </message>
    <message id="hero.rest">
      <source>Rest</source>
      <translation>Rest</translation>
    </message>
    <message id="hero.rest.hint">
      <source>Restores all BODY and STUN.</source>
      <translation>Restores all BODY and STUN.</translation>
    </message>
    <message id="hero.rested">
      <source>The party rests, and its wounds heal</source>
      <translation>The party rests, and its wounds heal</translation>
    </message>
    <message id="hero.roll_damage">
      <source>{name} rolls damage: {dice}</source>
      <translation>{name} rolls damage: {dice}</translation>
    </message>
    <message id="hero.roll_effect">
      <source>{power}: roll {dice} for the effect</source>
      <translation>{power}: roll {dice} for the effect</translation>
    </message>
    <message id="hero.roll_hazard">
      <source>{name} takes damage: {dice}</source>
      <translation>{name} takes damage: {dice}</translation>
    </message>
    <message id="hero.rolled">
      <source>rolled {total}</source>
      <translation>rolled {total}</translation>
    </message>
    <message id="hero.round_ends">
      <source>Round {number} ends, and everyone recovers</source>
      <translation>Round {number} ends, and everyone recovers</translation>
    </message>
    <message id="hero.running_against_radius">
      <source>Running {running} m against a radius of {radius} m</source>
      <translation>Running {running} m against a radius of {radius} m</translation>
    </message>
    <message id="hero.scenes">
      <source>Scenes</source>
      <translation>Scenes</translation>
    </message>
    <message id="hero.shakes_it_off">
      <source>{name} spends the phase recovering from being stunned</source>
      <translation>{name} spends the phase recovering from being stunned</translation>
    </message>
    <message id="hero.sheet_changed">
      <source>{name}: the sheet was changed</source>
      <translation>{name}: the sheet was changed</translation>
    </message>
    <message id="hero.skill">
      <source>Skill</source>
      <translation>Skill</translation>
    </message>
    <message id="hero.skill_of">
      <source>{name} · {skill}</source>
      <translation>{name} · {skill}</translation>
    </message>
    <message id="hero.skill_roll">
      <source>Skill roll</source>
      <translation>Skill roll</translation>
    </message>
    <message id="hero.snaps_out">
      <source>{name} snaps out of it</source>
      <translation>{name} snaps out of it</translation>
    </message>
    <message id="hero.special_failure">
      <source>an 18: a special failure!</source>
      <translation>an 18: a special failure!</translation>
    </message>
    <message id="hero.special_success">
      <source>a 3: a special success!</source>
      <translation>a 3: a special success!</translation>
    </message>
    <message id="hero.speed_term">
      <source>speed</source>
      <translation>speed</translation>
    </message>
    <message id="hero.spells">
      <source>Spells</source>
      <translation>Spells</translation>
    </message>
    <message id="hero.stabilised">
      <source>{name} stops bleeding</source>
      <translation>{name} stops bleeding</translation>
    </message>
    <message id="hero.stand">
      <source>Let it roll</source>
      <translation>Let it roll</translation>
    </message>
    <message id="hero.stands_up">
      <source>{name} stands up</source>
      <translation>{name} stands up</translation>
    </message>
    <message id="hero.state.aborted">
      <source>next phase spent</source>
      <translation>next phase spent</translation>
    </message>
    <message id="hero.state.aimed">
      <source>aiming</source>
      <translation>aiming</translation>
    </message>
    <message id="hero.state.by_hand">
      <source>played by the table</source>
      <translation>played by the table</translation>
    </message>
    <message id="hero.state.dead">
      <source>dead</source>
      <translation>dead</translation>
    </message>
    <message id="hero.state.disarmed">
      <source>disarmed</source>
      <translation>disarmed</translation>
    </message>
    <message id="hero.state.dying">
      <source>dying</source>
      <translation>dying</translation>
    </message>
    <message id="hero.state.effects">
      <source>timed effects</source>
      <translation>timed effects</translation>
    </message>
    <message id="hero.state.held">
      <source>held</source>
      <translation>held</translation>
    </message>
    <message id="hero.state.prone">
      <source>prone</source>
      <translation>prone</translation>
    </message>
    <message id="hero.state.stable">
      <source>stable</source>
      <translation>stable</translation>
    </message>
    <message id="hero.state.stunned">
      <source>stunned</source>
      <translation>stunned</translation>
    </message>
    <message id="hero.state.unconscious">
      <source>unconscious</source>
      <translation>unconscious</translation>
    </message>
    <message id="hero.state_off">
      <source>{name} · cleared: {state}</source>
      <translation>{name} · cleared: {state}</translation>
    </message>
    <message id="hero.state_on">
      <source>{name} · now: {state}</source>
      <translation>{name} · now: {state}</translation>
    </message>
    <message id="hero.stay_put">
      <source>Stay put</source>
      <translation>Stay put</translation>
    </message>
    <message id="hero.stays_held">
      <source>{name} cannot break free</source>
      <translation>{name} cannot break free</translation>
    </message>
    <message id="hero.still_bleeding">
      <source>{name} is still bleeding</source>
      <translation>{name} is still bleeding</translation>
    </message>
    <message id="hero.strength_contest">
      <source>STR against STR: {first} BODY to {second}; a tie goes to the defender</source>
      <translation>STR against STR: {first} BODY to {second}; a tie goes to the defender</translation>
    </message>
    <message id="hero.strength_roll">
      <source>{name} rolls STR: {dice}</source>
      <translation>{name} rolls STR: {dice}</translation>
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
      <translation>at least 1 STUN per BODY</translation>
    </message>
    <message id="hero.succeeds">
      <source>{name} · {skill}: made by {margin}</source>
      <translation>{name} · {skill}: made by {margin}</translation>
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
      <translation>Take damage…</translation>
    </message>
    <message id="hero.take_over">
      <source>Play it by hand</source>
      <translation>Play it by hand</translation>
    </message>
    <message id="hero.take_over_all">
      <source>Play all opponents by hand</source>
      <translation>Play all opponents by hand</translation>
    </message>
    <message id="hero.taken_over">
      <source>The table now plays: {names}</source>
      <translation>The table now plays: {names}</translation>
    </message>
    <message id="hero.takes">
      <source>{name} takes {stun} STUN and {body} BODY</source>
      <translation>{name} takes {stun} STUN and {body} BODY</translation>
    </message>
    <message id="hero.target">
      <source>Target</source>
      <translation>Target</translation>
    </message>
    <message id="hero.tends">
      <source>{name} tends {patient}</source>
      <translation>{name} tends {patient}</translation>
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
      <translation>Too far away to reach in this phase.</translation>
    </message>
    <message id="hero.too_many_opponents">
      <source>A fight holds at most {limit} opponents.</source>
      <translation>A fight holds at most {limit} opponents.</translation>
    </message>
    <message id="hero.turn_ends">
      <source>Turn {number} ends, and everyone recovers</source>
      <translation>Turn {number} ends, and everyone recovers</translation>
    </message>
    <message id="hero.unconscious">
      <source>unconscious</source>
      <translation>unconscious</translation>
    </message>
    <message id="hero.unharmed">
      <source>{name} takes no damage</source>
      <translation>{name} takes no damage</translation>
    </message>
    <message id="hero.untrained">
      <source>Paramedics, untrained</source>
      <translation>Paramedics, untrained</translation>
    </message>
    <message id="hero.uses">
      <source>{name} · {manoeuvre}</source>
      <translation>{name} · {manoeuvre}</translation>
    </message>
    <message id="hero.victory">
      <source>The fight is won. STUN returns; BODY needs rest.</source>
      <translation>The fight is won. STUN returns; BODY needs rest.</translation>
    </message>
    <message id="hero.wait">
      <source>Let the phase pass</source>
      <translation>Let the phase pass</translation>
    </message>
    <message id="hero.waits">
      <source>{name} lets the phase pass</source>
      <translation>{name} lets the phase pass</translation>
    </message>
    <message id="hero.wakes">
      <source>{name} comes round</source>
      <translation>{name} comes round</translation>
    </message>
    <message id="hero.wears_off">
      <source>{name}: {effect} wears off</source>
      <translation>{name}: {effect} wears off</translation>
    </message>
    <message id="hero.who_is_caught">
      <source>Who is within {metres} m of the centre?</source>
      <translation>Who is within {metres} m of the centre?</translation>
    </message>
    <message id="hero.who_is_caught.hint">
      <source>Allies are spared unless you tick them.</source>
      <translation>Allies are spared unless you tick them.</translation>
    </message>
    <message id="hero.with_manoeuvre">
      <source>{attack}, {manoeuvre}</source>
      <translation>{attack}, {manoeuvre}</translation>
    </message>
  </context>
</TS>
