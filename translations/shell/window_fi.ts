<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="shell.about">
      <source>About Ciurma</source>
      <translation>Tietoja Ciurmasta</translation>
    </message>
    <message id="shell.about_content">
      <source>The creatures, missions and rule summaries are Ciurma’s own. Its texts and translations are model-written, and have not been checked by native speakers.</source>
      <translation>Olennot, tehtävät ja sääntötiivistelmät ovat Ciurman omia. Tekstit ja käännökset on kirjoittanut kielimalli, eivätkä äidinkieliset puhujat ole tarkistaneet niitä.</translation>
    </message>
    <message id="shell.about_games">
      <source>The games</source>
      <translation>Pelit</translation>
    </message>
    <message id="shell.about_licence">
      <source>Ciurma is free software under the MIT licence, and never uses the internet. It is built with:</source>
      <translation>Ciurma on MIT-lisensoitu vapaa ohjelma, eikä se koskaan käytä internetiä. Sen tekemiseen on käytetty näitä:</translation>
    </message>
    <message id="shell.about_licences">
      <source>Licences</source>
      <translation>Lisenssit</translation>
    </message>
    <message id="shell.all_parties">
      <source>New party, and all parties</source>
      <translation>Uusi seurue ja kaikki seurueet</translation>
    </message>
    <message id="shell.archive">
      <source>Archive</source>
      <translation>Arkistoi</translation>
    </message>
    <message id="shell.back_to_table">
      <source>To the table</source>
      <translation>Pöytään</translation>
    </message>
    <message id="shell.backups">
      <source>Backups…</source>
      <translation>Varmuuskopiot…</translation>
    </message>
    <message id="shell.bring_back">
      <source>Bring back</source>
      <translation>Palauta</translation>
    </message>
    <message id="shell.cancel">
      <source>Cancel</source>
      <translation>Peruuta</translation>
    </message>
    <message id="shell.chapters">
      <source>Chapters</source>
      <translation>Luvut</translation>
    </message>
    <message id="shell.character_name">
      <source>Character’s name</source>
      <translation>Hahmon nimi</translation>
    </message>
    <message id="shell.choose_picture">
      <source>Choose a picture…</source>
      <translation>Valitse kuva…</translation>
    </message>
    <message id="shell.close">
      <source>Close</source>
      <translation>Sulje</translation>
    </message>
    <message id="shell.default_party_name">
      <source>{game} crew</source>
      <translation>Porukka ({game})</translation>
    </message>
    <message id="shell.delete">
      <source>Delete</source>
      <translation>Poista</translation>
    </message>
    <message id="shell.dropped_action">
      <source>An older version left an action half done, and it no longer fits the rules. Play goes on from just before it.</source>
      <translation>Vanhempi versio jätti kesken toiminnon, joka ei enää sovi sääntöihin. Peli jatkuu sitä edeltävästä hetkestä.</translation>
    </message>
    <message id="shell.duplicate">
      <source>Duplicate</source>
      <translation>Tee kopio</translation>
    </message>
    <message id="shell.edit_character">
      <source>Edit {name}</source>
      <translation>Hahmon {name} muokkaus</translation>
    </message>
    <message id="shell.everywhere">
      <source>Everywhere</source>
      <translation>Kaikkialla</translation>
    </message>
    <message id="shell.export_party">
      <source>Export the party…</source>
      <translation>Vie seurue…</translation>
    </message>
    <message id="shell.fill_in">
      <source>Fill in “{field}” first.</source>
      <translation>Täytä ensin kenttä ”{field}”.</translation>
    </message>
    <message id="shell.full_screen">
      <source>Full screen</source>
      <translation>Koko näyttö</translation>
    </message>
    <message id="shell.import">
      <source>Import a file…</source>
      <translation>Tuo tiedosto…</translation>
    </message>
    <message id="shell.import_pasted">
      <source>Import from the clipboard</source>
      <translation>Tuo leikepöydältä</translation>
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
      <translation>Valikko</translation>
    </message>
    <message id="shell.new_character">
      <source>New character</source>
      <translation>Uusi hahmo</translation>
    </message>
    <message id="shell.new_picture">
      <source>New picture</source>
      <translation>Uusi kuva</translation>
    </message>
    <message id="shell.no_characters">
      <source>Nobody is in this party yet.</source>
      <translation>Seurueessa ei ole vielä ketään.</translation>
    </message>
    <message id="shell.no_party">
      <source>Open or start a party first.</source>
      <translation>Avaa tai perusta ensin seurue.</translation>
    </message>
    <message id="shell.not_a_picture">
      <source>“{name}” cannot be read as a picture. Try a PNG or a JPEG.</source>
      <translation>Tiedostoa ”{name}” ei voi lukea kuvana. Kokeile PNG- tai JPEG-kuvaa.</translation>
    </message>
    <message id="shell.notes">
      <source>Notes</source>
      <translation>Muistiinpanot</translation>
    </message>
    <message id="shell.nothing_found">
      <source>Nothing matches the search.</source>
      <translation>Haulla ei löytynyt mitään.</translation>
    </message>
    <message id="shell.off">
      <source>off</source>
      <translation>pois</translation>
    </message>
    <message id="shell.ok">
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message id="shell.on">
      <source>on</source>
      <translation>päällä</translation>
    </message>
    <message id="shell.origin.house">
      <source>house rule</source>
      <translation>kotisääntö</translation>
    </message>
    <message id="shell.origin.reading">
      <source>our reading</source>
      <translation>tulkinta</translation>
    </message>
    <message id="shell.origin.text">
      <source>the text</source>
      <translation>alkuteksti</translation>
    </message>
    <message id="shell.origin.user">
      <source>yours</source>
      <translation>oma</translation>
    </message>
    <message id="shell.origins_explained">
      <source>“The text” restates the game’s source. “Our reading” settles an unclear passage. A “house rule” fills a gap.</source>
      <translation>”Alkuteksti” kertoo, mitä pelin lähde sanoo. ”Tulkinta” ratkaisee epäselvän kohdan. ”Kotisääntö” paikkaa aukon.</translation>
    </message>
    <message id="shell.own_characters">
      <source>Make our own characters</source>
      <translation>Teemme omat hahmot</translation>
    </message>
    <message id="shell.own_creatures">
      <source>Our own creatures turn up in random encounters</source>
      <translation>Omia olentojamme tulee vastaan satunnaiskohtaamisissa</translation>
    </message>
    <message id="shell.page.bestiary">
      <source>Bestiary</source>
      <translation>Bestiaari</translation>
    </message>
    <message id="shell.page.characters">
      <source>Characters</source>
      <translation>Hahmot</translation>
    </message>
    <message id="shell.page.journal">
      <source>Journal</source>
      <translation>Päiväkirja</translation>
    </message>
    <message id="shell.page.parties">
      <source>Parties</source>
      <translation>Seurueet</translation>
    </message>
    <message id="shell.page.rules">
      <source>Rules</source>
      <translation>Säännöt</translation>
    </message>
    <message id="shell.page.settings">
      <source>Party settings</source>
      <translation>Seurueen asetukset</translation>
    </message>
    <message id="shell.page.table">
      <source>Table</source>
      <translation>Pöytä</translation>
    </message>
    <message id="shell.page.tables">
      <source>Tables</source>
      <translation>Taulukot</translation>
    </message>
    <message id="shell.palette">
      <source>Find a command…</source>
      <translation>Etsi komento…</translation>
    </message>
    <message id="shell.palette_prompt">
      <source>Type what you want to do</source>
      <translation>Kirjoita, mitä haluat tehdä</translation>
    </message>
    <message id="shell.parties.archived">
      <source>Archived</source>
      <translation>Arkistoidut</translation>
    </message>
    <message id="shell.parties.deleted">
      <source>Deleted</source>
      <translation>Poistetut</translation>
    </message>
    <message id="shell.parties.in_use">
      <source>Your parties</source>
      <translation>Omat seurueet</translation>
    </message>
    <message id="shell.party_menu">
      <source>Party menu: {name}</source>
      <translation>Seurueen valikko: {name}</translation>
    </message>
    <message id="shell.party_name">
      <source>The party’s name</source>
      <translation>Seurueen nimi</translation>
    </message>
    <message id="shell.picture_files">
      <source>Pictures (*.png *.jpg *.jpeg *.webp *.gif *.bmp)</source>
      <translation>Kuvat (*.png *.jpg *.jpeg *.webp *.gif *.bmp)</translation>
    </message>
    <message id="shell.play_now">
      <source>Play now</source>
      <translation>Pelaa heti</translation>
    </message>
    <message id="shell.play_now_hint">
      <source>with ready-made characters</source>
      <translation>valmiilla hahmoilla</translation>
    </message>
    <message id="shell.player_name">
      <source>Player’s name</source>
      <translation>Pelaajan nimi</translation>
    </message>
    <message id="shell.presets">
      <source>Presets</source>
      <translation>Valmiit asetukset</translation>
    </message>
    <message id="shell.print">
      <source>Print…</source>
      <translation>Tulosta…</translation>
    </message>
    <message id="shell.quit">
      <source>Quit</source>
      <translation>Lopeta</translation>
    </message>
    <message id="shell.redo">
      <source>Redo</source>
      <translation>Tee uudelleen</translation>
    </message>
    <message id="shell.redo_what">
      <source>Redo: {what}</source>
      <translation>Tee uudelleen: {what}</translation>
    </message>
    <message id="shell.redone">
      <source>Redone: {what}</source>
      <translation>Tehty uudelleen: {what}</translation>
    </message>
    <message id="shell.remove_character">
      <source>Remove from the party</source>
      <translation>Poista seurueesta</translation>
    </message>
    <message id="shell.remove_picture">
      <source>Remove the picture</source>
      <translation>Poista kuva</translation>
    </message>
    <message id="shell.rename">
      <source>Rename…</source>
      <translation>Nimeä uudelleen…</translation>
    </message>
    <message id="shell.search_rules">
      <source>Search the rules</source>
      <translation>Hae säännöistä</translation>
    </message>
    <message id="shell.settings_of">
      <source>{name} · {game}</source>
      <translation>{name} · {game}</translation>
    </message>
    <message id="shell.shortcuts">
      <source>Keyboard shortcuts</source>
      <translation>Pikanäppäimet</translation>
    </message>
    <message id="shell.start_party">
      <source>Start a party</source>
      <translation>Perusta seurue</translation>
    </message>
    <message id="shell.status">
      <source>Place in the party</source>
      <translation>Tilanne seurueessa</translation>
    </message>
    <message id="shell.status.dead">
      <source>Dead</source>
      <translation>Kuollut</translation>
    </message>
    <message id="shell.status.playing">
      <source>Playing</source>
      <translation>Mukana</translation>
    </message>
    <message id="shell.status.resting">
      <source>Sitting out</source>
      <translation>Tauolla</translation>
    </message>
    <message id="shell.status.retired">
      <source>Retired</source>
      <translation>Vetäytynyt</translation>
    </message>
    <message id="shell.switch_is">
      <source>Party setting “{name}”: {value}</source>
      <translation>Seurueen asetus ”{name}”: {value}</translation>
    </message>
    <message id="shell.switch_theme">
      <source>Light or dark theme</source>
      <translation>Vaalea tai tumma teema</translation>
    </message>
    <message id="shell.switches">
      <source>Switches</source>
      <translation>Valinnat</translation>
    </message>
    <message id="shell.switches_help">
      <source>A change takes effect from the next action, and only for this party.</source>
      <translation>Muutos tulee voimaan seuraavasta toiminnosta ja koskee vain tätä seuruetta.</translation>
    </message>
    <message id="shell.tagline">
      <source>Role-playing at the table with no game master. You roll the dice; Ciurma runs the world.</source>
      <translation>Pöytäroolipelejä ilman pelinjohtajaa. Te heitätte noppaa, Ciurma pyörittää maailmaa.</translation>
    </message>
    <message id="shell.undo">
      <source>Undo</source>
      <translation>Kumoa</translation>
    </message>
    <message id="shell.undo_what">
      <source>Undo: {what}</source>
      <translation>Kumoa: {what}</translation>
    </message>
    <message id="shell.undone">
      <source>Undone: {what}</source>
      <translation>Kumottu: {what}</translation>
    </message>
    <message id="shell.unexpected">
      <source>Something went wrong inside Ciurma. Your last finished action is safe. The details are in {path}.</source>
      <translation>Ciurmassa meni jokin vikaan. Viimeisin valmis toiminto on tallessa. Tarkemmat tiedot: {path}</translation>
    </message>
    <message id="shell.unreadable_records" numerus="yes">
      <source>{n} records cannot be read ({keys}). The rest is here, and a backup may hold them whole.</source>
      <translation>
        <numerusform>Yhtä tietuetta ei voi lukea ({keys}), mutta se voi löytyä ehjänä varmuuskopiosta. Kaikki muu on tallella.</numerusform>
        <numerusform>{n} tietuetta ei voi lukea ({keys}), mutta ne voivat löytyä ehjinä varmuuskopiosta. Kaikki muu on tallella.</numerusform>
      </translation>
    </message>
    <message id="shell.zoom_in">
      <source>Larger text</source>
      <translation>Suurempi teksti</translation>
    </message>
    <message id="shell.zoom_out">
      <source>Smaller text</source>
      <translation>Pienempi teksti</translation>
    </message>
    <message id="shell.zoom_reset">
      <source>Usual text size</source>
      <translation>Tavallinen tekstikoko</translation>
    </message>
  </context>
</TS>
