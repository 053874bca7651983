<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.card.being">
      <source>Kind</source>
      <translation>Natura</translation>
    </message>
    <message id="hackd6.card.chances" numerus="yes">
      <source>{name} hits {chance} of the time, needs {n} hits to fell it, and takes {damage} damage from an average attack.</source>
      <translation>
        <numerusform>{name} va a segno con probabilità {chance}, vince con {n} colpo e perde in media {damage} PV ad attacco.</numerusform>
        <numerusform>{name} va a segno con probabilità {chance}, vince con {n} colpi e perde in media {damage} PV ad attacco.</numerusform>
      </translation>
    </message>
    <message id="hackd6.card.columns">
      <source>Optional attack and defence</source>
      <translation>Attacco e difesa alternativi</translation>
    </message>
    <message id="hackd6.card.columns_are">
      <source>ATK {attack} · DEF {defence}</source>
      <translation>ATK {attack} · DEF {defence}</translation>
    </message>
    <message id="hackd6.card.effect">
      <source>Effect</source>
      <translation>Effetto</translation>
    </message>
    <message id="hackd6.card.effect_is">
      <source>{condition}, on a failed defence. {effect}.</source>
      <translation>{condition}, se la difesa fallisce. {effect}.</translation>
    </message>
    <message id="hackd6.card.overwhelming">
      <source>Overwhelming</source>
      <translation>Soverchiante</translation>
    </message>
    <message id="hackd6.card.overwhelming_is">
      <source>over 5 counts as 5, with disadvantage</source>
      <translation>oltre il 5 vale 5, con svantaggio</translation>
    </message>
    <message id="hackd6.credit">
      <source>HackD6 is a game from attimer.com. The missions, the bestiary and the house rules are Ciurma’s own.</source>
      <translation>HackD6 è un gioco di attimer.com. Missioni, bestiario e regole della casa sono di Ciurma.</translation>
    </message>
    <message id="hackd6.effect.enemy.frightened">
      <source>Does not attack</source>
      <translation>Non attacca</translation>
    </message>
    <message id="hackd6.effect.enemy.paralysed">
      <source>Does not act</source>
      <translation>Non agisce</translation>
    </message>
    <message id="hackd6.effect.enemy.prone">
      <source>Attacks on it have advantage, and standing takes its turn</source>
      <translation>Chi lo attacca ha vantaggio; rialzarsi gli costa il turno</translation>
    </message>
    <message id="hackd6.effect.enemy.stunned">
      <source>Its attack and defence count 1 less</source>
      <translation>Il suo attacco e la sua difesa valgono 1 in meno</translation>
    </message>
    <message id="hackd6.effect.enemy.surprised">
      <source>You have advantage against it, in attack and defence</source>
      <translation>Avete vantaggio sia per attaccarlo sia per difendervi</translation>
    </message>
    <message id="hackd6.effect.frightened">
      <source>Keeps away from the cause</source>
      <translation>Si tiene alla larga da ciò che teme</translation>
    </message>
    <message id="hackd6.effect.paralysed">
      <source>Cannot act or dodge</source>
      <translation>Non può agire né schivare</translation>
    </message>
    <message id="hackd6.effect.poisoned">
      <source>Loses 1 HP each turn</source>
      <translation>Perde 1 PV a ogni turno</translation>
    </message>
    <message id="hackd6.effect.prone">
      <source>Easy to hit, and needs an action to stand</source>
      <translation>Bersaglio facile; serve un’azione per rialzarsi</translation>
    </message>
    <message id="hackd6.effect.stunned">
      <source>−1 on everything</source>
      <translation>−1 a tutto</translation>
    </message>
    <message id="hackd6.effect.surprised">
      <source>At a disadvantage in attack and defence</source>
      <translation>Svantaggio in attacco e in difesa</translation>
    </message>
    <message id="hackd6.fix.asks">
      <source>Set {name:own} {what}</source>
      <translation>Correggete il valore «{what}» {name:di}</translation>
    </message>
    <message id="hackd6.fix.credits" numerus="yes">
      <source>The party now has {n} credits.</source>
      <translation>
        <numerusform>Ora il gruppo ha {n} credito.</numerusform>
        <numerusform>Ora il gruppo ha {n} crediti.</numerusform>
      </translation>
    </message>
    <message id="hackd6.fix.nobody">
      <source>They are no longer in the scene.</source>
      <translation>Non è più in scena.</translation>
    </message>
    <message id="hackd6.fix.removed">
      <source>{enemy:The} leaves the scene.</source>
      <translation>{enemy:The} esce di scena.</translation>
    </message>
    <message id="hackd6.fix.sets">
      <source>The table sets {name:own} {what} to {value}.</source>
      <translation>Il tavolo porta a {value} il valore «{what}» {name:di}.</translation>
    </message>
    <message id="hackd6.gear.armour">
      <source>{stat} · stops {rating}</source>
      <translation>{stat} · assorbe {rating}</translation>
    </message>
    <message id="hackd6.gear.artefact">
      <source>{stat} +{bonus}, once · {n} credits</source>
      <translation>{stat} +{bonus}, una volta · {n} crediti</translation>
    </message>
    <message id="hackd6.gear.enhanced">
      <source>{name} (enhanced)</source>
      <translation>{name} (arma potenziata)</translation>
    </message>
    <message id="hackd6.gear.gains">
      <source>{name} gets {item:one}.</source>
      <translation>{name} ottiene {item:one}.</translation>
    </message>
    <message id="hackd6.gear.give_to">
      <source>Who gets it?</source>
      <translation>A chi?</translation>
    </message>
    <message id="hackd6.gear.give_what">
      <source>What does {name} give?</source>
      <translation>Che cosa cede {name}?</translation>
    </message>
    <message id="hackd6.gear.gone">
      <source>That item is no longer there.</source>
      <translation>Quell’oggetto non c’è più.</translation>
    </message>
    <message id="hackd6.gear.hands">
      <source>{name} hands {item:one} to {other}.</source>
      <translation>{name} passa {item:one} {other:a}.</translation>
    </message>
    <message id="hackd6.gear.leaves">
      <source>{name} leaves {item:the} behind.</source>
      <translation>{name} abbandona {item:the}.</translation>
    </message>
    <message id="hackd6.gear.medkit">
      <source>Medkit</source>
      <translation>Kit medico</translation>
    </message>
    <message id="hackd6.gear.mystery">
      <source>Purpose unknown · {n} credits</source>
      <translation>Funzione ignota · {n} crediti</translation>
    </message>
    <message id="hackd6.gear.not_equipment">
      <source>Only weapons and armour can be equipped.</source>
      <translation>Si possono impugnare o indossare solo armi e armature.</translation>
    </message>
    <message id="hackd6.gear.nothing_to_give">
      <source>There is nothing to give, or nobody to give it to.</source>
      <translation>Non c’è nulla da dare, o nessuno a cui darlo.</translation>
    </message>
    <message id="hackd6.gear.resource" numerus="yes">
      <source>Resource worth {n} credits</source>
      <translation>
        <numerusform>Risorsa da {n} credito</numerusform>
        <numerusform>Risorsa da {n} crediti</numerusform>
      </translation>
    </message>
    <message id="hackd6.gear.stows">
      <source>{name} stows {item:the}.</source>
      <translation>{name} ripone {item:the}.</translation>
    </message>
    <message id="hackd6.gear.takes_up">
      <source>{name} is now using {item:the}.</source>
      <translation>Ora {name} usa {item:the}.</translation>
    </message>
    <message id="hackd6.gear.weapon">
      <source>{stat} · damage {damage}</source>
      <translation>{stat} · danno {damage}</translation>
    </message>
    <message id="hackd6.group.abilities">
      <source>Abilities</source>
      <translation>Abilità</translation>
    </message>
    <message id="hackd6.group.buy">
      <source>Buy</source>
      <translation>Comprate</translation>
    </message>
    <message id="hackd6.group.conditions">
      <source>Conditions</source>
      <translation>Stati</translation>
    </message>
    <message id="hackd6.group.gear">
      <source>Equipment</source>
      <translation>Equipaggiamento</translation>
    </message>
    <message id="hackd6.group.hand_on">
      <source>Hand on</source>
      <translation>Cedete il turno</translation>
    </message>
    <message id="hackd6.group.heal">
      <source>Heal</source>
      <translation>Cure</translation>
    </message>
    <message id="hackd6.group.numbers">
      <source>Other numbers</source>
      <translation>Altri numeri</translation>
    </message>
    <message id="hackd6.group.other">
      <source>More</source>
      <translation>Altro</translation>
    </message>
    <message id="hackd6.group.sell">
      <source>Sell</source>
      <translation>Vendete</translation>
    </message>
    <message id="hackd6.grow.at_most">
      <source>A stat stops at {value}: put the point in another.</source>
      <translation>Una caratteristica si ferma a {value}: mettete il punto in un’altra.</translation>
    </message>
    <message id="hackd6.grow.implant">
      <source>{name} picks the condition that the implant controls</source>
      <translation>{name} sceglie lo stato su cui agisce l’impianto</translation>
    </message>
    <message id="hackd6.grow.implanted">
      <source>{name} tunes the implant to the condition “{condition}”.</source>
      <translation>{name} regola l’impianto sullo stato «{condition}».</translation>
    </message>
    <message id="hackd6.grow.learns">
      <source>{name} learns {abilities:and}.</source>
      <translation>{name} impara {abilities:and}.</translation>
    </message>
    <message id="hackd6.grow.no_pick">
      <source>That ability cannot be picked now.</source>
      <translation>Ora non si può scegliere questa abilità.</translation>
    </message>
    <message id="hackd6.grow.no_point">
      <source>There is no stat point to spend.</source>
      <translation>Non ci sono punti caratteristica da spendere.</translation>
    </message>
    <message id="hackd6.grow.pick">
      <source>{name} picks a new ability</source>
      <translation>{name} sceglie una nuova abilità</translation>
    </message>
    <message id="hackd6.grow.point">
      <source>{name} has a stat point to spend</source>
      <translation>{name} ha un punto caratteristica da spendere</translation>
    </message>
    <message id="hackd6.grow.raise">
      <source>{stat} {old} → {new}</source>
      <translation>{stat} {old} → {new}</translation>
    </message>
    <message id="hackd6.grow.raised">
      <source>{name:Own} {stat} rises to {value}.</source>
      <translation>{name} porta {stat} a {value}.</translation>
    </message>
    <message id="hackd6.name">
      <source>HackD6</source>
      <translation>HackD6</translation>
    </message>
    <message id="hackd6.number.armour">
      <source>Armour</source>
      <translation>Armatura</translation>
    </message>
    <message id="hackd6.number.attack">
      <source>Attack</source>
      <translation>Attacco</translation>
    </message>
    <message id="hackd6.number.damage">
      <source>Damage</source>
      <translation>Danno</translation>
    </message>
    <message id="hackd6.number.defence">
      <source>Defence</source>
      <translation>Difesa</translation>
    </message>
    <message id="hackd6.number.hp">
      <source>HP</source>
      <translation>PV</translation>
    </message>
    <message id="hackd6.number.level">
      <source>Level</source>
      <translation>Livello</translation>
    </message>
    <message id="hackd6.number.max_hp">
      <source>Maximum HP</source>
      <translation>PV massimi</translation>
    </message>
    <message id="hackd6.number.medkits">
      <source>Medkits</source>
      <translation>Kit medici</translation>
    </message>
    <message id="hackd6.number.pet_hp">
      <source>Animal’s HP</source>
      <translation>PV dell’animale</translation>
    </message>
    <message id="hackd6.preset.closest">
      <source>Closest to the text</source>
      <translation>Più fedele al testo</translation>
    </message>
    <message id="hackd6.preset.recommended">
      <source>Recommended</source>
      <translation>Consigliato</translation>
    </message>
    <message id="hackd6.step.add_lead">
      <source>Add a lead</source>
      <translation>Aggiungete una pista</translation>
    </message>
    <message id="hackd6.step.attack">
      <source>{name} attacks</source>
      <translation>{name} attacca</translation>
    </message>
    <message id="hackd6.step.begin.long">
      <source>A long evening</source>
      <translation>Serata lunga</translation>
    </message>
    <message id="hackd6.step.begin.short">
      <source>A short evening</source>
      <translation>Serata breve</translation>
    </message>
    <message id="hackd6.step.begin.usual">
      <source>Begin the evening</source>
      <translation>Cominciate la serata</translation>
    </message>
    <message id="hackd6.step.begin_hint">
      <source>{n} scenes</source>
      <translation>{n} scene</translation>
    </message>
    <message id="hackd6.step.build">
      <source>Build an artefact</source>
      <translation>Costruite un artefatto</translation>
    </message>
    <message id="hackd6.step.build_hint">
      <source>A Mind test, and resources worth {cost} credits</source>
      <translation>Una prova di Mente e risorse per {cost} crediti</translation>
    </message>
    <message id="hackd6.step.by">
      <source>{name} · {what}</source>
      <translation>{name} · {what}</translation>
    </message>
    <message id="hackd6.step.come_round">
      <source>Come round, hours later</source>
      <translation>Riprendete i sensi, ore dopo</translation>
    </message>
    <message id="hackd6.step.come_round_hint">
      <source>Everyone wakes with 1 HP. You lose something, and whatever you were fighting for.</source>
      <translation>Tutti si svegliano con 1 PV. Perdete qualcosa, e anche ciò per cui combattevate.</translation>
    </message>
    <message id="hackd6.step.declare">
      <source>Test out of turn</source>
      <translation>Prova fuori turno</translation>
    </message>
    <message id="hackd6.step.end_fight">
      <source>End the fight</source>
      <translation>Chiudete il combattimento</translation>
    </message>
    <message id="hackd6.step.end_hint">
      <source>Everyone who played gains a level and is healed.</source>
      <translation>Chi ha giocato sale di livello e recupera tutti i PV.</translation>
    </message>
    <message id="hackd6.step.end_session">
      <source>End the session</source>
      <translation>Chiudete la sessione</translation>
    </message>
    <message id="hackd6.step.end_turn">
      <source>End the turn</source>
      <translation>Chiudete il turno</translation>
    </message>
    <message id="hackd6.step.enemy_turn">
      <source>{enemy:The} acts</source>
      <translation>Tocca {enemy:a}</translation>
    </message>
    <message id="hackd6.step.equip">
      <source>Use {item:the}</source>
      <translation>Usate {item:the}</translation>
    </message>
    <message id="hackd6.step.examine">
      <source>Study {item:the}</source>
      <translation>Studiate {item:the}</translation>
    </message>
    <message id="hackd6.step.extra_encounter">
      <source>Roll an extra encounter</source>
      <translation>Tirate un incontro in più</translation>
    </message>
    <message id="hackd6.step.farewell">
      <source>Say goodbye</source>
      <translation>Congedatevi</translation>
    </message>
    <message id="hackd6.step.fight">
      <source>Fight</source>
      <translation>Combattete</translation>
    </message>
    <message id="hackd6.step.fight_anyway">
      <source>Fight, against all advice</source>
      <translation>Combattete lo stesso</translation>
    </message>
    <message id="hackd6.step.finale">
      <source>On to the finale</source>
      <translation>Verso il finale</translation>
    </message>
    <message id="hackd6.step.give">
      <source>Give an item</source>
      <translation>Cedete un oggetto</translation>
    </message>
    <message id="hackd6.step.haggle">
      <source>Haggle</source>
      <translation>Contrattate</translation>
    </message>
    <message id="hackd6.step.hand_on">
      <source>{name} goes now</source>
      <translation>Tocca {name:a}</translation>
    </message>
    <message id="hackd6.step.hide_hint">
      <source>{forecast}. Enemies go for the others, and the next attack has advantage.</source>
      <translation>{forecast}. I nemici puntano gli altri, e il prossimo attacco ha vantaggio.</translation>
    </message>
    <message id="hackd6.step.hold_support">
      <source>Save it for later</source>
      <translation>Tenetelo per dopo</translation>
    </message>
    <message id="hackd6.step.inflict">
      <source>Is {condition}</source>
      <translation>È {condition}</translation>
    </message>
    <message id="hackd6.step.leave.give_up">
      <source>Give up the mission</source>
      <translation>Rinunciate alla missione</translation>
    </message>
    <message id="hackd6.step.leave.leave">
      <source>Move on</source>
      <translation>Tirate dritto</translation>
    </message>
    <message id="hackd6.step.leave.slip_away">
      <source>Slip away</source>
      <translation>Sgattaiolate via</translation>
    </message>
    <message id="hackd6.step.lift">
      <source>Is no longer {condition}</source>
      <translation>Non è più {condition}</translation>
    </message>
    <message id="hackd6.step.next_round">
      <source>Next round</source>
      <translation>Prossimo round</translation>
    </message>
    <message id="hackd6.step.onward">
      <source>Press on</source>
      <translation>Proseguite</translation>
    </message>
    <message id="hackd6.step.perish">
      <source>This is the end</source>
      <translation>È la fine</translation>
    </message>
    <message id="hackd6.step.perish_hint">
      <source>Every character dies.</source>
      <translation>Tutti i personaggi muoiono.</translation>
    </message>
    <message id="hackd6.step.pocket">
      <source>Pocket it for later</source>
      <translation>Mettetelo da parte</translation>
    </message>
    <message id="hackd6.step.question">
      <source>Ask what they know</source>
      <translation>Fate qualche domanda</translation>
    </message>
    <message id="hackd6.step.random_character">
      <source>Add a random character</source>
      <translation>Aggiungete un personaggio a caso</translation>
    </message>
    <message id="hackd6.step.ready_made">
      <source>Bring in a ready-made crew</source>
      <translation>Imbarcate una ciurma già pronta</translation>
    </message>
    <message id="hackd6.step.remove">
      <source>Remove from the scene</source>
      <translation>Togliete dalla scena</translation>
    </message>
    <message id="hackd6.step.retreat">
      <source>Retreat</source>
      <translation>Ritiratevi</translation>
    </message>
    <message id="hackd6.step.retreat_hint">
      <source>The whole party gets away with no roll, but loses something.</source>
      <translation>Tutto il gruppo si mette in salvo senza tirare, ma perde qualcosa.</translation>
    </message>
    <message id="hackd6.step.sells" numerus="yes">
      <source>{name} sells {what:the} for {n} credits</source>
      <translation>
        <numerusform>{name} vende {what:the} per {n} credito</numerusform>
        <numerusform>{name} vende {what:the} per {n} crediti</numerusform>
      </translation>
    </message>
    <message id="hackd6.step.set_out">
      <source>Set out</source>
      <translation>Si parte</translation>
    </message>
    <message id="hackd6.step.stand_up">
      <source>{name} stands up</source>
      <translation>{name} si rialza</translation>
    </message>
    <message id="hackd6.step.stow">
      <source>Stow {item:the}</source>
      <translation>Riponete {item:the}</translation>
    </message>
    <message id="hackd6.step.strike">
      <source>Strike from hiding</source>
      <translation>Attaccate dal nascondiglio</translation>
    </message>
    <message id="hackd6.step.try">
      <source>Try something else</source>
      <translation>Tentate qualcos’altro</translation>
    </message>
    <message id="hackd6.step.try_hint">
      <source>Say what you do, pick the stat that fits, and roll.</source>
      <translation>Dite che cosa fate, scegliete la caratteristica adatta e tirate.</translation>
    </message>
    <message id="hackd6.step.tune">
      <source>Cyborg: lift the condition, or give it to a companion</source>
      <translation>Cyborg: togliete lo stato, o applicatelo a un compagno</translation>
    </message>
    <message id="hackd6.step.with_chance">
      <source>{what} · {chance}</source>
      <translation>{what} · {chance}</translation>
    </message>
    <message id="hackd6.switch.ability_limits">
      <source>Limits on abilities</source>
      <translation>Limiti alle abilità</translation>
    </message>
    <message id="hackd6.switch.ability_limits.help">
      <source>Our limits, such as one flash a fight. Turning them off unbalances the game; the text’s own limits stay.</source>
      <translation>I nostri limiti, come un solo lampo per combattimento. Toglierli sbilancia il gioco; quelli del testo restano.</translation>
    </message>
    <message id="hackd6.switch.agile_blades">
      <source>A pirate’s blades may use Dexterity</source>
      <translation>Le lame del pirata possono usare Destrezza</translation>
    </message>
    <message id="hackd6.switch.agile_blades.help">
      <source>Off: blades use Toughness, like all melee.</source>
      <translation>Altrimenti usano Tempra, come ogni attacco in mischia.</translation>
    </message>
    <message id="hackd6.switch.all_abilities">
      <source>Every ability up to one’s level</source>
      <translation>Tutte le abilità fino al proprio livello</translation>
    </message>
    <message id="hackd6.switch.all_abilities.help">
      <source>Off: a character picks one ability at each new level.</source>
      <translation>Altrimenti si sceglie un’abilità a ogni nuovo livello.</translation>
    </message>
    <message id="hackd6.switch.armour_needs_success">
      <source>Armour needs a successful test</source>
      <translation>L’armatura richiede una prova riuscita</translation>
    </message>
    <message id="hackd6.switch.armour_needs_success.help">
      <source>Off: armour always takes off its share, and the test only keeps effects away.</source>
      <translation>Altrimenti l’armatura assorbe sempre, e la prova serve solo a evitare gli effetti.</translation>
    </message>
    <message id="hackd6.switch.attack_fallen">
      <source>Enemies attack the fallen</source>
      <translation>I nemici infieriscono sui caduti</translation>
    </message>
    <message id="hackd6.switch.attack_fallen.help">
      <source>An unconscious character who is hit dies. Always so on Hard.</source>
      <translation>Un personaggio privo di sensi muore se viene colpito. Al livello Difficile è sempre così.</translation>
    </message>
    <message id="hackd6.switch.difficulty">
      <source>Difficulty</source>
      <translation>Difficoltà</translation>
    </message>
    <message id="hackd6.switch.difficulty.easy">
      <source>Easy</source>
      <translation>Facile</translation>
    </message>
    <message id="hackd6.switch.difficulty.hard">
      <source>Hard</source>
      <translation>Difficile</translation>
    </message>
    <message id="hackd6.switch.difficulty.help">
      <source>How strong the enemies that turn up are. On Hard they also attack the fallen.</source>
      <translation>Quanto sono forti i nemici che compaiono. Al livello Difficile attaccano anche chi è privo di sensi.</translation>
    </message>
    <message id="hackd6.switch.difficulty.standard">
      <source>Standard</source>
      <translation>Normale</translation>
    </message>
    <message id="hackd6.switch.enemy_hp">
      <source>Enemies’ HP</source>
      <translation>PV dei nemici</translation>
    </message>
    <message id="hackd6.switch.enemy_hp.help">
      <source>The text’s formula can be read in two ways. Counts for enemies that have yet to appear.</source>
      <translation>La formula del testo si può leggere in due modi. Vale per i nemici che devono ancora comparire.</translation>
    </message>
    <message id="hackd6.switch.enemy_hp.plus">
      <source>CR + 5</source>
      <translation>GS + 5</translation>
    </message>
    <message id="hackd6.switch.enemy_hp.times">
      <source>(CR + 1) × 5</source>
      <translation>(GS + 1) × 5</translation>
    </message>
    <message id="hackd6.switch.enemy_numbers">
      <source>Enemies’ attack and defence</source>
      <translation>Attacco e difesa dei nemici</translation>
    </message>
    <message id="hackd6.switch.enemy_numbers.challenge">
      <source>Both equal the challenge rating</source>
      <translation>Entrambi pari al grado di sfida</translation>
    </message>
    <message id="hackd6.switch.enemy_numbers.columns">
      <source>The ATK and DEF columns</source>
      <translation>Le colonne ATK e DEF</translation>
    </message>
    <message id="hackd6.switch.enemy_numbers.help">
      <source>The text offers both ways. Counts for enemies that have yet to appear.</source>
      <translation>Il testo prevede entrambi i modi. Vale per i nemici che devono ancora comparire.</translation>
    </message>
    <message id="hackd6.switch.missions">
      <source>Missions</source>
      <translation>Missioni</translation>
    </message>
    <message id="hackd6.switch.missions.help">
      <source>An evening has a patron, a goal, obstacles and a finale. Off: only the d6 encounters. Counts from the next evening.</source>
      <translation>La serata ha un committente, un obiettivo, ostacoli e un finale. Altrimenti, solo gli incontri del d6. Vale dalla prossima serata.</translation>
    </message>
    <message id="hackd6.switch.ones_and_sixes">
      <source>A 1 always succeeds, a 6 always fails</source>
      <translation>L’1 riesce sempre, il 6 fallisce sempre</translation>
    </message>
    <message id="hackd6.switch.ones_and_sixes.help">
      <source>Off: a test can be certain, or impossible.</source>
      <translation>Altrimenti una prova può essere certa o impossibile.</translation>
    </message>
    <message id="hackd6.switch.random_targets">
      <source>Enemies pick their targets at random</source>
      <translation>I nemici scelgono il bersaglio a caso</translation>
    </message>
    <message id="hackd6.switch.random_targets.help">
      <source>Off: the table says whom each enemy attacks.</source>
      <translation>Altrimenti è il tavolo a dire chi viene attaccato.</translation>
    </message>
    <message id="hackd6.switch.rest_after_fight">
      <source>Recover d6 HP after a fight</source>
      <translation>Si recuperano d6 PV dopo un combattimento</translation>
    </message>
    <message id="hackd6.switch.rest_after_fight.help">
      <source>Off: only medkits, abilities and the end of the session heal.</source>
      <translation>Altrimenti curano solo i kit medici, le abilità e la fine della sessione.</translation>
    </message>
    <message id="hackd6.switch.roll_follow_ups">
      <source>Roll follow-ups ourselves</source>
      <translation>Tiriamo noi i dadi secondari</translation>
    </message>
    <message id="hackd6.switch.roll_follow_ups.help">
      <source>The table also rolls prices, values, ties, losses and recovery. Off: the app rolls them.</source>
      <translation>Il tavolo tira anche prezzi, valori, spareggi, perdite e recupero. Altrimenti li tira l’app.</translation>
    </message>
    <message id="hackd6.switch.stat_cap">
      <source>Stats stop at 6</source>
      <translation>Le caratteristiche si fermano a 6</translation>
    </message>
    <message id="hackd6.switch.stat_cap.help">
      <source>A point that would pass 6 goes to another stat. Off: a stat may grow further.</source>
      <translation>Un punto che supererebbe il 6 va a un’altra caratteristica. Altrimenti si può salire oltre.</translation>
    </message>
    <message id="hackd6.tagline">
      <source>Science fiction with one die. The easiest place to start.</source>
      <translation>Fantascienza con un solo dado. Il modo più facile per cominciare.</translation>
    </message>
    <message id="hackd6.tray.test">
      <source>Test</source>
      <translation>Prova</translation>
    </message>
    <message id="hackd6.tray.value">
      <source>Artefact’s value</source>
      <translation>Valore di un artefatto</translation>
    </message>
    <message id="hackd6.view.artefacts" numerus="yes">
      <source>{n} artefacts</source>
      <translation>
        <numerusform>{n} artefatto</numerusform>
        <numerusform>{n} artefatti</numerusform>
      </translation>
    </message>
    <message id="hackd6.view.caption">
      <source>{ancestry} · {profession} {level}</source>
      <translation>{ancestry} · {profession} {level}</translation>
    </message>
    <message id="hackd6.view.caption_with_player">
      <source>{player} · {ancestry} · {profession} {level}</source>
      <translation>{player} · {ancestry} · {profession} {level}</translation>
    </message>
    <message id="hackd6.view.carries">
      <source>Carries {items:and}</source>
      <translation>Porta con sé {items:and}</translation>
    </message>
    <message id="hackd6.view.challenge">
      <source>CR {value}</source>
      <translation>GS {value}</translation>
    </message>
    <message id="hackd6.view.credits">
      <source>Credits</source>
      <translation>Crediti</translation>
    </message>
    <message id="hackd6.view.encounters">
      <source>Encounters</source>
      <translation>Incontri</translation>
    </message>
    <message id="hackd6.view.enemy">
      <source>{facts:dots}</source>
      <translation>{facts:dots}</translation>
    </message>
    <message id="hackd6.view.errand">
      <source>{goal} · {place}</source>
      <translation>{goal} · {place}</translation>
    </message>
    <message id="hackd6.view.fled">
      <source>got away</source>
      <translation>in salvo</translation>
    </message>
    <message id="hackd6.view.for_turns" numerus="yes">
      <source>{what} · {n} turns</source>
      <translation>
        <numerusform>{what} · {n} turno</numerusform>
        <numerusform>{what} · {n} turni</numerusform>
      </translation>
    </message>
    <message id="hackd6.view.in_port">
      <source>In port</source>
      <translation>In porto</translation>
    </message>
    <message id="hackd6.view.inflicts">
      <source>can leave you {condition}</source>
      <translation>infligge lo stato «{condition}»</translation>
    </message>
    <message id="hackd6.view.leads">
      <source>Leads</source>
      <translation>Piste</translation>
    </message>
    <message id="hackd6.view.medkits" numerus="yes">
      <source>{n} medkits</source>
      <translation>
        <numerusform>{n} kit medico</numerusform>
        <numerusform>{n} kit medici</numerusform>
      </translation>
    </message>
    <message id="hackd6.view.on_the_scanner">
      <source>There is something on the scanner.</source>
      <translation>C’è qualcosa sul radar.</translation>
    </message>
    <message id="hackd6.view.price" numerus="yes">
      <source>{n} credits</source>
      <translation>
        <numerusform>{n} credito</numerusform>
        <numerusform>{n} crediti</numerusform>
      </translation>
    </message>
    <message id="hackd6.view.round">
      <source>{scene} · Round {round}</source>
      <translation>{scene} · Round {round}</translation>
    </message>
    <message id="hackd6.view.stood_down">
      <source>holding off</source>
      <translation>in attesa</translation>
    </message>
    <message id="hackd6.view.unconscious">
      <source>unconscious</source>
      <translation>senza conoscenza</translation>
    </message>
    <message id="hackd6.view.under_way">
      <source>Under way</source>
      <translation>In rotta</translation>
    </message>
    <message id="hackd6.view.welcome">
      <source>The ship is fuelled and the crew is broke. Take a character each, and a die. Ciurma plays the rest of the galaxy.</source>
      <translation>La nave ha il pieno e la ciurma è al verde. Prendete un personaggio a testa e un dado: al resto della galassia pensa Ciurma.</translation>
    </message>
    <message id="hackd6.why.action_spent">
      <source>This turn’s action is spent.</source>
      <translation>L’azione di questo turno è già stata usata.</translation>
    </message>
    <message id="hackd6.why.all_enhanced">
      <source>Every weapon at hand is enhanced already.</source>
      <translation>Tutte le armi in uso sono già potenziate.</translation>
    </message>
    <message id="hackd6.why.at_work">
      <source>It is already at work.</source>
      <translation>È già in funzione.</translation>
    </message>
    <message id="hackd6.why.attack_first">
      <source>It follows an ordinary attack.</source>
      <translation>Si usa dopo un attacco normale.</translation>
    </message>
    <message id="hackd6.why.cannot_act">
      <source>{name} cannot act now.</source>
      <translation>{name} ora non può agire.</translation>
    </message>
    <message id="hackd6.why.few_resources">
      <source>It takes resources worth {cost}, and the party’s are worth {value}.</source>
      <translation>Servono risorse per {cost} crediti; quelle del gruppo ne valgono {value}.</translation>
    </message>
    <message id="hackd6.why.flatline">
      <source>Only for someone else, under 2 HP.</source>
      <translation>Solo su un compagno che abbia meno di 2 PV.</translation>
    </message>
    <message id="hackd6.why.frightened">
      <source>Too frightened to come close, and no ranged weapon.</source>
      <translation>Troppa paura per avvicinarsi, e nessuna arma a distanza.</translation>
    </message>
    <message id="hackd6.why.hidden">
      <source>Already out of sight.</source>
      <translation>È già al coperto.</translation>
    </message>
    <message id="hackd6.why.in_fight">
      <source>Not during a fight.</source>
      <translation>Non durante un combattimento.</translation>
    </message>
    <message id="hackd6.why.last_hp">
      <source>Too few HP to pay for it.</source>
      <translation>Troppo pochi PV per pagarne il costo.</translation>
    </message>
    <message id="hackd6.why.leap">
      <source>It takes both a ranged and a melee attack.</source>
      <translation>Servono un attacco a distanza e uno in mischia.</translation>
    </message>
    <message id="hackd6.why.no_blade">
      <source>Both attacks must be made with a blade.</source>
      <translation>Entrambi gli attacchi vanno fatti con un’arma bianca.</translation>
    </message>
    <message id="hackd6.why.no_evening">
      <source>Begin the evening first.</source>
      <translation>Prima cominciate la serata.</translation>
    </message>
    <message id="hackd6.why.no_fight">
      <source>Only in a fight.</source>
      <translation>Solo in combattimento.</translation>
    </message>
    <message id="hackd6.why.no_implant">
      <source>First pick the implant’s condition, in the character’s menu.</source>
      <translation>Prima scegliete lo stato dell’impianto, dal menu del personaggio.</translation>
    </message>
    <message id="hackd6.why.no_medkit">
      <source>No medkit left.</source>
      <translation>Kit medici finiti.</translation>
    </message>
    <message id="hackd6.why.no_opening.opportunity">
      <source>No enemy is down to half its HP.</source>
      <translation>Nessun nemico è sceso a metà dei PV.</translation>
    </message>
    <message id="hackd6.why.no_opening.support">
      <source>Only against an enemy that has just traded blows with an ally.</source>
      <translation>Solo contro un nemico che si è appena scontrato con un alleato.</translation>
    </message>
    <message id="hackd6.why.no_patient">
      <source>It would help nobody now.</source>
      <translation>Ora non servirebbe a nessuno.</translation>
    </message>
    <message id="hackd6.why.no_target">
      <source>There is nobody to attack.</source>
      <translation>Non c’è nessuno da attaccare.</translation>
    </message>
    <message id="hackd6.why.not_known">
      <source>The character does not have that ability.</source>
      <translation>Il personaggio non ha questa abilità.</translation>
    </message>
    <message id="hackd6.why.not_now">
      <source>That cannot be done at this point.</source>
      <translation>In questo momento non si può.</translation>
    </message>
    <message id="hackd6.why.not_poisoned">
      <source>Not poisoned.</source>
      <translation>Nessun veleno in corpo.</translation>
    </message>
    <message id="hackd6.why.once_a_session">
      <source>One try a game session.</source>
      <translation>Un solo tentativo per sessione.</translation>
    </message>
    <message id="hackd6.why.too_dear" numerus="yes">
      <source>The party has only {n} credits.</source>
      <translation>
        <numerusform>Il gruppo ha solo {n} credito.</numerusform>
        <numerusform>Il gruppo ha solo {n} crediti.</numerusform>
      </translation>
    </message>
    <message id="hackd6.why.treated">
      <source>Once a patient between encounters.</source>
      <translation>Una volta per paziente tra un incontro e l’altro.</translation>
    </message>
    <message id="hackd6.why.tried">
      <source>Already tried; try again after the next scene.</source>
      <translation>Già tentato; riprovate dopo la prossima scena.</translation>
    </message>
    <message id="hackd6.why.unhurt">
      <source>Not hurt.</source>
      <translation>Nessuna ferita.</translation>
    </message>
    <message id="hackd6.why.used">
      <source>Already used in this fight.</source>
      <translation>Già usata in questo combattimento.</translation>
    </message>
    <message id="hackd6.why.used_this_turn">
      <source>Already used in this turn.</source>
      <translation>Già usata in questo turno.</translation>
    </message>
    <message id="hackd6.why.woken">
      <source>Healing wakes a character only once in a fight.</source>
      <translation>Le cure fanno rinvenire un personaggio una sola volta per combattimento.</translation>
    </message>
  </context>
</TS>
