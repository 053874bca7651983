<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hero.advance.level">
      <source>{name} {count:+}</source>
      <translation>{name} {count:+}</translation>
    </message>
    <message id="hero.advance.skill">
      <source>{skill} {roll}-</source>
      <translation>{skill} {roll}-</translation>
    </message>
    <message id="hero.advance.stat">
      <source>{stat} {value}</source>
      <translation>{stat} {value}</translation>
    </message>
    <message id="hero.advances.better_skills">
      <source>A better skill</source>
      <translation>Taidon parannus</translation>
    </message>
    <message id="hero.advances.characteristics">
      <source>Characteristics</source>
      <translation>Ominaisuudet</translation>
    </message>
    <message id="hero.advances.levels">
      <source>Skill levels</source>
      <translation>Tasot</translation>
    </message>
    <message id="hero.advances.manoeuvres">
      <source>A martial manoeuvre</source>
      <translation>Kamppailuliike</translation>
    </message>
    <message id="hero.advances.new_skills">
      <source>A new skill</source>
      <translation>Uusi taito</translation>
    </message>
    <message id="hero.advances.spells">
      <source>A spell</source>
      <translation>Loitsu</translation>
    </message>
    <message id="hero.award_experience">
      <source>Award experience…</source>
      <translation>Anna kokemusta…</translation>
    </message>
    <message id="hero.basis.doubled">
      <source>{edition}th-edition cost, doubled above {usual}</source>
      <translation>{edition}. laitoksen hinta, yli arvon {usual} kaksinkertainen</translation>
    </message>
    <message id="hero.basis.edition">
      <source>{edition}th-edition cost</source>
      <translation>{edition}. laitoksen hinta</translation>
    </message>
    <message id="hero.basis.real">
      <source>its real points</source>
      <translation>loitsun todelliset pisteet</translation>
    </message>
    <message id="hero.basis.real_and_skill">
      <source>its real points, and 3 for {skill}</source>
      <translation>loitsun todelliset pisteet ja 3 taidosta {skill}</translation>
    </message>
    <message id="hero.count">
      <source>× {count}</source>
      <translation>× {count}</translation>
    </message>
    <message id="hero.creature.complications">
      <source>Complications</source>
      <translation>Hankaluudet</translation>
    </message>
    <message id="hero.creature.gear">
      <source>Gear</source>
      <translation>Varusteet</translation>
    </message>
    <message id="hero.creature.languages">
      <source>Languages</source>
      <translation>Kielet</translation>
    </message>
    <message id="hero.creature.lifeless">
      <source>Lifeless</source>
      <translation>Eloton</translation>
    </message>
    <message id="hero.creature.perks">
      <source>Perks and talents</source>
      <translation>Edut ja lahjat</translation>
    </message>
    <message id="hero.cv_differs">
      <source>{name:The} was built for the 5th edition, with CV {there}. This party’s rules make it {here}.</source>
      <translation>{name:The} on tehty 5. laitoksen säännöillä, joilla CV on {there}. Tämän seurueen säännöillä se on {here}.</translation>
    </message>
    <message id="hero.earn" numerus="yes">
      <source>{names:And the} each earn {n:words} points of experience</source>
      <translation>
        <numerusform>{names:And the} saavat kukin yhden kokemuspisteen</numerusform>
        <numerusform>{names:And the} saavat kukin {n:words} kokemuspistettä</numerusform>
      </translation>
    </message>
    <message id="hero.earns" numerus="yes">
      <source>{names:And the} earns {n:words} points of experience</source>
      <translation>
        <numerusform>{names:And the} saa yhden kokemuspisteen</numerusform>
        <numerusform>{names:And the} saa {n:words} kokemuspistettä</numerusform>
      </translation>
    </message>
    <message id="hero.edition.5">
      <source>5th edition</source>
      <translation>5. laitos</translation>
    </message>
    <message id="hero.edition.6">
      <source>6th edition</source>
      <translation>6. laitos</translation>
    </message>
    <message id="hero.experience">
      <source>Experience</source>
      <translation>Kokemus</translation>
    </message>
    <message id="hero.experience.by_table">
      <source>Awarded by the table</source>
      <translation>Pelaajien antamat</translation>
    </message>
    <message id="hero.experience.evening">
      <source>An evening’s adventures</source>
      <translation>Illan seikkailut</translation>
    </message>
    <message id="hero.experience.given_back">
      <source>Given back, since the file’s sheet replaced what they bought</source>
      <translation>Palautettu, koska tiedoston lomake korvasi ostokset</translation>
    </message>
    <message id="hero.experience.in_file">
      <source>Earned in the Hero Designer file</source>
      <translation>Ansaittu Hero Designer -tiedostossa</translation>
    </message>
    <message id="hero.experience.spent_in_file">
      <source>Spent in Hero Designer</source>
      <translation>Käytetty Hero Designerissa</translation>
    </message>
    <message id="hero.experience.summary">
      <source>{unspent} CP to spend, of {earned} earned</source>
      <translation>{unspent} CP käyttämättä, {earned} ansaittu</translation>
    </message>
    <message id="hero.field.charges">
      <source>Charges (0: no limit)</source>
      <translation>Lataukset (0: ei rajaa)</translation>
    </message>
    <message id="hero.field.concentration">
      <source>Concentration</source>
      <translation>Keskittyminen</translation>
    </message>
    <message id="hero.field.count">
      <source>How many</source>
      <translation>Määrä</translation>
    </message>
    <message id="hero.field.covers">
      <source>Covers (none ticked: everything)</source>
      <translation>Suojatut kohdat (tyhjä: kaikki)</translation>
    </message>
    <message id="hero.field.endurance">
      <source>END for each use</source>
      <translation>END käyttökerralta</translation>
    </message>
    <message id="hero.field.kind">
      <source>Kind</source>
      <translation>Laji</translation>
    </message>
    <message id="hero.field.nnd">
      <source>NND: STUN that no defence stops</source>
      <translation>NND: STUN-vahinko, jota suojat eivät pysäytä</translation>
    </message>
    <message id="hero.field.piercing">
      <source>Armour piercing: halves the defence</source>
      <translation>Läpäisevä: puolittaa suojan</translation>
    </message>
    <message id="hero.field.recharge">
      <source>They come back</source>
      <translation>Palautuvat</translation>
    </message>
    <message id="hero.field.self_only">
      <source>Self only</source>
      <translation>Vain itseen</translation>
    </message>
    <message id="hero.field.time">
      <source>Casting takes</source>
      <translation>Loitsinta vie</translation>
    </message>
    <message id="hero.field.usual">
      <source>the usual</source>
      <translation>tavallinen</translation>
    </message>
    <message id="hero.how_many_points">
      <source>How many points of experience?</source>
      <translation>Montako kokemuspistettä?</translation>
    </message>
    <message id="hero.keep_house">
      <source>Keep these rules</source>
      <translation>Pidä nämä säännöt</translation>
    </message>
    <message id="hero.learns" numerus="yes">
      <source>{name:The} spends {n:words} points on {what}</source>
      <translation>
        <numerusform>{name:The} käyttää pisteen, ja lomakkeelle tulee {what}</numerusform>
        <numerusform>{name:The} käyttää {n:words} pistettä, ja lomakkeelle tulee {what}</numerusform>
      </translation>
    </message>
    <message id="hero.ledger">
      <source>Ledger</source>
      <translation>Kirjanpito</translation>
    </message>
    <message id="hero.ledger_line">
      <source>{points:+} · {what}</source>
      <translation>{points:+} · {what}</translation>
    </message>
    <message id="hero.ledger_line.dated">
      <source>{points:+} · {what} · game session {session}</source>
      <translation>{points:+} · {what} · pelikerta {session}</translation>
    </message>
    <message id="hero.money">
      <source>Money, in silver</source>
      <translation>Hopearahat</translation>
    </message>
    <message id="hero.recharge.fight">
      <source>after each fight</source>
      <translation>joka taistelun jälkeen</translation>
    </message>
    <message id="hero.recharge.never">
      <source>never</source>
      <translation>ei koskaan</translation>
    </message>
    <message id="hero.recharge.rest">
      <source>with a rest</source>
      <translation>levon jälkeen</translation>
    </message>
    <message id="hero.save_points">
      <source>Save the points</source>
      <translation>Säästä pisteet</translation>
    </message>
    <message id="hero.silver" numerus="yes">
      <source>{n} silver pieces</source>
      <translation>
        <numerusform>{n} hopearaha</numerusform>
        <numerusform>{n} hopearahaa</numerusform>
      </translation>
    </message>
    <message id="hero.spend_experience">
      <source>Spend experience</source>
      <translation>Kokemuksen käyttö</translation>
    </message>
    <message id="hero.spend_on" numerus="yes">
      <source>{name:The} has {n:words} points to spend. On what?</source>
      <translation>
        <numerusform>{name:Ade} on yksi piste. Mihin se käytetään?</numerusform>
        <numerusform>{name:Ade} on {n:words} pistettä. Mihin ne käytetään?</numerusform>
      </translation>
    </message>
    <message id="hero.too_few_points">
      <source>It costs {cost} CP, and there are {unspent} to spend.</source>
      <translation>Hinta on {cost} CP, ja käytettävissä on {unspent}.</translation>
    </message>
    <message id="hero.trouble.code">
      <source>Code or conviction</source>
      <translation>Periaate</translation>
    </message>
    <message id="hero.trouble.debt">
      <source>Debt</source>
      <translation>Velka</translation>
    </message>
    <message id="hero.trouble.dependent">
      <source>Dependant</source>
      <translation>Huollettava</translation>
    </message>
    <message id="hero.trouble.hunted">
      <source>Hunted</source>
      <translation>Takaa-ajettu</translation>
    </message>
    <message id="hero.trouble.other">
      <source>Something else</source>
      <translation>Jokin muu</translation>
    </message>
    <message id="hero.trouble.rival">
      <source>Rival</source>
      <translation>Kilpailija</translation>
    </message>
    <message id="hero.trouble.secret">
      <source>Secret</source>
      <translation>Salaisuus</translation>
    </message>
    <message id="hero.update.accept">
      <source>Update</source>
      <translation>Päivitä</translation>
    </message>
    <message id="hero.update.filter">
      <source>Hero Designer (*.hdc)</source>
      <translation>Hero Designer (*.hdc)</translation>
    </message>
    <message id="hero.update.keeps">
      <source>The sheet of “{name}” replaces the present one. Wounds, notes, money, gear and typed-in active points stay.</source>
      <translation>Hahmon ”{name}” lomake korvaa nykyisen. Haavat, muistiinpanot, rahat, varusteet ja itse kirjatut aktiiviset pisteet säilyvät.</translation>
    </message>
    <message id="hero.update.not_a_sheet">
      <source>{file} is not a Hero Designer character.</source>
      <translation>{file} ei ole Hero Designerin hahmo.</translation>
    </message>
    <message id="hero.update.title">
      <source>Update {name:the} from this file?</source>
      <translation>Päivitetäänkö {name:the} tästä tiedostosta?</translation>
    </message>
    <message id="hero.update_from_file">
      <source>Update from file…</source>
      <translation>Päivitä tiedostosta…</translation>
    </message>
    <message id="hero.updated">
      <source>{name:Own} sheet is updated from a file</source>
      <translation>{name:Gen} hahmolomake päivitetään tiedostosta</translation>
    </message>
    <message id="hero.use_fifth">
      <source>Use the 5th-edition preset</source>
      <translation>Ota 5. laitoksen säännöt käyttöön</translation>
    </message>
  </context>
</TS>
