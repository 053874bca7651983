<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.declare.settles">
      <source>Was that your way past?</source>
      <translation>Era il vostro modo di passare?</translation>
    </message>
    <message id="hackd6.declare.settles.no">
      <source>No, that was something else</source>
      <translation>No, era un’altra cosa</translation>
    </message>
    <message id="hackd6.declare.settles.pay">
      <source>Yes, and we pay for it</source>
      <translation>Sì, e ne paghiamo il prezzo</translation>
    </message>
    <message id="hackd6.declare.settles.yes">
      <source>Yes, we are past</source>
      <translation>Sì, passiamo oltre</translation>
    </message>
    <message id="hackd6.evening.gain_abilities" numerus="yes">
      <source>new abilities: {abilities:and}</source>
      <translation>
        <numerusform>nuova abilità: {abilities:and}</numerusform>
        <numerusform>nuove abilità: {abilities:and}</numerusform>
      </translation>
    </message>
    <message id="hackd6.evening.gain_hp">
      <source>{hp} HP (+2)</source>
      <translation>{hp} PV (+2)</translation>
    </message>
    <message id="hackd6.evening.gain_point">
      <source>a stat point</source>
      <translation>un punto caratteristica</translation>
    </message>
    <message id="hackd6.evening.level">
      <source>{name} reaches level {level}: {gains:dots}</source>
      <translation>{name} sale al livello {level}: {gains:dots}</translation>
    </message>
    <message id="hackd6.fight.attacks">
      <source>{name} attacks {enemy}</source>
      <translation>{name} attacca {enemy}</translation>
    </message>
    <message id="hackd6.fight.attacks_with">
      <source>{ability}! {name} attacks {enemy}</source>
      <translation>{ability}! {name} attacca {enemy}</translation>
    </message>
    <message id="hackd6.fight.blow.grazed">
      <source>{enemy} only grazes {name}, for {hp}.</source>
      <translation>{enemy} prende {name} solo di striscio: −{hp} PV.</translation>
    </message>
    <message id="hackd6.fight.blow.unharmed">
      <source>{enemy} attacks, but {name} comes away unharmed.</source>
      <translation>{enemy} attacca, ma {name} se la cava senza un graffio.</translation>
    </message>
    <message id="hackd6.fight.blow.wounded">
      <source>{enemy} hits {name} for {hp}.</source>
      <translation>{enemy} colpisce {name}: −{hp} PV.</translation>
    </message>
    <message id="hackd6.fight.defends">
      <source>{name} fends off {enemy}</source>
      <translation>{name} si difende da {enemy}</translation>
    </message>
    <message id="hackd6.fight.hits.melee" numerus="yes">
      <source>{name} strikes {enemy} for {n}.</source>
      <translation>
        <numerusform>{name} colpisce {enemy}: {n} danno.</numerusform>
        <numerusform>{name} colpisce {enemy}: {n} danni.</numerusform>
      </translation>
    </message>
    <message id="hackd6.fight.hits.pet" numerus="yes">
      <source>{name} whistles, and the animal mauls {enemy} for {n}.</source>
      <translation>
        <numerusform>{name} fischia, e l’animale assale {enemy}: {n} danno.</numerusform>
        <numerusform>{name} fischia, e l’animale assale {enemy}: {n} danni.</numerusform>
      </translation>
    </message>
    <message id="hackd6.fight.hits.ranged" numerus="yes">
      <source>{name} shoots {enemy} for {n}.</source>
      <translation>
        <numerusform>{name} spara e centra {enemy}: {n} danno.</numerusform>
        <numerusform>{name} spara e centra {enemy}: {n} danni.</numerusform>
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
      <translation>{item}: {name} scuote l’oggetto, ci appoggia l’orecchio e ne sa quanto prima.</translation>
    </message>
    <message id="hackd6.find.built">
      <source>{name} turns a heap of scrap into an artefact: {item}.</source>
      <translation>{name} trasforma un mucchio di rottami in un artefatto: {item}.</translation>
    </message>
    <message id="hackd6.find.enhanced">
      <source>{name} enhances a weapon, which now deals 4: {item}.</source>
      <translation>{name} potenzia un’arma, che ora fa 4 danni: {item}.</translation>
    </message>
    <message id="hackd6.find.unchanged">
      <source>{name} takes a weapon apart and puts it back just as it was: {item}.</source>
      <translation>{name} smonta un’arma e la rimonta tale e quale: {item}.</translation>
    </message>
    <message id="hackd6.fix.ask">
      <source>{name} · {what}</source>
      <translation>{name} · {what}</translation>
    </message>
    <message id="hackd6.fix.number">
      <source>{name} · {what}: now {value}</source>
      <translation>{name} · {what}: ora {value}</translation>
    </message>
    <message id="hackd6.gear.added">
      <source>{name} gains an item: {item}.</source>
      <translation>{name} ottiene un oggetto: {item}.</translation>
    </message>
    <message id="hackd6.gear.dropped">
      <source>{name} leaves an item behind: {item}.</source>
      <translation>{name} abbandona un oggetto: {item}.</translation>
    </message>
    <message id="hackd6.gear.equipped">
      <source>{name} equips: {item}.</source>
      <translation>{name} ora usa: {item}.</translation>
    </message>
    <message id="hackd6.gear.given">
      <source>{name} hands {other} an item: {item}.</source>
      <translation>{name} passa un oggetto a {other}: {item}.</translation>
    </message>
    <message id="hackd6.gear.stowed">
      <source>{name} stows: {item}.</source>
      <translation>{name} ripone: {item}.</translation>
    </message>
    <message id="hackd6.heal.other">
      <source>{name} patches up {patient}: +{hp} HP ({remedy}).</source>
      <translation>{name} rimette in sesto {patient}: +{hp} PV ({remedy}).</translation>
    </message>
    <message id="hackd6.heal.poison">
      <source>{name} treats {patient} for poison ({remedy}).</source>
      <translation>{name} cura {patient} dal veleno ({remedy}).</translation>
    </message>
    <message id="hackd6.heal.self">
      <source>{name} sees to their own wounds: +{hp} HP ({remedy}).</source>
      <translation>{name} si medica: +{hp} PV ({remedy}).</translation>
    </message>
    <message id="hackd6.heal.slowly" numerus="yes">
      <source>{name} starts a cure, and {patient} will mend for {n} turns ({remedy}).</source>
      <translation>
        <numerusform>{name} inizia una cura: {patient} recupera PV per {n} turno ({remedy}).</numerusform>
        <numerusform>{name} inizia una cura: {patient} recupera PV per {n} turni ({remedy}).</numerusform>
      </translation>
    </message>
    <message id="hackd6.health.condition">
      <source>{name} is {condition}.</source>
      <translation>{name} · stato: {condition}</translation>
    </message>
    <message id="hackd6.health.lifted">
      <source>{name} is no longer {condition}.</source>
      <translation>{name} · fine dello stato: {condition}</translation>
    </message>
    <message id="hackd6.market.bought" numerus="yes">
      <source>{name} buys for {n} credits: {what}.</source>
      <translation>
        <numerusform>{name} compra per {n} credito: {what}.</numerusform>
        <numerusform>{name} compra per {n} crediti: {what}.</numerusform>
      </translation>
    </message>
    <message id="hackd6.market.information">
      <source>Information</source>
      <translation>Informazioni</translation>
    </message>
    <message id="hackd6.market.sold" numerus="yes">
      <source>{name} sells for {n} credits: {what}.</source>
      <translation>
        <numerusform>{name} vende per {n} credito: {what}.</numerusform>
        <numerusform>{name} vende per {n} crediti: {what}.</numerusform>
      </translation>
    </message>
    <message id="hackd6.mission.reward">
      <source>Mission accomplished! The reward is {n} credits ({patron}).</source>
      <translation>Missione compiuta! La ricompensa è di {n} crediti ({patron}).</translation>
    </message>
    <message id="hackd6.power.aims">
      <source>{ability}! {name} turns to {enemy}</source>
      <translation>{ability}! {name} prende di mira {enemy}</translation>
    </message>
    <message id="hackd6.purse.lead">
      <source>You pick up a lead. {lead}</source>
      <translation>Ora avete una pista. {lead}</translation>
    </message>
    <message id="hackd6.purse.lost">
      <source>{name} loses an item: {item}.</source>
      <translation>{name} perde un oggetto: {item}.</translation>
    </message>
    <message id="hackd6.scene.pet">
      <source>{pet} follows {name} from now on.</source>
      <translation>D’ora in poi {pet} segue {name}.</translation>
    </message>
    <message id="hackd6.scene.pet_freed">
      <source>{name} lets {pet} go free.</source>
      <translation>{name} lascia andare {pet}.</translation>
    </message>
    <message id="hackd6.step.buy" numerus="yes">
      <source>Buy: {what} ({n} credits)</source>
      <translation>
        <numerusform>Compra: {what} ({n} credito)</numerusform>
        <numerusform>Compra: {what} ({n} crediti)</numerusform>
      </translation>
    </message>
    <message id="hackd6.step.sell" numerus="yes">
      <source>{name} sells: {what} ({n} credits)</source>
      <translation>
        <numerusform>{name} vende: {what} ({n} credito)</numerusform>
        <numerusform>{name} vende: {what} ({n} crediti)</numerusform>
      </translation>
    </message>
    <message id="hackd6.step.study">
      <source>Study: {item}</source>
      <translation>Studia: {item}</translation>
    </message>
    <message id="hackd6.test.artefact_used">
      <source>{name} uses up an artefact: {item}.</source>
      <translation>{name} consuma un artefatto: {item}.</translation>
    </message>
    <message id="hackd6.test.lead">
      <source>A lead</source>
      <translation>Una pista</translation>
    </message>
  </context>
</TS>
