<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.declare.bribe">
      <source>Bribe</source>
      <translation>Lahjus</translation>
    </message>
    <message id="hackd6.declare.bribe_of">
      <source>{n} credits, for +{bonus}</source>
      <translation>{n} krediittiä, +{bonus}</translation>
    </message>
    <message id="hackd6.declare.bribe_term">
      <source>bribe</source>
      <translation>lahjus</translation>
    </message>
    <message id="hackd6.declare.bribes">
      <source>{name} parts with {n} credits to smooth the way.</source>
      <translation>{name} voitelee asiaa {n} krediitillä.</translation>
    </message>
    <message id="hackd6.gear.found_example">
      <source>The captain’s spare key</source>
      <translation>Kapteenin vara-avain</translation>
    </message>
    <message id="hackd6.gear.keepsake">
      <source>It does what the story says</source>
      <translation>Toimii niin kuin tarina kertoo</translation>
    </message>
    <message id="hackd6.gear.what_found">
      <source>What does {name} get?</source>
      <translation>Minkä esineen {name} saa?</translation>
    </message>
    <message id="hackd6.market.for_whom">
      <source>Who gets {what:the}?</source>
      <translation>Kenelle {what:the} ostetaan?</translation>
    </message>
    <message id="hackd6.pane.own_name">
      <source>Called</source>
      <translation>Nimi</translation>
    </message>
    <message id="hackd6.pane.own_name_hint">
      <source>a name of your own, if you like</source>
      <translation>oma nimi, jos haluatte</translation>
    </message>
    <message id="hackd6.pane.ware.keepsake">
      <source>Other</source>
      <translation>Muu</translation>
    </message>
    <message id="hackd6.purse.lead_example">
      <source>The guard is afraid of geese (or leave this empty for a random lead)</source>
      <translation>Vartija pelkää hanhia (tai jättäkää tyhjäksi, niin johtolanka arvotaan)</translation>
    </message>
    <message id="hackd6.purse.new_lead">
      <source>You pick up a lead, “{title}”. {lead}</source>
      <translation>Saatte johtolangan ”{title}”. {lead}</translation>
    </message>
    <message id="hackd6.purse.what_lead">
      <source>What have you found out?</source>
      <translation>Mitä olette saaneet selville?</translation>
    </message>
    <message id="hackd6.stakes.done.rout">
      <source>{enemies:And the} {enemies:turns and runs/turn and run}.</source>
      <translation>{enemies:And the} {enemies:pötkii/pötkivät} pakoon.</translation>
    </message>
    <message id="hackd6.stakes.done.surrender">
      <source>{enemies:And the} {enemies:gives/give} up.</source>
      <translation>{enemies:And the} {enemies:antautuu/antautuvat}.</translation>
    </message>
    <message id="hackd6.stakes.force_through">
      <source>Get past the hard way</source>
      <translation>Menkää läpi vaikeimman kautta</translation>
    </message>
    <message id="hackd6.stakes.gain.advantage">
      <source>You get the upper hand</source>
      <translation>Pääsette niskan päälle</translation>
    </message>
    <message id="hackd6.stakes.gain.bargain">
      <source>The prices drop</source>
      <translation>Hinnat laskevat</translation>
    </message>
    <message id="hackd6.stakes.gain.condition">
      <source>One of them is hampered</source>
      <translation>Yksi vihollinen joutuu pulaan</translation>
    </message>
    <message id="hackd6.stakes.gain.no">
      <source>Just what you said</source>
      <translation>Vain se, mitä kerroitte</translation>
    </message>
    <message id="hackd6.stakes.gain.rout">
      <source>They flee</source>
      <translation>Viholliset pakenevat</translation>
    </message>
    <message id="hackd6.stakes.gain.surrender">
      <source>They surrender</source>
      <translation>Viholliset antautuvat</translation>
    </message>
    <message id="hackd6.stakes.gain.yes">
      <source>The scene is settled</source>
      <translation>Tilanne ratkeaa</translation>
    </message>
    <message id="hackd6.stakes.means.advantage">
      <source>Your next test has advantage, whoever rolls it.</source>
      <translation>Seuraava testinne saa edun, heittipä kuka tahansa.</translation>
    </message>
    <message id="hackd6.stakes.means.bargain">
      <source>Everything here costs half.</source>
      <translation>Kaikki on täällä puoleen hintaan.</translation>
    </message>
    <message id="hackd6.stakes.means.condition">
      <source>A condition of your choice, for two turns.</source>
      <translation>Valitsemanne tila kahdeksi vuoroksi.</translation>
    </message>
    <message id="hackd6.stakes.means.no">
      <source>It happens in the story, and no number changes.</source>
      <translation>Se tapahtuu tarinassa, eikä mikään luku muutu.</translation>
    </message>
    <message id="hackd6.stakes.means.rout">
      <source>You win, and the way is clear.</source>
      <translation>Voitatte, ja tie on auki.</translation>
    </message>
    <message id="hackd6.stakes.means.surrender">
      <source>You win, and get a lead out of them.</source>
      <translation>Voitatte ja saatte johtolangan.</translation>
    </message>
    <message id="hackd6.stakes.means.yes">
      <source>You are past, at no cost.</source>
      <translation>Pääsette ohi menettämättä mitään.</translation>
    </message>
    <message id="hackd6.stakes.note">
      <source>On a success you pick what it earns. A failure has a price.</source>
      <translation>Jos se onnistuu, valitsette, mitä saatte. Epäonnistumisella on hintansa.</translation>
    </message>
    <message id="hackd6.stakes.price.alarm">
      <source>You start the next fight surprised</source>
      <translation>Aloitatte seuraavan taistelun yllätettyinä</translation>
    </message>
    <message id="hackd6.stakes.price.attacked">
      <source>They attack, and catch {name} by surprise</source>
      <translation>Viholliset hyökkäävät ja yllättävät {name:gen}</translation>
    </message>
    <message id="hackd6.stakes.price.credits">
      <source>You lose d6 credits</source>
      <translation>Menetätte d6 krediittiä</translation>
    </message>
    <message id="hackd6.stakes.price.item">
      <source>You lose an item</source>
      <translation>Menetätte esineen</translation>
    </message>
    <message id="hackd6.stakes.price.prone">
      <source>{name} ends up prone</source>
      <translation>{name} kaatuu maahan</translation>
    </message>
    <message id="hackd6.stakes.price.wound">
      <source>{name} loses 2 HP</source>
      <translation>{name} menettää 2 KP</translation>
    </message>
    <message id="hackd6.stakes.resolve">
      <source>their resolve</source>
      <translation>vihollisen sisu</translation>
    </message>
    <message id="hackd6.stakes.retry">
      <source>earlier failures</source>
      <translation>aiemmat yritykset</translation>
    </message>
    <message id="hackd6.stakes.upper_hand">
      <source>Thanks to {name}, your next test has advantage.</source>
      <translation>{name:Gen} ansiosta seuraava testinne saa edun.</translation>
    </message>
    <message id="hackd6.stakes.what_gain">
      <source>It works! What does it earn you?</source>
      <translation>Se onnistuu! Mitä siitä seuraa?</translation>
    </message>
    <message id="hackd6.stakes.what_price">
      <source>It goes wrong. What does it cost you?</source>
      <translation>Se menee pieleen. Mitä se teille maksaa?</translation>
    </message>
    <message id="hackd6.stakes.which">
      <source>How does it leave {enemy:the}?</source>
      <translation>Miten {enemy:all} käy?</translation>
    </message>
    <message id="hackd6.stakes.whom">
      <source>Which of them?</source>
      <translation>Kuka vihollisista?</translation>
    </message>
    <message id="hackd6.step.declare_hint">
      <source>A plain test. You decide what follows from it.</source>
      <translation>Pelkkä testi. Te päätätte, mitä siitä seuraa.</translation>
    </message>
    <message id="hackd6.step.name_item">
      <source>Add an item of your own</source>
      <translation>Lisätkää oma esine</translation>
    </message>
    <message id="hackd6.test.named_lead">
      <source>Lead: {title}</source>
      <translation>Johtolanka: {title}</translation>
    </message>
    <message id="hackd6.test.upper_hand">
      <source>the upper hand</source>
      <translation>yliote</translation>
    </message>
  </context>
</TS>
