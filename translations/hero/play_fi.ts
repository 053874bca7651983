<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hero.abort.hint">
      <source>Defending out of turn costs the next phase.</source>
      <translation>Hätäpuolustus vie seuraavan vaiheen.</translation>
    </message>
    <message id="hero.abort_to">
      <source>Abort to {manoeuvre}</source>
      <translation>{manoeuvre} hätäpuolustuksena</translation>
    </message>
    <message id="hero.aborts_to.block">
      <source>{name:The} gives up {name:his|her|the} next phase to block</source>
      <translation>{name:The} luopuu seuraavasta vaiheestaan ja torjuu</translation>
    </message>
    <message id="hero.aborts_to.dive">
      <source>{name:The} gives up {name:his|her|the} next phase to dive for cover</source>
      <translation>{name:The} luopuu seuraavasta vaiheestaan ja syöksyy suojaan</translation>
    </message>
    <message id="hero.aborts_to.dodge">
      <source>{name:The} gives up {name:his|her|the} next phase to dodge</source>
      <translation>{name:The} luopuu seuraavasta vaiheestaan ja väistää</translation>
    </message>
    <message id="hero.active_term">
      <source>active points ({active}a)</source>
      <translation>aktiiviset pisteet ({active}a)</translation>
    </message>
    <message id="hero.add_modifier">
      <source>Bonus or penalty…</source>
      <translation>Bonus tai miinus…</translation>
    </message>
    <message id="hero.adjusted" numerus="yes">
      <source>{name:The} has {amount:+} {stat} for {n} turns</source>
      <translation>
        <numerusform>{name:The} saa {amount:+} {stat} vuoron ajaksi</numerusform>
        <numerusform>{name:The} saa {amount:+} {stat} {n} vuoron ajaksi</numerusform>
      </translation>
    </message>
    <message id="hero.against_threshold">
      <source>{rolled} against {terms} = {total}</source>
      <translation>heitto {rolled}, kynnys {terms} = {total}</translation>
    </message>
    <message id="hero.already_aborted">
      <source>The next phase is already spent.</source>
      <translation>Seuraava vaihe on jo käytetty.</translation>
    </message>
    <message id="hero.amount">
      <source>{amount:+}</source>
      <translation>{amount:+}</translation>
    </message>
    <message id="hero.another_value">
      <source>Another value</source>
      <translation>Muu arvo</translation>
    </message>
    <message id="hero.apart">
      <source>The two sides are {metres} m apart</source>
      <translation>Osapuolten välillä on {metres} m</translation>
    </message>
    <message id="hero.app_plays">
      <source>The app plays {names:and the} again</source>
      <translation>Sovellus ohjaa taas {names:and par}</translation>
    </message>
    <message id="hero.area.hint">
      <source>An area is always DCV 3.</source>
      <translation>Alueen DCV on aina 3.</translation>
    </message>
    <message id="hero.area.hit">
      <source>{name:The} lands {attack:one} right on {target:the}</source>
      <translation>{name:The} osuu {attack:ade} suoraan {target:gen} kohdalle</translation>
    </message>
    <message id="hero.area.miss">
      <source>{name:The} sends {attack:one} wide of {target:the}</source>
      <translation>{name:The} ampuu {attack:ade} kauas ohi {target:ela}</translation>
    </message>
    <message id="hero.area.threat">
      <source>{name:The} aims {attack:one} at {target:the} and everyone near</source>
      <translation>{name:The} suuntaa {attack:obj} {target:par} ja lähellä olevia kohti</translation>
    </message>
    <message id="hero.arrive" numerus="yes">
      <source>{name:One} appear</source>
      <translation>
        <numerusform>Paikalle ilmestyy {name:one}</numerusform>
        <numerusform>Paikalle ilmestyy {name:one}</numerusform>
      </translation>
    </message>
    <message id="hero.at_full_stun">
      <source>No STUN has been lost.</source>
      <translation>STUN on täysi.</translation>
    </message>
    <message id="hero.attack">
      <source>Attack</source>
      <translation>Hyökkäys</translation>
    </message>
    <message id="hero.attackers_ocv">
      <source>attacker’s OCV</source>
      <translation>hyökkääjän OCV</translation>
    </message>
    <message id="hero.avoid_fight">
      <source>Avoid the fight</source>
      <translation>Vältä taistelu</translation>
    </message>
    <message id="hero.back_off">
      <source>Back off</source>
      <translation>Peräänny</translation>
    </message>
    <message id="hero.backs_off">
      <source>{name:The} backs off {metres} m</source>
      <translation>{name:The} perääntyy {metres} m</translation>
    </message>
    <message id="hero.bleeds">
      <source>{name:The} bleeds, and is down to {body} BODY</source>
      <translation>{name:The} vuotaa verta, ja BODY on enää {body}</translation>
    </message>
    <message id="hero.block_chance">
      <source>{chance} to block</source>
      <translation>torjunta onnistuu: {chance}</translation>
    </message>
    <message id="hero.blocks">
      <source>{name:The} blocks the blow</source>
      <translation>{name:The} torjuu iskun</translation>
    </message>
    <message id="hero.blow.hit">
      <source>{name:The} hits {target:the} with {attack:one}</source>
      <translation>{name:The} osuu {target:ill} {attack:ade}</translation>
    </message>
    <message id="hero.blow.miss">
      <source>{name:The} misses {target:the} with {attack:one}</source>
      <translation>{name:The} ei osu {target:ill} {attack:ade}</translation>
    </message>
    <message id="hero.blow.threat">
      <source>{name:The} attacks {target:the} with {attack:one}</source>
      <translation>{name:The} hyökkää {target:gen} kimppuun {attack:ade}</translation>
    </message>
    <message id="hero.body">
      <source>BODY</source>
      <translation>BODY</translation>
    </message>
    <message id="hero.bonus_to">
      <source>Bonus to {stat}</source>
      <translation>{stat}-bonus</translation>
    </message>
    <message id="hero.break_free">
      <source>Break free</source>
      <translation>Riuhdo irti</translation>
    </message>
    <message id="hero.breaks_free">
      <source>{name:The} breaks free</source>
      <translation>{name:The} riuhtoo itsensä irti</translation>
    </message>
    <message id="hero.broken_off">
      <source>The two sides part</source>
      <translation>Osapuolet lähtevät eri teille</translation>
    </message>
    <message id="hero.cannot_move">
      <source>Not while stunned, held or out of the fight.</source>
      <translation>Ei onnistu pökertyneenä, otteessa eikä taistelukyvyttömänä.</translation>
    </message>
    <message id="hero.cast_fails">
      <source>{name:The} fails to cast {power:the}</source>
      <translation>{name:The} ei saa loitsittua {power:par}</translation>
    </message>
    <message id="hero.cast_succeeds">
      <source>{name:The} casts {power:the} with a margin of {margin}</source>
      <translation>{name:The} loitsii {power:obj} marginaalilla {margin}</translation>
    </message>
    <message id="hero.cast_succeeds.just">
      <source>{name:The} just manages to cast {power:the}</source>
      <translation>{name:The} saa täpärästi loitsittua {power:obj}</translation>
    </message>
    <message id="hero.casting.hint">
      <source>Each point you make it by gives +1 OCV to hit.</source>
      <translation>Jokainen marginaalin piste antaa osumaheittoon +1 OCV.</translation>
    </message>
    <message id="hero.casting_margin">
      <source>casting margin</source>
      <translation>loitsinnan marginaali</translation>
    </message>
    <message id="hero.casts_spell">
      <source>{name:The} casts {power:the}</source>
      <translation>{name:The} loitsii {power:obj}</translation>
    </message>
    <message id="hero.check">
      <source>{what}: roll {target} or less</source>
      <translation>{what}: heitä enintään {target}</translation>
    </message>
    <message id="hero.close_in">
      <source>Close in</source>
      <translation>Juokse lähemmäs</translation>
    </message>
    <message id="hero.closes_in">
      <source>{name:The} runs {metres} m closer</source>
      <translation>{name:The} juoksee {metres} m lähemmäs</translation>
    </message>
    <message id="hero.complementary">
      <source>Complementary skill</source>
      <translation>Tukitaito</translation>
    </message>
    <message id="hero.complementary.hint">
      <source>A complementary skill is rolled first: +1 for every 2 points it is made by. You can add another afterwards.</source>
      <translation>Tukitaito heitetään ensin: +1 jokaista kahta marginaalin pistettä kohti. Sen jälkeen voit lisätä toisen.</translation>
    </message>
    <message id="hero.count_body">
      <source>STR {strength}: only the BODY counts</source>
      <translation>STR {strength}: vain BODY lasketaan</translation>
    </message>
    <message id="hero.damage">
      <source>Damage</source>
      <translation>Vahinko</translation>
    </message>
    <message id="hero.damage_sum">
      <source>{base} {terms:sum} = {total}</source>
      <translation>{base} {terms:sum} = {total}</translation>
    </message>
    <message id="hero.damage_sum_capped">
      <source>{base} {terms:sum} = {total} (at most doubled)</source>
      <translation>{base} {terms:sum} = {total} (enintään kaksinkertainen)</translation>
    </message>
    <message id="hero.defeat">
      <source>The party is beaten. Whoever still lives wakes up later, alone.</source>
      <translation>Seurue on lyöty. Kun henkiin jääneet heräävät, vastustajat ovat poissa.</translation>
    </message>
    <message id="hero.defence">
      <source>Defence</source>
      <translation>Suoja</translation>
    </message>
    <message id="hero.defence_of">
      <source>{name:The} has {defence} {value}</source>
      <translation>{name:Gen} {defence} on {value}</translation>
    </message>
    <message id="hero.defend">
      <source>Defend</source>
      <translation>Puolustaudu</translation>
    </message>
    <message id="hero.dies">
      <source>{name:The} dies</source>
      <translation>{name:The} kuolee</translation>
    </message>
    <message id="hero.disarm.hit">
      <source>{name:The} strikes at {target:own} weapon</source>
      <translation>{name:The} osuu {target:gen} aseeseen</translation>
    </message>
    <message id="hero.disarm.miss">
      <source>{name:The} misses {target:own} weapon</source>
      <translation>{name:The} ei osu {target:gen} aseeseen</translation>
    </message>
    <message id="hero.disarm.threat">
      <source>{name:The} tries to disarm {target:the}</source>
      <translation>{name:The} yrittää riisua {target:obj} aseista</translation>
    </message>
    <message id="hero.distance">
      <source>distance in metres</source>
      <translation>etäisyys metreinä</translation>
    </message>
    <message id="hero.distance_to">
      <source>{name:The} is now {metres} m away</source>
      <translation>{name:The} on nyt {metres} m:n päässä</translation>
    </message>
    <message id="hero.dive_falls_short">
      <source>{name:The} does not get clear</source>
      <translation>{name:The} ei ehdi pois alueelta</translation>
    </message>
    <message id="hero.dives_clear">
      <source>{name:The} dives clear</source>
      <translation>{name:The} ehtii suojaan</translation>
    </message>
    <message id="hero.effect_ends">
      <source>{effect} loses its hold on {name:the}</source>
      <translation>{effect} lakkaa vaikuttamasta {name:ill}</translation>
    </message>
    <message id="hero.effect_harm">
      <source>{power} comes to {stun} STUN and {body} BODY</source>
      <translation>{power} tuottaa {stun} STUN- ja {body} BODY-pistettä</translation>
    </message>
    <message id="hero.effect_roll">
      <source>Roll {dice} for the effect of {power:the}</source>
      <translation>Heitä {power:gen} vaikutus: {dice}</translation>
    </message>
    <message id="hero.effect_total">
      <source>{power} has an effect of {total}</source>
      <translation>{power} vaikuttaa teholla {total}</translation>
    </message>
    <message id="hero.end_fight">
      <source>End the fight</source>
      <translation>Lopeta taistelu</translation>
    </message>
    <message id="hero.end_fight.hint">
      <source>Someone flees, yields or talks their way out.</source>
      <translation>Joku pakenee, antautuu tai puhuu itsensä pulasta.</translation>
    </message>
    <message id="hero.end_session">
      <source>End the game session</source>
      <translation>Lopeta pelikerta</translation>
    </message>
    <message id="hero.explore">
      <source>Travel on</source>
      <translation>Jatka matkaa</translation>
    </message>
    <message id="hero.explore.hint">
      <source>Rolls the next encounter.</source>
      <translation>Arpoo seuraavan kohtaamisen.</translation>
    </message>
    <message id="hero.face_off">
      <source>Begin the fight</source>
      <translation>Aloita taistelu</translation>
    </message>
    <message id="hero.fails_to_block">
      <source>{name:The} fails to block</source>
      <translation>{name:The} ei saa torjuttua</translation>
    </message>
    <message id="hero.falls">
      <source>{name:The} falls</source>
      <translation>{name:The} kaatuu</translation>
    </message>
    <message id="hero.fight_begins">
      <source>A fight begins</source>
      <translation>Taistelu alkaa</translation>
    </message>
    <message id="hero.fight_round">
      <source>Fight · round {round}</source>
      <translation>Taistelu · kierros {round}</translation>
    </message>
    <message id="hero.fight_segment">
      <source>Fight · turn {turn}, segment {segment}</source>
      <translation>Taistelu · vuoro {turn}, segmentti {segment}</translation>
    </message>
    <message id="hero.flees">
      <source>{name:The} flees, badly wounded</source>
      <translation>{name:The} pakenee pahoin haavoittuneena</translation>
    </message>
    <message id="hero.gain">
      <source>{name} +{stun} STUN</source>
      <translation>{name} +{stun} STUN</translation>
    </message>
    <message id="hero.gets_stunned">
      <source>{name:The} is stunned</source>
      <translation>{name:The} pökertyy</translation>
    </message>
    <message id="hero.go_on">
      <source>Next phase</source>
      <translation>Seuraava vaihe</translation>
    </message>
    <message id="hero.goes_for">
      <source>{name:The} attacks {target:the}</source>
      <translation>{name:The} hyökkää {target:gen} kimppuun</translation>
    </message>
    <message id="hero.grab.hit">
      <source>{name:The} lunges at {target:the}</source>
      <translation>{name:The} pääsee käsiksi {target:ill}</translation>
    </message>
    <message id="hero.grab.miss">
      <source>{name:The} grabs at {target:the} and misses</source>
      <translation>{name:The} ei saa otetta {target:ela}</translation>
    </message>
    <message id="hero.grab.threat">
      <source>{name:The} tries to grab {target:the}</source>
      <translation>{name:The} yrittää tarttua {target:ill}</translation>
    </message>
    <message id="hero.guards.block">
      <source>{name:The} stands ready to block</source>
      <translation>{name:The} valmistautuu torjumaan</translation>
    </message>
    <message id="hero.guards.dive">
      <source>{name:The} dives for cover</source>
      <translation>{name:The} syöksyy suojaan</translation>
    </message>
    <message id="hero.guards.dodge">
      <source>{name:The} concentrates on dodging</source>
      <translation>{name:The} keskittyy väistelemään</translation>
    </message>
    <message id="hero.hand_back">
      <source>Let the app play it</source>
      <translation>Anna sovelluksen ohjata</translation>
    </message>
    <message id="hero.hand_back_all">
      <source>Let the app play all opponents</source>
      <translation>Anna sovelluksen ohjata kaikkia vastustajia</translation>
    </message>
    <message id="hero.helps_with">
      <source>{name:Own} {skill} gives the main roll {bonus:+}</source>
      <translation>{name:Gen} {skill} antaa pääheittoon {bonus:+}</translation>
    </message>
    <message id="hero.hit_chance">
      <source>{chance} to be hit</source>
      <translation>isku osuu: {chance}</translation>
    </message>
    <message id="hero.holds_fast">
      <source>{name:The} holds {target:the} fast</source>
      <translation>{name:The} pitää {target:par} otteessaan</translation>
    </message>
    <message id="hero.how_far">
      <source>How many metres away are they?</source>
      <translation>Monenko metrin päässä vastustajat ovat?</translation>
    </message>
    <message id="hero.how_far.hint">
      <source>Asked only once: the app follows who runs where.</source>
      <translation>Tämä kysytään vain kerran: sen jälkeen sovellus seuraa liikkumista.</translation>
    </message>
    <message id="hero.how_far.range">
      <source>Range penalty: none up to 8 m, −2 up to 16 m, −4 up to 32 m</source>
      <translation>Etäisyysmiinus: 8 metriin asti 0, 16 metriin −2, 32 metriin −4</translation>
    </message>
    <message id="hero.how_long">
      <source>For how many turns?</source>
      <translation>Monenko vuoron ajan?</translation>
    </message>
    <message id="hero.how_much">
      <source>By how much?</source>
      <translation>Kuinka paljon?</translation>
    </message>
    <message id="hero.in_the_way">
      <source>{name:The} is in the way of {attack:the}</source>
      <translation>{name:The} on {attack:gen} alueella</translation>
    </message>
    <message id="hero.is.aborted">
      <source>next phase spent</source>
      <translation>seuraava vaihe käytetty</translation>
    </message>
    <message id="hero.is.aimed">
      <source>aiming</source>
      <translation>tähtää</translation>
    </message>
    <message id="hero.is.by_hand">
      <source>played by the table</source>
      <translation>pelaajien ohjaama</translation>
    </message>
    <message id="hero.is.dead">
      <source>dead</source>
      <translation>kuollut</translation>
    </message>
    <message id="hero.is.disarmed">
      <source>disarmed</source>
      <translation>ase maassa</translation>
    </message>
    <message id="hero.is.dying">
      <source>dying</source>
      <translation>kuoleva</translation>
    </message>
    <message id="hero.is.held">
      <source>held</source>
      <translation>otteessa</translation>
    </message>
    <message id="hero.is.leader">
      <source>leader</source>
      <translation>johtaja</translation>
    </message>
    <message id="hero.is.prone">
      <source>prone</source>
      <translation>maassa</translation>
    </message>
    <message id="hero.is.stable">
      <source>stable</source>
      <translation>vakaa</translation>
    </message>
    <message id="hero.is.stunned">
      <source>stunned</source>
      <translation>pökertynyt</translation>
    </message>
    <message id="hero.is.unconscious">
      <source>unconscious</source>
      <translation>tajuton</translation>
    </message>
    <message id="hero.is_dying">
      <source>{name:The} is dying</source>
      <translation>{name:The} on kuolemaisillaan</translation>
    </message>
    <message id="hero.is_held">
      <source>Not while held.</source>
      <translation>Ei onnistu otteessa.</translation>
    </message>
    <message id="hero.keeps_weapon">
      <source>{name:The} keeps hold of {weapon:the}</source>
      <translation>{name:The} pitää kiinni {weapon:ela}</translation>
    </message>
    <message id="hero.knocked_out">
      <source>{name:The} is knocked out</source>
      <translation>{name:The} menettää tajuntansa</translation>
    </message>
    <message id="hero.last_dice.half">
      <source>The last die is the half die: give its face, and the app halves it.</source>
      <translation>Viimeinen noppa on puolikas: anna silmäluku, niin sovellus puolittaa sen.</translation>
    </message>
    <message id="hero.last_dice.half_multiplier">
      <source>Give the whole dice first, then the half die, and last one more die that multiplies the STUN.</source>
      <translation>Anna ensin kokonaiset nopat, sitten puolikas ja viimeisenä STUN-kertoimen noppa.</translation>
    </message>
    <message id="hero.last_dice.multiplier">
      <source>Roll one more die and give it last: it multiplies the STUN.</source>
      <translation>Heitä yksi noppa lisää ja anna se viimeisenä: se on STUN-kerroin.</translation>
    </message>
    <message id="hero.leads">
      <source>{name:The} leads them.</source>
      <translation>Joukkoa johtaa {name}.</translation>
    </message>
    <message id="hero.leaves">
      <source>{name:The} leaves the fight</source>
      <translation>{name:The} poistuu taistelusta</translation>
    </message>
    <message id="hero.less_defence">
      <source>{rolled} {stat} − {defence} = {left}</source>
      <translation>{rolled} {stat} − {defence} = {left}</translation>
    </message>
    <message id="hero.less_named_defence">
      <source>{rolled} − {stat} {defence} = {left}</source>
      <translation>{rolled} − {stat} {defence} = {left}</translation>
    </message>
    <message id="hero.levels">
      <source>Levels</source>
      <translation>Tasot</translation>
    </message>
    <message id="hero.levels_term">
      <source>levels</source>
      <translation>tasot</translation>
    </message>
    <message id="hero.loses_weapon">
      <source>{name:The} drops {weapon:the}</source>
      <translation>{name:The} pudottaa {weapon:obj}</translation>
    </message>
    <message id="hero.manoeuvre">
      <source>Manoeuvre</source>
      <translation>Liike</translation>
    </message>
    <message id="hero.metres">
      <source>{metres} m</source>
      <translation>{metres} m</translation>
    </message>
    <message id="hero.metres_from">
      <source>Metres from {name}</source>
      <translation>Metriä {name:ela}</translation>
    </message>
    <message id="hero.minus">
      <source>− {label} {amount}</source>
      <translation>− {label} {amount}</translation>
    </message>
    <message id="hero.modifier">
      <source>modifier</source>
      <translation>muunnin</translation>
    </message>
    <message id="hero.modifier_ends">
      <source>{name:Own} modifier runs out</source>
      <translation>{name:Gen} muunnin lakkaa vaikuttamasta</translation>
    </message>
    <message id="hero.modifier_for">
      <source>What changes for {name:the}?</source>
      <translation>Mikä {name:gen} arvoista muuttuu?</translation>
    </message>
    <message id="hero.modifier_label">
      <source>Modifier</source>
      <translation>Muunnin</translation>
    </message>
    <message id="hero.multiplied">
      <source>{body} BODY × {times} = {stun} STUN</source>
      <translation>{body} BODY × {times} = {stun} STUN</translation>
    </message>
    <message id="hero.must_exceed">
      <source>Against {name:the} it takes more than {terms} = {total} ({chance})</source>
      <translation>{name:Par} vastaan on ylitettävä {terms} = {total} ({chance})</translation>
    </message>
    <message id="hero.named">
      <source>{name}</source>
      <translation>{name}</translation>
    </message>
    <message id="hero.no_effect">
      <source>{power:The} has no effect on {name:the}</source>
      <translation>{power:The} ei tehoa {name:ill}</translation>
    </message>
    <message id="hero.no_help">
      <source>{name:Own} {skill} is no help this time</source>
      <translation>{name:Gen} {skill} ei tällä kertaa auta</translation>
    </message>
    <message id="hero.no_longer.disarmed">
      <source>{name:The} is armed again</source>
      <translation>{name:The} saa aseensa takaisin</translation>
    </message>
    <message id="hero.no_longer.effects">
      <source>All timed effects on {name:the} end</source>
      <translation>Kaikki {name:gen} kestovaikutukset päättyvät</translation>
    </message>
    <message id="hero.no_longer.held">
      <source>{name:The} is no longer held</source>
      <translation>{name:The} pääsee otteesta</translation>
    </message>
    <message id="hero.no_longer.prone">
      <source>{name:The} is back up</source>
      <translation>{name:The} on taas pystyssä</translation>
    </message>
    <message id="hero.no_longer.stable">
      <source>{name:The} is bleeding again</source>
      <translation>{name:The} vuotaa taas verta</translation>
    </message>
    <message id="hero.no_longer.stunned">
      <source>{name:The} is no longer stunned</source>
      <translation>{name:The} ei ole enää pökertynyt</translation>
    </message>
    <message id="hero.none">
      <source>None</source>
      <translation>Ei mitään</translation>
    </message>
    <message id="hero.not_its_phase">
      <source>{name:The} cannot act now.</source>
      <translation>{name:The} ei voi toimia nyt.</translation>
    </message>
    <message id="hero.nothing_to_drop">
      <source>{name:The} holds no weapon</source>
      <translation>{name:The} ei pitele asetta</translation>
    </message>
    <message id="hero.now.prone">
      <source>{name:The} is prone</source>
      <translation>{name:The} on maassa</translation>
    </message>
    <message id="hero.now.stable">
      <source>{name:The} is stable</source>
      <translation>{name:Gen} tila on vakaa</translation>
    </message>
    <message id="hero.now.stunned">
      <source>{name:The} is stunned</source>
      <translation>{name:The} on pökertynyt</translation>
    </message>
    <message id="hero.on_the_road">
      <source>On the road · game session {session}</source>
      <translation>Matkalla · pelikerta {session}</translation>
    </message>
    <message id="hero.on_the_road.evening">
      <source>On the road · evening {number}</source>
      <translation>Matkalla · {number}. ilta</translation>
    </message>
    <message id="hero.on_whom">
      <source>Who gets {power:the}?</source>
      <translation>Keneen {power:the} kohdistuu?</translation>
    </message>
    <message id="hero.other_actions">
      <source>Other</source>
      <translation>Muut</translation>
    </message>
    <message id="hero.over_con">
      <source>{stun} STUN is more than CON {con}</source>
      <translation>{stun} STUN on enemmän kuin CON {con}</translation>
    </message>
    <message id="hero.overrule_opponent">
      <source>Overrule it</source>
      <translation>Päätä sen puolesta</translation>
    </message>
    <message id="hero.overrule_opponent.hint">
      <source>the table plays this phase</source>
      <translation>pelaajat ohjaavat tämän vaiheen</translation>
    </message>
    <message id="hero.own_phase">
      <source>It is this one’s own phase: use Defend.</source>
      <translation>Nyt on oma vaihe: valitse Puolustaudu.</translation>
    </message>
    <message id="hero.penalty_to">
      <source>Penalty to {stat}</source>
      <translation>{stat}-miinus</translation>
    </message>
    <message id="hero.phase_of">
      <source>{name:The} acts</source>
      <translation>{name:The} toimii</translation>
    </message>
    <message id="hero.phase_spent">
      <source>{name:The} has already spent this phase on defence</source>
      <translation>{name:The} käytti tämän vaiheen jo puolustautumiseen</translation>
    </message>
    <message id="hero.pick_up">
      <source>Pick up the weapon</source>
      <translation>Poimi ase</translation>
    </message>
    <message id="hero.picks_up">
      <source>{name:The} picks up {name:his|her|the} weapon</source>
      <translation>{name:The} poimii aseensa</translation>
    </message>
    <message id="hero.plain_roll">
      <source>{terms}-</source>
      <translation>{terms}-</translation>
    </message>
    <message id="hero.plus">
      <source>+ {label} {amount}</source>
      <translation>+ {label} {amount}</translation>
    </message>
    <message id="hero.plus_classes">
      <source>+ {classes} DC ({label})</source>
      <translation>+ {classes} DC ({label})</translation>
    </message>
    <message id="hero.range_term">
      <source>range ({metres} m)</source>
      <translation>etäisyys ({metres} m)</translation>
    </message>
    <message id="hero.ready_made">
      <source>Bring in the ready-made party</source>
      <translation>Ota valmis seurue</translation>
    </message>
    <message id="hero.recovered">
      <source>STUN {before} + {regained} = {after}</source>
      <translation>STUN {before} + {regained} = {after}</translation>
    </message>
    <message id="hero.recovers">
      <source>{name:The} recovers {stun} STUN</source>
      <translation>{name:The} saa takaisin {stun} STUN</translation>
    </message>
    <message id="hero.regains">
      <source>{name:The} regains {stun} STUN and {body} BODY</source>
      <translation>{name:The} saa takaisin {stun} STUN ja {body} BODY</translation>
    </message>
    <message id="hero.remove_opponent">
      <source>Remove from the fight</source>
      <translation>Poista taistelusta</translation>
    </message>
    <message id="hero.rest">
      <source>Rest</source>
      <translation>Lepää</translation>
    </message>
    <message id="hero.rest.hint">
      <source>Restores all BODY and STUN.</source>
      <translation>Palauttaa kaikki BODY- ja STUN-pisteet.</translation>
    </message>
    <message id="hero.rested">
      <source>The party rests, and its wounds heal</source>
      <translation>Seurue lepää, ja haavat paranevat</translation>
    </message>
    <message id="hero.roll_damage">
      <source>{name:The} rolls damage: {dice}</source>
      <translation>{name:The} heittää vahingon: {dice}</translation>
    </message>
    <message id="hero.roll_hazard">
      <source>{name:The} takes damage: {dice}</source>
      <translation>{name:The} kärsii vahinkoa: {dice}</translation>
    </message>
    <message id="hero.roll_made">
      <source>{name:The} makes the {skill} roll by {margin}</source>
      <translation>{name:Gen} {skill}-heitto onnistuu marginaalilla {margin}</translation>
    </message>
    <message id="hero.roll_made.just">
      <source>{name:The} just makes the {skill} roll</source>
      <translation>{name:Gen} {skill}-heitto onnistuu täpärästi</translation>
    </message>
    <message id="hero.roll_missed">
      <source>{name:The} misses the {skill} roll by {margin}</source>
      <translation>{name:Gen} {skill}-heitto epäonnistuu marginaalilla {margin}</translation>
    </message>
    <message id="hero.roll_missed.just">
      <source>{name:The} misses the {skill} roll</source>
      <translation>{name:Gen} {skill}-heitto epäonnistuu</translation>
    </message>
    <message id="hero.rolled">
      <source>rolled {total}</source>
      <translation>heitto {total}</translation>
    </message>
    <message id="hero.round_ends">
      <source>Round {number} ends, and everyone recovers</source>
      <translation>Kierros {number} päättyy, ja kaikki palautuvat</translation>
    </message>
    <message id="hero.running_against_radius">
      <source>Running {running} m against a radius of {radius} m</source>
      <translation>Juoksu {running} m, säde {radius} m</translation>
    </message>
    <message id="hero.scenes">
      <source>Scenes</source>
      <translation>Kohtaukset</translation>
    </message>
    <message id="hero.shakes_it_off">
      <source>{name:The} spends the phase recovering from being stunned</source>
      <translation>{name:The} käyttää vaiheen pökerryksestä toipumiseen</translation>
    </message>
    <message id="hero.sheet_changed">
      <source>Changes to {name:own} sheet</source>
      <translation>Muutos {name:gen} hahmolomakkeeseen</translation>
    </message>
    <message id="hero.skill">
      <source>Skill</source>
      <translation>Taito</translation>
    </message>
    <message id="hero.skill_of">
      <source>{name:Own} {skill}</source>
      <translation>{name:Gen} {skill}</translation>
    </message>
    <message id="hero.skill_roll">
      <source>Skill roll</source>
      <translation>Taitoheitto</translation>
    </message>
    <message id="hero.snaps_out">
      <source>{name:The} snaps out of it</source>
      <translation>{name:The} havahtuu</translation>
    </message>
    <message id="hero.special_failure">
      <source>an 18: a special failure!</source>
      <translation>18: täysi moka!</translation>
    </message>
    <message id="hero.special_success">
      <source>a 3: a special success!</source>
      <translation>3: huippuonnistuminen!</translation>
    </message>
    <message id="hero.speed_term">
      <source>speed</source>
      <translation>vauhti</translation>
    </message>
    <message id="hero.spells">
      <source>Spells</source>
      <translation>Loitsut</translation>
    </message>
    <message id="hero.stabilised">
      <source>{name:The} stops bleeding</source>
      <translation>{name:The} lakkaa vuotamasta verta</translation>
    </message>
    <message id="hero.stand">
      <source>Let it roll</source>
      <translation>Anna hyökätä</translation>
    </message>
    <message id="hero.stands_up">
      <source>{name:The} stands up</source>
      <translation>{name:The} nousee ylös</translation>
    </message>
    <message id="hero.stay_put">
      <source>Stay put</source>
      <translation>Pysy paikallasi</translation>
    </message>
    <message id="hero.stays_held">
      <source>{name:The} cannot break free</source>
      <translation>{name:The} ei pääse irti</translation>
    </message>
    <message id="hero.still_bleeding">
      <source>{name:The} is still bleeding</source>
      <translation>{name:The} vuotaa yhä verta</translation>
    </message>
    <message id="hero.strains">
      <source>{name:The} strains with STR {strength}, for {body} BODY</source>
      <translation>{name:The} ponnistaa STR-arvolla {strength} ja saa {body} BODY</translation>
    </message>
    <message id="hero.strength_contest">
      <source>STR against STR: {first} BODY to {second}; a tie goes to the defender</source>
      <translation>Voimainkoetus: BODY {first}–{second}; tasapelin voittaa puolustaja</translation>
    </message>
    <message id="hero.strength_roll">
      <source>{name:The} rolls STR: {dice}</source>
      <translation>{name:The} heittää STR-nopat: {dice}</translation>
    </message>
    <message id="hero.stun">
      <source>STUN</source>
      <translation>STUN</translation>
    </message>
    <message id="hero.stun_raised">
      <source>at least 1 STUN per BODY</source>
      <translation>vähintään 1 STUN jokaista BODY-pistettä kohti</translation>
    </message>
    <message id="hero.succumbs" numerus="yes">
      <source>{name:The} succumbs to {power:the}, and is out of the fight for {n:words} turns</source>
      <translation>
        <numerusform>{name:The} joutuu {power:gen} valtaan ja on vuoron ajan poissa taistelusta</numerusform>
        <numerusform>{name:The} joutuu {power:gen} valtaan ja on {n} vuoron ajan poissa taistelusta</numerusform>
      </translation>
    </message>
    <message id="hero.sum_of">
      <source>{label} {total} = {terms}</source>
      <translation>{label} {total} = {terms}</translation>
    </message>
    <message id="hero.sum_roll">
      <source>{terms} = {target}-</source>
      <translation>{terms} = {target}-</translation>
    </message>
    <message id="hero.table_plays">
      <source>You now play {names:and the}</source>
      <translation>Te ohjaatte nyt {names:and par}</translation>
    </message>
    <message id="hero.take_damage">
      <source>Take damage…</source>
      <translation>Aiheuta vahinkoa…</translation>
    </message>
    <message id="hero.take_over">
      <source>Play it by hand</source>
      <translation>Ohjaa itse</translation>
    </message>
    <message id="hero.take_over_all">
      <source>Play all opponents by hand</source>
      <translation>Ohjaa kaikkia vastustajia itse</translation>
    </message>
    <message id="hero.takes">
      <source>{name:The} takes {stun} STUN and {body} BODY</source>
      <translation>{name:The} menettää {stun} STUN ja {body} BODY</translation>
    </message>
    <message id="hero.takes_aim">
      <source>{name:The} takes aim</source>
      <translation>{name:The} tähtää</translation>
    </message>
    <message id="hero.takes_body">
      <source>{name:The} takes {body} BODY</source>
      <translation>{name:The} menettää {body} BODY</translation>
    </message>
    <message id="hero.takes_stun">
      <source>{name:The} takes {stun} STUN</source>
      <translation>{name:The} menettää {stun} STUN</translation>
    </message>
    <message id="hero.target">
      <source>Target</source>
      <translation>Kohde</translation>
    </message>
    <message id="hero.tend">
      <source>Tend {name:the}</source>
      <translation>Anna ensiapua {name:all}</translation>
    </message>
    <message id="hero.tends">
      <source>{name:The} tends {patient:the}</source>
      <translation>{name:The} antaa ensiapua {patient:all}</translation>
    </message>
    <message id="hero.term">
      <source>{label} {amount}</source>
      <translation>{label} {amount}</translation>
    </message>
    <message id="hero.term_halved">
      <source>{term} ÷ 2</source>
      <translation>{term} ÷ 2</translation>
    </message>
    <message id="hero.terms">
      <source>{terms:sum}</source>
      <translation>{terms:sum}</translation>
    </message>
    <message id="hero.terms_halved">
      <source>({terms:sum}) ÷ 2</source>
      <translation>({terms:sum}) ÷ 2</translation>
    </message>
    <message id="hero.too_far">
      <source>Too far away to reach in this phase.</source>
      <translation>Liian kaukana: sinne ei ehdi tämän vaiheen aikana.</translation>
    </message>
    <message id="hero.too_many_opponents">
      <source>A fight holds at most {limit} opponents.</source>
      <translation>Taistelussa voi olla enintään {limit} vastustajaa.</translation>
    </message>
    <message id="hero.tries_skill">
      <source>{name:The} tries {skill}</source>
      <translation>{name:Gen} {skill}-heitto</translation>
    </message>
    <message id="hero.tries_to_block">
      <source>{name:The} tries to block</source>
      <translation>{name:The} yrittää torjua</translation>
    </message>
    <message id="hero.turn_ends">
      <source>Turn {number} ends, and everyone recovers</source>
      <translation>Vuoro {number} päättyy, ja kaikki palautuvat</translation>
    </message>
    <message id="hero.unconscious">
      <source>unconscious</source>
      <translation>tajuton</translation>
    </message>
    <message id="hero.unharmed">
      <source>{name:The} takes no damage</source>
      <translation>{name:The} selviää vahingoitta</translation>
    </message>
    <message id="hero.untrained">
      <source>Paramedics, untrained</source>
      <translation>Ensiapu ilman koulutusta</translation>
    </message>
    <message id="hero.value_corrected">
      <source>{name:Own} {label} goes from {before} to {after}</source>
      <translation>{name:Gen} {label} on nyt {after} (oli {before})</translation>
    </message>
    <message id="hero.victory">
      <source>The fight is won. STUN returns; BODY needs rest.</source>
      <translation>Taistelu on voitettu. STUN palautuu; BODY vaatii lepoa.</translation>
    </message>
    <message id="hero.wait">
      <source>Let the phase pass</source>
      <translation>Jätä vaihe väliin</translation>
    </message>
    <message id="hero.waits">
      <source>{name:The} lets the phase pass</source>
      <translation>{name:The} jättää vaiheen väliin</translation>
    </message>
    <message id="hero.wakes">
      <source>{name:The} comes round</source>
      <translation>{name:The} tulee tajuihinsa</translation>
    </message>
    <message id="hero.who_is_caught">
      <source>Who is within {metres} m of the centre?</source>
      <translation>Ketkä ovat enintään {metres} m:n päässä keskipisteestä?</translation>
    </message>
    <message id="hero.who_is_caught.hint">
      <source>Allies are spared unless you tick them.</source>
      <translation>Liittolaiset säästyvät, ellet valitse heitä.</translation>
    </message>
  </context>
</TS>
