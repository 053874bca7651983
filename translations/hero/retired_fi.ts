<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hero.aborts">
      <source>{name} gives up the next phase: {manoeuvre}</source>
      <translation>{name} luopuu seuraavasta vaiheestaan: {manoeuvre}</translation>
    </message>
    <message id="hero.aims_at">
      <source>{name} attacks {target}</source>
      <translation>{name} hyökkää, kohteena {target}</translation>
    </message>
    <message id="hero.appears">
      <source>Opponents: {name} × {count}</source>
      <translation>Vastustajat: {name} × {count}</translation>
    </message>
    <message id="hero.attacks_with">
      <source>{name} attacks {target} ({attack})</source>
      <translation>{name} hyökkää, kohteena {target} ({attack})</translation>
    </message>
    <message id="hero.cast_failed">
      <source>{name} fails to cast {power}</source>
      <translation>{name} epäonnistuu loitsinnassa ({power})</translation>
    </message>
    <message id="hero.cast_made">
      <source>{name} casts {power}, made by {margin}</source>
      <translation>{name} onnistuu loitsinnassa ({power}), marginaali {margin}</translation>
    </message>
    <message id="hero.casts">
      <source>{name} casts {power}</source>
      <translation>{name} loitsii ({power})</translation>
    </message>
    <message id="hero.clear_state">
      <source>Clear: {state}</source>
      <translation>Poista: {state}</translation>
    </message>
    <message id="hero.corrected">
      <source>{name} · {label}: {before} → {after}</source>
      <translation>{name} · {label}: {before} → {after}</translation>
    </message>
    <message id="hero.drops">
      <source>{name} loses a weapon: {weapon}</source>
      <translation>{name} pudottaa aseensa: {weapon}</translation>
    </message>
    <message id="hero.fails">
      <source>{name} · {skill}: missed by {margin}</source>
      <translation>{name} · {skill}: epäonnistui, marginaali {margin}</translation>
    </message>
    <message id="hero.first_aid">
      <source>Tend {name}</source>
      <translation>Ensiapu: {name}</translation>
    </message>
    <message id="hero.handed_back">
      <source>The app plays again: {names}</source>
      <translation>Sovellus ohjaa taas: {names}</translation>
    </message>
    <message id="hero.helps">
      <source>{name} · {skill}: {bonus:+} to the main roll</source>
      <translation>{name} · {skill}: {bonus:+} pääheittoon</translation>
    </message>
    <message id="hero.hits">
      <source>{name} hits {target} ({attack})</source>
      <translation>{name} osuu, kohteena {target} ({attack})</translation>
    </message>
    <message id="hero.holds">
      <source>{name} holds {target}</source>
      <translation>{name} saa otteen, kohteena {target}</translation>
    </message>
    <message id="hero.in_the_area">
      <source>{name} is in the area ({attack})</source>
      <translation>{name} on alueella ({attack})</translation>
    </message>
    <message id="hero.is_adjusted" numerus="yes">
      <source>{name}: {amount:+} {stat} for {n} turns</source>
      <translation>
        <numerusform>{name}: {amount:+} {stat} {n} vuoron ajan</numerusform>
        <numerusform>{name}: {amount:+} {stat} {n} vuoron ajan</numerusform>
      </translation>
    </message>
    <message id="hero.is_stunned">
      <source>{name} is stunned</source>
      <translation>{name} pökertyy</translation>
    </message>
    <message id="hero.is_subdued" numerus="yes">
      <source>{power} takes {name} out of the fight for {n} turns</source>
      <translation>
        <numerusform>{power} tehoaa: {name} on poissa taistelusta {n} vuoron</numerusform>
        <numerusform>{power} tehoaa: {name} on poissa taistelusta {n} vuoroa</numerusform>
      </translation>
    </message>
    <message id="hero.keeps">
      <source>{name} keeps hold of the weapon: {weapon}</source>
      <translation>{name} pitää aseensa: {weapon}</translation>
    </message>
    <message id="hero.lands">
      <source>{name} places {attack} on {target}</source>
      <translation>{name} osuu alueeseen, jonka keskellä on {target} ({attack})</translation>
    </message>
    <message id="hero.mark_state">
      <source>Mark: {state}</source>
      <translation>Merkitse: {state}</translation>
    </message>
    <message id="hero.misses">
      <source>{name} misses {target} ({attack})</source>
      <translation>{name} ei osu, kohteena {target} ({attack})</translation>
    </message>
    <message id="hero.numbered">
      <source>{name} {number}</source>
      <translation>{name} {number}</translation>
    </message>
    <message id="hero.resists">
      <source>{power} has no effect on {name}</source>
      <translation>{name}: {power} ei tehoa</translation>
    </message>
    <message id="hero.roll_effect">
      <source>{power}: roll {dice} for the effect</source>
      <translation>{power}: heitä vaikutus {dice}</translation>
    </message>
    <message id="hero.session_begins">
      <source>Game session {session}</source>
      <translation>Pelikerta {session}</translation>
    </message>
    <message id="hero.session_ends">
      <source>Game session {session} ends</source>
      <translation>Pelikerta {session} päättyy</translation>
    </message>
    <message id="hero.state.aborted">
      <source>next phase spent</source>
      <translation>seuraava vaihe käytetty</translation>
    </message>
    <message id="hero.state.aimed">
      <source>aiming</source>
      <translation>tähtää</translation>
    </message>
    <message id="hero.state.by_hand">
      <source>played by the table</source>
      <translation>pelaajien ohjaama</translation>
    </message>
    <message id="hero.state.dead">
      <source>dead</source>
      <translation>kuollut</translation>
    </message>
    <message id="hero.state.disarmed">
      <source>disarmed</source>
      <translation>ase maassa</translation>
    </message>
    <message id="hero.state.dying">
      <source>dying</source>
      <translation>kuoleva</translation>
    </message>
    <message id="hero.state.effects">
      <source>timed effects</source>
      <translation>kestovaikutukset</translation>
    </message>
    <message id="hero.state.held">
      <source>held</source>
      <translation>otteessa</translation>
    </message>
    <message id="hero.state.prone">
      <source>prone</source>
      <translation>maassa</translation>
    </message>
    <message id="hero.state.stable">
      <source>stable</source>
      <translation>vakaa</translation>
    </message>
    <message id="hero.state.stunned">
      <source>stunned</source>
      <translation>pökertynyt</translation>
    </message>
    <message id="hero.state.unconscious">
      <source>unconscious</source>
      <translation>tajuton</translation>
    </message>
    <message id="hero.state_off">
      <source>{name} · cleared: {state}</source>
      <translation>{name} · tila poistettu: {state}</translation>
    </message>
    <message id="hero.state_on">
      <source>{name} · now: {state}</source>
      <translation>{name} · uusi tila: {state}</translation>
    </message>
    <message id="hero.strength_rolled">
      <source>{name} · STR {strength}: {body} BODY</source>
      <translation>{name} · STR {strength}: {body} BODY</translation>
    </message>
    <message id="hero.succeeds">
      <source>{name} · {skill}: made by {margin}</source>
      <translation>{name} · {skill}: onnistui, marginaali {margin}</translation>
    </message>
    <message id="hero.taken_over">
      <source>The table now plays: {names}</source>
      <translation>Pelaajat ohjaavat nyt: {names}</translation>
    </message>
    <message id="hero.uses">
      <source>{name} · {manoeuvre}</source>
      <translation>{name} · {manoeuvre}</translation>
    </message>
    <message id="hero.wears_off">
      <source>{name}: {effect} wears off</source>
      <translation>{name}: {effect} lakkaa vaikuttamasta</translation>
    </message>
    <message id="hero.with_manoeuvre">
      <source>{attack}, {manoeuvre}</source>
      <translation>{attack}, {manoeuvre}</translation>
    </message>
  </context>
</TS>
