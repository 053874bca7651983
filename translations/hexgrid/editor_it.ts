<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.area.around">
      <source>All in range</source>
      <translation>Tutti a tiro</translation>
    </message>
    <message id="hexgrid.area.cone">
      <source>T-shaped cone</source>
      <translation>Cono a T</translation>
    </message>
    <message id="hexgrid.area.cross">
      <source>Cross-shaped blast</source>
      <translation>Esplosione a croce</translation>
    </message>
    <message id="hexgrid.area.one">
      <source>One target</source>
      <translation>Un bersaglio</translation>
    </message>
    <message id="hexgrid.area.self">
      <source>Oneself</source>
      <translation>Sé stessi</translation>
    </message>
    <message id="hexgrid.bonus.absorb">
      <source>Absorb</source>
      <translation>Assorbimento</translation>
    </message>
    <message id="hexgrid.bonus.armoured_casting">
      <source>Casting in armour</source>
      <translation>Incantesimi in armatura</translation>
    </message>
    <message id="hexgrid.bonus.cover_roll">
      <source>Chance of cover, in sixths</source>
      <translation>Probabilità di copertura, in sesti</translation>
    </message>
    <message id="hexgrid.bonus.flanker">
      <source>Flanking</source>
      <translation>Fiancheggiamento</translation>
    </message>
    <message id="hexgrid.bonus.healing">
      <source>Healing given</source>
      <translation>Cure prestate</translation>
    </message>
    <message id="hexgrid.bonus.initiative">
      <source>Initiative</source>
      <translation>Iniziativa</translation>
    </message>
    <message id="hexgrid.bonus.juggernaut">
      <source>HP lost adds to melee</source>
      <translation>I PV persi si sommano in mischia</translation>
    </message>
    <message id="hexgrid.bonus.mana_flow">
      <source>Mana each turn</source>
      <translation>Mana a ogni turno</translation>
    </message>
    <message id="hexgrid.bonus.max_hp">
      <source>Maximum HP</source>
      <translation>PV massimi</translation>
    </message>
    <message id="hexgrid.bonus.max_mana">
      <source>Maximum mana</source>
      <translation>Mana massimo</translation>
    </message>
    <message id="hexgrid.bonus.melee_damage">
      <source>Melee damage</source>
      <translation>Danno in mischia</translation>
    </message>
    <message id="hexgrid.bonus.move">
      <source>Move</source>
      <translation>Movimento</translation>
    </message>
    <message id="hexgrid.bonus.quick_reload">
      <source>Reload instead of moving</source>
      <translation>Ricarica invece di muoversi</translation>
    </message>
    <message id="hexgrid.bonus.regeneration">
      <source>HP each turn</source>
      <translation>PV a ogni turno</translation>
    </message>
    <message id="hexgrid.bonus.riposte">
      <source>Damage back at melee attackers</source>
      <translation>Danni a chi attacca in mischia</translation>
    </message>
    <message id="hexgrid.bonus.short_diagonals">
      <source>Diagonal steps cost 1</source>
      <translation>I passi in diagonale costano 1</translation>
    </message>
    <message id="hexgrid.bonus.shot_damage">
      <source>Damage of shots</source>
      <translation>Danno degli spari</translation>
    </message>
    <message id="hexgrid.bonus.shot_range">
      <source>Range of shots</source>
      <translation>Gittata degli spari</translation>
    </message>
    <message id="hexgrid.bonus.shots_ignore_cover">
      <source>Shots ignore cover</source>
      <translation>Gli spari ignorano la copertura</translation>
    </message>
    <message id="hexgrid.bonus.spell_damage">
      <source>Damage of spells</source>
      <translation>Danno degli incantesimi</translation>
    </message>
    <message id="hexgrid.bonus.trample">
      <source>Step in after a knock-out</source>
      <translation>Avanza al posto del nemico abbattuto</translation>
    </message>
    <message id="hexgrid.editor.a_copy">
      <source>This is saved as a copy of your own. The original stays as it is.</source>
      <translation>Verrà salvato come copia vostra. L’originale resta com’è.</translation>
    </message>
    <message id="hexgrid.editor.add_condition">
      <source>Only if…</source>
      <translation>Solo se…</translation>
    </message>
    <message id="hexgrid.editor.add_need">
      <source>Add a requirement</source>
      <translation>Aggiungi un requisito</translation>
    </message>
    <message id="hexgrid.editor.add_passive">
      <source>Add a passive bonus</source>
      <translation>Aggiungi un bonus passivo</translation>
    </message>
    <message id="hexgrid.editor.add_power">
      <source>Add an ability</source>
      <translation>Aggiungi un’abilità</translation>
    </message>
    <message id="hexgrid.editor.add_stat">
      <source>Raise a stat</source>
      <translation>Aumenta una caratteristica</translation>
    </message>
    <message id="hexgrid.editor.add_term">
      <source>Stat</source>
      <translation>Caratteristica</translation>
    </message>
    <message id="hexgrid.editor.any_shape">
      <source>Any shape</source>
      <translation>Qualsiasi forma</translation>
    </message>
    <message id="hexgrid.editor.at_least">
      <source>at least</source>
      <translation>almeno</translation>
    </message>
    <message id="hexgrid.editor.copies">
      <source>It is kept in your library, for every party. A pirate who takes it gets a copy, which later edits leave alone.</source>
      <translation>Resta nella vostra raccolta, per tutti i gruppi. Chi lo prende ne riceve una copia, che le modifiche successive non toccano.</translation>
    </message>
    <message id="hexgrid.editor.description">
      <source>Description</source>
      <translation>Descrizione</translation>
    </message>
    <message id="hexgrid.editor.divisor">
      <source>Divisor</source>
      <translation>Divisore</translation>
    </message>
    <message id="hexgrid.editor.edit">
      <source>Edit</source>
      <translation>Modifica</translation>
    </message>
    <message id="hexgrid.editor.effects">
      <source>Effects</source>
      <translation>Effetti</translation>
    </message>
    <message id="hexgrid.editor.feat">
      <source>Feat editor</source>
      <translation>Editor dei talenti</translation>
    </message>
    <message id="hexgrid.editor.hands">
      <source>Hands</source>
      <translation>Mani</translation>
    </message>
    <message id="hexgrid.editor.icon">
      <source>Icon</source>
      <translation>Icona</translation>
    </message>
    <message id="hexgrid.editor.item">
      <source>Item editor</source>
      <translation>Editor degli oggetti</translation>
    </message>
    <message id="hexgrid.editor.kind">
      <source>Kind</source>
      <translation>Tipo</translation>
    </message>
    <message id="hexgrid.editor.measure">
      <source>What is counted</source>
      <translation>Che cosa si conta</translation>
    </message>
    <message id="hexgrid.editor.more">
      <source>More options</source>
      <translation>Altre opzioni</translation>
    </message>
    <message id="hexgrid.editor.name">
      <source>Name</source>
      <translation>Nome</translation>
    </message>
    <message id="hexgrid.editor.needs">
      <source>Requirements</source>
      <translation>Requisiti</translation>
    </message>
    <message id="hexgrid.editor.new_feat">
      <source>Write a new feat…</source>
      <translation>Crea un nuovo talento…</translation>
    </message>
    <message id="hexgrid.editor.new_item">
      <source>Make a new item…</source>
      <translation>Crea un nuovo oggetto…</translation>
    </message>
    <message id="hexgrid.editor.once">
      <source>Only once</source>
      <translation>Una volta sola</translation>
    </message>
    <message id="hexgrid.editor.power_name">
      <source>Its own name, if any</source>
      <translation>Nome proprio, se ne ha uno</translation>
    </message>
    <message id="hexgrid.editor.remove">
      <source>Remove</source>
      <translation>Rimuovi</translation>
    </message>
    <message id="hexgrid.editor.save">
      <source>Save</source>
      <translation>Salva</translation>
    </message>
    <message id="hexgrid.editor.saving">
      <source>Saving: {name}</source>
      <translation>Salvataggio: {name}</translation>
    </message>
    <message id="hexgrid.editor.shape">
      <source>Shape {n}</source>
      <translation>Forma {n}</translation>
    </message>
    <message id="hexgrid.editor.sign">
      <source>Add or subtract</source>
      <translation>Somma o sottrai</translation>
    </message>
    <message id="hexgrid.editor.size">
      <source>Size</source>
      <translation>Taglia</translation>
    </message>
    <message id="hexgrid.editor.times">
      <source>Multiplier</source>
      <translation>Moltiplicatore</translation>
    </message>
    <message id="hexgrid.effect.damage">
      <source>Damage</source>
      <translation>Danno</translation>
    </message>
    <message id="hexgrid.effect.heal">
      <source>Healing</source>
      <translation>Cura</translation>
    </message>
    <message id="hexgrid.effect.inspire">
      <source>A stronger next attack</source>
      <translation>Prossimo attacco più forte</translation>
    </message>
    <message id="hexgrid.effect.move">
      <source>A second move</source>
      <translation>Un secondo movimento</translation>
    </message>
    <message id="hexgrid.effect.revive">
      <source>Revival</source>
      <translation>Rianimazione</translation>
    </message>
    <message id="hexgrid.effect.ward">
      <source>Absorb</source>
      <translation>Assorbimento</translation>
    </message>
    <message id="hexgrid.power.amount">
      <source>Amount</source>
      <translation>Valore</translation>
    </message>
    <message id="hexgrid.power.area">
      <source>Target</source>
      <translation>Bersaglio</translation>
    </message>
    <message id="hexgrid.power.boost">
      <source>Extra mana</source>
      <translation>Mana in più</translation>
    </message>
    <message id="hexgrid.power.cooldown">
      <source>Cooldown</source>
      <translation>Attesa</translation>
    </message>
    <message id="hexgrid.power.drain">
      <source>Heals the user by half the damage</source>
      <translation>Cura chi lo usa per metà dei danni</translation>
    </message>
    <message id="hexgrid.power.effect">
      <source>Effect</source>
      <translation>Effetto</translation>
    </message>
    <message id="hexgrid.power.fire">
      <source>Fire</source>
      <translation>Fuoco</translation>
    </message>
    <message id="hexgrid.power.ignores_cover">
      <source>Ignores cover</source>
      <translation>Ignora la copertura</translation>
    </message>
    <message id="hexgrid.power.mana">
      <source>Mana</source>
      <translation>Mana</translation>
    </message>
    <message id="hexgrid.power.pierce">
      <source>Pierces Absorb</source>
      <translation>Perforazione</translation>
    </message>
    <message id="hexgrid.power.pin">
      <source>Stops the next move</source>
      <translation>Blocca il prossimo movimento</translation>
    </message>
    <message id="hexgrid.power.push">
      <source>Pushes</source>
      <translation>Spinta</translation>
    </message>
    <message id="hexgrid.power.quick">
      <source>Takes no action</source>
      <translation>Non richiede un’azione</translation>
    </message>
    <message id="hexgrid.power.range">
      <source>Range</source>
      <translation>Gittata</translation>
    </message>
    <message id="hexgrid.power.reload">
      <source>Needs reloading</source>
      <translation>Va ricaricato</translation>
    </message>
    <message id="hexgrid.power.shrapnel">
      <source>Needs shrapnel</source>
      <translation>Richiede la mitraglia</translation>
    </message>
    <message id="hexgrid.power.splash">
      <source>Beside the centre</source>
      <translation>Accanto al centro</translation>
    </message>
    <message id="hexgrid.power.with_weapon">
      <source>Adds to a melee attack</source>
      <translation>Si somma a un attacco in mischia</translation>
    </message>
  </context>
</TS>
