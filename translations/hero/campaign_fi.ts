<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hero.ambush">
      <source>Something is wrong here. Does anyone notice in time?</source>
      <translation>Jokin on nyt vialla. Huomaako kukaan ajoissa?</translation>
    </message>
    <message id="hero.at_market">
      <source>{name:The} is at the market</source>
      <translation>{name:The} on torilla</translation>
    </message>
    <message id="hero.buys" numerus="yes">
      <source>{name:The} buys {item:one} for {n:words} silver pieces</source>
      <translation>
        <numerusform>{name:The} ostaa {item:obj} yhdellä hopearahalla</numerusform>
        <numerusform>{name:The} ostaa {item:obj} {n} hopearahalla</numerusform>
      </translation>
    </message>
    <message id="hero.days_of_rest">
      <source>Days of rest</source>
      <translation>Lepopäivät</translation>
    </message>
    <message id="hero.days_of_rest.text">
      <source>You find a roof, boil the bandages, and wait. The world does not.</source>
      <translation>Etsitte katon päänne päälle, keitätte siteet ja odotatte. Maailma ei odota.</translation>
    </message>
    <message id="hero.earned_silver">
      <source>You share out {n:words} silver pieces</source>
      <translation>Jaatte keskenänne {n:words} hopearahaa</translation>
    </message>
    <message id="hero.experience.thread">
      <source>Saw “{thread}” through</source>
      <translation>Juonen ”{thread}” ratkaiseminen</translation>
    </message>
    <message id="hero.funds" numerus="yes">
      <source>The party has {n} silver pieces</source>
      <translation>
        <numerusform>Seurueella on {n} hopearaha</numerusform>
        <numerusform>Seurueella on {n} hopearahaa</numerusform>
      </translation>
    </message>
    <message id="hero.gets">
      <source>{name:The} gets {item:one}</source>
      <translation>{name:The} saa {item:obj}</translation>
    </message>
    <message id="hero.goods.body">
      <source>{body} BODY</source>
      <translation>{body} BODY</translation>
    </message>
    <message id="hero.goods.gear">
      <source>a piece of gear</source>
      <translation>yksi varuste</translation>
    </message>
    <message id="hero.goods.supplies">
      <source>supplies worth {n} silver</source>
      <translation>eväitä {n} hopearahan edestä</translation>
    </message>
    <message id="hero.heals">
      <source>{name:The} heals {body} BODY</source>
      <translation>{name:The} saa takaisin {body} BODY</translation>
    </message>
    <message id="hero.lie_up">
      <source>Rest a few days</source>
      <translation>Levätkää muutama päivä</translation>
    </message>
    <message id="hero.lie_up.hint">
      <source>Everyone heals REC in BODY, and every clock ticks.</source>
      <translation>Jokainen saa takaisin BODY-pisteitä REC-arvonsa verran, ja kaikki kellot etenevät.</translation>
    </message>
    <message id="hero.loot" numerus="yes">
      <source>The beaten leave {n:words} silver pieces behind</source>
      <translation>
        <numerusform>Lyödyiltä jää teille yksi hopearaha</numerusform>
        <numerusform>Lyödyiltä jää teille {n:words} hopearahaa</numerusform>
      </translation>
    </message>
    <message id="hero.market">
      <source>Market</source>
      <translation>Tori</translation>
    </message>
    <message id="hero.market.armour">
      <source>Armour</source>
      <translation>Panssarit</translation>
    </message>
    <message id="hero.market.back">
      <source>Back to the stalls</source>
      <translation>Takaisin kojuille</translation>
    </message>
    <message id="hero.market.gear">
      <source>Gear</source>
      <translation>Varusteet</translation>
    </message>
    <message id="hero.market.leave">
      <source>Leave the market</source>
      <translation>Lähde torilta</translation>
    </message>
    <message id="hero.market.remedies">
      <source>Draughts and powders</source>
      <translation>Juomat ja jauheet</translation>
    </message>
    <message id="hero.market.sell">
      <source>Sell something</source>
      <translation>Myy jotakin</translation>
    </message>
    <message id="hero.market.weapons">
      <source>Weapons</source>
      <translation>Aseet</translation>
    </message>
    <message id="hero.paid" numerus="yes">
      <source>You pay {n:words} silver pieces</source>
      <translation>
        <numerusform>Maksatte yhden hopearahan</numerusform>
        <numerusform>Maksatte {n:words} hopearahaa</numerusform>
      </translation>
    </message>
    <message id="hero.parts_with">
      <source>{name:The} parts with {item:the}</source>
      <translation>{name:The} luopuu {item:ela}</translation>
    </message>
    <message id="hero.pass_by">
      <source>Leave it be</source>
      <translation>Antakaa olla</translation>
    </message>
    <message id="hero.priced">
      <source>{name} · {price}</source>
      <translation>{name} · {price}</translation>
    </message>
    <message id="hero.purse">
      <source>Silver</source>
      <translation>Hopeaa</translation>
    </message>
    <message id="hero.restocked" numerus="yes">
      <source>Fresh supplies cost you {n:words} silver pieces</source>
      <translation>
        <numerusform>Uudet eväät maksavat yhden hopearahan</numerusform>
        <numerusform>Uudet eväät maksavat {n:words} hopearahaa</numerusform>
      </translation>
    </message>
    <message id="hero.sells" numerus="yes">
      <source>{name:The} sells {item:the} for {n:words} silver pieces</source>
      <translation>
        <numerusform>{name:The} myy {item:obj} yhdestä hopearahasta</numerusform>
        <numerusform>{name:The} myy {item:obj} {n} hopearahasta</numerusform>
      </translation>
    </message>
    <message id="hero.surprised.foes">
      <source>You take them by surprise</source>
      <translation>Pääsette yllättämään vastustajat</translation>
    </message>
    <message id="hero.surprised.party">
      <source>You are taken by surprise</source>
      <translation>Teidät yllätetään</translation>
    </message>
    <message id="hero.too_dear">
      <source>The party does not have {price}.</source>
      <translation>Hinta on {price}, eivätkä rahat riitä.</translation>
    </message>
    <message id="hero.trial.easy">
      <source>easy</source>
      <translation>helppo</translation>
    </message>
    <message id="hero.trial.fair">
      <source>fair</source>
      <translation>tavallinen</translation>
    </message>
    <message id="hero.trial.hard">
      <source>hard</source>
      <translation>vaikea</translation>
    </message>
    <message id="hero.trial.related">
      <source>related skill</source>
      <translation>sukulaistaito</translation>
    </message>
    <message id="hero.trial.untrained">
      <source>untrained</source>
      <translation>ilman taitoa</translation>
    </message>
  </context>
</TS>
