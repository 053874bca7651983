<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.map.bad_size">
      <source>A map is from {low} to {high} squares each way.</source>
      <translation>Una mappa misura da {low} a {high} caselle per lato.</translation>
    </message>
    <message id="hexgrid.map.caught" numerus="yes">
      <source>{name}: damage {n}</source>
      <translation>
        <numerusform>{name}: {n} danno</numerusform>
        <numerusform>{name}: {n} danni</numerusform>
      </translation>
    </message>
    <message id="hexgrid.map.distance">
      <source>{n} away</source>
      <translation>a distanza {n}</translation>
    </message>
    <message id="hexgrid.map.drawn">
      <source>A change to the map</source>
      <translation>Una modifica alla mappa</translation>
    </message>
    <message id="hexgrid.map.exposure.blocked">
      <source>behind a wall</source>
      <translation>dietro un muro</translation>
    </message>
    <message id="hexgrid.map.exposure.cover">
      <source>in cover</source>
      <translation>in copertura</translation>
    </message>
    <message id="hexgrid.map.exposure.open">
      <source>in the open</source>
      <translation>allo scoperto</translation>
    </message>
    <message id="hexgrid.map.fit">
      <source>Show the whole map</source>
      <translation>Mostra tutta la mappa</translation>
    </message>
    <message id="hexgrid.map.forget">
      <source>Delete a kept map</source>
      <translation>Elimina una mappa salvata</translation>
    </message>
    <message id="hexgrid.map.forgotten">
      <source>Map deleted: {name}</source>
      <translation>Mappa eliminata: {name}</translation>
    </message>
    <message id="hexgrid.map.height">
      <source>Height</source>
      <translation>Altezza</translation>
    </message>
    <message id="hexgrid.map.hint.draw">
      <source>Click or drag to draw. With keys: Enter, or Shift and the arrows.</source>
      <translation>Fate clic o trascinate per disegnare. Da tastiera: Invio, o Maiusc con le frecce.</translation>
    </message>
    <message id="hexgrid.map.hint.peace">
      <source>Pick or draw a map for the next fight, or let the encounter bring its own.</source>
      <translation>Scegliete o disegnate la mappa del prossimo scontro, o tenete quella prevista dall’incontro.</translation>
    </message>
    <message id="hexgrid.map.hint.play">
      <source>Click a dotted square to move, an enemy to aim. Drag a figure to overrule.</source>
      <translation>Fate clic su un puntino per muovervi, su un nemico per mirare. Potete trascinare le figure.</translation>
    </message>
    <message id="hexgrid.map.hint.shift">
      <source>Drag a figure, a wall or an obstacle. Or click it, and then its new place.</source>
      <translation>Trascinate una figura, un muro o un ostacolo. Oppure fate clic prima lì e poi dove deve andare.</translation>
    </message>
    <message id="hexgrid.map.is_off">
      <source>You are playing with miniatures. The app asks about range and cover when they matter.</source>
      <translation>State giocando con le miniature. L’app chiede gittata e copertura quando contano.</translation>
    </message>
    <message id="hexgrid.map.keys.act">
      <source>Move, aim or draw at that square</source>
      <translation>Movimento, mira o disegno su quella casella</translation>
    </message>
    <message id="hexgrid.map.keys.enter">
      <source>Give the keys to the map</source>
      <translation>Usa la tastiera sulla mappa</translation>
    </message>
    <message id="hexgrid.map.keys.point">
      <source>Point at a square of the map</source>
      <translation>Indica una casella della mappa</translation>
    </message>
    <message id="hexgrid.map.keys.zoom">
      <source>Zoom the map in, out, or to fit</source>
      <translation>Ingrandisci, riduci o adatta la mappa</translation>
    </message>
    <message id="hexgrid.map.laid">
      <source>Map: {name}</source>
      <translation>Mappa: {name}</translation>
    </message>
    <message id="hexgrid.map.let_encounters_pick">
      <source>Let each encounter bring its own map</source>
      <translation>Usa la mappa prevista da ogni incontro</translation>
    </message>
    <message id="hexgrid.map.maps">
      <source>Maps</source>
      <translation>Mappe</translation>
    </message>
    <message id="hexgrid.map.more_tools">
      <source>More things to draw</source>
      <translation>Altre cose da disegnare</translation>
    </message>
    <message id="hexgrid.map.new">
      <source>New blank map</source>
      <translation>Nuova mappa vuota</translation>
    </message>
    <message id="hexgrid.map.no_room">
      <source>The map has no room for everybody, so the fight moves to open ground</source>
      <translation>Sulla mappa non c’è posto per tutti: lo scontro si sposta in campo aperto</translation>
    </message>
    <message id="hexgrid.map.nobody">
      <source>nobody is caught</source>
      <translation>nessuno viene colpito</translation>
    </message>
    <message id="hexgrid.map.off">
      <source>No battle map is in use.</source>
      <translation>Non è in uso nessuna mappa di battaglia.</translation>
    </message>
    <message id="hexgrid.map.open">
      <source>Open the large map</source>
      <translation>Apri la mappa grande</translation>
    </message>
    <message id="hexgrid.map.outside">
      <source>That is outside the map.</source>
      <translation>È fuori dalla mappa.</translation>
    </message>
    <message id="hexgrid.map.page">
      <source>Map</source>
      <translation>Mappa</translation>
    </message>
    <message id="hexgrid.map.placed">
      <source>{name:The} is put on {cell}</source>
      <translation>Spostate {name:the} in {cell}</translation>
    </message>
    <message id="hexgrid.map.print">
      <source>Print the map for miniatures</source>
      <translation>Stampa la mappa per le miniature</translation>
    </message>
    <message id="hexgrid.map.put_away">
      <source>Play with miniatures, without this map</source>
      <translation>Gioca con le miniature, senza questa mappa</translation>
    </message>
    <message id="hexgrid.map.save">
      <source>Keep this map for later</source>
      <translation>Salva questa mappa</translation>
    </message>
    <message id="hexgrid.map.save_as">
      <source>Name of the map</source>
      <translation>Nome della mappa</translation>
    </message>
    <message id="hexgrid.map.saved">
      <source>Kept in the Maps menu: {name}</source>
      <translation>Salvata nel menu Mappe: {name}</translation>
    </message>
    <message id="hexgrid.map.set_up">
      <source>Set the miniatures up like this: {places}</source>
      <translation>Disponete le miniature così: {places}</translation>
    </message>
    <message id="hexgrid.map.setting.beach">
      <source>Shores</source>
      <translation>Spiagge</translation>
    </message>
    <message id="hexgrid.map.setting.cave">
      <source>Caves</source>
      <translation>Grotte</translation>
    </message>
    <message id="hexgrid.map.setting.deck">
      <source>On deck</source>
      <translation>In coperta</translation>
    </message>
    <message id="hexgrid.map.setting.dock">
      <source>In port</source>
      <translation>In porto</translation>
    </message>
    <message id="hexgrid.map.setting.fort">
      <source>Forts</source>
      <translation>Fortezze</translation>
    </message>
    <message id="hexgrid.map.setting.hold">
      <source>Below deck</source>
      <translation>Sottocoperta</translation>
    </message>
    <message id="hexgrid.map.setting.jungle">
      <source>Jungle</source>
      <translation>Giungla</translation>
    </message>
    <message id="hexgrid.map.setting.tavern">
      <source>Indoors</source>
      <translation>Al chiuso</translation>
    </message>
    <message id="hexgrid.map.stands_at">
      <source>{name} on {cell}</source>
      <translation>{name} in {cell}</translation>
    </message>
    <message id="hexgrid.map.steps" numerus="yes">
      <source>To {cell}: {n} steps</source>
      <translation>
        <numerusform>In {cell}: {n} passo</numerusform>
        <numerusform>In {cell}: {n} passi</numerusform>
      </translation>
    </message>
    <message id="hexgrid.map.taken">
      <source>{cell} is not free.</source>
      <translation>{cell} non è libera.</translation>
    </message>
    <message id="hexgrid.map.terrain.blaze">
      <source>fire: burns whoever starts a turn in it</source>
      <translation>fuoco: brucia chi vi inizia il turno</translation>
    </message>
    <message id="hexgrid.map.terrain.cannon">
      <source>cannon: fired from beside it</source>
      <translation>cannone: si usa standogli accanto</translation>
    </message>
    <message id="hexgrid.map.terrain.chest">
      <source>chest: an action opens it</source>
      <translation>forziere: si apre con un’azione</translation>
    </message>
    <message id="hexgrid.map.terrain.cover">
      <source>obstacle: gives cover</source>
      <translation>ostacolo: dà copertura</translation>
    </message>
    <message id="hexgrid.map.terrain.crew_start">
      <source>open ground, where the crew starts</source>
      <translation>terreno libero, partenza della ciurma</translation>
    </message>
    <message id="hexgrid.map.terrain.door">
      <source>shut door: stops shots, and takes a step to open</source>
      <translation>porta chiusa: ferma i colpi, aprirla costa un passo</translation>
    </message>
    <message id="hexgrid.map.terrain.empty_chest">
      <source>empty chest: gives cover</source>
      <translation>forziere vuoto: dà copertura</translation>
    </message>
    <message id="hexgrid.map.terrain.enemy_start">
      <source>open ground, where opponents start</source>
      <translation>terreno libero, partenza degli avversari</translation>
    </message>
    <message id="hexgrid.map.terrain.floor">
      <source>open ground</source>
      <translation>terreno libero</translation>
    </message>
    <message id="hexgrid.map.terrain.goal">
      <source>open ground: the way out, or the wheel</source>
      <translation>terreno libero: l’uscita, o il timone</translation>
    </message>
    <message id="hexgrid.map.terrain.keg">
      <source>powder keg: a shot or a flame sets it off</source>
      <translation>barile di polvere: esplode con uno sparo o una fiamma</translation>
    </message>
    <message id="hexgrid.map.terrain.open_door">
      <source>open door: can be shut from beside it</source>
      <translation>porta aperta: si può chiudere standole accanto</translation>
    </message>
    <message id="hexgrid.map.terrain.rigging">
      <source>rigging: swing to other rigging, and shoot over cover</source>
      <translation>sartiame: ci si lancia verso altro sartiame e si spara oltre le coperture</translation>
    </message>
    <message id="hexgrid.map.terrain.shallows">
      <source>shallows: each square takes two steps</source>
      <translation>acqua bassa: ogni casella costa due passi</translation>
    </message>
    <message id="hexgrid.map.terrain.wall">
      <source>wall: stops steps and shots</source>
      <translation>muro: ferma passi e colpi</translation>
    </message>
    <message id="hexgrid.map.terrain.water">
      <source>deep water: shove an enemy in</source>
      <translation>acqua profonda: ci si può buttare un nemico</translation>
    </message>
    <message id="hexgrid.map.tool.blaze">
      <source>Start fires</source>
      <translation>Appicca il fuoco</translation>
    </message>
    <message id="hexgrid.map.tool.cannon">
      <source>Place cannon</source>
      <translation>Colloca cannoni</translation>
    </message>
    <message id="hexgrid.map.tool.chest">
      <source>Place chests</source>
      <translation>Colloca forzieri</translation>
    </message>
    <message id="hexgrid.map.tool.cover">
      <source>Draw cover</source>
      <translation>Disegna coperture</translation>
    </message>
    <message id="hexgrid.map.tool.crew_start">
      <source>Mark the crew’s start</source>
      <translation>Segna la partenza della ciurma</translation>
    </message>
    <message id="hexgrid.map.tool.door">
      <source>Place doors</source>
      <translation>Colloca porte</translation>
    </message>
    <message id="hexgrid.map.tool.enemy_start">
      <source>Mark the opponents’ start</source>
      <translation>Segna la partenza degli avversari</translation>
    </message>
    <message id="hexgrid.map.tool.floor">
      <source>Erase</source>
      <translation>Cancella</translation>
    </message>
    <message id="hexgrid.map.tool.goal">
      <source>Mark the way out</source>
      <translation>Segna l’uscita</translation>
    </message>
    <message id="hexgrid.map.tool.keg">
      <source>Place powder kegs</source>
      <translation>Colloca barili di polvere</translation>
    </message>
    <message id="hexgrid.map.tool.play">
      <source>Play</source>
      <translation>Gioca</translation>
    </message>
    <message id="hexgrid.map.tool.rigging">
      <source>Place rigging</source>
      <translation>Colloca sartiame</translation>
    </message>
    <message id="hexgrid.map.tool.shallows">
      <source>Draw shallows</source>
      <translation>Disegna acqua bassa</translation>
    </message>
    <message id="hexgrid.map.tool.shift">
      <source>Move things freely</source>
      <translation>Sposta liberamente</translation>
    </message>
    <message id="hexgrid.map.tool.wall">
      <source>Draw walls</source>
      <translation>Disegna muri</translation>
    </message>
    <message id="hexgrid.map.tool.water">
      <source>Draw water</source>
      <translation>Disegna acqua</translation>
    </message>
    <message id="hexgrid.map.unnamed">
      <source>Own map, {width} × {height}</source>
      <translation>Mappa personale, {width} × {height}</translation>
    </message>
    <message id="hexgrid.map.use">
      <source>Use the map on screen</source>
      <translation>Usa la mappa sullo schermo</translation>
    </message>
    <message id="hexgrid.map.use_hexes">
      <source>Use hex tiles (house rule)</source>
      <translation>Usa gli esagoni (regola della casa)</translation>
    </message>
    <message id="hexgrid.map.use_squares">
      <source>Use squares</source>
      <translation>Usa le caselle quadrate</translation>
    </message>
    <message id="hexgrid.map.width">
      <source>Width</source>
      <translation>Larghezza</translation>
    </message>
    <message id="hexgrid.map.zoom_in">
      <source>Zoom in on the map</source>
      <translation>Ingrandisci la mappa</translation>
    </message>
    <message id="hexgrid.map.zoom_out">
      <source>Zoom out of the map</source>
      <translation>Riduci la mappa</translation>
    </message>
  </context>
</TS>
