<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.board.awarded" numerus="yes">
      <source>{names:and} {names:gains/gain} {n} experience</source>
      <translation>
        <numerusform>{names:and} {names:guadagna/guadagnano} {n} punto esperienza</numerusform>
        <numerusform>{names:and} {names:guadagna/guadagnano} {n} punti esperienza</numerusform>
      </translation>
    </message>
    <message id="hexgrid.board.experience_set" numerus="yes">
      <source>{name} now has {n} experience</source>
      <translation>
        <numerusform>{name} ora ha {n} punto esperienza</numerusform>
        <numerusform>{name} ora ha {n} punti esperienza</numerusform>
      </translation>
    </message>
    <message id="hexgrid.board.forgets">
      <source>{name} gives up the feat {feat}</source>
      <translation>{name} rinuncia al talento {feat}</translation>
    </message>
    <message id="hexgrid.board.largest">
      <source>The board is as large as the party’s settings allow</source>
      <translation>La griglia ha già la grandezza massima consentita dalle impostazioni</translation>
    </message>
    <message id="hexgrid.board.learns">
      <source>{name} learns the feat {feat}</source>
      <translation>{name} impara il talento {feat}</translation>
    </message>
    <message id="hexgrid.board.locked">
      <source>During an encounter the board is locked, but you can sketch a plan</source>
      <translation>Durante un incontro la griglia è bloccata, ma potete abbozzare un piano</translation>
    </message>
    <message id="hexgrid.board.no_plan">
      <source>Nothing is planned there</source>
      <translation>Lì non c’è nulla di pianificato</translation>
    </message>
    <message id="hexgrid.board.on_paper">
      <source>{name:Own} grid is kept on paper</source>
      <translation>La griglia {name:di} è su carta</translation>
    </message>
    <message id="hexgrid.board.only_once">
      <source>A pirate can have {feat} only once</source>
      <translation>Il talento {feat} si può avere una volta sola</translation>
    </message>
    <message id="hexgrid.board.outside">
      <source>That reaches off the board</source>
      <translation>Così esce dalla griglia</translation>
    </message>
    <message id="hexgrid.board.taken">
      <source>A hex there is already filled</source>
      <translation>Lì c’è un esagono già occupato</translation>
    </message>
    <message id="hexgrid.board.too_dear">
      <source>Not enough experience: it costs {cost}, with {has} to spend</source>
      <translation>L’esperienza non basta: il costo è {cost}, e ne avete {has}</translation>
    </message>
    <message id="hexgrid.board.wrong_shape" numerus="yes">
      <source>This feat covers {n} connected hexes, in a shape that it allows</source>
      <translation>
        <numerusform>Questo talento occupa {n} esagono</numerusform>
        <numerusform>Questo talento occupa {n} esagoni uniti, in una forma consentita</numerusform>
      </translation>
    </message>
    <message id="hexgrid.casting.armour">
      <source>No spells can be cast with {item:the} on</source>
      <translation>Non si lanciano incantesimi {item:con} addosso</translation>
    </message>
    <message id="hexgrid.casting.hands">
      <source>Casting needs two empty hands or a staff</source>
      <translation>Per gli incantesimi servono due mani libere o un bastone</translation>
    </message>
    <message id="hexgrid.creature.base_hp">
      <source>HP before Health</source>
      <translation>PV prima della Salute</translation>
    </message>
    <message id="hexgrid.creature.charisma">
      <source>Charisma</source>
      <translation>Carisma</translation>
    </message>
    <message id="hexgrid.creature.feats">
      <source>Feats</source>
      <translation>Talenti</translation>
    </message>
    <message id="hexgrid.creature.health">
      <source>Health</source>
      <translation>Salute</translation>
    </message>
    <message id="hexgrid.creature.intelligence">
      <source>Intelligence</source>
      <translation>Intelligenza</translation>
    </message>
    <message id="hexgrid.creature.items">
      <source>Equipment</source>
      <translation>Equipaggiamento</translation>
    </message>
    <message id="hexgrid.creature.luck">
      <source>Luck</source>
      <translation>Fortuna</translation>
    </message>
    <message id="hexgrid.creature.magic">
      <source>Magic</source>
      <translation>Magia</translation>
    </message>
    <message id="hexgrid.creature.might">
      <source>Might</source>
      <translation>Potenza</translation>
    </message>
    <message id="hexgrid.creature.perception">
      <source>Perception</source>
      <translation>Percezione</translation>
    </message>
    <message id="hexgrid.creature.quickness">
      <source>Quickness</source>
      <translation>Rapidità</translation>
    </message>
    <message id="hexgrid.creature.spirit">
      <source>Spirit</source>
      <translation>Spirito</translation>
    </message>
    <message id="hexgrid.fact.adds">
      <source>{stat} {value:+}</source>
      <translation>{stat} {value:+}</translation>
    </message>
    <message id="hexgrid.fact.all">
      <source>{facts:dots}</source>
      <translation>{facts:dots}</translation>
    </message>
    <message id="hexgrid.fact.allies">
      <source>every ally in range</source>
      <translation>tutti gli alleati a tiro</translation>
    </message>
    <message id="hexgrid.fact.boost">
      <source>extra mana for range or cooldown: up to {value}</source>
      <translation>mana in più per gittata o attesa: fino a {value}</translation>
    </message>
    <message id="hexgrid.fact.cone">
      <source>T-shaped cone</source>
      <translation>cono a T</translation>
    </message>
    <message id="hexgrid.fact.cooldown">
      <source>cooldown {value}</source>
      <translation>attesa {value}</translation>
    </message>
    <message id="hexgrid.fact.cover_roll">
      <source>When attacked, in cover on a roll of {value}+</source>
      <translation>Sotto attacco, ha copertura con un tiro di {value}+</translation>
    </message>
    <message id="hexgrid.fact.cross">
      <source>cross-shaped blast</source>
      <translation>esplosione a croce</translation>
    </message>
    <message id="hexgrid.fact.damage">
      <source>Damage {value}</source>
      <translation>Danno {value}</translation>
    </message>
    <message id="hexgrid.fact.damage_equals">
      <source>Damage = {value}</source>
      <translation>Danno = {value}</translation>
    </message>
    <message id="hexgrid.fact.drain">
      <source>heals the user by half the damage</source>
      <translation>cura chi lo usa per metà dei danni</translation>
    </message>
    <message id="hexgrid.fact.enemies">
      <source>every enemy in range</source>
      <translation>tutti i nemici a tiro</translation>
    </message>
    <message id="hexgrid.fact.extra">
      <source>With {needs:and}: {effect}</source>
      <translation>Con {needs:and}: {effect}</translation>
    </message>
    <message id="hexgrid.fact.fire">
      <source>fire</source>
      <translation>fuoco</translation>
    </message>
    <message id="hexgrid.fact.hands" numerus="yes">
      <source>{n} hands</source>
      <translation>
        <numerusform>{n} mano</numerusform>
        <numerusform>{n} mani</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fact.heal">
      <source>Heals {value} HP</source>
      <translation>Cura {value} PV</translation>
    </message>
    <message id="hexgrid.fact.ignores_cover">
      <source>ignores cover</source>
      <translation>ignora la copertura</translation>
    </message>
    <message id="hexgrid.fact.inspire">
      <source>Next attack + {value}</source>
      <translation>Prossimo attacco + {value}</translation>
    </message>
    <message id="hexgrid.fact.mana">
      <source>mana {value}</source>
      <translation>mana {value}</translation>
    </message>
    <message id="hexgrid.fact.move">
      <source>A second move</source>
      <translation>Un secondo movimento</translation>
    </message>
    <message id="hexgrid.fact.named">
      <source>{name}: {facts}</source>
      <translation>{name}: {facts}</translation>
    </message>
    <message id="hexgrid.fact.once">
      <source>only once</source>
      <translation>una volta sola</translation>
    </message>
    <message id="hexgrid.fact.pierce">
      <source>pierces Absorb {value}</source>
      <translation>perfora Assorbimento {value}</translation>
    </message>
    <message id="hexgrid.fact.pin">
      <source>stops the next move</source>
      <translation>blocca il prossimo movimento</translation>
    </message>
    <message id="hexgrid.fact.push">
      <source>pushes {value}</source>
      <translation>spinge di {value}</translation>
    </message>
    <message id="hexgrid.fact.quick">
      <source>takes no action</source>
      <translation>non richiede un’azione</translation>
    </message>
    <message id="hexgrid.fact.range">
      <source>range {value}</source>
      <translation>gittata {value}</translation>
    </message>
    <message id="hexgrid.fact.reload">
      <source>reload</source>
      <translation>da ricaricare</translation>
    </message>
    <message id="hexgrid.fact.revive">
      <source>Revives at 1 HP and heals {value}</source>
      <translation>Rianima a 1 PV e ne cura {value}</translation>
    </message>
    <message id="hexgrid.fact.self">
      <source>on oneself</source>
      <translation>su di sé</translation>
    </message>
    <message id="hexgrid.fact.shrapnel">
      <source>needs shrapnel</source>
      <translation>richiede la mitraglia</translation>
    </message>
    <message id="hexgrid.fact.size">
      <source>Size {n}</source>
      <translation>Taglia {n}</translation>
    </message>
    <message id="hexgrid.fact.splash">
      <source>{value} beside the centre</source>
      <translation>{value} accanto al centro</translation>
    </message>
    <message id="hexgrid.fact.sum">
      <source>{parts:sum}</source>
      <translation>{parts:sum}</translation>
    </message>
    <message id="hexgrid.fact.uses" numerus="yes">
      <source>{n} left</source>
      <translation>
        <numerusform>ne resta {n}</numerusform>
        <numerusform>ne restano {n}</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fact.ward">
      <source>Gives Absorb {value}</source>
      <translation>Dà Assorbimento {value}</translation>
    </message>
    <message id="hexgrid.fact.weapon">
      <source>A melee attack</source>
      <translation>Un attacco in mischia</translation>
    </message>
    <message id="hexgrid.fact.weapon_plus">
      <source>A melee attack + {value}</source>
      <translation>Un attacco in mischia + {value}</translation>
    </message>
    <message id="hexgrid.feat_kind.ability">
      <source>Ability</source>
      <translation>Abilità</translation>
    </message>
    <message id="hexgrid.feat_kind.passive">
      <source>Passive</source>
      <translation>Passivo</translation>
    </message>
    <message id="hexgrid.feat_kind.spell">
      <source>Spell</source>
      <translation>Incantesimo</translation>
    </message>
    <message id="hexgrid.gear.full">
      <source>A pirate carries at most {limit} different items</source>
      <translation>Un pirata porta al massimo {limit} oggetti diversi</translation>
    </message>
    <message id="hexgrid.gear.loss">
      <source>The change costs {name} {losses:and}</source>
      <translation>Con il cambio {name} perde {losses:and}</translation>
    </message>
    <message id="hexgrid.gear.loss.absorb">
      <source>{n} Absorb</source>
      <translation>{n} di Assorbimento</translation>
    </message>
    <message id="hexgrid.gear.loss.hp">
      <source>{n} maximum HP</source>
      <translation>{n} PV massimi</translation>
    </message>
    <message id="hexgrid.gear.needs_hands" numerus="yes">
      <source>Needs {n} empty hands</source>
      <translation>
        <numerusform>Richiede una mano libera</numerusform>
        <numerusform>Richiede {n} mani libere</numerusform>
      </translation>
    </message>
    <message id="hexgrid.gear.not_carried">
      <source>That item is no longer carried</source>
      <translation>Quell’oggetto non c’è più</translation>
    </message>
    <message id="hexgrid.gear.parts_with">
      <source>{name} parts with {item:one}</source>
      <translation>{name} rinuncia a {item:one}</translation>
    </message>
    <message id="hexgrid.gear.puts_away">
      <source>{name} puts {item:the} away</source>
      <translation>{name} ripone {item:the}</translation>
    </message>
    <message id="hexgrid.gear.readies">
      <source>{name} frees both hands for {item:the}</source>
      <translation>{name} si libera le mani per {item:the}</translation>
    </message>
    <message id="hexgrid.gear.receives">
      <source>{name} gets {item:one}</source>
      <translation>{name} ottiene {item:one}</translation>
    </message>
    <message id="hexgrid.gear.takes_up">
      <source>{name} takes up {item:the}</source>
      <translation>{name} prende {item:the}</translation>
    </message>
    <message id="hexgrid.gives.absorb">
      <source>Absorb {value}</source>
      <translation>Assorbimento {value}</translation>
    </message>
    <message id="hexgrid.gives.armoured_casting">
      <source>May cast spells in armour</source>
      <translation>Può lanciare incantesimi in armatura</translation>
    </message>
    <message id="hexgrid.gives.cover_roll">
      <source>Chance of cover when attacked: {value} in 6</source>
      <translation>Probabilità di copertura sotto attacco: {value} su 6</translation>
    </message>
    <message id="hexgrid.gives.flanker">
      <source>Might and Magic + {value} against adjacent enemies, multiplied by adjacent allies with Flanker</source>
      <translation>Potenza e Magia + {value} contro i nemici adiacenti, moltiplicato per gli alleati adiacenti con Fiancheggiatore</translation>
    </message>
    <message id="hexgrid.gives.healing">
      <source>Healing given + {value}</source>
      <translation>Cure prestate + {value}</translation>
    </message>
    <message id="hexgrid.gives.initiative">
      <source>Initiative + {value}</source>
      <translation>Iniziativa + {value}</translation>
    </message>
    <message id="hexgrid.gives.juggernaut">
      <source>HP lost is added to the next melee attack</source>
      <translation>I PV persi si sommano al prossimo attacco in mischia</translation>
    </message>
    <message id="hexgrid.gives.mana_flow">
      <source>Mana regained each turn: {value}</source>
      <translation>Mana recuperato a ogni turno: {value}</translation>
    </message>
    <message id="hexgrid.gives.max_hp">
      <source>Maximum HP + {value}</source>
      <translation>PV massimi + {value}</translation>
    </message>
    <message id="hexgrid.gives.max_mana">
      <source>Maximum mana + {value}</source>
      <translation>Mana massimo + {value}</translation>
    </message>
    <message id="hexgrid.gives.melee_damage">
      <source>Melee damage + {value}</source>
      <translation>Danno in mischia + {value}</translation>
    </message>
    <message id="hexgrid.gives.move">
      <source>Move + {value}</source>
      <translation>Movimento + {value}</translation>
    </message>
    <message id="hexgrid.gives.quick_reload">
      <source>May reload instead of moving</source>
      <translation>Può ricaricare invece di muoversi</translation>
    </message>
    <message id="hexgrid.gives.regeneration">
      <source>HP regained each turn: {value}</source>
      <translation>PV recuperati a ogni turno: {value}</translation>
    </message>
    <message id="hexgrid.gives.riposte">
      <source>Damage back at a melee attacker: {value}</source>
      <translation>Danni a chi attacca in mischia: {value}</translation>
    </message>
    <message id="hexgrid.gives.short_diagonals">
      <source>Diagonal steps cost 1</source>
      <translation>I passi in diagonale costano 1</translation>
    </message>
    <message id="hexgrid.gives.shot_damage">
      <source>Damage of shots + {value}</source>
      <translation>Danno degli spari + {value}</translation>
    </message>
    <message id="hexgrid.gives.shot_range">
      <source>Range of shots + {value}</source>
      <translation>Gittata degli spari + {value}</translation>
    </message>
    <message id="hexgrid.gives.shots_ignore_cover">
      <source>Shots ignore cover</source>
      <translation>Gli spari ignorano la copertura</translation>
    </message>
    <message id="hexgrid.gives.spell_damage">
      <source>Damage of spells + {value}</source>
      <translation>Danno degli incantesimi + {value}</translation>
    </message>
    <message id="hexgrid.gives.trample">
      <source>May step into the square of an enemy knocked out</source>
      <translation>Può entrare nella casella di un nemico messo fuori combattimento</translation>
    </message>
    <message id="hexgrid.item_kind.armour">
      <source>Armour</source>
      <translation>Armatura</translation>
    </message>
    <message id="hexgrid.item_kind.consumable">
      <source>Consumable</source>
      <translation>Consumabile</translation>
    </message>
    <message id="hexgrid.item_kind.shield">
      <source>Shield</source>
      <translation>Scudo</translation>
    </message>
    <message id="hexgrid.item_kind.staff">
      <source>Staff</source>
      <translation>Bastone</translation>
    </message>
    <message id="hexgrid.item_kind.trinket">
      <source>Trinket</source>
      <translation>Amuleto</translation>
    </message>
    <message id="hexgrid.item_kind.weapon">
      <source>Weapon</source>
      <translation>Arma</translation>
    </message>
    <message id="hexgrid.measure.adjacent">
      <source>adjacent {stat}</source>
      <translation>{stat} adiacente</translation>
    </message>
    <message id="hexgrid.measure.row">
      <source>row of {stat}</source>
      <translation>fila di {stat}</translation>
    </message>
    <message id="hexgrid.measure.total">
      <source>{stat}</source>
      <translation>{stat}</translation>
    </message>
    <message id="hexgrid.need.adjacent" numerus="yes">
      <source>{n} adjacent {stat}</source>
      <translation>
        <numerusform>{stat} adiacente</numerusform>
        <numerusform>{n} esagoni adiacenti di {stat}</numerusform>
      </translation>
    </message>
    <message id="hexgrid.need.has">
      <source>{need} (has {has})</source>
      <translation>{need} (ora {has})</translation>
    </message>
    <message id="hexgrid.need.lacks">
      <source>Needs {needs:and}</source>
      <translation>Richiede {needs:and}</translation>
    </message>
    <message id="hexgrid.need.row">
      <source>a row of {n} {stat}</source>
      <translation>una fila di {stat} lunga {n}</translation>
    </message>
    <message id="hexgrid.need.total">
      <source>total {stat} {n}</source>
      <translation>{stat} totale {n}</translation>
    </message>
    <message id="hexgrid.paper.to_board">
      <source>{name} now plays by the hex grid</source>
      <translation>{name} ora gioca con la griglia di esagoni</translation>
    </message>
    <message id="hexgrid.paper.to_paper">
      <source>{name} now plays by typed totals</source>
      <translation>{name} ora gioca con i totali inseriti a mano</translation>
    </message>
    <message id="hexgrid.recruit.hint">
      <source>Experience fills hexes with stats and feats.</source>
      <translation>L’esperienza riempie gli esagoni di caratteristiche e talenti.</translation>
    </message>
    <message id="hexgrid.recruit.roll">
      <source>{name} rolls 10d4 for experience</source>
      <translation>{name} tira 10d4 per l’esperienza</translation>
    </message>
    <message id="hexgrid.stat.charisma">
      <source>Charisma</source>
      <translation>Carisma</translation>
    </message>
    <message id="hexgrid.stat.health">
      <source>Health</source>
      <translation>Salute</translation>
    </message>
    <message id="hexgrid.stat.intelligence">
      <source>Intelligence</source>
      <translation>Intelligenza</translation>
    </message>
    <message id="hexgrid.stat.luck">
      <source>Luck</source>
      <translation>Fortuna</translation>
    </message>
    <message id="hexgrid.stat.magic">
      <source>Magic</source>
      <translation>Magia</translation>
    </message>
    <message id="hexgrid.stat.might">
      <source>Might</source>
      <translation>Potenza</translation>
    </message>
    <message id="hexgrid.stat.perception">
      <source>Perception</source>
      <translation>Percezione</translation>
    </message>
    <message id="hexgrid.stat.quickness">
      <source>Quickness</source>
      <translation>Rapidità</translation>
    </message>
    <message id="hexgrid.stat.spirit">
      <source>Spirit</source>
      <translation>Spirito</translation>
    </message>
    <message id="hexgrid.stat_short.charisma">
      <source>CHA</source>
      <translation>CAR</translation>
    </message>
    <message id="hexgrid.stat_short.health">
      <source>HEA</source>
      <translation>SAL</translation>
    </message>
    <message id="hexgrid.stat_short.intelligence">
      <source>INT</source>
      <translation>INT</translation>
    </message>
    <message id="hexgrid.stat_short.luck">
      <source>LUC</source>
      <translation>FOR</translation>
    </message>
    <message id="hexgrid.stat_short.magic">
      <source>MAG</source>
      <translation>MAG</translation>
    </message>
    <message id="hexgrid.stat_short.might">
      <source>MIG</source>
      <translation>POT</translation>
    </message>
    <message id="hexgrid.stat_short.perception">
      <source>PER</source>
      <translation>PER</translation>
    </message>
    <message id="hexgrid.stat_short.quickness">
      <source>QUI</source>
      <translation>RAP</translation>
    </message>
    <message id="hexgrid.stat_short.spirit">
      <source>SPI</source>
      <translation>SPI</translation>
    </message>
  </context>
</TS>
