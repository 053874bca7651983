<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.creature.prey">
      <source>Goes for</source>
      <translation>Goes for</translation>
    </message>
    <message id="hexgrid.creature.prey.casters">
      <source>spellcasters</source>
      <translation>spellcasters</translation>
    </message>
    <message id="hexgrid.creature.prey.nearest">
      <source>whoever is nearest</source>
      <translation>whoever is nearest</translation>
    </message>
    <message id="hexgrid.creature.prey.weakest">
      <source>whoever has the fewest HP</source>
      <translation>whoever has the fewest HP</translation>
    </message>
    <message id="hexgrid.credit">
      <source>After the unfinished game on ExcaliburWiki. The gaps are filled with house rules.</source>
      <translation>After the unfinished game on ExcaliburWiki. The gaps are filled with house rules.</translation>
    </message>
    <message id="hexgrid.fight.ability_of">
      <source>{ability} ({source})</source>
      <translation>{ability} ({source})</translation>
    </message>
    <message id="hexgrid.fight.absorb">
      <source>Absorb</source>
      <translation>Absorb</translation>
    </message>
    <message id="hexgrid.fight.absorb_of">
      <source>Absorb {n}</source>
      <translation>Absorb {n}</translation>
    </message>
    <message id="hexgrid.fight.after_moving">
      <source>{health} · first moves to {cell}</source>
      <translation>{health} · first moves to {cell}</translation>
    </message>
    <message id="hexgrid.fight.aim">
      <source>{name} aims: {ability}</source>
      <translation>{name} aims: {ability}</translation>
    </message>
    <message id="hexgrid.fight.aim_hint">
      <source>Point at the map to see who is caught, and click to let fly. Undo backs out.</source>
      <translation>Point at the map to see who is caught, and click to let fly. Undo backs out.</translation>
    </message>
    <message id="hexgrid.fight.at_peace">
      <source>Calm waters</source>
      <translation>Calm waters</translation>
    </message>
    <message id="hexgrid.fight.at_peace_story">
      <source>Everyone is rested. Spend experience on your hex grids now, or go looking for trouble.</source>
      <translation>Everyone is rested. Spend experience on your hex grids now, or go looking for trouble.</translation>
    </message>
    <message id="hexgrid.fight.average">
      <source>Average damage {average}</source>
      <translation>Average damage {average}</translation>
    </message>
    <message id="hexgrid.fight.award">
      <source>Victory! How much experience for each pirate?</source>
      <translation>Victory! How much experience for each pirate?</translation>
    </message>
    <message id="hexgrid.fight.award_hint">
      <source>The suggestion is twice the opponents’ challenge, shared among the crew.</source>
      <translation>The suggestion is twice the opponents’ challenge, shared among the crew.</translation>
    </message>
    <message id="hexgrid.fight.bad_creature">
      <source>{name} cannot join the fight. {reason}</source>
      <translation>{name} cannot join the fight. {reason}</translation>
    </message>
    <message id="hexgrid.fight.badge.cooldown">
      <source>{ability}: wait {n}</source>
      <translation>{ability}: wait {n}</translation>
    </message>
    <message id="hexgrid.fight.badge.down">
      <source>Knocked out</source>
      <translation>Knocked out</translation>
    </message>
    <message id="hexgrid.fight.badge.empty">
      <source>{gun}: empty</source>
      <translation>{gun}: empty</translation>
    </message>
    <message id="hexgrid.fight.badge.fury">
      <source>Next melee +{n}</source>
      <translation>Next melee +{n}</translation>
    </message>
    <message id="hexgrid.fight.badge.inspired">
      <source>Next attack +{n}</source>
      <translation>Next attack +{n}</translation>
    </message>
    <message id="hexgrid.fight.badge.shrapnel">
      <source>{gun}: shrapnel</source>
      <translation>{gun}: shrapnel</translation>
    </message>
    <message id="hexgrid.fight.badge.steered">
      <source>Played by the table</source>
      <translation>Played by the table</translation>
    </message>
    <message id="hexgrid.fight.begins">
      <source>Encounter {number}</source>
      <translation>Encounter {number}</translation>
    </message>
    <message id="hexgrid.fight.blast">
      <source>{name} lets fly: {ability}. Caught in it: {caught:and}</source>
      <translation>{name} lets fly: {ability}. Caught in it: {caught:and}</translation>
    </message>
    <message id="hexgrid.fight.blast_misses">
      <source>{name} lets fly: {ability}. Nobody is caught in it</source>
      <translation>{name} lets fly: {ability}. Nobody is caught in it</translation>
    </message>
    <message id="hexgrid.fight.boost_cooldown">
      <source>{ability}: how much extra mana to shorten the cooldown?</source>
      <translation>{ability}: how much extra mana to shorten the cooldown?</translation>
    </message>
    <message id="hexgrid.fight.boost_lines">
      <source>Range {range} · cooldown {cooldown} · one step for each mana</source>
      <translation>Range {range} · cooldown {cooldown} · one step for each mana</translation>
    </message>
    <message id="hexgrid.fight.boost_range">
      <source>{ability}: how much extra mana for range?</source>
      <translation>{ability}: how much extra mana for range?</translation>
    </message>
    <message id="hexgrid.fight.boosted">
      <source>{name} pays {mana} more mana: range {range}, cooldown {cooldown}</source>
      <translation>{name} pays {mana} more mana: range {range}, cooldown {cooldown}</translation>
    </message>
    <message id="hexgrid.fight.broken_off">
      <source>The fight is broken off, with no winner</source>
      <translation>The fight is broken off, with no winner</translation>
    </message>
    <message id="hexgrid.fight.card.chances">
      <source>{name} deals {dealt} on average (knock-out {chance}) and takes {taken}</source>
      <translation>{name} deals {dealt} on average (knock-out {chance}) and takes {taken}</translation>
    </message>
    <message id="hexgrid.fight.card.harmless">
      <source>It has no attack that can hurt anybody. Give it Might or an item.</source>
      <translation>It has no attack that can hurt anybody. Give it Might or an item.</translation>
    </message>
    <message id="hexgrid.fight.card.passives">
      <source>Also</source>
      <translation>Also</translation>
    </message>
    <message id="hexgrid.fight.dashes" numerus="yes">
      <source>{name} may move {n} more squares</source>
      <translation>
        <numerusform>{name} may move {n} more square</numerusform>
        <numerusform>{name} may move {n} more squares</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.empty_square">
      <source>An empty square</source>
      <translation>An empty square</translation>
    </message>
    <message id="hexgrid.fight.encounter">
      <source>Encounter</source>
      <translation>Encounter</translation>
    </message>
    <message id="hexgrid.fight.encounters">
      <source>Encounters</source>
      <translation>Encounters</translation>
    </message>
    <message id="hexgrid.fight.experience">
      <source>Experience</source>
      <translation>Experience</translation>
    </message>
    <message id="hexgrid.fight.fist">
      <source>Fist</source>
      <translation>Fist</translation>
    </message>
    <message id="hexgrid.fight.healed">
      <source>{name} regains {n} HP</source>
      <translation>{name} regains {n} HP</translation>
    </message>
    <message id="hexgrid.fight.hides">
      <source>{name} takes cover at {cell}</source>
      <translation>{name} takes cover at {cell}</translation>
    </message>
    <message id="hexgrid.fight.hits">
      <source>{name} hits {target}: {n} damage</source>
      <translation>{name} hits {target}: {n} damage</translation>
    </message>
    <message id="hexgrid.fight.hp">
      <source>HP</source>
      <translation>HP</translation>
    </message>
    <message id="hexgrid.fight.hp_of">
      <source>{hp}/{most} HP</source>
      <translation>{hp}/{most} HP</translation>
    </message>
    <message id="hexgrid.fight.initiative">
      <source>Initiative</source>
      <translation>Initiative</translation>
    </message>
    <message id="hexgrid.fight.inspired">
      <source>{name} gets +{n} on the next attack</source>
      <translation>{name} gets +{n} on the next attack</translation>
    </message>
    <message id="hexgrid.fight.joins" numerus="yes">
      <source>{name} × {n} join the fight</source>
      <translation>
        <numerusform>{name} joins the fight</numerusform>
        <numerusform>{name} × {n} join the fight</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.knocked_out">
      <source>{name} is knocked out</source>
      <translation>{name} is knocked out</translation>
    </message>
    <message id="hexgrid.fight.loads_shrapnel">
      <source>{name} loads shrapnel: {gun}</source>
      <translation>{name} loads shrapnel: {gun}</translation>
    </message>
    <message id="hexgrid.fight.loses_experience">
      <source>{name} loses {n} unspent experience</source>
      <translation>{name} loses {n} unspent experience</translation>
    </message>
    <message id="hexgrid.fight.loses_items">
      <source>{name} loses: {items}</source>
      <translation>{name} loses: {items}</translation>
    </message>
    <message id="hexgrid.fight.lost">
      <source>The crew is beaten</source>
      <translation>The crew is beaten</translation>
    </message>
    <message id="hexgrid.fight.mana">
      <source>Mana</source>
      <translation>Mana</translation>
    </message>
    <message id="hexgrid.fight.mark">
      <source>At {cell}: {caught}</source>
      <translation>At {cell}: {caught}</translation>
    </message>
    <message id="hexgrid.fight.mark_empty">
      <source>At {cell}: nobody</source>
      <translation>At {cell}: nobody</translation>
    </message>
    <message id="hexgrid.fight.may_trample">
      <source>{name} may step into the fallen enemy’s square</source>
      <translation>{name} may step into the fallen enemy’s square</translation>
    </message>
    <message id="hexgrid.fight.menu.let_go">
      <source>Let the app play it</source>
      <translation>Let the app play it</translation>
    </message>
    <message id="hexgrid.fight.menu.refresh">
      <source>Make guns and abilities ready</source>
      <translation>Make guns and abilities ready</translation>
    </message>
    <message id="hexgrid.fight.menu.remove">
      <source>Remove from the fight</source>
      <translation>Remove from the fight</translation>
    </message>
    <message id="hexgrid.fight.menu.shrapnel">
      <source>Already loaded with shrapnel: {gun}</source>
      <translation>Already loaded with shrapnel: {gun}</translation>
    </message>
    <message id="hexgrid.fight.menu.steer">
      <source>Take it over</source>
      <translation>Take it over</translation>
    </message>
    <message id="hexgrid.fight.menu.turn">
      <source>Take the turn now</source>
      <translation>Take the turn now</translation>
    </message>
    <message id="hexgrid.fight.move">
      <source>Move</source>
      <translation>Move</translation>
    </message>
    <message id="hexgrid.fight.move.after">
      <source>Afterwards</source>
      <translation>Afterwards</translation>
    </message>
    <message id="hexgrid.fight.move.first">
      <source>First to {cell}</source>
      <translation>First to {cell}</translation>
    </message>
    <message id="hexgrid.fight.move.none">
      <source>Stay</source>
      <translation>Stay</translation>
    </message>
    <message id="hexgrid.fight.move_to">
      <source>Move to {cell}</source>
      <translation>Move to {cell}</translation>
    </message>
    <message id="hexgrid.fight.moves">
      <source>{name} moves to {cell}</source>
      <translation>{name} moves to {cell}</translation>
    </message>
    <message id="hexgrid.fight.moves_first">
      <source>First moves to {cell}</source>
      <translation>First moves to {cell}</translation>
    </message>
    <message id="hexgrid.fight.no_crew">
      <source>Nobody is aboard yet. Make your own pirates, or muster a ready-made crew.</source>
      <translation>Nobody is aboard yet. Make your own pirates, or muster a ready-made crew.</translation>
    </message>
    <message id="hexgrid.fight.no_damage">
      <source>{name} attacks {target}: no damage</source>
      <translation>{name} attacks {target}: no damage</translation>
    </message>
    <message id="hexgrid.fight.none">
      <source>No encounter is under way.</source>
      <translation>No encounter is under way.</translation>
    </message>
    <message id="hexgrid.fight.not_here">
      <source>That figure is not in the fight.</source>
      <translation>That figure is not in the fight.</translation>
    </message>
    <message id="hexgrid.fight.not_your_turn">
      <source>{name} must wait for their turn.</source>
      <translation>{name} must wait for their turn.</translation>
    </message>
    <message id="hexgrid.fight.numbered">
      <source>{name} {number}</source>
      <translation>{name} {number}</translation>
    </message>
    <message id="hexgrid.fight.odds">
      <source>Average damage {average} · knock-out {chance}</source>
      <translation>Average damage {average} · knock-out {chance}</translation>
    </message>
    <message id="hexgrid.fight.on_whom">
      <source>{name}, {ability}: on whom?</source>
      <translation>{name}, {ability}: on whom?</translation>
    </message>
    <message id="hexgrid.fight.order">
      <source>Order of turns: {names}</source>
      <translation>Order of turns: {names}</translation>
    </message>
    <message id="hexgrid.fight.pinned">
      <source>{name} cannot move next turn</source>
      <translation>{name} cannot move next turn</translation>
    </message>
    <message id="hexgrid.fight.pushed" numerus="yes">
      <source>{name} is driven back {n} squares</source>
      <translation>
        <numerusform>{name} is driven back {n} square</numerusform>
        <numerusform>{name} is driven back {n} squares</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.reach_line" numerus="yes">
      <source>May move {n} squares first · range {range}</source>
      <translation>
        <numerusform>May move {n} square first · range {range}</numerusform>
        <numerusform>May move {n} squares first · range {range}</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.reloads">
      <source>{name} reloads: {gun}</source>
      <translation>{name} reloads: {gun}</translation>
    </message>
    <message id="hexgrid.fight.revived">
      <source>{name} is back up, with {n} HP</source>
      <translation>{name} is back up, with {n} HP</translation>
    </message>
    <message id="hexgrid.fight.riposte">
      <source>{name} strikes back at {target}: {n} damage</source>
      <translation>{name} strikes back at {target}: {n} damage</translation>
    </message>
    <message id="hexgrid.fight.roll.dice" numerus="yes">
      <source>{name} → {target}: roll {n} dice, count each {face}+</source>
      <translation>
        <numerusform>{name} → {target}: roll {n} die for {face}+</numerusform>
        <numerusform>{name} → {target}: roll {n} dice, count each {face}+</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.roll.flat">
      <source>{name} → {target}: {n} damage</source>
      <translation>{name} → {target}: {n} damage</translation>
    </message>
    <message id="hexgrid.fight.roll.shield">
      <source>{name} → {target}: the defender is in cover on {face}+</source>
      <translation>{name} → {target}: the defender is in cover on {face}+</translation>
    </message>
    <message id="hexgrid.fight.roll.shield_hint">
      <source>Roll one die for the shield. Cover is −1 on the damage roll that follows.</source>
      <translation>Roll one die for the shield. Cover is −1 on the damage roll that follows.</translation>
    </message>
    <message id="hexgrid.fight.roll.tie">
      <source>{name} rolls for the tie: high goes first</source>
      <translation>{name} rolls for the tie: high goes first</translation>
    </message>
    <message id="hexgrid.fight.round">
      <source>Round {round}</source>
      <translation>Round {round}</translation>
    </message>
    <message id="hexgrid.fight.set.absorb">
      <source>{name}: Absorb set to {n}</source>
      <translation>{name}: Absorb set to {n}</translation>
    </message>
    <message id="hexgrid.fight.set.hp">
      <source>{name}: HP set to {n}</source>
      <translation>{name}: HP set to {n}</translation>
    </message>
    <message id="hexgrid.fight.set.let_go">
      <source>{name} is played by the app again</source>
      <translation>{name} is played by the app again</translation>
    </message>
    <message id="hexgrid.fight.set.mana">
      <source>{name}: mana set to {n}</source>
      <translation>{name}: mana set to {n}</translation>
    </message>
    <message id="hexgrid.fight.set.ready">
      <source>{name}: everything is ready again</source>
      <translation>{name}: everything is ready again</translation>
    </message>
    <message id="hexgrid.fight.set.removed">
      <source>{name} leaves the fight</source>
      <translation>{name} leaves the fight</translation>
    </message>
    <message id="hexgrid.fight.set.steered">
      <source>{name} is now played by the table</source>
      <translation>{name} is now played by the table</translation>
    </message>
    <message id="hexgrid.fight.set.turn">
      <source>{name} takes the turn</source>
      <translation>{name} takes the turn</translation>
    </message>
    <message id="hexgrid.fight.shielded">
      <source>{name} gets into cover</source>
      <translation>{name} gets into cover</translation>
    </message>
    <message id="hexgrid.fight.stance">
      <source>Position</source>
      <translation>Position</translation>
    </message>
    <message id="hexgrid.fight.stance.adjacent">
      <source>Adjacent</source>
      <translation>Adjacent</translation>
    </message>
    <message id="hexgrid.fight.stance.cover">
      <source>In cover</source>
      <translation>In cover</translation>
    </message>
    <message id="hexgrid.fight.stance.flankers">
      <source>Adjacent, with {n} Flankers beside the attacker</source>
      <translation>Adjacent, with {n} Flankers beside the attacker</translation>
    </message>
    <message id="hexgrid.fight.stance.open">
      <source>In the open</source>
      <translation>In the open</translation>
    </message>
    <message id="hexgrid.fight.stay">
      <source>Stay</source>
      <translation>Stay</translation>
    </message>
    <message id="hexgrid.fight.step.abilities">
      <source>Abilities</source>
      <translation>Abilities</translation>
    </message>
    <message id="hexgrid.fight.step.advance">
      <source>{name} advances to {cell}</source>
      <translation>{name} advances to {cell}</translation>
    </message>
    <message id="hexgrid.fight.step.attack">
      <source>Attack</source>
      <translation>Attack</translation>
    </message>
    <message id="hexgrid.fight.step.break_off">
      <source>Break off the fight</source>
      <translation>Break off the fight</translation>
    </message>
    <message id="hexgrid.fight.step.break_off_hint">
      <source>No winner, no experience and no penalty.</source>
      <translation>No winner, no experience and no penalty.</translation>
    </message>
    <message id="hexgrid.fight.step.draw">
      <source>Take in hand: {item}</source>
      <translation>Take in hand: {item}</translation>
    </message>
    <message id="hexgrid.fight.step.end_session">
      <source>End the game session</source>
      <translation>End the game session</translation>
    </message>
    <message id="hexgrid.fight.step.end_turn">
      <source>{name} ends the turn</source>
      <translation>{name} ends the turn</translation>
    </message>
    <message id="hexgrid.fight.step.endings">
      <source>Encounter</source>
      <translation>Encounter</translation>
    </message>
    <message id="hexgrid.fight.step.free_hands">
      <source>Free the hands for: {item}</source>
      <translation>Free the hands for: {item}</translation>
    </message>
    <message id="hexgrid.fight.step.gear">
      <source>Weapons</source>
      <translation>Weapons</translation>
    </message>
    <message id="hexgrid.fight.step.line_up">
      <source>Settle the order of turns</source>
      <translation>Settle the order of turns</translation>
    </message>
    <message id="hexgrid.fight.step.lose">
      <source>End it: the crew is beaten</source>
      <translation>End it: the crew is beaten</translation>
    </message>
    <message id="hexgrid.fight.step.next_turn">
      <source>Next turn</source>
      <translation>Next turn</translation>
    </message>
    <message id="hexgrid.fight.step.out_of_reach">
      <source>Out of reach: it only moves</source>
      <translation>Out of reach: it only moves</translation>
    </message>
    <message id="hexgrid.fight.step.ready_made">
      <source>Muster a ready-made crew</source>
      <translation>Muster a ready-made crew</translation>
    </message>
    <message id="hexgrid.fight.step.reinforcements">
      <source>More enemies arrive</source>
      <translation>More enemies arrive</translation>
    </message>
    <message id="hexgrid.fight.step.reload">
      <source>{name} reloads: {gun}</source>
      <translation>{name} reloads: {gun}</translation>
    </message>
    <message id="hexgrid.fight.step.seek">
      <source>Look for trouble</source>
      <translation>Look for trouble</translation>
    </message>
    <message id="hexgrid.fight.step.seek_hint">
      <source>Roll an encounter. You can also pick opponents in the bestiary.</source>
      <translation>Roll an encounter. You can also pick opponents in the bestiary.</translation>
    </message>
    <message id="hexgrid.fight.step.shelter">
      <source>{name} takes cover at {cell}</source>
      <translation>{name} takes cover at {cell}</translation>
    </message>
    <message id="hexgrid.fight.step.shrapnel">
      <source>{name} loads shrapnel: {gun}</source>
      <translation>{name} loads shrapnel: {gun}</translation>
    </message>
    <message id="hexgrid.fight.step.stow">
      <source>Put away: {item}</source>
      <translation>Put away: {item}</translation>
    </message>
    <message id="hexgrid.fight.step.then">
      <source>From there: {ability}</source>
      <translation>From there: {ability}</translation>
    </message>
    <message id="hexgrid.fight.step.use">
      <source>{name}: {ability}</source>
      <translation>{name}: {ability}</translation>
    </message>
    <message id="hexgrid.fight.step.win">
      <source>End it: the crew has won</source>
      <translation>End it: the crew has won</translation>
    </message>
    <message id="hexgrid.fight.step.win_hint">
      <source>Everyone is restored, and gets experience.</source>
      <translation>Everyone is restored, and gets experience.</translation>
    </message>
    <message id="hexgrid.fight.step.with_move">
      <source>{step} (instead of moving)</source>
      <translation>{step} (instead of moving)</translation>
    </message>
    <message id="hexgrid.fight.step_in">
      <source>Step in</source>
      <translation>Step in</translation>
    </message>
    <message id="hexgrid.fight.sum.cover" numerus="yes">
      <source>{terms:sum} = {n} dice, each at −1 for cover</source>
      <translation>
        <numerusform>{terms:sum} = {n} die, at −1 for cover</numerusform>
        <numerusform>{terms:sum} = {n} dice, each at −1 for cover</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.sum.dice" numerus="yes">
      <source>{terms:sum} = {n} dice</source>
      <translation>
        <numerusform>{terms:sum} = {n} die</numerusform>
        <numerusform>{terms:sum} = {n} dice</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.sum.flat">
      <source>{terms:sum} = {n}</source>
      <translation>{terms:sum} = {n}</translation>
    </message>
    <message id="hexgrid.fight.target">
      <source>Target</source>
      <translation>Target</translation>
    </message>
    <message id="hexgrid.fight.term.absorb">
      <source>− Absorb {n}</source>
      <translation>− Absorb {n}</translation>
    </message>
    <message id="hexgrid.fight.term.base">
      <source>{ability} {n}</source>
      <translation>{ability} {n}</translation>
    </message>
    <message id="hexgrid.fight.term.cover">
      <source>− cover 1</source>
      <translation>− cover 1</translation>
    </message>
    <message id="hexgrid.fight.term.flanking">
      <source>+ flanking {n}</source>
      <translation>+ flanking {n}</translation>
    </message>
    <message id="hexgrid.fight.term.fury">
      <source>+ HP lost {n}</source>
      <translation>+ HP lost {n}</translation>
    </message>
    <message id="hexgrid.fight.term.inspired">
      <source>+ spurred on {n}</source>
      <translation>+ spurred on {n}</translation>
    </message>
    <message id="hexgrid.fight.tie_broken">
      <source>{name} rolls {face} for the tie</source>
      <translation>{name} rolls {face} for the tie</translation>
    </message>
    <message id="hexgrid.fight.tie_rolled">
      <source>{name} (rolled {face})</source>
      <translation>{name} (rolled {face})</translation>
    </message>
    <message id="hexgrid.fight.tie_with">
      <source>Initiative {score}, the same as {rivals:and}</source>
      <translation>Initiative {score}, the same as {rivals:and}</translation>
    </message>
    <message id="hexgrid.fight.title">
      <source>{place} · {round}</source>
      <translation>{place} · {round}</translation>
    </message>
    <message id="hexgrid.fight.too_many">
      <source>An encounter holds at most {limit} opponents.</source>
      <translation>An encounter holds at most {limit} opponents.</translation>
    </message>
    <message id="hexgrid.fight.tray.experience">
      <source>Starting experience</source>
      <translation>Starting experience</translation>
    </message>
    <message id="hexgrid.fight.turn_of">
      <source>Turn: {name}</source>
      <translation>Turn: {name}</translation>
    </message>
    <message id="hexgrid.fight.unshielded">
      <source>{name} finds no cover</source>
      <translation>{name} finds no cover</translation>
    </message>
    <message id="hexgrid.fight.uses">
      <source>{name} uses: {ability}</source>
      <translation>{name} uses: {ability}</translation>
    </message>
    <message id="hexgrid.fight.warded">
      <source>{name} gains Absorb {n}</source>
      <translation>{name} gains Absorb {n}</translation>
    </message>
    <message id="hexgrid.fight.where_hint">
      <source>Pick a lit square on the map.</source>
      <translation>Pick a lit square on the map.</translation>
    </message>
    <message id="hexgrid.fight.where_to" numerus="yes">
      <source>{name} moves up to {n} steps: where to?</source>
      <translation>
        <numerusform>{name} moves {n} step: where to?</numerusform>
        <numerusform>{name} moves up to {n} steps: where to?</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.who_centre">
      <source>{name}, {ability}: who is at the centre?</source>
      <translation>{name}, {ability}: who is at the centre?</translation>
    </message>
    <message id="hexgrid.fight.who_in.around">
      <source>{name}, {ability}: who is within range?</source>
      <translation>{name}, {ability}: who is within range?</translation>
    </message>
    <message id="hexgrid.fight.who_in.cone">
      <source>{name}, {ability}: who is in the cone?</source>
      <translation>{name}, {ability}: who is in the cone?</translation>
    </message>
    <message id="hexgrid.fight.who_in.cross">
      <source>{name}, {ability}: who stands beside the centre?</source>
      <translation>{name}, {ability}: who stands beside the centre?</translation>
    </message>
    <message id="hexgrid.fight.why.cooldown" numerus="yes">
      <source>Ready in {n} turns</source>
      <translation>
        <numerusform>Ready next turn</numerusform>
        <numerusform>Ready in {n} turns</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.why.empty">
      <source>Must be reloaded</source>
      <translation>Must be reloaded</translation>
    </message>
    <message id="hexgrid.fight.why.gone">
      <source>No such ability is at hand</source>
      <translation>No such ability is at hand</translation>
    </message>
    <message id="hexgrid.fight.why.mana">
      <source>Not enough mana: it costs {cost}, with {mana} left</source>
      <translation>Not enough mana: it costs {cost}, with {mana} left</translation>
    </message>
    <message id="hexgrid.fight.why.no_action">
      <source>This turn’s action is spent</source>
      <translation>This turn’s action is spent</translation>
    </message>
    <message id="hexgrid.fight.why.no_move">
      <source>This turn’s move is spent</source>
      <translation>This turn’s move is spent</translation>
    </message>
    <message id="hexgrid.fight.why.no_reload">
      <source>There is nothing to load now</source>
      <translation>There is nothing to load now</translation>
    </message>
    <message id="hexgrid.fight.why.no_shrapnel">
      <source>Must be loaded with shrapnel</source>
      <translation>Must be loaded with shrapnel</translation>
    </message>
    <message id="hexgrid.fight.why.nobody">
      <source>No enemy is within reach</source>
      <translation>No enemy is within reach</translation>
    </message>
    <message id="hexgrid.fight.why.nobody_down">
      <source>No ally is knocked out</source>
      <translation>No ally is knocked out</translation>
    </message>
    <message id="hexgrid.fight.why.once">
      <source>Only once a turn</source>
      <translation>Only once a turn</translation>
    </message>
    <message id="hexgrid.fight.why.pinned">
      <source>Cannot move</source>
      <translation>Cannot move</translation>
    </message>
    <message id="hexgrid.fight.why.range">
      <source>{distance} away, and the range is {range}</source>
      <translation>{distance} away, and the range is {range}</translation>
    </message>
    <message id="hexgrid.fight.why.shrapnel">
      <source>It is loaded with shrapnel</source>
      <translation>It is loaded with shrapnel</translation>
    </message>
    <message id="hexgrid.fight.why.too_far" numerus="yes">
      <source>Out of reach: {n} steps are left</source>
      <translation>
        <numerusform>Out of reach: {n} step is left</numerusform>
        <numerusform>Out of reach: {n} steps are left</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.why.unarmed">
      <source>No attack: that takes a weapon, a spell or Might 2</source>
      <translation>No attack: that takes a weapon, a spell or Might 2</translation>
    </message>
    <message id="hexgrid.fight.why.unhurt">
      <source>There is nothing to heal</source>
      <translation>There is nothing to heal</translation>
    </message>
    <message id="hexgrid.fight.why.used_up">
      <source>None left</source>
      <translation>None left</translation>
    </message>
    <message id="hexgrid.fight.why.wall">
      <source>A wall is in the way</source>
      <translation>A wall is in the way</translation>
    </message>
    <message id="hexgrid.fight.with">
      <source>With</source>
      <translation>With</translation>
    </message>
    <message id="hexgrid.fight.won">
      <source>Victory! The whole crew is back on its feet, with full HP and mana</source>
      <translation>Victory! The whole crew is back on its feet, with full HP and mana</translation>
    </message>
    <message id="hexgrid.name">
      <source>Hexgrid Pirates</source>
      <translation>Hexgrid Pirates</translation>
    </message>
    <message id="hexgrid.tagline">
      <source>Grow a pirate on a grid of hexes, then fight on deck with the crew.</source>
      <translation>Grow a pirate on a grid of hexes, then fight on deck with the crew.</translation>
    </message>
  </context>
</TS>
