<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="campaign.world.at">
      <source>{file}:{line}: {cause}</source>
      <translation>{file}:{line}: {cause}</translation>
    </message>
    <message id="campaign.world.bad_id">
      <source>“{field}” takes ids: small letters, digits and underscores.</source>
      <translation>Kenttään ”{field}” kelpaavat tunnukset: pienet kirjaimet, numerot ja alaviivat.</translation>
    </message>
    <message id="campaign.world.bad_value">
      <source>The value of “{field}” is of the wrong kind, or out of range.</source>
      <translation>Kentän ”{field}” arvo on väärää tyyppiä tai rajojen ulkopuolella.</translation>
    </message>
    <message id="campaign.world.broken_zip">
      <source>The zip is damaged, locked with a password, or too large.</source>
      <translation>Zip-tiedosto on vioittunut, suojattu salasanalla tai liian suuri.</translation>
    </message>
    <message id="campaign.world.clash">
      <source>The campaign already has a thread or a scene with the id “{name}”. Rename it in the world, and import that again.</source>
      <translation>Kampanjassa on jo juoni tai kohtaus, jonka tunnus on ”{name}”. Nimeä se maailmassa uudelleen ja tuo maailma uudestaan.</translation>
    </message>
    <message id="campaign.world.cli">
      <source>write or check a world of your own</source>
      <translation>luo tai tarkistaa oman maailman</translation>
    </message>
    <message id="campaign.world.cli.check">
      <source>name the file, line and cause of each mistake</source>
      <translation>kertoo jokaisen virheen tiedoston, rivin ja syyn</translation>
    </message>
    <message id="campaign.world.cli.folder">
      <source>a new or empty folder</source>
      <translation>uusi tai tyhjä kansio</translation>
    </message>
    <message id="campaign.world.cli.new">
      <source>write a one-evening world to start from</source>
      <translation>kirjoittaa yhden illan maailman pohjaksi</translation>
    </message>
    <message id="campaign.world.cli.path">
      <source>a world’s folder or zip</source>
      <translation>maailman kansio tai zip-tiedosto</translation>
    </message>
    <message id="campaign.world.failure_needs_dice">
      <source>A choice has a failure when it has a test or a fight, and not otherwise. It cannot have both.</source>
      <translation>Valinnalla on epäonnistuminen silloin ja vain silloin, kun siinä on testi tai taistelu. Molempia ei voi olla.</translation>
    </message>
    <message id="campaign.world.has_mistakes" numerus="yes">
      <source>The world has {n} mistakes, which “ciurma world check” lists. The first: {first}</source>
      <translation>
        <numerusform>Maailmassa on virhe. {first}</numerusform>
        <numerusform>Maailmassa on {n} virhettä, jotka ”ciurma world check” luettelee. Ensimmäinen: {first}</numerusform>
      </translation>
    </message>
    <message id="campaign.world.large_file">
      <source>{path} is larger than {limit} MiB, the limit for one file of a world.</source>
      <translation>{path} on suurempi kuin {limit} MiB, joka on maailman yhden tiedoston raja.</translation>
    </message>
    <message id="campaign.world.missing">
      <source>The field “{field}” is missing.</source>
      <translation>Kenttä ”{field}” puuttuu.</translation>
    </message>
    <message id="campaign.world.mistakes" numerus="yes">
      <source>Found {n} mistakes.</source>
      <translation>
        <numerusform>Löytyi yksi virhe.</numerusform>
        <numerusform>Löytyi {n} virhettä.</numerusform>
      </translation>
    </message>
    <message id="campaign.world.newer">
      <source>The world is in format {version}, and this Ciurma reads format {known}. Update Ciurma.</source>
      <translation>Maailma on muodossa {version}, ja tämä Ciurma lukee muotoa {known}. Päivitä Ciurma.</translation>
    </message>
    <message id="campaign.world.no_drawing">
      <source>There is no drawing “{name}”.</source>
      <translation>Piirrosta ”{name}” ei ole.</translation>
    </message>
    <message id="campaign.world.no_picture">
      <source>“{name}” is not a PNG or JPEG picture in the world’s folder.</source>
      <translation>”{name}” ei ole maailman kansiossa oleva PNG- tai JPEG-kuva.</translation>
    </message>
    <message id="campaign.world.no_thread">
      <source>A world needs at least one thread.</source>
      <translation>Maailma tarvitsee ainakin yhden juonen.</translation>
    </message>
    <message id="campaign.world.none_at">
      <source>There is no world at {path}: it should be a folder or a zip with a world.toml.</source>
      <translation>Polussa {path} ei ole maailmaa: sen pitää olla kansio tai zip, jossa on world.toml.</translation>
    </message>
    <message id="campaign.world.not_empty">
      <source>{path} is not empty. Give a new folder.</source>
      <translation>{path} ei ole tyhjä. Anna uusi kansio.</translation>
    </message>
    <message id="campaign.world.not_toml">
      <source>This cannot be read as TOML, at column {column}. Look for a missing or curly quotation mark, or a field given twice.</source>
      <translation>Tätä ei voi lukea TOML-muotona sarakkeessa {column}. Etsi puuttuvaa tai kaarevaa lainausmerkkiä tai kahdesti annettua kenttää.</translation>
    </message>
    <message id="campaign.world.not_unicode">
      <source>{path} is not saved as UTF-8. Save it again in that encoding.</source>
      <translation>Tiedostoa {path} ei ole tallennettu UTF-8-muodossa. Tallenna se uudelleen sillä merkistöllä.</translation>
    </message>
    <message id="campaign.world.one_head">
      <source>A zip must hold exactly one world.toml, and this one has {n}.</source>
      <translation>Zip-tiedostossa pitää olla täsmälleen yksi world.toml, ja tässä niitä on {n}.</translation>
    </message>
    <message id="campaign.world.one_of">
      <source>“{field}” must be one of: {allowed}.</source>
      <translation>Kentän ”{field}” arvon on oltava jokin näistä: {allowed}.</translation>
    </message>
    <message id="campaign.world.other_game">
      <source>“{name}” is a world for {game}.</source>
      <translation>Maailman ”{name}” peli on {game}.</translation>
    </message>
    <message id="campaign.world.outside">
      <source>{path} leads outside the world’s folder.</source>
      <translation>{path} johtaa maailman kansion ulkopuolelle.</translation>
    </message>
    <message id="campaign.world.size">
      <source>threads: {threads}, scenes: {scenes}</source>
      <translation>juonia {threads}, kohtauksia {scenes}</translation>
    </message>
    <message id="campaign.world.sound">
      <source>“{name}” has no mistakes (threads: {threads}, scenes: {scenes}).</source>
      <translation>Maailmassa ”{name}” ei ole virheitä (juonia {threads}, kohtauksia {scenes}).</translation>
    </message>
    <message id="campaign.world.too_large">
      <source>A world may hold {text} MiB of text, and {limit} MiB in all.</source>
      <translation>Maailmassa saa olla tekstiä {text} MiB ja kaikkiaan {limit} MiB.</translation>
    </message>
    <message id="campaign.world.too_long">
      <source>“{field}” is longer than {limit} characters.</source>
      <translation>”{field}” on pidempi kuin {limit} merkkiä.</translation>
    </message>
    <message id="campaign.world.too_many_entries">
      <source>A world may have {limit} entries at most.</source>
      <translation>Maailmassa saa olla enintään {limit} merkintää.</translation>
    </message>
    <message id="campaign.world.too_many_files">
      <source>A world may have {limit} files at most.</source>
      <translation>Maailmassa saa olla enintään {limit} tiedostoa.</translation>
    </message>
    <message id="campaign.world.unknown_field">
      <source>There is no field “{field}” here.</source>
      <translation>Tässä kohdassa ei ole kenttää ”{field}”.</translation>
    </message>
    <message id="campaign.world.written">
      <source>Wrote {path}. Read it through with: ciurma rehearse {game} --world "{folder}"</source>
      <translation>Kirjoitettiin {path}. Lue se läpi komennolla: ciurma rehearse {game} --world "{folder}"</translation>
    </message>
    <message id="campaign.worlds">
      <source>Worlds</source>
      <translation>Maailmat</translation>
    </message>
    <message id="campaign.worlds.add">
      <source>Add its threads</source>
      <translation>Lisää juonet kampanjaan</translation>
    </message>
    <message id="campaign.worlds.add.hint">
      <source>They are offered in the running campaign from the next evening on.</source>
      <translation>Ne tulevat tarjolle käynnissä olevaan kampanjaan seuraavasta illasta alkaen.</translation>
    </message>
    <message id="campaign.worlds.help">
      <source>A world is a folder or a zip that anyone can write: start with “ciurma world new”. Drop one on this window, or import its zip or its world.toml. Importing it again updates it.</source>
      <translation>Maailma on kansio tai zip-tiedosto, jonka kuka tahansa voi kirjoittaa: aloita komennolla ”ciurma world new”. Pudota se tähän ikkunaan tai tuo sen zip tai world.toml. Uusi tuonti päivittää sen.</translation>
    </message>
    <message id="campaign.worlds.needs_party">
      <source>To play it, open a {game} party.</source>
      <translation>Pelaamiseen tarvitaan seurue, jonka peli on {game}.</translation>
    </message>
    <message id="campaign.worlds.remove">
      <source>Remove</source>
      <translation>Poista</translation>
    </message>
    <message id="campaign.worlds.removed">
      <source>Removing “{name}”</source>
      <translation>Maailman ”{name}” poisto</translation>
    </message>
  </context>
</TS>
