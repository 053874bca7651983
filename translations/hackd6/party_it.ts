<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.effect.frightened">
      <source>Keeps away from the cause</source>
      <translation>Sta lontano dalla causa</translation>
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
    <message id="hackd6.fight.numbered">
      <source>{name} {number}</source>
      <translation>{name} {number}</translation>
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
    <message id="hackd6.fix.number">
      <source>{name} · {what}: now {value}</source>
      <translation>{name} · {what}: ora {value}</translation>
    </message>
    <message id="hackd6.gear.added">
      <source>{name} gains an item: {item}.</source>
      <translation>{name} ottiene un oggetto: {item}.</translation>
    </message>
    <message id="hackd6.gear.armour">
      <source>{stat} · stops {rating}</source>
      <translation>{stat} · assorbe {rating}</translation>
    </message>
    <message id="hackd6.gear.artefact">
      <source>{stat} +{bonus}, once · {n} credits</source>
      <translation>{stat} +{bonus}, una volta · {n} crediti</translation>
    </message>
    <message id="hackd6.gear.dropped">
      <source>{name} leaves an item behind: {item}.</source>
      <translation>{name} abbandona un oggetto: {item}.</translation>
    </message>
    <message id="hackd6.gear.enhanced">
      <source>{name} (enhanced)</source>
      <translation>{name} (arma potenziata)</translation>
    </message>
    <message id="hackd6.gear.equipped">
      <source>{name} equips: {item}.</source>
      <translation>{name} equipaggia: {item}.</translation>
    </message>
    <message id="hackd6.gear.give_to">
      <source>Who gets it?</source>
      <translation>A chi?</translation>
    </message>
    <message id="hackd6.gear.give_what">
      <source>What does {name} give?</source>
      <translation>Che cosa cede {name}?</translation>
    </message>
    <message id="hackd6.gear.given">
      <source>{name} hands {other} an item: {item}.</source>
      <translation>{name} passa un oggetto a {other}: {item}.</translation>
    </message>
    <message id="hackd6.gear.gone">
      <source>That item is no longer there.</source>
      <translation>Quell’oggetto non c’è più.</translation>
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
      <translation>Si possono equipaggiare solo armi e armature.</translation>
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
    <message id="hackd6.gear.stowed">
      <source>{name} stows: {item}.</source>
      <translation>{name} ripone: {item}.</translation>
    </message>
    <message id="hackd6.gear.weapon">
      <source>{stat} · damage {damage}</source>
      <translation>{stat} · danno {damage}</translation>
    </message>
    <message id="hackd6.grow.at_most">
      <source>A stat stops at {value}: put the point in another.</source>
      <translation>Una caratteristica si ferma a {value}: metti il punto in un’altra.</translation>
    </message>
    <message id="hackd6.grow.implant">
      <source>{name} picks the condition that the implant controls</source>
      <translation>{name} sceglie lo stato su cui agisce l’impianto</translation>
    </message>
    <message id="hackd6.grow.implanted">
      <source>{name} has the implant tuned to a condition: {condition}.</source>
      <translation>{name} regola l’impianto su uno stato: {condition}.</translation>
    </message>
    <message id="hackd6.grow.learns">
      <source>{name} learns: {abilities:and}.</source>
      <translation>{name} impara: {abilities:and}.</translation>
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
      <source>{name} improves: {stat} is now {value}.</source>
      <translation>{name} migliora: {stat} sale a {value}.</translation>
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
      <translation>Un personaggio incosciente che viene colpito muore. A Difficile è sempre così.</translation>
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
      <translation>Quanto sono forti i nemici che compaiono. A Difficile attaccano anche chi è a terra privo di sensi.</translation>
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
  </context>
</TS>
