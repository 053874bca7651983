<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="hero.aborts">
      <source>{name} gives up the next phase: {manoeuvre}</source>
      <translation>{name} gives up the next phase: {manoeuvre}</translation>
    </message>
    <message id="hero.aims_at">
      <source>{name} attacks {target}</source>
      <translation>{name} attacks {target}</translation>
    </message>
    <message id="hero.appears">
      <source>Opponents: {name} × {count}</source>
      <translation>Opponents: {name} × {count}</translation>
    </message>
    <message id="hero.attacks_with">
      <source>{name} attacks {target} ({attack})</source>
      <translation>{name} attacks {target} ({attack})</translation>
    </message>
    <message id="hero.cast_failed">
      <source>{name} fails to cast {power}</source>
      <translation>{name} fails to cast {power}</translation>
    </message>
    <message id="hero.cast_made">
      <source>{name} casts {power}, made by {margin}</source>
      <translation>{name} casts {power}, made by {margin}</translation>
    </message>
    <message id="hero.casts">
      <source>{name} casts {power}</source>
      <translation>{name} casts {power}</translation>
    </message>
    <message id="hero.clear_state">
      <source>Clear: {state}</source>
      <translation>Clear: {state}</translation>
    </message>
    <message id="hero.corrected">
      <source>{name} · {label}: {before} → {after}</source>
      <translation>{name} · {label}: {before} → {after}</translation>
    </message>
    <message id="hero.drops">
      <source>{name} loses a weapon: {weapon}</source>
      <translation>{name} loses a weapon: {weapon}</translation>
    </message>
    <message id="hero.fails">
      <source>{name} · {skill}: missed by {margin}</source>
      <translation>{name} · {skill}: missed by {margin}</translation>
    </message>
    <message id="hero.first_aid">
      <source>Tend {name}</source>
      <translation>Tend {name}</translation>
    </message>
    <message id="hero.handed_back">
      <source>The app plays again: {names}</source>
      <translation>The app plays again: {names}</translation>
    </message>
    <message id="hero.helps">
      <source>{name} · {skill}: {bonus:+} to the main roll</source>
      <translation>{name} · {skill}: {bonus:+} to the main roll</translation>
    </message>
    <message id="hero.hits">
      <source>{name} hits {target} ({attack})</source>
      <translation>{name} hits {target} ({attack})</translation>
    </message>
    <message id="hero.holds">
      <source>{name} holds {target}</source>
      <translation>{name} holds {target}</translation>
    </message>
    <message id="hero.in_the_area">
      <source>{name} is in the area ({attack})</source>
      <translation>{name} is in the area ({attack})</translation>
    </message>
    <message id="hero.is_adjusted" numerus="yes">
      <source>{name}: {amount:+} {stat} for {n} turns</source>
      <translation>
        <numerusform>{name}: {amount:+} {stat} for {n} turn</numerusform>
        <numerusform>{name}: {amount:+} {stat} for {n} turns</numerusform>
      </translation>
    </message>
    <message id="hero.is_stunned">
      <source>{name} is stunned</source>
      <translation>{name} is stunned</translation>
    </message>
    <message id="hero.is_subdued" numerus="yes">
      <source>{power} takes {name} out of the fight for {n} turns</source>
      <translation>
        <numerusform>{power} takes {name} out of the fight for {n} turn</numerusform>
        <numerusform>{power} takes {name} out of the fight for {n} turns</numerusform>
      </translation>
    </message>
    <message id="hero.keeps">
      <source>{name} keeps hold of the weapon: {weapon}</source>
      <translation>{name} keeps hold of the weapon: {weapon}</translation>
    </message>
    <message id="hero.lands">
      <source>{name} places {attack} on {target}</source>
      <translation>{name} places {attack} on {target}</translation>
    </message>
    <message id="hero.mark_state">
      <source>Mark: {state}</source>
      <translation>Mark: {state}</translation>
    </message>
    <message id="hero.misses">
      <source>{name} misses {target} ({attack})</source>
      <translation>{name} misses {target} ({attack})</translation>
    </message>
    <message id="hero.numbered">
      <source>{name} {number}</source>
      <translation>{name} {number}</translation>
    </message>
    <message id="hero.resists">
      <source>{power} has no effect on {name}</source>
      <translation>{power} has no effect on {name}</translation>
    </message>
    <message id="hero.roll_effect">
      <source>{power}: roll {dice} for the effect</source>
      <translation>{power}: roll {dice} for the effect</translation>
    </message>
    <message id="hero.session_begins">
      <source>Game session {session}</source>
      <translation>Game session {session}</translation>
    </message>
    <message id="hero.session_ends">
      <source>Game session {session} ends</source>
      <translation>Game session {session} ends</translation>
    </message>
    <message id="hero.state.aborted">
      <source>next phase spent</source>
      <translation>next phase spent</translation>
    </message>
    <message id="hero.state.aimed">
      <source>aiming</source>
      <translation>aiming</translation>
    </message>
    <message id="hero.state.by_hand">
      <source>played by the table</source>
      <translation>played by the table</translation>
    </message>
    <message id="hero.state.dead">
      <source>dead</source>
      <translation>dead</translation>
    </message>
    <message id="hero.state.disarmed">
      <source>disarmed</source>
      <translation>disarmed</translation>
    </message>
    <message id="hero.state.dying">
      <source>dying</source>
      <translation>dying</translation>
    </message>
    <message id="hero.state.effects">
      <source>timed effects</source>
      <translation>timed effects</translation>
    </message>
    <message id="hero.state.held">
      <source>held</source>
      <translation>held</translation>
    </message>
    <message id="hero.state.prone">
      <source>prone</source>
      <translation>prone</translation>
    </message>
    <message id="hero.state.stable">
      <source>stable</source>
      <translation>stable</translation>
    </message>
    <message id="hero.state.stunned">
      <source>stunned</source>
      <translation>stunned</translation>
    </message>
    <message id="hero.state.unconscious">
      <source>unconscious</source>
      <translation>unconscious</translation>
    </message>
    <message id="hero.state_off">
      <source>{name} · cleared: {state}</source>
      <translation>{name} · cleared: {state}</translation>
    </message>
    <message id="hero.state_on">
      <source>{name} · now: {state}</source>
      <translation>{name} · now: {state}</translation>
    </message>
    <message id="hero.strength_rolled">
      <source>{name} · STR {strength}: {body} BODY</source>
      <translation>{name} · STR {strength}: {body} BODY</translation>
    </message>
    <message id="hero.succeeds">
      <source>{name} · {skill}: made by {margin}</source>
      <translation>{name} · {skill}: made by {margin}</translation>
    </message>
    <message id="hero.taken_over">
      <source>The table now plays: {names}</source>
      <translation>The table now plays: {names}</translation>
    </message>
    <message id="hero.uses">
      <source>{name} · {manoeuvre}</source>
      <translation>{name} · {manoeuvre}</translation>
    </message>
    <message id="hero.wears_off">
      <source>{name}: {effect} wears off</source>
      <translation>{name}: {effect} wears off</translation>
    </message>
    <message id="hero.with_manoeuvre">
      <source>{attack}, {manoeuvre}</source>
      <translation>{attack}, {manoeuvre}</translation>
    </message>
  </context>
</TS>
