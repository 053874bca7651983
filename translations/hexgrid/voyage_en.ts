<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.voyage.away" numerus="yes">
      <source>{site}, {n:words} days’ sail</source>
      <translation>
        <numerusform>{site}, a day’s sail</numerusform>
        <numerusform>{site}, {n:words} days’ sail</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.chart">
      <source>Chart</source>
      <translation>Chart</translation>
    </message>
    <message id="hexgrid.voyage.chart.keys.enter">
      <source>Move to the chart</source>
      <translation>Move to the chart</translation>
    </message>
    <message id="hexgrid.voyage.chart.keys.point">
      <source>Point at a hex</source>
      <translation>Point at a hex</translation>
    </message>
    <message id="hexgrid.voyage.chart.keys.sail">
      <source>Sail there</source>
      <translation>Sail there</translation>
    </message>
    <message id="hexgrid.voyage.chart.none">
      <source>The sea chart belongs to a campaign. Start one at the table.</source>
      <translation>The sea chart belongs to a campaign. Start one at the table.</translation>
    </message>
    <message id="hexgrid.voyage.chart.open_sea">
      <source>Open sea</source>
      <translation>Open sea</translation>
    </message>
    <message id="hexgrid.voyage.chart.pick">
      <source>Pick a card, or click any dotted hex to sail there.</source>
      <translation>Pick a card, or click any dotted hex to sail there.</translation>
    </message>
    <message id="hexgrid.voyage.chart.point">
      <source>Point at a hex to see what is there.</source>
      <translation>Point at a hex to see what is there.</translation>
    </message>
    <message id="hexgrid.voyage.chart.sells">
      <source>Sells {items:and bare}</source>
      <translation>Sells {items:and bare}</translation>
    </message>
    <message id="hexgrid.voyage.chart.speed">
      <source>Sails {n} hexes a day</source>
      <translation>Sails {n} hexes a day</translation>
    </message>
    <message id="hexgrid.voyage.chart.store">
      <source>{what} {n}</source>
      <translation>{what} {n}</translation>
    </message>
    <message id="hexgrid.voyage.chart.unknown">
      <source>Uncharted</source>
      <translation>Uncharted</translation>
    </message>
    <message id="hexgrid.voyage.corrected">
      <source>{what}: now {n}.</source>
      <translation>{what}: now {n}.</translation>
    </message>
    <message id="hexgrid.voyage.cost.gear" numerus="yes">
      <source>{n:words} pieces of gear</source>
      <translation>
        <numerusform>a piece of gear</numerusform>
        <numerusform>{n:words} pieces of gear</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.cost.hands" numerus="yes">
      <source>{n:words} hands</source>
      <translation>
        <numerusform>a hand</numerusform>
        <numerusform>{n:words} hands</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.cost.health.large">
      <source>wounds for everyone</source>
      <translation>wounds for everyone</translation>
    </message>
    <message id="hexgrid.voyage.cost.health.medium">
      <source>a bad wound</source>
      <translation>a bad wound</translation>
    </message>
    <message id="hexgrid.voyage.cost.health.small">
      <source>a light wound</source>
      <translation>a light wound</translation>
    </message>
    <message id="hexgrid.voyage.cost.hull" numerus="yes">
      <source>{n} hull</source>
      <translation>
        <numerusform>{n} hull</numerusform>
        <numerusform>{n} hull</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.cost.secrecy" numerus="yes">
      <source>the navy’s close attention</source>
      <translation>
        <numerusform>the navy’s notice</numerusform>
        <numerusform>the navy’s close attention</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.cost.supplies" numerus="yes">
      <source>{n:words} consumables</source>
      <translation>
        <numerusform>a consumable</numerusform>
        <numerusform>{n:words} consumables</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.course.avoid">
      <source>Keep clear of {sail:the}</source>
      <translation>Keep clear of {sail:the}</translation>
    </message>
    <message id="hexgrid.voyage.course.cache">
      <source>Dig up the cache</source>
      <translation>Dig up the cache</translation>
    </message>
    <message id="hexgrid.voyage.course.castaway">
      <source>Pick up the castaway</source>
      <translation>Pick up the castaway</translation>
    </message>
    <message id="hexgrid.voyage.course.deep">
      <source>Go round the reef</source>
      <translation>Go round the reef</translation>
    </message>
    <message id="hexgrid.voyage.course.explore">
      <source>Explore unknown water</source>
      <translation>Explore unknown water</translation>
    </message>
    <message id="hexgrid.voyage.course.flotsam">
      <source>Fish out the barrel</source>
      <translation>Fish out the barrel</translation>
    </message>
    <message id="hexgrid.voyage.course.port">
      <source>Put in at {site:the}</source>
      <translation>Put in at {site:the}</translation>
    </message>
    <message id="hexgrid.voyage.course.straight">
      <source>Make for {site:the}</source>
      <translation>Make for {site:the}</translation>
    </message>
    <message id="hexgrid.voyage.course.wreck">
      <source>Salvage the wreck</source>
      <translation>Salvage the wreck</translation>
    </message>
    <message id="hexgrid.voyage.day.arrives">
      <source>{ship:The} heaves to within sight of {site:the}.</source>
      <translation>{ship:The} heaves to within sight of {site:the}.</translation>
    </message>
    <message id="hexgrid.voyage.day.calls">
      <source>{ship:The} puts in at {site:the}.</source>
      <translation>{ship:The} puts in at {site:the}.</translation>
    </message>
    <message id="hexgrid.voyage.day.sails" numerus="yes">
      <source>{ship:The} sails {n:words} hexes.</source>
      <translation>
        <numerusform>{ship:The} sails {n} hex.</numerusform>
        <numerusform>{ship:The} sails {n:words} hexes.</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.early">
      <source>You have time in hand.</source>
      <translation>You have time in hand.</translation>
    </message>
    <message id="hexgrid.voyage.fitting.boarding_ropes">
      <source>You swing in on the ropes: each pirate’s first attack does {n} more.</source>
      <translation>You swing in on the ropes: each pirate’s first attack does {n} more.</translation>
    </message>
    <message id="hexgrid.voyage.fitting.copper_bottom">
      <source>{ship:The} is quick to get away: {n} rounds will do.</source>
      <translation>{ship:The} is quick to get away: {n} rounds will do.</translation>
    </message>
    <message id="hexgrid.voyage.fitting.crows_nest">
      <source>The lookout saw them coming.</source>
      <translation>The lookout saw them coming.</translation>
    </message>
    <message id="hexgrid.voyage.fitting.false_colours">
      <source>They took you for friends, and their guns are not loaded.</source>
      <translation>They took you for friends, and their guns are not loaded.</translation>
    </message>
    <message id="hexgrid.voyage.fitting.long_nines">
      <source>{ship:The} opens with a broadside, and every foe is wounded.</source>
      <translation>{ship:The} opens with a broadside, and every foe is wounded.</translation>
    </message>
    <message id="hexgrid.voyage.fitting.sick_bay">
      <source>A stretcher comes running from the sick bay.</source>
      <translation>A stretcher comes running from the sick bay.</translation>
    </message>
    <message id="hexgrid.voyage.fooled">
      <source>{sail:The} comes up, sees your false colours, and hesitates.</source>
      <translation>{sail:The} comes up, sees your false colours, and hesitates.</translation>
    </message>
    <message id="hexgrid.voyage.gear.correct">
      <source>Correct the gear</source>
      <translation>Correct the gear</translation>
    </message>
    <message id="hexgrid.voyage.gear.earned">
      <source>On a voyage, gear is bought in port or taken as loot.</source>
      <translation>On a voyage, gear is bought in port or taken as loot.</translation>
    </message>
    <message id="hexgrid.voyage.gold">
      <source>Gold</source>
      <translation>Gold</translation>
    </message>
    <message id="hexgrid.voyage.gold.gained" numerus="yes">
      <source>You gain {n} gold.</source>
      <translation>
        <numerusform>You gain {n} gold.</numerusform>
        <numerusform>You gain {n} gold.</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.gold.lost" numerus="yes">
      <source>You part with {n} gold.</source>
      <translation>
        <numerusform>You part with {n} gold.</numerusform>
        <numerusform>You part with {n} gold.</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.grow">
      <source>Spend experience as suggested</source>
      <translation>Spend experience as suggested</translation>
    </message>
    <message id="hexgrid.voyage.grow.hint">
      <source>For {names:and}. Or fill the boards yourselves first.</source>
      <translation>For {names:and}. Or fill the boards yourselves first.</translation>
    </message>
    <message id="hexgrid.voyage.grown">
      <source>{name}: {gains:dots}.</source>
      <translation>{name}: {gains:dots}.</translation>
    </message>
    <message id="hexgrid.voyage.hands">
      <source>Hands</source>
      <translation>Hands</translation>
    </message>
    <message id="hexgrid.voyage.hands.gained" numerus="yes">
      <source>You sign on {n:words} hands, which makes {now}.</source>
      <translation>
        <numerusform>A hand signs on, which makes {now}.</numerusform>
        <numerusform>You sign on {n:words} hands, which makes {now}.</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.hands.lost" numerus="yes">
      <source>You lose {n:words} hands, which leaves {now}.</source>
      <translation>
        <numerusform>You lose a hand, which leaves {now}.</numerusform>
        <numerusform>You lose {n:words} hands, which leaves {now}.</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.hull">
      <source>Hull</source>
      <translation>Hull</translation>
    </message>
    <message id="hexgrid.voyage.hull.gained">
      <source>{ship:The} is patched up: hull {now}.</source>
      <translation>{ship:The} is patched up: hull {now}.</translation>
    </message>
    <message id="hexgrid.voyage.hull.lost">
      <source>{ship:The} is damaged: hull {now}.</source>
      <translation>{ship:The} is damaged: hull {now}.</translation>
    </message>
    <message id="hexgrid.voyage.landfall">
      <source>Land ho: {site:the}. {look}</source>
      <translation>Land ho: {site:the}. {look}</translation>
    </message>
    <message id="hexgrid.voyage.late">
      <source>You are a day late.</source>
      <translation>You are a day late.</translation>
    </message>
    <message id="hexgrid.voyage.loses">
      <source>{name} loses {item:one}.</source>
      <translation>{name} loses {item:one}.</translation>
    </message>
    <message id="hexgrid.voyage.name.again">
      <source>Rename the ship</source>
      <translation>Rename the ship</translation>
    </message>
    <message id="hexgrid.voyage.name.keep">
      <source>Her stern says {ship}. Leave this empty to keep it.</source>
      <translation>Her stern says {ship}. Leave this empty to keep it.</translation>
    </message>
    <message id="hexgrid.voyage.name.question">
      <source>What is your ship called?</source>
      <translation>What is your ship called?</translation>
    </message>
    <message id="hexgrid.voyage.name.step">
      <source>Name your ship</source>
      <translation>Name your ship</translation>
    </message>
    <message id="hexgrid.voyage.named">
      <source>Your ship is {ship:the}.</source>
      <translation>Your ship is {ship:the}.</translation>
    </message>
    <message id="hexgrid.voyage.news">
      <source>{news:sum}</source>
      <translation>{news:sum}</translation>
    </message>
    <message id="hexgrid.voyage.noticed" numerus="yes">
      <source>The navy has heard of you. {sail:The} is {n} hexes away.</source>
      <translation>
        <numerusform>The navy has heard of you. {sail:The} is {n} hex away.</numerusform>
        <numerusform>The navy has heard of you. {sail:The} is {n} hexes away.</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.noticed_alongside">
      <source>The navy has heard of you. {sail:The} is right alongside.</source>
      <translation>The navy has heard of you. {sail:The} is right alongside.</translation>
    </message>
    <message id="hexgrid.voyage.pass">
      <source>Hand to a shipmate</source>
      <translation>Hand to a shipmate</translation>
    </message>
    <message id="hexgrid.voyage.plunder">
      <source>The day is yours, and so is whatever they dropped.</source>
      <translation>The day is yours, and so is whatever they dropped.</translation>
    </message>
    <message id="hexgrid.voyage.port.advice">
      <source>Buy {item:one} for {name}: {price}</source>
      <translation>Buy {item:one} for {name}: {price}</translation>
    </message>
    <message id="hexgrid.voyage.port.elsewhere">
      <source>Ports sell gear: end a day’s sail where the chart shows coins.</source>
      <translation>Ports sell gear: end a day’s sail where the chart shows coins.</translation>
    </message>
    <message id="hexgrid.voyage.port.for_whom">
      <source>Who gets {item:the}?</source>
      <translation>Who gets {item:the}?</translation>
    </message>
    <message id="hexgrid.voyage.port.here">
      <source>Ports sell gear, and you are in one: see Shops below.</source>
      <translation>Ports sell gear, and you are in one: see Shops below.</translation>
    </message>
    <message id="hexgrid.voyage.port.hire">
      <source>Sign on a hand: {price}</source>
      <translation>Sign on a hand: {price}</translation>
    </message>
    <message id="hexgrid.voyage.port.hire.hint">
      <source>She needs two to sail at full speed, and one in three fights beside you.</source>
      <translation>She needs two to sail at full speed, and one in three fights beside you.</translation>
    </message>
    <message id="hexgrid.voyage.port.leave">
      <source>Buy nothing</source>
      <translation>Buy nothing</translation>
    </message>
    <message id="hexgrid.voyage.port.mend" numerus="yes">
      <source>Mend {n} hull: {price}</source>
      <translation>
        <numerusform>Mend {n} hull: {price}</numerusform>
        <numerusform>Mend {n} hull: {price}</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.port.mend.hint">
      <source>At hull 3 or less she sails a hex less each day.</source>
      <translation>At hull 3 or less she sails a hex less each day.</translation>
    </message>
    <message id="hexgrid.voyage.port.paid">
      <source>You pay {n} gold, which leaves {now}.</source>
      <translation>You pay {n} gold, which leaves {now}.</translation>
    </message>
    <message id="hexgrid.voyage.port.sell">
      <source>Sell spare gear</source>
      <translation>Sell spare gear</translation>
    </message>
    <message id="hexgrid.voyage.port.sell.what">
      <source>What do you sell?</source>
      <translation>What do you sell?</translation>
    </message>
    <message id="hexgrid.voyage.port.shops">
      <source>Shops: {site}</source>
      <translation>Shops: {site}</translation>
    </message>
    <message id="hexgrid.voyage.port.ware">
      <source>{item}: {price}</source>
      <translation>{item}: {price}</translation>
    </message>
    <message id="hexgrid.voyage.price" numerus="yes">
      <source>{n} gold</source>
      <translation>
        <numerusform>{n} gold</numerusform>
        <numerusform>{n} gold</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.raided">
      <source>{sail:The} has reached {site:the} before you.</source>
      <translation>{sail:The} has reached {site:the} before you.</translation>
    </message>
    <message id="hexgrid.voyage.ransom">
      <source>You get away, but not with everything.</source>
      <translation>You get away, but not with everything.</translation>
    </message>
    <message id="hexgrid.voyage.receives">
      <source>{name} gets {item:one}.</source>
      <translation>{name} gets {item:one}.</translation>
    </message>
    <message id="hexgrid.voyage.sail_ho">
      <source>Sail ho: {sail:the}. {look}</source>
      <translation>Sail ho: {sail:the}. {look}</translation>
    </message>
    <message id="hexgrid.voyage.set_sail">
      <source>Set a course</source>
      <translation>Set a course</translation>
    </message>
    <message id="hexgrid.voyage.stakes.blind" numerus="yes">
      <source>Crosses {n} blind</source>
      <translation>
        <numerusform>Crosses {n} blind</numerusform>
        <numerusform>Crosses {n} blind</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.stakes.days" numerus="yes">
      <source>Then {n:words} more days</source>
      <translation>
        <numerusform>Then one more day</numerusform>
        <numerusform>Then {n:words} more days</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.stakes.early">
      <source>Early: progress</source>
      <translation>Early: progress</translation>
    </message>
    <message id="hexgrid.voyage.stakes.meets">
      <source>meeting {sail:the}</source>
      <translation>meeting {sail:the}</translation>
    </message>
    <message id="hexgrid.voyage.stakes.there">
      <source>You arrive today</source>
      <translation>You arrive today</translation>
    </message>
    <message id="hexgrid.voyage.stakes.uncovers" numerus="yes">
      <source>Charts {n} hexes</source>
      <translation>
        <numerusform>Charts {n} hex</numerusform>
        <numerusform>Charts {n} hexes</numerusform>
      </translation>
    </message>
    <message id="hexgrid.voyage.surprised.foes">
      <source>You take them by surprise: each pirate’s first attack does {n} more.</source>
      <translation>You take them by surprise: each pirate’s first attack does {n} more.</translation>
    </message>
    <message id="hexgrid.voyage.surprised.party">
      <source>You are taken by surprise: each foe’s first attack does {n} more.</source>
      <translation>You are taken by surprise: each foe’s first attack does {n} more.</translation>
    </message>
    <message id="hexgrid.voyage.tended">
      <source>{name} is fit again.</source>
      <translation>{name} is fit again.</translation>
    </message>
    <message id="hexgrid.voyage.test.failed">
      <source>{name} fails a test of {stat}.</source>
      <translation>{name} fails a test of {stat}.</translation>
    </message>
    <message id="hexgrid.voyage.test.passed">
      <source>{name} passes a test of {stat}.</source>
      <translation>{name} passes a test of {stat}.</translation>
    </message>
    <message id="hexgrid.voyage.test.sum">
      <source>Target {target} · {terms:dots} · the dice must show {least} or more</source>
      <translation>Target {target} · {terms:dots} · the dice must show {least} or more</translation>
    </message>
    <message id="hexgrid.voyage.test.term">
      <source>{why} {bonus:+}</source>
      <translation>{why} {bonus:+}</translation>
    </message>
    <message id="hexgrid.voyage.test.third">
      <source>a third of {stat}</source>
      <translation>a third of {stat}</translation>
    </message>
    <message id="hexgrid.voyage.test.title">
      <source>{name}: {what}</source>
      <translation>{name}: {what}</translation>
    </message>
    <message id="hexgrid.voyage.thrown_off">
      <source>{sail:The} loses your trail.</source>
      <translation>{sail:The} loses your trail.</translation>
    </message>
    <message id="hexgrid.voyage.title.aboard">
      <source>Aboard {ship:the}</source>
      <translation>Aboard {ship:the}</translation>
    </message>
    <message id="hexgrid.voyage.title.bound">
      <source>Bound for {site:the}: day {day} of {days}</source>
      <translation>Bound for {site:the}: day {day} of {days}</translation>
    </message>
    <message id="hexgrid.voyage.told">
      <source>{text}</source>
      <translation>{text}</translation>
    </message>
    <message id="hexgrid.voyage.water.cache">
      <source>Cache: gear</source>
      <translation>Cache: gear</translation>
    </message>
    <message id="hexgrid.voyage.water.cache.met">
      <source>You dig under an islet’s only palm.</source>
      <translation>You dig under an islet’s only palm.</translation>
    </message>
    <message id="hexgrid.voyage.water.castaway">
      <source>Castaway: a hand</source>
      <translation>Castaway: a hand</translation>
    </message>
    <message id="hexgrid.voyage.water.castaway.met">
      <source>Somebody waves a shirt from a sandbank.</source>
      <translation>Somebody waves a shirt from a sandbank.</translation>
    </message>
    <message id="hexgrid.voyage.water.flotsam">
      <source>Flotsam: a consumable</source>
      <translation>Flotsam: a consumable</translation>
    </message>
    <message id="hexgrid.voyage.water.flotsam.met">
      <source>You fish out a barrel.</source>
      <translation>You fish out a barrel.</translation>
    </message>
    <message id="hexgrid.voyage.water.reef">
      <source>Reef: 1 hull</source>
      <translation>Reef: 1 hull</translation>
    </message>
    <message id="hexgrid.voyage.water.reef.met">
      <source>The keel finds a reef.</source>
      <translation>The keel finds a reef.</translation>
    </message>
    <message id="hexgrid.voyage.water.wreck">
      <source>Wreck: gold</source>
      <translation>Wreck: gold</translation>
    </message>
    <message id="hexgrid.voyage.water.wreck.met">
      <source>You pick over a wreck.</source>
      <translation>You pick over a wreck.</translation>
    </message>
    <message id="hexgrid.voyage.why.too_far">
      <source>That is not a day’s sail from here.</source>
      <translation>That is not a day’s sail from here.</translation>
    </message>
    <message id="hexgrid.voyage.wounded">
      <source>{name} will begin the next fight {n} HP short.</source>
      <translation>{name} will begin the next fight {n} HP short.</translation>
    </message>
  </context>
</TS>
