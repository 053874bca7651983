<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.map.bad_size">
      <source>A map is from {low} to {high} squares each way.</source>
      <translation>A map is from {low} to {high} squares each way.</translation>
    </message>
    <message id="hexgrid.map.caught">
      <source>{name}: damage {n}</source>
      <translation>{name}: damage {n}</translation>
    </message>
    <message id="hexgrid.map.distance">
      <source>{n} away</source>
      <translation>{n} away</translation>
    </message>
    <message id="hexgrid.map.drawn">
      <source>A change to the map</source>
      <translation>A change to the map</translation>
    </message>
    <message id="hexgrid.map.exposure.blocked">
      <source>behind a wall</source>
      <translation>behind a wall</translation>
    </message>
    <message id="hexgrid.map.exposure.cover">
      <source>in cover</source>
      <translation>in cover</translation>
    </message>
    <message id="hexgrid.map.exposure.open">
      <source>in the open</source>
      <translation>in the open</translation>
    </message>
    <message id="hexgrid.map.fit">
      <source>Show the whole map</source>
      <translation>Show the whole map</translation>
    </message>
    <message id="hexgrid.map.forget">
      <source>Delete a kept map</source>
      <translation>Delete a kept map</translation>
    </message>
    <message id="hexgrid.map.forgotten">
      <source>Map deleted: {name}</source>
      <translation>Map deleted: {name}</translation>
    </message>
    <message id="hexgrid.map.height">
      <source>Height</source>
      <translation>Height</translation>
    </message>
    <message id="hexgrid.map.hint.draw">
      <source>Click or drag to draw. With keys: Enter, or Shift and the arrows.</source>
      <translation>Click or drag to draw. With keys: Enter, or Shift and the arrows.</translation>
    </message>
    <message id="hexgrid.map.hint.peace">
      <source>Pick or draw a map for the next fight, or let the encounter bring its own.</source>
      <translation>Pick or draw a map for the next fight, or let the encounter bring its own.</translation>
    </message>
    <message id="hexgrid.map.hint.play">
      <source>Click a dotted square to move, an enemy to aim. Drag a figure to overrule.</source>
      <translation>Click a dotted square to move, an enemy to aim. Drag a figure to overrule.</translation>
    </message>
    <message id="hexgrid.map.hint.shift">
      <source>Drag a figure, a wall or an obstacle. Or click it, and then its new place.</source>
      <translation>Drag a figure, a wall or an obstacle. Or click it, and then its new place.</translation>
    </message>
    <message id="hexgrid.map.is_off">
      <source>You are playing with miniatures. The app asks about range and cover when they matter.</source>
      <translation>You are playing with miniatures. The app asks about range and cover when they matter.</translation>
    </message>
    <message id="hexgrid.map.keys.act">
      <source>Move, aim or draw at that square</source>
      <translation>Move, aim or draw at that square</translation>
    </message>
    <message id="hexgrid.map.keys.enter">
      <source>Give the keys to the map</source>
      <translation>Give the keys to the map</translation>
    </message>
    <message id="hexgrid.map.keys.point">
      <source>Point at a square of the map</source>
      <translation>Point at a square of the map</translation>
    </message>
    <message id="hexgrid.map.keys.zoom">
      <source>Zoom the map in, out, or to fit</source>
      <translation>Zoom the map in, out, or to fit</translation>
    </message>
    <message id="hexgrid.map.laid">
      <source>Map: {name}</source>
      <translation>Map: {name}</translation>
    </message>
    <message id="hexgrid.map.let_encounters_pick">
      <source>Let each encounter bring its own map</source>
      <translation>Let each encounter bring its own map</translation>
    </message>
    <message id="hexgrid.map.maps">
      <source>Maps</source>
      <translation>Maps</translation>
    </message>
    <message id="hexgrid.map.more_tools">
      <source>More things to draw</source>
      <translation>More things to draw</translation>
    </message>
    <message id="hexgrid.map.new">
      <source>New blank map</source>
      <translation>New blank map</translation>
    </message>
    <message id="hexgrid.map.no_room">
      <source>The map has no room for everybody, so the fight moves to open ground</source>
      <translation>The map has no room for everybody, so the fight moves to open ground</translation>
    </message>
    <message id="hexgrid.map.nobody">
      <source>nobody is caught</source>
      <translation>nobody is caught</translation>
    </message>
    <message id="hexgrid.map.off">
      <source>No battle map is in use.</source>
      <translation>No battle map is in use.</translation>
    </message>
    <message id="hexgrid.map.open">
      <source>Open the large map</source>
      <translation>Open the large map</translation>
    </message>
    <message id="hexgrid.map.outside">
      <source>That is outside the map.</source>
      <translation>That is outside the map.</translation>
    </message>
    <message id="hexgrid.map.page">
      <source>Map</source>
      <translation>Map</translation>
    </message>
    <message id="hexgrid.map.placed">
      <source>{name:The} is put on {cell}</source>
      <translation>{name:The} is put on {cell}</translation>
    </message>
    <message id="hexgrid.map.print">
      <source>Print the map for miniatures</source>
      <translation>Print the map for miniatures</translation>
    </message>
    <message id="hexgrid.map.put_away">
      <source>Play with miniatures, without this map</source>
      <translation>Play with miniatures, without this map</translation>
    </message>
    <message id="hexgrid.map.save">
      <source>Keep this map for later</source>
      <translation>Keep this map for later</translation>
    </message>
    <message id="hexgrid.map.save_as">
      <source>Name of the map</source>
      <translation>Name of the map</translation>
    </message>
    <message id="hexgrid.map.saved">
      <source>Kept in the Maps menu: {name}</source>
      <translation>Kept in the Maps menu: {name}</translation>
    </message>
    <message id="hexgrid.map.set_up">
      <source>Set the miniatures up like this: {places}</source>
      <translation>Set the miniatures up like this: {places}</translation>
    </message>
    <message id="hexgrid.map.setting.beach">
      <source>Shores</source>
      <translation>Shores</translation>
    </message>
    <message id="hexgrid.map.setting.cave">
      <source>Caves</source>
      <translation>Caves</translation>
    </message>
    <message id="hexgrid.map.setting.deck">
      <source>On deck</source>
      <translation>On deck</translation>
    </message>
    <message id="hexgrid.map.setting.dock">
      <source>In port</source>
      <translation>In port</translation>
    </message>
    <message id="hexgrid.map.setting.fort">
      <source>Forts</source>
      <translation>Forts</translation>
    </message>
    <message id="hexgrid.map.setting.hold">
      <source>Below deck</source>
      <translation>Below deck</translation>
    </message>
    <message id="hexgrid.map.setting.jungle">
      <source>Jungle</source>
      <translation>Jungle</translation>
    </message>
    <message id="hexgrid.map.setting.tavern">
      <source>Indoors</source>
      <translation>Indoors</translation>
    </message>
    <message id="hexgrid.map.stands_at">
      <source>{name} on {cell}</source>
      <translation>{name} on {cell}</translation>
    </message>
    <message id="hexgrid.map.steps" numerus="yes">
      <source>To {cell}: {n} steps</source>
      <translation>
        <numerusform>To {cell}: {n} step</numerusform>
        <numerusform>To {cell}: {n} steps</numerusform>
      </translation>
    </message>
    <message id="hexgrid.map.taken">
      <source>{cell} is not free.</source>
      <translation>{cell} is not free.</translation>
    </message>
    <message id="hexgrid.map.terrain.blaze">
      <source>fire: burns whoever starts a turn in it</source>
      <translation>fire: burns whoever starts a turn in it</translation>
    </message>
    <message id="hexgrid.map.terrain.cannon">
      <source>cannon: fired from beside it</source>
      <translation>cannon: fired from beside it</translation>
    </message>
    <message id="hexgrid.map.terrain.chest">
      <source>chest: an action opens it</source>
      <translation>chest: an action opens it</translation>
    </message>
    <message id="hexgrid.map.terrain.cover">
      <source>obstacle: gives cover</source>
      <translation>obstacle: gives cover</translation>
    </message>
    <message id="hexgrid.map.terrain.crew_start">
      <source>open ground, where the crew starts</source>
      <translation>open ground, where the crew starts</translation>
    </message>
    <message id="hexgrid.map.terrain.door">
      <source>shut door: stops shots, and takes a step to open</source>
      <translation>shut door: stops shots, and takes a step to open</translation>
    </message>
    <message id="hexgrid.map.terrain.empty_chest">
      <source>empty chest: gives cover</source>
      <translation>empty chest: gives cover</translation>
    </message>
    <message id="hexgrid.map.terrain.enemy_start">
      <source>open ground, where opponents start</source>
      <translation>open ground, where opponents start</translation>
    </message>
    <message id="hexgrid.map.terrain.floor">
      <source>open ground</source>
      <translation>open ground</translation>
    </message>
    <message id="hexgrid.map.terrain.goal">
      <source>open ground: the way out, or the wheel</source>
      <translation>open ground: the way out, or the wheel</translation>
    </message>
    <message id="hexgrid.map.terrain.keg">
      <source>powder keg: a shot or a flame sets it off</source>
      <translation>powder keg: a shot or a flame sets it off</translation>
    </message>
    <message id="hexgrid.map.terrain.open_door">
      <source>open door: can be shut from beside it</source>
      <translation>open door: can be shut from beside it</translation>
    </message>
    <message id="hexgrid.map.terrain.rigging">
      <source>rigging: swing to other rigging, and shoot over cover</source>
      <translation>rigging: swing to other rigging, and shoot over cover</translation>
    </message>
    <message id="hexgrid.map.terrain.shallows">
      <source>shallows: each square takes two steps</source>
      <translation>shallows: each square takes two steps</translation>
    </message>
    <message id="hexgrid.map.terrain.wall">
      <source>wall: stops steps and shots</source>
      <translation>wall: stops steps and shots</translation>
    </message>
    <message id="hexgrid.map.terrain.water">
      <source>deep water: shove an enemy in</source>
      <translation>deep water: shove an enemy in</translation>
    </message>
    <message id="hexgrid.map.tool.blaze">
      <source>Start fires</source>
      <translation>Start fires</translation>
    </message>
    <message id="hexgrid.map.tool.cannon">
      <source>Place cannon</source>
      <translation>Place cannon</translation>
    </message>
    <message id="hexgrid.map.tool.chest">
      <source>Place chests</source>
      <translation>Place chests</translation>
    </message>
    <message id="hexgrid.map.tool.cover">
      <source>Draw cover</source>
      <translation>Draw cover</translation>
    </message>
    <message id="hexgrid.map.tool.crew_start">
      <source>Mark the crew’s start</source>
      <translation>Mark the crew’s start</translation>
    </message>
    <message id="hexgrid.map.tool.door">
      <source>Place doors</source>
      <translation>Place doors</translation>
    </message>
    <message id="hexgrid.map.tool.enemy_start">
      <source>Mark the opponents’ start</source>
      <translation>Mark the opponents’ start</translation>
    </message>
    <message id="hexgrid.map.tool.floor">
      <source>Erase</source>
      <translation>Erase</translation>
    </message>
    <message id="hexgrid.map.tool.goal">
      <source>Mark the way out</source>
      <translation>Mark the way out</translation>
    </message>
    <message id="hexgrid.map.tool.keg">
      <source>Place powder kegs</source>
      <translation>Place powder kegs</translation>
    </message>
    <message id="hexgrid.map.tool.play">
      <source>Play</source>
      <translation>Play</translation>
    </message>
    <message id="hexgrid.map.tool.rigging">
      <source>Place rigging</source>
      <translation>Place rigging</translation>
    </message>
    <message id="hexgrid.map.tool.shallows">
      <source>Draw shallows</source>
      <translation>Draw shallows</translation>
    </message>
    <message id="hexgrid.map.tool.shift">
      <source>Move things freely</source>
      <translation>Move things freely</translation>
    </message>
    <message id="hexgrid.map.tool.wall">
      <source>Draw walls</source>
      <translation>Draw walls</translation>
    </message>
    <message id="hexgrid.map.tool.water">
      <source>Draw water</source>
      <translation>Draw water</translation>
    </message>
    <message id="hexgrid.map.unnamed">
      <source>Own map, {width} × {height}</source>
      <translation>Own map, {width} × {height}</translation>
    </message>
    <message id="hexgrid.map.use">
      <source>Use the map on screen</source>
      <translation>Use the map on screen</translation>
    </message>
    <message id="hexgrid.map.use_hexes">
      <source>Use hex tiles (house rule)</source>
      <translation>Use hex tiles (house rule)</translation>
    </message>
    <message id="hexgrid.map.use_squares">
      <source>Use squares</source>
      <translation>Use squares</translation>
    </message>
    <message id="hexgrid.map.width">
      <source>Width</source>
      <translation>Width</translation>
    </message>
    <message id="hexgrid.map.zoom_in">
      <source>Zoom in on the map</source>
      <translation>Zoom in on the map</translation>
    </message>
    <message id="hexgrid.map.zoom_out">
      <source>Zoom out of the map</source>
      <translation>Zoom out of the map</translation>
    </message>
  </context>
</TS>
