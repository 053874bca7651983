import subprocess
import sys
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QTreeView

from app.shell.backups import show_backups
from app.shell.single_window import SingleWindow
from core.engine.actions import Call
from core.storage.backups import Reason, back_up, backups, set_aside
from core.storage.sqlite_file import FILE_NAME

ROOT = Path(__file__).parents[3]


def test_a_backup_is_listed_and_restored(ui):
    ui.start("toy")
    ui.click(ui.window.bar.more)
    ui.click("Backups")
    dialog = ui.wait_for_dialog()
    ui.click("Back up now")
    ui.wait_until(lambda: dialog.list.count() == 1)
    assert dialog.list.item(0).text().endswith("(made on request)\nCrew")
    ui.party.proceed()
    ui.click(dialog.list.viewport(), dialog.list.visualItemRect(dialog.list.item(0)).center())
    ui.click("Restore")
    ui.wait_until(lambda: ui.notice.startswith("Restored"))
    assert ui.prompt is None
    ui.press("Space")
    ui.press("Ctrl+Z")
    assert ui.notice == "Undone: Explore"


def test_the_end_of_a_game_session_and_each_day_make_a_backup(ui):
    assert ui.start("toy").context.do(Call("end_session"))
    ui.window.safekeeping.check()
    ui.wait_for_tasks()
    assert [backup.reason for backup in backups(ui.folder)] == [Reason.DAILY, Reason.SESSION]


def test_a_damaged_database_is_set_aside_and_the_backup_offered(ui):
    ui.start("toy")
    back_up(ui.folder, Reason.DAILY)
    ui.quit()
    (ui.folder / FILE_NAME).write_bytes(b"rubbish" * 1000)
    ui.launch(wait=False).wait_for_dialog()
    assert ui.sees("Its parties: Crew.")
    ui.click("Restore")
    ui.wait_until(ui.opening.done)
    assert ui.context.entry.name == "Crew"
    assert [path.read_bytes() for path in ui.folder.glob(f"damaged/*/{FILE_NAME}")] == [b"rubbish" * 1000]


def test_a_database_that_has_gone_does_not_pass_for_a_first_launch(ui):
    ui.start("toy")
    back_up(ui.folder, Reason.DAILY)
    ui.quit()
    set_aside(ui.folder)
    ui.launch(wait=False).wait_for_dialog()
    assert ui.sees("The database is missing")
    ui.click("Restore")
    ui.wait_until(ui.opening.done)
    assert ui.context.entry.name == "Crew"


def test_the_list_can_be_closed_while_a_backup_is_being_made(ui):
    ui.start("toy").context.spawn(show_backups(ui.context, ui.window.safekeeping.restore))
    dialog = ui.wait_for_dialog()
    ui.button("Back up now").click()
    dialog.reject()
    ui.wait_for_tasks()
    assert (len(backups(ui.folder)), ui.notice) == (1, "")


def test_damage_found_in_play_leads_to_the_same_offer(ui):
    ui.start("toy")
    back_up(ui.folder, Reason.SESSION)
    ui.restart()
    with (ui.folder / FILE_NAME).open("r+b") as file:
        file.seek(-4096, 2)
        file.write(b"\xff" * 4096)
    ui.window.safekeeping.check()
    ui.wait_for_dialog()
    ui.click("Restore")
    ui.wait_until(lambda: ui.window.attached)
    ui.press("Space")
    assert ui.prompt.key == "approach"


def test_a_folder_that_cannot_be_opened_says_why_and_can_be_tried_again(ui, tmp_path):
    ui.quit()
    (tmp_path / "file").touch()
    ui.folder = tmp_path / "file" / "data"
    ui.launch(wait=False).wait_for_dialog()
    assert ui.sees(str(ui.folder))
    (tmp_path / "file").unlink()
    ui.click("Try again")
    ui.wait_until(ui.opening.done)
    assert ui.window.attached


def test_browsing_to_the_data_folder_keeps_the_databases_locks(ui):
    """Without them the next process to close the database deletes its log, and later moves are lost."""
    ui.start("hackd6").press("Ctrl+O")
    dialog = ui.wait_for_dialog(QFileDialog)
    dialog.selectNameFilter(dialog.nameFilters()[-1])
    dialog.setDirectory(str(ui.folder))
    files = dialog.findChild(QTreeView)
    ui.wait_until(lambda: files.model().rowCount(files.rootIndex()) >= 3)
    dialog.grab()
    ui.press("Escape")
    ciurma = [sys.executable, "-m", "app", "--data", ui.folder]
    subprocess.run([*ciurma, "parties"], cwd=ROOT, check=True)
    ui.context.do(Call("note", text="Still here"))
    subprocess.run([*ciurma, "export", "Crew", ui.folder / "story.md"], cwd=ROOT, check=True)
    assert "Still here" in (ui.folder / "story.md").read_text("utf-8")


def test_a_lock_left_by_a_crash_clears_itself(ui):
    crash = "import os, pathlib, sys; from app.shell.single_window import SingleWindow as S\n"
    crash += "s = S(pathlib.Path(sys.argv[1])); s.claim([]); os._exit(0)"
    subprocess.run([sys.executable, "-c", crash, ui.folder], cwd=ROOT, check=True)
    assert (ui.folder / "window.lock").exists()
    assert SingleWindow(ui.folder).claim([])
