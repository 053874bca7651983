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
    <message id="hero.aborts_to.block">
      <source>{name:The} gives up {name:his|her|the} next phase to block</source>
      <translation>{name:The} gives up {name:his|her|the} next phase to block</translation>
    </message>
    <message id="hero.aborts_to.dive">
      <source>{name:The} gives up {name:his|her|the} next phase to dive for cover</source>
      <translation>{name:The} gives up {name:his|her|the} next phase to dive for cover</translation>
    </message>
    <message id="hero.aborts_to.dodge">
      <source>{name:The} gives up {name:his|her|the} next phase to dodge</source>
      <translation>{name:The} gives up {name:his|her|the} next phase to dodge</translation>
    </message>
    <message id="hero.active_term">
      <source>active points ({active}a)</source>
      <translation>active points ({active}a)</translation>
    </message>
    <message id="hero.add_modifier">
      <source>Bonus or penalty…</source>
      <translation>Bonus or penalty…</translation>
    </message>
    <message id="hero.adjusted" numerus="yes">
      <source>{name:The} has {amount:+} {stat} for {n} turns</source>
      <translation>
        <numerusform>{name:The} has {amount:+} {stat} for {n} turn</numerusform>
        <numerusform>{name:The} has {amount:+} {stat} for {n} turns</numerusform>
      </translation>
    </message>
    <message id="hero.against_threshold">
      <source>{rolled} against {terms} = {total}</source>
      <translation>{rolled} against {terms} = {total}</translation>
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
    <message id="hero.app_plays">
      <source>The app plays {names:and the} again</source>
      <translation>The app plays {names:and the} again</translation>
    </message>
    <message id="hero.area.hint">
      <source>An area is always DCV 3.</source>
      <translation>An area is always DCV 3.</translation>
    </message>
    <message id="hero.area.hit">
      <source>{name:The} lands {attack:one} right on {target:the}</source>
      <translation>{name:The} lands {attack:one} right on {target:the}</translation>
    </message>
    <message id="hero.area.miss">
      <source>{name:The} sends {attack:one} wide of {target:the}</source>
      <translation>{name:The} sends {attack:one} wide of {target:the}</translation>
    </message>
    <message id="hero.area.threat">
      <source>{name:The} aims {attack:one} at {target:the} and everyone near</source>
      <translation>{name:The} aims {attack:one} at {target:the} and everyone near</translation>
    </message>
    <message id="hero.arrive" numerus="yes">
      <source>{name:One} appear</source>
      <translation>
        <numerusform>{name:One} appears</numerusform>
        <numerusform>{name:One} appear</numerusform>
      </translation>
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
    <message id="hero.avoid_fight">
      <source>Avoid the fight</source>
      <translation>Avoid the fight</translation>
    </message>
    <message id="hero.back_off">
      <source>Back off</source>
      <translation>Back off</translation>
    </message>
    <message id="hero.backs_off">
      <source>{name:The} backs off {metres} m</source>
      <translation>{name:The} backs off {metres} m</translation>
    </message>
    <message id="hero.bleeds">
      <source>{name:The} bleeds, and is down to {body} BODY</source>
      <translation>{name:The} bleeds, and is down to {body} BODY</translation>
    </message>
    <message id="hero.block_chance">
      <source>{chance} to block</source>
      <translation>{chance} to block</translation>
    </message>
    <message id="hero.blocks">
      <source>{name:The} blocks the blow</source>
      <translation>{name:The} blocks the blow</translation>
    </message>
    <message id="hero.blow.hit">
      <source>{name:The} hits {target:the} with {attack:one}</source>
      <translation>{name:The} hits {target:the} with {attack:one}</translation>
    </message>
    <message id="hero.blow.miss">
      <source>{name:The} misses {target:the} with {attack:one}</source>
      <translation>{name:The} misses {target:the} with {attack:one}</translation>
    </message>
    <message id="hero.blow.threat">
      <source>{name:The} attacks {target:the} with {attack:one}</source>
      <translation>{name:The} attacks {target:the} with {attack:one}</translation>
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
      <source>{name:The} breaks free</source>
      <translation>{name:The} breaks free</translation>
    </message>
    <message id="hero.broken_off">
      <source>The two sides part</source>
      <translation>The two sides part</translation>
    </message>
    <message id="hero.cannot_move">
      <source>Not while stunned, held or out of the fight.</source>
      <translation>Not while stunned, held or out of the fight.</translation>
    </message>
    <message id="hero.cast_fails">
      <source>{name:The} fails to cast {power:the}</source>
      <translation>{name:The} fails to cast {power:the}</translation>
    </message>
    <message id="hero.cast_succeeds">
      <source>{name:The} casts {power:the} with a margin of {margin}</source>
      <translation>{name:The} casts {power:the} with a margin of {margin}</translation>
    </message>
    <message id="hero.cast_succeeds.just">
      <source>{name:The} just manages to cast {power:the}</source>
      <translation>{name:The} just manages to cast {power:the}</translation>
    </message>
    <message id="hero.casting.hint">
      <source>Each point you make it by gives +1 OCV to hit.</source>
      <translation>Each point you make it by gives +1 OCV to hit.</translation>
    </message>
    <message id="hero.casting_margin">
      <source>casting margin</source>
      <translation>casting margin</translation>
    </message>
    <message id="hero.casts_spell">
      <source>{name:The} casts {power:the}</source>
      <translation>{name:The} casts {power:the}</translation>
    </message>
    <message id="hero.check">
      <source>{what}: roll {target} or less</source>
      <translation>{what}: roll {target} or less</translation>
    </message>
    <message id="hero.close_in">
      <source>Close in</source>
      <translation>Close in</translation>
    </message>
    <message id="hero.closes_in">
      <source>{name:The} runs {metres} m closer</source>
      <translation>{name:The} runs {metres} m closer</translation>
    </message>
    <message id="hero.complementary">
      <source>Complementary skill</source>
      <translation>Complementary skill</translation>
    </message>
    <message id="hero.complementary.hint">
      <source>A complementary skill is rolled first: +1 for every 2 points it is made by. You can add another afterwards.</source>
      <translation>A complementary skill is rolled first: +1 for every 2 points it is made by. You can add another afterwards.</translation>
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
      <source>{name:The} has {defence} {value}</source>
      <translation>{name:The} has {defence} {value}</translation>
    </message>
    <message id="hero.defend">
      <source>Defend</source>
      <translation>Defend</translation>
    </message>
    <message id="hero.dies">
      <source>{name:The} dies</source>
      <translation>{name:The} dies</translation>
    </message>
    <message id="hero.disarm.hit">
      <source>{name:The} strikes at {target:own} weapon</source>
      <translation>{name:The} strikes at {target:own} weapon</translation>
    </message>
    <message id="hero.disarm.miss">
      <source>{name:The} misses {target:own} weapon</source>
      <translation>{name:The} misses {target:own} weapon</translation>
    </message>
    <message id="hero.disarm.threat">
      <source>{name:The} tries to disarm {target:the}</source>
      <translation>{name:The} tries to disarm {target:the}</translation>
    </message>
    <message id="hero.distance">
      <source>distance in metres</source>
      <translation>distance in metres</translation>
    </message>
    <message id="hero.distance_to">
      <source>{name:The} is now {metres} m away</source>
      <translation>{name:The} is now {metres} m away</translation>
    </message>
    <message id="hero.dive_falls_short">
      <source>{name:The} does not get clear</source>
      <translation>{name:The} does not get clear</translation>
    </message>
    <message id="hero.dives_clear">
      <source>{name:The} dives clear</source>
      <translation>{name:The} dives clear</translation>
    </message>
    <message id="hero.effect_ends">
      <source>{effect} loses its hold on {name:the}</source>
      <translation>{effect} loses its hold on {name:the}</translation>
    </message>
    <message id="hero.effect_harm">
      <source>{power} comes to {stun} STUN and {body} BODY</source>
      <translation>{power} comes to {stun} STUN and {body} BODY</translation>
    </message>
    <message id="hero.effect_roll">
      <source>Roll {dice} for the effect of {power:the}</source>
      <translation>Roll {dice} for the effect of {power:the}</translation>
    </message>
    <message id="hero.effect_total">
      <source>{power} has an effect of {total}</source>
      <translation>{power} has an effect of {total}</translation>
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
    <message id="hero.fails_to_block">
      <source>{name:The} fails to block</source>
      <translation>{name:The} fails to block</translation>
    </message>
    <message id="hero.falls">
      <source>{name:The} falls</source>
      <translation>{name:The} falls</translation>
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
    <message id="hero.flees">
      <source>{name:The} flees, badly wounded</source>
      <translation>{name:The} flees, badly wounded</translation>
    </message>
    <message id="hero.gain">
      <source>{name} +{stun} STUN</source>
      <translation>{name} +{stun} STUN</translation>
    </message>
    <message id="hero.gets_stunned">
      <source>{name:The} is stunned</source>
      <translation>{name:The} is stunned</translation>
    </message>
    <message id="hero.go_on">
      <source>Next phase</source>
      <translation>Next phase</translation>
    </message>
    <message id="hero.goes_for">
      <source>{name:The} attacks {target:the}</source>
      <translation>{name:The} attacks {target:the}</translation>
    </message>
    <message id="hero.grab.hit">
      <source>{name:The} lunges at {target:the}</source>
      <translation>{name:The} lunges at {target:the}</translation>
    </message>
    <message id="hero.grab.miss">
      <source>{name:The} grabs at {target:the} and misses</source>
      <translation>{name:The} grabs at {target:the} and misses</translation>
    </message>
    <message id="hero.grab.threat">
      <source>{name:The} tries to grab {target:the}</source>
      <translation>{name:The} tries to grab {target:the}</translation>
    </message>
    <message id="hero.guards.block">
      <source>{name:The} stands ready to block</source>
      <translation>{name:The} stands ready to block</translation>
    </message>
    <message id="hero.guards.dive">
      <source>{name:The} dives for cover</source>
      <translation>{name:The} dives for cover</translation>
    </message>
    <message id="hero.guards.dodge">
      <source>{name:The} concentrates on dodging</source>
      <translation>{name:The} concentrates on dodging</translation>
    </message>
    <message id="hero.hand_back">
      <source>Let the app play it</source>
      <translation>Let the app play it</translation>
    </message>
    <message id="hero.hand_back_all">
      <source>Let the app play all opponents</source>
      <translation>Let the app play all opponents</translation>
    </message>
    <message id="hero.helps_with">
      <source>{name:Own} {skill} gives the main roll {bonus:+}</source>
      <translation>{name:Own} {skill} gives the main roll {bonus:+}</translation>
    </message>
    <message id="hero.hit_chance">
      <source>{chance} to be hit</source>
      <translation>{chance} to be hit</translation>
    </message>
    <message id="hero.holds_fast">
      <source>{name:The} holds {target:the} fast</source>
      <translation>{name:The} holds {target:the} fast</translation>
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
    <message id="hero.in_the_way">
      <source>{name:The} is in the way of {attack:the}</source>
      <translation>{name:The} is in the way of {attack:the}</translation>
    </message>
    <message id="hero.is.aborted">
      <source>next phase spent</source>
      <translation>next phase spent</translation>
    </message>
    <message id="hero.is.aimed">
      <source>aiming</source>
      <translation>aiming</translation>
    </message>
    <message id="hero.is.by_hand">
      <source>played by the table</source>
      <translation>played by the table</translation>
    </message>
    <message id="hero.is.dead">
      <source>dead</source>
      <translation>dead</translation>
    </message>
    <message id="hero.is.disarmed">
      <source>disarmed</source>
      <translation>disarmed</translation>
    </message>
    <message id="hero.is.dying">
      <source>dying</source>
      <translation>dying</translation>
    </message>
    <message id="hero.is.held">
      <source>held</source>
      <translation>held</translation>
    </message>
    <message id="hero.is.leader">
      <source>leader</source>
      <translation>leader</translation>
    </message>
    <message id="hero.is.prone">
      <source>prone</source>
      <translation>prone</translation>
    </message>
    <message id="hero.is.stable">
      <source>stable</source>
      <translation>stable</translation>
    </message>
    <message id="hero.is.stunned">
      <source>stunned</source>
      <translation>stunned</translation>
    </message>
    <message id="hero.is.unconscious">
      <source>unconscious</source>
      <translation>unconscious</translation>
    </message>
    <message id="hero.is_dying">
      <source>{name:The} is dying</source>
      <translation>{name:The} is dying</translation>
    </message>
    <message id="hero.is_held">
      <source>Not while held.</source>
      <translation>Not while held.</translation>
    </message>
    <message id="hero.keeps_weapon">
      <source>{name:The} keeps hold of {weapon:the}</source>
      <translation>{name:The} keeps hold of {weapon:the}</translation>
    </message>
    <message id="hero.knocked_out">
      <source>{name:The} is knocked out</source>
      <translation>{name:The} is knocked out</translation>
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
    <message id="hero.leads">
      <source>{name:The} leads them.</source>
      <translation>{name:The} leads them.</translation>
    </message>
    <message id="hero.leaves">
      <source>{name:The} leaves the fight</source>
      <translation>{name:The} leaves the fight</translation>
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
    <message id="hero.loses_weapon">
      <source>{name:The} drops {weapon:the}</source>
      <translation>{name:The} drops {weapon:the}</translation>
    </message>
    <message id="hero.manoeuvre">
      <source>Manoeuvre</source>
      <translation>Manoeuvre</translation>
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
    <message id="hero.modifier">
      <source>modifier</source>
      <translation>modifier</translation>
    </message>
    <message id="hero.modifier_ends">
      <source>{name:Own} modifier runs out</source>
      <translation>{name:Own} modifier runs out</translation>
    </message>
    <message id="hero.modifier_for">
      <source>What changes for {name:the}?</source>
      <translation>What changes for {name:the}?</translation>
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
      <source>Against {name:the} it takes more than {terms} = {total} ({chance})</source>
      <translation>Against {name:the} it takes more than {terms} = {total} ({chance})</translation>
    </message>
    <message id="hero.named">
      <source>{name}</source>
      <translation>{name}</translation>
    </message>
    <message id="hero.no_effect">
      <source>{power:The} has no effect on {name:the}</source>
      <translation>{power:The} has no effect on {name:the}</translation>
    </message>
    <message id="hero.no_help">
      <source>{name:Own} {skill} is no help this time</source>
      <translation>{name:Own} {skill} is no help this time</translation>
    </message>
    <message id="hero.no_longer.disarmed">
      <source>{name:The} is armed again</source>
      <translation>{name:The} is armed again</translation>
    </message>
    <message id="hero.no_longer.effects">
      <source>All timed effects on {name:the} end</source>
      <translation>All timed effects on {name:the} end</translation>
    </message>
    <message id="hero.no_longer.held">
      <source>{name:The} is no longer held</source>
      <translation>{name:The} is no longer held</translation>
    </message>
    <message id="hero.no_longer.prone">
      <source>{name:The} is back up</source>
      <translation>{name:The} is back up</translation>
    </message>
    <message id="hero.no_longer.stable">
      <source>{name:The} is bleeding again</source>
      <translation>{name:The} is bleeding again</translation>
    </message>
    <message id="hero.no_longer.stunned">
      <source>{name:The} is no longer stunned</source>
      <translation>{name:The} is no longer stunned</translation>
    </message>
    <message id="hero.none">
      <source>None</source>
      <translation>None</translation>
    </message>
    <message id="hero.not_its_phase">
      <source>{name:The} cannot act now.</source>
      <translation>{name:The} cannot act now.</translation>
    </message>
    <message id="hero.nothing_to_drop">
      <source>{name:The} holds no weapon</source>
      <translation>{name:The} holds no weapon</translation>
    </message>
    <message id="hero.now.prone">
      <source>{name:The} is prone</source>
      <translation>{name:The} is prone</translation>
    </message>
    <message id="hero.now.stable">
      <source>{name:The} is stable</source>
      <translation>{name:The} is stable</translation>
    </message>
    <message id="hero.now.stunned">
      <source>{name:The} is stunned</source>
      <translation>{name:The} is stunned</translation>
    </message>
    <message id="hero.on_the_road">
      <source>On the road · game session {session}</source>
      <translation>On the road · game session {session}</translation>
    </message>
    <message id="hero.on_the_road.evening">
      <source>On the road · evening {number}</source>
      <translation>On the road · evening {number}</translation>
    </message>
    <message id="hero.on_whom">
      <source>Who gets {power:the}?</source>
      <translation>Who gets {power:the}?</translation>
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
      <source>{name:The} acts</source>
      <translation>{name:The} acts</translation>
    </message>
    <message id="hero.phase_spent">
      <source>{name:The} has already spent this phase on defence</source>
      <translation>{name:The} has already spent this phase on defence</translation>
    </message>
    <message id="hero.pick_up">
      <source>Pick up the weapon</source>
      <translation>Pick up the weapon</translation>
    </message>
    <message id="hero.picks_up">
      <source>{name:The} picks up {name:his|her|the} weapon</source>
      <translation>{name:The} picks up {name:his|her|the} weapon</translation>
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
      <source>{name:The} recovers {stun} STUN</source>
      <translation>{name:The} recovers {stun} STUN</translation>
    </message>
    <message id="hero.regains">
      <source>{name:The} regains {stun} STUN and {body} BODY</source>
      <translation>{name:The} regains {stun} STUN and {body} BODY</translation>
    </message>
    <message id="hero.remove_opponent">
      <source>Remove from the fight</source>
      <translation>Remove from the fight</translation>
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
      <source>{name:The} rolls damage: {dice}</source>
      <translation>{name:The} rolls damage: {dice}</translation>
    </message>
    <message id="hero.roll_hazard">
      <source>{name:The} takes damage: {dice}</source>
      <translation>{name:The} takes damage: {dice}</translation>
    </message>
    <message id="hero.roll_made">
      <source>{name:The} makes the {skill} roll by {margin}</source>
      <translation>{name:The} makes the {skill} roll by {margin}</translation>
    </message>
    <message id="hero.roll_made.just">
      <source>{name:The} just makes the {skill} roll</source>
      <translation>{name:The} just makes the {skill} roll</translation>
    </message>
    <message id="hero.roll_missed">
      <source>{name:The} misses the {skill} roll by {margin}</source>
      <translation>{name:The} misses the {skill} roll by {margin}</translation>
    </message>
    <message id="hero.roll_missed.just">
      <source>{name:The} misses the {skill} roll</source>
      <translation>{name:The} misses the {skill} roll</translation>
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
      <source>{name:The} spends the phase recovering from being stunned</source>
      <translation>{name:The} spends the phase recovering from being stunned</translation>
    </message>
    <message id="hero.sheet_changed">
      <source>Changes to {name:own} sheet</source>
      <translation>Changes to {name:own} sheet</translation>
    </message>
    <message id="hero.skill">
      <source>Skill</source>
      <translation>Skill</translation>
    </message>
    <message id="hero.skill_of">
      <source>{name:Own} {skill}</source>
      <translation>{name:Own} {skill}</translation>
    </message>
    <message id="hero.skill_roll">
      <source>Skill roll</source>
      <translation>Skill roll</translation>
    </message>
    <message id="hero.snaps_out">
      <source>{name:The} snaps out of it</source>
      <translation>{name:The} snaps out of it</translation>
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
      <source>{name:The} stops bleeding</source>
      <translation>{name:The} stops bleeding</translation>
    </message>
    <message id="hero.stand">
      <source>Let it roll</source>
      <translation>Let it roll</translation>
    </message>
    <message id="hero.stands_up">
      <source>{name:The} stands up</source>
      <translation>{name:The} stands up</translation>
    </message>
    <message id="hero.stay_put">
      <source>Stay put</source>
      <translation>Stay put</translation>
    </message>
    <message id="hero.stays_held">
      <source>{name:The} cannot break free</source>
      <translation>{name:The} cannot break free</translation>
    </message>
    <message id="hero.still_bleeding">
      <source>{name:The} is still bleeding</source>
      <translation>{name:The} is still bleeding</translation>
    </message>
    <message id="hero.strains">
      <source>{name:The} strains with STR {strength}, for {body} BODY</source>
      <translation>{name:The} strains with STR {strength}, for {body} BODY</translation>
    </message>
    <message id="hero.strength_contest">
      <source>STR against STR: {first} BODY to {second}; a tie goes to the defender</source>
      <translation>STR against STR: {first} BODY to {second}; a tie goes to the defender</translation>
    </message>
    <message id="hero.strength_roll">
      <source>{name:The} rolls STR: {dice}</source>
      <translation>{name:The} rolls STR: {dice}</translation>
    </message>
    <message id="hero.stun">
      <source>STUN</source>
      <translation>STUN</translation>
    </message>
    <message id="hero.stun_raised">
      <source>at least 1 STUN per BODY</source>
      <translation>at least 1 STUN per BODY</translation>
    </message>
    <message id="hero.succumbs" numerus="yes">
      <source>{name:The} succumbs to {power:the}, and is out of the fight for {n:words} turns</source>
      <translation>
        <numerusform>{name:The} succumbs to {power:the}, and is out of the fight for a turn</numerusform>
        <numerusform>{name:The} succumbs to {power:the}, and is out of the fight for {n:words} turns</numerusform>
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
      <translation>You now play {names:and the}</translation>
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
    <message id="hero.takes">
      <source>{name:The} takes {stun} STUN and {body} BODY</source>
      <translation>{name:The} takes {stun} STUN and {body} BODY</translation>
    </message>
    <message id="hero.takes_aim">
      <source>{name:The} takes aim</source>
      <translation>{name:The} takes aim</translation>
    </message>
    <message id="hero.takes_body">
      <source>{name:The} takes {body} BODY</source>
      <translation>{name:The} takes {body} BODY</translation>
    </message>
    <message id="hero.takes_stun">
      <source>{name:The} takes {stun} STUN</source>
      <translation>{name:The} takes {stun} STUN</translation>
    </message>
    <message id="hero.target">
      <source>Target</source>
      <translation>Target</translation>
    </message>
    <message id="hero.tend">
      <source>Tend {name:the}</source>
      <translation>Tend {name:the}</translation>
    </message>
    <message id="hero.tends">
      <source>{name:The} tends {patient:the}</source>
      <translation>{name:The} tends {patient:the}</translation>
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
    <message id="hero.tries_skill">
      <source>{name:The} tries {skill}</source>
      <translation>{name:The} tries {skill}</translation>
    </message>
    <message id="hero.tries_to_block">
      <source>{name:The} tries to block</source>
      <translation>{name:The} tries to block</translation>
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
      <source>{name:The} takes no damage</source>
      <translation>{name:The} takes no damage</translation>
    </message>
    <message id="hero.untrained">
      <source>Paramedics, untrained</source>
      <translation>Paramedics, untrained</translation>
    </message>
    <message id="hero.value_corrected">
      <source>{name:Own} {label} goes from {before} to {after}</source>
      <translation>{name:Own} {label} goes from {before} to {after}</translation>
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
      <source>{name:The} lets the phase pass</source>
      <translation>{name:The} lets the phase pass</translation>
    </message>
    <message id="hero.wakes">
      <source>{name:The} comes round</source>
      <translation>{name:The} comes round</translation>
    </message>
    <message id="hero.who_is_caught">
      <source>Who is within {metres} m of the centre?</source>
      <translation>Who is within {metres} m of the centre?</translation>
    </message>
    <message id="hero.who_is_caught.hint">
      <source>Allies are spared unless you tick them.</source>
      <translation>Allies are spared unless you tick them.</translation>
    </message>
  </context>
</TS>
