<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="campaign.world.at">
      <source>{file}:{line}: {cause}</source>
      <translation>{file}:{line}: {cause}</translation>
    </message>
    <message id="campaign.world.bad_id">
      <source>“{field}” takes ids: small letters, digits and underscores.</source>
      <translation>«{field}» vuole degli id: lettere minuscole, cifre e trattini bassi.</translation>
    </message>
    <message id="campaign.world.bad_value">
      <source>The value of “{field}” is of the wrong kind, or out of range.</source>
      <translation>Il valore di «{field}» è del tipo sbagliato o fuori dai limiti.</translation>
    </message>
    <message id="campaign.world.broken_zip">
      <source>The zip is damaged, locked with a password, or too large.</source>
      <translation>Lo zip è danneggiato, protetto da password o troppo grande.</translation>
    </message>
    <message id="campaign.world.clash">
      <source>The campaign already has a thread or a scene with the id “{name}”. Rename it in the world, and import that again.</source>
      <translation>La campagna ha già una trama o una scena con l’id «{name}». Rinominatela nel mondo e reimportatelo.</translation>
    </message>
    <message id="campaign.world.cli">
      <source>write or check a world of your own</source>
      <translation>crea o controlla un mondo vostro</translation>
    </message>
    <message id="campaign.world.cli.check">
      <source>name the file, line and cause of each mistake</source>
      <translation>indica file, riga e causa di ogni errore</translation>
    </message>
    <message id="campaign.world.cli.folder">
      <source>a new or empty folder</source>
      <translation>una cartella nuova o vuota</translation>
    </message>
    <message id="campaign.world.cli.new">
      <source>write a one-evening world to start from</source>
      <translation>scrive un mondo di una serata da cui partire</translation>
    </message>
    <message id="campaign.world.cli.path">
      <source>a world’s folder or zip</source>
      <translation>la cartella o lo zip di un mondo</translation>
    </message>
    <message id="campaign.world.failure_needs_dice">
      <source>A choice has a failure when it has a test or a fight, and not otherwise. It cannot have both.</source>
      <translation>Una scelta ha un fallimento solo se ha una prova o uno scontro, e non può averli entrambi.</translation>
    </message>
    <message id="campaign.world.has_mistakes" numerus="yes">
      <source>The world has {n} mistakes, which “ciurma world check” lists. The first: {first}</source>
      <translation>
        <numerusform>Il mondo ha un errore. {first}</numerusform>
        <numerusform>Il mondo ha {n} errori, che «ciurma world check» elenca. Il primo: {first}</numerusform>
      </translation>
    </message>
    <message id="campaign.world.large_file">
      <source>{path} is larger than {limit} MiB, the limit for one file of a world.</source>
      <translation>{path} supera {limit} MiB, il limite per un file di un mondo.</translation>
    </message>
    <message id="campaign.world.missing">
      <source>The field “{field}” is missing.</source>
      <translation>Manca il campo «{field}».</translation>
    </message>
    <message id="campaign.world.mistakes" numerus="yes">
      <source>Found {n} mistakes.</source>
      <translation>
        <numerusform>Trovato un errore.</numerusform>
        <numerusform>Trovati {n} errori.</numerusform>
      </translation>
    </message>
    <message id="campaign.world.newer">
      <source>The world is in format {version}, and this Ciurma reads format {known}. Update Ciurma.</source>
      <translation>Il mondo è nel formato {version}, e questo Ciurma legge il formato {known}. Aggiornate Ciurma.</translation>
    </message>
    <message id="campaign.world.no_drawing">
      <source>There is no drawing “{name}”.</source>
      <translation>Il disegno «{name}» non esiste.</translation>
    </message>
    <message id="campaign.world.no_picture">
      <source>“{name}” is not a PNG or JPEG picture in the world’s folder.</source>
      <translation>«{name}» non è un’immagine PNG o JPEG nella cartella del mondo.</translation>
    </message>
    <message id="campaign.world.no_thread">
      <source>A world needs at least one thread.</source>
      <translation>A un mondo serve almeno una trama.</translation>
    </message>
    <message id="campaign.world.none_at">
      <source>There is no world at {path}: it should be a folder or a zip with a world.toml.</source>
      <translation>In {path} non c’è un mondo: serve una cartella o uno zip con un world.toml.</translation>
    </message>
    <message id="campaign.world.not_empty">
      <source>{path} is not empty. Give a new folder.</source>
      <translation>{path} non è vuota. Indicate una cartella nuova.</translation>
    </message>
    <message id="campaign.world.not_toml">
      <source>This cannot be read as TOML, at column {column}. Look for a missing or curly quotation mark, or a field given twice.</source>
      <translation>Qui il TOML non si legge, alla colonna {column}. Cercate virgolette mancanti o curve, oppure un campo ripetuto.</translation>
    </message>
    <message id="campaign.world.not_unicode">
      <source>{path} is not saved as UTF-8. Save it again in that encoding.</source>
      <translation>{path} non è salvato in UTF-8. Salvatelo di nuovo con quella codifica.</translation>
    </message>
    <message id="campaign.world.one_head">
      <source>A zip must hold exactly one world.toml, and this one has {n}.</source>
      <translation>Uno zip deve contenere un solo world.toml, e questo ne ha {n}.</translation>
    </message>
    <message id="campaign.world.one_of">
      <source>“{field}” must be one of: {allowed}.</source>
      <translation>«{field}» deve essere uno tra: {allowed}.</translation>
    </message>
    <message id="campaign.world.other_game">
      <source>“{name}” is a world for {game}.</source>
      <translation>«{name}» è un mondo per {game}.</translation>
    </message>
    <message id="campaign.world.outside">
      <source>{path} leads outside the world’s folder.</source>
      <translation>{path} porta fuori dalla cartella del mondo.</translation>
    </message>
    <message id="campaign.world.size">
      <source>threads: {threads}, scenes: {scenes}</source>
      <translation>trame: {threads}, scene: {scenes}</translation>
    </message>
    <message id="campaign.world.sound">
      <source>“{name}” has no mistakes (threads: {threads}, scenes: {scenes}).</source>
      <translation>«{name}» non ha errori (trame: {threads}, scene: {scenes}).</translation>
    </message>
    <message id="campaign.world.too_large">
      <source>A world may hold {text} MiB of text, and {limit} MiB in all.</source>
      <translation>Un mondo può contenere {text} MiB di testo, e {limit} MiB in tutto.</translation>
    </message>
    <message id="campaign.world.too_long">
      <source>“{field}” is longer than {limit} characters.</source>
      <translation>«{field}» supera i {limit} caratteri.</translation>
    </message>
    <message id="campaign.world.too_many_entries">
      <source>A world may have {limit} entries at most.</source>
      <translation>Un mondo può avere al massimo {limit} voci.</translation>
    </message>
    <message id="campaign.world.too_many_files">
      <source>A world may have {limit} files at most.</source>
      <translation>Un mondo può avere al massimo {limit} file.</translation>
    </message>
    <message id="campaign.world.unknown_field">
      <source>There is no field “{field}” here.</source>
      <translation>Qui non esiste un campo «{field}».</translation>
    </message>
    <message id="campaign.world.written">
      <source>Wrote {path}. Read it through with: ciurma rehearse {game} --world "{folder}"</source>
      <translation>Scritto {path}. Per rileggerlo: ciurma rehearse {game} --world "{folder}"</translation>
    </message>
    <message id="campaign.worlds">
      <source>Worlds</source>
      <translation>Mondi</translation>
    </message>
    <message id="campaign.worlds.add">
      <source>Add its threads</source>
      <translation>Aggiungete le sue trame</translation>
    </message>
    <message id="campaign.worlds.add.hint">
      <source>They are offered in the running campaign from the next evening on.</source>
      <translation>Verranno proposte nella campagna in corso dalla prossima serata.</translation>
    </message>
    <message id="campaign.worlds.help">
      <source>A world is a folder or a zip that anyone can write: start with “ciurma world new”. Drop one on this window, or import its zip or its world.toml. Importing it again updates it.</source>
      <translation>Un mondo è una cartella o uno zip che chiunque può scrivere: si comincia con «ciurma world new». Trascinatelo su questa finestra, oppure importate il suo zip o il suo world.toml. Reimportarlo lo aggiorna.</translation>
    </message>
    <message id="campaign.worlds.needs_party">
      <source>To play it, open a {game} party.</source>
      <translation>Per giocarlo, aprite un gruppo di {game}.</translation>
    </message>
    <message id="campaign.worlds.remove">
      <source>Remove</source>
      <translation>Rimuovi</translation>
    </message>
    <message id="campaign.worlds.removed">
      <source>Removing “{name}”</source>
      <translation>Rimozione di «{name}»</translation>
    </message>
  </context>
</TS>
