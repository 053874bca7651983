<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="phones.page.advantage">
      <source>Advantage</source>
      <translation>Vantaggio</translation>
    </message>
    <message id="phones.page.answer">
      <source>Your answer</source>
      <translation>La vostra risposta</translation>
    </message>
    <message id="phones.page.at_stake">
      <source>At stake: {costs}</source>
      <translation>In gioco: {costs}</translation>
    </message>
    <message id="phones.page.cast_vote">
      <source>Vote</source>
      <translation>Vota</translation>
    </message>
    <message id="phones.page.confirm">
      <source>Do it</source>
      <translation>Conferma</translation>
    </message>
    <message id="phones.page.count_dice">
      <source>Roll {dice} and type the result</source>
      <translation>Tirate {dice} e scrivete il risultato</translation>
    </message>
    <message id="phones.page.disadvantage">
      <source>Disadvantage</source>
      <translation>Svantaggio</translation>
    </message>
    <message id="phones.page.go_on">
      <source>Go on</source>
      <translation>Avanti</translation>
    </message>
    <message id="phones.page.happened">
      <source>What has happened</source>
      <translation>Che cosa è successo</translation>
    </message>
    <message id="phones.page.hits">
      <source>Hits</source>
      <translation>Successi</translation>
    </message>
    <message id="phones.page.language_name">
      <source>Language</source>
      <translation>Lingua</translation>
    </message>
    <message id="phones.page.laptop">
      <source>Next, on the laptop</source>
      <translation>Si prosegue dal portatile</translation>
    </message>
    <message id="phones.page.last_word">
      <source>The laptop has the last word.</source>
      <translation>L’ultima parola spetta al portatile.</translation>
    </message>
    <message id="phones.page.lately">
      <source>The journal’s latest lines</source>
      <translation>Le ultime righe del diario</translation>
    </message>
    <message id="phones.page.leave">
      <source>Change character</source>
      <translation>Cambia personaggio</translation>
    </message>
    <message id="phones.page.lost">
      <source>No connection to the laptop. Trying again…</source>
      <translation>Il portatile non risponde. Nuovo tentativo…</translation>
    </message>
    <message id="phones.page.map">
      <source>Map</source>
      <translation>Mappa</translation>
    </message>
    <message id="phones.page.map_hint">
      <source>Tap once to look, and again to act.</source>
      <translation>Un tocco per guardare, un altro per agire.</translation>
    </message>
    <message id="phones.page.map_look">
      <source>Tap a place to see what is there.</source>
      <translation>Toccate un punto per vedere che cosa c’è.</translation>
    </message>
    <message id="phones.page.more">
      <source>Something else</source>
      <translation>Altre azioni</translation>
    </message>
    <message id="phones.page.no_lore">
      <source>The people and threads of a campaign gather here, once the party starts one.</source>
      <translation>Qui compariranno le persone e le trame, quando il gruppo inizierà una campagna.</translation>
    </message>
    <message id="phones.page.no_party">
      <source>No party is open on the laptop.</source>
      <translation>Sul portatile non è aperto nessun gruppo.</translation>
    </message>
    <message id="phones.page.nobody">
      <source>The party has no characters yet.</source>
      <translation>Il gruppo non ha ancora personaggi.</translation>
    </message>
    <message id="phones.page.not_sent">
      <source>The laptop did not answer. Tap again if nothing has changed.</source>
      <translation>Il portatile non ha risposto. Se nulla è cambiato, toccate di nuovo.</translation>
    </message>
    <message id="phones.page.on_map">
      <source>Pick a place on the map, or take this one:</source>
      <translation>Scegliete un punto della mappa, oppure questo:</translation>
    </message>
    <message id="phones.page.party">
      <source>Party</source>
      <translation>Gruppo</translation>
    </message>
    <message id="phones.page.people">
      <source>People</source>
      <translation>Persone</translation>
    </message>
    <message id="phones.page.price">
      <source>Price: {costs}</source>
      <translation>Prezzo: {costs}</translation>
    </message>
    <message id="phones.page.risk">
      <source>If it fails: {costs}</source>
      <translation>Se va male: {costs}</translation>
    </message>
    <message id="phones.page.roll">
      <source>Roll for me</source>
      <translation>Tira per me</translation>
    </message>
    <message id="phones.page.send">
      <source>Send</source>
      <translation>Invia</translation>
    </message>
    <message id="phones.page.shut_out">
      <source>This invitation is not valid. Scan the code that “Invite phones” shows on the laptop.</source>
      <translation>Questo invito non è valido. Inquadrate il codice che compare sul portatile con «Invita i telefoni».</translation>
    </message>
    <message id="phones.page.tab_lore">
      <source>Campaign</source>
      <translation>Campagna</translation>
    </message>
    <message id="phones.page.tab_play">
      <source>Table</source>
      <translation>Tavolo</translation>
    </message>
    <message id="phones.page.tab_sheet">
      <source>Sheet</source>
      <translation>Scheda</translation>
    </message>
    <message id="phones.page.tab_story">
      <source>Story</source>
      <translation>Storia</translation>
    </message>
    <message id="phones.page.take_back">
      <source>Take back the last die</source>
      <translation>Cancella l’ultimo dado</translation>
    </message>
    <message id="phones.page.taken">
      <source>Already on another phone</source>
      <translation>Già su un altro telefono</translation>
    </message>
    <message id="phones.page.threads">
      <source>Threads</source>
      <translation>Trame</translation>
    </message>
    <message id="phones.page.to_choices">
      <source>Vote on what to do</source>
      <translation>Votate che cosa fare</translation>
    </message>
    <message id="phones.page.total">
      <source>Total</source>
      <translation>Totale</translation>
    </message>
    <message id="phones.page.turn_of">
      <source>Up now: {name}</source>
      <translation>Tocca a {name}</translation>
    </message>
    <message id="phones.page.vote">
      <source>Tap to vote</source>
      <translation>Toccate per votare</translation>
    </message>
    <message id="phones.page.who">
      <source>Tap your character</source>
      <translation>Toccate il vostro personaggio</translation>
    </message>
    <message id="phones.page.your_dice">
      <source>Roll {dice} and tap what came up</source>
      <translation>Tirate {dice} e toccate il risultato</translation>
    </message>
    <message id="phones.page.your_turn">
      <source>Your turn</source>
      <translation>Tocca a voi</translation>
    </message>
    <message id="phones.page.zoom">
      <source>Zoom in or out</source>
      <translation>Ingrandisci o riduci</translation>
    </message>
  </context>
</TS>
