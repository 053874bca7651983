<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.fight.blast">
      <source>{name} lets fly: {ability}. Caught in it: {caught:and}</source>
      <translation>{name} scatena: {ability}. Nell’area: {caught:and}</translation>
    </message>
    <message id="hexgrid.fight.blast_misses">
      <source>{name} lets fly: {ability}. Nobody is caught in it</source>
      <translation>{name} scatena: {ability}. Nell’area non c’è nessuno</translation>
    </message>
    <message id="hexgrid.fight.hits">
      <source>{name} hits {target}: {n} damage</source>
      <translation>{name} colpisce {target}: danni {n}</translation>
    </message>
    <message id="hexgrid.fight.joins" numerus="yes">
      <source>{name} × {n} join the fight</source>
      <translation>
        <numerusform>Entra in scena: {name}</numerusform>
        <numerusform>Entrano in scena: {name} × {n}</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.loads_shrapnel">
      <source>{name} loads shrapnel: {gun}</source>
      <translation>{name} carica a mitraglia: {gun}</translation>
    </message>
    <message id="hexgrid.fight.loses_items">
      <source>{name} loses: {items}</source>
      <translation>{name} perde: {items}</translation>
    </message>
    <message id="hexgrid.fight.menu.shrapnel">
      <source>Already loaded with shrapnel: {gun}</source>
      <translation>Arma già carica a mitraglia: {gun}</translation>
    </message>
    <message id="hexgrid.fight.no_damage">
      <source>{name} attacks {target}: no damage</source>
      <translation>{name} attacca {target}: nessun danno</translation>
    </message>
    <message id="hexgrid.fight.numbered">
      <source>{name} {number}</source>
      <translation>{name} {number}</translation>
    </message>
    <message id="hexgrid.fight.reloads">
      <source>{name} reloads: {gun}</source>
      <translation>{name} ricarica: {gun}</translation>
    </message>
    <message id="hexgrid.fight.riposte">
      <source>{name} strikes back at {target}: {n} damage</source>
      <translation>{name} contrattacca {target}: danni {n}</translation>
    </message>
    <message id="hexgrid.fight.roll.shield">
      <source>{name} → {target}: the defender is in cover on {face}+</source>
      <translation>{name} → {target}: chi difende è in copertura con {face}+</translation>
    </message>
    <message id="hexgrid.fight.session_over" numerus="yes">
      <source>Game session {number} ends, after {n} encounters</source>
      <translation>
        <numerusform>La sessione {number} finisce, dopo {n} incontro</numerusform>
        <numerusform>La sessione {number} finisce, dopo {n} incontri</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.shielded">
      <source>{name} gets into cover</source>
      <translation>{name} si mette in copertura</translation>
    </message>
    <message id="hexgrid.fight.step.draw">
      <source>Take in hand: {item}</source>
      <translation>Impugna: {item}</translation>
    </message>
    <message id="hexgrid.fight.step.free_hands">
      <source>Free the hands for: {item}</source>
      <translation>Libera le mani per: {item}</translation>
    </message>
    <message id="hexgrid.fight.step.reload">
      <source>{name} reloads: {gun}</source>
      <translation>{name} ricarica: {gun}</translation>
    </message>
    <message id="hexgrid.fight.step.shrapnel">
      <source>{name} loads shrapnel: {gun}</source>
      <translation>{name} carica a mitraglia: {gun}</translation>
    </message>
    <message id="hexgrid.fight.step.stow">
      <source>Put away: {item}</source>
      <translation>Riponi: {item}</translation>
    </message>
    <message id="hexgrid.fight.step.use">
      <source>{name}: {ability}</source>
      <translation>{name}: {ability}</translation>
    </message>
    <message id="hexgrid.fight.unshielded">
      <source>{name} finds no cover</source>
      <translation>{name} non trova copertura</translation>
    </message>
    <message id="hexgrid.fight.uses">
      <source>{name} uses: {ability}</source>
      <translation>{name} usa: {ability}</translation>
    </message>
    <message id="hexgrid.gear.drops">
      <source>{name} parts with an item: {item}</source>
      <translation>{name} lascia un oggetto: {item}</translation>
    </message>
    <message id="hexgrid.gear.gets">
      <source>{name} gets an item: {item}</source>
      <translation>{name} ottiene un oggetto: {item}</translation>
    </message>
  </context>
</TS>
