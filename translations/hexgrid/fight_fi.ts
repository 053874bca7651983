<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.creature.prey">
      <source>Goes for</source>
      <translation>Mieluisin kohde</translation>
    </message>
    <message id="hexgrid.creature.prey.casters">
      <source>spellcasters</source>
      <translation>loitsijat</translation>
    </message>
    <message id="hexgrid.creature.prey.nearest">
      <source>whoever is nearest</source>
      <translation>lähin</translation>
    </message>
    <message id="hexgrid.creature.prey.weakest">
      <source>whoever has the fewest HP</source>
      <translation>heikoin</translation>
    </message>
    <message id="hexgrid.credit">
      <source>After the unfinished game on ExcaliburWiki. The gaps are filled with house rules.</source>
      <translation>Pohjana ExcaliburWikin keskeneräinen peli. Aukot on paikattu kotisäännöillä.</translation>
    </message>
    <message id="hexgrid.fight.ability_of">
      <source>{ability} ({source})</source>
      <translation>{ability} ({source})</translation>
    </message>
    <message id="hexgrid.fight.absorb">
      <source>Absorb</source>
      <translation>Vaimennus</translation>
    </message>
    <message id="hexgrid.fight.absorb_of">
      <source>Absorb {n}</source>
      <translation>vaimennus {n}</translation>
    </message>
    <message id="hexgrid.fight.after_moving">
      <source>{health} · first moves to {cell}</source>
      <translation>{health} · siirtyy ensin ruutuun {cell}</translation>
    </message>
    <message id="hexgrid.fight.aim">
      <source>{name} aims: {ability}</source>
      <translation>{name} tähtää: {ability}</translation>
    </message>
    <message id="hexgrid.fight.aim_hint">
      <source>Point at the map to see who is caught, and click to let fly. Undo backs out.</source>
      <translation>Osoita karttaa, niin näet, keihin osuu. Napsautus vahvistaa, Kumoa peruu.</translation>
    </message>
    <message id="hexgrid.fight.at_peace">
      <source>Calm waters</source>
      <translation>Tyyntä vettä</translation>
    </message>
    <message id="hexgrid.fight.at_peace_story">
      <source>Everyone is rested. Spend experience on your hex grids now, or go looking for trouble.</source>
      <translation>Kaikki ovat levänneet. Käyttäkää nyt kokemusta heksastoihinne tai lähtekää etsimään hankaluuksia.</translation>
    </message>
    <message id="hexgrid.fight.average">
      <source>Average damage {average}</source>
      <translation>Vahinko keskimäärin {average}</translation>
    </message>
    <message id="hexgrid.fight.award">
      <source>Victory! How much experience for each pirate?</source>
      <translation>Voitto! Paljonko kokemusta kullekin merirosvolle?</translation>
    </message>
    <message id="hexgrid.fight.award_hint">
      <source>The suggestion is twice the opponents’ challenge, shared among the crew.</source>
      <translation>Ehdotus on vastustajien haastearvo kaksinkertaisena, jaettuna miehistölle.</translation>
    </message>
    <message id="hexgrid.fight.bad_creature">
      <source>{name} cannot join the fight. {reason}</source>
      <translation>{name} ei pääse taisteluun. {reason}</translation>
    </message>
    <message id="hexgrid.fight.badge.cooldown">
      <source>{ability}: wait {n}</source>
      <translation>{ability}: odotus {n}</translation>
    </message>
    <message id="hexgrid.fight.badge.down">
      <source>Knocked out</source>
      <translation>Tyrmätty</translation>
    </message>
    <message id="hexgrid.fight.badge.empty">
      <source>{gun}: empty</source>
      <translation>{gun}: tyhjä</translation>
    </message>
    <message id="hexgrid.fight.badge.fury">
      <source>Next melee +{n}</source>
      <translation>Seuraava lähi-isku +{n}</translation>
    </message>
    <message id="hexgrid.fight.badge.inspired">
      <source>Next attack +{n}</source>
      <translation>Seuraava hyökkäys +{n}</translation>
    </message>
    <message id="hexgrid.fight.badge.shrapnel">
      <source>{gun}: shrapnel</source>
      <translation>{gun}: sirpaleet</translation>
    </message>
    <message id="hexgrid.fight.badge.steered">
      <source>Played by the table</source>
      <translation>Pelaajien ohjauksessa</translation>
    </message>
    <message id="hexgrid.fight.begins">
      <source>Encounter {number}</source>
      <translation>Kohtaaminen {number}</translation>
    </message>
    <message id="hexgrid.fight.blast">
      <source>{name} lets fly: {ability}. Caught in it: {caught:and}</source>
      <translation>{name} käyttää: {ability}. Alueella: {caught:and}</translation>
    </message>
    <message id="hexgrid.fight.blast_misses">
      <source>{name} lets fly: {ability}. Nobody is caught in it</source>
      <translation>{name} käyttää: {ability}. Alueella ei ole ketään</translation>
    </message>
    <message id="hexgrid.fight.boost_cooldown">
      <source>{ability}: how much extra mana to shorten the cooldown?</source>
      <translation>{ability}: paljonko lisämanaa odotuksen lyhentämiseen?</translation>
    </message>
    <message id="hexgrid.fight.boost_lines">
      <source>Range {range} · cooldown {cooldown} · one step for each mana</source>
      <translation>Kantama {range} · odotus {cooldown} · yksi pykälä manaa kohti</translation>
    </message>
    <message id="hexgrid.fight.boost_range">
      <source>{ability}: how much extra mana for range?</source>
      <translation>{ability}: paljonko lisämanaa kantamaan?</translation>
    </message>
    <message id="hexgrid.fight.boosted">
      <source>{name} pays {mana} more mana: range {range}, cooldown {cooldown}</source>
      <translation>{name} maksaa {mana} lisämanaa: kantama {range}, odotus {cooldown}</translation>
    </message>
    <message id="hexgrid.fight.broken_off">
      <source>The fight is broken off, with no winner</source>
      <translation>Taistelu keskeytyy ilman voittajaa</translation>
    </message>
    <message id="hexgrid.fight.card.chances">
      <source>{name} deals {dealt} on average (knock-out {chance}) and takes {taken}</source>
      <translation>{name} tekee keskimäärin {dealt} (tyrmäys {chance}) ja kärsii {taken}</translation>
    </message>
    <message id="hexgrid.fight.card.harmless">
      <source>It has no attack that can hurt anybody. Give it Might or an item.</source>
      <translation>Sillä ei ole vahinkoa tekevää hyökkäystä. Anna sille Voimaa tai esine.</translation>
    </message>
    <message id="hexgrid.fight.card.passives">
      <source>Also</source>
      <translation>Lisäksi</translation>
    </message>
    <message id="hexgrid.fight.dashes" numerus="yes">
      <source>{name} may move {n} more squares</source>
      <translation>
        <numerusform>{name} saa liikkua vielä {n} ruudun</numerusform>
        <numerusform>{name} saa liikkua vielä {n} ruutua</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.empty_square">
      <source>An empty square</source>
      <translation>Tyhjä ruutu</translation>
    </message>
    <message id="hexgrid.fight.encounter">
      <source>Encounter</source>
      <translation>Kohtaaminen</translation>
    </message>
    <message id="hexgrid.fight.encounters">
      <source>Encounters</source>
      <translation>Kohtaamiset</translation>
    </message>
    <message id="hexgrid.fight.experience">
      <source>Experience</source>
      <translation>Kokemus</translation>
    </message>
    <message id="hexgrid.fight.fist">
      <source>Fist</source>
      <translation>Nyrkki</translation>
    </message>
    <message id="hexgrid.fight.healed">
      <source>{name} regains {n} HP</source>
      <translation>{name} saa takaisin {n} KP</translation>
    </message>
    <message id="hexgrid.fight.hides">
      <source>{name} takes cover at {cell}</source>
      <translation>{name} suojautuu ruutuun {cell}</translation>
    </message>
    <message id="hexgrid.fight.hits">
      <source>{name} hits {target}: {n} damage</source>
      <translation>{name} osuu, {target} kärsii vahinkoa {n}</translation>
    </message>
    <message id="hexgrid.fight.hp">
      <source>HP</source>
      <translation>KP</translation>
    </message>
    <message id="hexgrid.fight.hp_of">
      <source>{hp}/{most} HP</source>
      <translation>{hp}/{most} KP</translation>
    </message>
    <message id="hexgrid.fight.initiative">
      <source>Initiative</source>
      <translation>Aloite</translation>
    </message>
    <message id="hexgrid.fight.inspired">
      <source>{name} gets +{n} on the next attack</source>
      <translation>{name} saa +{n} seuraavaan hyökkäykseen</translation>
    </message>
    <message id="hexgrid.fight.joins" numerus="yes">
      <source>{name} × {n} join the fight</source>
      <translation>
        <numerusform>Taisteluun liittyy {name}</numerusform>
        <numerusform>Taisteluun liittyy {name} × {n}</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.knocked_out">
      <source>{name} is knocked out</source>
      <translation>{name} on tyrmätty</translation>
    </message>
    <message id="hexgrid.fight.loads_shrapnel">
      <source>{name} loads shrapnel: {gun}</source>
      <translation>{name} lataa sirpaleet: {gun}</translation>
    </message>
    <message id="hexgrid.fight.loses_experience">
      <source>{name} loses {n} unspent experience</source>
      <translation>{name} menettää käyttämättömän kokemuksensa: {n}</translation>
    </message>
    <message id="hexgrid.fight.loses_items">
      <source>{name} loses: {items}</source>
      <translation>{name} menettää: {items}</translation>
    </message>
    <message id="hexgrid.fight.lost">
      <source>The crew is beaten</source>
      <translation>Miehistö on lyöty</translation>
    </message>
    <message id="hexgrid.fight.mana">
      <source>Mana</source>
      <translation>Mana</translation>
    </message>
    <message id="hexgrid.fight.mark">
      <source>At {cell}: {caught}</source>
      <translation>Ruutuun {cell}: {caught}</translation>
    </message>
    <message id="hexgrid.fight.mark_empty">
      <source>At {cell}: nobody</source>
      <translation>Ruutuun {cell}: ei ketään</translation>
    </message>
    <message id="hexgrid.fight.may_trample">
      <source>{name} may step into the fallen enemy’s square</source>
      <translation>{name} saa astua kaatuneen vihollisen ruutuun</translation>
    </message>
    <message id="hexgrid.fight.menu.let_go">
      <source>Let the app play it</source>
      <translation>Palauta sovelluksen ohjaukseen</translation>
    </message>
    <message id="hexgrid.fight.menu.refresh">
      <source>Make guns and abilities ready</source>
      <translation>Palauta aseet ja taidot käyttövalmiiksi</translation>
    </message>
    <message id="hexgrid.fight.menu.remove">
      <source>Remove from the fight</source>
      <translation>Poista taistelusta</translation>
    </message>
    <message id="hexgrid.fight.menu.shrapnel">
      <source>Already loaded with shrapnel: {gun}</source>
      <translation>Valmiiksi ladattu sirpaleilla: {gun}</translation>
    </message>
    <message id="hexgrid.fight.menu.steer">
      <source>Take it over</source>
      <translation>Ota ohjaukseen</translation>
    </message>
    <message id="hexgrid.fight.menu.turn">
      <source>Take the turn now</source>
      <translation>Anna vuoro nyt</translation>
    </message>
    <message id="hexgrid.fight.move">
      <source>Move</source>
      <translation>Liike</translation>
    </message>
    <message id="hexgrid.fight.move.after">
      <source>Afterwards</source>
      <translation>Jälkeenpäin</translation>
    </message>
    <message id="hexgrid.fight.move.first">
      <source>First to {cell}</source>
      <translation>Ensin ruutuun {cell}</translation>
    </message>
    <message id="hexgrid.fight.move.none">
      <source>Stay</source>
      <translation>Ei liikettä</translation>
    </message>
    <message id="hexgrid.fight.move_to">
      <source>Move to {cell}</source>
      <translation>Siirry ruutuun {cell}</translation>
    </message>
    <message id="hexgrid.fight.moves">
      <source>{name} moves to {cell}</source>
      <translation>{name} siirtyy ruutuun {cell}</translation>
    </message>
    <message id="hexgrid.fight.moves_first">
      <source>First moves to {cell}</source>
      <translation>Siirtyy ensin ruutuun {cell}</translation>
    </message>
    <message id="hexgrid.fight.no_crew">
      <source>Nobody is aboard yet. Make your own pirates, or muster a ready-made crew.</source>
      <translation>Laivassa ei ole vielä ketään. Luokaa omat merirosvot tai kootkaa valmis miehistö.</translation>
    </message>
    <message id="hexgrid.fight.no_damage">
      <source>{name} attacks {target}: no damage</source>
      <translation>{name} hyökkää, {target} selviää naarmuitta</translation>
    </message>
    <message id="hexgrid.fight.none">
      <source>No encounter is under way.</source>
      <translation>Kohtaamista ei ole käynnissä.</translation>
    </message>
    <message id="hexgrid.fight.not_here">
      <source>That figure is not in the fight.</source>
      <translation>Tuo hahmo ei ole mukana taistelussa.</translation>
    </message>
    <message id="hexgrid.fight.not_your_turn">
      <source>{name} must wait for their turn.</source>
      <translation>{name} odottaa vielä vuoroaan.</translation>
    </message>
    <message id="hexgrid.fight.numbered">
      <source>{name} {number}</source>
      <translation>{name} {number}</translation>
    </message>
    <message id="hexgrid.fight.odds">
      <source>Average damage {average} · knock-out {chance}</source>
      <translation>Vahinko keskimäärin {average} · tyrmäys {chance}</translation>
    </message>
    <message id="hexgrid.fight.on_whom">
      <source>{name}, {ability}: on whom?</source>
      <translation>{name}, {ability}: kenelle?</translation>
    </message>
    <message id="hexgrid.fight.order">
      <source>Order of turns: {names}</source>
      <translation>Vuorojärjestys: {names}</translation>
    </message>
    <message id="hexgrid.fight.pinned">
      <source>{name} cannot move next turn</source>
      <translation>{name} ei voi liikkua seuraavalla vuorollaan</translation>
    </message>
    <message id="hexgrid.fight.pushed" numerus="yes">
      <source>{name} is driven back {n} squares</source>
      <translation>
        <numerusform>{name} horjahtaa {n} ruudun taaksepäin</numerusform>
        <numerusform>{name} horjahtaa {n} ruutua taaksepäin</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.reach_line" numerus="yes">
      <source>May move {n} squares first · range {range}</source>
      <translation>
        <numerusform>Saa ensin liikkua {n} ruudun · kantama {range}</numerusform>
        <numerusform>Saa ensin liikkua {n} ruutua · kantama {range}</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.reloads">
      <source>{name} reloads: {gun}</source>
      <translation>{name} lataa: {gun}</translation>
    </message>
    <message id="hexgrid.fight.revived">
      <source>{name} is back up, with {n} HP</source>
      <translation>{name} nousee jaloilleen, {n} KP</translation>
    </message>
    <message id="hexgrid.fight.riposte">
      <source>{name} strikes back at {target}: {n} damage</source>
      <translation>{name} iskee takaisin, {target} kärsii vahinkoa {n}</translation>
    </message>
    <message id="hexgrid.fight.roll.dice" numerus="yes">
      <source>{name} → {target}: roll {n} dice, count each {face}+</source>
      <translation>
        <numerusform>{name} → {target}: heitä {n} noppa, osuma {face}+</numerusform>
        <numerusform>{name} → {target}: heitä {n} noppaa, laske {face}+</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.roll.flat">
      <source>{name} → {target}: {n} damage</source>
      <translation>{name} → {target}: vahinko {n}</translation>
    </message>
    <message id="hexgrid.fight.roll.shield">
      <source>{name} → {target}: the defender is in cover on {face}+</source>
      <translation>{name} → {target}: puolustaja saa suojan heitolla {face}+</translation>
    </message>
    <message id="hexgrid.fight.roll.shield_hint">
      <source>Roll one die for the shield. Cover is −1 on the damage roll that follows.</source>
      <translation>Heitä kilvelle yksi noppa. Suoja antaa −1 seuraavaan vahinkoheittoon.</translation>
    </message>
    <message id="hexgrid.fight.roll.tie">
      <source>{name} rolls for the tie: high goes first</source>
      <translation>{name} heittää ratkaisuheiton: suurin aloittaa</translation>
    </message>
    <message id="hexgrid.fight.round">
      <source>Round {round}</source>
      <translation>Kierros {round}</translation>
    </message>
    <message id="hexgrid.fight.set.absorb">
      <source>{name}: Absorb set to {n}</source>
      <translation>{name}: vaimennus nyt {n}</translation>
    </message>
    <message id="hexgrid.fight.set.hp">
      <source>{name}: HP set to {n}</source>
      <translation>{name}: KP nyt {n}</translation>
    </message>
    <message id="hexgrid.fight.set.let_go">
      <source>{name} is played by the app again</source>
      <translation>{name} on taas sovelluksen ohjauksessa</translation>
    </message>
    <message id="hexgrid.fight.set.mana">
      <source>{name}: mana set to {n}</source>
      <translation>{name}: mana nyt {n}</translation>
    </message>
    <message id="hexgrid.fight.set.ready">
      <source>{name}: everything is ready again</source>
      <translation>{name}: kaikki on taas valmiina</translation>
    </message>
    <message id="hexgrid.fight.set.removed">
      <source>{name} leaves the fight</source>
      <translation>{name} poistuu taistelusta</translation>
    </message>
    <message id="hexgrid.fight.set.steered">
      <source>{name} is now played by the table</source>
      <translation>{name} on nyt pelaajien ohjauksessa</translation>
    </message>
    <message id="hexgrid.fight.set.turn">
      <source>{name} takes the turn</source>
      <translation>{name} saa vuoron</translation>
    </message>
    <message id="hexgrid.fight.shielded">
      <source>{name} gets into cover</source>
      <translation>{name} pääsee suojaan</translation>
    </message>
    <message id="hexgrid.fight.stance">
      <source>Position</source>
      <translation>Asema</translation>
    </message>
    <message id="hexgrid.fight.stance.adjacent">
      <source>Adjacent</source>
      <translation>Vieressä</translation>
    </message>
    <message id="hexgrid.fight.stance.cover">
      <source>In cover</source>
      <translation>Suojassa</translation>
    </message>
    <message id="hexgrid.fight.stance.flankers">
      <source>Adjacent, with {n} Flankers beside the attacker</source>
      <translation>Vieressä, hyökkääjän rinnalla {n} Koukkaajaa</translation>
    </message>
    <message id="hexgrid.fight.stance.open">
      <source>In the open</source>
      <translation>Ei suojaa</translation>
    </message>
    <message id="hexgrid.fight.stay">
      <source>Stay</source>
      <translation>Pysy paikallaan</translation>
    </message>
    <message id="hexgrid.fight.step.abilities">
      <source>Abilities</source>
      <translation>Taidot</translation>
    </message>
    <message id="hexgrid.fight.step.advance">
      <source>{name} advances to {cell}</source>
      <translation>{name} etenee ruutuun {cell}</translation>
    </message>
    <message id="hexgrid.fight.step.attack">
      <source>Attack</source>
      <translation>Hyökkää</translation>
    </message>
    <message id="hexgrid.fight.step.break_off">
      <source>Break off the fight</source>
      <translation>Keskeytä taistelu</translation>
    </message>
    <message id="hexgrid.fight.step.break_off_hint">
      <source>No winner, no experience and no penalty.</source>
      <translation>Ei voittajaa, kokemusta eikä rangaistusta.</translation>
    </message>
    <message id="hexgrid.fight.step.draw">
      <source>Take in hand: {item}</source>
      <translation>Ota käteen: {item}</translation>
    </message>
    <message id="hexgrid.fight.step.end_session">
      <source>End the game session</source>
      <translation>Päätä pelikerta</translation>
    </message>
    <message id="hexgrid.fight.step.end_turn">
      <source>{name} ends the turn</source>
      <translation>{name} päättää vuoron</translation>
    </message>
    <message id="hexgrid.fight.step.endings">
      <source>Encounter</source>
      <translation>Kohtaaminen</translation>
    </message>
    <message id="hexgrid.fight.step.free_hands">
      <source>Free the hands for: {item}</source>
      <translation>Vapauta kädet: {item}</translation>
    </message>
    <message id="hexgrid.fight.step.gear">
      <source>Weapons</source>
      <translation>Aseet</translation>
    </message>
    <message id="hexgrid.fight.step.line_up">
      <source>Settle the order of turns</source>
      <translation>Ratkaise vuorojärjestys</translation>
    </message>
    <message id="hexgrid.fight.step.lose">
      <source>End it: the crew is beaten</source>
      <translation>Päätä: miehistö hävisi</translation>
    </message>
    <message id="hexgrid.fight.step.next_turn">
      <source>Next turn</source>
      <translation>Seuraava vuoro</translation>
    </message>
    <message id="hexgrid.fight.step.out_of_reach">
      <source>Out of reach: it only moves</source>
      <translation>Ei ylety, joten vain liikkuu</translation>
    </message>
    <message id="hexgrid.fight.step.ready_made">
      <source>Muster a ready-made crew</source>
      <translation>Kokoa valmis miehistö</translation>
    </message>
    <message id="hexgrid.fight.step.reinforcements">
      <source>More enemies arrive</source>
      <translation>Lisää vihollisia saapuu</translation>
    </message>
    <message id="hexgrid.fight.step.reload">
      <source>{name} reloads: {gun}</source>
      <translation>{name} lataa: {gun}</translation>
    </message>
    <message id="hexgrid.fight.step.seek">
      <source>Look for trouble</source>
      <translation>Etsi hankaluuksia</translation>
    </message>
    <message id="hexgrid.fight.step.seek_hint">
      <source>Roll an encounter. You can also pick opponents in the bestiary.</source>
      <translation>Heitä kohtaaminen. Vastustajat voi myös valita bestiaarista.</translation>
    </message>
    <message id="hexgrid.fight.step.shelter">
      <source>{name} takes cover at {cell}</source>
      <translation>{name} suojautuu ruutuun {cell}</translation>
    </message>
    <message id="hexgrid.fight.step.shrapnel">
      <source>{name} loads shrapnel: {gun}</source>
      <translation>{name} lataa sirpaleet: {gun}</translation>
    </message>
    <message id="hexgrid.fight.step.stow">
      <source>Put away: {item}</source>
      <translation>Pane pois: {item}</translation>
    </message>
    <message id="hexgrid.fight.step.then">
      <source>From there: {ability}</source>
      <translation>Sieltä: {ability}</translation>
    </message>
    <message id="hexgrid.fight.step.use">
      <source>{name}: {ability}</source>
      <translation>{name}: {ability}</translation>
    </message>
    <message id="hexgrid.fight.step.win">
      <source>End it: the crew has won</source>
      <translation>Päätä: miehistö voitti</translation>
    </message>
    <message id="hexgrid.fight.step.win_hint">
      <source>Everyone is restored, and gets experience.</source>
      <translation>Kaikki toipuvat ja saavat kokemusta.</translation>
    </message>
    <message id="hexgrid.fight.step.with_move">
      <source>{step} (instead of moving)</source>
      <translation>{step} (liikkeen sijaan)</translation>
    </message>
    <message id="hexgrid.fight.step_in">
      <source>Step in</source>
      <translation>Astu ruutuun</translation>
    </message>
    <message id="hexgrid.fight.sum.cover" numerus="yes">
      <source>{terms:sum} = {n} dice, each at −1 for cover</source>
      <translation>
        <numerusform>{terms:sum} = {n} noppa, suojasta −1</numerusform>
        <numerusform>{terms:sum} = {n} noppaa, suojasta −1 kuhunkin</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.sum.dice" numerus="yes">
      <source>{terms:sum} = {n} dice</source>
      <translation>
        <numerusform>{terms:sum} = {n} noppa</numerusform>
        <numerusform>{terms:sum} = {n} noppaa</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.sum.flat">
      <source>{terms:sum} = {n}</source>
      <translation>{terms:sum} = {n}</translation>
    </message>
    <message id="hexgrid.fight.target">
      <source>Target</source>
      <translation>Kohde</translation>
    </message>
    <message id="hexgrid.fight.term.absorb">
      <source>− Absorb {n}</source>
      <translation>− vaimennus {n}</translation>
    </message>
    <message id="hexgrid.fight.term.base">
      <source>{ability} {n}</source>
      <translation>{ability} {n}</translation>
    </message>
    <message id="hexgrid.fight.term.cover">
      <source>− cover 1</source>
      <translation>− suoja 1</translation>
    </message>
    <message id="hexgrid.fight.term.flanking">
      <source>+ flanking {n}</source>
      <translation>+ koukkaus {n}</translation>
    </message>
    <message id="hexgrid.fight.term.fury">
      <source>+ HP lost {n}</source>
      <translation>+ menetetyt KP {n}</translation>
    </message>
    <message id="hexgrid.fight.term.inspired">
      <source>+ spurred on {n}</source>
      <translation>+ kannustus {n}</translation>
    </message>
    <message id="hexgrid.fight.tie_broken">
      <source>{name} rolls {face} for the tie</source>
      <translation>{name} saa ratkaisuheitosta {face}</translation>
    </message>
    <message id="hexgrid.fight.tie_rolled">
      <source>{name} (rolled {face})</source>
      <translation>{name} (heitti {face})</translation>
    </message>
    <message id="hexgrid.fight.tie_with">
      <source>Initiative {score}, the same as {rivals:and}</source>
      <translation>Aloite {score}, samoin {rivals:and}</translation>
    </message>
    <message id="hexgrid.fight.title">
      <source>{place} · {round}</source>
      <translation>{place} · {round}</translation>
    </message>
    <message id="hexgrid.fight.too_many">
      <source>An encounter holds at most {limit} opponents.</source>
      <translation>Kohtaamiseen mahtuu enintään {limit} vastustajaa.</translation>
    </message>
    <message id="hexgrid.fight.tray.experience">
      <source>Starting experience</source>
      <translation>Alkukokemus</translation>
    </message>
    <message id="hexgrid.fight.turn_of">
      <source>Turn: {name}</source>
      <translation>Vuorossa: {name}</translation>
    </message>
    <message id="hexgrid.fight.unshielded">
      <source>{name} finds no cover</source>
      <translation>{name} ei pääse suojaan</translation>
    </message>
    <message id="hexgrid.fight.uses">
      <source>{name} uses: {ability}</source>
      <translation>{name} käyttää: {ability}</translation>
    </message>
    <message id="hexgrid.fight.warded">
      <source>{name} gains Absorb {n}</source>
      <translation>{name} saa vaimennusta {n}</translation>
    </message>
    <message id="hexgrid.fight.where_hint">
      <source>Pick a lit square on the map.</source>
      <translation>Valitse kartalta valaistu ruutu.</translation>
    </message>
    <message id="hexgrid.fight.where_to" numerus="yes">
      <source>{name} moves up to {n} steps: where to?</source>
      <translation>
        <numerusform>{name} liikkuu {n} askeleen: minne?</numerusform>
        <numerusform>{name} liikkuu enintään {n} askelta: minne?</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.who_centre">
      <source>{name}, {ability}: who is at the centre?</source>
      <translation>{name}, {ability}: kuka on keskellä?</translation>
    </message>
    <message id="hexgrid.fight.who_in.around">
      <source>{name}, {ability}: who is within range?</source>
      <translation>{name}, {ability}: ketkä ovat kantaman sisällä?</translation>
    </message>
    <message id="hexgrid.fight.who_in.cone">
      <source>{name}, {ability}: who is in the cone?</source>
      <translation>{name}, {ability}: ketkä ovat kartiossa?</translation>
    </message>
    <message id="hexgrid.fight.who_in.cross">
      <source>{name}, {ability}: who stands beside the centre?</source>
      <translation>{name}, {ability}: ketkä ovat keskiruudun vieressä?</translation>
    </message>
    <message id="hexgrid.fight.why.cooldown" numerus="yes">
      <source>Ready in {n} turns</source>
      <translation>
        <numerusform>Valmis ensi vuorolla</numerusform>
        <numerusform>Valmis {n} vuoron päästä</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.why.empty">
      <source>Must be reloaded</source>
      <translation>Ladattava ensin</translation>
    </message>
    <message id="hexgrid.fight.why.gone">
      <source>No such ability is at hand</source>
      <translation>Tuota taitoa ei ole käytettävissä</translation>
    </message>
    <message id="hexgrid.fight.why.mana">
      <source>Not enough mana: it costs {cost}, with {mana} left</source>
      <translation>Mana ei riitä: hinta on {cost}, jäljellä {mana}</translation>
    </message>
    <message id="hexgrid.fight.why.no_action">
      <source>This turn’s action is spent</source>
      <translation>Vuoron toiminto on jo käytetty</translation>
    </message>
    <message id="hexgrid.fight.why.no_move">
      <source>This turn’s move is spent</source>
      <translation>Vuoron liike on jo käytetty</translation>
    </message>
    <message id="hexgrid.fight.why.no_reload">
      <source>There is nothing to load now</source>
      <translation>Nyt ei ole mitään ladattavaa</translation>
    </message>
    <message id="hexgrid.fight.why.no_shrapnel">
      <source>Must be loaded with shrapnel</source>
      <translation>Ladattava ensin sirpaleilla</translation>
    </message>
    <message id="hexgrid.fight.why.nobody">
      <source>No enemy is within reach</source>
      <translation>Yksikään vihollinen ei ole ulottuvilla</translation>
    </message>
    <message id="hexgrid.fight.why.nobody_down">
      <source>No ally is knocked out</source>
      <translation>Yhtään liittolaista ei ole tyrmätty</translation>
    </message>
    <message id="hexgrid.fight.why.once">
      <source>Only once a turn</source>
      <translation>Vain kerran vuorossa</translation>
    </message>
    <message id="hexgrid.fight.why.pinned">
      <source>Cannot move</source>
      <translation>Ei voi liikkua</translation>
    </message>
    <message id="hexgrid.fight.why.range">
      <source>{distance} away, and the range is {range}</source>
      <translation>Etäisyys {distance}, kantama {range}</translation>
    </message>
    <message id="hexgrid.fight.why.shrapnel">
      <source>It is loaded with shrapnel</source>
      <translation>Ladattu sirpaleilla</translation>
    </message>
    <message id="hexgrid.fight.why.too_far" numerus="yes">
      <source>Out of reach: {n} steps are left</source>
      <translation>
        <numerusform>Liian kaukana: {n} askel jäljellä</numerusform>
        <numerusform>Liian kaukana: {n} askelta jäljellä</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.why.unarmed">
      <source>No attack: that takes a weapon, a spell or Might 2</source>
      <translation>Ei hyökkäystä: tarvitaan ase, loitsu tai Voima 2</translation>
    </message>
    <message id="hexgrid.fight.why.unhurt">
      <source>There is nothing to heal</source>
      <translation>Ei parannettavaa</translation>
    </message>
    <message id="hexgrid.fight.why.used_up">
      <source>None left</source>
      <translation>Ei enää jäljellä</translation>
    </message>
    <message id="hexgrid.fight.why.wall">
      <source>A wall is in the way</source>
      <translation>Seinä on tiellä</translation>
    </message>
    <message id="hexgrid.fight.with">
      <source>With</source>
      <translation>Ase</translation>
    </message>
    <message id="hexgrid.fight.won">
      <source>Victory! The whole crew is back on its feet, with full HP and mana</source>
      <translation>Voitto! Koko miehistö on taas jaloillaan, KP ja mana täynnä</translation>
    </message>
    <message id="hexgrid.name">
      <source>Hexgrid Pirates</source>
      <translation>Hexgrid Pirates</translation>
    </message>
    <message id="hexgrid.tagline">
      <source>Grow a pirate on a grid of hexes, then fight on deck with the crew.</source>
      <translation>Kasvata merirosvoa heksa kerrallaan ja taistele kannella miehistön rinnalla.</translation>
    </message>
  </context>
</TS>
