<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="shell.back_up_now">
      <source>Back up now</source>
      <translation>Crea una copia adesso</translation>
    </message>
    <message id="shell.backup">
      <source>{day}, {time} ({reason})</source>
      <translation>{day}, {time} ({reason})</translation>
    </message>
    <message id="shell.backup_reason.daily">
      <source>daily</source>
      <translation>giornaliera</translation>
    </message>
    <message id="shell.backup_reason.manual">
      <source>made on request</source>
      <translation>su richiesta</translation>
    </message>
    <message id="shell.backup_reason.migration">
      <source>before an update</source>
      <translation>prima di un aggiornamento</translation>
    </message>
    <message id="shell.backup_reason.restore">
      <source>before a restore</source>
      <translation>prima di un ripristino</translation>
    </message>
    <message id="shell.backup_reason.session">
      <source>end of a game session</source>
      <translation>a fine sessione</translation>
    </message>
    <message id="shell.backups_help">
      <source>A backup holds every party and the whole library. Restoring one first backs up what you have now. They are kept in {path}.</source>
      <translation>Una copia contiene tutti i gruppi e l’intera raccolta. Prima di un ripristino viene salvata una copia dello stato attuale. Le copie si trovano in {path}.</translation>
    </message>
    <message id="shell.backups_title">
      <source>Backups</source>
      <translation>Copie di sicurezza</translation>
    </message>
    <message id="shell.cannot_open">
      <source>Your data cannot be opened</source>
      <translation>Impossibile aprire i dati</translation>
    </message>
    <message id="shell.damaged">
      <source>The database is damaged</source>
      <translation>Il database è danneggiato</translation>
    </message>
    <message id="shell.damaged_no_backup">
      <source>It has been set aside, untouched, in {path}.

There is no good backup, so Ciurma starts empty. Party files that you exported can be imported again.</source>
      <translation>È stato messo da parte, intatto, in {path}.

Non ci sono copie di sicurezza valide, quindi Ciurma riparte da zero. Potete importare di nuovo i file di gruppo che avete esportato.</translation>
    </message>
    <message id="shell.damaged_offer">
      <source>It has been set aside, untouched, in {path}.

The newest good backup: {backup}.
Its parties: {parties}.</source>
      <translation>È stato messo da parte, intatto, in {path}.

La copia valida più recente è del {backup}.
Contiene questi gruppi: {parties}.</translation>
    </message>
    <message id="shell.export_character">
      <source>Export the character…</source>
      <translation>Esporta il personaggio…</translation>
    </message>
    <message id="shell.game_in_progress">
      <source>A game is in progress</source>
      <translation>C’è una partita in corso</translation>
    </message>
    <message id="shell.missing">
      <source>The database is missing</source>
      <translation>Il database non c’è più</translation>
    </message>
    <message id="shell.missing_offer">
      <source>The newest good backup: {backup}.
Its parties: {parties}.</source>
      <translation>La copia valida più recente è del {backup}.
Contiene questi gruppi: {parties}.</translation>
    </message>
    <message id="shell.move_character">
      <source>Move to another party</source>
      <translation>Sposta in un altro gruppo</translation>
    </message>
    <message id="shell.moved">
      <source>{name} is now in the party “{party}”.</source>
      <translation>Ora {name} è nel gruppo «{party}».</translation>
    </message>
    <message id="shell.no_other_party">
      <source>no other party plays this game</source>
      <translation>nessun altro gruppo usa questo gioco</translation>
    </message>
    <message id="shell.party_files">
      <source>Ciurma files (*.ciurma)</source>
      <translation>File di Ciurma (*.ciurma)</translation>
    </message>
    <message id="shell.restore">
      <source>Restore</source>
      <translation>Ripristina</translation>
    </message>
    <message id="shell.restored">
      <source>Restored: {backup}</source>
      <translation>È stata ripristinata la copia del {backup}.</translation>
    </message>
    <message id="shell.saved_as">
      <source>Saved as {path}</source>
      <translation>Salvato in {path}</translation>
    </message>
    <message id="shell.start_empty">
      <source>Start empty</source>
      <translation>Riparti da zero</translation>
    </message>
    <message id="shell.try_again">
      <source>Try again</source>
      <translation>Riprova</translation>
    </message>
  </context>
</TS>
