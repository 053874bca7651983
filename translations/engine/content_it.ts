<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="engine.missing_content" numerus="yes">
      <source>This version of Ciurma no longer has {names:and}. They keep their places but have no effect, and you can play on.</source>
      <translation>
        <numerusform>In questa versione di Ciurma manca una voce: {names:and}. Resta al suo posto senza alcun effetto, e potete continuare a giocare.</numerusform>
        <numerusform>In questa versione di Ciurma mancano alcune voci: {names:and}. Restano al loro posto senza alcun effetto, e potete continuare a giocare.</numerusform>
      </translation>
    </message>
    <message id="engine.newer_party">
      <source>This party was saved by a newer Ciurma (format {version}; this one reads up to {known}). Nothing has been changed. Update Ciurma to open it.</source>
      <translation>Questo gruppo è stato salvato da una versione più recente di Ciurma (formato {version}; questa legge fino al {known}). Non è stato modificato nulla. Aggiornate Ciurma per aprirlo.</translation>
    </message>
    <message id="engine.no_such_content">
      <source>“{name}” is not in this version of Ciurma.</source>
      <translation>«{name}» non c’è in questa versione di Ciurma.</translation>
    </message>
  </context>
</TS>
