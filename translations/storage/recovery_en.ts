<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="storage.found_unreadable">
      <source>Damaged, and not wholly readable: {records:and}. The rest is here, and an earlier backup may hold it all.</source>
      <translation>Damaged, and not wholly readable: {records:and}. The rest is here, and an earlier backup may hold it all.</translation>
    </message>
    <message id="storage.later_flawed">
      <source>{offer}

There is also a later copy, in which some records cannot be read. You will find it under Backups, in the menu.</source>
      <translation>{offer}

There is also a later copy, in which some records cannot be read. You will find it under Backups, in the menu.</translation>
    </message>
    <message id="storage.missing_with_backups" numerus="yes">
      <source>The database {path} is missing, but there are {n} backups of it. Open Ciurma’s window to restore one.</source>
      <translation>
        <numerusform>The database {path} is missing, but there is a backup of it. Open Ciurma’s window to restore it.</numerusform>
        <numerusform>The database {path} is missing, but there are {n} backups of it. Open Ciurma’s window to restore one.</numerusform>
      </translation>
    </message>
    <message id="storage.not_rescued">
      <source>The database has been deleted, and your play exists only in this window: do not close it yet. Ciurma keeps trying to save it. {cause}</source>
      <translation>The database has been deleted, and your play exists only in this window: do not close it yet. Ciurma keeps trying to save it. {cause}</translation>
    </message>
    <message id="storage.party_damaged">
      <source>“{name}” cannot be opened, because some of its records are damaged. Nothing has been changed. Look for an earlier copy under Backups, in the menu.</source>
      <translation>“{name}” cannot be opened, because some of its records are damaged. Nothing has been changed. Look for an earlier copy under Backups, in the menu.</translation>
    </message>
    <message id="storage.record.creature">
      <source>the creature “{name}”</source>
      <translation>the creature “{name}”</translation>
    </message>
    <message id="storage.record.history">
      <source>part of the undo history</source>
      <translation>part of the undo history</translation>
    </message>
    <message id="storage.record.journal" numerus="yes">
      <source>{n} entries in the journal of “{name}”</source>
      <translation>
        <numerusform>an entry in the journal of “{name}”</numerusform>
        <numerusform>{n} entries in the journal of “{name}”</numerusform>
      </translation>
    </message>
    <message id="storage.record.part">
      <source>{key} in “{name}”</source>
      <translation>{key} in “{name}”</translation>
    </message>
    <message id="storage.record.party">
      <source>the party “{name}”</source>
      <translation>the party “{name}”</translation>
    </message>
    <message id="storage.record.picture">
      <source>the picture “{name}”</source>
      <translation>the picture “{name}”</translation>
    </message>
    <message id="storage.record.table">
      <source>the table “{name}”</source>
      <translation>the table “{name}”</translation>
    </message>
    <message id="storage.rescued">
      <source>The database was deleted or replaced while it was open. Ciurma has written it again in {path}, and nothing is lost.</source>
      <translation>The database was deleted or replaced while it was open. Ciurma has written it again in {path}, and nothing is lost.</translation>
    </message>
    <message id="storage.undo_later_first">
      <source>A later change rests on this one. Undo that first: {what}</source>
      <translation>A later change rests on this one. Undo that first: {what}</translation>
    </message>
  </context>
</TS>
