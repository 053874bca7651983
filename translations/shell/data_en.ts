<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="shell.back_up_now">
      <source>Back up now</source>
      <translation>Back up now</translation>
    </message>
    <message id="shell.backup">
      <source>{day}, {time} ({reason})</source>
      <translation>{day}, {time} ({reason})</translation>
    </message>
    <message id="shell.backup_reason.daily">
      <source>daily</source>
      <translation>daily</translation>
    </message>
    <message id="shell.backup_reason.manual">
      <source>made on request</source>
      <translation>made on request</translation>
    </message>
    <message id="shell.backup_reason.migration">
      <source>before an update</source>
      <translation>before an update</translation>
    </message>
    <message id="shell.backup_reason.restore">
      <source>before a restore</source>
      <translation>before a restore</translation>
    </message>
    <message id="shell.backup_reason.session">
      <source>end of a game session</source>
      <translation>end of a game session</translation>
    </message>
    <message id="shell.backups_help">
      <source>A backup holds every party and the whole library. Restoring one first backs up what you have now. They are kept in {path}.</source>
      <translation>A backup holds every party and the whole library. Restoring one first backs up what you have now. They are kept in {path}.</translation>
    </message>
    <message id="shell.backups_title">
      <source>Backups</source>
      <translation>Backups</translation>
    </message>
    <message id="shell.cannot_open">
      <source>Your data cannot be opened</source>
      <translation>Your data cannot be opened</translation>
    </message>
    <message id="shell.damaged">
      <source>The database is damaged</source>
      <translation>The database is damaged</translation>
    </message>
    <message id="shell.damaged_no_backup">
      <source>It has been set aside, untouched, in {path}.

There is no good backup, so Ciurma starts empty. Party files that you exported can be imported again.</source>
      <translation>It has been set aside, untouched, in {path}.

There is no good backup, so Ciurma starts empty. Party files that you exported can be imported again.</translation>
    </message>
    <message id="shell.damaged_offer">
      <source>It has been set aside, untouched, in {path}.

The newest good backup: {backup}.
Its parties: {parties}.</source>
      <translation>It has been set aside, untouched, in {path}.

The newest good backup: {backup}.
Its parties: {parties}.</translation>
    </message>
    <message id="shell.export_character">
      <source>Export the character…</source>
      <translation>Export the character…</translation>
    </message>
    <message id="shell.game_in_progress">
      <source>A game is in progress</source>
      <translation>A game is in progress</translation>
    </message>
    <message id="shell.missing">
      <source>The database is missing</source>
      <translation>The database is missing</translation>
    </message>
    <message id="shell.missing_offer">
      <source>The newest good backup: {backup}.
Its parties: {parties}.</source>
      <translation>The newest good backup: {backup}.
Its parties: {parties}.</translation>
    </message>
    <message id="shell.move_character">
      <source>Move to another party</source>
      <translation>Move to another party</translation>
    </message>
    <message id="shell.moved">
      <source>{name} is now in the party “{party}”.</source>
      <translation>{name} is now in the party “{party}”.</translation>
    </message>
    <message id="shell.no_other_party">
      <source>no other party plays this game</source>
      <translation>no other party plays this game</translation>
    </message>
    <message id="shell.party_files">
      <source>Ciurma files (*.ciurma)</source>
      <translation>Ciurma files (*.ciurma)</translation>
    </message>
    <message id="shell.restore">
      <source>Restore</source>
      <translation>Restore</translation>
    </message>
    <message id="shell.restored">
      <source>Restored: {backup}</source>
      <translation>Restored: {backup}</translation>
    </message>
    <message id="shell.saved_as">
      <source>Saved as {path}</source>
      <translation>Saved as {path}</translation>
    </message>
    <message id="shell.start_empty">
      <source>Start empty</source>
      <translation>Start empty</translation>
    </message>
    <message id="shell.try_again">
      <source>Try again</source>
      <translation>Try again</translation>
    </message>
  </context>
</TS>
