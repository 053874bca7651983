<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.board.awarded" numerus="yes">
      <source>{names:and} {names:gains/gain} {n} experience</source>
      <translation>
        <numerusform>{names:and} {names:saa/saavat} {n} kokemuspisteen</numerusform>
        <numerusform>{names:and} {names:saa/saavat} {n} kokemuspistettä</numerusform>
      </translation>
    </message>
    <message id="hexgrid.board.experience_set" numerus="yes">
      <source>{name} now has {n} experience</source>
      <translation>
        <numerusform>{name:Ade} on nyt {n} kokemuspiste</numerusform>
        <numerusform>{name:Ade} on nyt {n} kokemuspistettä</numerusform>
      </translation>
    </message>
    <message id="hexgrid.board.forgets">
      <source>{name} gives up the feat {feat}</source>
      <translation>{name} luopuu kyvystä {feat}</translation>
    </message>
    <message id="hexgrid.board.largest">
      <source>The board is as large as the party’s settings allow</source>
      <translation>Heksasto on jo niin suuri kuin seurueen asetukset sallivat</translation>
    </message>
    <message id="hexgrid.board.learns">
      <source>{name} learns the feat {feat}</source>
      <translation>{name} oppii kyvyn {feat}</translation>
    </message>
    <message id="hexgrid.board.locked">
      <source>During an encounter the board is locked, but you can sketch a plan</source>
      <translation>Kohtaamisen aikana heksasto on lukittu, mutta suunnitelmaa voi luonnostella</translation>
    </message>
    <message id="hexgrid.board.no_plan">
      <source>Nothing is planned there</source>
      <translation>Siihen ei ole suunniteltu mitään</translation>
    </message>
    <message id="hexgrid.board.on_paper">
      <source>{name:Own} grid is kept on paper</source>
      <translation>{name:Gen} heksastoa pidetään paperilla</translation>
    </message>
    <message id="hexgrid.board.only_once">
      <source>A pirate can have {feat} only once</source>
      <translation>Kyvyn {feat} voi ottaa vain kerran</translation>
    </message>
    <message id="hexgrid.board.outside">
      <source>That reaches off the board</source>
      <translation>Se menisi heksaston ulkopuolelle</translation>
    </message>
    <message id="hexgrid.board.taken">
      <source>A hex there is already filled</source>
      <translation>Siinä on jo täytetty heksa</translation>
    </message>
    <message id="hexgrid.board.too_dear">
      <source>Not enough experience: it costs {cost}, with {has} to spend</source>
      <translation>Kokemus ei riitä: hinta on {cost}, ja käytettävissä on {has}</translation>
    </message>
    <message id="hexgrid.board.wrong_shape" numerus="yes">
      <source>This feat covers {n} connected hexes, in a shape that it allows</source>
      <translation>
        <numerusform>Tämä kyky vie {n} heksan</numerusform>
        <numerusform>Tämä kyky vie {n} yhtenäistä heksaa sille sallitussa muodossa</numerusform>
      </translation>
    </message>
    <message id="hexgrid.casting.armour">
      <source>No spells can be cast with {item:the} on</source>
      <translation>{item:The} estää loitsimisen</translation>
    </message>
    <message id="hexgrid.casting.hands">
      <source>Casting needs two empty hands or a staff</source>
      <translation>Loitsimiseen tarvitaan kaksi tyhjää kättä tai sauva</translation>
    </message>
    <message id="hexgrid.creature.base_hp">
      <source>HP before Health</source>
      <translation>KP ennen Terveyttä</translation>
    </message>
    <message id="hexgrid.creature.charisma">
      <source>Charisma</source>
      <translation>Karisma</translation>
    </message>
    <message id="hexgrid.creature.feats">
      <source>Feats</source>
      <translation>Kyvyt</translation>
    </message>
    <message id="hexgrid.creature.health">
      <source>Health</source>
      <translation>Terveys</translation>
    </message>
    <message id="hexgrid.creature.intelligence">
      <source>Intelligence</source>
      <translation>Äly</translation>
    </message>
    <message id="hexgrid.creature.items">
      <source>Equipment</source>
      <translation>Varusteet</translation>
    </message>
    <message id="hexgrid.creature.luck">
      <source>Luck</source>
      <translation>Onni</translation>
    </message>
    <message id="hexgrid.creature.magic">
      <source>Magic</source>
      <translation>Taikuus</translation>
    </message>
    <message id="hexgrid.creature.might">
      <source>Might</source>
      <translation>Voima</translation>
    </message>
    <message id="hexgrid.creature.perception">
      <source>Perception</source>
      <translation>Havainto</translation>
    </message>
    <message id="hexgrid.creature.quickness">
      <source>Quickness</source>
      <translation>Nopeus</translation>
    </message>
    <message id="hexgrid.creature.spirit">
      <source>Spirit</source>
      <translation>Henki</translation>
    </message>
    <message id="hexgrid.fact.adds">
      <source>{stat} {value:+}</source>
      <translation>{stat} {value:+}</translation>
    </message>
    <message id="hexgrid.fact.all">
      <source>{facts:dots}</source>
      <translation>{facts:dots}</translation>
    </message>
    <message id="hexgrid.fact.allies">
      <source>every ally in range</source>
      <translation>kaikki liittolaiset kantaman sisällä</translation>
    </message>
    <message id="hexgrid.fact.boost">
      <source>extra mana for range or cooldown: up to {value}</source>
      <translation>lisämanaa kantamaan tai odotukseen enintään {value}</translation>
    </message>
    <message id="hexgrid.fact.cone">
      <source>T-shaped cone</source>
      <translation>T-kartio</translation>
    </message>
    <message id="hexgrid.fact.cooldown">
      <source>cooldown {value}</source>
      <translation>odotus {value}</translation>
    </message>
    <message id="hexgrid.fact.cover_roll">
      <source>When attacked, in cover on a roll of {value}+</source>
      <translation>Hyökkäyksen kohteena suojassa heitolla {value}+</translation>
    </message>
    <message id="hexgrid.fact.cross">
      <source>cross-shaped blast</source>
      <translation>ristiräjähdys</translation>
    </message>
    <message id="hexgrid.fact.damage">
      <source>Damage {value}</source>
      <translation>Vahinko {value}</translation>
    </message>
    <message id="hexgrid.fact.damage_equals">
      <source>Damage = {value}</source>
      <translation>Vahinko = {value}</translation>
    </message>
    <message id="hexgrid.fact.drain">
      <source>heals the user by half the damage</source>
      <translation>parantaa käyttäjää puolella vahingosta</translation>
    </message>
    <message id="hexgrid.fact.enemies">
      <source>every enemy in range</source>
      <translation>kaikki viholliset kantaman sisällä</translation>
    </message>
    <message id="hexgrid.fact.extra">
      <source>With {needs:and}: {effect}</source>
      <translation>Jos lisäksi {needs:and}: {effect}</translation>
    </message>
    <message id="hexgrid.fact.fire">
      <source>fire</source>
      <translation>tuli</translation>
    </message>
    <message id="hexgrid.fact.hands" numerus="yes">
      <source>{n} hands</source>
      <translation>
        <numerusform>{n} käsi</numerusform>
        <numerusform>{n} kättä</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fact.heal">
      <source>Heals {value} HP</source>
      <translation>Parantaa {value} KP</translation>
    </message>
    <message id="hexgrid.fact.ignores_cover">
      <source>ignores cover</source>
      <translation>ohittaa suojan</translation>
    </message>
    <message id="hexgrid.fact.inspire">
      <source>Next attack + {value}</source>
      <translation>Seuraava hyökkäys + {value}</translation>
    </message>
    <message id="hexgrid.fact.mana">
      <source>mana {value}</source>
      <translation>mana {value}</translation>
    </message>
    <message id="hexgrid.fact.move">
      <source>A second move</source>
      <translation>Toinen liike</translation>
    </message>
    <message id="hexgrid.fact.named">
      <source>{name}: {facts}</source>
      <translation>{name}: {facts}</translation>
    </message>
    <message id="hexgrid.fact.once">
      <source>only once</source>
      <translation>vain kerran</translation>
    </message>
    <message id="hexgrid.fact.pierce">
      <source>pierces Absorb {value}</source>
      <translation>läpäisee vaimennusta {value}</translation>
    </message>
    <message id="hexgrid.fact.pin">
      <source>stops the next move</source>
      <translation>estää seuraavan liikkeen</translation>
    </message>
    <message id="hexgrid.fact.push">
      <source>pushes {value}</source>
      <translation>työntää {value}</translation>
    </message>
    <message id="hexgrid.fact.quick">
      <source>takes no action</source>
      <translation>ei vie toimintoa</translation>
    </message>
    <message id="hexgrid.fact.range">
      <source>range {value}</source>
      <translation>kantama {value}</translation>
    </message>
    <message id="hexgrid.fact.reload">
      <source>reload</source>
      <translation>ladattava</translation>
    </message>
    <message id="hexgrid.fact.revive">
      <source>Revives at 1 HP and heals {value}</source>
      <translation>Virvoittaa ja parantaa {value} KP</translation>
    </message>
    <message id="hexgrid.fact.self">
      <source>on oneself</source>
      <translation>itseen</translation>
    </message>
    <message id="hexgrid.fact.shrapnel">
      <source>needs shrapnel</source>
      <translation>vaatii sirpalepanoksen</translation>
    </message>
    <message id="hexgrid.fact.size">
      <source>Size {n}</source>
      <translation>Koko {n}</translation>
    </message>
    <message id="hexgrid.fact.splash">
      <source>{value} beside the centre</source>
      <translation>{value} keskiruudun viereen</translation>
    </message>
    <message id="hexgrid.fact.sum">
      <source>{parts:sum}</source>
      <translation>{parts:sum}</translation>
    </message>
    <message id="hexgrid.fact.uses">
      <source>{n} left</source>
      <translation>{n} jäljellä</translation>
    </message>
    <message id="hexgrid.fact.ward">
      <source>Gives Absorb {value}</source>
      <translation>Antaa vaimennusta {value}</translation>
    </message>
    <message id="hexgrid.fact.weapon">
      <source>A melee attack</source>
      <translation>Lähihyökkäys</translation>
    </message>
    <message id="hexgrid.fact.weapon_plus">
      <source>A melee attack + {value}</source>
      <translation>Lähihyökkäys + {value}</translation>
    </message>
    <message id="hexgrid.feat_kind.ability">
      <source>Ability</source>
      <translation>Taito</translation>
    </message>
    <message id="hexgrid.feat_kind.passive">
      <source>Passive</source>
      <translation>Passiivinen</translation>
    </message>
    <message id="hexgrid.feat_kind.spell">
      <source>Spell</source>
      <translation>Loitsu</translation>
    </message>
    <message id="hexgrid.gear.full">
      <source>A pirate carries at most {limit} different items</source>
      <translation>Merirosvo kantaa enintään {limit} eri esinettä</translation>
    </message>
    <message id="hexgrid.gear.loss">
      <source>The change costs {name} {losses:and}</source>
      <translation>Vaihto vie {name:abl} {losses:and}</translation>
    </message>
    <message id="hexgrid.gear.loss.absorb" numerus="yes">
      <source>{n} Absorb</source>
      <translation>
        <numerusform>{n} vaimennuspisteen</numerusform>
        <numerusform>{n} vaimennuspistettä</numerusform>
      </translation>
    </message>
    <message id="hexgrid.gear.loss.hp">
      <source>{n} maximum HP</source>
      <translation>{n} enimmäis-KP:tä</translation>
    </message>
    <message id="hexgrid.gear.needs_hands" numerus="yes">
      <source>Needs {n} empty hands</source>
      <translation>
        <numerusform>Vaatii tyhjän käden</numerusform>
        <numerusform>Vaatii {n} tyhjää kättä</numerusform>
      </translation>
    </message>
    <message id="hexgrid.gear.not_carried">
      <source>That item is no longer carried</source>
      <translation>Esine ei ole enää mukana</translation>
    </message>
    <message id="hexgrid.gear.parts_with">
      <source>{name} parts with {item:one}</source>
      <translation>{name} luopuu {item:ela}</translation>
    </message>
    <message id="hexgrid.gear.puts_away">
      <source>{name} puts {item:the} away</source>
      <translation>{name} panee {item:obj} pois</translation>
    </message>
    <message id="hexgrid.gear.readies">
      <source>{name} frees both hands for {item:the}</source>
      <translation>{name} vapauttaa kätensä {item:par} varten</translation>
    </message>
    <message id="hexgrid.gear.receives">
      <source>{name} gets {item:one}</source>
      <translation>{name} saa {item:obj}</translation>
    </message>
    <message id="hexgrid.gear.takes_up">
      <source>{name} takes up {item:the}</source>
      <translation>{name} ottaa {item:obj} käyttöön</translation>
    </message>
    <message id="hexgrid.gives.absorb">
      <source>Absorb {value}</source>
      <translation>Vaimennus {value}</translation>
    </message>
    <message id="hexgrid.gives.armoured_casting">
      <source>May cast spells in armour</source>
      <translation>Saa loitsia haarniskassa</translation>
    </message>
    <message id="hexgrid.gives.cover_roll">
      <source>Chance of cover when attacked: {value} in 6</source>
      <translation>Suojan mahdollisuus hyökkäyksen kohteena: {value} kuudesta</translation>
    </message>
    <message id="hexgrid.gives.flanker">
      <source>Might and Magic + {value} against adjacent enemies, multiplied by adjacent allies with Flanker</source>
      <translation>Voima ja Taikuus + {value} viereisiä vihollisia vastaan, kerrottuna viereisten Koukkaaja-liittolaisten määrällä</translation>
    </message>
    <message id="hexgrid.gives.healing">
      <source>Healing given + {value}</source>
      <translation>Annettu parannus + {value}</translation>
    </message>
    <message id="hexgrid.gives.initiative">
      <source>Initiative + {value}</source>
      <translation>Aloite + {value}</translation>
    </message>
    <message id="hexgrid.gives.juggernaut">
      <source>HP lost is added to the next melee attack</source>
      <translation>Menetetyt KP:t lisätään seuraavaan lähihyökkäykseen</translation>
    </message>
    <message id="hexgrid.gives.mana_flow">
      <source>Mana regained each turn: {value}</source>
      <translation>Manaa takaisin joka vuoro: {value}</translation>
    </message>
    <message id="hexgrid.gives.max_hp">
      <source>Maximum HP + {value}</source>
      <translation>Enimmäis-KP + {value}</translation>
    </message>
    <message id="hexgrid.gives.max_mana">
      <source>Maximum mana + {value}</source>
      <translation>Enimmäismana + {value}</translation>
    </message>
    <message id="hexgrid.gives.melee_damage">
      <source>Melee damage + {value}</source>
      <translation>Lähivahinko + {value}</translation>
    </message>
    <message id="hexgrid.gives.move">
      <source>Move + {value}</source>
      <translation>Liike + {value}</translation>
    </message>
    <message id="hexgrid.gives.quick_reload">
      <source>May reload instead of moving</source>
      <translation>Saa ladata liikkumisen sijaan</translation>
    </message>
    <message id="hexgrid.gives.regeneration">
      <source>HP regained each turn: {value}</source>
      <translation>KP:tä takaisin joka vuoro: {value}</translation>
    </message>
    <message id="hexgrid.gives.riposte">
      <source>Damage back at a melee attacker: {value}</source>
      <translation>Vahinkoa takaisin lähihyökkääjälle: {value}</translation>
    </message>
    <message id="hexgrid.gives.short_diagonals">
      <source>Diagonal steps cost 1</source>
      <translation>Vinoaskel maksaa 1</translation>
    </message>
    <message id="hexgrid.gives.shot_damage">
      <source>Damage of shots + {value}</source>
      <translation>Laukausten vahinko + {value}</translation>
    </message>
    <message id="hexgrid.gives.shot_range">
      <source>Range of shots + {value}</source>
      <translation>Laukausten kantama + {value}</translation>
    </message>
    <message id="hexgrid.gives.shots_ignore_cover">
      <source>Shots ignore cover</source>
      <translation>Laukaukset ohittavat suojan</translation>
    </message>
    <message id="hexgrid.gives.spell_damage">
      <source>Damage of spells + {value}</source>
      <translation>Loitsujen vahinko + {value}</translation>
    </message>
    <message id="hexgrid.gives.trample">
      <source>May step into the square of an enemy knocked out</source>
      <translation>Saa astua tyrmäämänsä vihollisen ruutuun</translation>
    </message>
    <message id="hexgrid.item_kind.armour">
      <source>Armour</source>
      <translation>Haarniska</translation>
    </message>
    <message id="hexgrid.item_kind.consumable">
      <source>Consumable</source>
      <translation>Kertakäyttöinen</translation>
    </message>
    <message id="hexgrid.item_kind.shield">
      <source>Shield</source>
      <translation>Kilpi</translation>
    </message>
    <message id="hexgrid.item_kind.staff">
      <source>Staff</source>
      <translation>Sauva</translation>
    </message>
    <message id="hexgrid.item_kind.trinket">
      <source>Trinket</source>
      <translation>Taikakalu</translation>
    </message>
    <message id="hexgrid.item_kind.weapon">
      <source>Weapon</source>
      <translation>Ase</translation>
    </message>
    <message id="hexgrid.measure.adjacent">
      <source>adjacent {stat}</source>
      <translation>viereinen {stat}</translation>
    </message>
    <message id="hexgrid.measure.row">
      <source>row of {stat}</source>
      <translation>{stat}-rivi</translation>
    </message>
    <message id="hexgrid.measure.total">
      <source>{stat}</source>
      <translation>{stat}</translation>
    </message>
    <message id="hexgrid.need.adjacent" numerus="yes">
      <source>{n} adjacent {stat}</source>
      <translation>
        <numerusform>viereinen {stat}</numerusform>
        <numerusform>{n} viereistä {stat}-heksaa</numerusform>
      </translation>
    </message>
    <message id="hexgrid.need.has">
      <source>{need} (has {has})</source>
      <translation>{need} (nyt {has})</translation>
    </message>
    <message id="hexgrid.need.lacks">
      <source>Needs {needs:and}</source>
      <translation>Vaatimus: {needs:and}</translation>
    </message>
    <message id="hexgrid.need.row">
      <source>a row of {n} {stat}</source>
      <translation>{n} heksan {stat}-rivi</translation>
    </message>
    <message id="hexgrid.need.total">
      <source>total {stat} {n}</source>
      <translation>{stat} yhteensä {n}</translation>
    </message>
    <message id="hexgrid.paper.to_board">
      <source>{name} now plays by the hex grid</source>
      <translation>{name} pelaa nyt heksastolla</translation>
    </message>
    <message id="hexgrid.paper.to_paper">
      <source>{name} now plays by typed totals</source>
      <translation>{name} pelaa nyt kirjoitetuilla arvoilla</translation>
    </message>
    <message id="hexgrid.recruit.hint">
      <source>Experience fills hexes with stats and feats.</source>
      <translation>Kokemuksella täytetään heksoja ominaisuuksilla ja kyvyillä.</translation>
    </message>
    <message id="hexgrid.recruit.roll">
      <source>{name} rolls 10d4 for experience</source>
      <translation>{name} heittää kokemuksensa: 10d4</translation>
    </message>
    <message id="hexgrid.stat.charisma">
      <source>Charisma</source>
      <translation>Karisma</translation>
    </message>
    <message id="hexgrid.stat.health">
      <source>Health</source>
      <translation>Terveys</translation>
    </message>
    <message id="hexgrid.stat.intelligence">
      <source>Intelligence</source>
      <translation>Äly</translation>
    </message>
    <message id="hexgrid.stat.luck">
      <source>Luck</source>
      <translation>Onni</translation>
    </message>
    <message id="hexgrid.stat.magic">
      <source>Magic</source>
      <translation>Taikuus</translation>
    </message>
    <message id="hexgrid.stat.might">
      <source>Might</source>
      <translation>Voima</translation>
    </message>
    <message id="hexgrid.stat.perception">
      <source>Perception</source>
      <translation>Havainto</translation>
    </message>
    <message id="hexgrid.stat.quickness">
      <source>Quickness</source>
      <translation>Nopeus</translation>
    </message>
    <message id="hexgrid.stat.spirit">
      <source>Spirit</source>
      <translation>Henki</translation>
    </message>
    <message id="hexgrid.stat_short.charisma">
      <source>CHA</source>
      <translation>KAR</translation>
    </message>
    <message id="hexgrid.stat_short.health">
      <source>HEA</source>
      <translation>TER</translation>
    </message>
    <message id="hexgrid.stat_short.intelligence">
      <source>INT</source>
      <translation>ÄLY</translation>
    </message>
    <message id="hexgrid.stat_short.luck">
      <source>LUC</source>
      <translation>ONN</translation>
    </message>
    <message id="hexgrid.stat_short.magic">
      <source>MAG</source>
      <translation>TAI</translation>
    </message>
    <message id="hexgrid.stat_short.might">
      <source>MIG</source>
      <translation>VOI</translation>
    </message>
    <message id="hexgrid.stat_short.perception">
      <source>PER</source>
      <translation>HAV</translation>
    </message>
    <message id="hexgrid.stat_short.quickness">
      <source>QUI</source>
      <translation>NOP</translation>
    </message>
    <message id="hexgrid.stat_short.spirit">
      <source>SPI</source>
      <translation>HEN</translation>
    </message>
  </context>
</TS>
