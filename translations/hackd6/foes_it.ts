<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.card.as_leader">
      <source>As a leader</source>
      <translation>Come capo</translation>
    </message>
    <message id="hackd6.creature.trait">
      <source>Trait</source>
      <translation>Indole</translation>
    </message>
    <message id="hackd6.fight.at_stake.armour">
      <source>{damage} damage is coming, and a success stops {rating}.</source>
      <translation>Sono in arrivo {damage} danni, e un successo ne ferma {rating}.</translation>
    </message>
    <message id="hackd6.fight.at_stake.deflect">
      <source>{damage} damage is coming, and a success stops it all.</source>
      <translation>Sono in arrivo {damage} danni, e un successo li ferma tutti.</translation>
    </message>
    <message id="hackd6.fight.at_stake.dodge">
      <source>{damage} damage is coming, and each pip under {target} stops 1.</source>
      <translation>Sono in arrivo {damage} danni, e ogni punto sotto {target} ne evita 1.</translation>
    </message>
    <message id="hackd6.fight.effect_at_stake">
      <source>On a failure, {name} is {condition}.</source>
      <translation>Se fallisce, {name} è {condition}.</translation>
    </message>
    <message id="hackd6.fight.singles_out">
      <source>{enemy:The} singles out {name}.</source>
      <translation>{enemy:The} prende di mira {name}.</translation>
    </message>
    <message id="hackd6.health.stays_up">
      <source>{name} ought to fall, and declines to.</source>
      <translation>{name} dovrebbe cadere, ma si rifiuta.</translation>
    </message>
    <message id="hackd6.morale.breaks">
      <source>{enemies:And the} {enemies:loses heart and runs/lose heart and run}.</source>
      <translation>{enemies:And the} {enemies:si perde d’animo e scappa/si perdono d’animo e scappano}.</translation>
    </message>
    <message id="hackd6.morale.holds">
      <source>{enemies:And the} {enemies:wavers, but fights/waver, but fight} on.</source>
      <translation>{enemies:And the} {enemies:esita, ma tiene/esitano, ma tengono} duro.</translation>
    </message>
    <message id="hackd6.morale.roll">
      <source>Do they lose heart? On {value} or less they run</source>
      <translation>Si perdono d’animo? Con {value} o meno scappano</translation>
    </message>
    <message id="hackd6.switch.lively_enemies">
      <source>Enemies have traits and lose heart</source>
      <translation>I nemici hanno un’indole e si perdono d’animo</translation>
    </message>
    <message id="hackd6.switch.lively_enemies.help">
      <source>Off: they all fight alike, and to the end.</source>
      <translation>Altrimenti combattono tutti allo stesso modo, e fino alla fine.</translation>
    </message>
    <message id="hackd6.trait.bursts">
      <source>{enemy:The} goes off in {name:own} face, for 1 damage.</source>
      <translation>{enemy:The} scoppia in faccia {name:a} e fa 1 danno.</translation>
    </message>
    <message id="hackd6.trait.drainer.name">
      <source>drains</source>
      <translation>prosciuga</translation>
    </message>
    <message id="hackd6.trait.drainer.rule">
      <source>Gets back 1 HP whenever it does damage.</source>
      <translation>Recupera 1 PV ogni volta che fa danno.</translation>
    </message>
    <message id="hackd6.trait.drains">
      <source>{enemy:The} feeds on {name}, and gets back 1 HP.</source>
      <translation>{enemy:The} si rifà a spese {name:di} e recupera 1 PV.</translation>
    </message>
    <message id="hackd6.trait.gets_away">
      <source>{enemy:The} takes {n} of your credits along.</source>
      <translation>{enemy:The} si porta via {n} dei vostri crediti.</translation>
    </message>
    <message id="hackd6.trait.mender.name">
      <source>grows back</source>
      <translation>si rigenera</translation>
    </message>
    <message id="hackd6.trait.mender.rule">
      <source>Gets back 1 HP each turn.</source>
      <translation>Recupera 1 PV a ogni turno.</translation>
    </message>
    <message id="hackd6.trait.mends">
      <source>{enemy:The} grows back 1 HP.</source>
      <translation>{enemy:The} rigenera 1 PV.</translation>
    </message>
    <message id="hackd6.trait.pack.name">
      <source>hunts in a pack</source>
      <translation>caccia in branco</translation>
    </message>
    <message id="hackd6.trait.pack.rule">
      <source>Goes for whoever last traded blows.</source>
      <translation>Attacca chi ha appena dato o ricevuto un colpo.</translation>
    </message>
    <message id="hackd6.trait.recovered" numerus="yes">
      <source>You get back the {n} stolen credits.</source>
      <translation>
        <numerusform>Vi riprendete {n} credito rubato.</numerusform>
        <numerusform>Vi riprendete {n} crediti rubati.</numerusform>
      </translation>
    </message>
    <message id="hackd6.trait.stalker.name">
      <source>stalks the weak</source>
      <translation>punta i deboli</translation>
    </message>
    <message id="hackd6.trait.stalker.rule">
      <source>Goes for whoever has the fewest HP.</source>
      <translation>Attacca chi ha meno PV.</translation>
    </message>
    <message id="hackd6.trait.steals" numerus="yes">
      <source>{enemy:The} lifts {n} credits from {name:own} pocket.</source>
      <translation>
        <numerusform>{enemy:The} sfila {n} credito dalle tasche {name:di}.</numerusform>
        <numerusform>{enemy:The} sfila {n} crediti dalle tasche {name:di}.</numerusform>
      </translation>
    </message>
    <message id="hackd6.trait.thief.name">
      <source>picks pockets</source>
      <translation>ruba</translation>
    </message>
    <message id="hackd6.trait.thief.rule">
      <source>Steals 3 credits on a failed defence. Fell it to get them back.</source>
      <translation>Se la difesa fallisce ruba 3 crediti, che restituisce quando cade.</translation>
    </message>
    <message id="hackd6.trait.vengeful.name">
      <source>bears grudges</source>
      <translation>serba rancore</translation>
    </message>
    <message id="hackd6.trait.vengeful.rule">
      <source>Goes for whoever last hit it.</source>
      <translation>Si vendica dell’ultimo colpo subito.</translation>
    </message>
    <message id="hackd6.trait.volatile.name">
      <source>goes off</source>
      <translation>scoppia</translation>
    </message>
    <message id="hackd6.trait.volatile.rule">
      <source>Whoever fells it in melee loses 1 HP.</source>
      <translation>Chi dà il colpo finale in mischia perde 1 PV.</translation>
    </message>
    <message id="hackd6.trick.caught">
      <source>{name} is a moment too slow.</source>
      <translation>{name} reagisce un attimo troppo tardi.</translation>
    </message>
    <message id="hackd6.trick.escaped">
      <source>{name} is having none of it.</source>
      <translation>{name} non ci casca.</translation>
    </message>
    <message id="hackd6.trick.leads">
      <source>In charge is {enemy}.</source>
      <translation>Al comando c’è {enemy}.</translation>
    </message>
    <message id="hackd6.trick.named">
      <source>{trick} — {rule}</source>
      <translation>{trick} — {rule}</translation>
    </message>
    <message id="hackd6.trick.resists">
      <source>{trick} — {name} resists</source>
      <translation>{trick} — {name} resiste</translation>
    </message>
    <message id="hackd6.trick.rule.flurry">
      <source>Every other round, it attacks twice.</source>
      <translation>Un round sì e uno no, attacca due volte.</translation>
    </message>
    <message id="hackd6.trick.rule.rewind">
      <source>Every other round, it undoes the last hit that it took.</source>
      <translation>Un round sì e uno no, annulla l’ultimo colpo subito.</translation>
    </message>
    <message id="hackd6.trick.rule.veil">
      <source>Every other round, attacks on it have disadvantage.</source>
      <translation>Un round sì e uno no, i vostri attacchi a questo nemico hanno svantaggio.</translation>
    </message>
    <message id="hackd6.trick.rule.ward">
      <source>Every other round, it makes your next hit count for nothing.</source>
      <translation>Un round sì e uno no, rende inutile il vostro prossimo colpo.</translation>
    </message>
    <message id="hackd6.trick.snares" numerus="yes">
      <source>Every other round, {n} of you must pass a test of {stat} or be {condition}.</source>
      <translation>
        <numerusform>Un round sì e uno no, {n} di voi deve superare una prova di {stat} o subire lo stato «{condition}».</numerusform>
        <numerusform>Un round sì e uno no, {n} di voi devono superare una prova di {stat} o subire lo stato «{condition}».</numerusform>
      </translation>
    </message>
    <message id="hackd6.trick.ward_breaks">
      <source>{name} hits, but not {enemy:the}. The trick will not work on the next blow.</source>
      <translation>{name} colpisce, ma {enemy:the} non si fa niente. Al prossimo colpo il trucco non funzionerà.</translation>
    </message>
    <message id="hackd6.view.warded">
      <source>next hit is lost</source>
      <translation>annulla il prossimo colpo</translation>
    </message>
  </context>
</TS>
