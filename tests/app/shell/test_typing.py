"""Nothing typed is lost."""

import pytest

from app.tables.rows import Column
from app.widgets import autosave
from app.wording import say
from app.wording.nouns import inflect
from core.base.limits import MAX_TEXT_LENGTH
from core.content.table import TABLE, Table


@pytest.fixture(autouse=True)
def short_pause(monkeypatch):
    monkeypatch.setattr(autosave, "PAUSE_MS", 20)


def first(ui):
    return next(iter(ui.state.characters.values()))


def test_notes_are_stored_in_a_pause_and_typing_goes_on_undisturbed(ui):
    header = ui.start("toy").show("characters").header
    ui.click(header.notes.viewport())
    ui.type("Owes ")
    ui.wait_until(lambda: first(ui).notes == "Owes", seconds=5)
    ui.type("money")
    ui.wait_until(lambda: first(ui).notes == "Owes money", seconds=5)


def test_looking_at_a_character_stores_nothing(ui):
    revision = ui.start("toy").party.revision
    ui.show("characters")
    ui.window.store_typing()
    assert ui.party.revision == revision


def test_notes_that_are_too_long_stay_and_hold_nothing_else_back(ui):
    header = ui.start("toy").show("characters").header
    essay = "word " * (MAX_TEXT_LENGTH // 5) + "more"
    header.notes.setPlainText(essay)
    ui.click(header.player)
    ui.type("Aino")
    header = ui.restart().show("characters").header
    assert (header.notes.toPlainText(), first(ui).player) == (essay, "Aino")
    assert ui.sees("4 characters over the limit")
    ui.click(header.notes.viewport())
    ui.press("Ctrl+End", *["Backspace"] * 4)
    ui.restart().show("characters")
    assert first(ui).notes == essay[:-5] and not ui.sees("over the limit")


def test_a_name_may_be_blank_on_the_way_to_another(ui):
    header = ui.start("toy").show("characters").header
    ui.click(header.name)
    ui.press("Ctrl+A", "Backspace")
    autosave.store_typing(ui.window)
    ui.type("Pekka")
    ui.wait_until(lambda: first(ui).name == "Pekka", seconds=5)
    assert not ui.notice


def test_a_character_gets_a_gender_and_in_finnish_a_genitive_that_goes_with_the_name(ui):
    header = ui.start("toy").show("characters").header
    assert not header.grammar.genitive.isVisible()
    header.grammar.gender.setFocus()
    ui.press("Down")
    ui.window.look.set_language("fi")
    ui.click(header.grammar.genitive)
    ui.type("Pekan")
    ui.press("Return")
    assert (first(ui).gender, inflect(first(ui).noun, "all", "fi")) == ("f", "Pekalle")
    ui.click(header.name)
    ui.press("Ctrl+A")
    ui.type("Aino")
    ui.press("Return")
    assert (first(ui).gender, first(ui).genitive, header.grammar.genitive.text()) == ("f", "", "")


@pytest.mark.parametrize("page_id", ["journal", "table"])
def test_a_note_that_was_not_sent_is_there_after_a_restart(ui, page_id):
    ui.click(ui.start("toy").show(page_id).note)
    ui.type("The ferryman lied")
    note = ui.restart().show(page_id).note
    assert note.text() == "The ferryman lied"
    ui.click(note)
    ui.press("Return")
    assert not ui.restart().show(page_id).note.text()


def test_a_dialog_keeps_its_text_over_a_shutdown_and_not_over_cancel(ui):
    def new_creature():
        ui.show("bestiary")
        ui.click("New creature")
        return ui.wait_for_dialog()

    ui.start("toy")
    new_creature()
    ui.type("Squid")
    ui.restart()
    assert new_creature().name.text() == "Squid"
    ui.press("Escape")
    assert not new_creature().name.text()


def test_a_tables_name_is_stored_in_a_pause_and_refused_dice_stay_in_their_field(ui):
    page = ui.show("tables")
    ui.click("New table")
    ui.click(page.editor.name)
    ui.press("Ctrl+A")
    ui.type("Loot ")
    library = ui.context.store.library
    ui.wait_until(lambda: [t.name.raw for t in library.items(TABLE, Table).values()] == ["Loot"], seconds=5)
    assert page.editor.name.text() == "Loot "
    ui.click(page.editor.dice)
    ui.type("+x")
    ui.press("Return")
    page.refresh()
    assert ui.notice and "+x" in page.editor.dice.text()


def test_a_cell_in_mid_edit_is_stored_at_shutdown(ui):
    view = ui.show("tables").editor.view
    ui.click("New table")
    view.setFocus()
    view.setCurrentIndex(view.model().index(0, Column.RESULT))
    ui.press("F2")
    ui.type("A rope")
    (table,) = ui.restart().context.store.library.items(TABLE, Table).values()
    assert table.rows[0].text.get("en").endswith("A rope")


def test_a_heros_concept_is_stored_in_a_pause(ui):
    pane = ui.start("hero").show("characters").pane
    ui.click(pane.toggle)
    ui.click(pane.concept)
    ui.press("Ctrl+A")
    ui.type("Smith ")
    ui.wait_until(lambda: say(first(ui).concept) == "Smith", seconds=5)
    assert pane.concept.text() == "Smith "
