<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="bestiary.against_party">
      <source>Against your party</source>
      <translation>Seuruettanne vastaan</translation>
    </message>
    <message id="bestiary.among.all">
      <source>Any origin</source>
      <translation>Kaikki olennot</translation>
    </message>
    <message id="bestiary.among.favourites">
      <source>Favourites</source>
      <translation>Suosikit</translation>
    </message>
    <message id="bestiary.among.hidden">
      <source>Hidden</source>
      <translation>Piilotetut</translation>
    </message>
    <message id="bestiary.among.own">
      <source>Your own</source>
      <translation>Omat</translation>
    </message>
    <message id="bestiary.among.shipped">
      <source>Ciurma’s</source>
      <translation>Ciurman olennot</translation>
    </message>
    <message id="bestiary.any_challenge">
      <source>Any challenge</source>
      <translation>Kaikki haastearvot</translation>
    </message>
    <message id="bestiary.any_habitat">
      <source>Any habitat</source>
      <translation>Kaikki ympäristöt</translation>
    </message>
    <message id="bestiary.challenge">
      <source>Challenge rating</source>
      <translation>Haastearvo</translation>
    </message>
    <message id="bestiary.copy">
      <source>Copy…</source>
      <translation>Kopioi…</translation>
    </message>
    <message id="bestiary.copy_name">
      <source>{name} (copy)</source>
      <translation>{name} (kopio)</translation>
    </message>
    <message id="bestiary.creature">
      <source>Creature</source>
      <translation>Olento</translation>
    </message>
    <message id="bestiary.deleted">
      <source>Delete {name}</source>
      <translation>Olennon {name} poisto</translation>
    </message>
    <message id="bestiary.description">
      <source>Description</source>
      <translation>Kuvaus</translation>
    </message>
    <message id="bestiary.edit">
      <source>Edit…</source>
      <translation>Muokkaa…</translation>
    </message>
    <message id="bestiary.every_game">
      <source>Every game</source>
      <translation>Kaikki pelit</translation>
    </message>
    <message id="bestiary.export">
      <source>Export the listed creatures…</source>
      <translation>Vie luettelon olennot…</translation>
    </message>
    <message id="bestiary.favourite">
      <source>Favourite</source>
      <translation>Suosikki</translation>
    </message>
    <message id="bestiary.fight">
      <source>Send into a fight</source>
      <translation>Lähetä taisteluun</translation>
    </message>
    <message id="bestiary.forecast" numerus="yes">
      <source>Chance to win: {win}. Expect about {n:words} rounds, and to lose {lost} of the party’s health.
(from {fights} simulated fights)</source>
      <translation>
        <numerusform>Voitatte {win}:n todennäköisyydellä. Taistelu kestää yleensä yhden kierroksen ja vie {lost} seurueen kestosta.
({fights} simuloidun taistelun perusteella)</numerusform>
        <numerusform>Voitatte {win}:n todennäköisyydellä. Taistelu kestää noin {n:words} kierrosta ja vie {lost} seurueen kestosta.
({fights} simuloidun taistelun perusteella)</numerusform>
      </translation>
    </message>
    <message id="bestiary.forecasting">
      <source>Playing the fight out…</source>
      <translation>Taistelua simuloidaan…</translation>
    </message>
    <message id="bestiary.found" numerus="yes">
      <source>{n} creatures</source>
      <translation>
        <numerusform>{n} olento</numerusform>
        <numerusform>{n} olentoa</numerusform>
      </translation>
    </message>
    <message id="bestiary.game">
      <source>Game</source>
      <translation>Peli</translation>
    </message>
    <message id="bestiary.habitat">
      <source>Habitat</source>
      <translation>Elinympäristö</translation>
    </message>
    <message id="bestiary.hide">
      <source>Hide</source>
      <translation>Piilota</translation>
    </message>
    <message id="bestiary.how_many">
      <source>How many</source>
      <translation>Montako</translation>
    </message>
    <message id="bestiary.marked_favourite">
      <source>Favourite: {name}</source>
      <translation>Suosikki: {name}</translation>
    </message>
    <message id="bestiary.marked_hidden">
      <source>Hide or show: {name}</source>
      <translation>Olennon {name} piilotus tai palautus</translation>
    </message>
    <message id="bestiary.name">
      <source>Name</source>
      <translation>Nimi</translation>
    </message>
    <message id="bestiary.needs_party">
      <source>To see your chances or to fight it, open a party with characters in the game {game}.</source>
      <translation>Ennustetta ja taistelua varten tarvitaan pelin {game} seurue, jossa on hahmoja.</translation>
    </message>
    <message id="bestiary.new">
      <source>New creature</source>
      <translation>Uusi olento</translation>
    </message>
    <message id="bestiary.no_forecast">
      <source>The simulated fight never ended, so there is no forecast.</source>
      <translation>Simuloitu taistelu ei päättynyt, joten ennustetta ei ole.</translation>
    </message>
    <message id="bestiary.order">
      <source>Order</source>
      <translation>Järjestys</translation>
    </message>
    <message id="bestiary.order.name">
      <source>By name</source>
      <translation>Nimen mukaan</translation>
    </message>
    <message id="bestiary.order.strongest">
      <source>Strongest first</source>
      <translation>Vahvimmat ensin</translation>
    </message>
    <message id="bestiary.order.weakest">
      <source>Weakest first</source>
      <translation>Heikoimmat ensin</translation>
    </message>
    <message id="bestiary.origin">
      <source>Origin</source>
      <translation>Alkuperä</translation>
    </message>
    <message id="bestiary.original">
      <source>original to Ciurma</source>
      <translation>Ciurman oma olento</translation>
    </message>
    <message id="bestiary.own">
      <source>your own</source>
      <translation>oma olento</translation>
    </message>
    <message id="bestiary.print_listed">
      <source>Print cards of the listed creatures…</source>
      <translation>Tulosta luettelon olennoista kortit…</translation>
    </message>
    <message id="bestiary.print_one">
      <source>Print a card…</source>
      <translation>Tulosta kortti…</translation>
    </message>
    <message id="bestiary.rated">
      <source>Challenge {value}</source>
      <translation>Haastearvo {value}</translation>
    </message>
    <message id="bestiary.save">
      <source>Save</source>
      <translation>Tallenna</translation>
    </message>
    <message id="bestiary.saved">
      <source>Save {name}</source>
      <translation>Olennon {name} tallennus</translation>
    </message>
    <message id="bestiary.search">
      <source>Search in any language</source>
      <translation>Hae millä tahansa kielellä</translation>
    </message>
    <message id="bestiary.sent">
      <source>Into the fight: {name}</source>
      <translation>{name} liittyy taisteluun</translation>
    </message>
    <message id="bestiary.unhide">
      <source>Show again</source>
      <translation>Näytä taas</translation>
    </message>
    <message id="bestiary.unrated">
      <source>none</source>
      <translation>ei arvoa</translation>
    </message>
  </context>
</TS>
