<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="shell.add_note">
      <source>Add a note</source>
      <translation>Lisää muistiinpano</translation>
    </message>
    <message id="shell.add_opponent">
      <source>Add an opponent from the bestiary</source>
      <translation>Lisää vastustaja bestiaarista</translation>
    </message>
    <message id="shell.amount">
      <source>{default} (from {low} to {high})</source>
      <translation>{default} (väliltä {low}–{high})</translation>
    </message>
    <message id="shell.ask_oracle">
      <source>Ask the oracle</source>
      <translation>Kysy oraakkelilta</translation>
    </message>
    <message id="shell.back">
      <source>Back</source>
      <translation>Takaisin</translation>
    </message>
    <message id="shell.chance">
      <source>{chance} chance</source>
      <translation>{chance}:n todennäköisyys</translation>
    </message>
    <message id="shell.copy_entry">
      <source>Copy the entry</source>
      <translation>Kopioi merkintä</translation>
    </message>
    <message id="shell.correct">
      <source>Correct: {what}</source>
      <translation>Korjaa: {what}</translation>
    </message>
    <message id="shell.correct_a_number">
      <source>Correct a number</source>
      <translation>Korjaa lukua</translation>
    </message>
    <message id="shell.corrected">
      <source>{what} set to {value}</source>
      <translation>{what} on nyt {value}</translation>
    </message>
    <message id="shell.die_face">
      <source>I rolled {face}</source>
      <translation>Heitin {face}</translation>
    </message>
    <message id="shell.drawer">
      <source>Journal and dice</source>
      <translation>Päiväkirja ja nopat</translation>
    </message>
    <message id="shell.edge.advantage">
      <source>Advantage</source>
      <translation>Etu</translation>
    </message>
    <message id="shell.edge.disadvantage">
      <source>Disadvantage</source>
      <translation>Haitta</translation>
    </message>
    <message id="shell.edge.normal">
      <source>Plain roll</source>
      <translation>Tavallinen heitto</translation>
    </message>
    <message id="shell.enter">
      <source>Enter</source>
      <translation>Enter</translation>
    </message>
    <message id="shell.faces">
      <source>faces</source>
      <translation>silmäluvut</translation>
    </message>
    <message id="shell.go_on">
      <source>Go on</source>
      <translation>Jatka</translation>
    </message>
    <message id="shell.help_faces" numerus="yes">
      <source>Roll {dice}, then type or tap both faces.</source>
      <translation>
        <numerusform>Heitä {dice} ja näppäile tai napauta silmäluku.</numerusform>
        <numerusform>Heitä {dice} ja näppäile tai napauta molemmat silmäluvut.</numerusform>
      </translation>
    </message>
    <message id="shell.help_hits">
      <source>Roll {dice}. Type how many show {least} or more, or all the faces with spaces, then Enter.</source>
      <translation>Heitä {dice}. Kirjoita, monessako nopassa on vähintään {least}, tai kaikki silmäluvut välilyönnein, ja paina Enter.</translation>
    </message>
    <message id="shell.help_second_die">
      <source>First die: {face}. Now the second.</source>
      <translation>Ensimmäisestä nopasta tuli {face}. Nyt toinen.</translation>
    </message>
    <message id="shell.help_total">
      <source>Roll {dice}. Type the total, or the faces with spaces, then Enter.</source>
      <translation>Heitä {dice}. Kirjoita summa tai silmäluvut välilyönnein ja paina Enter.</translation>
    </message>
    <message id="shell.help_two_totals">
      <source>Roll {dice}, in two goes. Type both totals, or all the faces, with spaces, then Enter.</source>
      <translation>Heitä {dice} kahdessa erässä. Kirjoita molemmat summat tai kaikki silmäluvut välilyönnein ja paina Enter.</translation>
    </message>
    <message id="shell.help_typed_faces" numerus="yes">
      <source>Roll {dice}. Type the faces with spaces, then Enter.</source>
      <translation>
        <numerusform>Heitä {dice}. Kirjoita silmäluku ja paina Enter.</numerusform>
        <numerusform>Heitä {dice}. Kirjoita silmäluvut välilyönnein ja paina Enter.</numerusform>
      </translation>
    </message>
    <message id="shell.hits_or_faces">
      <source>hits or faces</source>
      <translation>osumat tai nopat</translation>
    </message>
    <message id="shell.impossible">
      <source>impossible</source>
      <translation>mahdoton</translation>
    </message>
    <message id="shell.key.cards">
      <source>Go to the next card</source>
      <translation>Siirry seuraavaan korttiin</translation>
    </message>
    <message id="shell.key.dice">
      <source>Enter a real die, or pick an option</source>
      <translation>Syötä oman nopan silmäluku tai valitse vaihtoehto</translation>
    </message>
    <message id="shell.key.escape">
      <source>Give the keys back from a text field</source>
      <translation>Poistu tekstikentästä</translation>
    </message>
    <message id="shell.key.next">
      <source>Take the highlighted step, or let the app roll</source>
      <translation>Tee korostettu toiminto tai anna sovelluksen heittää</translation>
    </message>
    <message id="shell.key.other_steps">
      <source>Go to the other steps</source>
      <translation>Siirry muihin toimintoihin</translation>
    </message>
    <message id="shell.key.selectors">
      <source>Change the target, weapon or defence</source>
      <translation>Vaihda kohdetta, asetta tai puolustusta</translation>
    </message>
    <message id="shell.less">
      <source>One less</source>
      <translation>Yksi vähemmän</translation>
    </message>
    <message id="shell.more">
      <source>One more</source>
      <translation>Yksi lisää</translation>
    </message>
    <message id="shell.more_steps">
      <source>More</source>
      <translation>Muut</translation>
    </message>
    <message id="shell.not_numbers">
      <source>“{text}” is not a number. Type whole numbers, with spaces between them.</source>
      <translation>”{text}” ei ole luku. Kirjoita kokonaislukuja välilyönnein erotettuina.</translation>
    </message>
    <message id="shell.open_sheet">
      <source>Open the sheet</source>
      <translation>Avaa hahmolomake</translation>
    </message>
    <message id="shell.optional">
      <source>You may leave this empty</source>
      <translation>Tämän voi jättää tyhjäksi</translation>
    </message>
    <message id="shell.oracle">
      <source>Oracle</source>
      <translation>Oraakkeli</translation>
    </message>
    <message id="shell.pick_figure">
      <source>Pick this one</source>
      <translation>Valitse tämä</translation>
    </message>
    <message id="shell.question">
      <source>The open question</source>
      <translation>Avoin kysymys</translation>
    </message>
    <message id="shell.roll">
      <source>Roll for me</source>
      <translation>Heitä puolestani</translation>
    </message>
    <message id="shell.roll_short">
      <source>Roll</source>
      <translation>Heitä</translation>
    </message>
    <message id="shell.rule_failure">
      <source>No roll: it fails</source>
      <translation>Epäonnistuu heittämättä</translation>
    </message>
    <message id="shell.rule_success">
      <source>No roll: it succeeds</source>
      <translation>Onnistuu heittämättä</translation>
    </message>
    <message id="shell.ruling">
      <source>Ruling</source>
      <translation>Pöytä päättää</translation>
    </message>
    <message id="shell.selector">
      <source>{name}: {value}</source>
      <translation>{name}: {value}</translation>
    </message>
    <message id="shell.space">
      <source>Space</source>
      <translation>Väli</translation>
    </message>
    <message id="shell.table_menu">
      <source>Change the scene</source>
      <translation>Muuta kohtausta</translation>
    </message>
    <message id="shell.total_or_faces">
      <source>total or faces</source>
      <translation>summa tai nopat</translation>
    </message>
    <message id="shell.your_answer">
      <source>Your answer</source>
      <translation>Vastauksesi</translation>
    </message>
    <message id="shell.your_dice">
      <source>Your dice</source>
      <translation>Noppasi</translation>
    </message>
  </context>
</TS>
