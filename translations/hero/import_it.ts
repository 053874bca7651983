<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="hero.hdc.broken">
      <source>The Hero Designer file is damaged at line {line}. Save it again from Hero Designer.</source>
      <translation>Il file di Hero Designer è danneggiato alla riga {line}. Salvatelo di nuovo da Hero Designer.</translation>
    </message>
    <message id="hero.hdc.cut_short">
      <source>The Hero Designer file is cut short or damaged. Save it again from Hero Designer.</source>
      <translation>Il file di Hero Designer è troncato o danneggiato. Salvatelo di nuovo da Hero Designer.</translation>
    </message>
    <message id="hero.hdc.has_dtd">
      <source>The file has a DOCTYPE, which Hero Designer never writes, so it was not read.</source>
      <translation>Il file contiene un DOCTYPE, che Hero Designer non scrive mai: non è stato letto.</translation>
    </message>
    <message id="hero.hdc.modifiers_noted">
      <source>The app does not apply these to {item}, and keeps them as a note: {modifiers}</source>
      <translation>L’app non applica a {item} questi modificatori, che restano come nota: {modifiers}</translation>
    </message>
    <message id="hero.hdc.nameless">
      <source>The file gives no name, so the character is called “{name}”.</source>
      <translation>Il file non indica un nome: il personaggio si chiama «{name}».</translation>
    </message>
    <message id="hero.hdc.no_active_points">
      <source>{item}: the file holds no active points. Enter them on the sheet to get the casting penalty.</source>
      <translation>{item}: il file non contiene i punti attivi. Inseriteli sulla scheda per avere la penalità al lancio.</translation>
    </message>
    <message id="hero.hdc.no_casting_skill">
      <source>{item} needs a roll, but no skill fits. Choose one on the sheet.</source>
      <translation>{item} richiede un tiro, ma nessuna abilità corrisponde. Sceglietene una sulla scheda.</translation>
    </message>
    <message id="hero.hdc.not_a_character">
      <source>The file lacks a character’s STR, DEX, CON, BODY or EGO. Vehicles, bases and computers cannot be imported.</source>
      <translation>Nel file mancano STR, DEX, CON, BODY o EGO del personaggio. Veicoli, basi e computer non si possono importare.</translation>
    </message>
    <message id="hero.hdc.not_a_number">
      <source>{item}: {field} should be a number, but is “{value}”.</source>
      <translation>{item}: {field} dovrebbe essere un numero, invece è «{value}».</translation>
    </message>
    <message id="hero.hdc.notes_cut">
      <source>The notes were cut at {limit} characters.</source>
      <translation>Le note sono state tagliate a {limit} caratteri.</translation>
    </message>
    <message id="hero.hdc.one_armour">
      <source>Pieces of armour do not add up. Counted: {item}. Not counted: {others}.</source>
      <translation>I pezzi d’armatura non si sommano. Conta: {item}. Non contano: {others}.</translation>
    </message>
    <message id="hero.hdc.one_slot">
      <source>A multipower’s slots are not all on at once. Counted: {item}. Not counted: {others}.</source>
      <translation>Gli slot di un multipotere non sono tutti attivi insieme. Conta: {item}. Non contano: {others}.</translation>
    </message>
    <message id="hero.hdc.only_a_note">
      <source>Kept only as a note: {item}</source>
      <translation>Resta solo come nota: {item}</translation>
    </message>
    <message id="hero.hdc.other_rules">
      <source>{notice} The party’s settings have a 5th-edition preset.</source>
      <translation>{notice} Nelle impostazioni del gruppo trovate le regole della 5ª edizione.</translation>
    </message>
    <message id="hero.hdc.radius_guessed">
      <source>{item}: the file gives no size for the area, so its radius is {metres} m. Check it on the sheet.</source>
      <translation>{item}: il file non indica l’ampiezza dell’area, quindi il raggio è {metres} m. Controllatelo sulla scheda.</translation>
    </message>
    <message id="hero.hdc.too_big">
      <source>The Hero Designer file is larger than {limit} MB.</source>
      <translation>Il file di Hero Designer supera i {limit} MB.</translation>
    </message>
    <message id="hero.hdc.too_deep">
      <source>The Hero Designer file is nested more than {limit} levels deep.</source>
      <translation>Il file di Hero Designer ha più di {limit} livelli annidati.</translation>
    </message>
    <message id="hero.hdc.too_many">
      <source>The Hero Designer file has more than {limit} entries.</source>
      <translation>Il file di Hero Designer ha più di {limit} voci.</translation>
    </message>
  </context>
</TS>
