import asyncio
import sys
from types import SimpleNamespace

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QPageRanges, QPdfWriter
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QDialog, QLineEdit, QRadioButton, QSpinBox

from app.printing import printer
from app.printing.dialog import PrintDialog, open_print_dialog
from app.printing.printouts import Kind
from core.base.message import Text
from core.content.creature import shipped_creatures
from core.content.table import Row, Table
from core.games import game_ids
from tests.app.printing.reading import text_of


def ready(ui):
    dialog = ui.wait_for_dialog(PrintDialog)
    ui.wait_until(lambda: dialog.save_button.isEnabled() or dialog.problem.isVisible())
    return dialog


def pick(ui, picker, text):
    """With the arrow keys."""
    picker.setFocus()
    steps = picker.findText(text) - picker.currentIndex()
    ui.press(*["Down" if steps > 0 else "Up"] * abs(steps))
    assert picker.currentText() == text
    return ready(ui)


def save(ui, path):
    ui.click("Save as PDF…")
    ui.choose_file(path)
    ui.wait_for_tasks()
    assert str(path) in ui.notice
    return PdfReader(path)


def test_the_whole_party_is_previewed_and_saved(ui, tmp_path):
    ui.start("toy").press("Ctrl+P")
    assert [page.folio for page in ready(ui).preview.pages] == ["Ada", "Bo"] and ui.sees("2 pages")
    assert ["Bo" in page.extract_text() for page in save(ui, tmp_path / "crew.pdf").pages] == [False, True]


def test_one_character_in_another_language_on_paper_that_is_remembered(ui, tmp_path):
    ui.start("toy").press("Ctrl+P")
    choices = ready(ui).choices
    pick(ui, choices.which, "Bo")
    pick(ui, choices.language, "Suomi")
    pick(ui, choices.paper, "A4")
    pick(ui, choices.paper, "Letter")
    pdf = save(ui, tmp_path / "bo.pdf")
    assert len(pdf.pages) == 1 and pdf.pages[0].mediabox.height == 792 and "Hahmolomake" in text_of(pdf)
    ui.restart().press("Ctrl+P")
    assert ready(ui).choices.paper.key == "letter"


@pytest.mark.parametrize("game_id", game_ids())
def test_every_kind_has_a_preview(ui, game_id):
    ui.start(game_id).press("Ctrl+P")
    dialog = ready(ui)
    absent = (Kind.SHEETS, Kind.CHRONICLE, *([] if game_id == "hexgrid" else [Kind.MAP]))
    for kind in [kind for kind in Kind if kind not in absent]:
        ui.press("Down")
        assert ready(ui).choices.kind.key is kind
        assert dialog.preview.pages or (kind is Kind.TABLES and ui.sees("nothing of this kind"))
    ui.press("Esc")
    ui.wait_for_tasks()


def test_hex_paper_needs_no_party_and_its_size_can_be_typed(ui, tmp_path):
    ui.press("Ctrl+P")
    choices = pick(ui, ready(ui).choices.kind, "Hex paper").choices
    choices.hex_side.setFocus()
    ui.press("Ctrl+A")
    ui.type("0.5")
    ready(ui)
    assert "0.5 in (12.7 mm)" in text_of(save(ui, tmp_path / "hexes.pdf"))


def test_it_opens_on_the_creatures_or_tables_that_a_page_chose(ui, tmp_path):
    table = Table(id="t", name=Text("Loot"), dice="1d2", rows=[Row(min=1, max=2, text=Text("A rope"))])
    for chosen, text in [
        ({"creatures": shipped_creatures("toy")}, "It pinches."),
        ({"tables": [table]}, "A rope"),
    ]:
        ui.context.spawn(open_print_dialog(ui.context, **chosen))
        ready(ui)
        assert text in text_of(save(ui, tmp_path / f"{len(text)}.pdf"))


def test_an_unwritable_path_is_reported_and_the_dialog_stays(ui, tmp_path):
    ui.start("toy").press("Ctrl+P")
    dialog = ready(ui)
    ui.click("Save as PDF…")
    ui.choose_file(tmp_path / "ciurma.db")
    ui.wait_until(dialog.problem.isVisible)
    assert "Cannot write" in dialog.problem.text() and dialog.save_button.isEnabled()


@pytest.fixture
def no_real_printers(qapp, tmp_path):
    """Without its plug-ins Qt asks the system for no printer, and offers only to print to a file."""
    paths = qapp.libraryPaths()
    qapp.setLibraryPaths([str(tmp_path)])
    yield
    qapp.setLibraryPaths(paths)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the dialog is the system's own")
def test_the_pages_chosen_in_the_printer_dialog_are_printed(ui, tmp_path, no_real_printers, monkeypatch):
    monkeypatch.setattr(printer, "is_installed", lambda: True)
    ui.start("toy").press("Ctrl+P")
    ready(ui)
    ui.press("Return")
    dialog = ui.wait_for_dialog(QPrintDialog)
    dialog.findChild(QLineEdit, "filename").setText(str(tmp_path / "tray.pdf"))
    dialog.findChild(QRadioButton, "printRange").setChecked(True)
    dialog.findChild(QSpinBox, "from").setValue(2)
    dialog.accept()
    ui.wait_for_tasks()
    pdf = PdfReader(tmp_path / "tray.pdf")
    assert "1 page went" in ui.notice and len(pdf.pages) == 1 and "Bo" in text_of(pdf)


def test_with_no_printer_the_pdf_is_offered(ui, tmp_path, monkeypatch):
    monkeypatch.setattr(printer, "is_installed", lambda: False)
    ui.start("toy").press("Ctrl+P")
    ready(ui)
    ui.press("Return")
    ui.wait_until(lambda: ui.sees("No printer is installed"))
    ui.press("Return")
    ui.choose_file(tmp_path / "sheets.pdf")
    ui.wait_for_tasks()
    assert "Bo" in text_of(PdfReader(tmp_path / "sheets.pdf"))


def test_a_system_dialog_that_blocks_does_so_outside_any_task(ui, no_real_printers, monkeypatch):
    """As the one of Windows does. Inside a task, a timer that fired meanwhile would hang the process."""
    tasks = []

    def block(dialog):
        tasks.append(asyncio.current_task())
        QDialog.done(dialog, 0)

    monkeypatch.setattr(printer, "is_installed", lambda: True)
    monkeypatch.setattr(printer, "QDialog", SimpleNamespace(open=block))
    ui.start("toy").press("Ctrl+P")
    ready(ui)
    ui.press("Return")
    ui.wait_until(lambda: tasks)
    assert tasks == [None]


def test_a_printer_that_fails_is_reported(ui, tmp_path, monkeypatch):
    async def unplugged(_parent, pages, _title):
        return QPdfWriter(str(tmp_path / "gone" / "tray.pdf")), pages

    monkeypatch.setattr(printer, "is_installed", lambda: True)
    monkeypatch.setattr(printer, "choose_printer", unplugged)
    ui.start("toy").press("Ctrl+P")
    dialog = ready(ui)
    ui.press("Return")
    ui.wait_until(dialog.problem.isVisible)
    assert "did not take the job" in dialog.problem.text()


def test_page_ranges_copies_and_order():
    assert printer.wanted("abcd", QPageRanges.fromString("1,3-4"), 2, backwards=True) == list("dcadca")
    assert printer.wanted("ab", QPageRanges(), 1, backwards=False) == ["a", "b"]
