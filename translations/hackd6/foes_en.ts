<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.card.as_leader">
      <source>As a leader</source>
      <translation>As a leader</translation>
    </message>
    <message id="hackd6.creature.trait">
      <source>Trait</source>
      <translation>Trait</translation>
    </message>
    <message id="hackd6.fight.at_stake.armour">
      <source>{damage} damage is coming, and a success stops {rating}.</source>
      <translation>{damage} damage is coming, and a success stops {rating}.</translation>
    </message>
    <message id="hackd6.fight.at_stake.deflect">
      <source>{damage} damage is coming, and a success stops it all.</source>
      <translation>{damage} damage is coming, and a success stops it all.</translation>
    </message>
    <message id="hackd6.fight.at_stake.dodge">
      <source>{damage} damage is coming, and each pip under {target} stops 1.</source>
      <translation>{damage} damage is coming, and each pip under {target} stops 1.</translation>
    </message>
    <message id="hackd6.fight.effect_at_stake">
      <source>On a failure, {name} is {condition}.</source>
      <translation>On a failure, {name} is {condition}.</translation>
    </message>
    <message id="hackd6.fight.singles_out">
      <source>{enemy:The} singles out {name}.</source>
      <translation>{enemy:The} singles out {name}.</translation>
    </message>
    <message id="hackd6.health.stays_up">
      <source>{name} ought to fall, and declines to.</source>
      <translation>{name} ought to fall, and declines to.</translation>
    </message>
    <message id="hackd6.morale.breaks">
      <source>{enemies:And the} {enemies:loses heart and runs/lose heart and run}.</source>
      <translation>{enemies:And the} {enemies:loses heart and runs/lose heart and run}.</translation>
    </message>
    <message id="hackd6.morale.holds">
      <source>{enemies:And the} {enemies:wavers, but fights/waver, but fight} on.</source>
      <translation>{enemies:And the} {enemies:wavers, but fights/waver, but fight} on.</translation>
    </message>
    <message id="hackd6.morale.roll">
      <source>Do they lose heart? On {value} or less they run</source>
      <translation>Do they lose heart? On {value} or less they run</translation>
    </message>
    <message id="hackd6.switch.lively_enemies">
      <source>Enemies have traits and lose heart</source>
      <translation>Enemies have traits and lose heart</translation>
    </message>
    <message id="hackd6.switch.lively_enemies.help">
      <source>Off: they all fight alike, and to the end.</source>
      <translation>Off: they all fight alike, and to the end.</translation>
    </message>
    <message id="hackd6.trait.bursts">
      <source>{enemy:The} goes off in {name:own} face, for 1 damage.</source>
      <translation>{enemy:The} goes off in {name:own} face, for 1 damage.</translation>
    </message>
    <message id="hackd6.trait.drainer.name">
      <source>drains</source>
      <translation>drains</translation>
    </message>
    <message id="hackd6.trait.drainer.rule">
      <source>Gets back 1 HP whenever it does damage.</source>
      <translation>Gets back 1 HP whenever it does damage.</translation>
    </message>
    <message id="hackd6.trait.drains">
      <source>{enemy:The} feeds on {name}, and gets back 1 HP.</source>
      <translation>{enemy:The} feeds on {name}, and gets back 1 HP.</translation>
    </message>
    <message id="hackd6.trait.gets_away">
      <source>{enemy:The} takes {n} of your credits along.</source>
      <translation>{enemy:The} takes {n} of your credits along.</translation>
    </message>
    <message id="hackd6.trait.mender.name">
      <source>grows back</source>
      <translation>grows back</translation>
    </message>
    <message id="hackd6.trait.mender.rule">
      <source>Gets back 1 HP each turn.</source>
      <translation>Gets back 1 HP each turn.</translation>
    </message>
    <message id="hackd6.trait.mends">
      <source>{enemy:The} grows back 1 HP.</source>
      <translation>{enemy:The} grows back 1 HP.</translation>
    </message>
    <message id="hackd6.trait.pack.name">
      <source>hunts in a pack</source>
      <translation>hunts in a pack</translation>
    </message>
    <message id="hackd6.trait.pack.rule">
      <source>Goes for whoever last traded blows.</source>
      <translation>Goes for whoever last traded blows.</translation>
    </message>
    <message id="hackd6.trait.recovered" numerus="yes">
      <source>You get back the {n} stolen credits.</source>
      <translation>
        <numerusform>You get back the {n} stolen credit.</numerusform>
        <numerusform>You get back the {n} stolen credits.</numerusform>
      </translation>
    </message>
    <message id="hackd6.trait.stalker.name">
      <source>stalks the weak</source>
      <translation>stalks the weak</translation>
    </message>
    <message id="hackd6.trait.stalker.rule">
      <source>Goes for whoever has the fewest HP.</source>
      <translation>Goes for whoever has the fewest HP.</translation>
    </message>
    <message id="hackd6.trait.steals" numerus="yes">
      <source>{enemy:The} lifts {n} credits from {name:own} pocket.</source>
      <translation>
        <numerusform>{enemy:The} lifts {n} credit from {name:own} pocket.</numerusform>
        <numerusform>{enemy:The} lifts {n} credits from {name:own} pocket.</numerusform>
      </translation>
    </message>
    <message id="hackd6.trait.thief.name">
      <source>picks pockets</source>
      <translation>picks pockets</translation>
    </message>
    <message id="hackd6.trait.thief.rule">
      <source>Steals 3 credits on a failed defence. Fell it to get them back.</source>
      <translation>Steals 3 credits on a failed defence. Fell it to get them back.</translation>
    </message>
    <message id="hackd6.trait.vengeful.name">
      <source>bears grudges</source>
      <translation>bears grudges</translation>
    </message>
    <message id="hackd6.trait.vengeful.rule">
      <source>Goes for whoever last hit it.</source>
      <translation>Goes for whoever last hit it.</translation>
    </message>
    <message id="hackd6.trait.volatile.name">
      <source>goes off</source>
      <translation>goes off</translation>
    </message>
    <message id="hackd6.trait.volatile.rule">
      <source>Whoever fells it in melee loses 1 HP.</source>
      <translation>Whoever fells it in melee loses 1 HP.</translation>
    </message>
    <message id="hackd6.trick.caught">
      <source>{name} is a moment too slow.</source>
      <translation>{name} is a moment too slow.</translation>
    </message>
    <message id="hackd6.trick.escaped">
      <source>{name} is having none of it.</source>
      <translation>{name} is having none of it.</translation>
    </message>
    <message id="hackd6.trick.leads">
      <source>In charge is {enemy}.</source>
      <translation>In charge is {enemy}.</translation>
    </message>
    <message id="hackd6.trick.named">
      <source>{trick} — {rule}</source>
      <translation>{trick} — {rule}</translation>
    </message>
    <message id="hackd6.trick.resists">
      <source>{trick} — {name} resists</source>
      <translation>{trick} — {name} resists</translation>
    </message>
    <message id="hackd6.trick.rule.flurry">
      <source>Every other round, it attacks twice.</source>
      <translation>Every other round, it attacks twice.</translation>
    </message>
    <message id="hackd6.trick.rule.rewind">
      <source>Every other round, it undoes the last hit that it took.</source>
      <translation>Every other round, it undoes the last hit that it took.</translation>
    </message>
    <message id="hackd6.trick.rule.veil">
      <source>Every other round, attacks on it have disadvantage.</source>
      <translation>Every other round, attacks on it have disadvantage.</translation>
    </message>
    <message id="hackd6.trick.rule.ward">
      <source>Every other round, it makes your next hit count for nothing.</source>
      <translation>Every other round, it makes your next hit count for nothing.</translation>
    </message>
    <message id="hackd6.trick.snares">
      <source>Every other round, {n} of you must pass a test of {stat} or be {condition}.</source>
      <translation>Every other round, {n} of you must pass a test of {stat} or be {condition}.</translation>
    </message>
    <message id="hackd6.trick.ward_breaks">
      <source>{name} hits, but not {enemy:the}. The trick will not work on the next blow.</source>
      <translation>{name} hits, but not {enemy:the}. The trick will not work on the next blow.</translation>
    </message>
    <message id="hackd6.view.warded">
      <source>next hit is lost</source>
      <translation>next hit is lost</translation>
    </message>
  </context>
</TS>
