<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.declare.bribe">
      <source>Bribe</source>
      <translation>Mancia</translation>
    </message>
    <message id="hackd6.declare.bribe_of">
      <source>{n} credits, for +{bonus}</source>
      <translation>{n} crediti, per +{bonus}</translation>
    </message>
    <message id="hackd6.declare.bribe_term">
      <source>bribe</source>
      <translation>mancia</translation>
    </message>
    <message id="hackd6.declare.bribes">
      <source>{name} parts with {n} credits to smooth the way.</source>
      <translation>{name} allunga {n} crediti per ungere le ruote.</translation>
    </message>
    <message id="hackd6.gear.found_example">
      <source>The captain’s spare key</source>
      <translation>La chiave di scorta del capitano</translation>
    </message>
    <message id="hackd6.gear.keepsake">
      <source>It does what the story says</source>
      <translation>Fa quello che dice la storia</translation>
    </message>
    <message id="hackd6.gear.what_found">
      <source>What does {name} get?</source>
      <translation>Che cosa ottiene {name}?</translation>
    </message>
    <message id="hackd6.market.for_whom">
      <source>Who gets {what:the}?</source>
      <translation>Per chi comprate {what:the}?</translation>
    </message>
    <message id="hackd6.pane.own_name">
      <source>Called</source>
      <translation>Nome</translation>
    </message>
    <message id="hackd6.pane.own_name_hint">
      <source>a name of your own, if you like</source>
      <translation>un nome vostro, se volete</translation>
    </message>
    <message id="hackd6.pane.ware.keepsake">
      <source>Other</source>
      <translation>Altro</translation>
    </message>
    <message id="hackd6.purse.lead_example">
      <source>The guard is afraid of geese (or leave this empty for a random lead)</source>
      <translation>La guardia ha paura delle oche (o lasciate vuoto per una pista a caso)</translation>
    </message>
    <message id="hackd6.purse.new_lead">
      <source>You pick up a lead, “{title}”. {lead}</source>
      <translation>Ora avete una pista: «{title}». {lead}</translation>
    </message>
    <message id="hackd6.purse.what_lead">
      <source>What have you found out?</source>
      <translation>Che cosa avete scoperto?</translation>
    </message>
    <message id="hackd6.stakes.done.rout">
      <source>{enemies:And the} {enemies:turns and runs/turn and run}.</source>
      <translation>{enemies:And the} {enemies:se la dà/se la danno} a gambe.</translation>
    </message>
    <message id="hackd6.stakes.done.surrender">
      <source>{enemies:And the} {enemies:gives/give} up.</source>
      <translation>{enemies:And the} {enemies:si arrende/si arrendono}.</translation>
    </message>
    <message id="hackd6.stakes.force_through">
      <source>Get past the hard way</source>
      <translation>Passate con le cattive</translation>
    </message>
    <message id="hackd6.stakes.gain.advantage">
      <source>You get the upper hand</source>
      <translation>Vi portate in vantaggio</translation>
    </message>
    <message id="hackd6.stakes.gain.bargain">
      <source>The prices drop</source>
      <translation>I prezzi scendono</translation>
    </message>
    <message id="hackd6.stakes.gain.condition">
      <source>One of them is hampered</source>
      <translation>Un nemico è in difficoltà</translation>
    </message>
    <message id="hackd6.stakes.gain.no">
      <source>Just what you said</source>
      <translation>Solo quello che avete detto</translation>
    </message>
    <message id="hackd6.stakes.gain.rout">
      <source>They flee</source>
      <translation>Scappano</translation>
    </message>
    <message id="hackd6.stakes.gain.surrender">
      <source>They surrender</source>
      <translation>Si arrendono</translation>
    </message>
    <message id="hackd6.stakes.gain.yes">
      <source>The scene is settled</source>
      <translation>La scena è risolta</translation>
    </message>
    <message id="hackd6.stakes.means.advantage">
      <source>Your next test has advantage, whoever rolls it.</source>
      <translation>La prossima prova ha vantaggio, chiunque la tiri.</translation>
    </message>
    <message id="hackd6.stakes.means.bargain">
      <source>Everything here costs half.</source>
      <translation>Qui tutto costa la metà.</translation>
    </message>
    <message id="hackd6.stakes.means.condition">
      <source>A condition of your choice, for two turns.</source>
      <translation>Uno stato a vostra scelta, per due turni.</translation>
    </message>
    <message id="hackd6.stakes.means.no">
      <source>It happens in the story, and no number changes.</source>
      <translation>Succede nella storia, e nessun numero cambia.</translation>
    </message>
    <message id="hackd6.stakes.means.rout">
      <source>You win, and the way is clear.</source>
      <translation>Vincete, e la via è libera.</translation>
    </message>
    <message id="hackd6.stakes.means.surrender">
      <source>You win, and get a lead out of them.</source>
      <translation>Vincete, e ne ricavate una pista.</translation>
    </message>
    <message id="hackd6.stakes.means.yes">
      <source>You are past, at no cost.</source>
      <translation>Passate oltre, senza pagare nulla.</translation>
    </message>
    <message id="hackd6.stakes.note">
      <source>On a success you pick what it earns. A failure has a price.</source>
      <translation>Se riesce, scegliete che cosa ottenete. Se fallisce, c’è un prezzo.</translation>
    </message>
    <message id="hackd6.stakes.price.alarm">
      <source>You start the next fight surprised</source>
      <translation>Il prossimo combattimento vi coglie di sorpresa</translation>
    </message>
    <message id="hackd6.stakes.price.attacked">
      <source>They attack, and catch {name} by surprise</source>
      <translation>Attaccano, e colgono {name} di sorpresa</translation>
    </message>
    <message id="hackd6.stakes.price.credits">
      <source>You lose d6 credits</source>
      <translation>Perdete d6 crediti</translation>
    </message>
    <message id="hackd6.stakes.price.item">
      <source>You lose an item</source>
      <translation>Perdete un oggetto</translation>
    </message>
    <message id="hackd6.stakes.price.prone">
      <source>{name} ends up prone</source>
      <translation>{name} finisce a terra</translation>
    </message>
    <message id="hackd6.stakes.price.wound">
      <source>{name} loses 2 HP</source>
      <translation>{name} perde 2 PV</translation>
    </message>
    <message id="hackd6.stakes.resolve">
      <source>their resolve</source>
      <translation>tenacia dei nemici</translation>
    </message>
    <message id="hackd6.stakes.retry">
      <source>earlier failures</source>
      <translation>tentativi falliti</translation>
    </message>
    <message id="hackd6.stakes.upper_hand">
      <source>Thanks to {name}, your next test has advantage.</source>
      <translation>Grazie {name:a}, la vostra prossima prova ha vantaggio.</translation>
    </message>
    <message id="hackd6.stakes.what_gain">
      <source>It works! What does it earn you?</source>
      <translation>Funziona! Che cosa ottenete?</translation>
    </message>
    <message id="hackd6.stakes.what_price">
      <source>It goes wrong. What does it cost you?</source>
      <translation>Va storto. Che cosa vi costa?</translation>
    </message>
    <message id="hackd6.stakes.which">
      <source>How does it leave {enemy:the}?</source>
      <translation>In che stato lasciate {enemy:the}?</translation>
    </message>
    <message id="hackd6.stakes.whom">
      <source>Which of them?</source>
      <translation>Quale nemico?</translation>
    </message>
    <message id="hackd6.step.declare_hint">
      <source>A plain test. You decide what follows from it.</source>
      <translation>Una semplice prova. Le conseguenze le decidete voi.</translation>
    </message>
    <message id="hackd6.step.name_item">
      <source>Add an item of your own</source>
      <translation>Aggiungete un oggetto vostro</translation>
    </message>
    <message id="hackd6.test.named_lead">
      <source>Lead: {title}</source>
      <translation>Pista: {title}</translation>
    </message>
    <message id="hackd6.test.upper_hand">
      <source>the upper hand</source>
      <translation>occasione favorevole</translation>
    </message>
  </context>
</TS>
