<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.voyage.away" numerus="yes">
      <source>{site}, {n:words} days’ sail</source>
      <translation>
        <numerusform>{site}, päivän matka</numerusform>
        <numerusform>{site}, {n} päivän matka</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.chart">
      <source>Chart</source>
      <translation>Merikortti</translation>
    </message>
    <message id="hexgrid.voyage.chart.keys.enter">
      <source>Move to the chart</source>
      <translation>Siirry merikortille</translation>
    </message>
    <message id="hexgrid.voyage.chart.keys.point">
      <source>Point at a hex</source>
      <translation>Osoita heksaa</translation>
    </message>
    <message id="hexgrid.voyage.chart.keys.sail">
      <source>Sail there</source>
      <translation>Purjehdi sinne</translation>
    </message>
    <message id="hexgrid.voyage.chart.none">
      <source>The sea chart belongs to a campaign. Start one at the table.</source>
      <translation>Merikortti kuuluu kampanjaan. Aloittakaa kampanja pöydässä.</translation>
    </message>
    <message id="hexgrid.voyage.chart.open_sea">
      <source>Open sea</source>
      <translation>Avomerta</translation>
    </message>
    <message id="hexgrid.voyage.chart.pick">
      <source>Pick a card, or click any dotted hex to sail there.</source>
      <translation>Valitkaa reitti tai napsauttakaa mitä tahansa pisteellä merkittyä heksaa.</translation>
    </message>
    <message id="hexgrid.voyage.chart.point">
      <source>Point at a hex to see what is there.</source>
      <translation>Osoittakaa heksaa, niin näette, mitä siellä on.</translation>
    </message>
    <message id="hexgrid.voyage.chart.sells">
      <source>Sells {items:and bare}</source>
      <translation>Myynnissä: {items:and bare}</translation>
    </message>
    <message id="hexgrid.voyage.chart.speed">
      <source>Sails {n} hexes a day</source>
      <translation>Päivämatka {n} heksaa</translation>
    </message>
    <message id="hexgrid.voyage.chart.store">
      <source>{what} {n}</source>
      <translation>{what} {n}</translation>
    </message>
    <message id="hexgrid.voyage.chart.unknown">
      <source>Uncharted</source>
      <translation>Tuntematonta vettä</translation>
    </message>
    <message id="hexgrid.voyage.corrected">
      <source>{what}: now {n}.</source>
      <translation>{what}: nyt {n}.</translation>
    </message>
    <message id="hexgrid.voyage.cost.gear" numerus="yes">
      <source>{n:words} pieces of gear</source>
      <translation>
        <numerusform>yksi varuste</numerusform>
        <numerusform>{n:words} varustetta</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.cost.hands" numerus="yes">
      <source>{n:words} hands</source>
      <translation>
        <numerusform>matruusi</numerusform>
        <numerusform>{n:words} matruusia</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.cost.health.large">
      <source>wounds for everyone</source>
      <translation>haavoja kaikille</translation>
    </message>
    <message id="hexgrid.voyage.cost.health.medium">
      <source>a bad wound</source>
      <translation>paha haava</translation>
    </message>
    <message id="hexgrid.voyage.cost.health.small">
      <source>a light wound</source>
      <translation>lievä haava</translation>
    </message>
    <message id="hexgrid.voyage.cost.hull" numerus="yes">
      <source>{n} hull</source>
      <translation>
        <numerusform>{n} runkopiste</numerusform>
        <numerusform>{n} runkopistettä</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.cost.secrecy" numerus="yes">
      <source>the navy’s close attention</source>
      <translation>
        <numerusform>laivaston huomio</numerusform>
        <numerusform>laivaston jakamaton huomio</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.cost.supplies" numerus="yes">
      <source>{n:words} consumables</source>
      <translation>
        <numerusform>yksi tarvike</numerusform>
        <numerusform>{n:words} tarviketta</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.course.avoid">
      <source>Keep clear of {sail:the}</source>
      <translation>Väistäkää {sail:par}</translation>
    </message>
    <message id="hexgrid.voyage.course.cache">
      <source>Dig up the cache</source>
      <translation>Kaivakaa kätkö esiin</translation>
    </message>
    <message id="hexgrid.voyage.course.castaway">
      <source>Pick up the castaway</source>
      <translation>Pelastakaa haaksirikkoinen</translation>
    </message>
    <message id="hexgrid.voyage.course.deep">
      <source>Go round the reef</source>
      <translation>Kiertäkää kari</translation>
    </message>
    <message id="hexgrid.voyage.course.explore">
      <source>Explore unknown water</source>
      <translation>Tutkikaa outoja vesiä</translation>
    </message>
    <message id="hexgrid.voyage.course.flotsam">
      <source>Fish out the barrel</source>
      <translation>Onkikaa tynnyri</translation>
    </message>
    <message id="hexgrid.voyage.course.port">
      <source>Put in at {site:the}</source>
      <translation>Yösatamaksi {site}</translation>
    </message>
    <message id="hexgrid.voyage.course.straight">
      <source>Make for {site:the}</source>
      <translation>Suunnaksi {site}</translation>
    </message>
    <message id="hexgrid.voyage.course.wreck">
      <source>Salvage the wreck</source>
      <translation>Penkokaa hylky</translation>
    </message>
    <message id="hexgrid.voyage.day.arrives">
      <source>{ship:The} heaves to within sight of {site:the}.</source>
      <translation>{ship} jää odottamaan ulapalle. Edessä on {site}.</translation>
    </message>
    <message id="hexgrid.voyage.day.calls">
      <source>{ship:The} puts in at {site:the}.</source>
      <translation>{ship} laskee ankkurin. Yöpaikkana on {site}.</translation>
    </message>
    <message id="hexgrid.voyage.day.sails" numerus="yes">
      <source>{ship:The} sails {n:words} hexes.</source>
      <translation>
        <numerusform>{ship} purjehtii yhden heksan.</numerusform>
        <numerusform>{ship} purjehtii {n:words} heksaa.</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.early">
      <source>You have time in hand.</source>
      <translation>Olette etuajassa.</translation>
    </message>
    <message id="hexgrid.voyage.fitting.boarding_ropes">
      <source>You swing in on the ropes: each pirate’s first attack does {n} more.</source>
      <translation>Heilahdatte köysillä paikalle: jokaisen merirosvon ensimmäinen hyökkäys saa vahinkoon +{n}.</translation>
    </message>
    <message id="hexgrid.voyage.fitting.copper_bottom">
      <source>{ship:The} is quick to get away: {n} rounds will do.</source>
      <translation>{ship} pääsee nopeasti matkaan: {n} kierrosta riittää.</translation>
    </message>
    <message id="hexgrid.voyage.fitting.crows_nest">
      <source>The lookout saw them coming.</source>
      <translation>Tähystäjä näki heidät ajoissa.</translation>
    </message>
    <message id="hexgrid.voyage.fitting.false_colours">
      <source>They took you for friends, and their guns are not loaded.</source>
      <translation>Viholliset luulivat teitä ystäviksi eivätkä ole ladanneet aseitaan.</translation>
    </message>
    <message id="hexgrid.voyage.fitting.long_nines">
      <source>{ship:The} opens with a broadside, and every foe is wounded.</source>
      <translation>{ship} aloittaa täyslaidallisella, ja jokainen vihollinen haavoittuu.</translation>
    </message>
    <message id="hexgrid.voyage.fitting.sick_bay">
      <source>A stretcher comes running from the sick bay.</source>
      <translation>Sairashytistä juostaan paikalle paarien kanssa.</translation>
    </message>
    <message id="hexgrid.voyage.fooled">
      <source>{sail:The} comes up, sees your false colours, and hesitates.</source>
      <translation>{sail} tulee lähelle, näkee väärän lippunne ja epäröi.</translation>
    </message>
    <message id="hexgrid.voyage.gear.correct">
      <source>Correct the gear</source>
      <translation>Muokkaa varusteita</translation>
    </message>
    <message id="hexgrid.voyage.gear.earned">
      <source>On a voyage, gear is bought in port or taken as loot.</source>
      <translation>Matkalla varusteet ostetaan satamasta tai otetaan saaliiksi.</translation>
    </message>
    <message id="hexgrid.voyage.gold">
      <source>Gold</source>
      <translation>Kulta</translation>
    </message>
    <message id="hexgrid.voyage.gold.gained" numerus="yes">
      <source>You gain {n} gold.</source>
      <translation>
        <numerusform>Saatte {n} kultarahan.</numerusform>
        <numerusform>Saatte {n} kultarahaa.</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.gold.lost" numerus="yes">
      <source>You part with {n} gold.</source>
      <translation>
        <numerusform>Teiltä menee {n} kultaraha.</numerusform>
        <numerusform>Teiltä menee {n} kultarahaa.</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.grow">
      <source>Spend experience as suggested</source>
      <translation>Käyttäkää kokemus ehdotuksen mukaan</translation>
    </message>
    <message id="hexgrid.voyage.grow.hint">
      <source>For {names:and}. Or fill the boards yourselves first.</source>
      <translation>Vuorossa {names:and}. Voitte myös täyttää heksastot ensin itse.</translation>
    </message>
    <message id="hexgrid.voyage.grown">
      <source>{name}: {gains:dots}.</source>
      <translation>{name}: {gains:dots}.</translation>
    </message>
    <message id="hexgrid.voyage.hands">
      <source>Hands</source>
      <translation>Matruusit</translation>
    </message>
    <message id="hexgrid.voyage.hands.gained" numerus="yes">
      <source>You sign on {n:words} hands, which makes {now}.</source>
      <translation>
        <numerusform>Laivaan pestautuu matruusi. Nyt heitä on {now}.</numerusform>
        <numerusform>Laivaan pestautuu {n:words} matruusia. Nyt heitä on {now}.</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.hands.lost" numerus="yes">
      <source>You lose {n:words} hands, which leaves {now}.</source>
      <translation>
        <numerusform>Menetätte matruusin. Jäljellä on {now}.</numerusform>
        <numerusform>Menetätte {n:words} matruusia. Jäljellä on {now}.</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.hull">
      <source>Hull</source>
      <translation>Runko</translation>
    </message>
    <message id="hexgrid.voyage.hull.gained">
      <source>{ship:The} is patched up: hull {now}.</source>
      <translation>{ship:Par} paikataan. Rungon kunto on nyt {now}.</translation>
    </message>
    <message id="hexgrid.voyage.hull.lost">
      <source>{ship:The} is damaged: hull {now}.</source>
      <translation>{ship} vaurioituu. Rungon kunto on nyt {now}.</translation>
    </message>
    <message id="hexgrid.voyage.landfall">
      <source>Land ho: {site:the}. {look}</source>
      <translation>Maata näkyvissä: {site}. {look}</translation>
    </message>
    <message id="hexgrid.voyage.late">
      <source>You are a day late.</source>
      <translation>Olette päivän myöhässä.</translation>
    </message>
    <message id="hexgrid.voyage.loses">
      <source>{name} loses {item:one}.</source>
      <translation>{name} menettää {item:obj}.</translation>
    </message>
    <message id="hexgrid.voyage.name.again">
      <source>Rename the ship</source>
      <translation>Vaihtakaa laivan nimi</translation>
    </message>
    <message id="hexgrid.voyage.name.keep">
      <source>Her stern says {ship}. Leave this empty to keep it.</source>
      <translation>Perässä lukee {ship}. Jättäkää tyhjäksi, jos se kelpaa.</translation>
    </message>
    <message id="hexgrid.voyage.name.question">
      <source>What is your ship called?</source>
      <translation>Mikä on laivanne nimi?</translation>
    </message>
    <message id="hexgrid.voyage.name.step">
      <source>Name your ship</source>
      <translation>Nimetkää laivanne</translation>
    </message>
    <message id="hexgrid.voyage.named">
      <source>Your ship is {ship:the}.</source>
      <translation>Laivanne on {ship}.</translation>
    </message>
    <message id="hexgrid.voyage.news">
      <source>{news:sum}</source>
      <translation>{news:sum}</translation>
    </message>
    <message id="hexgrid.voyage.noticed" numerus="yes">
      <source>The navy has heard of you. {sail:The} is {n} hexes away.</source>
      <translation>
        <numerusform>Laivasto on kuullut teistä. {sail} on {n} heksan päässä.</numerusform>
        <numerusform>Laivasto on kuullut teistä. {sail} on {n} heksan päässä.</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.noticed_alongside">
      <source>The navy has heard of you. {sail:The} is right alongside.</source>
      <translation>Laivasto on kuullut teistä. {sail} on aivan vieressä.</translation>
    </message>
    <message id="hexgrid.voyage.pass">
      <source>Hand to a shipmate</source>
      <translation>Anna toverille</translation>
    </message>
    <message id="hexgrid.voyage.plunder">
      <source>The day is yours, and so is whatever they dropped.</source>
      <translation>Voitto on teidän, samoin kaikki, mitä heiltä putosi.</translation>
    </message>
    <message id="hexgrid.voyage.port.advice">
      <source>Buy {item:one} for {name}: {price}</source>
      <translation>Ostakaa {name:all} {item:bare}: {price}</translation>
    </message>
    <message id="hexgrid.voyage.port.elsewhere">
      <source>Ports sell gear: end a day’s sail where the chart shows coins.</source>
      <translation>Satamissa myydään varusteita: päättäkää päivämatka sinne, missä merikortilla on kolikoita.</translation>
    </message>
    <message id="hexgrid.voyage.port.for_whom">
      <source>Who gets {item:the}?</source>
      <translation>Kuka saa {item:obj}?</translation>
    </message>
    <message id="hexgrid.voyage.port.here">
      <source>Ports sell gear, and you are in one: see Shops below.</source>
      <translation>Satamissa myydään varusteita, ja olette nyt satamassa: kaupat löytyvät alta.</translation>
    </message>
    <message id="hexgrid.voyage.port.hire">
      <source>Sign on a hand: {price}</source>
      <translation>Pestatkaa matruusi: {price}</translation>
    </message>
    <message id="hexgrid.voyage.port.hire.hint">
      <source>She needs two to sail at full speed, and one in three fights beside you.</source>
      <translation>Täyteen vauhtiin tarvitaan kaksi, ja joka kolmas taistelee rinnallanne.</translation>
    </message>
    <message id="hexgrid.voyage.port.leave">
      <source>Buy nothing</source>
      <translation>Älkää ostako mitään</translation>
    </message>
    <message id="hexgrid.voyage.port.mend" numerus="yes">
      <source>Mend {n} hull: {price}</source>
      <translation>
        <numerusform>Korjatkaa {n} runkopiste: {price}</numerusform>
        <numerusform>Korjatkaa {n} runkopistettä: {price}</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.port.mend.hint">
      <source>At hull 3 or less she sails a hex less each day.</source>
      <translation>Kun rungon kunto on enintään 3, päivämatka lyhenee heksalla.</translation>
    </message>
    <message id="hexgrid.voyage.port.paid">
      <source>You pay {n} gold, which leaves {now}.</source>
      <translation>Maksatte {n} kultarahaa, ja kassaan jää {now}.</translation>
    </message>
    <message id="hexgrid.voyage.port.sell">
      <source>Sell spare gear</source>
      <translation>Myykää ylimääräistä</translation>
    </message>
    <message id="hexgrid.voyage.port.sell.what">
      <source>What do you sell?</source>
      <translation>Mitä myytte?</translation>
    </message>
    <message id="hexgrid.voyage.port.shops">
      <source>Shops: {site}</source>
      <translation>Kaupat: {site}</translation>
    </message>
    <message id="hexgrid.voyage.port.ware">
      <source>{item}: {price}</source>
      <translation>{item}: {price}</translation>
    </message>
    <message id="hexgrid.voyage.price" numerus="yes">
      <source>{n} gold</source>
      <translation>
        <numerusform>{n} kultaraha</numerusform>
        <numerusform>{n} kultarahaa</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.raided">
      <source>{sail:The} has reached {site:the} before you.</source>
      <translation>{sail} on ehtinyt edellenne: {site} on saanut vieraita.</translation>
    </message>
    <message id="hexgrid.voyage.ransom">
      <source>You get away, but not with everything.</source>
      <translation>Pääsette pakoon, mutta ette ilmaiseksi.</translation>
    </message>
    <message id="hexgrid.voyage.receives">
      <source>{name} gets {item:one}.</source>
      <translation>{name} saa {item:obj}.</translation>
    </message>
    <message id="hexgrid.voyage.sail_ho">
      <source>Sail ho: {sail:the}. {look}</source>
      <translation>Purje näkyvissä: {sail}. {look}</translation>
    </message>
    <message id="hexgrid.voyage.set_sail">
      <source>Set a course</source>
      <translation>Valitkaa reitti</translation>
    </message>
    <message id="hexgrid.voyage.stakes.blind" numerus="yes">
      <source>Crosses {n} blind</source>
      <translation>
        <numerusform>{n} heksa sokkona</numerusform>
        <numerusform>{n} heksaa sokkona</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.stakes.days" numerus="yes">
      <source>Then {n:words} more days</source>
      <translation>
        <numerusform>Sitten vielä päivä</numerusform>
        <numerusform>Sitten vielä {n:words} päivää</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.stakes.early">
      <source>Early: progress</source>
      <translation>Etuajassa: edistystä</translation>
    </message>
    <message id="hexgrid.voyage.stakes.meets">
      <source>meeting {sail:the}</source>
      <translation>{sail:gen} kohtaaminen</translation>
    </message>
    <message id="hexgrid.voyage.stakes.there">
      <source>You arrive today</source>
      <translation>Perillä tänään</translation>
    </message>
    <message id="hexgrid.voyage.stakes.uncovers" numerus="yes">
      <source>Charts {n} hexes</source>
      <translation>
        <numerusform>Paljastaa {n} heksan</numerusform>
        <numerusform>Paljastaa {n} heksaa</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.surprised.foes">
      <source>You take them by surprise: each pirate’s first attack does {n} more.</source>
      <translation>Yllätätte heidät: jokaisen merirosvon ensimmäinen hyökkäys saa vahinkoon +{n}.</translation>
    </message>
    <message id="hexgrid.voyage.surprised.party">
      <source>You are taken by surprise: each foe’s first attack does {n} more.</source>
      <translation>Teidät yllätetään: jokaisen vihollisen ensimmäinen hyökkäys saa vahinkoon +{n}.</translation>
    </message>
    <message id="hexgrid.voyage.tended">
      <source>{name} is fit again.</source>
      <translation>{name} on taas kunnossa.</translation>
    </message>
    <message id="hexgrid.voyage.test.failed">
      <source>{name} fails a test of {stat}.</source>
      <translation>{name} epäonnistuu {stat}-heitossa.</translation>
    </message>
    <message id="hexgrid.voyage.test.passed">
      <source>{name} passes a test of {stat}.</source>
      <translation>{name} onnistuu {stat}-heitossa.</translation>
    </message>
    <message id="hexgrid.voyage.test.sum">
      <source>Target {target} · {terms:dots} · the dice must show {least} or more</source>
      <translation>Tavoite {target} · {terms:dots} · nopista tarvitaan vähintään {least}</translation>
    </message>
    <message id="hexgrid.voyage.test.term">
      <source>{why} {bonus:+}</source>
      <translation>{why} {bonus:+}</translation>
    </message>
    <message id="hexgrid.voyage.test.third">
      <source>a third of {stat}</source>
      <translation>{stat} kolmella jaettuna</translation>
    </message>
    <message id="hexgrid.voyage.test.title">
      <source>{name}: {what}</source>
      <translation>{name}: {what}</translation>
    </message>
    <message id="hexgrid.voyage.thrown_off">
      <source>{sail:The} loses your trail.</source>
      <translation>{sail} kadottaa jälkenne.</translation>
    </message>
    <message id="hexgrid.voyage.title.aboard">
      <source>Aboard {ship:the}</source>
      <translation>{ship:Gen} kannella</translation>
    </message>
    <message id="hexgrid.voyage.title.bound">
      <source>Bound for {site:the}: day {day} of {days}</source>
      <translation>Määränpää {site}: päivä {day}/{days}</translation>
    </message>
    <message id="hexgrid.voyage.told">
      <source>{text}</source>
      <translation>{text}</translation>
    </message>
    <message id="hexgrid.voyage.water.cache">
      <source>Cache: gear</source>
      <translation>Kätkö: varuste</translation>
    </message>
    <message id="hexgrid.voyage.water.cache.met">
      <source>You dig under an islet’s only palm.</source>
      <translation>Kaivatte luodon ainoan palmun juurelta.</translation>
    </message>
    <message id="hexgrid.voyage.water.castaway">
      <source>Castaway: a hand</source>
      <translation>Haaksirikkoinen: matruusi</translation>
    </message>
    <message id="hexgrid.voyage.water.castaway.met">
      <source>Somebody waves a shirt from a sandbank.</source>
      <translation>Joku heiluttaa paitaa hiekkasärkältä.</translation>
    </message>
    <message id="hexgrid.voyage.water.flotsam">
      <source>Flotsam: a consumable</source>
      <translation>Tynnyri: tarvike</translation>
    </message>
    <message id="hexgrid.voyage.water.flotsam.met">
      <source>You fish out a barrel.</source>
      <translation>Ongitte merestä tynnyrin.</translation>
    </message>
    <message id="hexgrid.voyage.water.reef">
      <source>Reef: 1 hull</source>
      <translation>Kari: 1 runkopiste</translation>
    </message>
    <message id="hexgrid.voyage.water.reef.met">
      <source>The keel finds a reef.</source>
      <translation>Köli karahtaa kariin.</translation>
    </message>
    <message id="hexgrid.voyage.water.wreck">
      <source>Wreck: gold</source>
      <translation>Hylky: kultaa</translation>
    </message>
    <message id="hexgrid.voyage.water.wreck.met">
      <source>You pick over a wreck.</source>
      <translation>Pengotte hylyn.</translation>
    </message>
    <message id="hexgrid.voyage.why.too_far">
      <source>That is not a day’s sail from here.</source>
      <translation>Sinne ei pääse täältä päivässä.</translation>
    </message>
    <message id="hexgrid.voyage.wounded">
      <source>{name} will begin the next fight {n} HP short.</source>
      <translation>{name:Abl} puuttuu seuraavan taistelun alussa {n} KP.</translation>
    </message>
  </context>
</TS>
