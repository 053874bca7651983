<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.preset.all_hexes">
      <source>Hexes on the map too</source>
      <translation>Heksat myös kartalla</translation>
    </message>
    <message id="hexgrid.preset.miniatures">
      <source>Miniatures: no map on screen</source>
      <translation>Figuurit: ei karttaa näytöllä</translation>
    </message>
    <message id="hexgrid.preset.quick">
      <source>Quick fights: flat damage</source>
      <translation>Nopeat taistelut: kiinteä vahinko</translation>
    </message>
    <message id="hexgrid.preset.standard">
      <source>Standard</source>
      <translation>Tavallinen</translation>
    </message>
    <message id="hexgrid.switch.actions">
      <source>Actions in a turn</source>
      <translation>Toimintoja vuorossa</translation>
    </message>
    <message id="hexgrid.switch.actions.help">
      <source>Attacking, casting, reloading and using an item each take one.</source>
      <translation>Hyökkäys, loitsu, lataaminen ja esineen käyttö vievät kukin yhden.</translation>
    </message>
    <message id="hexgrid.switch.base_hp">
      <source>Base HP</source>
      <translation>Perus-KP</translation>
    </message>
    <message id="hexgrid.switch.base_hp.help">
      <source>Maximum HP before the 3 for each point of Health.</source>
      <translation>Enimmäis-KP, johon lisätään 3 jokaisesta Terveyden pisteestä.</translation>
    </message>
    <message id="hexgrid.switch.base_mana">
      <source>Base mana</source>
      <translation>Perusmana</translation>
    </message>
    <message id="hexgrid.switch.base_mana.help">
      <source>Maximum mana before the 3 for each point of Spirit.</source>
      <translation>Enimmäismana, johon lisätään 3 jokaisesta Hengen pisteestä.</translation>
    </message>
    <message id="hexgrid.switch.battle_map">
      <source>Battle map</source>
      <translation>Taistelukartta</translation>
    </message>
    <message id="hexgrid.switch.battle_map.help">
      <source>Without it, the app asks about range and cover when they matter.</source>
      <translation>Ilman karttaa sovellus kysyy kantamaa ja suojaa silloin, kun niillä on väliä.</translation>
    </message>
    <message id="hexgrid.switch.damage">
      <source>Damage</source>
      <translation>Vahinko</translation>
    </message>
    <message id="hexgrid.switch.damage.dice">
      <source>Dice</source>
      <translation>Nopat</translation>
    </message>
    <message id="hexgrid.switch.damage.flat">
      <source>Flat</source>
      <translation>Kiinteä</translation>
    </message>
    <message id="hexgrid.switch.damage.help">
      <source>Damage 8 is either eight dice or eight points.</source>
      <translation>Vahinko 8 on joko kahdeksan noppaa tai kahdeksan pistettä.</translation>
    </message>
    <message id="hexgrid.switch.defeat_table">
      <source>Roll on the defeat table</source>
      <translation>Heitä tappiotaulukosta</translation>
    </message>
    <message id="hexgrid.switch.defeat_table.help">
      <source>When the whole crew is knocked out, a table gives the penalty. Otherwise you decide it.</source>
      <translation>Kun koko miehistö on tyrmätty, taulukko määrää seurauksen. Muuten päätätte sen itse.</translation>
    </message>
    <message id="hexgrid.switch.difficulty">
      <source>Difficulty</source>
      <translation>Vaikeustaso</translation>
    </message>
    <message id="hexgrid.switch.difficulty.deadly">
      <source>Deadly</source>
      <translation>Armoton</translation>
    </message>
    <message id="hexgrid.switch.difficulty.easy">
      <source>Easy</source>
      <translation>Helppo</translation>
    </message>
    <message id="hexgrid.switch.difficulty.hard">
      <source>Hard</source>
      <translation>Vaikea</translation>
    </message>
    <message id="hexgrid.switch.difficulty.help">
      <source>How strong the opponents are, against your crew. On Standard you win about four fights in five.</source>
      <translation>Kuinka vahvoja vastustajat ovat miehistöön nähden. Tavallisella tasolla voitatte noin neljä taistelua viidestä.</translation>
    </message>
    <message id="hexgrid.switch.difficulty.standard">
      <source>Standard</source>
      <translation>Tavallinen</translation>
    </message>
    <message id="hexgrid.switch.extra_rings">
      <source>Rings that a board can grow</source>
      <translation>Lisättävät kehät</translation>
    </message>
    <message id="hexgrid.switch.extra_rings.help">
      <source>Growing is free. At 0 a full board must be cleared to change.</source>
      <translation>Kasvattaminen on ilmaista. Arvolla 0 täyttä heksastoa voi muuttaa vain tyhjentämällä heksoja.</translation>
    </message>
    <message id="hexgrid.switch.hex_cost">
      <source>Cost of a hex</source>
      <translation>Heksan hinta</translation>
    </message>
    <message id="hexgrid.switch.hex_cost.help">
      <source>The experience that it takes to fill one hex.</source>
      <translation>Kokemus, joka kuluu yhden heksan täyttämiseen.</translation>
    </message>
    <message id="hexgrid.switch.hit_on">
      <source>A damage die hits on</source>
      <translation>Vahinkonoppa osuu luvulla</translation>
    </message>
    <message id="hexgrid.switch.hit_on.help">
      <source>Each d6 that shows this or more is a point of damage. Cover makes it one harder.</source>
      <translation>Jokainen d6, joka näyttää vähintään tämän, on yksi vahinkopiste. Suoja nostaa rajaa yhdellä.</translation>
    </message>
    <message id="hexgrid.switch.move">
      <source>Squares in a move</source>
      <translation>Liikkeen pituus ruutuina</translation>
    </message>
    <message id="hexgrid.switch.move.help">
      <source>How far a figure moves in a turn, before feats.</source>
      <translation>Kuinka pitkälle hahmo liikkuu vuorossa ilman kykyjä.</translation>
    </message>
    <message id="hexgrid.switch.opponents">
      <source>Opponents are played by</source>
      <translation>Vastustajia pelaa</translation>
    </message>
    <message id="hexgrid.switch.opponents.app">
      <source>The app</source>
      <translation>Sovellus</translation>
    </message>
    <message id="hexgrid.switch.opponents.help">
      <source>The app can play their turns, or wait for you to roll their dice and change what they do.</source>
      <translation>Sovellus voi pelata niiden vuorot tai odottaa, että heitätte niiden nopat ja halutessanne muutatte niiden siirtoja.</translation>
    </message>
    <message id="hexgrid.switch.opponents.table">
      <source>The table</source>
      <translation>Pelaajat</translation>
    </message>
    <message id="hexgrid.switch.rapier_quickness">
      <source>Quickness from a rapier</source>
      <translation>Pistomiekan antama Nopeus</translation>
    </message>
    <message id="hexgrid.switch.rapier_quickness.help">
      <source>The source asks for a rapier, but gives it no numbers.</source>
      <translation>Lähde toivoo pistomiekkaa mutta ei anna sille arvoja.</translation>
    </message>
    <message id="hexgrid.switch.starting_rings">
      <source>Rings on a new board</source>
      <translation>Uuden heksaston kehät</translation>
    </message>
    <message id="hexgrid.switch.starting_rings.help">
      <source>Four rings around the centre make 61 hexes, nine across.</source>
      <translation>Neljä kehää keskiheksan ympärillä tekee 61 heksaa, yhdeksän laidasta laitaan.</translation>
    </message>
    <message id="hexgrid.switch.tiles">
      <source>Map tiles</source>
      <translation>Kartan ruudut</translation>
    </message>
    <message id="hexgrid.switch.tiles.help">
      <source>The rules fight on squares. On hexes, range is counted in steps.</source>
      <translation>Säännöissä taistellaan neliöillä. Heksoilla kantama lasketaan askelina.</translation>
    </message>
    <message id="hexgrid.switch.tiles.hexes">
      <source>Hexes</source>
      <translation>Heksat</translation>
    </message>
    <message id="hexgrid.switch.tiles.squares">
      <source>Squares</source>
      <translation>Neliöt</translation>
    </message>
    <message id="hexgrid.switch.walls_block">
      <source>Walls block shots</source>
      <translation>Seinät estävät ampumisen</translation>
    </message>
    <message id="hexgrid.switch.walls_block.help">
      <source>A wall across every line stops an attack. Otherwise it is only cover.</source>
      <translation>Kaikki linjat katkaiseva seinä estää hyökkäyksen. Muuten se on vain suoja.</translation>
    </message>
  </context>
</TS>
