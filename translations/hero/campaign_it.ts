<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hero.ambush">
      <source>Something is wrong here. Does anyone notice in time?</source>
      <translation>Qui c’è qualcosa che non va. Qualcuno se ne accorge in tempo?</translation>
    </message>
    <message id="hero.at_market">
      <source>{name:The} is at the market</source>
      <translation>{name:The} è al mercato</translation>
    </message>
    <message id="hero.buys" numerus="yes">
      <source>{name:The} buys {item:one} for {n:words} silver pieces</source>
      <translation>
        <numerusform>{name:The} compra {item:one} per una moneta d’argento</numerusform>
        <numerusform>{name:The} compra {item:one} per {n:words} monete d’argento</numerusform>
      </translation>
    </message>
    <message id="hero.days_of_rest">
      <source>Days of rest</source>
      <translation>Giorni di riposo</translation>
    </message>
    <message id="hero.days_of_rest.text">
      <source>You find a roof, boil the bandages, and wait. The world does not.</source>
      <translation>Trovate un tetto, fate bollire le bende e aspettate. Il mondo, invece, non aspetta.</translation>
    </message>
    <message id="hero.earned_silver">
      <source>You share out {n:words} silver pieces</source>
      <translation>Vi dividete {n:words} monete d’argento</translation>
    </message>
    <message id="hero.experience.thread">
      <source>Saw “{thread}” through</source>
      <translation>Avete portato a termine «{thread}»</translation>
    </message>
    <message id="hero.funds" numerus="yes">
      <source>The party has {n} silver pieces</source>
      <translation>
        <numerusform>Il gruppo ha {n} moneta d’argento</numerusform>
        <numerusform>Il gruppo ha {n} monete d’argento</numerusform>
      </translation>
    </message>
    <message id="hero.gets">
      <source>{name:The} gets {item:one}</source>
      <translation>{name:The} ottiene {item:one}</translation>
    </message>
    <message id="hero.goods.body">
      <source>{body} BODY</source>
      <translation>{body} BODY</translation>
    </message>
    <message id="hero.goods.gear">
      <source>a piece of gear</source>
      <translation>un oggetto</translation>
    </message>
    <message id="hero.goods.supplies">
      <source>supplies worth {n} silver</source>
      <translation>provviste per {n} monete</translation>
    </message>
    <message id="hero.heals">
      <source>{name:The} heals {body} BODY</source>
      <translation>{name:The} recupera {body} BODY</translation>
    </message>
    <message id="hero.lie_up">
      <source>Rest a few days</source>
      <translation>Riposate qualche giorno</translation>
    </message>
    <message id="hero.lie_up.hint">
      <source>Everyone heals REC in BODY, and every clock ticks.</source>
      <translation>Ognuno recupera BODY pari alla sua REC, e tutti gli orologi avanzano.</translation>
    </message>
    <message id="hero.loot" numerus="yes">
      <source>The beaten leave {n:words} silver pieces behind</source>
      <translation>
        <numerusform>Gli sconfitti vi lasciano una moneta d’argento</numerusform>
        <numerusform>Gli sconfitti vi lasciano {n:words} monete d’argento</numerusform>
      </translation>
    </message>
    <message id="hero.market">
      <source>Market</source>
      <translation>Mercato</translation>
    </message>
    <message id="hero.market.armour">
      <source>Armour</source>
      <translation>Armature</translation>
    </message>
    <message id="hero.market.back">
      <source>Back to the stalls</source>
      <translation>Tornate tra i banchi</translation>
    </message>
    <message id="hero.market.gear">
      <source>Gear</source>
      <translation>Equipaggiamento</translation>
    </message>
    <message id="hero.market.leave">
      <source>Leave the market</source>
      <translation>Lasciate il mercato</translation>
    </message>
    <message id="hero.market.remedies">
      <source>Draughts and powders</source>
      <translation>Pozioni e polveri</translation>
    </message>
    <message id="hero.market.sell">
      <source>Sell something</source>
      <translation>Vendete qualcosa</translation>
    </message>
    <message id="hero.market.weapons">
      <source>Weapons</source>
      <translation>Armi</translation>
    </message>
    <message id="hero.paid" numerus="yes">
      <source>You pay {n:words} silver pieces</source>
      <translation>
        <numerusform>Pagate una moneta d’argento</numerusform>
        <numerusform>Pagate {n:words} monete d’argento</numerusform>
      </translation>
    </message>
    <message id="hero.parts_with">
      <source>{name:The} parts with {item:the}</source>
      <translation>{name:The} resta senza {item:the}</translation>
    </message>
    <message id="hero.pass_by">
      <source>Leave it be</source>
      <translation>Lasciate stare</translation>
    </message>
    <message id="hero.priced">
      <source>{name} · {price}</source>
      <translation>{name} · {price}</translation>
    </message>
    <message id="hero.purse">
      <source>Silver</source>
      <translation>Argento</translation>
    </message>
    <message id="hero.restocked" numerus="yes">
      <source>Fresh supplies cost you {n:words} silver pieces</source>
      <translation>
        <numerusform>Rifare le provviste vi costa una moneta d’argento</numerusform>
        <numerusform>Rifare le provviste vi costa {n:words} monete d’argento</numerusform>
      </translation>
    </message>
    <message id="hero.sells" numerus="yes">
      <source>{name:The} sells {item:the} for {n:words} silver pieces</source>
      <translation>
        <numerusform>{name:The} vende {item:the} per una moneta d’argento</numerusform>
        <numerusform>{name:The} vende {item:the} per {n:words} monete d’argento</numerusform>
      </translation>
    </message>
    <message id="hero.surprised.foes">
      <source>You take them by surprise</source>
      <translation>Li cogliete di sorpresa</translation>
    </message>
    <message id="hero.surprised.party">
      <source>You are taken by surprise</source>
      <translation>Vi colgono di sorpresa</translation>
    </message>
    <message id="hero.too_dear">
      <source>The party does not have {price}.</source>
      <translation>Il gruppo non ha {price}.</translation>
    </message>
    <message id="hero.trial.easy">
      <source>easy</source>
      <translation>facile</translation>
    </message>
    <message id="hero.trial.fair">
      <source>fair</source>
      <translation>normale</translation>
    </message>
    <message id="hero.trial.hard">
      <source>hard</source>
      <translation>difficile</translation>
    </message>
    <message id="hero.trial.related">
      <source>related skill</source>
      <translation>abilità affine</translation>
    </message>
    <message id="hero.trial.untrained">
      <source>untrained</source>
      <translation>senza l’abilità</translation>
    </message>
  </context>
</TS>
