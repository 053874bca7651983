<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hero.against">
      <source>against {defence}</source>
      <translation>contro {defence}</translation>
    </message>
    <message id="hero.casts_on">
      <source>casts on {target}-</source>
      <translation>lancio {target}-</translation>
    </message>
    <message id="hero.does.block">
      <source>stops melee attacks</source>
      <translation>ferma gli attacchi in mischia</translation>
    </message>
    <message id="hero.does.disarm">
      <source>disarms on STR against STR</source>
      <translation>disarma con STR contro STR</translation>
    </message>
    <message id="hero.does.dive">
      <source>escapes an area smaller than Running</source>
      <translation>sfugge a un’area più piccola della Corsa</translation>
    </message>
    <message id="hero.does.dodge">
      <source>against every attack</source>
      <translation>contro ogni attacco</translation>
    </message>
    <message id="hero.does.grab">
      <source>holds the target</source>
      <translation>trattiene il bersaglio</translation>
    </message>
    <message id="hero.does.move_by">
      <source>half STR, +1d6 per 10 m of Running; you take a third</source>
      <translation>metà STR, +1d6 ogni 10 m di Corsa; un terzo ricade su chi attacca</translation>
    </message>
    <message id="hero.does.move_through">
      <source>+1d6 per 6 m and −1 OCV per 10 m of Running; you take half</source>
      <translation>+1d6 ogni 6 m e −1 OCV ogni 10 m di Corsa; metà ricade su chi attacca</translation>
    </message>
    <message id="hero.does.recover">
      <source>restores REC in STUN</source>
      <translation>fa recuperare STUN pari alla REC</translation>
    </message>
    <message id="hero.does.set">
      <source>for the next ranged attack</source>
      <translation>al prossimo attacco a distanza</translation>
    </message>
    <message id="hero.does.throw">
      <source>+1d6 per 10 m of speed</source>
      <translation>+1d6 ogni 10 m di slancio</translation>
    </message>
    <message id="hero.effect_of.bonus">
      <source>+{dice} {stat}</source>
      <translation>+{dice} {stat}</translation>
    </message>
    <message id="hero.effect_of.damage">
      <source>{dice} against {defence}</source>
      <translation>{dice} contro {defence}</translation>
    </message>
    <message id="hero.effect_of.healing">
      <source>heals {dice}</source>
      <translation>cura {dice}</translation>
    </message>
    <message id="hero.effect_of.other">
      <source>the table tells the effect</source>
      <translation>l’effetto lo narrate voi</translation>
    </message>
    <message id="hero.effect_of.penalty">
      <source>−{dice} {stat} against {defence}</source>
      <translation>−{dice} {stat} contro {defence}</translation>
    </message>
    <message id="hero.effect_of.threshold">
      <source>{dice} must exceed {stat} + {defence}</source>
      <translation>{dice} deve superare {stat} + {defence}</translation>
    </message>
    <message id="hero.facts">
      <source>{facts:dots}</source>
      <translation>{facts:dots}</translation>
    </message>
    <message id="hero.fells">
      <source>the target falls</source>
      <translation>il bersaglio cade</translation>
    </message>
    <message id="hero.half_dcv">
      <source>half DCV</source>
      <translation>DCV dimezzata</translation>
    </message>
    <message id="hero.killing_dice">
      <source>{dice} killing</source>
      <translation>{dice} letali</translation>
    </message>
    <message id="hero.normal">
      <source>normal</source>
      <translation>normale</translation>
    </message>
    <message id="hero.normal_dice">
      <source>{dice}N</source>
      <translation>{dice}N</translation>
    </message>
    <message id="hero.not_worn">
      <source>not counted</source>
      <translation>non conteggiata</translation>
    </message>
    <message id="hero.plus_strength">
      <source>{dice}, plus STR</source>
      <translation>{dice}, più STR</translation>
    </message>
    <message id="hero.points">
      <source>{active}a/{real}r</source>
      <translation>{active}a/{real}r</translation>
    </message>
    <message id="hero.protection">
      <source>{normal} + {resistant} resistant</source>
      <translation>{normal} + {resistant} resistente</translation>
    </message>
    <message id="hero.radius">
      <source>radius {metres} m</source>
      <translation>raggio {metres} m</translation>
    </message>
    <message id="hero.ranged">
      <source>ranged</source>
      <translation>a distanza</translation>
    </message>
    <message id="hero.resistant">
      <source>resistant</source>
      <translation>resistente</translation>
    </message>
    <message id="hero.roll_under">
      <source>{target}-</source>
      <translation>{target}-</translation>
    </message>
    <message id="hero.running">
      <source>Running</source>
      <translation>Corsa</translation>
    </message>
    <message id="hero.scope.all">
      <source>all combat</source>
      <translation>tutto il combattimento</translation>
    </message>
    <message id="hero.scope.attacks">
      <source>chosen attacks</source>
      <translation>attacchi scelti</translation>
    </message>
    <message id="hero.scope.martial">
      <source>martial manoeuvres</source>
      <translation>manovre marziali</translation>
    </message>
    <message id="hero.scope.melee">
      <source>all melee</source>
      <translation>tutti gli attacchi in mischia</translation>
    </message>
    <message id="hero.scope.powers">
      <source>powers and spells</source>
      <translation>poteri e incantesimi</translation>
    </message>
    <message id="hero.scope.ranged">
      <source>all ranged attacks</source>
      <translation>tutti gli attacchi a distanza</translation>
    </message>
    <message id="hero.serves.both">
      <source>OCV or DCV</source>
      <translation>OCV o DCV</translation>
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
      <translation>solo STUN</translation>
    </message>
    <message id="hero.turns" numerus="yes">
      <source>{n} turns</source>
      <translation>
        <numerusform>{n} turno</numerusform>
        <numerusform>{n} turni</numerusform>
      </translation>
    </message>
    <message id="hero.unarmed">
      <source>Unarmed</source>
      <translation>A mani nude</translation>
    </message>
  </context>
</TS>
