<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hero.against">
      <source>against {defence}</source>
      <translation>suojana {defence}</translation>
    </message>
    <message id="hero.casts_on">
      <source>casts on {target}-</source>
      <translation>loitsinta {target}-</translation>
    </message>
    <message id="hero.does.block">
      <source>stops melee attacks</source>
      <translation>pysäyttää lähihyökkäykset</translation>
    </message>
    <message id="hero.does.disarm">
      <source>disarms on STR against STR</source>
      <translation>riisuu aseista, jos voittaa voimainkoetuksen</translation>
    </message>
    <message id="hero.does.dive">
      <source>escapes an area smaller than Running</source>
      <translation>pelastaa juoksumatkaa pienemmältä alueelta</translation>
    </message>
    <message id="hero.does.dodge">
      <source>against every attack</source>
      <translation>kaikkia hyökkäyksiä vastaan</translation>
    </message>
    <message id="hero.does.grab">
      <source>holds the target</source>
      <translation>pitää kohteen otteessa</translation>
    </message>
    <message id="hero.does.move_by">
      <source>half STR, +1d6 per 10 m of Running; you take a third</source>
      <translation>puolet STR:stä, +1d6 / 10 m juoksua; kolmannes itselle</translation>
    </message>
    <message id="hero.does.move_through">
      <source>+1d6 per 6 m and −1 OCV per 10 m of Running; you take half</source>
      <translation>+1d6 / 6 m ja −1 OCV / 10 m juoksua; puolet itselle</translation>
    </message>
    <message id="hero.does.recover">
      <source>restores REC in STUN</source>
      <translation>palauttaa STUN-pisteitä REC-arvon verran</translation>
    </message>
    <message id="hero.does.set">
      <source>for the next ranged attack</source>
      <translation>seuraavaan etähyökkäykseen</translation>
    </message>
    <message id="hero.does.throw">
      <source>+1d6 per 10 m of speed</source>
      <translation>+1d6 / 10 m vauhtia</translation>
    </message>
    <message id="hero.effect_of.bonus">
      <source>+{dice} {stat}</source>
      <translation>+{dice} {stat}</translation>
    </message>
    <message id="hero.effect_of.damage">
      <source>{dice} against {defence}</source>
      <translation>{dice}, suojana {defence}</translation>
    </message>
    <message id="hero.effect_of.healing">
      <source>heals {dice}</source>
      <translation>parantaa {dice}</translation>
    </message>
    <message id="hero.effect_of.other">
      <source>the table tells the effect</source>
      <translation>pelaajat kuvailevat vaikutuksen</translation>
    </message>
    <message id="hero.effect_of.penalty">
      <source>−{dice} {stat} against {defence}</source>
      <translation>−{dice} {stat}, suojana {defence}</translation>
    </message>
    <message id="hero.effect_of.threshold">
      <source>{dice} must exceed {stat} + {defence}</source>
      <translation>{dice}, kynnys {stat} + {defence}</translation>
    </message>
    <message id="hero.facts">
      <source>{facts:dots}</source>
      <translation>{facts:dots}</translation>
    </message>
    <message id="hero.fells">
      <source>the target falls</source>
      <translation>kohde kaatuu</translation>
    </message>
    <message id="hero.half_dcv">
      <source>half DCV</source>
      <translation>puolet DCV:stä</translation>
    </message>
    <message id="hero.killing_dice">
      <source>{dice} killing</source>
      <translation>{dice} tappavaa</translation>
    </message>
    <message id="hero.normal">
      <source>normal</source>
      <translation>tavallinen</translation>
    </message>
    <message id="hero.normal_dice">
      <source>{dice}N</source>
      <translation>{dice}N</translation>
    </message>
    <message id="hero.not_worn">
      <source>not counted</source>
      <translation>ei lasketa</translation>
    </message>
    <message id="hero.plus_strength">
      <source>{dice}, plus STR</source>
      <translation>{dice} ja STR</translation>
    </message>
    <message id="hero.points">
      <source>{active}a/{real}r</source>
      <translation>{active}a/{real}r</translation>
    </message>
    <message id="hero.protection">
      <source>{normal} + {resistant} resistant</source>
      <translation>{normal} + {resistant} kestävää</translation>
    </message>
    <message id="hero.radius">
      <source>radius {metres} m</source>
      <translation>säde {metres} m</translation>
    </message>
    <message id="hero.ranged">
      <source>ranged</source>
      <translation>etäase</translation>
    </message>
    <message id="hero.resistant">
      <source>resistant</source>
      <translation>kestävä</translation>
    </message>
    <message id="hero.roll_under">
      <source>{target}-</source>
      <translation>{target}-</translation>
    </message>
    <message id="hero.running">
      <source>Running</source>
      <translation>Juoksu</translation>
    </message>
    <message id="hero.scope.all">
      <source>all combat</source>
      <translation>kaikki taistelu</translation>
    </message>
    <message id="hero.scope.attacks">
      <source>chosen attacks</source>
      <translation>valitut hyökkäykset</translation>
    </message>
    <message id="hero.scope.martial">
      <source>martial manoeuvres</source>
      <translation>kamppailuliikkeet</translation>
    </message>
    <message id="hero.scope.melee">
      <source>all melee</source>
      <translation>kaikki lähitaistelu</translation>
    </message>
    <message id="hero.scope.powers">
      <source>powers and spells</source>
      <translation>voimat ja loitsut</translation>
    </message>
    <message id="hero.scope.ranged">
      <source>all ranged attacks</source>
      <translation>kaikki etähyökkäykset</translation>
    </message>
    <message id="hero.serves.both">
      <source>OCV or DCV</source>
      <translation>OCV tai DCV</translation>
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
      <translation>vain STUN</translation>
    </message>
    <message id="hero.turns" numerus="yes">
      <source>{n} turns</source>
      <translation>
        <numerusform>{n} vuoro</numerusform>
        <numerusform>{n} vuoroa</numerusform>
      </translation>
    </message>
    <message id="hero.unarmed">
      <source>Unarmed</source>
      <translation>Paljain käsin</translation>
    </message>
  </context>
</TS>
