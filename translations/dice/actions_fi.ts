<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="dice.advantage">
      <source>Advantage</source>
      <translation>Etu</translation>
    </message>
    <message id="dice.disadvantage">
      <source>Disadvantage</source>
      <translation>Haitta</translation>
    </message>
    <message id="dice.kept_higher">
      <source>{edge}: the higher of {total} and {other}</source>
      <translation>{edge}: suurempi tuloksista {total} ja {other}</translation>
    </message>
    <message id="dice.kept_lower">
      <source>{edge}: the lower of {total} and {other}</source>
      <translation>{edge}: pienempi tuloksista {total} ja {other}</translation>
    </message>
    <message id="dice.oracle.answer.no">
      <source>No.</source>
      <translation>Ei.</translation>
    </message>
    <message id="dice.oracle.answer.no_and">
      <source>No, and it goes further than that.</source>
      <translation>Ei, eikä siinä vielä kaikki.</translation>
    </message>
    <message id="dice.oracle.answer.no_but">
      <source>No, but something makes up for it.</source>
      <translation>Ei, mutta jokin tasoittaa tilannetta.</translation>
    </message>
    <message id="dice.oracle.answer.yes">
      <source>Yes.</source>
      <translation>Kyllä.</translation>
    </message>
    <message id="dice.oracle.answer.yes_and">
      <source>Yes, and there is more to it.</source>
      <translation>Kyllä, ja enemmänkin.</translation>
    </message>
    <message id="dice.oracle.answer.yes_but">
      <source>Yes, but there is a catch.</source>
      <translation>Kyllä, mutta matkassa on mutka.</translation>
    </message>
    <message id="dice.oracle.answered">
      <source>“{question}” The oracle: {answer}</source>
      <translation>”{question}” Oraakkeli: {answer}</translation>
    </message>
    <message id="dice.oracle.ask">
      <source>Ask the oracle a yes-or-no question</source>
      <translation>Esitä oraakkelille kyllä/ei-kysymys</translation>
    </message>
    <message id="dice.oracle.example">
      <source>Is the door locked? (Or just say it aloud.)</source>
      <translation>Onko ovi lukossa? (Tai kysy vain ääneen.)</translation>
    </message>
    <message id="dice.oracle.likelihood">
      <source>Likelihood</source>
      <translation>Todennäköisyys</translation>
    </message>
    <message id="dice.oracle.odds.almost_certain">
      <source>Almost certain ({chance})</source>
      <translation>Lähes varmaa ({chance})</translation>
    </message>
    <message id="dice.oracle.odds.even">
      <source>Even odds ({chance})</source>
      <translation>Siinä ja siinä ({chance})</translation>
    </message>
    <message id="dice.oracle.odds.likely">
      <source>Likely ({chance})</source>
      <translation>Todennäköistä ({chance})</translation>
    </message>
    <message id="dice.oracle.odds.unlikely">
      <source>Unlikely ({chance})</source>
      <translation>Epätodennäköistä ({chance})</translation>
    </message>
    <message id="dice.oracle.odds.very_unlikely">
      <source>Very unlikely ({chance})</source>
      <translation>Lähes mahdotonta ({chance})</translation>
    </message>
    <message id="dice.oracle.roll">
      <source>Yes if the first die is {target} or less</source>
      <translation>Kyllä, jos 1. noppa on enintään {target}</translation>
    </message>
    <message id="dice.oracle.said">
      <source>The oracle: {answer}</source>
      <translation>Oraakkeli: {answer}</translation>
    </message>
    <message id="dice.oracle.second_die">
      <source>Second die: 1 adds “and…”, 6 adds “but…”</source>
      <translation>Toinen noppa: 1 lisää ”ja…”, 6 lisää ”mutta…”</translation>
    </message>
    <message id="dice.rolled">
      <source>{formula}: {outcome}</source>
      <translation>{formula}: {outcome}</translation>
    </message>
    <message id="dice.rolled_for">
      <source>{name} ({formula}): {outcome}</source>
      <translation>{name} ({formula}): {outcome}</translation>
    </message>
    <message id="dice.too_many_trays">
      <source>A party can save at most {limit} trays.</source>
      <translation>Seurue voi tallentaa enintään {limit} heittoa.</translation>
    </message>
  </context>
</TS>
