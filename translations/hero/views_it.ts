<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hero.add_to">
      <source>Add: {list}</source>
      <translation>Aggiungete: {list}</translation>
    </message>
    <message id="hero.add_to_party">
      <source>Add to the party</source>
      <translation>Aggiungete al gruppo</translation>
    </message>
    <message id="hero.art_summary" numerus="yes">
      <source>{n} manoeuvres · {points} CP</source>
      <translation>
        <numerusform>{n} manovra · {points} CP</numerusform>
        <numerusform>{n} manovre · {points} CP</numerusform>
      </translation>
    </message>
    <message id="hero.at_random">
      <source>Add one at random</source>
      <translation>Aggiungetene uno a caso</translation>
    </message>
    <message id="hero.bad_dice">
      <source>“{written}” is not dice that Hero uses. Write, say, 4d6N, 2d6, 1½d6 or 1d6+1, with at most 100 dice.</source>
      <translation>«{written}» non sono dadi validi per Hero. Scrivete per esempio 4d6N, 2d6, 1½d6 o 1d6+1, con al massimo 100 dadi.</translation>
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
      <translation>Chi è, in due parole?</translation>
    </message>
    <message id="hero.cost">
      <source>{points} CP</source>
      <translation>{points} CP</translation>
    </message>
    <message id="hero.defence_name.ED">
      <source>Energy (ED)</source>
      <translation>Energetica (ED)</translation>
    </message>
    <message id="hero.defence_name.MD">
      <source>Mental (MD)</source>
      <translation>Mentale (MD)</translation>
    </message>
    <message id="hero.defence_name.PD">
      <source>Physical (PD)</source>
      <translation>Fisica (PD)</translation>
    </message>
    <message id="hero.defence_name.PowD">
      <source>Power (PowD)</source>
      <translation>Da potere (PowD)</translation>
    </message>
    <message id="hero.done_editing">
      <source>Done</source>
      <translation>Fatto</translation>
    </message>
    <message id="hero.edit_sheet">
      <source>Edit the sheet</source>
      <translation>Modificate la scheda</translation>
    </message>
    <message id="hero.effect.bonus">
      <source>Timed bonus</source>
      <translation>Bonus a tempo</translation>
    </message>
    <message id="hero.effect.damage">
      <source>Damage</source>
      <translation>Danni</translation>
    </message>
    <message id="hero.effect.healing">
      <source>Healing</source>
      <translation>Cura</translation>
    </message>
    <message id="hero.effect.other">
      <source>Something else</source>
      <translation>Altro</translation>
    </message>
    <message id="hero.effect.penalty">
      <source>Timed penalty</source>
      <translation>Malus a tempo</translation>
    </message>
    <message id="hero.effect.threshold">
      <source>Must exceed a threshold</source>
      <translation>Deve superare una soglia</translation>
    </message>
    <message id="hero.entry">
      <source>{name}: {words}</source>
      <translation>{name}: {words}</translation>
    </message>
    <message id="hero.field.active">
      <source>Active points (a)</source>
      <translation>Punti attivi (a)</translation>
    </message>
    <message id="hero.field.adds_strength">
      <source>STR adds to the damage</source>
      <translation>La STR si somma ai danni</translation>
    </message>
    <message id="hero.field.against">
      <source>Stopped by</source>
      <translation>Protezione</translation>
    </message>
    <message id="hero.field.based_on">
      <source>Based on</source>
      <translation>Basata su</translation>
    </message>
    <message id="hero.field.cast_with">
      <source>Cast with</source>
      <translation>Abilità di lancio</translation>
    </message>
    <message id="hero.field.classes">
      <source>Damage classes (DC)</source>
      <translation>Classi di danno (DC)</translation>
    </message>
    <message id="hero.field.cost">
      <source>Character points</source>
      <translation>Punti personaggio</translation>
    </message>
    <message id="hero.field.damage.hint">
      <source>2d6 is killing and 4d6N normal. Half dice and pips: 1.5d6, 1d6+1.</source>
      <translation>2d6 sono letali, 4d6N normali. Mezzi dadi e bonus fissi: 1,5d6, 1d6+1.</translation>
    </message>
    <message id="hero.field.description">
      <source>Description</source>
      <translation>Descrizione</translation>
    </message>
    <message id="hero.field.dice">
      <source>Dice</source>
      <translation>Dadi</translation>
    </message>
    <message id="hero.field.dice.hint">
      <source>As damage, 2d6 is killing and 4d6N normal. A plain number needs no roll.</source>
      <translation>Come danni, 2d6 sono letali e 4d6N normali. Un numero fisso non si tira.</translation>
    </message>
    <message id="hero.field.effect">
      <source>Effect</source>
      <translation>Effetto</translation>
    </message>
    <message id="hero.field.fells">
      <source>The target falls</source>
      <translation>Il bersaglio cade</translation>
    </message>
    <message id="hero.field.name">
      <source>Name</source>
      <translation>Nome</translation>
    </message>
    <message id="hero.field.natural">
      <source>Natural: cannot be disarmed</source>
      <translation>Naturale: non si può perdere</translation>
    </message>
    <message id="hero.field.no_roll">
      <source>No roll</source>
      <translation>Nessun tiro</translation>
    </message>
    <message id="hero.field.ocv">
      <source>OCV bonus</source>
      <translation>Bonus OCV</translation>
    </message>
    <message id="hero.field.radius">
      <source>Radius, m (0: one target)</source>
      <translation>Raggio, m (0: un bersaglio)</translation>
    </message>
    <message id="hero.field.ranged">
      <source>Ranged</source>
      <translation>A distanza</translation>
    </message>
    <message id="hero.field.real">
      <source>Real points (r)</source>
      <translation>Punti reali (r)</translation>
    </message>
    <message id="hero.field.resistant">
      <source>Resistant: stops killing damage too</source>
      <translation>Resistente: ferma anche i danni letali</translation>
    </message>
    <message id="hero.field.roll">
      <source>Roll</source>
      <translation>Valore</translation>
    </message>
    <message id="hero.field.scope">
      <source>Apply to</source>
      <translation>Valgono per</translation>
    </message>
    <message id="hero.field.serves">
      <source>Add to</source>
      <translation>Si sommano a</translation>
    </message>
    <message id="hero.field.stat">
      <source>Value</source>
      <translation>Valore</translation>
    </message>
    <message id="hero.field.strength">
      <source>Added STR</source>
      <translation>STR in più</translation>
    </message>
    <message id="hero.field.strength_minimum">
      <source>STR minimum</source>
      <translation>STR minima</translation>
    </message>
    <message id="hero.field.stun_only">
      <source>Does STUN only</source>
      <translation>Fa solo STUN</translation>
    </message>
    <message id="hero.field.turns">
      <source>Lasts, in turns</source>
      <translation>Durata, in turni</translation>
    </message>
    <message id="hero.field.typed_roll">
      <source>A roll that I type in</source>
      <translation>Un valore scritto a mano</translation>
    </message>
    <message id="hero.field.with_weapons">
      <source>Works with melee weapons too</source>
      <translation>Vale anche con le armi da mischia</translation>
    </message>
    <message id="hero.field.worn">
      <source>Worn (only the best piece counts)</source>
      <translation>Indossata (conta solo il pezzo migliore)</translation>
    </message>
    <message id="hero.first_to_act">
      <source>First to act: {next}</source>
      <translation>Primi ad agire: {next}</translation>
    </message>
    <message id="hero.from_hero_designer">
      <source>From Hero Designer…</source>
      <translation>Da Hero Designer…</translation>
    </message>
    <message id="hero.kind.block">
      <source>Block</source>
      <translation>Parata</translation>
    </message>
    <message id="hero.kind.disarm">
      <source>Disarm</source>
      <translation>Disarmo</translation>
    </message>
    <message id="hero.kind.dodge">
      <source>Dodge</source>
      <translation>Schivata</translation>
    </message>
    <message id="hero.kind.grab">
      <source>Grab</source>
      <translation>Presa</translation>
    </message>
    <message id="hero.kind.killing">
      <source>Killing strike</source>
      <translation>Colpo letale</translation>
    </message>
    <message id="hero.kind.strike">
      <source>Strike</source>
      <translation>Colpo</translation>
    </message>
    <message id="hero.kind.throw">
      <source>Throw, with speed added</source>
      <translation>Proiezione, con lo slancio</translation>
    </message>
    <message id="hero.manoeuvres">
      <source>Manoeuvres</source>
      <translation>Manovre</translation>
    </message>
    <message id="hero.meaning.BODY">
      <source>Wounds: dying at 0</source>
      <translation>Punti Ferita: a 0 si è in fin di vita</translation>
    </message>
    <message id="hero.meaning.COM">
      <source>Comeliness</source>
      <translation>Bellezza</translation>
    </message>
    <message id="hero.meaning.CON">
      <source>Constitution: more STUN than this in one blow stuns</source>
      <translation>Costituzione: più STUN di così in un colpo stordiscono</translation>
    </message>
    <message id="hero.meaning.DCV">
      <source>Defensive combat value: makes you hard to hit</source>
      <translation>Valore di combattimento difensivo: aiuta a non farsi colpire</translation>
    </message>
    <message id="hero.meaning.DEX">
      <source>Dexterity: sets OCV, DCV and who acts first</source>
      <translation>Destrezza: decide OCV, DCV e chi agisce prima</translation>
    </message>
    <message id="hero.meaning.EGO">
      <source>Willpower: resists mental effects</source>
      <translation>Volontà: resiste agli effetti mentali</translation>
    </message>
    <message id="hero.meaning.END">
      <source>Endurance: spent on effort, if the party plays with END</source>
      <translation>Resistenza: si spende negli sforzi, se il gruppo gioca con la END</translation>
    </message>
    <message id="hero.meaning.INT">
      <source>Intelligence</source>
      <translation>Intelligenza</translation>
    </message>
    <message id="hero.meaning.OCV">
      <source>Offensive combat value: helps to hit</source>
      <translation>Valore di combattimento offensivo: aiuta a colpire</translation>
    </message>
    <message id="hero.meaning.PRE">
      <source>Presence</source>
      <translation>Presenza</translation>
    </message>
    <message id="hero.meaning.REC">
      <source>Recovery: STUN regained at a time</source>
      <translation>Recupero: STUN ripresi ogni volta</translation>
    </message>
    <message id="hero.meaning.RUN">
      <source>Metres run in a phase</source>
      <translation>Metri di corsa in una fase</translation>
    </message>
    <message id="hero.meaning.SPD">
      <source>Speed: phases in a turn</source>
      <translation>Velocità: fasi in un turno</translation>
    </message>
    <message id="hero.meaning.STR">
      <source>Strength: 1d6N of damage for every 5</source>
      <translation>Forza: 1d6N di danni ogni 5</translation>
    </message>
    <message id="hero.meaning.STUN">
      <source>Stun points: unconscious at 0</source>
      <translation>Punti Stordimento: a 0 si sviene</translation>
    </message>
    <message id="hero.meaning.defence">
      <source>The normal part stops only normal damage. The resistant part stops killing damage too.</source>
      <translation>La parte normale ferma solo i danni normali. Quella resistente ferma anche i danni letali.</translation>
    </message>
    <message id="hero.now_and_next">
      <source>Now: {now} · Next: {next}</source>
      <translation>Ora: {now} · Poi: {next}</translation>
    </message>
    <message id="hero.out_of">
      <source>{label} {left}/{full}</source>
      <translation>{label} {left}/{full}</translation>
    </message>
    <message id="hero.own_item">
      <source>Make your own…</source>
      <translation>Create da zero…</translation>
    </message>
    <message id="hero.remove_item">
      <source>Remove: {name}</source>
      <translation>Togliete: {name}</translation>
    </message>
    <message id="hero.resistant_part">
      <source>Resistant {defence}</source>
      <translation>{defence} resistente</translation>
    </message>
    <message id="hero.running_metres">
      <source>Running, m</source>
      <translation>Corsa, m</translation>
    </message>
    <message id="hero.speed_chart">
      <source>Speed chart</source>
      <translation>Tabella della velocità</translation>
    </message>
    <message id="hero.start_blank">
      <source>Start from an empty sheet</source>
      <translation>Partite da una scheda vuota</translation>
    </message>
    <message id="hero.start_from">
      <source>Start from: {concept}</source>
      <translation>Partite da: {concept}</translation>
    </message>
    <message id="hero.template">
      <source>Starting point</source>
      <translation>Punto di partenza</translation>
    </message>
    <message id="hero.with_armour">
      <source>{part}; {total} in armour</source>
      <translation>{part}; {total} con l’armatura</translation>
    </message>
  </context>
</TS>
