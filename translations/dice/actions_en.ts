<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="dice.advantage">
      <source>Advantage</source>
      <translation>Advantage</translation>
    </message>
    <message id="dice.disadvantage">
      <source>Disadvantage</source>
      <translation>Disadvantage</translation>
    </message>
    <message id="dice.kept_higher">
      <source>{edge}: the higher of {total} and {other}</source>
      <translation>{edge}: the higher of {total} and {other}</translation>
    </message>
    <message id="dice.kept_lower">
      <source>{edge}: the lower of {total} and {other}</source>
      <translation>{edge}: the lower of {total} and {other}</translation>
    </message>
    <message id="dice.oracle.answer.no">
      <source>No.</source>
      <translation>No.</translation>
    </message>
    <message id="dice.oracle.answer.no_and">
      <source>No, and it goes further than that.</source>
      <translation>No, and it goes further than that.</translation>
    </message>
    <message id="dice.oracle.answer.no_but">
      <source>No, but something makes up for it.</source>
      <translation>No, but something makes up for it.</translation>
    </message>
    <message id="dice.oracle.answer.yes">
      <source>Yes.</source>
      <translation>Yes.</translation>
    </message>
    <message id="dice.oracle.answer.yes_and">
      <source>Yes, and there is more to it.</source>
      <translation>Yes, and there is more to it.</translation>
    </message>
    <message id="dice.oracle.answer.yes_but">
      <source>Yes, but there is a catch.</source>
      <translation>Yes, but there is a catch.</translation>
    </message>
    <message id="dice.oracle.answered">
      <source>“{question}” The oracle: {answer}</source>
      <translation>“{question}” The oracle: {answer}</translation>
    </message>
    <message id="dice.oracle.ask">
      <source>Ask the oracle a yes-or-no question</source>
      <translation>Ask the oracle a yes-or-no question</translation>
    </message>
    <message id="dice.oracle.example">
      <source>Is the door locked? (Or just say it aloud.)</source>
      <translation>Is the door locked? (Or just say it aloud.)</translation>
    </message>
    <message id="dice.oracle.likelihood">
      <source>Likelihood</source>
      <translation>Likelihood</translation>
    </message>
    <message id="dice.oracle.odds.almost_certain">
      <source>Almost certain ({chance})</source>
      <translation>Almost certain ({chance})</translation>
    </message>
    <message id="dice.oracle.odds.even">
      <source>Even odds ({chance})</source>
      <translation>Even odds ({chance})</translation>
    </message>
    <message id="dice.oracle.odds.likely">
      <source>Likely ({chance})</source>
      <translation>Likely ({chance})</translation>
    </message>
    <message id="dice.oracle.odds.unlikely">
      <source>Unlikely ({chance})</source>
      <translation>Unlikely ({chance})</translation>
    </message>
    <message id="dice.oracle.odds.very_unlikely">
      <source>Very unlikely ({chance})</source>
      <translation>Very unlikely ({chance})</translation>
    </message>
    <message id="dice.oracle.roll">
      <source>Yes if the first die is {target} or less</source>
      <translation>Yes if the first die is {target} or less</translation>
    </message>
    <message id="dice.oracle.said">
      <source>The oracle: {answer}</source>
      <translation>The oracle: {answer}</translation>
    </message>
    <message id="dice.oracle.second_die">
      <source>Second die: 1 adds “and…”, 6 adds “but…”</source>
      <translation>Second die: 1 adds “and…”, 6 adds “but…”</translation>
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
      <translation>A party can save at most {limit} trays.</translation>
    </message>
  </context>
</TS>
