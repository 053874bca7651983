import threading

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QProgressBar

from app.importing import flow
from app.importing.export import export_creatures, export_tables
from app.importing.preview import Preview
from app.wording import say
from core.content.creature import CREATURE, Creature, shipped_creatures
from core.content.table import TABLE, Table
from core.exchange.party_file import export_party
from tests.app.importing.hero_file import HERO_FILE
from tests.core.exchange.readers.files import read

NOTE = "## Marsh\n|d4|Result|\n|-|-|\n|1-2|<b>Fog</b>|\n|4|[[Finds]]|\n\n## Finds\n1. A boot\n2. A hat\n"


@pytest.fixture
def drop(ui, tmp_path):
    def drop(**files):
        data = QMimeData()
        for name, content in files.items():
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        data.setUrls([QUrl.fromLocalFile(tmp_path / name) for name in files])
        how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        QApplication.sendEvent(ui.window, QDragEnterEvent(QPointF(9, 9), *how))
        QApplication.sendEvent(ui.window, QDropEvent(QPointF(9, 9), *how))

    return drop


def stored(ui, kind, model):
    return {say(item.name): item for item in ui.context.store.library.items(kind, model).values()}


def take(ui):
    ui.wait_until(ui.top.accept_button.isEnabled)
    ui.press("Return")
    ui.wait_for_tasks()
    ui.activate(ui.window)


def pick(ui, picker, text):
    picker.setFocus()
    ui.type(text)
    ui.wait_until(lambda: len(ui.context.tasks) == 1)


def test_dropped_files_are_previewed_stored_and_undone_as_one(ui, drop):
    drop(note=NOTE, foes="Name,CR\nRat,1/4", scan=b"%PDF-1.4")
    preview = ui.wait_for_dialog(Preview)
    assert ui.sees("To import: 2 tables and 1 creature") and not stored(ui, TABLE, Table)
    assert "note: Marsh: No row for 3" in preview.remarks.toPlainText()
    assert "scan: A PDF" in preview.remarks.toPlainText()
    assert preview.details.lines.index(1, 1).data() == "Finds · then: Finds"
    take(ui)
    assert (sorted(stored(ui, TABLE, Table)), list(stored(ui, CREATURE, Creature))) == (
        ["Finds", "Marsh"],
        ["Rat"],
    )
    ui.press("Ctrl+Z")
    assert not stored(ui, TABLE, Table) and not stored(ui, CREATURE, Creature)


def test_a_chosen_file_of_which_one_table_is_taken(ui, tmp_path):
    (tmp_path / "note.md").write_text(NOTE, "utf-8")
    ui.press("Ctrl+O")
    ui.choose_file(tmp_path / "note.md")
    preview = ui.wait_for_dialog(Preview)
    ui.click("Take none")
    assert not preview.accept_button.isEnabled()
    ui.press("Down", "Space")
    take(ui)
    assert list(stored(ui, TABLE, Table)) == ["Finds"]


def test_pasted_text_is_named_in_the_preview(ui):
    QApplication.clipboard().setText("1-3\tRope\n4\tTea")
    ui.press("Ctrl+V")
    ui.click(ui.wait_for_dialog(Preview).details.name)
    ui.press("Ctrl+A")
    ui.type("Loot")
    take(ui)
    assert stored(ui, TABLE, Table)["Loot"].dice == "1d4"


def test_escape_stores_nothing(ui, drop):
    drop(note=NOTE)
    ui.wait_for_dialog(Preview)
    ui.press("Escape")
    ui.wait_for_tasks()
    assert ui.context.store.library.undo_label is None


def test_the_column_mapper_and_the_files_hp(ui, drop):
    drop(foes="Beast,Level,HP\nRat,1/2,7\nBat,2,9")
    preview = ui.wait_for_dialog(Preview)
    pick(ui, preview.kind, "C")
    assert preview.mapper.isVisible() and not preview.accept_button.isEnabled()
    pick(ui, preview.mapper.pickers["Beast#1"], "N")
    pick(ui, preview.mapper.pickers["Level#1"], "C")
    ui.click("Use the file's HP")
    take(ui)
    rat = stored(ui, CREATURE, Creature)["Rat"]
    assert (rat.game, rat.challenge, rat.stats) == ("hackd6", 0.5, {"hp": 7})


def test_a_character_joins_the_open_party_of_its_game(ui, drop):
    ui.start("hero", ready_made=False)
    drop(one=HERO_FILE, other=HERO_FILE)
    ui.wait_for_dialog(Preview)
    take(ui)
    assert [one.name for one in ui.state.playing()] == ["Säde", "Säde"]
    ui.press("Ctrl+Z")
    assert not ui.state.characters


def test_a_character_otherwise_goes_into_the_bestiary(ui, drop):
    ui.start("toy")
    drop(one=HERO_FILE)
    ui.wait_for_dialog(Preview)
    take(ui)
    assert stored(ui, CREATURE, Creature)["Säde"].game == "hero"


def test_a_party_file_opens_its_party(ui, drop):
    ui.start("toy", "Tuesday")
    drop(party=export_party(ui.context.store, ui.party.id))
    assert ui.wait_for_dialog(Preview).details.lines.index(1, 1).data() == "Ada"
    take(ui)
    assert ui.context.entry.name == "Tuesday (2)"


def test_a_refused_file_says_why(ui, drop):
    drop(scan=b"%PDF-1.4")
    ui.wait_for_tasks()
    assert "PDF" in ui.notice


def test_a_slow_reading_shows_progress_and_can_be_cancelled(ui, drop, monkeypatch):
    stopped = threading.Event()

    def endless(_sources, _options, progress):
        try:
            while not stopped.wait(0.01):
                progress(1, 4)
        finally:
            stopped.set()

    monkeypatch.setattr(flow, "read_batch", endless)
    drop(note=NOTE)
    assert ui.wait_for_dialog().findChild(QProgressBar).value() == 1
    ui.click("Cancel")
    ui.wait_until(stopped.is_set)
    ui.wait_for_tasks()
    assert ui.top is ui.window


@pytest.mark.parametrize(("name", "start"), [("out.csv", "\ufeff"), ("out.md", "#|")])
def test_exporting(ui, tmp_path, name, start):
    tables, creatures = read(NOTE).tables, shipped_creatures("toy")
    for export, items in ((export_tables, tables), (export_creatures, creatures)):
        ui.context.spawn(export(ui.context, items))
        ui.choose_file(tmp_path / name)
        ui.wait_for_tasks()
        text = (tmp_path / name).read_text("utf-8")
        report = read(text)
        assert text[0] in start
        assert [item.name for item in report.tables or report.creatures] == [item.name for item in items]
        (tmp_path / name).unlink()


@pytest.mark.parametrize("too_late", [False, True])
def test_cancelling_while_storing_stores_nothing_or_says_it_is_too_late(ui, drop, monkeypatch, too_late):
    cancelled, store_taken = threading.Event(), flow.importer.store_taken

    def slowly(library, taken, progress):
        cancelled.wait(30)
        store_taken(library, taken, None if too_late else progress)

    monkeypatch.setattr(flow.importer, "store_taken", slowly)
    page = ui.show("tables")
    drop(note=NOTE)
    ui.wait_for_dialog(Preview)
    ui.press("Return")
    ui.wait_until(lambda: ui.top is not ui.window and not isinstance(ui.top, Preview))
    ui.click("Cancel")
    ui.wait_until(lambda: ui.top is ui.window)
    cancelled.set()
    ui.wait_for_tasks()
    assert ("too late" in ui.notice) == bool(stored(ui, TABLE, Table)) == too_late
    ui.activate(ui.window)
    ui.press("Ctrl+F")
    ui.type("Marsh")
    assert (say(page.table.name) == "Marsh") == too_late


def test_the_preview_names_a_guessed_encoding_and_takes_another(ui, drop):
    drop(towns="d2,Result\n1,Łódź\n2,Kraków".encode("cp1250"))
    preview = ui.wait_for_dialog(Preview)
    assert f"{preview.encoding.currentText()} was guessed" in preview.remarks.toPlainText()
    pick(ui, preview.encoding, "Windows-1250")
    take(ui)
    assert say(stored(ui, TABLE, Table)["towns"].rows[0].text) == "Łódź"


def test_the_preview_switches_an_ambiguous_reading(ui, drop):
    drop(note="|d2|Wound|Days|\n|-|-|-|\n|1|Cut|2|\n|2|Burn|6|\n\n## Kit\n- Rope\n- Lamp")
    preview = ui.wait_for_dialog(Preview)
    assert ui.sees("To import: 1 table")
    preview.results.setFocus()
    ui.press("Down")
    ui.click(preview.all_lists)
    ui.wait_until(lambda: ui.sees("To import: 3 tables"), seconds=20)
    take(ui)
    assert sorted(stored(ui, TABLE, Table)) == ["Days", "Kit", "Wound"]
