<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.preset.all_hexes">
      <source>Hexes on the map too</source>
      <translation>Hexes on the map too</translation>
    </message>
    <message id="hexgrid.preset.miniatures">
      <source>Miniatures: no map on screen</source>
      <translation>Miniatures: no map on screen</translation>
    </message>
    <message id="hexgrid.preset.quick">
      <source>Quick fights: flat damage</source>
      <translation>Quick fights: flat damage</translation>
    </message>
    <message id="hexgrid.preset.standard">
      <source>Standard</source>
      <translation>Standard</translation>
    </message>
    <message id="hexgrid.switch.actions">
      <source>Actions in a turn</source>
      <translation>Actions in a turn</translation>
    </message>
    <message id="hexgrid.switch.actions.help">
      <source>Attacking, casting, reloading and using an item each take one.</source>
      <translation>Attacking, casting, reloading and using an item each take one.</translation>
    </message>
    <message id="hexgrid.switch.base_hp">
      <source>Base HP</source>
      <translation>Base HP</translation>
    </message>
    <message id="hexgrid.switch.base_hp.help">
      <source>Maximum HP before the 3 for each point of Health.</source>
      <translation>Maximum HP before the 3 for each point of Health.</translation>
    </message>
    <message id="hexgrid.switch.base_mana">
      <source>Base mana</source>
      <translation>Base mana</translation>
    </message>
    <message id="hexgrid.switch.base_mana.help">
      <source>Maximum mana before the 3 for each point of Spirit.</source>
      <translation>Maximum mana before the 3 for each point of Spirit.</translation>
    </message>
    <message id="hexgrid.switch.battle_map">
      <source>Battle map</source>
      <translation>Battle map</translation>
    </message>
    <message id="hexgrid.switch.battle_map.help">
      <source>Without it, the app asks about range and cover when they matter.</source>
      <translation>Without it, the app asks about range and cover when they matter.</translation>
    </message>
    <message id="hexgrid.switch.damage">
      <source>Damage</source>
      <translation>Damage</translation>
    </message>
    <message id="hexgrid.switch.damage.dice">
      <source>Dice</source>
      <translation>Dice</translation>
    </message>
    <message id="hexgrid.switch.damage.flat">
      <source>Flat</source>
      <translation>Flat</translation>
    </message>
    <message id="hexgrid.switch.damage.help">
      <source>Damage 8 is either eight dice or eight points.</source>
      <translation>Damage 8 is either eight dice or eight points.</translation>
    </message>
    <message id="hexgrid.switch.defeat_table">
      <source>Roll on the defeat table</source>
      <translation>Roll on the defeat table</translation>
    </message>
    <message id="hexgrid.switch.defeat_table.help">
      <source>When the whole crew is knocked out, a table gives the penalty. Otherwise you decide it.</source>
      <translation>When the whole crew is knocked out, a table gives the penalty. Otherwise you decide it.</translation>
    </message>
    <message id="hexgrid.switch.difficulty">
      <source>Difficulty</source>
      <translation>Difficulty</translation>
    </message>
    <message id="hexgrid.switch.difficulty.deadly">
      <source>Deadly</source>
      <translation>Deadly</translation>
    </message>
    <message id="hexgrid.switch.difficulty.easy">
      <source>Easy</source>
      <translation>Easy</translation>
    </message>
    <message id="hexgrid.switch.difficulty.hard">
      <source>Hard</source>
      <translation>Hard</translation>
    </message>
    <message id="hexgrid.switch.difficulty.help">
      <source>How strong the opponents are, against your crew. On Standard you win about four fights in five.</source>
      <translation>How strong the opponents are, against your crew. On Standard you win about four fights in five.</translation>
    </message>
    <message id="hexgrid.switch.difficulty.standard">
      <source>Standard</source>
      <translation>Standard</translation>
    </message>
    <message id="hexgrid.switch.extra_rings">
      <source>Rings that a board can grow</source>
      <translation>Rings that a board can grow</translation>
    </message>
    <message id="hexgrid.switch.extra_rings.help">
      <source>Growing is free. At 0 a full board must be cleared to change.</source>
      <translation>Growing is free. At 0 a full board must be cleared to change.</translation>
    </message>
    <message id="hexgrid.switch.hex_cost">
      <source>Cost of a hex</source>
      <translation>Cost of a hex</translation>
    </message>
    <message id="hexgrid.switch.hex_cost.help">
      <source>The experience that it takes to fill one hex.</source>
      <translation>The experience that it takes to fill one hex.</translation>
    </message>
    <message id="hexgrid.switch.hit_on">
      <source>A damage die hits on</source>
      <translation>A damage die hits on</translation>
    </message>
    <message id="hexgrid.switch.hit_on.help">
      <source>Each d6 that shows this or more is a point of damage. Cover makes it one harder.</source>
      <translation>Each d6 that shows this or more is a point of damage. Cover makes it one harder.</translation>
    </message>
    <message id="hexgrid.switch.move">
      <source>Squares in a move</source>
      <translation>Squares in a move</translation>
    </message>
    <message id="hexgrid.switch.move.help">
      <source>How far a figure moves in a turn, before feats.</source>
      <translation>How far a figure moves in a turn, before feats.</translation>
    </message>
    <message id="hexgrid.switch.opponents">
      <source>Opponents are played by</source>
      <translation>Opponents are played by</translation>
    </message>
    <message id="hexgrid.switch.opponents.app">
      <source>The app</source>
      <translation>The app</translation>
    </message>
    <message id="hexgrid.switch.opponents.help">
      <source>The app can play their turns, or wait for you to roll their dice and change what they do.</source>
      <translation>The app can play their turns, or wait for you to roll their dice and change what they do.</translation>
    </message>
    <message id="hexgrid.switch.opponents.table">
      <source>The table</source>
      <translation>The table</translation>
    </message>
    <message id="hexgrid.switch.rapier_quickness">
      <source>Quickness from a rapier</source>
      <translation>Quickness from a rapier</translation>
    </message>
    <message id="hexgrid.switch.rapier_quickness.help">
      <source>The source asks for a rapier, but gives it no numbers.</source>
      <translation>The source asks for a rapier, but gives it no numbers.</translation>
    </message>
    <message id="hexgrid.switch.starting_rings">
      <source>Rings on a new board</source>
      <translation>Rings on a new board</translation>
    </message>
    <message id="hexgrid.switch.starting_rings.help">
      <source>Four rings around the centre make 61 hexes, nine across.</source>
      <translation>Four rings around the centre make 61 hexes, nine across.</translation>
    </message>
    <message id="hexgrid.switch.tiles">
      <source>Map tiles</source>
      <translation>Map tiles</translation>
    </message>
    <message id="hexgrid.switch.tiles.help">
      <source>The rules fight on squares. On hexes, range is counted in steps.</source>
      <translation>The rules fight on squares. On hexes, range is counted in steps.</translation>
    </message>
    <message id="hexgrid.switch.tiles.hexes">
      <source>Hexes</source>
      <translation>Hexes</translation>
    </message>
    <message id="hexgrid.switch.tiles.squares">
      <source>Squares</source>
      <translation>Squares</translation>
    </message>
    <message id="hexgrid.switch.walls_block">
      <source>Walls block shots</source>
      <translation>Walls block shots</translation>
    </message>
    <message id="hexgrid.switch.walls_block.help">
      <source>A wall across every line stops an attack. Otherwise it is only cover.</source>
      <translation>A wall across every line stops an attack. Otherwise it is only cover.</translation>
    </message>
  </context>
</TS>
