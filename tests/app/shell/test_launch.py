"""One window for a folder, never none; files that it is asked to open; and being told to end."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QSysInfo

from app.shell import single_window
from app.shell.single_window import SingleWindow
from core.saves.store import Store

ROOT = Path(__file__).parents[3]


def test_a_second_launch_hands_its_file_to_the_first_window(ui, tmp_path):
    (tmp_path / "aarteet ä.csv").write_text("d2,Loot\n1,A rope\n2,A lamp\n", "utf-8")
    first = SingleWindow(ui.folder)
    assert first.claim([])
    first.wanted.connect(ui.window.open_files)
    command = [sys.executable, "-m", "app", "--data", ui.folder, "--lang", "en", "aarteet ä.csv"]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    with subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE) as second:
        ui.wait_until(lambda: second.poll() is not None)
        assert (second.returncode, b"already open" in second.stdout.read()) == (0, True)
    ui.wait_until(lambda: ui.top.inherits("QDialog") and hasattr(ui.top, "batch"))
    assert len(ui.top.batch.report.tables[0].rows) == 2
    first.release()


@pytest.mark.parametrize(
    "lock",
    [
        "",
        "1234\nciurma\nanother-machine\n",
        f"{os.getpid()}\n{Path(sys.executable).resolve().name}\n{{host}}\n",
    ],
    ids=["empty", "from another machine", "its process id in use again"],
)
def test_a_lock_that_nobody_holds_is_taken_over(qapp, tmp_path, lock):
    (tmp_path / "window.lock").write_text(lock.format(host=QSysInfo.machineHostName()), "utf-8")
    window = SingleWindow(tmp_path)
    assert window.claim([])
    window.release()
    assert not (tmp_path / "window.lock").exists()


def test_a_window_that_does_not_answer_locks_nobody_out(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr(single_window, "ANSWER_SECONDS", 0.05)
    frozen = SingleWindow(tmp_path)
    assert frozen.claim([]) and SingleWindow(tmp_path).claim([tmp_path / "crew.ciurma"])
    assert not list((tmp_path / "window.calls").iterdir())
    frozen.release()


TYPE_AND_WAIT = """
import sys
from app.cli.main import main
from app.shell.window import MainWindow
from app.widgets import autosave

async def open_and_type(window, open_folder=MainWindow.open_folder):
    await open_folder(window)
    window.workspace.show("characters")
    window.workspace.page.header.notes.insertPlainText("Owes money")
    print("typed", flush=True)

autosave.PAUSE_MS, MainWindow.open_folder = 1_000_000, open_and_type
sys.exit(main())
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows asks through the session instead")
def test_what_is_being_typed_is_stored_when_the_system_ends_the_program(tmp_path):
    with Store(tmp_path) as store:
        party = store.create("hackd6", "Crew", True)
    command = [sys.executable, "-c", TYPE_AND_WAIT, "--data", tmp_path]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as window:
        try:
            assert window.stdout.readline() == "typed\n"
            window.send_signal(signal.SIGTERM)
            assert window.wait(60) == 0
        finally:
            window.kill()
    with Store(tmp_path) as store:
        assert next(iter(store.open(party.id).state.characters.values())).notes == "Owes money"
