<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="bestiary.against_party">
      <source>Against your party</source>
      <translation>Against your party</translation>
    </message>
    <message id="bestiary.among.all">
      <source>Any origin</source>
      <translation>Any origin</translation>
    </message>
    <message id="bestiary.among.favourites">
      <source>Favourites</source>
      <translation>Favourites</translation>
    </message>
    <message id="bestiary.among.hidden">
      <source>Hidden</source>
      <translation>Hidden</translation>
    </message>
    <message id="bestiary.among.own">
      <source>Your own</source>
      <translation>Your own</translation>
    </message>
    <message id="bestiary.among.shipped">
      <source>Ciurma’s</source>
      <translation>Ciurma’s</translation>
    </message>
    <message id="bestiary.any_challenge">
      <source>Any challenge</source>
      <translation>Any challenge</translation>
    </message>
    <message id="bestiary.any_habitat">
      <source>Any habitat</source>
      <translation>Any habitat</translation>
    </message>
    <message id="bestiary.challenge">
      <source>Challenge rating</source>
      <translation>Challenge rating</translation>
    </message>
    <message id="bestiary.copy">
      <source>Copy…</source>
      <translation>Copy…</translation>
    </message>
    <message id="bestiary.copy_name">
      <source>{name} (copy)</source>
      <translation>{name} (copy)</translation>
    </message>
    <message id="bestiary.creature">
      <source>Creature</source>
      <translation>Creature</translation>
    </message>
    <message id="bestiary.deleted">
      <source>Delete {name}</source>
      <translation>Delete {name}</translation>
    </message>
    <message id="bestiary.description">
      <source>Description</source>
      <translation>Description</translation>
    </message>
    <message id="bestiary.edit">
      <source>Edit…</source>
      <translation>Edit…</translation>
    </message>
    <message id="bestiary.every_game">
      <source>Every game</source>
      <translation>Every game</translation>
    </message>
    <message id="bestiary.export">
      <source>Export the listed creatures…</source>
      <translation>Export the listed creatures…</translation>
    </message>
    <message id="bestiary.favourite">
      <source>Favourite</source>
      <translation>Favourite</translation>
    </message>
    <message id="bestiary.fight">
      <source>Send into a fight</source>
      <translation>Send into a fight</translation>
    </message>
    <message id="bestiary.forecast" numerus="yes">
      <source>Chance to win: {win}. Expect about {n:words} rounds, and to lose {lost} of the party’s health.
(from {fights} simulated fights)</source>
      <translation>
        <numerusform>Chance to win: {win}. Expect about one round, and to lose {lost} of the party’s health.
(from {fights} simulated fights)</numerusform>
        <numerusform>Chance to win: {win}. Expect about {n:words} rounds, and to lose {lost} of the party’s health.
(from {fights} simulated fights)</numerusform>
      </translation>
    </message>
    <message id="bestiary.forecasting">
      <source>Playing the fight out…</source>
      <translation>Playing the fight out…</translation>
    </message>
    <message id="bestiary.found" numerus="yes">
      <source>{n} creatures</source>
      <translation>
        <numerusform>{n} creature</numerusform>
        <numerusform>{n} creatures</numerusform>
      </translation>
    </message>
    <message id="bestiary.game">
      <source>Game</source>
      <translation>Game</translation>
    </message>
    <message id="bestiary.habitat">
      <source>Habitat</source>
      <translation>Habitat</translation>
    </message>
    <message id="bestiary.hide">
      <source>Hide</source>
      <translation>Hide</translation>
    </message>
    <message id="bestiary.how_many">
      <source>How many</source>
      <translation>How many</translation>
    </message>
    <message id="bestiary.marked_favourite">
      <source>Favourite: {name}</source>
      <translation>Favourite: {name}</translation>
    </message>
    <message id="bestiary.marked_hidden">
      <source>Hide or show: {name}</source>
      <translation>Hide or show: {name}</translation>
    </message>
    <message id="bestiary.name">
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message id="bestiary.needs_party">
      <source>To see your chances or to fight it, open a party with characters in the game {game}.</source>
      <translation>To see your chances or to fight it, open a party with characters in the game {game}.</translation>
    </message>
    <message id="bestiary.new">
      <source>New creature</source>
      <translation>New creature</translation>
    </message>
    <message id="bestiary.no_forecast">
      <source>The simulated fight never ended, so there is no forecast.</source>
      <translation>The simulated fight never ended, so there is no forecast.</translation>
    </message>
    <message id="bestiary.order">
      <source>Order</source>
      <translation>Order</translation>
    </message>
    <message id="bestiary.order.name">
      <source>By name</source>
      <translation>By name</translation>
    </message>
    <message id="bestiary.order.strongest">
      <source>Strongest first</source>
      <translation>Strongest first</translation>
    </message>
    <message id="bestiary.order.weakest">
      <source>Weakest first</source>
      <translation>Weakest first</translation>
    </message>
    <message id="bestiary.origin">
      <source>Origin</source>
      <translation>Origin</translation>
    </message>
    <message id="bestiary.original">
      <source>original to Ciurma</source>
      <translation>original to Ciurma</translation>
    </message>
    <message id="bestiary.own">
      <source>your own</source>
      <translation>your own</translation>
    </message>
    <message id="bestiary.print_listed">
      <source>Print cards of the listed creatures…</source>
      <translation>Print cards of the listed creatures…</translation>
    </message>
    <message id="bestiary.print_one">
      <source>Print a card…</source>
      <translation>Print a card…</translation>
    </message>
    <message id="bestiary.rated">
      <source>Challenge {value}</source>
      <translation>Challenge {value}</translation>
    </message>
    <message id="bestiary.save">
      <source>Save</source>
      <translation>Save</translation>
    </message>
    <message id="bestiary.saved">
      <source>Save {name}</source>
      <translation>Save {name}</translation>
    </message>
    <message id="bestiary.search">
      <source>Search in any language</source>
      <translation>Search in any language</translation>
    </message>
    <message id="bestiary.sent">
      <source>Into the fight: {name}</source>
      <translation>Into the fight: {name}</translation>
    </message>
    <message id="bestiary.unhide">
      <source>Show again</source>
      <translation>Show again</translation>
    </message>
    <message id="bestiary.unrated">
      <source>none</source>
      <translation>none</translation>
    </message>
  </context>
</TS>
