<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="hero.chances">
      <source>{name} hits on {hits}- ({chance}) and is hit on {is_hit}- ({risk})</source>
      <translation>{name} hits on {hits}- ({chance}) and is hit on {is_hit}- ({risk})</translation>
    </message>
    <message id="hero.characteristics">
      <source>Characteristics</source>
      <translation>Characteristics</translation>
    </message>
    <message id="hero.creature.armour">
      <source>Armour</source>
      <translation>Armour</translation>
    </message>
    <message id="hero.creature.arts">
      <source>Martial arts</source>
      <translation>Martial arts</translation>
    </message>
    <message id="hero.creature.body">
      <source>BODY</source>
      <translation>BODY</translation>
    </message>
    <message id="hero.creature.bought">
      <source>Figured values</source>
      <translation>Figured values</translation>
    </message>
    <message id="hero.creature.comeliness">
      <source>COM</source>
      <translation>COM</translation>
    </message>
    <message id="hero.creature.constitution">
      <source>CON</source>
      <translation>CON</translation>
    </message>
    <message id="hero.creature.dexterity">
      <source>DEX</source>
      <translation>DEX</translation>
    </message>
    <message id="hero.creature.edition">
      <source>Edition</source>
      <translation>Edition</translation>
    </message>
    <message id="hero.creature.ego">
      <source>EGO</source>
      <translation>EGO</translation>
    </message>
    <message id="hero.creature.intelligence">
      <source>INT</source>
      <translation>INT</translation>
    </message>
    <message id="hero.creature.levels">
      <source>Combat Skill Levels</source>
      <translation>Combat Skill Levels</translation>
    </message>
    <message id="hero.creature.powers">
      <source>Powers and spells</source>
      <translation>Powers and spells</translation>
    </message>
    <message id="hero.creature.presence">
      <source>PRE</source>
      <translation>PRE</translation>
    </message>
    <message id="hero.creature.resistant">
      <source>Defences</source>
      <translation>Defences</translation>
    </message>
    <message id="hero.creature.skills">
      <source>Skills</source>
      <translation>Skills</translation>
    </message>
    <message id="hero.creature.strength">
      <source>STR</source>
      <translation>STR</translation>
    </message>
    <message id="hero.creature.tactics">
      <source>Tactics</source>
      <translation>Tactics</translation>
    </message>
    <message id="hero.creature.weapons">
      <source>Weapons</source>
      <translation>Weapons</translation>
    </message>
    <message id="hero.credit">
      <source>After “Menare la gente con l’Hero System” (2009), an Italian group’s summary. HERO System belongs to Hero Games; this is an unofficial aid.</source>
      <translation>After “Menare la gente con l’Hero System” (2009), an Italian group’s summary. HERO System belongs to Hero Games; this is an unofficial aid.</translation>
    </message>
    <message id="hero.name">
      <source>Hero System</source>
      <translation>Hero System</translation>
    </message>
    <message id="hero.outmatched">
      <source>This one alone is more than a match for the party.</source>
      <translation>This one alone is more than a match for the party.</translation>
    </message>
    <message id="hero.preset.fifth">
      <source>5th edition</source>
      <translation>5th edition</translation>
    </message>
    <message id="hero.preset.house">
      <source>House summary</source>
      <translation>House summary</translation>
    </message>
    <message id="hero.runs">
      <source>Running {metres} m</source>
      <translation>Running {metres} m</translation>
    </message>
    <message id="hero.switch.ask_to_abort">
      <source>Pause before an opponent’s attack</source>
      <translation>Pause before an opponent’s attack</translation>
    </message>
    <message id="hero.switch.ask_to_abort.help">
      <source>The target may then abort to a defence, and the table may overrule the opponent. Without it fights go faster.</source>
      <translation>The target may then abort to a defence, and the table may overrule the opponent. Without it fights go faster.</translation>
    </message>
    <message id="hero.switch.brace_only_against_range">
      <source>Brace only offsets range</source>
      <translation>Brace only offsets range</translation>
    </message>
    <message id="hero.switch.brace_only_against_range.help">
      <source>Otherwise it gives +2 OCV to any attack.</source>
      <translation>Otherwise it gives +2 OCV to any attack.</translation>
    </message>
    <message id="hero.switch.casting_margin_adds_ocv">
      <source>The casting margin adds to OCV</source>
      <translation>The casting margin adds to OCV</translation>
    </message>
    <message id="hero.switch.casting_margin_adds_ocv.help">
      <source>Each point by which the casting roll is made gives +1 to hit.</source>
      <translation>Each point by which the casting roll is made gives +1 to hit.</translation>
    </message>
    <message id="hero.switch.combat_value">
      <source>Combat value (CV)</source>
      <translation>Combat value (CV)</translation>
    </message>
    <message id="hero.switch.combat_value.dex_3">
      <source>DEX / 3</source>
      <translation>DEX / 3</translation>
    </message>
    <message id="hero.switch.combat_value.dex_5">
      <source>DEX / 5</source>
      <translation>DEX / 5</translation>
    </message>
    <message id="hero.switch.combat_value.help">
      <source>OCV and DCV start from this. A 6th-edition sheet keeps its own.</source>
      <translation>OCV and DCV start from this. A 6th-edition sheet keeps its own.</translation>
    </message>
    <message id="hero.switch.dive_needs_roll">
      <source>Dive for Cover needs a DEX roll</source>
      <translation>Dive for Cover needs a DEX roll</translation>
    </message>
    <message id="hero.switch.dive_needs_roll.help">
      <source>At −1 for every 2 m of the area’s radius.</source>
      <translation>At −1 for every 2 m of the area’s radius.</translation>
    </message>
    <message id="hero.switch.multiplier_at_least_one">
      <source>The STUN multiplier is at least 1</source>
      <translation>The STUN multiplier is at least 1</translation>
    </message>
    <message id="hero.switch.multiplier_at_least_one.help">
      <source>Otherwise a 1 on the multiplier die means that killing damage does no STUN.</source>
      <translation>Otherwise a 1 on the multiplier die means that killing damage does no STUN.</translation>
    </message>
    <message id="hero.switch.normal_defence_stops_killing_stun">
      <source>Normal defence helps against killing STUN</source>
      <translation>Normal defence helps against killing STUN</translation>
    </message>
    <message id="hero.switch.normal_defence_stops_killing_stun.help">
      <source>Only for a target that has some resistant defence too.</source>
      <translation>Only for a target that has some resistant defence too.</translation>
    </message>
    <message id="hero.switch.simple_order">
      <source>Simple order</source>
      <translation>Simple order</translation>
    </message>
    <message id="hero.switch.simple_order.help">
      <source>One action each a round, by DEX, in place of the speed chart.</source>
      <translation>One action each a round, by DEX, in place of the speed chart.</translation>
    </message>
    <message id="hero.switch.stun_per_body">
      <source>At least 1 STUN for each BODY taken</source>
      <translation>At least 1 STUN for each BODY taken</translation>
    </message>
    <message id="hero.switch.stun_per_body.help">
      <source>A wound always hurts, whatever the defences stop.</source>
      <translation>A wound always hurts, whatever the defences stop.</translation>
    </message>
    <message id="hero.switch.table_rolls_encounters">
      <source>The table rolls encounters</source>
      <translation>The table rolls encounters</translation>
    </message>
    <message id="hero.switch.table_rolls_encounters.help">
      <source>The app asks for the encounter’s dice instead of rolling them.</source>
      <translation>The app asks for the encounter’s dice instead of rolling them.</translation>
    </message>
    <message id="hero.tactics.fierce">
      <source>Fierce: attacks whoever is near, to the end</source>
      <translation>Fierce: attacks whoever is near, to the end</translation>
    </message>
    <message id="hero.tactics.wary">
      <source>Wary: goes for the wounded, dives for cover, flees when dying</source>
      <translation>Wary: goes for the wounded, dives for cover, flees when dying</translation>
    </message>
    <message id="hero.tagline">
      <source>Fantasy fights and spells on 3d6, with all the arithmetic done for you.</source>
      <translation>Fantasy fights and spells on 3d6, with all the arithmetic done for you.</translation>
    </message>
    <message id="hero.tray.killing">
      <source>Killing damage</source>
      <translation>Killing damage</translation>
    </message>
    <message id="hero.tray.normal">
      <source>Normal damage</source>
      <translation>Normal damage</translation>
    </message>
    <message id="hero.tray.skill">
      <source>Skill roll</source>
      <translation>Skill roll</translation>
    </message>
  </context>
</TS>
