<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hero.chances">
      <source>{name} hits on {hits}- ({chance}) and is hit on {is_hit}- ({risk})</source>
      <translation>{name} colpisce con {hits}- ({chance}); l’avversario con {is_hit}- ({risk})</translation>
    </message>
    <message id="hero.characteristics">
      <source>Characteristics</source>
      <translation>Caratteristiche</translation>
    </message>
    <message id="hero.creature.armour">
      <source>Armour</source>
      <translation>Armature</translation>
    </message>
    <message id="hero.creature.arts">
      <source>Martial arts</source>
      <translation>Arti marziali</translation>
    </message>
    <message id="hero.creature.body">
      <source>BODY</source>
      <translation>BODY</translation>
    </message>
    <message id="hero.creature.bought">
      <source>Figured values</source>
      <translation>Valori derivati</translation>
    </message>
    <message id="hero.creature.comeliness">
      <source>COM</source>
      <translation>COM</translation>
    </message>
    <message id="hero.creature.constitution">
      <source>CON</source>
      <translation>CON</translation>
    </message>
    <message id="hero.creature.dexterity">
      <source>DEX</source>
      <translation>DEX</translation>
    </message>
    <message id="hero.creature.edition">
      <source>Edition</source>
      <translation>Edizione</translation>
    </message>
    <message id="hero.creature.ego">
      <source>EGO</source>
      <translation>EGO</translation>
    </message>
    <message id="hero.creature.intelligence">
      <source>INT</source>
      <translation>INT</translation>
    </message>
    <message id="hero.creature.levels">
      <source>Combat Skill Levels</source>
      <translation>Livelli di combattimento (CSL)</translation>
    </message>
    <message id="hero.creature.powers">
      <source>Powers and spells</source>
      <translation>Poteri e incantesimi</translation>
    </message>
    <message id="hero.creature.presence">
      <source>PRE</source>
      <translation>PRE</translation>
    </message>
    <message id="hero.creature.resistant">
      <source>Defences</source>
      <translation>Protezioni</translation>
    </message>
    <message id="hero.creature.skills">
      <source>Skills</source>
      <translation>Abilità</translation>
    </message>
    <message id="hero.creature.strength">
      <source>STR</source>
      <translation>STR</translation>
    </message>
    <message id="hero.creature.tactics">
      <source>Tactics</source>
      <translation>Tattica</translation>
    </message>
    <message id="hero.creature.weapons">
      <source>Weapons</source>
      <translation>Armi</translation>
    </message>
    <message id="hero.credit">
      <source>After “Menare la gente con l’Hero System” (2009), an Italian group’s summary. HERO System belongs to Hero Games; this is an unofficial aid.</source>
      <translation>Tratto da «Menare la gente con l’Hero System» (2009), il bignamino di un gruppo italiano. HERO System appartiene a Hero Games; questo è un aiuto non ufficiale.</translation>
    </message>
    <message id="hero.name">
      <source>Hero System</source>
      <translation>Hero System</translation>
    </message>
    <message id="hero.outmatched">
      <source>This one alone is more than a match for the party.</source>
      <translation>Ne basta un esemplare per mettere in difficoltà tutto il gruppo.</translation>
    </message>
    <message id="hero.preset.fifth">
      <source>5th edition</source>
      <translation>5ª edizione</translation>
    </message>
    <message id="hero.preset.house">
      <source>House summary</source>
      <translation>Bignamino del gruppo</translation>
    </message>
    <message id="hero.runs">
      <source>Running {metres} m</source>
      <translation>Corsa {metres} m</translation>
    </message>
    <message id="hero.switch.ask_to_abort">
      <source>Pause before an opponent’s attack</source>
      <translation>Pausa prima dell’attacco di un avversario</translation>
    </message>
    <message id="hero.switch.ask_to_abort.help">
      <source>The target may then abort to a defence, and the table may overrule the opponent. Without it fights go faster.</source>
      <translation>Così il bersaglio può difendersi fuori fase e voi potete decidere al posto dell’avversario. Senza, gli scontri sono più rapidi.</translation>
    </message>
    <message id="hero.switch.brace_only_against_range">
      <source>Brace only offsets range</source>
      <translation>Mirare compensa solo la distanza</translation>
    </message>
    <message id="hero.switch.brace_only_against_range.help">
      <source>Otherwise it gives +2 OCV to any attack.</source>
      <translation>Altrimenti dà +2 OCV a qualsiasi attacco.</translation>
    </message>
    <message id="hero.switch.casting_margin_adds_ocv">
      <source>The casting margin adds to OCV</source>
      <translation>Il margine del lancio si somma alla OCV</translation>
    </message>
    <message id="hero.switch.casting_margin_adds_ocv.help">
      <source>Each point by which the casting roll is made gives +1 to hit.</source>
      <translation>Ogni punto di successo nel tiro di lancio dà +1 per colpire.</translation>
    </message>
    <message id="hero.switch.combat_value">
      <source>Combat value (CV)</source>
      <translation>Valore di combattimento (CV)</translation>
    </message>
    <message id="hero.switch.combat_value.dex_3">
      <source>DEX / 3</source>
      <translation>DEX / 3</translation>
    </message>
    <message id="hero.switch.combat_value.dex_5">
      <source>DEX / 5</source>
      <translation>DEX / 5</translation>
    </message>
    <message id="hero.switch.combat_value.help">
      <source>OCV and DCV start from this. A 6th-edition sheet keeps its own.</source>
      <translation>OCV e DCV partono da qui. Una scheda di 6ª edizione tiene i propri valori.</translation>
    </message>
    <message id="hero.switch.dive_needs_roll">
      <source>Dive for Cover needs a DEX roll</source>
      <translation>Gettarsi al Riparo richiede un tiro su DEX</translation>
    </message>
    <message id="hero.switch.dive_needs_roll.help">
      <source>At −1 for every 2 m of the area’s radius.</source>
      <translation>Con −1 ogni 2 m di raggio dell’area.</translation>
    </message>
    <message id="hero.switch.multiplier_at_least_one">
      <source>The STUN multiplier is at least 1</source>
      <translation>Il moltiplicatore di STUN è almeno 1</translation>
    </message>
    <message id="hero.switch.multiplier_at_least_one.help">
      <source>Otherwise a 1 on the multiplier die means that killing damage does no STUN.</source>
      <translation>Altrimenti con 1 sul dado moltiplicatore i danni letali non fanno STUN.</translation>
    </message>
    <message id="hero.switch.normal_defence_stops_killing_stun">
      <source>Normal defence helps against killing STUN</source>
      <translation>La protezione normale vale contro gli STUN letali</translation>
    </message>
    <message id="hero.switch.normal_defence_stops_killing_stun.help">
      <source>Only for a target that has some resistant defence too.</source>
      <translation>Solo se il bersaglio ha anche un po’ di protezione resistente.</translation>
    </message>
    <message id="hero.switch.simple_order">
      <source>Simple order</source>
      <translation>Ordine semplice</translation>
    </message>
    <message id="hero.switch.simple_order.help">
      <source>One action each a round, by DEX, in place of the speed chart.</source>
      <translation>Un’azione a testa per round, in ordine di DEX, al posto della tabella della velocità.</translation>
    </message>
    <message id="hero.switch.stun_per_body">
      <source>At least 1 STUN for each BODY taken</source>
      <translation>Almeno 1 STUN per ogni BODY subito</translation>
    </message>
    <message id="hero.switch.stun_per_body.help">
      <source>A wound always hurts, whatever the defences stop.</source>
      <translation>Una ferita fa sempre male, qualunque cosa fermino le protezioni.</translation>
    </message>
    <message id="hero.switch.table_rolls_encounters">
      <source>The table rolls encounters</source>
      <translation>Gli incontri li tirate voi</translation>
    </message>
    <message id="hero.switch.table_rolls_encounters.help">
      <source>The app asks for the encounter’s dice instead of rolling them.</source>
      <translation>L’app chiede i dadi dell’incontro invece di tirarli da sé.</translation>
    </message>
    <message id="hero.tactics.fierce">
      <source>Fierce: attacks whoever is near, to the end</source>
      <translation>Feroce: attacca chi ha vicino, fino all’ultimo</translation>
    </message>
    <message id="hero.tactics.wary">
      <source>Wary: goes for the wounded, dives for cover, flees when dying</source>
      <translation>Prudente: prende di mira i feriti, si getta al riparo, fugge se è in fin di vita</translation>
    </message>
    <message id="hero.tagline">
      <source>Fantasy fights and spells on 3d6, with all the arithmetic done for you.</source>
      <translation>Combattimenti e incantesimi fantasy con 3d6, e i conti li fa l’app.</translation>
    </message>
    <message id="hero.tray.killing">
      <source>Killing damage</source>
      <translation>Danni letali</translation>
    </message>
    <message id="hero.tray.normal">
      <source>Normal damage</source>
      <translation>Danni normali</translation>
    </message>
    <message id="hero.tray.skill">
      <source>Skill roll</source>
      <translation>Tiro abilità</translation>
    </message>
  </context>
</TS>
