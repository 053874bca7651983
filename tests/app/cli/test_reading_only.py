"""Commands that only read leave the data folder as it is."""

import os
import shutil
from pathlib import Path

import pytest

from app.cli.main import main
from core.storage.backups import Reason, back_up
from core.storage.sqlite_file import FILE_NAME

RELEASED = Path(__file__).parents[2] / "fixtures" / "format-1" / FILE_NAME


def run(folder, *words):
    return main(["--data", str(folder), "--lang", "en", *map(str, words)])


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_with_no_data_folder_none_is_made(tmp_path, capsys):
    assert run(tmp_path / "data", "parties", "--json") == 0
    assert (capsys.readouterr().out, contents(tmp_path)) == ("[]\n", {})


@pytest.mark.parametrize("words", [["parties"], ["export", "Crew", "crew.md"], ["new", "toy", "Crew"]])
def test_a_missing_database_with_backups_is_not_replaced_by_an_empty_one(store, capsys, words):
    back_up(store.folder, Reason.DAILY)
    store.close()
    (store.folder / FILE_NAME).unlink()
    before = contents(store.folder)
    assert run(store.folder, *words) == 1
    assert "there is a backup" in capsys.readouterr().err
    assert contents(store.folder) == before


def test_a_read_only_folder_of_an_earlier_release_is_listed_and_exported(tmp_path, capsys):
    folder = tmp_path / "data"
    folder.mkdir()
    shutil.copy(RELEASED, folder)
    before = contents(folder)
    folder.chmod(0o555)
    try:
        assert run(folder, "parties") == run(folder, "export", "hero", tmp_path / "hero.ciurma") == 0
    finally:
        folder.chmod(0o755)
    assert "Brakka" in capsys.readouterr().out
    assert contents(folder) == before


def test_a_read_only_folder_gives_what_a_crash_left_in_the_log(store, tmp_path, capsys, monkeypatch):
    store.create("toy", "Crew")
    folder = shutil.copytree(store.folder, tmp_path / "left", ignore=shutil.ignore_patterns("*-shm"))
    before = contents(folder)
    monkeypatch.setattr(os, "access", lambda *_: False)
    assert run(folder, "parties") == 0
    assert "Crew" in capsys.readouterr().out
    assert contents(folder) == before
