<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.declare.bare.failure">
      <source>{name} fails a test ({stat}).</source>
      <translation>{name} epäonnistuu testissä ({stat}).</translation>
    </message>
    <message id="hackd6.declare.bare.success">
      <source>{name} passes a test ({stat}).</source>
      <translation>{name} onnistuu testissä ({stat}).</translation>
    </message>
    <message id="hackd6.declare.deed.failure">
      <source>{name} tries “{deed}”, and it goes wrong.</source>
      <translation>{name} yrittää: ”{deed}”. Se menee pieleen.</translation>
    </message>
    <message id="hackd6.declare.deed.success">
      <source>{name} tries “{deed}”, and pulls it off.</source>
      <translation>{name} yrittää: ”{deed}”. Se onnistuu.</translation>
    </message>
    <message id="hackd6.declare.example">
      <source>Force the hatch (or leave this empty)</source>
      <translation>Vääntää luukun auki (tai jätä tyhjäksi)</translation>
    </message>
    <message id="hackd6.declare.got_past">
      <source>{name} finds a way that nobody else thought of, and you are past.</source>
      <translation>{name} keksii keinon, joka ei tullut muille mieleenkään, ja pääsette ohi.</translation>
    </message>
    <message id="hackd6.declare.modifier">
      <source>Difficulty</source>
      <translation>Vaikeus</translation>
    </message>
    <message id="hackd6.declare.modifier.-1">
      <source>Hard −1</source>
      <translation>Vaikea −1</translation>
    </message>
    <message id="hackd6.declare.modifier.-2">
      <source>Daring −2</source>
      <translation>Erittäin vaikea −2</translation>
    </message>
    <message id="hackd6.declare.modifier.0">
      <source>Normal</source>
      <translation>Tavallinen</translation>
    </message>
    <message id="hackd6.declare.modifier.1">
      <source>Easy +1</source>
      <translation>Helppo +1</translation>
    </message>
    <message id="hackd6.declare.obeyed" numerus="yes">
      <source>{name} is obeyed for {n} turns.</source>
      <translation>
        <numerusform>{name} saa tahtonsa läpi {n} vuoron ajaksi.</numerusform>
        <numerusform>{name} saa tahtonsa läpi {n} vuoron ajaksi.</numerusform>
      </translation>
    </message>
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
    <message id="hackd6.declare.stat">
      <source>Stat</source>
      <translation>Ominaisuus</translation>
    </message>
    <message id="hackd6.declare.tag">
      <source>About</source>
      <translation>Aihe</translation>
    </message>
    <message id="hackd6.declare.tries">
      <source>{name} has a go</source>
      <translation>{name} yrittää omaa keinoaan</translation>
    </message>
    <message id="hackd6.declare.untagged">
      <source>nothing special</source>
      <translation>ei erityistä</translation>
    </message>
    <message id="hackd6.declare.use.dexterity">
      <source>Balance, aim, quick hands</source>
      <translation>Tasapaino, tähtääminen, näppäryys</translation>
    </message>
    <message id="hackd6.declare.use.instinct">
      <source>Noticing, and dealing with people and creatures</source>
      <translation>Havainnointi sekä ihmisten ja olentojen kohtaaminen</translation>
    </message>
    <message id="hackd6.declare.use.mind">
      <source>Knowing, remembering, working things out</source>
      <translation>Tietäminen, muistaminen, päättely</translation>
    </message>
    <message id="hackd6.declare.use.toughness">
      <source>Lifting, climbing, wrestling, enduring</source>
      <translation>Nostaminen, kiipeäminen, paini, kestäminen</translation>
    </message>
    <message id="hackd6.declare.what">
      <source>What does {name} try?</source>
      <translation>Mitä {name} yrittää?</translation>
    </message>
    <message id="hackd6.fight.armour">
      <source>armour</source>
      <translation>panssari</translation>
    </message>
    <message id="hackd6.fight.arrives">
      <source>Here comes trouble: {enemies}.</source>
      <translation>Hankaluuksia tiedossa: {enemies}.</translation>
    </message>
    <message id="hackd6.fight.attack">
      <source>attack</source>
      <translation>hyökkäys</translation>
    </message>
    <message id="hackd6.fight.attacks">
      <source>{name} attacks {enemy}</source>
      <translation>{name} hyökkää ({enemy})</translation>
    </message>
    <message id="hackd6.fight.attacks_with">
      <source>{ability}! {name} attacks {enemy}</source>
      <translation>{ability}! {name} hyökkää ({enemy})</translation>
    </message>
    <message id="hackd6.fight.begins">
      <source>Weapons come out.</source>
      <translation>Aseet vedetään esiin.</translation>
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
    <message id="hackd6.fight.cannot_move">
      <source>{name} cannot move a muscle.</source>
      <translation>{name} ei pysty liikahtamaankaan.</translation>
    </message>
    <message id="hackd6.fight.carried">
      <source>{name} carries {other} to safety.</source>
      <translation>{name} kantaa toverinsa mukanaan: {other} on turvassa.</translation>
    </message>
    <message id="hackd6.fight.challenge">
      <source>CR</source>
      <translation>HA</translation>
    </message>
    <message id="hackd6.fight.come_round">
      <source>Hours later you come round, aching and left for dead.</source>
      <translation>Heräätte tuntien päästä kolhittuina. Teitä on luultu kuolleiksi.</translation>
    </message>
    <message id="hackd6.fight.cut_off">
      <source>{name} tries to run, but the way is cut off.</source>
      <translation>{name} yrittää paeta, mutta tie on tukossa.</translation>
    </message>
    <message id="hackd6.fight.defence">
      <source>defence</source>
      <translation>puolustus</translation>
    </message>
    <message id="hackd6.fight.defends">
      <source>{name} fends off {enemy}</source>
      <translation>{name} puolustautuu ({enemy})</translation>
    </message>
    <message id="hackd6.fight.doubled">
      <source>× 2 ({what})</source>
      <translation>× 2 ({what})</translation>
    </message>
    <message id="hackd6.fight.enemies_surprised">
      <source>They never saw you coming: you have advantage this round.</source>
      <translation>Vihollinen ei huomannut tuloanne: teillä on etu tällä kierroksella.</translation>
    </message>
    <message id="hackd6.fight.enemy_prone">
      <source>enemy prone</source>
      <translation>vihollinen maassa</translation>
    </message>
    <message id="hackd6.fight.enemy_surprised">
      <source>enemy surprised</source>
      <translation>vihollinen yllätetty</translation>
    </message>
    <message id="hackd6.fight.escaped">
      <source>You run until nothing is following.</source>
      <translation>Juoksette, kunnes takaa-ajo on jäänyt kauas taakse.</translation>
    </message>
    <message id="hackd6.fight.expected">
      <source>{stat} · {damage} damage on average</source>
      <translation>{stat} · vahinkoa keskimäärin {damage}</translation>
    </message>
    <message id="hackd6.fight.falls.animal">
      <source>{enemy} yelps, and is out of the fight.</source>
      <translation>{enemy} parahtaa ja lyyhistyy.</translation>
    </message>
    <message id="hackd6.fight.falls.machine">
      <source>{enemy} sparks, and goes dark.</source>
      <translation>{enemy} kipinöi ja sammuu.</translation>
    </message>
    <message id="hackd6.fight.falls.other">
      <source>{enemy} shudders, and is still.</source>
      <translation>{enemy} värähtää ja hiljenee.</translation>
    </message>
    <message id="hackd6.fight.falls.person">
      <source>{enemy} goes down, and stays down.</source>
      <translation>{enemy} kaatuu eikä enää nouse.</translation>
    </message>
    <message id="hackd6.fight.flees">
      <source>{name} breaks away and runs.</source>
      <translation>{name} irtautuu taistelusta ja pakenee.</translation>
    </message>
    <message id="hackd6.fight.guard.armour">
      <source>Armour</source>
      <translation>Panssari</translation>
    </message>
    <message id="hackd6.fight.guard.dexterity">
      <source>Nimble dodge</source>
      <translation>Ketterä väistö</translation>
    </message>
    <message id="hackd6.fight.guard.instinct">
      <source>Anticipating dodge</source>
      <translation>Ennakoiva väistö</translation>
    </message>
    <message id="hackd6.fight.guard.mind">
      <source>Calculated dodge</source>
      <translation>Laskelmoitu väistö</translation>
    </message>
    <message id="hackd6.fight.halved">
      <source>÷ 2 ({what})</source>
      <translation>÷ 2 ({what})</translation>
    </message>
    <message id="hackd6.fight.hidden">
      <source>hidden</source>
      <translation>piilossa</translation>
    </message>
    <message id="hackd6.fight.hides">
      <source>{name} melts into cover.</source>
      <translation>{name} katoaa suojaan.</translation>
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
    <message id="hackd6.fight.holds_back">
      <source>{enemy} holds back.</source>
      <translation>{enemy} pysyttelee loitolla.</translation>
    </message>
    <message id="hackd6.fight.misses">
      <source>{name} misses {enemy}.</source>
      <translation>{name} hyökkää, mutta {enemy} väistää.</translation>
    </message>
    <message id="hackd6.fight.no_mercy">
      <source>{enemy} turns on {name}, who lies helpless.</source>
      <translation>{name} makaa avuttomana, eikä {enemy} tunne armoa.</translation>
    </message>
    <message id="hackd6.fight.nobody_left">
      <source>Nobody is left to carry on.</source>
      <translation>Ketään ei ole jäljellä jatkamaan.</translation>
    </message>
    <message id="hackd6.fight.overwhelming">
      <source>overwhelming enemy</source>
      <translation>ylivoimainen vihollinen</translation>
    </message>
    <message id="hackd6.fight.party_surprised">
      <source>They were waiting for you: the whole party is surprised.</source>
      <translation>Teitä osattiin odottaa: koko seurue on yllätetty.</translation>
    </message>
    <message id="hackd6.fight.pet_leaves">
      <source>{pet} has had enough, and limps away from {name}.</source>
      <translation>{pet} on saanut tarpeekseen ja nilkuttaa pois. {name} jää ilman eläintä.</translation>
    </message>
    <message id="hackd6.fight.poison_roll">
      <source>A hit! {name} rolls the poison’s damage</source>
      <translation>Osuma! {name} heittää myrkyn vahingon</translation>
    </message>
    <message id="hackd6.fight.retreats">
      <source>You cover one another and fall back.</source>
      <translation>Suojaatte toisianne ja peräännytte.</translation>
    </message>
    <message id="hackd6.fight.round">
      <source>Round {round}</source>
      <translation>Kierros {round}</translation>
    </message>
    <message id="hackd6.fight.seen">
      <source>{name} looks for cover, and finds none.</source>
      <translation>{name} etsii suojaa muttei löydä.</translation>
    </message>
    <message id="hackd6.fight.several">
      <source>{name} × {count}</source>
      <translation>{name} × {count}</translation>
    </message>
    <message id="hackd6.fight.stands">
      <source>{name} gets back up.</source>
      <translation>{name} nousee pystyyn.</translation>
    </message>
    <message id="hackd6.fight.sums">
      <source>{test} · Damage: {terms:sum}</source>
      <translation>{test} · Vahinko: {terms:sum}</translation>
    </message>
    <message id="hackd6.fight.target">
      <source>Target</source>
      <translation>Kohde</translation>
    </message>
    <message id="hackd6.fight.together">
      <source>{weapon} + {pet}</source>
      <translation>{weapon} + {pet}</translation>
    </message>
    <message id="hackd6.fight.unarmed">
      <source>Bare hands</source>
      <translation>Paljaat kädet</translation>
    </message>
    <message id="hackd6.fight.warning">
      <source>Beware: challenge rating {challenge}. A creature like this can beat a whole party, so it is better avoided.</source>
      <translation>Varoitus: haastearvo {challenge}. Tällainen olento voi kaataa koko seurueen, joten se kannattaa kiertää.</translation>
    </message>
    <message id="hackd6.fight.weapon">
      <source>Weapon</source>
      <translation>Ase</translation>
    </message>
    <message id="hackd6.fight.whom">
      <source>Whom does {enemy} attack?</source>
      <translation>Kenen kimppuun {enemy} käy?</translation>
    </message>
    <message id="hackd6.fight.won" numerus="yes">
      <source>After {n} rounds the noise dies down. The way is clear.</source>
      <translation>
        <numerusform>Kaikki on ohi {n} kierroksessa. Tie on auki.</numerusform>
        <numerusform>Meteli vaimenee {n} kierroksen jälkeen. Tie on auki.</numerusform>
      </translation>
    </message>
    <message id="hackd6.heal.antidote">
      <source>{name} rolls for the antidote: the poison lasts d6 − {level} turns</source>
      <translation>{name} heittää vastamyrkyn tehon: myrkytys kestää vielä d6 − {level} vuoroa</translation>
    </message>
    <message id="hackd6.heal.ends_in" numerus="yes">
      <source>It ends after {n} turns.</source>
      <translation>
        <numerusform>Se lakkaa {n} vuoron päästä.</numerusform>
        <numerusform>Se lakkaa {n} vuoron päästä.</numerusform>
      </translation>
    </message>
    <message id="hackd6.heal.herbal_antidote">
      <source>Herbs against poison</source>
      <translation>Yrttejä myrkkyyn</translation>
    </message>
    <message id="hackd6.heal.herbs">
      <source>{name} rolls for how many turns the herbs heal</source>
      <translation>{name} heittää, montako vuoroa yrtit parantavat</translation>
    </message>
    <message id="hackd6.heal.medkit">
      <source>Heals 3 HP, and is used up</source>
      <translation>Parantaa 3 KP ja kuluu käytössä</translation>
    </message>
    <message id="hackd6.heal.other">
      <source>{name} patches up {patient}: +{hp} HP ({remedy}).</source>
      <translation>{name} paikkaa haavat, ja {patient} saa takaisin {hp} KP ({remedy}).</translation>
    </message>
    <message id="hackd6.heal.patient">
      <source>{name} {hp}/{most}</source>
      <translation>{name} {hp}/{most}</translation>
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
    <message id="hackd6.heal.step">
      <source>{name} treats {patient} ({remedy})</source>
      <translation>{name} hoitaa: {patient} ({remedy})</translation>
    </message>
    <message id="hackd6.heal.whom">
      <source>{remedy}: whom does {name} treat?</source>
      <translation>{remedy}: ketä {name} hoitaa?</translation>
    </message>
    <message id="hackd6.health.condition">
      <source>{name} is {condition}.</source>
      <translation>{name} on {condition}.</translation>
    </message>
    <message id="hackd6.health.dies">
      <source>{name} dies.</source>
      <translation>{name} kuolee.</translation>
    </message>
    <message id="hackd6.health.lifted">
      <source>{name} is no longer {condition}.</source>
      <translation>{name} ei ole enää {condition}.</translation>
    </message>
    <message id="hackd6.health.mends">
      <source>{name} is on the mend: +{hp} HP.</source>
      <translation>{name} toipuu: +{hp} KP.</translation>
    </message>
    <message id="hackd6.health.poison">
      <source>The poison costs {name} 1 HP.</source>
      <translation>Myrkky jäytää: {name} menettää 1 KP.</translation>
    </message>
    <message id="hackd6.health.rest_roll">
      <source>{name} rolls for recovery</source>
      <translation>{name} heittää, paljonko toipuu</translation>
    </message>
    <message id="hackd6.health.rests">
      <source>{name} takes a breather: +{hp} HP.</source>
      <translation>{name} vetää henkeä: +{hp} KP.</translation>
    </message>
    <message id="hackd6.health.unconscious">
      <source>{name} falls unconscious.</source>
      <translation>{name} menettää tajuntansa.</translation>
    </message>
    <message id="hackd6.health.wakes">
      <source>{name} comes to.</source>
      <translation>{name} palaa tajuihinsa.</translation>
    </message>
    <message id="hackd6.lesson.attack">
      <source>Only you roll: first your attacks, then your defence against theirs.</source>
      <translation>Vain te heitätte: ensin hyökkäyksenne, sitten puolustuksenne.</translation>
    </message>
    <message id="hackd6.lesson.defence">
      <source>Your best defence is picked. A dodge stops more the lower you roll.</source>
      <translation>Paras puolustus on valittu. Väistö torjuu sitä enemmän, mitä pienemmän heität.</translation>
    </message>
    <message id="hackd6.lesson.dice">
      <source>Roll a real die and press its number, or press Space and the app rolls.</source>
      <translation>Heitä omaa noppaa ja näppäile silmäluku, tai paina välilyöntiä, niin sovellus heittää.</translation>
    </message>
    <message id="hackd6.lesson.test">
      <source>Low is good: a test succeeds if the die shows the target or less.</source>
      <translation>Mitä pienempi, sen parempi: testi onnistuu, jos silmäluku on enintään tavoiteluku.</translation>
    </message>
    <message id="hackd6.power.aims">
      <source>{ability}! {name} turns to {enemy}</source>
      <translation>{ability}! {name} valitsee kohteen ({enemy})</translation>
    </message>
    <message id="hackd6.power.berserk">
      <source>{name} goes berserk: −2 HP, and +1 on attack and defence for the fight.</source>
      <translation>{name} joutuu vimman valtaan: −2 KP ja +1 hyökkäykseen ja puolustukseen taistelun loppuun asti.</translation>
    </message>
    <message id="hackd6.power.defies">
      <source>{name} barks an order, which {enemy} ignores.</source>
      <translation>{name} karjaisee käskyn, mutta {enemy} ei piittaa.</translation>
    </message>
    <message id="hackd6.power.duration">
      <source>{ability}! {name} rolls for how many turns it lasts</source>
      <translation>{ability}! {name} heittää, montako vuoroa se kestää</translation>
    </message>
    <message id="hackd6.power.flash" numerus="yes">
      <source>{name} sets off a blinding flash: every enemy is stunned for {n} turns.</source>
      <translation>
        <numerusform>{name} laukaisee sokaisevan leimahduksen: kaikki viholliset pökertyvät {n} vuoroksi.</numerusform>
        <numerusform>{name} laukaisee sokaisevan leimahduksen: kaikki viholliset pökertyvät {n} vuoroksi.</numerusform>
      </translation>
    </message>
    <message id="hackd6.power.fury">
      <source>{name} flies into a fury: −1 HP, and +1 on attacks for the fight.</source>
      <translation>{name} raivostuu: −1 KP ja +1 hyökkäyksiin taistelun loppuun asti.</translation>
    </message>
    <message id="hackd6.power.how_long">
      <source>Roll for how many turns the task lasts</source>
      <translation>Heitä, montako vuoroa käskyä totellaan</translation>
    </message>
    <message id="hackd6.power.implant_hits">
      <source>{name} fires the implant, and it catches {enemy}.</source>
      <translation>{name} laukaisee istutteen, ja {enemy} saa osuman.</translation>
    </message>
    <message id="hackd6.power.implant_misses">
      <source>{name} fires the implant, but {enemy} shrugs it off.</source>
      <translation>{name} laukaisee istutteen, mutta {enemy} ei ole moksiskaan.</translation>
    </message>
    <message id="hackd6.power.obeys">
      <source>{name} barks an order, and {enemy} obeys.</source>
      <translation>{name} karjaisee käskyn, ja {enemy} tottelee.</translation>
    </message>
    <message id="hackd6.power.put_on">
      <source>{name}: put it on</source>
      <translation>{name}: anna tila</translation>
    </message>
    <message id="hackd6.power.stood_down" numerus="yes">
      <source>{enemy} holds off for {n} turns, unless hit.</source>
      <translation>
        <numerusform>{enemy} odottaa {n} vuoron, ellei saa osumaa.</numerusform>
        <numerusform>{enemy} odottaa {n} vuoroa, ellei saa osumaa.</numerusform>
      </translation>
    </message>
    <message id="hackd6.power.take_off">
      <source>{name}: take it off</source>
      <translation>{name}: poista tila</translation>
    </message>
    <message id="hackd6.power.tank" numerus="yes">
      <source>{name} digs in: for {n} turns, one hit a turn is halved.</source>
      <translation>
        <numerusform>{name} ottaa tukevan asennon: {n} vuoron ajan yksi osuma puolittuu.</numerusform>
        <numerusform>{name} ottaa tukevan asennon: {n} vuoron ajan yksi osuma vuorossa puolittuu.</numerusform>
      </translation>
    </message>
    <message id="hackd6.power.tune">
      <source>{name} uses the implant ({condition})</source>
      <translation>{name} käyttää istutetta ({condition})</translation>
    </message>
    <message id="hackd6.power.uses">
      <source>{name}: {ability}!</source>
      <translation>{name}: {ability}!</translation>
    </message>
    <message id="hackd6.test.advantage">
      <source>Advantage ({causes})</source>
      <translation>Etu ({causes})</translation>
    </message>
    <message id="hackd6.test.artefact">
      <source>artefact</source>
      <translation>artefakti</translation>
    </message>
    <message id="hackd6.test.artefact_used">
      <source>{name} uses up an artefact: {item}.</source>
      <translation>{name} käyttää artefaktin: {item}.</translation>
    </message>
    <message id="hackd6.test.boost">
      <source>Spend</source>
      <translation>Käytä</translation>
    </message>
    <message id="hackd6.test.cancelled">
      <source>Advantage and disadvantage cancel out ({causes})</source>
      <translation>Etu ja haitta kumoavat toisensa ({causes})</translation>
    </message>
    <message id="hackd6.test.difficulty">
      <source>difficulty</source>
      <translation>vaikeus</translation>
    </message>
    <message id="hackd6.test.disadvantage">
      <source>Disadvantage ({causes})</source>
      <translation>Haitta ({causes})</translation>
    </message>
    <message id="hackd6.test.forecast">
      <source>{sum} · {chance}</source>
      <translation>{sum} · {chance}</translation>
    </message>
    <message id="hackd6.test.lead">
      <source>A lead</source>
      <translation>Johtolanka</translation>
    </message>
    <message id="hackd6.test.lead_used">
      <source>{name} remembers a lead: {lead}.</source>
      <translation>{name} muistaa johtolangan: {lead}.</translation>
    </message>
    <message id="hackd6.test.minus">
      <source>− {what} {value}</source>
      <translation>− {what} {value}</translation>
    </message>
    <message id="hackd6.test.no_boost">
      <source>Nothing</source>
      <translation>Ei mitään</translation>
    </message>
    <message id="hackd6.test.one">
      <source>A 1 always succeeds</source>
      <translation>Ykkönen onnistuu aina</translation>
    </message>
    <message id="hackd6.test.plus">
      <source>+ {what} {value}</source>
      <translation>+ {what} {value}</translation>
    </message>
    <message id="hackd6.test.six">
      <source>A 6 always fails</source>
      <translation>Kuutonen epäonnistuu aina</translation>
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
      <source>{what}: roll {value} or less</source>
      <translation>{what}: heitä enintään {value}</translation>
    </message>
    <message id="hackd6.test.title.exactly">
      <source>{what}: roll a {value}</source>
      <translation>{what}: heitä {value}</translation>
    </message>
    <message id="hackd6.test.title.impossible">
      <source>{what}: no roll can succeed</source>
      <translation>{what}: mikään heitto ei riitä</translation>
    </message>
    <message id="hackd6.test.twist">
      <source>twist</source>
      <translation>käänne</translation>
    </message>
  </context>
</TS>
