<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.creature.prey">
      <source>Goes for</source>
      <translation>Bersaglio preferito</translation>
    </message>
    <message id="hexgrid.creature.prey.casters">
      <source>spellcasters</source>
      <translation>chi lancia incantesimi</translation>
    </message>
    <message id="hexgrid.creature.prey.nearest">
      <source>whoever is nearest</source>
      <translation>chi è più vicino</translation>
    </message>
    <message id="hexgrid.creature.prey.weakest">
      <source>whoever has the fewest HP</source>
      <translation>chi ha meno PV</translation>
    </message>
    <message id="hexgrid.credit">
      <source>After the unfinished game on ExcaliburWiki. The gaps are filled with house rules.</source>
      <translation>Dal gioco incompiuto pubblicato su ExcaliburWiki. Le lacune sono colmate con regole della casa.</translation>
    </message>
    <message id="hexgrid.fight.ability_of">
      <source>{ability} ({source})</source>
      <translation>{ability} ({source})</translation>
    </message>
    <message id="hexgrid.fight.absorb">
      <source>Absorb</source>
      <translation>Assorbimento</translation>
    </message>
    <message id="hexgrid.fight.absorb_of">
      <source>Absorb {n}</source>
      <translation>Assorbimento {n}</translation>
    </message>
    <message id="hexgrid.fight.after_moving">
      <source>{health} · first moves to {cell}</source>
      <translation>{health} · prima va in {cell}</translation>
    </message>
    <message id="hexgrid.fight.aim">
      <source>{name} aims: {ability}</source>
      <translation>{name} prende la mira: {ability}</translation>
    </message>
    <message id="hexgrid.fight.aim_hint">
      <source>Point at the map to see who is caught, and click to let fly. Undo backs out.</source>
      <translation>Indica un punto della mappa per vedere chi viene colpito, e fai clic per confermare. Annulla per rinunciare.</translation>
    </message>
    <message id="hexgrid.fight.at_peace">
      <source>Calm waters</source>
      <translation>Acque calme</translation>
    </message>
    <message id="hexgrid.fight.at_peace_story">
      <source>Everyone is rested. Spend experience on your hex grids now, or go looking for trouble.</source>
      <translation>La ciurma è riposata. Spendete ora l’esperienza sulle griglie, o andate in cerca di guai.</translation>
    </message>
    <message id="hexgrid.fight.average">
      <source>Average damage {average}</source>
      <translation>Danni medi {average}</translation>
    </message>
    <message id="hexgrid.fight.award">
      <source>Victory! How much experience for each pirate?</source>
      <translation>Vittoria! Quanta esperienza a ogni pirata?</translation>
    </message>
    <message id="hexgrid.fight.award_hint">
      <source>The suggestion is twice the opponents’ challenge, shared among the crew.</source>
      <translation>Il suggerimento è il doppio del grado di sfida degli avversari, diviso tra la ciurma.</translation>
    </message>
    <message id="hexgrid.fight.bad_creature">
      <source>{name} cannot join the fight. {reason}</source>
      <translation>{name} non può entrare in combattimento. {reason}</translation>
    </message>
    <message id="hexgrid.fight.badge.cooldown">
      <source>{ability}: wait {n}</source>
      <translation>{ability}: attesa {n}</translation>
    </message>
    <message id="hexgrid.fight.badge.down">
      <source>Knocked out</source>
      <translation>Fuori combattimento</translation>
    </message>
    <message id="hexgrid.fight.badge.empty">
      <source>{gun}: empty</source>
      <translation>{gun}: da ricaricare</translation>
    </message>
    <message id="hexgrid.fight.badge.fury">
      <source>Next melee +{n}</source>
      <translation>Prossima mischia +{n}</translation>
    </message>
    <message id="hexgrid.fight.badge.inspired">
      <source>Next attack +{n}</source>
      <translation>Prossimo attacco +{n}</translation>
    </message>
    <message id="hexgrid.fight.badge.shrapnel">
      <source>{gun}: shrapnel</source>
      <translation>{gun}: a mitraglia</translation>
    </message>
    <message id="hexgrid.fight.badge.steered">
      <source>Played by the table</source>
      <translation>In mano ai giocatori</translation>
    </message>
    <message id="hexgrid.fight.begins">
      <source>Encounter {number}</source>
      <translation>Incontro {number}</translation>
    </message>
    <message id="hexgrid.fight.blast">
      <source>{name} lets fly: {ability}. Caught in it: {caught:and}</source>
      <translation>{name} scatena: {ability}. Nell’area: {caught:and}</translation>
    </message>
    <message id="hexgrid.fight.blast_misses">
      <source>{name} lets fly: {ability}. Nobody is caught in it</source>
      <translation>{name} scatena: {ability}. Nell’area non c’è nessuno</translation>
    </message>
    <message id="hexgrid.fight.boost_cooldown">
      <source>{ability}: how much extra mana to shorten the cooldown?</source>
      <translation>{ability}: quanto mana in più per ridurre l’attesa?</translation>
    </message>
    <message id="hexgrid.fight.boost_lines">
      <source>Range {range} · cooldown {cooldown} · one step for each mana</source>
      <translation>Gittata {range} · attesa {cooldown} · un punto per ogni mana</translation>
    </message>
    <message id="hexgrid.fight.boost_range">
      <source>{ability}: how much extra mana for range?</source>
      <translation>{ability}: quanto mana in più per la gittata?</translation>
    </message>
    <message id="hexgrid.fight.boosted">
      <source>{name} pays {mana} more mana: range {range}, cooldown {cooldown}</source>
      <translation>{name} paga {mana} mana in più: gittata {range}, attesa {cooldown}</translation>
    </message>
    <message id="hexgrid.fight.broken_off">
      <source>The fight is broken off, with no winner</source>
      <translation>Lo scontro si interrompe, senza vincitori</translation>
    </message>
    <message id="hexgrid.fight.card.chances">
      <source>{name} deals {dealt} on average (knock-out {chance}) and takes {taken}</source>
      <translation>{name} infligge in media {dealt} (fuori combattimento {chance}) e subisce {taken}</translation>
    </message>
    <message id="hexgrid.fight.card.harmless">
      <source>It has no attack that can hurt anybody. Give it Might or an item.</source>
      <translation>Non ha attacchi che facciano danno. Servono Potenza o un oggetto.</translation>
    </message>
    <message id="hexgrid.fight.card.passives">
      <source>Also</source>
      <translation>Inoltre</translation>
    </message>
    <message id="hexgrid.fight.dashes" numerus="yes">
      <source>{name} may move {n} more squares</source>
      <translation>
        <numerusform>{name} può muoversi ancora di {n} casella</numerusform>
        <numerusform>{name} può muoversi ancora di {n} caselle</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.empty_square">
      <source>An empty square</source>
      <translation>Una casella vuota</translation>
    </message>
    <message id="hexgrid.fight.encounter">
      <source>Encounter</source>
      <translation>Incontro</translation>
    </message>
    <message id="hexgrid.fight.encounters">
      <source>Encounters</source>
      <translation>Incontri</translation>
    </message>
    <message id="hexgrid.fight.experience">
      <source>Experience</source>
      <translation>Esperienza</translation>
    </message>
    <message id="hexgrid.fight.fist">
      <source>Fist</source>
      <translation>Pugno</translation>
    </message>
    <message id="hexgrid.fight.healed">
      <source>{name} regains {n} HP</source>
      <translation>{name} recupera {n} PV</translation>
    </message>
    <message id="hexgrid.fight.hides">
      <source>{name} takes cover at {cell}</source>
      <translation>{name} si ripara in {cell}</translation>
    </message>
    <message id="hexgrid.fight.hits">
      <source>{name} hits {target}: {n} damage</source>
      <translation>{name} colpisce {target}: danni {n}</translation>
    </message>
    <message id="hexgrid.fight.hp">
      <source>HP</source>
      <translation>PV</translation>
    </message>
    <message id="hexgrid.fight.hp_of">
      <source>{hp}/{most} HP</source>
      <translation>{hp}/{most} PV</translation>
    </message>
    <message id="hexgrid.fight.initiative">
      <source>Initiative</source>
      <translation>Iniziativa</translation>
    </message>
    <message id="hexgrid.fight.inspired">
      <source>{name} gets +{n} on the next attack</source>
      <translation>{name} avrà +{n} al prossimo attacco</translation>
    </message>
    <message id="hexgrid.fight.joins" numerus="yes">
      <source>{name} × {n} join the fight</source>
      <translation>
        <numerusform>Entra in scena: {name}</numerusform>
        <numerusform>Entrano in scena: {name} × {n}</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.knocked_out">
      <source>{name} is knocked out</source>
      <translation>{name} è fuori combattimento</translation>
    </message>
    <message id="hexgrid.fight.loads_shrapnel">
      <source>{name} loads shrapnel: {gun}</source>
      <translation>{name} carica a mitraglia: {gun}</translation>
    </message>
    <message id="hexgrid.fight.loses_experience">
      <source>{name} loses {n} unspent experience</source>
      <translation>{name} perde l’esperienza non spesa: {n}</translation>
    </message>
    <message id="hexgrid.fight.loses_items">
      <source>{name} loses: {items}</source>
      <translation>{name} perde: {items}</translation>
    </message>
    <message id="hexgrid.fight.lost">
      <source>The crew is beaten</source>
      <translation>La ciurma è sconfitta</translation>
    </message>
    <message id="hexgrid.fight.mana">
      <source>Mana</source>
      <translation>Mana</translation>
    </message>
    <message id="hexgrid.fight.mark">
      <source>At {cell}: {caught}</source>
      <translation>Su {cell}: {caught}</translation>
    </message>
    <message id="hexgrid.fight.mark_empty">
      <source>At {cell}: nobody</source>
      <translation>Su {cell}: nessuno</translation>
    </message>
    <message id="hexgrid.fight.may_trample">
      <source>{name} may step into the fallen enemy’s square</source>
      <translation>{name} può avanzare nella casella del nemico caduto</translation>
    </message>
    <message id="hexgrid.fight.menu.let_go">
      <source>Let the app play it</source>
      <translation>Ridai il controllo all’app</translation>
    </message>
    <message id="hexgrid.fight.menu.refresh">
      <source>Make guns and abilities ready</source>
      <translation>Rendi pronte armi e abilità</translation>
    </message>
    <message id="hexgrid.fight.menu.remove">
      <source>Remove from the fight</source>
      <translation>Togli dallo scontro</translation>
    </message>
    <message id="hexgrid.fight.menu.shrapnel">
      <source>Already loaded with shrapnel: {gun}</source>
      <translation>Arma già carica a mitraglia: {gun}</translation>
    </message>
    <message id="hexgrid.fight.menu.steer">
      <source>Take it over</source>
      <translation>Prendine il controllo</translation>
    </message>
    <message id="hexgrid.fight.menu.turn">
      <source>Take the turn now</source>
      <translation>Prendi subito il turno</translation>
    </message>
    <message id="hexgrid.fight.move">
      <source>Move</source>
      <translation>Movimento</translation>
    </message>
    <message id="hexgrid.fight.move.after">
      <source>Afterwards</source>
      <translation>Dopo</translation>
    </message>
    <message id="hexgrid.fight.move.first">
      <source>First to {cell}</source>
      <translation>Prima in {cell}</translation>
    </message>
    <message id="hexgrid.fight.move.none">
      <source>Stay</source>
      <translation>Nessuno</translation>
    </message>
    <message id="hexgrid.fight.move_to">
      <source>Move to {cell}</source>
      <translation>Vai in {cell}</translation>
    </message>
    <message id="hexgrid.fight.moves">
      <source>{name} moves to {cell}</source>
      <translation>{name} va in {cell}</translation>
    </message>
    <message id="hexgrid.fight.moves_first">
      <source>First moves to {cell}</source>
      <translation>Prima va in {cell}</translation>
    </message>
    <message id="hexgrid.fight.no_crew">
      <source>Nobody is aboard yet. Make your own pirates, or muster a ready-made crew.</source>
      <translation>A bordo non c’è ancora nessuno. Create i vostri pirati, o radunate una ciurma già pronta.</translation>
    </message>
    <message id="hexgrid.fight.no_damage">
      <source>{name} attacks {target}: no damage</source>
      <translation>{name} attacca {target}: nessun danno</translation>
    </message>
    <message id="hexgrid.fight.none">
      <source>No encounter is under way.</source>
      <translation>Non c’è nessun incontro in corso.</translation>
    </message>
    <message id="hexgrid.fight.not_here">
      <source>That figure is not in the fight.</source>
      <translation>Quella figura non è in combattimento.</translation>
    </message>
    <message id="hexgrid.fight.not_your_turn">
      <source>{name} must wait for their turn.</source>
      <translation>{name} deve aspettare il proprio turno.</translation>
    </message>
    <message id="hexgrid.fight.numbered">
      <source>{name} {number}</source>
      <translation>{name} {number}</translation>
    </message>
    <message id="hexgrid.fight.odds">
      <source>Average damage {average} · knock-out {chance}</source>
      <translation>Danni medi {average} · fuori combattimento {chance}</translation>
    </message>
    <message id="hexgrid.fight.on_whom">
      <source>{name}, {ability}: on whom?</source>
      <translation>{name}, {ability}: su chi?</translation>
    </message>
    <message id="hexgrid.fight.order">
      <source>Order of turns: {names}</source>
      <translation>Ordine dei turni: {names}</translation>
    </message>
    <message id="hexgrid.fight.pinned">
      <source>{name} cannot move next turn</source>
      <translation>{name} non potrà muoversi al prossimo turno</translation>
    </message>
    <message id="hexgrid.fight.pushed" numerus="yes">
      <source>{name} is driven back {n} squares</source>
      <translation>
        <numerusform>{name} arretra di {n} casella</numerusform>
        <numerusform>{name} arretra di {n} caselle</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.reach_line" numerus="yes">
      <source>May move {n} squares first · range {range}</source>
      <translation>
        <numerusform>Prima può muoversi di {n} casella · gittata {range}</numerusform>
        <numerusform>Prima può muoversi di {n} caselle · gittata {range}</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.reloads">
      <source>{name} reloads: {gun}</source>
      <translation>{name} ricarica: {gun}</translation>
    </message>
    <message id="hexgrid.fight.revived">
      <source>{name} is back up, with {n} HP</source>
      <translation>{name} si rialza con {n} PV</translation>
    </message>
    <message id="hexgrid.fight.riposte">
      <source>{name} strikes back at {target}: {n} damage</source>
      <translation>{name} contrattacca {target}: danni {n}</translation>
    </message>
    <message id="hexgrid.fight.roll.dice" numerus="yes">
      <source>{name} → {target}: roll {n} dice, count each {face}+</source>
      <translation>
        <numerusform>{name} → {target}: tira {n} dado, serve {face}+</numerusform>
        <numerusform>{name} → {target}: tira {n} dadi, conta i {face}+</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.roll.flat">
      <source>{name} → {target}: {n} damage</source>
      <translation>{name} → {target}: danni {n}</translation>
    </message>
    <message id="hexgrid.fight.roll.shield">
      <source>{name} → {target}: the defender is in cover on {face}+</source>
      <translation>{name} → {target}: chi difende è in copertura con {face}+</translation>
    </message>
    <message id="hexgrid.fight.roll.shield_hint">
      <source>Roll one die for the shield. Cover is −1 on the damage roll that follows.</source>
      <translation>Tira un dado per lo scudo. La copertura dà −1 al tiro dei danni che segue.</translation>
    </message>
    <message id="hexgrid.fight.roll.tie">
      <source>{name} rolls for the tie: high goes first</source>
      <translation>{name} tira per lo spareggio: inizia chi fa di più</translation>
    </message>
    <message id="hexgrid.fight.round">
      <source>Round {round}</source>
      <translation>Round {round}</translation>
    </message>
    <message id="hexgrid.fight.set.absorb">
      <source>{name}: Absorb set to {n}</source>
      <translation>{name}: Assorbimento portato a {n}</translation>
    </message>
    <message id="hexgrid.fight.set.hp">
      <source>{name}: HP set to {n}</source>
      <translation>{name}: PV portati a {n}</translation>
    </message>
    <message id="hexgrid.fight.set.let_go">
      <source>{name} is played by the app again</source>
      <translation>{name} torna in mano all’app</translation>
    </message>
    <message id="hexgrid.fight.set.mana">
      <source>{name}: mana set to {n}</source>
      <translation>{name}: mana portato a {n}</translation>
    </message>
    <message id="hexgrid.fight.set.ready">
      <source>{name}: everything is ready again</source>
      <translation>{name}: tutto è di nuovo pronto</translation>
    </message>
    <message id="hexgrid.fight.set.removed">
      <source>{name} leaves the fight</source>
      <translation>{name} lascia lo scontro</translation>
    </message>
    <message id="hexgrid.fight.set.steered">
      <source>{name} is now played by the table</source>
      <translation>{name} passa in mano ai giocatori</translation>
    </message>
    <message id="hexgrid.fight.set.turn">
      <source>{name} takes the turn</source>
      <translation>{name} prende il turno</translation>
    </message>
    <message id="hexgrid.fight.shielded">
      <source>{name} gets into cover</source>
      <translation>{name} si mette in copertura</translation>
    </message>
    <message id="hexgrid.fight.stance">
      <source>Position</source>
      <translation>Posizione</translation>
    </message>
    <message id="hexgrid.fight.stance.adjacent">
      <source>Adjacent</source>
      <translation>Adiacente</translation>
    </message>
    <message id="hexgrid.fight.stance.cover">
      <source>In cover</source>
      <translation>In copertura</translation>
    </message>
    <message id="hexgrid.fight.stance.flankers">
      <source>Adjacent, with {n} Flankers beside the attacker</source>
      <translation>Adiacente, con {n} Fiancheggiatori accanto a chi attacca</translation>
    </message>
    <message id="hexgrid.fight.stance.open">
      <source>In the open</source>
      <translation>Allo scoperto</translation>
    </message>
    <message id="hexgrid.fight.stay">
      <source>Stay</source>
      <translation>Resta lì</translation>
    </message>
    <message id="hexgrid.fight.step.abilities">
      <source>Abilities</source>
      <translation>Abilità</translation>
    </message>
    <message id="hexgrid.fight.step.advance">
      <source>{name} advances to {cell}</source>
      <translation>{name} avanza in {cell}</translation>
    </message>
    <message id="hexgrid.fight.step.attack">
      <source>Attack</source>
      <translation>Attacca</translation>
    </message>
    <message id="hexgrid.fight.step.break_off">
      <source>Break off the fight</source>
      <translation>Interrompi lo scontro</translation>
    </message>
    <message id="hexgrid.fight.step.break_off_hint">
      <source>No winner, no experience and no penalty.</source>
      <translation>Nessun vincitore, niente esperienza né penalità.</translation>
    </message>
    <message id="hexgrid.fight.step.draw">
      <source>Take in hand: {item}</source>
      <translation>Impugna: {item}</translation>
    </message>
    <message id="hexgrid.fight.step.end_session">
      <source>End the game session</source>
      <translation>Chiudi la sessione</translation>
    </message>
    <message id="hexgrid.fight.step.end_turn">
      <source>{name} ends the turn</source>
      <translation>{name} chiude il turno</translation>
    </message>
    <message id="hexgrid.fight.step.endings">
      <source>Encounter</source>
      <translation>Incontro</translation>
    </message>
    <message id="hexgrid.fight.step.free_hands">
      <source>Free the hands for: {item}</source>
      <translation>Libera le mani per: {item}</translation>
    </message>
    <message id="hexgrid.fight.step.gear">
      <source>Weapons</source>
      <translation>Armi</translation>
    </message>
    <message id="hexgrid.fight.step.line_up">
      <source>Settle the order of turns</source>
      <translation>Stabilisci l’ordine dei turni</translation>
    </message>
    <message id="hexgrid.fight.step.lose">
      <source>End it: the crew is beaten</source>
      <translation>Concludi: la ciurma è sconfitta</translation>
    </message>
    <message id="hexgrid.fight.step.next_turn">
      <source>Next turn</source>
      <translation>Prossimo turno</translation>
    </message>
    <message id="hexgrid.fight.step.out_of_reach">
      <source>Out of reach: it only moves</source>
      <translation>Non ci arriva: si muove soltanto</translation>
    </message>
    <message id="hexgrid.fight.step.ready_made">
      <source>Muster a ready-made crew</source>
      <translation>Raduna una ciurma pronta</translation>
    </message>
    <message id="hexgrid.fight.step.reinforcements">
      <source>More enemies arrive</source>
      <translation>Arrivano altri nemici</translation>
    </message>
    <message id="hexgrid.fight.step.reload">
      <source>{name} reloads: {gun}</source>
      <translation>{name} ricarica: {gun}</translation>
    </message>
    <message id="hexgrid.fight.step.seek">
      <source>Look for trouble</source>
      <translation>Cerca guai</translation>
    </message>
    <message id="hexgrid.fight.step.seek_hint">
      <source>Roll an encounter. You can also pick opponents in the bestiary.</source>
      <translation>Tira un incontro. Puoi anche scegliere gli avversari nel bestiario.</translation>
    </message>
    <message id="hexgrid.fight.step.shelter">
      <source>{name} takes cover at {cell}</source>
      <translation>{name} si ripara in {cell}</translation>
    </message>
    <message id="hexgrid.fight.step.shrapnel">
      <source>{name} loads shrapnel: {gun}</source>
      <translation>{name} carica a mitraglia: {gun}</translation>
    </message>
    <message id="hexgrid.fight.step.stow">
      <source>Put away: {item}</source>
      <translation>Riponi: {item}</translation>
    </message>
    <message id="hexgrid.fight.step.then">
      <source>From there: {ability}</source>
      <translation>Da lì: {ability}</translation>
    </message>
    <message id="hexgrid.fight.step.use">
      <source>{name}: {ability}</source>
      <translation>{name}: {ability}</translation>
    </message>
    <message id="hexgrid.fight.step.win">
      <source>End it: the crew has won</source>
      <translation>Concludi: la ciurma ha vinto</translation>
    </message>
    <message id="hexgrid.fight.step.win_hint">
      <source>Everyone is restored, and gets experience.</source>
      <translation>Tutti si riprendono e ricevono esperienza.</translation>
    </message>
    <message id="hexgrid.fight.step.with_move">
      <source>{step} (instead of moving)</source>
      <translation>{step} (al posto del movimento)</translation>
    </message>
    <message id="hexgrid.fight.step_in">
      <source>Step in</source>
      <translation>Avanza</translation>
    </message>
    <message id="hexgrid.fight.sum.cover" numerus="yes">
      <source>{terms:sum} = {n} dice, each at −1 for cover</source>
      <translation>
        <numerusform>{terms:sum} = {n} dado, con −1 per la copertura</numerusform>
        <numerusform>{terms:sum} = {n} dadi, ognuno con −1 per la copertura</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.sum.dice" numerus="yes">
      <source>{terms:sum} = {n} dice</source>
      <translation>
        <numerusform>{terms:sum} = {n} dado</numerusform>
        <numerusform>{terms:sum} = {n} dadi</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.sum.flat">
      <source>{terms:sum} = {n}</source>
      <translation>{terms:sum} = {n}</translation>
    </message>
    <message id="hexgrid.fight.target">
      <source>Target</source>
      <translation>Bersaglio</translation>
    </message>
    <message id="hexgrid.fight.term.absorb">
      <source>− Absorb {n}</source>
      <translation>− Assorbimento {n}</translation>
    </message>
    <message id="hexgrid.fight.term.base">
      <source>{ability} {n}</source>
      <translation>{ability} {n}</translation>
    </message>
    <message id="hexgrid.fight.term.cover">
      <source>− cover 1</source>
      <translation>− copertura 1</translation>
    </message>
    <message id="hexgrid.fight.term.flanking">
      <source>+ flanking {n}</source>
      <translation>+ fiancheggiamento {n}</translation>
    </message>
    <message id="hexgrid.fight.term.fury">
      <source>+ HP lost {n}</source>
      <translation>+ PV persi {n}</translation>
    </message>
    <message id="hexgrid.fight.term.inspired">
      <source>+ spurred on {n}</source>
      <translation>+ incitamento {n}</translation>
    </message>
    <message id="hexgrid.fight.tie_broken">
      <source>{name} rolls {face} for the tie</source>
      <translation>{name} fa {face} allo spareggio</translation>
    </message>
    <message id="hexgrid.fight.tie_rolled">
      <source>{name} (rolled {face})</source>
      <translation>{name} (ha fatto {face})</translation>
    </message>
    <message id="hexgrid.fight.tie_with">
      <source>Initiative {score}, the same as {rivals:and}</source>
      <translation>Iniziativa {score}, come {rivals:and}</translation>
    </message>
    <message id="hexgrid.fight.title">
      <source>{place} · {round}</source>
      <translation>{place} · {round}</translation>
    </message>
    <message id="hexgrid.fight.too_many">
      <source>An encounter holds at most {limit} opponents.</source>
      <translation>Un incontro può avere al massimo {limit} avversari.</translation>
    </message>
    <message id="hexgrid.fight.tray.experience">
      <source>Starting experience</source>
      <translation>Esperienza iniziale</translation>
    </message>
    <message id="hexgrid.fight.turn_of">
      <source>Turn: {name}</source>
      <translation>Turno: {name}</translation>
    </message>
    <message id="hexgrid.fight.unshielded">
      <source>{name} finds no cover</source>
      <translation>{name} non trova copertura</translation>
    </message>
    <message id="hexgrid.fight.uses">
      <source>{name} uses: {ability}</source>
      <translation>{name} usa: {ability}</translation>
    </message>
    <message id="hexgrid.fight.warded">
      <source>{name} gains Absorb {n}</source>
      <translation>{name} ottiene Assorbimento {n}</translation>
    </message>
    <message id="hexgrid.fight.where_hint">
      <source>Pick a lit square on the map.</source>
      <translation>Scegli una casella illuminata sulla mappa.</translation>
    </message>
    <message id="hexgrid.fight.where_to" numerus="yes">
      <source>{name} moves up to {n} steps: where to?</source>
      <translation>
        <numerusform>{name} si muove di {n} passo: dove?</numerusform>
        <numerusform>{name} si muove fino a {n} passi: dove?</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.who_centre">
      <source>{name}, {ability}: who is at the centre?</source>
      <translation>{name}, {ability}: chi è al centro?</translation>
    </message>
    <message id="hexgrid.fight.who_in.around">
      <source>{name}, {ability}: who is within range?</source>
      <translation>{name}, {ability}: chi è a tiro?</translation>
    </message>
    <message id="hexgrid.fight.who_in.cone">
      <source>{name}, {ability}: who is in the cone?</source>
      <translation>{name}, {ability}: chi è nel cono?</translation>
    </message>
    <message id="hexgrid.fight.who_in.cross">
      <source>{name}, {ability}: who stands beside the centre?</source>
      <translation>{name}, {ability}: chi è accanto al centro?</translation>
    </message>
    <message id="hexgrid.fight.why.cooldown" numerus="yes">
      <source>Ready in {n} turns</source>
      <translation>
        <numerusform>Di nuovo al prossimo turno</numerusform>
        <numerusform>Di nuovo tra {n} turni</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.why.empty">
      <source>Must be reloaded</source>
      <translation>L’arma va ricaricata</translation>
    </message>
    <message id="hexgrid.fight.why.gone">
      <source>No such ability is at hand</source>
      <translation>Quell’abilità non è disponibile</translation>
    </message>
    <message id="hexgrid.fight.why.mana">
      <source>Not enough mana: it costs {cost}, with {mana} left</source>
      <translation>Mana insufficiente: costo {cost}, disponibile {mana}</translation>
    </message>
    <message id="hexgrid.fight.why.no_action">
      <source>This turn’s action is spent</source>
      <translation>L’azione di questo turno è già stata usata</translation>
    </message>
    <message id="hexgrid.fight.why.no_move">
      <source>This turn’s move is spent</source>
      <translation>Il movimento di questo turno è già stato usato</translation>
    </message>
    <message id="hexgrid.fight.why.no_reload">
      <source>There is nothing to load now</source>
      <translation>Ora non c’è niente da caricare</translation>
    </message>
    <message id="hexgrid.fight.why.no_shrapnel">
      <source>Must be loaded with shrapnel</source>
      <translation>L’arma va caricata a mitraglia</translation>
    </message>
    <message id="hexgrid.fight.why.nobody">
      <source>No enemy is within reach</source>
      <translation>Nessun nemico a tiro</translation>
    </message>
    <message id="hexgrid.fight.why.nobody_down">
      <source>No ally is knocked out</source>
      <translation>Nessun alleato è fuori combattimento</translation>
    </message>
    <message id="hexgrid.fight.why.once">
      <source>Only once a turn</source>
      <translation>Una sola volta per turno</translation>
    </message>
    <message id="hexgrid.fight.why.pinned">
      <source>Cannot move</source>
      <translation>Non può muoversi</translation>
    </message>
    <message id="hexgrid.fight.why.range">
      <source>{distance} away, and the range is {range}</source>
      <translation>A distanza {distance}, con gittata {range}</translation>
    </message>
    <message id="hexgrid.fight.why.shrapnel">
      <source>It is loaded with shrapnel</source>
      <translation>L’arma è carica a mitraglia</translation>
    </message>
    <message id="hexgrid.fight.why.too_far" numerus="yes">
      <source>Out of reach: {n} steps are left</source>
      <translation>
        <numerusform>Troppo lontano: resta {n} passo</numerusform>
        <numerusform>Troppo lontano: restano {n} passi</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.why.unarmed">
      <source>No attack: that takes a weapon, a spell or Might 2</source>
      <translation>Nessun attacco: servono un’arma, un incantesimo o Potenza 2</translation>
    </message>
    <message id="hexgrid.fight.why.unhurt">
      <source>There is nothing to heal</source>
      <translation>Non c’è niente da curare</translation>
    </message>
    <message id="hexgrid.fight.why.used_up">
      <source>None left</source>
      <translation>Scorte finite</translation>
    </message>
    <message id="hexgrid.fight.why.wall">
      <source>A wall is in the way</source>
      <translation>C’è un muro in mezzo</translation>
    </message>
    <message id="hexgrid.fight.with">
      <source>With</source>
      <translation>Con</translation>
    </message>
    <message id="hexgrid.fight.won">
      <source>Victory! The whole crew is back on its feet, with full HP and mana</source>
      <translation>Vittoria! Tutta la ciurma è di nuovo in piedi, con PV e mana al massimo</translation>
    </message>
    <message id="hexgrid.name">
      <source>Hexgrid Pirates</source>
      <translation>Hexgrid Pirates</translation>
    </message>
    <message id="hexgrid.tagline">
      <source>Grow a pirate on a grid of hexes, then fight on deck with the crew.</source>
      <translation>Fai crescere un pirata su una griglia di esagoni, poi combatti sul ponte con la ciurma.</translation>
    </message>
  </context>
</TS>
