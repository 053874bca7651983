<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.area.around">
      <source>All in range</source>
      <translation>All in range</translation>
    </message>
    <message id="hexgrid.area.cone">
      <source>T-shaped cone</source>
      <translation>T-shaped cone</translation>
    </message>
    <message id="hexgrid.area.cross">
      <source>Cross-shaped blast</source>
      <translation>Cross-shaped blast</translation>
    </message>
    <message id="hexgrid.area.one">
      <source>One target</source>
      <translation>One target</translation>
    </message>
    <message id="hexgrid.area.self">
      <source>Oneself</source>
      <translation>Oneself</translation>
    </message>
    <message id="hexgrid.bonus.absorb">
      <source>Absorb</source>
      <translation>Absorb</translation>
    </message>
    <message id="hexgrid.bonus.armoured_casting">
      <source>Casting in armour</source>
      <translation>Casting in armour</translation>
    </message>
    <message id="hexgrid.bonus.cover_roll">
      <source>Chance of cover, in sixths</source>
      <translation>Chance of cover, in sixths</translation>
    </message>
    <message id="hexgrid.bonus.flanker">
      <source>Flanking</source>
      <translation>Flanking</translation>
    </message>
    <message id="hexgrid.bonus.healing">
      <source>Healing given</source>
      <translation>Healing given</translation>
    </message>
    <message id="hexgrid.bonus.initiative">
      <source>Initiative</source>
      <translation>Initiative</translation>
    </message>
    <message id="hexgrid.bonus.juggernaut">
      <source>HP lost adds to melee</source>
      <translation>HP lost adds to melee</translation>
    </message>
    <message id="hexgrid.bonus.mana_flow">
      <source>Mana each turn</source>
      <translation>Mana each turn</translation>
    </message>
    <message id="hexgrid.bonus.max_hp">
      <source>Maximum HP</source>
      <translation>Maximum HP</translation>
    </message>
    <message id="hexgrid.bonus.max_mana">
      <source>Maximum mana</source>
      <translation>Maximum mana</translation>
    </message>
    <message id="hexgrid.bonus.melee_damage">
      <source>Melee damage</source>
      <translation>Melee damage</translation>
    </message>
    <message id="hexgrid.bonus.move">
      <source>Move</source>
      <translation>Move</translation>
    </message>
    <message id="hexgrid.bonus.quick_reload">
      <source>Reload instead of moving</source>
      <translation>Reload instead of moving</translation>
    </message>
    <message id="hexgrid.bonus.regeneration">
      <source>HP each turn</source>
      <translation>HP each turn</translation>
    </message>
    <message id="hexgrid.bonus.riposte">
      <source>Damage back at melee attackers</source>
      <translation>Damage back at melee attackers</translation>
    </message>
    <message id="hexgrid.bonus.short_diagonals">
      <source>Diagonal steps cost 1</source>
      <translation>Diagonal steps cost 1</translation>
    </message>
    <message id="hexgrid.bonus.shot_damage">
      <source>Damage of shots</source>
      <translation>Damage of shots</translation>
    </message>
    <message id="hexgrid.bonus.shot_range">
      <source>Range of shots</source>
      <translation>Range of shots</translation>
    </message>
    <message id="hexgrid.bonus.shots_ignore_cover">
      <source>Shots ignore cover</source>
      <translation>Shots ignore cover</translation>
    </message>
    <message id="hexgrid.bonus.spell_damage">
      <source>Damage of spells</source>
      <translation>Damage of spells</translation>
    </message>
    <message id="hexgrid.bonus.trample">
      <source>Step in after a knock-out</source>
      <translation>Step in after a knock-out</translation>
    </message>
    <message id="hexgrid.editor.a_copy">
      <source>This is saved as a copy of your own. The original stays as it is.</source>
      <translation>This is saved as a copy of your own. The original stays as it is.</translation>
    </message>
    <message id="hexgrid.editor.add_condition">
      <source>Only if…</source>
      <translation>Only if…</translation>
    </message>
    <message id="hexgrid.editor.add_need">
      <source>Add a requirement</source>
      <translation>Add a requirement</translation>
    </message>
    <message id="hexgrid.editor.add_passive">
      <source>Add a passive bonus</source>
      <translation>Add a passive bonus</translation>
    </message>
    <message id="hexgrid.editor.add_power">
      <source>Add an ability</source>
      <translation>Add an ability</translation>
    </message>
    <message id="hexgrid.editor.add_stat">
      <source>Raise a stat</source>
      <translation>Raise a stat</translation>
    </message>
    <message id="hexgrid.editor.add_term">
      <source>Stat</source>
      <translation>Stat</translation>
    </message>
    <message id="hexgrid.editor.any_shape">
      <source>Any shape</source>
      <translation>Any shape</translation>
    </message>
    <message id="hexgrid.editor.at_least">
      <source>at least</source>
      <translation>at least</translation>
    </message>
    <message id="hexgrid.editor.copies">
      <source>It is kept in your library, for every party. A pirate who takes it gets a copy, which later edits leave alone.</source>
      <translation>It is kept in your library, for every party. A pirate who takes it gets a copy, which later edits leave alone.</translation>
    </message>
    <message id="hexgrid.editor.description">
      <source>Description</source>
      <translation>Description</translation>
    </message>
    <message id="hexgrid.editor.divisor">
      <source>Divisor</source>
      <translation>Divisor</translation>
    </message>
    <message id="hexgrid.editor.edit">
      <source>Edit</source>
      <translation>Edit</translation>
    </message>
    <message id="hexgrid.editor.effects">
      <source>Effects</source>
      <translation>Effects</translation>
    </message>
    <message id="hexgrid.editor.feat">
      <source>Feat editor</source>
      <translation>Feat editor</translation>
    </message>
    <message id="hexgrid.editor.hands">
      <source>Hands</source>
      <translation>Hands</translation>
    </message>
    <message id="hexgrid.editor.icon">
      <source>Icon</source>
      <translation>Icon</translation>
    </message>
    <message id="hexgrid.editor.item">
      <source>Item editor</source>
      <translation>Item editor</translation>
    </message>
    <message id="hexgrid.editor.kind">
      <source>Kind</source>
      <translation>Kind</translation>
    </message>
    <message id="hexgrid.editor.measure">
      <source>What is counted</source>
      <translation>What is counted</translation>
    </message>
    <message id="hexgrid.editor.more">
      <source>More options</source>
      <translation>More options</translation>
    </message>
    <message id="hexgrid.editor.name">
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message id="hexgrid.editor.needs">
      <source>Requirements</source>
      <translation>Requirements</translation>
    </message>
    <message id="hexgrid.editor.new_feat">
      <source>Write a new feat…</source>
      <translation>Write a new feat…</translation>
    </message>
    <message id="hexgrid.editor.new_item">
      <source>Make a new item…</source>
      <translation>Make a new item…</translation>
    </message>
    <message id="hexgrid.editor.once">
      <source>Only once</source>
      <translation>Only once</translation>
    </message>
    <message id="hexgrid.editor.power_name">
      <source>Its own name, if any</source>
      <translation>Its own name, if any</translation>
    </message>
    <message id="hexgrid.editor.remove">
      <source>Remove</source>
      <translation>Remove</translation>
    </message>
    <message id="hexgrid.editor.save">
      <source>Save</source>
      <translation>Save</translation>
    </message>
    <message id="hexgrid.editor.saving">
      <source>Saving: {name}</source>
      <translation>Saving: {name}</translation>
    </message>
    <message id="hexgrid.editor.shape">
      <source>Shape {n}</source>
      <translation>Shape {n}</translation>
    </message>
    <message id="hexgrid.editor.sign">
      <source>Add or subtract</source>
      <translation>Add or subtract</translation>
    </message>
    <message id="hexgrid.editor.size">
      <source>Size</source>
      <translation>Size</translation>
    </message>
    <message id="hexgrid.editor.times">
      <source>Multiplier</source>
      <translation>Multiplier</translation>
    </message>
    <message id="hexgrid.effect.damage">
      <source>Damage</source>
      <translation>Damage</translation>
    </message>
    <message id="hexgrid.effect.heal">
      <source>Healing</source>
      <translation>Healing</translation>
    </message>
    <message id="hexgrid.effect.inspire">
      <source>A stronger next attack</source>
      <translation>A stronger next attack</translation>
    </message>
    <message id="hexgrid.effect.move">
      <source>A second move</source>
      <translation>A second move</translation>
    </message>
    <message id="hexgrid.effect.revive">
      <source>Revival</source>
      <translation>Revival</translation>
    </message>
    <message id="hexgrid.effect.ward">
      <source>Absorb</source>
      <translation>Absorb</translation>
    </message>
    <message id="hexgrid.power.amount">
      <source>Amount</source>
      <translation>Amount</translation>
    </message>
    <message id="hexgrid.power.area">
      <source>Target</source>
      <translation>Target</translation>
    </message>
    <message id="hexgrid.power.boost">
      <source>Extra mana</source>
      <translation>Extra mana</translation>
    </message>
    <message id="hexgrid.power.cooldown">
      <source>Cooldown</source>
      <translation>Cooldown</translation>
    </message>
    <message id="hexgrid.power.drain">
      <source>Heals the user by half the damage</source>
      <translation>Heals the user by half the damage</translation>
    </message>
    <message id="hexgrid.power.effect">
      <source>Effect</source>
      <translation>Effect</translation>
    </message>
    <message id="hexgrid.power.fire">
      <source>Fire</source>
      <translation>Fire</translation>
    </message>
    <message id="hexgrid.power.ignores_cover">
      <source>Ignores cover</source>
      <translation>Ignores cover</translation>
    </message>
    <message id="hexgrid.power.mana">
      <source>Mana</source>
      <translation>Mana</translation>
    </message>
    <message id="hexgrid.power.pierce">
      <source>Pierces Absorb</source>
      <translation>Pierces Absorb</translation>
    </message>
    <message id="hexgrid.power.pin">
      <source>Stops the next move</source>
      <translation>Stops the next move</translation>
    </message>
    <message id="hexgrid.power.push">
      <source>Pushes</source>
      <translation>Pushes</translation>
    </message>
    <message id="hexgrid.power.quick">
      <source>Takes no action</source>
      <translation>Takes no action</translation>
    </message>
    <message id="hexgrid.power.range">
      <source>Range</source>
      <translation>Range</translation>
    </message>
    <message id="hexgrid.power.reload">
      <source>Needs reloading</source>
      <translation>Needs reloading</translation>
    </message>
    <message id="hexgrid.power.shrapnel">
      <source>Needs shrapnel</source>
      <translation>Needs shrapnel</translation>
    </message>
    <message id="hexgrid.power.splash">
      <source>Beside the centre</source>
      <translation>Beside the centre</translation>
    </message>
    <message id="hexgrid.power.with_weapon">
      <source>Adds to a melee attack</source>
      <translation>Adds to a melee attack</translation>
    </message>
  </context>
</TS>
