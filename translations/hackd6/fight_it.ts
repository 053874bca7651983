<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.borne.frightened">
      <source>frightened</source>
      <translation>{name:spaventato|spaventata}</translation>
    </message>
    <message id="hackd6.borne.paralysed">
      <source>paralysed</source>
      <translation>{name:paralizzato|paralizzata}</translation>
    </message>
    <message id="hackd6.borne.poisoned">
      <source>poisoned</source>
      <translation>{name:avvelenato|avvelenata}</translation>
    </message>
    <message id="hackd6.borne.prone">
      <source>prone</source>
      <translation>{name:atterrato|atterrata}</translation>
    </message>
    <message id="hackd6.borne.stunned">
      <source>stunned</source>
      <translation>{name:stordito|stordita}</translation>
    </message>
    <message id="hackd6.borne.surprised">
      <source>surprised</source>
      <translation>{name:sorpreso|sorpresa}</translation>
    </message>
    <message id="hackd6.declare.bare.failure">
      <source>{name} fails a test of {stat}.</source>
      <translation>{name} fallisce una prova di {stat}.</translation>
    </message>
    <message id="hackd6.declare.bare.success">
      <source>{name} passes a test of {stat}.</source>
      <translation>{name} supera una prova di {stat}.</translation>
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
      <translation>Forzare il portello (o lasciate vuoto)</translation>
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
      <source>Here {enemies:comes/come} {enemies}.</source>
      <translation>{enemies:Arriva/Arrivano} {enemies}.</translation>
    </message>
    <message id="hackd6.fight.attack">
      <source>attack</source>
      <translation>attacco</translation>
    </message>
    <message id="hackd6.fight.begins">
      <source>Weapons come out.</source>
      <translation>Si mette mano alle armi.</translation>
    </message>
    <message id="hackd6.fight.cannot_move">
      <source>{name:The} cannot move a muscle.</source>
      <translation>{name:The} non riesce a muoversi.</translation>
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
      <source>{enemy:The} yelps, and is out of the fight.</source>
      <translation>{enemy:The} lancia un verso e crolla.</translation>
    </message>
    <message id="hackd6.fight.falls.machine">
      <source>{enemy:The} sparks, and goes dark.</source>
      <translation>{enemy:The} fa scintille e si spegne.</translation>
    </message>
    <message id="hackd6.fight.falls.other">
      <source>{enemy:The} shudders, and is still.</source>
      <translation>{enemy:The} ha un fremito e non si muove più.</translation>
    </message>
    <message id="hackd6.fight.falls.person">
      <source>{enemy:The} goes down, and has had enough.</source>
      <translation>{enemy:The} va al tappeto e ne ha abbastanza.</translation>
    </message>
    <message id="hackd6.fight.fends_off">
      <source>{name} fends off {enemy:the}</source>
      <translation>{name} si difende {enemy:da}</translation>
    </message>
    <message id="hackd6.fight.flees">
      <source>{name} breaks away and runs.</source>
      <translation>{name} si sgancia e corre via.</translation>
    </message>
    <message id="hackd6.fight.goes_for">
      <source>{name} attacks {enemy:the}</source>
      <translation>{name} attacca {enemy:the}</translation>
    </message>
    <message id="hackd6.fight.goes_for_with">
      <source>{ability}! {name} attacks {enemy:the}</source>
      <translation>{ability}! {name} attacca {enemy:the}</translation>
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
      <translation>al coperto</translation>
    </message>
    <message id="hackd6.fight.hides">
      <source>{name} melts into cover.</source>
      <translation>{name} sparisce dietro un riparo.</translation>
    </message>
    <message id="hackd6.fight.holds_back">
      <source>{enemy:The} holds back.</source>
      <translation>{enemy:The} si tiene indietro.</translation>
    </message>
    <message id="hackd6.fight.lands.melee" numerus="yes">
      <source>{name} strikes {enemy:the} for {n} damage.</source>
      <translation>
        <numerusform>{name} colpisce {enemy:the} e fa {n} danno.</numerusform>
        <numerusform>{name} colpisce {enemy:the} e fa {n} danni.</numerusform>
      </translation>
    </message>
    <message id="hackd6.fight.lands.pet" numerus="yes">
      <source>{name} whistles, and the animal mauls {enemy:the} for {n} damage.</source>
      <translation>
        <numerusform>{name} fischia: l’animale assale {enemy:the} e fa {n} danno.</numerusform>
        <numerusform>{name} fischia: l’animale assale {enemy:the} e fa {n} danni.</numerusform>
      </translation>
    </message>
    <message id="hackd6.fight.lands.ranged" numerus="yes">
      <source>{name} shoots {enemy:the} for {n} damage.</source>
      <translation>
        <numerusform>{name} centra {enemy:the} e fa {n} danno.</numerusform>
        <numerusform>{name} centra {enemy:the} e fa {n} danni.</numerusform>
      </translation>
    </message>
    <message id="hackd6.fight.misses">
      <source>{name} misses {enemy:the}.</source>
      <translation>{name} manca {enemy:the}.</translation>
    </message>
    <message id="hackd6.fight.no_mercy">
      <source>{enemy:The} turns on {name}, who lies helpless.</source>
      <translation>{enemy:The} infierisce {name:su}, che giace inerme.</translation>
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
      <source>{pet:The} has had enough, and limps away from {name}.</source>
      <translation>{pet:The} ne ha abbastanza: lascia {name} e se ne va zoppicando.</translation>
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
    <message id="hackd6.fight.stands">
      <source>{name:The} gets back up.</source>
      <translation>{name:The} si rialza.</translation>
    </message>
    <message id="hackd6.fight.suffers.grazed">
      <source>{enemy:The} only grazes {name}, for {hp} damage.</source>
      <translation>{enemy:The} colpisce di striscio {name}, che perde {hp} PV.</translation>
    </message>
    <message id="hackd6.fight.suffers.unharmed">
      <source>{enemy:The} attacks, but {name} comes away unharmed.</source>
      <translation>{enemy:The} attacca, ma {name} se la cava senza un graffio.</translation>
    </message>
    <message id="hackd6.fight.suffers.wounded">
      <source>{enemy:The} hits {name} for {hp} damage.</source>
      <translation>{enemy:The} colpisce {name}, che perde {hp} PV.</translation>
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
      <source>Whom does {enemy:the} attack?</source>
      <translation>Con chi se la prende {enemy:the}?</translation>
    </message>
    <message id="hackd6.fight.won" numerus="yes">
      <source>After {n:words} rounds the noise dies down. You have won.</source>
      <translation>
        <numerusform>Avete vinto, ed è bastato un solo round.</numerusform>
        <numerusform>Dopo {n:words} round torna il silenzio. Avete vinto.</numerusform>
      </translation>
    </message>
    <message id="hackd6.heal.antidote">
      <source>{name} rolls for the antidote: the poison lasts d6 − {level} turns</source>
      <translation>{name} tira per l’antidoto: il veleno dura d6 − {level} turni</translation>
    </message>
    <message id="hackd6.heal.draws_poison">
      <source>{name} treats {patient:the} for poison.</source>
      <translation>{name} cura {patient:the} dal veleno.</translation>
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
    <message id="hackd6.heal.own_wounds">
      <source>{name} sees to {name:his|her|their} own wounds, and gets back {hp} HP.</source>
      <translation>{name} si medica e recupera {hp} PV.</translation>
    </message>
    <message id="hackd6.heal.patches_up">
      <source>{name} patches up {patient:the}, who gets back {hp} HP.</source>
      <translation>{name} rimette in sesto {patient:the}, che recupera {hp} PV.</translation>
    </message>
    <message id="hackd6.heal.patient">
      <source>{name} {hp}/{most}</source>
      <translation>{name} {hp}/{most}</translation>
    </message>
    <message id="hackd6.heal.starts_cure" numerus="yes">
      <source>{name} starts a cure, and {patient:the} will mend for {n:words} turns.</source>
      <translation>
        <numerusform>{name} inizia una cura, e {patient:the} recupera PV per {n} turno.</numerusform>
        <numerusform>{name} inizia una cura, e {patient:the} recupera PV per {n:words} turni.</numerusform>
      </translation>
    </message>
    <message id="hackd6.heal.step">
      <source>{name} treats {patient} ({remedy})</source>
      <translation>{name} cura {patient} ({remedy})</translation>
    </message>
    <message id="hackd6.heal.step_self">
      <source>{name} treats {name:his|her|their} own wounds ({remedy})</source>
      <translation>{name} si medica ({remedy})</translation>
    </message>
    <message id="hackd6.heal.whom">
      <source>{remedy}: whom does {name} treat?</source>
      <translation>{remedy}: {name} sceglie chi curare</translation>
    </message>
    <message id="hackd6.health.dies">
      <source>{name} dies.</source>
      <translation>{name} muore.</translation>
    </message>
    <message id="hackd6.health.gains.frightened">
      <source>{name:The} takes fright.</source>
      <translation>{name:The} {name:è spaventato|è spaventata|si spaventa}.</translation>
    </message>
    <message id="hackd6.health.gains.paralysed">
      <source>{name:The} is paralysed.</source>
      <translation>{name:The} {name:è paralizzato|è paralizzata|si paralizza}.</translation>
    </message>
    <message id="hackd6.health.gains.poisoned">
      <source>{name:The} is poisoned.</source>
      <translation>{name:The} {name:è avvelenato|è avvelenata|ha il veleno in corpo}.</translation>
    </message>
    <message id="hackd6.health.gains.prone">
      <source>{name:The} is knocked prone.</source>
      <translation>{name:The} finisce a terra.</translation>
    </message>
    <message id="hackd6.health.gains.stunned">
      <source>{name:The} is stunned.</source>
      <translation>{name:The} {name:è stordito|è stordita|vede le stelle}.</translation>
    </message>
    <message id="hackd6.health.gains.surprised">
      <source>{name:The} is caught by surprise.</source>
      <translation>{name:The} {name:è colto|è colta|si fa cogliere} di sorpresa.</translation>
    </message>
    <message id="hackd6.health.mends">
      <source>{name:The} is on the mend, and gets back {hp} HP.</source>
      <translation>{name:The} sta meglio e recupera {hp} PV.</translation>
    </message>
    <message id="hackd6.health.poison">
      <source>The poison costs {name:the} 1 HP.</source>
      <translation>Il veleno toglie 1 PV {name:a}.</translation>
    </message>
    <message id="hackd6.health.rest_roll">
      <source>{name} rolls for recovery</source>
      <translation>{name} tira per recuperare PV</translation>
    </message>
    <message id="hackd6.health.rests">
      <source>{name} takes a breather, and gets back {hp} HP.</source>
      <translation>{name} riprende fiato e recupera {hp} PV.</translation>
    </message>
    <message id="hackd6.health.sheds.frightened">
      <source>{name:The} is no longer frightened.</source>
      <translation>{name:The} non ha più paura.</translation>
    </message>
    <message id="hackd6.health.sheds.paralysed">
      <source>{name:The} can move again.</source>
      <translation>{name:The} può di nuovo muoversi.</translation>
    </message>
    <message id="hackd6.health.sheds.poisoned">
      <source>{name:The} is no longer poisoned.</source>
      <translation>{name:The} {name:non è più avvelenato|non è più avvelenata|smaltisce il veleno}.</translation>
    </message>
    <message id="hackd6.health.sheds.prone">
      <source>{name:The} is up again.</source>
      <translation>{name:The} è di nuovo in piedi.</translation>
    </message>
    <message id="hackd6.health.sheds.stunned">
      <source>{name:The} is no longer stunned.</source>
      <translation>{name:The} {name:non è più stordito|non è più stordita|torna in sé}.</translation>
    </message>
    <message id="hackd6.health.sheds.surprised">
      <source>{name:The} gets over the surprise.</source>
      <translation>{name:The} si riprende dalla sorpresa.</translation>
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
      <translation>La difesa migliore è già scelta. Più basso tirate, più danni schivate.</translation>
    </message>
    <message id="hackd6.lesson.dice">
      <source>Roll a real die and press its number, or press Space and the app rolls.</source>
      <translation>Tirate un dado vero e premete il numero uscito, oppure premete Spazio e tira l’app.</translation>
    </message>
    <message id="hackd6.lesson.test">
      <source>Low is good: a test succeeds if the die shows the target or less.</source>
      <translation>Più basso è, meglio è: la prova riesce se il dado non supera il numero richiesto.</translation>
    </message>
    <message id="hackd6.market.buys.common" numerus="yes">
      <source>{name} buys {what:one} for {n} credits.</source>
      <translation>
        <numerusform>{name} compra {what:one} per {n} credito.</numerusform>
        <numerusform>{name} compra {what:one} per {n} crediti.</numerusform>
      </translation>
    </message>
    <message id="hackd6.market.buys.enhanced">
      <source>{name} buys {what:an enhanced/enhanced} {what:bare} for {n} credits.</source>
      <translation>{name} compra {what:one} in versione potenziata per {n} crediti.</translation>
    </message>
    <message id="hackd6.power.berserk">
      <source>{name} goes berserk, trading 2 HP for +1 on attack and defence until the fight ends.</source>
      <translation>{name} perde il lume degli occhi: paga 2 PV e ha +1 ad attacco e difesa per tutto il combattimento.</translation>
    </message>
    <message id="hackd6.power.defies">
      <source>{name} barks an order, which {enemy:the} ignores.</source>
      <translation>{name} dà un ordine secco, ma {enemy:the} lo ignora.</translation>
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
      <source>{name} flies into a fury, trading 1 HP for +1 on attacks until the fight ends.</source>
      <translation>{name} si scatena: paga 1 PV e ha +1 agli attacchi per tutto il combattimento.</translation>
    </message>
    <message id="hackd6.power.how_long">
      <source>Roll for how many turns the task lasts</source>
      <translation>Tirate per la durata del compito, in turni</translation>
    </message>
    <message id="hackd6.power.implant_hits">
      <source>{name} fires the implant, and it catches {enemy:the}.</source>
      <translation>{name} attiva l’impianto e centra {enemy:the}.</translation>
    </message>
    <message id="hackd6.power.implant_misses">
      <source>{name} fires the implant, but {enemy:the} shrugs it off.</source>
      <translation>{name} attiva l’impianto, ma {enemy:the} non ne risente.</translation>
    </message>
    <message id="hackd6.power.obeys">
      <source>{name} barks an order, and {enemy:the} obeys.</source>
      <translation>{name} dà un ordine secco, e {enemy:the} obbedisce.</translation>
    </message>
    <message id="hackd6.power.put_on">
      <source>Put it on {name:the}</source>
      <translation>Applicatelo {name:a}</translation>
    </message>
    <message id="hackd6.power.stood_down" numerus="yes">
      <source>{enemy:The} holds off for {n:words} turns, unless hit.</source>
      <translation>
        <numerusform>{enemy:The} non attacca per {n} turno, se non subisce un colpo.</numerusform>
        <numerusform>{enemy:The} non attacca per {n:words} turni, se non subisce un colpo.</numerusform>
      </translation>
    </message>
    <message id="hackd6.power.take_off">
      <source>Take it off {name:the}</source>
      <translation>Toglietelo {name:a}</translation>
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
    <message id="hackd6.power.turns_to">
      <source>{ability}! {name} turns to {enemy:the}</source>
      <translation>{ability}! {name} prende di mira {enemy:the}</translation>
    </message>
    <message id="hackd6.power.uses">
      <source>{name} uses {ability}!</source>
      <translation>{name} usa {ability}!</translation>
    </message>
    <message id="hackd6.step.purchase.common" numerus="yes">
      <source>Buy {what:one} for {n} credits</source>
      <translation>
        <numerusform>Comprate {what:one} per {n} credito</numerusform>
        <numerusform>Comprate {what:one} per {n} crediti</numerusform>
      </translation>
    </message>
    <message id="hackd6.step.purchase.enhanced">
      <source>Buy {what:an enhanced/enhanced} {what:bare} for {n} credits</source>
      <translation>Comprate {what:one} in versione potenziata per {n} crediti</translation>
    </message>
    <message id="hackd6.test.advantage">
      <source>Advantage ({causes})</source>
      <translation>Vantaggio ({causes})</translation>
    </message>
    <message id="hackd6.test.artefact">
      <source>artefact</source>
      <translation>artefatto</translation>
    </message>
    <message id="hackd6.test.boost">
      <source>Spend</source>
      <translation>Usate</translation>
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
    <message id="hackd6.test.lead_used">
      <source>{name} remembers a lead, “{lead}”, and puts it to use.</source>
      <translation>{name} si ricorda della pista «{lead}» e la mette a frutto.</translation>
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
      <source>{what}, and needs {value} or less</source>
      <translation>{what}: serve {value} o meno</translation>
    </message>
    <message id="hackd6.test.title.exactly">
      <source>{what}, and needs a {value}</source>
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
    <message id="hackd6.test.uses_up">
      <source>{name} uses up {item:the}.</source>
      <translation>{name} consuma {item:the}.</translation>
    </message>
  </context>
</TS>
