<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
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
    <message id="hackd6.fight.numbered">
      <source>{name} {number}</source>
      <translation>{name} {number}</translation>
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
      <translation>Hän ei ole enää kohtauksessa.</translation>
    </message>
    <message id="hackd6.fix.number">
      <source>{name} · {what}: now {value}</source>
      <translation>{name} · {what}: nyt {value}</translation>
    </message>
    <message id="hackd6.gear.added">
      <source>{name} gains an item: {item}.</source>
      <translation>{name} saa esineen: {item}.</translation>
    </message>
    <message id="hackd6.gear.armour">
      <source>{stat} · stops {rating}</source>
      <translation>{stat} · suojaa {rating}</translation>
    </message>
    <message id="hackd6.gear.artefact">
      <source>{stat} +{bonus}, once · {n} credits</source>
      <translation>{stat} +{bonus}, kerran · {n} krediittiä</translation>
    </message>
    <message id="hackd6.gear.dropped">
      <source>{name} leaves an item behind: {item}.</source>
      <translation>{name} luopuu esineestä: {item}.</translation>
    </message>
    <message id="hackd6.gear.enhanced">
      <source>{name} (enhanced)</source>
      <translation>{name} (tehostettu)</translation>
    </message>
    <message id="hackd6.gear.equipped">
      <source>{name} equips: {item}.</source>
      <translation>{name} ottaa käyttöön: {item}.</translation>
    </message>
    <message id="hackd6.gear.give_to">
      <source>Who gets it?</source>
      <translation>Kuka sen saa?</translation>
    </message>
    <message id="hackd6.gear.give_what">
      <source>What does {name} give?</source>
      <translation>Mitä {name} antaa?</translation>
    </message>
    <message id="hackd6.gear.given">
      <source>{name} hands {other} an item: {item}.</source>
      <translation>{name} antaa esineen, ja {other} ottaa sen vastaan: {item}.</translation>
    </message>
    <message id="hackd6.gear.gone">
      <source>That item is no longer there.</source>
      <translation>Sitä esinettä ei enää ole.</translation>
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
    <message id="hackd6.gear.stowed">
      <source>{name} stows: {item}.</source>
      <translation>{name} panee reppuun: {item}.</translation>
    </message>
    <message id="hackd6.gear.weapon">
      <source>{stat} · damage {damage}</source>
      <translation>{stat} · vahinko {damage}</translation>
    </message>
    <message id="hackd6.grow.at_most">
      <source>A stat stops at {value}: put the point in another.</source>
      <translation>Ominaisuuden yläraja on {value}: käytä piste toiseen.</translation>
    </message>
    <message id="hackd6.grow.implant">
      <source>{name} picks the condition that the implant controls</source>
      <translation>{name} valitsee tilan, jota istute hallitsee</translation>
    </message>
    <message id="hackd6.grow.implanted">
      <source>{name} has the implant tuned to a condition: {condition}.</source>
      <translation>{name} virittää istutteensa. Sen hallitsema tila: {condition}.</translation>
    </message>
    <message id="hackd6.grow.learns">
      <source>{name} learns: {abilities:and}.</source>
      <translation>{name} oppii: {abilities:and}.</translation>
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
      <source>{name} improves: {stat} is now {value}.</source>
      <translation>{name} kehittyy: {stat} on nyt {value}.</translation>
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
      <translation>KP enintään</translation>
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
      <translation>Piraatin terät voivat käyttää Ketteryyttä</translation>
    </message>
    <message id="hackd6.switch.agile_blades.help">
      <source>Off: blades use Toughness, like all melee.</source>
      <translation>Muuten terät käyttävät Sitkeyttä kuten muutkin lähiaseet.</translation>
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
  </context>
</TS>
