<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="dice.bad_damage">
      <source>Hero damage is written as 4d6N, 3½d6N or 2d6+1K.</source>
      <translation>I danni di Hero si scrivono come 4d6N, 3½d6N o 2d6+1K.</translation>
    </message>
    <message id="dice.bad_face">
      <source>A {die} cannot show {face}.</source>
      <translation>Un {die} non può dare {face}.</translation>
    </message>
    <message id="dice.bad_sides">
      <source>A die has from 1 to {limit} sides.</source>
      <translation>Un dado ha da 1 a {limit} facce.</translation>
    </message>
    <message id="dice.bare_k">
      <source>Write kh to keep the highest d6. Hero damage is written as 2d6+1K.</source>
      <translation>Per tenere il d6 più alto scrivete kh. I danni di Hero si scrivono come 2d6+1K.</translation>
    </message>
    <message id="dice.division_by_zero">
      <source>This divides by zero.</source>
      <translation>C’è una divisione per zero.</translation>
    </message>
    <message id="dice.drops_all">
      <source>This would drop every die. To add dice, put a + between them.</source>
      <translation>Così si scarterebbero tutti i dadi. Per sommarli, mettete un + in mezzo.</translation>
    </message>
    <message id="dice.edge_in_words">
      <source>In words, advantage and disadvantage work only for one d20. Use the tray’s buttons, or --advantage and --disadvantage.</source>
      <translation>A parole, vantaggio e svantaggio valgono solo per un singolo d20. Usate i pulsanti del vassoio, oppure --advantage e --disadvantage.</translation>
    </message>
    <message id="dice.empty">
      <source>Type a formula, such as 2d6+1.</source>
      <translation>Scrivete una formula, per esempio 2d6+1.</translation>
    </message>
    <message id="dice.explodes_forever">
      <source>This die would explode for ever.</source>
      <translation>Questo dado esploderebbe all’infinito.</translation>
    </message>
    <message id="dice.explodes_twice">
      <source>One ! is enough: each extra die explodes too.</source>
      <translation>Basta un solo !: anche i dadi aggiunti esplodono.</translation>
    </message>
    <message id="dice.fate_as_d6">
      <source>Fate dice as d6: 1–2 is minus, 3–4 blank, 5–6 plus</source>
      <translation>Dadi Fate come d6: 1–2 è meno, 3–4 vuoto, 5–6 più</translation>
    </message>
    <message id="dice.hint.digits">
      <source>to read dice as digits, write {formula}</source>
      <translation>per leggere i dadi come cifre, scrivete {formula}</translation>
    </message>
    <message id="dice.hint.explode">
      <source>to explode on {faces}, write {formula}</source>
      <translation>per far esplodere i dadi con {faces}, scrivete {formula}</translation>
    </message>
    <message id="dice.keeps_exploded">
      <source>Of dice that explode with x, only one can be kept: write kh1 or kl1.</source>
      <translation>Dei dadi che esplodono con x se ne può tenere uno solo: scrivete kh1 o kl1.</translation>
    </message>
    <message id="dice.mixed_rerolls">
      <source>Use either ro or rr on the same dice, not both.</source>
      <translation>Sugli stessi dadi usate ro oppure rr, non entrambi.</translation>
    </message>
    <message id="dice.more_faces" numerus="yes">
      <source>{n} more faces are needed ({die}).</source>
      <translation>
        <numerusform>Serve ancora {n} risultato ({die}).</numerusform>
        <numerusform>Servono ancora {n} risultati ({die}).</numerusform>
      </translation>
    </message>
    <message id="dice.not_a_face">
      <source>“{part}” is not the face of a die.</source>
      <translation>«{part}» non è la faccia di un dado.</translation>
    </message>
    <message id="dice.odds_too_large">
      <source>Too many outcomes to work out the exact odds.</source>
      <translation>Troppi esiti per calcolare le probabilità esatte.</translation>
    </message>
    <message id="dice.outcome.always">
      <source>{total}, special success</source>
      <translation>{total}, successo speciale</translation>
    </message>
    <message id="dice.outcome.damage">
      <source>{stun} STUN, {body} BODY</source>
      <translation>{stun} STUN, {body} BODY</translation>
    </message>
    <message id="dice.outcome.failure">
      <source>{total}, failure by {margin}</source>
      <translation>{total}, tiro fallito di {margin}</translation>
    </message>
    <message id="dice.outcome.met">
      <source>success</source>
      <translation>tiro riuscito</translation>
    </message>
    <message id="dice.outcome.missed">
      <source>failure</source>
      <translation>tiro fallito</translation>
    </message>
    <message id="dice.outcome.never">
      <source>{total}, special failure</source>
      <translation>{total}, fallimento speciale</translation>
    </message>
    <message id="dice.outcome.success">
      <source>{total}, success by {margin}</source>
      <translation>{total}, tiro riuscito di {margin}</translation>
    </message>
    <message id="dice.outcome.successes" numerus="yes">
      <source>{n} successes</source>
      <translation>
        <numerusform>{n} successo</numerusform>
        <numerusform>{n} successi</numerusform>
      </translation>
    </message>
    <message id="dice.read.at_least">
      <source>{number} or more</source>
      <translation>{number} o più</translation>
    </message>
    <message id="dice.read.at_most">
      <source>{number} or less</source>
      <translation>{number} o meno</translation>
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
      <translation>{what} · commento: «{comment}»</translation>
    </message>
    <message id="dice.read.compound">
      <source>a die that shows {face} is rolled again and added to</source>
      <translation>un dado che fa {face} si ritira e si somma</translation>
    </message>
    <message id="dice.read.count">
      <source>count those that show {faces}</source>
      <translation>contano quelli che fanno {faces}</translation>
    </message>
    <message id="dice.read.d10" numerus="yes">
      <source>{n} ten-sided dice</source>
      <translation>
        <numerusform>un dado a dieci facce</numerusform>
        <numerusform>{n} dadi a dieci facce</numerusform>
      </translation>
    </message>
    <message id="dice.read.d100" numerus="yes">
      <source>{n} hundred-sided dice</source>
      <translation>
        <numerusform>un dado a cento facce</numerusform>
        <numerusform>{n} dadi a cento facce</numerusform>
      </translation>
    </message>
    <message id="dice.read.d12" numerus="yes">
      <source>{n} twelve-sided dice</source>
      <translation>
        <numerusform>un dado a dodici facce</numerusform>
        <numerusform>{n} dadi a dodici facce</numerusform>
      </translation>
    </message>
    <message id="dice.read.d2" numerus="yes">
      <source>{n} two-sided dice</source>
      <translation>
        <numerusform>un dado a due facce</numerusform>
        <numerusform>{n} dadi a due facce</numerusform>
      </translation>
    </message>
    <message id="dice.read.d20" numerus="yes">
      <source>{n} twenty-sided dice</source>
      <translation>
        <numerusform>un dado a venti facce</numerusform>
        <numerusform>{n} dadi a venti facce</numerusform>
      </translation>
    </message>
    <message id="dice.read.d3" numerus="yes">
      <source>{n} three-sided dice</source>
      <translation>
        <numerusform>un dado a tre facce</numerusform>
        <numerusform>{n} dadi a tre facce</numerusform>
      </translation>
    </message>
    <message id="dice.read.d4" numerus="yes">
      <source>{n} four-sided dice</source>
      <translation>
        <numerusform>un dado a quattro facce</numerusform>
        <numerusform>{n} dadi a quattro facce</numerusform>
      </translation>
    </message>
    <message id="dice.read.d6" numerus="yes">
      <source>{n} six-sided dice</source>
      <translation>
        <numerusform>un dado a sei facce</numerusform>
        <numerusform>{n} dadi a sei facce</numerusform>
      </translation>
    </message>
    <message id="dice.read.d66" numerus="yes">
      <source>{n} pairs of d6 as tens and units</source>
      <translation>
        <numerusform>due d6 come decine e unità</numerusform>
        <numerusform>{n} coppie di d6 come decine e unità</numerusform>
      </translation>
    </message>
    <message id="dice.read.d8" numerus="yes">
      <source>{n} eight-sided dice</source>
      <translation>
        <numerusform>un dado a otto facce</numerusform>
        <numerusform>{n} dadi a otto facce</numerusform>
      </translation>
    </message>
    <message id="dice.read.dh" numerus="yes">
      <source>drop the highest {n}</source>
      <translation>
        <numerusform>si scarta il più alto</numerusform>
        <numerusform>si scartano i {n} più alti</numerusform>
      </translation>
    </message>
    <message id="dice.read.dice" numerus="yes">
      <source>{n} dice with {sides} sides</source>
      <translation>
        <numerusform>un dado a {sides} facce</numerusform>
        <numerusform>{n} dadi a {sides} facce</numerusform>
      </translation>
    </message>
    <message id="dice.read.divided">
      <source>divided by {what} (rounded down)</source>
      <translation>diviso {what} (per difetto)</translation>
    </message>
    <message id="dice.read.dl" numerus="yes">
      <source>drop the lowest {n}</source>
      <translation>
        <numerusform>si scarta il più basso</numerusform>
        <numerusform>si scartano i {n} più bassi</numerusform>
      </translation>
    </message>
    <message id="dice.read.equal">
      <source>{number}</source>
      <translation>{number}</translation>
    </message>
    <message id="dice.read.explode">
      <source>each {face} adds a die</source>
      <translation>ogni {face} aggiunge un dado</translation>
    </message>
    <message id="dice.read.fate" numerus="yes">
      <source>{n} Fate dice</source>
      <translation>
        <numerusform>{n} dado Fate</numerusform>
        <numerusform>{n} dadi Fate</numerusform>
      </translation>
    </message>
    <message id="dice.read.kh" numerus="yes">
      <source>keep the highest {n}</source>
      <translation>
        <numerusform>si tiene il più alto</numerusform>
        <numerusform>si tengono i {n} più alti</numerusform>
      </translation>
    </message>
    <message id="dice.read.killing">
      <source>{dice} killing damage: the total is BODY, and one more die multiplies it into STUN</source>
      <translation>{dice} di danno letale: il totale è BODY e, moltiplicato per un altro dado, dà lo STUN</translation>
    </message>
    <message id="dice.read.kl" numerus="yes">
      <source>keep the lowest {n}</source>
      <translation>
        <numerusform>si tiene il più basso</numerusform>
        <numerusform>si tengono i {n} più bassi</numerusform>
      </translation>
    </message>
    <message id="dice.read.labelled">
      <source>{what} [{label}]</source>
      <translation>{what} [{label}]</translation>
    </message>
    <message id="dice.read.minus">
      <source>minus {what}</source>
      <translation>meno {what}</translation>
    </message>
    <message id="dice.read.negative">
      <source>minus {what}</source>
      <translation>meno {what}</translation>
    </message>
    <message id="dice.read.normal">
      <source>{dice} normal damage: the total is STUN, the faces give BODY</source>
      <translation>{dice} di danno normale: il totale è STUN, le facce danno il BODY</translation>
    </message>
    <message id="dice.read.over">
      <source>more than {number}</source>
      <translation>più di {number}</translation>
    </message>
    <message id="dice.read.plus">
      <source>plus {what}</source>
      <translation>più {what}</translation>
    </message>
    <message id="dice.read.ro">
      <source>reroll once on {faces}</source>
      <translation>si ritira una volta se esce {faces}</translation>
    </message>
    <message id="dice.read.rr">
      <source>keep rerolling on {faces}</source>
      <translation>si ritira finché esce {faces}</translation>
    </message>
    <message id="dice.read.skill">
      <source>skill roll: {target} or less on 3d6</source>
      <translation>tiro abilità: {target} o meno con 3d6</translation>
    </message>
    <message id="dice.read.target">
      <source>{dice}: a success if the sum is {total}</source>
      <translation>{dice}: riesce se la somma è {total}</translation>
    </message>
    <message id="dice.read.times">
      <source>times {what}</source>
      <translation>per {what}</translation>
    </message>
    <message id="dice.read.under">
      <source>less than {number}</source>
      <translation>meno di {number}</translation>
    </message>
    <message id="dice.read.with_rules">
      <source>{dice} ({rules})</source>
      <translation>{dice} ({rules})</translation>
    </message>
    <message id="dice.rerolls_forever">
      <source>This die would be rerolled for ever.</source>
      <translation>Questo dado andrebbe ritirato all’infinito.</translation>
    </message>
    <message id="dice.rule_in_words">
      <source>It is not clear which dice this is for. Write {notation} right after them, as in 4d6{notation}.</source>
      <translation>Non è chiaro a quali dadi si riferisca. Scrivete {notation} subito dopo, come in 4d6{notation}.</translation>
    </message>
    <message id="dice.spare_faces" numerus="yes">
      <source>This roll takes {n} faces, not {given}.</source>
      <translation>
        <numerusform>Questo tiro richiede {n} risultato, non {given}.</numerusform>
        <numerusform>Questo tiro richiede {n} risultati, non {given}.</numerusform>
      </translation>
    </message>
    <message id="dice.too_deep">
      <source>Brackets may be at most {limit} deep.</source>
      <translation>Si possono annidare al massimo {limit} parentesi.</translation>
    </message>
    <message id="dice.too_large">
      <source>A number may not go past {limit}.</source>
      <translation>Un numero non può superare {limit}.</translation>
    </message>
    <message id="dice.too_long">
      <source>A formula may have at most {limit} characters.</source>
      <translation>Una formula può avere al massimo {limit} caratteri.</translation>
    </message>
    <message id="dice.too_many_dice">
      <source>A formula may have at most {limit} dice.</source>
      <translation>Una formula può avere al massimo {limit} dadi.</translation>
    </message>
    <message id="dice.too_many_throws">
      <source>With its rerolls and explosions, this would take over {limit} throws.</source>
      <translation>Tra dadi ritirati ed esplosi servirebbero più di {limit} tiri.</translation>
    </message>
    <message id="dice.unclosed">
      <source>A bracket is left open.</source>
      <translation>Una parentesi è rimasta aperta.</translation>
    </message>
    <message id="dice.unfinished">
      <source>Something is missing after “{part}”.</source>
      <translation>Manca qualcosa dopo «{part}».</translation>
    </message>
    <message id="dice.unreadable">
      <source>Cannot read “{part}” at character {place}.</source>
      <translation>Impossibile leggere «{part}» al carattere {place}.</translation>
    </message>
    <message id="dice.word_inside">
      <source>“{part}” stands inside the formula. Put a label in [square brackets], or start a comment with #.</source>
      <translation>«{part}» è in mezzo alla formula. Mettete le etichette tra [parentesi quadre] o iniziate il commento con #.</translation>
    </message>
  </context>
</TS>
