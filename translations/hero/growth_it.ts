<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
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
      <translation>Migliorare un’abilità</translation>
    </message>
    <message id="hero.advances.characteristics">
      <source>Characteristics</source>
      <translation>Caratteristiche</translation>
    </message>
    <message id="hero.advances.levels">
      <source>Skill levels</source>
      <translation>Livelli</translation>
    </message>
    <message id="hero.advances.manoeuvres">
      <source>A martial manoeuvre</source>
      <translation>Una manovra marziale</translation>
    </message>
    <message id="hero.advances.new_skills">
      <source>A new skill</source>
      <translation>Una nuova abilità</translation>
    </message>
    <message id="hero.advances.spells">
      <source>A spell</source>
      <translation>Un incantesimo</translation>
    </message>
    <message id="hero.award_experience">
      <source>Award experience…</source>
      <translation>Assegnate esperienza…</translation>
    </message>
    <message id="hero.basis.doubled">
      <source>{edition}th-edition cost, doubled above {usual}</source>
      <translation>costo della {edition}ª edizione, doppio oltre {usual}</translation>
    </message>
    <message id="hero.basis.edition">
      <source>{edition}th-edition cost</source>
      <translation>costo della {edition}ª edizione</translation>
    </message>
    <message id="hero.basis.real">
      <source>its real points</source>
      <translation>i suoi punti reali</translation>
    </message>
    <message id="hero.basis.real_and_skill">
      <source>its real points, and 3 for {skill}</source>
      <translation>i suoi punti reali, più 3 per {skill}</translation>
    </message>
    <message id="hero.count">
      <source>× {count}</source>
      <translation>× {count}</translation>
    </message>
    <message id="hero.creature.complications">
      <source>Complications</source>
      <translation>Complicazioni</translation>
    </message>
    <message id="hero.creature.gear">
      <source>Gear</source>
      <translation>Equipaggiamento</translation>
    </message>
    <message id="hero.creature.languages">
      <source>Languages</source>
      <translation>Lingue</translation>
    </message>
    <message id="hero.creature.lifeless">
      <source>Lifeless</source>
      <translation>Non vivente</translation>
    </message>
    <message id="hero.creature.perks">
      <source>Perks and talents</source>
      <translation>Privilegi e talenti</translation>
    </message>
    <message id="hero.cv_differs">
      <source>{name:The} was built for the 5th edition, with CV {there}. This party’s rules make it {here}.</source>
      <translation>La scheda {name:di} è fatta per la 5ª edizione, con CV {there}. Con le regole di questo gruppo diventa {here}.</translation>
    </message>
    <message id="hero.earn" numerus="yes">
      <source>{names:And the} each earn {n:words} points of experience</source>
      <translation>
        <numerusform>{names:And the} guadagnano un punto esperienza a testa</numerusform>
        <numerusform>{names:And the} guadagnano {n:words} punti esperienza a testa</numerusform>
      </translation>
    </message>
    <message id="hero.earns" numerus="yes">
      <source>{names:And the} earns {n:words} points of experience</source>
      <translation>
        <numerusform>{names:And the} guadagna un punto esperienza</numerusform>
        <numerusform>{names:And the} guadagna {n:words} punti esperienza</numerusform>
      </translation>
    </message>
    <message id="hero.edition.5">
      <source>5th edition</source>
      <translation>5ª edizione</translation>
    </message>
    <message id="hero.edition.6">
      <source>6th edition</source>
      <translation>6ª edizione</translation>
    </message>
    <message id="hero.experience">
      <source>Experience</source>
      <translation>Esperienza</translation>
    </message>
    <message id="hero.experience.by_table">
      <source>Awarded by the table</source>
      <translation>Assegnati dal tavolo</translation>
    </message>
    <message id="hero.experience.evening">
      <source>An evening’s adventures</source>
      <translation>Le avventure di una serata</translation>
    </message>
    <message id="hero.experience.given_back">
      <source>Given back, since the file’s sheet replaced what they bought</source>
      <translation>Restituiti, perché la scheda del file ha sostituito gli acquisti</translation>
    </message>
    <message id="hero.experience.in_file">
      <source>Earned in the Hero Designer file</source>
      <translation>Guadagnati nel file di Hero Designer</translation>
    </message>
    <message id="hero.experience.spent_in_file">
      <source>Spent in Hero Designer</source>
      <translation>Spesi in Hero Designer</translation>
    </message>
    <message id="hero.experience.summary">
      <source>{unspent} CP to spend, of {earned} earned</source>
      <translation>{unspent} CP da spendere, su {earned} guadagnati</translation>
    </message>
    <message id="hero.field.charges">
      <source>Charges (0: no limit)</source>
      <translation>Cariche (0: senza limite)</translation>
    </message>
    <message id="hero.field.concentration">
      <source>Concentration</source>
      <translation>Concentrazione</translation>
    </message>
    <message id="hero.field.count">
      <source>How many</source>
      <translation>Quantità</translation>
    </message>
    <message id="hero.field.covers">
      <source>Covers (none ticked: everything)</source>
      <translation>Copre (nessuna spunta: tutto)</translation>
    </message>
    <message id="hero.field.endurance">
      <source>END for each use</source>
      <translation>END per ogni uso</translation>
    </message>
    <message id="hero.field.kind">
      <source>Kind</source>
      <translation>Tipo</translation>
    </message>
    <message id="hero.field.nnd">
      <source>NND: STUN that no defence stops</source>
      <translation>NND: STUN che nessuna protezione ferma</translation>
    </message>
    <message id="hero.field.piercing">
      <source>Armour piercing: halves the defence</source>
      <translation>Perforante: dimezza la protezione</translation>
    </message>
    <message id="hero.field.recharge">
      <source>They come back</source>
      <translation>Si ricaricano</translation>
    </message>
    <message id="hero.field.self_only">
      <source>Self only</source>
      <translation>Solo su di sé</translation>
    </message>
    <message id="hero.field.time">
      <source>Casting takes</source>
      <translation>Tempo di lancio</translation>
    </message>
    <message id="hero.field.usual">
      <source>the usual</source>
      <translation>il solito</translation>
    </message>
    <message id="hero.how_many_points">
      <source>How many points of experience?</source>
      <translation>Quanti punti esperienza?</translation>
    </message>
    <message id="hero.keep_house">
      <source>Keep these rules</source>
      <translation>Tenete queste regole</translation>
    </message>
    <message id="hero.learns" numerus="yes">
      <source>{name:The} spends {n:words} points on {what}</source>
      <translation>
        <numerusform>{name:The} spende un punto per {what}</numerusform>
        <numerusform>{name:The} spende {n:words} punti per {what}</numerusform>
      </translation>
    </message>
    <message id="hero.ledger">
      <source>Ledger</source>
      <translation>Registro</translation>
    </message>
    <message id="hero.ledger_line">
      <source>{points:+} · {what}</source>
      <translation>{points:+} · {what}</translation>
    </message>
    <message id="hero.ledger_line.dated">
      <source>{points:+} · {what} · game session {session}</source>
      <translation>{points:+} · {what} · sessione {session}</translation>
    </message>
    <message id="hero.money">
      <source>Money, in silver</source>
      <translation>Denaro, in argento</translation>
    </message>
    <message id="hero.recharge.fight">
      <source>after each fight</source>
      <translation>dopo ogni scontro</translation>
    </message>
    <message id="hero.recharge.never">
      <source>never</source>
      <translation>mai</translation>
    </message>
    <message id="hero.recharge.rest">
      <source>with a rest</source>
      <translation>con il riposo</translation>
    </message>
    <message id="hero.save_points">
      <source>Save the points</source>
      <translation>Tenete da parte i punti</translation>
    </message>
    <message id="hero.silver" numerus="yes">
      <source>{n} silver pieces</source>
      <translation>
        <numerusform>{n} moneta d’argento</numerusform>
        <numerusform>{n} monete d’argento</numerusform>
      </translation>
    </message>
    <message id="hero.spend_experience">
      <source>Spend experience</source>
      <translation>Spendete esperienza</translation>
    </message>
    <message id="hero.spend_on" numerus="yes">
      <source>{name:The} has {n:words} points to spend. On what?</source>
      <translation>
        <numerusform>{name:The} ha un punto da spendere. In che cosa?</numerusform>
        <numerusform>{name:The} ha {n:words} punti da spendere. In che cosa?</numerusform>
      </translation>
    </message>
    <message id="hero.too_few_points">
      <source>It costs {cost} CP, and there are {unspent} to spend.</source>
      <translation>Costa {cost} CP, e da spendere ce ne sono {unspent}.</translation>
    </message>
    <message id="hero.trouble.code">
      <source>Code or conviction</source>
      <translation>Un codice o una convinzione</translation>
    </message>
    <message id="hero.trouble.debt">
      <source>Debt</source>
      <translation>Un debito</translation>
    </message>
    <message id="hero.trouble.dependent">
      <source>Dependant</source>
      <translation>Una persona a carico</translation>
    </message>
    <message id="hero.trouble.hunted">
      <source>Hunted</source>
      <translation>Qualcuno vi dà la caccia</translation>
    </message>
    <message id="hero.trouble.other">
      <source>Something else</source>
      <translation>Altro</translation>
    </message>
    <message id="hero.trouble.rival">
      <source>Rival</source>
      <translation>Un rivale</translation>
    </message>
    <message id="hero.trouble.secret">
      <source>Secret</source>
      <translation>Un segreto</translation>
    </message>
    <message id="hero.update.accept">
      <source>Update</source>
      <translation>Aggiornate</translation>
    </message>
    <message id="hero.update.filter">
      <source>Hero Designer (*.hdc)</source>
      <translation>Hero Designer (*.hdc)</translation>
    </message>
    <message id="hero.update.keeps">
      <source>The sheet of “{name}” replaces the present one. Wounds, notes, money, gear and typed-in active points stay.</source>
      <translation>La scheda di «{name}» sostituisce quella attuale. Restano ferite, note, denaro, equipaggiamento e punti attivi scritti a mano.</translation>
    </message>
    <message id="hero.update.not_a_sheet">
      <source>{file} is not a Hero Designer character.</source>
      <translation>{file} non è un personaggio di Hero Designer.</translation>
    </message>
    <message id="hero.update.title">
      <source>Update {name:the} from this file?</source>
      <translation>Volete aggiornare {name:the} da questo file?</translation>
    </message>
    <message id="hero.update_from_file">
      <source>Update from file…</source>
      <translation>Aggiornate da file…</translation>
    </message>
    <message id="hero.updated">
      <source>{name:Own} sheet is updated from a file</source>
      <translation>La scheda {name:di} è aggiornata da un file</translation>
    </message>
    <message id="hero.use_fifth">
      <source>Use the 5th-edition preset</source>
      <translation>Passate alle regole della 5ª edizione</translation>
    </message>
  </context>
</TS>
