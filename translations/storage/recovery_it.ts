<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="storage.undo_later_first">
      <source>A later change rests on this one. Undo that first: {what}</source>
      <translation>Una modifica successiva dipende da questa. Annullate prima quella: {what}</translation>
    </message>
  </context>
</TS>
