<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="hero.hdc.broken">
      <source>The Hero Designer file is damaged at line {line}. Save it again from Hero Designer.</source>
      <translation>The Hero Designer file is damaged at line {line}. Save it again from Hero Designer.</translation>
    </message>
    <message id="hero.hdc.cut_short">
      <source>The Hero Designer file is cut short or damaged. Save it again from Hero Designer.</source>
      <translation>The Hero Designer file is cut short or damaged. Save it again from Hero Designer.</translation>
    </message>
    <message id="hero.hdc.has_dtd">
      <source>The file has a DOCTYPE, which Hero Designer never writes, so it was not read.</source>
      <translation>The file has a DOCTYPE, which Hero Designer never writes, so it was not read.</translation>
    </message>
    <message id="hero.hdc.modifiers_noted">
      <source>The app does not apply these to {item}, and keeps them as a note: {modifiers}</source>
      <translation>The app does not apply these to {item}, and keeps them as a note: {modifiers}</translation>
    </message>
    <message id="hero.hdc.nameless">
      <source>The file gives no name, so the character is called “{name}”.</source>
      <translation>The file gives no name, so the character is called “{name}”.</translation>
    </message>
    <message id="hero.hdc.no_active_points">
      <source>{item}: the file holds no active points. Enter them on the sheet to get the casting penalty.</source>
      <translation>{item}: the file holds no active points. Enter them on the sheet to get the casting penalty.</translation>
    </message>
    <message id="hero.hdc.no_casting_skill">
      <source>{item} needs a roll, but no skill fits. Choose one on the sheet.</source>
      <translation>{item} needs a roll, but no skill fits. Choose one on the sheet.</translation>
    </message>
    <message id="hero.hdc.not_a_character">
      <source>The file lacks a character’s STR, DEX, CON, BODY or EGO. Vehicles, bases and computers cannot be imported.</source>
      <translation>The file lacks a character’s STR, DEX, CON, BODY or EGO. Vehicles, bases and computers cannot be imported.</translation>
    </message>
    <message id="hero.hdc.not_a_number">
      <source>{item}: {field} should be a number, but is “{value}”.</source>
      <translation>{item}: {field} should be a number, but is “{value}”.</translation>
    </message>
    <message id="hero.hdc.notes_cut">
      <source>The notes were cut at {limit} characters.</source>
      <translation>The notes were cut at {limit} characters.</translation>
    </message>
    <message id="hero.hdc.one_armour">
      <source>Pieces of armour do not add up. Counted: {item}. Not counted: {others}.</source>
      <translation>Pieces of armour do not add up. Counted: {item}. Not counted: {others}.</translation>
    </message>
    <message id="hero.hdc.one_slot">
      <source>A multipower’s slots are not all on at once. Counted: {item}. Not counted: {others}.</source>
      <translation>A multipower’s slots are not all on at once. Counted: {item}. Not counted: {others}.</translation>
    </message>
    <message id="hero.hdc.only_a_note">
      <source>Kept only as a note: {item}</source>
      <translation>Kept only as a note: {item}</translation>
    </message>
    <message id="hero.hdc.other_rules">
      <source>{notice} The party’s settings have a 5th-edition preset.</source>
      <translation>{notice} The party’s settings have a 5th-edition preset.</translation>
    </message>
    <message id="hero.hdc.radius_guessed">
      <source>{item}: the file gives no size for the area, so its radius is {metres} m. Check it on the sheet.</source>
      <translation>{item}: the file gives no size for the area, so its radius is {metres} m. Check it on the sheet.</translation>
    </message>
    <message id="hero.hdc.too_big">
      <source>The Hero Designer file is larger than {limit} MB.</source>
      <translation>The Hero Designer file is larger than {limit} MB.</translation>
    </message>
    <message id="hero.hdc.too_deep">
      <source>The Hero Designer file is nested more than {limit} levels deep.</source>
      <translation>The Hero Designer file is nested more than {limit} levels deep.</translation>
    </message>
    <message id="hero.hdc.too_many">
      <source>The Hero Designer file has more than {limit} entries.</source>
      <translation>The Hero Designer file has more than {limit} entries.</translation>
    </message>
  </context>
</TS>
