<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="shell.about">
      <source>About Ciurma</source>
      <translation>About Ciurma</translation>
    </message>
    <message id="shell.about_content">
      <source>The creatures, missions and rule summaries are Ciurma’s own. Its texts and translations are model-written, and have not been checked by native speakers.</source>
      <translation>The creatures, missions and rule summaries are Ciurma’s own. Its texts and translations are model-written, and have not been checked by native speakers.</translation>
    </message>
    <message id="shell.about_games">
      <source>The games</source>
      <translation>The games</translation>
    </message>
    <message id="shell.about_licence">
      <source>Ciurma is free software under the MIT licence, and never uses the internet. It is built with:</source>
      <translation>Ciurma is free software under the MIT licence, and never uses the internet. It is built with:</translation>
    </message>
    <message id="shell.about_licences">
      <source>Licences</source>
      <translation>Licences</translation>
    </message>
    <message id="shell.all_parties">
      <source>New party, and all parties</source>
      <translation>New party, and all parties</translation>
    </message>
    <message id="shell.archive">
      <source>Archive</source>
      <translation>Archive</translation>
    </message>
    <message id="shell.back_to_table">
      <source>To the table</source>
      <translation>To the table</translation>
    </message>
    <message id="shell.backups">
      <source>Backups…</source>
      <translation>Backups…</translation>
    </message>
    <message id="shell.bring_back">
      <source>Bring back</source>
      <translation>Bring back</translation>
    </message>
    <message id="shell.cancel">
      <source>Cancel</source>
      <translation>Cancel</translation>
    </message>
    <message id="shell.chapters">
      <source>Chapters</source>
      <translation>Chapters</translation>
    </message>
    <message id="shell.character_name">
      <source>Character’s name</source>
      <translation>Character’s name</translation>
    </message>
    <message id="shell.choose_picture">
      <source>Choose a picture…</source>
      <translation>Choose a picture…</translation>
    </message>
    <message id="shell.close">
      <source>Close</source>
      <translation>Close</translation>
    </message>
    <message id="shell.default_party_name">
      <source>{game} crew</source>
      <translation>{game} crew</translation>
    </message>
    <message id="shell.delete">
      <source>Delete</source>
      <translation>Delete</translation>
    </message>
    <message id="shell.dropped_action">
      <source>An older version left an action half done, and it no longer fits the rules. Play goes on from just before it.</source>
      <translation>An older version left an action half done, and it no longer fits the rules. Play goes on from just before it.</translation>
    </message>
    <message id="shell.duplicate">
      <source>Duplicate</source>
      <translation>Duplicate</translation>
    </message>
    <message id="shell.edit_character">
      <source>Edit {name}</source>
      <translation>Edit {name}</translation>
    </message>
    <message id="shell.everywhere">
      <source>Everywhere</source>
      <translation>Everywhere</translation>
    </message>
    <message id="shell.export_party">
      <source>Export the party…</source>
      <translation>Export the party…</translation>
    </message>
    <message id="shell.fill_in">
      <source>Fill in “{field}” first.</source>
      <translation>Fill in “{field}” first.</translation>
    </message>
    <message id="shell.full_screen">
      <source>Full screen</source>
      <translation>Full screen</translation>
    </message>
    <message id="shell.import">
      <source>Import a file…</source>
      <translation>Import a file…</translation>
    </message>
    <message id="shell.import_pasted">
      <source>Import from the clipboard</source>
      <translation>Import from the clipboard</translation>
    </message>
    <message id="shell.language.en">
      <source>English</source>
      <translation>English</translation>
    </message>
    <message id="shell.language.fi">
      <source>Suomi</source>
      <translation>Suomi</translation>
    </message>
    <message id="shell.language.it">
      <source>Italiano</source>
      <translation>Italiano</translation>
    </message>
    <message id="shell.menu">
      <source>Menu</source>
      <translation>Menu</translation>
    </message>
    <message id="shell.new_character">
      <source>New character</source>
      <translation>New character</translation>
    </message>
    <message id="shell.new_picture">
      <source>New picture</source>
      <translation>New picture</translation>
    </message>
    <message id="shell.no_characters">
      <source>Nobody is in this party yet.</source>
      <translation>Nobody is in this party yet.</translation>
    </message>
    <message id="shell.no_party">
      <source>Open or start a party first.</source>
      <translation>Open or start a party first.</translation>
    </message>
    <message id="shell.not_a_picture">
      <source>“{name}” cannot be read as a picture. Try a PNG or a JPEG.</source>
      <translation>“{name}” cannot be read as a picture. Try a PNG or a JPEG.</translation>
    </message>
    <message id="shell.notes">
      <source>Notes</source>
      <translation>Notes</translation>
    </message>
    <message id="shell.nothing_found">
      <source>Nothing matches the search.</source>
      <translation>Nothing matches the search.</translation>
    </message>
    <message id="shell.off">
      <source>off</source>
      <translation>off</translation>
    </message>
    <message id="shell.ok">
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message id="shell.on">
      <source>on</source>
      <translation>on</translation>
    </message>
    <message id="shell.origin.house">
      <source>house rule</source>
      <translation>house rule</translation>
    </message>
    <message id="shell.origin.reading">
      <source>our reading</source>
      <translation>our reading</translation>
    </message>
    <message id="shell.origin.text">
      <source>the text</source>
      <translation>the text</translation>
    </message>
    <message id="shell.origin.user">
      <source>yours</source>
      <translation>yours</translation>
    </message>
    <message id="shell.origins_explained">
      <source>“The text” restates the game’s source. “Our reading” settles an unclear passage. A “house rule” fills a gap.</source>
      <translation>“The text” restates the game’s source. “Our reading” settles an unclear passage. A “house rule” fills a gap.</translation>
    </message>
    <message id="shell.own_characters">
      <source>Make our own characters</source>
      <translation>Make our own characters</translation>
    </message>
    <message id="shell.own_creatures">
      <source>Our own creatures turn up in random encounters</source>
      <translation>Our own creatures turn up in random encounters</translation>
    </message>
    <message id="shell.page.bestiary">
      <source>Bestiary</source>
      <translation>Bestiary</translation>
    </message>
    <message id="shell.page.characters">
      <source>Characters</source>
      <translation>Characters</translation>
    </message>
    <message id="shell.page.journal">
      <source>Journal</source>
      <translation>Journal</translation>
    </message>
    <message id="shell.page.parties">
      <source>Parties</source>
      <translation>Parties</translation>
    </message>
    <message id="shell.page.rules">
      <source>Rules</source>
      <translation>Rules</translation>
    </message>
    <message id="shell.page.settings">
      <source>Party settings</source>
      <translation>Party settings</translation>
    </message>
    <message id="shell.page.table">
      <source>Table</source>
      <translation>Table</translation>
    </message>
    <message id="shell.page.tables">
      <source>Tables</source>
      <translation>Tables</translation>
    </message>
    <message id="shell.palette">
      <source>Find a command…</source>
      <translation>Find a command…</translation>
    </message>
    <message id="shell.palette_prompt">
      <source>Type what you want to do</source>
      <translation>Type what you want to do</translation>
    </message>
    <message id="shell.parties.archived">
      <source>Archived</source>
      <translation>Archived</translation>
    </message>
    <message id="shell.parties.deleted">
      <source>Deleted</source>
      <translation>Deleted</translation>
    </message>
    <message id="shell.parties.in_use">
      <source>Your parties</source>
      <translation>Your parties</translation>
    </message>
    <message id="shell.party_menu">
      <source>Party menu: {name}</source>
      <translation>Party menu: {name}</translation>
    </message>
    <message id="shell.party_name">
      <source>The party’s name</source>
      <translation>The party’s name</translation>
    </message>
    <message id="shell.picture_files">
      <source>Pictures (*.png *.jpg *.jpeg *.webp *.gif *.bmp)</source>
      <translation>Pictures (*.png *.jpg *.jpeg *.webp *.gif *.bmp)</translation>
    </message>
    <message id="shell.play_now">
      <source>Play now</source>
      <translation>Play now</translation>
    </message>
    <message id="shell.play_now_hint">
      <source>with ready-made characters</source>
      <translation>with ready-made characters</translation>
    </message>
    <message id="shell.player_name">
      <source>Player’s name</source>
      <translation>Player’s name</translation>
    </message>
    <message id="shell.presets">
      <source>Presets</source>
      <translation>Presets</translation>
    </message>
    <message id="shell.print">
      <source>Print…</source>
      <translation>Print…</translation>
    </message>
    <message id="shell.quit">
      <source>Quit</source>
      <translation>Quit</translation>
    </message>
    <message id="shell.redo">
      <source>Redo</source>
      <translation>Redo</translation>
    </message>
    <message id="shell.redo_what">
      <source>Redo: {what}</source>
      <translation>Redo: {what}</translation>
    </message>
    <message id="shell.redone">
      <source>Redone: {what}</source>
      <translation>Redone: {what}</translation>
    </message>
    <message id="shell.remove_character">
      <source>Remove from the party</source>
      <translation>Remove from the party</translation>
    </message>
    <message id="shell.remove_picture">
      <source>Remove the picture</source>
      <translation>Remove the picture</translation>
    </message>
    <message id="shell.rename">
      <source>Rename…</source>
      <translation>Rename…</translation>
    </message>
    <message id="shell.search_rules">
      <source>Search the rules</source>
      <translation>Search the rules</translation>
    </message>
    <message id="shell.settings_of">
      <source>{name} · {game}</source>
      <translation>{name} · {game}</translation>
    </message>
    <message id="shell.shortcuts">
      <source>Keyboard shortcuts</source>
      <translation>Keyboard shortcuts</translation>
    </message>
    <message id="shell.start_party">
      <source>Start a party</source>
      <translation>Start a party</translation>
    </message>
    <message id="shell.status">
      <source>Place in the party</source>
      <translation>Place in the party</translation>
    </message>
    <message id="shell.status.dead">
      <source>Dead</source>
      <translation>Dead</translation>
    </message>
    <message id="shell.status.playing">
      <source>Playing</source>
      <translation>Playing</translation>
    </message>
    <message id="shell.status.resting">
      <source>Sitting out</source>
      <translation>Sitting out</translation>
    </message>
    <message id="shell.status.retired">
      <source>Retired</source>
      <translation>Retired</translation>
    </message>
    <message id="shell.switch_is">
      <source>Party setting “{name}”: {value}</source>
      <translation>Party setting “{name}”: {value}</translation>
    </message>
    <message id="shell.switch_theme">
      <source>Light or dark theme</source>
      <translation>Light or dark theme</translation>
    </message>
    <message id="shell.switches">
      <source>Switches</source>
      <translation>Switches</translation>
    </message>
    <message id="shell.switches_help">
      <source>A change takes effect from the next action, and only for this party.</source>
      <translation>A change takes effect from the next action, and only for this party.</translation>
    </message>
    <message id="shell.tagline">
      <source>Role-playing at the table with no game master. You roll the dice; Ciurma runs the world.</source>
      <translation>Role-playing at the table with no game master. You roll the dice; Ciurma runs the world.</translation>
    </message>
    <message id="shell.undo">
      <source>Undo</source>
      <translation>Undo</translation>
    </message>
    <message id="shell.undo_what">
      <source>Undo: {what}</source>
      <translation>Undo: {what}</translation>
    </message>
    <message id="shell.undone">
      <source>Undone: {what}</source>
      <translation>Undone: {what}</translation>
    </message>
    <message id="shell.unexpected">
      <source>Something went wrong inside Ciurma. Your last finished action is safe. The details are in {path}.</source>
      <translation>Something went wrong inside Ciurma. Your last finished action is safe. The details are in {path}.</translation>
    </message>
    <message id="shell.unreadable_records" numerus="yes">
      <source>{n} records cannot be read ({keys}). The rest is here, and a backup may hold them whole.</source>
      <translation>
        <numerusform>{n} record cannot be read ({keys}). The rest is here, and a backup may hold it whole.</numerusform>
        <numerusform>{n} records cannot be read ({keys}). The rest is here, and a backup may hold them whole.</numerusform>
      </translation>
    </message>
    <message id="shell.zoom_in">
      <source>Larger text</source>
      <translation>Larger text</translation>
    </message>
    <message id="shell.zoom_out">
      <source>Smaller text</source>
      <translation>Smaller text</translation>
    </message>
    <message id="shell.zoom_reset">
      <source>Usual text size</source>
      <translation>Usual text size</translation>
    </message>
  </context>
</TS>
