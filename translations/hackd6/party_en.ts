<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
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
    <message id="hackd6.fight.numbered">
      <source>{name} {number}</source>
      <translation>{name} {number}</translation>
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
    <message id="hackd6.fix.number">
      <source>{name} · {what}: now {value}</source>
      <translation>{name} · {what}: now {value}</translation>
    </message>
    <message id="hackd6.gear.added">
      <source>{name} gains an item: {item}.</source>
      <translation>{name} gains an item: {item}.</translation>
    </message>
    <message id="hackd6.gear.armour">
      <source>{stat} · stops {rating}</source>
      <translation>{stat} · stops {rating}</translation>
    </message>
    <message id="hackd6.gear.artefact">
      <source>{stat} +{bonus}, once · {n} credits</source>
      <translation>{stat} +{bonus}, once · {n} credits</translation>
    </message>
    <message id="hackd6.gear.dropped">
      <source>{name} leaves an item behind: {item}.</source>
      <translation>{name} leaves an item behind: {item}.</translation>
    </message>
    <message id="hackd6.gear.enhanced">
      <source>{name} (enhanced)</source>
      <translation>{name} (enhanced)</translation>
    </message>
    <message id="hackd6.gear.equipped">
      <source>{name} equips: {item}.</source>
      <translation>{name} equips: {item}.</translation>
    </message>
    <message id="hackd6.gear.give_to">
      <source>Who gets it?</source>
      <translation>Who gets it?</translation>
    </message>
    <message id="hackd6.gear.give_what">
      <source>What does {name} give?</source>
      <translation>What does {name} give?</translation>
    </message>
    <message id="hackd6.gear.given">
      <source>{name} hands {other} an item: {item}.</source>
      <translation>{name} hands {other} an item: {item}.</translation>
    </message>
    <message id="hackd6.gear.gone">
      <source>That item is no longer there.</source>
      <translation>That item is no longer there.</translation>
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
    <message id="hackd6.gear.stowed">
      <source>{name} stows: {item}.</source>
      <translation>{name} stows: {item}.</translation>
    </message>
    <message id="hackd6.gear.weapon">
      <source>{stat} · damage {damage}</source>
      <translation>{stat} · damage {damage}</translation>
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
      <source>{name} has the implant tuned to a condition: {condition}.</source>
      <translation>{name} has the implant tuned to a condition: {condition}.</translation>
    </message>
    <message id="hackd6.grow.learns">
      <source>{name} learns: {abilities:and}.</source>
      <translation>{name} learns: {abilities:and}.</translation>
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
      <source>{name} improves: {stat} is now {value}.</source>
      <translation>{name} improves: {stat} is now {value}.</translation>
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
  </context>
</TS>
