<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.creature.armour">
      <source>Armour</source>
      <translation>Armour</translation>
    </message>
    <message id="hackd6.creature.attack">
      <source>ATK</source>
      <translation>ATK</translation>
    </message>
    <message id="hackd6.creature.being">
      <source>Kind of being</source>
      <translation>Kind of being</translation>
    </message>
    <message id="hackd6.creature.defence">
      <source>DEF</source>
      <translation>DEF</translation>
    </message>
    <message id="hackd6.creature.effect">
      <source>Effect</source>
      <translation>Effect</translation>
    </message>
    <message id="hackd6.creature.enhanced">
      <source>Enhanced weapon</source>
      <translation>Enhanced weapon</translation>
    </message>
    <message id="hackd6.creature.hp">
      <source>Hit points</source>
      <translation>Hit points</translation>
    </message>
    <message id="hackd6.creature.weapon">
      <source>Weapon</source>
      <translation>Weapon</translation>
    </message>
    <message id="hackd6.pane.abilities">
      <source>Abilities</source>
      <translation>Abilities</translation>
    </message>
    <message id="hackd6.pane.add">
      <source>Add</source>
      <translation>Add</translation>
    </message>
    <message id="hackd6.pane.add_item">
      <source>Add an item</source>
      <translation>Add an item</translation>
    </message>
    <message id="hackd6.pane.ancestry">
      <source>Ancestry</source>
      <translation>Ancestry</translation>
    </message>
    <message id="hackd6.pane.another_name">
      <source>Suggest another name</source>
      <translation>Suggest another name</translation>
    </message>
    <message id="hackd6.pane.armour.0">
      <source>none</source>
      <translation>none</translation>
    </message>
    <message id="hackd6.pane.armour.1">
      <source>light (1)</source>
      <translation>light (1)</translation>
    </message>
    <message id="hackd6.pane.armour.2">
      <source>medium (2)</source>
      <translation>medium (2)</translation>
    </message>
    <message id="hackd6.pane.armour.3">
      <source>heavy (3)</source>
      <translation>heavy (3)</translation>
    </message>
    <message id="hackd6.pane.at_level">
      <source>Level {level}: {names}</source>
      <translation>Level {level}: {names}</translation>
    </message>
    <message id="hackd6.pane.bonus">
      <source>The ancestry’s point</source>
      <translation>The ancestry’s point</translation>
    </message>
    <message id="hackd6.pane.columns_note">
      <source>ATK and DEF count when the party’s settings say so, or when there is no challenge rating. Only animals can be tamed.</source>
      <translation>ATK and DEF count when the party’s settings say so, or when there is no challenge rating. Only animals can be tamed.</translation>
    </message>
    <message id="hackd6.pane.conditions">
      <source>Is {names:and}</source>
      <translation>Is {names:and}</translation>
    </message>
    <message id="hackd6.pane.drop">
      <source>Drop: {item}</source>
      <translation>Drop: {item}</translation>
    </message>
    <message id="hackd6.pane.from_challenge">
      <source>from the challenge rating</source>
      <translation>from the challenge rating</translation>
    </message>
    <message id="hackd6.pane.give">
      <source>Give: {item}</source>
      <translation>Give: {item}</translation>
    </message>
    <message id="hackd6.pane.hp">
      <source>{hp} HP</source>
      <translation>{hp} HP</translation>
    </message>
    <message id="hackd6.pane.hp_of">
      <source>{hp} of {most} HP</source>
      <translation>{hp} of {most} HP</translation>
    </message>
    <message id="hackd6.pane.implant">
      <source>Cyborg implant: {condition}</source>
      <translation>Cyborg implant: {condition}</translation>
    </message>
    <message id="hackd6.pane.in_use">
      <source>In use</source>
      <translation>In use</translation>
    </message>
    <message id="hackd6.pane.item">
      <source>Item</source>
      <translation>Item</translation>
    </message>
    <message id="hackd6.pane.join">
      <source>Join the party</source>
      <translation>Join the party</translation>
    </message>
    <message id="hackd6.pane.kit">
      <source>Kit</source>
      <translation>Kit</translation>
    </message>
    <message id="hackd6.pane.knack">
      <source>+1 on tests: {tag}</source>
      <translation>+1 on tests: {tag}</translation>
    </message>
    <message id="hackd6.pane.known">
      <source>Known: {name}</source>
      <translation>Known: {name}</translation>
    </message>
    <message id="hackd6.pane.learn">
      <source>Learn</source>
      <translation>Learn</translation>
    </message>
    <message id="hackd6.pane.learn_this">
      <source>Learn: {name}</source>
      <translation>Learn: {name}</translation>
    </message>
    <message id="hackd6.pane.level">
      <source>level {level}</source>
      <translation>level {level}</translation>
    </message>
    <message id="hackd6.pane.lines">
      <source>{first}
{rest}</source>
      <translation>{first}
{rest}</translation>
    </message>
    <message id="hackd6.pane.medkit_use">
      <source>As an action, heal 3 HP.</source>
      <translation>As an action, heal 3 HP.</translation>
    </message>
    <message id="hackd6.pane.move">
      <source>Move a point, if you like</source>
      <translation>Move a point, if you like</translation>
    </message>
    <message id="hackd6.pane.move_to">
      <source>+1 {new}, −1 {old}</source>
      <translation>+1 {new}, −1 {old}</translation>
    </message>
    <message id="hackd6.pane.no_abilities">
      <source>None yet. The first come at level 2, when a game session ends.</source>
      <translation>None yet. The first come at level 2, when a game session ends.</translation>
    </message>
    <message id="hackd6.pane.no_effect">
      <source>none</source>
      <translation>none</translation>
    </message>
    <message id="hackd6.pane.no_implant">
      <source>Pick the implant’s condition</source>
      <translation>Pick the implant’s condition</translation>
    </message>
    <message id="hackd6.pane.no_move">
      <source>Leave them as they are</source>
      <translation>Leave them as they are</translation>
    </message>
    <message id="hackd6.pane.out_of">
      <source>/ {most} HP</source>
      <translation>/ {most} HP</translation>
    </message>
    <message id="hackd6.pane.pair">
      <source>{first} · {second}</source>
      <translation>{first} · {second}</translation>
    </message>
    <message id="hackd6.pane.pet">
      <source>Tamed: it attacks with your Instinct.</source>
      <translation>Tamed: it attacks with your Instinct.</translation>
    </message>
    <message id="hackd6.pane.plus_one">
      <source>+1 {stat}</source>
      <translation>+1 {stat}</translation>
    </message>
    <message id="hackd6.pane.points" numerus="yes">
      <source>{n} stat points to spend</source>
      <translation>
        <numerusform>{n} stat point to spend</numerusform>
        <numerusform>{n} stat points to spend</numerusform>
      </translation>
    </message>
    <message id="hackd6.pane.profession">
      <source>Profession</source>
      <translation>Profession</translation>
    </message>
    <message id="hackd6.pane.random">
      <source>Pick at random</source>
      <translation>Pick at random</translation>
    </message>
    <message id="hackd6.pane.spend">
      <source>Spend a point: {stat}</source>
      <translation>Spend a point: {stat}</translation>
    </message>
    <message id="hackd6.pane.stat_is">
      <source>{stat} {value}</source>
      <translation>{stat} {value}</translation>
    </message>
    <message id="hackd6.pane.to_come">
      <source>Abilities to come</source>
      <translation>Abilities to come</translation>
    </message>
    <message id="hackd6.pane.understood">
      <source>Its purpose is known</source>
      <translation>Its purpose is known</translation>
    </message>
    <message id="hackd6.pane.unknown">
      <source>Not yet known: {name}</source>
      <translation>Not yet known: {name}</translation>
    </message>
    <message id="hackd6.pane.use.dexterity">
      <source>Speed and aim; shooting, dodging and fleeing</source>
      <translation>Speed and aim; shooting, dodging and fleeing</translation>
    </message>
    <message id="hackd6.pane.use.instinct">
      <source>Senses and dealing with others; animals and dodging</source>
      <translation>Senses and dealing with others; animals and dodging</translation>
    </message>
    <message id="hackd6.pane.use.mind">
      <source>Reasoning and learning; tech weapons, tech armour and dodging</source>
      <translation>Reasoning and learning; tech weapons, tech armour and dodging</translation>
    </message>
    <message id="hackd6.pane.use.toughness">
      <source>Muscle and stamina; melee and physical armour</source>
      <translation>Muscle and stamina; melee and physical armour</translation>
    </message>
    <message id="hackd6.pane.use_this">
      <source>In use: {item}</source>
      <translation>In use: {item}</translation>
    </message>
    <message id="hackd6.pane.ware">
      <source>Type</source>
      <translation>Type</translation>
    </message>
    <message id="hackd6.pane.ware.armour">
      <source>Armour</source>
      <translation>Armour</translation>
    </message>
    <message id="hackd6.pane.ware.artefact">
      <source>Artefact</source>
      <translation>Artefact</translation>
    </message>
    <message id="hackd6.pane.ware.resource">
      <source>Resource</source>
      <translation>Resource</translation>
    </message>
    <message id="hackd6.pane.ware.weapon">
      <source>Weapon</source>
      <translation>Weapon</translation>
    </message>
    <message id="hackd6.pane.worth">
      <source>Worth in credits</source>
      <translation>Worth in credits</translation>
    </message>
  </context>
</TS>
