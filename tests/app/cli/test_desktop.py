import configparser
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from app.cli.main import main
from app.shell import desktop_entry

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are Linux's")

AWKWARD = '/home/Väinö/my games/100% "$fun" \\`/ciurma'


@pytest.fixture
def share(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    return tmp_path / "share"


def fields(path):
    entry = configparser.ConfigParser(interpolation=None)
    entry.read_string(path.read_text("utf-8"))
    return entry["Desktop Entry"]


def files(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def test_the_entry_starts_this_program_and_can_be_removed(share):
    assert main(["desktop"]) == main(["desktop"]) == 0
    ours = {
        "applications/ciurma.desktop",
        "icons/hicolor/scalable/apps/ciurma.svg",
        "mime/packages/ciurma.xml",
    }
    assert ours <= set(files(share))
    entry = fields(desktop_entry.entry_path())
    assert Path(entry["TryExec"]).is_absolute() and Path(entry["TryExec"]).exists()
    assert entry["GenericName[fi]"] == "Roolipeliapuri"
    assert main(["desktop", "--remove"]) == main(["desktop", "--remove"]) == 0
    assert not [name for name in files(share) if "ciurma" in name]


@pytest.mark.skipif(not shutil.which("update-mime-database"), reason="needs shared-mime-info")
def test_the_desktop_learns_to_open_party_files(share):
    entry = fields(desktop_entry.add())
    assert (entry["MimeType"], entry["Exec"][-3:]) == ("application/x-ciurma;", " %F")
    assert "application/x-ciurma:*.ciurma" in (share / "mime" / "globs").read_text("utf-8")


def test_a_bundle_names_itself_whatever_its_path(share, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", AWKWARD)
    assert (
        fields(desktop_entry.add())["Exec"] == r'"/home/Väinö/my games/100%% \\"\\$fun\\" \\\\\\`/ciurma" %F'
    )


@pytest.mark.skipif(not shutil.which("desktop-file-validate"), reason="needs desktop-file-utils")
@pytest.mark.parametrize("program", ["/opt/Ciurma/ciurma", AWKWARD])
def test_the_entry_is_valid(tmp_path, program):
    path = tmp_path / "ciurma.desktop"
    path.write_text(desktop_entry.entry_text([program]), "utf-8")
    run = subprocess.run(["desktop-file-validate", path], capture_output=True, text=True)
    assert (run.returncode, run.stdout) == (0, "")


def test_a_folder_that_cannot_be_written_is_named(share, capsys):
    share.write_text("a file")
    assert main(["--lang", "en", "desktop"]) == 1
    assert f"Cannot write {share}" in capsys.readouterr().err
