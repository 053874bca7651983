<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.declare.settles">
      <source>Was that your way past?</source>
      <translation>Oliko se keinonne päästä ohi?</translation>
    </message>
    <message id="hackd6.declare.settles.no">
      <source>No, that was something else</source>
      <translation>Ei, se oli muuta</translation>
    </message>
    <message id="hackd6.declare.settles.pay">
      <source>Yes, and we pay for it</source>
      <translation>Kyllä, ja kärsimme seuraukset</translation>
    </message>
    <message id="hackd6.declare.settles.yes">
      <source>Yes, we are past</source>
      <translation>Kyllä, pääsemme ohi</translation>
    </message>
    <message id="hackd6.evening.gain_abilities" numerus="yes">
      <source>new abilities: {abilities:and}</source>
      <translation>
        <numerusform>uusi kyky: {abilities:and}</numerusform>
        <numerusform>uudet kyvyt: {abilities:and}</numerusform>
      </translation>
    </message>
    <message id="hackd6.evening.gain_hp">
      <source>{hp} HP (+2)</source>
      <translation>{hp} KP (+2)</translation>
    </message>
    <message id="hackd6.evening.gain_point">
      <source>a stat point</source>
      <translation>ominaisuuspiste</translation>
    </message>
    <message id="hackd6.evening.level">
      <source>{name} reaches level {level}: {gains:dots}</source>
      <translation>{name} nousee tasolle {level}: {gains:dots}</translation>
    </message>
    <message id="hackd6.fight.attacks">
      <source>{name} attacks {enemy}</source>
      <translation>{name} hyökkää ({enemy})</translation>
    </message>
    <message id="hackd6.fight.attacks_with">
      <source>{ability}! {name} attacks {enemy}</source>
      <translation>{ability}! {name} hyökkää ({enemy})</translation>
    </message>
    <message id="hackd6.fight.blow.grazed">
      <source>{enemy} only grazes {name}, for {hp}.</source>
      <translation>{enemy} vain raapaisee, ja {name} menettää {hp} KP.</translation>
    </message>
    <message id="hackd6.fight.blow.unharmed">
      <source>{enemy} attacks, but {name} comes away unharmed.</source>
      <translation>{enemy} hyökkää, mutta {name} selviää naarmuitta.</translation>
    </message>
    <message id="hackd6.fight.blow.wounded">
      <source>{enemy} hits {name} for {hp}.</source>
      <translation>{enemy} osuu, ja {name} menettää {hp} KP.</translation>
    </message>
    <message id="hackd6.fight.defends">
      <source>{name} fends off {enemy}</source>
      <translation>{name} puolustautuu ({enemy})</translation>
    </message>
    <message id="hackd6.fight.hits.melee" numerus="yes">
      <source>{name} strikes {enemy} for {n}.</source>
      <translation>
        <numerusform>{name} iskee, ja {enemy} menettää {n} KP.</numerusform>
        <numerusform>{name} iskee, ja {enemy} menettää {n} KP.</numerusform>
      </translation>
    </message>
    <message id="hackd6.fight.hits.pet" numerus="yes">
      <source>{name} whistles, and the animal mauls {enemy} for {n}.</source>
      <translation>
        <numerusform>{name} viheltää, eläin syöksyy, ja {enemy} menettää {n} KP.</numerusform>
        <numerusform>{name} viheltää, eläin syöksyy, ja {enemy} menettää {n} KP.</numerusform>
      </translation>
    </message>
    <message id="hackd6.fight.hits.ranged" numerus="yes">
      <source>{name} shoots {enemy} for {n}.</source>
      <translation>
        <numerusform>{name} ampuu, ja {enemy} menettää {n} KP.</numerusform>
        <numerusform>{name} ampuu, ja {enemy} menettää {n} KP.</numerusform>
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
      <translation>{item}: {name} ravistaa ja kuuntelee, mutta ei tule hullua hurskaammaksi.</translation>
    </message>
    <message id="hackd6.find.built">
      <source>{name} turns a heap of scrap into an artefact: {item}.</source>
      <translation>{name} loihtii romukasasta artefaktin: {item}.</translation>
    </message>
    <message id="hackd6.find.enhanced">
      <source>{name} enhances a weapon, which now deals 4: {item}.</source>
      <translation>{name} tehostaa aseen, jonka vahinko on nyt 4: {item}.</translation>
    </message>
    <message id="hackd6.find.unchanged">
      <source>{name} takes a weapon apart and puts it back just as it was: {item}.</source>
      <translation>{name} purkaa aseen ja kokoaa sen täsmälleen samanlaiseksi: {item}.</translation>
    </message>
    <message id="hackd6.fix.ask">
      <source>{name} · {what}</source>
      <translation>{name} · {what}</translation>
    </message>
    <message id="hackd6.fix.number">
      <source>{name} · {what}: now {value}</source>
      <translation>{name} · {what}: nyt {value}</translation>
    </message>
    <message id="hackd6.gear.added">
      <source>{name} gains an item: {item}.</source>
      <translation>{name} saa esineen: {item}.</translation>
    </message>
    <message id="hackd6.gear.dropped">
      <source>{name} leaves an item behind: {item}.</source>
      <translation>{name} luopuu esineestä: {item}.</translation>
    </message>
    <message id="hackd6.gear.equipped">
      <source>{name} equips: {item}.</source>
      <translation>{name} ottaa käyttöön: {item}.</translation>
    </message>
    <message id="hackd6.gear.given">
      <source>{name} hands {other} an item: {item}.</source>
      <translation>{name} antaa toverilleen esineen. {other} saa: {item}.</translation>
    </message>
    <message id="hackd6.gear.stowed">
      <source>{name} stows: {item}.</source>
      <translation>{name} panee reppuun: {item}.</translation>
    </message>
    <message id="hackd6.heal.other">
      <source>{name} patches up {patient}: +{hp} HP ({remedy}).</source>
      <translation>{name} paikkaa haavat, ja {patient} saa takaisin {hp} KP ({remedy}).</translation>
    </message>
    <message id="hackd6.heal.poison">
      <source>{name} treats {patient} for poison ({remedy}).</source>
      <translation>{name} hoitaa myrkytystä, potilaana {patient} ({remedy}).</translation>
    </message>
    <message id="hackd6.heal.self">
      <source>{name} sees to their own wounds: +{hp} HP ({remedy}).</source>
      <translation>{name} paikkaa omat haavansa: +{hp} KP ({remedy}).</translation>
    </message>
    <message id="hackd6.heal.slowly" numerus="yes">
      <source>{name} starts a cure, and {patient} will mend for {n} turns ({remedy}).</source>
      <translation>
        <numerusform>{name} aloittaa hoidon, ja {patient} toipuu {n} vuoron ajan ({remedy}).</numerusform>
        <numerusform>{name} aloittaa hoidon, ja {patient} toipuu {n} vuoron ajan ({remedy}).</numerusform>
      </translation>
    </message>
    <message id="hackd6.health.condition">
      <source>{name} is {condition}.</source>
      <translation>{name} on {condition}.</translation>
    </message>
    <message id="hackd6.health.lifted">
      <source>{name} is no longer {condition}.</source>
      <translation>{name} ei ole enää {condition}.</translation>
    </message>
    <message id="hackd6.market.bought" numerus="yes">
      <source>{name} buys for {n} credits: {what}.</source>
      <translation>
        <numerusform>{name} ostaa {n} krediitillä: {what}.</numerusform>
        <numerusform>{name} ostaa {n} krediitillä: {what}.</numerusform>
      </translation>
    </message>
    <message id="hackd6.market.information">
      <source>Information</source>
      <translation>Tietoa</translation>
    </message>
    <message id="hackd6.market.sold" numerus="yes">
      <source>{name} sells for {n} credits: {what}.</source>
      <translation>
        <numerusform>{name} myy {n} krediitillä: {what}.</numerusform>
        <numerusform>{name} myy {n} krediitillä: {what}.</numerusform>
      </translation>
    </message>
    <message id="hackd6.mission.reward">
      <source>Mission accomplished! The reward is {n} credits ({patron}).</source>
      <translation>Tehtävä suoritettu! Palkkio on {n} krediittiä ({patron}).</translation>
    </message>
    <message id="hackd6.power.aims">
      <source>{ability}! {name} turns to {enemy}</source>
      <translation>{ability}! {name} valitsee kohteen ({enemy})</translation>
    </message>
    <message id="hackd6.purse.lead">
      <source>You pick up a lead. {lead}</source>
      <translation>Saatte johtolangan. {lead}</translation>
    </message>
    <message id="hackd6.purse.lost">
      <source>{name} loses an item: {item}.</source>
      <translation>{name} menettää esineen: {item}.</translation>
    </message>
    <message id="hackd6.scene.pet">
      <source>{pet} follows {name} from now on.</source>
      <translation>{name} saa uuden kumppanin: {pet}.</translation>
    </message>
    <message id="hackd6.scene.pet_freed">
      <source>{name} lets {pet} go free.</source>
      <translation>{name} päästää entisen eläimensä vapaaksi: {pet}.</translation>
    </message>
    <message id="hackd6.step.buy" numerus="yes">
      <source>Buy: {what} ({n} credits)</source>
      <translation>
        <numerusform>Osta: {what} ({n} krediitti)</numerusform>
        <numerusform>Osta: {what} ({n} krediittiä)</numerusform>
      </translation>
    </message>
    <message id="hackd6.step.sell" numerus="yes">
      <source>{name} sells: {what} ({n} credits)</source>
      <translation>
        <numerusform>{name} myy: {what} ({n} krediitti)</numerusform>
        <numerusform>{name} myy: {what} ({n} krediittiä)</numerusform>
      </translation>
    </message>
    <message id="hackd6.step.study">
      <source>Study: {item}</source>
      <translation>Tutki: {item}</translation>
    </message>
    <message id="hackd6.test.artefact_used">
      <source>{name} uses up an artefact: {item}.</source>
      <translation>{name} käyttää artefaktin: {item}.</translation>
    </message>
    <message id="hackd6.test.lead">
      <source>A lead</source>
      <translation>Johtolanka</translation>
    </message>
  </context>
</TS>
