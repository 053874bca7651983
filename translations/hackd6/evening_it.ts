<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.cost.alarm">
      <source>Word gets ahead of you: you will start the next fight surprised.</source>
      <translation>La voce vi precede: nel prossimo combattimento sarete colti di sorpresa.</translation>
    </message>
    <message id="hackd6.cost.credits_roll">
      <source>Roll for the credits that it costs</source>
      <translation>Tirate per i crediti da pagare</translation>
    </message>
    <message id="hackd6.cost.risk.alarm">
      <source>Failing raises the alarm.</source>
      <translation>Se va male, scatta l’allarme.</translation>
    </message>
    <message id="hackd6.cost.risk.credits">
      <source>Failing costs d6 credits.</source>
      <translation>Se va male, perdete d6 crediti.</translation>
    </message>
    <message id="hackd6.cost.risk.fight">
      <source>Failing starts a fight.</source>
      <translation>Se va male, si combatte.</translation>
    </message>
    <message id="hackd6.cost.risk.item">
      <source>Failing costs an item.</source>
      <translation>Se va male, perdete un oggetto.</translation>
    </message>
    <message id="hackd6.cost.risk.strain">
      <source>Failing costs everyone 1 HP.</source>
      <translation>Se va male, tutti perdono 1 PV.</translation>
    </message>
    <message id="hackd6.cost.risk.wound">
      <source>Failing costs 2 HP.</source>
      <translation>Se va male, costa 2 PV.</translation>
    </message>
    <message id="hackd6.cost.stake.alarm">
      <source>the alarm is raised</source>
      <translation>scatta l’allarme</translation>
    </message>
    <message id="hackd6.cost.stake.credits">
      <source>d6 credits</source>
      <translation>d6 crediti</translation>
    </message>
    <message id="hackd6.cost.stake.fight">
      <source>a fight</source>
      <translation>uno scontro</translation>
    </message>
    <message id="hackd6.cost.stake.item">
      <source>an item</source>
      <translation>un oggetto</translation>
    </message>
    <message id="hackd6.cost.stake.strain">
      <source>1 HP each</source>
      <translation>1 PV a testa</translation>
    </message>
    <message id="hackd6.cost.stake.wound">
      <source>2 HP</source>
      <translation>2 PV</translation>
    </message>
    <message id="hackd6.cost.strain">
      <source>Everyone loses 1 HP.</source>
      <translation>Tutti perdono 1 PV.</translation>
    </message>
    <message id="hackd6.cost.wound">
      <source>{name} loses {hp} HP.</source>
      <translation>{name} perde {hp} PV.</translation>
    </message>
    <message id="hackd6.evening.begins">
      <source>Game session {number}</source>
      <translation>Sessione {number}</translation>
    </message>
    <message id="hackd6.evening.gains_abilities" numerus="yes">
      <source>the abilities {abilities:and}</source>
      <translation>
        <numerusform>l’abilità {abilities:and}</numerusform>
        <numerusform>le abilità {abilities:and}</numerusform>
      </translation>
    </message>
    <message id="hackd6.evening.gains_hp">
      <source>2 HP (now {hp})</source>
      <translation>2 PV (ora ne ha {hp})</translation>
    </message>
    <message id="hackd6.evening.gains_point">
      <source>a stat point</source>
      <translation>un punto caratteristica</translation>
    </message>
    <message id="hackd6.evening.lowest_first">
      <source>The lowest goes first, all evening.</source>
      <translation>Comincia chi fa il tiro più basso. L’ordine vale per tutta la serata.</translation>
    </message>
    <message id="hackd6.evening.order">
      <source>You take turns in this order: {names:and}.</source>
      <translation>Giocate in quest’ordine: {names:and}.</translation>
    </message>
    <message id="hackd6.evening.order_roll">
      <source>{name} rolls for turn order</source>
      <translation>{name} tira per l’ordine dei turni</translation>
    </message>
    <message id="hackd6.evening.rises">
      <source>{name} reaches level {level} and gains {gains:and}.</source>
      <translation>{name} sale al livello {level} e ottiene {gains:and}.</translation>
    </message>
    <message id="hackd6.evening.rolled">
      <source>{name} rolls {face} for turn order.</source>
      <translation>{name} fa {face} per l’ordine dei turni.</translation>
    </message>
    <message id="hackd6.evening.rolled_again">
      <source>{name} rolls {face} to break the tie.</source>
      <translation>{name} fa {face} allo spareggio.</translation>
    </message>
    <message id="hackd6.evening.tie_roll">
      <source>{name} rolls again, to break the tie</source>
      <translation>{name} tira di nuovo per lo spareggio</translation>
    </message>
    <message id="hackd6.find.artefact">
      <source>{name} picks it up. It is worth {n} credits, but what does it do?</source>
      <translation>{name} raccoglie l’artefatto. Vale {n} crediti, ma a che serve?</translation>
    </message>
    <message id="hackd6.find.artefact_roll">
      <source>Roll for the artefact’s value: 5 credits a pip</source>
      <translation>Tirate per il valore dell’artefatto: d6 × 5 crediti</translation>
    </message>
    <message id="hackd6.find.botched">
      <source>{name} builds something that only smokes. The parts can be used again.</source>
      <translation>{name} costruisce un aggeggio che fa solo fumo. I pezzi si possono riusare.</translation>
    </message>
    <message id="hackd6.find.builds">
      <source>{name} builds an artefact</source>
      <translation>{name} costruisce un artefatto</translation>
    </message>
    <message id="hackd6.find.enhances">
      <source>{name} tries to enhance a weapon</source>
      <translation>{name} prova a potenziare un’arma</translation>
    </message>
    <message id="hackd6.find.improves">
      <source>{name} enhances {item:the}, which now {item:deals/deal} 4 damage.</source>
      <translation>{name} potenzia {item:the}, che ora {item:fa/fanno} 4 danni.</translation>
    </message>
    <message id="hackd6.find.makes">
      <source>{name} turns a heap of scrap into {item:one}.</source>
      <translation>{name} trasforma un mucchio di rottami in {item:one}.</translation>
    </message>
    <message id="hackd6.find.no_better">
      <source>{name} takes {item:the} apart and puts {item:it/them} back together, no better than before.</source>
      <translation>{name} smonta e rimonta {item:the}, ma non cambia niente.</translation>
    </message>
    <message id="hackd6.find.no_wiser">
      <source>{name} shakes {item:the}, listens to it, and is none the wiser.</source>
      <translation>{name} scuote {item:the}, ci appoggia l’orecchio e ne sa quanto prima.</translation>
    </message>
    <message id="hackd6.find.purpose">
      <source>{purpose} ({stat} +{bonus}, for one test or turn)</source>
      <translation>{purpose} ({stat} +{bonus}, per una prova o un turno)</translation>
    </message>
    <message id="hackd6.find.raises">
      <source>It raises</source>
      <translation>Aumenta</translation>
    </message>
    <message id="hackd6.find.resource" numerus="yes">
      <source>{name} packs {n} credits’ worth.</source>
      <translation>
        <numerusform>{name} ne raccoglie per {n} credito.</numerusform>
        <numerusform>{name} ne raccoglie per {n} crediti.</numerusform>
      </translation>
    </message>
    <message id="hackd6.find.resource_roll">
      <source>Roll for the resource’s value</source>
      <translation>Tirate per il valore della risorsa</translation>
    </message>
    <message id="hackd6.find.stock">
      <source>Your resources are now worth {value}. Building an artefact takes {cost}.</source>
      <translation>Ora le vostre risorse valgono {value}. Per costruire un artefatto ne servono {cost}.</translation>
    </message>
    <message id="hackd6.find.studies">
      <source>{name} studies the artefact</source>
      <translation>{name} studia l’artefatto</translation>
    </message>
    <message id="hackd6.find.understood">
      <source>{name} works out what {item:the} is for.</source>
      <translation>{name} capisce a che cosa serve {item:the}.</translation>
    </message>
    <message id="hackd6.market.firm">
      <source>{name} haggles, and the prices do not budge.</source>
      <translation>{name} contratta, ma i prezzi non si muovono.</translation>
    </message>
    <message id="hackd6.market.haggles">
      <source>{name} haggles</source>
      <translation>{name} contratta</translation>
    </message>
    <message id="hackd6.market.halved">
      <source>{name} talks every price down to half.</source>
      <translation>{name} riesce a spuntare tutto a metà prezzo.</translation>
    </message>
    <message id="hackd6.market.offers" numerus="yes">
      <source>Today’s offer is {what:one}, for {n} credits.</source>
      <translation>
        <numerusform>Oggi in offerta c’è {what:one}, a {n} credito.</numerusform>
        <numerusform>Oggi in offerta c’è {what:one}, a {n} crediti.</numerusform>
      </translation>
    </message>
    <message id="hackd6.market.price_roll">
      <source>Roll for the trader’s price</source>
      <translation>Tirate per il prezzo</translation>
    </message>
    <message id="hackd6.market.questions">
      <source>{name} fishes for information</source>
      <translation>{name} va a caccia di informazioni</translation>
    </message>
    <message id="hackd6.market.sells" numerus="yes">
      <source>{name} sells {what:the} for {n} credits.</source>
      <translation>
        <numerusform>{name} vende {what:the} per {n} credito.</numerusform>
        <numerusform>{name} vende {what:the} per {n} crediti.</numerusform>
      </translation>
    </message>
    <message id="hackd6.market.silent">
      <source>{name} asks around the subject, but nothing here is free.</source>
      <translation>{name} la prende alla larga, ma qui niente è gratis.</translation>
    </message>
    <message id="hackd6.market.talks">
      <source>{name} gets the trader talking.</source>
      <translation>{name} riesce a far parlare chi sta al banco.</translation>
    </message>
    <message id="hackd6.mission.failed">
      <source>The mission has failed, and nobody will be paying you.</source>
      <translation>La missione è fallita, e nessuno vi pagherà.</translation>
    </message>
    <message id="hackd6.mission.paid">
      <source>Mission accomplished! You are paid {n} credits.</source>
      <translation>Missione compiuta! Incassate {n} crediti.</translation>
    </message>
    <message id="hackd6.mission.reward_roll">
      <source>Roll for the reward</source>
      <translation>Tirate per la ricompensa</translation>
    </message>
    <message id="hackd6.obstacle.failure">
      <source>{name} has a plan: “{approach}.” It does not work.</source>
      <translation>{name} ha un piano: «{approach}». Non funziona.</translation>
    </message>
    <message id="hackd6.obstacle.success">
      <source>{name} has a plan: “{approach}.” It works.</source>
      <translation>{name} ha un piano: «{approach}». Funziona.</translation>
    </message>
    <message id="hackd6.obstacle.tries">
      <source>{name} tries “{approach}”</source>
      <translation>{name} tenta «{approach}»</translation>
    </message>
    <message id="hackd6.purse.credits_lost" numerus="yes">
      <source>You lose {n} credits.</source>
      <translation>
        <numerusform>Perdete {n} credito.</numerusform>
        <numerusform>Perdete {n} crediti.</numerusform>
      </translation>
    </message>
    <message id="hackd6.purse.lead_use">
      <source>A lead gives advantage on one test this evening</source>
      <translation>Una pista dà vantaggio a una prova di questa serata</translation>
    </message>
    <message id="hackd6.purse.leads_lost">
      <source>Your leads have gone cold.</source>
      <translation>Le vostre piste non portano più a nulla.</translation>
    </message>
    <message id="hackd6.purse.loses">
      <source>{name} loses {item:one}.</source>
      <translation>{name} perde {item:one}.</translation>
    </message>
    <message id="hackd6.purse.loss_roll">
      <source>Roll for what you lose</source>
      <translation>Tirate per vedere che cosa perdete</translation>
    </message>
    <message id="hackd6.purse.nothing_to_lose">
      <source>Or so it would be, if you had anything to lose.</source>
      <translation>Per fortuna non avete niente da perdere.</translation>
    </message>
    <message id="hackd6.purse.only_pride">
      <source>You have nothing left to lose but your pride.</source>
      <translation>Non vi resta nulla da perdere, a parte l’orgoglio.</translation>
    </message>
    <message id="hackd6.purse.resources_lost">
      <source>You lose all your resources.</source>
      <translation>Perdete tutte le vostre risorse.</translation>
    </message>
    <message id="hackd6.scene.about.artefact">
      <source>An artefact: {name}</source>
      <translation>Un artefatto: {name}</translation>
    </message>
    <message id="hackd6.scene.about.briefing">
      <source>Mission: {name}</source>
      <translation>Missione: {name}</translation>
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
      <translation>Una risorsa: {name}</translation>
    </message>
    <message id="hackd6.scene.about.stranger">
      <source>Friend or foe? {name}</source>
      <translation>Amico o nemico? {name}</translation>
    </message>
    <message id="hackd6.scene.about.trader">
      <source>A trader: {name}</source>
      <translation>Si fanno affari: {name}</translation>
    </message>
    <message id="hackd6.scene.about.twist">
      <source>A twist: {name}</source>
      <translation>Colpo di scena: {name}</translation>
    </message>
    <message id="hackd6.scene.adopts">
      <source>{pet:The} follows {name} from now on.</source>
      <translation>D’ora in poi {pet:the} segue {name}.</translation>
    </message>
    <message id="hackd6.scene.encounter_roll">
      <source>{name} rolls for what you meet next</source>
      <translation>{name} tira per il prossimo incontro</translation>
    </message>
    <message id="hackd6.scene.encounters">
      <source>1 artefact · 2 resource · 3 trader · 4 friend or foe · 5 enemy · 6 danger</source>
      <translation>1 artefatto · 2 risorsa · 3 mercante · 4 amico o nemico · 5 nemico · 6 pericolo</translation>
    </message>
    <message id="hackd6.scene.goes_away">
      <source>A long, cold look, and you are left alone.</source>
      <translation>Una lunga occhiata gelida, poi vi lascia in pace.</translation>
    </message>
    <message id="hackd6.scene.mood_roll">
      <source>How is it taken? On {value} or less, badly</source>
      <translation>Come la prende? Con {value} o meno, male</translation>
    </message>
    <message id="hackd6.scene.moves_on">
      <source>You go on your way.</source>
      <translation>Riprendete il cammino.</translation>
    </message>
    <message id="hackd6.scene.narrow_escape">
      <source>You run for your lives, and only just make it.</source>
      <translation>Scappate a gambe levate, e ce la fate per un soffio.</translation>
    </message>
    <message id="hackd6.scene.sets_free">
      <source>{name} lets {pet:the} go free.</source>
      <translation>{name} lascia andare {pet:the}.</translation>
    </message>
    <message id="hackd6.scene.setting.briefing">
      <source>No patron and no plan: the die says what you run into.</source>
      <translation>Nessun committente, nessun piano: è il dado a dire che cosa incontrate.</translation>
    </message>
    <message id="hackd6.scene.setting.guards">
      <source>There is only one way forward, and it is taken.</source>
      <translation>C’è una sola via per proseguire, e c’è già qualcuno.</translation>
    </message>
    <message id="hackd6.scene.setting.threat">
      <source>Everything small has gone very quiet. Then you see why.</source>
      <translation>Di colpo tacciono anche gli insetti. Poi capite perché.</translation>
    </message>
    <message id="hackd6.scene.setting.wild">
      <source>Something is watching you, and has not made up its mind.</source>
      <translation>Qualcosa vi osserva, e non ha ancora deciso che fare di voi.</translation>
    </message>
    <message id="hackd6.scene.sighted">
      <source>You find yourselves facing {enemies:and}.</source>
      <translation>Vi trovate davanti {enemies:and}.</translation>
    </message>
    <message id="hackd6.scene.slips_away">
      <source>You slip away unseen.</source>
      <translation>Vi allontanate senza farvi vedere.</translation>
    </message>
    <message id="hackd6.scene.text">
      <source>{text}</source>
      <translation>{text}</translation>
    </message>
    <message id="hackd6.scene.title.briefing">
      <source>Into the unknown</source>
      <translation>Verso l’ignoto</translation>
    </message>
    <message id="hackd6.scene.title.dangerous">
      <source>Serious trouble</source>
      <translation>Guai seri</translation>
    </message>
    <message id="hackd6.scene.title.fight">
      <source>A fight</source>
      <translation>Un combattimento</translation>
    </message>
    <message id="hackd6.scene.title.finale">
      <source>Finale</source>
      <translation>Finale</translation>
    </message>
    <message id="hackd6.scene.title.guards">
      <source>The way is barred</source>
      <translation>La strada è sbarrata</translation>
    </message>
    <message id="hackd6.scene.title.homecoming">
      <source>Back in port</source>
      <translation>Di nuovo in porto</translation>
    </message>
    <message id="hackd6.scene.title.own_table">
      <source>An encounter</source>
      <translation>Un incontro</translation>
    </message>
    <message id="hackd6.scene.title.threat">
      <source>Far too big to fight</source>
      <translation>Troppo grosso per voi</translation>
    </message>
    <message id="hackd6.scene.title.weak">
      <source>Trouble</source>
      <translation>Guai</translation>
    </message>
    <message id="hackd6.scene.title.wild">
      <source>A wild creature</source>
      <translation>Una creatura selvatica</translation>
    </message>
    <message id="hackd6.scene.turns_hostile">
      <source>That was the wrong thing to do.</source>
      <translation>Era proprio la cosa da non fare.</translation>
    </message>
    <message id="hackd6.tactic.ambush.effect">
      <source>The enemies start the fight surprised. On a failure, whoever tried does.</source>
      <translation>Cogliete i nemici di sorpresa. Se va male, la sorpresa coglie chi ci ha provato.</translation>
    </message>
    <message id="hackd6.tactic.ambush.failure">
      <source>{name} creeps up, treads on something loud, and is caught off guard.</source>
      <translation>{name} avanza di soppiatto, pesta qualcosa che scricchiola e si fa cogliere alla sprovvista.</translation>
    </message>
    <message id="hackd6.tactic.ambush.step">
      <source>Ambush</source>
      <translation>Tendete un’imboscata</translation>
    </message>
    <message id="hackd6.tactic.ambush.success">
      <source>{name} leads you round behind them.</source>
      <translation>{name} vi guida alle loro spalle.</translation>
    </message>
    <message id="hackd6.tactic.ambush.tries">
      <source>{name} sets an ambush</source>
      <translation>{name} tende un’imboscata</translation>
    </message>
    <message id="hackd6.tactic.calm.effect">
      <source>It lets you pass. A failure may start a fight.</source>
      <translation>Vi lascia passare. Se va male, rischiate di combattere.</translation>
    </message>
    <message id="hackd6.tactic.calm.failure">
      <source>{name} smiles, showing rather too many teeth.</source>
      <translation>{name} sorride, mostrando un po’ troppi denti.</translation>
    </message>
    <message id="hackd6.tactic.calm.step">
      <source>Calm it</source>
      <translation>Calmatela</translation>
    </message>
    <message id="hackd6.tactic.calm.success">
      <source>{name} speaks softly, and the creature lets you by.</source>
      <translation>{name} parla piano, e la creatura vi lascia passare.</translation>
    </message>
    <message id="hackd6.tactic.calm.tries">
      <source>{name} calms the creature</source>
      <translation>{name} calma la creatura</translation>
    </message>
    <message id="hackd6.tactic.flee.effect">
      <source>You all get away. A failure starts the fight.</source>
      <translation>Vi mettete tutti in salvo. Se va male, si combatte.</translation>
    </message>
    <message id="hackd6.tactic.flee.failure">
      <source>{name} leads you at full speed into a dead end.</source>
      <translation>{name} vi guida di gran carriera in un vicolo cieco.</translation>
    </message>
    <message id="hackd6.tactic.flee.step">
      <source>Flee</source>
      <translation>Fuggite</translation>
    </message>
    <message id="hackd6.tactic.flee.success">
      <source>{name} spots a way out, and you all take it.</source>
      <translation>{name} trova una via d’uscita, e la imboccate tutti.</translation>
    </message>
    <message id="hackd6.tactic.flee.tries">
      <source>{name} runs for it</source>
      <translation>{name} tenta la fuga</translation>
    </message>
    <message id="hackd6.tactic.hide.effect">
      <source>Then you can leave, or strike from hiding.</source>
      <translation>Poi potete andarvene, o attaccare dal nascondiglio.</translation>
    </message>
    <message id="hackd6.tactic.hide.failure">
      <source>{name} picks a hiding place that is slightly too small.</source>
      <translation>{name} sceglie un nascondiglio un po’ troppo piccolo.</translation>
    </message>
    <message id="hackd6.tactic.hide.step">
      <source>Hide</source>
      <translation>Nascondetevi</translation>
    </message>
    <message id="hackd6.tactic.hide.success">
      <source>{name} pulls you all out of sight just in time.</source>
      <translation>{name} vi trascina tutti al coperto appena in tempo.</translation>
    </message>
    <message id="hackd6.tactic.hide.tries">
      <source>{name} looks for cover</source>
      <translation>{name} cerca un nascondiglio</translation>
    </message>
    <message id="hackd6.tactic.hint">
      <source>{sum}. {effect}</source>
      <translation>{sum}. {effect}</translation>
    </message>
    <message id="hackd6.tactic.outwit.effect">
      <source>You get past. A failure costs 2 HP.</source>
      <translation>Riuscite a passare. Se va male, costa 2 PV.</translation>
    </message>
    <message id="hackd6.tactic.outwit.failure">
      <source>{name} lays a clever decoy. It prefers you.</source>
      <translation>{name} prepara un’esca ingegnosa, ma la creatura preferisce voi.</translation>
    </message>
    <message id="hackd6.tactic.outwit.step">
      <source>Outwit it</source>
      <translation>Giocate d’astuzia</translation>
    </message>
    <message id="hackd6.tactic.outwit.success">
      <source>{name} studies its habits, and sends it chasing a decoy.</source>
      <translation>{name} ne studia le abitudini, e un’esca fa il resto.</translation>
    </message>
    <message id="hackd6.tactic.outwit.tries">
      <source>{name} tries to outwit it</source>
      <translation>{name} gioca d’astuzia</translation>
    </message>
    <message id="hackd6.tactic.talk.effect">
      <source>A friend gives you a lead. A failure may start a fight.</source>
      <translation>Se fate amicizia ottenete una pista. Se va male, rischiate di combattere.</translation>
    </message>
    <message id="hackd6.tactic.talk.failure">
      <source>{name} says something unfortunate.</source>
      <translation>{name} dice qualcosa di infelice.</translation>
    </message>
    <message id="hackd6.tactic.talk.step">
      <source>Talk</source>
      <translation>Parlate</translation>
    </message>
    <message id="hackd6.tactic.talk.success">
      <source>{name} finds the right words.</source>
      <translation>{name} trova le parole giuste.</translation>
    </message>
    <message id="hackd6.tactic.talk.tries">
      <source>{name} tries talking</source>
      <translation>{name} prova a parlare</translation>
    </message>
    <message id="hackd6.tactic.tame.effect">
      <source>It stays with its tamer, and attacks with Instinct. A failure may start a fight.</source>
      <translation>Resta con chi la addomestica e attacca con Istinto. Se va male, rischiate di combattere.</translation>
    </message>
    <message id="hackd6.tactic.tame.failure">
      <source>{name} holds out a hand, and snatches it back.</source>
      <translation>{name} tende una mano, e la ritira di scatto.</translation>
    </message>
    <message id="hackd6.tactic.tame.step">
      <source>Tame it</source>
      <translation>Addomesticatela</translation>
    </message>
    <message id="hackd6.tactic.tame.success">
      <source>{name} holds out a hand, and gets it back.</source>
      <translation>{name} tende una mano, e se la ritrova ancora intera.</translation>
    </message>
    <message id="hackd6.tactic.tame.tries">
      <source>{name} tries to tame the creature</source>
      <translation>{name} prova ad addomesticare la creatura</translation>
    </message>
    <message id="hackd6.twist.easier">
      <source>From now on you have +1 on tests of {tag}.</source>
      <translation>D’ora in poi avete +1 alle prove di {tag}.</translation>
    </message>
    <message id="hackd6.twist.expected">
      <source>You will start the finale surprised.</source>
      <translation>Nel finale sarete colti di sorpresa.</translation>
    </message>
    <message id="hackd6.twist.harder">
      <source>From now on you have −1 on tests of {tag}.</source>
      <translation>D’ora in poi avete −1 alle prove di {tag}.</translation>
    </message>
    <message id="hackd6.twist.medkit">
      <source>You gain a medkit.</source>
      <translation>Ottenete un kit medico.</translation>
    </message>
    <message id="hackd6.twist.poorer">
      <source>The reward is halved.</source>
      <translation>La ricompensa si dimezza.</translation>
    </message>
    <message id="hackd6.twist.richer">
      <source>The reward is doubled.</source>
      <translation>La ricompensa raddoppia.</translation>
    </message>
    <message id="hackd6.twist.unexpected">
      <source>The enemies will start the finale surprised.</source>
      <translation>Nel finale i nemici saranno colti di sorpresa.</translation>
    </message>
  </context>
</TS>
