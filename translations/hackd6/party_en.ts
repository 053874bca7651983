<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.card.being">
      <source>Kind</source>
      <translation>Kind</translation>
    </message>
    <message id="hackd6.card.chances" numerus="yes">
      <source>{name} hits {chance} of the time, needs {n} hits to fell it, and takes {damage} damage from an average attack.</source>
      <translation>
        <numerusform>{name} hits {chance} of the time, needs {n} hit to fell it, and takes {damage} damage from an average attack.</numerusform>
        <numerusform>{name} hits {chance} of the time, needs {n} hits to fell it, and takes {damage} damage from an average attack.</numerusform>
      </translation>
    </message>
    <message id="hackd6.card.columns">
      <source>Optional attack and defence</source>
      <translation>Optional attack and defence</translation>
    </message>
    <message id="hackd6.card.columns_are">
      <source>ATK {attack} · DEF {defence}</source>
      <translation>ATK {attack} · DEF {defence}</translation>
    </message>
    <message id="hackd6.card.effect">
      <source>Effect</source>
      <translation>Effect</translation>
    </message>
    <message id="hackd6.card.effect_is">
      <source>{condition}, on a failed defence. {effect}.</source>
      <translation>{condition}, on a failed defence. {effect}.</translation>
    </message>
    <message id="hackd6.card.overwhelming">
      <source>Overwhelming</source>
      <translation>Overwhelming</translation>
    </message>
    <message id="hackd6.card.overwhelming_is">
      <source>over 5 counts as 5, with disadvantage</source>
      <translation>over 5 counts as 5, with disadvantage</translation>
    </message>
    <message id="hackd6.credit">
      <source>HackD6 is a game from attimer.com. The missions, the bestiary and the house rules are Ciurma’s own.</source>
      <translation>HackD6 is a game from attimer.com. The missions, the bestiary and the house rules are Ciurma’s own.</translation>
    </message>
    <message id="hackd6.effect.enemy.frightened">
      <source>Does not attack</source>
      <translation>Does not attack</translation>
    </message>
    <message id="hackd6.effect.enemy.paralysed">
      <source>Does not act</source>
      <translation>Does not act</translation>
    </message>
    <message id="hackd6.effect.enemy.prone">
      <source>Attacks on it have advantage, and standing takes its turn</source>
      <translation>Attacks on it have advantage, and standing takes its turn</translation>
    </message>
    <message id="hackd6.effect.enemy.stunned">
      <source>Its attack and defence count 1 less</source>
      <translation>Its attack and defence count 1 less</translation>
    </message>
    <message id="hackd6.effect.enemy.surprised">
      <source>You have advantage against it, in attack and defence</source>
      <translation>You have advantage against it, in attack and defence</translation>
    </message>
    <message id="hackd6.effect.frightened">
      <source>Keeps away from the cause</source>
      <translation>Keeps away from the cause</translation>
    </message>
    <message id="hackd6.effect.paralysed">
      <source>Cannot act or dodge</source>
      <translation>Cannot act or dodge</translation>
    </message>
    <message id="hackd6.effect.poisoned">
      <source>Loses 1 HP each turn</source>
      <translation>Loses 1 HP each turn</translation>
    </message>
    <message id="hackd6.effect.prone">
      <source>Easy to hit, and needs an action to stand</source>
      <translation>Easy to hit, and needs an action to stand</translation>
    </message>
    <message id="hackd6.effect.stunned">
      <source>−1 on everything</source>
      <translation>−1 on everything</translation>
    </message>
    <message id="hackd6.effect.surprised">
      <source>At a disadvantage in attack and defence</source>
      <translation>At a disadvantage in attack and defence</translation>
    </message>
    <message id="hackd6.fix.asks">
      <source>Set {name:own} {what}</source>
      <translation>Set {name:own} {what}</translation>
    </message>
    <message id="hackd6.fix.credits" numerus="yes">
      <source>The party now has {n} credits.</source>
      <translation>
        <numerusform>The party now has {n} credit.</numerusform>
        <numerusform>The party now has {n} credits.</numerusform>
      </translation>
    </message>
    <message id="hackd6.fix.nobody">
      <source>They are no longer in the scene.</source>
      <translation>They are no longer in the scene.</translation>
    </message>
    <message id="hackd6.fix.removed">
      <source>{enemy:The} leaves the scene.</source>
      <translation>{enemy:The} leaves the scene.</translation>
    </message>
    <message id="hackd6.fix.sets">
      <source>The table sets {name:own} {what} to {value}.</source>
      <translation>The table sets {name:own} {what} to {value}.</translation>
    </message>
    <message id="hackd6.gear.armour">
      <source>{stat} · stops {rating}</source>
      <translation>{stat} · stops {rating}</translation>
    </message>
    <message id="hackd6.gear.artefact">
      <source>{stat} +{bonus}, once · {n} credits</source>
      <translation>{stat} +{bonus}, once · {n} credits</translation>
    </message>
    <message id="hackd6.gear.enhanced">
      <source>{name} (enhanced)</source>
      <translation>{name} (enhanced)</translation>
    </message>
    <message id="hackd6.gear.gains">
      <source>{name} gets {item:one}.</source>
      <translation>{name} gets {item:one}.</translation>
    </message>
    <message id="hackd6.gear.give_to">
      <source>Who gets it?</source>
      <translation>Who gets it?</translation>
    </message>
    <message id="hackd6.gear.give_what">
      <source>What does {name} give?</source>
      <translation>What does {name} give?</translation>
    </message>
    <message id="hackd6.gear.gone">
      <source>That item is no longer there.</source>
      <translation>That item is no longer there.</translation>
    </message>
    <message id="hackd6.gear.hands">
      <source>{name} hands {item:one} to {other}.</source>
      <translation>{name} hands {item:one} to {other}.</translation>
    </message>
    <message id="hackd6.gear.leaves">
      <source>{name} leaves {item:the} behind.</source>
      <translation>{name} leaves {item:the} behind.</translation>
    </message>
    <message id="hackd6.gear.medkit">
      <source>Medkit</source>
      <translation>Medkit</translation>
    </message>
    <message id="hackd6.gear.mystery">
      <source>Purpose unknown · {n} credits</source>
      <translation>Purpose unknown · {n} credits</translation>
    </message>
    <message id="hackd6.gear.not_equipment">
      <source>Only weapons and armour can be equipped.</source>
      <translation>Only weapons and armour can be equipped.</translation>
    </message>
    <message id="hackd6.gear.nothing_to_give">
      <source>There is nothing to give, or nobody to give it to.</source>
      <translation>There is nothing to give, or nobody to give it to.</translation>
    </message>
    <message id="hackd6.gear.resource" numerus="yes">
      <source>Resource worth {n} credits</source>
      <translation>
        <numerusform>Resource worth {n} credit</numerusform>
        <numerusform>Resource worth {n} credits</numerusform>
      </translation>
    </message>
    <message id="hackd6.gear.stows">
      <source>{name} stows {item:the}.</source>
      <translation>{name} stows {item:the}.</translation>
    </message>
    <message id="hackd6.gear.takes_up">
      <source>{name} is now using {item:the}.</source>
      <translation>{name} is now using {item:the}.</translation>
    </message>
    <message id="hackd6.gear.weapon">
      <source>{stat} · damage {damage}</source>
      <translation>{stat} · damage {damage}</translation>
    </message>
    <message id="hackd6.group.abilities">
      <source>Abilities</source>
      <translation>Abilities</translation>
    </message>
    <message id="hackd6.group.buy">
      <source>Buy</source>
      <translation>Buy</translation>
    </message>
    <message id="hackd6.group.conditions">
      <source>Conditions</source>
      <translation>Conditions</translation>
    </message>
    <message id="hackd6.group.gear">
      <source>Equipment</source>
      <translation>Equipment</translation>
    </message>
    <message id="hackd6.group.hand_on">
      <source>Hand on</source>
      <translation>Hand on</translation>
    </message>
    <message id="hackd6.group.heal">
      <source>Heal</source>
      <translation>Heal</translation>
    </message>
    <message id="hackd6.group.numbers">
      <source>Other numbers</source>
      <translation>Other numbers</translation>
    </message>
    <message id="hackd6.group.other">
      <source>More</source>
      <translation>More</translation>
    </message>
    <message id="hackd6.group.sell">
      <source>Sell</source>
      <translation>Sell</translation>
    </message>
    <message id="hackd6.grow.at_most">
      <source>A stat stops at {value}: put the point in another.</source>
      <translation>A stat stops at {value}: put the point in another.</translation>
    </message>
    <message id="hackd6.grow.implant">
      <source>{name} picks the condition that the implant controls</source>
      <translation>{name} picks the condition that the implant controls</translation>
    </message>
    <message id="hackd6.grow.implanted">
      <source>{name} tunes the implant to the condition “{condition}”.</source>
      <translation>{name} tunes the implant to the condition “{condition}”.</translation>
    </message>
    <message id="hackd6.grow.learns">
      <source>{name} learns {abilities:and}.</source>
      <translation>{name} learns {abilities:and}.</translation>
    </message>
    <message id="hackd6.grow.no_pick">
      <source>That ability cannot be picked now.</source>
      <translation>That ability cannot be picked now.</translation>
    </message>
    <message id="hackd6.grow.no_point">
      <source>There is no stat point to spend.</source>
      <translation>There is no stat point to spend.</translation>
    </message>
    <message id="hackd6.grow.pick">
      <source>{name} picks a new ability</source>
      <translation>{name} picks a new ability</translation>
    </message>
    <message id="hackd6.grow.point">
      <source>{name} has a stat point to spend</source>
      <translation>{name} has a stat point to spend</translation>
    </message>
    <message id="hackd6.grow.raise">
      <source>{stat} {old} → {new}</source>
      <translation>{stat} {old} → {new}</translation>
    </message>
    <message id="hackd6.grow.raised">
      <source>{name:Own} {stat} rises to {value}.</source>
      <translation>{name:Own} {stat} rises to {value}.</translation>
    </message>
    <message id="hackd6.name">
      <source>HackD6</source>
      <translation>HackD6</translation>
    </message>
    <message id="hackd6.number.armour">
      <source>Armour</source>
      <translation>Armour</translation>
    </message>
    <message id="hackd6.number.attack">
      <source>Attack</source>
      <translation>Attack</translation>
    </message>
    <message id="hackd6.number.damage">
      <source>Damage</source>
      <translation>Damage</translation>
    </message>
    <message id="hackd6.number.defence">
      <source>Defence</source>
      <translation>Defence</translation>
    </message>
    <message id="hackd6.number.hp">
      <source>HP</source>
      <translation>HP</translation>
    </message>
    <message id="hackd6.number.level">
      <source>Level</source>
      <translation>Level</translation>
    </message>
    <message id="hackd6.number.max_hp">
      <source>Maximum HP</source>
      <translation>Maximum HP</translation>
    </message>
    <message id="hackd6.number.medkits">
      <source>Medkits</source>
      <translation>Medkits</translation>
    </message>
    <message id="hackd6.number.pet_hp">
      <source>Animal’s HP</source>
      <translation>Animal’s HP</translation>
    </message>
    <message id="hackd6.preset.closest">
      <source>Closest to the text</source>
      <translation>Closest to the text</translation>
    </message>
    <message id="hackd6.preset.recommended">
      <source>Recommended</source>
      <translation>Recommended</translation>
    </message>
    <message id="hackd6.step.add_lead">
      <source>Add a lead</source>
      <translation>Add a lead</translation>
    </message>
    <message id="hackd6.step.attack">
      <source>{name} attacks</source>
      <translation>{name} attacks</translation>
    </message>
    <message id="hackd6.step.begin.long">
      <source>A long evening</source>
      <translation>A long evening</translation>
    </message>
    <message id="hackd6.step.begin.short">
      <source>A short evening</source>
      <translation>A short evening</translation>
    </message>
    <message id="hackd6.step.begin.usual">
      <source>Begin the evening</source>
      <translation>Begin the evening</translation>
    </message>
    <message id="hackd6.step.begin_hint">
      <source>{n} scenes</source>
      <translation>{n} scenes</translation>
    </message>
    <message id="hackd6.step.build">
      <source>Build an artefact</source>
      <translation>Build an artefact</translation>
    </message>
    <message id="hackd6.step.build_hint">
      <source>A Mind test, and resources worth {cost} credits</source>
      <translation>A Mind test, and resources worth {cost} credits</translation>
    </message>
    <message id="hackd6.step.by">
      <source>{name} · {what}</source>
      <translation>{name} · {what}</translation>
    </message>
    <message id="hackd6.step.come_round">
      <source>Come round, hours later</source>
      <translation>Come round, hours later</translation>
    </message>
    <message id="hackd6.step.come_round_hint">
      <source>Everyone wakes with 1 HP. You lose something, and whatever you were fighting for.</source>
      <translation>Everyone wakes with 1 HP. You lose something, and whatever you were fighting for.</translation>
    </message>
    <message id="hackd6.step.declare">
      <source>Test out of turn</source>
      <translation>Test out of turn</translation>
    </message>
    <message id="hackd6.step.end_fight">
      <source>End the fight</source>
      <translation>End the fight</translation>
    </message>
    <message id="hackd6.step.end_hint">
      <source>Everyone who played gains a level and is healed.</source>
      <translation>Everyone who played gains a level and is healed.</translation>
    </message>
    <message id="hackd6.step.end_session">
      <source>End the session</source>
      <translation>End the session</translation>
    </message>
    <message id="hackd6.step.end_turn">
      <source>End the turn</source>
      <translation>End the turn</translation>
    </message>
    <message id="hackd6.step.enemy_turn">
      <source>{enemy:The} acts</source>
      <translation>{enemy:The} acts</translation>
    </message>
    <message id="hackd6.step.equip">
      <source>Use {item:the}</source>
      <translation>Use {item:the}</translation>
    </message>
    <message id="hackd6.step.examine">
      <source>Study {item:the}</source>
      <translation>Study {item:the}</translation>
    </message>
    <message id="hackd6.step.extra_encounter">
      <source>Roll an extra encounter</source>
      <translation>Roll an extra encounter</translation>
    </message>
    <message id="hackd6.step.farewell">
      <source>Say goodbye</source>
      <translation>Say goodbye</translation>
    </message>
    <message id="hackd6.step.fight">
      <source>Fight</source>
      <translation>Fight</translation>
    </message>
    <message id="hackd6.step.fight_anyway">
      <source>Fight, against all advice</source>
      <translation>Fight, against all advice</translation>
    </message>
    <message id="hackd6.step.finale">
      <source>On to the finale</source>
      <translation>On to the finale</translation>
    </message>
    <message id="hackd6.step.give">
      <source>Give an item</source>
      <translation>Give an item</translation>
    </message>
    <message id="hackd6.step.haggle">
      <source>Haggle</source>
      <translation>Haggle</translation>
    </message>
    <message id="hackd6.step.hand_on">
      <source>{name} goes now</source>
      <translation>{name} goes now</translation>
    </message>
    <message id="hackd6.step.hide_hint">
      <source>{forecast}. Enemies go for the others, and the next attack has advantage.</source>
      <translation>{forecast}. Enemies go for the others, and the next attack has advantage.</translation>
    </message>
    <message id="hackd6.step.hold_support">
      <source>Save it for later</source>
      <translation>Save it for later</translation>
    </message>
    <message id="hackd6.step.inflict">
      <source>Is {condition}</source>
      <translation>Is {condition}</translation>
    </message>
    <message id="hackd6.step.leave.give_up">
      <source>Give up the mission</source>
      <translation>Give up the mission</translation>
    </message>
    <message id="hackd6.step.leave.leave">
      <source>Move on</source>
      <translation>Move on</translation>
    </message>
    <message id="hackd6.step.leave.slip_away">
      <source>Slip away</source>
      <translation>Slip away</translation>
    </message>
    <message id="hackd6.step.lift">
      <source>Is no longer {condition}</source>
      <translation>Is no longer {condition}</translation>
    </message>
    <message id="hackd6.step.next_round">
      <source>Next round</source>
      <translation>Next round</translation>
    </message>
    <message id="hackd6.step.onward">
      <source>Press on</source>
      <translation>Press on</translation>
    </message>
    <message id="hackd6.step.perish">
      <source>This is the end</source>
      <translation>This is the end</translation>
    </message>
    <message id="hackd6.step.perish_hint">
      <source>Every character dies.</source>
      <translation>Every character dies.</translation>
    </message>
    <message id="hackd6.step.pocket">
      <source>Pocket it for later</source>
      <translation>Pocket it for later</translation>
    </message>
    <message id="hackd6.step.question">
      <source>Ask what they know</source>
      <translation>Ask what they know</translation>
    </message>
    <message id="hackd6.step.random_character">
      <source>Add a random character</source>
      <translation>Add a random character</translation>
    </message>
    <message id="hackd6.step.ready_made">
      <source>Bring in a ready-made crew</source>
      <translation>Bring in a ready-made crew</translation>
    </message>
    <message id="hackd6.step.remove">
      <source>Remove from the scene</source>
      <translation>Remove from the scene</translation>
    </message>
    <message id="hackd6.step.retreat">
      <source>Retreat</source>
      <translation>Retreat</translation>
    </message>
    <message id="hackd6.step.retreat_hint">
      <source>The whole party gets away with no roll, but loses something.</source>
      <translation>The whole party gets away with no roll, but loses something.</translation>
    </message>
    <message id="hackd6.step.sells" numerus="yes">
      <source>{name} sells {what:the} for {n} credits</source>
      <translation>
        <numerusform>{name} sells {what:the} for {n} credit</numerusform>
        <numerusform>{name} sells {what:the} for {n} credits</numerusform>
      </translation>
    </message>
    <message id="hackd6.step.set_out">
      <source>Set out</source>
      <translation>Set out</translation>
    </message>
    <message id="hackd6.step.stand_up">
      <source>{name} stands up</source>
      <translation>{name} stands up</translation>
    </message>
    <message id="hackd6.step.stow">
      <source>Stow {item:the}</source>
      <translation>Stow {item:the}</translation>
    </message>
    <message id="hackd6.step.strike">
      <source>Strike from hiding</source>
      <translation>Strike from hiding</translation>
    </message>
    <message id="hackd6.step.try">
      <source>Try something else</source>
      <translation>Try something else</translation>
    </message>
    <message id="hackd6.step.try_hint">
      <source>Say what you do, pick the stat that fits, and roll.</source>
      <translation>Say what you do, pick the stat that fits, and roll.</translation>
    </message>
    <message id="hackd6.step.tune">
      <source>Cyborg: lift the condition, or give it to a companion</source>
      <translation>Cyborg: lift the condition, or give it to a companion</translation>
    </message>
    <message id="hackd6.step.with_chance">
      <source>{what} · {chance}</source>
      <translation>{what} · {chance}</translation>
    </message>
    <message id="hackd6.switch.ability_limits">
      <source>Limits on abilities</source>
      <translation>Limits on abilities</translation>
    </message>
    <message id="hackd6.switch.ability_limits.help">
      <source>Our limits, such as one flash a fight. Turning them off unbalances the game; the text’s own limits stay.</source>
      <translation>Our limits, such as one flash a fight. Turning them off unbalances the game; the text’s own limits stay.</translation>
    </message>
    <message id="hackd6.switch.agile_blades">
      <source>A pirate’s blades may use Dexterity</source>
      <translation>A pirate’s blades may use Dexterity</translation>
    </message>
    <message id="hackd6.switch.agile_blades.help">
      <source>Off: blades use Toughness, like all melee.</source>
      <translation>Off: blades use Toughness, like all melee.</translation>
    </message>
    <message id="hackd6.switch.all_abilities">
      <source>Every ability up to one’s level</source>
      <translation>Every ability up to one’s level</translation>
    </message>
    <message id="hackd6.switch.all_abilities.help">
      <source>Off: a character picks one ability at each new level.</source>
      <translation>Off: a character picks one ability at each new level.</translation>
    </message>
    <message id="hackd6.switch.armour_needs_success">
      <source>Armour needs a successful test</source>
      <translation>Armour needs a successful test</translation>
    </message>
    <message id="hackd6.switch.armour_needs_success.help">
      <source>Off: armour always takes off its share, and the test only keeps effects away.</source>
      <translation>Off: armour always takes off its share, and the test only keeps effects away.</translation>
    </message>
    <message id="hackd6.switch.attack_fallen">
      <source>Enemies attack the fallen</source>
      <translation>Enemies attack the fallen</translation>
    </message>
    <message id="hackd6.switch.attack_fallen.help">
      <source>An unconscious character who is hit dies. Always so on Hard.</source>
      <translation>An unconscious character who is hit dies. Always so on Hard.</translation>
    </message>
    <message id="hackd6.switch.difficulty">
      <source>Difficulty</source>
      <translation>Difficulty</translation>
    </message>
    <message id="hackd6.switch.difficulty.easy">
      <source>Easy</source>
      <translation>Easy</translation>
    </message>
    <message id="hackd6.switch.difficulty.hard">
      <source>Hard</source>
      <translation>Hard</translation>
    </message>
    <message id="hackd6.switch.difficulty.help">
      <source>How strong the enemies that turn up are. On Hard they also attack the fallen.</source>
      <translation>How strong the enemies that turn up are. On Hard they also attack the fallen.</translation>
    </message>
    <message id="hackd6.switch.difficulty.standard">
      <source>Standard</source>
      <translation>Standard</translation>
    </message>
    <message id="hackd6.switch.enemy_hp">
      <source>Enemies’ HP</source>
      <translation>Enemies’ HP</translation>
    </message>
    <message id="hackd6.switch.enemy_hp.help">
      <source>The text’s formula can be read in two ways. Counts for enemies that have yet to appear.</source>
      <translation>The text’s formula can be read in two ways. Counts for enemies that have yet to appear.</translation>
    </message>
    <message id="hackd6.switch.enemy_hp.plus">
      <source>CR + 5</source>
      <translation>CR + 5</translation>
    </message>
    <message id="hackd6.switch.enemy_hp.times">
      <source>(CR + 1) × 5</source>
      <translation>(CR + 1) × 5</translation>
    </message>
    <message id="hackd6.switch.enemy_numbers">
      <source>Enemies’ attack and defence</source>
      <translation>Enemies’ attack and defence</translation>
    </message>
    <message id="hackd6.switch.enemy_numbers.challenge">
      <source>Both equal the challenge rating</source>
      <translation>Both equal the challenge rating</translation>
    </message>
    <message id="hackd6.switch.enemy_numbers.columns">
      <source>The ATK and DEF columns</source>
      <translation>The ATK and DEF columns</translation>
    </message>
    <message id="hackd6.switch.enemy_numbers.help">
      <source>The text offers both ways. Counts for enemies that have yet to appear.</source>
      <translation>The text offers both ways. Counts for enemies that have yet to appear.</translation>
    </message>
    <message id="hackd6.switch.missions">
      <source>Missions</source>
      <translation>Missions</translation>
    </message>
    <message id="hackd6.switch.missions.help">
      <source>An evening has a patron, a goal, obstacles and a finale. Off: only the d6 encounters. Counts from the next evening.</source>
      <translation>An evening has a patron, a goal, obstacles and a finale. Off: only the d6 encounters. Counts from the next evening.</translation>
    </message>
    <message id="hackd6.switch.ones_and_sixes">
      <source>A 1 always succeeds, a 6 always fails</source>
      <translation>A 1 always succeeds, a 6 always fails</translation>
    </message>
    <message id="hackd6.switch.ones_and_sixes.help">
      <source>Off: a test can be certain, or impossible.</source>
      <translation>Off: a test can be certain, or impossible.</translation>
    </message>
    <message id="hackd6.switch.random_targets">
      <source>Enemies pick their targets at random</source>
      <translation>Enemies pick their targets at random</translation>
    </message>
    <message id="hackd6.switch.random_targets.help">
      <source>Off: the table says whom each enemy attacks.</source>
      <translation>Off: the table says whom each enemy attacks.</translation>
    </message>
    <message id="hackd6.switch.rest_after_fight">
      <source>Recover d6 HP after a fight</source>
      <translation>Recover d6 HP after a fight</translation>
    </message>
    <message id="hackd6.switch.rest_after_fight.help">
      <source>Off: only medkits, abilities and the end of the session heal.</source>
      <translation>Off: only medkits, abilities and the end of the session heal.</translation>
    </message>
    <message id="hackd6.switch.roll_follow_ups">
      <source>Roll follow-ups ourselves</source>
      <translation>Roll follow-ups ourselves</translation>
    </message>
    <message id="hackd6.switch.roll_follow_ups.help">
      <source>The table also rolls prices, values, ties, losses and recovery. Off: the app rolls them.</source>
      <translation>The table also rolls prices, values, ties, losses and recovery. Off: the app rolls them.</translation>
    </message>
    <message id="hackd6.switch.stat_cap">
      <source>Stats stop at 6</source>
      <translation>Stats stop at 6</translation>
    </message>
    <message id="hackd6.switch.stat_cap.help">
      <source>A point that would pass 6 goes to another stat. Off: a stat may grow further.</source>
      <translation>A point that would pass 6 goes to another stat. Off: a stat may grow further.</translation>
    </message>
    <message id="hackd6.tagline">
      <source>Science fiction with one die. The easiest place to start.</source>
      <translation>Science fiction with one die. The easiest place to start.</translation>
    </message>
    <message id="hackd6.tray.test">
      <source>Test</source>
      <translation>Test</translation>
    </message>
    <message id="hackd6.tray.value">
      <source>Artefact’s value</source>
      <translation>Artefact’s value</translation>
    </message>
    <message id="hackd6.view.artefacts" numerus="yes">
      <source>{n} artefacts</source>
      <translation>
        <numerusform>{n} artefact</numerusform>
        <numerusform>{n} artefacts</numerusform>
      </translation>
    </message>
    <message id="hackd6.view.caption">
      <source>{ancestry} · {profession} {level}</source>
      <translation>{ancestry} · {profession} {level}</translation>
    </message>
    <message id="hackd6.view.caption_with_player">
      <source>{player} · {ancestry} · {profession} {level}</source>
      <translation>{player} · {ancestry} · {profession} {level}</translation>
    </message>
    <message id="hackd6.view.carries">
      <source>Carries {items:and}</source>
      <translation>Carries {items:and}</translation>
    </message>
    <message id="hackd6.view.challenge">
      <source>CR {value}</source>
      <translation>CR {value}</translation>
    </message>
    <message id="hackd6.view.credits">
      <source>Credits</source>
      <translation>Credits</translation>
    </message>
    <message id="hackd6.view.encounters">
      <source>Encounters</source>
      <translation>Encounters</translation>
    </message>
    <message id="hackd6.view.enemy">
      <source>{facts:dots}</source>
      <translation>{facts:dots}</translation>
    </message>
    <message id="hackd6.view.errand">
      <source>{goal} · {place}</source>
      <translation>{goal} · {place}</translation>
    </message>
    <message id="hackd6.view.fled">
      <source>got away</source>
      <translation>got away</translation>
    </message>
    <message id="hackd6.view.for_turns" numerus="yes">
      <source>{what} · {n} turns</source>
      <translation>
        <numerusform>{what} · {n} turn</numerusform>
        <numerusform>{what} · {n} turns</numerusform>
      </translation>
    </message>
    <message id="hackd6.view.in_port">
      <source>In port</source>
      <translation>In port</translation>
    </message>
    <message id="hackd6.view.inflicts">
      <source>can leave you {condition}</source>
      <translation>can leave you {condition}</translation>
    </message>
    <message id="hackd6.view.leads">
      <source>Leads</source>
      <translation>Leads</translation>
    </message>
    <message id="hackd6.view.medkits" numerus="yes">
      <source>{n} medkits</source>
      <translation>
        <numerusform>{n} medkit</numerusform>
        <numerusform>{n} medkits</numerusform>
      </translation>
    </message>
    <message id="hackd6.view.on_the_scanner">
      <source>There is something on the scanner.</source>
      <translation>There is something on the scanner.</translation>
    </message>
    <message id="hackd6.view.price" numerus="yes">
      <source>{n} credits</source>
      <translation>
        <numerusform>{n} credit</numerusform>
        <numerusform>{n} credits</numerusform>
      </translation>
    </message>
    <message id="hackd6.view.round">
      <source>{scene} · Round {round}</source>
      <translation>{scene} · Round {round}</translation>
    </message>
    <message id="hackd6.view.stood_down">
      <source>holding off</source>
      <translation>holding off</translation>
    </message>
    <message id="hackd6.view.unconscious">
      <source>unconscious</source>
      <translation>unconscious</translation>
    </message>
    <message id="hackd6.view.under_way">
      <source>Under way</source>
      <translation>Under way</translation>
    </message>
    <message id="hackd6.view.welcome">
      <source>The ship is fuelled and the crew is broke. Take a character each, and a die. Ciurma plays the rest of the galaxy.</source>
      <translation>The ship is fuelled and the crew is broke. Take a character each, and a die. Ciurma plays the rest of the galaxy.</translation>
    </message>
    <message id="hackd6.why.action_spent">
      <source>This turn’s action is spent.</source>
      <translation>This turn’s action is spent.</translation>
    </message>
    <message id="hackd6.why.all_enhanced">
      <source>Every weapon at hand is enhanced already.</source>
      <translation>Every weapon at hand is enhanced already.</translation>
    </message>
    <message id="hackd6.why.at_work">
      <source>It is already at work.</source>
      <translation>It is already at work.</translation>
    </message>
    <message id="hackd6.why.attack_first">
      <source>It follows an ordinary attack.</source>
      <translation>It follows an ordinary attack.</translation>
    </message>
    <message id="hackd6.why.cannot_act">
      <source>{name} cannot act now.</source>
      <translation>{name} cannot act now.</translation>
    </message>
    <message id="hackd6.why.few_resources">
      <source>It takes resources worth {cost}, and the party’s are worth {value}.</source>
      <translation>It takes resources worth {cost}, and the party’s are worth {value}.</translation>
    </message>
    <message id="hackd6.why.flatline">
      <source>Only for someone else, under 2 HP.</source>
      <translation>Only for someone else, under 2 HP.</translation>
    </message>
    <message id="hackd6.why.frightened">
      <source>Too frightened to come close, and no ranged weapon.</source>
      <translation>Too frightened to come close, and no ranged weapon.</translation>
    </message>
    <message id="hackd6.why.hidden">
      <source>Already out of sight.</source>
      <translation>Already out of sight.</translation>
    </message>
    <message id="hackd6.why.in_fight">
      <source>Not during a fight.</source>
      <translation>Not during a fight.</translation>
    </message>
    <message id="hackd6.why.last_hp">
      <source>Too few HP to pay for it.</source>
      <translation>Too few HP to pay for it.</translation>
    </message>
    <message id="hackd6.why.leap">
      <source>It takes both a ranged and a melee attack.</source>
      <translation>It takes both a ranged and a melee attack.</translation>
    </message>
    <message id="hackd6.why.no_blade">
      <source>Both attacks must be made with a blade.</source>
      <translation>Both attacks must be made with a blade.</translation>
    </message>
    <message id="hackd6.why.no_evening">
      <source>Begin the evening first.</source>
      <translation>Begin the evening first.</translation>
    </message>
    <message id="hackd6.why.no_fight">
      <source>Only in a fight.</source>
      <translation>Only in a fight.</translation>
    </message>
    <message id="hackd6.why.no_implant">
      <source>First pick the implant’s condition, in the character’s menu.</source>
      <translation>First pick the implant’s condition, in the character’s menu.</translation>
    </message>
    <message id="hackd6.why.no_medkit">
      <source>No medkit left.</source>
      <translation>No medkit left.</translation>
    </message>
    <message id="hackd6.why.no_opening.opportunity">
      <source>No enemy is down to half its HP.</source>
      <translation>No enemy is down to half its HP.</translation>
    </message>
    <message id="hackd6.why.no_opening.support">
      <source>Only against an enemy that has just traded blows with an ally.</source>
      <translation>Only against an enemy that has just traded blows with an ally.</translation>
    </message>
    <message id="hackd6.why.no_patient">
      <source>It would help nobody now.</source>
      <translation>It would help nobody now.</translation>
    </message>
    <message id="hackd6.why.no_target">
      <source>There is nobody to attack.</source>
      <translation>There is nobody to attack.</translation>
    </message>
    <message id="hackd6.why.not_known">
      <source>The character does not have that ability.</source>
      <translation>The character does not have that ability.</translation>
    </message>
    <message id="hackd6.why.not_now">
      <source>That cannot be done at this point.</source>
      <translation>That cannot be done at this point.</translation>
    </message>
    <message id="hackd6.why.not_poisoned">
      <source>Not poisoned.</source>
      <translation>Not poisoned.</translation>
    </message>
    <message id="hackd6.why.once_a_session">
      <source>One try a game session.</source>
      <translation>One try a game session.</translation>
    </message>
    <message id="hackd6.why.too_dear" numerus="yes">
      <source>The party has only {n} credits.</source>
      <translation>
        <numerusform>The party has only {n} credit.</numerusform>
        <numerusform>The party has only {n} credits.</numerusform>
      </translation>
    </message>
    <message id="hackd6.why.treated">
      <source>Once a patient between encounters.</source>
      <translation>Once a patient between encounters.</translation>
    </message>
    <message id="hackd6.why.tried">
      <source>Already tried; try again after the next scene.</source>
      <translation>Already tried; try again after the next scene.</translation>
    </message>
    <message id="hackd6.why.unhurt">
      <source>Not hurt.</source>
      <translation>Not hurt.</translation>
    </message>
    <message id="hackd6.why.used">
      <source>Already used in this fight.</source>
      <translation>Already used in this fight.</translation>
    </message>
    <message id="hackd6.why.used_this_turn">
      <source>Already used in this turn.</source>
      <translation>Already used in this turn.</translation>
    </message>
    <message id="hackd6.why.woken">
      <source>Healing wakes a character only once in a fight.</source>
      <translation>Healing wakes a character only once in a fight.</translation>
    </message>
  </context>
</TS>
