<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="hero.against">
      <source>against {defence}</source>
      <translation>against {defence}</translation>
    </message>
    <message id="hero.casts_on">
      <source>casts on {target}-</source>
      <translation>casts on {target}-</translation>
    </message>
    <message id="hero.does.block">
      <source>stops melee attacks</source>
      <translation>stops melee attacks</translation>
    </message>
    <message id="hero.does.disarm">
      <source>disarms on STR against STR</source>
      <translation>disarms on STR against STR</translation>
    </message>
    <message id="hero.does.dive">
      <source>escapes an area smaller than Running</source>
      <translation>escapes an area smaller than Running</translation>
    </message>
    <message id="hero.does.dodge">
      <source>against every attack</source>
      <translation>against every attack</translation>
    </message>
    <message id="hero.does.grab">
      <source>holds the target</source>
      <translation>holds the target</translation>
    </message>
    <message id="hero.does.move_by">
      <source>half STR, +1d6 per 10 m of Running; you take a third</source>
      <translation>half STR, +1d6 per 10 m of Running; you take a third</translation>
    </message>
    <message id="hero.does.move_through">
      <source>+1d6 per 6 m and −1 OCV per 10 m of Running; you take half</source>
      <translation>+1d6 per 6 m and −1 OCV per 10 m of Running; you take half</translation>
    </message>
    <message id="hero.does.recover">
      <source>restores REC in STUN</source>
      <translation>restores REC in STUN</translation>
    </message>
    <message id="hero.does.set">
      <source>for the next ranged attack</source>
      <translation>for the next ranged attack</translation>
    </message>
    <message id="hero.does.throw">
      <source>+1d6 per 10 m of speed</source>
      <translation>+1d6 per 10 m of speed</translation>
    </message>
    <message id="hero.effect_of.bonus">
      <source>+{dice} {stat}</source>
      <translation>+{dice} {stat}</translation>
    </message>
    <message id="hero.effect_of.damage">
      <source>{dice} against {defence}</source>
      <translation>{dice} against {defence}</translation>
    </message>
    <message id="hero.effect_of.healing">
      <source>heals {dice}</source>
      <translation>heals {dice}</translation>
    </message>
    <message id="hero.effect_of.other">
      <source>the table tells the effect</source>
      <translation>the table tells the effect</translation>
    </message>
    <message id="hero.effect_of.penalty">
      <source>−{dice} {stat} against {defence}</source>
      <translation>−{dice} {stat} against {defence}</translation>
    </message>
    <message id="hero.effect_of.threshold">
      <source>{dice} must exceed {stat} + {defence}</source>
      <translation>{dice} must exceed {stat} + {defence}</translation>
    </message>
    <message id="hero.facts">
      <source>{facts:dots}</source>
      <translation>{facts:dots}</translation>
    </message>
    <message id="hero.fells">
      <source>the target falls</source>
      <translation>the target falls</translation>
    </message>
    <message id="hero.half_dcv">
      <source>half DCV</source>
      <translation>half DCV</translation>
    </message>
    <message id="hero.killing_dice">
      <source>{dice} killing</source>
      <translation>{dice} killing</translation>
    </message>
    <message id="hero.normal">
      <source>normal</source>
      <translation>normal</translation>
    </message>
    <message id="hero.normal_dice">
      <source>{dice}N</source>
      <translation>{dice}N</translation>
    </message>
    <message id="hero.not_worn">
      <source>not counted</source>
      <translation>not counted</translation>
    </message>
    <message id="hero.plus_strength">
      <source>{dice}, plus STR</source>
      <translation>{dice}, plus STR</translation>
    </message>
    <message id="hero.points">
      <source>{active}a/{real}r</source>
      <translation>{active}a/{real}r</translation>
    </message>
    <message id="hero.protection">
      <source>{normal} + {resistant} resistant</source>
      <translation>{normal} + {resistant} resistant</translation>
    </message>
    <message id="hero.radius">
      <source>radius {metres} m</source>
      <translation>radius {metres} m</translation>
    </message>
    <message id="hero.ranged">
      <source>ranged</source>
      <translation>ranged</translation>
    </message>
    <message id="hero.resistant">
      <source>resistant</source>
      <translation>resistant</translation>
    </message>
    <message id="hero.roll_under">
      <source>{target}-</source>
      <translation>{target}-</translation>
    </message>
    <message id="hero.running">
      <source>Running</source>
      <translation>Running</translation>
    </message>
    <message id="hero.scope.all">
      <source>all combat</source>
      <translation>all combat</translation>
    </message>
    <message id="hero.scope.attacks">
      <source>chosen attacks</source>
      <translation>chosen attacks</translation>
    </message>
    <message id="hero.scope.martial">
      <source>martial manoeuvres</source>
      <translation>martial manoeuvres</translation>
    </message>
    <message id="hero.scope.melee">
      <source>all melee</source>
      <translation>all melee</translation>
    </message>
    <message id="hero.scope.powers">
      <source>powers and spells</source>
      <translation>powers and spells</translation>
    </message>
    <message id="hero.scope.ranged">
      <source>all ranged attacks</source>
      <translation>all ranged attacks</translation>
    </message>
    <message id="hero.serves.both">
      <source>OCV or DCV</source>
      <translation>OCV or DCV</translation>
    </message>
    <message id="hero.serves.dcv">
      <source>DCV</source>
      <translation>DCV</translation>
    </message>
    <message id="hero.serves.ocv">
      <source>OCV</source>
      <translation>OCV</translation>
    </message>
    <message id="hero.signed">
      <source>{amount:+} {label}</source>
      <translation>{amount:+} {label}</translation>
    </message>
    <message id="hero.stun_only">
      <source>STUN only</source>
      <translation>STUN only</translation>
    </message>
    <message id="hero.turns" numerus="yes">
      <source>{n} turns</source>
      <translation>
        <numerusform>{n} turn</numerusform>
        <numerusform>{n} turns</numerusform>
      </translation>
    </message>
    <message id="hero.unarmed">
      <source>Unarmed</source>
      <translation>Unarmed</translation>
    </message>
  </context>
</TS>
