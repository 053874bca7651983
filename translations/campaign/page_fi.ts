<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="campaign.chronicle">
      <source>The chronicle</source>
      <translation>Kronikka</translation>
    </message>
    <message id="campaign.chronicle.cli">
      <source>the campaign’s story with no dice, as .pdf, .html or .md</source>
      <translation>kampanjan tarina ilman noppia muodossa .pdf, .html tai .md</translation>
    </message>
    <message id="campaign.chronicle.credit">
      <source>Played by “{party}” with Ciurma. Model-written scenes; drawings from game-icons.net (CC BY 3.0).</source>
      <translation>Seurue ”{party}” pelasi tämän Ciurman avulla. Kohtaukset on kirjoittanut kielimalli; piirrokset: game-icons.net (CC BY 3.0).</translation>
    </message>
    <message id="campaign.chronicle.export">
      <source>Export the chronicle…</source>
      <translation>Vie kronikka…</translation>
    </message>
    <message id="campaign.chronicle.of">
      <source>The chronicle of “{party}”</source>
      <translation>Seurueen ”{party}” kronikka</translation>
    </message>
    <message id="campaign.chronicle.print">
      <source>Print the chronicle…</source>
      <translation>Tulosta kronikka…</translation>
    </message>
    <message id="campaign.field.clock_size">
      <source>Ticks on its clock</source>
      <translation>Kellon pykäliä</translation>
    </message>
    <message id="campaign.field.description">
      <source>Looks</source>
      <translation>Ulkonäkö</translation>
    </message>
    <message id="campaign.field.goal">
      <source>Goal</source>
      <translation>Tavoite</translation>
    </message>
    <message id="campaign.field.name">
      <source>Name</source>
      <translation>Nimi</translation>
    </message>
    <message id="campaign.field.opponent">
      <source>Who opposes</source>
      <translation>Vastustaja</translation>
    </message>
    <message id="campaign.field.patron">
      <source>Who asks</source>
      <translation>Toimeksiantaja</translation>
    </message>
    <message id="campaign.field.place">
      <source>Place</source>
      <translation>Paikka</translation>
    </message>
    <message id="campaign.field.prize">
      <source>Prize</source>
      <translation>Tavoiteltu asia</translation>
    </message>
    <message id="campaign.field.reminder">
      <source>What happened, in a sentence</source>
      <translation>Mitä tapahtui, yhdellä virkkeellä</translation>
    </message>
    <message id="campaign.field.stakes">
      <source>At stake</source>
      <translation>Panoksena</translation>
    </message>
    <message id="campaign.field.want">
      <source>Wants</source>
      <translation>Haluaa</translation>
    </message>
    <message id="campaign.page">
      <source>Campaign</source>
      <translation>Kampanja</translation>
    </message>
    <message id="campaign.page.add_fact">
      <source>Remember something…</source>
      <translation>Lisää muisto…</translation>
    </message>
    <message id="campaign.page.cast">
      <source>For {patron:the}, against {opponent:the} · {place} · {prize}</source>
      <translation>{patron:Gen} pyynnöstä {opponent:par} vastaan · {place} · {prize}</translation>
    </message>
    <message id="campaign.page.choose_drawing">
      <source>Choose a drawing…</source>
      <translation>Valitse piirros…</translation>
    </message>
    <message id="campaign.page.edit">
      <source>Edit…</source>
      <translation>Muokkaa…</translation>
    </message>
    <message id="campaign.page.edit_fact">
      <source>Edit what is remembered</source>
      <translation>Muokkaa muistoa</translation>
    </message>
    <message id="campaign.page.edit_person">
      <source>Edit a person</source>
      <translation>Muokkaa henkilöä</translation>
    </message>
    <message id="campaign.page.edit_thread">
      <source>Edit a thread</source>
      <translation>Muokkaa juonta</translation>
    </message>
    <message id="campaign.page.ended">
      <source>The main story has ended.</source>
      <translation>Päätarina on päättynyt.</translation>
    </message>
    <message id="campaign.page.evening">
      <source>Evening {number}</source>
      <translation>{number}. ilta</translation>
    </message>
    <message id="campaign.page.forget">
      <source>Forget it, and whatever would have come of it</source>
      <translation>Unohda se ja kaikki, mitä siitä olisi seurannut</translation>
    </message>
    <message id="campaign.page.goal">
      <source>{lines:sum}</source>
      <translation>{lines:sum}</translation>
    </message>
    <message id="campaign.page.gone">
      <source>Gone</source>
      <translation>Poissa</translation>
    </message>
    <message id="campaign.page.happened">
      <source>What has happened</source>
      <translation>Mitä on tapahtunut</translation>
    </message>
    <message id="campaign.page.is_gone">
      <source>Gone from the story</source>
      <translation>Poistunut tarinasta</translation>
    </message>
    <message id="campaign.page.look_up">
      <source>Pay a visit</source>
      <translation>Käykää kylässä</translation>
    </message>
    <message id="campaign.page.nothing_yet">
      <source>Nothing yet.</source>
      <translation>Ei vielä mitään.</translation>
    </message>
    <message id="campaign.page.outset">
      <source>At the start</source>
      <translation>Alussa</translation>
    </message>
    <message id="campaign.page.people">
      <source>People</source>
      <translation>Henkilöt</translation>
    </message>
    <message id="campaign.page.person">
      <source>Person</source>
      <translation>Henkilö</translation>
    </message>
    <message id="campaign.page.progress">
      <source>Progress</source>
      <translation>Edistys</translation>
    </message>
    <message id="campaign.page.remembered">
      <source>Remembered</source>
      <translation>Muistissa</translation>
    </message>
    <message id="campaign.page.so_far">
      <source>The story so far</source>
      <translation>Tarina tähän asti</translation>
    </message>
    <message id="campaign.page.standing">
      <source>How it stands</source>
      <translation>Tilanne</translation>
    </message>
    <message id="campaign.page.thread">
      <source>Thread</source>
      <translation>Juoni</translation>
    </message>
    <message id="campaign.page.threads">
      <source>Threads</source>
      <translation>Juonet</translation>
    </message>
    <message id="campaign.page.tonight">
      <source>Tonight</source>
      <translation>Tänä iltana</translation>
    </message>
    <message id="campaign.page.topics">
      <source>Topics to leave out…</source>
      <translation>Vältettävät aiheet…</translation>
    </message>
    <message id="campaign.page.topics.help">
      <source>No scene or side thread about these will be drawn. The main story stays as it is, and any scene can be skipped.</source>
      <translation>Näitä aiheita käsitteleviä kohtauksia tai sivujuonia ei tule vastaan. Päätarina pysyy ennallaan, ja minkä tahansa kohtauksen voi ohittaa.</translation>
    </message>
    <message id="campaign.page.vetoed">
      <source>Left out: {topics}</source>
      <translation>Vältetään: {topics}</translation>
    </message>
    <message id="campaign.page.wants">
      <source>Wants: {want}</source>
      <translation>Haluaa: {want}</translation>
    </message>
    <message id="campaign.replace">
      <source>Give up the campaign that you are playing?</source>
      <translation>Jätetäänkö nykyinen kampanja kesken?</translation>
    </message>
    <message id="campaign.replace.text">
      <source>“{name}” has reached evening {number}. A new campaign clears its threads, its people and all that it remembers. Your characters and the journal stay.</source>
      <translation>Kampanjassa ”{name}” on menossa {number}. ilta. Uusi kampanja pyyhkii sen juonet, henkilöt ja kaiken, mitä se muistaa. Hahmonne ja päiväkirja säilyvät.</translation>
    </message>
    <message id="campaign.standing.lost">
      <source>Lost</source>
      <translation>Hävitty</translation>
    </message>
    <message id="campaign.standing.open">
      <source>Open</source>
      <translation>Kesken</translation>
    </message>
    <message id="campaign.standing.won">
      <source>Won</source>
      <translation>Voitettu</translation>
    </message>
    <message id="campaign.topic.animals">
      <source>Animals in peril</source>
      <translation>Eläimet vaarassa</translation>
    </message>
    <message id="campaign.topic.captivity">
      <source>Captivity</source>
      <translation>Vankeus</translation>
    </message>
    <message id="campaign.topic.children">
      <source>Children in peril</source>
      <translation>Lapset vaarassa</translation>
    </message>
    <message id="campaign.topic.death">
      <source>Death and mourning</source>
      <translation>Kuolema ja suru</translation>
    </message>
    <message id="campaign.topic.drowning">
      <source>Drowning</source>
      <translation>Hukkuminen</translation>
    </message>
    <message id="campaign.topic.ghosts">
      <source>Ghosts</source>
      <translation>Kummitukset</translation>
    </message>
    <message id="campaign.topic.illness">
      <source>Illness</source>
      <translation>Sairaus</translation>
    </message>
    <message id="campaign.topic.vermin">
      <source>Spiders, rats and swarms</source>
      <translation>Hämähäkit, rotat ja ötökkäparvet</translation>
    </message>
    <message id="campaign.who_is_this">
      <source>Who is this?</source>
      <translation>Kuka tämä on?</translation>
    </message>
  </context>
</TS>
