<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="phones.page.advantage">
      <source>Advantage</source>
      <translation>Advantage</translation>
    </message>
    <message id="phones.page.answer">
      <source>Your answer</source>
      <translation>Your answer</translation>
    </message>
    <message id="phones.page.at_stake">
      <source>At stake: {costs}</source>
      <translation>At stake: {costs}</translation>
    </message>
    <message id="phones.page.cast_vote">
      <source>Vote</source>
      <translation>Vote</translation>
    </message>
    <message id="phones.page.confirm">
      <source>Do it</source>
      <translation>Do it</translation>
    </message>
    <message id="phones.page.count_dice">
      <source>Roll {dice} and type the result</source>
      <translation>Roll {dice} and type the result</translation>
    </message>
    <message id="phones.page.disadvantage">
      <source>Disadvantage</source>
      <translation>Disadvantage</translation>
    </message>
    <message id="phones.page.go_on">
      <source>Go on</source>
      <translation>Go on</translation>
    </message>
    <message id="phones.page.happened">
      <source>What has happened</source>
      <translation>What has happened</translation>
    </message>
    <message id="phones.page.hits">
      <source>Hits</source>
      <translation>Hits</translation>
    </message>
    <message id="phones.page.language_name">
      <source>Language</source>
      <translation>Language</translation>
    </message>
    <message id="phones.page.laptop">
      <source>Next, on the laptop</source>
      <translation>Next, on the laptop</translation>
    </message>
    <message id="phones.page.last_word">
      <source>The laptop has the last word.</source>
      <translation>The laptop has the last word.</translation>
    </message>
    <message id="phones.page.lately">
      <source>The journal’s latest lines</source>
      <translation>The journal’s latest lines</translation>
    </message>
    <message id="phones.page.leave">
      <source>Change character</source>
      <translation>Change character</translation>
    </message>
    <message id="phones.page.lost">
      <source>No connection to the laptop. Trying again…</source>
      <translation>No connection to the laptop. Trying again…</translation>
    </message>
    <message id="phones.page.map">
      <source>Map</source>
      <translation>Map</translation>
    </message>
    <message id="phones.page.map_hint">
      <source>Tap once to look, and again to act.</source>
      <translation>Tap once to look, and again to act.</translation>
    </message>
    <message id="phones.page.map_look">
      <source>Tap a place to see what is there.</source>
      <translation>Tap a place to see what is there.</translation>
    </message>
    <message id="phones.page.more">
      <source>Something else</source>
      <translation>Something else</translation>
    </message>
    <message id="phones.page.no_lore">
      <source>The people and threads of a campaign gather here, once the party starts one.</source>
      <translation>The people and threads of a campaign gather here, once the party starts one.</translation>
    </message>
    <message id="phones.page.no_party">
      <source>No party is open on the laptop.</source>
      <translation>No party is open on the laptop.</translation>
    </message>
    <message id="phones.page.nobody">
      <source>The party has no characters yet.</source>
      <translation>The party has no characters yet.</translation>
    </message>
    <message id="phones.page.not_sent">
      <source>The laptop did not answer. Tap again if nothing has changed.</source>
      <translation>The laptop did not answer. Tap again if nothing has changed.</translation>
    </message>
    <message id="phones.page.on_map">
      <source>Pick a place on the map, or take this one:</source>
      <translation>Pick a place on the map, or take this one:</translation>
    </message>
    <message id="phones.page.party">
      <source>Party</source>
      <translation>Party</translation>
    </message>
    <message id="phones.page.people">
      <source>People</source>
      <translation>People</translation>
    </message>
    <message id="phones.page.price">
      <source>Price: {costs}</source>
      <translation>Price: {costs}</translation>
    </message>
    <message id="phones.page.risk">
      <source>If it fails: {costs}</source>
      <translation>If it fails: {costs}</translation>
    </message>
    <message id="phones.page.roll">
      <source>Roll for me</source>
      <translation>Roll for me</translation>
    </message>
    <message id="phones.page.send">
      <source>Send</source>
      <translation>Send</translation>
    </message>
    <message id="phones.page.shut_out">
      <source>This invitation is not valid. Scan the code that “Invite phones” shows on the laptop.</source>
      <translation>This invitation is not valid. Scan the code that “Invite phones” shows on the laptop.</translation>
    </message>
    <message id="phones.page.tab_lore">
      <source>Campaign</source>
      <translation>Campaign</translation>
    </message>
    <message id="phones.page.tab_play">
      <source>Table</source>
      <translation>Table</translation>
    </message>
    <message id="phones.page.tab_sheet">
      <source>Sheet</source>
      <translation>Sheet</translation>
    </message>
    <message id="phones.page.tab_story">
      <source>Story</source>
      <translation>Story</translation>
    </message>
    <message id="phones.page.take_back">
      <source>Take back the last die</source>
      <translation>Take back the last die</translation>
    </message>
    <message id="phones.page.taken">
      <source>Already on another phone</source>
      <translation>Already on another phone</translation>
    </message>
    <message id="phones.page.threads">
      <source>Threads</source>
      <translation>Threads</translation>
    </message>
    <message id="phones.page.to_choices">
      <source>Vote on what to do</source>
      <translation>Vote on what to do</translation>
    </message>
    <message id="phones.page.total">
      <source>Total</source>
      <translation>Total</translation>
    </message>
    <message id="phones.page.turn_of">
      <source>Up now: {name}</source>
      <translation>Up now: {name}</translation>
    </message>
    <message id="phones.page.vote">
      <source>Tap to vote</source>
      <translation>Tap to vote</translation>
    </message>
    <message id="phones.page.who">
      <source>Tap your character</source>
      <translation>Tap your character</translation>
    </message>
    <message id="phones.page.your_dice">
      <source>Roll {dice} and tap what came up</source>
      <translation>Roll {dice} and tap what came up</translation>
    </message>
    <message id="phones.page.your_turn">
      <source>Your turn</source>
      <translation>Your turn</translation>
    </message>
    <message id="phones.page.zoom">
      <source>Zoom in or out</source>
      <translation>Zoom in or out</translation>
    </message>
  </context>
</TS>
