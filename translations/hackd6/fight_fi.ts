<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.borne.frightened">
      <source>frightened</source>
      <translation>peloissaan</translation>
    </message>
    <message id="hackd6.borne.paralysed">
      <source>paralysed</source>
      <translation>halvaantunut</translation>
    </message>
    <message id="hackd6.borne.poisoned">
      <source>poisoned</source>
      <translation>myrkytetty</translation>
    </message>
    <message id="hackd6.borne.prone">
      <source>prone</source>
      <translation>maassa</translation>
    </message>
    <message id="hackd6.borne.stunned">
      <source>stunned</source>
      <translation>pökertynyt</translation>
    </message>
    <message id="hackd6.borne.surprised">
      <source>surprised</source>
      <translation>yllätetty</translation>
    </message>
    <message id="hackd6.declare.bare.failure">
      <source>{name} fails a test of {stat}.</source>
      <translation>{name} epäonnistuu {stat}-testissä.</translation>
    </message>
    <message id="hackd6.declare.bare.success">
      <source>{name} passes a test of {stat}.</source>
      <translation>{name} onnistuu {stat}-testissä.</translation>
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
      <translation>Vääntää luukun auki (tai jättäkää tyhjäksi)</translation>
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
      <source>Here {enemies:comes/come} {enemies}.</source>
      <translation>Paikalle ryntää {enemies}.</translation>
    </message>
    <message id="hackd6.fight.attack">
      <source>attack</source>
      <translation>hyökkäys</translation>
    </message>
    <message id="hackd6.fight.begins">
      <source>Weapons come out.</source>
      <translation>Aseet vedetään esiin.</translation>
    </message>
    <message id="hackd6.fight.cannot_move">
      <source>{name:The} cannot move a muscle.</source>
      <translation>{name:The} ei pysty liikahtamaankaan.</translation>
    </message>
    <message id="hackd6.fight.carried">
      <source>{name} carries {other} to safety.</source>
      <translation>{name} kantaa {other:gen} turvaan.</translation>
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
      <translation>Juoksette, kunnes perässä ei ole enää ketään.</translation>
    </message>
    <message id="hackd6.fight.expected">
      <source>{stat} · {damage} damage on average</source>
      <translation>{stat} · vahinkoa keskimäärin {damage}</translation>
    </message>
    <message id="hackd6.fight.falls.animal">
      <source>{enemy:The} yelps, and is out of the fight.</source>
      <translation>{enemy:The} parahtaa ja lyyhistyy.</translation>
    </message>
    <message id="hackd6.fight.falls.machine">
      <source>{enemy:The} sparks, and goes dark.</source>
      <translation>{enemy:The} kipinöi ja sammuu.</translation>
    </message>
    <message id="hackd6.fight.falls.other">
      <source>{enemy:The} shudders, and is still.</source>
      <translation>{enemy:The} värähtää ja hiljenee.</translation>
    </message>
    <message id="hackd6.fight.falls.person">
      <source>{enemy:The} goes down, and has had enough.</source>
      <translation>{enemy:The} kellahtaa nurin ja on saanut tarpeekseen.</translation>
    </message>
    <message id="hackd6.fight.fends_off">
      <source>{name} fends off {enemy:the}</source>
      <translation>{name} torjuu {enemy:gen} hyökkäystä</translation>
    </message>
    <message id="hackd6.fight.flees">
      <source>{name} breaks away and runs.</source>
      <translation>{name} irtautuu taistelusta ja pakenee.</translation>
    </message>
    <message id="hackd6.fight.goes_for">
      <source>{name} attacks {enemy:the}</source>
      <translation>{name} hyökkää {enemy:gen} kimppuun</translation>
    </message>
    <message id="hackd6.fight.goes_for_with">
      <source>{ability}! {name} attacks {enemy:the}</source>
      <translation>{ability}! {name} hyökkää {enemy:gen} kimppuun</translation>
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
    <message id="hackd6.fight.holds_back">
      <source>{enemy:The} holds back.</source>
      <translation>{enemy:The} pysyttelee loitolla.</translation>
    </message>
    <message id="hackd6.fight.lands.melee" numerus="yes">
      <source>{name} strikes {enemy:the} for {n} damage.</source>
      <translation>
        <numerusform>{name} iskee {enemy:par} ja tekee {n} vahingon.</numerusform>
        <numerusform>{name} iskee {enemy:par} ja tekee {n} vahinkoa.</numerusform>
      </translation>
    </message>
    <message id="hackd6.fight.lands.pet" numerus="yes">
      <source>{name} whistles, and the animal mauls {enemy:the} for {n} damage.</source>
      <translation>
        <numerusform>{name} viheltää. Eläin syöksyy {enemy:gen} kimppuun ja tekee {n} vahingon.</numerusform>
        <numerusform>{name} viheltää. Eläin syöksyy {enemy:gen} kimppuun ja tekee {n} vahinkoa.</numerusform>
      </translation>
    </message>
    <message id="hackd6.fight.lands.ranged" numerus="yes">
      <source>{name} shoots {enemy:the} for {n} damage.</source>
      <translation>
        <numerusform>{name} osuu {enemy:ill} ja tekee {n} vahingon.</numerusform>
        <numerusform>{name} osuu {enemy:ill} ja tekee {n} vahinkoa.</numerusform>
      </translation>
    </message>
    <message id="hackd6.fight.misses">
      <source>{name} misses {enemy:the}.</source>
      <translation>{name} hyökkää, mutta {enemy:the} väistää.</translation>
    </message>
    <message id="hackd6.fight.no_mercy">
      <source>{enemy:The} turns on {name}, who lies helpless.</source>
      <translation>{name} makaa avuttomana, eikä {enemy:the} tunne armoa.</translation>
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
      <source>{pet:The} has had enough, and limps away from {name}.</source>
      <translation>{pet:The} on saanut tarpeekseen ja nilkuttaa pois {name:gen} luota.</translation>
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
    <message id="hackd6.fight.stands">
      <source>{name:The} gets back up.</source>
      <translation>{name:The} nousee pystyyn.</translation>
    </message>
    <message id="hackd6.fight.suffers.grazed">
      <source>{enemy:The} only grazes {name}, for {hp} damage.</source>
      <translation>{enemy:The} vain raapaisee {name:par}, joka menettää {hp} KP.</translation>
    </message>
    <message id="hackd6.fight.suffers.unharmed">
      <source>{enemy:The} attacks, but {name} comes away unharmed.</source>
      <translation>{enemy:The} hyökkää, mutta {name} selviää naarmuitta.</translation>
    </message>
    <message id="hackd6.fight.suffers.wounded">
      <source>{enemy:The} hits {name} for {hp} damage.</source>
      <translation>{enemy:The} osuu {name:ill}, joka menettää {hp} KP.</translation>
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
      <source>Whom does {enemy:the} attack?</source>
      <translation>Kenen kimppuun {enemy:the} käy?</translation>
    </message>
    <message id="hackd6.fight.won" numerus="yes">
      <source>After {n:words} rounds the noise dies down. You have won.</source>
      <translation>
        <numerusform>Voititte heti {n}. kierroksella.</numerusform>
        <numerusform>Taistelu kesti {n:words} kierrosta, ja voitto on teidän.</numerusform>
      </translation>
    </message>
    <message id="hackd6.heal.antidote">
      <source>{name} rolls for the antidote: the poison lasts d6 − {level} turns</source>
      <translation>{name} heittää vastamyrkyn tehon: myrkytys kestää vielä d6 − {level} vuoroa</translation>
    </message>
    <message id="hackd6.heal.draws_poison">
      <source>{name} treats {patient:the} for poison.</source>
      <translation>{name} hoitaa {patient:gen} myrkytystä.</translation>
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
    <message id="hackd6.heal.own_wounds">
      <source>{name} sees to {name:his|her|their} own wounds, and gets back {hp} HP.</source>
      <translation>{name} paikkaa omat haavansa ja saa takaisin {hp} KP.</translation>
    </message>
    <message id="hackd6.heal.patches_up">
      <source>{name} patches up {patient:the}, who gets back {hp} HP.</source>
      <translation>{name} paikkaa {patient:par}, joka saa takaisin {hp} KP.</translation>
    </message>
    <message id="hackd6.heal.patient">
      <source>{name} {hp}/{most}</source>
      <translation>{name} {hp}/{most}</translation>
    </message>
    <message id="hackd6.heal.starts_cure" numerus="yes">
      <source>{name} starts a cure, and {patient:the} will mend for {n:words} turns.</source>
      <translation>
        <numerusform>{name} aloittaa hoidon, ja {patient:the} toipuu {n} vuoron ajan.</numerusform>
        <numerusform>{name} aloittaa hoidon, ja {patient:the} toipuu {n} vuoron ajan.</numerusform>
      </translation>
    </message>
    <message id="hackd6.heal.step">
      <source>{name} treats {patient} ({remedy})</source>
      <translation>{name} hoitaa {patient:par} ({remedy})</translation>
    </message>
    <message id="hackd6.heal.step_self">
      <source>{name} treats {name:his|her|their} own wounds ({remedy})</source>
      <translation>{name} hoitaa itseään ({remedy})</translation>
    </message>
    <message id="hackd6.heal.whom">
      <source>{remedy}: whom does {name} treat?</source>
      <translation>{remedy}: ketä {name} hoitaa?</translation>
    </message>
    <message id="hackd6.health.dies">
      <source>{name} dies.</source>
      <translation>{name} kuolee.</translation>
    </message>
    <message id="hackd6.health.gains.frightened">
      <source>{name:The} takes fright.</source>
      <translation>{name:The} pelästyy.</translation>
    </message>
    <message id="hackd6.health.gains.paralysed">
      <source>{name:The} is paralysed.</source>
      <translation>{name:The} halvaantuu.</translation>
    </message>
    <message id="hackd6.health.gains.poisoned">
      <source>{name:The} is poisoned.</source>
      <translation>{name:The} saa myrkytyksen.</translation>
    </message>
    <message id="hackd6.health.gains.prone">
      <source>{name:The} is knocked prone.</source>
      <translation>{name:The} kaatuu maahan.</translation>
    </message>
    <message id="hackd6.health.gains.stunned">
      <source>{name:The} is stunned.</source>
      <translation>{name:The} pökertyy.</translation>
    </message>
    <message id="hackd6.health.gains.surprised">
      <source>{name:The} is caught by surprise.</source>
      <translation>{name:The} joutuu yllätetyksi.</translation>
    </message>
    <message id="hackd6.health.mends">
      <source>{name:The} is on the mend, and gets back {hp} HP.</source>
      <translation>{name:The} toipuu ja saa takaisin {hp} KP.</translation>
    </message>
    <message id="hackd6.health.poison">
      <source>The poison costs {name:the} 1 HP.</source>
      <translation>Myrkky jäytää, ja {name:the} menettää 1 KP.</translation>
    </message>
    <message id="hackd6.health.rest_roll">
      <source>{name} rolls for recovery</source>
      <translation>{name} heittää, paljonko toipuu</translation>
    </message>
    <message id="hackd6.health.rests">
      <source>{name} takes a breather, and gets back {hp} HP.</source>
      <translation>{name} vetää henkeä ja saa takaisin {hp} KP.</translation>
    </message>
    <message id="hackd6.health.sheds.frightened">
      <source>{name:The} is no longer frightened.</source>
      <translation>{name:The} ei enää pelkää.</translation>
    </message>
    <message id="hackd6.health.sheds.paralysed">
      <source>{name:The} can move again.</source>
      <translation>{name:The} pystyy taas liikkumaan.</translation>
    </message>
    <message id="hackd6.health.sheds.poisoned">
      <source>{name:The} is no longer poisoned.</source>
      <translation>{name:The} toipuu myrkytyksestä.</translation>
    </message>
    <message id="hackd6.health.sheds.prone">
      <source>{name:The} is up again.</source>
      <translation>{name:The} on taas pystyssä.</translation>
    </message>
    <message id="hackd6.health.sheds.stunned">
      <source>{name:The} is no longer stunned.</source>
      <translation>{name:The} ei ole enää pökertynyt.</translation>
    </message>
    <message id="hackd6.health.sheds.surprised">
      <source>{name:The} gets over the surprise.</source>
      <translation>{name:The} toipuu yllätyksestä.</translation>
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
      <translation>Paras puolustus on valittu. Mitä pienempi heitto, sitä enemmän väistö torjuu.</translation>
    </message>
    <message id="hackd6.lesson.dice">
      <source>Roll a real die and press its number, or press Space and the app rolls.</source>
      <translation>Heittäkää omaa noppaa ja näppäilkää silmäluku, tai painakaa välilyöntiä, niin sovellus heittää.</translation>
    </message>
    <message id="hackd6.lesson.test">
      <source>Low is good: a test succeeds if the die shows the target or less.</source>
      <translation>Mitä pienempi, sen parempi: testi onnistuu, jos silmäluku on enintään tavoiteluku.</translation>
    </message>
    <message id="hackd6.market.buys.common">
      <source>{name} buys {what:one} for {n} credits.</source>
      <translation>{name} ostaa {what:obj} {n} krediitillä.</translation>
    </message>
    <message id="hackd6.market.buys.enhanced">
      <source>{name} buys {what:an enhanced/enhanced} {what:bare} for {n} credits.</source>
      <translation>{name} ostaa {what:tehostetun/tehostetut} {what:obj} {n} krediitillä.</translation>
    </message>
    <message id="hackd6.power.berserk">
      <source>{name} goes berserk, trading 2 HP for +1 on attack and defence until the fight ends.</source>
      <translation>{name} joutuu vimman valtaan. Hän maksaa 2 KP ja saa +1 hyökkäykseen ja puolustukseen taistelun loppuun asti.</translation>
    </message>
    <message id="hackd6.power.defies">
      <source>{name} barks an order, which {enemy:the} ignores.</source>
      <translation>{name} karjaisee käskyn, mutta {enemy:the} ei piittaa.</translation>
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
      <source>{name} flies into a fury, trading 1 HP for +1 on attacks until the fight ends.</source>
      <translation>{name} raivostuu. Hän maksaa 1 KP ja saa +1 hyökkäyksiin taistelun loppuun asti.</translation>
    </message>
    <message id="hackd6.power.how_long">
      <source>Roll for how many turns the task lasts</source>
      <translation>Heittäkää, montako vuoroa käskyä totellaan</translation>
    </message>
    <message id="hackd6.power.implant_hits">
      <source>{name} fires the implant, and it catches {enemy:the}.</source>
      <translation>{name} laukaisee istutteen, ja {enemy:the} saa osuman.</translation>
    </message>
    <message id="hackd6.power.implant_misses">
      <source>{name} fires the implant, but {enemy:the} shrugs it off.</source>
      <translation>{name} laukaisee istutteen, mutta {enemy:the} ei ole moksiskaan.</translation>
    </message>
    <message id="hackd6.power.obeys">
      <source>{name} barks an order, and {enemy:the} obeys.</source>
      <translation>{name} karjaisee käskyn, ja {enemy:the} tottelee.</translation>
    </message>
    <message id="hackd6.power.put_on">
      <source>Put it on {name:the}</source>
      <translation>Antakaa tila {name:all}</translation>
    </message>
    <message id="hackd6.power.stood_down" numerus="yes">
      <source>{enemy:The} holds off for {n:words} turns, unless hit.</source>
      <translation>
        <numerusform>{enemy:The} odottaa {n} vuoron, ellei saa osumaa.</numerusform>
        <numerusform>{enemy:The} odottaa {n:words} vuoroa, ellei saa osumaa.</numerusform>
      </translation>
    </message>
    <message id="hackd6.power.take_off">
      <source>Take it off {name:the}</source>
      <translation>Poistakaa tila {name:abl}</translation>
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
    <message id="hackd6.power.turns_to">
      <source>{ability}! {name} turns to {enemy:the}</source>
      <translation>{ability}! {name} kääntyy {enemy:par} kohti</translation>
    </message>
    <message id="hackd6.power.uses">
      <source>{name} uses {ability}!</source>
      <translation>{name} käyttää kykyään ”{ability}”!</translation>
    </message>
    <message id="hackd6.step.purchase.common">
      <source>Buy {what:one} for {n} credits</source>
      <translation>Ostakaa {what:one} {n} krediitillä</translation>
    </message>
    <message id="hackd6.step.purchase.enhanced">
      <source>Buy {what:an enhanced/enhanced} {what:bare} for {n} credits</source>
      <translation>Ostakaa {what:tehostettu/tehostetut} {what:one} {n} krediitillä</translation>
    </message>
    <message id="hackd6.test.advantage">
      <source>Advantage ({causes})</source>
      <translation>Etu ({causes})</translation>
    </message>
    <message id="hackd6.test.artefact">
      <source>artefact</source>
      <translation>artefakti</translation>
    </message>
    <message id="hackd6.test.boost">
      <source>Spend</source>
      <translation>Käyttäkää</translation>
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
    <message id="hackd6.test.lead_used">
      <source>{name} remembers a lead, “{lead}”, and puts it to use.</source>
      <translation>{name} muistaa johtolangan ”{lead}” ja käyttää sitä hyväkseen.</translation>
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
      <source>{what}, and needs {value} or less</source>
      <translation>{what}: enintään {value} onnistuu</translation>
    </message>
    <message id="hackd6.test.title.exactly">
      <source>{what}, and needs a {value}</source>
      <translation>{what}: vain {value} onnistuu</translation>
    </message>
    <message id="hackd6.test.title.impossible">
      <source>{what}: no roll can succeed</source>
      <translation>{what}: mikään heitto ei riitä</translation>
    </message>
    <message id="hackd6.test.twist">
      <source>twist</source>
      <translation>käänne</translation>
    </message>
    <message id="hackd6.test.uses_up">
      <source>{name} uses up {item:the}.</source>
      <translation>{name} käyttää {item:obj} loppuun.</translation>
    </message>
  </context>
</TS>
