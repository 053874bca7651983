<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="dice.bad_damage">
      <source>Hero damage is written as 4d6N, 3½d6N or 2d6+1K.</source>
      <translation>Heron vahinko kirjoitetaan muodossa 4d6N, 3½d6N tai 2d6+1K.</translation>
    </message>
    <message id="dice.bad_face">
      <source>A {die} cannot show {face}.</source>
      <translation>Nopassa {die} ei ole silmälukua {face}.</translation>
    </message>
    <message id="dice.bad_sides">
      <source>A die has from 1 to {limit} sides.</source>
      <translation>Nopassa on 1–{limit} sivua.</translation>
    </message>
    <message id="dice.bare_k">
      <source>Write kh to keep the highest d6. Hero damage is written as 2d6+1K.</source>
      <translation>Kirjoita kh, jos suurin d6 pidetään. Heron vahinko kirjoitetaan muodossa 2d6+1K.</translation>
    </message>
    <message id="dice.division_by_zero">
      <source>This divides by zero.</source>
      <translation>Tässä jaetaan nollalla.</translation>
    </message>
    <message id="dice.drops_all">
      <source>This would drop every die. To add dice, put a + between them.</source>
      <translation>Tämä hylkäisi kaikki nopat. Jos nopat lasketaan yhteen, kirjoita väliin +.</translation>
    </message>
    <message id="dice.edge_in_words">
      <source>In words, advantage and disadvantage work only for one d20. Use the tray’s buttons, or --advantage and --disadvantage.</source>
      <translation>Sanana etu ja haitta toimivat vain yhdelle d20:lle. Käytä tarjottimen painikkeita tai valitsimia --advantage ja --disadvantage.</translation>
    </message>
    <message id="dice.empty">
      <source>Type a formula, such as 2d6+1.</source>
      <translation>Kirjoita kaava, esimerkiksi 2d6+1.</translation>
    </message>
    <message id="dice.explodes_forever">
      <source>This die would explode for ever.</source>
      <translation>Tämä noppa räjähtäisi loputtomiin.</translation>
    </message>
    <message id="dice.explodes_twice">
      <source>One ! is enough: each extra die explodes too.</source>
      <translation>Yksi ! riittää: myös lisänopat räjähtävät.</translation>
    </message>
    <message id="dice.fate_as_d6">
      <source>Fate dice as d6: 1–2 is minus, 3–4 blank, 5–6 plus</source>
      <translation>Fate-nopat d6:lla: 1–2 on miinus, 3–4 tyhjä, 5–6 plus</translation>
    </message>
    <message id="dice.hint.digits">
      <source>to read dice as digits, write {formula}</source>
      <translation>jos nopat luetaan luvun numeroiksi, kirjoita {formula}</translation>
    </message>
    <message id="dice.hint.explode">
      <source>to explode on {faces}, write {formula}</source>
      <translation>jos nopan pitää räjähtää aina, kun tulos on {faces}, kirjoita {formula}</translation>
    </message>
    <message id="dice.keeps_exploded">
      <source>Of dice that explode with x, only one can be kept: write kh1 or kl1.</source>
      <translation>Merkillä x räjähtävistä nopista voi pitää vain yhden: kirjoita kh1 tai kl1.</translation>
    </message>
    <message id="dice.mixed_rerolls">
      <source>Use either ro or rr on the same dice, not both.</source>
      <translation>Samoille nopille käy joko ro tai rr, eivät molemmat.</translation>
    </message>
    <message id="dice.more_faces" numerus="yes">
      <source>{n} more faces are needed ({die}).</source>
      <translation>
        <numerusform>Tarvitaan vielä {n} silmäluku ({die}).</numerusform>
        <numerusform>Tarvitaan vielä {n} silmälukua ({die}).</numerusform>
      </translation>
    </message>
    <message id="dice.not_a_face">
      <source>“{part}” is not the face of a die.</source>
      <translation>”{part}” ei ole nopan silmäluku.</translation>
    </message>
    <message id="dice.odds_too_large">
      <source>Too many outcomes to work out the exact odds.</source>
      <translation>Tuloksia on liikaa tarkkojen todennäköisyyksien laskemiseen.</translation>
    </message>
    <message id="dice.outcome.always">
      <source>{total}, special success</source>
      <translation>{total}, erityinen onnistuminen</translation>
    </message>
    <message id="dice.outcome.damage">
      <source>{stun} STUN, {body} BODY</source>
      <translation>{stun} STUN, {body} BODY</translation>
    </message>
    <message id="dice.outcome.failure">
      <source>{total}, failure by {margin}</source>
      <translation>{total}, epäonnistui {margin} pisteellä</translation>
    </message>
    <message id="dice.outcome.met">
      <source>success</source>
      <translation>onnistui</translation>
    </message>
    <message id="dice.outcome.missed">
      <source>failure</source>
      <translation>epäonnistui</translation>
    </message>
    <message id="dice.outcome.never">
      <source>{total}, special failure</source>
      <translation>{total}, erityinen epäonnistuminen</translation>
    </message>
    <message id="dice.outcome.success">
      <source>{total}, success by {margin}</source>
      <translation>{total}, onnistui {margin} pisteellä</translation>
    </message>
    <message id="dice.outcome.successes" numerus="yes">
      <source>{n} successes</source>
      <translation>
        <numerusform>{n} onnistuminen</numerusform>
        <numerusform>{n} onnistumista</numerusform>
      </translation>
    </message>
    <message id="dice.read.at_least">
      <source>{number} or more</source>
      <translation>vähintään {number}</translation>
    </message>
    <message id="dice.read.at_most">
      <source>{number} or less</source>
      <translation>enintään {number}</translation>
    </message>
    <message id="dice.read.brackets">
      <source>({what})</source>
      <translation>({what})</translation>
    </message>
    <message id="dice.read.chain">
      <source>{steps:sum}</source>
      <translation>{steps:sum}</translation>
    </message>
    <message id="dice.read.comment">
      <source>{what} · comment: “{comment}”</source>
      <translation>{what} · kommentti: ”{comment}”</translation>
    </message>
    <message id="dice.read.compound">
      <source>a die that shows {face} is rolled again and added to</source>
      <translation>tuloksella {face} noppa heitetään uudelleen ja luvut lasketaan yhteen</translation>
    </message>
    <message id="dice.read.count">
      <source>count those that show {faces}</source>
      <translation>lasketaan ne, joiden tulos on {faces}</translation>
    </message>
    <message id="dice.read.d10" numerus="yes">
      <source>{n} ten-sided dice</source>
      <translation>
        <numerusform>kymmensivuinen noppa</numerusform>
        <numerusform>{n} kymmensivuista noppaa</numerusform>
      </translation>
    </message>
    <message id="dice.read.d100" numerus="yes">
      <source>{n} hundred-sided dice</source>
      <translation>
        <numerusform>satasivuinen noppa</numerusform>
        <numerusform>{n} satasivuista noppaa</numerusform>
      </translation>
    </message>
    <message id="dice.read.d12" numerus="yes">
      <source>{n} twelve-sided dice</source>
      <translation>
        <numerusform>kaksitoistasivuinen noppa</numerusform>
        <numerusform>{n} kaksitoistasivuista noppaa</numerusform>
      </translation>
    </message>
    <message id="dice.read.d2" numerus="yes">
      <source>{n} two-sided dice</source>
      <translation>
        <numerusform>kaksisivuinen noppa</numerusform>
        <numerusform>{n} kaksisivuista noppaa</numerusform>
      </translation>
    </message>
    <message id="dice.read.d20" numerus="yes">
      <source>{n} twenty-sided dice</source>
      <translation>
        <numerusform>kaksikymmensivuinen noppa</numerusform>
        <numerusform>{n} kaksikymmensivuista noppaa</numerusform>
      </translation>
    </message>
    <message id="dice.read.d3" numerus="yes">
      <source>{n} three-sided dice</source>
      <translation>
        <numerusform>kolmisivuinen noppa</numerusform>
        <numerusform>{n} kolmisivuista noppaa</numerusform>
      </translation>
    </message>
    <message id="dice.read.d4" numerus="yes">
      <source>{n} four-sided dice</source>
      <translation>
        <numerusform>nelisivuinen noppa</numerusform>
        <numerusform>{n} nelisivuista noppaa</numerusform>
      </translation>
    </message>
    <message id="dice.read.d6" numerus="yes">
      <source>{n} six-sided dice</source>
      <translation>
        <numerusform>kuusisivuinen noppa</numerusform>
        <numerusform>{n} kuusisivuista noppaa</numerusform>
      </translation>
    </message>
    <message id="dice.read.d66" numerus="yes">
      <source>{n} pairs of d6 as tens and units</source>
      <translation>
        <numerusform>kaksi d6:ta kymmeninä ja ykkösinä</numerusform>
        <numerusform>{n} d6-paria kymmeninä ja ykkösinä</numerusform>
      </translation>
    </message>
    <message id="dice.read.d8" numerus="yes">
      <source>{n} eight-sided dice</source>
      <translation>
        <numerusform>kahdeksansivuinen noppa</numerusform>
        <numerusform>{n} kahdeksansivuista noppaa</numerusform>
      </translation>
    </message>
    <message id="dice.read.dh" numerus="yes">
      <source>drop the highest {n}</source>
      <translation>
        <numerusform>suurin hylätään</numerusform>
        <numerusform>{n} suurinta hylätään</numerusform>
      </translation>
    </message>
    <message id="dice.read.dice" numerus="yes">
      <source>{n} dice with {sides} sides</source>
      <translation>
        <numerusform>noppa, jossa on {sides} sivua</numerusform>
        <numerusform>{n} noppaa, joissa on {sides} sivua</numerusform>
      </translation>
    </message>
    <message id="dice.read.divided">
      <source>divided by {what} (rounded down)</source>
      <translation>jaettuna luvulla {what} (alaspäin pyöristäen)</translation>
    </message>
    <message id="dice.read.dl" numerus="yes">
      <source>drop the lowest {n}</source>
      <translation>
        <numerusform>pienin hylätään</numerusform>
        <numerusform>{n} pienintä hylätään</numerusform>
      </translation>
    </message>
    <message id="dice.read.equal">
      <source>{number}</source>
      <translation>{number}</translation>
    </message>
    <message id="dice.read.explode">
      <source>each {face} adds a die</source>
      <translation>tulos {face} tuo lisänopan</translation>
    </message>
    <message id="dice.read.fate" numerus="yes">
      <source>{n} Fate dice</source>
      <translation>
        <numerusform>{n} Fate-noppa</numerusform>
        <numerusform>{n} Fate-noppaa</numerusform>
      </translation>
    </message>
    <message id="dice.read.kh" numerus="yes">
      <source>keep the highest {n}</source>
      <translation>
        <numerusform>suurin pidetään</numerusform>
        <numerusform>{n} suurinta pidetään</numerusform>
      </translation>
    </message>
    <message id="dice.read.killing">
      <source>{dice} killing damage: the total is BODY, and one more die multiplies it into STUN</source>
      <translation>{dice} tappavaa vahinkoa: summa on BODY, ja lisänoppa antaa STUN-kertoimen</translation>
    </message>
    <message id="dice.read.kl" numerus="yes">
      <source>keep the lowest {n}</source>
      <translation>
        <numerusform>pienin pidetään</numerusform>
        <numerusform>{n} pienintä pidetään</numerusform>
      </translation>
    </message>
    <message id="dice.read.labelled">
      <source>{what} [{label}]</source>
      <translation>{what} [{label}]</translation>
    </message>
    <message id="dice.read.minus">
      <source>minus {what}</source>
      <translation>miinus {what}</translation>
    </message>
    <message id="dice.read.negative">
      <source>minus {what}</source>
      <translation>miinus {what}</translation>
    </message>
    <message id="dice.read.normal">
      <source>{dice} normal damage: the total is STUN, the faces give BODY</source>
      <translation>{dice} tavallista vahinkoa: summa on STUN, silmäluvuista tulee BODY</translation>
    </message>
    <message id="dice.read.over">
      <source>more than {number}</source>
      <translation>yli {number}</translation>
    </message>
    <message id="dice.read.plus">
      <source>plus {what}</source>
      <translation>plus {what}</translation>
    </message>
    <message id="dice.read.ro">
      <source>reroll once on {faces}</source>
      <translation>heitetään kerran uudelleen, jos tulos on {faces}</translation>
    </message>
    <message id="dice.read.rr">
      <source>keep rerolling on {faces}</source>
      <translation>heitetään uudelleen aina, kun tulos on {faces}</translation>
    </message>
    <message id="dice.read.skill">
      <source>skill roll: {target} or less on 3d6</source>
      <translation>taitoheitto: 3d6, enintään {target}</translation>
    </message>
    <message id="dice.read.target">
      <source>{dice}: a success if the sum is {total}</source>
      <translation>{dice}: onnistuu, jos summa on {total}</translation>
    </message>
    <message id="dice.read.times">
      <source>times {what}</source>
      <translation>kertaa {what}</translation>
    </message>
    <message id="dice.read.under">
      <source>less than {number}</source>
      <translation>alle {number}</translation>
    </message>
    <message id="dice.read.with_rules">
      <source>{dice} ({rules})</source>
      <translation>{dice} ({rules})</translation>
    </message>
    <message id="dice.rerolls_forever">
      <source>This die would be rerolled for ever.</source>
      <translation>Tätä noppaa heitettäisiin uudelleen loputtomiin.</translation>
    </message>
    <message id="dice.rule_in_words">
      <source>It is not clear which dice this is for. Write {notation} right after them, as in 4d6{notation}.</source>
      <translation>Ei ole selvää, mitä noppia tämä koskee. Kirjoita {notation} heti niiden perään, esimerkiksi 4d6{notation}.</translation>
    </message>
    <message id="dice.spare_faces" numerus="yes">
      <source>This roll takes {n} faces, not {given}.</source>
      <translation>
        <numerusform>Tähän heittoon tarvitaan {n} silmäluku, ei {given}.</numerusform>
        <numerusform>Tähän heittoon tarvitaan {n} silmälukua, ei {given}.</numerusform>
      </translation>
    </message>
    <message id="dice.too_deep">
      <source>Brackets may be at most {limit} deep.</source>
      <translation>Sulkeita saa olla sisäkkäin enintään {limit}.</translation>
    </message>
    <message id="dice.too_large">
      <source>A number may not go past {limit}.</source>
      <translation>Luku saa olla enintään {limit}.</translation>
    </message>
    <message id="dice.too_long">
      <source>A formula may have at most {limit} characters.</source>
      <translation>Kaavassa saa olla enintään {limit} merkkiä.</translation>
    </message>
    <message id="dice.too_many_dice">
      <source>A formula may have at most {limit} dice.</source>
      <translation>Kaavassa saa olla enintään {limit} noppaa.</translation>
    </message>
    <message id="dice.too_many_throws">
      <source>With its rerolls and explosions, this would take over {limit} throws.</source>
      <translation>Uusintoineen ja räjähdyksineen tämä vaatisi yli {limit} heittoa.</translation>
    </message>
    <message id="dice.unclosed">
      <source>A bracket is left open.</source>
      <translation>Loppusulje puuttuu.</translation>
    </message>
    <message id="dice.unfinished">
      <source>Something is missing after “{part}”.</source>
      <translation>Kohdan ”{part}” jäljestä puuttuu jotakin.</translation>
    </message>
    <message id="dice.unreadable">
      <source>Cannot read “{part}” at character {place}.</source>
      <translation>Kohtaa ”{part}” ei voi lukea (merkki {place}).</translation>
    </message>
    <message id="dice.word_inside">
      <source>“{part}” stands inside the formula. Put a label in [square brackets], or start a comment with #.</source>
      <translation>”{part}” on keskellä kaavaa. Kirjoita nimike [hakasulkeisiin] tai aloita kommentti merkillä #.</translation>
    </message>
  </context>
</TS>
