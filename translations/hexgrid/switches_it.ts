<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.preset.all_hexes">
      <source>Hexes on the map too</source>
      <translation>Esagoni anche sulla mappa</translation>
    </message>
    <message id="hexgrid.preset.miniatures">
      <source>Miniatures: no map on screen</source>
      <translation>Miniature: senza mappa sullo schermo</translation>
    </message>
    <message id="hexgrid.preset.quick">
      <source>Quick fights: flat damage</source>
      <translation>Scontri rapidi: danni fissi</translation>
    </message>
    <message id="hexgrid.preset.standard">
      <source>Standard</source>
      <translation>Standard</translation>
    </message>
    <message id="hexgrid.switch.actions">
      <source>Actions in a turn</source>
      <translation>Azioni per turno</translation>
    </message>
    <message id="hexgrid.switch.actions.help">
      <source>Attacking, casting, reloading and using an item each take one.</source>
      <translation>Attaccare, lanciare un incantesimo, ricaricare e usare un oggetto ne richiedono una ciascuno.</translation>
    </message>
    <message id="hexgrid.switch.base_hp">
      <source>Base HP</source>
      <translation>PV di base</translation>
    </message>
    <message id="hexgrid.switch.base_hp.help">
      <source>Maximum HP before the 3 for each point of Health.</source>
      <translation>I PV massimi prima dei 3 per ogni punto di Salute.</translation>
    </message>
    <message id="hexgrid.switch.base_mana">
      <source>Base mana</source>
      <translation>Mana di base</translation>
    </message>
    <message id="hexgrid.switch.base_mana.help">
      <source>Maximum mana before the 3 for each point of Spirit.</source>
      <translation>Il mana massimo prima dei 3 per ogni punto di Spirito.</translation>
    </message>
    <message id="hexgrid.switch.battle_map">
      <source>Battle map</source>
      <translation>Mappa di battaglia</translation>
    </message>
    <message id="hexgrid.switch.battle_map.help">
      <source>Without it, the app asks about range and cover when they matter.</source>
      <translation>Senza mappa, l’app chiede gittata e copertura quando contano.</translation>
    </message>
    <message id="hexgrid.switch.damage">
      <source>Damage</source>
      <translation>Danni</translation>
    </message>
    <message id="hexgrid.switch.damage.dice">
      <source>Dice</source>
      <translation>Dadi</translation>
    </message>
    <message id="hexgrid.switch.damage.flat">
      <source>Flat</source>
      <translation>Fissi</translation>
    </message>
    <message id="hexgrid.switch.damage.help">
      <source>Damage 8 is either eight dice or eight points.</source>
      <translation>Danno 8 significa otto dadi oppure otto punti.</translation>
    </message>
    <message id="hexgrid.switch.defeat_table">
      <source>Roll on the defeat table</source>
      <translation>Tabella della sconfitta</translation>
    </message>
    <message id="hexgrid.switch.defeat_table.help">
      <source>When the whole crew is knocked out, a table gives the penalty. Otherwise you decide it.</source>
      <translation>Quando tutta la ciurma è fuori combattimento, la penalità viene da una tabella. Altrimenti la decidete voi.</translation>
    </message>
    <message id="hexgrid.switch.difficulty">
      <source>Difficulty</source>
      <translation>Difficoltà</translation>
    </message>
    <message id="hexgrid.switch.difficulty.deadly">
      <source>Deadly</source>
      <translation>Micidiale</translation>
    </message>
    <message id="hexgrid.switch.difficulty.easy">
      <source>Easy</source>
      <translation>Facile</translation>
    </message>
    <message id="hexgrid.switch.difficulty.hard">
      <source>Hard</source>
      <translation>Difficile</translation>
    </message>
    <message id="hexgrid.switch.difficulty.help">
      <source>How strong the opponents are, against your crew. On Standard you win about four fights in five.</source>
      <translation>Quanto sono forti gli avversari rispetto alla ciurma. Al livello Normale vincete circa quattro scontri su cinque.</translation>
    </message>
    <message id="hexgrid.switch.difficulty.standard">
      <source>Standard</source>
      <translation>Normale</translation>
    </message>
    <message id="hexgrid.switch.extra_rings">
      <source>Rings that a board can grow</source>
      <translation>Anelli che si possono aggiungere</translation>
    </message>
    <message id="hexgrid.switch.extra_rings.help">
      <source>Growing is free. At 0 a full board must be cleared to change.</source>
      <translation>Allargare la griglia non costa nulla. Con 0, per cambiare una griglia piena bisogna svuotare degli esagoni.</translation>
    </message>
    <message id="hexgrid.switch.hex_cost">
      <source>Cost of a hex</source>
      <translation>Costo di un esagono</translation>
    </message>
    <message id="hexgrid.switch.hex_cost.help">
      <source>The experience that it takes to fill one hex.</source>
      <translation>L’esperienza che serve per riempire un esagono.</translation>
    </message>
    <message id="hexgrid.switch.hit_on">
      <source>A damage die hits on</source>
      <translation>Un dado di danno colpisce con</translation>
    </message>
    <message id="hexgrid.switch.hit_on.help">
      <source>Each d6 that shows this or more is a point of damage. Cover makes it one harder.</source>
      <translation>Ogni d6 che mostra almeno questo numero è un punto di danno. Con la copertura serve uno in più.</translation>
    </message>
    <message id="hexgrid.switch.move">
      <source>Squares in a move</source>
      <translation>Caselle per movimento</translation>
    </message>
    <message id="hexgrid.switch.move.help">
      <source>How far a figure moves in a turn, before feats.</source>
      <translation>Di quanto ci si muove in un turno, talenti esclusi.</translation>
    </message>
    <message id="hexgrid.switch.opponents">
      <source>Opponents are played by</source>
      <translation>Chi muove gli avversari</translation>
    </message>
    <message id="hexgrid.switch.opponents.app">
      <source>The app</source>
      <translation>L’app</translation>
    </message>
    <message id="hexgrid.switch.opponents.help">
      <source>The app can play their turns, or wait for you to roll their dice and change what they do.</source>
      <translation>L’app può giocare i loro turni, oppure lasciare che siate voi a tirare i loro dadi e a cambiarne le mosse.</translation>
    </message>
    <message id="hexgrid.switch.opponents.table">
      <source>The table</source>
      <translation>I giocatori</translation>
    </message>
    <message id="hexgrid.switch.rapier_quickness">
      <source>Quickness from a rapier</source>
      <translation>Rapidità data dallo stocco</translation>
    </message>
    <message id="hexgrid.switch.rapier_quickness.help">
      <source>The source asks for a rapier, but gives it no numbers.</source>
      <translation>La fonte prevede uno stocco, ma non ne dà i valori.</translation>
    </message>
    <message id="hexgrid.switch.starting_rings">
      <source>Rings on a new board</source>
      <translation>Anelli di una nuova griglia</translation>
    </message>
    <message id="hexgrid.switch.starting_rings.help">
      <source>Four rings around the centre make 61 hexes, nine across.</source>
      <translation>Quattro anelli attorno al centro fanno 61 esagoni, nove da parte a parte.</translation>
    </message>
    <message id="hexgrid.switch.tiles">
      <source>Map tiles</source>
      <translation>Caselle della mappa</translation>
    </message>
    <message id="hexgrid.switch.tiles.help">
      <source>The rules fight on squares. On hexes, range is counted in steps.</source>
      <translation>Secondo le regole si combatte su quadrati. Sugli esagoni la gittata si conta in passi.</translation>
    </message>
    <message id="hexgrid.switch.tiles.hexes">
      <source>Hexes</source>
      <translation>Esagoni</translation>
    </message>
    <message id="hexgrid.switch.tiles.squares">
      <source>Squares</source>
      <translation>Quadrati</translation>
    </message>
    <message id="hexgrid.switch.walls_block">
      <source>Walls block shots</source>
      <translation>I muri bloccano i colpi</translation>
    </message>
    <message id="hexgrid.switch.walls_block.help">
      <source>A wall across every line stops an attack. Otherwise it is only cover.</source>
      <translation>Un muro che taglia tutte le linee impedisce l’attacco. Altrimenti dà solo copertura.</translation>
    </message>
  </context>
</TS>
