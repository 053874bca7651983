<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hackd6.creature.armour">
      <source>Armour</source>
      <translation>Panssari</translation>
    </message>
    <message id="hackd6.creature.attack">
      <source>ATK</source>
      <translation>ATK</translation>
    </message>
    <message id="hackd6.creature.being">
      <source>Kind of being</source>
      <translation>Olennon laji</translation>
    </message>
    <message id="hackd6.creature.defence">
      <source>DEF</source>
      <translation>DEF</translation>
    </message>
    <message id="hackd6.creature.effect">
      <source>Effect</source>
      <translation>Vaikutus</translation>
    </message>
    <message id="hackd6.creature.enhanced">
      <source>Enhanced weapon</source>
      <translation>Tehostettu ase</translation>
    </message>
    <message id="hackd6.creature.hp">
      <source>Hit points</source>
      <translation>Kestopisteet</translation>
    </message>
    <message id="hackd6.creature.weapon">
      <source>Weapon</source>
      <translation>Ase</translation>
    </message>
    <message id="hackd6.pane.abilities">
      <source>Abilities</source>
      <translation>Kyvyt</translation>
    </message>
    <message id="hackd6.pane.add">
      <source>Add</source>
      <translation>Lisää</translation>
    </message>
    <message id="hackd6.pane.add_item">
      <source>Add an item</source>
      <translation>Lisää esine</translation>
    </message>
    <message id="hackd6.pane.ancestry">
      <source>Ancestry</source>
      <translation>Syntyperä</translation>
    </message>
    <message id="hackd6.pane.another_name">
      <source>Suggest another name</source>
      <translation>Ehdota toista nimeä</translation>
    </message>
    <message id="hackd6.pane.armour.0">
      <source>none</source>
      <translation>ei panssaria</translation>
    </message>
    <message id="hackd6.pane.armour.1">
      <source>light (1)</source>
      <translation>kevyt (1)</translation>
    </message>
    <message id="hackd6.pane.armour.2">
      <source>medium (2)</source>
      <translation>keskiraskas (2)</translation>
    </message>
    <message id="hackd6.pane.armour.3">
      <source>heavy (3)</source>
      <translation>raskas (3)</translation>
    </message>
    <message id="hackd6.pane.at_level">
      <source>Level {level}: {names}</source>
      <translation>Taso {level}: {names}</translation>
    </message>
    <message id="hackd6.pane.bonus">
      <source>The ancestry’s point</source>
      <translation>Syntyperän piste</translation>
    </message>
    <message id="hackd6.pane.columns_note">
      <source>ATK and DEF count when the party’s settings say so, or when there is no challenge rating. Only animals can be tamed.</source>
      <translation>ATK ja DEF ovat käytössä, jos seurueen asetukset niin sanovat tai haastearvo puuttuu. Vain eläimiä voi kesyttää.</translation>
    </message>
    <message id="hackd6.pane.conditions">
      <source>Is {names:and}</source>
      <translation>On {names:and}</translation>
    </message>
    <message id="hackd6.pane.drop">
      <source>Drop: {item}</source>
      <translation>Luovu: {item}</translation>
    </message>
    <message id="hackd6.pane.from_challenge">
      <source>from the challenge rating</source>
      <translation>haastearvon mukaan</translation>
    </message>
    <message id="hackd6.pane.give">
      <source>Give: {item}</source>
      <translation>Anna: {item}</translation>
    </message>
    <message id="hackd6.pane.hp">
      <source>{hp} HP</source>
      <translation>{hp} KP</translation>
    </message>
    <message id="hackd6.pane.hp_of">
      <source>{hp} of {most} HP</source>
      <translation>{hp}/{most} KP</translation>
    </message>
    <message id="hackd6.pane.implant">
      <source>Cyborg implant: {condition}</source>
      <translation>Kyborgin istute: {condition}</translation>
    </message>
    <message id="hackd6.pane.in_use">
      <source>In use</source>
      <translation>Käytössä</translation>
    </message>
    <message id="hackd6.pane.item">
      <source>Item</source>
      <translation>Esine</translation>
    </message>
    <message id="hackd6.pane.join">
      <source>Join the party</source>
      <translation>Liity seurueeseen</translation>
    </message>
    <message id="hackd6.pane.kit">
      <source>Kit</source>
      <translation>Varusteet</translation>
    </message>
    <message id="hackd6.pane.knack">
      <source>+1 on tests: {tag}</source>
      <translation>+1 testeihin: {tag}</translation>
    </message>
    <message id="hackd6.pane.known">
      <source>Known: {name}</source>
      <translation>Opittu: {name}</translation>
    </message>
    <message id="hackd6.pane.learn">
      <source>Learn</source>
      <translation>Opi</translation>
    </message>
    <message id="hackd6.pane.learn_this">
      <source>Learn: {name}</source>
      <translation>Opi: {name}</translation>
    </message>
    <message id="hackd6.pane.level">
      <source>level {level}</source>
      <translation>taso {level}</translation>
    </message>
    <message id="hackd6.pane.lines">
      <source>{first}
{rest}</source>
      <translation>{first}
{rest}</translation>
    </message>
    <message id="hackd6.pane.medkit_use">
      <source>As an action, heal 3 HP.</source>
      <translation>Parantaa yhdellä toiminnolla 3 KP.</translation>
    </message>
    <message id="hackd6.pane.move">
      <source>Move a point, if you like</source>
      <translation>Siirrä piste, jos haluat</translation>
    </message>
    <message id="hackd6.pane.move_to">
      <source>+1 {new}, −1 {old}</source>
      <translation>+1 {new}, −1 {old}</translation>
    </message>
    <message id="hackd6.pane.no_abilities">
      <source>None yet. The first come at level 2, when a game session ends.</source>
      <translation>Ei vielä yhtään. Ensimmäiset tulevat tasolla 2, kun pelikerta päättyy.</translation>
    </message>
    <message id="hackd6.pane.no_effect">
      <source>none</source>
      <translation>ei mitään</translation>
    </message>
    <message id="hackd6.pane.no_implant">
      <source>Pick the implant’s condition</source>
      <translation>Valitse istutteen tila</translation>
    </message>
    <message id="hackd6.pane.no_move">
      <source>Leave them as they are</source>
      <translation>Ei siirtoa</translation>
    </message>
    <message id="hackd6.pane.out_of">
      <source>/ {most} HP</source>
      <translation>/ {most} KP</translation>
    </message>
    <message id="hackd6.pane.pair">
      <source>{first} · {second}</source>
      <translation>{first} · {second}</translation>
    </message>
    <message id="hackd6.pane.pet">
      <source>Tamed: it attacks with your Instinct.</source>
      <translation>Kesy eläin: hyökkää omistajansa Vaistolla.</translation>
    </message>
    <message id="hackd6.pane.plus_one">
      <source>+1 {stat}</source>
      <translation>+1 {stat}</translation>
    </message>
    <message id="hackd6.pane.points" numerus="yes">
      <source>{n} stat points to spend</source>
      <translation>
        <numerusform>{n} ominaisuuspiste käyttämättä</numerusform>
        <numerusform>{n} ominaisuuspistettä käyttämättä</numerusform>
      </translation>
    </message>
    <message id="hackd6.pane.profession">
      <source>Profession</source>
      <translation>Ammatti</translation>
    </message>
    <message id="hackd6.pane.random">
      <source>Pick at random</source>
      <translation>Arvo hahmo</translation>
    </message>
    <message id="hackd6.pane.spend">
      <source>Spend a point: {stat}</source>
      <translation>Käytä piste: {stat}</translation>
    </message>
    <message id="hackd6.pane.stat_is">
      <source>{stat} {value}</source>
      <translation>{stat} {value}</translation>
    </message>
    <message id="hackd6.pane.to_come">
      <source>Abilities to come</source>
      <translation>Tulevat kyvyt</translation>
    </message>
    <message id="hackd6.pane.understood">
      <source>Its purpose is known</source>
      <translation>Tarkoitus on selvillä</translation>
    </message>
    <message id="hackd6.pane.unknown">
      <source>Not yet known: {name}</source>
      <translation>Ei vielä opittu: {name}</translation>
    </message>
    <message id="hackd6.pane.use.dexterity">
      <source>Speed and aim; shooting, dodging and fleeing</source>
      <translation>Nopeus ja tarkkuus; ampuminen, väistö ja pako</translation>
    </message>
    <message id="hackd6.pane.use.instinct">
      <source>Senses and dealing with others; animals and dodging</source>
      <translation>Aistit ja kanssakäyminen; eläimet ja väistö</translation>
    </message>
    <message id="hackd6.pane.use.mind">
      <source>Reasoning and learning; tech weapons, tech armour and dodging</source>
      <translation>Järki ja tieto; teknoaseet, teknopanssarit ja väistö</translation>
    </message>
    <message id="hackd6.pane.use.toughness">
      <source>Muscle and stamina; melee and physical armour</source>
      <translation>Voima ja kestävyys; lähitaistelu ja fyysiset panssarit</translation>
    </message>
    <message id="hackd6.pane.use_this">
      <source>In use: {item}</source>
      <translation>Käytössä: {item}</translation>
    </message>
    <message id="hackd6.pane.ware">
      <source>Type</source>
      <translation>Tyyppi</translation>
    </message>
    <message id="hackd6.pane.ware.armour">
      <source>Armour</source>
      <translation>Panssari</translation>
    </message>
    <message id="hackd6.pane.ware.artefact">
      <source>Artefact</source>
      <translation>Artefakti</translation>
    </message>
    <message id="hackd6.pane.ware.resource">
      <source>Resource</source>
      <translation>Resurssi</translation>
    </message>
    <message id="hackd6.pane.ware.weapon">
      <source>Weapon</source>
      <translation>Ase</translation>
    </message>
    <message id="hackd6.pane.worth">
      <source>Worth in credits</source>
      <translation>Arvo krediitteinä</translation>
    </message>
  </context>
</TS>
