<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hero.aborts">
      <source>{name} gives up the next phase: {manoeuvre}</source>
      <translation>{name} rinuncia alla prossima fase: {manoeuvre}</translation>
    </message>
    <message id="hero.aims_at">
      <source>{name} attacks {target}</source>
      <translation>{name} attacca {target}</translation>
    </message>
    <message id="hero.appears">
      <source>Opponents: {name} × {count}</source>
      <translation>Avversari: {name} × {count}</translation>
    </message>
    <message id="hero.attacks_with">
      <source>{name} attacks {target} ({attack})</source>
      <translation>{name} attacca {target} ({attack})</translation>
    </message>
    <message id="hero.cast_failed">
      <source>{name} fails to cast {power}</source>
      <translation>{name} sbaglia il lancio di {power}</translation>
    </message>
    <message id="hero.cast_made">
      <source>{name} casts {power}, made by {margin}</source>
      <translation>{name} lancia {power}: tiro riuscito di {margin}</translation>
    </message>
    <message id="hero.casts">
      <source>{name} casts {power}</source>
      <translation>{name} lancia {power}</translation>
    </message>
    <message id="hero.clear_state">
      <source>Clear: {state}</source>
      <translation>Togli: {state}</translation>
    </message>
    <message id="hero.corrected">
      <source>{name} · {label}: {before} → {after}</source>
      <translation>{name} · {label}: {before} → {after}</translation>
    </message>
    <message id="hero.drops">
      <source>{name} loses a weapon: {weapon}</source>
      <translation>{name} perde l’arma: {weapon}</translation>
    </message>
    <message id="hero.fails">
      <source>{name} · {skill}: missed by {margin}</source>
      <translation>{name} · {skill}: tiro fallito di {margin}</translation>
    </message>
    <message id="hero.first_aid">
      <source>Tend {name}</source>
      <translation>Soccorri {name}</translation>
    </message>
    <message id="hero.handed_back">
      <source>The app plays again: {names}</source>
      <translation>L’app controlla di nuovo: {names}</translation>
    </message>
    <message id="hero.helps">
      <source>{name} · {skill}: {bonus:+} to the main roll</source>
      <translation>{name} · {skill}: {bonus:+} al tiro principale</translation>
    </message>
    <message id="hero.hits">
      <source>{name} hits {target} ({attack})</source>
      <translation>{name} colpisce {target} ({attack})</translation>
    </message>
    <message id="hero.holds">
      <source>{name} holds {target}</source>
      <translation>{name} trattiene {target}</translation>
    </message>
    <message id="hero.in_the_area">
      <source>{name} is in the area ({attack})</source>
      <translation>{name} è nell’area ({attack})</translation>
    </message>
    <message id="hero.is_adjusted" numerus="yes">
      <source>{name}: {amount:+} {stat} for {n} turns</source>
      <translation>
        <numerusform>{name}: {amount:+} {stat} per {n} turno</numerusform>
        <numerusform>{name}: {amount:+} {stat} per {n} turni</numerusform>
      </translation>
    </message>
    <message id="hero.is_stunned">
      <source>{name} is stunned</source>
      <translation>{name} · stato: stordito</translation>
    </message>
    <message id="hero.is_subdued" numerus="yes">
      <source>{power} takes {name} out of the fight for {n} turns</source>
      <translation>
        <numerusform>{power} toglie {name} dallo scontro per {n} turno</numerusform>
        <numerusform>{power} toglie {name} dallo scontro per {n} turni</numerusform>
      </translation>
    </message>
    <message id="hero.keeps">
      <source>{name} keeps hold of the weapon: {weapon}</source>
      <translation>{name} non molla l’arma: {weapon}</translation>
    </message>
    <message id="hero.lands">
      <source>{name} places {attack} on {target}</source>
      <translation>{name} centra l’area attorno a {target} ({attack})</translation>
    </message>
    <message id="hero.mark_state">
      <source>Mark: {state}</source>
      <translation>Segna: {state}</translation>
    </message>
    <message id="hero.misses">
      <source>{name} misses {target} ({attack})</source>
      <translation>{name} manca {target} ({attack})</translation>
    </message>
    <message id="hero.numbered">
      <source>{name} {number}</source>
      <translation>{name} {number}</translation>
    </message>
    <message id="hero.resists">
      <source>{power} has no effect on {name}</source>
      <translation>{power} non ha effetto su {name}</translation>
    </message>
    <message id="hero.roll_effect">
      <source>{power}: roll {dice} for the effect</source>
      <translation>{power}: tira {dice} per l’effetto</translation>
    </message>
    <message id="hero.session_begins">
      <source>Game session {session}</source>
      <translation>Sessione {session}</translation>
    </message>
    <message id="hero.session_ends">
      <source>Game session {session} ends</source>
      <translation>Finisce la sessione {session}</translation>
    </message>
    <message id="hero.state.aborted">
      <source>next phase spent</source>
      <translation>prossima fase spesa</translation>
    </message>
    <message id="hero.state.aimed">
      <source>aiming</source>
      <translation>arma puntata</translation>
    </message>
    <message id="hero.state.by_hand">
      <source>played by the table</source>
      <translation>in mano al tavolo</translation>
    </message>
    <message id="hero.state.dead">
      <source>dead</source>
      <translation>morto</translation>
    </message>
    <message id="hero.state.disarmed">
      <source>disarmed</source>
      <translation>disarmato</translation>
    </message>
    <message id="hero.state.dying">
      <source>dying</source>
      <translation>morente</translation>
    </message>
    <message id="hero.state.effects">
      <source>timed effects</source>
      <translation>effetti a tempo</translation>
    </message>
    <message id="hero.state.held">
      <source>held</source>
      <translation>trattenuto</translation>
    </message>
    <message id="hero.state.prone">
      <source>prone</source>
      <translation>atterrato</translation>
    </message>
    <message id="hero.state.stable">
      <source>stable</source>
      <translation>stabile</translation>
    </message>
    <message id="hero.state.stunned">
      <source>stunned</source>
      <translation>stordito</translation>
    </message>
    <message id="hero.state.unconscious">
      <source>unconscious</source>
      <translation>svenuto</translation>
    </message>
    <message id="hero.state_off">
      <source>{name} · cleared: {state}</source>
      <translation>{name} · stato rimosso: {state}</translation>
    </message>
    <message id="hero.state_on">
      <source>{name} · now: {state}</source>
      <translation>{name} · stato: {state}</translation>
    </message>
    <message id="hero.strength_rolled">
      <source>{name} · STR {strength}: {body} BODY</source>
      <translation>{name} · STR {strength}: {body} BODY</translation>
    </message>
    <message id="hero.succeeds">
      <source>{name} · {skill}: made by {margin}</source>
      <translation>{name} · {skill}: tiro riuscito di {margin}</translation>
    </message>
    <message id="hero.taken_over">
      <source>The table now plays: {names}</source>
      <translation>Ora il tavolo controlla: {names}</translation>
    </message>
    <message id="hero.uses">
      <source>{name} · {manoeuvre}</source>
      <translation>{name} · {manoeuvre}</translation>
    </message>
    <message id="hero.wears_off">
      <source>{name}: {effect} wears off</source>
      <translation>{name}: l’effetto svanisce ({effect})</translation>
    </message>
    <message id="hero.with_manoeuvre">
      <source>{attack}, {manoeuvre}</source>
      <translation>{attack}, {manoeuvre}</translation>
    </message>
  </context>
</TS>
