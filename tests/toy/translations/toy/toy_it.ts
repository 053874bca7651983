<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="toy.appears">
      <source>{name} appears.</source>
      <translation>Arriva {name}.</translation>
    </message>
    <message id="toy.attacks">
      <source>{name} attacks: roll {target} or less</source>
      <translation>{name} attacca: tira {target} o meno</translation>
    </message>
    <message id="toy.bitten">
      <source>{name} loses {n}.</source>
      <translation>{name} perde {n}.</translation>
    </message>
    <message id="toy.coins" numerus="yes">
      <source>{n} coins</source>
      <translation>
        <numerusform>{n} moneta</numerusform>
        <numerusform>{n} monete</numerusform>
      </translation>
    </message>
    <message id="toy.creature.hp">
      <source>HP</source>
      <translation>PV</translation>
    </message>
    <message id="toy.credit">
      <source>Made for the tests.</source>
      <translation>Fatto per i test.</translation>
    </message>
    <message id="toy.damage">
      <source>Damage</source>
      <translation>Danni</translation>
    </message>
    <message id="toy.deals" numerus="yes">
      <source>{n} damage</source>
      <translation>
        <numerusform>{n} danno</numerusform>
        <numerusform>{n} danni</numerusform>
      </translation>
    </message>
    <message id="toy.explore">
      <source>Explore</source>
      <translation>Esplora</translation>
    </message>
    <message id="toy.fight">
      <source>Fight</source>
      <translation>Combatti</translation>
    </message>
    <message id="toy.hail">
      <source>Hail it</source>
      <translation>Saluta</translation>
    </message>
    <message id="toy.hailed">
      <source>“{words}”</source>
      <translation>«{words}»</translation>
    </message>
    <message id="toy.hits">
      <source>{name} hits.</source>
      <translation>{name} colpisce.</translation>
    </message>
    <message id="toy.how_many">
      <source>How many?</source>
      <translation>Quanti?</translation>
    </message>
    <message id="toy.hp">
      <source>HP</source>
      <translation>PV</translation>
    </message>
    <message id="toy.misses">
      <source>{name} misses.</source>
      <translation>{name} manca il colpo.</translation>
    </message>
    <message id="toy.muster">
      <source>Muster a crew</source>
      <translation>Raduna una ciurma</translation>
    </message>
    <message id="toy.name">
      <source>Toy</source>
      <translation>Giocattolo</translation>
    </message>
    <message id="toy.preset.lucky">
      <source>Lucky</source>
      <translation>Fortunato</translation>
    </message>
    <message id="toy.preset.usual">
      <source>Usual</source>
      <translation>Normale</translation>
    </message>
    <message id="toy.switch.skill">
      <source>Skill</source>
      <translation>Abilità</translation>
    </message>
    <message id="toy.switch.skill.help">
      <source>The number to roll.</source>
      <translation>Il numero da tirare.</translation>
    </message>
    <message id="toy.tagline">
      <source>A game for tests.</source>
      <translation>Un gioco per i test.</translation>
    </message>
    <message id="toy.target">
      <source>Target</source>
      <translation>Bersaglio</translation>
    </message>
    <message id="toy.what_now">
      <source>What now?</source>
      <translation>E adesso?</translation>
    </message>
  </context>
</TS>
