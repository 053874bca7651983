<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="storage.ambiguous_party">
      <source>{count} parties are called “{name}”. Rename one of them first.</source>
      <translation>{count} gruppi si chiamano «{name}». Prima rinominatene uno.</translation>
    </message>
    <message id="storage.busy">
      <source>Another program is writing to the data. Nothing changed; try again in a moment.</source>
      <translation>Un altro programma sta scrivendo i dati. Non è cambiato nulla: riprovate tra un attimo.</translation>
    </message>
    <message id="storage.create_party">
      <source>New party: {name}</source>
      <translation>Nuovo gruppo: {name}</translation>
    </message>
    <message id="storage.damaged">
      <source>The database {path} is damaged. Open Ciurma’s window to set it aside and go back to a backup.</source>
      <translation>Il database {path} è danneggiato. Aprite la finestra di Ciurma per metterlo da parte e tornare a una copia di sicurezza.</translation>
    </message>
    <message id="storage.damaged_backup">
      <source>The backup {path} is damaged, so nothing was restored.</source>
      <translation>La copia di sicurezza {path} è danneggiata, quindi non è stato ripristinato nulla.</translation>
    </message>
    <message id="storage.disk_full">
      <source>The disk is full, so {path} could not be written. Your last finished action is safe. Free some space and try again.</source>
      <translation>Il disco è pieno, quindi non è stato possibile scrivere {path}. L’ultima azione conclusa è al sicuro. Liberate spazio e riprovate.</translation>
    </message>
    <message id="storage.failed">
      <source>{path} could not be read or written ({cause}). Nothing changed.</source>
      <translation>Impossibile leggere o scrivere {path} ({cause}). Non è cambiato nulla.</translation>
    </message>
    <message id="storage.file.cut_short">
      <source>This party file is cut short or garbled. Copy or export it again.</source>
      <translation>Questo file di gruppo è incompleto o rovinato. Copiatelo o esportatelo di nuovo.</translation>
    </message>
    <message id="storage.file.damaged">
      <source>This party file is damaged: “{part}” cannot be read.</source>
      <translation>Questo file di gruppo è danneggiato: impossibile leggere «{part}».</translation>
    </message>
    <message id="storage.file.foreign">
      <source>This is not a Ciurma party file.</source>
      <translation>Questo non è un file di gruppo di Ciurma.</translation>
    </message>
    <message id="storage.file.import">
      <source>Import: {name}</source>
      <translation>Importazione: {name}</translation>
    </message>
    <message id="storage.file.newer">
      <source>This party file comes from a newer Ciurma (format {version}; this one reads up to {known}). Update Ciurma to open it.</source>
      <translation>Questo file di gruppo viene da una versione più recente di Ciurma (formato {version}; questa legge fino al {known}). Aggiornate Ciurma per aprirlo.</translation>
    </message>
    <message id="storage.file.other_game">
      <source>{name} can only join a party of the game {game}.</source>
      <translation>{name} può unirsi solo a un gruppo di {game}.</translation>
    </message>
    <message id="storage.file.too_large">
      <source>A party file can be at most {limit} MiB.</source>
      <translation>Un file di gruppo può essere al massimo di {limit} MiB.</translation>
    </message>
    <message id="storage.in_use">
      <source>Another Ciurma is using this data folder. Close it and try again; nothing has changed.</source>
      <translation>Un’altra istanza di Ciurma sta usando questa cartella dei dati. Chiudetela e riprovate: non è cambiato nulla.</translation>
    </message>
    <message id="storage.newer">
      <source>{path} was written by a newer Ciurma and has been left untouched. Update Ciurma to open it.</source>
      <translation>{path} è stato scritto da una versione più recente di Ciurma e non è stato toccato. Aggiornate Ciurma per aprirlo.</translation>
    </message>
    <message id="storage.no_such_party">
      <source>No party is called “{name}”.</source>
      <translation>Nessun gruppo si chiama «{name}».</translation>
    </message>
    <message id="storage.nothing_to_redo">
      <source>There is nothing to redo.</source>
      <translation>Non c’è niente da ripetere.</translation>
    </message>
    <message id="storage.nothing_to_undo">
      <source>There is nothing to undo.</source>
      <translation>Non c’è niente da annullare.</translation>
    </message>
    <message id="storage.read_only">
      <source>{path} cannot be written: it is read-only or out of reach. Your last finished action is safe.</source>
      <translation>Impossibile scrivere {path}: è di sola lettura o non è raggiungibile. L’ultima azione conclusa è al sicuro.</translation>
    </message>
    <message id="storage.rename_party">
      <source>Rename the party: {name}</source>
      <translation>Rinomina il gruppo: {name}</translation>
    </message>
    <message id="storage.shelve_archived">
      <source>Archive the party: {name}</source>
      <translation>Archivia il gruppo: {name}</translation>
    </message>
    <message id="storage.shelve_deleted">
      <source>Delete the party: {name}</source>
      <translation>Elimina il gruppo: {name}</translation>
    </message>
    <message id="storage.shelve_in_use">
      <source>Bring back the party: {name}</source>
      <translation>Recupera il gruppo: {name}</translation>
    </message>
    <message id="storage.stale">
      <source>Another program changed this in the meantime, so nothing was written. Try again.</source>
      <translation>Nel frattempo un altro programma ha modificato i dati, quindi non è stato scritto nulla. Riprovate.</translation>
    </message>
    <message id="storage.unreadable_entry">
      <source>This journal entry cannot be read.</source>
      <translation>Questa voce del diario è illeggibile.</translation>
    </message>
    <message id="storage.unreadable_history">
      <source>This step of the history cannot be read, so nothing changed.</source>
      <translation>Questo passo della cronologia è illeggibile, quindi non è cambiato nulla.</translation>
    </message>
  </context>
</TS>
