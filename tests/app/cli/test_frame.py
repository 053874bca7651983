import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from app import __version__
from app.cli.main import main
from app.shell import qt_check
from core.base.message import LANGUAGES
from core.games import game_ids
from core.saves.store import Store


@pytest.fixture
def ciurma(tmp_path, capsys):
    def run(*words):
        try:
            code = main(["--data", str(tmp_path / "data"), "--lang", "en", *words])
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return run


@pytest.mark.parametrize("game", game_ids())
def test_a_new_party_is_listed_and_is_the_next_to_open(ciurma, tmp_path, game):
    assert ciurma("new", game, "Väinö's <crew>")[0] == 0
    (party,) = json.loads(ciurma("parties", "--json")[1])
    assert (party["name"], party["game"]) == ("Väinö's <crew>", game)
    assert party["characters"][0]["name"] in ciurma("parties")[1]
    with Store(tmp_path / "data") as store:
        assert store.last_party().name == "Väinö's <crew>"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["new", "chess", "Crew"], "'chess' is not one of"),
        (["new", "toy", "  "], "Type a name first."),
        (["new", "toy", "x" * 81], "at most 80 characters"),
        (["new", "toy", "bad\udcff"], "cannot be stored"),
        (["--lang", "it", "new", "toy"], "manca: NAME"),
        (["--lang", "sv", "parties"], "'sv' is not one of"),
        (["dance"], "'dance' is not one of"),
    ],
)
def test_bad_input_is_a_plain_message_and_changes_nothing(ciurma, tmp_path, words, message):
    code, out, err = ciurma(*words)
    assert (code, out) == (1, "")
    assert message in err
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("language", LANGUAGES)
def test_help_names_every_command(ciurma, language):
    code, out, _ = ciurma("--lang", language, "--help")
    assert code == 0
    assert all(name in out for name in ("new", "parties", "roll", "odds", "export", "blank"))


def test_a_tilde_that_names_nobody_is_an_ordinary_path(ciurma):
    ciurma("new", "toy", "Crew")
    code, _, err = ciurma("export", "Crew", "~nobody-here/story.md")
    assert code == 1
    assert "nobody-here" in err


def test_a_decimal_comma_is_a_decimal(ciurma, tmp_path):
    assert ciurma("blank", "hexgrid", str(tmp_path / "a.pdf"), "--hex-paper", "0,3")[0] == 0


def test_a_pipe_gets_utf_8_whatever_the_code_page(tmp_path):
    legacy = "import sys; sys.stdout.reconfigure(encoding='cp1252'); import app.__main__"
    command = [sys.executable, "-c", legacy, "--data", tmp_path, "--lang", "en", "roll", "1d1-9"]
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONIOENCODING"}
    assert "−8" in subprocess.check_output(command, env=environment, encoding="utf-8")


@pytest.mark.parametrize("words", [["crew.ciurma"], ["a b.csv", "folder/list"], ["notes"]])
def test_files_are_opened_in_the_window(ciurma, monkeypatch, tmp_path, words):
    opened = []
    monkeypatch.chdir(tmp_path)
    Path("notes").touch()
    monkeypatch.setattr(
        "app.cli.main._open_window", lambda _folder, _language, files, _share: opened.extend(files)
    )
    ciurma(*words)
    assert opened == [tmp_path / word for word in words]


def test_version(ciurma):
    assert ciurma("--version") == (0, f"Ciurma {__version__}\n", "")


def test_missing_system_libraries_are_named(ciurma, monkeypatch):
    monkeypatch.setattr(qt_check.sys, "platform", "linux")
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr(qt_check, "_loads", lambda library: "icccm" not in library and "EGL" not in library)
    code, _, err = ciurma()
    assert code == 1
    assert err.endswith("sudo apt install libegl1 libxcb-icccm4\n")
