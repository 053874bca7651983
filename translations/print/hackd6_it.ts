<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="print.hackd6.abilities">
      <source>Abilities</source>
      <translation>Abilità</translation>
    </message>
    <message id="print.hackd6.ancestry">
      <source>Ancestry</source>
      <translation>Etnia</translation>
    </message>
    <message id="print.hackd6.arms">
      <source>Weapons and armour</source>
      <translation>Armi e armature</translation>
    </message>
    <message id="print.hackd6.conditions">
      <source>Conditions</source>
      <translation>Stati</translation>
    </message>
    <message id="print.hackd6.credits">
      <source>Party credits</source>
      <translation>Crediti del gruppo</translation>
    </message>
    <message id="print.hackd6.from_level">
      <source>level {level}</source>
      <translation>livello {level}</translation>
    </message>
    <message id="print.hackd6.how.attack">
      <source>Attack</source>
      <translation>Attacco</translation>
    </message>
    <message id="print.hackd6.how.attack.text">
      <source>Test the weapon’s stat − the enemy’s defence.</source>
      <translation>Prova sulla caratteristica dell’arma − la difesa del nemico.</translation>
    </message>
    <message id="print.hackd6.how.defence">
      <source>Defence</source>
      <translation>Difesa</translation>
    </message>
    <message id="print.hackd6.how.defence.text">
      <source>Test a stat − the enemy’s attack. Armour stops its rating; a dodge stops target − die.</source>
      <translation>Prova su una caratteristica − l’attacco del nemico. L’armatura assorbe il suo valore; la schivata evita 1 danno per ogni punto sotto il numero richiesto.</translation>
    </message>
    <message id="print.hackd6.how.down">
      <source>0 HP</source>
      <translation>0 PV</translation>
    </message>
    <message id="print.hackd6.how.down.text">
      <source>You fall unconscious, and any more damage kills.</source>
      <translation>Si perdono i sensi, e un altro danno uccide.</translation>
    </message>
    <message id="print.hackd6.how.edge">
      <source>Advantage</source>
      <translation>Vantaggio</translation>
    </message>
    <message id="print.hackd6.how.edge.text">
      <source>Roll two dice and keep the lower. With disadvantage, keep the higher.</source>
      <translation>Tirate due dadi e tenete il più basso. Con svantaggio, il più alto.</translation>
    </message>
    <message id="print.hackd6.how.extremes">
      <source>1 and 6</source>
      <translation>1 e 6</translation>
    </message>
    <message id="print.hackd6.how.extremes.text">
      <source>A 1 always succeeds, and a 6 always fails.</source>
      <translation>Un 1 riesce sempre, un 6 fallisce sempre.</translation>
    </message>
    <message id="print.hackd6.how.test">
      <source>Test</source>
      <translation>Prova</translation>
    </message>
    <message id="print.hackd6.how.test.text">
      <source>Roll a d6 at or under your stat, with its modifiers.</source>
      <translation>Tirate un d6: la prova riesce se non supera la caratteristica, con i suoi modificatori.</translation>
    </message>
    <message id="print.hackd6.how_to_play">
      <source>How to play</source>
      <translation>Come si gioca</translation>
    </message>
    <message id="print.hackd6.hp_now">
      <source>now {n}</source>
      <translation>ora {n}</translation>
    </message>
    <message id="print.hackd6.knack">
      <source>+1 on tests of this kind: {tag}.</source>
      <translation>+1 alle prove di questo tipo: {tag}.</translation>
    </message>
    <message id="print.hackd6.pack">
      <source>Pack</source>
      <translation>Zaino</translation>
    </message>
    <message id="print.hackd6.pet">
      <source>Tamed animal</source>
      <translation>Animale addomesticato</translation>
    </message>
    <message id="print.hackd6.profession">
      <source>Profession</source>
      <translation>Professione</translation>
    </message>
    <message id="print.hackd6.stat_points" numerus="yes">
      <source>{n} stat points to spend</source>
      <translation>
        <numerusform>{n} punto caratteristica da spendere</numerusform>
        <numerusform>{n} punti caratteristica da spendere</numerusform>
      </translation>
    </message>
    <message id="print.hackd6.use.dexterity">
      <source>Shooting · dodging · fleeing</source>
      <translation>Tiro · schivata · fuga</translation>
    </message>
    <message id="print.hackd6.use.instinct">
      <source>Beasts · dodging</source>
      <translation>Animali · schivata</translation>
    </message>
    <message id="print.hackd6.use.mind">
      <source>Tech gear · dodging</source>
      <translation>Tecnologia · schivata</translation>
    </message>
    <message id="print.hackd6.use.toughness">
      <source>Melee · physical armour</source>
      <translation>Mischia · armature fisiche</translation>
    </message>
    <message id="print.hit_points">
      <source>Hit points</source>
      <translation>Punti vita</translation>
    </message>
    <message id="print.maximum">
      <source>Maximum</source>
      <translation>Massimo</translation>
    </message>
  </context>
</TS>
