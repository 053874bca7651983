<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="phones.page.advantage">
      <source>Advantage</source>
      <translation>Etu</translation>
    </message>
    <message id="phones.page.answer">
      <source>Your answer</source>
      <translation>Vastauksesi</translation>
    </message>
    <message id="phones.page.at_stake">
      <source>At stake: {costs}</source>
      <translation>Pelissä: {costs}</translation>
    </message>
    <message id="phones.page.cast_vote">
      <source>Vote</source>
      <translation>Äänestä</translation>
    </message>
    <message id="phones.page.confirm">
      <source>Do it</source>
      <translation>Vahvista</translation>
    </message>
    <message id="phones.page.count_dice">
      <source>Roll {dice} and type the result</source>
      <translation>Heitä {dice} ja kirjoita tulos</translation>
    </message>
    <message id="phones.page.disadvantage">
      <source>Disadvantage</source>
      <translation>Haitta</translation>
    </message>
    <message id="phones.page.go_on">
      <source>Go on</source>
      <translation>Jatka</translation>
    </message>
    <message id="phones.page.happened">
      <source>What has happened</source>
      <translation>Mitä on tapahtunut</translation>
    </message>
    <message id="phones.page.hits">
      <source>Hits</source>
      <translation>Osumat</translation>
    </message>
    <message id="phones.page.language_name">
      <source>Language</source>
      <translation>Kieli</translation>
    </message>
    <message id="phones.page.laptop">
      <source>Next, on the laptop</source>
      <translation>Seuraavaksi läppärillä</translation>
    </message>
    <message id="phones.page.last_word">
      <source>The laptop has the last word.</source>
      <translation>Valinta tehdään läppärillä.</translation>
    </message>
    <message id="phones.page.lately">
      <source>The journal’s latest lines</source>
      <translation>Päiväkirjan viimeisimmät rivit</translation>
    </message>
    <message id="phones.page.leave">
      <source>Change character</source>
      <translation>Vaihda hahmoa</translation>
    </message>
    <message id="phones.page.lost">
      <source>No connection to the laptop. Trying again…</source>
      <translation>Ei yhteyttä läppäriin. Yritetään uudelleen…</translation>
    </message>
    <message id="phones.page.map">
      <source>Map</source>
      <translation>Kartta</translation>
    </message>
    <message id="phones.page.map_hint">
      <source>Tap once to look, and again to act.</source>
      <translation>Napauta kerran katsoaksesi ja uudestaan toimiaksesi.</translation>
    </message>
    <message id="phones.page.map_look">
      <source>Tap a place to see what is there.</source>
      <translation>Napauta kohtaa, niin näet, mitä siinä on.</translation>
    </message>
    <message id="phones.page.more">
      <source>Something else</source>
      <translation>Jotain muuta</translation>
    </message>
    <message id="phones.page.no_lore">
      <source>The people and threads of a campaign gather here, once the party starts one.</source>
      <translation>Tänne kertyvät henkilöt ja juonet, kun seurue aloittaa kampanjan.</translation>
    </message>
    <message id="phones.page.no_party">
      <source>No party is open on the laptop.</source>
      <translation>Läppärillä ei ole seuruetta auki.</translation>
    </message>
    <message id="phones.page.nobody">
      <source>The party has no characters yet.</source>
      <translation>Seurueessa ei ole vielä hahmoja.</translation>
    </message>
    <message id="phones.page.not_sent">
      <source>The laptop did not answer. Tap again if nothing has changed.</source>
      <translation>Läppäri ei vastannut. Napauta uudelleen, jos mikään ei muuttunut.</translation>
    </message>
    <message id="phones.page.on_map">
      <source>Pick a place on the map, or take this one:</source>
      <translation>Valitse paikka kartalta tai ota tämä:</translation>
    </message>
    <message id="phones.page.party">
      <source>Party</source>
      <translation>Seurue</translation>
    </message>
    <message id="phones.page.people">
      <source>People</source>
      <translation>Henkilöt</translation>
    </message>
    <message id="phones.page.price">
      <source>Price: {costs}</source>
      <translation>Hinta: {costs}</translation>
    </message>
    <message id="phones.page.risk">
      <source>If it fails: {costs}</source>
      <translation>Jos epäonnistuu: {costs}</translation>
    </message>
    <message id="phones.page.roll">
      <source>Roll for me</source>
      <translation>Heitä puolestani</translation>
    </message>
    <message id="phones.page.send">
      <source>Send</source>
      <translation>Lähetä</translation>
    </message>
    <message id="phones.page.shut_out">
      <source>This invitation is not valid. Scan the code that “Invite phones” shows on the laptop.</source>
      <translation>Tämä kutsu ei ole voimassa. Skannaa koodi, jonka ”Kutsu puhelimet” näyttää läppärillä.</translation>
    </message>
    <message id="phones.page.tab_lore">
      <source>Campaign</source>
      <translation>Kampanja</translation>
    </message>
    <message id="phones.page.tab_play">
      <source>Table</source>
      <translation>Pöytä</translation>
    </message>
    <message id="phones.page.tab_sheet">
      <source>Sheet</source>
      <translation>Hahmo</translation>
    </message>
    <message id="phones.page.tab_story">
      <source>Story</source>
      <translation>Tarina</translation>
    </message>
    <message id="phones.page.take_back">
      <source>Take back the last die</source>
      <translation>Poista viimeisin noppa</translation>
    </message>
    <message id="phones.page.taken">
      <source>Already on another phone</source>
      <translation>Jo toisessa puhelimessa</translation>
    </message>
    <message id="phones.page.threads">
      <source>Threads</source>
      <translation>Juonet</translation>
    </message>
    <message id="phones.page.to_choices">
      <source>Vote on what to do</source>
      <translation>Äänestä, mitä tehdään</translation>
    </message>
    <message id="phones.page.total">
      <source>Total</source>
      <translation>Summa</translation>
    </message>
    <message id="phones.page.turn_of">
      <source>Up now: {name}</source>
      <translation>Vuorossa {name}</translation>
    </message>
    <message id="phones.page.vote">
      <source>Tap to vote</source>
      <translation>Äänestä napauttamalla</translation>
    </message>
    <message id="phones.page.who">
      <source>Tap your character</source>
      <translation>Napauta hahmoasi</translation>
    </message>
    <message id="phones.page.your_dice">
      <source>Roll {dice} and tap what came up</source>
      <translation>Heitä {dice} ja napauta silmäluvut</translation>
    </message>
    <message id="phones.page.your_turn">
      <source>Your turn</source>
      <translation>Vuorosi</translation>
    </message>
    <message id="phones.page.zoom">
      <source>Zoom in or out</source>
      <translation>Lähennä tai loitonna</translation>
    </message>
  </context>
</TS>
