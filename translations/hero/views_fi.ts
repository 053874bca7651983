<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hero.add_to">
      <source>Add: {list}</source>
      <translation>Lisää: {list}</translation>
    </message>
    <message id="hero.add_to_party">
      <source>Add to the party</source>
      <translation>Lisää seurueeseen</translation>
    </message>
    <message id="hero.art_summary" numerus="yes">
      <source>{n} manoeuvres · {points} CP</source>
      <translation>
        <numerusform>{n} liike · {points} CP</numerusform>
        <numerusform>{n} liikettä · {points} CP</numerusform>
      </translation>
    </message>
    <message id="hero.at_random">
      <source>Add one at random</source>
      <translation>Lisää satunnainen</translation>
    </message>
    <message id="hero.bad_dice">
      <source>“{written}” is not dice that Hero uses. Write, say, 4d6N, 2d6, 1½d6 or 1d6+1, with at most 100 dice.</source>
      <translation>”{written}” ei ole Heron noppamerkintä. Kirjoita esimerkiksi 4d6N, 2d6, 1½d6 tai 1d6+1, enintään 100 noppaa.</translation>
    </message>
    <message id="hero.base_and_bought">
      <source>base {base}, {bought:+}</source>
      <translation>pohja {base}, {bought:+}</translation>
    </message>
    <message id="hero.base_only">
      <source>base</source>
      <translation>pohja-arvo</translation>
    </message>
    <message id="hero.chart_tip">
      <source>{name} · DEX {dex} · SPD {spd}</source>
      <translation>{name} · DEX {dex} · SPD {spd}</translation>
    </message>
    <message id="hero.concept">
      <source>Who is this, in a few words?</source>
      <translation>Kuka hän on, parilla sanalla?</translation>
    </message>
    <message id="hero.cost">
      <source>{points} CP</source>
      <translation>{points} CP</translation>
    </message>
    <message id="hero.defence_name.ED">
      <source>Energy (ED)</source>
      <translation>Energia (ED)</translation>
    </message>
    <message id="hero.defence_name.MD">
      <source>Mental (MD)</source>
      <translation>Mieli (MD)</translation>
    </message>
    <message id="hero.defence_name.PD">
      <source>Physical (PD)</source>
      <translation>Fyysinen (PD)</translation>
    </message>
    <message id="hero.defence_name.PowD">
      <source>Power (PowD)</source>
      <translation>Voimat (PowD)</translation>
    </message>
    <message id="hero.done_editing">
      <source>Done</source>
      <translation>Valmis</translation>
    </message>
    <message id="hero.edit_sheet">
      <source>Edit the sheet</source>
      <translation>Muokkaa lomaketta</translation>
    </message>
    <message id="hero.effect.bonus">
      <source>Timed bonus</source>
      <translation>Määräaikainen bonus</translation>
    </message>
    <message id="hero.effect.damage">
      <source>Damage</source>
      <translation>Vahinko</translation>
    </message>
    <message id="hero.effect.healing">
      <source>Healing</source>
      <translation>Parannus</translation>
    </message>
    <message id="hero.effect.other">
      <source>Something else</source>
      <translation>Jokin muu</translation>
    </message>
    <message id="hero.effect.penalty">
      <source>Timed penalty</source>
      <translation>Määräaikainen miinus</translation>
    </message>
    <message id="hero.effect.threshold">
      <source>Must exceed a threshold</source>
      <translation>Kynnyksen ylitys</translation>
    </message>
    <message id="hero.entry">
      <source>{name}: {words}</source>
      <translation>{name}: {words}</translation>
    </message>
    <message id="hero.field.active">
      <source>Active points (a)</source>
      <translation>Aktiiviset pisteet (a)</translation>
    </message>
    <message id="hero.field.adds_strength">
      <source>STR adds to the damage</source>
      <translation>STR lisää vahinkoa</translation>
    </message>
    <message id="hero.field.against">
      <source>Stopped by</source>
      <translation>Suojana</translation>
    </message>
    <message id="hero.field.based_on">
      <source>Based on</source>
      <translation>Perustuu</translation>
    </message>
    <message id="hero.field.cast_with">
      <source>Cast with</source>
      <translation>Loitsintataito</translation>
    </message>
    <message id="hero.field.classes">
      <source>Damage classes (DC)</source>
      <translation>Vahinkoluokat (DC)</translation>
    </message>
    <message id="hero.field.cost">
      <source>Character points</source>
      <translation>Hahmopisteet</translation>
    </message>
    <message id="hero.field.damage.hint">
      <source>2d6 is killing and 4d6N normal. Half dice and pips: 1.5d6, 1d6+1.</source>
      <translation>2d6 on tappavaa ja 4d6N tavallista. Puolikkaat ja lisät: 1,5d6, 1d6+1.</translation>
    </message>
    <message id="hero.field.description">
      <source>Description</source>
      <translation>Kuvaus</translation>
    </message>
    <message id="hero.field.dice">
      <source>Dice</source>
      <translation>Nopat</translation>
    </message>
    <message id="hero.field.dice.hint">
      <source>As damage, 2d6 is killing and 4d6N normal. A plain number needs no roll.</source>
      <translation>Vahinkona 2d6 on tappavaa ja 4d6N tavallista. Pelkkää lukua ei heitetä.</translation>
    </message>
    <message id="hero.field.effect">
      <source>Effect</source>
      <translation>Vaikutus</translation>
    </message>
    <message id="hero.field.fells">
      <source>The target falls</source>
      <translation>Kohde kaatuu</translation>
    </message>
    <message id="hero.field.name">
      <source>Name</source>
      <translation>Nimi</translation>
    </message>
    <message id="hero.field.natural">
      <source>Natural: cannot be disarmed</source>
      <translation>Luontainen: ei voi pudota kädestä</translation>
    </message>
    <message id="hero.field.no_roll">
      <source>No roll</source>
      <translation>Ei heittoa</translation>
    </message>
    <message id="hero.field.ocv">
      <source>OCV bonus</source>
      <translation>OCV-bonus</translation>
    </message>
    <message id="hero.field.radius">
      <source>Radius, m (0: one target)</source>
      <translation>Säde, m (0: yksi kohde)</translation>
    </message>
    <message id="hero.field.ranged">
      <source>Ranged</source>
      <translation>Toimii matkan päästä</translation>
    </message>
    <message id="hero.field.real">
      <source>Real points (r)</source>
      <translation>Todelliset pisteet (r)</translation>
    </message>
    <message id="hero.field.resistant">
      <source>Resistant: stops killing damage too</source>
      <translation>Kestävä: pysäyttää myös tappavaa vahinkoa</translation>
    </message>
    <message id="hero.field.roll">
      <source>Roll</source>
      <translation>Heittoarvo</translation>
    </message>
    <message id="hero.field.scope">
      <source>Apply to</source>
      <translation>Kattavuus</translation>
    </message>
    <message id="hero.field.serves">
      <source>Add to</source>
      <translation>Käyttö</translation>
    </message>
    <message id="hero.field.stat">
      <source>Value</source>
      <translation>Arvo</translation>
    </message>
    <message id="hero.field.strength">
      <source>Added STR</source>
      <translation>Lisä-STR</translation>
    </message>
    <message id="hero.field.strength_minimum">
      <source>STR minimum</source>
      <translation>STR-vaatimus</translation>
    </message>
    <message id="hero.field.stun_only">
      <source>Does STUN only</source>
      <translation>Tekee vain STUN-vahinkoa</translation>
    </message>
    <message id="hero.field.turns">
      <source>Lasts, in turns</source>
      <translation>Kesto vuoroina</translation>
    </message>
    <message id="hero.field.typed_roll">
      <source>A roll that I type in</source>
      <translation>Itse kirjattu arvo</translation>
    </message>
    <message id="hero.field.with_weapons">
      <source>Works with melee weapons too</source>
      <translation>Toimii myös lähiaseilla</translation>
    </message>
    <message id="hero.field.worn">
      <source>Worn (only the best piece counts)</source>
      <translation>Päällä (vain paras osa lasketaan)</translation>
    </message>
    <message id="hero.first_to_act">
      <source>First to act: {next}</source>
      <translation>Ensin toimivat: {next}</translation>
    </message>
    <message id="hero.from_hero_designer">
      <source>From Hero Designer…</source>
      <translation>Hero Designerista…</translation>
    </message>
    <message id="hero.kind.block">
      <source>Block</source>
      <translation>Torjunta</translation>
    </message>
    <message id="hero.kind.disarm">
      <source>Disarm</source>
      <translation>Aseistariisunta</translation>
    </message>
    <message id="hero.kind.dodge">
      <source>Dodge</source>
      <translation>Väistö</translation>
    </message>
    <message id="hero.kind.grab">
      <source>Grab</source>
      <translation>Ote</translation>
    </message>
    <message id="hero.kind.killing">
      <source>Killing strike</source>
      <translation>Tappava isku</translation>
    </message>
    <message id="hero.kind.strike">
      <source>Strike</source>
      <translation>Isku</translation>
    </message>
    <message id="hero.kind.throw">
      <source>Throw, with speed added</source>
      <translation>Heitto, johon vauhti lisätään</translation>
    </message>
    <message id="hero.manoeuvres">
      <source>Manoeuvres</source>
      <translation>Liikkeet</translation>
    </message>
    <message id="hero.meaning.BODY">
      <source>Wounds: dying at 0</source>
      <translation>Haavapisteet: nollassa hahmo on kuoleva</translation>
    </message>
    <message id="hero.meaning.COM">
      <source>Comeliness</source>
      <translation>Ulkonäkö</translation>
    </message>
    <message id="hero.meaning.CON">
      <source>Constitution: more STUN than this in one blow stuns</source>
      <translation>Kunto: tätä suurempi STUN-vahinko kerralla pökerryttää</translation>
    </message>
    <message id="hero.meaning.DCV">
      <source>Defensive combat value: makes you hard to hit</source>
      <translation>Puolustusarvo: vaikeuttaa sinuun osumista</translation>
    </message>
    <message id="hero.meaning.DEX">
      <source>Dexterity: sets OCV, DCV and who acts first</source>
      <translation>Ketteryys: määrää OCV:n, DCV:n ja toimintajärjestyksen</translation>
    </message>
    <message id="hero.meaning.EGO">
      <source>Willpower: resists mental effects</source>
      <translation>Tahdonvoima: suojaa mieleen kohdistuvilta vaikutuksilta</translation>
    </message>
    <message id="hero.meaning.END">
      <source>Endurance: spent on effort, if the party plays with END</source>
      <translation>Jaksaminen: kuluu ponnisteluun, jos seurue käyttää END-sääntöä</translation>
    </message>
    <message id="hero.meaning.INT">
      <source>Intelligence</source>
      <translation>Älykkyys</translation>
    </message>
    <message id="hero.meaning.OCV">
      <source>Offensive combat value: helps to hit</source>
      <translation>Hyökkäysarvo: auttaa osumaan</translation>
    </message>
    <message id="hero.meaning.PRE">
      <source>Presence</source>
      <translation>Karisma</translation>
    </message>
    <message id="hero.meaning.REC">
      <source>Recovery: STUN regained at a time</source>
      <translation>Palautuminen: kerralla palautuva STUN</translation>
    </message>
    <message id="hero.meaning.RUN">
      <source>Metres run in a phase</source>
      <translation>Juoksumatka vaiheessa</translation>
    </message>
    <message id="hero.meaning.SPD">
      <source>Speed: phases in a turn</source>
      <translation>Nopeus: vaiheita vuorossa</translation>
    </message>
    <message id="hero.meaning.STR">
      <source>Strength: 1d6N of damage for every 5</source>
      <translation>Voima: 1d6N vahinkoa jokaista viittä kohti</translation>
    </message>
    <message id="hero.meaning.STUN">
      <source>Stun points: unconscious at 0</source>
      <translation>Tainnutuspisteet: nollassa hahmo on tajuton</translation>
    </message>
    <message id="hero.meaning.defence">
      <source>The normal part stops only normal damage. The resistant part stops killing damage too.</source>
      <translation>Tavallinen osa pysäyttää vain tavallista vahinkoa. Kestävä osa pysäyttää myös tappavaa.</translation>
    </message>
    <message id="hero.now_and_next">
      <source>Now: {now} · Next: {next}</source>
      <translation>Nyt: {now} · Seuraavaksi: {next}</translation>
    </message>
    <message id="hero.out_of">
      <source>{label} {left}/{full}</source>
      <translation>{label} {left}/{full}</translation>
    </message>
    <message id="hero.own_item">
      <source>Make your own…</source>
      <translation>Tee oma…</translation>
    </message>
    <message id="hero.remove_item">
      <source>Remove: {name}</source>
      <translation>Poista: {name}</translation>
    </message>
    <message id="hero.resistant_part">
      <source>Resistant {defence}</source>
      <translation>Kestävä {defence}</translation>
    </message>
    <message id="hero.running_metres">
      <source>Running, m</source>
      <translation>Juoksu, m</translation>
    </message>
    <message id="hero.speed_chart">
      <source>Speed chart</source>
      <translation>Nopeustaulukko</translation>
    </message>
    <message id="hero.start_blank">
      <source>Start from an empty sheet</source>
      <translation>Pohjana tyhjä lomake</translation>
    </message>
    <message id="hero.start_from">
      <source>Start from: {concept}</source>
      <translation>Pohjana: {concept}</translation>
    </message>
    <message id="hero.template">
      <source>Starting point</source>
      <translation>Lähtökohta</translation>
    </message>
    <message id="hero.with_armour">
      <source>{part}; {total} in armour</source>
      <translation>{part}; panssarin kanssa {total}</translation>
    </message>
  </context>
</TS>
