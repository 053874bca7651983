<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hero.chances">
      <source>{name} hits on {hits}- ({chance}) and is hit on {is_hit}- ({risk})</source>
      <translation>{name} osuu heitolla {hits}- ({chance}), vastustaja heitolla {is_hit}- ({risk})</translation>
    </message>
    <message id="hero.characteristics">
      <source>Characteristics</source>
      <translation>Ominaisuudet</translation>
    </message>
    <message id="hero.creature.armour">
      <source>Armour</source>
      <translation>Panssarit</translation>
    </message>
    <message id="hero.creature.arts">
      <source>Martial arts</source>
      <translation>Kamppailulajit</translation>
    </message>
    <message id="hero.creature.body">
      <source>BODY</source>
      <translation>BODY</translation>
    </message>
    <message id="hero.creature.bought">
      <source>Figured values</source>
      <translation>Johdetut arvot</translation>
    </message>
    <message id="hero.creature.comeliness">
      <source>COM</source>
      <translation>COM</translation>
    </message>
    <message id="hero.creature.constitution">
      <source>CON</source>
      <translation>CON</translation>
    </message>
    <message id="hero.creature.dexterity">
      <source>DEX</source>
      <translation>DEX</translation>
    </message>
    <message id="hero.creature.edition">
      <source>Edition</source>
      <translation>Laitos</translation>
    </message>
    <message id="hero.creature.ego">
      <source>EGO</source>
      <translation>EGO</translation>
    </message>
    <message id="hero.creature.intelligence">
      <source>INT</source>
      <translation>INT</translation>
    </message>
    <message id="hero.creature.levels">
      <source>Combat Skill Levels</source>
      <translation>Taistelutasot (CSL)</translation>
    </message>
    <message id="hero.creature.powers">
      <source>Powers and spells</source>
      <translation>Voimat ja loitsut</translation>
    </message>
    <message id="hero.creature.presence">
      <source>PRE</source>
      <translation>PRE</translation>
    </message>
    <message id="hero.creature.resistant">
      <source>Defences</source>
      <translation>Suojat</translation>
    </message>
    <message id="hero.creature.skills">
      <source>Skills</source>
      <translation>Taidot</translation>
    </message>
    <message id="hero.creature.strength">
      <source>STR</source>
      <translation>STR</translation>
    </message>
    <message id="hero.creature.tactics">
      <source>Tactics</source>
      <translation>Taktiikka</translation>
    </message>
    <message id="hero.creature.weapons">
      <source>Weapons</source>
      <translation>Aseet</translation>
    </message>
    <message id="hero.credit">
      <source>After “Menare la gente con l’Hero System” (2009), an Italian group’s summary. HERO System belongs to Hero Games; this is an unofficial aid.</source>
      <translation>Pohjana italialaisen peliporukan tiivistelmä ”Menare la gente con l’Hero System” (2009). HERO System kuuluu Hero Gamesille; tämä on epävirallinen apuväline.</translation>
    </message>
    <message id="hero.name">
      <source>Hero System</source>
      <translation>Hero System</translation>
    </message>
    <message id="hero.outmatched">
      <source>This one alone is more than a match for the party.</source>
      <translation>Tämä on yksinäänkin seurueelle ylivoimainen vastus.</translation>
    </message>
    <message id="hero.preset.fifth">
      <source>5th edition</source>
      <translation>5. laitos</translation>
    </message>
    <message id="hero.preset.house">
      <source>House summary</source>
      <translation>Porukan tiivistelmä</translation>
    </message>
    <message id="hero.runs">
      <source>Running {metres} m</source>
      <translation>Juoksu {metres} m</translation>
    </message>
    <message id="hero.switch.ask_to_abort">
      <source>Pause before an opponent’s attack</source>
      <translation>Tauko ennen vastustajan hyökkäystä</translation>
    </message>
    <message id="hero.switch.ask_to_abort.help">
      <source>The target may then abort to a defence, and the table may overrule the opponent. Without it fights go faster.</source>
      <translation>Kohde voi silloin turvautua hätäpuolustukseen, ja pelaajat voivat päättää vastustajan puolesta. Ilman taukoa taistelut sujuvat nopeammin.</translation>
    </message>
    <message id="hero.switch.brace_only_against_range">
      <source>Brace only offsets range</source>
      <translation>Tuenta kumoaa vain etäisyysmiinusta</translation>
    </message>
    <message id="hero.switch.brace_only_against_range.help">
      <source>Otherwise it gives +2 OCV to any attack.</source>
      <translation>Muuten se antaa +2 OCV mihin tahansa hyökkäykseen.</translation>
    </message>
    <message id="hero.switch.casting_margin_adds_ocv">
      <source>The casting margin adds to OCV</source>
      <translation>Loitsinnan marginaali lisätään OCV-arvoon</translation>
    </message>
    <message id="hero.switch.casting_margin_adds_ocv.help">
      <source>Each point by which the casting roll is made gives +1 to hit.</source>
      <translation>Jokainen piste, jolla loitsinta onnistuu, antaa +1 osumaheittoon.</translation>
    </message>
    <message id="hero.switch.combat_value">
      <source>Combat value (CV)</source>
      <translation>Taisteluarvo (CV)</translation>
    </message>
    <message id="hero.switch.combat_value.dex_3">
      <source>DEX / 3</source>
      <translation>DEX / 3</translation>
    </message>
    <message id="hero.switch.combat_value.dex_5">
      <source>DEX / 5</source>
      <translation>DEX / 5</translation>
    </message>
    <message id="hero.switch.combat_value.help">
      <source>OCV and DCV start from this. A 6th-edition sheet keeps its own.</source>
      <translation>OCV ja DCV lähtevät tästä. Kuudennen laitoksen hahmo pitää omat arvonsa.</translation>
    </message>
    <message id="hero.switch.dive_needs_roll">
      <source>Dive for Cover needs a DEX roll</source>
      <translation>Syöksy suojaan vaatii DEX-heiton</translation>
    </message>
    <message id="hero.switch.dive_needs_roll.help">
      <source>At −1 for every 2 m of the area’s radius.</source>
      <translation>Heittoon tulee −1 jokaista säteen kahta metriä kohti.</translation>
    </message>
    <message id="hero.switch.multiplier_at_least_one">
      <source>The STUN multiplier is at least 1</source>
      <translation>STUN-kerroin on vähintään 1</translation>
    </message>
    <message id="hero.switch.multiplier_at_least_one.help">
      <source>Otherwise a 1 on the multiplier die means that killing damage does no STUN.</source>
      <translation>Muuten kerroinnopan ykkönen tarkoittaa, ettei tappava vahinko vie STUN-pisteitä.</translation>
    </message>
    <message id="hero.switch.normal_defence_stops_killing_stun">
      <source>Normal defence helps against killing STUN</source>
      <translation>Tavallinen suoja auttaa tappavan vahingon STUN-osaan</translation>
    </message>
    <message id="hero.switch.normal_defence_stops_killing_stun.help">
      <source>Only for a target that has some resistant defence too.</source>
      <translation>Vain jos kohteella on myös kestävää suojaa.</translation>
    </message>
    <message id="hero.switch.simple_order">
      <source>Simple order</source>
      <translation>Yksinkertainen järjestys</translation>
    </message>
    <message id="hero.switch.simple_order.help">
      <source>One action each a round, by DEX, in place of the speed chart.</source>
      <translation>Nopeustaulukon sijaan jokainen toimii kerran kierroksessa DEX-järjestyksessä.</translation>
    </message>
    <message id="hero.switch.stun_per_body">
      <source>At least 1 STUN for each BODY taken</source>
      <translation>Vähintään 1 STUN jokaista BODY-vahinkoa kohti</translation>
    </message>
    <message id="hero.switch.stun_per_body.help">
      <source>A wound always hurts, whatever the defences stop.</source>
      <translation>Haava sattuu aina, suojista riippumatta.</translation>
    </message>
    <message id="hero.switch.table_rolls_encounters">
      <source>The table rolls encounters</source>
      <translation>Pelaajat heittävät kohtaamiset</translation>
    </message>
    <message id="hero.switch.table_rolls_encounters.help">
      <source>The app asks for the encounter’s dice instead of rolling them.</source>
      <translation>Sovellus kysyy kohtaamisen nopat eikä heitä niitä itse.</translation>
    </message>
    <message id="hero.tactics.fierce">
      <source>Fierce: attacks whoever is near, to the end</source>
      <translation>Raivokas: hyökkää lähimpien kimppuun loppuun asti</translation>
    </message>
    <message id="hero.tactics.wary">
      <source>Wary: goes for the wounded, dives for cover, flees when dying</source>
      <translation>Varovainen: käy haavoittuneiden kimppuun, syöksyy suojaan, pakenee henkihieverissä</translation>
    </message>
    <message id="hero.tagline">
      <source>Fantasy fights and spells on 3d6, with all the arithmetic done for you.</source>
      <translation>Fantasiataisteluita ja loitsuja 3d6:lla. Sovellus hoitaa laskut.</translation>
    </message>
    <message id="hero.tray.killing">
      <source>Killing damage</source>
      <translation>Tappava vahinko</translation>
    </message>
    <message id="hero.tray.normal">
      <source>Normal damage</source>
      <translation>Tavallinen vahinko</translation>
    </message>
    <message id="hero.tray.skill">
      <source>Skill roll</source>
      <translation>Taitoheitto</translation>
    </message>
  </context>
</TS>
