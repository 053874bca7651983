<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.creature.beast">
      <source>A beast: works no cannon</source>
      <translation>Eläin: ei käytä tykkejä</translation>
    </message>
    <message id="hexgrid.creature.phases">
      <source>A boss, with phases</source>
      <translation>Päävastus, jolla on vaiheita</translation>
    </message>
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
    <message id="hexgrid.creature.size">
      <source>Size</source>
      <translation>Koko</translation>
    </message>
    <message id="hexgrid.creature.swims">
      <source>Swims</source>
      <translation>Osaa uida</translation>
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
      <source>Where does {name:the} aim {ability}?</source>
      <translation>{ability}: minne {name:the} tähtää?</translation>
    </message>
    <message id="hexgrid.fight.aim_hint">
      <source>Point at the map to see who is caught, and click to let fly. Undo backs out.</source>
      <translation>Osoita karttaa, niin näet, keihin osuu. Napsautus vahvistaa, Kumoa peruu.</translation>
    </message>
    <message id="hexgrid.fight.arrive">
      <source>{foes:And one} {foes:joins/join} the fight</source>
      <translation>Taisteluun liittyy {foes:and one}</translation>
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
      <source>{average} damage on average</source>
      <translation>Keskimäärin {average} vahinkoa</translation>
    </message>
    <message id="hexgrid.fight.award">
      <source>Victory! How much experience for each pirate?</source>
      <translation>Voitto! Paljonko kokemusta kullekin merirosvolle?</translation>
    </message>
    <message id="hexgrid.fight.award_hint">
      <source>The suggestion follows how strong the opponents were.</source>
      <translation>Ehdotus riippuu vastustajien vahvuudesta.</translation>
    </message>
    <message id="hexgrid.fight.bad_creature">
      <source>{name:The} cannot join the fight. {reason}</source>
      <translation>{name:The} ei pääse taisteluun. {reason}</translation>
    </message>
    <message id="hexgrid.fight.badge.cooldown">
      <source>{ability} in {n} turns</source>
      <translation>{ability} {n} vuoron päästä</translation>
    </message>
    <message id="hexgrid.fight.badge.down">
      <source>Knocked out</source>
      <translation>Tyrmätty</translation>
    </message>
    <message id="hexgrid.fight.badge.empty">
      <source>{gun:Bare} empty</source>
      <translation>{gun:Bare} on tyhjä</translation>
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
      <source>Shrapnel in {gun:the}</source>
      <translation>Sirpaleet {gun:ine}</translation>
    </message>
    <message id="hexgrid.fight.badge.steered">
      <source>Played by the table</source>
      <translation>Pelaajien ohjauksessa</translation>
    </message>
    <message id="hexgrid.fight.begins">
      <source>Encounter {number}</source>
      <translation>Kohtaaminen {number}</translation>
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
      <source>{name:The} pays {mana} more mana, for range {range} and cooldown {cooldown}</source>
      <translation>{name:The} maksaa {mana} lisämanaa, joten kantama on {range} ja odotus {cooldown}</translation>
    </message>
    <message id="hexgrid.fight.broken_off">
      <source>The fight is broken off, with no winner</source>
      <translation>Taistelu keskeytyy ilman voittajaa</translation>
    </message>
    <message id="hexgrid.fight.card.chances">
      <source>{name} deals {dealt} damage on average (knock-out {chance}) and takes {taken}</source>
      <translation>{name} tekee keskimäärin {dealt} vahinkoa (tyrmäys {chance}) ja kärsii {taken}</translation>
    </message>
    <message id="hexgrid.fight.card.harmless">
      <source>It has no attack that can hurt anybody. Give it Might or an item.</source>
      <translation>Sillä ei ole vahinkoa tekevää hyökkäystä. Anna sille Voimaa tai esine.</translation>
    </message>
    <message id="hexgrid.fight.card.passives">
      <source>Also</source>
      <translation>Lisäksi</translation>
    </message>
    <message id="hexgrid.fight.casts">
      <source>{name:The} casts {ability}</source>
      <translation>{name:The} langettaa loitsun {ability}</translation>
    </message>
    <message id="hexgrid.fight.catches_nobody">
      <source>Nobody is caught in it</source>
      <translation>Se ei osu kehenkään</translation>
    </message>
    <message id="hexgrid.fight.dashes" numerus="yes">
      <source>{name:The} may move {n} more squares</source>
      <translation>
        <numerusform>{name:The} saa liikkua vielä {n} ruudun</numerusform>
        <numerusform>{name:The} saa liikkua vielä {n} ruutua</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.dodge.blocks">
      <source>{name:The} ducks just in time</source>
      <translation>{name:The} kumartuu viime hetkellä</translation>
    </message>
    <message id="hexgrid.fight.dodge.fails">
      <source>{name:The} does not duck in time</source>
      <translation>{name:The} ei ehdi väistää</translation>
    </message>
    <message id="hexgrid.fight.dodge.roll">
      <source>{name:The} attacks {target:the}, who ducks on {face}+</source>
      <translation>{name:The} hyökkää {target:gen} kimppuun: väistö onnistuu, jos tulee {face}+</translation>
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
    <message id="hexgrid.fight.fails_to_wound">
      <source>{name:The} attacks {target:the}, but does no harm</source>
      <translation>{name:Gen} hyökkäys ei tehoa {target:ill}</translation>
    </message>
    <message id="hexgrid.fight.fires">
      <source>{name:The} lets fly with {gun:the}</source>
      <translation>{name:The} laukaisee {gun:obj}</translation>
    </message>
    <message id="hexgrid.fight.fist">
      <source>Fist</source>
      <translation>Nyrkki</translation>
    </message>
    <message id="hexgrid.fight.healed">
      <source>{name:The} regains {n} HP</source>
      <translation>{name:The} saa takaisin {n} KP</translation>
    </message>
    <message id="hexgrid.fight.hides">
      <source>{name:The} takes cover at {cell}</source>
      <translation>{name:The} suojautuu ruutuun {cell}</translation>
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
      <source>{name:The} takes heart, and gets +{n} on the next attack</source>
      <translation>{name:The} rohkaistuu ja saa +{n} seuraavaan hyökkäykseensä</translation>
    </message>
    <message id="hexgrid.fight.knocked_out">
      <source>{name:The} is knocked out</source>
      <translation>{name:The} kaatuu tyrmättynä</translation>
    </message>
    <message id="hexgrid.fight.loads">
      <source>{name:The} reloads {gun:the}</source>
      <translation>{name:The} lataa {gun:obj}</translation>
    </message>
    <message id="hexgrid.fight.loads_with_shrapnel">
      <source>{name:The} loads {gun:the} with shrapnel</source>
      <translation>{name:The} lataa {gun:obj} sirpaleilla</translation>
    </message>
    <message id="hexgrid.fight.loses_experience" numerus="yes">
      <source>{name} loses {n} unspent experience</source>
      <translation>
        <numerusform>{name} menettää {n} käyttämättömän kokemuspisteen</numerusform>
        <numerusform>{name} menettää {n} käyttämätöntä kokemuspistettä</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.loses_gear">
      <source>{name} loses {items:and the}</source>
      <translation>{name} menettää {items:and obj}</translation>
    </message>
    <message id="hexgrid.fight.lost">
      <source>The fight is lost</source>
      <translation>Taistelu on hävitty</translation>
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
      <source>{name:The} may step into the fallen enemy’s square</source>
      <translation>{name:The} saa astua kaatuneen vihollisen ruutuun</translation>
    </message>
    <message id="hexgrid.fight.menu.has_shrapnel">
      <source>{gun:The} was loaded with shrapnel</source>
      <translation>{gun:The} oli ladattu sirpaleilla</translation>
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
      <source>{name:The} moves to {cell}</source>
      <translation>{name:The} siirtyy ruutuun {cell}</translation>
    </message>
    <message id="hexgrid.fight.moves_first">
      <source>First moves to {cell}</source>
      <translation>Siirtyy ensin ruutuun {cell}</translation>
    </message>
    <message id="hexgrid.fight.no_crew">
      <source>Nobody is aboard yet. Make your own pirates, or muster a ready-made crew.</source>
      <translation>Laivassa ei ole vielä ketään. Luokaa omat merirosvot tai kootkaa valmis miehistö.</translation>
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
      <source>It is not {name:own} turn yet.</source>
      <translation>Vielä ei ole {name:gen} vuoro.</translation>
    </message>
    <message id="hexgrid.fight.odds">
      <source>{average} damage on average · knock-out {chance}</source>
      <translation>Keskimäärin {average} vahinkoa · tyrmäys {chance}</translation>
    </message>
    <message id="hexgrid.fight.on_whom">
      <source>On whom does {name:the} use {ability}?</source>
      <translation>{ability}: kenet {name:the} valitsee?</translation>
    </message>
    <message id="hexgrid.fight.order">
      <source>The order of turns is {names:and}</source>
      <translation>Vuorojärjestys on {names:and}</translation>
    </message>
    <message id="hexgrid.fight.pinned">
      <source>{name:The} is held fast, and cannot move next turn</source>
      <translation>{name:The} jää kiinni eikä voi liikkua seuraavalla vuorollaan</translation>
    </message>
    <message id="hexgrid.fight.pushed" numerus="yes">
      <source>{name:The} is driven back {n:words} squares</source>
      <translation>
        <numerusform>{name:The} horjahtaa ruudun taaksepäin</numerusform>
        <numerusform>{name:The} horjahtaa {n:words} ruutua taaksepäin</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.reach_line" numerus="yes">
      <source>May move {n} squares first · range {range}</source>
      <translation>
        <numerusform>Saa ensin liikkua {n} ruudun · kantama {range}</numerusform>
        <numerusform>Saa ensin liikkua {n} ruutua · kantama {range}</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.revived">
      <source>{name:The} is back up, with {n} HP</source>
      <translation>{name:The} nousee jaloilleen, ja kestopisteitä on {n}</translation>
    </message>
    <message id="hexgrid.fight.roll.cover_hint">
      <source>Roll one die. A success counts as cover: −1 on each damage die.</source>
      <translation>Heitä yksi noppa. Onnistuminen antaa suojan: −1 jokaiseen vahinkonoppaan.</translation>
    </message>
    <message id="hexgrid.fight.roll.dice" numerus="yes">
      <source>{name:The} attacks {target:the}: {n} dice, hitting on {face}+</source>
      <translation>
        <numerusform>{name:The} hyökkää {target:gen} kimppuun: {n} noppa, {face}+ osuu</numerusform>
        <numerusform>{name:The} hyökkää {target:gen} kimppuun: {n} noppaa, {face}+ osuu</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.roll.flat" numerus="yes">
      <source>{name:The} attacks {target:the} for {n} damage</source>
      <translation>
        <numerusform>{name:The} hyökkää {target:gen} kimppuun: {n} vahinko</numerusform>
        <numerusform>{name:The} hyökkää {target:gen} kimppuun: {n} vahinkoa</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.roll.tie">
      <source>{name:The} rolls for the tie: high goes first</source>
      <translation>{name:The} heittää ratkaisuheiton: suurin aloittaa</translation>
    </message>
    <message id="hexgrid.fight.round">
      <source>Round {round}</source>
      <translation>Kierros {round}</translation>
    </message>
    <message id="hexgrid.fight.set.absorb">
      <source>{name:The} now has Absorb {n}</source>
      <translation>{name:Gen} vaimennus on nyt {n}</translation>
    </message>
    <message id="hexgrid.fight.set.hp">
      <source>{name:The} now has {n} HP</source>
      <translation>{name:Ade} on nyt {n} KP</translation>
    </message>
    <message id="hexgrid.fight.set.let_go">
      <source>{name:The} is played by the app again</source>
      <translation>{name:The} on taas sovelluksen ohjauksessa</translation>
    </message>
    <message id="hexgrid.fight.set.mana" numerus="yes">
      <source>{name:The} now has {n} mana</source>
      <translation>
        <numerusform>{name:Ade} on nyt {n} mana</numerusform>
        <numerusform>{name:Ade} on nyt {n} manaa</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.set.ready">
      <source>{name:The} has everything ready again</source>
      <translation>{name:The} saa aseensa ja taitonsa taas käyttöön</translation>
    </message>
    <message id="hexgrid.fight.set.removed">
      <source>{name:The} leaves the fight</source>
      <translation>{name:The} poistuu taistelusta</translation>
    </message>
    <message id="hexgrid.fight.set.steered">
      <source>{name:The} is now played by the table</source>
      <translation>{name:The} on nyt pelaajien ohjauksessa</translation>
    </message>
    <message id="hexgrid.fight.set.turn">
      <source>{name:The} takes the turn</source>
      <translation>{name:The} saa vuoron</translation>
    </message>
    <message id="hexgrid.fight.shield.blocks">
      <source>{name:The} gets the shield up in time</source>
      <translation>{name:The} torjuu kilvellä</translation>
    </message>
    <message id="hexgrid.fight.shield.fails">
      <source>{name:The} is too slow with the shield</source>
      <translation>{name:The} ei ehdi nostaa kilpeä</translation>
    </message>
    <message id="hexgrid.fight.shield.roll">
      <source>{name:The} attacks {target:the}, whose shield blocks on {face}+</source>
      <translation>{name:The} hyökkää {target:gen} kimppuun: kilpi torjuu, jos tulee {face}+</translation>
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
      <translation>Pysy paikallasi</translation>
    </message>
    <message id="hexgrid.fight.step.advance">
      <source>{name:The} advances to {cell}</source>
      <translation>{name:The} etenee ruutuun {cell}</translation>
    </message>
    <message id="hexgrid.fight.step.attack">
      <source>Attack</source>
      <translation>Hyökkää</translation>
    </message>
    <message id="hexgrid.fight.step.attack_with">
      <source>Attack with {ability}</source>
      <translation>Hyökkää: {ability}</translation>
    </message>
    <message id="hexgrid.fight.step.break_off">
      <source>Break off the fight</source>
      <translation>Keskeyttäkää taistelu</translation>
    </message>
    <message id="hexgrid.fight.step.break_off_hint">
      <source>No winner, no experience and no penalty.</source>
      <translation>Ei voittajaa, kokemusta eikä rangaistusta.</translation>
    </message>
    <message id="hexgrid.fight.step.end_session">
      <source>End the game session</source>
      <translation>Lopettakaa pelikerta</translation>
    </message>
    <message id="hexgrid.fight.step.end_turn">
      <source>{name:The} ends the turn</source>
      <translation>{name:The} lopettaa vuoronsa</translation>
    </message>
    <message id="hexgrid.fight.step.line_up">
      <source>Settle the order of turns</source>
      <translation>Ratkaiskaa vuorojärjestys</translation>
    </message>
    <message id="hexgrid.fight.step.lose">
      <source>End the fight in defeat</source>
      <translation>Päättäkää taistelu tappioon</translation>
    </message>
    <message id="hexgrid.fight.step.make_ready">
      <source>Free both hands for {item:the}</source>
      <translation>Vapauta kädet {item:par} varten</translation>
    </message>
    <message id="hexgrid.fight.step.more">
      <source>More</source>
      <translation>Muut</translation>
    </message>
    <message id="hexgrid.fight.step.next_turn">
      <source>Next turn</source>
      <translation>Seuraava vuoro</translation>
    </message>
    <message id="hexgrid.fight.step.out_of_reach">
      <source>Out of reach: it only moves</source>
      <translation>Ei ylety, joten vain liikkuu</translation>
    </message>
    <message id="hexgrid.fight.step.put_away">
      <source>Put away {item:the}</source>
      <translation>Pane {item:the} pois</translation>
    </message>
    <message id="hexgrid.fight.step.ready_made">
      <source>Muster a ready-made crew</source>
      <translation>Kootkaa valmis miehistö</translation>
    </message>
    <message id="hexgrid.fight.step.reinforcements">
      <source>More enemies arrive</source>
      <translation>Lisää vihollisia saapuu</translation>
    </message>
    <message id="hexgrid.fight.step.seek">
      <source>Look for trouble</source>
      <translation>Etsikää hankaluuksia</translation>
    </message>
    <message id="hexgrid.fight.step.seek_hint">
      <source>Roll an encounter. You can also pick opponents in the bestiary.</source>
      <translation>Heittäkää kohtaaminen. Vastustajat voi myös valita bestiaarista.</translation>
    </message>
    <message id="hexgrid.fight.step.shelter">
      <source>{name:The} takes cover at {cell}</source>
      <translation>{name:The} suojautuu ruutuun {cell}</translation>
    </message>
    <message id="hexgrid.fight.step.take_up">
      <source>Take up {item:the}</source>
      <translation>Ota {item:the} käteen</translation>
    </message>
    <message id="hexgrid.fight.step.then">
      <source>From there: {ability}</source>
      <translation>Sieltä: {ability}</translation>
    </message>
    <message id="hexgrid.fight.step.win">
      <source>End the fight in victory</source>
      <translation>Päättäkää taistelu voittoon</translation>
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
    <message id="hexgrid.fight.strikes_back" numerus="yes">
      <source>{name:The} strikes back at {target:the} for {n} damage</source>
      <translation>
        <numerusform>{name:The} iskee takaisin ja tekee {target:all} {n} vahingon</numerusform>
        <numerusform>{name:The} iskee takaisin ja tekee {target:all} {n} vahinkoa</numerusform>
      </translation>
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
    <message id="hexgrid.fight.throws">
      <source>{name:The} throws {item:one}</source>
      <translation>{name:The} heittää {item:obj}</translation>
    </message>
    <message id="hexgrid.fight.tie_broken">
      <source>{name:The} rolls {face} for the tie</source>
      <translation>{name:The} saa ratkaisuheitosta tuloksen {face}</translation>
    </message>
    <message id="hexgrid.fight.tie_rolled">
      <source>{name:the} (rolled {face})</source>
      <translation>{name:the} (heitti {face})</translation>
    </message>
    <message id="hexgrid.fight.tie_with">
      <source>Tied at initiative {score} with {rivals:and the}</source>
      <translation>Aloite on {score}, ja samaan yltää {rivals:and the}</translation>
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
      <source>{name:Own} turn</source>
      <translation>{name:Gen} vuoro</translation>
    </message>
    <message id="hexgrid.fight.uses_ability">
      <source>{name:The} uses {ability}</source>
      <translation>{name:The} käyttää taitoa {ability}</translation>
    </message>
    <message id="hexgrid.fight.uses_item">
      <source>{name:The} uses {item:one}</source>
      <translation>{name:The} käyttää {item:obj}</translation>
    </message>
    <message id="hexgrid.fight.warded">
      <source>{name:The} gains Absorb {n}</source>
      <translation>{name:The} saa {n} pisteen vaimennuksen</translation>
    </message>
    <message id="hexgrid.fight.where_hint">
      <source>Pick a lit square on the map.</source>
      <translation>Valitse kartalta valaistu ruutu.</translation>
    </message>
    <message id="hexgrid.fight.where_to" numerus="yes">
      <source>Where does {name:the} go, with {n} steps?</source>
      <translation>
        <numerusform>Minne {name:the} liikkuu? Jäljellä on {n} askel</numerusform>
        <numerusform>Minne {name:the} liikkuu? Jäljellä on {n} askelta</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.who_centre">
      <source>{ability}: at whom does {name:the} aim?</source>
      <translation>{ability}: ketä {name:the} tähtää?</translation>
    </message>
    <message id="hexgrid.fight.who_in.around">
      <source>{ability}: who is within {name:own} range?</source>
      <translation>{ability}: keihin {name:the} ylettyy?</translation>
    </message>
    <message id="hexgrid.fight.who_in.cone">
      <source>{ability}: who is in the cone in front of {name:the}?</source>
      <translation>{ability}: ketkä ovat kartiossa {name:gen} edessä?</translation>
    </message>
    <message id="hexgrid.fight.who_in.cross">
      <source>{ability}: who stands beside {name:own} mark?</source>
      <translation>{ability}: ketkä ovat {name:gen} kohteen vieressä?</translation>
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
    <message id="hexgrid.fight.wounds" numerus="yes">
      <source>{name:The} hits {target:the} for {n} damage</source>
      <translation>
        <numerusform>{name:The} osuu {target:ill} ja tekee {n} vahingon</numerusform>
        <numerusform>{name:The} osuu {target:ill} ja tekee {n} vahinkoa</numerusform>
      </translation>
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
