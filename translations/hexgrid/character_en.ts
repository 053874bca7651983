<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.board.awarded">
      <source>{names:and} {names:gains/gain} {n} experience</source>
      <translation>{names:and} {names:gains/gain} {n} experience</translation>
    </message>
    <message id="hexgrid.board.experience_set">
      <source>{name} now has {n} experience</source>
      <translation>{name} now has {n} experience</translation>
    </message>
    <message id="hexgrid.board.forgets">
      <source>{name} gives up the feat {feat}</source>
      <translation>{name} gives up the feat {feat}</translation>
    </message>
    <message id="hexgrid.board.largest">
      <source>The board is as large as the party’s settings allow</source>
      <translation>The board is as large as the party’s settings allow</translation>
    </message>
    <message id="hexgrid.board.learns">
      <source>{name} learns the feat {feat}</source>
      <translation>{name} learns the feat {feat}</translation>
    </message>
    <message id="hexgrid.board.locked">
      <source>During an encounter the board is locked, but you can sketch a plan</source>
      <translation>During an encounter the board is locked, but you can sketch a plan</translation>
    </message>
    <message id="hexgrid.board.no_plan">
      <source>Nothing is planned there</source>
      <translation>Nothing is planned there</translation>
    </message>
    <message id="hexgrid.board.on_paper">
      <source>{name:Own} grid is kept on paper</source>
      <translation>{name:Own} grid is kept on paper</translation>
    </message>
    <message id="hexgrid.board.only_once">
      <source>A pirate can have {feat} only once</source>
      <translation>A pirate can have {feat} only once</translation>
    </message>
    <message id="hexgrid.board.outside">
      <source>That reaches off the board</source>
      <translation>That reaches off the board</translation>
    </message>
    <message id="hexgrid.board.taken">
      <source>A hex there is already filled</source>
      <translation>A hex there is already filled</translation>
    </message>
    <message id="hexgrid.board.too_dear">
      <source>Not enough experience: it costs {cost}, with {has} to spend</source>
      <translation>Not enough experience: it costs {cost}, with {has} to spend</translation>
    </message>
    <message id="hexgrid.board.wrong_shape" numerus="yes">
      <source>This feat covers {n} connected hexes, in a shape that it allows</source>
      <translation>
        <numerusform>This feat covers {n} hex</numerusform>
        <numerusform>This feat covers {n} connected hexes, in a shape that it allows</numerusform>
      </translation>
    </message>
    <message id="hexgrid.casting.armour">
      <source>No spells can be cast with {item:the} on</source>
      <translation>No spells can be cast with {item:the} on</translation>
    </message>
    <message id="hexgrid.casting.hands">
      <source>Casting needs two empty hands or a staff</source>
      <translation>Casting needs two empty hands or a staff</translation>
    </message>
    <message id="hexgrid.creature.base_hp">
      <source>HP before Health</source>
      <translation>HP before Health</translation>
    </message>
    <message id="hexgrid.creature.charisma">
      <source>Charisma</source>
      <translation>Charisma</translation>
    </message>
    <message id="hexgrid.creature.feats">
      <source>Feats</source>
      <translation>Feats</translation>
    </message>
    <message id="hexgrid.creature.health">
      <source>Health</source>
      <translation>Health</translation>
    </message>
    <message id="hexgrid.creature.intelligence">
      <source>Intelligence</source>
      <translation>Intelligence</translation>
    </message>
    <message id="hexgrid.creature.items">
      <source>Equipment</source>
      <translation>Equipment</translation>
    </message>
    <message id="hexgrid.creature.luck">
      <source>Luck</source>
      <translation>Luck</translation>
    </message>
    <message id="hexgrid.creature.magic">
      <source>Magic</source>
      <translation>Magic</translation>
    </message>
    <message id="hexgrid.creature.might">
      <source>Might</source>
      <translation>Might</translation>
    </message>
    <message id="hexgrid.creature.perception">
      <source>Perception</source>
      <translation>Perception</translation>
    </message>
    <message id="hexgrid.creature.quickness">
      <source>Quickness</source>
      <translation>Quickness</translation>
    </message>
    <message id="hexgrid.creature.spirit">
      <source>Spirit</source>
      <translation>Spirit</translation>
    </message>
    <message id="hexgrid.fact.adds">
      <source>{stat} {value:+}</source>
      <translation>{stat} {value:+}</translation>
    </message>
    <message id="hexgrid.fact.all">
      <source>{facts:dots}</source>
      <translation>{facts:dots}</translation>
    </message>
    <message id="hexgrid.fact.allies">
      <source>every ally in range</source>
      <translation>every ally in range</translation>
    </message>
    <message id="hexgrid.fact.boost">
      <source>extra mana for range or cooldown: up to {value}</source>
      <translation>extra mana for range or cooldown: up to {value}</translation>
    </message>
    <message id="hexgrid.fact.cone">
      <source>T-shaped cone</source>
      <translation>T-shaped cone</translation>
    </message>
    <message id="hexgrid.fact.cooldown">
      <source>cooldown {value}</source>
      <translation>cooldown {value}</translation>
    </message>
    <message id="hexgrid.fact.cover_roll">
      <source>When attacked, in cover on a roll of {value}+</source>
      <translation>When attacked, in cover on a roll of {value}+</translation>
    </message>
    <message id="hexgrid.fact.cross">
      <source>cross-shaped blast</source>
      <translation>cross-shaped blast</translation>
    </message>
    <message id="hexgrid.fact.damage">
      <source>Damage {value}</source>
      <translation>Damage {value}</translation>
    </message>
    <message id="hexgrid.fact.damage_equals">
      <source>Damage = {value}</source>
      <translation>Damage = {value}</translation>
    </message>
    <message id="hexgrid.fact.drain">
      <source>heals the user by half the damage</source>
      <translation>heals the user by half the damage</translation>
    </message>
    <message id="hexgrid.fact.enemies">
      <source>every enemy in range</source>
      <translation>every enemy in range</translation>
    </message>
    <message id="hexgrid.fact.extra">
      <source>With {needs:and}: {effect}</source>
      <translation>With {needs:and}: {effect}</translation>
    </message>
    <message id="hexgrid.fact.fire">
      <source>fire</source>
      <translation>fire</translation>
    </message>
    <message id="hexgrid.fact.hands" numerus="yes">
      <source>{n} hands</source>
      <translation>
        <numerusform>{n} hand</numerusform>
        <numerusform>{n} hands</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fact.heal">
      <source>Heals {value} HP</source>
      <translation>Heals {value} HP</translation>
    </message>
    <message id="hexgrid.fact.ignores_cover">
      <source>ignores cover</source>
      <translation>ignores cover</translation>
    </message>
    <message id="hexgrid.fact.inspire">
      <source>Next attack + {value}</source>
      <translation>Next attack + {value}</translation>
    </message>
    <message id="hexgrid.fact.mana">
      <source>mana {value}</source>
      <translation>mana {value}</translation>
    </message>
    <message id="hexgrid.fact.move">
      <source>A second move</source>
      <translation>A second move</translation>
    </message>
    <message id="hexgrid.fact.named">
      <source>{name}: {facts}</source>
      <translation>{name}: {facts}</translation>
    </message>
    <message id="hexgrid.fact.once">
      <source>only once</source>
      <translation>only once</translation>
    </message>
    <message id="hexgrid.fact.pierce">
      <source>pierces Absorb {value}</source>
      <translation>pierces Absorb {value}</translation>
    </message>
    <message id="hexgrid.fact.pin">
      <source>stops the next move</source>
      <translation>stops the next move</translation>
    </message>
    <message id="hexgrid.fact.push">
      <source>pushes {value}</source>
      <translation>pushes {value}</translation>
    </message>
    <message id="hexgrid.fact.quick">
      <source>takes no action</source>
      <translation>takes no action</translation>
    </message>
    <message id="hexgrid.fact.range">
      <source>range {value}</source>
      <translation>range {value}</translation>
    </message>
    <message id="hexgrid.fact.reload">
      <source>reload</source>
      <translation>reload</translation>
    </message>
    <message id="hexgrid.fact.revive">
      <source>Revives at 1 HP and heals {value}</source>
      <translation>Revives at 1 HP and heals {value}</translation>
    </message>
    <message id="hexgrid.fact.self">
      <source>on oneself</source>
      <translation>on oneself</translation>
    </message>
    <message id="hexgrid.fact.shrapnel">
      <source>needs shrapnel</source>
      <translation>needs shrapnel</translation>
    </message>
    <message id="hexgrid.fact.size">
      <source>Size {n}</source>
      <translation>Size {n}</translation>
    </message>
    <message id="hexgrid.fact.splash">
      <source>{value} beside the centre</source>
      <translation>{value} beside the centre</translation>
    </message>
    <message id="hexgrid.fact.sum">
      <source>{parts:sum}</source>
      <translation>{parts:sum}</translation>
    </message>
    <message id="hexgrid.fact.uses">
      <source>{n} left</source>
      <translation>{n} left</translation>
    </message>
    <message id="hexgrid.fact.ward">
      <source>Gives Absorb {value}</source>
      <translation>Gives Absorb {value}</translation>
    </message>
    <message id="hexgrid.fact.weapon">
      <source>A melee attack</source>
      <translation>A melee attack</translation>
    </message>
    <message id="hexgrid.fact.weapon_plus">
      <source>A melee attack + {value}</source>
      <translation>A melee attack + {value}</translation>
    </message>
    <message id="hexgrid.feat_kind.ability">
      <source>Ability</source>
      <translation>Ability</translation>
    </message>
    <message id="hexgrid.feat_kind.passive">
      <source>Passive</source>
      <translation>Passive</translation>
    </message>
    <message id="hexgrid.feat_kind.spell">
      <source>Spell</source>
      <translation>Spell</translation>
    </message>
    <message id="hexgrid.gear.full">
      <source>A pirate carries at most {limit} different items</source>
      <translation>A pirate carries at most {limit} different items</translation>
    </message>
    <message id="hexgrid.gear.loss">
      <source>The change costs {name} {losses:and}</source>
      <translation>The change costs {name} {losses:and}</translation>
    </message>
    <message id="hexgrid.gear.loss.absorb">
      <source>{n} Absorb</source>
      <translation>{n} Absorb</translation>
    </message>
    <message id="hexgrid.gear.loss.hp">
      <source>{n} maximum HP</source>
      <translation>{n} maximum HP</translation>
    </message>
    <message id="hexgrid.gear.needs_hands" numerus="yes">
      <source>Needs {n} empty hands</source>
      <translation>
        <numerusform>Needs an empty hand</numerusform>
        <numerusform>Needs {n} empty hands</numerusform>
      </translation>
    </message>
    <message id="hexgrid.gear.not_carried">
      <source>That item is no longer carried</source>
      <translation>That item is no longer carried</translation>
    </message>
    <message id="hexgrid.gear.parts_with">
      <source>{name} parts with {item:one}</source>
      <translation>{name} parts with {item:one}</translation>
    </message>
    <message id="hexgrid.gear.puts_away">
      <source>{name} puts {item:the} away</source>
      <translation>{name} puts {item:the} away</translation>
    </message>
    <message id="hexgrid.gear.readies">
      <source>{name} frees both hands for {item:the}</source>
      <translation>{name} frees both hands for {item:the}</translation>
    </message>
    <message id="hexgrid.gear.receives">
      <source>{name} gets {item:one}</source>
      <translation>{name} gets {item:one}</translation>
    </message>
    <message id="hexgrid.gear.takes_up">
      <source>{name} takes up {item:the}</source>
      <translation>{name} takes up {item:the}</translation>
    </message>
    <message id="hexgrid.gives.absorb">
      <source>Absorb {value}</source>
      <translation>Absorb {value}</translation>
    </message>
    <message id="hexgrid.gives.armoured_casting">
      <source>May cast spells in armour</source>
      <translation>May cast spells in armour</translation>
    </message>
    <message id="hexgrid.gives.cover_roll">
      <source>Chance of cover when attacked: {value} in 6</source>
      <translation>Chance of cover when attacked: {value} in 6</translation>
    </message>
    <message id="hexgrid.gives.flanker">
      <source>Might and Magic + {value} against adjacent enemies, multiplied by adjacent allies with Flanker</source>
      <translation>Might and Magic + {value} against adjacent enemies, multiplied by adjacent allies with Flanker</translation>
    </message>
    <message id="hexgrid.gives.healing">
      <source>Healing given + {value}</source>
      <translation>Healing given + {value}</translation>
    </message>
    <message id="hexgrid.gives.initiative">
      <source>Initiative + {value}</source>
      <translation>Initiative + {value}</translation>
    </message>
    <message id="hexgrid.gives.juggernaut">
      <source>HP lost is added to the next melee attack</source>
      <translation>HP lost is added to the next melee attack</translation>
    </message>
    <message id="hexgrid.gives.mana_flow">
      <source>Mana regained each turn: {value}</source>
      <translation>Mana regained each turn: {value}</translation>
    </message>
    <message id="hexgrid.gives.max_hp">
      <source>Maximum HP + {value}</source>
      <translation>Maximum HP + {value}</translation>
    </message>
    <message id="hexgrid.gives.max_mana">
      <source>Maximum mana + {value}</source>
      <translation>Maximum mana + {value}</translation>
    </message>
    <message id="hexgrid.gives.melee_damage">
      <source>Melee damage + {value}</source>
      <translation>Melee damage + {value}</translation>
    </message>
    <message id="hexgrid.gives.move">
      <source>Move + {value}</source>
      <translation>Move + {value}</translation>
    </message>
    <message id="hexgrid.gives.quick_reload">
      <source>May reload instead of moving</source>
      <translation>May reload instead of moving</translation>
    </message>
    <message id="hexgrid.gives.regeneration">
      <source>HP regained each turn: {value}</source>
      <translation>HP regained each turn: {value}</translation>
    </message>
    <message id="hexgrid.gives.riposte">
      <source>Damage back at a melee attacker: {value}</source>
      <translation>Damage back at a melee attacker: {value}</translation>
    </message>
    <message id="hexgrid.gives.short_diagonals">
      <source>Diagonal steps cost 1</source>
      <translation>Diagonal steps cost 1</translation>
    </message>
    <message id="hexgrid.gives.shot_damage">
      <source>Damage of shots + {value}</source>
      <translation>Damage of shots + {value}</translation>
    </message>
    <message id="hexgrid.gives.shot_range">
      <source>Range of shots + {value}</source>
      <translation>Range of shots + {value}</translation>
    </message>
    <message id="hexgrid.gives.shots_ignore_cover">
      <source>Shots ignore cover</source>
      <translation>Shots ignore cover</translation>
    </message>
    <message id="hexgrid.gives.spell_damage">
      <source>Damage of spells + {value}</source>
      <translation>Damage of spells + {value}</translation>
    </message>
    <message id="hexgrid.gives.trample">
      <source>May step into the square of an enemy knocked out</source>
      <translation>May step into the square of an enemy knocked out</translation>
    </message>
    <message id="hexgrid.item_kind.armour">
      <source>Armour</source>
      <translation>Armour</translation>
    </message>
    <message id="hexgrid.item_kind.consumable">
      <source>Consumable</source>
      <translation>Consumable</translation>
    </message>
    <message id="hexgrid.item_kind.shield">
      <source>Shield</source>
      <translation>Shield</translation>
    </message>
    <message id="hexgrid.item_kind.staff">
      <source>Staff</source>
      <translation>Staff</translation>
    </message>
    <message id="hexgrid.item_kind.trinket">
      <source>Trinket</source>
      <translation>Trinket</translation>
    </message>
    <message id="hexgrid.item_kind.weapon">
      <source>Weapon</source>
      <translation>Weapon</translation>
    </message>
    <message id="hexgrid.measure.adjacent">
      <source>adjacent {stat}</source>
      <translation>adjacent {stat}</translation>
    </message>
    <message id="hexgrid.measure.row">
      <source>row of {stat}</source>
      <translation>row of {stat}</translation>
    </message>
    <message id="hexgrid.measure.total">
      <source>{stat}</source>
      <translation>{stat}</translation>
    </message>
    <message id="hexgrid.need.adjacent" numerus="yes">
      <source>{n} adjacent {stat}</source>
      <translation>
        <numerusform>adjacent {stat}</numerusform>
        <numerusform>{n} adjacent {stat}</numerusform>
      </translation>
    </message>
    <message id="hexgrid.need.has">
      <source>{need} (has {has})</source>
      <translation>{need} (has {has})</translation>
    </message>
    <message id="hexgrid.need.lacks">
      <source>Needs {needs:and}</source>
      <translation>Needs {needs:and}</translation>
    </message>
    <message id="hexgrid.need.row">
      <source>a row of {n} {stat}</source>
      <translation>a row of {n} {stat}</translation>
    </message>
    <message id="hexgrid.need.total">
      <source>total {stat} {n}</source>
      <translation>total {stat} {n}</translation>
    </message>
    <message id="hexgrid.paper.to_board">
      <source>{name} now plays by the hex grid</source>
      <translation>{name} now plays by the hex grid</translation>
    </message>
    <message id="hexgrid.paper.to_paper">
      <source>{name} now plays by typed totals</source>
      <translation>{name} now plays by typed totals</translation>
    </message>
    <message id="hexgrid.recruit.hint">
      <source>Experience fills hexes with stats and feats.</source>
      <translation>Experience fills hexes with stats and feats.</translation>
    </message>
    <message id="hexgrid.recruit.roll">
      <source>{name} rolls 10d4 for experience</source>
      <translation>{name} rolls 10d4 for experience</translation>
    </message>
    <message id="hexgrid.stat.charisma">
      <source>Charisma</source>
      <translation>Charisma</translation>
    </message>
    <message id="hexgrid.stat.health">
      <source>Health</source>
      <translation>Health</translation>
    </message>
    <message id="hexgrid.stat.intelligence">
      <source>Intelligence</source>
      <translation>Intelligence</translation>
    </message>
    <message id="hexgrid.stat.luck">
      <source>Luck</source>
      <translation>Luck</translation>
    </message>
    <message id="hexgrid.stat.magic">
      <source>Magic</source>
      <translation>Magic</translation>
    </message>
    <message id="hexgrid.stat.might">
      <source>Might</source>
      <translation>Might</translation>
    </message>
    <message id="hexgrid.stat.perception">
      <source>Perception</source>
      <translation>Perception</translation>
    </message>
    <message id="hexgrid.stat.quickness">
      <source>Quickness</source>
      <translation>Quickness</translation>
    </message>
    <message id="hexgrid.stat.spirit">
      <source>Spirit</source>
      <translation>Spirit</translation>
    </message>
    <message id="hexgrid.stat_short.charisma">
      <source>CHA</source>
      <translation>CHA</translation>
    </message>
    <message id="hexgrid.stat_short.health">
      <source>HEA</source>
      <translation>HEA</translation>
    </message>
    <message id="hexgrid.stat_short.intelligence">
      <source>INT</source>
      <translation>INT</translation>
    </message>
    <message id="hexgrid.stat_short.luck">
      <source>LUC</source>
      <translation>LUC</translation>
    </message>
    <message id="hexgrid.stat_short.magic">
      <source>MAG</source>
      <translation>MAG</translation>
    </message>
    <message id="hexgrid.stat_short.might">
      <source>MIG</source>
      <translation>MIG</translation>
    </message>
    <message id="hexgrid.stat_short.perception">
      <source>PER</source>
      <translation>PER</translation>
    </message>
    <message id="hexgrid.stat_short.quickness">
      <source>QUI</source>
      <translation>QUI</translation>
    </message>
    <message id="hexgrid.stat_short.spirit">
      <source>SPI</source>
      <translation>SPI</translation>
    </message>
  </context>
</TS>
