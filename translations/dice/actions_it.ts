<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="dice.advantage">
      <source>Advantage</source>
      <translation>Vantaggio</translation>
    </message>
    <message id="dice.disadvantage">
      <source>Disadvantage</source>
      <translation>Svantaggio</translation>
    </message>
    <message id="dice.kept_higher">
      <source>{edge}: the higher of {total} and {other}</source>
      <translation>{edge}: il più alto tra {total} e {other}</translation>
    </message>
    <message id="dice.kept_lower">
      <source>{edge}: the lower of {total} and {other}</source>
      <translation>{edge}: il più basso tra {total} e {other}</translation>
    </message>
    <message id="dice.oracle.answer.no">
      <source>No.</source>
      <translation>No.</translation>
    </message>
    <message id="dice.oracle.answer.no_and">
      <source>No, and it goes further than that.</source>
      <translation>No, e c’è di peggio.</translation>
    </message>
    <message id="dice.oracle.answer.no_but">
      <source>No, but something makes up for it.</source>
      <translation>No, ma non tutto è perduto.</translation>
    </message>
    <message id="dice.oracle.answer.yes">
      <source>Yes.</source>
      <translation>Sì.</translation>
    </message>
    <message id="dice.oracle.answer.yes_and">
      <source>Yes, and there is more to it.</source>
      <translation>Sì, e c’è dell’altro.</translation>
    </message>
    <message id="dice.oracle.answer.yes_but">
      <source>Yes, but there is a catch.</source>
      <translation>Sì, ma c’è un intoppo.</translation>
    </message>
    <message id="dice.oracle.answered">
      <source>“{question}” The oracle: {answer}</source>
      <translation>«{question}» L’oracolo: {answer}</translation>
    </message>
    <message id="dice.oracle.ask">
      <source>Ask the oracle a yes-or-no question</source>
      <translation>Fate all’oracolo una domanda da sì o no</translation>
    </message>
    <message id="dice.oracle.example">
      <source>Is the door locked? (Or just say it aloud.)</source>
      <translation>La porta è chiusa a chiave? (O chiedetelo a voce.)</translation>
    </message>
    <message id="dice.oracle.likelihood">
      <source>Likelihood</source>
      <translation>Probabilità</translation>
    </message>
    <message id="dice.oracle.odds.almost_certain">
      <source>Almost certain ({chance})</source>
      <translation>Quasi certo ({chance})</translation>
    </message>
    <message id="dice.oracle.odds.even">
      <source>Even odds ({chance})</source>
      <translation>Alla pari ({chance})</translation>
    </message>
    <message id="dice.oracle.odds.likely">
      <source>Likely ({chance})</source>
      <translation>Probabile ({chance})</translation>
    </message>
    <message id="dice.oracle.odds.unlikely">
      <source>Unlikely ({chance})</source>
      <translation>Improbabile ({chance})</translation>
    </message>
    <message id="dice.oracle.odds.very_unlikely">
      <source>Very unlikely ({chance})</source>
      <translation>Molto improbabile ({chance})</translation>
    </message>
    <message id="dice.oracle.roll">
      <source>Yes if the first die is {target} or less</source>
      <translation>Sì se il primo dado fa {target} o meno</translation>
    </message>
    <message id="dice.oracle.said">
      <source>The oracle: {answer}</source>
      <translation>L’oracolo: {answer}</translation>
    </message>
    <message id="dice.oracle.second_die">
      <source>Second die: 1 adds “and…”, 6 adds “but…”</source>
      <translation>Secondo dado: 1 aggiunge «e…», 6 aggiunge «ma…»</translation>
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
      <translation>Un gruppo può salvare al massimo {limit} tiri.</translation>
    </message>
  </context>
</TS>
