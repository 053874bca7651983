<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="hero.acts_first">
      <source>{name:The} acts now</source>
      <translation>{name:The} acts now</translation>
    </message>
    <message id="hero.against_nerve">
      <source>To reach {nerve}: {chance}</source>
      <translation>To reach {nerve}: {chance}</translation>
    </message>
    <message id="hero.aim_at">
      <source>Aim at</source>
      <translation>Aim at</translation>
    </message>
    <message id="hero.anywhere">
      <source>Anywhere</source>
      <translation>Anywhere</translation>
    </message>
    <message id="hero.backlash">
      <source>a failure costs {dice} STUN</source>
      <translation>a failure costs {dice} STUN</translation>
    </message>
    <message id="hero.blind">
      <source>blind</source>
      <translation>blind</translation>
    </message>
    <message id="hero.bonds">
      <source>the bonds have {body} BODY and a defence of {defence}</source>
      <translation>the bonds have {body} BODY and a defence of {defence}</translation>
    </message>
    <message id="hero.boss_scaled" numerus="yes">
      <source>{name:The} is a match for {n:words} heroes</source>
      <translation>
        <numerusform>{name:The} is a match for one hero</numerusform>
        <numerusform>{name:The} is a match for {n:words} heroes</numerusform>
      </translation>
    </message>
    <message id="hero.caught_out">
      <source>{name:The} is taken by surprise, and loses the phase</source>
      <translation>{name:The} is taken by surprise, and loses the phase</translation>
    </message>
    <message id="hero.charges.fight" numerus="yes">
      <source>{n} charges a fight</source>
      <translation>
        <numerusform>{n} charge a fight</numerusform>
        <numerusform>{n} charges a fight</numerusform>
      </translation>
    </message>
    <message id="hero.charges.never" numerus="yes">
      <source>{n} uses in all</source>
      <translation>
        <numerusform>{n} use in all</numerusform>
        <numerusform>{n} uses in all</numerusform>
      </translation>
    </message>
    <message id="hero.charges.rest" numerus="yes">
      <source>{n} charges a day</source>
      <translation>
        <numerusform>{n} charge a day</numerusform>
        <numerusform>{n} charges a day</numerusform>
      </translation>
    </message>
    <message id="hero.circumstances">
      <source>Words and deeds</source>
      <translation>Words and deeds</translation>
    </message>
    <message id="hero.concentration.half">
      <source>half DCV while casting</source>
      <translation>half DCV while casting</translation>
    </message>
    <message id="hero.concentration.none">
      <source>full DCV</source>
      <translation>full DCV</translation>
    </message>
    <message id="hero.concentration.total">
      <source>DCV 0 while casting</source>
      <translation>DCV 0 while casting</translation>
    </message>
    <message id="hero.covers">
      <source>locations {rolls}</source>
      <translation>locations {rolls}</translation>
    </message>
    <message id="hero.daunted.0">
      <source>{name:The} is not impressed</source>
      <translation>{name:The} is not impressed</translation>
    </message>
    <message id="hero.daunted.1">
      <source>{name:The} hesitates, and will act last</source>
      <translation>{name:The} hesitates, and will act last</translation>
    </message>
    <message id="hero.daunted.2">
      <source>{name:The} falters, and will lose half a phase</source>
      <translation>{name:The} falters, and will lose half a phase</translation>
    </message>
    <message id="hero.daunted.3">
      <source>{name:The} is awed, and will lose a phase</source>
      <translation>{name:The} is awed, and will lose a phase</translation>
    </message>
    <message id="hero.defence_halved">
      <source>armour piercing halves the defence</source>
      <translation>armour piercing halves the defence</translation>
    </message>
    <message id="hero.effect.entangle">
      <source>Entangle</source>
      <translation>Entangle</translation>
    </message>
    <message id="hero.effect.flash">
      <source>Flash</source>
      <translation>Flash</translation>
    </message>
    <message id="hero.effect.shield">
      <source>Timed resistant defence</source>
      <translation>Timed resistant defence</translation>
    </message>
    <message id="hero.effect_of.entangle">
      <source>Entangle {dice}</source>
      <translation>Entangle {dice}</translation>
    </message>
    <message id="hero.effect_of.flash">
      <source>Flash {dice}</source>
      <translation>Flash {dice}</translation>
    </message>
    <message id="hero.effect_of.shield">
      <source>{defences} resistant</source>
      <translation>{defences} resistant</translation>
    </message>
    <message id="hero.end">
      <source>END</source>
      <translation>END</translation>
    </message>
    <message id="hero.end_cost">
      <source>{end} END</source>
      <translation>{end} END</translation>
    </message>
    <message id="hero.extra_dice">
      <source>{dice:+}d6</source>
      <translation>{dice:+}d6</translation>
    </message>
    <message id="hero.frozen">
      <source>{name:The} stands frozen, and loses the phase</source>
      <translation>{name:The} stands frozen, and loses the phase</translation>
    </message>
    <message id="hero.half_move.away">
      <source>Half move away</source>
      <translation>Half move away</translation>
    </message>
    <message id="hero.half_move.closer">
      <source>Half move closer</source>
      <translation>Half move closer</translation>
    </message>
    <message id="hero.half_move.hint">
      <source>{metres} m, and then an attack</source>
      <translation>{metres} m, and then an attack</translation>
    </message>
    <message id="hero.hold">
      <source>Hold the action</source>
      <translation>Hold the action</translation>
    </message>
    <message id="hero.hold.hint">
      <source>Use it at any time before the next phase.</source>
      <translation>Use it at any time before the next phase.</translation>
    </message>
    <message id="hero.holds_action">
      <source>{name:The} waits for the right moment</source>
      <translation>{name:The} waits for the right moment</translation>
    </message>
    <message id="hero.is.blinded">
      <source>blinded</source>
      <translation>blinded</translation>
    </message>
    <message id="hero.is.daunted">
      <source>daunted</source>
      <translation>daunted</translation>
    </message>
    <message id="hero.is.entangled">
      <source>entangled</source>
      <translation>entangled</translation>
    </message>
    <message id="hero.is.holding">
      <source>holding an action</source>
      <translation>holding an action</translation>
    </message>
    <message id="hero.is.surprised">
      <source>surprised</source>
      <translation>surprised</translation>
    </message>
    <message id="hero.is.surrendered">
      <source>surrendered</source>
      <translation>surrendered</translation>
    </message>
    <message id="hero.is_blinded" numerus="yes">
      <source>{name:The} is blinded for {n:words} segments</source>
      <translation>
        <numerusform>{name:The} is blinded for a segment</numerusform>
        <numerusform>{name:The} is blinded for {n:words} segments</numerusform>
      </translation>
    </message>
    <message id="hero.is_entangled">
      <source>{name:The} is caught fast</source>
      <translation>{name:The} is caught fast</translation>
    </message>
    <message id="hero.jolt.move_by">
      <source>A Move By costs the attacker a third of its damage.</source>
      <translation>A Move By costs the attacker a third of its damage.</translation>
    </message>
    <message id="hero.jolt.move_through">
      <source>A Move Through costs the attacker half of its damage.</source>
      <translation>A Move Through costs the attacker half of its damage.</translation>
    </message>
    <message id="hero.jolted">
      <source>The impact jars {name:the} too</source>
      <translation>The impact jars {name:the} too</translation>
    </message>
    <message id="hero.just_attacked">
      <source>Not in the segment of one’s own attack.</source>
      <translation>Not in the segment of one’s own attack.</translation>
    </message>
    <message id="hero.knocked_back">
      <source>{name:The} is thrown back {metres} m, and falls</source>
      <translation>{name:The} is thrown back {metres} m, and falls</translation>
    </message>
    <message id="hero.lands_on.arms">
      <source>The blow lands on an arm</source>
      <translation>The blow lands on an arm</translation>
    </message>
    <message id="hero.lands_on.chest">
      <source>The blow lands on the chest</source>
      <translation>The blow lands on the chest</translation>
    </message>
    <message id="hero.lands_on.feet">
      <source>The blow lands on a foot</source>
      <translation>The blow lands on a foot</translation>
    </message>
    <message id="hero.lands_on.hands">
      <source>The blow lands on a hand</source>
      <translation>The blow lands on a hand</translation>
    </message>
    <message id="hero.lands_on.head">
      <source>The blow lands on the head</source>
      <translation>The blow lands on the head</translation>
    </message>
    <message id="hero.lands_on.legs">
      <source>The blow lands on a leg</source>
      <translation>The blow lands on a leg</translation>
    </message>
    <message id="hero.lands_on.shoulders">
      <source>The blow lands on a shoulder</source>
      <translation>The blow lands on a shoulder</translation>
    </message>
    <message id="hero.lands_on.stomach">
      <source>The blow lands in the stomach</source>
      <translation>The blow lands in the stomach</translation>
    </message>
    <message id="hero.lands_on.thighs">
      <source>The blow lands on a thigh</source>
      <translation>The blow lands on a thigh</translation>
    </message>
    <message id="hero.lands_on.vitals">
      <source>The blow finds a vital spot</source>
      <translation>The blow finds a vital spot</translation>
    </message>
    <message id="hero.last_charge">
      <source>{name:The} has used the last charge of {item:the}</source>
      <translation>{name:The} has used the last charge of {item:the}</translation>
    </message>
    <message id="hero.last_dice.half_location">
      <source>Give the whole dice first, then the half die, and last three more that say where it lands.</source>
      <translation>Give the whole dice first, then the half die, and last three more that say where it lands.</translation>
    </message>
    <message id="hero.last_dice.location">
      <source>Roll three more dice and give them last: they say where it lands.</source>
      <translation>Roll three more dice and give them last: they say where it lands.</translation>
    </message>
    <message id="hero.left" numerus="yes">
      <source>{n} left</source>
      <translation>
        <numerusform>{n} left</numerusform>
        <numerusform>{n} left</numerusform>
      </translation>
    </message>
    <message id="hero.lifeless">
      <source>Lifeless: NND and Presence attacks do nothing</source>
      <translation>Lifeless: NND and Presence attacks do nothing</translation>
    </message>
    <message id="hero.location.arms">
      <source>arms</source>
      <translation>arms</translation>
    </message>
    <message id="hero.location.chest">
      <source>chest</source>
      <translation>chest</translation>
    </message>
    <message id="hero.location.feet">
      <source>feet</source>
      <translation>feet</translation>
    </message>
    <message id="hero.location.hands">
      <source>hands</source>
      <translation>hands</translation>
    </message>
    <message id="hero.location.head">
      <source>head</source>
      <translation>head</translation>
    </message>
    <message id="hero.location.legs">
      <source>legs</source>
      <translation>legs</translation>
    </message>
    <message id="hero.location.shoulders">
      <source>shoulders</source>
      <translation>shoulders</translation>
    </message>
    <message id="hero.location.stomach">
      <source>stomach</source>
      <translation>stomach</translation>
    </message>
    <message id="hero.location.thighs">
      <source>thighs</source>
      <translation>thighs</translation>
    </message>
    <message id="hero.location.vitals">
      <source>vitals</source>
      <translation>vitals</translation>
    </message>
    <message id="hero.looms">
      <source>{name:The} makes a Presence attack of {total}</source>
      <translation>{name:The} makes a Presence attack of {total}</translation>
    </message>
    <message id="hero.loses_to.backlash">
      <source>The spell turns on {name:the}, for {stun} STUN</source>
      <translation>The spell turns on {name:the}, for {stun} STUN</translation>
    </message>
    <message id="hero.loses_to.overexertion">
      <source>{name:The} is out of breath, and the effort costs {stun} STUN</source>
      <translation>{name:The} is out of breath, and the effort costs {stun} STUN</translation>
    </message>
    <message id="hero.meaning.DMCV">
      <source>Defensive mental combat value</source>
      <translation>Defensive mental combat value</translation>
    </message>
    <message id="hero.meaning.OMCV">
      <source>Offensive mental combat value</source>
      <translation>Offensive mental combat value</translation>
    </message>
    <message id="hero.minus_classes">
      <source>− {classes} DC ({label})</source>
      <translation>− {classes} DC ({label})</translation>
    </message>
    <message id="hero.needs_run_up">
      <source>It needs a run-up: the target must be at least {metres} m away.</source>
      <translation>It needs a run-up: the target must be at least {metres} m away.</translation>
    </message>
    <message id="hero.needs_whole_phase">
      <source>That takes a whole phase, and half of this one is gone.</source>
      <translation>That takes a whole phase, and half of this one is gone.</translation>
    </message>
    <message id="hero.nnd">
      <source>no normal defence (NND)</source>
      <translation>no normal defence (NND)</translation>
    </message>
    <message id="hero.no_charges">
      <source>No charges are left.</source>
      <translation>No charges are left.</translation>
    </message>
    <message id="hero.no_longer.blinded">
      <source>{name:The} can see again</source>
      <translation>{name:The} can see again</translation>
    </message>
    <message id="hero.no_longer.entangled">
      <source>{name:The} is cut free</source>
      <translation>{name:The} is cut free</translation>
    </message>
    <message id="hero.no_longer.spent">
      <source>{name:Own} charges are all back</source>
      <translation>{name:Own} charges are all back</translation>
    </message>
    <message id="hero.no_longer.surrendered">
      <source>{name:The} takes up the fight again</source>
      <translation>{name:The} takes up the fight again</translation>
    </message>
    <message id="hero.not_while_surprised">
      <source>Not while surprised.</source>
      <translation>Not while surprised.</translation>
    </message>
    <message id="hero.now.surrendered">
      <source>{name:The} surrenders</source>
      <translation>{name:The} surrenders</translation>
    </message>
    <message id="hero.on_average">
      <source>On average {stun} STUN and {body} BODY get through</source>
      <translation>On average {stun} STUN and {body} BODY get through</translation>
    </message>
    <message id="hero.once_a_fight">
      <source>That works only once in a fight.</source>
      <translation>That works only once in a fight.</translation>
    </message>
    <message id="hero.piercing">
      <source>armour piercing</source>
      <translation>armour piercing</translation>
    </message>
    <message id="hero.presence.hint">
      <source>Reach their PRE or EGO and they hesitate. At +10 they lose half a phase, at +20 all of it, and at +30 they give up.</source>
      <translation>Reach their PRE or EGO and they hesitate. At +10 they lose half a phase, at +20 all of it, and at +30 they give up.</translation>
    </message>
    <message id="hero.presence_attack">
      <source>Presence attack</source>
      <translation>Presence attack</translation>
    </message>
    <message id="hero.presence_attack.hint">
      <source>Takes no time.</source>
      <translation>Takes no time.</translation>
    </message>
    <message id="hero.presence_roll">
      <source>{name:The} tries to daunt them: roll {dice}</source>
      <translation>{name:The} tries to daunt them: roll {dice}</translation>
    </message>
    <message id="hero.runs_away">
      <source>{name:The} loses heart and runs</source>
      <translation>{name:The} loses heart and runs</translation>
    </message>
    <message id="hero.runs_to">
      <source>{name:The} runs {metres} m to reach {target:the}</source>
      <translation>{name:The} runs {metres} m to reach {target:the}</translation>
    </message>
    <message id="hero.scope.overall">
      <source>all skill rolls and all combat</source>
      <translation>all skill rolls and all combat</translation>
    </message>
    <message id="hero.scope.skills">
      <source>all skill rolls</source>
      <translation>all skill rolls</translation>
    </message>
    <message id="hero.self_only">
      <source>self only</source>
      <translation>self only</translation>
    </message>
    <message id="hero.shielded">
      <source>{power:The} protects {name:the}</source>
      <translation>{power:The} protects {name:the}</translation>
    </message>
    <message id="hero.switch.endurance">
      <source>END and charges</source>
      <translation>END and charges</translation>
    </message>
    <message id="hero.switch.endurance.help">
      <source>Blows, spells and running cost END, and charges run out. With no END left, effort costs STUN.</source>
      <translation>Blows, spells and running cost END, and charges run out. With no END left, effort costs STUN.</translation>
    </message>
    <message id="hero.switch.half_phases">
      <source>Half phases</source>
      <translation>Half phases</translation>
    </message>
    <message id="hero.switch.half_phases.help">
      <source>A half move, standing up or picking up a weapon takes half the phase, and leaves an attack.</source>
      <translation>A half move, standing up or picking up a weapon takes half the phase, and leaves an attack.</translation>
    </message>
    <message id="hero.switch.held_actions">
      <source>Held actions</source>
      <translation>Held actions</translation>
    </message>
    <message id="hero.switch.held_actions.help">
      <source>Wait in your phase, then act before someone else or defend at no cost.</source>
      <translation>Wait in your phase, then act before someone else or defend at no cost.</translation>
    </message>
    <message id="hero.switch.hit_locations">
      <source>Hit locations</source>
      <translation>Hit locations</translation>
    </message>
    <message id="hero.switch.hit_locations.help">
      <source>Three more dice with the damage say where a blow lands. It can also be aimed, at a penalty.</source>
      <translation>Three more dice with the damage say where a blow lands. It can also be aimed, at a penalty.</translation>
    </message>
    <message id="hero.switch.knockback">
      <source>Knockback</source>
      <translation>Knockback</translation>
    </message>
    <message id="hero.switch.knockback.help">
      <source>A heavy hit throws its target back and down. The app rolls for it.</source>
      <translation>A heavy hit throws its target back and down. The app rolls for it.</translation>
    </message>
    <message id="hero.switch.lone_boss">
      <source>A lone boss matches the party</source>
      <translation>A lone boss matches the party</translation>
    </message>
    <message id="hero.switch.lone_boss.help">
      <source>A single opponent of challenge 2 or more gets the SPD, STUN and BODY for a hard fight.</source>
      <translation>A single opponent of challenge 2 or more gets the SPD, STUN and BODY for a hard fight.</translation>
    </message>
    <message id="hero.switch.mental_combat_value">
      <source>Mental combat value</source>
      <translation>Mental combat value</translation>
    </message>
    <message id="hero.switch.mental_combat_value.help">
      <source>Attacks on the mind use OMCV and DMCV, which come from EGO, and ignore range.</source>
      <translation>Attacks on the mind use OMCV and DMCV, which come from EGO, and ignore range.</translation>
    </message>
    <message id="hero.switch.opponent_tactics">
      <source>Opponents look after themselves</source>
      <translation>Opponents look after themselves</translation>
    </message>
    <message id="hero.switch.opponent_tactics.help">
      <source>The wary Dodge and Block when hurt, and flee or surrender when it goes badly.</source>
      <translation>The wary Dodge and Block when hurt, and flee or surrender when it goes badly.</translation>
    </message>
    <message id="hero.switch.presence_attacks">
      <source>Presence attacks</source>
      <translation>Presence attacks</translation>
    </message>
    <message id="hero.switch.presence_attacks.help">
      <source>Once in a fight, a character can try to daunt the opponents. It takes no time.</source>
      <translation>Once in a fight, a character can try to daunt the opponents. It takes no time.</translation>
    </message>
    <message id="hero.switch.strength_minimums">
      <source>STR minimums</source>
      <translation>STR minimums</translation>
    </message>
    <message id="hero.switch.strength_minimums.help">
      <source>A weapon that is too heavy costs 1 OCV and 1 DC for every 5 STR, or part of it, that you lack.</source>
      <translation>A weapon that is too heavy costs 1 OCV and 1 DC for every 5 STR, or part of it, that you lack.</translation>
    </message>
    <message id="hero.tend_first">
      <source>{name:The} is dying: stop the bleeding first.</source>
      <translation>{name:The} is dying: stop the bleeding first.</translation>
    </message>
    <message id="hero.time.full">
      <source>a whole phase</source>
      <translation>a whole phase</translation>
    </message>
    <message id="hero.time.half">
      <source>half a phase</source>
      <translation>half a phase</translation>
    </message>
    <message id="hero.time.long">
      <source>too slow for a fight</source>
      <translation>too slow for a fight</translation>
    </message>
    <message id="hero.times">
      <source>{stat} × {times}</source>
      <translation>{stat} × {times}</translation>
    </message>
    <message id="hero.too_slow">
      <source>It takes too long for a fight.</source>
      <translation>It takes too long for a fight.</translation>
    </message>
    <message id="hero.too_weak">
      <source>too heavy</source>
      <translation>too heavy</translation>
    </message>
    <message id="hero.torn">
      <source>{torn} BODY torn off past a defence of {defence}, {left} to go</source>
      <translation>{torn} BODY torn off past a defence of {defence}, {left} to go</translation>
    </message>
    <message id="hero.touch">
      <source>by touch</source>
      <translation>by touch</translation>
    </message>
    <message id="hero.uses_held_action">
      <source>{name:The} seizes the moment</source>
      <translation>{name:The} seizes the moment</translation>
    </message>
    <message id="hero.uses_power">
      <source>{name:The} uses {power:one}</source>
      <translation>{name:The} uses {power:one}</translation>
    </message>
  </context>
</TS>
