<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="shell.about">
      <source>About Ciurma</source>
      <translation>Informazioni su Ciurma</translation>
    </message>
    <message id="shell.about_content">
      <source>The creatures, missions and rule summaries are Ciurma’s own. Its texts and translations are model-written, and have not been checked by native speakers.</source>
      <translation>Creature, missioni e riassunti delle regole sono originali di Ciurma. Testi e traduzioni sono scritti da un modello linguistico e non sono stati rivisti da madrelingua.</translation>
    </message>
    <message id="shell.about_games">
      <source>The games</source>
      <translation>I giochi</translation>
    </message>
    <message id="shell.about_licence">
      <source>Ciurma is free software under the MIT licence, and never uses the internet. It is built with:</source>
      <translation>Ciurma è software libero con licenza MIT e non usa mai internet. È realizzata con:</translation>
    </message>
    <message id="shell.about_licences">
      <source>Licences</source>
      <translation>Licenze</translation>
    </message>
    <message id="shell.all_parties">
      <source>New party, and all parties</source>
      <translation>Nuovo gruppo e tutti i gruppi</translation>
    </message>
    <message id="shell.archive">
      <source>Archive</source>
      <translation>Archivia</translation>
    </message>
    <message id="shell.back_to_table">
      <source>To the table</source>
      <translation>Al tavolo</translation>
    </message>
    <message id="shell.backups">
      <source>Backups…</source>
      <translation>Copie di sicurezza…</translation>
    </message>
    <message id="shell.bring_back">
      <source>Bring back</source>
      <translation>Recupera</translation>
    </message>
    <message id="shell.cancel">
      <source>Cancel</source>
      <translation>Annulla</translation>
    </message>
    <message id="shell.chapters">
      <source>Chapters</source>
      <translation>Capitoli</translation>
    </message>
    <message id="shell.character_name">
      <source>Character’s name</source>
      <translation>Nome del personaggio</translation>
    </message>
    <message id="shell.choose_picture">
      <source>Choose a picture…</source>
      <translation>Scegli un’immagine…</translation>
    </message>
    <message id="shell.close">
      <source>Close</source>
      <translation>Chiudi</translation>
    </message>
    <message id="shell.default_party_name">
      <source>{game} crew</source>
      <translation>Ciurma di {game}</translation>
    </message>
    <message id="shell.delete">
      <source>Delete</source>
      <translation>Elimina</translation>
    </message>
    <message id="shell.dropped_action">
      <source>An older version left an action half done, and it no longer fits the rules. Play goes on from just before it.</source>
      <translation>Una versione precedente ha lasciato a metà un’azione che non corrisponde più alle regole. Si riprende da subito prima.</translation>
    </message>
    <message id="shell.duplicate">
      <source>Duplicate</source>
      <translation>Duplica</translation>
    </message>
    <message id="shell.edit_character">
      <source>Edit {name}</source>
      <translation>Modifica {name}</translation>
    </message>
    <message id="shell.everywhere">
      <source>Everywhere</source>
      <translation>Ovunque</translation>
    </message>
    <message id="shell.export_party">
      <source>Export the party…</source>
      <translation>Esporta il gruppo…</translation>
    </message>
    <message id="shell.fill_in">
      <source>Fill in “{field}” first.</source>
      <translation>Prima compilate il campo «{field}».</translation>
    </message>
    <message id="shell.full_screen">
      <source>Full screen</source>
      <translation>Schermo intero</translation>
    </message>
    <message id="shell.import">
      <source>Import a file…</source>
      <translation>Importa un file…</translation>
    </message>
    <message id="shell.import_pasted">
      <source>Import from the clipboard</source>
      <translation>Importa dagli appunti</translation>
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
      <translation>Nuovo personaggio</translation>
    </message>
    <message id="shell.new_picture">
      <source>New picture</source>
      <translation>Nuova immagine</translation>
    </message>
    <message id="shell.no_characters">
      <source>Nobody is in this party yet.</source>
      <translation>In questo gruppo non c’è ancora nessuno.</translation>
    </message>
    <message id="shell.no_party">
      <source>Open or start a party first.</source>
      <translation>Prima aprite o create un gruppo.</translation>
    </message>
    <message id="shell.not_a_picture">
      <source>“{name}” cannot be read as a picture. Try a PNG or a JPEG.</source>
      <translation>«{name}» non è un’immagine leggibile. Provate con un PNG o un JPEG.</translation>
    </message>
    <message id="shell.notes">
      <source>Notes</source>
      <translation>Note</translation>
    </message>
    <message id="shell.nothing_found">
      <source>Nothing matches the search.</source>
      <translation>La ricerca non ha dato risultati.</translation>
    </message>
    <message id="shell.off">
      <source>off</source>
      <translation>no</translation>
    </message>
    <message id="shell.ok">
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message id="shell.on">
      <source>on</source>
      <translation>sì</translation>
    </message>
    <message id="shell.origin.house">
      <source>house rule</source>
      <translation>regola della casa</translation>
    </message>
    <message id="shell.origin.reading">
      <source>our reading</source>
      <translation>interpretazione</translation>
    </message>
    <message id="shell.origin.text">
      <source>the text</source>
      <translation>testo originale</translation>
    </message>
    <message id="shell.origin.user">
      <source>yours</source>
      <translation>vostra</translation>
    </message>
    <message id="shell.origins_explained">
      <source>“The text” restates the game’s source. “Our reading” settles an unclear passage. A “house rule” fills a gap.</source>
      <translation>«Testo originale» riassume la fonte del gioco. Un’«interpretazione» chiarisce un passo ambiguo. Una «regola della casa» colma una lacuna.</translation>
    </message>
    <message id="shell.own_characters">
      <source>Make our own characters</source>
      <translation>Creiamo i nostri personaggi</translation>
    </message>
    <message id="shell.own_creatures">
      <source>Our own creatures turn up in random encounters</source>
      <translation>Le nostre creature compaiono negli incontri casuali</translation>
    </message>
    <message id="shell.page.bestiary">
      <source>Bestiary</source>
      <translation>Bestiario</translation>
    </message>
    <message id="shell.page.characters">
      <source>Characters</source>
      <translation>Personaggi</translation>
    </message>
    <message id="shell.page.journal">
      <source>Journal</source>
      <translation>Diario</translation>
    </message>
    <message id="shell.page.parties">
      <source>Parties</source>
      <translation>Gruppi</translation>
    </message>
    <message id="shell.page.rules">
      <source>Rules</source>
      <translation>Regole</translation>
    </message>
    <message id="shell.page.settings">
      <source>Party settings</source>
      <translation>Impostazioni del gruppo</translation>
    </message>
    <message id="shell.page.table">
      <source>Table</source>
      <translation>Tavolo</translation>
    </message>
    <message id="shell.page.tables">
      <source>Tables</source>
      <translation>Tabelle</translation>
    </message>
    <message id="shell.palette">
      <source>Find a command…</source>
      <translation>Cerca un comando…</translation>
    </message>
    <message id="shell.palette_prompt">
      <source>Type what you want to do</source>
      <translation>Scrivete che cosa volete fare</translation>
    </message>
    <message id="shell.parties.archived">
      <source>Archived</source>
      <translation>Archiviati</translation>
    </message>
    <message id="shell.parties.deleted">
      <source>Deleted</source>
      <translation>Eliminati</translation>
    </message>
    <message id="shell.parties.in_use">
      <source>Your parties</source>
      <translation>I vostri gruppi</translation>
    </message>
    <message id="shell.party_menu">
      <source>Party menu: {name}</source>
      <translation>Menu del gruppo: {name}</translation>
    </message>
    <message id="shell.party_name">
      <source>The party’s name</source>
      <translation>Nome del gruppo</translation>
    </message>
    <message id="shell.picture_files">
      <source>Pictures (*.png *.jpg *.jpeg *.webp *.gif *.bmp)</source>
      <translation>Immagini (*.png *.jpg *.jpeg *.webp *.gif *.bmp)</translation>
    </message>
    <message id="shell.play_now">
      <source>Play now</source>
      <translation>Gioca subito</translation>
    </message>
    <message id="shell.play_now_hint">
      <source>with ready-made characters</source>
      <translation>con personaggi già pronti</translation>
    </message>
    <message id="shell.player_name">
      <source>Player’s name</source>
      <translation>Nome di chi gioca</translation>
    </message>
    <message id="shell.presets">
      <source>Presets</source>
      <translation>Preimpostazioni</translation>
    </message>
    <message id="shell.print">
      <source>Print…</source>
      <translation>Stampa…</translation>
    </message>
    <message id="shell.quit">
      <source>Quit</source>
      <translation>Esci</translation>
    </message>
    <message id="shell.redo">
      <source>Redo</source>
      <translation>Ripeti</translation>
    </message>
    <message id="shell.redo_what">
      <source>Redo: {what}</source>
      <translation>Ripeti: {what}</translation>
    </message>
    <message id="shell.redone">
      <source>Redone: {what}</source>
      <translation>Ripetuto: {what}</translation>
    </message>
    <message id="shell.remove_character">
      <source>Remove from the party</source>
      <translation>Togli dal gruppo</translation>
    </message>
    <message id="shell.remove_picture">
      <source>Remove the picture</source>
      <translation>Togli l’immagine</translation>
    </message>
    <message id="shell.rename">
      <source>Rename…</source>
      <translation>Rinomina…</translation>
    </message>
    <message id="shell.search_rules">
      <source>Search the rules</source>
      <translation>Cerca nelle regole</translation>
    </message>
    <message id="shell.settings_of">
      <source>{name} · {game}</source>
      <translation>{name} · {game}</translation>
    </message>
    <message id="shell.shortcuts">
      <source>Keyboard shortcuts</source>
      <translation>Scorciatoie da tastiera</translation>
    </message>
    <message id="shell.start_party">
      <source>Start a party</source>
      <translation>Crea un gruppo</translation>
    </message>
    <message id="shell.status">
      <source>Place in the party</source>
      <translation>Situazione nel gruppo</translation>
    </message>
    <message id="shell.status.dead">
      <source>Dead</source>
      <translation>Non più in vita</translation>
    </message>
    <message id="shell.status.playing">
      <source>Playing</source>
      <translation>In gioco</translation>
    </message>
    <message id="shell.status.resting">
      <source>Sitting out</source>
      <translation>Salta la serata</translation>
    </message>
    <message id="shell.status.retired">
      <source>Retired</source>
      <translation>In congedo</translation>
    </message>
    <message id="shell.switch_is">
      <source>Party setting “{name}”: {value}</source>
      <translation>Impostazione del gruppo «{name}»: {value}</translation>
    </message>
    <message id="shell.switch_theme">
      <source>Light or dark theme</source>
      <translation>Tema chiaro o scuro</translation>
    </message>
    <message id="shell.switches">
      <source>Switches</source>
      <translation>Opzioni</translation>
    </message>
    <message id="shell.switches_help">
      <source>A change takes effect from the next action, and only for this party.</source>
      <translation>Una modifica vale dalla prossima azione, e solo per questo gruppo.</translation>
    </message>
    <message id="shell.tagline">
      <source>Role-playing at the table with no game master. You roll the dice; Ciurma runs the world.</source>
      <translation>Gioco di ruolo al tavolo, senza master. Voi tirate i dadi, Ciurma muove il mondo.</translation>
    </message>
    <message id="shell.undo">
      <source>Undo</source>
      <translation>Annulla</translation>
    </message>
    <message id="shell.undo_what">
      <source>Undo: {what}</source>
      <translation>Annulla: {what}</translation>
    </message>
    <message id="shell.undone">
      <source>Undone: {what}</source>
      <translation>Annullato: {what}</translation>
    </message>
    <message id="shell.unexpected">
      <source>Something went wrong inside Ciurma. Your last finished action is safe. The details are in {path}.</source>
      <translation>Qualcosa è andato storto in Ciurma. L’ultima azione conclusa è al sicuro. I dettagli sono in {path}.</translation>
    </message>
    <message id="shell.unreadable_records" numerus="yes">
      <source>{n} records cannot be read ({keys}). The rest is here, and a backup may hold them whole.</source>
      <translation>
        <numerusform>{n} dato è illeggibile ({keys}). Il resto c’è, e una copia di sicurezza potrebbe averlo intatto.</numerusform>
        <numerusform>{n} dati sono illeggibili ({keys}). Il resto c’è, e una copia di sicurezza potrebbe averli intatti.</numerusform>
      </translation>
    </message>
    <message id="shell.zoom_in">
      <source>Larger text</source>
      <translation>Testo più grande</translation>
    </message>
    <message id="shell.zoom_out">
      <source>Smaller text</source>
      <translation>Testo più piccolo</translation>
    </message>
    <message id="shell.zoom_reset">
      <source>Usual text size</source>
      <translation>Testo normale</translation>
    </message>
  </context>
</TS>
