<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hexgrid.grid.award">
      <source>Award experience</source>
      <translation>Anna kokemusta</translation>
    </message>
    <message id="hexgrid.grid.award_title">
      <source>Award experience</source>
      <translation>Anna kokemusta</translation>
    </message>
    <message id="hexgrid.grid.award_to">
      <source>To</source>
      <translation>Kenelle</translation>
    </message>
    <message id="hexgrid.grid.broke">
      <source>Nothing to spend. Award experience, or sketch a plan for later.</source>
      <translation>Kokemusta ei ole. Anna sitä tai luonnostele suunnitelma.</translation>
    </message>
    <message id="hexgrid.grid.buy_plan">
      <source>Buy the plan for {cost}</source>
      <translation>Osta suunnitelma ({cost})</translation>
    </message>
    <message id="hexgrid.grid.buy_this">
      <source>Buy</source>
      <translation>Osta</translation>
    </message>
    <message id="hexgrid.grid.buying">
      <source>Buying from the plan</source>
      <translation>Osto suunnitelmasta</translation>
    </message>
    <message id="hexgrid.grid.clear">
      <source>Clear</source>
      <translation>Tyhjennä</translation>
    </message>
    <message id="hexgrid.grid.discard">
      <source>Discard the plan</source>
      <translation>Hylkää suunnitelma</translation>
    </message>
    <message id="hexgrid.grid.everyone">
      <source>Everyone who is playing</source>
      <translation>Kaikille pelaaville</translation>
    </message>
    <message id="hexgrid.grid.experience">
      <source>Experience: {n}</source>
      <translation>Kokemus: {n}</translation>
    </message>
    <message id="hexgrid.grid.feat_lines">
      <source>{effects}
{needs}</source>
      <translation>{effects}
{needs}</translation>
    </message>
    <message id="hexgrid.grid.feeds">
      <source>Feeds: {feats}</source>
      <translation>Vahvistaa kykyjä: {feats}</translation>
    </message>
    <message id="hexgrid.grid.find_feat">
      <source>Find a feat</source>
      <translation>Etsi kykyä</translation>
    </message>
    <message id="hexgrid.grid.fit">
      <source>Show the whole board</source>
      <translation>Näytä koko heksasto</translation>
    </message>
    <message id="hexgrid.grid.grow">
      <source>Add a ring</source>
      <translation>Lisää kehä</translation>
    </message>
    <message id="hexgrid.grid.intro">
      <source>Pick a stat and paint hexes with it. Then pick a feat: the board lights up where it fits. Select a feat on the board to see what feeds it.</source>
      <translation>Valitse ominaisuus ja maalaa sillä heksoja. Valitse sitten kyky: sopivat paikat syttyvät. Kun valitset kyvyn heksastosta, näet, mikä sitä vahvistaa.</translation>
    </message>
    <message id="hexgrid.grid.intro_keys">
      <source>Keys: 1–9 stats, F feats, arrows and Space to place, R to rotate, Del to clear, Esc to put down. The wheel zooms, and dragging pans.</source>
      <translation>Näppäimet: 1–9 ominaisuudet, F kyvyt, nuolet ja välilyönti sijoittavat, R kääntää, Del tyhjentää, Esc laskee kädestä. Rulla zoomaa ja vetäminen siirtää näkymää.</translation>
    </message>
    <message id="hexgrid.grid.key_move">
      <source>Move over the board</source>
      <translation>Liiku heksastossa</translation>
    </message>
    <message id="hexgrid.grid.key_next">
      <source>Next spot where the feat fits</source>
      <translation>Seuraava kyvylle sopiva paikka</translation>
    </message>
    <message id="hexgrid.grid.key_stat">
      <source>Pick up a stat</source>
      <translation>Ota ominaisuus käteen</translation>
    </message>
    <message id="hexgrid.grid.key_use">
      <source>Place or select</source>
      <translation>Sijoita tai valitse</translation>
    </message>
    <message id="hexgrid.grid.look">
      <source>Put down and inspect</source>
      <translation>Laske kädestä ja tutki</translation>
    </message>
    <message id="hexgrid.grid.no_refund">
      <source>Click or sweep over hexes to empty them. No experience comes back, and a large feat goes as a whole. Undo takes back a slip.</source>
      <translation>Tyhjennä heksoja napsauttamalla tai pyyhkäisemällä. Kokemusta ei saa takaisin, ja suuri kyky poistuu kokonaan. Lipsahduksen voi kumota.</translation>
    </message>
    <message id="hexgrid.grid.nowhere">
      <source>It fits nowhere yet. Point at a hex to see what is missing there.</source>
      <translation>Se ei sovi vielä mihinkään. Osoita heksaa, niin näet, mitä siitä puuttuu.</translation>
    </message>
    <message id="hexgrid.grid.pirate">
      <source>Pirate</source>
      <translation>Merirosvo</translation>
    </message>
    <message id="hexgrid.grid.placing">
      <source>Placing a feat: {feat}</source>
      <translation>Kyvyn sijoitus: {feat}</translation>
    </message>
    <message id="hexgrid.grid.plan">
      <source>Plan</source>
      <translation>Suunnittele</translation>
    </message>
    <message id="hexgrid.grid.plan_only">
      <source>While you sketch, only planned hexes can be cleared</source>
      <translation>Luonnostellessa voi tyhjentää vain suunniteltuja heksoja</translation>
    </message>
    <message id="hexgrid.grid.planning">
      <source>Sketching costs nothing.</source>
      <translation>Luonnostelu on ilmaista.</translation>
    </message>
    <message id="hexgrid.grid.reshape">
      <source>Shape</source>
      <translation>Muoto</translation>
    </message>
    <message id="hexgrid.grid.tap_again">
      <source>Tap the same hex again to place the feat</source>
      <translation>Sijoita kyky napauttamalla samaa heksaa uudelleen</translation>
    </message>
    <message id="hexgrid.grid.title">
      <source>Hex grid</source>
      <translation>Heksasto</translation>
    </message>
    <message id="hexgrid.grid.turn">
      <source>Rotate</source>
      <translation>Käännä</translation>
    </message>
    <message id="hexgrid.grid.zoom_in">
      <source>Zoom in on the board</source>
      <translation>Lähennä heksastoa</translation>
    </message>
    <message id="hexgrid.grid.zoom_out">
      <source>Zoom out of the board</source>
      <translation>Loitonna heksastoa</translation>
    </message>
    <message id="hexgrid.paper.on_paper">
      <source>The grid is on paper: type its totals</source>
      <translation>Heksasto on paperilla: kirjoita arvot</translation>
    </message>
    <message id="hexgrid.paper.totals">
      <source>Totals before equipment</source>
      <translation>Arvot ilman varusteita</translation>
    </message>
    <message id="hexgrid.paper.use_board">
      <source>Use the board instead</source>
      <translation>Käytä näytön heksastoa</translation>
    </message>
    <message id="hexgrid.recruit.build">
      <source>Roll 10d4 and build</source>
      <translation>Heitä 10d4 ja rakenna</translation>
    </message>
    <message id="hexgrid.recruit.build_hint">
      <source>Use real dice or the app’s, then fill the hex grid.</source>
      <translation>Heitä omilla tai sovelluksen nopilla ja täytä heksasto.</translation>
    </message>
    <message id="hexgrid.recruit.callings">
      <source>Or grow one at random, after one of these</source>
      <translation>Tai arvo merirosvo jonkin mallin mukaan</translation>
    </message>
    <message id="hexgrid.recruit.damage">
      <source>How the whole crew deals damage</source>
      <translation>Miten koko miehistön vahinko lasketaan</translation>
    </message>
    <message id="hexgrid.recruit.damage.dice">
      <source>Dice pools: damage 8 is eight dice</source>
      <translation>Noppakasat: vahinko 8 on kahdeksan noppaa</translation>
    </message>
    <message id="hexgrid.recruit.damage.flat">
      <source>Flat damage: 8 is eight points, with no roll</source>
      <translation>Kiinteä vahinko: 8 on kahdeksan pistettä ilman heittoa</translation>
    </message>
    <message id="hexgrid.recruit.paper">
      <source>From a paper grid</source>
      <translation>Paperiheksastosta</translation>
    </message>
    <message id="hexgrid.recruit.paper_hint">
      <source>Type the totals and pick the feats.</source>
      <translation>Kirjoita arvot ja valitse kyvyt.</translation>
    </message>
    <message id="hexgrid.recruit.random">
      <source>At random</source>
      <translation>Arvo kaikki</translation>
    </message>
    <message id="hexgrid.recruit.random_hint">
      <source>Rolled, built and armed in one click.</source>
      <translation>Valmis, aseistettu merirosvo yhdellä napsautuksella.</translation>
    </message>
    <message id="hexgrid.recruit.title">
      <source>New pirate</source>
      <translation>Uusi merirosvo</translation>
    </message>
    <message id="hexgrid.sheet.add_feat">
      <source>Add a feat</source>
      <translation>Lisää kyky</translation>
    </message>
    <message id="hexgrid.sheet.add_item">
      <source>Add an item</source>
      <translation>Lisää esine</translation>
    </message>
    <message id="hexgrid.sheet.equipping">
      <source>Taking into use: {item}</source>
      <translation>Käyttöönotto: {item}</translation>
    </message>
    <message id="hexgrid.sheet.experience">
      <source>Experience</source>
      <translation>Kokemus</translation>
    </message>
    <message id="hexgrid.sheet.free_hands" numerus="yes">
      <source>{n} hands free</source>
      <translation>
        <numerusform>{n} käsi vapaana</numerusform>
        <numerusform>{n} kättä vapaana</numerusform>
      </translation>
    </message>
    <message id="hexgrid.sheet.in_use">
      <source>In use</source>
      <translation>Käytössä</translation>
    </message>
    <message id="hexgrid.sheet.open_board">
      <source>Open the hex grid</source>
      <translation>Avaa heksasto</translation>
    </message>
    <message id="hexgrid.sheet.remove">
      <source>Remove: {name}</source>
      <translation>Poista: {name}</translation>
    </message>
    <message id="hexgrid.sheet.several">
      <source>{item} × {count}</source>
      <translation>{item} × {count}</translation>
    </message>
    <message id="hexgrid.sheet.stowing">
      <source>Putting away: {item}</source>
      <translation>Pois käytöstä: {item}</translation>
    </message>
    <message id="hexgrid.sheet.usual_hp">
      <source>As for pirates</source>
      <translation>Kuten merirosvoilla</translation>
    </message>
    <message id="hexgrid.stat_use.charisma">
      <source>It works through feats: leading the crew.</source>
      <translation>Vaikuttaa kykyjen kautta: miehistön johtaminen.</translation>
    </message>
    <message id="hexgrid.stat_use.health">
      <source>3 HP for each point.</source>
      <translation>3 KP pisteeltä.</translation>
    </message>
    <message id="hexgrid.stat_use.intelligence">
      <source>It works through feats: powder, surgery and lore.</source>
      <translation>Vaikuttaa kykyjen kautta: ruuti, haavanhoito ja tieto.</translation>
    </message>
    <message id="hexgrid.stat_use.luck">
      <source>It works through feats: lucky blows and near misses.</source>
      <translation>Vaikuttaa kykyjen kautta: onnekkaat iskut ja täpärät pelastumiset.</translation>
    </message>
    <message id="hexgrid.stat_use.magic">
      <source>The damage of spells.</source>
      <translation>Loitsujen vahinko.</translation>
    </message>
    <message id="hexgrid.stat_use.might">
      <source>The damage of blades and fists, and the strength to wear armour.</source>
      <translation>Terien ja nyrkkien vahinko sekä voima kantaa haarniskaa.</translation>
    </message>
    <message id="hexgrid.stat_use.perception">
      <source>It works through feats: aim and alertness.</source>
      <translation>Vaikuttaa kykyjen kautta: tähtäys ja valppaus.</translation>
    </message>
    <message id="hexgrid.stat_use.quickness">
      <source>Who goes first, and the damage of a rapier.</source>
      <translation>Vuorojärjestys ja pistomiekan vahinko.</translation>
    </message>
    <message id="hexgrid.stat_use.spirit">
      <source>3 mana for each point, and the power to heal.</source>
      <translation>3 manaa pisteeltä sekä parantamisen mahti.</translation>
    </message>
    <message id="hexgrid.vital.absorb">
      <source>Absorb</source>
      <translation>Vaimennus</translation>
    </message>
    <message id="hexgrid.vital.initiative">
      <source>Initiative</source>
      <translation>Aloite</translation>
    </message>
    <message id="hexgrid.vital.max_hp">
      <source>HP</source>
      <translation>KP</translation>
    </message>
    <message id="hexgrid.vital.max_mana">
      <source>Mana</source>
      <translation>Mana</translation>
    </message>
    <message id="hexgrid.vital.move">
      <source>Move</source>
      <translation>Liike</translation>
    </message>
  </context>
</TS>
