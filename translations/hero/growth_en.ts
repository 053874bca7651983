<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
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
      <translation>A better skill</translation>
    </message>
    <message id="hero.advances.characteristics">
      <source>Characteristics</source>
      <translation>Characteristics</translation>
    </message>
    <message id="hero.advances.levels">
      <source>Skill levels</source>
      <translation>Skill levels</translation>
    </message>
    <message id="hero.advances.manoeuvres">
      <source>A martial manoeuvre</source>
      <translation>A martial manoeuvre</translation>
    </message>
    <message id="hero.advances.new_skills">
      <source>A new skill</source>
      <translation>A new skill</translation>
    </message>
    <message id="hero.advances.spells">
      <source>A spell</source>
      <translation>A spell</translation>
    </message>
    <message id="hero.award_experience">
      <source>Award experience…</source>
      <translation>Award experience…</translation>
    </message>
    <message id="hero.basis.doubled">
      <source>{edition}th-edition cost, doubled above {usual}</source>
      <translation>{edition}th-edition cost, doubled above {usual}</translation>
    </message>
    <message id="hero.basis.edition">
      <source>{edition}th-edition cost</source>
      <translation>{edition}th-edition cost</translation>
    </message>
    <message id="hero.basis.real">
      <source>its real points</source>
      <translation>its real points</translation>
    </message>
    <message id="hero.basis.real_and_skill">
      <source>its real points, and 3 for {skill}</source>
      <translation>its real points, and 3 for {skill}</translation>
    </message>
    <message id="hero.count">
      <source>× {count}</source>
      <translation>× {count}</translation>
    </message>
    <message id="hero.creature.complications">
      <source>Complications</source>
      <translation>Complications</translation>
    </message>
    <message id="hero.creature.gear">
      <source>Gear</source>
      <translation>Gear</translation>
    </message>
    <message id="hero.creature.languages">
      <source>Languages</source>
      <translation>Languages</translation>
    </message>
    <message id="hero.creature.lifeless">
      <source>Lifeless</source>
      <translation>Lifeless</translation>
    </message>
    <message id="hero.creature.perks">
      <source>Perks and talents</source>
      <translation>Perks and talents</translation>
    </message>
    <message id="hero.cv_differs">
      <source>{name:The} was built for the 5th edition, with CV {there}. This party’s rules make it {here}.</source>
      <translation>{name:The} was built for the 5th edition, with CV {there}. This party’s rules make it {here}.</translation>
    </message>
    <message id="hero.earn" numerus="yes">
      <source>{names:And the} each earn {n:words} points of experience</source>
      <translation>
        <numerusform>{names:And the} each earn a point of experience</numerusform>
        <numerusform>{names:And the} each earn {n:words} points of experience</numerusform>
      </translation>
    </message>
    <message id="hero.earns" numerus="yes">
      <source>{names:And the} earns {n:words} points of experience</source>
      <translation>
        <numerusform>{names:And the} earns a point of experience</numerusform>
        <numerusform>{names:And the} earns {n:words} points of experience</numerusform>
      </translation>
    </message>
    <message id="hero.edition.5">
      <source>5th edition</source>
      <translation>5th edition</translation>
    </message>
    <message id="hero.edition.6">
      <source>6th edition</source>
      <translation>6th edition</translation>
    </message>
    <message id="hero.experience">
      <source>Experience</source>
      <translation>Experience</translation>
    </message>
    <message id="hero.experience.by_table">
      <source>Awarded by the table</source>
      <translation>Awarded by the table</translation>
    </message>
    <message id="hero.experience.evening">
      <source>An evening’s adventures</source>
      <translation>An evening’s adventures</translation>
    </message>
    <message id="hero.experience.given_back">
      <source>Given back, since the file’s sheet replaced what they bought</source>
      <translation>Given back, since the file’s sheet replaced what they bought</translation>
    </message>
    <message id="hero.experience.in_file">
      <source>Earned in the Hero Designer file</source>
      <translation>Earned in the Hero Designer file</translation>
    </message>
    <message id="hero.experience.spent_in_file">
      <source>Spent in Hero Designer</source>
      <translation>Spent in Hero Designer</translation>
    </message>
    <message id="hero.experience.summary">
      <source>{unspent} CP to spend, of {earned} earned</source>
      <translation>{unspent} CP to spend, of {earned} earned</translation>
    </message>
    <message id="hero.field.charges">
      <source>Charges (0: no limit)</source>
      <translation>Charges (0: no limit)</translation>
    </message>
    <message id="hero.field.concentration">
      <source>Concentration</source>
      <translation>Concentration</translation>
    </message>
    <message id="hero.field.count">
      <source>How many</source>
      <translation>How many</translation>
    </message>
    <message id="hero.field.covers">
      <source>Covers (none ticked: everything)</source>
      <translation>Covers (none ticked: everything)</translation>
    </message>
    <message id="hero.field.endurance">
      <source>END for each use</source>
      <translation>END for each use</translation>
    </message>
    <message id="hero.field.kind">
      <source>Kind</source>
      <translation>Kind</translation>
    </message>
    <message id="hero.field.nnd">
      <source>NND: STUN that no defence stops</source>
      <translation>NND: STUN that no defence stops</translation>
    </message>
    <message id="hero.field.piercing">
      <source>Armour piercing: halves the defence</source>
      <translation>Armour piercing: halves the defence</translation>
    </message>
    <message id="hero.field.recharge">
      <source>They come back</source>
      <translation>They come back</translation>
    </message>
    <message id="hero.field.self_only">
      <source>Self only</source>
      <translation>Self only</translation>
    </message>
    <message id="hero.field.time">
      <source>Casting takes</source>
      <translation>Casting takes</translation>
    </message>
    <message id="hero.field.usual">
      <source>the usual</source>
      <translation>the usual</translation>
    </message>
    <message id="hero.how_many_points">
      <source>How many points of experience?</source>
      <translation>How many points of experience?</translation>
    </message>
    <message id="hero.keep_house">
      <source>Keep these rules</source>
      <translation>Keep these rules</translation>
    </message>
    <message id="hero.learns" numerus="yes">
      <source>{name:The} spends {n:words} points on {what}</source>
      <translation>
        <numerusform>{name:The} spends a point on {what}</numerusform>
        <numerusform>{name:The} spends {n:words} points on {what}</numerusform>
      </translation>
    </message>
    <message id="hero.ledger">
      <source>Ledger</source>
      <translation>Ledger</translation>
    </message>
    <message id="hero.ledger_line">
      <source>{points:+} · {what}</source>
      <translation>{points:+} · {what}</translation>
    </message>
    <message id="hero.ledger_line.dated">
      <source>{points:+} · {what} · game session {session}</source>
      <translation>{points:+} · {what} · game session {session}</translation>
    </message>
    <message id="hero.money">
      <source>Money, in silver</source>
      <translation>Money, in silver</translation>
    </message>
    <message id="hero.recharge.fight">
      <source>after each fight</source>
      <translation>after each fight</translation>
    </message>
    <message id="hero.recharge.never">
      <source>never</source>
      <translation>never</translation>
    </message>
    <message id="hero.recharge.rest">
      <source>with a rest</source>
      <translation>with a rest</translation>
    </message>
    <message id="hero.save_points">
      <source>Save the points</source>
      <translation>Save the points</translation>
    </message>
    <message id="hero.silver" numerus="yes">
      <source>{n} silver pieces</source>
      <translation>
        <numerusform>{n} silver piece</numerusform>
        <numerusform>{n} silver pieces</numerusform>
      </translation>
    </message>
    <message id="hero.spend_experience">
      <source>Spend experience</source>
      <translation>Spend experience</translation>
    </message>
    <message id="hero.spend_on" numerus="yes">
      <source>{name:The} has {n:words} points to spend. On what?</source>
      <translation>
        <numerusform>{name:The} has a point to spend. On what?</numerusform>
        <numerusform>{name:The} has {n:words} points to spend. On what?</numerusform>
      </translation>
    </message>
    <message id="hero.too_few_points">
      <source>It costs {cost} CP, and there are {unspent} to spend.</source>
      <translation>It costs {cost} CP, and there are {unspent} to spend.</translation>
    </message>
    <message id="hero.trouble.code">
      <source>Code or conviction</source>
      <translation>Code or conviction</translation>
    </message>
    <message id="hero.trouble.debt">
      <source>Debt</source>
      <translation>Debt</translation>
    </message>
    <message id="hero.trouble.dependent">
      <source>Dependant</source>
      <translation>Dependant</translation>
    </message>
    <message id="hero.trouble.hunted">
      <source>Hunted</source>
      <translation>Hunted</translation>
    </message>
    <message id="hero.trouble.other">
      <source>Something else</source>
      <translation>Something else</translation>
    </message>
    <message id="hero.trouble.rival">
      <source>Rival</source>
      <translation>Rival</translation>
    </message>
    <message id="hero.trouble.secret">
      <source>Secret</source>
      <translation>Secret</translation>
    </message>
    <message id="hero.update.accept">
      <source>Update</source>
      <translation>Update</translation>
    </message>
    <message id="hero.update.filter">
      <source>Hero Designer (*.hdc)</source>
      <translation>Hero Designer (*.hdc)</translation>
    </message>
    <message id="hero.update.keeps">
      <source>The sheet of “{name}” replaces the present one. Wounds, notes, money, gear and typed-in active points stay.</source>
      <translation>The sheet of “{name}” replaces the present one. Wounds, notes, money, gear and typed-in active points stay.</translation>
    </message>
    <message id="hero.update.not_a_sheet">
      <source>{file} is not a Hero Designer character.</source>
      <translation>{file} is not a Hero Designer character.</translation>
    </message>
    <message id="hero.update.title">
      <source>Update {name:the} from this file?</source>
      <translation>Update {name:the} from this file?</translation>
    </message>
    <message id="hero.update_from_file">
      <source>Update from file…</source>
      <translation>Update from file…</translation>
    </message>
    <message id="hero.updated">
      <source>{name:Own} sheet is updated from a file</source>
      <translation>{name:Own} sheet is updated from a file</translation>
    </message>
    <message id="hero.use_fifth">
      <source>Use the 5th-edition preset</source>
      <translation>Use the 5th-edition preset</translation>
    </message>
  </context>
</TS>
