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
      <translation>Hätäpuolustus: {manoeuvre}</translation>
    </message>
    <message id="hero.aborts">
      <source>{name} gives up the next phase: {manoeuvre}</source>
      <translation>{name} luopuu seuraavasta vaiheestaan: {manoeuvre}</translation>
    </message>
    <message id="hero.active_term">
      <source>active points ({active}a)</source>
      <translation>aktiiviset pisteet ({active}a)</translation>
    </message>
    <message id="hero.add_modifier">
      <source>Bonus or penalty…</source>
      <translation>Bonus tai miinus…</translation>
    </message>
    <message id="hero.against_threshold">
      <source>{rolled} against {terms} = {total}</source>
      <translation>heitto {rolled}, kynnys {terms} = {total}</translation>
    </message>
    <message id="hero.aims_at">
      <source>{name} attacks {target}</source>
      <translation>{name} hyökkää, kohteena {target}</translation>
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
    <message id="hero.appears">
      <source>Opponents: {name} × {count}</source>
      <translation>Vastustajat: {name} × {count}</translation>
    </message>
    <message id="hero.area.hint">
      <source>An area is always DCV 3.</source>
      <translation>Alueen DCV on aina 3.</translation>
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
    <message id="hero.attacks_with">
      <source>{name} attacks {target} ({attack})</source>
      <translation>{name} hyökkää, kohteena {target} ({attack})</translation>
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
      <source>{name} backs off {metres} m</source>
      <translation>{name} perääntyy {metres} m</translation>
    </message>
    <message id="hero.bleeds">
      <source>{name} bleeds: BODY {body}</source>
      <translation>{name} vuotaa verta: BODY {body}</translation>
    </message>
    <message id="hero.block_chance">
      <source>block: {chance}</source>
      <translation>torjunta: {chance}</translation>
    </message>
    <message id="hero.blocks">
      <source>{name} blocks the blow</source>
      <translation>{name} torjuu iskun</translation>
    </message>
    <message id="hero.body">
      <source>BODY</source>
      <translation>BODY</translation>
    </message>
    <message id="hero.bonus_to">
      <source>Bonus to {stat}</source>
      <translation>Bonus: {stat}</translation>
    </message>
    <message id="hero.break_free">
      <source>Break free</source>
      <translation>Riuhdo irti</translation>
    </message>
    <message id="hero.breaks_free">
      <source>{name} breaks free</source>
      <translation>{name} riuhtoo itsensä irti</translation>
    </message>
    <message id="hero.broken_off">
      <source>The two sides part</source>
      <translation>Osapuolet lähtevät eri teille</translation>
    </message>
    <message id="hero.cannot_move">
      <source>Not while stunned, held or out of the fight.</source>
      <translation>Ei onnistu pökertyneenä, otteessa eikä taistelukyvyttömänä.</translation>
    </message>
    <message id="hero.cast_failed">
      <source>{name} fails to cast {power}</source>
      <translation>{name} epäonnistuu loitsinnassa ({power})</translation>
    </message>
    <message id="hero.cast_made">
      <source>{name} casts {power}, made by {margin}</source>
      <translation>{name} onnistuu loitsinnassa ({power}), marginaali {margin}</translation>
    </message>
    <message id="hero.casting.hint">
      <source>Each point you make it by gives +1 OCV to hit.</source>
      <translation>Jokainen marginaalin piste antaa osumaheittoon +1 OCV.</translation>
    </message>
    <message id="hero.casting_margin">
      <source>casting margin</source>
      <translation>loitsinnan marginaali</translation>
    </message>
    <message id="hero.casts">
      <source>{name} casts {power}</source>
      <translation>{name} loitsii ({power})</translation>
    </message>
    <message id="hero.check">
      <source>{what}: roll {target} or less</source>
      <translation>{what}: heitä enintään {target}</translation>
    </message>
    <message id="hero.clear_state">
      <source>Clear: {state}</source>
      <translation>Poista: {state}</translation>
    </message>
    <message id="hero.close_in">
      <source>Close in</source>
      <translation>Juokse lähemmäs</translation>
    </message>
    <message id="hero.closes_in">
      <source>{name} runs {metres} m closer</source>
      <translation>{name} juoksee {metres} m lähemmäs</translation>
    </message>
    <message id="hero.complementary">
      <source>Complementary skill</source>
      <translation>Tukitaito</translation>
    </message>
    <message id="hero.complementary.hint">
      <source>A complementary skill is rolled first: +1 for every 2 points it is made by. You can add another afterwards.</source>
      <translation>Tukitaito heitetään ensin: +1 jokaista kahta marginaalin pistettä kohti. Sen jälkeen voit lisätä toisen.</translation>
    </message>
    <message id="hero.corrected">
      <source>{name} · {label}: {before} → {after}</source>
      <translation>{name} · {label}: {before} → {after}</translation>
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
      <source>{name}: {defence} {value}</source>
      <translation>{name}: {defence} {value}</translation>
    </message>
    <message id="hero.defend">
      <source>Defend</source>
      <translation>Puolustaudu</translation>
    </message>
    <message id="hero.dies">
      <source>{name} dies</source>
      <translation>{name} kuolee</translation>
    </message>
    <message id="hero.distance">
      <source>Distance, m</source>
      <translation>Etäisyys, m</translation>
    </message>
    <message id="hero.distance_to">
      <source>{name} is now {metres} m away</source>
      <translation>{name} on nyt {metres} m:n päässä</translation>
    </message>
    <message id="hero.dive_falls_short">
      <source>{name} does not get clear</source>
      <translation>{name} ei ehdi pois alueelta</translation>
    </message>
    <message id="hero.dives_clear">
      <source>{name} dives clear</source>
      <translation>{name} ehtii suojaan</translation>
    </message>
    <message id="hero.drops">
      <source>{name} loses a weapon: {weapon}</source>
      <translation>{name} pudottaa aseensa: {weapon}</translation>
    </message>
    <message id="hero.effect_harm">
      <source>{power}: {stun} STUN, {body} BODY</source>
      <translation>{power}: {stun} STUN, {body} BODY</translation>
    </message>
    <message id="hero.effect_total">
      <source>{power}: an effect of {total}</source>
      <translation>{power}: vaikutus {total}</translation>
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
      <translation>Päätä pelikerta</translation>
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
    <message id="hero.fails">
      <source>{name} · {skill}: missed by {margin}</source>
      <translation>{name} · {skill}: epäonnistui, marginaali {margin}</translation>
    </message>
    <message id="hero.fails_to_block">
      <source>{name} fails to block</source>
      <translation>{name} ei saa torjuttua</translation>
    </message>
    <message id="hero.falls">
      <source>{name} falls</source>
      <translation>{name} kaatuu</translation>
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
    <message id="hero.first_aid">
      <source>Tend {name}</source>
      <translation>Ensiapu: {name}</translation>
    </message>
    <message id="hero.flees">
      <source>{name} flees, badly wounded</source>
      <translation>{name} pakenee pahoin haavoittuneena</translation>
    </message>
    <message id="hero.gain">
      <source>{name} +{stun} STUN</source>
      <translation>{name} +{stun} STUN</translation>
    </message>
    <message id="hero.go_on">
      <source>Next phase</source>
      <translation>Seuraava vaihe</translation>
    </message>
    <message id="hero.hand_back">
      <source>Let the app play it</source>
      <translation>Anna sovelluksen ohjata</translation>
    </message>
    <message id="hero.hand_back_all">
      <source>Let the app play all opponents</source>
      <translation>Anna sovelluksen ohjata kaikkia vastustajia</translation>
    </message>
    <message id="hero.handed_back">
      <source>The app plays again: {names}</source>
      <translation>Sovellus ohjaa taas: {names}</translation>
    </message>
    <message id="hero.helps">
      <source>{name} · {skill}: {bonus:+} to the main roll</source>
      <translation>{name} · {skill}: {bonus:+} pääheittoon</translation>
    </message>
    <message id="hero.hit_chance">
      <source>hits: {chance}</source>
      <translation>osuu: {chance}</translation>
    </message>
    <message id="hero.hits">
      <source>{name} hits {target} ({attack})</source>
      <translation>{name} osuu, kohteena {target} ({attack})</translation>
    </message>
    <message id="hero.holds">
      <source>{name} holds {target}</source>
      <translation>{name} saa otteen, kohteena {target}</translation>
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
    <message id="hero.in_the_area">
      <source>{name} is in the area ({attack})</source>
      <translation>{name} on alueella ({attack})</translation>
    </message>
    <message id="hero.is_adjusted" numerus="yes">
      <source>{name}: {amount:+} {stat} for {n} turns</source>
      <translation>
        <numerusform>{name}: {amount:+} {stat} {n} vuoron ajan</numerusform>
        <numerusform>{name}: {amount:+} {stat} {n} vuoron ajan</numerusform>
      </translation>
    </message>
    <message id="hero.is_dying">
      <source>{name} is dying</source>
      <translation>{name} on kuolemaisillaan</translation>
    </message>
    <message id="hero.is_held">
      <source>Not while held.</source>
      <translation>Ei onnistu otteessa.</translation>
    </message>
    <message id="hero.is_stunned">
      <source>{name} is stunned</source>
      <translation>{name} pökertyy</translation>
    </message>
    <message id="hero.is_subdued" numerus="yes">
      <source>{power} takes {name} out of the fight for {n} turns</source>
      <translation>
        <numerusform>{power} tehoaa: {name} on poissa taistelusta {n} vuoron</numerusform>
        <numerusform>{power} tehoaa: {name} on poissa taistelusta {n} vuoroa</numerusform>
      </translation>
    </message>
    <message id="hero.keeps">
      <source>{name} keeps hold of the weapon: {weapon}</source>
      <translation>{name} pitää aseensa: {weapon}</translation>
    </message>
    <message id="hero.knocked_out">
      <source>{name} is knocked out</source>
      <translation>{name} menettää tajuntansa</translation>
    </message>
    <message id="hero.lands">
      <source>{name} places {attack} on {target}</source>
      <translation>{name} osuu alueeseen, jonka keskellä on {target} ({attack})</translation>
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
    <message id="hero.leaves">
      <source>{name} leaves the fight</source>
      <translation>{name} poistuu taistelusta</translation>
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
    <message id="hero.manoeuvre">
      <source>Manoeuvre</source>
      <translation>Liike</translation>
    </message>
    <message id="hero.mark_state">
      <source>Mark: {state}</source>
      <translation>Merkitse: {state}</translation>
    </message>
    <message id="hero.metres">
      <source>{metres} m</source>
      <translation>{metres} m</translation>
    </message>
    <message id="hero.metres_from">
      <source>Metres from {name}</source>
      <translation>Metrejä ({name})</translation>
    </message>
    <message id="hero.minus">
      <source>− {label} {amount}</source>
      <translation>− {label} {amount}</translation>
    </message>
    <message id="hero.misses">
      <source>{name} misses {target} ({attack})</source>
      <translation>{name} ei osu, kohteena {target} ({attack})</translation>
    </message>
    <message id="hero.modifier">
      <source>modifier</source>
      <translation>muunnin</translation>
    </message>
    <message id="hero.modifier_for">
      <source>{name}: what changes?</source>
      <translation>{name}: mikä muuttuu?</translation>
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
      <source>{name}: more than {terms} = {total} (chance {chance})</source>
      <translation>{name}: enemmän kuin {terms} = {total} (todennäköisyys {chance})</translation>
    </message>
    <message id="hero.named">
      <source>{name}</source>
      <translation>{name}</translation>
    </message>
    <message id="hero.none">
      <source>None</source>
      <translation>Ei mitään</translation>
    </message>
    <message id="hero.not_its_phase">
      <source>{name} cannot act now.</source>
      <translation>{name} ei voi toimia nyt.</translation>
    </message>
    <message id="hero.nothing_to_drop">
      <source>{name} holds no weapon</source>
      <translation>{name} ei pitele asetta</translation>
    </message>
    <message id="hero.numbered">
      <source>{name} {number}</source>
      <translation>{name} {number}</translation>
    </message>
    <message id="hero.on_the_road">
      <source>On the road · game session {session}</source>
      <translation>Matkalla · pelikerta {session}</translation>
    </message>
    <message id="hero.on_whom">
      <source>{power}: on whom?</source>
      <translation>{power}: kenelle?</translation>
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
      <translation>Miinus: {stat}</translation>
    </message>
    <message id="hero.phase_of">
      <source>{name} acts</source>
      <translation>{name} toimii</translation>
    </message>
    <message id="hero.phase_spent">
      <source>{name} has already spent this phase on defence</source>
      <translation>{name} käytti tämän vaiheen jo puolustautumiseen</translation>
    </message>
    <message id="hero.pick_up">
      <source>Pick up the weapon</source>
      <translation>Poimi ase</translation>
    </message>
    <message id="hero.picks_up">
      <source>{name} picks up the weapon</source>
      <translation>{name} poimii aseensa</translation>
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
      <source>{name} recovers {stun} STUN</source>
      <translation>{name} palautuu: +{stun} STUN</translation>
    </message>
    <message id="hero.regains">
      <source>{name} regains {stun} STUN and {body} BODY</source>
      <translation>{name} paranee: +{stun} STUN, +{body} BODY</translation>
    </message>
    <message id="hero.remove_opponent">
      <source>Remove from the fight</source>
      <translation>Poista taistelusta</translation>
    </message>
    <message id="hero.resists">
      <source>{power} has no effect on {name}</source>
      <translation>{name}: {power} ei tehoa</translation>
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
      <source>{name} rolls damage: {dice}</source>
      <translation>{name} heittää vahingon: {dice}</translation>
    </message>
    <message id="hero.roll_effect">
      <source>{power}: roll {dice} for the effect</source>
      <translation>{power}: heitä vaikutus {dice}</translation>
    </message>
    <message id="hero.roll_hazard">
      <source>{name} takes damage: {dice}</source>
      <translation>{name} kärsii vahinkoa: {dice}</translation>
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
      <source>{name} spends the phase recovering from being stunned</source>
      <translation>{name} käyttää vaiheen pökerryksestä toipumiseen</translation>
    </message>
    <message id="hero.sheet_changed">
      <source>{name}: the sheet was changed</source>
      <translation>{name}: hahmolomaketta muutettiin</translation>
    </message>
    <message id="hero.skill">
      <source>Skill</source>
      <translation>Taito</translation>
    </message>
    <message id="hero.skill_of">
      <source>{name} · {skill}</source>
      <translation>{name} · {skill}</translation>
    </message>
    <message id="hero.skill_roll">
      <source>Skill roll</source>
      <translation>Taitoheitto</translation>
    </message>
    <message id="hero.snaps_out">
      <source>{name} snaps out of it</source>
      <translation>{name} havahtuu</translation>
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
      <source>{name} stops bleeding</source>
      <translation>{name} lakkaa vuotamasta verta</translation>
    </message>
    <message id="hero.stand">
      <source>Let it roll</source>
      <translation>Anna heittää</translation>
    </message>
    <message id="hero.stands_up">
      <source>{name} stands up</source>
      <translation>{name} nousee ylös</translation>
    </message>
    <message id="hero.state.aborted">
      <source>next phase spent</source>
      <translation>seuraava vaihe käytetty</translation>
    </message>
    <message id="hero.state.aimed">
      <source>aiming</source>
      <translation>tähtää</translation>
    </message>
    <message id="hero.state.by_hand">
      <source>played by the table</source>
      <translation>pelaajien ohjaama</translation>
    </message>
    <message id="hero.state.dead">
      <source>dead</source>
      <translation>kuollut</translation>
    </message>
    <message id="hero.state.disarmed">
      <source>disarmed</source>
      <translation>ase maassa</translation>
    </message>
    <message id="hero.state.dying">
      <source>dying</source>
      <translation>kuoleva</translation>
    </message>
    <message id="hero.state.effects">
      <source>timed effects</source>
      <translation>kestovaikutukset</translation>
    </message>
    <message id="hero.state.held">
      <source>held</source>
      <translation>otteessa</translation>
    </message>
    <message id="hero.state.prone">
      <source>prone</source>
      <translation>maassa</translation>
    </message>
    <message id="hero.state.stable">
      <source>stable</source>
      <translation>vakaa</translation>
    </message>
    <message id="hero.state.stunned">
      <source>stunned</source>
      <translation>pökertynyt</translation>
    </message>
    <message id="hero.state.unconscious">
      <source>unconscious</source>
      <translation>tajuton</translation>
    </message>
    <message id="hero.state_off">
      <source>{name} · cleared: {state}</source>
      <translation>{name} · tila poistettu: {state}</translation>
    </message>
    <message id="hero.state_on">
      <source>{name} · now: {state}</source>
      <translation>{name} · uusi tila: {state}</translation>
    </message>
    <message id="hero.stay_put">
      <source>Stay put</source>
      <translation>Pysy paikallasi</translation>
    </message>
    <message id="hero.stays_held">
      <source>{name} cannot break free</source>
      <translation>{name} ei pääse irti</translation>
    </message>
    <message id="hero.still_bleeding">
      <source>{name} is still bleeding</source>
      <translation>{name} vuotaa yhä verta</translation>
    </message>
    <message id="hero.strength_contest">
      <source>STR against STR: {first} BODY to {second}; a tie goes to the defender</source>
      <translation>Voimainkoetus: BODY {first}–{second}; tasapelin voittaa puolustaja</translation>
    </message>
    <message id="hero.strength_roll">
      <source>{name} rolls STR: {dice}</source>
      <translation>{name} heittää STR-nopat: {dice}</translation>
    </message>
    <message id="hero.strength_rolled">
      <source>{name} · STR {strength}: {body} BODY</source>
      <translation>{name} · STR {strength}: {body} BODY</translation>
    </message>
    <message id="hero.stun">
      <source>STUN</source>
      <translation>STUN</translation>
    </message>
    <message id="hero.stun_raised">
      <source>at least 1 STUN per BODY</source>
      <translation>vähintään 1 STUN jokaista BODY-pistettä kohti</translation>
    </message>
    <message id="hero.succeeds">
      <source>{name} · {skill}: made by {margin}</source>
      <translation>{name} · {skill}: onnistui, marginaali {margin}</translation>
    </message>
    <message id="hero.sum_of">
      <source>{label} {total} = {terms}</source>
      <translation>{label} {total} = {terms}</translation>
    </message>
    <message id="hero.sum_roll">
      <source>{terms} = {target}-</source>
      <translation>{terms} = {target}-</translation>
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
    <message id="hero.taken_over">
      <source>The table now plays: {names}</source>
      <translation>Pelaajat ohjaavat nyt: {names}</translation>
    </message>
    <message id="hero.takes">
      <source>{name} takes {stun} STUN and {body} BODY</source>
      <translation>{name} kärsii vahinkoa: {stun} STUN, {body} BODY</translation>
    </message>
    <message id="hero.target">
      <source>Target</source>
      <translation>Kohde</translation>
    </message>
    <message id="hero.tends">
      <source>{name} tends {patient}</source>
      <translation>{name} antaa ensiapua, potilaana {patient}</translation>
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
      <translation>Liian kaukana: sinne ei ehdi tässä vaiheessa.</translation>
    </message>
    <message id="hero.too_many_opponents">
      <source>A fight holds at most {limit} opponents.</source>
      <translation>Taistelussa voi olla enintään {limit} vastustajaa.</translation>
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
      <source>{name} takes no damage</source>
      <translation>{name} selviää vahingoitta</translation>
    </message>
    <message id="hero.untrained">
      <source>Paramedics, untrained</source>
      <translation>Ensiapu ilman koulutusta</translation>
    </message>
    <message id="hero.uses">
      <source>{name} · {manoeuvre}</source>
      <translation>{name} · {manoeuvre}</translation>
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
      <source>{name} lets the phase pass</source>
      <translation>{name} jättää vaiheen väliin</translation>
    </message>
    <message id="hero.wakes">
      <source>{name} comes round</source>
      <translation>{name} tulee tajuihinsa</translation>
    </message>
    <message id="hero.wears_off">
      <source>{name}: {effect} wears off</source>
      <translation>{name}: {effect} lakkaa vaikuttamasta</translation>
    </message>
    <message id="hero.who_is_caught">
      <source>Who is within {metres} m of the centre?</source>
      <translation>Ketkä ovat enintään {metres} m:n päässä keskipisteestä?</translation>
    </message>
    <message id="hero.who_is_caught.hint">
      <source>Allies are spared unless you tick them.</source>
      <translation>Liittolaiset säästyvät, ellet valitse heitä.</translation>
    </message>
    <message id="hero.with_manoeuvre">
      <source>{attack}, {manoeuvre}</source>
      <translation>{attack}, {manoeuvre}</translation>
    </message>
  </context>
</TS>
