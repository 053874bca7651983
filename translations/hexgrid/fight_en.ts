<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.creature.beast">
      <source>A beast: works no cannon</source>
      <translation>A beast: works no cannon</translation>
    </message>
    <message id="hexgrid.creature.phases">
      <source>A boss, with phases</source>
      <translation>A boss, with phases</translation>
    </message>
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
    <message id="hexgrid.creature.size">
      <source>Size</source>
      <translation>Size</translation>
    </message>
    <message id="hexgrid.creature.swims">
      <source>Swims</source>
      <translation>Swims</translation>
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
      <source>Where does {name:the} aim {ability}?</source>
      <translation>Where does {name:the} aim {ability}?</translation>
    </message>
    <message id="hexgrid.fight.aim_hint">
      <source>Point at the map to see who is caught, and click to let fly. Undo backs out.</source>
      <translation>Point at the map to see who is caught, and click to let fly. Undo backs out.</translation>
    </message>
    <message id="hexgrid.fight.arrive">
      <source>{foes:And one} {foes:joins/join} the fight</source>
      <translation>{foes:And one} {foes:joins/join} the fight</translation>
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
      <source>{average} damage on average</source>
      <translation>{average} damage on average</translation>
    </message>
    <message id="hexgrid.fight.award">
      <source>Victory! How much experience for each pirate?</source>
      <translation>Victory! How much experience for each pirate?</translation>
    </message>
    <message id="hexgrid.fight.award_hint">
      <source>The suggestion follows how strong the opponents were.</source>
      <translation>The suggestion follows how strong the opponents were.</translation>
    </message>
    <message id="hexgrid.fight.bad_creature">
      <source>{name:The} cannot join the fight. {reason}</source>
      <translation>{name:The} cannot join the fight. {reason}</translation>
    </message>
    <message id="hexgrid.fight.badge.cooldown" numerus="yes">
      <source>{ability} in {n} turns</source>
      <translation>
        <numerusform>{ability} in {n} turn</numerusform>
        <numerusform>{ability} in {n} turns</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.badge.down">
      <source>Knocked out</source>
      <translation>Knocked out</translation>
    </message>
    <message id="hexgrid.fight.badge.empty">
      <source>{gun:Bare} empty</source>
      <translation>{gun:Bare} empty</translation>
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
      <source>Shrapnel in {gun:the}</source>
      <translation>Shrapnel in {gun:the}</translation>
    </message>
    <message id="hexgrid.fight.badge.steered">
      <source>Played by the table</source>
      <translation>Played by the table</translation>
    </message>
    <message id="hexgrid.fight.begins">
      <source>Encounter {number}</source>
      <translation>Encounter {number}</translation>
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
      <source>{name:The} pays {mana} more mana, for range {range} and cooldown {cooldown}</source>
      <translation>{name:The} pays {mana} more mana, for range {range} and cooldown {cooldown}</translation>
    </message>
    <message id="hexgrid.fight.broken_off">
      <source>The fight is broken off, with no winner</source>
      <translation>The fight is broken off, with no winner</translation>
    </message>
    <message id="hexgrid.fight.card.chances">
      <source>{name} deals {dealt} damage on average (knock-out {chance}) and takes {taken}</source>
      <translation>{name} deals {dealt} damage on average (knock-out {chance}) and takes {taken}</translation>
    </message>
    <message id="hexgrid.fight.card.harmless">
      <source>It has no attack that can hurt anybody. Give it Might or an item.</source>
      <translation>It has no attack that can hurt anybody. Give it Might or an item.</translation>
    </message>
    <message id="hexgrid.fight.card.passives">
      <source>Also</source>
      <translation>Also</translation>
    </message>
    <message id="hexgrid.fight.casts">
      <source>{name:The} casts {ability}</source>
      <translation>{name:The} casts {ability}</translation>
    </message>
    <message id="hexgrid.fight.catches_nobody">
      <source>Nobody is caught in it</source>
      <translation>Nobody is caught in it</translation>
    </message>
    <message id="hexgrid.fight.dashes" numerus="yes">
      <source>{name:The} may move {n} more squares</source>
      <translation>
        <numerusform>{name:The} may move {n} more square</numerusform>
        <numerusform>{name:The} may move {n} more squares</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.dodge.blocks">
      <source>{name:The} ducks just in time</source>
      <translation>{name:The} ducks just in time</translation>
    </message>
    <message id="hexgrid.fight.dodge.fails">
      <source>{name:The} does not duck in time</source>
      <translation>{name:The} does not duck in time</translation>
    </message>
    <message id="hexgrid.fight.dodge.roll">
      <source>{name:The} attacks {target:the}, who ducks on {face}+</source>
      <translation>{name:The} attacks {target:the}, who ducks on {face}+</translation>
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
    <message id="hexgrid.fight.fails_to_wound">
      <source>{name:The} attacks {target:the}, but does no harm</source>
      <translation>{name:The} attacks {target:the}, but does no harm</translation>
    </message>
    <message id="hexgrid.fight.fires">
      <source>{name:The} lets fly with {gun:the}</source>
      <translation>{name:The} lets fly with {gun:the}</translation>
    </message>
    <message id="hexgrid.fight.fist">
      <source>Fist</source>
      <translation>Fist</translation>
    </message>
    <message id="hexgrid.fight.healed">
      <source>{name:The} regains {n} HP</source>
      <translation>{name:The} regains {n} HP</translation>
    </message>
    <message id="hexgrid.fight.hides">
      <source>{name:The} takes cover at {cell}</source>
      <translation>{name:The} takes cover at {cell}</translation>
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
      <source>{name:The} takes heart, and gets +{n} on the next attack</source>
      <translation>{name:The} takes heart, and gets +{n} on the next attack</translation>
    </message>
    <message id="hexgrid.fight.knocked_out">
      <source>{name:The} is knocked out</source>
      <translation>{name:The} is knocked out</translation>
    </message>
    <message id="hexgrid.fight.loads">
      <source>{name:The} reloads {gun:the}</source>
      <translation>{name:The} reloads {gun:the}</translation>
    </message>
    <message id="hexgrid.fight.loads_with_shrapnel">
      <source>{name:The} loads {gun:the} with shrapnel</source>
      <translation>{name:The} loads {gun:the} with shrapnel</translation>
    </message>
    <message id="hexgrid.fight.loses_experience">
      <source>{name} loses {n} unspent experience</source>
      <translation>{name} loses {n} unspent experience</translation>
    </message>
    <message id="hexgrid.fight.loses_gear">
      <source>{name} loses {items:and the}</source>
      <translation>{name} loses {items:and the}</translation>
    </message>
    <message id="hexgrid.fight.lost">
      <source>The fight is lost</source>
      <translation>The fight is lost</translation>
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
      <source>{name:The} may step into the fallen enemy’s square</source>
      <translation>{name:The} may step into the fallen enemy’s square</translation>
    </message>
    <message id="hexgrid.fight.menu.has_shrapnel">
      <source>{gun:The} was loaded with shrapnel</source>
      <translation>{gun:The} was loaded with shrapnel</translation>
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
      <source>{name:The} moves to {cell}</source>
      <translation>{name:The} moves to {cell}</translation>
    </message>
    <message id="hexgrid.fight.moves_first">
      <source>First moves to {cell}</source>
      <translation>First moves to {cell}</translation>
    </message>
    <message id="hexgrid.fight.no_crew">
      <source>Nobody is aboard yet. Make your own pirates, or muster a ready-made crew.</source>
      <translation>Nobody is aboard yet. Make your own pirates, or muster a ready-made crew.</translation>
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
      <source>It is not {name:own} turn yet.</source>
      <translation>It is not {name:own} turn yet.</translation>
    </message>
    <message id="hexgrid.fight.odds">
      <source>{average} damage on average · knock-out {chance}</source>
      <translation>{average} damage on average · knock-out {chance}</translation>
    </message>
    <message id="hexgrid.fight.on_whom">
      <source>On whom does {name:the} use {ability}?</source>
      <translation>On whom does {name:the} use {ability}?</translation>
    </message>
    <message id="hexgrid.fight.order">
      <source>The order of turns is {names:and}</source>
      <translation>The order of turns is {names:and}</translation>
    </message>
    <message id="hexgrid.fight.pinned">
      <source>{name:The} is held fast, and cannot move next turn</source>
      <translation>{name:The} is held fast, and cannot move next turn</translation>
    </message>
    <message id="hexgrid.fight.pushed" numerus="yes">
      <source>{name:The} is driven back {n:words} squares</source>
      <translation>
        <numerusform>{name:The} is driven back {n} square</numerusform>
        <numerusform>{name:The} is driven back {n:words} squares</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.reach_line" numerus="yes">
      <source>May move {n} squares first · range {range}</source>
      <translation>
        <numerusform>May move {n} square first · range {range}</numerusform>
        <numerusform>May move {n} squares first · range {range}</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.revived">
      <source>{name:The} is back up, with {n} HP</source>
      <translation>{name:The} is back up, with {n} HP</translation>
    </message>
    <message id="hexgrid.fight.roll.cover_hint">
      <source>Roll one die. A success counts as cover: −1 on each damage die.</source>
      <translation>Roll one die. A success counts as cover: −1 on each damage die.</translation>
    </message>
    <message id="hexgrid.fight.roll.dice" numerus="yes">
      <source>{name:The} attacks {target:the}: {n} dice, hitting on {face}+</source>
      <translation>
        <numerusform>{name:The} attacks {target:the}: {n} die, hitting on {face}+</numerusform>
        <numerusform>{name:The} attacks {target:the}: {n} dice, hitting on {face}+</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.roll.flat">
      <source>{name:The} attacks {target:the} for {n} damage</source>
      <translation>{name:The} attacks {target:the} for {n} damage</translation>
    </message>
    <message id="hexgrid.fight.roll.tie">
      <source>{name:The} rolls for the tie: high goes first</source>
      <translation>{name:The} rolls for the tie: high goes first</translation>
    </message>
    <message id="hexgrid.fight.round">
      <source>Round {round}</source>
      <translation>Round {round}</translation>
    </message>
    <message id="hexgrid.fight.set.absorb">
      <source>{name:The} now has Absorb {n}</source>
      <translation>{name:The} now has Absorb {n}</translation>
    </message>
    <message id="hexgrid.fight.set.hp">
      <source>{name:The} now has {n} HP</source>
      <translation>{name:The} now has {n} HP</translation>
    </message>
    <message id="hexgrid.fight.set.let_go">
      <source>{name:The} is played by the app again</source>
      <translation>{name:The} is played by the app again</translation>
    </message>
    <message id="hexgrid.fight.set.mana">
      <source>{name:The} now has {n} mana</source>
      <translation>{name:The} now has {n} mana</translation>
    </message>
    <message id="hexgrid.fight.set.ready">
      <source>{name:The} has everything ready again</source>
      <translation>{name:The} has everything ready again</translation>
    </message>
    <message id="hexgrid.fight.set.removed">
      <source>{name:The} leaves the fight</source>
      <translation>{name:The} leaves the fight</translation>
    </message>
    <message id="hexgrid.fight.set.steered">
      <source>{name:The} is now played by the table</source>
      <translation>{name:The} is now played by the table</translation>
    </message>
    <message id="hexgrid.fight.set.turn">
      <source>{name:The} takes the turn</source>
      <translation>{name:The} takes the turn</translation>
    </message>
    <message id="hexgrid.fight.shield.blocks">
      <source>{name:The} gets the shield up in time</source>
      <translation>{name:The} gets the shield up in time</translation>
    </message>
    <message id="hexgrid.fight.shield.fails">
      <source>{name:The} is too slow with the shield</source>
      <translation>{name:The} is too slow with the shield</translation>
    </message>
    <message id="hexgrid.fight.shield.roll">
      <source>{name:The} attacks {target:the}, whose shield blocks on {face}+</source>
      <translation>{name:The} attacks {target:the}, whose shield blocks on {face}+</translation>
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
    <message id="hexgrid.fight.step.advance">
      <source>{name:The} advances to {cell}</source>
      <translation>{name:The} advances to {cell}</translation>
    </message>
    <message id="hexgrid.fight.step.attack">
      <source>Attack</source>
      <translation>Attack</translation>
    </message>
    <message id="hexgrid.fight.step.attack_with">
      <source>Attack with {ability}</source>
      <translation>Attack with {ability}</translation>
    </message>
    <message id="hexgrid.fight.step.break_off">
      <source>Break off the fight</source>
      <translation>Break off the fight</translation>
    </message>
    <message id="hexgrid.fight.step.break_off_hint">
      <source>No winner, no experience and no penalty.</source>
      <translation>No winner, no experience and no penalty.</translation>
    </message>
    <message id="hexgrid.fight.step.end_session">
      <source>End the game session</source>
      <translation>End the game session</translation>
    </message>
    <message id="hexgrid.fight.step.end_turn">
      <source>{name:The} ends the turn</source>
      <translation>{name:The} ends the turn</translation>
    </message>
    <message id="hexgrid.fight.step.line_up">
      <source>Settle the order of turns</source>
      <translation>Settle the order of turns</translation>
    </message>
    <message id="hexgrid.fight.step.lose">
      <source>End the fight in defeat</source>
      <translation>End the fight in defeat</translation>
    </message>
    <message id="hexgrid.fight.step.make_ready">
      <source>Free both hands for {item:the}</source>
      <translation>Free both hands for {item:the}</translation>
    </message>
    <message id="hexgrid.fight.step.more">
      <source>More</source>
      <translation>More</translation>
    </message>
    <message id="hexgrid.fight.step.next_turn">
      <source>Next turn</source>
      <translation>Next turn</translation>
    </message>
    <message id="hexgrid.fight.step.out_of_reach">
      <source>Out of reach: it only moves</source>
      <translation>Out of reach: it only moves</translation>
    </message>
    <message id="hexgrid.fight.step.put_away">
      <source>Put away {item:the}</source>
      <translation>Put away {item:the}</translation>
    </message>
    <message id="hexgrid.fight.step.ready_made">
      <source>Muster a ready-made crew</source>
      <translation>Muster a ready-made crew</translation>
    </message>
    <message id="hexgrid.fight.step.reinforcements">
      <source>More enemies arrive</source>
      <translation>More enemies arrive</translation>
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
      <source>{name:The} takes cover at {cell}</source>
      <translation>{name:The} takes cover at {cell}</translation>
    </message>
    <message id="hexgrid.fight.step.take_up">
      <source>Take up {item:the}</source>
      <translation>Take up {item:the}</translation>
    </message>
    <message id="hexgrid.fight.step.then">
      <source>From there: {ability}</source>
      <translation>From there: {ability}</translation>
    </message>
    <message id="hexgrid.fight.step.win">
      <source>End the fight in victory</source>
      <translation>End the fight in victory</translation>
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
    <message id="hexgrid.fight.strikes_back">
      <source>{name:The} strikes back at {target:the} for {n} damage</source>
      <translation>{name:The} strikes back at {target:the} for {n} damage</translation>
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
    <message id="hexgrid.fight.throws">
      <source>{name:The} throws {item:one}</source>
      <translation>{name:The} throws {item:one}</translation>
    </message>
    <message id="hexgrid.fight.tie_broken">
      <source>{name:The} rolls {face} for the tie</source>
      <translation>{name:The} rolls {face} for the tie</translation>
    </message>
    <message id="hexgrid.fight.tie_rolled">
      <source>{name:the} (rolled {face})</source>
      <translation>{name:the} (rolled {face})</translation>
    </message>
    <message id="hexgrid.fight.tie_with">
      <source>Tied at initiative {score} with {rivals:and the}</source>
      <translation>Tied at initiative {score} with {rivals:and the}</translation>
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
      <source>{name:Own} turn</source>
      <translation>{name:Own} turn</translation>
    </message>
    <message id="hexgrid.fight.uses_ability">
      <source>{name:The} uses {ability}</source>
      <translation>{name:The} uses {ability}</translation>
    </message>
    <message id="hexgrid.fight.uses_item">
      <source>{name:The} uses {item:one}</source>
      <translation>{name:The} uses {item:one}</translation>
    </message>
    <message id="hexgrid.fight.warded">
      <source>{name:The} gains Absorb {n}</source>
      <translation>{name:The} gains Absorb {n}</translation>
    </message>
    <message id="hexgrid.fight.where_hint">
      <source>Pick a lit square on the map.</source>
      <translation>Pick a lit square on the map.</translation>
    </message>
    <message id="hexgrid.fight.where_to" numerus="yes">
      <source>Where does {name:the} go, with {n} steps?</source>
      <translation>
        <numerusform>Where does {name:the} go, with {n} step?</numerusform>
        <numerusform>Where does {name:the} go, with {n} steps?</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.who_centre">
      <source>{ability}: at whom does {name:the} aim?</source>
      <translation>{ability}: at whom does {name:the} aim?</translation>
    </message>
    <message id="hexgrid.fight.who_in.around">
      <source>{ability}: who is within {name:own} range?</source>
      <translation>{ability}: who is within {name:own} range?</translation>
    </message>
    <message id="hexgrid.fight.who_in.cone">
      <source>{ability}: who is in the cone in front of {name:the}?</source>
      <translation>{ability}: who is in the cone in front of {name:the}?</translation>
    </message>
    <message id="hexgrid.fight.who_in.cross">
      <source>{ability}: who stands beside {name:own} mark?</source>
      <translation>{ability}: who stands beside {name:own} mark?</translation>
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
    <message id="hexgrid.fight.wounds">
      <source>{name:The} hits {target:the} for {n} damage</source>
      <translation>{name:The} hits {target:the} for {n} damage</translation>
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
