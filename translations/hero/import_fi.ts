<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="hero.hdc.broken">
      <source>The Hero Designer file is damaged at line {line}. Save it again from Hero Designer.</source>
      <translation>Hero Designer -tiedosto on vioittunut rivillä {line}. Tallenna se uudelleen Hero Designerissa.</translation>
    </message>
    <message id="hero.hdc.cut_short">
      <source>The Hero Designer file is cut short or damaged. Save it again from Hero Designer.</source>
      <translation>Hero Designer -tiedosto on katkennut tai vioittunut. Tallenna se uudelleen Hero Designerissa.</translation>
    </message>
    <message id="hero.hdc.has_dtd">
      <source>The file has a DOCTYPE, which Hero Designer never writes, so it was not read.</source>
      <translation>Tiedostossa on DOCTYPE, jota Hero Designer ei koskaan kirjoita, joten sitä ei luettu.</translation>
    </message>
    <message id="hero.hdc.modifiers_noted">
      <source>The app does not apply these to {item}, and keeps them as a note: {modifiers}</source>
      <translation>Näitä kohdan {item} muuntimia sovellus ei käytä, joten ne jäivät muistiinpanoksi: {modifiers}</translation>
    </message>
    <message id="hero.hdc.nameless">
      <source>The file gives no name, so the character is called “{name}”.</source>
      <translation>Tiedostossa ei ole nimeä, joten hahmon nimeksi tuli ”{name}”.</translation>
    </message>
    <message id="hero.hdc.no_active_points">
      <source>{item}: the file holds no active points. Enter them on the sheet to get the casting penalty.</source>
      <translation>{item}: tiedostossa ei ole aktiivisia pisteitä. Kirjaa ne hahmolomakkeelle, niin loitsinnan miinus lasketaan.</translation>
    </message>
    <message id="hero.hdc.no_casting_skill">
      <source>{item} needs a roll, but no skill fits. Choose one on the sheet.</source>
      <translation>{item} vaatii heiton, mutta sopivaa taitoa ei löytynyt. Valitse taito hahmolomakkeelta.</translation>
    </message>
    <message id="hero.hdc.not_a_character">
      <source>The file lacks a character’s STR, DEX, CON, BODY or EGO. Vehicles, bases and computers cannot be imported.</source>
      <translation>Tiedostosta puuttuu hahmon STR, DEX, CON, BODY tai EGO. Ajoneuvoja, tukikohtia ja tietokoneita ei voi tuoda.</translation>
    </message>
    <message id="hero.hdc.not_a_number">
      <source>{item}: {field} should be a number, but is “{value}”.</source>
      <translation>{item}: kentän {field} pitäisi olla luku, mutta se on ”{value}”.</translation>
    </message>
    <message id="hero.hdc.notes_cut">
      <source>The notes were cut at {limit} characters.</source>
      <translation>Muistiinpanot katkaistiin {limit} merkin kohdalta.</translation>
    </message>
    <message id="hero.hdc.one_armour">
      <source>Pieces of armour do not add up. Counted: {item}. Not counted: {others}.</source>
      <translation>Panssarin osia ei lasketa yhteen. Mukana: {item}. Ei mukana: {others}.</translation>
    </message>
    <message id="hero.hdc.one_slot">
      <source>A multipower’s slots are not all on at once. Counted: {item}. Not counted: {others}.</source>
      <translation>Monivoiman osat eivät ole käytössä yhtä aikaa. Mukana: {item}. Ei mukana: {others}.</translation>
    </message>
    <message id="hero.hdc.only_a_note">
      <source>Kept only as a note: {item}</source>
      <translation>Jäi vain muistiinpanoksi: {item}</translation>
    </message>
    <message id="hero.hdc.other_rules">
      <source>{notice} The party’s settings have a 5th-edition preset.</source>
      <translation>{notice} Seurueen asetuksista voi valita 5. laitoksen säännöt.</translation>
    </message>
    <message id="hero.hdc.radius_guessed">
      <source>{item}: the file gives no size for the area, so its radius is {metres} m. Check it on the sheet.</source>
      <translation>{item}: tiedosto ei kerro alueen kokoa, joten säteeksi tuli {metres} m. Tarkista se hahmolomakkeelta.</translation>
    </message>
    <message id="hero.hdc.too_big">
      <source>The Hero Designer file is larger than {limit} MB.</source>
      <translation>Hero Designer -tiedosto on suurempi kuin {limit} Mt.</translation>
    </message>
    <message id="hero.hdc.too_deep">
      <source>The Hero Designer file is nested more than {limit} levels deep.</source>
      <translation>Hero Designer -tiedostossa on yli {limit} sisäkkäistä tasoa.</translation>
    </message>
    <message id="hero.hdc.too_many">
      <source>The Hero Designer file has more than {limit} entries.</source>
      <translation>Hero Designer -tiedostossa on yli {limit} kohtaa.</translation>
    </message>
  </context>
</TS>
