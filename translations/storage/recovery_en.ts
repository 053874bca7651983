<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="storage.undo_later_first">
      <source>A later change rests on this one. Undo that first: {what}</source>
      <translation>A later change rests on this one. Undo that first: {what}</translation>
    </message>
  </context>
</TS>
