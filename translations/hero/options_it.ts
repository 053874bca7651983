<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hero.acts_first">
      <source>{name:The} acts now</source>
      <translation>{name:The} agisce ora</translation>
    </message>
    <message id="hero.against_nerve">
      <source>To reach {nerve}: {chance}</source>
      <translation>Per arrivare a {nerve}: {chance}</translation>
    </message>
    <message id="hero.aim_at">
      <source>Aim at</source>
      <translation>Mira</translation>
    </message>
    <message id="hero.anywhere">
      <source>Anywhere</source>
      <translation>Dove capita</translation>
    </message>
    <message id="hero.backlash">
      <source>a failure costs {dice} STUN</source>
      <translation>fallire costa {dice} STUN</translation>
    </message>
    <message id="hero.blind">
      <source>blind</source>
      <translation>cecità</translation>
    </message>
    <message id="hero.bonds">
      <source>the bonds have {body} BODY and a defence of {defence}</source>
      <translation>i lacci hanno {body} BODY e protezione {defence}</translation>
    </message>
    <message id="hero.boss_scaled" numerus="yes">
      <source>{name:The} is a match for {n:words} heroes</source>
      <translation>
        <numerusform>{name:The} può tenere testa a un eroe</numerusform>
        <numerusform>{name:The} può tenere testa a {n:words} eroi</numerusform>
      </translation>
    </message>
    <message id="hero.caught_out">
      <source>{name:The} is taken by surprise, and loses the phase</source>
      <translation>{name:The} perde la fase per la sorpresa</translation>
    </message>
    <message id="hero.charges.fight" numerus="yes">
      <source>{n} charges a fight</source>
      <translation>
        <numerusform>{n} carica a scontro</numerusform>
        <numerusform>{n} cariche a scontro</numerusform>
      </translation>
    </message>
    <message id="hero.charges.never" numerus="yes">
      <source>{n} uses in all</source>
      <translation>
        <numerusform>{n} uso in tutto</numerusform>
        <numerusform>{n} usi in tutto</numerusform>
      </translation>
    </message>
    <message id="hero.charges.rest" numerus="yes">
      <source>{n} charges a day</source>
      <translation>
        <numerusform>{n} carica al giorno</numerusform>
        <numerusform>{n} cariche al giorno</numerusform>
      </translation>
    </message>
    <message id="hero.circumstances">
      <source>Words and deeds</source>
      <translation>Parole e gesti</translation>
    </message>
    <message id="hero.concentration.half">
      <source>half DCV while casting</source>
      <translation>DCV dimezzata durante il lancio</translation>
    </message>
    <message id="hero.concentration.none">
      <source>full DCV</source>
      <translation>DCV piena</translation>
    </message>
    <message id="hero.concentration.total">
      <source>DCV 0 while casting</source>
      <translation>DCV 0 durante il lancio</translation>
    </message>
    <message id="hero.covers">
      <source>locations {rolls}</source>
      <translation>locazioni {rolls}</translation>
    </message>
    <message id="hero.daunted.0">
      <source>{name:The} is not impressed</source>
      <translation>{name:The} non si scompone</translation>
    </message>
    <message id="hero.daunted.1">
      <source>{name:The} hesitates, and will act last</source>
      <translation>{name:The} esita e agirà dopo gli altri</translation>
    </message>
    <message id="hero.daunted.2">
      <source>{name:The} falters, and will lose half a phase</source>
      <translation>{name:The} vacilla e perderà mezza fase</translation>
    </message>
    <message id="hero.daunted.3">
      <source>{name:The} is awed, and will lose a phase</source>
      <translation>{name:The} è in preda al terrore e perderà una fase</translation>
    </message>
    <message id="hero.defence_halved">
      <source>armour piercing halves the defence</source>
      <translation>l’attacco perforante dimezza la protezione</translation>
    </message>
    <message id="hero.effect.entangle">
      <source>Entangle</source>
      <translation>Intrappolare</translation>
    </message>
    <message id="hero.effect.flash">
      <source>Flash</source>
      <translation>Accecare</translation>
    </message>
    <message id="hero.effect.shield">
      <source>Timed resistant defence</source>
      <translation>Protezione resistente a tempo</translation>
    </message>
    <message id="hero.effect_of.entangle">
      <source>Entangle {dice}</source>
      <translation>intrappola {dice}</translation>
    </message>
    <message id="hero.effect_of.flash">
      <source>Flash {dice}</source>
      <translation>acceca {dice}</translation>
    </message>
    <message id="hero.effect_of.shield">
      <source>{defences} resistant</source>
      <translation>{defences} resistenti</translation>
    </message>
    <message id="hero.end">
      <source>END</source>
      <translation>END</translation>
    </message>
    <message id="hero.end_cost">
      <source>{end} END</source>
      <translation>{end} END</translation>
    </message>
    <message id="hero.extra_dice">
      <source>{dice:+}d6</source>
      <translation>{dice:+}d6</translation>
    </message>
    <message id="hero.frozen">
      <source>{name:The} stands frozen, and loses the phase</source>
      <translation>{name:The} resta di sasso e perde la fase</translation>
    </message>
    <message id="hero.half_move.away">
      <source>Half move away</source>
      <translation>Mezzo movimento indietro</translation>
    </message>
    <message id="hero.half_move.closer">
      <source>Half move closer</source>
      <translation>Mezzo movimento avanti</translation>
    </message>
    <message id="hero.half_move.hint">
      <source>{metres} m, and then an attack</source>
      <translation>{metres} m, poi un attacco</translation>
    </message>
    <message id="hero.hold">
      <source>Hold the action</source>
      <translation>Ritardate l’azione</translation>
    </message>
    <message id="hero.hold.hint">
      <source>Use it at any time before the next phase.</source>
      <translation>Si usa quando volete, prima della prossima fase.</translation>
    </message>
    <message id="hero.holds_action">
      <source>{name:The} waits for the right moment</source>
      <translation>{name:The} aspetta il momento giusto</translation>
    </message>
    <message id="hero.is.blinded">
      <source>blinded</source>
      <translation>{name:accecato|accecata|senza vista}</translation>
    </message>
    <message id="hero.is.daunted">
      <source>daunted</source>
      <translation>{name:intimorito|intimorita|esitante}</translation>
    </message>
    <message id="hero.is.entangled">
      <source>entangled</source>
      <translation>{name:intrappolato|intrappolata|in trappola}</translation>
    </message>
    <message id="hero.is.holding">
      <source>holding an action</source>
      <translation>azione ritardata</translation>
    </message>
    <message id="hero.is.surprised">
      <source>surprised</source>
      <translation>{name:sorpreso|sorpresa|alla sprovvista}</translation>
    </message>
    <message id="hero.is.surrendered">
      <source>surrendered</source>
      <translation>{name:arreso|arresa|mani in alto}</translation>
    </message>
    <message id="hero.is_blinded" numerus="yes">
      <source>{name:The} is blinded for {n:words} segments</source>
      <translation>
        <numerusform>{name:The} non vede nulla per un segmento</numerusform>
        <numerusform>{name:The} non vede nulla per {n:words} segmenti</numerusform>
      </translation>
    </message>
    <message id="hero.is_entangled">
      <source>{name:The} is caught fast</source>
      <translation>{name:The} {name:resta intrappolato|resta intrappolata|finisce in trappola}</translation>
    </message>
    <message id="hero.jolt.move_by">
      <source>A Move By costs the attacker a third of its damage.</source>
      <translation>Chi attacca in corsa subisce un terzo dei danni.</translation>
    </message>
    <message id="hero.jolt.move_through">
      <source>A Move Through costs the attacker half of its damage.</source>
      <translation>Chi carica subisce metà dei danni.</translation>
    </message>
    <message id="hero.jolted">
      <source>The impact jars {name:the} too</source>
      <translation>L’urto scuote anche {name:the}</translation>
    </message>
    <message id="hero.just_attacked">
      <source>Not in the segment of one’s own attack.</source>
      <translation>Non nello stesso segmento in cui si è attaccato.</translation>
    </message>
    <message id="hero.knocked_back">
      <source>{name:The} is thrown back {metres} m, and falls</source>
      <translation>{name:The} vola indietro di {metres} m e cade</translation>
    </message>
    <message id="hero.lands_on.arms">
      <source>The blow lands on an arm</source>
      <translation>Il colpo arriva a un braccio</translation>
    </message>
    <message id="hero.lands_on.chest">
      <source>The blow lands on the chest</source>
      <translation>Il colpo arriva al petto</translation>
    </message>
    <message id="hero.lands_on.feet">
      <source>The blow lands on a foot</source>
      <translation>Il colpo arriva a un piede</translation>
    </message>
    <message id="hero.lands_on.hands">
      <source>The blow lands on a hand</source>
      <translation>Il colpo arriva a una mano</translation>
    </message>
    <message id="hero.lands_on.head">
      <source>The blow lands on the head</source>
      <translation>Il colpo arriva alla testa</translation>
    </message>
    <message id="hero.lands_on.legs">
      <source>The blow lands on a leg</source>
      <translation>Il colpo arriva a una gamba</translation>
    </message>
    <message id="hero.lands_on.shoulders">
      <source>The blow lands on a shoulder</source>
      <translation>Il colpo arriva a una spalla</translation>
    </message>
    <message id="hero.lands_on.stomach">
      <source>The blow lands in the stomach</source>
      <translation>Il colpo arriva al ventre</translation>
    </message>
    <message id="hero.lands_on.thighs">
      <source>The blow lands on a thigh</source>
      <translation>Il colpo arriva a una coscia</translation>
    </message>
    <message id="hero.lands_on.vitals">
      <source>The blow finds a vital spot</source>
      <translation>Il colpo trova un punto vitale</translation>
    </message>
    <message id="hero.last_charge">
      <source>{name:The} has used the last charge of {item:the}</source>
      <translation>{name:The} ha usato l’ultima carica {item:di}</translation>
    </message>
    <message id="hero.last_dice.half_location">
      <source>Give the whole dice first, then the half die, and last three more that say where it lands.</source>
      <translation>Prima i dadi interi, poi il mezzo dado, e per ultimi altri tre che dicono dove arriva il colpo.</translation>
    </message>
    <message id="hero.last_dice.location">
      <source>Roll three more dice and give them last: they say where it lands.</source>
      <translation>Tirate tre dadi in più e indicateli per ultimi: dicono dove arriva il colpo.</translation>
    </message>
    <message id="hero.left" numerus="yes">
      <source>{n} left</source>
      <translation>
        <numerusform>ne resta {n}</numerusform>
        <numerusform>ne restano {n}</numerusform>
      </translation>
    </message>
    <message id="hero.lifeless">
      <source>Lifeless: NND and Presence attacks do nothing</source>
      <translation>Non vivente: gli attacchi NND e di Presenza non hanno effetto</translation>
    </message>
    <message id="hero.location.arms">
      <source>arms</source>
      <translation>braccia</translation>
    </message>
    <message id="hero.location.chest">
      <source>chest</source>
      <translation>petto</translation>
    </message>
    <message id="hero.location.feet">
      <source>feet</source>
      <translation>piedi</translation>
    </message>
    <message id="hero.location.hands">
      <source>hands</source>
      <translation>mani</translation>
    </message>
    <message id="hero.location.head">
      <source>head</source>
      <translation>testa</translation>
    </message>
    <message id="hero.location.legs">
      <source>legs</source>
      <translation>gambe</translation>
    </message>
    <message id="hero.location.shoulders">
      <source>shoulders</source>
      <translation>spalle</translation>
    </message>
    <message id="hero.location.stomach">
      <source>stomach</source>
      <translation>ventre</translation>
    </message>
    <message id="hero.location.thighs">
      <source>thighs</source>
      <translation>cosce</translation>
    </message>
    <message id="hero.location.vitals">
      <source>vitals</source>
      <translation>punti vitali</translation>
    </message>
    <message id="hero.looms">
      <source>{name:The} makes a Presence attack of {total}</source>
      <translation>{name:The} si impone con un attacco di Presenza da {total}</translation>
    </message>
    <message id="hero.loses_to.backlash">
      <source>The spell turns on {name:the}, for {stun} STUN</source>
      <translation>L’incantesimo si ritorce {name:su} e costa {stun} STUN</translation>
    </message>
    <message id="hero.loses_to.overexertion">
      <source>{name:The} is out of breath, and the effort costs {stun} STUN</source>
      <translation>{name:The} è senza fiato, e lo sforzo costa {stun} STUN</translation>
    </message>
    <message id="hero.meaning.DMCV">
      <source>Defensive mental combat value</source>
      <translation>Valore di combattimento mentale difensivo</translation>
    </message>
    <message id="hero.meaning.OMCV">
      <source>Offensive mental combat value</source>
      <translation>Valore di combattimento mentale offensivo</translation>
    </message>
    <message id="hero.minus_classes">
      <source>− {classes} DC ({label})</source>
      <translation>− {classes} DC ({label})</translation>
    </message>
    <message id="hero.needs_run_up">
      <source>It needs a run-up: the target must be at least {metres} m away.</source>
      <translation>Serve la rincorsa: il bersaglio deve essere ad almeno {metres} m.</translation>
    </message>
    <message id="hero.needs_whole_phase">
      <source>That takes a whole phase, and half of this one is gone.</source>
      <translation>Serve una fase intera, e metà di questa è già andata.</translation>
    </message>
    <message id="hero.nnd">
      <source>no normal defence (NND)</source>
      <translation>nessuna protezione normale (NND)</translation>
    </message>
    <message id="hero.no_charges">
      <source>No charges are left.</source>
      <translation>Le cariche sono finite.</translation>
    </message>
    <message id="hero.no_longer.blinded">
      <source>{name:The} can see again</source>
      <translation>{name:The} torna a vedere</translation>
    </message>
    <message id="hero.no_longer.entangled">
      <source>{name:The} is cut free</source>
      <translation>{name:The} si libera dai lacci</translation>
    </message>
    <message id="hero.no_longer.spent">
      <source>{name:Own} charges are all back</source>
      <translation>Tutte le cariche {name:di} sono ripristinate</translation>
    </message>
    <message id="hero.no_longer.surrendered">
      <source>{name:The} takes up the fight again</source>
      <translation>{name:The} riprende a combattere</translation>
    </message>
    <message id="hero.not_while_surprised">
      <source>Not while surprised.</source>
      <translation>Non si può, se si è colti di sorpresa.</translation>
    </message>
    <message id="hero.now.surrendered">
      <source>{name:The} surrenders</source>
      <translation>{name:The} si arrende</translation>
    </message>
    <message id="hero.on_average">
      <source>On average {stun} STUN and {body} BODY get through</source>
      <translation>In media passano {stun} STUN e {body} BODY</translation>
    </message>
    <message id="hero.once_a_fight">
      <source>That works only once in a fight.</source>
      <translation>Funziona una sola volta per scontro.</translation>
    </message>
    <message id="hero.piercing">
      <source>armour piercing</source>
      <translation>perforante</translation>
    </message>
    <message id="hero.presence.hint">
      <source>Reach their PRE or EGO and they hesitate. At +10 they lose half a phase, at +20 all of it, and at +30 they give up.</source>
      <translation>Se raggiungete la loro PRE o EGO, esitano. Con +10 perdono mezza fase, con +20 tutta, con +30 si arrendono.</translation>
    </message>
    <message id="hero.presence_attack">
      <source>Presence attack</source>
      <translation>Attacco di Presenza</translation>
    </message>
    <message id="hero.presence_attack.hint">
      <source>Takes no time.</source>
      <translation>Non richiede tempo.</translation>
    </message>
    <message id="hero.presence_roll">
      <source>{name:The} tries to daunt them: roll {dice}</source>
      <translation>{name:The} prova a intimorirli: tirate {dice}</translation>
    </message>
    <message id="hero.runs_away">
      <source>{name:The} loses heart and runs</source>
      <translation>{name:The} si perde d’animo e scappa</translation>
    </message>
    <message id="hero.runs_to">
      <source>{name:The} runs {metres} m to reach {target:the}</source>
      <translation>{name:The} corre per {metres} m e raggiunge {target:the}</translation>
    </message>
    <message id="hero.scope.overall">
      <source>all skill rolls and all combat</source>
      <translation>tutti i tiri abilità e il combattimento</translation>
    </message>
    <message id="hero.scope.skills">
      <source>all skill rolls</source>
      <translation>tutti i tiri abilità</translation>
    </message>
    <message id="hero.self_only">
      <source>self only</source>
      <translation>solo su di sé</translation>
    </message>
    <message id="hero.shielded">
      <source>{power:The} protects {name:the}</source>
      <translation>{power:The} protegge {name:the}</translation>
    </message>
    <message id="hero.switch.endurance">
      <source>END and charges</source>
      <translation>END e cariche</translation>
    </message>
    <message id="hero.switch.endurance.help">
      <source>Blows, spells and running cost END, and charges run out. With no END left, effort costs STUN.</source>
      <translation>Colpi, incantesimi e corsa costano END, e le cariche finiscono. Senza più END, lo sforzo costa STUN.</translation>
    </message>
    <message id="hero.switch.half_phases">
      <source>Half phases</source>
      <translation>Mezze fasi</translation>
    </message>
    <message id="hero.switch.half_phases.help">
      <source>A half move, standing up or picking up a weapon takes half the phase, and leaves an attack.</source>
      <translation>Fare mezzo movimento, rialzarsi o raccogliere un’arma occupa mezza fase, e lascia il tempo di attaccare.</translation>
    </message>
    <message id="hero.switch.held_actions">
      <source>Held actions</source>
      <translation>Azioni ritardate</translation>
    </message>
    <message id="hero.switch.held_actions.help">
      <source>Wait in your phase, then act before someone else or defend at no cost.</source>
      <translation>Nella vostra fase aspettate, poi agite prima di qualcun altro o vi difendete senza perdere fasi.</translation>
    </message>
    <message id="hero.switch.hit_locations">
      <source>Hit locations</source>
      <translation>Locazioni dei colpi</translation>
    </message>
    <message id="hero.switch.hit_locations.help">
      <source>Three more dice with the damage say where a blow lands. It can also be aimed, at a penalty.</source>
      <translation>Tre dadi in più, insieme ai danni, dicono dove arriva il colpo. Si può anche mirare, con un malus.</translation>
    </message>
    <message id="hero.switch.knockback">
      <source>Knockback</source>
      <translation>Spinta del colpo</translation>
    </message>
    <message id="hero.switch.knockback.help">
      <source>A heavy hit throws its target back and down. The app rolls for it.</source>
      <translation>Un colpo pesante scaglia il bersaglio indietro e a terra. Il tiro lo fa l’app.</translation>
    </message>
    <message id="hero.switch.lone_boss">
      <source>A lone boss matches the party</source>
      <translation>Un nemico solitario si adegua al gruppo</translation>
    </message>
    <message id="hero.switch.lone_boss.help">
      <source>A single opponent of challenge 2 or more gets the SPD, STUN and BODY for a hard fight.</source>
      <translation>Un avversario singolo con sfida 2 o più riceve SPD, STUN e BODY adatti a uno scontro duro.</translation>
    </message>
    <message id="hero.switch.mental_combat_value">
      <source>Mental combat value</source>
      <translation>Valore di combattimento mentale</translation>
    </message>
    <message id="hero.switch.mental_combat_value.help">
      <source>Attacks on the mind use OMCV and DMCV, which come from EGO, and ignore range.</source>
      <translation>Gli attacchi alla mente usano OMCV e DMCV, che derivano da EGO, e ignorano la distanza.</translation>
    </message>
    <message id="hero.switch.opponent_tactics">
      <source>Opponents look after themselves</source>
      <translation>Gli avversari badano alla pelle</translation>
    </message>
    <message id="hero.switch.opponent_tactics.help">
      <source>The wary Dodge and Block when hurt, and flee or surrender when it goes badly.</source>
      <translation>I prudenti schivano e parano se sono feriti, e fuggono o si arrendono se si mette male.</translation>
    </message>
    <message id="hero.switch.presence_attacks">
      <source>Presence attacks</source>
      <translation>Attacchi di Presenza</translation>
    </message>
    <message id="hero.switch.presence_attacks.help">
      <source>Once in a fight, a character can try to daunt the opponents. It takes no time.</source>
      <translation>Una volta per scontro un personaggio può provare a intimorire gli avversari, senza perdere tempo.</translation>
    </message>
    <message id="hero.switch.strength_minimums">
      <source>STR minimums</source>
      <translation>STR minima delle armi</translation>
    </message>
    <message id="hero.switch.strength_minimums.help">
      <source>A weapon that is too heavy costs 1 OCV and 1 DC for every 5 STR, or part of it, that you lack.</source>
      <translation>Un’arma troppo pesante costa 1 OCV e 1 DC ogni 5 punti di STR mancanti, o frazione.</translation>
    </message>
    <message id="hero.tend_first">
      <source>{name:The} is dying: stop the bleeding first.</source>
      <translation>{name:The} è in fin di vita: prima fermate l’emorragia.</translation>
    </message>
    <message id="hero.time.full">
      <source>a whole phase</source>
      <translation>una fase intera</translation>
    </message>
    <message id="hero.time.half">
      <source>half a phase</source>
      <translation>mezza fase</translation>
    </message>
    <message id="hero.time.long">
      <source>too slow for a fight</source>
      <translation>troppo lento per uno scontro</translation>
    </message>
    <message id="hero.times">
      <source>{stat} × {times}</source>
      <translation>{stat} × {times}</translation>
    </message>
    <message id="hero.too_slow">
      <source>It takes too long for a fight.</source>
      <translation>Richiede troppo tempo per uno scontro.</translation>
    </message>
    <message id="hero.too_weak">
      <source>too heavy</source>
      <translation>arma troppo pesante</translation>
    </message>
    <message id="hero.torn">
      <source>{torn} BODY torn off past a defence of {defence}, {left} to go</source>
      <translation>{torn} BODY strappati oltre la protezione {defence}, ne restano {left}</translation>
    </message>
    <message id="hero.touch">
      <source>by touch</source>
      <translation>a contatto</translation>
    </message>
    <message id="hero.uses_held_action">
      <source>{name:The} seizes the moment</source>
      <translation>{name:The} coglie l’attimo</translation>
    </message>
    <message id="hero.uses_power">
      <source>{name:The} uses {power:one}</source>
      <translation>{name:The} usa {power:one}</translation>
    </message>
  </context>
</TS>
