<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.declare.settles">
      <source>Was that your way past?</source>
      <translation>Was that your way past?</translation>
    </message>
    <message id="hackd6.declare.settles.no">
      <source>No, that was something else</source>
      <translation>No, that was something else</translation>
    </message>
    <message id="hackd6.declare.settles.pay">
      <source>Yes, and we pay for it</source>
      <translation>Yes, and we pay for it</translation>
    </message>
    <message id="hackd6.declare.settles.yes">
      <source>Yes, we are past</source>
      <translation>Yes, we are past</translation>
    </message>
    <message id="hackd6.evening.gain_abilities" numerus="yes">
      <source>new abilities: {abilities:and}</source>
      <translation>
        <numerusform>new ability: {abilities:and}</numerusform>
        <numerusform>new abilities: {abilities:and}</numerusform>
      </translation>
    </message>
    <message id="hackd6.evening.gain_hp">
      <source>{hp} HP (+2)</source>
      <translation>{hp} HP (+2)</translation>
    </message>
    <message id="hackd6.evening.gain_point">
      <source>a stat point</source>
      <translation>a stat point</translation>
    </message>
    <message id="hackd6.evening.level">
      <source>{name} reaches level {level}: {gains:dots}</source>
      <translation>{name} reaches level {level}: {gains:dots}</translation>
    </message>
    <message id="hackd6.fight.attacks">
      <source>{name} attacks {enemy}</source>
      <translation>{name} attacks {enemy}</translation>
    </message>
    <message id="hackd6.fight.attacks_with">
      <source>{ability}! {name} attacks {enemy}</source>
      <translation>{ability}! {name} attacks {enemy}</translation>
    </message>
    <message id="hackd6.fight.blow.grazed">
      <source>{enemy} only grazes {name}, for {hp}.</source>
      <translation>{enemy} only grazes {name}, for {hp}.</translation>
    </message>
    <message id="hackd6.fight.blow.unharmed">
      <source>{enemy} attacks, but {name} comes away unharmed.</source>
      <translation>{enemy} attacks, but {name} comes away unharmed.</translation>
    </message>
    <message id="hackd6.fight.blow.wounded">
      <source>{enemy} hits {name} for {hp}.</source>
      <translation>{enemy} hits {name} for {hp}.</translation>
    </message>
    <message id="hackd6.fight.defends">
      <source>{name} fends off {enemy}</source>
      <translation>{name} fends off {enemy}</translation>
    </message>
    <message id="hackd6.fight.hits.melee" numerus="yes">
      <source>{name} strikes {enemy} for {n}.</source>
      <translation>
        <numerusform>{name} strikes {enemy} for {n}.</numerusform>
        <numerusform>{name} strikes {enemy} for {n}.</numerusform>
      </translation>
    </message>
    <message id="hackd6.fight.hits.pet" numerus="yes">
      <source>{name} whistles, and the animal mauls {enemy} for {n}.</source>
      <translation>
        <numerusform>{name} whistles, and the animal mauls {enemy} for {n}.</numerusform>
        <numerusform>{name} whistles, and the animal mauls {enemy} for {n}.</numerusform>
      </translation>
    </message>
    <message id="hackd6.fight.hits.ranged" numerus="yes">
      <source>{name} shoots {enemy} for {n}.</source>
      <translation>
        <numerusform>{name} shoots {enemy} for {n}.</numerusform>
        <numerusform>{name} shoots {enemy} for {n}.</numerusform>
      </translation>
    </message>
    <message id="hackd6.fight.numbered">
      <source>{name} {number}</source>
      <translation>{name} {number}</translation>
    </message>
    <message id="hackd6.fight.several">
      <source>{name} × {count}</source>
      <translation>{name} × {count}</translation>
    </message>
    <message id="hackd6.find.baffled">
      <source>{item}: {name} shakes it, listens to it, and is none the wiser.</source>
      <translation>{item}: {name} shakes it, listens to it, and is none the wiser.</translation>
    </message>
    <message id="hackd6.find.built">
      <source>{name} turns a heap of scrap into an artefact: {item}.</source>
      <translation>{name} turns a heap of scrap into an artefact: {item}.</translation>
    </message>
    <message id="hackd6.find.enhanced">
      <source>{name} enhances a weapon, which now deals 4: {item}.</source>
      <translation>{name} enhances a weapon, which now deals 4: {item}.</translation>
    </message>
    <message id="hackd6.find.unchanged">
      <source>{name} takes a weapon apart and puts it back just as it was: {item}.</source>
      <translation>{name} takes a weapon apart and puts it back just as it was: {item}.</translation>
    </message>
    <message id="hackd6.fix.ask">
      <source>{name} · {what}</source>
      <translation>{name} · {what}</translation>
    </message>
    <message id="hackd6.fix.number">
      <source>{name} · {what}: now {value}</source>
      <translation>{name} · {what}: now {value}</translation>
    </message>
    <message id="hackd6.gear.added">
      <source>{name} gains an item: {item}.</source>
      <translation>{name} gains an item: {item}.</translation>
    </message>
    <message id="hackd6.gear.dropped">
      <source>{name} leaves an item behind: {item}.</source>
      <translation>{name} leaves an item behind: {item}.</translation>
    </message>
    <message id="hackd6.gear.equipped">
      <source>{name} equips: {item}.</source>
      <translation>{name} equips: {item}.</translation>
    </message>
    <message id="hackd6.gear.given">
      <source>{name} hands {other} an item: {item}.</source>
      <translation>{name} hands {other} an item: {item}.</translation>
    </message>
    <message id="hackd6.gear.stowed">
      <source>{name} stows: {item}.</source>
      <translation>{name} stows: {item}.</translation>
    </message>
    <message id="hackd6.heal.other">
      <source>{name} patches up {patient}: +{hp} HP ({remedy}).</source>
      <translation>{name} patches up {patient}: +{hp} HP ({remedy}).</translation>
    </message>
    <message id="hackd6.heal.poison">
      <source>{name} treats {patient} for poison ({remedy}).</source>
      <translation>{name} treats {patient} for poison ({remedy}).</translation>
    </message>
    <message id="hackd6.heal.self">
      <source>{name} sees to their own wounds: +{hp} HP ({remedy}).</source>
      <translation>{name} sees to their own wounds: +{hp} HP ({remedy}).</translation>
    </message>
    <message id="hackd6.heal.slowly" numerus="yes">
      <source>{name} starts a cure, and {patient} will mend for {n} turns ({remedy}).</source>
      <translation>
        <numerusform>{name} starts a cure, and {patient} will mend for {n} turn ({remedy}).</numerusform>
        <numerusform>{name} starts a cure, and {patient} will mend for {n} turns ({remedy}).</numerusform>
      </translation>
    </message>
    <message id="hackd6.health.condition">
      <source>{name} is {condition}.</source>
      <translation>{name} is {condition}.</translation>
    </message>
    <message id="hackd6.health.lifted">
      <source>{name} is no longer {condition}.</source>
      <translation>{name} is no longer {condition}.</translation>
    </message>
    <message id="hackd6.market.bought" numerus="yes">
      <source>{name} buys for {n} credits: {what}.</source>
      <translation>
        <numerusform>{name} buys for {n} credit: {what}.</numerusform>
        <numerusform>{name} buys for {n} credits: {what}.</numerusform>
      </translation>
    </message>
    <message id="hackd6.market.information">
      <source>Information</source>
      <translation>Information</translation>
    </message>
    <message id="hackd6.market.sold" numerus="yes">
      <source>{name} sells for {n} credits: {what}.</source>
      <translation>
        <numerusform>{name} sells for {n} credit: {what}.</numerusform>
        <numerusform>{name} sells for {n} credits: {what}.</numerusform>
      </translation>
    </message>
    <message id="hackd6.mission.reward">
      <source>Mission accomplished! The reward is {n} credits ({patron}).</source>
      <translation>Mission accomplished! The reward is {n} credits ({patron}).</translation>
    </message>
    <message id="hackd6.power.aims">
      <source>{ability}! {name} turns to {enemy}</source>
      <translation>{ability}! {name} turns to {enemy}</translation>
    </message>
    <message id="hackd6.purse.lead">
      <source>You pick up a lead. {lead}</source>
      <translation>You pick up a lead. {lead}</translation>
    </message>
    <message id="hackd6.purse.lost">
      <source>{name} loses an item: {item}.</source>
      <translation>{name} loses an item: {item}.</translation>
    </message>
    <message id="hackd6.scene.pet">
      <source>{pet} follows {name} from now on.</source>
      <translation>{pet} follows {name} from now on.</translation>
    </message>
    <message id="hackd6.scene.pet_freed">
      <source>{name} lets {pet} go free.</source>
      <translation>{name} lets {pet} go free.</translation>
    </message>
    <message id="hackd6.step.buy" numerus="yes">
      <source>Buy: {what} ({n} credits)</source>
      <translation>
        <numerusform>Buy: {what} ({n} credit)</numerusform>
        <numerusform>Buy: {what} ({n} credits)</numerusform>
      </translation>
    </message>
    <message id="hackd6.step.sell" numerus="yes">
      <source>{name} sells: {what} ({n} credits)</source>
      <translation>
        <numerusform>{name} sells: {what} ({n} credit)</numerusform>
        <numerusform>{name} sells: {what} ({n} credits)</numerusform>
      </translation>
    </message>
    <message id="hackd6.step.study">
      <source>Study: {item}</source>
      <translation>Study: {item}</translation>
    </message>
    <message id="hackd6.test.artefact_used">
      <source>{name} uses up an artefact: {item}.</source>
      <translation>{name} uses up an artefact: {item}.</translation>
    </message>
    <message id="hackd6.test.lead">
      <source>A lead</source>
      <translation>A lead</translation>
    </message>
  </context>
</TS>
