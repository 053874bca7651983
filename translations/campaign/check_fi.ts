<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="campaign.check.brace">
      <source>A brace is not part of a placeholder.</source>
      <translation>Aaltosulje ei kuulu mihinkään paikkamerkkiin.</translation>
    </message>
    <message id="campaign.check.camp_question">
      <source>A camp scene has a question and no choices.</source>
      <translation>Leirikohtauksessa on kysymys eikä lainkaan valintoja.</translation>
    </message>
    <message id="campaign.check.never">
      <source>This scene can never come up.</source>
      <translation>Tämä kohtaus ei voi koskaan tulla vastaan.</translation>
    </message>
    <message id="campaign.check.no_open_choice">
      <source>The scene needs a choice that is always open.</source>
      <translation>Kohtaus tarvitsee valinnan, joka on aina tarjolla.</translation>
    </message>
    <message id="campaign.check.no_reminder">
      <source>The fact “{name}” has no reminder.</source>
      <translation>Tiedolta ”{name}” puuttuu muistutus.</translation>
    </message>
    <message id="campaign.check.plain">
      <source>A thread’s name, goal and stakes are plain text, and cannot use “{name}”.</source>
      <translation>Juonen nimi, tavoite ja panos ovat pelkkää tekstiä, eikä niissä voi käyttää nimeä ”{name}”.</translation>
    </message>
    <message id="campaign.check.sequel_after">
      <source>A sequel must list the facts that it follows, in “after”.</source>
      <translation>Jatkokohtauksen on lueteltava kentässä ”after” tiedot, joista se seuraa.</translation>
    </message>
    <message id="campaign.check.thread_lacks">
      <source>The thread has no scene in the slot “{slot}” that always fits.</source>
      <translation>Juonelta puuttuu aina sopiva kohtaus paikasta ”{slot}”.</translation>
    </message>
    <message id="campaign.check.thread_slot">
      <source>An opening, a turn and a climax name their thread, and other scenes do not.</source>
      <translation>Avaus, käänne ja huipennus nimeävät juonensa, muut kohtaukset eivät.</translation>
    </message>
    <message id="campaign.check.twice">
      <source>The id “{name}” is used twice.</source>
      <translation>Tunnusta ”{name}” käytetään kahdesti.</translation>
    </message>
    <message id="campaign.check.unknown.camp">
      <source>There is no camp scene “{name}”.</source>
      <translation>Leirikohtausta ”{name}” ei ole.</translation>
    </message>
    <message id="campaign.check.unknown.condition">
      <source>This game has no condition “{name}”.</source>
      <translation>Tässä pelissä ei ole ehtoa ”{name}”.</translation>
    </message>
    <message id="campaign.check.unknown.creature">
      <source>This game has no creature “{name}”.</source>
      <translation>Tässä pelissä ei ole olentoa ”{name}”.</translation>
    </message>
    <message id="campaign.check.unknown.ending">
      <source>There is no ending “{name}”.</source>
      <translation>Loppua ”{name}” ei ole.</translation>
    </message>
    <message id="campaign.check.unknown.fact">
      <source>Nothing writes the fact “{name}”.</source>
      <translation>Mikään ei kirjaa tietoa ”{name}”.</translation>
    </message>
    <message id="campaign.check.unknown.form">
      <source>{name} asks for a form that the language does not have.</source>
      <translation>{name} pyytää muotoa, jota kielessä ei ole.</translation>
    </message>
    <message id="campaign.check.unknown.goods">
      <source>This game cannot give or take “{name}”.</source>
      <translation>Tässä pelissä ”{name}” ei ole annettavissa eikä otettavissa.</translation>
    </message>
    <message id="campaign.check.unknown.hook">
      <source>There is no hook “{name}”.</source>
      <translation>Koukkua ”{name}” ei ole.</translation>
    </message>
    <message id="campaign.check.unknown.map">
      <source>This game has no map “{name}”.</source>
      <translation>Tässä pelissä ei ole karttaa ”{name}”.</translation>
    </message>
    <message id="campaign.check.unknown.name">
      <source>The name “{name}” is not known in this scene.</source>
      <translation>Nimeä ”{name}” ei tunneta tässä kohtauksessa.</translation>
    </message>
    <message id="campaign.check.unknown.objective">
      <source>This game has no objective “{name}”.</source>
      <translation>Tässä pelissä ei ole tavoitetta ”{name}”.</translation>
    </message>
    <message id="campaign.check.unknown.person">
      <source>There is no person or role “{name}”.</source>
      <translation>Henkilöä tai roolia ”{name}” ei ole.</translation>
    </message>
    <message id="campaign.check.unknown.tag">
      <source>Nobody who can be cast has the tag “{name}”.</source>
      <translation>Kenelläkään rooliin kelpaavalla ei ole tunnistetta ”{name}”.</translation>
    </message>
    <message id="campaign.check.unknown.test">
      <source>This game has no test “{name}”.</source>
      <translation>Tässä pelissä ei ole testiä ”{name}”.</translation>
    </message>
    <message id="campaign.check.unknown.thread">
      <source>There is no thread “{name}”.</source>
      <translation>Juonta ”{name}” ei ole.</translation>
    </message>
    <message id="campaign.check.unread">
      <source>Nothing reads the fact “{name}”.</source>
      <translation>Mikään ei lue tietoa ”{name}”.</translation>
    </message>
  </context>
</TS>
