<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="bestiary.against_party">
      <source>Against your party</source>
      <translation>Contro il vostro gruppo</translation>
    </message>
    <message id="bestiary.among.all">
      <source>Any origin</source>
      <translation>Tutte le creature</translation>
    </message>
    <message id="bestiary.among.favourites">
      <source>Favourites</source>
      <translation>Preferite</translation>
    </message>
    <message id="bestiary.among.hidden">
      <source>Hidden</source>
      <translation>Nascoste</translation>
    </message>
    <message id="bestiary.among.own">
      <source>Your own</source>
      <translation>Le vostre</translation>
    </message>
    <message id="bestiary.among.shipped">
      <source>Ciurma’s</source>
      <translation>Di Ciurma</translation>
    </message>
    <message id="bestiary.any_challenge">
      <source>Any challenge</source>
      <translation>Tutti i GS</translation>
    </message>
    <message id="bestiary.any_habitat">
      <source>Any habitat</source>
      <translation>Tutti gli habitat</translation>
    </message>
    <message id="bestiary.challenge">
      <source>Challenge rating</source>
      <translation>Grado di sfida</translation>
    </message>
    <message id="bestiary.copy">
      <source>Copy…</source>
      <translation>Copia…</translation>
    </message>
    <message id="bestiary.copy_name">
      <source>{name} (copy)</source>
      <translation>{name} (copia)</translation>
    </message>
    <message id="bestiary.creature">
      <source>Creature</source>
      <translation>Creatura</translation>
    </message>
    <message id="bestiary.deleted">
      <source>Delete {name}</source>
      <translation>Elimina {name}</translation>
    </message>
    <message id="bestiary.description">
      <source>Description</source>
      <translation>Descrizione</translation>
    </message>
    <message id="bestiary.edit">
      <source>Edit…</source>
      <translation>Modifica…</translation>
    </message>
    <message id="bestiary.every_game">
      <source>Every game</source>
      <translation>Tutti i giochi</translation>
    </message>
    <message id="bestiary.export">
      <source>Export the listed creatures…</source>
      <translation>Esporta le creature elencate…</translation>
    </message>
    <message id="bestiary.favourite">
      <source>Favourite</source>
      <translation>Preferita</translation>
    </message>
    <message id="bestiary.fight">
      <source>Send into a fight</source>
      <translation>Manda in combattimento</translation>
    </message>
    <message id="bestiary.forecast" numerus="yes">
      <source>Chance to win: {win}. Expect about {n:words} rounds, and to lose {lost} of the party’s health.
(from {fights} simulated fights)</source>
      <translation>
        <numerusform>Probabilità di vincere: {win}. Mettete in conto un round e {lost} di salute in meno.
(su {fights} combattimenti simulati)</numerusform>
        <numerusform>Probabilità di vincere: {win}. Mettete in conto circa {n:words} round e {lost} di salute in meno.
(su {fights} combattimenti simulati)</numerusform>
      </translation>
    </message>
    <message id="bestiary.forecasting">
      <source>Playing the fight out…</source>
      <translation>Simulazione del combattimento…</translation>
    </message>
    <message id="bestiary.found" numerus="yes">
      <source>{n} creatures</source>
      <translation>
        <numerusform>{n} creatura</numerusform>
        <numerusform>{n} creature</numerusform>
      </translation>
    </message>
    <message id="bestiary.game">
      <source>Game</source>
      <translation>Gioco</translation>
    </message>
    <message id="bestiary.habitat">
      <source>Habitat</source>
      <translation>Habitat</translation>
    </message>
    <message id="bestiary.hide">
      <source>Hide</source>
      <translation>Nascondi</translation>
    </message>
    <message id="bestiary.how_many">
      <source>How many</source>
      <translation>Quante</translation>
    </message>
    <message id="bestiary.marked_favourite">
      <source>Favourite: {name}</source>
      <translation>Creatura preferita: {name}</translation>
    </message>
    <message id="bestiary.marked_hidden">
      <source>Hide or show: {name}</source>
      <translation>Nascondi o mostra: {name}</translation>
    </message>
    <message id="bestiary.name">
      <source>Name</source>
      <translation>Nome</translation>
    </message>
    <message id="bestiary.needs_party">
      <source>To see your chances or to fight it, open a party with characters in the game {game}.</source>
      <translation>Per affrontarla o vedere le probabilità di vittoria, aprite un gruppo di {game} che abbia dei personaggi.</translation>
    </message>
    <message id="bestiary.new">
      <source>New creature</source>
      <translation>Nuova creatura</translation>
    </message>
    <message id="bestiary.no_forecast">
      <source>The simulated fight never ended, so there is no forecast.</source>
      <translation>Il combattimento simulato non è mai finito, quindi non c’è una previsione.</translation>
    </message>
    <message id="bestiary.order">
      <source>Order</source>
      <translation>Ordine</translation>
    </message>
    <message id="bestiary.order.name">
      <source>By name</source>
      <translation>Per nome</translation>
    </message>
    <message id="bestiary.order.strongest">
      <source>Strongest first</source>
      <translation>Prima le più forti</translation>
    </message>
    <message id="bestiary.order.weakest">
      <source>Weakest first</source>
      <translation>Prima le più deboli</translation>
    </message>
    <message id="bestiary.origin">
      <source>Origin</source>
      <translation>Origine</translation>
    </message>
    <message id="bestiary.original">
      <source>original to Ciurma</source>
      <translation>originale di Ciurma</translation>
    </message>
    <message id="bestiary.own">
      <source>your own</source>
      <translation>creatura vostra</translation>
    </message>
    <message id="bestiary.print_listed">
      <source>Print cards of the listed creatures…</source>
      <translation>Stampa le carte delle creature elencate…</translation>
    </message>
    <message id="bestiary.print_one">
      <source>Print a card…</source>
      <translation>Stampa la carta…</translation>
    </message>
    <message id="bestiary.rated">
      <source>Challenge {value}</source>
      <translation>Grado di sfida {value}</translation>
    </message>
    <message id="bestiary.save">
      <source>Save</source>
      <translation>Salva</translation>
    </message>
    <message id="bestiary.saved">
      <source>Save {name}</source>
      <translation>Salva {name}</translation>
    </message>
    <message id="bestiary.search">
      <source>Search in any language</source>
      <translation>Cerca in qualsiasi lingua</translation>
    </message>
    <message id="bestiary.sent">
      <source>Into the fight: {name}</source>
      <translation>{name} entra in combattimento</translation>
    </message>
    <message id="bestiary.unhide">
      <source>Show again</source>
      <translation>Mostra di nuovo</translation>
    </message>
    <message id="bestiary.unrated">
      <source>none</source>
      <translation>nessuno</translation>
    </message>
  </context>
</TS>
