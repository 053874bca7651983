<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.borne.frightened">
      <source>frightened</source>
      <translation>frightened</translation>
    </message>
    <message id="hackd6.borne.paralysed">
      <source>paralysed</source>
      <translation>paralysed</translation>
    </message>
    <message id="hackd6.borne.poisoned">
      <source>poisoned</source>
      <translation>poisoned</translation>
    </message>
    <message id="hackd6.borne.prone">
      <source>prone</source>
      <translation>prone</translation>
    </message>
    <message id="hackd6.borne.stunned">
      <source>stunned</source>
      <translation>stunned</translation>
    </message>
    <message id="hackd6.borne.surprised">
      <source>surprised</source>
      <translation>surprised</translation>
    </message>
    <message id="hackd6.declare.bare.failure">
      <source>{name} fails a test of {stat}.</source>
      <translation>{name} fails a test of {stat}.</translation>
    </message>
    <message id="hackd6.declare.bare.success">
      <source>{name} passes a test of {stat}.</source>
      <translation>{name} passes a test of {stat}.</translation>
    </message>
    <message id="hackd6.declare.deed.failure">
      <source>{name} tries “{deed}”, and it goes wrong.</source>
      <translation>{name} tries “{deed}”, and it goes wrong.</translation>
    </message>
    <message id="hackd6.declare.deed.success">
      <source>{name} tries “{deed}”, and pulls it off.</source>
      <translation>{name} tries “{deed}”, and pulls it off.</translation>
    </message>
    <message id="hackd6.declare.example">
      <source>Force the hatch (or leave this empty)</source>
      <translation>Force the hatch (or leave this empty)</translation>
    </message>
    <message id="hackd6.declare.got_past">
      <source>{name} finds a way that nobody else thought of, and you are past.</source>
      <translation>{name} finds a way that nobody else thought of, and you are past.</translation>
    </message>
    <message id="hackd6.declare.modifier">
      <source>Difficulty</source>
      <translation>Difficulty</translation>
    </message>
    <message id="hackd6.declare.modifier.-1">
      <source>Hard −1</source>
      <translation>Hard −1</translation>
    </message>
    <message id="hackd6.declare.modifier.-2">
      <source>Daring −2</source>
      <translation>Daring −2</translation>
    </message>
    <message id="hackd6.declare.modifier.0">
      <source>Normal</source>
      <translation>Normal</translation>
    </message>
    <message id="hackd6.declare.modifier.1">
      <source>Easy +1</source>
      <translation>Easy +1</translation>
    </message>
    <message id="hackd6.declare.obeyed" numerus="yes">
      <source>{name} is obeyed for {n} turns.</source>
      <translation>
        <numerusform>{name} is obeyed for {n} turn.</numerusform>
        <numerusform>{name} is obeyed for {n} turns.</numerusform>
      </translation>
    </message>
    <message id="hackd6.declare.stat">
      <source>Stat</source>
      <translation>Stat</translation>
    </message>
    <message id="hackd6.declare.tag">
      <source>About</source>
      <translation>About</translation>
    </message>
    <message id="hackd6.declare.tries">
      <source>{name} has a go</source>
      <translation>{name} has a go</translation>
    </message>
    <message id="hackd6.declare.untagged">
      <source>nothing special</source>
      <translation>nothing special</translation>
    </message>
    <message id="hackd6.declare.use.dexterity">
      <source>Balance, aim, quick hands</source>
      <translation>Balance, aim, quick hands</translation>
    </message>
    <message id="hackd6.declare.use.instinct">
      <source>Noticing, and dealing with people and creatures</source>
      <translation>Noticing, and dealing with people and creatures</translation>
    </message>
    <message id="hackd6.declare.use.mind">
      <source>Knowing, remembering, working things out</source>
      <translation>Knowing, remembering, working things out</translation>
    </message>
    <message id="hackd6.declare.use.toughness">
      <source>Lifting, climbing, wrestling, enduring</source>
      <translation>Lifting, climbing, wrestling, enduring</translation>
    </message>
    <message id="hackd6.declare.what">
      <source>What does {name} try?</source>
      <translation>What does {name} try?</translation>
    </message>
    <message id="hackd6.fight.armour">
      <source>armour</source>
      <translation>armour</translation>
    </message>
    <message id="hackd6.fight.arrives">
      <source>Here {enemies:comes/come} {enemies}.</source>
      <translation>Here {enemies:comes/come} {enemies}.</translation>
    </message>
    <message id="hackd6.fight.attack">
      <source>attack</source>
      <translation>attack</translation>
    </message>
    <message id="hackd6.fight.begins">
      <source>Weapons come out.</source>
      <translation>Weapons come out.</translation>
    </message>
    <message id="hackd6.fight.cannot_move">
      <source>{name:The} cannot move a muscle.</source>
      <translation>{name:The} cannot move a muscle.</translation>
    </message>
    <message id="hackd6.fight.carried">
      <source>{name} carries {other} to safety.</source>
      <translation>{name} carries {other} to safety.</translation>
    </message>
    <message id="hackd6.fight.challenge">
      <source>CR</source>
      <translation>CR</translation>
    </message>
    <message id="hackd6.fight.come_round">
      <source>Hours later you come round, aching and left for dead.</source>
      <translation>Hours later you come round, aching and left for dead.</translation>
    </message>
    <message id="hackd6.fight.cut_off">
      <source>{name} tries to run, but the way is cut off.</source>
      <translation>{name} tries to run, but the way is cut off.</translation>
    </message>
    <message id="hackd6.fight.defence">
      <source>defence</source>
      <translation>defence</translation>
    </message>
    <message id="hackd6.fight.doubled">
      <source>× 2 ({what})</source>
      <translation>× 2 ({what})</translation>
    </message>
    <message id="hackd6.fight.enemies_surprised">
      <source>They never saw you coming: you have advantage this round.</source>
      <translation>They never saw you coming: you have advantage this round.</translation>
    </message>
    <message id="hackd6.fight.enemy_prone">
      <source>enemy prone</source>
      <translation>enemy prone</translation>
    </message>
    <message id="hackd6.fight.enemy_surprised">
      <source>enemy surprised</source>
      <translation>enemy surprised</translation>
    </message>
    <message id="hackd6.fight.escaped">
      <source>You run until nothing is following.</source>
      <translation>You run until nothing is following.</translation>
    </message>
    <message id="hackd6.fight.expected">
      <source>{stat} · {damage} damage on average</source>
      <translation>{stat} · {damage} damage on average</translation>
    </message>
    <message id="hackd6.fight.falls.animal">
      <source>{enemy:The} yelps, and is out of the fight.</source>
      <translation>{enemy:The} yelps, and is out of the fight.</translation>
    </message>
    <message id="hackd6.fight.falls.machine">
      <source>{enemy:The} sparks, and goes dark.</source>
      <translation>{enemy:The} sparks, and goes dark.</translation>
    </message>
    <message id="hackd6.fight.falls.other">
      <source>{enemy:The} shudders, and is still.</source>
      <translation>{enemy:The} shudders, and is still.</translation>
    </message>
    <message id="hackd6.fight.falls.person">
      <source>{enemy:The} goes down, and has had enough.</source>
      <translation>{enemy:The} goes down, and has had enough.</translation>
    </message>
    <message id="hackd6.fight.fends_off">
      <source>{name} fends off {enemy:the}</source>
      <translation>{name} fends off {enemy:the}</translation>
    </message>
    <message id="hackd6.fight.flees">
      <source>{name} breaks away and runs.</source>
      <translation>{name} breaks away and runs.</translation>
    </message>
    <message id="hackd6.fight.goes_for">
      <source>{name} attacks {enemy:the}</source>
      <translation>{name} attacks {enemy:the}</translation>
    </message>
    <message id="hackd6.fight.goes_for_with">
      <source>{ability}! {name} attacks {enemy:the}</source>
      <translation>{ability}! {name} attacks {enemy:the}</translation>
    </message>
    <message id="hackd6.fight.guard.armour">
      <source>Armour</source>
      <translation>Armour</translation>
    </message>
    <message id="hackd6.fight.guard.dexterity">
      <source>Nimble dodge</source>
      <translation>Nimble dodge</translation>
    </message>
    <message id="hackd6.fight.guard.instinct">
      <source>Anticipating dodge</source>
      <translation>Anticipating dodge</translation>
    </message>
    <message id="hackd6.fight.guard.mind">
      <source>Calculated dodge</source>
      <translation>Calculated dodge</translation>
    </message>
    <message id="hackd6.fight.halved">
      <source>÷ 2 ({what})</source>
      <translation>÷ 2 ({what})</translation>
    </message>
    <message id="hackd6.fight.hidden">
      <source>hidden</source>
      <translation>hidden</translation>
    </message>
    <message id="hackd6.fight.hides">
      <source>{name} melts into cover.</source>
      <translation>{name} melts into cover.</translation>
    </message>
    <message id="hackd6.fight.holds_back">
      <source>{enemy:The} holds back.</source>
      <translation>{enemy:The} holds back.</translation>
    </message>
    <message id="hackd6.fight.lands.melee">
      <source>{name} strikes {enemy:the} for {n} damage.</source>
      <translation>{name} strikes {enemy:the} for {n} damage.</translation>
    </message>
    <message id="hackd6.fight.lands.pet">
      <source>{name} whistles, and the animal mauls {enemy:the} for {n} damage.</source>
      <translation>{name} whistles, and the animal mauls {enemy:the} for {n} damage.</translation>
    </message>
    <message id="hackd6.fight.lands.ranged">
      <source>{name} shoots {enemy:the} for {n} damage.</source>
      <translation>{name} shoots {enemy:the} for {n} damage.</translation>
    </message>
    <message id="hackd6.fight.misses">
      <source>{name} misses {enemy:the}.</source>
      <translation>{name} misses {enemy:the}.</translation>
    </message>
    <message id="hackd6.fight.no_mercy">
      <source>{enemy:The} turns on {name}, who lies helpless.</source>
      <translation>{enemy:The} turns on {name}, who lies helpless.</translation>
    </message>
    <message id="hackd6.fight.nobody_left">
      <source>Nobody is left to carry on.</source>
      <translation>Nobody is left to carry on.</translation>
    </message>
    <message id="hackd6.fight.overwhelming">
      <source>overwhelming enemy</source>
      <translation>overwhelming enemy</translation>
    </message>
    <message id="hackd6.fight.party_surprised">
      <source>They were waiting for you: the whole party is surprised.</source>
      <translation>They were waiting for you: the whole party is surprised.</translation>
    </message>
    <message id="hackd6.fight.pet_leaves">
      <source>{pet:The} has had enough, and limps away from {name}.</source>
      <translation>{pet:The} has had enough, and limps away from {name}.</translation>
    </message>
    <message id="hackd6.fight.poison_roll">
      <source>A hit! {name} rolls the poison’s damage</source>
      <translation>A hit! {name} rolls the poison’s damage</translation>
    </message>
    <message id="hackd6.fight.retreats">
      <source>You cover one another and fall back.</source>
      <translation>You cover one another and fall back.</translation>
    </message>
    <message id="hackd6.fight.round">
      <source>Round {round}</source>
      <translation>Round {round}</translation>
    </message>
    <message id="hackd6.fight.seen">
      <source>{name} looks for cover, and finds none.</source>
      <translation>{name} looks for cover, and finds none.</translation>
    </message>
    <message id="hackd6.fight.stands">
      <source>{name:The} gets back up.</source>
      <translation>{name:The} gets back up.</translation>
    </message>
    <message id="hackd6.fight.suffers.grazed">
      <source>{enemy:The} only grazes {name}, for {hp} damage.</source>
      <translation>{enemy:The} only grazes {name}, for {hp} damage.</translation>
    </message>
    <message id="hackd6.fight.suffers.unharmed">
      <source>{enemy:The} attacks, but {name} comes away unharmed.</source>
      <translation>{enemy:The} attacks, but {name} comes away unharmed.</translation>
    </message>
    <message id="hackd6.fight.suffers.wounded">
      <source>{enemy:The} hits {name} for {hp} damage.</source>
      <translation>{enemy:The} hits {name} for {hp} damage.</translation>
    </message>
    <message id="hackd6.fight.sums">
      <source>{test} · Damage: {terms:sum}</source>
      <translation>{test} · Damage: {terms:sum}</translation>
    </message>
    <message id="hackd6.fight.target">
      <source>Target</source>
      <translation>Target</translation>
    </message>
    <message id="hackd6.fight.together">
      <source>{weapon} + {pet}</source>
      <translation>{weapon} + {pet}</translation>
    </message>
    <message id="hackd6.fight.unarmed">
      <source>Bare hands</source>
      <translation>Bare hands</translation>
    </message>
    <message id="hackd6.fight.warning">
      <source>Beware: challenge rating {challenge}. A creature like this can beat a whole party, so it is better avoided.</source>
      <translation>Beware: challenge rating {challenge}. A creature like this can beat a whole party, so it is better avoided.</translation>
    </message>
    <message id="hackd6.fight.weapon">
      <source>Weapon</source>
      <translation>Weapon</translation>
    </message>
    <message id="hackd6.fight.whom">
      <source>Whom does {enemy:the} attack?</source>
      <translation>Whom does {enemy:the} attack?</translation>
    </message>
    <message id="hackd6.fight.won" numerus="yes">
      <source>After {n:words} rounds the noise dies down. You have won.</source>
      <translation>
        <numerusform>You have won, and it took just {n} round.</numerusform>
        <numerusform>After {n:words} rounds the noise dies down. You have won.</numerusform>
      </translation>
    </message>
    <message id="hackd6.heal.antidote">
      <source>{name} rolls for the antidote: the poison lasts d6 − {level} turns</source>
      <translation>{name} rolls for the antidote: the poison lasts d6 − {level} turns</translation>
    </message>
    <message id="hackd6.heal.draws_poison">
      <source>{name} treats {patient:the} for poison.</source>
      <translation>{name} treats {patient:the} for poison.</translation>
    </message>
    <message id="hackd6.heal.ends_in" numerus="yes">
      <source>It ends after {n} turns.</source>
      <translation>
        <numerusform>It ends after {n} turn.</numerusform>
        <numerusform>It ends after {n} turns.</numerusform>
      </translation>
    </message>
    <message id="hackd6.heal.herbal_antidote">
      <source>Herbs against poison</source>
      <translation>Herbs against poison</translation>
    </message>
    <message id="hackd6.heal.herbs">
      <source>{name} rolls for how many turns the herbs heal</source>
      <translation>{name} rolls for how many turns the herbs heal</translation>
    </message>
    <message id="hackd6.heal.medkit">
      <source>Heals 3 HP, and is used up</source>
      <translation>Heals 3 HP, and is used up</translation>
    </message>
    <message id="hackd6.heal.own_wounds">
      <source>{name} sees to {name:his|her|their} own wounds, and gets back {hp} HP.</source>
      <translation>{name} sees to {name:his|her|their} own wounds, and gets back {hp} HP.</translation>
    </message>
    <message id="hackd6.heal.patches_up">
      <source>{name} patches up {patient:the}, who gets back {hp} HP.</source>
      <translation>{name} patches up {patient:the}, who gets back {hp} HP.</translation>
    </message>
    <message id="hackd6.heal.patient">
      <source>{name} {hp}/{most}</source>
      <translation>{name} {hp}/{most}</translation>
    </message>
    <message id="hackd6.heal.starts_cure" numerus="yes">
      <source>{name} starts a cure, and {patient:the} will mend for {n:words} turns.</source>
      <translation>
        <numerusform>{name} starts a cure, and {patient:the} will mend for {n} turn.</numerusform>
        <numerusform>{name} starts a cure, and {patient:the} will mend for {n:words} turns.</numerusform>
      </translation>
    </message>
    <message id="hackd6.heal.step">
      <source>{name} treats {patient} ({remedy})</source>
      <translation>{name} treats {patient} ({remedy})</translation>
    </message>
    <message id="hackd6.heal.step_self">
      <source>{name} treats {name:his|her|their} own wounds ({remedy})</source>
      <translation>{name} treats {name:his|her|their} own wounds ({remedy})</translation>
    </message>
    <message id="hackd6.heal.whom">
      <source>{remedy}: whom does {name} treat?</source>
      <translation>{remedy}: whom does {name} treat?</translation>
    </message>
    <message id="hackd6.health.dies">
      <source>{name} dies.</source>
      <translation>{name} dies.</translation>
    </message>
    <message id="hackd6.health.gains.frightened">
      <source>{name:The} takes fright.</source>
      <translation>{name:The} takes fright.</translation>
    </message>
    <message id="hackd6.health.gains.paralysed">
      <source>{name:The} is paralysed.</source>
      <translation>{name:The} is paralysed.</translation>
    </message>
    <message id="hackd6.health.gains.poisoned">
      <source>{name:The} is poisoned.</source>
      <translation>{name:The} is poisoned.</translation>
    </message>
    <message id="hackd6.health.gains.prone">
      <source>{name:The} is knocked prone.</source>
      <translation>{name:The} is knocked prone.</translation>
    </message>
    <message id="hackd6.health.gains.stunned">
      <source>{name:The} is stunned.</source>
      <translation>{name:The} is stunned.</translation>
    </message>
    <message id="hackd6.health.gains.surprised">
      <source>{name:The} is caught by surprise.</source>
      <translation>{name:The} is caught by surprise.</translation>
    </message>
    <message id="hackd6.health.mends">
      <source>{name:The} is on the mend, and gets back {hp} HP.</source>
      <translation>{name:The} is on the mend, and gets back {hp} HP.</translation>
    </message>
    <message id="hackd6.health.poison">
      <source>The poison costs {name:the} 1 HP.</source>
      <translation>The poison costs {name:the} 1 HP.</translation>
    </message>
    <message id="hackd6.health.rest_roll">
      <source>{name} rolls for recovery</source>
      <translation>{name} rolls for recovery</translation>
    </message>
    <message id="hackd6.health.rests">
      <source>{name} takes a breather, and gets back {hp} HP.</source>
      <translation>{name} takes a breather, and gets back {hp} HP.</translation>
    </message>
    <message id="hackd6.health.sheds.frightened">
      <source>{name:The} is no longer frightened.</source>
      <translation>{name:The} is no longer frightened.</translation>
    </message>
    <message id="hackd6.health.sheds.paralysed">
      <source>{name:The} can move again.</source>
      <translation>{name:The} can move again.</translation>
    </message>
    <message id="hackd6.health.sheds.poisoned">
      <source>{name:The} is no longer poisoned.</source>
      <translation>{name:The} is no longer poisoned.</translation>
    </message>
    <message id="hackd6.health.sheds.prone">
      <source>{name:The} is up again.</source>
      <translation>{name:The} is up again.</translation>
    </message>
    <message id="hackd6.health.sheds.stunned">
      <source>{name:The} is no longer stunned.</source>
      <translation>{name:The} is no longer stunned.</translation>
    </message>
    <message id="hackd6.health.sheds.surprised">
      <source>{name:The} gets over the surprise.</source>
      <translation>{name:The} gets over the surprise.</translation>
    </message>
    <message id="hackd6.health.unconscious">
      <source>{name} falls unconscious.</source>
      <translation>{name} falls unconscious.</translation>
    </message>
    <message id="hackd6.health.wakes">
      <source>{name} comes to.</source>
      <translation>{name} comes to.</translation>
    </message>
    <message id="hackd6.lesson.attack">
      <source>Only you roll: first your attacks, then your defence against theirs.</source>
      <translation>Only you roll: first your attacks, then your defence against theirs.</translation>
    </message>
    <message id="hackd6.lesson.defence">
      <source>Your best defence is picked. A dodge stops more the lower you roll.</source>
      <translation>Your best defence is picked. A dodge stops more the lower you roll.</translation>
    </message>
    <message id="hackd6.lesson.dice">
      <source>Roll a real die and press its number, or press Space and the app rolls.</source>
      <translation>Roll a real die and press its number, or press Space and the app rolls.</translation>
    </message>
    <message id="hackd6.lesson.test">
      <source>Low is good: a test succeeds if the die shows the target or less.</source>
      <translation>Low is good: a test succeeds if the die shows the target or less.</translation>
    </message>
    <message id="hackd6.market.buys.common" numerus="yes">
      <source>{name} buys {what:one} for {n} credits.</source>
      <translation>
        <numerusform>{name} buys {what:one} for {n} credit.</numerusform>
        <numerusform>{name} buys {what:one} for {n} credits.</numerusform>
      </translation>
    </message>
    <message id="hackd6.market.buys.enhanced">
      <source>{name} buys {what:an enhanced/enhanced} {what:bare} for {n} credits.</source>
      <translation>{name} buys {what:an enhanced/enhanced} {what:bare} for {n} credits.</translation>
    </message>
    <message id="hackd6.power.berserk">
      <source>{name} goes berserk, trading 2 HP for +1 on attack and defence until the fight ends.</source>
      <translation>{name} goes berserk, trading 2 HP for +1 on attack and defence until the fight ends.</translation>
    </message>
    <message id="hackd6.power.defies">
      <source>{name} barks an order, which {enemy:the} ignores.</source>
      <translation>{name} barks an order, which {enemy:the} ignores.</translation>
    </message>
    <message id="hackd6.power.duration">
      <source>{ability}! {name} rolls for how many turns it lasts</source>
      <translation>{ability}! {name} rolls for how many turns it lasts</translation>
    </message>
    <message id="hackd6.power.flash" numerus="yes">
      <source>{name} sets off a blinding flash: every enemy is stunned for {n} turns.</source>
      <translation>
        <numerusform>{name} sets off a blinding flash: every enemy is stunned for {n} turn.</numerusform>
        <numerusform>{name} sets off a blinding flash: every enemy is stunned for {n} turns.</numerusform>
      </translation>
    </message>
    <message id="hackd6.power.fury">
      <source>{name} flies into a fury, trading 1 HP for +1 on attacks until the fight ends.</source>
      <translation>{name} flies into a fury, trading 1 HP for +1 on attacks until the fight ends.</translation>
    </message>
    <message id="hackd6.power.how_long">
      <source>Roll for how many turns the task lasts</source>
      <translation>Roll for how many turns the task lasts</translation>
    </message>
    <message id="hackd6.power.implant_hits">
      <source>{name} fires the implant, and it catches {enemy:the}.</source>
      <translation>{name} fires the implant, and it catches {enemy:the}.</translation>
    </message>
    <message id="hackd6.power.implant_misses">
      <source>{name} fires the implant, but {enemy:the} shrugs it off.</source>
      <translation>{name} fires the implant, but {enemy:the} shrugs it off.</translation>
    </message>
    <message id="hackd6.power.obeys">
      <source>{name} barks an order, and {enemy:the} obeys.</source>
      <translation>{name} barks an order, and {enemy:the} obeys.</translation>
    </message>
    <message id="hackd6.power.put_on">
      <source>Put it on {name:the}</source>
      <translation>Put it on {name:the}</translation>
    </message>
    <message id="hackd6.power.stood_down" numerus="yes">
      <source>{enemy:The} holds off for {n:words} turns, unless hit.</source>
      <translation>
        <numerusform>{enemy:The} holds off for {n} turn, unless hit.</numerusform>
        <numerusform>{enemy:The} holds off for {n:words} turns, unless hit.</numerusform>
      </translation>
    </message>
    <message id="hackd6.power.take_off">
      <source>Take it off {name:the}</source>
      <translation>Take it off {name:the}</translation>
    </message>
    <message id="hackd6.power.tank" numerus="yes">
      <source>{name} digs in: for {n} turns, one hit a turn is halved.</source>
      <translation>
        <numerusform>{name} digs in: for {n} turn, one hit is halved.</numerusform>
        <numerusform>{name} digs in: for {n} turns, one hit a turn is halved.</numerusform>
      </translation>
    </message>
    <message id="hackd6.power.tune">
      <source>{name} uses the implant ({condition})</source>
      <translation>{name} uses the implant ({condition})</translation>
    </message>
    <message id="hackd6.power.turns_to">
      <source>{ability}! {name} turns to {enemy:the}</source>
      <translation>{ability}! {name} turns to {enemy:the}</translation>
    </message>
    <message id="hackd6.power.uses">
      <source>{name} uses {ability}!</source>
      <translation>{name} uses {ability}!</translation>
    </message>
    <message id="hackd6.step.purchase.common" numerus="yes">
      <source>Buy {what:one} for {n} credits</source>
      <translation>
        <numerusform>Buy {what:one} for {n} credit</numerusform>
        <numerusform>Buy {what:one} for {n} credits</numerusform>
      </translation>
    </message>
    <message id="hackd6.step.purchase.enhanced">
      <source>Buy {what:an enhanced/enhanced} {what:bare} for {n} credits</source>
      <translation>Buy {what:an enhanced/enhanced} {what:bare} for {n} credits</translation>
    </message>
    <message id="hackd6.test.advantage">
      <source>Advantage ({causes})</source>
      <translation>Advantage ({causes})</translation>
    </message>
    <message id="hackd6.test.artefact">
      <source>artefact</source>
      <translation>artefact</translation>
    </message>
    <message id="hackd6.test.boost">
      <source>Spend</source>
      <translation>Spend</translation>
    </message>
    <message id="hackd6.test.cancelled">
      <source>Advantage and disadvantage cancel out ({causes})</source>
      <translation>Advantage and disadvantage cancel out ({causes})</translation>
    </message>
    <message id="hackd6.test.difficulty">
      <source>difficulty</source>
      <translation>difficulty</translation>
    </message>
    <message id="hackd6.test.disadvantage">
      <source>Disadvantage ({causes})</source>
      <translation>Disadvantage ({causes})</translation>
    </message>
    <message id="hackd6.test.forecast">
      <source>{sum} · {chance}</source>
      <translation>{sum} · {chance}</translation>
    </message>
    <message id="hackd6.test.lead_used">
      <source>{name} remembers a lead, “{lead}”, and puts it to use.</source>
      <translation>{name} remembers a lead, “{lead}”, and puts it to use.</translation>
    </message>
    <message id="hackd6.test.minus">
      <source>− {what} {value}</source>
      <translation>− {what} {value}</translation>
    </message>
    <message id="hackd6.test.no_boost">
      <source>Nothing</source>
      <translation>Nothing</translation>
    </message>
    <message id="hackd6.test.one">
      <source>A 1 always succeeds</source>
      <translation>A 1 always succeeds</translation>
    </message>
    <message id="hackd6.test.plus">
      <source>+ {what} {value}</source>
      <translation>+ {what} {value}</translation>
    </message>
    <message id="hackd6.test.six">
      <source>A 6 always fails</source>
      <translation>A 6 always fails</translation>
    </message>
    <message id="hackd6.test.stat">
      <source>{stat} {value}</source>
      <translation>{stat} {value}</translation>
    </message>
    <message id="hackd6.test.sum">
      <source>{terms:sum}</source>
      <translation>{terms:sum}</translation>
    </message>
    <message id="hackd6.test.title.at_most">
      <source>{what}, and needs {value} or less</source>
      <translation>{what}, and needs {value} or less</translation>
    </message>
    <message id="hackd6.test.title.exactly">
      <source>{what}, and needs a {value}</source>
      <translation>{what}, and needs a {value}</translation>
    </message>
    <message id="hackd6.test.title.impossible">
      <source>{what}: no roll can succeed</source>
      <translation>{what}: no roll can succeed</translation>
    </message>
    <message id="hackd6.test.twist">
      <source>twist</source>
      <translation>twist</translation>
    </message>
    <message id="hackd6.test.uses_up">
      <source>{name} uses up {item:the}.</source>
      <translation>{name} uses up {item:the}.</translation>
    </message>
  </context>
</TS>
