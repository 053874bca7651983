<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.grid.award">
      <source>Award experience</source>
      <translation>Award experience</translation>
    </message>
    <message id="hexgrid.grid.award_title">
      <source>Award experience</source>
      <translation>Award experience</translation>
    </message>
    <message id="hexgrid.grid.award_to">
      <source>To</source>
      <translation>To</translation>
    </message>
    <message id="hexgrid.grid.broke">
      <source>Nothing to spend. Award experience, or sketch a plan for later.</source>
      <translation>Nothing to spend. Award experience, or sketch a plan for later.</translation>
    </message>
    <message id="hexgrid.grid.buy_plan">
      <source>Buy the plan for {cost}</source>
      <translation>Buy the plan for {cost}</translation>
    </message>
    <message id="hexgrid.grid.buy_this">
      <source>Buy</source>
      <translation>Buy</translation>
    </message>
    <message id="hexgrid.grid.buying">
      <source>Buying from the plan</source>
      <translation>Buying from the plan</translation>
    </message>
    <message id="hexgrid.grid.clear">
      <source>Clear</source>
      <translation>Clear</translation>
    </message>
    <message id="hexgrid.grid.discard">
      <source>Discard the plan</source>
      <translation>Discard the plan</translation>
    </message>
    <message id="hexgrid.grid.everyone">
      <source>Everyone who is playing</source>
      <translation>Everyone who is playing</translation>
    </message>
    <message id="hexgrid.grid.experience">
      <source>Experience: {n}</source>
      <translation>Experience: {n}</translation>
    </message>
    <message id="hexgrid.grid.feat_lines">
      <source>{effects}
{needs}</source>
      <translation>{effects}
{needs}</translation>
    </message>
    <message id="hexgrid.grid.feeds">
      <source>Feeds: {feats}</source>
      <translation>Feeds: {feats}</translation>
    </message>
    <message id="hexgrid.grid.find_feat">
      <source>Find a feat</source>
      <translation>Find a feat</translation>
    </message>
    <message id="hexgrid.grid.fit">
      <source>Show the whole board</source>
      <translation>Show the whole board</translation>
    </message>
    <message id="hexgrid.grid.grow">
      <source>Add a ring</source>
      <translation>Add a ring</translation>
    </message>
    <message id="hexgrid.grid.intro">
      <source>Pick a stat and paint hexes with it. Then pick a feat: the board lights up where it fits. Select a feat on the board to see what feeds it.</source>
      <translation>Pick a stat and paint hexes with it. Then pick a feat: the board lights up where it fits. Select a feat on the board to see what feeds it.</translation>
    </message>
    <message id="hexgrid.grid.intro_keys">
      <source>Keys: 1–9 stats, F feats, arrows and Space to place, R to rotate, Del to clear, Esc to put down. The wheel zooms, and dragging pans.</source>
      <translation>Keys: 1–9 stats, F feats, arrows and Space to place, R to rotate, Del to clear, Esc to put down. The wheel zooms, and dragging pans.</translation>
    </message>
    <message id="hexgrid.grid.key_move">
      <source>Move over the board</source>
      <translation>Move over the board</translation>
    </message>
    <message id="hexgrid.grid.key_next">
      <source>Next spot where the feat fits</source>
      <translation>Next spot where the feat fits</translation>
    </message>
    <message id="hexgrid.grid.key_stat">
      <source>Pick up a stat</source>
      <translation>Pick up a stat</translation>
    </message>
    <message id="hexgrid.grid.key_use">
      <source>Place or select</source>
      <translation>Place or select</translation>
    </message>
    <message id="hexgrid.grid.look">
      <source>Put down and inspect</source>
      <translation>Put down and inspect</translation>
    </message>
    <message id="hexgrid.grid.no_refund">
      <source>Click or sweep over hexes to empty them. No experience comes back, and a large feat goes as a whole. Undo takes back a slip.</source>
      <translation>Click or sweep over hexes to empty them. No experience comes back, and a large feat goes as a whole. Undo takes back a slip.</translation>
    </message>
    <message id="hexgrid.grid.nowhere">
      <source>It fits nowhere yet. Point at a hex to see what is missing there.</source>
      <translation>It fits nowhere yet. Point at a hex to see what is missing there.</translation>
    </message>
    <message id="hexgrid.grid.pirate">
      <source>Pirate</source>
      <translation>Pirate</translation>
    </message>
    <message id="hexgrid.grid.placing">
      <source>Placing a feat: {feat}</source>
      <translation>Placing a feat: {feat}</translation>
    </message>
    <message id="hexgrid.grid.plan">
      <source>Plan</source>
      <translation>Plan</translation>
    </message>
    <message id="hexgrid.grid.plan_only">
      <source>While you sketch, only planned hexes can be cleared</source>
      <translation>While you sketch, only planned hexes can be cleared</translation>
    </message>
    <message id="hexgrid.grid.planning">
      <source>Sketching costs nothing.</source>
      <translation>Sketching costs nothing.</translation>
    </message>
    <message id="hexgrid.grid.reshape">
      <source>Shape</source>
      <translation>Shape</translation>
    </message>
    <message id="hexgrid.grid.tap_again">
      <source>Tap the same hex again to place the feat</source>
      <translation>Tap the same hex again to place the feat</translation>
    </message>
    <message id="hexgrid.grid.title">
      <source>Hex grid</source>
      <translation>Hex grid</translation>
    </message>
    <message id="hexgrid.grid.turn">
      <source>Rotate</source>
      <translation>Rotate</translation>
    </message>
    <message id="hexgrid.grid.zoom_in">
      <source>Zoom in on the board</source>
      <translation>Zoom in on the board</translation>
    </message>
    <message id="hexgrid.grid.zoom_out">
      <source>Zoom out of the board</source>
      <translation>Zoom out of the board</translation>
    </message>
    <message id="hexgrid.paper.on_paper">
      <source>The grid is on paper: type its totals</source>
      <translation>The grid is on paper: type its totals</translation>
    </message>
    <message id="hexgrid.paper.totals">
      <source>Totals before equipment</source>
      <translation>Totals before equipment</translation>
    </message>
    <message id="hexgrid.paper.use_board">
      <source>Use the board instead</source>
      <translation>Use the board instead</translation>
    </message>
    <message id="hexgrid.recruit.build">
      <source>Roll 10d4 and build</source>
      <translation>Roll 10d4 and build</translation>
    </message>
    <message id="hexgrid.recruit.build_hint">
      <source>Use real dice or the app’s, then fill the hex grid.</source>
      <translation>Use real dice or the app’s, then fill the hex grid.</translation>
    </message>
    <message id="hexgrid.recruit.callings">
      <source>Or grow one at random, after one of these</source>
      <translation>Or grow one at random, after one of these</translation>
    </message>
    <message id="hexgrid.recruit.damage">
      <source>How the whole crew deals damage</source>
      <translation>How the whole crew deals damage</translation>
    </message>
    <message id="hexgrid.recruit.damage.dice">
      <source>Dice pools: damage 8 is eight dice</source>
      <translation>Dice pools: damage 8 is eight dice</translation>
    </message>
    <message id="hexgrid.recruit.damage.flat">
      <source>Flat damage: 8 is eight points, with no roll</source>
      <translation>Flat damage: 8 is eight points, with no roll</translation>
    </message>
    <message id="hexgrid.recruit.paper">
      <source>From a paper grid</source>
      <translation>From a paper grid</translation>
    </message>
    <message id="hexgrid.recruit.paper_hint">
      <source>Type the totals and pick the feats.</source>
      <translation>Type the totals and pick the feats.</translation>
    </message>
    <message id="hexgrid.recruit.random">
      <source>At random</source>
      <translation>At random</translation>
    </message>
    <message id="hexgrid.recruit.random_hint">
      <source>Rolled, built and armed in one click.</source>
      <translation>Rolled, built and armed in one click.</translation>
    </message>
    <message id="hexgrid.recruit.title">
      <source>New pirate</source>
      <translation>New pirate</translation>
    </message>
    <message id="hexgrid.sheet.add_feat">
      <source>Add a feat</source>
      <translation>Add a feat</translation>
    </message>
    <message id="hexgrid.sheet.add_item">
      <source>Add an item</source>
      <translation>Add an item</translation>
    </message>
    <message id="hexgrid.sheet.equipping">
      <source>Taking into use: {item}</source>
      <translation>Taking into use: {item}</translation>
    </message>
    <message id="hexgrid.sheet.experience">
      <source>Experience</source>
      <translation>Experience</translation>
    </message>
    <message id="hexgrid.sheet.free_hands" numerus="yes">
      <source>{n} hands free</source>
      <translation>
        <numerusform>{n} hand free</numerusform>
        <numerusform>{n} hands free</numerusform>
      </translation>
    </message>
    <message id="hexgrid.sheet.in_use">
      <source>In use</source>
      <translation>In use</translation>
    </message>
    <message id="hexgrid.sheet.open_board">
      <source>Open the hex grid</source>
      <translation>Open the hex grid</translation>
    </message>
    <message id="hexgrid.sheet.remove">
      <source>Remove: {name}</source>
      <translation>Remove: {name}</translation>
    </message>
    <message id="hexgrid.sheet.several">
      <source>{item} × {count}</source>
      <translation>{item} × {count}</translation>
    </message>
    <message id="hexgrid.sheet.stowing">
      <source>Putting away: {item}</source>
      <translation>Putting away: {item}</translation>
    </message>
    <message id="hexgrid.sheet.usual_hp">
      <source>As for pirates</source>
      <translation>As for pirates</translation>
    </message>
    <message id="hexgrid.stat_use.charisma">
      <source>It works through feats: leading the crew.</source>
      <translation>It works through feats: leading the crew.</translation>
    </message>
    <message id="hexgrid.stat_use.health">
      <source>3 HP for each point.</source>
      <translation>3 HP for each point.</translation>
    </message>
    <message id="hexgrid.stat_use.intelligence">
      <source>It works through feats: powder, surgery and lore.</source>
      <translation>It works through feats: powder, surgery and lore.</translation>
    </message>
    <message id="hexgrid.stat_use.luck">
      <source>It works through feats: lucky blows and near misses.</source>
      <translation>It works through feats: lucky blows and near misses.</translation>
    </message>
    <message id="hexgrid.stat_use.magic">
      <source>The damage of spells.</source>
      <translation>The damage of spells.</translation>
    </message>
    <message id="hexgrid.stat_use.might">
      <source>The damage of blades and fists, and the strength to wear armour.</source>
      <translation>The damage of blades and fists, and the strength to wear armour.</translation>
    </message>
    <message id="hexgrid.stat_use.perception">
      <source>It works through feats: aim and alertness.</source>
      <translation>It works through feats: aim and alertness.</translation>
    </message>
    <message id="hexgrid.stat_use.quickness">
      <source>Who goes first, and the damage of a rapier.</source>
      <translation>Who goes first, and the damage of a rapier.</translation>
    </message>
    <message id="hexgrid.stat_use.spirit">
      <source>3 mana for each point, and the power to heal.</source>
      <translation>3 mana for each point, and the power to heal.</translation>
    </message>
    <message id="hexgrid.vital.absorb">
      <source>Absorb</source>
      <translation>Absorb</translation>
    </message>
    <message id="hexgrid.vital.initiative">
      <source>Initiative</source>
      <translation>Initiative</translation>
    </message>
    <message id="hexgrid.vital.max_hp">
      <source>HP</source>
      <translation>HP</translation>
    </message>
    <message id="hexgrid.vital.max_mana">
      <source>Mana</source>
      <translation>Mana</translation>
    </message>
    <message id="hexgrid.vital.move">
      <source>Move</source>
      <translation>Move</translation>
    </message>
  </context>
</TS>
