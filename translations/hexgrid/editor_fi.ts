<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.area.around">
      <source>All in range</source>
      <translation>Kaikki kantaman sisällä</translation>
    </message>
    <message id="hexgrid.area.cone">
      <source>T-shaped cone</source>
      <translation>T-kartio</translation>
    </message>
    <message id="hexgrid.area.cross">
      <source>Cross-shaped blast</source>
      <translation>Ristiräjähdys</translation>
    </message>
    <message id="hexgrid.area.one">
      <source>One target</source>
      <translation>Yksi kohde</translation>
    </message>
    <message id="hexgrid.area.self">
      <source>Oneself</source>
      <translation>Itse</translation>
    </message>
    <message id="hexgrid.bonus.absorb">
      <source>Absorb</source>
      <translation>Vaimennus</translation>
    </message>
    <message id="hexgrid.bonus.armoured_casting">
      <source>Casting in armour</source>
      <translation>Loitsiminen haarniskassa</translation>
    </message>
    <message id="hexgrid.bonus.cover_roll">
      <source>Chance of cover, in sixths</source>
      <translation>Suojan mahdollisuus kuudesosina</translation>
    </message>
    <message id="hexgrid.bonus.flanker">
      <source>Flanking</source>
      <translation>Koukkaus</translation>
    </message>
    <message id="hexgrid.bonus.healing">
      <source>Healing given</source>
      <translation>Annettu parannus</translation>
    </message>
    <message id="hexgrid.bonus.initiative">
      <source>Initiative</source>
      <translation>Aloite</translation>
    </message>
    <message id="hexgrid.bonus.juggernaut">
      <source>HP lost adds to melee</source>
      <translation>Menetetyt KP:t lähihyökkäykseen</translation>
    </message>
    <message id="hexgrid.bonus.mana_flow">
      <source>Mana each turn</source>
      <translation>Manaa joka vuoro</translation>
    </message>
    <message id="hexgrid.bonus.max_hp">
      <source>Maximum HP</source>
      <translation>Enimmäis-KP</translation>
    </message>
    <message id="hexgrid.bonus.max_mana">
      <source>Maximum mana</source>
      <translation>Enimmäismana</translation>
    </message>
    <message id="hexgrid.bonus.melee_damage">
      <source>Melee damage</source>
      <translation>Lähivahinko</translation>
    </message>
    <message id="hexgrid.bonus.move">
      <source>Move</source>
      <translation>Liike</translation>
    </message>
    <message id="hexgrid.bonus.quick_reload">
      <source>Reload instead of moving</source>
      <translation>Lataus liikkeen sijaan</translation>
    </message>
    <message id="hexgrid.bonus.regeneration">
      <source>HP each turn</source>
      <translation>KP joka vuoro</translation>
    </message>
    <message id="hexgrid.bonus.riposte">
      <source>Damage back at melee attackers</source>
      <translation>Vahinko lähihyökkääjälle</translation>
    </message>
    <message id="hexgrid.bonus.short_diagonals">
      <source>Diagonal steps cost 1</source>
      <translation>Vinoaskel maksaa 1</translation>
    </message>
    <message id="hexgrid.bonus.shot_damage">
      <source>Damage of shots</source>
      <translation>Laukausten vahinko</translation>
    </message>
    <message id="hexgrid.bonus.shot_range">
      <source>Range of shots</source>
      <translation>Laukausten kantama</translation>
    </message>
    <message id="hexgrid.bonus.shots_ignore_cover">
      <source>Shots ignore cover</source>
      <translation>Laukaukset ohittavat suojan</translation>
    </message>
    <message id="hexgrid.bonus.spell_damage">
      <source>Damage of spells</source>
      <translation>Loitsujen vahinko</translation>
    </message>
    <message id="hexgrid.bonus.trample">
      <source>Step in after a knock-out</source>
      <translation>Astu tyrmätyn paikalle</translation>
    </message>
    <message id="hexgrid.editor.a_copy">
      <source>This is saved as a copy of your own. The original stays as it is.</source>
      <translation>Tämä tallentuu omaksi kopioksesi. Alkuperäinen pysyy ennallaan.</translation>
    </message>
    <message id="hexgrid.editor.add_condition">
      <source>Only if…</source>
      <translation>Vain jos…</translation>
    </message>
    <message id="hexgrid.editor.add_need">
      <source>Add a requirement</source>
      <translation>Lisää vaatimus</translation>
    </message>
    <message id="hexgrid.editor.add_passive">
      <source>Add a passive bonus</source>
      <translation>Lisää passiivinen etu</translation>
    </message>
    <message id="hexgrid.editor.add_power">
      <source>Add an ability</source>
      <translation>Lisää taito</translation>
    </message>
    <message id="hexgrid.editor.add_stat">
      <source>Raise a stat</source>
      <translation>Korota ominaisuutta</translation>
    </message>
    <message id="hexgrid.editor.add_term">
      <source>Stat</source>
      <translation>Ominaisuus</translation>
    </message>
    <message id="hexgrid.editor.any_shape">
      <source>Any shape</source>
      <translation>Mikä tahansa muoto</translation>
    </message>
    <message id="hexgrid.editor.at_least">
      <source>at least</source>
      <translation>vähintään</translation>
    </message>
    <message id="hexgrid.editor.copies">
      <source>It is kept in your library, for every party. A pirate who takes it gets a copy, which later edits leave alone.</source>
      <translation>Se tallentuu kirjastoosi kaikkien seurueiden käyttöön. Merirosvo saa siitä kopion, johon myöhemmät muutokset eivät vaikuta.</translation>
    </message>
    <message id="hexgrid.editor.description">
      <source>Description</source>
      <translation>Kuvaus</translation>
    </message>
    <message id="hexgrid.editor.divisor">
      <source>Divisor</source>
      <translation>Jakaja</translation>
    </message>
    <message id="hexgrid.editor.edit">
      <source>Edit</source>
      <translation>Muokkaa</translation>
    </message>
    <message id="hexgrid.editor.effects">
      <source>Effects</source>
      <translation>Vaikutukset</translation>
    </message>
    <message id="hexgrid.editor.feat">
      <source>Feat editor</source>
      <translation>Kykyeditori</translation>
    </message>
    <message id="hexgrid.editor.hands">
      <source>Hands</source>
      <translation>Kädet</translation>
    </message>
    <message id="hexgrid.editor.icon">
      <source>Icon</source>
      <translation>Kuvake</translation>
    </message>
    <message id="hexgrid.editor.item">
      <source>Item editor</source>
      <translation>Esine-editori</translation>
    </message>
    <message id="hexgrid.editor.kind">
      <source>Kind</source>
      <translation>Tyyppi</translation>
    </message>
    <message id="hexgrid.editor.measure">
      <source>What is counted</source>
      <translation>Mitä lasketaan</translation>
    </message>
    <message id="hexgrid.editor.more">
      <source>More options</source>
      <translation>Lisävalinnat</translation>
    </message>
    <message id="hexgrid.editor.name">
      <source>Name</source>
      <translation>Nimi</translation>
    </message>
    <message id="hexgrid.editor.needs">
      <source>Requirements</source>
      <translation>Vaatimukset</translation>
    </message>
    <message id="hexgrid.editor.new_feat">
      <source>Write a new feat…</source>
      <translation>Luo uusi kyky…</translation>
    </message>
    <message id="hexgrid.editor.new_item">
      <source>Make a new item…</source>
      <translation>Luo uusi esine…</translation>
    </message>
    <message id="hexgrid.editor.once">
      <source>Only once</source>
      <translation>Vain kerran</translation>
    </message>
    <message id="hexgrid.editor.power_name">
      <source>Its own name, if any</source>
      <translation>Oma nimi, jos on</translation>
    </message>
    <message id="hexgrid.editor.remove">
      <source>Remove</source>
      <translation>Poista</translation>
    </message>
    <message id="hexgrid.editor.save">
      <source>Save</source>
      <translation>Tallenna</translation>
    </message>
    <message id="hexgrid.editor.saving">
      <source>Saving: {name}</source>
      <translation>Tallennus: {name}</translation>
    </message>
    <message id="hexgrid.editor.shape">
      <source>Shape {n}</source>
      <translation>Muoto {n}</translation>
    </message>
    <message id="hexgrid.editor.sign">
      <source>Add or subtract</source>
      <translation>Lisää tai vähennä</translation>
    </message>
    <message id="hexgrid.editor.size">
      <source>Size</source>
      <translation>Koko</translation>
    </message>
    <message id="hexgrid.editor.times">
      <source>Multiplier</source>
      <translation>Kerroin</translation>
    </message>
    <message id="hexgrid.effect.damage">
      <source>Damage</source>
      <translation>Vahinko</translation>
    </message>
    <message id="hexgrid.effect.heal">
      <source>Healing</source>
      <translation>Parannus</translation>
    </message>
    <message id="hexgrid.effect.inspire">
      <source>A stronger next attack</source>
      <translation>Vahvempi seuraava hyökkäys</translation>
    </message>
    <message id="hexgrid.effect.move">
      <source>A second move</source>
      <translation>Toinen liike</translation>
    </message>
    <message id="hexgrid.effect.revive">
      <source>Revival</source>
      <translation>Virvoitus</translation>
    </message>
    <message id="hexgrid.effect.ward">
      <source>Absorb</source>
      <translation>Vaimennus</translation>
    </message>
    <message id="hexgrid.power.amount">
      <source>Amount</source>
      <translation>Määrä</translation>
    </message>
    <message id="hexgrid.power.area">
      <source>Target</source>
      <translation>Kohde</translation>
    </message>
    <message id="hexgrid.power.boost">
      <source>Extra mana</source>
      <translation>Lisämana</translation>
    </message>
    <message id="hexgrid.power.cooldown">
      <source>Cooldown</source>
      <translation>Odotus</translation>
    </message>
    <message id="hexgrid.power.drain">
      <source>Heals the user by half the damage</source>
      <translation>Parantaa käyttäjää puolella vahingosta</translation>
    </message>
    <message id="hexgrid.power.effect">
      <source>Effect</source>
      <translation>Vaikutus</translation>
    </message>
    <message id="hexgrid.power.fire">
      <source>Fire</source>
      <translation>Tuli</translation>
    </message>
    <message id="hexgrid.power.ignores_cover">
      <source>Ignores cover</source>
      <translation>Ohittaa suojan</translation>
    </message>
    <message id="hexgrid.power.mana">
      <source>Mana</source>
      <translation>Mana</translation>
    </message>
    <message id="hexgrid.power.pierce">
      <source>Pierces Absorb</source>
      <translation>Läpäisy</translation>
    </message>
    <message id="hexgrid.power.pin">
      <source>Stops the next move</source>
      <translation>Estää seuraavan liikkeen</translation>
    </message>
    <message id="hexgrid.power.push">
      <source>Pushes</source>
      <translation>Työntö</translation>
    </message>
    <message id="hexgrid.power.quick">
      <source>Takes no action</source>
      <translation>Ei vie toimintoa</translation>
    </message>
    <message id="hexgrid.power.range">
      <source>Range</source>
      <translation>Kantama</translation>
    </message>
    <message id="hexgrid.power.reload">
      <source>Needs reloading</source>
      <translation>Vaatii lataamisen</translation>
    </message>
    <message id="hexgrid.power.shrapnel">
      <source>Needs shrapnel</source>
      <translation>Vaatii sirpalepanoksen</translation>
    </message>
    <message id="hexgrid.power.splash">
      <source>Beside the centre</source>
      <translation>Keskiruudun vieressä</translation>
    </message>
    <message id="hexgrid.power.with_weapon">
      <source>Adds to a melee attack</source>
      <translation>Lisätään lähihyökkäykseen</translation>
    </message>
  </context>
</TS>
