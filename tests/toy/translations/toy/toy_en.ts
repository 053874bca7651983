<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="toy.appears">
      <source>{name} appears.</source>
      <translation>{name} appears.</translation>
    </message>
    <message id="toy.attacks">
      <source>{name} attacks: roll {target} or less</source>
      <translation>{name} attacks: roll {target} or less</translation>
    </message>
    <message id="toy.bitten">
      <source>{name} loses {n}.</source>
      <translation>{name} loses {n}.</translation>
    </message>
    <message id="toy.coins" numerus="yes">
      <source>{n} coins</source>
      <translation>
        <numerusform>{n} coin</numerusform>
        <numerusform>{n} coins</numerusform>
      </translation>
    </message>
    <message id="toy.creature.hp">
      <source>HP</source>
      <translation>HP</translation>
    </message>
    <message id="toy.credit">
      <source>Made for the tests.</source>
      <translation>Made for the tests.</translation>
    </message>
    <message id="toy.damage">
      <source>Damage</source>
      <translation>Damage</translation>
    </message>
    <message id="toy.deals">
      <source>{n} damage</source>
      <translation>{n} damage</translation>
    </message>
    <message id="toy.explore">
      <source>Explore</source>
      <translation>Explore</translation>
    </message>
    <message id="toy.fight">
      <source>Fight</source>
      <translation>Fight</translation>
    </message>
    <message id="toy.hail">
      <source>Hail it</source>
      <translation>Hail it</translation>
    </message>
    <message id="toy.hailed">
      <source>“{words}”</source>
      <translation>“{words}”</translation>
    </message>
    <message id="toy.hits">
      <source>{name} hits.</source>
      <translation>{name} hits.</translation>
    </message>
    <message id="toy.how_many">
      <source>How many?</source>
      <translation>How many?</translation>
    </message>
    <message id="toy.hp">
      <source>HP</source>
      <translation>HP</translation>
    </message>
    <message id="toy.misses">
      <source>{name} misses.</source>
      <translation>{name} misses.</translation>
    </message>
    <message id="toy.muster">
      <source>Muster a crew</source>
      <translation>Muster a crew</translation>
    </message>
    <message id="toy.name">
      <source>Toy</source>
      <translation>Toy</translation>
    </message>
    <message id="toy.preset.lucky">
      <source>Lucky</source>
      <translation>Lucky</translation>
    </message>
    <message id="toy.preset.usual">
      <source>Usual</source>
      <translation>Usual</translation>
    </message>
    <message id="toy.switch.skill">
      <source>Skill</source>
      <translation>Skill</translation>
    </message>
    <message id="toy.switch.skill.help">
      <source>The number to roll.</source>
      <translation>The number to roll.</translation>
    </message>
    <message id="toy.tagline">
      <source>A game for tests.</source>
      <translation>A game for tests.</translation>
    </message>
    <message id="toy.target">
      <source>Target</source>
      <translation>Target</translation>
    </message>
    <message id="toy.what_now">
      <source>What now?</source>
      <translation>What now?</translation>
    </message>
  </context>
</TS>
