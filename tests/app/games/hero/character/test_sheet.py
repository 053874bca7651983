from PySide6.QtWidgets import QApplication

from app.games.hero.character.editor.form import ItemForm
from app.games.hero.character.editor.kinds import KINDS
from app.games.hero.character.editor.sheet_editor import SheetEditor
from app.importing.preview import Preview
from core.content.creature import CREATURE, Creature
from core.games.hero.character.sheet import Sheet
from tests.core.games.hero.character.test_hdc import hdc


def character(ui, name):
    return next(one for one in ui.state.characters.values() if one.name == name)


def enter(ui, field, text):
    field.setFocus()
    field.selectAll()
    ui.type(text)


def open_form(ui, adding):
    before = QApplication.activeModalWidget()
    ui.click(f"Add: {adding}")
    if QApplication.activePopupWidget():
        ui.click("Make your own")
    ui.wait_until(lambda: QApplication.activeModalWidget() not in (None, before))
    return ui.activate(QApplication.activeModalWidget()).findChild(ItemForm).controls


def test_figured_values_follow_an_edit_and_it_can_be_undone(ui):
    ui.start("hero").show("characters")
    ui.click("Edit the sheet")
    scores = ui.page.pane.editor.scores
    enter(ui, scores["STR"].field, "23")
    ui.press("Tab")
    assert (scores["STUN"].field.value(), scores["PD"].field.value()) == (35, 7)
    enter(ui, scores["STUN"].field, "40")
    ui.click("Done")
    assert character(ui, "Brunilde").sheet.bought["STUN"] == 5 and ui.sees("STUN 40/40")
    ui.click(ui.window.bar.undo)
    assert ui.sees("STUN 35/35")


def test_a_skill_on_the_sheet_rolls_at_the_table(ui):
    ui.start("hero").show("characters")
    ui.click("Riding 12-")
    assert ui.sees("Brunilde tries Riding: roll 12 or less") and ui.sees("74.1%")


def test_a_character_is_made_with_a_weapon_a_spell_and_an_art_of_its_own(ui):
    ui.start("hero").show("characters")
    ui.click("New character")
    ui.type("<b>Ilo")

    weapon = open_form(ui, "Weapons")
    ui.type("Oar")
    enter(ui, weapon["damage"], "3d8")
    ui.press("Return")
    assert ui.sees("“3d8” is not dice that Hero uses")
    enter(ui, weapon["damage"], "3,5d6 n")
    ui.press("Return")
    ui.wait_for_tasks()

    ui.click("Add: Powers and spells")
    ui.click("Charme")

    open_form(ui, "Martial arts")
    art = ui.top
    ui.type("Brawling")
    manoeuvre = open_form(ui, "Manoeuvres")
    ui.type("Headbutt")
    enter(ui, manoeuvre["classes"], "3")
    enter(ui, manoeuvre["cost"], "4")
    ui.click("OK")
    ui.wait_until(lambda: ui.top is art and ui.sees("Headbutt"))
    ui.click("OK")
    ui.wait_for_tasks()

    level = open_form(ui, "Combat Skill Levels")
    ui.type("Rowing")
    level["scope"].setFocus()
    ui.press("Home")
    ui.click("Oar")
    ui.click("OK")
    ui.wait_for_tasks()

    ui.click("Add to the party")
    sheet = character(ui, "<b>Ilo").sheet
    assert str(sheet.weapons[0].dice) == "3½d6N" and sheet.levels[0].attacks == [sheet.weapons[0].id]
    assert sheet.casting_roll(sheet.powers[0]) == 9
    assert (sheet.arts[0].cost, sheet.manoeuvres[0].classes) == (4, 3)
    assert ui.sees("Headbutt: +3 DC · 4 CP")


def test_one_click_adds_a_random_character(ui):
    ui.start("hero", ready_made=False).show("characters")
    ui.click("Add one at random")
    (made,) = ui.state.characters.values()
    assert made.name and made.sheet.weapons


def test_the_bestiary_edits_a_creature_with_the_same_editor(ui):
    ui.start("hero").show("bestiary")
    ui.click("New creature")
    editor = ui.wait_for_dialog().findChild(SheetEditor)
    ui.type("Mud crab")
    ui.click("Add: Weapons")
    ui.click("Claws")
    enter(ui, editor.scores["rPD"].field, "6")
    ui.press("Return")
    ui.wait_for_tasks()
    (crab,) = ui.context.store.library.items(CREATURE, Creature).values()
    sheet = Sheet.checked(crab.stats)
    assert (sheet.resistant, sheet.weapons[0].id) == ({"PD": 6}, "claws")


def test_a_hero_designer_file_joins_the_party_from_the_creator(ui, tmp_path):
    path = tmp_path / "hero.hdc"
    path.write_text(hdc(STR=1, CON=3, BODY=4), "utf-16")
    ui.start("hero").show("characters")
    ui.click("New character")
    ui.click("From Hero Designer")
    ui.choose_file(path)
    ui.click(ui.wait_for_dialog(Preview).accept_button)
    ui.wait_for_tasks()
    assert character(ui, "Niccolò Väisälä").sheet.strength == 11 and ui.sees("STUN 27/27")


def test_experience_is_awarded_and_spent_from_the_sheet(ui):
    ui.start("hero").show("characters")
    ui.click("Spend experience")
    ui.click("Award experience")
    ui.type("4")
    ui.press("Return")
    ui.show("characters")
    ui.click("Spend experience")
    ui.click("Characteristics")
    ui.click("DEX 16 · 3 CP · 5th-edition cost")
    assert character(ui, "Brunilde").sheet.dexterity == 16 and ui.sees("1 CP to spend, of 4 earned")
    ui.click("Ledger")
    ui.wait_for_dialog()
    assert ui.sees("−3 · DEX 16 · game session 1")
    ui.press("Escape")


def test_a_newer_file_updates_the_character_in_place(ui, tmp_path):
    path = tmp_path / "hero.hdc"
    path.write_text(hdc(STR=9, edition="OCV"), "utf-16")
    ui.start("hero").show("characters")
    ui.click("Update from file")
    ui.choose_file(path)
    ui.wait_until(lambda: ui.sees("Update Brunilde from this file?"))
    ui.click(ui.top.accept_button)
    ui.wait_for_tasks()
    assert len(ui.state.characters) == 4 and character(ui, "Brunilde").sheet.strength == 19


def test_a_sixth_edition_sheet_can_be_started_and_has_no_com(ui):
    ui.start("hero").show("characters")
    ui.click("New character")
    ui.type("Ilo")
    editor = next(one for one in ui.page.findChildren(SheetEditor) if one.isVisible())
    editor.edition.setFocus()
    ui.press("Down")
    assert not editor.scores["COM"].isVisible() and editor.scores["OCV"].field.value() == 3
    open_form(ui, "Complications")
    ui.type("Owes the guild")
    ui.press("Return")
    ui.wait_for_tasks()
    ui.click("Add to the party")
    assert character(ui, "Ilo").sheet.edition == 6 and ui.sees("Owes the guild")


def test_every_kind_of_item_survives_its_form_unchanged(ui):
    ui.start("hero")
    for kind in KINDS:
        for item in kind.model.catalogue().values():
            sheet = Sheet.checked({"skills": ["mana", "prayer", "wildcraft"]})
            assert kind.form(item, sheet, ui.context).item() == item
