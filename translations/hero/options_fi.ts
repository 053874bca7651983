<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hero.acts_first">
      <source>{name:The} acts now</source>
      <translation>{name:The} toimii nyt</translation>
    </message>
    <message id="hero.against_nerve">
      <source>To reach {nerve}: {chance}</source>
      <translation>Vähintään {nerve}: {chance}</translation>
    </message>
    <message id="hero.aim_at">
      <source>Aim at</source>
      <translation>Tähtäys</translation>
    </message>
    <message id="hero.anywhere">
      <source>Anywhere</source>
      <translation>Minne sattuu</translation>
    </message>
    <message id="hero.backlash">
      <source>a failure costs {dice} STUN</source>
      <translation>epäonnistuminen vie {dice} STUN</translation>
    </message>
    <message id="hero.blind">
      <source>blind</source>
      <translation>sokea</translation>
    </message>
    <message id="hero.bonds">
      <source>the bonds have {body} BODY and a defence of {defence}</source>
      <translation>siteillä on {body} BODY ja suoja {defence}</translation>
    </message>
    <message id="hero.boss_scaled" numerus="yes">
      <source>{name:The} is a match for {n:words} heroes</source>
      <translation>
        <numerusform>{name:The} vetää vertoja yhdelle sankarille</numerusform>
        <numerusform>{name:The} vetää vertoja {n} sankarille</numerusform>
      </translation>
    </message>
    <message id="hero.caught_out">
      <source>{name:The} is taken by surprise, and loses the phase</source>
      <translation>{name:The} yllättyy ja menettää vaiheensa</translation>
    </message>
    <message id="hero.charges.fight" numerus="yes">
      <source>{n} charges a fight</source>
      <translation>
        <numerusform>{n} lataus taistelua kohti</numerusform>
        <numerusform>{n} latausta taistelua kohti</numerusform>
      </translation>
    </message>
    <message id="hero.charges.never" numerus="yes">
      <source>{n} uses in all</source>
      <translation>
        <numerusform>{n} käyttökerta</numerusform>
        <numerusform>{n} käyttökertaa</numerusform>
      </translation>
    </message>
    <message id="hero.charges.rest" numerus="yes">
      <source>{n} charges a day</source>
      <translation>
        <numerusform>{n} lataus päivässä</numerusform>
        <numerusform>{n} latausta päivässä</numerusform>
      </translation>
    </message>
    <message id="hero.circumstances">
      <source>Words and deeds</source>
      <translation>Sanat ja teot</translation>
    </message>
    <message id="hero.concentration.half">
      <source>half DCV while casting</source>
      <translation>loitsiessa puolet DCV:stä</translation>
    </message>
    <message id="hero.concentration.none">
      <source>full DCV</source>
      <translation>täysi DCV</translation>
    </message>
    <message id="hero.concentration.total">
      <source>DCV 0 while casting</source>
      <translation>loitsiessa DCV 0</translation>
    </message>
    <message id="hero.covers">
      <source>locations {rolls}</source>
      <translation>osumakohdat {rolls}</translation>
    </message>
    <message id="hero.daunted.0">
      <source>{name:The} is not impressed</source>
      <translation>{name:The} ei hätkähdä</translation>
    </message>
    <message id="hero.daunted.1">
      <source>{name:The} hesitates, and will act last</source>
      <translation>{name:The} epäröi ja toimii viimeisenä</translation>
    </message>
    <message id="hero.daunted.2">
      <source>{name:The} falters, and will lose half a phase</source>
      <translation>{name:The} horjuu ja menettää puoli vaihetta</translation>
    </message>
    <message id="hero.daunted.3">
      <source>{name:The} is awed, and will lose a phase</source>
      <translation>{name:The} kauhistuu ja menettää vaiheen</translation>
    </message>
    <message id="hero.defence_halved">
      <source>armour piercing halves the defence</source>
      <translation>läpäisevä isku puolittaa suojan</translation>
    </message>
    <message id="hero.effect.entangle">
      <source>Entangle</source>
      <translation>Sitominen</translation>
    </message>
    <message id="hero.effect.flash">
      <source>Flash</source>
      <translation>Sokaisu</translation>
    </message>
    <message id="hero.effect.shield">
      <source>Timed resistant defence</source>
      <translation>Määräaikainen kestävä suoja</translation>
    </message>
    <message id="hero.effect_of.entangle">
      <source>Entangle {dice}</source>
      <translation>sitoo {dice}</translation>
    </message>
    <message id="hero.effect_of.flash">
      <source>Flash {dice}</source>
      <translation>sokaisee {dice}</translation>
    </message>
    <message id="hero.effect_of.shield">
      <source>{defences} resistant</source>
      <translation>{defences} kestävää suojaa</translation>
    </message>
    <message id="hero.end">
      <source>END</source>
      <translation>END</translation>
    </message>
    <message id="hero.end_cost">
      <source>{end} END</source>
      <translation>{end} END</translation>
    </message>
    <message id="hero.extra_dice">
      <source>{dice:+}d6</source>
      <translation>{dice:+}d6</translation>
    </message>
    <message id="hero.frozen">
      <source>{name:The} stands frozen, and loses the phase</source>
      <translation>{name:The} jähmettyy ja menettää vaiheensa</translation>
    </message>
    <message id="hero.half_move.away">
      <source>Half move away</source>
      <translation>Puolikas siirto kauemmas</translation>
    </message>
    <message id="hero.half_move.closer">
      <source>Half move closer</source>
      <translation>Puolikas siirto lähemmäs</translation>
    </message>
    <message id="hero.half_move.hint">
      <source>{metres} m, and then an attack</source>
      <translation>{metres} m ja sitten hyökkäys</translation>
    </message>
    <message id="hero.hold">
      <source>Hold the action</source>
      <translation>Pidätä toiminto</translation>
    </message>
    <message id="hero.hold.hint">
      <source>Use it at any time before the next phase.</source>
      <translation>Sen voi käyttää milloin vain ennen seuraavaa vaihetta.</translation>
    </message>
    <message id="hero.holds_action">
      <source>{name:The} waits for the right moment</source>
      <translation>{name:The} odottaa oikeaa hetkeä</translation>
    </message>
    <message id="hero.is.blinded">
      <source>blinded</source>
      <translation>sokaistu</translation>
    </message>
    <message id="hero.is.daunted">
      <source>daunted</source>
      <translation>säikähtänyt</translation>
    </message>
    <message id="hero.is.entangled">
      <source>entangled</source>
      <translation>sidottu</translation>
    </message>
    <message id="hero.is.holding">
      <source>holding an action</source>
      <translation>toiminto pidätetty</translation>
    </message>
    <message id="hero.is.surprised">
      <source>surprised</source>
      <translation>yllätetty</translation>
    </message>
    <message id="hero.is.surrendered">
      <source>surrendered</source>
      <translation>antautunut</translation>
    </message>
    <message id="hero.is_blinded" numerus="yes">
      <source>{name:The} is blinded for {n:words} segments</source>
      <translation>
        <numerusform>{name:The} sokaistuu segmentin ajaksi</numerusform>
        <numerusform>{name:The} sokaistuu {n} segmentin ajaksi</numerusform>
      </translation>
    </message>
    <message id="hero.is_entangled">
      <source>{name:The} is caught fast</source>
      <translation>{name:The} jää kiinni</translation>
    </message>
    <message id="hero.jolt.move_by">
      <source>A Move By costs the attacker a third of its damage.</source>
      <translation>Ohijuoksuiskun tekijä kärsii kolmanneksen vahingosta.</translation>
    </message>
    <message id="hero.jolt.move_through">
      <source>A Move Through costs the attacker half of its damage.</source>
      <translation>Rynnäkön tekijä kärsii puolet vahingosta.</translation>
    </message>
    <message id="hero.jolted">
      <source>The impact jars {name:the} too</source>
      <translation>Törmäys tärähtää myös {name:ill}</translation>
    </message>
    <message id="hero.just_attacked">
      <source>Not in the segment of one’s own attack.</source>
      <translation>Ei onnistu samassa segmentissä kuin oma hyökkäys.</translation>
    </message>
    <message id="hero.knocked_back">
      <source>{name:The} is thrown back {metres} m, and falls</source>
      <translation>{name:The} lentää {metres} m taaksepäin ja kaatuu</translation>
    </message>
    <message id="hero.lands_on.arms">
      <source>The blow lands on an arm</source>
      <translation>Isku osuu käsivarteen</translation>
    </message>
    <message id="hero.lands_on.chest">
      <source>The blow lands on the chest</source>
      <translation>Isku osuu rintaan</translation>
    </message>
    <message id="hero.lands_on.feet">
      <source>The blow lands on a foot</source>
      <translation>Isku osuu jalkaterään</translation>
    </message>
    <message id="hero.lands_on.hands">
      <source>The blow lands on a hand</source>
      <translation>Isku osuu käteen</translation>
    </message>
    <message id="hero.lands_on.head">
      <source>The blow lands on the head</source>
      <translation>Isku osuu päähän</translation>
    </message>
    <message id="hero.lands_on.legs">
      <source>The blow lands on a leg</source>
      <translation>Isku osuu sääreen</translation>
    </message>
    <message id="hero.lands_on.shoulders">
      <source>The blow lands on a shoulder</source>
      <translation>Isku osuu olkapäähän</translation>
    </message>
    <message id="hero.lands_on.stomach">
      <source>The blow lands in the stomach</source>
      <translation>Isku osuu vatsaan</translation>
    </message>
    <message id="hero.lands_on.thighs">
      <source>The blow lands on a thigh</source>
      <translation>Isku osuu reiteen</translation>
    </message>
    <message id="hero.lands_on.vitals">
      <source>The blow finds a vital spot</source>
      <translation>Isku osuu arkaan paikkaan</translation>
    </message>
    <message id="hero.last_charge">
      <source>{name:The} has used the last charge of {item:the}</source>
      <translation>{name:The} käytti {item:gen} viimeisen latauksen</translation>
    </message>
    <message id="hero.last_dice.half_location">
      <source>Give the whole dice first, then the half die, and last three more that say where it lands.</source>
      <translation>Anna ensin kokonaiset nopat, sitten puolikas ja viimeisinä kolme osumakohdan noppaa.</translation>
    </message>
    <message id="hero.last_dice.location">
      <source>Roll three more dice and give them last: they say where it lands.</source>
      <translation>Heitä kolme noppaa lisää ja anna ne viimeisinä: ne kertovat osumakohdan.</translation>
    </message>
    <message id="hero.left" numerus="yes">
      <source>{n} left</source>
      <translation>
        <numerusform>{n} jäljellä</numerusform>
        <numerusform>{n} jäljellä</numerusform>
      </translation>
    </message>
    <message id="hero.lifeless">
      <source>Lifeless: NND and Presence attacks do nothing</source>
      <translation>Eloton: NND- ja karismahyökkäykset eivät tehoa</translation>
    </message>
    <message id="hero.location.arms">
      <source>arms</source>
      <translation>käsivarret</translation>
    </message>
    <message id="hero.location.chest">
      <source>chest</source>
      <translation>rinta</translation>
    </message>
    <message id="hero.location.feet">
      <source>feet</source>
      <translation>jalkaterät</translation>
    </message>
    <message id="hero.location.hands">
      <source>hands</source>
      <translation>kädet</translation>
    </message>
    <message id="hero.location.head">
      <source>head</source>
      <translation>pää</translation>
    </message>
    <message id="hero.location.legs">
      <source>legs</source>
      <translation>sääret</translation>
    </message>
    <message id="hero.location.shoulders">
      <source>shoulders</source>
      <translation>hartiat</translation>
    </message>
    <message id="hero.location.stomach">
      <source>stomach</source>
      <translation>vatsa</translation>
    </message>
    <message id="hero.location.thighs">
      <source>thighs</source>
      <translation>reidet</translation>
    </message>
    <message id="hero.location.vitals">
      <source>vitals</source>
      <translation>arat paikat</translation>
    </message>
    <message id="hero.looms">
      <source>{name:The} makes a Presence attack of {total}</source>
      <translation>{name:The} tekee karismahyökkäyksen teholla {total}</translation>
    </message>
    <message id="hero.loses_to.backlash">
      <source>The spell turns on {name:the}, for {stun} STUN</source>
      <translation>Loitsu kääntyy {name:par} vastaan ja vie {stun} STUN</translation>
    </message>
    <message id="hero.loses_to.overexertion">
      <source>{name:The} is out of breath, and the effort costs {stun} STUN</source>
      <translation>{name:The} on hengästynyt, ja ponnistus vie {stun} STUN</translation>
    </message>
    <message id="hero.meaning.DMCV">
      <source>Defensive mental combat value</source>
      <translation>Mielen puolustusarvo</translation>
    </message>
    <message id="hero.meaning.OMCV">
      <source>Offensive mental combat value</source>
      <translation>Mielen hyökkäysarvo</translation>
    </message>
    <message id="hero.minus_classes">
      <source>− {classes} DC ({label})</source>
      <translation>− {classes} DC ({label})</translation>
    </message>
    <message id="hero.needs_run_up">
      <source>It needs a run-up: the target must be at least {metres} m away.</source>
      <translation>Vauhtia on otettava: kohteen pitää olla vähintään {metres} m:n päässä.</translation>
    </message>
    <message id="hero.needs_whole_phase">
      <source>That takes a whole phase, and half of this one is gone.</source>
      <translation>Se vie kokonaisen vaiheen, ja tästä on jo puolet käytetty.</translation>
    </message>
    <message id="hero.nnd">
      <source>no normal defence (NND)</source>
      <translation>ohittaa suojat (NND)</translation>
    </message>
    <message id="hero.no_charges">
      <source>No charges are left.</source>
      <translation>Lataukset ovat lopussa.</translation>
    </message>
    <message id="hero.no_longer.blinded">
      <source>{name:The} can see again</source>
      <translation>{name:The} näkee taas</translation>
    </message>
    <message id="hero.no_longer.entangled">
      <source>{name:The} is cut free</source>
      <translation>{name:The} pääsee siteistään</translation>
    </message>
    <message id="hero.no_longer.spent">
      <source>{name:Own} charges are all back</source>
      <translation>Kaikki {name:gen} lataukset palautuvat</translation>
    </message>
    <message id="hero.no_longer.surrendered">
      <source>{name:The} takes up the fight again</source>
      <translation>{name:The} jatkaa taistelua</translation>
    </message>
    <message id="hero.not_while_surprised">
      <source>Not while surprised.</source>
      <translation>Ei onnistu yllätettynä.</translation>
    </message>
    <message id="hero.now.surrendered">
      <source>{name:The} surrenders</source>
      <translation>{name:The} antautuu</translation>
    </message>
    <message id="hero.on_average">
      <source>On average {stun} STUN and {body} BODY get through</source>
      <translation>Läpi menee keskimäärin {stun} STUN ja {body} BODY</translation>
    </message>
    <message id="hero.once_a_fight">
      <source>That works only once in a fight.</source>
      <translation>Se tehoaa vain kerran taistelussa.</translation>
    </message>
    <message id="hero.piercing">
      <source>armour piercing</source>
      <translation>läpäisevä</translation>
    </message>
    <message id="hero.presence.hint">
      <source>Reach their PRE or EGO and they hesitate. At +10 they lose half a phase, at +20 all of it, and at +30 they give up.</source>
      <translation>Kun tulos yltää PRE- tai EGO-arvoon, vastustaja epäröi. +10 vie puoli vaihetta, +20 koko vaiheen, ja +30 saa sen antautumaan.</translation>
    </message>
    <message id="hero.presence_attack">
      <source>Presence attack</source>
      <translation>Karismahyökkäys</translation>
    </message>
    <message id="hero.presence_attack.hint">
      <source>Takes no time.</source>
      <translation>Ei vie aikaa.</translation>
    </message>
    <message id="hero.presence_roll">
      <source>{name:The} tries to daunt them: roll {dice}</source>
      <translation>{name:The} yrittää säikäyttää vastustajat: heitä {dice}</translation>
    </message>
    <message id="hero.runs_away">
      <source>{name:The} loses heart and runs</source>
      <translation>{name:The} menettää rohkeutensa ja pakenee</translation>
    </message>
    <message id="hero.runs_to">
      <source>{name:The} runs {metres} m to reach {target:the}</source>
      <translation>{name:The} juoksee {metres} m {target:gen} luo</translation>
    </message>
    <message id="hero.scope.overall">
      <source>all skill rolls and all combat</source>
      <translation>kaikki taitoheitot ja taistelu</translation>
    </message>
    <message id="hero.scope.skills">
      <source>all skill rolls</source>
      <translation>kaikki taitoheitot</translation>
    </message>
    <message id="hero.self_only">
      <source>self only</source>
      <translation>vain itseen</translation>
    </message>
    <message id="hero.shielded">
      <source>{power:The} protects {name:the}</source>
      <translation>{power:The} suojaa {name:par}</translation>
    </message>
    <message id="hero.switch.endurance">
      <source>END and charges</source>
      <translation>END ja lataukset</translation>
    </message>
    <message id="hero.switch.endurance.help">
      <source>Blows, spells and running cost END, and charges run out. With no END left, effort costs STUN.</source>
      <translation>Iskut, loitsut ja juoksu kuluttavat END-pisteitä, ja lataukset loppuvat. Kun END loppuu, ponnistelu vie STUN-pisteitä.</translation>
    </message>
    <message id="hero.switch.half_phases">
      <source>Half phases</source>
      <translation>Puolivaiheet</translation>
    </message>
    <message id="hero.switch.half_phases.help">
      <source>A half move, standing up or picking up a weapon takes half the phase, and leaves an attack.</source>
      <translation>Puolikas siirto, nouseminen tai aseen poimiminen vie puoli vaihetta, ja sen jälkeen voi vielä hyökätä.</translation>
    </message>
    <message id="hero.switch.held_actions">
      <source>Held actions</source>
      <translation>Pidätetyt toiminnot</translation>
    </message>
    <message id="hero.switch.held_actions.help">
      <source>Wait in your phase, then act before someone else or defend at no cost.</source>
      <translation>Odota omassa vaiheessasi ja toimi sitten ennen toista tai puolustaudu vaihetta menettämättä.</translation>
    </message>
    <message id="hero.switch.hit_locations">
      <source>Hit locations</source>
      <translation>Osumakohdat</translation>
    </message>
    <message id="hero.switch.hit_locations.help">
      <source>Three more dice with the damage say where a blow lands. It can also be aimed, at a penalty.</source>
      <translation>Kolme lisänoppaa vahinkoheitossa kertoo, mihin isku osuu. Iskun voi myös tähdätä miinuksella.</translation>
    </message>
    <message id="hero.switch.knockback">
      <source>Knockback</source>
      <translation>Sinkoutuminen</translation>
    </message>
    <message id="hero.switch.knockback.help">
      <source>A heavy hit throws its target back and down. The app rolls for it.</source>
      <translation>Kova osuma paiskaa kohteen taaksepäin ja nurin. Sovellus heittää nopat.</translation>
    </message>
    <message id="hero.switch.lone_boss">
      <source>A lone boss matches the party</source>
      <translation>Yksinäinen päävastus mitoitetaan seurueelle</translation>
    </message>
    <message id="hero.switch.lone_boss.help">
      <source>A single opponent of challenge 2 or more gets the SPD, STUN and BODY for a hard fight.</source>
      <translation>Yksinäinen vastustaja, jonka haaste on vähintään 2, saa kovaan taisteluun sopivat SPD-, STUN- ja BODY-arvot.</translation>
    </message>
    <message id="hero.switch.mental_combat_value">
      <source>Mental combat value</source>
      <translation>Mielen taisteluarvo</translation>
    </message>
    <message id="hero.switch.mental_combat_value.help">
      <source>Attacks on the mind use OMCV and DMCV, which come from EGO, and ignore range.</source>
      <translation>Mieleen kohdistuvat hyökkäykset käyttävät EGO-arvosta johdettuja OMCV- ja DMCV-arvoja, eikä etäisyys vaikuta niihin.</translation>
    </message>
    <message id="hero.switch.opponent_tactics">
      <source>Opponents look after themselves</source>
      <translation>Vastustajat varjelevat nahkaansa</translation>
    </message>
    <message id="hero.switch.opponent_tactics.help">
      <source>The wary Dodge and Block when hurt, and flee or surrender when it goes badly.</source>
      <translation>Varovaiset väistävät ja torjuvat haavoituttuaan ja pakenevat tai antautuvat, kun käy huonosti.</translation>
    </message>
    <message id="hero.switch.presence_attacks">
      <source>Presence attacks</source>
      <translation>Karismahyökkäykset</translation>
    </message>
    <message id="hero.switch.presence_attacks.help">
      <source>Once in a fight, a character can try to daunt the opponents. It takes no time.</source>
      <translation>Kerran taistelussa hahmo voi yrittää säikäyttää vastustajat. Se ei vie aikaa.</translation>
    </message>
    <message id="hero.switch.strength_minimums">
      <source>STR minimums</source>
      <translation>Aseiden STR-vaatimukset</translation>
    </message>
    <message id="hero.switch.strength_minimums.help">
      <source>A weapon that is too heavy costs 1 OCV and 1 DC for every 5 STR, or part of it, that you lack.</source>
      <translation>Liian raskas ase vie 1 OCV ja 1 DC jokaista alkavaa viittä puuttuvaa STR-pistettä kohti.</translation>
    </message>
    <message id="hero.tend_first">
      <source>{name:The} is dying: stop the bleeding first.</source>
      <translation>{name:The} on kuolemaisillaan: tyrehdyttäkää ensin verenvuoto.</translation>
    </message>
    <message id="hero.time.full">
      <source>a whole phase</source>
      <translation>koko vaihe</translation>
    </message>
    <message id="hero.time.half">
      <source>half a phase</source>
      <translation>puoli vaihetta</translation>
    </message>
    <message id="hero.time.long">
      <source>too slow for a fight</source>
      <translation>liian hidas taisteluun</translation>
    </message>
    <message id="hero.times">
      <source>{stat} × {times}</source>
      <translation>{stat} × {times}</translation>
    </message>
    <message id="hero.too_slow">
      <source>It takes too long for a fight.</source>
      <translation>Taistelussa siihen ei ole aikaa.</translation>
    </message>
    <message id="hero.too_weak">
      <source>too heavy</source>
      <translation>liian raskas ase</translation>
    </message>
    <message id="hero.torn">
      <source>{torn} BODY torn off past a defence of {defence}, {left} to go</source>
      <translation>Siteistä repeää {torn} BODY (suoja {defence}), jäljellä {left}</translation>
    </message>
    <message id="hero.touch">
      <source>by touch</source>
      <translation>kosketuksella</translation>
    </message>
    <message id="hero.uses_held_action">
      <source>{name:The} seizes the moment</source>
      <translation>{name:The} tarttuu tilaisuuteen</translation>
    </message>
    <message id="hero.uses_power">
      <source>{name:The} uses {power:one}</source>
      <translation>{name:The} käyttää {power:par}</translation>
    </message>
  </context>
</TS>
