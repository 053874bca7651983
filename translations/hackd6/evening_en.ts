<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.cost.alarm">
      <source>Word gets ahead of you: you will start the next fight surprised.</source>
      <translation>Word gets ahead of you: you will start the next fight surprised.</translation>
    </message>
    <message id="hackd6.cost.credits_roll">
      <source>Roll for the credits that it costs</source>
      <translation>Roll for the credits that it costs</translation>
    </message>
    <message id="hackd6.cost.risk.alarm">
      <source>Failing raises the alarm.</source>
      <translation>Failing raises the alarm.</translation>
    </message>
    <message id="hackd6.cost.risk.credits">
      <source>Failing costs d6 credits.</source>
      <translation>Failing costs d6 credits.</translation>
    </message>
    <message id="hackd6.cost.risk.fight">
      <source>Failing starts a fight.</source>
      <translation>Failing starts a fight.</translation>
    </message>
    <message id="hackd6.cost.risk.item">
      <source>Failing costs an item.</source>
      <translation>Failing costs an item.</translation>
    </message>
    <message id="hackd6.cost.risk.strain">
      <source>Failing costs everyone 1 HP.</source>
      <translation>Failing costs everyone 1 HP.</translation>
    </message>
    <message id="hackd6.cost.risk.wound">
      <source>Failing costs 2 HP.</source>
      <translation>Failing costs 2 HP.</translation>
    </message>
    <message id="hackd6.cost.stake.alarm">
      <source>the alarm is raised</source>
      <translation>the alarm is raised</translation>
    </message>
    <message id="hackd6.cost.stake.credits">
      <source>d6 credits</source>
      <translation>d6 credits</translation>
    </message>
    <message id="hackd6.cost.stake.fight">
      <source>a fight</source>
      <translation>a fight</translation>
    </message>
    <message id="hackd6.cost.stake.item">
      <source>an item</source>
      <translation>an item</translation>
    </message>
    <message id="hackd6.cost.stake.strain">
      <source>1 HP each</source>
      <translation>1 HP each</translation>
    </message>
    <message id="hackd6.cost.stake.wound">
      <source>2 HP</source>
      <translation>2 HP</translation>
    </message>
    <message id="hackd6.cost.strain">
      <source>Everyone loses 1 HP.</source>
      <translation>Everyone loses 1 HP.</translation>
    </message>
    <message id="hackd6.cost.wound">
      <source>{name} loses {hp} HP.</source>
      <translation>{name} loses {hp} HP.</translation>
    </message>
    <message id="hackd6.evening.begins">
      <source>Game session {number}</source>
      <translation>Game session {number}</translation>
    </message>
    <message id="hackd6.evening.gains_abilities" numerus="yes">
      <source>the abilities {abilities:and}</source>
      <translation>
        <numerusform>the ability {abilities:and}</numerusform>
        <numerusform>the abilities {abilities:and}</numerusform>
      </translation>
    </message>
    <message id="hackd6.evening.gains_hp">
      <source>2 HP (now {hp})</source>
      <translation>2 HP (now {hp})</translation>
    </message>
    <message id="hackd6.evening.gains_point">
      <source>a stat point</source>
      <translation>a stat point</translation>
    </message>
    <message id="hackd6.evening.lowest_first">
      <source>The lowest goes first, all evening.</source>
      <translation>The lowest goes first, all evening.</translation>
    </message>
    <message id="hackd6.evening.order">
      <source>You take turns in this order: {names:and}.</source>
      <translation>You take turns in this order: {names:and}.</translation>
    </message>
    <message id="hackd6.evening.order_roll">
      <source>{name} rolls for turn order</source>
      <translation>{name} rolls for turn order</translation>
    </message>
    <message id="hackd6.evening.rises">
      <source>{name} reaches level {level} and gains {gains:and}.</source>
      <translation>{name} reaches level {level} and gains {gains:and}.</translation>
    </message>
    <message id="hackd6.evening.rolled">
      <source>{name} rolls {face} for turn order.</source>
      <translation>{name} rolls {face} for turn order.</translation>
    </message>
    <message id="hackd6.evening.rolled_again">
      <source>{name} rolls {face} to break the tie.</source>
      <translation>{name} rolls {face} to break the tie.</translation>
    </message>
    <message id="hackd6.evening.tie_roll">
      <source>{name} rolls again, to break the tie</source>
      <translation>{name} rolls again, to break the tie</translation>
    </message>
    <message id="hackd6.find.artefact">
      <source>{name} picks it up. It is worth {n} credits, but what does it do?</source>
      <translation>{name} picks it up. It is worth {n} credits, but what does it do?</translation>
    </message>
    <message id="hackd6.find.artefact_roll">
      <source>Roll for the artefact’s value: 5 credits a pip</source>
      <translation>Roll for the artefact’s value: 5 credits a pip</translation>
    </message>
    <message id="hackd6.find.botched">
      <source>{name} builds something that only smokes. The parts can be used again.</source>
      <translation>{name} builds something that only smokes. The parts can be used again.</translation>
    </message>
    <message id="hackd6.find.builds">
      <source>{name} builds an artefact</source>
      <translation>{name} builds an artefact</translation>
    </message>
    <message id="hackd6.find.enhances">
      <source>{name} tries to enhance a weapon</source>
      <translation>{name} tries to enhance a weapon</translation>
    </message>
    <message id="hackd6.find.improves">
      <source>{name} enhances {item:the}, which now {item:deals/deal} 4 damage.</source>
      <translation>{name} enhances {item:the}, which now {item:deals/deal} 4 damage.</translation>
    </message>
    <message id="hackd6.find.makes">
      <source>{name} turns a heap of scrap into {item:one}.</source>
      <translation>{name} turns a heap of scrap into {item:one}.</translation>
    </message>
    <message id="hackd6.find.no_better">
      <source>{name} takes {item:the} apart and puts {item:it/them} back together, no better than before.</source>
      <translation>{name} takes {item:the} apart and puts {item:it/them} back together, no better than before.</translation>
    </message>
    <message id="hackd6.find.no_wiser">
      <source>{name} shakes {item:the}, listens to it, and is none the wiser.</source>
      <translation>{name} shakes {item:the}, listens to it, and is none the wiser.</translation>
    </message>
    <message id="hackd6.find.purpose">
      <source>{purpose} ({stat} +{bonus}, for one test or turn)</source>
      <translation>{purpose} ({stat} +{bonus}, for one test or turn)</translation>
    </message>
    <message id="hackd6.find.raises">
      <source>It raises</source>
      <translation>It raises</translation>
    </message>
    <message id="hackd6.find.resource" numerus="yes">
      <source>{name} packs {n} credits’ worth.</source>
      <translation>
        <numerusform>{name} packs {n} credit’s worth.</numerusform>
        <numerusform>{name} packs {n} credits’ worth.</numerusform>
      </translation>
    </message>
    <message id="hackd6.find.resource_roll">
      <source>Roll for the resource’s value</source>
      <translation>Roll for the resource’s value</translation>
    </message>
    <message id="hackd6.find.stock">
      <source>Your resources are now worth {value}. Building an artefact takes {cost}.</source>
      <translation>Your resources are now worth {value}. Building an artefact takes {cost}.</translation>
    </message>
    <message id="hackd6.find.studies">
      <source>{name} studies the artefact</source>
      <translation>{name} studies the artefact</translation>
    </message>
    <message id="hackd6.find.understood">
      <source>{name} works out what {item:the} is for.</source>
      <translation>{name} works out what {item:the} is for.</translation>
    </message>
    <message id="hackd6.market.firm">
      <source>{name} haggles, and the prices do not budge.</source>
      <translation>{name} haggles, and the prices do not budge.</translation>
    </message>
    <message id="hackd6.market.haggles">
      <source>{name} haggles</source>
      <translation>{name} haggles</translation>
    </message>
    <message id="hackd6.market.halved">
      <source>{name} talks every price down to half.</source>
      <translation>{name} talks every price down to half.</translation>
    </message>
    <message id="hackd6.market.offers" numerus="yes">
      <source>Today’s offer is {what:one}, for {n} credits.</source>
      <translation>
        <numerusform>Today’s offer is {what:one}, for {n} credit.</numerusform>
        <numerusform>Today’s offer is {what:one}, for {n} credits.</numerusform>
      </translation>
    </message>
    <message id="hackd6.market.price_roll">
      <source>Roll for the trader’s price</source>
      <translation>Roll for the trader’s price</translation>
    </message>
    <message id="hackd6.market.questions">
      <source>{name} fishes for information</source>
      <translation>{name} fishes for information</translation>
    </message>
    <message id="hackd6.market.sells" numerus="yes">
      <source>{name} sells {what:the} for {n} credits.</source>
      <translation>
        <numerusform>{name} sells {what:the} for {n} credit.</numerusform>
        <numerusform>{name} sells {what:the} for {n} credits.</numerusform>
      </translation>
    </message>
    <message id="hackd6.market.silent">
      <source>{name} asks around the subject, but nothing here is free.</source>
      <translation>{name} asks around the subject, but nothing here is free.</translation>
    </message>
    <message id="hackd6.market.talks">
      <source>{name} gets the trader talking.</source>
      <translation>{name} gets the trader talking.</translation>
    </message>
    <message id="hackd6.mission.failed">
      <source>The mission has failed, and nobody will be paying you.</source>
      <translation>The mission has failed, and nobody will be paying you.</translation>
    </message>
    <message id="hackd6.mission.paid">
      <source>Mission accomplished! You are paid {n} credits.</source>
      <translation>Mission accomplished! You are paid {n} credits.</translation>
    </message>
    <message id="hackd6.mission.reward_roll">
      <source>Roll for the reward</source>
      <translation>Roll for the reward</translation>
    </message>
    <message id="hackd6.obstacle.failure">
      <source>{name} has a plan: “{approach}.” It does not work.</source>
      <translation>{name} has a plan: “{approach}.” It does not work.</translation>
    </message>
    <message id="hackd6.obstacle.success">
      <source>{name} has a plan: “{approach}.” It works.</source>
      <translation>{name} has a plan: “{approach}.” It works.</translation>
    </message>
    <message id="hackd6.obstacle.tries">
      <source>{name} tries “{approach}”</source>
      <translation>{name} tries “{approach}”</translation>
    </message>
    <message id="hackd6.purse.credits_lost" numerus="yes">
      <source>You lose {n} credits.</source>
      <translation>
        <numerusform>You lose {n} credit.</numerusform>
        <numerusform>You lose {n} credits.</numerusform>
      </translation>
    </message>
    <message id="hackd6.purse.lead_use">
      <source>A lead gives advantage on one test this evening</source>
      <translation>A lead gives advantage on one test this evening</translation>
    </message>
    <message id="hackd6.purse.leads_lost">
      <source>Your leads have gone cold.</source>
      <translation>Your leads have gone cold.</translation>
    </message>
    <message id="hackd6.purse.loses">
      <source>{name} loses {item:one}.</source>
      <translation>{name} loses {item:one}.</translation>
    </message>
    <message id="hackd6.purse.loss_roll">
      <source>Roll for what you lose</source>
      <translation>Roll for what you lose</translation>
    </message>
    <message id="hackd6.purse.nothing_to_lose">
      <source>Or so it would be, if you had anything to lose.</source>
      <translation>Or so it would be, if you had anything to lose.</translation>
    </message>
    <message id="hackd6.purse.only_pride">
      <source>You have nothing left to lose but your pride.</source>
      <translation>You have nothing left to lose but your pride.</translation>
    </message>
    <message id="hackd6.purse.resources_lost">
      <source>You lose all your resources.</source>
      <translation>You lose all your resources.</translation>
    </message>
    <message id="hackd6.scene.about.artefact">
      <source>An artefact: {name}</source>
      <translation>An artefact: {name}</translation>
    </message>
    <message id="hackd6.scene.about.briefing">
      <source>Mission: {name}</source>
      <translation>Mission: {name}</translation>
    </message>
    <message id="hackd6.scene.about.finale">
      <source>Finale: {name}</source>
      <translation>Finale: {name}</translation>
    </message>
    <message id="hackd6.scene.about.obstacle">
      <source>{name}</source>
      <translation>{name}</translation>
    </message>
    <message id="hackd6.scene.about.resource">
      <source>A resource: {name}</source>
      <translation>A resource: {name}</translation>
    </message>
    <message id="hackd6.scene.about.stranger">
      <source>Friend or foe? {name}</source>
      <translation>Friend or foe? {name}</translation>
    </message>
    <message id="hackd6.scene.about.trader">
      <source>A trader: {name}</source>
      <translation>A trader: {name}</translation>
    </message>
    <message id="hackd6.scene.about.twist">
      <source>A twist: {name}</source>
      <translation>A twist: {name}</translation>
    </message>
    <message id="hackd6.scene.adopts">
      <source>{pet:The} follows {name} from now on.</source>
      <translation>{pet:The} follows {name} from now on.</translation>
    </message>
    <message id="hackd6.scene.encounter_roll">
      <source>{name} rolls for what you meet next</source>
      <translation>{name} rolls for what you meet next</translation>
    </message>
    <message id="hackd6.scene.encounters">
      <source>1 artefact · 2 resource · 3 trader · 4 friend or foe · 5 enemy · 6 danger</source>
      <translation>1 artefact · 2 resource · 3 trader · 4 friend or foe · 5 enemy · 6 danger</translation>
    </message>
    <message id="hackd6.scene.goes_away">
      <source>A long, cold look, and you are left alone.</source>
      <translation>A long, cold look, and you are left alone.</translation>
    </message>
    <message id="hackd6.scene.mood_roll">
      <source>How is it taken? On {value} or less, badly</source>
      <translation>How is it taken? On {value} or less, badly</translation>
    </message>
    <message id="hackd6.scene.moves_on">
      <source>You go on your way.</source>
      <translation>You go on your way.</translation>
    </message>
    <message id="hackd6.scene.narrow_escape">
      <source>You run for your lives, and only just make it.</source>
      <translation>You run for your lives, and only just make it.</translation>
    </message>
    <message id="hackd6.scene.sets_free">
      <source>{name} lets {pet:the} go free.</source>
      <translation>{name} lets {pet:the} go free.</translation>
    </message>
    <message id="hackd6.scene.setting.briefing">
      <source>No patron and no plan: the die says what you run into.</source>
      <translation>No patron and no plan: the die says what you run into.</translation>
    </message>
    <message id="hackd6.scene.setting.guards">
      <source>There is only one way forward, and it is taken.</source>
      <translation>There is only one way forward, and it is taken.</translation>
    </message>
    <message id="hackd6.scene.setting.threat">
      <source>Everything small has gone very quiet. Then you see why.</source>
      <translation>Everything small has gone very quiet. Then you see why.</translation>
    </message>
    <message id="hackd6.scene.setting.wild">
      <source>Something is watching you, and has not made up its mind.</source>
      <translation>Something is watching you, and has not made up its mind.</translation>
    </message>
    <message id="hackd6.scene.sighted">
      <source>You find yourselves facing {enemies:and}.</source>
      <translation>You find yourselves facing {enemies:and}.</translation>
    </message>
    <message id="hackd6.scene.slips_away">
      <source>You slip away unseen.</source>
      <translation>You slip away unseen.</translation>
    </message>
    <message id="hackd6.scene.text">
      <source>{text}</source>
      <translation>{text}</translation>
    </message>
    <message id="hackd6.scene.title.briefing">
      <source>Into the unknown</source>
      <translation>Into the unknown</translation>
    </message>
    <message id="hackd6.scene.title.dangerous">
      <source>Serious trouble</source>
      <translation>Serious trouble</translation>
    </message>
    <message id="hackd6.scene.title.fight">
      <source>A fight</source>
      <translation>A fight</translation>
    </message>
    <message id="hackd6.scene.title.finale">
      <source>Finale</source>
      <translation>Finale</translation>
    </message>
    <message id="hackd6.scene.title.guards">
      <source>The way is barred</source>
      <translation>The way is barred</translation>
    </message>
    <message id="hackd6.scene.title.homecoming">
      <source>Back in port</source>
      <translation>Back in port</translation>
    </message>
    <message id="hackd6.scene.title.own_table">
      <source>An encounter</source>
      <translation>An encounter</translation>
    </message>
    <message id="hackd6.scene.title.threat">
      <source>Far too big to fight</source>
      <translation>Far too big to fight</translation>
    </message>
    <message id="hackd6.scene.title.weak">
      <source>Trouble</source>
      <translation>Trouble</translation>
    </message>
    <message id="hackd6.scene.title.wild">
      <source>A wild creature</source>
      <translation>A wild creature</translation>
    </message>
    <message id="hackd6.scene.turns_hostile">
      <source>That was the wrong thing to do.</source>
      <translation>That was the wrong thing to do.</translation>
    </message>
    <message id="hackd6.tactic.ambush.effect">
      <source>The enemies start the fight surprised. On a failure, whoever tried does.</source>
      <translation>The enemies start the fight surprised. On a failure, whoever tried does.</translation>
    </message>
    <message id="hackd6.tactic.ambush.failure">
      <source>{name} creeps up, treads on something loud, and is caught off guard.</source>
      <translation>{name} creeps up, treads on something loud, and is caught off guard.</translation>
    </message>
    <message id="hackd6.tactic.ambush.step">
      <source>Ambush</source>
      <translation>Ambush</translation>
    </message>
    <message id="hackd6.tactic.ambush.success">
      <source>{name} leads you round behind them.</source>
      <translation>{name} leads you round behind them.</translation>
    </message>
    <message id="hackd6.tactic.ambush.tries">
      <source>{name} sets an ambush</source>
      <translation>{name} sets an ambush</translation>
    </message>
    <message id="hackd6.tactic.calm.effect">
      <source>It lets you pass. A failure may start a fight.</source>
      <translation>It lets you pass. A failure may start a fight.</translation>
    </message>
    <message id="hackd6.tactic.calm.failure">
      <source>{name} smiles, showing rather too many teeth.</source>
      <translation>{name} smiles, showing rather too many teeth.</translation>
    </message>
    <message id="hackd6.tactic.calm.step">
      <source>Calm it</source>
      <translation>Calm it</translation>
    </message>
    <message id="hackd6.tactic.calm.success">
      <source>{name} speaks softly, and the creature lets you by.</source>
      <translation>{name} speaks softly, and the creature lets you by.</translation>
    </message>
    <message id="hackd6.tactic.calm.tries">
      <source>{name} calms the creature</source>
      <translation>{name} calms the creature</translation>
    </message>
    <message id="hackd6.tactic.flee.effect">
      <source>You all get away. A failure starts the fight.</source>
      <translation>You all get away. A failure starts the fight.</translation>
    </message>
    <message id="hackd6.tactic.flee.failure">
      <source>{name} leads you at full speed into a dead end.</source>
      <translation>{name} leads you at full speed into a dead end.</translation>
    </message>
    <message id="hackd6.tactic.flee.step">
      <source>Flee</source>
      <translation>Flee</translation>
    </message>
    <message id="hackd6.tactic.flee.success">
      <source>{name} spots a way out, and you all take it.</source>
      <translation>{name} spots a way out, and you all take it.</translation>
    </message>
    <message id="hackd6.tactic.flee.tries">
      <source>{name} runs for it</source>
      <translation>{name} runs for it</translation>
    </message>
    <message id="hackd6.tactic.hide.effect">
      <source>Then you can leave, or strike from hiding.</source>
      <translation>Then you can leave, or strike from hiding.</translation>
    </message>
    <message id="hackd6.tactic.hide.failure">
      <source>{name} picks a hiding place that is slightly too small.</source>
      <translation>{name} picks a hiding place that is slightly too small.</translation>
    </message>
    <message id="hackd6.tactic.hide.step">
      <source>Hide</source>
      <translation>Hide</translation>
    </message>
    <message id="hackd6.tactic.hide.success">
      <source>{name} pulls you all out of sight just in time.</source>
      <translation>{name} pulls you all out of sight just in time.</translation>
    </message>
    <message id="hackd6.tactic.hide.tries">
      <source>{name} looks for cover</source>
      <translation>{name} looks for cover</translation>
    </message>
    <message id="hackd6.tactic.hint">
      <source>{sum}. {effect}</source>
      <translation>{sum}. {effect}</translation>
    </message>
    <message id="hackd6.tactic.outwit.effect">
      <source>You get past. A failure costs 2 HP.</source>
      <translation>You get past. A failure costs 2 HP.</translation>
    </message>
    <message id="hackd6.tactic.outwit.failure">
      <source>{name} lays a clever decoy. It prefers you.</source>
      <translation>{name} lays a clever decoy. It prefers you.</translation>
    </message>
    <message id="hackd6.tactic.outwit.step">
      <source>Outwit it</source>
      <translation>Outwit it</translation>
    </message>
    <message id="hackd6.tactic.outwit.success">
      <source>{name} studies its habits, and sends it chasing a decoy.</source>
      <translation>{name} studies its habits, and sends it chasing a decoy.</translation>
    </message>
    <message id="hackd6.tactic.outwit.tries">
      <source>{name} tries to outwit it</source>
      <translation>{name} tries to outwit it</translation>
    </message>
    <message id="hackd6.tactic.talk.effect">
      <source>A friend gives you a lead. A failure may start a fight.</source>
      <translation>A friend gives you a lead. A failure may start a fight.</translation>
    </message>
    <message id="hackd6.tactic.talk.failure">
      <source>{name} says something unfortunate.</source>
      <translation>{name} says something unfortunate.</translation>
    </message>
    <message id="hackd6.tactic.talk.step">
      <source>Talk</source>
      <translation>Talk</translation>
    </message>
    <message id="hackd6.tactic.talk.success">
      <source>{name} finds the right words.</source>
      <translation>{name} finds the right words.</translation>
    </message>
    <message id="hackd6.tactic.talk.tries">
      <source>{name} tries talking</source>
      <translation>{name} tries talking</translation>
    </message>
    <message id="hackd6.tactic.tame.effect">
      <source>It stays with its tamer, and attacks with Instinct. A failure may start a fight.</source>
      <translation>It stays with its tamer, and attacks with Instinct. A failure may start a fight.</translation>
    </message>
    <message id="hackd6.tactic.tame.failure">
      <source>{name} holds out a hand, and snatches it back.</source>
      <translation>{name} holds out a hand, and snatches it back.</translation>
    </message>
    <message id="hackd6.tactic.tame.step">
      <source>Tame it</source>
      <translation>Tame it</translation>
    </message>
    <message id="hackd6.tactic.tame.success">
      <source>{name} holds out a hand, and gets it back.</source>
      <translation>{name} holds out a hand, and gets it back.</translation>
    </message>
    <message id="hackd6.tactic.tame.tries">
      <source>{name} tries to tame the creature</source>
      <translation>{name} tries to tame the creature</translation>
    </message>
    <message id="hackd6.twist.easier">
      <source>From now on you have +1 on tests of {tag}.</source>
      <translation>From now on you have +1 on tests of {tag}.</translation>
    </message>
    <message id="hackd6.twist.expected">
      <source>You will start the finale surprised.</source>
      <translation>You will start the finale surprised.</translation>
    </message>
    <message id="hackd6.twist.harder">
      <source>From now on you have −1 on tests of {tag}.</source>
      <translation>From now on you have −1 on tests of {tag}.</translation>
    </message>
    <message id="hackd6.twist.medkit">
      <source>You gain a medkit.</source>
      <translation>You gain a medkit.</translation>
    </message>
    <message id="hackd6.twist.poorer">
      <source>The reward is halved.</source>
      <translation>The reward is halved.</translation>
    </message>
    <message id="hackd6.twist.richer">
      <source>The reward is doubled.</source>
      <translation>The reward is doubled.</translation>
    </message>
    <message id="hackd6.twist.unexpected">
      <source>The enemies will start the finale surprised.</source>
      <translation>The enemies will start the finale surprised.</translation>
    </message>
  </context>
</TS>
