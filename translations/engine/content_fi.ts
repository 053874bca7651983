<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="engine.missing_content" numerus="yes">
      <source>This version of Ciurma no longer has {names:and}. They keep their places but have no effect, and you can play on.</source>
      <translation>
        <numerusform>Tästä Ciurman versiosta puuttuu {names:and}. Se pysyy paikallaan mutta ei vaikuta mihinkään, ja voitte jatkaa peliä.</numerusform>
        <numerusform>Tästä Ciurman versiosta puuttuvat {names:and}. Ne pysyvät paikallaan mutta eivät vaikuta mihinkään, ja voitte jatkaa peliä.</numerusform>
      </translation>
    </message>
    <message id="engine.newer_party">
      <source>This party was saved by a newer Ciurma (format {version}; this one reads up to {known}). Nothing has been changed. Update Ciurma to open it.</source>
      <translation>Tämä seurue on tallennettu uudemmalla Ciurmalla (muoto {version}; tämä lukee enintään muotoa {known}). Mitään ei ole muutettu. Päivitä Ciurma, niin seurue aukeaa.</translation>
    </message>
    <message id="engine.no_such_content">
      <source>“{name}” is not in this version of Ciurma.</source>
      <translation>”{name}” ei ole tässä Ciurman versiossa.</translation>
    </message>
  </context>
</TS>
