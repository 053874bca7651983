<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="hero.add_to">
      <source>Add: {list}</source>
      <translation>Add: {list}</translation>
    </message>
    <message id="hero.add_to_party">
      <source>Add to the party</source>
      <translation>Add to the party</translation>
    </message>
    <message id="hero.art_summary" numerus="yes">
      <source>{n} manoeuvres · {points} CP</source>
      <translation>
        <numerusform>{n} manoeuvre · {points} CP</numerusform>
        <numerusform>{n} manoeuvres · {points} CP</numerusform>
      </translation>
    </message>
    <message id="hero.at_random">
      <source>Add one at random</source>
      <translation>Add one at random</translation>
    </message>
    <message id="hero.bad_dice">
      <source>“{written}” is not dice that Hero uses. Write, say, 4d6N, 2d6, 1½d6 or 1d6+1, with at most 100 dice.</source>
      <translation>“{written}” is not dice that Hero uses. Write, say, 4d6N, 2d6, 1½d6 or 1d6+1, with at most 100 dice.</translation>
    </message>
    <message id="hero.base_and_bought">
      <source>base {base}, {bought:+}</source>
      <translation>base {base}, {bought:+}</translation>
    </message>
    <message id="hero.base_only">
      <source>base</source>
      <translation>base</translation>
    </message>
    <message id="hero.chart_tip">
      <source>{name} · DEX {dex} · SPD {spd}</source>
      <translation>{name} · DEX {dex} · SPD {spd}</translation>
    </message>
    <message id="hero.concept">
      <source>Who is this, in a few words?</source>
      <translation>Who is this, in a few words?</translation>
    </message>
    <message id="hero.cost">
      <source>{points} CP</source>
      <translation>{points} CP</translation>
    </message>
    <message id="hero.defence_name.ED">
      <source>Energy (ED)</source>
      <translation>Energy (ED)</translation>
    </message>
    <message id="hero.defence_name.MD">
      <source>Mental (MD)</source>
      <translation>Mental (MD)</translation>
    </message>
    <message id="hero.defence_name.PD">
      <source>Physical (PD)</source>
      <translation>Physical (PD)</translation>
    </message>
    <message id="hero.defence_name.PowD">
      <source>Power (PowD)</source>
      <translation>Power (PowD)</translation>
    </message>
    <message id="hero.done_editing">
      <source>Done</source>
      <translation>Done</translation>
    </message>
    <message id="hero.edit_sheet">
      <source>Edit the sheet</source>
      <translation>Edit the sheet</translation>
    </message>
    <message id="hero.effect.bonus">
      <source>Timed bonus</source>
      <translation>Timed bonus</translation>
    </message>
    <message id="hero.effect.damage">
      <source>Damage</source>
      <translation>Damage</translation>
    </message>
    <message id="hero.effect.healing">
      <source>Healing</source>
      <translation>Healing</translation>
    </message>
    <message id="hero.effect.other">
      <source>Something else</source>
      <translation>Something else</translation>
    </message>
    <message id="hero.effect.penalty">
      <source>Timed penalty</source>
      <translation>Timed penalty</translation>
    </message>
    <message id="hero.effect.threshold">
      <source>Must exceed a threshold</source>
      <translation>Must exceed a threshold</translation>
    </message>
    <message id="hero.entry">
      <source>{name}: {words}</source>
      <translation>{name}: {words}</translation>
    </message>
    <message id="hero.field.active">
      <source>Active points (a)</source>
      <translation>Active points (a)</translation>
    </message>
    <message id="hero.field.adds_strength">
      <source>STR adds to the damage</source>
      <translation>STR adds to the damage</translation>
    </message>
    <message id="hero.field.against">
      <source>Stopped by</source>
      <translation>Stopped by</translation>
    </message>
    <message id="hero.field.based_on">
      <source>Based on</source>
      <translation>Based on</translation>
    </message>
    <message id="hero.field.cast_with">
      <source>Cast with</source>
      <translation>Cast with</translation>
    </message>
    <message id="hero.field.classes">
      <source>Damage classes (DC)</source>
      <translation>Damage classes (DC)</translation>
    </message>
    <message id="hero.field.cost">
      <source>Character points</source>
      <translation>Character points</translation>
    </message>
    <message id="hero.field.damage.hint">
      <source>2d6 is killing and 4d6N normal. Half dice and pips: 1.5d6, 1d6+1.</source>
      <translation>2d6 is killing and 4d6N normal. Half dice and pips: 1.5d6, 1d6+1.</translation>
    </message>
    <message id="hero.field.description">
      <source>Description</source>
      <translation>Description</translation>
    </message>
    <message id="hero.field.dice">
      <source>Dice</source>
      <translation>Dice</translation>
    </message>
    <message id="hero.field.dice.hint">
      <source>As damage, 2d6 is killing and 4d6N normal. A plain number needs no roll.</source>
      <translation>As damage, 2d6 is killing and 4d6N normal. A plain number needs no roll.</translation>
    </message>
    <message id="hero.field.effect">
      <source>Effect</source>
      <translation>Effect</translation>
    </message>
    <message id="hero.field.fells">
      <source>The target falls</source>
      <translation>The target falls</translation>
    </message>
    <message id="hero.field.name">
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message id="hero.field.natural">
      <source>Natural: cannot be disarmed</source>
      <translation>Natural: cannot be disarmed</translation>
    </message>
    <message id="hero.field.no_roll">
      <source>No roll</source>
      <translation>No roll</translation>
    </message>
    <message id="hero.field.ocv">
      <source>OCV bonus</source>
      <translation>OCV bonus</translation>
    </message>
    <message id="hero.field.radius">
      <source>Radius, m (0: one target)</source>
      <translation>Radius, m (0: one target)</translation>
    </message>
    <message id="hero.field.ranged">
      <source>Ranged</source>
      <translation>Ranged</translation>
    </message>
    <message id="hero.field.real">
      <source>Real points (r)</source>
      <translation>Real points (r)</translation>
    </message>
    <message id="hero.field.resistant">
      <source>Resistant: stops killing damage too</source>
      <translation>Resistant: stops killing damage too</translation>
    </message>
    <message id="hero.field.roll">
      <source>Roll</source>
      <translation>Roll</translation>
    </message>
    <message id="hero.field.scope">
      <source>Apply to</source>
      <translation>Apply to</translation>
    </message>
    <message id="hero.field.serves">
      <source>Add to</source>
      <translation>Add to</translation>
    </message>
    <message id="hero.field.stat">
      <source>Value</source>
      <translation>Value</translation>
    </message>
    <message id="hero.field.strength">
      <source>Added STR</source>
      <translation>Added STR</translation>
    </message>
    <message id="hero.field.strength_minimum">
      <source>STR minimum</source>
      <translation>STR minimum</translation>
    </message>
    <message id="hero.field.stun_only">
      <source>Does STUN only</source>
      <translation>Does STUN only</translation>
    </message>
    <message id="hero.field.turns">
      <source>Lasts, in turns</source>
      <translation>Lasts, in turns</translation>
    </message>
    <message id="hero.field.typed_roll">
      <source>A roll that I type in</source>
      <translation>A roll that I type in</translation>
    </message>
    <message id="hero.field.with_weapons">
      <source>Works with melee weapons too</source>
      <translation>Works with melee weapons too</translation>
    </message>
    <message id="hero.field.worn">
      <source>Worn (only the best piece counts)</source>
      <translation>Worn (only the best piece counts)</translation>
    </message>
    <message id="hero.first_to_act">
      <source>First to act: {next}</source>
      <translation>First to act: {next}</translation>
    </message>
    <message id="hero.from_hero_designer">
      <source>From Hero Designer…</source>
      <translation>From Hero Designer…</translation>
    </message>
    <message id="hero.kind.block">
      <source>Block</source>
      <translation>Block</translation>
    </message>
    <message id="hero.kind.disarm">
      <source>Disarm</source>
      <translation>Disarm</translation>
    </message>
    <message id="hero.kind.dodge">
      <source>Dodge</source>
      <translation>Dodge</translation>
    </message>
    <message id="hero.kind.grab">
      <source>Grab</source>
      <translation>Grab</translation>
    </message>
    <message id="hero.kind.killing">
      <source>Killing strike</source>
      <translation>Killing strike</translation>
    </message>
    <message id="hero.kind.strike">
      <source>Strike</source>
      <translation>Strike</translation>
    </message>
    <message id="hero.kind.throw">
      <source>Throw, with speed added</source>
      <translation>Throw, with speed added</translation>
    </message>
    <message id="hero.manoeuvres">
      <source>Manoeuvres</source>
      <translation>Manoeuvres</translation>
    </message>
    <message id="hero.meaning.BODY">
      <source>Wounds: dying at 0</source>
      <translation>Wounds: dying at 0</translation>
    </message>
    <message id="hero.meaning.COM">
      <source>Comeliness</source>
      <translation>Comeliness</translation>
    </message>
    <message id="hero.meaning.CON">
      <source>Constitution: more STUN than this in one blow stuns</source>
      <translation>Constitution: more STUN than this in one blow stuns</translation>
    </message>
    <message id="hero.meaning.DCV">
      <source>Defensive combat value: makes you hard to hit</source>
      <translation>Defensive combat value: makes you hard to hit</translation>
    </message>
    <message id="hero.meaning.DEX">
      <source>Dexterity: sets OCV, DCV and who acts first</source>
      <translation>Dexterity: sets OCV, DCV and who acts first</translation>
    </message>
    <message id="hero.meaning.EGO">
      <source>Willpower: resists mental effects</source>
      <translation>Willpower: resists mental effects</translation>
    </message>
    <message id="hero.meaning.END">
      <source>Endurance: spent on effort, if the party plays with END</source>
      <translation>Endurance: spent on effort, if the party plays with END</translation>
    </message>
    <message id="hero.meaning.INT">
      <source>Intelligence</source>
      <translation>Intelligence</translation>
    </message>
    <message id="hero.meaning.OCV">
      <source>Offensive combat value: helps to hit</source>
      <translation>Offensive combat value: helps to hit</translation>
    </message>
    <message id="hero.meaning.PRE">
      <source>Presence</source>
      <translation>Presence</translation>
    </message>
    <message id="hero.meaning.REC">
      <source>Recovery: STUN regained at a time</source>
      <translation>Recovery: STUN regained at a time</translation>
    </message>
    <message id="hero.meaning.RUN">
      <source>Metres run in a phase</source>
      <translation>Metres run in a phase</translation>
    </message>
    <message id="hero.meaning.SPD">
      <source>Speed: phases in a turn</source>
      <translation>Speed: phases in a turn</translation>
    </message>
    <message id="hero.meaning.STR">
      <source>Strength: 1d6N of damage for every 5</source>
      <translation>Strength: 1d6N of damage for every 5</translation>
    </message>
    <message id="hero.meaning.STUN">
      <source>Stun points: unconscious at 0</source>
      <translation>Stun points: unconscious at 0</translation>
    </message>
    <message id="hero.meaning.defence">
      <source>The normal part stops only normal damage. The resistant part stops killing damage too.</source>
      <translation>The normal part stops only normal damage. The resistant part stops killing damage too.</translation>
    </message>
    <message id="hero.now_and_next">
      <source>Now: {now} · Next: {next}</source>
      <translation>Now: {now} · Next: {next}</translation>
    </message>
    <message id="hero.out_of">
      <source>{label} {left}/{full}</source>
      <translation>{label} {left}/{full}</translation>
    </message>
    <message id="hero.own_item">
      <source>Make your own…</source>
      <translation>Make your own…</translation>
    </message>
    <message id="hero.remove_item">
      <source>Remove: {name}</source>
      <translation>Remove: {name}</translation>
    </message>
    <message id="hero.resistant_part">
      <source>Resistant {defence}</source>
      <translation>Resistant {defence}</translation>
    </message>
    <message id="hero.running_metres">
      <source>Running, m</source>
      <translation>Running, m</translation>
    </message>
    <message id="hero.speed_chart">
      <source>Speed chart</source>
      <translation>Speed chart</translation>
    </message>
    <message id="hero.start_blank">
      <source>Start from an empty sheet</source>
      <translation>Start from an empty sheet</translation>
    </message>
    <message id="hero.start_from">
      <source>Start from: {concept}</source>
      <translation>Start from: {concept}</translation>
    </message>
    <message id="hero.template">
      <source>Starting point</source>
      <translation>Starting point</translation>
    </message>
    <message id="hero.with_armour">
      <source>{part}; {total} in armour</source>
      <translation>{part}; {total} in armour</translation>
    </message>
  </context>
</TS>
