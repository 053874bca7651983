<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.grid.award">
      <source>Award experience</source>
      <translation>Assegna esperienza</translation>
    </message>
    <message id="hexgrid.grid.award_title">
      <source>Award experience</source>
      <translation>Assegna esperienza</translation>
    </message>
    <message id="hexgrid.grid.award_to">
      <source>To</source>
      <translation>A chi</translation>
    </message>
    <message id="hexgrid.grid.broke">
      <source>Nothing to spend. Award experience, or sketch a plan for later.</source>
      <translation>Nulla da spendere. Assegnate esperienza o abbozzate un piano per dopo.</translation>
    </message>
    <message id="hexgrid.grid.buy_plan">
      <source>Buy the plan for {cost}</source>
      <translation>Compra il piano per {cost}</translation>
    </message>
    <message id="hexgrid.grid.buy_this">
      <source>Buy</source>
      <translation>Compra</translation>
    </message>
    <message id="hexgrid.grid.buying">
      <source>Buying from the plan</source>
      <translation>Acquisto dal piano</translation>
    </message>
    <message id="hexgrid.grid.clear">
      <source>Clear</source>
      <translation>Svuota</translation>
    </message>
    <message id="hexgrid.grid.discard">
      <source>Discard the plan</source>
      <translation>Scarta il piano</translation>
    </message>
    <message id="hexgrid.grid.everyone">
      <source>Everyone who is playing</source>
      <translation>Tutti quelli che giocano</translation>
    </message>
    <message id="hexgrid.grid.experience">
      <source>Experience: {n}</source>
      <translation>Esperienza: {n}</translation>
    </message>
    <message id="hexgrid.grid.feat_lines">
      <source>{effects}
{needs}</source>
      <translation>{effects}
{needs}</translation>
    </message>
    <message id="hexgrid.grid.feeds">
      <source>Feeds: {feats}</source>
      <translation>Alimenta: {feats}</translation>
    </message>
    <message id="hexgrid.grid.find_feat">
      <source>Find a feat</source>
      <translation>Cerca un talento</translation>
    </message>
    <message id="hexgrid.grid.fit">
      <source>Show the whole board</source>
      <translation>Mostra tutta la griglia</translation>
    </message>
    <message id="hexgrid.grid.grow">
      <source>Add a ring</source>
      <translation>Aggiungi un anello</translation>
    </message>
    <message id="hexgrid.grid.intro">
      <source>Pick a stat and paint hexes with it. Then pick a feat: the board lights up where it fits. Select a feat on the board to see what feeds it.</source>
      <translation>Scegliete una caratteristica e colorate gli esagoni. Poi scegliete un talento: la griglia si illumina dove può stare. Selezionate un talento sulla griglia per vedere che cosa lo alimenta.</translation>
    </message>
    <message id="hexgrid.grid.intro_keys">
      <source>Keys: 1–9 stats, F feats, arrows and Space to place, R to rotate, Del to clear, Esc to put down. The wheel zooms, and dragging pans.</source>
      <translation>Tasti: 1–9 caratteristiche, F talenti, frecce e Spazio per collocare, R per ruotare, Canc per svuotare, Esc per posare. La rotella ingrandisce, trascinando si sposta la vista.</translation>
    </message>
    <message id="hexgrid.grid.key_move">
      <source>Move over the board</source>
      <translation>Spostamento sulla griglia</translation>
    </message>
    <message id="hexgrid.grid.key_next">
      <source>Next spot where the feat fits</source>
      <translation>Prossimo posto adatto al talento</translation>
    </message>
    <message id="hexgrid.grid.key_stat">
      <source>Pick up a stat</source>
      <translation>Prendi una caratteristica</translation>
    </message>
    <message id="hexgrid.grid.key_use">
      <source>Place or select</source>
      <translation>Colloca o seleziona</translation>
    </message>
    <message id="hexgrid.grid.look">
      <source>Put down and inspect</source>
      <translation>Posa ed esamina</translation>
    </message>
    <message id="hexgrid.grid.no_refund">
      <source>Click or sweep over hexes to empty them. No experience comes back, and a large feat goes as a whole. Undo takes back a slip.</source>
      <translation>Fate clic o trascinate sugli esagoni per svuotarli. L’esperienza non viene restituita, e un talento grande sparisce per intero. Se sbagliate, potete annullare.</translation>
    </message>
    <message id="hexgrid.grid.nowhere">
      <source>It fits nowhere yet. Point at a hex to see what is missing there.</source>
      <translation>Per ora non trova posto. Indicate un esagono per vedere che cosa manca.</translation>
    </message>
    <message id="hexgrid.grid.pirate">
      <source>Pirate</source>
      <translation>Pirata</translation>
    </message>
    <message id="hexgrid.grid.placing">
      <source>Placing a feat: {feat}</source>
      <translation>Colloca il talento {feat}</translation>
    </message>
    <message id="hexgrid.grid.plan">
      <source>Plan</source>
      <translation>Pianifica</translation>
    </message>
    <message id="hexgrid.grid.plan_only">
      <source>While you sketch, only planned hexes can be cleared</source>
      <translation>Mentre abbozzate potete svuotare solo gli esagoni del piano</translation>
    </message>
    <message id="hexgrid.grid.planning">
      <source>Sketching costs nothing.</source>
      <translation>Abbozzare non costa nulla.</translation>
    </message>
    <message id="hexgrid.grid.reshape">
      <source>Shape</source>
      <translation>Forma</translation>
    </message>
    <message id="hexgrid.grid.tap_again">
      <source>Tap the same hex again to place the feat</source>
      <translation>Toccate di nuovo lo stesso esagono per collocare il talento</translation>
    </message>
    <message id="hexgrid.grid.title">
      <source>Hex grid</source>
      <translation>Griglia</translation>
    </message>
    <message id="hexgrid.grid.turn">
      <source>Rotate</source>
      <translation>Ruota</translation>
    </message>
    <message id="hexgrid.grid.zoom_in">
      <source>Zoom in on the board</source>
      <translation>Ingrandisci la griglia</translation>
    </message>
    <message id="hexgrid.grid.zoom_out">
      <source>Zoom out of the board</source>
      <translation>Riduci la griglia</translation>
    </message>
    <message id="hexgrid.paper.on_paper">
      <source>The grid is on paper: type its totals</source>
      <translation>La griglia è su carta: inserite i totali</translation>
    </message>
    <message id="hexgrid.paper.totals">
      <source>Totals before equipment</source>
      <translation>Totali senza equipaggiamento</translation>
    </message>
    <message id="hexgrid.paper.use_board">
      <source>Use the board instead</source>
      <translation>Usa invece la griglia</translation>
    </message>
    <message id="hexgrid.recruit.build">
      <source>Roll 10d4 and build</source>
      <translation>Tirate 10d4 e costruite</translation>
    </message>
    <message id="hexgrid.recruit.build_hint">
      <source>Use real dice or the app’s, then fill the hex grid.</source>
      <translation>Usate dadi veri o quelli dell’app, poi riempite la griglia.</translation>
    </message>
    <message id="hexgrid.recruit.callings">
      <source>Or grow one at random, after one of these</source>
      <translation>Oppure createne uno a caso, su uno di questi modelli</translation>
    </message>
    <message id="hexgrid.recruit.damage">
      <source>How the whole crew deals damage</source>
      <translation>Come infligge i danni tutta la ciurma</translation>
    </message>
    <message id="hexgrid.recruit.damage.dice">
      <source>Dice pools: damage 8 is eight dice</source>
      <translation>A manciate di dadi: danno 8 sono otto dadi</translation>
    </message>
    <message id="hexgrid.recruit.damage.flat">
      <source>Flat damage: 8 is eight points, with no roll</source>
      <translation>Danni fissi: 8 sono otto punti, senza tirare</translation>
    </message>
    <message id="hexgrid.recruit.paper">
      <source>From a paper grid</source>
      <translation>Da una griglia su carta</translation>
    </message>
    <message id="hexgrid.recruit.paper_hint">
      <source>Type the totals and pick the feats.</source>
      <translation>Inserite i totali e scegliete i talenti.</translation>
    </message>
    <message id="hexgrid.recruit.random">
      <source>At random</source>
      <translation>A caso</translation>
    </message>
    <message id="hexgrid.recruit.random_hint">
      <source>Rolled, built and armed in one click.</source>
      <translation>Un pirata pronto e armato, con un clic.</translation>
    </message>
    <message id="hexgrid.recruit.title">
      <source>New pirate</source>
      <translation>Nuovo pirata</translation>
    </message>
    <message id="hexgrid.sheet.add_feat">
      <source>Add a feat</source>
      <translation>Aggiungi un talento</translation>
    </message>
    <message id="hexgrid.sheet.add_item">
      <source>Add an item</source>
      <translation>Aggiungi un oggetto</translation>
    </message>
    <message id="hexgrid.sheet.equipping">
      <source>Taking into use: {item}</source>
      <translation>Usa: {item}</translation>
    </message>
    <message id="hexgrid.sheet.experience">
      <source>Experience</source>
      <translation>Esperienza</translation>
    </message>
    <message id="hexgrid.sheet.free_hands" numerus="yes">
      <source>{n} hands free</source>
      <translation>
        <numerusform>{n} mano libera</numerusform>
        <numerusform>{n} mani libere</numerusform>
      </translation>
    </message>
    <message id="hexgrid.sheet.in_use">
      <source>In use</source>
      <translation>In uso</translation>
    </message>
    <message id="hexgrid.sheet.open_board">
      <source>Open the hex grid</source>
      <translation>Apri la griglia</translation>
    </message>
    <message id="hexgrid.sheet.remove">
      <source>Remove: {name}</source>
      <translation>Rimuovi: {name}</translation>
    </message>
    <message id="hexgrid.sheet.several">
      <source>{item} × {count}</source>
      <translation>{item} × {count}</translation>
    </message>
    <message id="hexgrid.sheet.stowing">
      <source>Putting away: {item}</source>
      <translation>Riponi: {item}</translation>
    </message>
    <message id="hexgrid.sheet.usual_hp">
      <source>As for pirates</source>
      <translation>Come per i pirati</translation>
    </message>
    <message id="hexgrid.stat_use.charisma">
      <source>It works through feats: leading the crew.</source>
      <translation>Agisce tramite i talenti: guidare la ciurma.</translation>
    </message>
    <message id="hexgrid.stat_use.health">
      <source>3 HP for each point.</source>
      <translation>3 PV per punto.</translation>
    </message>
    <message id="hexgrid.stat_use.intelligence">
      <source>It works through feats: powder, surgery and lore.</source>
      <translation>Agisce tramite i talenti: polveri, chirurgia e sapere.</translation>
    </message>
    <message id="hexgrid.stat_use.luck">
      <source>It works through feats: lucky blows and near misses.</source>
      <translation>Agisce tramite i talenti: colpi fortunati e pericoli scampati.</translation>
    </message>
    <message id="hexgrid.stat_use.magic">
      <source>The damage of spells.</source>
      <translation>Il danno degli incantesimi.</translation>
    </message>
    <message id="hexgrid.stat_use.might">
      <source>The damage of blades and fists, and the strength to wear armour.</source>
      <translation>Il danno di lame e pugni, e la forza per portare l’armatura.</translation>
    </message>
    <message id="hexgrid.stat_use.perception">
      <source>It works through feats: aim and alertness.</source>
      <translation>Agisce tramite i talenti: mira e prontezza.</translation>
    </message>
    <message id="hexgrid.stat_use.quickness">
      <source>Who goes first, and the damage of a rapier.</source>
      <translation>Chi agisce per primo, e il danno dello stocco.</translation>
    </message>
    <message id="hexgrid.stat_use.spirit">
      <source>3 mana for each point, and the power to heal.</source>
      <translation>3 di mana per punto, e il potere di curare.</translation>
    </message>
    <message id="hexgrid.vital.absorb">
      <source>Absorb</source>
      <translation>Assorb.</translation>
    </message>
    <message id="hexgrid.vital.initiative">
      <source>Initiative</source>
      <translation>Iniziativa</translation>
    </message>
    <message id="hexgrid.vital.max_hp">
      <source>HP</source>
      <translation>PV</translation>
    </message>
    <message id="hexgrid.vital.max_mana">
      <source>Mana</source>
      <translation>Mana</translation>
    </message>
    <message id="hexgrid.vital.move">
      <source>Move</source>
      <translation>Movim.</translation>
    </message>
  </context>
</TS>
