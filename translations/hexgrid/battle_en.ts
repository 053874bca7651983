<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.battle.badge.ally">
      <source>On your side</source>
      <translation>On your side</translation>
    </message>
    <message id="hexgrid.battle.badge.away">
      <source>Got away</source>
      <translation>Got away</translation>
    </message>
    <message id="hexgrid.battle.badge.boss">
      <source>Boss</source>
      <translation>Boss</translation>
    </message>
    <message id="hexgrid.battle.badge.chest">
      <source>Has the chest</source>
      <translation>Has the chest</translation>
    </message>
    <message id="hexgrid.battle.badge.elite">
      <source>Elite</source>
      <translation>Elite</translation>
    </message>
    <message id="hexgrid.battle.badge.phase">
      <source>New phase at {n} HP</source>
      <translation>New phase at {n} HP</translation>
    </message>
    <message id="hexgrid.battle.badge.rank">
      <source>Rank {rank:+}</source>
      <translation>Rank {rank:+}</translation>
    </message>
    <message id="hexgrid.battle.blown_up">
      <source>{name:The} takes {n} damage from the blast</source>
      <translation>{name:The} takes {n} damage from the blast</translation>
    </message>
    <message id="hexgrid.battle.burns">
      <source>{name:The} takes {n} damage from the fire</source>
      <translation>{name:The} takes {n} damage from the fire</translation>
    </message>
    <message id="hexgrid.battle.cannon_at_whom">
      <source>At whom does {name:the} aim the cannon?</source>
      <translation>At whom does {name:the} aim the cannon?</translation>
    </message>
    <message id="hexgrid.battle.cannon_hits">
      <source>{name:The} fires the cannon, and hits {target:the} for {n} damage</source>
      <translation>{name:The} fires the cannon, and hits {target:the} for {n} damage</translation>
    </message>
    <message id="hexgrid.battle.cannon_misses">
      <source>{name:The} fires the cannon, and misses</source>
      <translation>{name:The} fires the cannon, and misses</translation>
    </message>
    <message id="hexgrid.battle.card.phase">
      <source>At {share} of its HP</source>
      <translation>At {share} of its HP</translation>
    </message>
    <message id="hexgrid.battle.climbs_back">
      <source>{name:The} goes into the water, takes {n} damage and spends the next move climbing out</source>
      <translation>{name:The} goes into the water, takes {n} damage and spends the next move climbing out</translation>
    </message>
    <message id="hexgrid.battle.fights_on">
      <source>The objective is given up: the fight goes on until one side is beaten</source>
      <translation>The objective is given up: the fight goes on until one side is beaten</translation>
    </message>
    <message id="hexgrid.battle.fire_spreads">
      <source>The fire spreads to {cells:and}</source>
      <translation>The fire spreads to {cells:and}</translation>
    </message>
    <message id="hexgrid.battle.gets_away">
      <source>{name:The} gets away</source>
      <translation>{name:The} gets away</translation>
    </message>
    <message id="hexgrid.battle.holds_wheel">
      <source>{name:The} holds the wheel</source>
      <translation>{name:The} holds the wheel</translation>
    </message>
    <message id="hexgrid.battle.holes_hull">
      <source>{name:The} puts a ball through the enemy’s hull</source>
      <translation>{name:The} puts a ball through the enemy’s hull</translation>
    </message>
    <message id="hexgrid.battle.keg_explodes">
      <source>The powder keg at {cell} blows up</source>
      <translation>The powder keg at {cell} blows up</translation>
    </message>
    <message id="hexgrid.battle.makes_off">
      <source>{name:The} makes off with the chest</source>
      <translation>{name:The} makes off with the chest</translation>
    </message>
    <message id="hexgrid.battle.melee">
      <source>{ability} {n}</source>
      <translation>{ability} {n}</translation>
    </message>
    <message id="hexgrid.battle.move">
      <source>move {n}</source>
      <translation>move {n}</translation>
    </message>
    <message id="hexgrid.battle.opens_door">
      <source>{name:The} throws the door open</source>
      <translation>{name:The} throws the door open</translation>
    </message>
    <message id="hexgrid.battle.overboard">
      <source>{name:The} goes into the water, and is out of the fight</source>
      <translation>{name:The} goes into the water, and is out of the fight</translation>
    </message>
    <message id="hexgrid.battle.phase">
      <source>{text}</source>
      <translation>{text}</translation>
    </message>
    <message id="hexgrid.battle.progress_set">
      <source>The objective now stands at {value} of {needed}</source>
      <translation>The objective now stands at {value} of {needed}</translation>
    </message>
    <message id="hexgrid.battle.rages">
      <source>{name:The} has had enough, and starts to fight in earnest.</source>
      <translation>{name:The} has had enough, and starts to fight in earnest.</translation>
    </message>
    <message id="hexgrid.battle.ranged">
      <source>{ability} {n}, range {range}</source>
      <translation>{ability} {n}, range {range}</translation>
    </message>
    <message id="hexgrid.battle.shove_fails">
      <source>{name:The} shoves {target:the}, who does not budge</source>
      <translation>{name:The} shoves {target:the}, who does not budge</translation>
    </message>
    <message id="hexgrid.battle.shoves">
      <source>{name:The} shoves {target:the}</source>
      <translation>{name:The} shoves {target:the}</translation>
    </message>
    <message id="hexgrid.battle.step.fight_on">
      <source>Forget the objective, and fight it out</source>
      <translation>Forget the objective, and fight it out</translation>
    </message>
    <message id="hexgrid.battle.why.carrying">
      <source>Both hands are on the chest</source>
      <translation>Both hands are on the chest</translation>
    </message>
    <message id="hexgrid.battle.why.not_now">
      <source>That cannot be done from here now.</source>
      <translation>That cannot be done from here now.</translation>
    </message>
    <message id="hexgrid.card.dice" numerus="yes">
      <source>{n} dice</source>
      <translation>
        <numerusform>{n} die</numerusform>
        <numerusform>{n} dice</numerusform>
      </translation>
    </message>
    <message id="hexgrid.card.effect.damage">
      <source>{n} damage</source>
      <translation>{n} damage</translation>
    </message>
    <message id="hexgrid.card.effect.heal">
      <source>+{n} HP</source>
      <translation>+{n} HP</translation>
    </message>
    <message id="hexgrid.card.effect.inspire">
      <source>Attack +{n}</source>
      <translation>Attack +{n}</translation>
    </message>
    <message id="hexgrid.card.effect.move">
      <source>Move again</source>
      <translation>Move again</translation>
    </message>
    <message id="hexgrid.card.effect.revive">
      <source>Revives</source>
      <translation>Revives</translation>
    </message>
    <message id="hexgrid.card.effect.ward">
      <source>Absorb {n}</source>
      <translation>Absorb {n}</translation>
    </message>
    <message id="hexgrid.card.free">
      <source>No action</source>
      <translation>No action</translation>
    </message>
    <message id="hexgrid.card.free_hands">
      <source>Free hands</source>
      <translation>Free hands</translation>
    </message>
    <message id="hexgrid.card.reload">
      <source>Load it</source>
      <translation>Load it</translation>
    </message>
    <message id="hexgrid.card.take_up">
      <source>Take it up</source>
      <translation>Take it up</translation>
    </message>
    <message id="hexgrid.card.waiting" numerus="yes">
      <source>In {n} turns</source>
      <translation>
        <numerusform>In {n} turn</numerusform>
        <numerusform>In {n} turns</numerusform>
      </translation>
    </message>
    <message id="hexgrid.card.weakens">
      <source>Lowers defence</source>
      <translation>Lowers defence</translation>
    </message>
    <message id="hexgrid.deed.broadside">
      <source>{name:The} fires the cannon at {cell} into the enemy’s hull</source>
      <translation>{name:The} fires the cannon at {cell} into the enemy’s hull</translation>
    </message>
    <message id="hexgrid.deed.broadside.card">
      <source>Broadside</source>
      <translation>Broadside</translation>
    </message>
    <message id="hexgrid.deed.broadside.effect">
      <source>Holes the hull on {face}+</source>
      <translation>Holes the hull on {face}+</translation>
    </message>
    <message id="hexgrid.deed.cannon">
      <source>{name:The} fires the cannon at {cell}</source>
      <translation>{name:The} fires the cannon at {cell}</translation>
    </message>
    <message id="hexgrid.deed.cannon.card">
      <source>Cannon</source>
      <translation>Cannon</translation>
    </message>
    <message id="hexgrid.deed.cannon.effect">
      <source>{n} damage on {face}+</source>
      <translation>{n} damage on {face}+</translation>
    </message>
    <message id="hexgrid.deed.drop">
      <source>{name:The} puts the chest down</source>
      <translation>{name:The} puts the chest down</translation>
    </message>
    <message id="hexgrid.deed.drop.card">
      <source>Put it down</source>
      <translation>Put it down</translation>
    </message>
    <message id="hexgrid.deed.drop.effect">
      <source>Frees the hands</source>
      <translation>Frees the hands</translation>
    </message>
    <message id="hexgrid.deed.keg">
      <source>{name:The} shoots the powder keg at {cell}</source>
      <translation>{name:The} shoots the powder keg at {cell}</translation>
    </message>
    <message id="hexgrid.deed.keg.card">
      <source>Powder keg</source>
      <translation>Powder keg</translation>
    </message>
    <message id="hexgrid.deed.keg.effect">
      <source>{n} damage to {caught:and the}</source>
      <translation>{n} damage to {caught:and the}</translation>
    </message>
    <message id="hexgrid.deed.lift">
      <source>{name:The} lifts the chest</source>
      <translation>{name:The} lifts the chest</translation>
    </message>
    <message id="hexgrid.deed.lift.card">
      <source>Lift the chest</source>
      <translation>Lift the chest</translation>
    </message>
    <message id="hexgrid.deed.lift.effect">
      <source>Its carrier moves two squares, and cannot fight</source>
      <translation>Its carrier moves two squares, and cannot fight</translation>
    </message>
    <message id="hexgrid.deed.load">
      <source>{name:The} loads the cannon at {cell}</source>
      <translation>{name:The} loads the cannon at {cell}</translation>
    </message>
    <message id="hexgrid.deed.load.card">
      <source>Load cannon</source>
      <translation>Load cannon</translation>
    </message>
    <message id="hexgrid.deed.load.effect">
      <source>It can then be fired again</source>
      <translation>It can then be fired again</translation>
    </message>
    <message id="hexgrid.deed.loot">
      <source>{name:The} opens the chest at {cell}</source>
      <translation>{name:The} opens the chest at {cell}</translation>
    </message>
    <message id="hexgrid.deed.loot.card">
      <source>Open chest</source>
      <translation>Open chest</translation>
    </message>
    <message id="hexgrid.deed.loot.effect">
      <source>A potion, a grenade or a Life Stone</source>
      <translation>A potion, a grenade or a Life Stone</translation>
    </message>
    <message id="hexgrid.deed.open">
      <source>{name:The} opens the door at {cell}</source>
      <translation>{name:The} opens the door at {cell}</translation>
    </message>
    <message id="hexgrid.deed.open.card">
      <source>Open door</source>
      <translation>Open door</translation>
    </message>
    <message id="hexgrid.deed.open.effect">
      <source>Shots pass through</source>
      <translation>Shots pass through</translation>
    </message>
    <message id="hexgrid.deed.shove">
      <source>{name:The} tries to shove {target:the}</source>
      <translation>{name:The} tries to shove {target:the}</translation>
    </message>
    <message id="hexgrid.deed.shove.card">
      <source>Shove</source>
      <translation>Shove</translation>
    </message>
    <message id="hexgrid.deed.shove.effect">
      <source>Into the water or the fire on {face}+</source>
      <translation>Into the water or the fire on {face}+</translation>
    </message>
    <message id="hexgrid.deed.shut">
      <source>{name:The} shuts the door at {cell}</source>
      <translation>{name:The} shuts the door at {cell}</translation>
    </message>
    <message id="hexgrid.deed.shut.card">
      <source>Shut door</source>
      <translation>Shut door</translation>
    </message>
    <message id="hexgrid.deed.shut.effect">
      <source>Stops shots</source>
      <translation>Stops shots</translation>
    </message>
    <message id="hexgrid.goal.board">
      <source>Take the wheel</source>
      <translation>Take the wheel</translation>
    </message>
    <message id="hexgrid.goal.board.claim">
      <source>{name:The} has held the wheel for a round</source>
      <translation>{name:The} has held the wheel for a round</translation>
    </message>
    <message id="hexgrid.goal.board.lost">
      <source>They cut the grapnels, and you jump back while you can.</source>
      <translation>They cut the grapnels, and you jump back while you can.</translation>
    </message>
    <message id="hexgrid.goal.board.rule">
      <source>Outnumber them at the wheel at the end of {needed:words} rounds, by round {last}.</source>
      <translation>Outnumber them at the wheel at the end of {needed:words} rounds, by round {last}.</translation>
    </message>
    <message id="hexgrid.goal.board.won">
      <source>The ship answers to you now, and her crew strikes the flag.</source>
      <translation>The ship answers to you now, and her crew strikes the flag.</translation>
    </message>
    <message id="hexgrid.goal.captain">
      <source>Bring down {name:the}</source>
      <translation>Bring down {name:the}</translation>
    </message>
    <message id="hexgrid.goal.captain.lost">
      <source>{name:The} slips away in the confusion.</source>
      <translation>{name:The} slips away in the confusion.</translation>
    </message>
    <message id="hexgrid.goal.captain.rule">
      <source>The rest will yield. You have until the end of round {last}.</source>
      <translation>The rest will yield. You have until the end of round {last}.</translation>
    </message>
    <message id="hexgrid.goal.captain.won">
      <source>With {name:the} down, the rest lose heart.</source>
      <translation>With {name:the} down, the rest lose heart.</translation>
    </message>
    <message id="hexgrid.goal.count">
      <source>{what}: {value}</source>
      <translation>{what}: {value}</translation>
    </message>
    <message id="hexgrid.goal.escape">
      <source>Get away</source>
      <translation>Get away</translation>
    </message>
    <message id="hexgrid.goal.escape.claim">
      <source>{name:The} reaches the way out</source>
      <translation>{name:The} reaches the way out</translation>
    </message>
    <message id="hexgrid.goal.escape.rule">
      <source>End a turn at the way out to leave. At least {needed} of you must make it.</source>
      <translation>End a turn at the way out to leave. At least {needed} of you must make it.</translation>
    </message>
    <message id="hexgrid.goal.escape.won">
      <source>You are clear, and the shouting fades behind you.</source>
      <translation>You are clear, and the shouting fades behind you.</translation>
    </message>
    <message id="hexgrid.goal.gauge.away">
      <source>Away</source>
      <translation>Away</translation>
    </message>
    <message id="hexgrid.goal.gauge.beaten">
      <source>Beaten</source>
      <translation>Beaten</translation>
    </message>
    <message id="hexgrid.goal.gauge.board">
      <source>At the wheel</source>
      <translation>At the wheel</translation>
    </message>
    <message id="hexgrid.goal.gauge.round">
      <source>Round</source>
      <translation>Round</translation>
    </message>
    <message id="hexgrid.goal.gauge.sink">
      <source>Holes</source>
      <translation>Holes</translation>
    </message>
    <message id="hexgrid.goal.gauge.to_them">
      <source>Theirs</source>
      <translation>Theirs</translation>
    </message>
    <message id="hexgrid.goal.gauge.to_us">
      <source>Steps home</source>
      <translation>Steps home</translation>
    </message>
    <message id="hexgrid.goal.hold">
      <source>Hold out</source>
      <translation>Hold out</translation>
    </message>
    <message id="hexgrid.goal.hold.rule">
      <source>More are coming. One of you must still be standing at the end of round {last}.</source>
      <translation>More are coming. One of you must still be standing at the end of round {last}.</translation>
    </message>
    <message id="hexgrid.goal.hold.won">
      <source>You have held. The rest think better of it.</source>
      <translation>You have held. The rest think better of it.</translation>
    </message>
    <message id="hexgrid.goal.progress">
      <source>{what} {value}/{most}</source>
      <translation>{what} {value}/{most}</translation>
    </message>
    <message id="hexgrid.goal.protect">
      <source>Protect {name:the}</source>
      <translation>Protect {name:the}</translation>
    </message>
    <message id="hexgrid.goal.protect.lost">
      <source>They came for {name:the}, and they have what they came for.</source>
      <translation>They came for {name:the}, and they have what they came for.</translation>
    </message>
    <message id="hexgrid.goal.protect.rule">
      <source>{name:The} must still be standing at the end of round {last}.</source>
      <translation>{name:The} must still be standing at the end of round {last}.</translation>
    </message>
    <message id="hexgrid.goal.protect.won">
      <source>{name:The} is safe, and the attackers give up.</source>
      <translation>{name:The} is safe, and the attackers give up.</translation>
    </message>
    <message id="hexgrid.goal.rout">
      <source>Defeat them all</source>
      <translation>Defeat them all</translation>
    </message>
    <message id="hexgrid.goal.rout.rule">
      <source>The last side standing wins.</source>
      <translation>The last side standing wins.</translation>
    </message>
    <message id="hexgrid.goal.seize">
      <source>Seize the chest</source>
      <translation>Seize the chest</translation>
    </message>
    <message id="hexgrid.goal.seize.claim">
      <source>{name:The} brings the chest home</source>
      <translation>{name:The} brings the chest home</translation>
    </message>
    <message id="hexgrid.goal.seize.lost">
      <source>The chest is gone, and so is the reason to stay.</source>
      <translation>The chest is gone, and so is the reason to stay.</translation>
    </message>
    <message id="hexgrid.goal.seize.rule">
      <source>Carry it back to where you started, before they get it away. Nobody can lift it with an enemy beside it.</source>
      <translation>Carry it back to where you started, before they get it away. Nobody can lift it with an enemy beside it.</translation>
    </message>
    <message id="hexgrid.goal.seize.won">
      <source>The chest is yours, and nobody cares to argue.</source>
      <translation>The chest is yours, and nobody cares to argue.</translation>
    </message>
    <message id="hexgrid.goal.sink">
      <source>Sink their ship</source>
      <translation>Sink their ship</translation>
    </message>
    <message id="hexgrid.goal.sink.claim">
      <source>{name:The} fires a loaded cannon at their ship</source>
      <translation>{name:The} fires a loaded cannon at their ship</translation>
    </message>
    <message id="hexgrid.goal.sink.lost">
      <source>Their ship draws out of range, still afloat.</source>
      <translation>Their ship draws out of range, still afloat.</translation>
    </message>
    <message id="hexgrid.goal.sink.rule">
      <source>Put {needed:words} holes in her with the cannon by the end of round {last}. Nobody can work a gun with an enemy beside them.</source>
      <translation>Put {needed:words} holes in her with the cannon by the end of round {last}. Nobody can work a gun with an enemy beside them.</translation>
    </message>
    <message id="hexgrid.goal.sink.won">
      <source>Their ship is going down, and they run to save their things.</source>
      <translation>Their ship is going down, and they run to save their things.</translation>
    </message>
    <message id="hexgrid.goal.somebody">
      <source>somebody</source>
      <translation>somebody</translation>
    </message>
    <message id="hexgrid.goal.told">
      <source>{goal}. {rule}</source>
      <translation>{goal}. {rule}</translation>
    </message>
  </context>
</TS>
