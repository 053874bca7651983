<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="hero.ambush">
      <source>Something is wrong here. Does anyone notice in time?</source>
      <translation>Something is wrong here. Does anyone notice in time?</translation>
    </message>
    <message id="hero.at_market">
      <source>{name:The} is at the market</source>
      <translation>{name:The} is at the market</translation>
    </message>
    <message id="hero.buys" numerus="yes">
      <source>{name:The} buys {item:one} for {n:words} silver pieces</source>
      <translation>
        <numerusform>{name:The} buys {item:one} for a silver piece</numerusform>
        <numerusform>{name:The} buys {item:one} for {n:words} silver pieces</numerusform>
      </translation>
    </message>
    <message id="hero.days_of_rest">
      <source>Days of rest</source>
      <translation>Days of rest</translation>
    </message>
    <message id="hero.days_of_rest.text">
      <source>You find a roof, boil the bandages, and wait. The world does not.</source>
      <translation>You find a roof, boil the bandages, and wait. The world does not.</translation>
    </message>
    <message id="hero.earned_silver">
      <source>You share out {n:words} silver pieces</source>
      <translation>You share out {n:words} silver pieces</translation>
    </message>
    <message id="hero.experience.thread">
      <source>Saw “{thread}” through</source>
      <translation>Saw “{thread}” through</translation>
    </message>
    <message id="hero.funds" numerus="yes">
      <source>The party has {n} silver pieces</source>
      <translation>
        <numerusform>The party has {n} silver piece</numerusform>
        <numerusform>The party has {n} silver pieces</numerusform>
      </translation>
    </message>
    <message id="hero.gets">
      <source>{name:The} gets {item:one}</source>
      <translation>{name:The} gets {item:one}</translation>
    </message>
    <message id="hero.goods.body">
      <source>{body} BODY</source>
      <translation>{body} BODY</translation>
    </message>
    <message id="hero.goods.gear">
      <source>a piece of gear</source>
      <translation>a piece of gear</translation>
    </message>
    <message id="hero.goods.supplies">
      <source>supplies worth {n} silver</source>
      <translation>supplies worth {n} silver</translation>
    </message>
    <message id="hero.heals">
      <source>{name:The} heals {body} BODY</source>
      <translation>{name:The} heals {body} BODY</translation>
    </message>
    <message id="hero.lie_up">
      <source>Rest a few days</source>
      <translation>Rest a few days</translation>
    </message>
    <message id="hero.lie_up.hint">
      <source>Everyone heals REC in BODY, and every clock ticks.</source>
      <translation>Everyone heals REC in BODY, and every clock ticks.</translation>
    </message>
    <message id="hero.loot" numerus="yes">
      <source>The beaten leave {n:words} silver pieces behind</source>
      <translation>
        <numerusform>The beaten leave a silver piece behind</numerusform>
        <numerusform>The beaten leave {n:words} silver pieces behind</numerusform>
      </translation>
    </message>
    <message id="hero.market">
      <source>Market</source>
      <translation>Market</translation>
    </message>
    <message id="hero.market.armour">
      <source>Armour</source>
      <translation>Armour</translation>
    </message>
    <message id="hero.market.back">
      <source>Back to the stalls</source>
      <translation>Back to the stalls</translation>
    </message>
    <message id="hero.market.gear">
      <source>Gear</source>
      <translation>Gear</translation>
    </message>
    <message id="hero.market.leave">
      <source>Leave the market</source>
      <translation>Leave the market</translation>
    </message>
    <message id="hero.market.remedies">
      <source>Draughts and powders</source>
      <translation>Draughts and powders</translation>
    </message>
    <message id="hero.market.sell">
      <source>Sell something</source>
      <translation>Sell something</translation>
    </message>
    <message id="hero.market.weapons">
      <source>Weapons</source>
      <translation>Weapons</translation>
    </message>
    <message id="hero.paid" numerus="yes">
      <source>You pay {n:words} silver pieces</source>
      <translation>
        <numerusform>You pay a silver piece</numerusform>
        <numerusform>You pay {n:words} silver pieces</numerusform>
      </translation>
    </message>
    <message id="hero.parts_with">
      <source>{name:The} parts with {item:the}</source>
      <translation>{name:The} parts with {item:the}</translation>
    </message>
    <message id="hero.pass_by">
      <source>Leave it be</source>
      <translation>Leave it be</translation>
    </message>
    <message id="hero.priced">
      <source>{name} · {price}</source>
      <translation>{name} · {price}</translation>
    </message>
    <message id="hero.purse">
      <source>Silver</source>
      <translation>Silver</translation>
    </message>
    <message id="hero.restocked" numerus="yes">
      <source>Fresh supplies cost you {n:words} silver pieces</source>
      <translation>
        <numerusform>Fresh supplies cost you a silver piece</numerusform>
        <numerusform>Fresh supplies cost you {n:words} silver pieces</numerusform>
      </translation>
    </message>
    <message id="hero.sells" numerus="yes">
      <source>{name:The} sells {item:the} for {n:words} silver pieces</source>
      <translation>
        <numerusform>{name:The} sells {item:the} for a silver piece</numerusform>
        <numerusform>{name:The} sells {item:the} for {n:words} silver pieces</numerusform>
      </translation>
    </message>
    <message id="hero.surprised.foes">
      <source>You take them by surprise</source>
      <translation>You take them by surprise</translation>
    </message>
    <message id="hero.surprised.party">
      <source>You are taken by surprise</source>
      <translation>You are taken by surprise</translation>
    </message>
    <message id="hero.too_dear">
      <source>The party does not have {price}.</source>
      <translation>The party does not have {price}.</translation>
    </message>
    <message id="hero.trial.easy">
      <source>easy</source>
      <translation>easy</translation>
    </message>
    <message id="hero.trial.fair">
      <source>fair</source>
      <translation>fair</translation>
    </message>
    <message id="hero.trial.hard">
      <source>hard</source>
      <translation>hard</translation>
    </message>
    <message id="hero.trial.related">
      <source>related skill</source>
      <translation>related skill</translation>
    </message>
    <message id="hero.trial.untrained">
      <source>untrained</source>
      <translation>untrained</translation>
    </message>
  </context>
</TS>
