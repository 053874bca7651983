<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.map.bad_size">
      <source>A map is from {low} to {high} squares each way.</source>
      <translation>Kartan sivun on oltava {low}–{high} ruutua.</translation>
    </message>
    <message id="hexgrid.map.caught" numerus="yes">
      <source>{name}: damage {n}</source>
      <translation>
        <numerusform>{name}: {n} vahinko</numerusform>
        <numerusform>{name}: {n} vahinkoa</numerusform>
      </translation>
    </message>
    <message id="hexgrid.map.distance">
      <source>{n} away</source>
      <translation>etäisyys {n}</translation>
    </message>
    <message id="hexgrid.map.drawn">
      <source>A change to the map</source>
      <translation>Muutos karttaan</translation>
    </message>
    <message id="hexgrid.map.exposure.blocked">
      <source>behind a wall</source>
      <translation>seinän takana</translation>
    </message>
    <message id="hexgrid.map.exposure.cover">
      <source>in cover</source>
      <translation>suojassa</translation>
    </message>
    <message id="hexgrid.map.exposure.open">
      <source>in the open</source>
      <translation>ei suojaa</translation>
    </message>
    <message id="hexgrid.map.fit">
      <source>Show the whole map</source>
      <translation>Näytä koko kartta</translation>
    </message>
    <message id="hexgrid.map.forget">
      <source>Delete a kept map</source>
      <translation>Poista talteen otettu kartta</translation>
    </message>
    <message id="hexgrid.map.forgotten">
      <source>Map deleted: {name}</source>
      <translation>Kartta poistettu: {name}</translation>
    </message>
    <message id="hexgrid.map.height">
      <source>Height</source>
      <translation>Korkeus</translation>
    </message>
    <message id="hexgrid.map.hint.draw">
      <source>Click or drag to draw. With keys: Enter, or Shift and the arrows.</source>
      <translation>Piirrä napsauttamalla tai vetämällä. Näppäimillä: Enter tai vaihtonäppäin ja nuolet.</translation>
    </message>
    <message id="hexgrid.map.hint.peace">
      <source>Pick or draw a map for the next fight, or let the encounter bring its own.</source>
      <translation>Valitse tai piirrä seuraavan taistelun kartta, tai anna kohtaamisen valita.</translation>
    </message>
    <message id="hexgrid.map.hint.play">
      <source>Click a dotted square to move, an enemy to aim. Drag a figure to overrule.</source>
      <translation>Napsauta pistettä, niin liikut, tai vihollista, niin tähtäät. Hahmoja voi raahata.</translation>
    </message>
    <message id="hexgrid.map.hint.shift">
      <source>Drag a figure, a wall or an obstacle. Or click it, and then its new place.</source>
      <translation>Raahaa hahmoa, seinää tai estettä. Tai napsauta sitä ja sitten uutta paikkaa.</translation>
    </message>
    <message id="hexgrid.map.is_off">
      <source>You are playing with miniatures. The app asks about range and cover when they matter.</source>
      <translation>Pelaatte figuureilla. Sovellus kysyy kantamaa ja suojaa silloin, kun niillä on väliä.</translation>
    </message>
    <message id="hexgrid.map.keys.act">
      <source>Move, aim or draw at that square</source>
      <translation>Liiku, tähtää tai piirrä siihen ruutuun</translation>
    </message>
    <message id="hexgrid.map.keys.enter">
      <source>Give the keys to the map</source>
      <translation>Ohjaa karttaa näppäimillä</translation>
    </message>
    <message id="hexgrid.map.keys.point">
      <source>Point at a square of the map</source>
      <translation>Osoita kartan ruutua</translation>
    </message>
    <message id="hexgrid.map.keys.zoom">
      <source>Zoom the map in, out, or to fit</source>
      <translation>Lähennä, loitonna tai sovita kartta</translation>
    </message>
    <message id="hexgrid.map.laid">
      <source>Map: {name}</source>
      <translation>Kartta: {name}</translation>
    </message>
    <message id="hexgrid.map.let_encounters_pick">
      <source>Let each encounter bring its own map</source>
      <translation>Anna kohtaamisen valita karttansa</translation>
    </message>
    <message id="hexgrid.map.maps">
      <source>Maps</source>
      <translation>Kartat</translation>
    </message>
    <message id="hexgrid.map.more_tools">
      <source>More things to draw</source>
      <translation>Lisää piirrettävää</translation>
    </message>
    <message id="hexgrid.map.new">
      <source>New blank map</source>
      <translation>Uusi tyhjä kartta</translation>
    </message>
    <message id="hexgrid.map.no_room">
      <source>The map has no room for everybody, so the fight moves to open ground</source>
      <translation>Kaikki eivät mahdu kartalle, joten taistelu siirtyy aukealle</translation>
    </message>
    <message id="hexgrid.map.nobody">
      <source>nobody is caught</source>
      <translation>ei osu kehenkään</translation>
    </message>
    <message id="hexgrid.map.off">
      <source>No battle map is in use.</source>
      <translation>Taistelukartta ei ole käytössä.</translation>
    </message>
    <message id="hexgrid.map.open">
      <source>Open the large map</source>
      <translation>Avaa iso kartta</translation>
    </message>
    <message id="hexgrid.map.outside">
      <source>That is outside the map.</source>
      <translation>Se on kartan ulkopuolella.</translation>
    </message>
    <message id="hexgrid.map.page">
      <source>Map</source>
      <translation>Kartta</translation>
    </message>
    <message id="hexgrid.map.placed">
      <source>{name:The} is put on {cell}</source>
      <translation>{name:The} asetetaan ruutuun {cell}</translation>
    </message>
    <message id="hexgrid.map.print">
      <source>Print the map for miniatures</source>
      <translation>Tulosta kartta figuureille</translation>
    </message>
    <message id="hexgrid.map.put_away">
      <source>Play with miniatures, without this map</source>
      <translation>Pelaa figuureilla ilman tätä karttaa</translation>
    </message>
    <message id="hexgrid.map.save">
      <source>Keep this map for later</source>
      <translation>Ota tämä kartta talteen</translation>
    </message>
    <message id="hexgrid.map.save_as">
      <source>Name of the map</source>
      <translation>Kartan nimi</translation>
    </message>
    <message id="hexgrid.map.saved">
      <source>Kept in the Maps menu: {name}</source>
      <translation>Tallessa Kartat-valikossa: {name}</translation>
    </message>
    <message id="hexgrid.map.set_up">
      <source>Set the miniatures up like this: {places}</source>
      <translation>Asettakaa figuurit näin: {places}</translation>
    </message>
    <message id="hexgrid.map.setting.beach">
      <source>Shores</source>
      <translation>Rannat</translation>
    </message>
    <message id="hexgrid.map.setting.cave">
      <source>Caves</source>
      <translation>Luolat</translation>
    </message>
    <message id="hexgrid.map.setting.deck">
      <source>On deck</source>
      <translation>Kannella</translation>
    </message>
    <message id="hexgrid.map.setting.dock">
      <source>In port</source>
      <translation>Satamassa</translation>
    </message>
    <message id="hexgrid.map.setting.fort">
      <source>Forts</source>
      <translation>Linnakkeet</translation>
    </message>
    <message id="hexgrid.map.setting.hold">
      <source>Below deck</source>
      <translation>Kannen alla</translation>
    </message>
    <message id="hexgrid.map.setting.jungle">
      <source>Jungle</source>
      <translation>Viidakko</translation>
    </message>
    <message id="hexgrid.map.setting.tavern">
      <source>Indoors</source>
      <translation>Sisällä</translation>
    </message>
    <message id="hexgrid.map.stands_at">
      <source>{name} on {cell}</source>
      <translation>{name} ruutuun {cell}</translation>
    </message>
    <message id="hexgrid.map.steps" numerus="yes">
      <source>To {cell}: {n} steps</source>
      <translation>
        <numerusform>Ruutuun {cell}: {n} askel</numerusform>
        <numerusform>Ruutuun {cell}: {n} askelta</numerusform>
      </translation>
    </message>
    <message id="hexgrid.map.taken">
      <source>{cell} is not free.</source>
      <translation>Ruutu {cell} ei ole vapaa.</translation>
    </message>
    <message id="hexgrid.map.terrain.blaze">
      <source>fire: burns whoever starts a turn in it</source>
      <translation>tuli: polttaa sitä, joka aloittaa siinä vuoronsa</translation>
    </message>
    <message id="hexgrid.map.terrain.cannon">
      <source>cannon: fired from beside it</source>
      <translation>tykki: laukaistaan vierestä</translation>
    </message>
    <message id="hexgrid.map.terrain.chest">
      <source>chest: an action opens it</source>
      <translation>arkku: avaaminen vie toiminnon</translation>
    </message>
    <message id="hexgrid.map.terrain.cover">
      <source>obstacle: gives cover</source>
      <translation>este: antaa suojaa</translation>
    </message>
    <message id="hexgrid.map.terrain.crew_start">
      <source>open ground, where the crew starts</source>
      <translation>vapaata maata, miehistön lähtöpaikka</translation>
    </message>
    <message id="hexgrid.map.terrain.door">
      <source>shut door: stops shots, and takes a step to open</source>
      <translation>suljettu ovi: pysäyttää laukaukset, avaaminen vie askeleen</translation>
    </message>
    <message id="hexgrid.map.terrain.empty_chest">
      <source>empty chest: gives cover</source>
      <translation>tyhjä arkku: antaa suojaa</translation>
    </message>
    <message id="hexgrid.map.terrain.enemy_start">
      <source>open ground, where opponents start</source>
      <translation>vapaata maata, vastustajien lähtöpaikka</translation>
    </message>
    <message id="hexgrid.map.terrain.floor">
      <source>open ground</source>
      <translation>vapaata maata</translation>
    </message>
    <message id="hexgrid.map.terrain.goal">
      <source>open ground: the way out, or the wheel</source>
      <translation>vapaata maata: pakotie tai ruori</translation>
    </message>
    <message id="hexgrid.map.terrain.keg">
      <source>powder keg: a shot or a flame sets it off</source>
      <translation>ruutitynnyri: laukaus tai liekki räjäyttää sen</translation>
    </message>
    <message id="hexgrid.map.terrain.open_door">
      <source>open door: can be shut from beside it</source>
      <translation>avoin ovi: sen voi sulkea vierestä</translation>
    </message>
    <message id="hexgrid.map.terrain.rigging">
      <source>rigging: swing to other rigging, and shoot over cover</source>
      <translation>köysistö: siitä voi heilahtaa toiseen köysistöön ja ampua suojien yli</translation>
    </message>
    <message id="hexgrid.map.terrain.shallows">
      <source>shallows: each square takes two steps</source>
      <translation>matalikko: jokainen ruutu vie kaksi askelta</translation>
    </message>
    <message id="hexgrid.map.terrain.wall">
      <source>wall: stops steps and shots</source>
      <translation>seinä: pysäyttää kulkijat ja laukaukset</translation>
    </message>
    <message id="hexgrid.map.terrain.water">
      <source>deep water: shove an enemy in</source>
      <translation>syvä vesi: sinne voi tönäistä vihollisen</translation>
    </message>
    <message id="hexgrid.map.tool.blaze">
      <source>Start fires</source>
      <translation>Sytytä tulipaloja</translation>
    </message>
    <message id="hexgrid.map.tool.cannon">
      <source>Place cannon</source>
      <translation>Lisää tykkejä</translation>
    </message>
    <message id="hexgrid.map.tool.chest">
      <source>Place chests</source>
      <translation>Lisää arkkuja</translation>
    </message>
    <message id="hexgrid.map.tool.cover">
      <source>Draw cover</source>
      <translation>Piirrä suojia</translation>
    </message>
    <message id="hexgrid.map.tool.crew_start">
      <source>Mark the crew’s start</source>
      <translation>Merkitse miehistön lähtöpaikka</translation>
    </message>
    <message id="hexgrid.map.tool.door">
      <source>Place doors</source>
      <translation>Lisää ovia</translation>
    </message>
    <message id="hexgrid.map.tool.enemy_start">
      <source>Mark the opponents’ start</source>
      <translation>Merkitse vastustajien lähtöpaikka</translation>
    </message>
    <message id="hexgrid.map.tool.floor">
      <source>Erase</source>
      <translation>Pyyhi</translation>
    </message>
    <message id="hexgrid.map.tool.goal">
      <source>Mark the way out</source>
      <translation>Merkitse pakotie</translation>
    </message>
    <message id="hexgrid.map.tool.keg">
      <source>Place powder kegs</source>
      <translation>Lisää ruutitynnyreitä</translation>
    </message>
    <message id="hexgrid.map.tool.play">
      <source>Play</source>
      <translation>Pelaa</translation>
    </message>
    <message id="hexgrid.map.tool.rigging">
      <source>Place rigging</source>
      <translation>Lisää köysistöä</translation>
    </message>
    <message id="hexgrid.map.tool.shallows">
      <source>Draw shallows</source>
      <translation>Piirrä matalikkoa</translation>
    </message>
    <message id="hexgrid.map.tool.shift">
      <source>Move things freely</source>
      <translation>Siirrä vapaasti</translation>
    </message>
    <message id="hexgrid.map.tool.wall">
      <source>Draw walls</source>
      <translation>Piirrä seiniä</translation>
    </message>
    <message id="hexgrid.map.tool.water">
      <source>Draw water</source>
      <translation>Piirrä vettä</translation>
    </message>
    <message id="hexgrid.map.unnamed">
      <source>Own map, {width} × {height}</source>
      <translation>Oma kartta, {width} × {height}</translation>
    </message>
    <message id="hexgrid.map.use">
      <source>Use the map on screen</source>
      <translation>Käytä näytön karttaa</translation>
    </message>
    <message id="hexgrid.map.use_hexes">
      <source>Use hex tiles (house rule)</source>
      <translation>Käytä heksoja (kotisääntö)</translation>
    </message>
    <message id="hexgrid.map.use_squares">
      <source>Use squares</source>
      <translation>Käytä ruutuja</translation>
    </message>
    <message id="hexgrid.map.width">
      <source>Width</source>
      <translation>Leveys</translation>
    </message>
    <message id="hexgrid.map.zoom_in">
      <source>Zoom in on the map</source>
      <translation>Lähennä karttaa</translation>
    </message>
    <message id="hexgrid.map.zoom_out">
      <source>Zoom out of the map</source>
      <translation>Loitonna karttaa</translation>
    </message>
  </context>
</TS>
