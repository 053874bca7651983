<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.creature.armour">
      <source>Armour</source>
      <translation>Armatura</translation>
    </message>
    <message id="hackd6.creature.attack">
      <source>ATK</source>
      <translation>ATK</translation>
    </message>
    <message id="hackd6.creature.being">
      <source>Kind of being</source>
      <translation>Natura</translation>
    </message>
    <message id="hackd6.creature.defence">
      <source>DEF</source>
      <translation>DEF</translation>
    </message>
    <message id="hackd6.creature.effect">
      <source>Effect</source>
      <translation>Effetto</translation>
    </message>
    <message id="hackd6.creature.enhanced">
      <source>Enhanced weapon</source>
      <translation>Arma potenziata</translation>
    </message>
    <message id="hackd6.creature.hp">
      <source>Hit points</source>
      <translation>Punti vita</translation>
    </message>
    <message id="hackd6.creature.weapon">
      <source>Weapon</source>
      <translation>Arma</translation>
    </message>
    <message id="hackd6.pane.abilities">
      <source>Abilities</source>
      <translation>Abilità</translation>
    </message>
    <message id="hackd6.pane.add">
      <source>Add</source>
      <translation>Aggiungi</translation>
    </message>
    <message id="hackd6.pane.add_item">
      <source>Add an item</source>
      <translation>Aggiungi un oggetto</translation>
    </message>
    <message id="hackd6.pane.ancestry">
      <source>Ancestry</source>
      <translation>Etnia</translation>
    </message>
    <message id="hackd6.pane.another_name">
      <source>Suggest another name</source>
      <translation>Suggerisci un altro nome</translation>
    </message>
    <message id="hackd6.pane.armour.0">
      <source>none</source>
      <translation>nessuna</translation>
    </message>
    <message id="hackd6.pane.armour.1">
      <source>light (1)</source>
      <translation>leggera (1)</translation>
    </message>
    <message id="hackd6.pane.armour.2">
      <source>medium (2)</source>
      <translation>media (2)</translation>
    </message>
    <message id="hackd6.pane.armour.3">
      <source>heavy (3)</source>
      <translation>pesante (3)</translation>
    </message>
    <message id="hackd6.pane.at_level">
      <source>Level {level}: {names}</source>
      <translation>Livello {level}: {names}</translation>
    </message>
    <message id="hackd6.pane.bonus">
      <source>The ancestry’s point</source>
      <translation>Il punto dell’etnia</translation>
    </message>
    <message id="hackd6.pane.columns_note">
      <source>ATK and DEF count when the party’s settings say so, or when there is no challenge rating. Only animals can be tamed.</source>
      <translation>ATK e DEF contano se lo dicono le impostazioni del gruppo, o se manca il grado di sfida. Solo gli animali si possono addomesticare.</translation>
    </message>
    <message id="hackd6.pane.conditions">
      <source>Is {names:and}</source>
      <translation>È {names:and}</translation>
    </message>
    <message id="hackd6.pane.drop">
      <source>Drop: {item}</source>
      <translation>Abbandona: {item}</translation>
    </message>
    <message id="hackd6.pane.from_challenge">
      <source>from the challenge rating</source>
      <translation>dal grado di sfida</translation>
    </message>
    <message id="hackd6.pane.give">
      <source>Give: {item}</source>
      <translation>Cedi: {item}</translation>
    </message>
    <message id="hackd6.pane.hp">
      <source>{hp} HP</source>
      <translation>{hp} PV</translation>
    </message>
    <message id="hackd6.pane.hp_of">
      <source>{hp} of {most} HP</source>
      <translation>{hp} PV su {most}</translation>
    </message>
    <message id="hackd6.pane.implant">
      <source>Cyborg implant: {condition}</source>
      <translation>Impianto cyborg: {condition}</translation>
    </message>
    <message id="hackd6.pane.in_use">
      <source>In use</source>
      <translation>In uso</translation>
    </message>
    <message id="hackd6.pane.item">
      <source>Item</source>
      <translation>Oggetto</translation>
    </message>
    <message id="hackd6.pane.join">
      <source>Join the party</source>
      <translation>Entra nel gruppo</translation>
    </message>
    <message id="hackd6.pane.kit">
      <source>Kit</source>
      <translation>Equipaggiamento</translation>
    </message>
    <message id="hackd6.pane.knack">
      <source>+1 on tests: {tag}</source>
      <translation>+1 alle prove: {tag}</translation>
    </message>
    <message id="hackd6.pane.known">
      <source>Known: {name}</source>
      <translation>Appresa: {name}</translation>
    </message>
    <message id="hackd6.pane.learn">
      <source>Learn</source>
      <translation>Impara</translation>
    </message>
    <message id="hackd6.pane.learn_this">
      <source>Learn: {name}</source>
      <translation>Impara: {name}</translation>
    </message>
    <message id="hackd6.pane.level">
      <source>level {level}</source>
      <translation>livello {level}</translation>
    </message>
    <message id="hackd6.pane.lines">
      <source>{first}
{rest}</source>
      <translation>{first}
{rest}</translation>
    </message>
    <message id="hackd6.pane.medkit_use">
      <source>As an action, heal 3 HP.</source>
      <translation>Con un’azione cura 3 PV.</translation>
    </message>
    <message id="hackd6.pane.move">
      <source>Move a point, if you like</source>
      <translation>Spostate un punto, se volete</translation>
    </message>
    <message id="hackd6.pane.move_to">
      <source>+1 {new}, −1 {old}</source>
      <translation>+1 {new}, −1 {old}</translation>
    </message>
    <message id="hackd6.pane.no_abilities">
      <source>None yet. The first come at level 2, when a game session ends.</source>
      <translation>Ancora nessuna. Le prime arrivano al livello 2, a fine sessione.</translation>
    </message>
    <message id="hackd6.pane.no_effect">
      <source>none</source>
      <translation>nessuno</translation>
    </message>
    <message id="hackd6.pane.no_implant">
      <source>Pick the implant’s condition</source>
      <translation>Scegliete lo stato dell’impianto</translation>
    </message>
    <message id="hackd6.pane.no_move">
      <source>Leave them as they are</source>
      <translation>Nessuno spostamento</translation>
    </message>
    <message id="hackd6.pane.out_of">
      <source>/ {most} HP</source>
      <translation>/ {most} PV</translation>
    </message>
    <message id="hackd6.pane.pair">
      <source>{first} · {second}</source>
      <translation>{first} · {second}</translation>
    </message>
    <message id="hackd6.pane.pet">
      <source>Tamed: it attacks with your Instinct.</source>
      <translation>Animale addomesticato: attacca con l’Istinto di chi lo guida.</translation>
    </message>
    <message id="hackd6.pane.plus_one">
      <source>+1 {stat}</source>
      <translation>+1 {stat}</translation>
    </message>
    <message id="hackd6.pane.points" numerus="yes">
      <source>{n} stat points to spend</source>
      <translation>
        <numerusform>{n} punto caratteristica da spendere</numerusform>
        <numerusform>{n} punti caratteristica da spendere</numerusform>
      </translation>
    </message>
    <message id="hackd6.pane.profession">
      <source>Profession</source>
      <translation>Professione</translation>
    </message>
    <message id="hackd6.pane.random">
      <source>Pick at random</source>
      <translation>Scegli a caso</translation>
    </message>
    <message id="hackd6.pane.spend">
      <source>Spend a point: {stat}</source>
      <translation>Spendi un punto: {stat}</translation>
    </message>
    <message id="hackd6.pane.stat_is">
      <source>{stat} {value}</source>
      <translation>{stat} {value}</translation>
    </message>
    <message id="hackd6.pane.to_come">
      <source>Abilities to come</source>
      <translation>Abilità future</translation>
    </message>
    <message id="hackd6.pane.understood">
      <source>Its purpose is known</source>
      <translation>Si sa a cosa serve</translation>
    </message>
    <message id="hackd6.pane.unknown">
      <source>Not yet known: {name}</source>
      <translation>Non ancora appresa: {name}</translation>
    </message>
    <message id="hackd6.pane.use.dexterity">
      <source>Speed and aim; shooting, dodging and fleeing</source>
      <translation>Agilità e mira; tiro, schivata e fuga</translation>
    </message>
    <message id="hackd6.pane.use.instinct">
      <source>Senses and dealing with others; animals and dodging</source>
      <translation>Sensi e rapporti con gli altri; animali e schivata</translation>
    </message>
    <message id="hackd6.pane.use.mind">
      <source>Reasoning and learning; tech weapons, tech armour and dodging</source>
      <translation>Ragionamento e sapere; armi e armature tecnologiche, schivata</translation>
    </message>
    <message id="hackd6.pane.use.toughness">
      <source>Muscle and stamina; melee and physical armour</source>
      <translation>Muscoli e fiato; mischia e armature fisiche</translation>
    </message>
    <message id="hackd6.pane.use_this">
      <source>In use: {item}</source>
      <translation>In uso: {item}</translation>
    </message>
    <message id="hackd6.pane.ware">
      <source>Type</source>
      <translation>Tipo</translation>
    </message>
    <message id="hackd6.pane.ware.armour">
      <source>Armour</source>
      <translation>Armatura</translation>
    </message>
    <message id="hackd6.pane.ware.artefact">
      <source>Artefact</source>
      <translation>Artefatto</translation>
    </message>
    <message id="hackd6.pane.ware.resource">
      <source>Resource</source>
      <translation>Risorsa</translation>
    </message>
    <message id="hackd6.pane.ware.weapon">
      <source>Weapon</source>
      <translation>Arma</translation>
    </message>
    <message id="hackd6.pane.worth">
      <source>Worth in credits</source>
      <translation>Valore in crediti</translation>
    </message>
  </context>
</TS>
