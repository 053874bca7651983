<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.voyage.away" numerus="yes">
      <source>{site}, {n:words} days’ sail</source>
      <translation>
        <numerusform>{site}, a un giorno di vela</numerusform>
        <numerusform>{site}, a {n:words} giorni di vela</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.chart">
      <source>Chart</source>
      <translation>Carta</translation>
    </message>
    <message id="hexgrid.voyage.chart.keys.enter">
      <source>Move to the chart</source>
      <translation>Passa alla carta</translation>
    </message>
    <message id="hexgrid.voyage.chart.keys.point">
      <source>Point at a hex</source>
      <translation>Indica un esagono</translation>
    </message>
    <message id="hexgrid.voyage.chart.keys.sail">
      <source>Sail there</source>
      <translation>Naviga fin lì</translation>
    </message>
    <message id="hexgrid.voyage.chart.none">
      <source>The sea chart belongs to a campaign. Start one at the table.</source>
      <translation>La carta nautica fa parte di una campagna. Cominciatene una al tavolo.</translation>
    </message>
    <message id="hexgrid.voyage.chart.open_sea">
      <source>Open sea</source>
      <translation>Mare aperto</translation>
    </message>
    <message id="hexgrid.voyage.chart.pick">
      <source>Pick a card, or click any dotted hex to sail there.</source>
      <translation>Scegliete una rotta, o fate clic su un esagono col puntino per andarci.</translation>
    </message>
    <message id="hexgrid.voyage.chart.point">
      <source>Point at a hex to see what is there.</source>
      <translation>Indicate un esagono per vedere che cosa c’è.</translation>
    </message>
    <message id="hexgrid.voyage.chart.sells">
      <source>Sells {items:and bare}</source>
      <translation>In vendita: {items:and bare}</translation>
    </message>
    <message id="hexgrid.voyage.chart.speed">
      <source>Sails {n} hexes a day</source>
      <translation>Fa {n} esagoni al giorno</translation>
    </message>
    <message id="hexgrid.voyage.chart.store">
      <source>{what} {n}</source>
      <translation>{what} {n}</translation>
    </message>
    <message id="hexgrid.voyage.chart.unknown">
      <source>Uncharted</source>
      <translation>Acque ignote</translation>
    </message>
    <message id="hexgrid.voyage.corrected">
      <source>{what}: now {n}.</source>
      <translation>{what}: ora {n}.</translation>
    </message>
    <message id="hexgrid.voyage.cost.gear" numerus="yes">
      <source>{n:words} pieces of gear</source>
      <translation>
        <numerusform>un pezzo di equipaggiamento</numerusform>
        <numerusform>{n:words} pezzi di equipaggiamento</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.cost.hands" numerus="yes">
      <source>{n:words} hands</source>
      <translation>
        <numerusform>un marinaio</numerusform>
        <numerusform>{n:words} marinai</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.cost.health.large">
      <source>wounds for everyone</source>
      <translation>ferite per tutti</translation>
    </message>
    <message id="hexgrid.voyage.cost.health.medium">
      <source>a bad wound</source>
      <translation>una brutta ferita</translation>
    </message>
    <message id="hexgrid.voyage.cost.health.small">
      <source>a light wound</source>
      <translation>una ferita leggera</translation>
    </message>
    <message id="hexgrid.voyage.cost.hull" numerus="yes">
      <source>{n} hull</source>
      <translation>
        <numerusform>{n} punto di scafo</numerusform>
        <numerusform>{n} punti di scafo</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.cost.secrecy" numerus="yes">
      <source>the navy’s close attention</source>
      <translation>
        <numerusform>l’attenzione della marina</numerusform>
        <numerusform>tutta l’attenzione della marina</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.cost.supplies" numerus="yes">
      <source>{n:words} consumables</source>
      <translation>
        <numerusform>un oggetto monouso</numerusform>
        <numerusform>{n:words} oggetti monouso</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.course.avoid">
      <source>Keep clear of {sail:the}</source>
      <translation>State alla larga {sail:da}</translation>
    </message>
    <message id="hexgrid.voyage.course.cache">
      <source>Dig up the cache</source>
      <translation>Scavate nel nascondiglio</translation>
    </message>
    <message id="hexgrid.voyage.course.castaway">
      <source>Pick up the castaway</source>
      <translation>Raccogliete il naufrago</translation>
    </message>
    <message id="hexgrid.voyage.course.deep">
      <source>Go round the reef</source>
      <translation>Aggirate la secca</translation>
    </message>
    <message id="hexgrid.voyage.course.explore">
      <source>Explore unknown water</source>
      <translation>Esplorate acque ignote</translation>
    </message>
    <message id="hexgrid.voyage.course.flotsam">
      <source>Fish out the barrel</source>
      <translation>Ripescate il barile</translation>
    </message>
    <message id="hexgrid.voyage.course.port">
      <source>Put in at {site:the}</source>
      <translation>Fate scalo {site:a}</translation>
    </message>
    <message id="hexgrid.voyage.course.straight">
      <source>Make for {site:the}</source>
      <translation>Puntate verso {site:the}</translation>
    </message>
    <message id="hexgrid.voyage.course.wreck">
      <source>Salvage the wreck</source>
      <translation>Frugate nel relitto</translation>
    </message>
    <message id="hexgrid.voyage.day.arrives">
      <source>{ship:The} heaves to within sight of {site:the}.</source>
      <translation>{ship:The} si mette in panna in vista {site:di}.</translation>
    </message>
    <message id="hexgrid.voyage.day.calls">
      <source>{ship:The} puts in at {site:the}.</source>
      <translation>{ship:The} fa scalo {site:a}.</translation>
    </message>
    <message id="hexgrid.voyage.day.sails" numerus="yes">
      <source>{ship:The} sails {n:words} hexes.</source>
      <translation>
        <numerusform>{ship:The} percorre un esagono.</numerusform>
        <numerusform>{ship:The} percorre {n:words} esagoni.</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.early">
      <source>You have time in hand.</source>
      <translation>Siete in anticipo.</translation>
    </message>
    <message id="hexgrid.voyage.fitting.boarding_ropes">
      <source>You swing in on the ropes: each pirate’s first attack does {n} more.</source>
      <translation>Arrivate appesi alle cime: il primo attacco di ogni pirata fa {n} danni in più.</translation>
    </message>
    <message id="hexgrid.voyage.fitting.copper_bottom">
      <source>{ship:The} is quick to get away: {n} rounds will do.</source>
      <translation>{ship:The} fa presto a prendere il largo: bastano {n} round.</translation>
    </message>
    <message id="hexgrid.voyage.fitting.crows_nest">
      <source>The lookout saw them coming.</source>
      <translation>La vedetta li ha visti arrivare.</translation>
    </message>
    <message id="hexgrid.voyage.fitting.false_colours">
      <source>They took you for friends, and their guns are not loaded.</source>
      <translation>Vi credevano amici, e hanno le armi scariche.</translation>
    </message>
    <message id="hexgrid.voyage.fitting.long_nines">
      <source>{ship:The} opens with a broadside, and every foe is wounded.</source>
      <translation>{ship:The} apre il fuoco con una bordata, che ferisce tutti i nemici.</translation>
    </message>
    <message id="hexgrid.voyage.fitting.sick_bay">
      <source>A stretcher comes running from the sick bay.</source>
      <translation>Dall’infermeria arriva di corsa una barella.</translation>
    </message>
    <message id="hexgrid.voyage.fooled">
      <source>{sail:The} comes up, sees your false colours, and hesitates.</source>
      <translation>{sail:The} si avvicina, vede la falsa bandiera ed esita.</translation>
    </message>
    <message id="hexgrid.voyage.gear.correct">
      <source>Correct the gear</source>
      <translation>Correggi l’equipaggiamento</translation>
    </message>
    <message id="hexgrid.voyage.gear.earned">
      <source>On a voyage, gear is bought in port or taken as loot.</source>
      <translation>In viaggio l’equipaggiamento si compra in porto o si prende come bottino.</translation>
    </message>
    <message id="hexgrid.voyage.gold">
      <source>Gold</source>
      <translation>Oro</translation>
    </message>
    <message id="hexgrid.voyage.gold.gained" numerus="yes">
      <source>You gain {n} gold.</source>
      <translation>
        <numerusform>Guadagnate {n} moneta d’oro.</numerusform>
        <numerusform>Guadagnate {n} monete d’oro.</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.gold.lost" numerus="yes">
      <source>You part with {n} gold.</source>
      <translation>
        <numerusform>Ci rimettete {n} moneta d’oro.</numerusform>
        <numerusform>Ci rimettete {n} monete d’oro.</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.grow">
      <source>Spend experience as suggested</source>
      <translation>Spendete l’esperienza come suggerito</translation>
    </message>
    <message id="hexgrid.voyage.grow.hint">
      <source>For {names:and}. Or fill the boards yourselves first.</source>
      <translation>Per {names:and}. Oppure riempite prima le griglie da voi.</translation>
    </message>
    <message id="hexgrid.voyage.grown">
      <source>{name}: {gains:dots}.</source>
      <translation>{name}: {gains:dots}.</translation>
    </message>
    <message id="hexgrid.voyage.hands">
      <source>Hands</source>
      <translation>Marinai</translation>
    </message>
    <message id="hexgrid.voyage.hands.gained" numerus="yes">
      <source>You sign on {n:words} hands, which makes {now}.</source>
      <translation>
        <numerusform>Si imbarca un marinaio: ora ne avete {now}.</numerusform>
        <numerusform>Si imbarcano {n:words} marinai: ora ne avete {now}.</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.hands.lost" numerus="yes">
      <source>You lose {n:words} hands, which leaves {now}.</source>
      <translation>
        <numerusform>Perdete un marinaio: ora ne avete {now}.</numerusform>
        <numerusform>Perdete {n:words} marinai: ora ne avete {now}.</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.hull">
      <source>Hull</source>
      <translation>Scafo</translation>
    </message>
    <message id="hexgrid.voyage.hull.gained">
      <source>{ship:The} is patched up: hull {now}.</source>
      <translation>{ship:The} viene riparata: lo scafo risale a {now}.</translation>
    </message>
    <message id="hexgrid.voyage.hull.lost">
      <source>{ship:The} is damaged: hull {now}.</source>
      <translation>{ship:The} subisce danni: lo scafo scende a {now}.</translation>
    </message>
    <message id="hexgrid.voyage.landfall">
      <source>Land ho: {site:the}. {look}</source>
      <translation>Terra! Ecco {site:the}. {look}</translation>
    </message>
    <message id="hexgrid.voyage.late">
      <source>You are a day late.</source>
      <translation>Avete un giorno di ritardo.</translation>
    </message>
    <message id="hexgrid.voyage.loses">
      <source>{name} loses {item:one}.</source>
      <translation>{name} perde {item:one}.</translation>
    </message>
    <message id="hexgrid.voyage.name.again">
      <source>Rename the ship</source>
      <translation>Cambiate nome alla nave</translation>
    </message>
    <message id="hexgrid.voyage.name.keep">
      <source>Her stern says {ship}. Leave this empty to keep it.</source>
      <translation>A poppa c’è scritto {ship}. Lasciate vuoto per tenerlo.</translation>
    </message>
    <message id="hexgrid.voyage.name.question">
      <source>What is your ship called?</source>
      <translation>Come si chiama la vostra nave?</translation>
    </message>
    <message id="hexgrid.voyage.name.step">
      <source>Name your ship</source>
      <translation>Date un nome alla nave</translation>
    </message>
    <message id="hexgrid.voyage.named">
      <source>Your ship is {ship:the}.</source>
      <translation>La vostra nave è {ship:the}.</translation>
    </message>
    <message id="hexgrid.voyage.news">
      <source>{news:sum}</source>
      <translation>{news:sum}</translation>
    </message>
    <message id="hexgrid.voyage.noticed" numerus="yes">
      <source>The navy has heard of you. {sail:The} is {n} hexes away.</source>
      <translation>
        <numerusform>La marina ha saputo di voi. {sail:The} è a {n} esagono.</numerusform>
        <numerusform>La marina ha saputo di voi. {sail:The} è a {n} esagoni.</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.noticed_alongside">
      <source>The navy has heard of you. {sail:The} is right alongside.</source>
      <translation>La marina ha saputo di voi. {sail:The} è proprio qui accanto.</translation>
    </message>
    <message id="hexgrid.voyage.pass">
      <source>Hand to a shipmate</source>
      <translation>Passa a un compagno</translation>
    </message>
    <message id="hexgrid.voyage.plunder">
      <source>The day is yours, and so is whatever they dropped.</source>
      <translation>Vostra la vittoria, e vostro quel che hanno lasciato cadere.</translation>
    </message>
    <message id="hexgrid.voyage.port.advice">
      <source>Buy {item:one} for {name}: {price}</source>
      <translation>Comprate {item:one} per {name}: {price}</translation>
    </message>
    <message id="hexgrid.voyage.port.elsewhere">
      <source>Ports sell gear: end a day’s sail where the chart shows coins.</source>
      <translation>Nei porti si vende equipaggiamento: fate scalo dove la carta mostra delle monete.</translation>
    </message>
    <message id="hexgrid.voyage.port.for_whom">
      <source>Who gets {item:the}?</source>
      <translation>Chi prende {item:the}?</translation>
    </message>
    <message id="hexgrid.voyage.port.here">
      <source>Ports sell gear, and you are in one: see Shops below.</source>
      <translation>Nei porti si vende equipaggiamento, e voi siete in porto: le botteghe sono qui sotto.</translation>
    </message>
    <message id="hexgrid.voyage.port.hire">
      <source>Sign on a hand: {price}</source>
      <translation>Ingaggiate un marinaio: {price}</translation>
    </message>
    <message id="hexgrid.voyage.port.hire.hint">
      <source>She needs two to sail at full speed, and one in three fights beside you.</source>
      <translation>Ne servono due per andare a piena velocità, e uno su tre combatte con voi.</translation>
    </message>
    <message id="hexgrid.voyage.port.leave">
      <source>Buy nothing</source>
      <translation>Non comprate niente</translation>
    </message>
    <message id="hexgrid.voyage.port.mend" numerus="yes">
      <source>Mend {n} hull: {price}</source>
      <translation>
        <numerusform>Riparate {n} punto di scafo: {price}</numerusform>
        <numerusform>Riparate {n} punti di scafo: {price}</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.port.mend.hint">
      <source>At hull 3 or less she sails a hex less each day.</source>
      <translation>Con scafo 3 o meno fa un esagono in meno al giorno.</translation>
    </message>
    <message id="hexgrid.voyage.port.paid">
      <source>You pay {n} gold, which leaves {now}.</source>
      <translation>Pagate {n} monete, e la cassa scende a {now}.</translation>
    </message>
    <message id="hexgrid.voyage.port.sell">
      <source>Sell spare gear</source>
      <translation>Vendete ciò che non usate</translation>
    </message>
    <message id="hexgrid.voyage.port.sell.what">
      <source>What do you sell?</source>
      <translation>Che cosa vendete?</translation>
    </message>
    <message id="hexgrid.voyage.port.shops">
      <source>Shops: {site}</source>
      <translation>Botteghe: {site}</translation>
    </message>
    <message id="hexgrid.voyage.port.ware">
      <source>{item}: {price}</source>
      <translation>{item}: {price}</translation>
    </message>
    <message id="hexgrid.voyage.price" numerus="yes">
      <source>{n} gold</source>
      <translation>
        <numerusform>{n} moneta</numerusform>
        <numerusform>{n} monete</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.raided">
      <source>{sail:The} has reached {site:the} before you.</source>
      <translation>{sail:The} ha raggiunto {site:the} prima di voi.</translation>
    </message>
    <message id="hexgrid.voyage.ransom">
      <source>You get away, but not with everything.</source>
      <translation>Ve la cavate, ma ci lasciate qualcosa.</translation>
    </message>
    <message id="hexgrid.voyage.receives">
      <source>{name} gets {item:one}.</source>
      <translation>{name} ottiene {item:one}.</translation>
    </message>
    <message id="hexgrid.voyage.sail_ho">
      <source>Sail ho: {sail:the}. {look}</source>
      <translation>Vela in vista: {sail:the}. {look}</translation>
    </message>
    <message id="hexgrid.voyage.set_sail">
      <source>Set a course</source>
      <translation>Tracciate la rotta</translation>
    </message>
    <message id="hexgrid.voyage.stakes.blind" numerus="yes">
      <source>Crosses {n} blind</source>
      <translation>
        <numerusform>Ne attraversa {n} alla cieca</numerusform>
        <numerusform>Ne attraversa {n} alla cieca</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.stakes.days" numerus="yes">
      <source>Then {n:words} more days</source>
      <translation>
        <numerusform>Poi un altro giorno</numerusform>
        <numerusform>Poi altri {n:words} giorni</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.stakes.early">
      <source>Early: progress</source>
      <translation>In anticipo: progressi</translation>
    </message>
    <message id="hexgrid.voyage.stakes.meets">
      <source>meeting {sail:the}</source>
      <translation>un incontro con {sail:the}</translation>
    </message>
    <message id="hexgrid.voyage.stakes.there">
      <source>You arrive today</source>
      <translation>Arrivate oggi</translation>
    </message>
    <message id="hexgrid.voyage.stakes.uncovers" numerus="yes">
      <source>Charts {n} hexes</source>
      <translation>
        <numerusform>Scopre {n} esagono</numerusform>
        <numerusform>Scopre {n} esagoni</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.surprised.foes">
      <source>You take them by surprise: each pirate’s first attack does {n} more.</source>
      <translation>Li cogliete di sorpresa: il primo attacco di ogni pirata fa {n} danni in più.</translation>
    </message>
    <message id="hexgrid.voyage.surprised.party">
      <source>You are taken by surprise: each foe’s first attack does {n} more.</source>
      <translation>Vi colgono di sorpresa: il primo attacco di ogni nemico fa {n} danni in più.</translation>
    </message>
    <message id="hexgrid.voyage.tended">
      <source>{name} is fit again.</source>
      <translation>{name} è di nuovo in forma.</translation>
    </message>
    <message id="hexgrid.voyage.test.failed">
      <source>{name} fails a test of {stat}.</source>
      <translation>{name} fallisce una prova di {stat}.</translation>
    </message>
    <message id="hexgrid.voyage.test.passed">
      <source>{name} passes a test of {stat}.</source>
      <translation>{name} supera una prova di {stat}.</translation>
    </message>
    <message id="hexgrid.voyage.test.sum">
      <source>Target {target} · {terms:dots} · the dice must show {least} or more</source>
      <translation>Obiettivo {target} · {terms:dots} · con i dadi serve almeno {least}</translation>
    </message>
    <message id="hexgrid.voyage.test.term">
      <source>{why} {bonus:+}</source>
      <translation>{why} {bonus:+}</translation>
    </message>
    <message id="hexgrid.voyage.test.third">
      <source>a third of {stat}</source>
      <translation>un terzo di {stat}</translation>
    </message>
    <message id="hexgrid.voyage.test.title">
      <source>{name}: {what}</source>
      <translation>{name}: {what}</translation>
    </message>
    <message id="hexgrid.voyage.thrown_off">
      <source>{sail:The} loses your trail.</source>
      <translation>{sail:The} perde le vostre tracce.</translation>
    </message>
    <message id="hexgrid.voyage.title.aboard">
      <source>Aboard {ship:the}</source>
      <translation>A bordo {ship:di}</translation>
    </message>
    <message id="hexgrid.voyage.title.bound">
      <source>Bound for {site:the}: day {day} of {days}</source>
      <translation>Verso {site:the}: giorno {day} di {days}</translation>
    </message>
    <message id="hexgrid.voyage.told">
      <source>{text}</source>
      <translation>{text}</translation>
    </message>
    <message id="hexgrid.voyage.water.cache">
      <source>Cache: gear</source>
      <translation>Nascondiglio: equipaggiamento</translation>
    </message>
    <message id="hexgrid.voyage.water.cache.met">
      <source>You dig under an islet’s only palm.</source>
      <translation>Scavate sotto l’unica palma di un isolotto.</translation>
    </message>
    <message id="hexgrid.voyage.water.castaway">
      <source>Castaway: a hand</source>
      <translation>Naufrago: un marinaio</translation>
    </message>
    <message id="hexgrid.voyage.water.castaway.met">
      <source>Somebody waves a shirt from a sandbank.</source>
      <translation>Qualcuno sventola una camicia da un banco di sabbia.</translation>
    </message>
    <message id="hexgrid.voyage.water.flotsam">
      <source>Flotsam: a consumable</source>
      <translation>Barile: un oggetto monouso</translation>
    </message>
    <message id="hexgrid.voyage.water.flotsam.met">
      <source>You fish out a barrel.</source>
      <translation>Ripescate un barile.</translation>
    </message>
    <message id="hexgrid.voyage.water.reef">
      <source>Reef: 1 hull</source>
      <translation>Secca: 1 punto di scafo</translation>
    </message>
    <message id="hexgrid.voyage.water.reef.met">
      <source>The keel finds a reef.</source>
      <translation>La chiglia gratta su una secca.</translation>
    </message>
    <message id="hexgrid.voyage.water.wreck">
      <source>Wreck: gold</source>
      <translation>Relitto: oro</translation>
    </message>
    <message id="hexgrid.voyage.water.wreck.met">
      <source>You pick over a wreck.</source>
      <translation>Frugate in un relitto.</translation>
    </message>
    <message id="hexgrid.voyage.why.too_far">
      <source>That is not a day’s sail from here.</source>
      <translation>Non ci si arriva in un giorno di vela.</translation>
    </message>
    <message id="hexgrid.voyage.wounded">
      <source>{name} will begin the next fight {n} HP short.</source>
      <translation>{name} inizierà il prossimo scontro con {n} PV in meno.</translation>
    </message>
  </context>
</TS>
