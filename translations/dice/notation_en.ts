<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="dice.bad_damage">
      <source>Hero damage is written as 4d6N, 3½d6N or 2d6+1K.</source>
      <translation>Hero damage is written as 4d6N, 3½d6N or 2d6+1K.</translation>
    </message>
    <message id="dice.bad_face">
      <source>A {die} cannot show {face}.</source>
      <translation>A {die} cannot show {face}.</translation>
    </message>
    <message id="dice.bad_sides">
      <source>A die has from 1 to {limit} sides.</source>
      <translation>A die has from 1 to {limit} sides.</translation>
    </message>
    <message id="dice.bare_k">
      <source>Write kh to keep the highest d6. Hero damage is written as 2d6+1K.</source>
      <translation>Write kh to keep the highest d6. Hero damage is written as 2d6+1K.</translation>
    </message>
    <message id="dice.division_by_zero">
      <source>This divides by zero.</source>
      <translation>This divides by zero.</translation>
    </message>
    <message id="dice.drops_all">
      <source>This would drop every die. To add dice, put a + between them.</source>
      <translation>This would drop every die. To add dice, put a + between them.</translation>
    </message>
    <message id="dice.edge_in_words">
      <source>In words, advantage and disadvantage work only for one d20. Use the tray’s buttons, or --advantage and --disadvantage.</source>
      <translation>In words, advantage and disadvantage work only for one d20. Use the tray’s buttons, or --advantage and --disadvantage.</translation>
    </message>
    <message id="dice.empty">
      <source>Type a formula, such as 2d6+1.</source>
      <translation>Type a formula, such as 2d6+1.</translation>
    </message>
    <message id="dice.explodes_forever">
      <source>This die would explode for ever.</source>
      <translation>This die would explode for ever.</translation>
    </message>
    <message id="dice.explodes_twice">
      <source>One ! is enough: each extra die explodes too.</source>
      <translation>One ! is enough: each extra die explodes too.</translation>
    </message>
    <message id="dice.fate_as_d6">
      <source>Fate dice as d6: 1–2 is minus, 3–4 blank, 5–6 plus</source>
      <translation>Fate dice as d6: 1–2 is minus, 3–4 blank, 5–6 plus</translation>
    </message>
    <message id="dice.hint.digits">
      <source>to read dice as digits, write {formula}</source>
      <translation>to read dice as digits, write {formula}</translation>
    </message>
    <message id="dice.hint.explode">
      <source>to explode on {faces}, write {formula}</source>
      <translation>to explode on {faces}, write {formula}</translation>
    </message>
    <message id="dice.keeps_exploded">
      <source>Of dice that explode with x, only one can be kept: write kh1 or kl1.</source>
      <translation>Of dice that explode with x, only one can be kept: write kh1 or kl1.</translation>
    </message>
    <message id="dice.mixed_rerolls">
      <source>Use either ro or rr on the same dice, not both.</source>
      <translation>Use either ro or rr on the same dice, not both.</translation>
    </message>
    <message id="dice.more_faces" numerus="yes">
      <source>{n} more faces are needed ({die}).</source>
      <translation>
        <numerusform>{n} more face is needed ({die}).</numerusform>
        <numerusform>{n} more faces are needed ({die}).</numerusform>
      </translation>
    </message>
    <message id="dice.not_a_face">
      <source>“{part}” is not the face of a die.</source>
      <translation>“{part}” is not the face of a die.</translation>
    </message>
    <message id="dice.odds_too_large">
      <source>Too many outcomes to work out the exact odds.</source>
      <translation>Too many outcomes to work out the exact odds.</translation>
    </message>
    <message id="dice.outcome.always">
      <source>{total}, special success</source>
      <translation>{total}, special success</translation>
    </message>
    <message id="dice.outcome.damage">
      <source>{stun} STUN, {body} BODY</source>
      <translation>{stun} STUN, {body} BODY</translation>
    </message>
    <message id="dice.outcome.failure">
      <source>{total}, failure by {margin}</source>
      <translation>{total}, failure by {margin}</translation>
    </message>
    <message id="dice.outcome.met">
      <source>success</source>
      <translation>success</translation>
    </message>
    <message id="dice.outcome.missed">
      <source>failure</source>
      <translation>failure</translation>
    </message>
    <message id="dice.outcome.never">
      <source>{total}, special failure</source>
      <translation>{total}, special failure</translation>
    </message>
    <message id="dice.outcome.success">
      <source>{total}, success by {margin}</source>
      <translation>{total}, success by {margin}</translation>
    </message>
    <message id="dice.outcome.successes" numerus="yes">
      <source>{n} successes</source>
      <translation>
        <numerusform>{n} success</numerusform>
        <numerusform>{n} successes</numerusform>
      </translation>
    </message>
    <message id="dice.read.at_least">
      <source>{number} or more</source>
      <translation>{number} or more</translation>
    </message>
    <message id="dice.read.at_most">
      <source>{number} or less</source>
      <translation>{number} or less</translation>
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
      <translation>{what} · comment: “{comment}”</translation>
    </message>
    <message id="dice.read.compound">
      <source>a die that shows {face} is rolled again and added to</source>
      <translation>a die that shows {face} is rolled again and added to</translation>
    </message>
    <message id="dice.read.count">
      <source>count those that show {faces}</source>
      <translation>count those that show {faces}</translation>
    </message>
    <message id="dice.read.d10" numerus="yes">
      <source>{n} ten-sided dice</source>
      <translation>
        <numerusform>a ten-sided die</numerusform>
        <numerusform>{n} ten-sided dice</numerusform>
      </translation>
    </message>
    <message id="dice.read.d100" numerus="yes">
      <source>{n} hundred-sided dice</source>
      <translation>
        <numerusform>a hundred-sided die</numerusform>
        <numerusform>{n} hundred-sided dice</numerusform>
      </translation>
    </message>
    <message id="dice.read.d12" numerus="yes">
      <source>{n} twelve-sided dice</source>
      <translation>
        <numerusform>a twelve-sided die</numerusform>
        <numerusform>{n} twelve-sided dice</numerusform>
      </translation>
    </message>
    <message id="dice.read.d2" numerus="yes">
      <source>{n} two-sided dice</source>
      <translation>
        <numerusform>a two-sided die</numerusform>
        <numerusform>{n} two-sided dice</numerusform>
      </translation>
    </message>
    <message id="dice.read.d20" numerus="yes">
      <source>{n} twenty-sided dice</source>
      <translation>
        <numerusform>a twenty-sided die</numerusform>
        <numerusform>{n} twenty-sided dice</numerusform>
      </translation>
    </message>
    <message id="dice.read.d3" numerus="yes">
      <source>{n} three-sided dice</source>
      <translation>
        <numerusform>a three-sided die</numerusform>
        <numerusform>{n} three-sided dice</numerusform>
      </translation>
    </message>
    <message id="dice.read.d4" numerus="yes">
      <source>{n} four-sided dice</source>
      <translation>
        <numerusform>a four-sided die</numerusform>
        <numerusform>{n} four-sided dice</numerusform>
      </translation>
    </message>
    <message id="dice.read.d6" numerus="yes">
      <source>{n} six-sided dice</source>
      <translation>
        <numerusform>a six-sided die</numerusform>
        <numerusform>{n} six-sided dice</numerusform>
      </translation>
    </message>
    <message id="dice.read.d66" numerus="yes">
      <source>{n} pairs of d6 as tens and units</source>
      <translation>
        <numerusform>two d6 as tens and units</numerusform>
        <numerusform>{n} pairs of d6 as tens and units</numerusform>
      </translation>
    </message>
    <message id="dice.read.d8" numerus="yes">
      <source>{n} eight-sided dice</source>
      <translation>
        <numerusform>an eight-sided die</numerusform>
        <numerusform>{n} eight-sided dice</numerusform>
      </translation>
    </message>
    <message id="dice.read.dh" numerus="yes">
      <source>drop the highest {n}</source>
      <translation>
        <numerusform>drop the highest</numerusform>
        <numerusform>drop the highest {n}</numerusform>
      </translation>
    </message>
    <message id="dice.read.dice" numerus="yes">
      <source>{n} dice with {sides} sides</source>
      <translation>
        <numerusform>a die with {sides} sides</numerusform>
        <numerusform>{n} dice with {sides} sides</numerusform>
      </translation>
    </message>
    <message id="dice.read.divided">
      <source>divided by {what} (rounded down)</source>
      <translation>divided by {what} (rounded down)</translation>
    </message>
    <message id="dice.read.dl" numerus="yes">
      <source>drop the lowest {n}</source>
      <translation>
        <numerusform>drop the lowest</numerusform>
        <numerusform>drop the lowest {n}</numerusform>
      </translation>
    </message>
    <message id="dice.read.equal">
      <source>{number}</source>
      <translation>{number}</translation>
    </message>
    <message id="dice.read.explode">
      <source>each {face} adds a die</source>
      <translation>each {face} adds a die</translation>
    </message>
    <message id="dice.read.fate" numerus="yes">
      <source>{n} Fate dice</source>
      <translation>
        <numerusform>{n} Fate die</numerusform>
        <numerusform>{n} Fate dice</numerusform>
      </translation>
    </message>
    <message id="dice.read.kh" numerus="yes">
      <source>keep the highest {n}</source>
      <translation>
        <numerusform>keep the highest</numerusform>
        <numerusform>keep the highest {n}</numerusform>
      </translation>
    </message>
    <message id="dice.read.killing">
      <source>{dice} killing damage: the total is BODY, and one more die multiplies it into STUN</source>
      <translation>{dice} killing damage: the total is BODY, and one more die multiplies it into STUN</translation>
    </message>
    <message id="dice.read.kl" numerus="yes">
      <source>keep the lowest {n}</source>
      <translation>
        <numerusform>keep the lowest</numerusform>
        <numerusform>keep the lowest {n}</numerusform>
      </translation>
    </message>
    <message id="dice.read.labelled">
      <source>{what} [{label}]</source>
      <translation>{what} [{label}]</translation>
    </message>
    <message id="dice.read.minus">
      <source>minus {what}</source>
      <translation>minus {what}</translation>
    </message>
    <message id="dice.read.negative">
      <source>minus {what}</source>
      <translation>minus {what}</translation>
    </message>
    <message id="dice.read.normal">
      <source>{dice} normal damage: the total is STUN, the faces give BODY</source>
      <translation>{dice} normal damage: the total is STUN, the faces give BODY</translation>
    </message>
    <message id="dice.read.over">
      <source>more than {number}</source>
      <translation>more than {number}</translation>
    </message>
    <message id="dice.read.plus">
      <source>plus {what}</source>
      <translation>plus {what}</translation>
    </message>
    <message id="dice.read.ro">
      <source>reroll once on {faces}</source>
      <translation>reroll once on {faces}</translation>
    </message>
    <message id="dice.read.rr">
      <source>keep rerolling on {faces}</source>
      <translation>keep rerolling on {faces}</translation>
    </message>
    <message id="dice.read.skill">
      <source>skill roll: {target} or less on 3d6</source>
      <translation>skill roll: {target} or less on 3d6</translation>
    </message>
    <message id="dice.read.target">
      <source>{dice}: a success if the sum is {total}</source>
      <translation>{dice}: a success if the sum is {total}</translation>
    </message>
    <message id="dice.read.times">
      <source>times {what}</source>
      <translation>times {what}</translation>
    </message>
    <message id="dice.read.under">
      <source>less than {number}</source>
      <translation>less than {number}</translation>
    </message>
    <message id="dice.read.with_rules">
      <source>{dice} ({rules})</source>
      <translation>{dice} ({rules})</translation>
    </message>
    <message id="dice.rerolls_forever">
      <source>This die would be rerolled for ever.</source>
      <translation>This die would be rerolled for ever.</translation>
    </message>
    <message id="dice.rule_in_words">
      <source>It is not clear which dice this is for. Write {notation} right after them, as in 4d6{notation}.</source>
      <translation>It is not clear which dice this is for. Write {notation} right after them, as in 4d6{notation}.</translation>
    </message>
    <message id="dice.spare_faces" numerus="yes">
      <source>This roll takes {n} faces, not {given}.</source>
      <translation>
        <numerusform>This roll takes {n} face, not {given}.</numerusform>
        <numerusform>This roll takes {n} faces, not {given}.</numerusform>
      </translation>
    </message>
    <message id="dice.too_deep">
      <source>Brackets may be at most {limit} deep.</source>
      <translation>Brackets may be at most {limit} deep.</translation>
    </message>
    <message id="dice.too_large">
      <source>A number may not go past {limit}.</source>
      <translation>A number may not go past {limit}.</translation>
    </message>
    <message id="dice.too_long">
      <source>A formula may have at most {limit} characters.</source>
      <translation>A formula may have at most {limit} characters.</translation>
    </message>
    <message id="dice.too_many_dice">
      <source>A formula may have at most {limit} dice.</source>
      <translation>A formula may have at most {limit} dice.</translation>
    </message>
    <message id="dice.too_many_throws">
      <source>With its rerolls and explosions, this would take over {limit} throws.</source>
      <translation>With its rerolls and explosions, this would take over {limit} throws.</translation>
    </message>
    <message id="dice.unclosed">
      <source>A bracket is left open.</source>
      <translation>A bracket is left open.</translation>
    </message>
    <message id="dice.unfinished">
      <source>Something is missing after “{part}”.</source>
      <translation>Something is missing after “{part}”.</translation>
    </message>
    <message id="dice.unreadable">
      <source>Cannot read “{part}” at character {place}.</source>
      <translation>Cannot read “{part}” at character {place}.</translation>
    </message>
    <message id="dice.word_inside">
      <source>“{part}” stands inside the formula. Put a label in [square brackets], or start a comment with #.</source>
      <translation>“{part}” stands inside the formula. Put a label in [square brackets], or start a comment with #.</translation>
    </message>
  </context>
</TS>
