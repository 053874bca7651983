<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.card.being">
      <source>Kind</source>
      <translation>Laji</translation>
    </message>
    <message id="hackd6.card.chances" numerus="yes">
      <source>{name} hits {chance} of the time, needs {n} hits to fell it, and takes {damage} damage from an average attack.</source>
      <translation>
        <numerusform>{name} osuu {chance}:n todennäköisyydellä, kaataa sen {n} osumalla ja menettää sen hyökkäyksessä keskimäärin {damage} KP.</numerusform>
        <numerusform>{name} osuu {chance}:n todennäköisyydellä, kaataa sen {n} osumalla ja menettää sen hyökkäyksessä keskimäärin {damage} KP.</numerusform>
      </translation>
    </message>
    <message id="hackd6.card.columns">
      <source>Optional attack and defence</source>
      <translation>Vaihtoehtoiset arvot</translation>
    </message>
    <message id="hackd6.card.columns_are">
      <source>ATK {attack} · DEF {defence}</source>
      <translation>ATK {attack} · DEF {defence}</translation>
    </message>
    <message id="hackd6.card.effect">
      <source>Effect</source>
      <translation>Vaikutus</translation>
    </message>
    <message id="hackd6.card.effect_is">
      <source>{condition}, on a failed defence. {effect}.</source>
      <translation>{condition}, jos puolustus epäonnistuu. {effect}.</translation>
    </message>
    <message id="hackd6.card.overwhelming">
      <source>Overwhelming</source>
      <translation>Ylivoimainen</translation>
    </message>
    <message id="hackd6.card.overwhelming_is">
      <source>over 5 counts as 5, with disadvantage</source>
      <translation>yli viiden arvo lasketaan viideksi ja tuo haitan</translation>
    </message>
    <message id="hackd6.credit">
      <source>HackD6 is a game from attimer.com. The missions, the bestiary and the house rules are Ciurma’s own.</source>
      <translation>HackD6 on attimer.com-sivuston peli. Tehtävät, bestiaari ja kotisäännöt ovat Ciurman omia.</translation>
    </message>
    <message id="hackd6.effect.enemy.frightened">
      <source>Does not attack</source>
      <translation>Ei hyökkää</translation>
    </message>
    <message id="hackd6.effect.enemy.paralysed">
      <source>Does not act</source>
      <translation>Ei tee mitään</translation>
    </message>
    <message id="hackd6.effect.enemy.prone">
      <source>Attacks on it have advantage, and standing takes its turn</source>
      <translation>Hyökkäykset sitä vastaan saavat edun, ja nouseminen vie sen vuoron</translation>
    </message>
    <message id="hackd6.effect.enemy.stunned">
      <source>Its attack and defence count 1 less</source>
      <translation>Sen hyökkäys ja puolustus ovat yhtä pienemmät</translation>
    </message>
    <message id="hackd6.effect.enemy.surprised">
      <source>You have advantage against it, in attack and defence</source>
      <translation>Teillä on etu sitä vastaan sekä hyökkäyksessä että puolustuksessa</translation>
    </message>
    <message id="hackd6.effect.frightened">
      <source>Keeps away from the cause</source>
      <translation>Pysyy kaukana pelon aiheuttajasta</translation>
    </message>
    <message id="hackd6.effect.paralysed">
      <source>Cannot act or dodge</source>
      <translation>Ei voi toimia eikä väistää</translation>
    </message>
    <message id="hackd6.effect.poisoned">
      <source>Loses 1 HP each turn</source>
      <translation>Menettää 1 KP joka vuorolla</translation>
    </message>
    <message id="hackd6.effect.prone">
      <source>Easy to hit, and needs an action to stand</source>
      <translation>Helppo kohde; nouseminen vie toiminnon</translation>
    </message>
    <message id="hackd6.effect.stunned">
      <source>−1 on everything</source>
      <translation>−1 kaikkeen</translation>
    </message>
    <message id="hackd6.effect.surprised">
      <source>At a disadvantage in attack and defence</source>
      <translation>Haitta hyökkäykseen ja puolustukseen</translation>
    </message>
    <message id="hackd6.fix.asks">
      <source>Set {name:own} {what}</source>
      <translation>Korjatkaa {name:gen} {what}</translation>
    </message>
    <message id="hackd6.fix.credits" numerus="yes">
      <source>The party now has {n} credits.</source>
      <translation>
        <numerusform>Seurueella on nyt {n} krediitti.</numerusform>
        <numerusform>Seurueella on nyt {n} krediittiä.</numerusform>
      </translation>
    </message>
    <message id="hackd6.fix.nobody">
      <source>They are no longer in the scene.</source>
      <translation>Kohde ei ole enää kohtauksessa.</translation>
    </message>
    <message id="hackd6.fix.removed">
      <source>{enemy:The} leaves the scene.</source>
      <translation>{enemy:The} poistuu kohtauksesta.</translation>
    </message>
    <message id="hackd6.fix.sets">
      <source>The table sets {name:own} {what} to {value}.</source>
      <translation>Pöytä päättää, että {name:gen} ”{what}” on nyt {value}.</translation>
    </message>
    <message id="hackd6.gear.armour">
      <source>{stat} · stops {rating}</source>
      <translation>{stat} · torjuu {rating}</translation>
    </message>
    <message id="hackd6.gear.artefact">
      <source>{stat} +{bonus}, once · {n} credits</source>
      <translation>{stat} +{bonus}, kerran · {n} krediittiä</translation>
    </message>
    <message id="hackd6.gear.enhanced">
      <source>{name} (enhanced)</source>
      <translation>{name} (tehostettu)</translation>
    </message>
    <message id="hackd6.gear.gains">
      <source>{name} gets {item:one}.</source>
      <translation>{name} saa {item:obj}.</translation>
    </message>
    <message id="hackd6.gear.give_to">
      <source>Who gets it?</source>
      <translation>Kuka sen saa?</translation>
    </message>
    <message id="hackd6.gear.give_what">
      <source>What does {name} give?</source>
      <translation>Mitä {name} antaa?</translation>
    </message>
    <message id="hackd6.gear.gone">
      <source>That item is no longer there.</source>
      <translation>Sitä esinettä ei enää ole.</translation>
    </message>
    <message id="hackd6.gear.hands">
      <source>{name} hands {item:one} to {other}.</source>
      <translation>{name} antaa {item:obj} {other:all}.</translation>
    </message>
    <message id="hackd6.gear.leaves">
      <source>{name} leaves {item:the} behind.</source>
      <translation>{name} luopuu {item:ela}.</translation>
    </message>
    <message id="hackd6.gear.medkit">
      <source>Medkit</source>
      <translation>Ensiapupakkaus</translation>
    </message>
    <message id="hackd6.gear.mystery">
      <source>Purpose unknown · {n} credits</source>
      <translation>Käyttötarkoitus tuntematon · {n} krediittiä</translation>
    </message>
    <message id="hackd6.gear.not_equipment">
      <source>Only weapons and armour can be equipped.</source>
      <translation>Vain aseita ja panssareita voi ottaa käyttöön.</translation>
    </message>
    <message id="hackd6.gear.nothing_to_give">
      <source>There is nothing to give, or nobody to give it to.</source>
      <translation>Ei ole mitään annettavaa tai ketään, jolle antaa.</translation>
    </message>
    <message id="hackd6.gear.resource" numerus="yes">
      <source>Resource worth {n} credits</source>
      <translation>
        <numerusform>Resurssi, arvo {n} krediitti</numerusform>
        <numerusform>Resurssi, arvo {n} krediittiä</numerusform>
      </translation>
    </message>
    <message id="hackd6.gear.stows">
      <source>{name} stows {item:the}.</source>
      <translation>{name} panee {item:obj} reppuun.</translation>
    </message>
    <message id="hackd6.gear.takes_up">
      <source>{name} is now using {item:the}.</source>
      <translation>{name} ottaa {item:obj} käyttöön.</translation>
    </message>
    <message id="hackd6.gear.weapon">
      <source>{stat} · damage {damage}</source>
      <translation>{stat} · vahinko {damage}</translation>
    </message>
    <message id="hackd6.group.abilities">
      <source>Abilities</source>
      <translation>Kyvyt</translation>
    </message>
    <message id="hackd6.group.buy">
      <source>Buy</source>
      <translation>Ostakaa</translation>
    </message>
    <message id="hackd6.group.conditions">
      <source>Conditions</source>
      <translation>Tilat</translation>
    </message>
    <message id="hackd6.group.gear">
      <source>Equipment</source>
      <translation>Varusteet</translation>
    </message>
    <message id="hackd6.group.hand_on">
      <source>Hand on</source>
      <translation>Luovuttakaa vuoro</translation>
    </message>
    <message id="hackd6.group.heal">
      <source>Heal</source>
      <translation>Hoito</translation>
    </message>
    <message id="hackd6.group.numbers">
      <source>Other numbers</source>
      <translation>Muut luvut</translation>
    </message>
    <message id="hackd6.group.other">
      <source>More</source>
      <translation>Muut</translation>
    </message>
    <message id="hackd6.group.sell">
      <source>Sell</source>
      <translation>Myykää</translation>
    </message>
    <message id="hackd6.grow.at_most">
      <source>A stat stops at {value}: put the point in another.</source>
      <translation>Ominaisuuden yläraja on {value}, joten piste on käytettävä toiseen.</translation>
    </message>
    <message id="hackd6.grow.implant">
      <source>{name} picks the condition that the implant controls</source>
      <translation>{name} valitsee tilan, jota istute hallitsee</translation>
    </message>
    <message id="hackd6.grow.implanted">
      <source>{name} tunes the implant to the condition “{condition}”.</source>
      <translation>{name} virittää istutteensa hallitsemaan tilaa ”{condition}”.</translation>
    </message>
    <message id="hackd6.grow.learns">
      <source>{name} learns {abilities:and}.</source>
      <translation>{name} oppii kyvyn {abilities:and}.</translation>
    </message>
    <message id="hackd6.grow.no_pick">
      <source>That ability cannot be picked now.</source>
      <translation>Tätä kykyä ei voi nyt valita.</translation>
    </message>
    <message id="hackd6.grow.no_point">
      <source>There is no stat point to spend.</source>
      <translation>Käytettäviä ominaisuuspisteitä ei ole.</translation>
    </message>
    <message id="hackd6.grow.pick">
      <source>{name} picks a new ability</source>
      <translation>{name} valitsee uuden kyvyn</translation>
    </message>
    <message id="hackd6.grow.point">
      <source>{name} has a stat point to spend</source>
      <translation>{name} saa käyttää ominaisuuspisteen</translation>
    </message>
    <message id="hackd6.grow.raise">
      <source>{stat} {old} → {new}</source>
      <translation>{stat} {old} → {new}</translation>
    </message>
    <message id="hackd6.grow.raised">
      <source>{name:Own} {stat} rises to {value}.</source>
      <translation>{name:Gen} {stat} on nyt {value}.</translation>
    </message>
    <message id="hackd6.name">
      <source>HackD6</source>
      <translation>HackD6</translation>
    </message>
    <message id="hackd6.number.armour">
      <source>Armour</source>
      <translation>Panssari</translation>
    </message>
    <message id="hackd6.number.attack">
      <source>Attack</source>
      <translation>Hyökkäys</translation>
    </message>
    <message id="hackd6.number.damage">
      <source>Damage</source>
      <translation>Vahinko</translation>
    </message>
    <message id="hackd6.number.defence">
      <source>Defence</source>
      <translation>Puolustus</translation>
    </message>
    <message id="hackd6.number.hp">
      <source>HP</source>
      <translation>KP</translation>
    </message>
    <message id="hackd6.number.level">
      <source>Level</source>
      <translation>Taso</translation>
    </message>
    <message id="hackd6.number.max_hp">
      <source>Maximum HP</source>
      <translation>Enimmäis-KP</translation>
    </message>
    <message id="hackd6.number.medkits">
      <source>Medkits</source>
      <translation>Ensiapupakkaukset</translation>
    </message>
    <message id="hackd6.number.pet_hp">
      <source>Animal’s HP</source>
      <translation>Eläimen KP</translation>
    </message>
    <message id="hackd6.preset.closest">
      <source>Closest to the text</source>
      <translation>Lähimpänä tekstiä</translation>
    </message>
    <message id="hackd6.preset.recommended">
      <source>Recommended</source>
      <translation>Suositeltu</translation>
    </message>
    <message id="hackd6.step.add_lead">
      <source>Add a lead</source>
      <translation>Lisätkää johtolanka</translation>
    </message>
    <message id="hackd6.step.attack">
      <source>{name} attacks</source>
      <translation>{name} hyökkää</translation>
    </message>
    <message id="hackd6.step.begin.long">
      <source>A long evening</source>
      <translation>Pitkä ilta</translation>
    </message>
    <message id="hackd6.step.begin.short">
      <source>A short evening</source>
      <translation>Lyhyt ilta</translation>
    </message>
    <message id="hackd6.step.begin.usual">
      <source>Begin the evening</source>
      <translation>Aloittakaa ilta</translation>
    </message>
    <message id="hackd6.step.begin_hint">
      <source>{n} scenes</source>
      <translation>{n} kohtausta</translation>
    </message>
    <message id="hackd6.step.build">
      <source>Build an artefact</source>
      <translation>Rakentakaa artefakti</translation>
    </message>
    <message id="hackd6.step.build_hint">
      <source>A Mind test, and resources worth {cost} credits</source>
      <translation>Mieli-testi ja resursseja {cost} krediitin edestä</translation>
    </message>
    <message id="hackd6.step.by">
      <source>{name} · {what}</source>
      <translation>{name} · {what}</translation>
    </message>
    <message id="hackd6.step.come_round">
      <source>Come round, hours later</source>
      <translation>Herätkää tuntien päästä</translation>
    </message>
    <message id="hackd6.step.come_round_hint">
      <source>Everyone wakes with 1 HP. You lose something, and whatever you were fighting for.</source>
      <translation>Kaikki heräävät 1 kestopisteellä. Menetätte jotakin omaanne ja lisäksi sen, mistä taistelitte.</translation>
    </message>
    <message id="hackd6.step.declare">
      <source>Test out of turn</source>
      <translation>Testi vuoron ulkopuolella</translation>
    </message>
    <message id="hackd6.step.end_fight">
      <source>End the fight</source>
      <translation>Lopettakaa taistelu</translation>
    </message>
    <message id="hackd6.step.end_hint">
      <source>Everyone who played gains a level and is healed.</source>
      <translation>Jokainen mukana pelannut nousee tason ja saa kaikki kestopisteensä takaisin.</translation>
    </message>
    <message id="hackd6.step.end_session">
      <source>End the session</source>
      <translation>Lopettakaa pelikerta</translation>
    </message>
    <message id="hackd6.step.end_turn">
      <source>End the turn</source>
      <translation>Lopettakaa vuoro</translation>
    </message>
    <message id="hackd6.step.enemy_turn">
      <source>{enemy:The} acts</source>
      <translation>{enemy:The} toimii</translation>
    </message>
    <message id="hackd6.step.equip">
      <source>Use {item:the}</source>
      <translation>Ottakaa {item:the} käyttöön</translation>
    </message>
    <message id="hackd6.step.examine">
      <source>Study {item:the}</source>
      <translation>Tutkikaa {item:par}</translation>
    </message>
    <message id="hackd6.step.extra_encounter">
      <source>Roll an extra encounter</source>
      <translation>Heittäkää ylimääräinen kohtaaminen</translation>
    </message>
    <message id="hackd6.step.farewell">
      <source>Say goodbye</source>
      <translation>Jättäkää hyvästit</translation>
    </message>
    <message id="hackd6.step.fight">
      <source>Fight</source>
      <translation>Taistelkaa</translation>
    </message>
    <message id="hackd6.step.fight_anyway">
      <source>Fight, against all advice</source>
      <translation>Taistelkaa varoituksesta huolimatta</translation>
    </message>
    <message id="hackd6.step.finale">
      <source>On to the finale</source>
      <translation>Kohti loppuhuipennusta</translation>
    </message>
    <message id="hackd6.step.give">
      <source>Give an item</source>
      <translation>Antakaa esine</translation>
    </message>
    <message id="hackd6.step.haggle">
      <source>Haggle</source>
      <translation>Tinkikää</translation>
    </message>
    <message id="hackd6.step.hand_on">
      <source>{name} goes now</source>
      <translation>Vuoro {name:all}</translation>
    </message>
    <message id="hackd6.step.hide_hint">
      <source>{forecast}. Enemies go for the others, and the next attack has advantage.</source>
      <translation>{forecast}. Viholliset käyvät muiden kimppuun, ja seuraava hyökkäys saa edun.</translation>
    </message>
    <message id="hackd6.step.hold_support">
      <source>Save it for later</source>
      <translation>Säästäkää myöhemmäksi</translation>
    </message>
    <message id="hackd6.step.inflict">
      <source>Is {condition}</source>
      <translation>On {condition}</translation>
    </message>
    <message id="hackd6.step.leave.give_up">
      <source>Give up the mission</source>
      <translation>Luopukaa tehtävästä</translation>
    </message>
    <message id="hackd6.step.leave.leave">
      <source>Move on</source>
      <translation>Jatkakaa matkaa</translation>
    </message>
    <message id="hackd6.step.leave.slip_away">
      <source>Slip away</source>
      <translation>Livahtakaa tiehenne</translation>
    </message>
    <message id="hackd6.step.lift">
      <source>Is no longer {condition}</source>
      <translation>Ei ole enää {condition}</translation>
    </message>
    <message id="hackd6.step.next_round">
      <source>Next round</source>
      <translation>Seuraava kierros</translation>
    </message>
    <message id="hackd6.step.onward">
      <source>Press on</source>
      <translation>Eteenpäin</translation>
    </message>
    <message id="hackd6.step.perish">
      <source>This is the end</source>
      <translation>Tämä on loppu</translation>
    </message>
    <message id="hackd6.step.perish_hint">
      <source>Every character dies.</source>
      <translation>Kaikki hahmot kuolevat.</translation>
    </message>
    <message id="hackd6.step.pocket">
      <source>Pocket it for later</source>
      <translation>Pankaa talteen</translation>
    </message>
    <message id="hackd6.step.question">
      <source>Ask what they know</source>
      <translation>Kyselkää tietoja</translation>
    </message>
    <message id="hackd6.step.random_character">
      <source>Add a random character</source>
      <translation>Lisätkää satunnainen hahmo</translation>
    </message>
    <message id="hackd6.step.ready_made">
      <source>Bring in a ready-made crew</source>
      <translation>Ottakaa valmis miehistö</translation>
    </message>
    <message id="hackd6.step.remove">
      <source>Remove from the scene</source>
      <translation>Poistakaa kohtauksesta</translation>
    </message>
    <message id="hackd6.step.retreat">
      <source>Retreat</source>
      <translation>Perääntykää</translation>
    </message>
    <message id="hackd6.step.retreat_hint">
      <source>The whole party gets away with no roll, but loses something.</source>
      <translation>Koko seurue pääsee pakoon ilman heittoa mutta menettää jotakin.</translation>
    </message>
    <message id="hackd6.step.sells">
      <source>{name} sells {what:the} for {n} credits</source>
      <translation>{name} myy {what:obj} {n} krediitillä</translation>
    </message>
    <message id="hackd6.step.set_out">
      <source>Set out</source>
      <translation>Matkaan</translation>
    </message>
    <message id="hackd6.step.stand_up">
      <source>{name} stands up</source>
      <translation>{name} nousee ylös</translation>
    </message>
    <message id="hackd6.step.stow">
      <source>Stow {item:the}</source>
      <translation>Pankaa {item:the} reppuun</translation>
    </message>
    <message id="hackd6.step.strike">
      <source>Strike from hiding</source>
      <translation>Iskekää piilosta</translation>
    </message>
    <message id="hackd6.step.try">
      <source>Try something else</source>
      <translation>Yrittäkää jotain muuta</translation>
    </message>
    <message id="hackd6.step.try_hint">
      <source>Say what you do, pick the stat that fits, and roll.</source>
      <translation>Kertokaa, mitä teette, valitkaa sopiva ominaisuus ja heittäkää.</translation>
    </message>
    <message id="hackd6.step.tune">
      <source>Cyborg: lift the condition, or give it to a companion</source>
      <translation>Kyborgi: poistakaa tila tai antakaa se toverille</translation>
    </message>
    <message id="hackd6.step.with_chance">
      <source>{what} · {chance}</source>
      <translation>{what} · {chance}</translation>
    </message>
    <message id="hackd6.switch.ability_limits">
      <source>Limits on abilities</source>
      <translation>Kykyjen rajoitukset</translation>
    </message>
    <message id="hackd6.switch.ability_limits.help">
      <source>Our limits, such as one flash a fight. Turning them off unbalances the game; the text’s own limits stay.</source>
      <translation>Omat rajoituksemme, kuten yksi leimahdus taistelua kohti. Ilman niitä peli on epätasapainossa; tekstin rajoitukset pysyvät.</translation>
    </message>
    <message id="hackd6.switch.agile_blades">
      <source>A pirate’s blades may use Dexterity</source>
      <translation>Piraatti voi käyttää teräaseita Ketteryydellä</translation>
    </message>
    <message id="hackd6.switch.agile_blades.help">
      <source>Off: blades use Toughness, like all melee.</source>
      <translation>Muuten teräaseilla hyökätään Sitkeydellä kuten muillakin lähiaseilla.</translation>
    </message>
    <message id="hackd6.switch.all_abilities">
      <source>Every ability up to one’s level</source>
      <translation>Kaikki kyvyt omaan tasoon asti</translation>
    </message>
    <message id="hackd6.switch.all_abilities.help">
      <source>Off: a character picks one ability at each new level.</source>
      <translation>Muuten hahmo valitsee yhden kyvyn joka uudella tasolla.</translation>
    </message>
    <message id="hackd6.switch.armour_needs_success">
      <source>Armour needs a successful test</source>
      <translation>Panssari vaatii onnistuneen testin</translation>
    </message>
    <message id="hackd6.switch.armour_needs_success.help">
      <source>Off: armour always takes off its share, and the test only keeps effects away.</source>
      <translation>Muuten panssari suojaa aina, ja testi ratkaisee vain lisävaikutukset.</translation>
    </message>
    <message id="hackd6.switch.attack_fallen">
      <source>Enemies attack the fallen</source>
      <translation>Viholliset käyvät kaatuneiden kimppuun</translation>
    </message>
    <message id="hackd6.switch.attack_fallen.help">
      <source>An unconscious character who is hit dies. Always so on Hard.</source>
      <translation>Tajuton hahmo kuolee osumasta. Vaikealla tasolla näin on aina.</translation>
    </message>
    <message id="hackd6.switch.difficulty">
      <source>Difficulty</source>
      <translation>Vaikeustaso</translation>
    </message>
    <message id="hackd6.switch.difficulty.easy">
      <source>Easy</source>
      <translation>Helppo</translation>
    </message>
    <message id="hackd6.switch.difficulty.hard">
      <source>Hard</source>
      <translation>Vaikea</translation>
    </message>
    <message id="hackd6.switch.difficulty.help">
      <source>How strong the enemies that turn up are. On Hard they also attack the fallen.</source>
      <translation>Kuinka vahvoja vastaan tulevat viholliset ovat. Vaikealla tasolla ne käyvät myös tajuttomien kimppuun.</translation>
    </message>
    <message id="hackd6.switch.difficulty.standard">
      <source>Standard</source>
      <translation>Tavallinen</translation>
    </message>
    <message id="hackd6.switch.enemy_hp">
      <source>Enemies’ HP</source>
      <translation>Vihollisten KP</translation>
    </message>
    <message id="hackd6.switch.enemy_hp.help">
      <source>The text’s formula can be read in two ways. Counts for enemies that have yet to appear.</source>
      <translation>Tekstin kaavan voi lukea kahdella tavalla. Koskee vihollisia, jotka eivät ole vielä ilmestyneet.</translation>
    </message>
    <message id="hackd6.switch.enemy_hp.plus">
      <source>CR + 5</source>
      <translation>HA + 5</translation>
    </message>
    <message id="hackd6.switch.enemy_hp.times">
      <source>(CR + 1) × 5</source>
      <translation>(HA + 1) × 5</translation>
    </message>
    <message id="hackd6.switch.enemy_numbers">
      <source>Enemies’ attack and defence</source>
      <translation>Vihollisten hyökkäys ja puolustus</translation>
    </message>
    <message id="hackd6.switch.enemy_numbers.challenge">
      <source>Both equal the challenge rating</source>
      <translation>Kumpikin on haastearvo</translation>
    </message>
    <message id="hackd6.switch.enemy_numbers.columns">
      <source>The ATK and DEF columns</source>
      <translation>ATK- ja DEF-sarakkeet</translation>
    </message>
    <message id="hackd6.switch.enemy_numbers.help">
      <source>The text offers both ways. Counts for enemies that have yet to appear.</source>
      <translation>Teksti tarjoaa molemmat tavat. Koskee vihollisia, jotka eivät ole vielä ilmestyneet.</translation>
    </message>
    <message id="hackd6.switch.missions">
      <source>Missions</source>
      <translation>Tehtävät</translation>
    </message>
    <message id="hackd6.switch.missions.help">
      <source>An evening has a patron, a goal, obstacles and a finale. Off: only the d6 encounters. Counts from the next evening.</source>
      <translation>Illassa on toimeksiantaja, tavoite, esteitä ja loppuhuipennus. Muuten pelataan vain d6-kohtaamisia. Pätee seuraavasta illasta.</translation>
    </message>
    <message id="hackd6.switch.ones_and_sixes">
      <source>A 1 always succeeds, a 6 always fails</source>
      <translation>Ykkönen onnistuu aina, kuutonen ei koskaan</translation>
    </message>
    <message id="hackd6.switch.ones_and_sixes.help">
      <source>Off: a test can be certain, or impossible.</source>
      <translation>Muuten testi voi olla varma tai mahdoton.</translation>
    </message>
    <message id="hackd6.switch.random_targets">
      <source>Enemies pick their targets at random</source>
      <translation>Viholliset valitsevat kohteensa satunnaisesti</translation>
    </message>
    <message id="hackd6.switch.random_targets.help">
      <source>Off: the table says whom each enemy attacks.</source>
      <translation>Muuten pöytä päättää, kenen kimppuun vihollinen käy.</translation>
    </message>
    <message id="hackd6.switch.rest_after_fight">
      <source>Recover d6 HP after a fight</source>
      <translation>Taistelun jälkeen palautuu d6 KP</translation>
    </message>
    <message id="hackd6.switch.rest_after_fight.help">
      <source>Off: only medkits, abilities and the end of the session heal.</source>
      <translation>Muuten vain ensiapupakkaukset, kyvyt ja pelikerran loppu parantavat.</translation>
    </message>
    <message id="hackd6.switch.roll_follow_ups">
      <source>Roll follow-ups ourselves</source>
      <translation>Heitämme jatkoheitot itse</translation>
    </message>
    <message id="hackd6.switch.roll_follow_ups.help">
      <source>The table also rolls prices, values, ties, losses and recovery. Off: the app rolls them.</source>
      <translation>Pöytä heittää myös hinnat, arvot, tasatilanteet, menetykset ja toipumisen. Muuten sovellus heittää ne.</translation>
    </message>
    <message id="hackd6.switch.stat_cap">
      <source>Stats stop at 6</source>
      <translation>Ominaisuuksien yläraja on 6</translation>
    </message>
    <message id="hackd6.switch.stat_cap.help">
      <source>A point that would pass 6 goes to another stat. Off: a stat may grow further.</source>
      <translation>Piste, joka ylittäisi kuuden, käytetään toiseen ominaisuuteen. Muuten ominaisuus voi kasvaa suuremmaksi.</translation>
    </message>
    <message id="hackd6.tagline">
      <source>Science fiction with one die. The easiest place to start.</source>
      <translation>Scifiä yhdellä nopalla. Helpoin tapa aloittaa.</translation>
    </message>
    <message id="hackd6.tray.test">
      <source>Test</source>
      <translation>Testi</translation>
    </message>
    <message id="hackd6.tray.value">
      <source>Artefact’s value</source>
      <translation>Artefaktin arvo</translation>
    </message>
    <message id="hackd6.view.artefacts" numerus="yes">
      <source>{n} artefacts</source>
      <translation>
        <numerusform>{n} artefakti</numerusform>
        <numerusform>{n} artefaktia</numerusform>
      </translation>
    </message>
    <message id="hackd6.view.caption">
      <source>{ancestry} · {profession} {level}</source>
      <translation>{ancestry} · {profession} {level}</translation>
    </message>
    <message id="hackd6.view.caption_with_player">
      <source>{player} · {ancestry} · {profession} {level}</source>
      <translation>{player} · {ancestry} · {profession} {level}</translation>
    </message>
    <message id="hackd6.view.carries">
      <source>Carries {items:and}</source>
      <translation>Mukana {items:and}</translation>
    </message>
    <message id="hackd6.view.challenge">
      <source>CR {value}</source>
      <translation>HA {value}</translation>
    </message>
    <message id="hackd6.view.credits">
      <source>Credits</source>
      <translation>Krediitit</translation>
    </message>
    <message id="hackd6.view.encounters">
      <source>Encounters</source>
      <translation>Kohtaamiset</translation>
    </message>
    <message id="hackd6.view.enemy">
      <source>{facts:dots}</source>
      <translation>{facts:dots}</translation>
    </message>
    <message id="hackd6.view.errand">
      <source>{goal} · {place}</source>
      <translation>{goal} · {place}</translation>
    </message>
    <message id="hackd6.view.fled">
      <source>got away</source>
      <translation>päässyt pakoon</translation>
    </message>
    <message id="hackd6.view.for_turns" numerus="yes">
      <source>{what} · {n} turns</source>
      <translation>
        <numerusform>{what} · {n} vuoro</numerusform>
        <numerusform>{what} · {n} vuoroa</numerusform>
      </translation>
    </message>
    <message id="hackd6.view.in_port">
      <source>In port</source>
      <translation>Satamassa</translation>
    </message>
    <message id="hackd6.view.inflicts">
      <source>can leave you {condition}</source>
      <translation>aiheuttaa tilan ”{condition}”</translation>
    </message>
    <message id="hackd6.view.leads">
      <source>Leads</source>
      <translation>Johtolangat</translation>
    </message>
    <message id="hackd6.view.medkits" numerus="yes">
      <source>{n} medkits</source>
      <translation>
        <numerusform>{n} ensiapupakkaus</numerusform>
        <numerusform>{n} ensiapupakkausta</numerusform>
      </translation>
    </message>
    <message id="hackd6.view.on_the_scanner">
      <source>There is something on the scanner.</source>
      <translation>Tutkassa näkyy jotakin.</translation>
    </message>
    <message id="hackd6.view.price" numerus="yes">
      <source>{n} credits</source>
      <translation>
        <numerusform>{n} krediitti</numerusform>
        <numerusform>{n} krediittiä</numerusform>
      </translation>
    </message>
    <message id="hackd6.view.round">
      <source>{scene} · Round {round}</source>
      <translation>{scene} · Kierros {round}</translation>
    </message>
    <message id="hackd6.view.stood_down">
      <source>holding off</source>
      <translation>odottaa</translation>
    </message>
    <message id="hackd6.view.unconscious">
      <source>unconscious</source>
      <translation>tajuton</translation>
    </message>
    <message id="hackd6.view.under_way">
      <source>Under way</source>
      <translation>Matkalla</translation>
    </message>
    <message id="hackd6.view.welcome">
      <source>The ship is fuelled and the crew is broke. Take a character each, and a die. Ciurma plays the rest of the galaxy.</source>
      <translation>Alus on tankattu ja miehistö on rahaton. Ottakaa kukin hahmo ja noppa. Ciurma hoitaa muun galaksin.</translation>
    </message>
    <message id="hackd6.why.action_spent">
      <source>This turn’s action is spent.</source>
      <translation>Tämän vuoron toiminto on jo käytetty.</translation>
    </message>
    <message id="hackd6.why.all_enhanced">
      <source>Every weapon at hand is enhanced already.</source>
      <translation>Kaikki käytössä olevat aseet on jo tehostettu.</translation>
    </message>
    <message id="hackd6.why.at_work">
      <source>It is already at work.</source>
      <translation>Se vaikuttaa jo.</translation>
    </message>
    <message id="hackd6.why.attack_first">
      <source>It follows an ordinary attack.</source>
      <translation>Käytetään tavallisen hyökkäyksen jälkeen.</translation>
    </message>
    <message id="hackd6.why.cannot_act">
      <source>{name} cannot act now.</source>
      <translation>{name} ei voi nyt toimia.</translation>
    </message>
    <message id="hackd6.why.few_resources">
      <source>It takes resources worth {cost}, and the party’s are worth {value}.</source>
      <translation>Resursseja tarvitaan {cost} krediitin edestä, ja seurueella on {value}.</translation>
    </message>
    <message id="hackd6.why.flatline">
      <source>Only for someone else, under 2 HP.</source>
      <translation>Vain toiselle, jolla on alle 2 KP.</translation>
    </message>
    <message id="hackd6.why.frightened">
      <source>Too frightened to come close, and no ranged weapon.</source>
      <translation>Pelko estää lähestymisen, eikä ampuma-asetta ole.</translation>
    </message>
    <message id="hackd6.why.hidden">
      <source>Already out of sight.</source>
      <translation>On jo piilossa.</translation>
    </message>
    <message id="hackd6.why.in_fight">
      <source>Not during a fight.</source>
      <translation>Ei taistelun aikana.</translation>
    </message>
    <message id="hackd6.why.last_hp">
      <source>Too few HP to pay for it.</source>
      <translation>Kestopisteet eivät riitä.</translation>
    </message>
    <message id="hackd6.why.leap">
      <source>It takes both a ranged and a melee attack.</source>
      <translation>Vaatii sekä etä- että lähihyökkäyksen.</translation>
    </message>
    <message id="hackd6.why.no_blade">
      <source>Both attacks must be made with a blade.</source>
      <translation>Molemmat hyökkäykset on tehtävä teräaseella.</translation>
    </message>
    <message id="hackd6.why.no_evening">
      <source>Begin the evening first.</source>
      <translation>Aloittakaa ensin ilta.</translation>
    </message>
    <message id="hackd6.why.no_fight">
      <source>Only in a fight.</source>
      <translation>Vain taistelussa.</translation>
    </message>
    <message id="hackd6.why.no_implant">
      <source>First pick the implant’s condition, in the character’s menu.</source>
      <translation>Valitkaa ensin istutteen tila hahmon valikosta.</translation>
    </message>
    <message id="hackd6.why.no_medkit">
      <source>No medkit left.</source>
      <translation>Ensiapupakkaukset ovat lopussa.</translation>
    </message>
    <message id="hackd6.why.no_opening.opportunity">
      <source>No enemy is down to half its HP.</source>
      <translation>Yksikään vihollinen ei ole menettänyt puolta kestopisteistään.</translation>
    </message>
    <message id="hackd6.why.no_opening.support">
      <source>Only against an enemy that has just traded blows with an ally.</source>
      <translation>Vain vihollista vastaan, joka on juuri ottanut yhteen toverin kanssa.</translation>
    </message>
    <message id="hackd6.why.no_patient">
      <source>It would help nobody now.</source>
      <translation>Siitä ei nyt olisi apua kenellekään.</translation>
    </message>
    <message id="hackd6.why.no_target">
      <source>There is nobody to attack.</source>
      <translation>Ei ole ketään, kenen kimppuun käydä.</translation>
    </message>
    <message id="hackd6.why.not_known">
      <source>The character does not have that ability.</source>
      <translation>Hahmolla ei ole tätä kykyä.</translation>
    </message>
    <message id="hackd6.why.not_now">
      <source>That cannot be done at this point.</source>
      <translation>Sitä ei voi tehdä juuri nyt.</translation>
    </message>
    <message id="hackd6.why.not_poisoned">
      <source>Not poisoned.</source>
      <translation>Ei myrkytystä.</translation>
    </message>
    <message id="hackd6.why.once_a_session">
      <source>One try a game session.</source>
      <translation>Yksi yritys pelikertaa kohti.</translation>
    </message>
    <message id="hackd6.why.too_dear" numerus="yes">
      <source>The party has only {n} credits.</source>
      <translation>
        <numerusform>Seurueella on vain {n} krediitti.</numerusform>
        <numerusform>Seurueella on vain {n} krediittiä.</numerusform>
      </translation>
    </message>
    <message id="hackd6.why.treated">
      <source>Once a patient between encounters.</source>
      <translation>Kerran potilasta kohti kohtaamisten välillä.</translation>
    </message>
    <message id="hackd6.why.tried">
      <source>Already tried; try again after the next scene.</source>
      <translation>Yritetty jo; yrittäkää uudelleen seuraavan kohtauksen jälkeen.</translation>
    </message>
    <message id="hackd6.why.unhurt">
      <source>Not hurt.</source>
      <translation>Ei haavoja.</translation>
    </message>
    <message id="hackd6.why.used">
      <source>Already used in this fight.</source>
      <translation>Käytetty jo tässä taistelussa.</translation>
    </message>
    <message id="hackd6.why.used_this_turn">
      <source>Already used in this turn.</source>
      <translation>Käytetty jo tällä vuorolla.</translation>
    </message>
    <message id="hackd6.why.woken">
      <source>Healing wakes a character only once in a fight.</source>
      <translation>Parannus herättää hahmon vain kerran taistelussa.</translation>
    </message>
  </context>
</TS>
