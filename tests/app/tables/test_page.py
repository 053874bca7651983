import pytest

from app.tables.rows import Column
from app.wording import say
from core.base.message import Msg, Text
from core.content.table import TABLE, Row, Table
from core.engine.actions import Call


@pytest.fixture
def page(ui):
    return ui.start("toy").show("tables")


def own(ui):
    return list(ui.context.store.library.items(TABLE, Table).values())


def cells(ui, column):
    ui.wait_for_tasks()
    rows = ui.page.editor.rows
    return [rows.index(place, column).data() for place in range(rows.rowCount())]


def click_cell(ui, place, column):
    view = ui.page.editor.view
    ui.click(view.viewport(), view.visualRect(view.model().index(place, column)).center())


def edit(ui, place, column, text):
    ui.wait_for_tasks()
    click_cell(ui, place, column)
    ui.press("F2")
    ui.type(text)
    ui.press("Return")


def find(ui, words):
    ui.press("Ctrl+F", "Ctrl+A")
    ui.type(words)


def test_a_table_is_found_in_any_language_and_shows_its_chances(ui, page):
    find(ui, "REAZ")
    assert page.editor.title.text() == "Reaction · 2d6"
    assert cells(ui, Column.CHANCE)[:2] == ["2.8%", "13.9%"]


def test_edits_are_stored_at_once_checked_and_undone(ui, page):
    ui.click("New table")
    ui.type("Loot")
    ui.press("Return")
    edit(ui, 0, Column.RESULT, "<b>Rope</b>")
    edit(ui, 1, Column.ROLL, "3-4")
    ui.wait_for_tasks()
    assert page.editor.problems.text() == "No row for 2\nMore than one row for 3–4"
    edit(ui, 1, Column.ROLL, "many")
    assert "is not a roll" in ui.notice
    ui.press("Esc", "Ctrl+Z")
    edit(ui, 0, Column.WEIGHT, "5")
    assert (cells(ui, Column.ROLL)[:2], cells(ui, Column.CHANCE)[0]) == (["1–5", "6"], "50%")
    ui.restart()
    (table,) = own(ui)
    assert (say(table.name), table.dice, say(table.rows[0].text)) == ("Loot", "1d10", "<b>Rope</b>")


def test_a_table_is_switched_to_no_repeats(ui, page):
    ui.click("New table")
    ui.click(page.editor.draws_once)
    assert (own(ui)[0].draws_once, own(ui)[0].rerolls_gaps) == (True, False)
    ui.press("Ctrl+Z")
    assert not page.editor.draws_once.isChecked()


def test_an_endless_word_that_is_already_stored_is_drawn_short_and_kept_whole(ui, page):
    endless = Text("x" * 1_000_000)
    old = Table(id="old", name=Text("Old"), dice="1d1", rows=[Row(min=1, max=1, text=endless)])
    ui.context.change_library(
        lambda: ui.context.store.library.write(Msg("engine.a_change"), {(TABLE, "old"): old})
    )
    ui.context.do(Call("roll_table", table="old", by_app=True))
    ui.restart()
    ui.show("journal")
    ui.wait_for_tasks()
    assert ui.sees("x…")
    assert max(map(len, ui.texts())) < 20_000 and own(ui)[0].rows[0].text == endless


def test_rows_are_added_and_removed(ui, page):
    ui.click("New table")
    ui.click("Add a row")
    ui.type("Seventh")
    ui.wait_for_tasks()  # the checks come back while the cell is open
    ui.click("Add a row")
    ui.press("Return")
    assert (own(ui)[0].dice, cells(ui, Column.RESULT)[6:]) == ("1d8", ["Seventh", ""])
    ui.click("Remove the row")
    ui.click("Equal chances")
    assert own(ui)[0].dice == "1d7"


def test_a_half_typed_name_stays_with_its_own_table(ui, page):
    ui.click("New table")
    ui.type("Mine")
    listed = page.finder.list
    ui.click(listed.viewport(), listed.visualItemRect(listed.item(2)).center())
    assert [say(table.name) for table in own(ui)] == ["Mine"]
    assert page.table.id == page.finder.current != own(ui)[0].id


def test_a_shipped_table_is_copied_used_for_encounters_and_deleted(ui, page):
    find(ui, "motive")
    ui.click("Copy to edit")
    ui.click(page.encounters)
    (copy,) = own(ui)
    assert (ui.state.encounter_table, copy.name.get("fi")) == (copy.id, "Motiivi (kopio)")
    ui.click("Delete")
    assert not own(ui)
    ui.press("Ctrl+Z")
    assert page.table == copy


def test_real_dice_lead_from_an_edited_row_to_a_fight(ui, page):
    ui.click("New table")
    click_cell(ui, 2, Column.RESULT)
    ui.click("Links and creatures")
    dialog = ui.wait_for_dialog()
    ui.type("1d4 of them")
    ui.click(dialog.links.finder.search)
    ui.type("motive")
    ui.press("Return")
    ui.click(dialog.creatures.finder.search)
    ui.press("Return")
    ui.click(dialog.creatures.entries[0][1])
    ui.press("Ctrl+A")
    ui.type("1d4")
    ui.press("Return")
    ui.wait_for_tasks()
    ui.click("Real dice")
    for face in (3, 2, 5):
        ui.roll(face)
    assert page.roller.result.text() == "Untitled table (3): 2 (1d4) of them\nMotive (5): To get even"
    ui.press("Space")
    assert (len(ui.state.foes), ui.window.workspace.page_id) == (2, "table")


def test_the_apps_roll_selects_the_row_and_goes_into_the_journal(ui, page):
    find(ui, "theme")
    ui.click("Roll")
    hit = page.table.rows[page.editor.view.currentIndex().row()]
    assert say(ui.party.journal.entries()[-1].event.message) == f"Theme ({hit.min}): {say(hit.text)}"


def test_tables_are_edited_with_no_party(ui):
    ui.show("tables")
    ui.click("New table")
    ui.click("Roll")
    assert len(own(ui)) == 1 and "party" in ui.notice


def test_a_table_is_exported_and_imported_from_the_page(ui, page, tmp_path):
    find(ui, "motive")
    ui.click("Export")
    ui.click("This table")
    ui.choose_file(tmp_path / "motive.csv")
    ui.wait_for_tasks()
    ui.click("Import")
    ui.choose_file(tmp_path / "motive.csv")

    ui.wait_until(lambda: getattr(ui.top, "accept_button", None))
    ui.click(ui.top.accept_button)
    ui.wait_for_tasks()
    assert own(ui)[0].id in page.finder.ids


def test_undo_takes_back_what_was_last_done_here_be_it_a_roll_or_an_edit(ui, page):
    ui.click("New table")
    entries = ui.party.journal.entries()
    ui.press("Ctrl+R")
    ui.click(page.encounters)
    ui.press("Ctrl+Z")
    assert ui.state.encounter_table is None and ui.party.journal.entries() != entries
    ui.press("Ctrl+Z")
    assert own(ui) and ui.party.journal.entries() == entries and not page.roller.isVisible()
    ui.press("Ctrl+Z")
    assert not own(ui)
