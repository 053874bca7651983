<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.fight.blast">
      <source>{name} lets fly: {ability}. Caught in it: {caught:and}</source>
      <translation>{name} käyttää: {ability}. Alueella: {caught:and}</translation>
    </message>
    <message id="hexgrid.fight.blast_misses">
      <source>{name} lets fly: {ability}. Nobody is caught in it</source>
      <translation>{name} käyttää: {ability}. Alueella ei ole ketään</translation>
    </message>
    <message id="hexgrid.fight.hits">
      <source>{name} hits {target}: {n} damage</source>
      <translation>{name} osuu, {target} kärsii vahinkoa {n}</translation>
    </message>
    <message id="hexgrid.fight.joins" numerus="yes">
      <source>{name} × {n} join the fight</source>
      <translation>
        <numerusform>Taisteluun liittyy {name}</numerusform>
        <numerusform>Taisteluun liittyy {name} × {n}</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.loads_shrapnel">
      <source>{name} loads shrapnel: {gun}</source>
      <translation>{name} lataa sirpaleet: {gun}</translation>
    </message>
    <message id="hexgrid.fight.loses_items">
      <source>{name} loses: {items}</source>
      <translation>{name} menettää: {items}</translation>
    </message>
    <message id="hexgrid.fight.menu.shrapnel">
      <source>Already loaded with shrapnel: {gun}</source>
      <translation>Valmiiksi ladattu sirpaleilla: {gun}</translation>
    </message>
    <message id="hexgrid.fight.no_damage">
      <source>{name} attacks {target}: no damage</source>
      <translation>{name} hyökkää, {target} selviää naarmuitta</translation>
    </message>
    <message id="hexgrid.fight.numbered">
      <source>{name} {number}</source>
      <translation>{name} {number}</translation>
    </message>
    <message id="hexgrid.fight.reloads">
      <source>{name} reloads: {gun}</source>
      <translation>{name} lataa: {gun}</translation>
    </message>
    <message id="hexgrid.fight.riposte">
      <source>{name} strikes back at {target}: {n} damage</source>
      <translation>{name} iskee takaisin, {target} kärsii vahinkoa {n}</translation>
    </message>
    <message id="hexgrid.fight.roll.shield">
      <source>{name} → {target}: the defender is in cover on {face}+</source>
      <translation>{name} → {target}: puolustaja saa suojan heitolla {face}+</translation>
    </message>
    <message id="hexgrid.fight.session_over" numerus="yes">
      <source>Game session {number} ends, after {n} encounters</source>
      <translation>
        <numerusform>Pelikerta {number} päättyy, takana {n} kohtaaminen</numerusform>
        <numerusform>Pelikerta {number} päättyy, takana {n} kohtaamista</numerusform>
      </translation>
    </message>
    <message id="hexgrid.fight.shielded">
      <source>{name} gets into cover</source>
      <translation>{name} pääsee suojaan</translation>
    </message>
    <message id="hexgrid.fight.step.draw">
      <source>Take in hand: {item}</source>
      <translation>Ota käteen: {item}</translation>
    </message>
    <message id="hexgrid.fight.step.free_hands">
      <source>Free the hands for: {item}</source>
      <translation>Vapauta kädet: {item}</translation>
    </message>
    <message id="hexgrid.fight.step.reload">
      <source>{name} reloads: {gun}</source>
      <translation>{name} lataa: {gun}</translation>
    </message>
    <message id="hexgrid.fight.step.shrapnel">
      <source>{name} loads shrapnel: {gun}</source>
      <translation>{name} lataa sirpaleet: {gun}</translation>
    </message>
    <message id="hexgrid.fight.step.stow">
      <source>Put away: {item}</source>
      <translation>Pane pois: {item}</translation>
    </message>
    <message id="hexgrid.fight.step.use">
      <source>{name}: {ability}</source>
      <translation>{name}: {ability}</translation>
    </message>
    <message id="hexgrid.fight.unshielded">
      <source>{name} finds no cover</source>
      <translation>{name} ei pääse suojaan</translation>
    </message>
    <message id="hexgrid.fight.uses">
      <source>{name} uses: {ability}</source>
      <translation>{name} käyttää: {ability}</translation>
    </message>
    <message id="hexgrid.gear.drops">
      <source>{name} parts with an item: {item}</source>
      <translation>{name} luopuu esineestä: {item}</translation>
    </message>
    <message id="hexgrid.gear.gets">
      <source>{name} gets an item: {item}</source>
      <translation>{name} saa esineen: {item}</translation>
    </message>
  </context>
</TS>
