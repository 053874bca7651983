<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.declare.bribe">
      <source>Bribe</source>
      <translation>Bribe</translation>
    </message>
    <message id="hackd6.declare.bribe_of">
      <source>{n} credits, for +{bonus}</source>
      <translation>{n} credits, for +{bonus}</translation>
    </message>
    <message id="hackd6.declare.bribe_term">
      <source>bribe</source>
      <translation>bribe</translation>
    </message>
    <message id="hackd6.declare.bribes">
      <source>{name} parts with {n} credits to smooth the way.</source>
      <translation>{name} parts with {n} credits to smooth the way.</translation>
    </message>
    <message id="hackd6.gear.found_example">
      <source>The captain’s spare key</source>
      <translation>The captain’s spare key</translation>
    </message>
    <message id="hackd6.gear.keepsake">
      <source>It does what the story says</source>
      <translation>It does what the story says</translation>
    </message>
    <message id="hackd6.gear.what_found">
      <source>What does {name} get?</source>
      <translation>What does {name} get?</translation>
    </message>
    <message id="hackd6.market.for_whom">
      <source>Who gets {what:the}?</source>
      <translation>Who gets {what:the}?</translation>
    </message>
    <message id="hackd6.pane.own_name">
      <source>Called</source>
      <translation>Called</translation>
    </message>
    <message id="hackd6.pane.own_name_hint">
      <source>a name of your own, if you like</source>
      <translation>a name of your own, if you like</translation>
    </message>
    <message id="hackd6.pane.ware.keepsake">
      <source>Other</source>
      <translation>Other</translation>
    </message>
    <message id="hackd6.purse.lead_example">
      <source>The guard is afraid of geese (or leave this empty for a random lead)</source>
      <translation>The guard is afraid of geese (or leave this empty for a random lead)</translation>
    </message>
    <message id="hackd6.purse.new_lead">
      <source>You pick up a lead, “{title}”. {lead}</source>
      <translation>You pick up a lead, “{title}”. {lead}</translation>
    </message>
    <message id="hackd6.purse.what_lead">
      <source>What have you found out?</source>
      <translation>What have you found out?</translation>
    </message>
    <message id="hackd6.stakes.done.rout">
      <source>{enemies:And the} {enemies:turns and runs/turn and run}.</source>
      <translation>{enemies:And the} {enemies:turns and runs/turn and run}.</translation>
    </message>
    <message id="hackd6.stakes.done.surrender">
      <source>{enemies:And the} {enemies:gives/give} up.</source>
      <translation>{enemies:And the} {enemies:gives/give} up.</translation>
    </message>
    <message id="hackd6.stakes.force_through">
      <source>Get past the hard way</source>
      <translation>Get past the hard way</translation>
    </message>
    <message id="hackd6.stakes.gain.advantage">
      <source>You get the upper hand</source>
      <translation>You get the upper hand</translation>
    </message>
    <message id="hackd6.stakes.gain.bargain">
      <source>The prices drop</source>
      <translation>The prices drop</translation>
    </message>
    <message id="hackd6.stakes.gain.condition">
      <source>One of them is hampered</source>
      <translation>One of them is hampered</translation>
    </message>
    <message id="hackd6.stakes.gain.no">
      <source>Just what you said</source>
      <translation>Just what you said</translation>
    </message>
    <message id="hackd6.stakes.gain.rout">
      <source>They flee</source>
      <translation>They flee</translation>
    </message>
    <message id="hackd6.stakes.gain.surrender">
      <source>They surrender</source>
      <translation>They surrender</translation>
    </message>
    <message id="hackd6.stakes.gain.yes">
      <source>The scene is settled</source>
      <translation>The scene is settled</translation>
    </message>
    <message id="hackd6.stakes.means.advantage">
      <source>Your next test has advantage, whoever rolls it.</source>
      <translation>Your next test has advantage, whoever rolls it.</translation>
    </message>
    <message id="hackd6.stakes.means.bargain">
      <source>Everything here costs half.</source>
      <translation>Everything here costs half.</translation>
    </message>
    <message id="hackd6.stakes.means.condition">
      <source>A condition of your choice, for two turns.</source>
      <translation>A condition of your choice, for two turns.</translation>
    </message>
    <message id="hackd6.stakes.means.no">
      <source>It happens in the story, and no number changes.</source>
      <translation>It happens in the story, and no number changes.</translation>
    </message>
    <message id="hackd6.stakes.means.rout">
      <source>You win, and the way is clear.</source>
      <translation>You win, and the way is clear.</translation>
    </message>
    <message id="hackd6.stakes.means.surrender">
      <source>You win, and get a lead out of them.</source>
      <translation>You win, and get a lead out of them.</translation>
    </message>
    <message id="hackd6.stakes.means.yes">
      <source>You are past, at no cost.</source>
      <translation>You are past, at no cost.</translation>
    </message>
    <message id="hackd6.stakes.note">
      <source>On a success you pick what it earns. A failure has a price.</source>
      <translation>On a success you pick what it earns. A failure has a price.</translation>
    </message>
    <message id="hackd6.stakes.price.alarm">
      <source>You start the next fight surprised</source>
      <translation>You start the next fight surprised</translation>
    </message>
    <message id="hackd6.stakes.price.attacked">
      <source>They attack, and catch {name} by surprise</source>
      <translation>They attack, and catch {name} by surprise</translation>
    </message>
    <message id="hackd6.stakes.price.credits">
      <source>You lose d6 credits</source>
      <translation>You lose d6 credits</translation>
    </message>
    <message id="hackd6.stakes.price.item">
      <source>You lose an item</source>
      <translation>You lose an item</translation>
    </message>
    <message id="hackd6.stakes.price.prone">
      <source>{name} ends up prone</source>
      <translation>{name} ends up prone</translation>
    </message>
    <message id="hackd6.stakes.price.wound">
      <source>{name} loses 2 HP</source>
      <translation>{name} loses 2 HP</translation>
    </message>
    <message id="hackd6.stakes.resolve">
      <source>their resolve</source>
      <translation>their resolve</translation>
    </message>
    <message id="hackd6.stakes.retry">
      <source>earlier failures</source>
      <translation>earlier failures</translation>
    </message>
    <message id="hackd6.stakes.upper_hand">
      <source>Thanks to {name}, your next test has advantage.</source>
      <translation>Thanks to {name}, your next test has advantage.</translation>
    </message>
    <message id="hackd6.stakes.what_gain">
      <source>It works! What does it earn you?</source>
      <translation>It works! What does it earn you?</translation>
    </message>
    <message id="hackd6.stakes.what_price">
      <source>It goes wrong. What does it cost you?</source>
      <translation>It goes wrong. What does it cost you?</translation>
    </message>
    <message id="hackd6.stakes.which">
      <source>How does it leave {enemy:the}?</source>
      <translation>How does it leave {enemy:the}?</translation>
    </message>
    <message id="hackd6.stakes.whom">
      <source>Which of them?</source>
      <translation>Which of them?</translation>
    </message>
    <message id="hackd6.step.declare_hint">
      <source>A plain test. You decide what follows from it.</source>
      <translation>A plain test. You decide what follows from it.</translation>
    </message>
    <message id="hackd6.step.name_item">
      <source>Add an item of your own</source>
      <translation>Add an item of your own</translation>
    </message>
    <message id="hackd6.test.named_lead">
      <source>Lead: {title}</source>
      <translation>Lead: {title}</translation>
    </message>
    <message id="hackd6.test.upper_hand">
      <source>the upper hand</source>
      <translation>the upper hand</translation>
    </message>
  </context>
</TS>
