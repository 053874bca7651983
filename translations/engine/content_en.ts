<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="engine.missing_content" numerus="yes">
      <source>This version of Ciurma no longer has {names:and}. They keep their places but have no effect, and you can play on.</source>
      <translation>
        <numerusform>This version of Ciurma no longer has {names:and}. It keeps its place but has no effect, and you can play on.</numerusform>
        <numerusform>This version of Ciurma no longer has {names:and}. They keep their places but have no effect, and you can play on.</numerusform>
      </translation>
    </message>
    <message id="engine.newer_party">
      <source>This party was saved by a newer Ciurma (format {version}; this one reads up to {known}). Nothing has been changed. Update Ciurma to open it.</source>
      <translation>This party was saved by a newer Ciurma (format {version}; this one reads up to {known}). Nothing has been changed. Update Ciurma to open it.</translation>
    </message>
    <message id="engine.no_such_content">
      <source>“{name}” is not in this version of Ciurma.</source>
      <translation>“{name}” is not in this version of Ciurma.</translation>
    </message>
  </context>
</TS>
