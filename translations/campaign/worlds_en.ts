<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="campaign.world.at">
      <source>{file}:{line}: {cause}</source>
      <translation>{file}:{line}: {cause}</translation>
    </message>
    <message id="campaign.world.bad_id">
      <source>“{field}” takes ids: small letters, digits and underscores.</source>
      <translation>“{field}” takes ids: small letters, digits and underscores.</translation>
    </message>
    <message id="campaign.world.bad_value">
      <source>The value of “{field}” is of the wrong kind, or out of range.</source>
      <translation>The value of “{field}” is of the wrong kind, or out of range.</translation>
    </message>
    <message id="campaign.world.broken_zip">
      <source>The zip is damaged, locked with a password, or too large.</source>
      <translation>The zip is damaged, locked with a password, or too large.</translation>
    </message>
    <message id="campaign.world.clash">
      <source>The campaign already has a thread or a scene with the id “{name}”. Rename it in the world, and import that again.</source>
      <translation>The campaign already has a thread or a scene with the id “{name}”. Rename it in the world, and import that again.</translation>
    </message>
    <message id="campaign.world.cli">
      <source>write or check a world of your own</source>
      <translation>write or check a world of your own</translation>
    </message>
    <message id="campaign.world.cli.check">
      <source>name the file, line and cause of each mistake</source>
      <translation>name the file, line and cause of each mistake</translation>
    </message>
    <message id="campaign.world.cli.folder">
      <source>a new or empty folder</source>
      <translation>a new or empty folder</translation>
    </message>
    <message id="campaign.world.cli.new">
      <source>write a one-evening world to start from</source>
      <translation>write a one-evening world to start from</translation>
    </message>
    <message id="campaign.world.cli.path">
      <source>a world’s folder or zip</source>
      <translation>a world’s folder or zip</translation>
    </message>
    <message id="campaign.world.failure_needs_dice">
      <source>A choice has a failure when it has a test or a fight, and not otherwise. It cannot have both.</source>
      <translation>A choice has a failure when it has a test or a fight, and not otherwise. It cannot have both.</translation>
    </message>
    <message id="campaign.world.has_mistakes" numerus="yes">
      <source>The world has {n} mistakes, which “ciurma world check” lists. The first: {first}</source>
      <translation>
        <numerusform>The world has a mistake. {first}</numerusform>
        <numerusform>The world has {n} mistakes, which “ciurma world check” lists. The first: {first}</numerusform>
      </translation>
    </message>
    <message id="campaign.world.large_file">
      <source>{path} is larger than {limit} MiB, the limit for one file of a world.</source>
      <translation>{path} is larger than {limit} MiB, the limit for one file of a world.</translation>
    </message>
    <message id="campaign.world.missing">
      <source>The field “{field}” is missing.</source>
      <translation>The field “{field}” is missing.</translation>
    </message>
    <message id="campaign.world.mistakes" numerus="yes">
      <source>Found {n} mistakes.</source>
      <translation>
        <numerusform>Found one mistake.</numerusform>
        <numerusform>Found {n} mistakes.</numerusform>
      </translation>
    </message>
    <message id="campaign.world.newer">
      <source>The world is in format {version}, and this Ciurma reads format {known}. Update Ciurma.</source>
      <translation>The world is in format {version}, and this Ciurma reads format {known}. Update Ciurma.</translation>
    </message>
    <message id="campaign.world.no_drawing">
      <source>There is no drawing “{name}”.</source>
      <translation>There is no drawing “{name}”.</translation>
    </message>
    <message id="campaign.world.no_picture">
      <source>“{name}” is not a PNG or JPEG picture in the world’s folder.</source>
      <translation>“{name}” is not a PNG or JPEG picture in the world’s folder.</translation>
    </message>
    <message id="campaign.world.no_thread">
      <source>A world needs at least one thread.</source>
      <translation>A world needs at least one thread.</translation>
    </message>
    <message id="campaign.world.none_at">
      <source>There is no world at {path}: it should be a folder or a zip with a world.toml.</source>
      <translation>There is no world at {path}: it should be a folder or a zip with a world.toml.</translation>
    </message>
    <message id="campaign.world.not_empty">
      <source>{path} is not empty. Give a new folder.</source>
      <translation>{path} is not empty. Give a new folder.</translation>
    </message>
    <message id="campaign.world.not_toml">
      <source>This cannot be read as TOML, at column {column}. Look for a missing or curly quotation mark, or a field given twice.</source>
      <translation>This cannot be read as TOML, at column {column}. Look for a missing or curly quotation mark, or a field given twice.</translation>
    </message>
    <message id="campaign.world.not_unicode">
      <source>{path} is not saved as UTF-8. Save it again in that encoding.</source>
      <translation>{path} is not saved as UTF-8. Save it again in that encoding.</translation>
    </message>
    <message id="campaign.world.one_head">
      <source>A zip must hold exactly one world.toml, and this one has {n}.</source>
      <translation>A zip must hold exactly one world.toml, and this one has {n}.</translation>
    </message>
    <message id="campaign.world.one_of">
      <source>“{field}” must be one of: {allowed}.</source>
      <translation>“{field}” must be one of: {allowed}.</translation>
    </message>
    <message id="campaign.world.other_game">
      <source>“{name}” is a world for {game}.</source>
      <translation>“{name}” is a world for {game}.</translation>
    </message>
    <message id="campaign.world.outside">
      <source>{path} leads outside the world’s folder.</source>
      <translation>{path} leads outside the world’s folder.</translation>
    </message>
    <message id="campaign.world.size">
      <source>threads: {threads}, scenes: {scenes}</source>
      <translation>threads: {threads}, scenes: {scenes}</translation>
    </message>
    <message id="campaign.world.sound">
      <source>“{name}” has no mistakes (threads: {threads}, scenes: {scenes}).</source>
      <translation>“{name}” has no mistakes (threads: {threads}, scenes: {scenes}).</translation>
    </message>
    <message id="campaign.world.too_large">
      <source>A world may hold {text} MiB of text, and {limit} MiB in all.</source>
      <translation>A world may hold {text} MiB of text, and {limit} MiB in all.</translation>
    </message>
    <message id="campaign.world.too_long">
      <source>“{field}” is longer than {limit} characters.</source>
      <translation>“{field}” is longer than {limit} characters.</translation>
    </message>
    <message id="campaign.world.too_many_entries">
      <source>A world may have {limit} entries at most.</source>
      <translation>A world may have {limit} entries at most.</translation>
    </message>
    <message id="campaign.world.too_many_files">
      <source>A world may have {limit} files at most.</source>
      <translation>A world may have {limit} files at most.</translation>
    </message>
    <message id="campaign.world.unknown_field">
      <source>There is no field “{field}” here.</source>
      <translation>There is no field “{field}” here.</translation>
    </message>
    <message id="campaign.world.written">
      <source>Wrote {path}. Read it through with: ciurma rehearse {game} --world "{folder}"</source>
      <translation>Wrote {path}. Read it through with: ciurma rehearse {game} --world "{folder}"</translation>
    </message>
    <message id="campaign.worlds">
      <source>Worlds</source>
      <translation>Worlds</translation>
    </message>
    <message id="campaign.worlds.add">
      <source>Add its threads</source>
      <translation>Add its threads</translation>
    </message>
    <message id="campaign.worlds.add.hint">
      <source>They are offered in the running campaign from the next evening on.</source>
      <translation>They are offered in the running campaign from the next evening on.</translation>
    </message>
    <message id="campaign.worlds.help">
      <source>A world is a folder or a zip that anyone can write: start with “ciurma world new”. Drop one on this window, or import its zip or its world.toml. Importing it again updates it.</source>
      <translation>A world is a folder or a zip that anyone can write: start with “ciurma world new”. Drop one on this window, or import its zip or its world.toml. Importing it again updates it.</translation>
    </message>
    <message id="campaign.worlds.needs_party">
      <source>To play it, open a {game} party.</source>
      <translation>To play it, open a {game} party.</translation>
    </message>
    <message id="campaign.worlds.remove">
      <source>Remove</source>
      <translation>Remove</translation>
    </message>
    <message id="campaign.worlds.removed">
      <source>Removing “{name}”</source>
      <translation>Removing “{name}”</translation>
    </message>
  </context>
</TS>
