<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="toy.appears">
      <source>{name} appears.</source>
      <translation>{name} ilmestyy.</translation>
    </message>
    <message id="toy.attacks">
      <source>{name} attacks: roll {target} or less</source>
      <translation>{name} hyökkää: heitä enintään {target}</translation>
    </message>
    <message id="toy.bitten">
      <source>{name} loses {n}.</source>
      <translation>{name} menettää {n}.</translation>
    </message>
    <message id="toy.coins" numerus="yes">
      <source>{n} coins</source>
      <translation>
        <numerusform>{n} kolikko</numerusform>
        <numerusform>{n} kolikkoa</numerusform>
      </translation>
    </message>
    <message id="toy.creature.hp">
      <source>HP</source>
      <translation>KP</translation>
    </message>
    <message id="toy.credit">
      <source>Made for the tests.</source>
      <translation>Tehty testejä varten.</translation>
    </message>
    <message id="toy.damage">
      <source>Damage</source>
      <translation>Vahinko</translation>
    </message>
    <message id="toy.deals" numerus="yes">
      <source>{n} damage</source>
      <translation>
        <numerusform>{n} vahinko</numerusform>
        <numerusform>{n} vahinkoa</numerusform>
      </translation>
    </message>
    <message id="toy.explore">
      <source>Explore</source>
      <translation>Tutki</translation>
    </message>
    <message id="toy.fight">
      <source>Fight</source>
      <translation>Taistele</translation>
    </message>
    <message id="toy.hail">
      <source>Hail it</source>
      <translation>Tervehdi</translation>
    </message>
    <message id="toy.hailed">
      <source>“{words}”</source>
      <translation>”{words}”</translation>
    </message>
    <message id="toy.hits">
      <source>{name} hits.</source>
      <translation>{name} osuu.</translation>
    </message>
    <message id="toy.how_many">
      <source>How many?</source>
      <translation>Montako?</translation>
    </message>
    <message id="toy.hp">
      <source>HP</source>
      <translation>KP</translation>
    </message>
    <message id="toy.misses">
      <source>{name} misses.</source>
      <translation>{name} ei osu.</translation>
    </message>
    <message id="toy.muster">
      <source>Muster a crew</source>
      <translation>Kokoa miehistö</translation>
    </message>
    <message id="toy.name">
      <source>Toy</source>
      <translation>Lelu</translation>
    </message>
    <message id="toy.preset.lucky">
      <source>Lucky</source>
      <translation>Onnekas</translation>
    </message>
    <message id="toy.preset.usual">
      <source>Usual</source>
      <translation>Tavallinen</translation>
    </message>
    <message id="toy.switch.skill">
      <source>Skill</source>
      <translation>Taito</translation>
    </message>
    <message id="toy.switch.skill.help">
      <source>The number to roll.</source>
      <translation>Heitettävä luku.</translation>
    </message>
    <message id="toy.tagline">
      <source>A game for tests.</source>
      <translation>Peli testejä varten.</translation>
    </message>
    <message id="toy.target">
      <source>Target</source>
      <translation>Kohde</translation>
    </message>
    <message id="toy.what_now">
      <source>What now?</source>
      <translation>Mitä nyt?</translation>
    </message>
  </context>
</TS>
