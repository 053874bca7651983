<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.declare.bare.failure">
      <source>{name} fails a test ({stat}).</source>
      <translation>{name} fallisce una prova ({stat}).</translation>
    </message>
    <message id="hackd6.declare.bare.success">
      <source>{name} passes a test ({stat}).</source>
      <translation>{name} supera una prova ({stat}).</translation>
    </message>
    <message id="hackd6.declare.deed.failure">
      <source>{name} tries “{deed}”, and it goes wrong.</source>
      <translation>{name} tenta «{deed}», ma qualcosa va storto.</translation>
    </message>
    <message id="hackd6.declare.deed.success">
      <source>{name} tries “{deed}”, and pulls it off.</source>
      <translation>{name} tenta «{deed}», e ce la fa.</translation>
    </message>
    <message id="hackd6.declare.example">
      <source>Force the hatch (or leave this empty)</source>
      <translation>Forzare il portello (o lascia vuoto)</translation>
    </message>
    <message id="hackd6.declare.got_past">
      <source>{name} finds a way that nobody else thought of, and you are past.</source>
      <translation>{name} trova un modo a cui nessuno aveva pensato, e passate oltre.</translation>
    </message>
    <message id="hackd6.declare.modifier">
      <source>Difficulty</source>
      <translation>Difficoltà</translation>
    </message>
    <message id="hackd6.declare.modifier.-1">
      <source>Hard −1</source>
      <translation>Difficile −1</translation>
    </message>
    <message id="hackd6.declare.modifier.-2">
      <source>Daring −2</source>
      <translation>Ardua −2</translation>
    </message>
    <message id="hackd6.declare.modifier.0">
      <source>Normal</source>
      <translation>Normale</translation>
    </message>
    <message id="hackd6.declare.modifier.1">
      <source>Easy +1</source>
      <translation>Facile +1</translation>
    </message>
    <message id="hackd6.declare.obeyed" numerus="yes">
      <source>{name} is obeyed for {n} turns.</source>
      <translation>
        <numerusform>{name} si fa obbedire per {n} turno.</numerusform>
        <numerusform>{name} si fa obbedire per {n} turni.</numerusform>
      </translation>
    </message>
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
    <message id="hackd6.declare.stat">
      <source>Stat</source>
      <translation>Caratteristica</translation>
    </message>
    <message id="hackd6.declare.tag">
      <source>About</source>
      <translation>Ambito</translation>
    </message>
    <message id="hackd6.declare.tries">
      <source>{name} has a go</source>
      <translation>{name} ci prova</translation>
    </message>
    <message id="hackd6.declare.untagged">
      <source>nothing special</source>
      <translation>generico</translation>
    </message>
    <message id="hackd6.declare.use.dexterity">
      <source>Balance, aim, quick hands</source>
      <translation>Equilibrio, mira, mani svelte</translation>
    </message>
    <message id="hackd6.declare.use.instinct">
      <source>Noticing, and dealing with people and creatures</source>
      <translation>Percepire, trattare con persone e creature</translation>
    </message>
    <message id="hackd6.declare.use.mind">
      <source>Knowing, remembering, working things out</source>
      <translation>Sapere, ricordare, ragionare</translation>
    </message>
    <message id="hackd6.declare.use.toughness">
      <source>Lifting, climbing, wrestling, enduring</source>
      <translation>Sollevare, arrampicarsi, lottare, resistere</translation>
    </message>
    <message id="hackd6.declare.what">
      <source>What does {name} try?</source>
      <translation>Che cosa tenta {name}?</translation>
    </message>
    <message id="hackd6.fight.armour">
      <source>armour</source>
      <translation>armatura</translation>
    </message>
    <message id="hackd6.fight.arrives">
      <source>Here comes trouble: {enemies}.</source>
      <translation>Guai in arrivo: {enemies}.</translation>
    </message>
    <message id="hackd6.fight.attack">
      <source>attack</source>
      <translation>attacco</translation>
    </message>
    <message id="hackd6.fight.attacks">
      <source>{name} attacks {enemy}</source>
      <translation>{name} attacca {enemy}</translation>
    </message>
    <message id="hackd6.fight.attacks_with">
      <source>{ability}! {name} attacks {enemy}</source>
      <translation>{ability}! {name} attacca {enemy}</translation>
    </message>
    <message id="hackd6.fight.begins">
      <source>Weapons come out.</source>
      <translation>Si mette mano alle armi.</translation>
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
    <message id="hackd6.fight.cannot_move">
      <source>{name} cannot move a muscle.</source>
      <translation>{name} non riesce a muoversi.</translation>
    </message>
    <message id="hackd6.fight.carried">
      <source>{name} carries {other} to safety.</source>
      <translation>{name} porta in salvo {other}.</translation>
    </message>
    <message id="hackd6.fight.challenge">
      <source>CR</source>
      <translation>GS</translation>
    </message>
    <message id="hackd6.fight.come_round">
      <source>Hours later you come round, aching and left for dead.</source>
      <translation>Ore dopo riprendete i sensi, doloranti: vi hanno dati per morti.</translation>
    </message>
    <message id="hackd6.fight.cut_off">
      <source>{name} tries to run, but the way is cut off.</source>
      <translation>{name} tenta la fuga, ma trova la via sbarrata.</translation>
    </message>
    <message id="hackd6.fight.defence">
      <source>defence</source>
      <translation>difesa</translation>
    </message>
    <message id="hackd6.fight.defends">
      <source>{name} fends off {enemy}</source>
      <translation>{name} si difende da {enemy}</translation>
    </message>
    <message id="hackd6.fight.doubled">
      <source>× 2 ({what})</source>
      <translation>× 2 ({what})</translation>
    </message>
    <message id="hackd6.fight.enemies_surprised">
      <source>They never saw you coming: you have advantage this round.</source>
      <translation>Non vi hanno visti arrivare: in questo round avete vantaggio.</translation>
    </message>
    <message id="hackd6.fight.enemy_prone">
      <source>enemy prone</source>
      <translation>nemico atterrato</translation>
    </message>
    <message id="hackd6.fight.enemy_surprised">
      <source>enemy surprised</source>
      <translation>nemico sorpreso</translation>
    </message>
    <message id="hackd6.fight.escaped">
      <source>You run until nothing is following.</source>
      <translation>Correte finché nessuno vi insegue più.</translation>
    </message>
    <message id="hackd6.fight.expected">
      <source>{stat} · {damage} damage on average</source>
      <translation>{stat} · danno medio {damage}</translation>
    </message>
    <message id="hackd6.fight.falls.animal">
      <source>{enemy} yelps, and is out of the fight.</source>
      <translation>{enemy} lancia un verso e crolla.</translation>
    </message>
    <message id="hackd6.fight.falls.machine">
      <source>{enemy} sparks, and goes dark.</source>
      <translation>{enemy} fa scintille e si spegne.</translation>
    </message>
    <message id="hackd6.fight.falls.other">
      <source>{enemy} shudders, and is still.</source>
      <translation>{enemy} ha un fremito e non si muove più.</translation>
    </message>
    <message id="hackd6.fight.falls.person">
      <source>{enemy} goes down, and stays down.</source>
      <translation>{enemy} va al tappeto e ci resta.</translation>
    </message>
    <message id="hackd6.fight.flees">
      <source>{name} breaks away and runs.</source>
      <translation>{name} si sgancia e corre via.</translation>
    </message>
    <message id="hackd6.fight.guard.armour">
      <source>Armour</source>
      <translation>Armatura</translation>
    </message>
    <message id="hackd6.fight.guard.dexterity">
      <source>Nimble dodge</source>
      <translation>Schivata agile</translation>
    </message>
    <message id="hackd6.fight.guard.instinct">
      <source>Anticipating dodge</source>
      <translation>Schivata anticipata</translation>
    </message>
    <message id="hackd6.fight.guard.mind">
      <source>Calculated dodge</source>
      <translation>Schivata programmata</translation>
    </message>
    <message id="hackd6.fight.halved">
      <source>÷ 2 ({what})</source>
      <translation>÷ 2 ({what})</translation>
    </message>
    <message id="hackd6.fight.hidden">
      <source>hidden</source>
      <translation>fuori vista</translation>
    </message>
    <message id="hackd6.fight.hides">
      <source>{name} melts into cover.</source>
      <translation>{name} sparisce dietro un riparo.</translation>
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
    <message id="hackd6.fight.holds_back">
      <source>{enemy} holds back.</source>
      <translation>{enemy} si tiene indietro.</translation>
    </message>
    <message id="hackd6.fight.misses">
      <source>{name} misses {enemy}.</source>
      <translation>{name} manca {enemy}.</translation>
    </message>
    <message id="hackd6.fight.no_mercy">
      <source>{enemy} turns on {name}, who lies helpless.</source>
      <translation>{enemy} infierisce su {name}, che giace inerme.</translation>
    </message>
    <message id="hackd6.fight.nobody_left">
      <source>Nobody is left to carry on.</source>
      <translation>Non resta nessuno per continuare.</translation>
    </message>
    <message id="hackd6.fight.overwhelming">
      <source>overwhelming enemy</source>
      <translation>nemico soverchiante</translation>
    </message>
    <message id="hackd6.fight.party_surprised">
      <source>They were waiting for you: the whole party is surprised.</source>
      <translation>Vi stavano aspettando: tutto il gruppo è colto di sorpresa.</translation>
    </message>
    <message id="hackd6.fight.pet_leaves">
      <source>{pet} has had enough, and limps away from {name}.</source>
      <translation>{pet} ne ha abbastanza, e lascia {name} zoppicando.</translation>
    </message>
    <message id="hackd6.fight.poison_roll">
      <source>A hit! {name} rolls the poison’s damage</source>
      <translation>A segno! {name} tira il danno del veleno</translation>
    </message>
    <message id="hackd6.fight.retreats">
      <source>You cover one another and fall back.</source>
      <translation>Vi coprite a vicenda e ripiegate.</translation>
    </message>
    <message id="hackd6.fight.round">
      <source>Round {round}</source>
      <translation>Round {round}</translation>
    </message>
    <message id="hackd6.fight.seen">
      <source>{name} looks for cover, and finds none.</source>
      <translation>{name} cerca un riparo, ma non lo trova.</translation>
    </message>
    <message id="hackd6.fight.several">
      <source>{name} × {count}</source>
      <translation>{name} × {count}</translation>
    </message>
    <message id="hackd6.fight.stands">
      <source>{name} gets back up.</source>
      <translation>{name} si rialza.</translation>
    </message>
    <message id="hackd6.fight.sums">
      <source>{test} · Damage: {terms:sum}</source>
      <translation>{test} · Danno: {terms:sum}</translation>
    </message>
    <message id="hackd6.fight.target">
      <source>Target</source>
      <translation>Bersaglio</translation>
    </message>
    <message id="hackd6.fight.together">
      <source>{weapon} + {pet}</source>
      <translation>{weapon} + {pet}</translation>
    </message>
    <message id="hackd6.fight.unarmed">
      <source>Bare hands</source>
      <translation>Mani nude</translation>
    </message>
    <message id="hackd6.fight.warning">
      <source>Beware: challenge rating {challenge}. A creature like this can beat a whole party, so it is better avoided.</source>
      <translation>Attenzione: grado di sfida {challenge}. Una creatura così può battere un gruppo intero: meglio evitarla.</translation>
    </message>
    <message id="hackd6.fight.weapon">
      <source>Weapon</source>
      <translation>Arma</translation>
    </message>
    <message id="hackd6.fight.whom">
      <source>Whom does {enemy} attack?</source>
      <translation>{enemy} attacca: chi è il bersaglio?</translation>
    </message>
    <message id="hackd6.fight.won" numerus="yes">
      <source>After {n} rounds the noise dies down. The way is clear.</source>
      <translation>
        <numerusform>Basta {n} round. La via è libera.</numerusform>
        <numerusform>Dopo {n} round torna il silenzio. La via è libera.</numerusform>
      </translation>
    </message>
    <message id="hackd6.heal.antidote">
      <source>{name} rolls for the antidote: the poison lasts d6 − {level} turns</source>
      <translation>{name} tira per l’antidoto: il veleno dura d6 − {level} turni</translation>
    </message>
    <message id="hackd6.heal.ends_in" numerus="yes">
      <source>It ends after {n} turns.</source>
      <translation>
        <numerusform>Finisce tra {n} turno.</numerusform>
        <numerusform>Finisce tra {n} turni.</numerusform>
      </translation>
    </message>
    <message id="hackd6.heal.herbal_antidote">
      <source>Herbs against poison</source>
      <translation>Erbe contro il veleno</translation>
    </message>
    <message id="hackd6.heal.herbs">
      <source>{name} rolls for how many turns the herbs heal</source>
      <translation>{name} tira per la durata della cura con le erbe</translation>
    </message>
    <message id="hackd6.heal.medkit">
      <source>Heals 3 HP, and is used up</source>
      <translation>Cura 3 PV e si consuma</translation>
    </message>
    <message id="hackd6.heal.other">
      <source>{name} patches up {patient}: +{hp} HP ({remedy}).</source>
      <translation>{name} rimette in sesto {patient}: +{hp} PV ({remedy}).</translation>
    </message>
    <message id="hackd6.heal.patient">
      <source>{name} {hp}/{most}</source>
      <translation>{name} {hp}/{most}</translation>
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
    <message id="hackd6.heal.step">
      <source>{name} treats {patient} ({remedy})</source>
      <translation>{name} cura {patient} ({remedy})</translation>
    </message>
    <message id="hackd6.heal.whom">
      <source>{remedy}: whom does {name} treat?</source>
      <translation>{remedy}: {name} sceglie chi curare</translation>
    </message>
    <message id="hackd6.health.condition">
      <source>{name} is {condition}.</source>
      <translation>{name} · stato: {condition}</translation>
    </message>
    <message id="hackd6.health.dies">
      <source>{name} dies.</source>
      <translation>{name} muore.</translation>
    </message>
    <message id="hackd6.health.lifted">
      <source>{name} is no longer {condition}.</source>
      <translation>{name} · fine dello stato: {condition}</translation>
    </message>
    <message id="hackd6.health.mends">
      <source>{name} is on the mend: +{hp} HP.</source>
      <translation>{name} sta meglio: +{hp} PV.</translation>
    </message>
    <message id="hackd6.health.poison">
      <source>The poison costs {name} 1 HP.</source>
      <translation>Il veleno toglie 1 PV a {name}.</translation>
    </message>
    <message id="hackd6.health.rest_roll">
      <source>{name} rolls for recovery</source>
      <translation>{name} tira per recuperare PV</translation>
    </message>
    <message id="hackd6.health.rests">
      <source>{name} takes a breather: +{hp} HP.</source>
      <translation>{name} riprende fiato: +{hp} PV.</translation>
    </message>
    <message id="hackd6.health.unconscious">
      <source>{name} falls unconscious.</source>
      <translation>{name} perde i sensi.</translation>
    </message>
    <message id="hackd6.health.wakes">
      <source>{name} comes to.</source>
      <translation>{name} riprende i sensi.</translation>
    </message>
    <message id="hackd6.lesson.attack">
      <source>Only you roll: first your attacks, then your defence against theirs.</source>
      <translation>Tirate solo voi: prima i vostri attacchi, poi la difesa contro i loro.</translation>
    </message>
    <message id="hackd6.lesson.defence">
      <source>Your best defence is picked. A dodge stops more the lower you roll.</source>
      <translation>La difesa migliore è già scelta. Più basso tiri, più danni schivi.</translation>
    </message>
    <message id="hackd6.lesson.dice">
      <source>Roll a real die and press its number, or press Space and the app rolls.</source>
      <translation>Tira un dado vero e premi il numero uscito, oppure premi Spazio e tira l’app.</translation>
    </message>
    <message id="hackd6.lesson.test">
      <source>Low is good: a test succeeds if the die shows the target or less.</source>
      <translation>Più basso è, meglio è: la prova riesce se il dado non supera il numero richiesto.</translation>
    </message>
    <message id="hackd6.power.aims">
      <source>{ability}! {name} turns to {enemy}</source>
      <translation>{ability}! {name} prende di mira {enemy}</translation>
    </message>
    <message id="hackd6.power.berserk">
      <source>{name} goes berserk: −2 HP, and +1 on attack and defence for the fight.</source>
      <translation>{name} va in berserk: −2 PV, e +1 ad attacco e difesa per tutto il combattimento.</translation>
    </message>
    <message id="hackd6.power.defies">
      <source>{name} barks an order, which {enemy} ignores.</source>
      <translation>{name} dà un ordine secco, ma {enemy} lo ignora.</translation>
    </message>
    <message id="hackd6.power.duration">
      <source>{ability}! {name} rolls for how many turns it lasts</source>
      <translation>{ability}! {name} tira per la durata, in turni</translation>
    </message>
    <message id="hackd6.power.flash" numerus="yes">
      <source>{name} sets off a blinding flash: every enemy is stunned for {n} turns.</source>
      <translation>
        <numerusform>{name} scatena un lampo accecante: tutti i nemici sono storditi per {n} turno.</numerusform>
        <numerusform>{name} scatena un lampo accecante: tutti i nemici sono storditi per {n} turni.</numerusform>
      </translation>
    </message>
    <message id="hackd6.power.fury">
      <source>{name} flies into a fury: −1 HP, and +1 on attacks for the fight.</source>
      <translation>{name} si scatena: −1 PV, e +1 agli attacchi per tutto il combattimento.</translation>
    </message>
    <message id="hackd6.power.how_long">
      <source>Roll for how many turns the task lasts</source>
      <translation>Tira per la durata del compito, in turni</translation>
    </message>
    <message id="hackd6.power.implant_hits">
      <source>{name} fires the implant, and it catches {enemy}.</source>
      <translation>{name} attiva l’impianto e centra {enemy}.</translation>
    </message>
    <message id="hackd6.power.implant_misses">
      <source>{name} fires the implant, but {enemy} shrugs it off.</source>
      <translation>{name} attiva l’impianto, ma {enemy} non ne risente.</translation>
    </message>
    <message id="hackd6.power.obeys">
      <source>{name} barks an order, and {enemy} obeys.</source>
      <translation>{name} dà un ordine secco, e {enemy} obbedisce.</translation>
    </message>
    <message id="hackd6.power.put_on">
      <source>{name}: put it on</source>
      <translation>{name}: applica</translation>
    </message>
    <message id="hackd6.power.stood_down" numerus="yes">
      <source>{enemy} holds off for {n} turns, unless hit.</source>
      <translation>
        <numerusform>{enemy} non attacca per {n} turno, se non subisce un colpo.</numerusform>
        <numerusform>{enemy} non attacca per {n} turni, se non subisce un colpo.</numerusform>
      </translation>
    </message>
    <message id="hackd6.power.take_off">
      <source>{name}: take it off</source>
      <translation>{name}: togli</translation>
    </message>
    <message id="hackd6.power.tank" numerus="yes">
      <source>{name} digs in: for {n} turns, one hit a turn is halved.</source>
      <translation>
        <numerusform>{name} pianta i piedi: per {n} turno dimezza un colpo.</numerusform>
        <numerusform>{name} pianta i piedi: per {n} turni dimezza un colpo a turno.</numerusform>
      </translation>
    </message>
    <message id="hackd6.power.tune">
      <source>{name} uses the implant ({condition})</source>
      <translation>{name} usa l’impianto ({condition})</translation>
    </message>
    <message id="hackd6.power.uses">
      <source>{name}: {ability}!</source>
      <translation>{name}: {ability}!</translation>
    </message>
    <message id="hackd6.test.advantage">
      <source>Advantage ({causes})</source>
      <translation>Vantaggio ({causes})</translation>
    </message>
    <message id="hackd6.test.artefact">
      <source>artefact</source>
      <translation>artefatto</translation>
    </message>
    <message id="hackd6.test.artefact_used">
      <source>{name} uses up an artefact: {item}.</source>
      <translation>{name} consuma un artefatto: {item}.</translation>
    </message>
    <message id="hackd6.test.boost">
      <source>Spend</source>
      <translation>Usa</translation>
    </message>
    <message id="hackd6.test.cancelled">
      <source>Advantage and disadvantage cancel out ({causes})</source>
      <translation>Vantaggio e svantaggio si annullano ({causes})</translation>
    </message>
    <message id="hackd6.test.difficulty">
      <source>difficulty</source>
      <translation>difficoltà</translation>
    </message>
    <message id="hackd6.test.disadvantage">
      <source>Disadvantage ({causes})</source>
      <translation>Svantaggio ({causes})</translation>
    </message>
    <message id="hackd6.test.forecast">
      <source>{sum} · {chance}</source>
      <translation>{sum} · {chance}</translation>
    </message>
    <message id="hackd6.test.lead">
      <source>A lead</source>
      <translation>Una pista</translation>
    </message>
    <message id="hackd6.test.lead_used">
      <source>{name} remembers a lead: {lead}.</source>
      <translation>{name} si ricorda di una pista: {lead}.</translation>
    </message>
    <message id="hackd6.test.minus">
      <source>− {what} {value}</source>
      <translation>− {what} {value}</translation>
    </message>
    <message id="hackd6.test.no_boost">
      <source>Nothing</source>
      <translation>Niente</translation>
    </message>
    <message id="hackd6.test.one">
      <source>A 1 always succeeds</source>
      <translation>L’1 riesce sempre</translation>
    </message>
    <message id="hackd6.test.plus">
      <source>+ {what} {value}</source>
      <translation>+ {what} {value}</translation>
    </message>
    <message id="hackd6.test.six">
      <source>A 6 always fails</source>
      <translation>Il 6 fallisce sempre</translation>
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
      <translation>{what}: tira {value} o meno</translation>
    </message>
    <message id="hackd6.test.title.exactly">
      <source>{what}: roll a {value}</source>
      <translation>{what}: serve un {value}</translation>
    </message>
    <message id="hackd6.test.title.impossible">
      <source>{what}: no roll can succeed</source>
      <translation>{what}: nessun tiro può riuscire</translation>
    </message>
    <message id="hackd6.test.twist">
      <source>twist</source>
      <translation>colpo di scena</translation>
    </message>
  </context>
</TS>
