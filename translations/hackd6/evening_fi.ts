<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.cost.alarm">
      <source>Word gets ahead of you: you will start the next fight surprised.</source>
      <translation>Sana kiirii edellänne: aloitatte seuraavan taistelun yllätettyinä.</translation>
    </message>
    <message id="hackd6.cost.credits_roll">
      <source>Roll for the credits that it costs</source>
      <translation>Heittäkää, montako krediittiä se maksaa</translation>
    </message>
    <message id="hackd6.cost.risk.alarm">
      <source>Failing raises the alarm.</source>
      <translation>Epäonnistuminen laukaisee hälytyksen.</translation>
    </message>
    <message id="hackd6.cost.risk.credits">
      <source>Failing costs d6 credits.</source>
      <translation>Epäonnistuminen maksaa d6 krediittiä.</translation>
    </message>
    <message id="hackd6.cost.risk.fight">
      <source>Failing starts a fight.</source>
      <translation>Epäonnistuminen johtaa taisteluun.</translation>
    </message>
    <message id="hackd6.cost.risk.item">
      <source>Failing costs an item.</source>
      <translation>Jos epäonnistutte, menetätte esineen.</translation>
    </message>
    <message id="hackd6.cost.risk.strain">
      <source>Failing costs everyone 1 HP.</source>
      <translation>Epäonnistuminen vie jokaiselta 1 KP.</translation>
    </message>
    <message id="hackd6.cost.risk.wound">
      <source>Failing costs 2 HP.</source>
      <translation>Epäonnistuminen maksaa 2 KP.</translation>
    </message>
    <message id="hackd6.cost.stake.alarm">
      <source>the alarm is raised</source>
      <translation>hälytys laukeaa</translation>
    </message>
    <message id="hackd6.cost.stake.credits">
      <source>d6 credits</source>
      <translation>d6 krediittiä</translation>
    </message>
    <message id="hackd6.cost.stake.fight">
      <source>a fight</source>
      <translation>taistelu</translation>
    </message>
    <message id="hackd6.cost.stake.item">
      <source>an item</source>
      <translation>esine</translation>
    </message>
    <message id="hackd6.cost.stake.strain">
      <source>1 HP each</source>
      <translation>1 KP kultakin</translation>
    </message>
    <message id="hackd6.cost.stake.wound">
      <source>2 HP</source>
      <translation>2 KP</translation>
    </message>
    <message id="hackd6.cost.strain">
      <source>Everyone loses 1 HP.</source>
      <translation>Kaikki menettävät 1 KP.</translation>
    </message>
    <message id="hackd6.cost.wound">
      <source>{name} loses {hp} HP.</source>
      <translation>{name} menettää {hp} KP.</translation>
    </message>
    <message id="hackd6.evening.begins">
      <source>Game session {number}</source>
      <translation>Pelikerta {number}</translation>
    </message>
    <message id="hackd6.evening.gains_abilities" numerus="yes">
      <source>the abilities {abilities:and}</source>
      <translation>
        <numerusform>kyvyn {abilities:and}</numerusform>
        <numerusform>kyvyt {abilities:and}</numerusform>
      </translation>
    </message>
    <message id="hackd6.evening.gains_hp">
      <source>2 HP (now {hp})</source>
      <translation>2 KP lisää (nyt {hp})</translation>
    </message>
    <message id="hackd6.evening.gains_point">
      <source>a stat point</source>
      <translation>ominaisuuspisteen</translation>
    </message>
    <message id="hackd6.evening.lowest_first">
      <source>The lowest goes first, all evening.</source>
      <translation>Pienin tulos aloittaa. Järjestys pysyy koko illan.</translation>
    </message>
    <message id="hackd6.evening.order">
      <source>You take turns in this order: {names:and}.</source>
      <translation>Pelaatte tässä järjestyksessä: {names:and}.</translation>
    </message>
    <message id="hackd6.evening.order_roll">
      <source>{name} rolls for turn order</source>
      <translation>{name} heittää vuorojärjestystä varten</translation>
    </message>
    <message id="hackd6.evening.rises">
      <source>{name} reaches level {level} and gains {gains:and}.</source>
      <translation>{name} nousee tasolle {level} ja saa {gains:and}.</translation>
    </message>
    <message id="hackd6.evening.rolled">
      <source>{name} rolls {face} for turn order.</source>
      <translation>{name} heittää vuorojärjestystä varten ja saa tuloksen {face}.</translation>
    </message>
    <message id="hackd6.evening.rolled_again">
      <source>{name} rolls {face} to break the tie.</source>
      <translation>{name} heittää uudelleen ja saa tuloksen {face}.</translation>
    </message>
    <message id="hackd6.evening.tie_roll">
      <source>{name} rolls again, to break the tie</source>
      <translation>Tasatulos: {name} heittää uudelleen</translation>
    </message>
    <message id="hackd6.find.artefact">
      <source>{name} picks it up. It is worth {n} credits, but what does it do?</source>
      <translation>{name} ottaa löydön talteen. Sen arvo on {n} krediittiä, mutta mitä sillä tehdään?</translation>
    </message>
    <message id="hackd6.find.artefact_roll">
      <source>Roll for the artefact’s value: 5 credits a pip</source>
      <translation>Heittäkää artefaktin arvo: d6 × 5 krediittiä</translation>
    </message>
    <message id="hackd6.find.botched">
      <source>{name} builds something that only smokes. The parts can be used again.</source>
      <translation>{name} rakentaa jotakin, mikä vain savuaa. Osat voi käyttää uudelleen.</translation>
    </message>
    <message id="hackd6.find.builds">
      <source>{name} builds an artefact</source>
      <translation>{name} rakentaa artefaktia</translation>
    </message>
    <message id="hackd6.find.enhances">
      <source>{name} tries to enhance a weapon</source>
      <translation>{name} yrittää tehostaa asetta</translation>
    </message>
    <message id="hackd6.find.improves">
      <source>{name} enhances {item:the}, which now {item:deals/deal} 4 damage.</source>
      <translation>{name} tehostaa {item:obj}, ja nyt osuma tekee 4 vahinkoa.</translation>
    </message>
    <message id="hackd6.find.makes">
      <source>{name} turns a heap of scrap into {item:one}.</source>
      <translation>{name} loihtii romukasasta {item:obj}.</translation>
    </message>
    <message id="hackd6.find.no_better">
      <source>{name} takes {item:the} apart and puts {item:it/them} back together, no better than before.</source>
      <translation>{name} purkaa ja kokoaa {item:obj}, mutta mikään ei muutu.</translation>
    </message>
    <message id="hackd6.find.no_wiser">
      <source>{name} shakes {item:the}, listens to it, and is none the wiser.</source>
      <translation>{name} ravistaa ja kuuntelee {item:par} mutta ei tule hullua hurskaammaksi.</translation>
    </message>
    <message id="hackd6.find.purpose">
      <source>{purpose} ({stat} +{bonus}, for one test or turn)</source>
      <translation>{purpose} ({stat} +{bonus} yhden testin tai vuoron ajaksi)</translation>
    </message>
    <message id="hackd6.find.raises">
      <source>It raises</source>
      <translation>Parantaa</translation>
    </message>
    <message id="hackd6.find.resource" numerus="yes">
      <source>{name} packs {n} credits’ worth.</source>
      <translation>
        <numerusform>{name} ottaa talteen {n} krediitin edestä tavaraa.</numerusform>
        <numerusform>{name} ottaa talteen {n} krediitin edestä tavaraa.</numerusform>
      </translation>
    </message>
    <message id="hackd6.find.resource_roll">
      <source>Roll for the resource’s value</source>
      <translation>Heittäkää resurssin arvo</translation>
    </message>
    <message id="hackd6.find.stock">
      <source>Your resources are now worth {value}. Building an artefact takes {cost}.</source>
      <translation>Resurssienne arvo on nyt {value}. Artefaktin rakentamiseen tarvitaan {cost}.</translation>
    </message>
    <message id="hackd6.find.studies">
      <source>{name} studies the artefact</source>
      <translation>{name} tutkii artefaktia</translation>
    </message>
    <message id="hackd6.find.understood">
      <source>{name} works out what {item:the} is for.</source>
      <translation>{name} keksii, mitä {item:the} tekee.</translation>
    </message>
    <message id="hackd6.market.firm">
      <source>{name} haggles, and the prices do not budge.</source>
      <translation>{name} tinkii, mutta hinnat eivät hievahda.</translation>
    </message>
    <message id="hackd6.market.haggles">
      <source>{name} haggles</source>
      <translation>{name} tinkii</translation>
    </message>
    <message id="hackd6.market.halved">
      <source>{name} talks every price down to half.</source>
      <translation>{name} tinkii kaikki hinnat puoleen.</translation>
    </message>
    <message id="hackd6.market.offers" numerus="yes">
      <source>Today’s offer is {what:one}, for {n} credits.</source>
      <translation>
        <numerusform>Päivän tarjouksena on {what:one}, ja hinta on {n} krediitti.</numerusform>
        <numerusform>Päivän tarjouksena on {what:one}, ja hinta on {n} krediittiä.</numerusform>
      </translation>
    </message>
    <message id="hackd6.market.price_roll">
      <source>Roll for the trader’s price</source>
      <translation>Heittäkää kauppiaan hinta</translation>
    </message>
    <message id="hackd6.market.questions">
      <source>{name} fishes for information</source>
      <translation>{name} onkii tietoja</translation>
    </message>
    <message id="hackd6.market.sells">
      <source>{name} sells {what:the} for {n} credits.</source>
      <translation>{name} myy {what:obj} {n} krediitillä.</translation>
    </message>
    <message id="hackd6.market.silent">
      <source>{name} asks around the subject, but nothing here is free.</source>
      <translation>{name} kyselee kautta rantain, mutta täällä mikään ei ole ilmaista.</translation>
    </message>
    <message id="hackd6.market.talks">
      <source>{name} gets the trader talking.</source>
      <translation>{name} saa kauppiaan puheliaaksi.</translation>
    </message>
    <message id="hackd6.mission.failed">
      <source>The mission has failed, and nobody will be paying you.</source>
      <translation>Tehtävä on epäonnistunut, eikä kukaan maksa teille.</translation>
    </message>
    <message id="hackd6.mission.paid">
      <source>Mission accomplished! You are paid {n} credits.</source>
      <translation>Tehtävä suoritettu! Saatte palkkioksi {n} krediittiä.</translation>
    </message>
    <message id="hackd6.mission.reward_roll">
      <source>Roll for the reward</source>
      <translation>Heittäkää palkkio</translation>
    </message>
    <message id="hackd6.obstacle.failure">
      <source>{name} has a plan: “{approach}.” It does not work.</source>
      <translation>{name} keksii keinon: ”{approach}”. Se ei toimi.</translation>
    </message>
    <message id="hackd6.obstacle.success">
      <source>{name} has a plan: “{approach}.” It works.</source>
      <translation>{name} keksii keinon: ”{approach}”. Se toimii.</translation>
    </message>
    <message id="hackd6.obstacle.tries">
      <source>{name} tries “{approach}”</source>
      <translation>{name} kokeilee keinoa ”{approach}”</translation>
    </message>
    <message id="hackd6.purse.credits_lost" numerus="yes">
      <source>You lose {n} credits.</source>
      <translation>
        <numerusform>Menetätte {n} krediitin.</numerusform>
        <numerusform>Menetätte {n} krediittiä.</numerusform>
      </translation>
    </message>
    <message id="hackd6.purse.lead_use">
      <source>A lead gives advantage on one test this evening</source>
      <translation>Johtolanka antaa edun yhteen testiin tänä iltana</translation>
    </message>
    <message id="hackd6.purse.leads_lost">
      <source>Your leads have gone cold.</source>
      <translation>Johtolankanne ovat vanhentuneet.</translation>
    </message>
    <message id="hackd6.purse.loses">
      <source>{name} loses {item:one}.</source>
      <translation>{name} menettää {item:obj}.</translation>
    </message>
    <message id="hackd6.purse.loss_roll">
      <source>Roll for what you lose</source>
      <translation>Heittäkää, mitä menetätte</translation>
    </message>
    <message id="hackd6.purse.nothing_to_lose">
      <source>Or so it would be, if you had anything to lose.</source>
      <translation>Onneksi teillä ei ole mitään menetettävää.</translation>
    </message>
    <message id="hackd6.purse.only_pride">
      <source>You have nothing left to lose but your pride.</source>
      <translation>Teillä ei ole enää muuta menetettävää kuin ylpeytenne.</translation>
    </message>
    <message id="hackd6.purse.resources_lost">
      <source>You lose all your resources.</source>
      <translation>Menetätte kaikki resurssinne.</translation>
    </message>
    <message id="hackd6.scene.about.artefact">
      <source>An artefact: {name}</source>
      <translation>Artefakti: {name}</translation>
    </message>
    <message id="hackd6.scene.about.briefing">
      <source>Mission: {name}</source>
      <translation>Tehtävä: {name}</translation>
    </message>
    <message id="hackd6.scene.about.finale">
      <source>Finale: {name}</source>
      <translation>Loppuhuipennus: {name}</translation>
    </message>
    <message id="hackd6.scene.about.obstacle">
      <source>{name}</source>
      <translation>{name}</translation>
    </message>
    <message id="hackd6.scene.about.resource">
      <source>A resource: {name}</source>
      <translation>Resurssi: {name}</translation>
    </message>
    <message id="hackd6.scene.about.stranger">
      <source>Friend or foe? {name}</source>
      <translation>Ystävä vai vihollinen? {name}</translation>
    </message>
    <message id="hackd6.scene.about.trader">
      <source>A trader: {name}</source>
      <translation>Kauppias: {name}</translation>
    </message>
    <message id="hackd6.scene.about.twist">
      <source>A twist: {name}</source>
      <translation>Käänne: {name}</translation>
    </message>
    <message id="hackd6.scene.adopts">
      <source>{pet:The} follows {name} from now on.</source>
      <translation>Tästä lähtien {pet:the} seuraa {name:par}.</translation>
    </message>
    <message id="hackd6.scene.encounter_roll">
      <source>{name} rolls for what you meet next</source>
      <translation>{name} heittää, mitä kohtaatte seuraavaksi</translation>
    </message>
    <message id="hackd6.scene.encounters">
      <source>1 artefact · 2 resource · 3 trader · 4 friend or foe · 5 enemy · 6 danger</source>
      <translation>1 artefakti · 2 resurssi · 3 kauppias · 4 tuntematon · 5 vihollinen · 6 vaara</translation>
    </message>
    <message id="hackd6.scene.goes_away">
      <source>A long, cold look, and you are left alone.</source>
      <translation>Teitä katsotaan pitkään ja kylmästi, ja sitten saatte olla rauhassa.</translation>
    </message>
    <message id="hackd6.scene.mood_roll">
      <source>How is it taken? On {value} or less, badly</source>
      <translation>Miten siihen suhtaudutaan? Huonosti, jos tulos on enintään {value}</translation>
    </message>
    <message id="hackd6.scene.moves_on">
      <source>You go on your way.</source>
      <translation>Jatkatte matkaanne.</translation>
    </message>
    <message id="hackd6.scene.narrow_escape">
      <source>You run for your lives, and only just make it.</source>
      <translation>Juoksette henkenne edestä ja selviätte täpärästi.</translation>
    </message>
    <message id="hackd6.scene.sets_free">
      <source>{name} lets {pet:the} go free.</source>
      <translation>{name} päästää {pet:obj} vapaaksi.</translation>
    </message>
    <message id="hackd6.scene.setting.briefing">
      <source>No patron and no plan: the die says what you run into.</source>
      <translation>Ei toimeksiantajaa eikä suunnitelmaa: noppa kertoo, mihin törmäätte.</translation>
    </message>
    <message id="hackd6.scene.setting.guards">
      <source>There is only one way forward, and it is taken.</source>
      <translation>Eteenpäin vie vain yksi tie, ja sitä vartioidaan.</translation>
    </message>
    <message id="hackd6.scene.setting.threat">
      <source>Everything small has gone very quiet. Then you see why.</source>
      <translation>Kaikki pienet olennot ovat hiljentyneet. Sitten näette syyn.</translation>
    </message>
    <message id="hackd6.scene.setting.wild">
      <source>Something is watching you, and has not made up its mind.</source>
      <translation>Jokin tarkkailee teitä eikä ole vielä päättänyt, mitä tekisi.</translation>
    </message>
    <message id="hackd6.scene.sighted">
      <source>You find yourselves facing {enemies:and}.</source>
      <translation>Edessänne on {enemies:and}.</translation>
    </message>
    <message id="hackd6.scene.slips_away">
      <source>You slip away unseen.</source>
      <translation>Livahdatte tiehenne kenenkään näkemättä.</translation>
    </message>
    <message id="hackd6.scene.text">
      <source>{text}</source>
      <translation>{text}</translation>
    </message>
    <message id="hackd6.scene.title.briefing">
      <source>Into the unknown</source>
      <translation>Kohti tuntematonta</translation>
    </message>
    <message id="hackd6.scene.title.dangerous">
      <source>Serious trouble</source>
      <translation>Paha pinne</translation>
    </message>
    <message id="hackd6.scene.title.fight">
      <source>A fight</source>
      <translation>Taistelu</translation>
    </message>
    <message id="hackd6.scene.title.finale">
      <source>Finale</source>
      <translation>Loppuhuipennus</translation>
    </message>
    <message id="hackd6.scene.title.guards">
      <source>The way is barred</source>
      <translation>Tie on tukittu</translation>
    </message>
    <message id="hackd6.scene.title.homecoming">
      <source>Back in port</source>
      <translation>Takaisin satamassa</translation>
    </message>
    <message id="hackd6.scene.title.own_table">
      <source>An encounter</source>
      <translation>Kohtaaminen</translation>
    </message>
    <message id="hackd6.scene.title.threat">
      <source>Far too big to fight</source>
      <translation>Aivan liian iso vastus</translation>
    </message>
    <message id="hackd6.scene.title.weak">
      <source>Trouble</source>
      <translation>Hankaluuksia</translation>
    </message>
    <message id="hackd6.scene.title.wild">
      <source>A wild creature</source>
      <translation>Villi olento</translation>
    </message>
    <message id="hackd6.scene.turns_hostile">
      <source>That was the wrong thing to do.</source>
      <translation>Juuri noin ei olisi pitänyt tehdä.</translation>
    </message>
    <message id="hackd6.tactic.ambush.effect">
      <source>The enemies start the fight surprised. On a failure, whoever tried does.</source>
      <translation>Viholliset aloittavat taistelun yllätettyinä. Jos väijytys epäonnistuu, yllätetyksi joutuu yrittäjä.</translation>
    </message>
    <message id="hackd6.tactic.ambush.failure">
      <source>{name} creeps up, treads on something loud, and is caught off guard.</source>
      <translation>{name} hiipii lähemmäs, kompastuu kolisten ja joutuu itse yllätetyksi.</translation>
    </message>
    <message id="hackd6.tactic.ambush.step">
      <source>Ambush</source>
      <translation>Väijykää</translation>
    </message>
    <message id="hackd6.tactic.ambush.success">
      <source>{name} leads you round behind them.</source>
      <translation>{name} johdattaa teidät vihollisen selustaan.</translation>
    </message>
    <message id="hackd6.tactic.ambush.tries">
      <source>{name} sets an ambush</source>
      <translation>{name} järjestää väijytyksen</translation>
    </message>
    <message id="hackd6.tactic.calm.effect">
      <source>It lets you pass. A failure may start a fight.</source>
      <translation>Se päästää teidät ohi. Epäonnistuminen voi johtaa taisteluun.</translation>
    </message>
    <message id="hackd6.tactic.calm.failure">
      <source>{name} smiles, showing rather too many teeth.</source>
      <translation>{name} hymyilee ja näyttää vähän liikaa hampaita.</translation>
    </message>
    <message id="hackd6.tactic.calm.step">
      <source>Calm it</source>
      <translation>Rauhoitelkaa</translation>
    </message>
    <message id="hackd6.tactic.calm.success">
      <source>{name} speaks softly, and the creature lets you by.</source>
      <translation>{name} puhuu hiljaa, ja olento päästää teidät ohi.</translation>
    </message>
    <message id="hackd6.tactic.calm.tries">
      <source>{name} calms the creature</source>
      <translation>{name} rauhoittelee olentoa</translation>
    </message>
    <message id="hackd6.tactic.flee.effect">
      <source>You all get away. A failure starts the fight.</source>
      <translation>Pääsette kaikki pakoon. Epäonnistuminen aloittaa taistelun.</translation>
    </message>
    <message id="hackd6.tactic.flee.failure">
      <source>{name} leads you at full speed into a dead end.</source>
      <translation>{name} johdattaa teidät täyttä vauhtia umpikujaan.</translation>
    </message>
    <message id="hackd6.tactic.flee.step">
      <source>Flee</source>
      <translation>Paetkaa</translation>
    </message>
    <message id="hackd6.tactic.flee.success">
      <source>{name} spots a way out, and you all take it.</source>
      <translation>{name} huomaa pakotien, ja ryntäätte kaikki sinne.</translation>
    </message>
    <message id="hackd6.tactic.flee.tries">
      <source>{name} runs for it</source>
      <translation>{name} yrittää paeta</translation>
    </message>
    <message id="hackd6.tactic.hide.effect">
      <source>Then you can leave, or strike from hiding.</source>
      <translation>Sen jälkeen voitte lähteä tai iskeä piilosta.</translation>
    </message>
    <message id="hackd6.tactic.hide.failure">
      <source>{name} picks a hiding place that is slightly too small.</source>
      <translation>{name} valitsee piilon, joka on hiukan liian pieni.</translation>
    </message>
    <message id="hackd6.tactic.hide.step">
      <source>Hide</source>
      <translation>Piiloutukaa</translation>
    </message>
    <message id="hackd6.tactic.hide.success">
      <source>{name} pulls you all out of sight just in time.</source>
      <translation>{name} kiskaisee teidät piiloon viime hetkellä.</translation>
    </message>
    <message id="hackd6.tactic.hide.tries">
      <source>{name} looks for cover</source>
      <translation>{name} etsii piiloa</translation>
    </message>
    <message id="hackd6.tactic.hint">
      <source>{sum}. {effect}</source>
      <translation>{sum}. {effect}</translation>
    </message>
    <message id="hackd6.tactic.outwit.effect">
      <source>You get past. A failure costs 2 HP.</source>
      <translation>Pääsette ohi. Epäonnistuminen maksaa 2 KP.</translation>
    </message>
    <message id="hackd6.tactic.outwit.failure">
      <source>{name} lays a clever decoy. It prefers you.</source>
      <translation>{name} virittää ovelan syötin. Te kiinnostatte enemmän.</translation>
    </message>
    <message id="hackd6.tactic.outwit.step">
      <source>Outwit it</source>
      <translation>Huijatkaa</translation>
    </message>
    <message id="hackd6.tactic.outwit.success">
      <source>{name} studies its habits, and sends it chasing a decoy.</source>
      <translation>{name} tarkkailee sen tapoja ja houkuttelee sen syötin perään.</translation>
    </message>
    <message id="hackd6.tactic.outwit.tries">
      <source>{name} tries to outwit it</source>
      <translation>{name} yrittää huijata sitä</translation>
    </message>
    <message id="hackd6.tactic.talk.effect">
      <source>A friend gives you a lead. A failure may start a fight.</source>
      <translation>Ystävä antaa johtolangan. Epäonnistuminen voi johtaa taisteluun.</translation>
    </message>
    <message id="hackd6.tactic.talk.failure">
      <source>{name} says something unfortunate.</source>
      <translation>{name} möläyttää jotakin sopimatonta.</translation>
    </message>
    <message id="hackd6.tactic.talk.step">
      <source>Talk</source>
      <translation>Puhukaa</translation>
    </message>
    <message id="hackd6.tactic.talk.success">
      <source>{name} finds the right words.</source>
      <translation>{name} löytää oikeat sanat.</translation>
    </message>
    <message id="hackd6.tactic.talk.tries">
      <source>{name} tries talking</source>
      <translation>{name} yrittää puhua</translation>
    </message>
    <message id="hackd6.tactic.tame.effect">
      <source>It stays with its tamer, and attacks with Instinct. A failure may start a fight.</source>
      <translation>Se jää kesyttäjälleen ja hyökkää Vaistolla. Epäonnistuminen voi johtaa taisteluun.</translation>
    </message>
    <message id="hackd6.tactic.tame.failure">
      <source>{name} holds out a hand, and snatches it back.</source>
      <translation>{name} ojentaa kätensä ja vetäisee sen äkkiä pois.</translation>
    </message>
    <message id="hackd6.tactic.tame.step">
      <source>Tame it</source>
      <translation>Kesyttäkää</translation>
    </message>
    <message id="hackd6.tactic.tame.success">
      <source>{name} holds out a hand, and gets it back.</source>
      <translation>{name} ojentaa kätensä ja saa sen ehjänä takaisin.</translation>
    </message>
    <message id="hackd6.tactic.tame.tries">
      <source>{name} tries to tame the creature</source>
      <translation>{name} yrittää kesyttää olennon</translation>
    </message>
    <message id="hackd6.twist.easier">
      <source>From now on you have +1 on tests of {tag}.</source>
      <translation>Tästä lähtien saatte +1 testeihin, joiden aiheena on {tag}.</translation>
    </message>
    <message id="hackd6.twist.expected">
      <source>You will start the finale surprised.</source>
      <translation>Aloitatte loppuhuipennuksen yllätettyinä.</translation>
    </message>
    <message id="hackd6.twist.harder">
      <source>From now on you have −1 on tests of {tag}.</source>
      <translation>Tästä lähtien saatte −1 testeihin, joiden aiheena on {tag}.</translation>
    </message>
    <message id="hackd6.twist.medkit">
      <source>You gain a medkit.</source>
      <translation>Saatte ensiapupakkauksen.</translation>
    </message>
    <message id="hackd6.twist.poorer">
      <source>The reward is halved.</source>
      <translation>Palkkio puolittuu.</translation>
    </message>
    <message id="hackd6.twist.richer">
      <source>The reward is doubled.</source>
      <translation>Palkkio kaksinkertaistuu.</translation>
    </message>
    <message id="hackd6.twist.unexpected">
      <source>The enemies will start the finale surprised.</source>
      <translation>Viholliset aloittavat loppuhuipennuksen yllätettyinä.</translation>
    </message>
  </context>
</TS>
