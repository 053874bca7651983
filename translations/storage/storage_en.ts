<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="storage.ambiguous_party">
      <source>{count} parties are called “{name}”. Rename one of them first.</source>
      <translation>{count} parties are called “{name}”. Rename one of them first.</translation>
    </message>
    <message id="storage.busy">
      <source>Another program is writing to the data. Nothing changed; try again in a moment.</source>
      <translation>Another program is writing to the data. Nothing changed; try again in a moment.</translation>
    </message>
    <message id="storage.create_party">
      <source>New party: {name}</source>
      <translation>New party: {name}</translation>
    </message>
    <message id="storage.damaged">
      <source>The database {path} is damaged. Open Ciurma’s window to set it aside and go back to a backup.</source>
      <translation>The database {path} is damaged. Open Ciurma’s window to set it aside and go back to a backup.</translation>
    </message>
    <message id="storage.damaged_backup">
      <source>The backup {path} is damaged, so nothing was restored.</source>
      <translation>The backup {path} is damaged, so nothing was restored.</translation>
    </message>
    <message id="storage.disk_full">
      <source>The disk is full, so {path} could not be written. Your last finished action is safe. Free some space and try again.</source>
      <translation>The disk is full, so {path} could not be written. Your last finished action is safe. Free some space and try again.</translation>
    </message>
    <message id="storage.failed">
      <source>{path} could not be read or written ({cause}). Nothing changed.</source>
      <translation>{path} could not be read or written ({cause}). Nothing changed.</translation>
    </message>
    <message id="storage.file.cut_short">
      <source>This party file is cut short or garbled. Copy or export it again.</source>
      <translation>This party file is cut short or garbled. Copy or export it again.</translation>
    </message>
    <message id="storage.file.damaged">
      <source>This party file is damaged: “{part}” cannot be read.</source>
      <translation>This party file is damaged: “{part}” cannot be read.</translation>
    </message>
    <message id="storage.file.foreign">
      <source>This is not a Ciurma party file.</source>
      <translation>This is not a Ciurma party file.</translation>
    </message>
    <message id="storage.file.import">
      <source>Import: {name}</source>
      <translation>Import: {name}</translation>
    </message>
    <message id="storage.file.newer">
      <source>This party file comes from a newer Ciurma (format {version}; this one reads up to {known}). Update Ciurma to open it.</source>
      <translation>This party file comes from a newer Ciurma (format {version}; this one reads up to {known}). Update Ciurma to open it.</translation>
    </message>
    <message id="storage.file.other_game">
      <source>{name} can only join a party of the game {game}.</source>
      <translation>{name} can only join a party of the game {game}.</translation>
    </message>
    <message id="storage.file.too_large">
      <source>A party file can be at most {limit} MiB.</source>
      <translation>A party file can be at most {limit} MiB.</translation>
    </message>
    <message id="storage.in_use">
      <source>Another Ciurma is using this data folder. Close it and try again; nothing has changed.</source>
      <translation>Another Ciurma is using this data folder. Close it and try again; nothing has changed.</translation>
    </message>
    <message id="storage.newer">
      <source>{path} was written by a newer Ciurma and has been left untouched. Update Ciurma to open it.</source>
      <translation>{path} was written by a newer Ciurma and has been left untouched. Update Ciurma to open it.</translation>
    </message>
    <message id="storage.no_such_party">
      <source>No party is called “{name}”.</source>
      <translation>No party is called “{name}”.</translation>
    </message>
    <message id="storage.nothing_to_redo">
      <source>There is nothing to redo.</source>
      <translation>There is nothing to redo.</translation>
    </message>
    <message id="storage.nothing_to_undo">
      <source>There is nothing to undo.</source>
      <translation>There is nothing to undo.</translation>
    </message>
    <message id="storage.read_only">
      <source>{path} cannot be written: it is read-only or out of reach. Your last finished action is safe.</source>
      <translation>{path} cannot be written: it is read-only or out of reach. Your last finished action is safe.</translation>
    </message>
    <message id="storage.rename_party">
      <source>Rename the party: {name}</source>
      <translation>Rename the party: {name}</translation>
    </message>
    <message id="storage.shelve_archived">
      <source>Archive the party: {name}</source>
      <translation>Archive the party: {name}</translation>
    </message>
    <message id="storage.shelve_deleted">
      <source>Delete the party: {name}</source>
      <translation>Delete the party: {name}</translation>
    </message>
    <message id="storage.shelve_in_use">
      <source>Bring back the party: {name}</source>
      <translation>Bring back the party: {name}</translation>
    </message>
    <message id="storage.stale">
      <source>Another program changed this in the meantime, so nothing was written. Try again.</source>
      <translation>Another program changed this in the meantime, so nothing was written. Try again.</translation>
    </message>
    <message id="storage.unreadable_entry">
      <source>This journal entry cannot be read.</source>
      <translation>This journal entry cannot be read.</translation>
    </message>
    <message id="storage.unreadable_history">
      <source>This step of the history cannot be read, so nothing changed.</source>
      <translation>This step of the history cannot be read, so nothing changed.</translation>
    </message>
  </context>
</TS>
