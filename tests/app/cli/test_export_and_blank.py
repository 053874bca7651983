import os
import subprocess
import sys

import pytest
from pypdf import PdfReader

from app.cli.main import main
from core.engine.actions import Call
from core.exchange.party_file import read_party_file
from core.games import game_ids
from tests.app.printing.reading import AWKWARD, text_of

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture
def ciurma(store, tmp_path, monkeypatch):
    party = store.open(store.create("toy", "Tuesday").id)
    party.do(Call("add_character", character={"name": AWKWARD}))
    party.do(Call("add_character", character={"name": "Gone", "status": "dead"}))
    party.do(Call("note", text="Mind the crab"))
    (tmp_path / "out").mkdir()
    monkeypatch.chdir(tmp_path / "out")
    return lambda *words: main(["--data", str(store.folder), "--lang", "en", *words])


def test_sheets_of_the_living_or_of_one_character(ciurma):
    assert ciurma("export", "Tuesday", "all.PDF", "--paper", "letter") == 0
    pdf = PdfReader("all.PDF")
    assert len(pdf.pages) == 3 and pdf.pages[0].mediabox.height == 792 and AWKWARD in text_of(pdf)
    assert ciurma("--lang", "it", "export", "Tuesday", "one.pdf", "--character", "gone") == 0
    assert "Scheda del personaggio Gone" in text_of(PdfReader("one.pdf"))


@pytest.mark.parametrize("name", ["journal.md", "journal.html"])
def test_the_journal(ciurma, tmp_path, name):
    assert ciurma("--lang", "fi", "export", "Tuesday", name) == 0
    text = (tmp_path / "out" / name).read_text("utf-8")
    assert "Pelikerta 1" in text and "Mind the crab" in text and "<b>" not in text


def test_the_party_or_one_character_as_a_party_file(ciurma, tmp_path):
    assert ciurma("export", "Tuesday", "all.ciurma") == 0
    assert ciurma("export", "Tuesday", "one.ciurma", "--character", "Bo") == 0
    party, one = (read_party_file((tmp_path / "out" / f"{n}.ciurma").read_bytes()) for n in ("all", "one"))
    assert party.character_names() == ["Ada", "Bo", AWKWARD, "Gone"] and one.character["name"] == "Bo"


@pytest.mark.parametrize("game_id", game_ids())
def test_a_blank_sheet_with_hex_paper_if_asked(ciurma, game_id):
    assert ciurma("blank", game_id, "a.pdf") == ciurma("blank", game_id, "b.pdf", "--hex-paper", "0.3") == 0
    assert [len(PdfReader(name).pages) for name in ("a.pdf", "b.pdf")] == [1, 2]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("export Monday a.pdf", "Monday"),
        ("export Tuesday a.docx", ".ciurma, .md, .html, .pdf"),
        ("export Tuesday a.md --character Ada", ".ciurma, .pdf"),
        ("export Tuesday a.pdf --character Zed", "Ada, Bo"),
        ("export Tuesday a.pdf --paper a3", "a3"),
        ("export Tuesday gone/a.pdf", "folder does not exist"),
        ("export Tuesday gone/a.md", "folder does not exist"),
        ("blank chess a.pdf", "chess"),
        ("blank toy a.png", ".pdf"),
        ("blank toy a.pdf --hex-paper 0", "between 0.1 and 2"),
    ],
)
def test_bad_input_names_its_cause_and_writes_nothing(ciurma, tmp_path, capsys, words, cause):
    assert ciurma(*words.split()) == 1
    assert cause in capsys.readouterr().err and not list((tmp_path / "out").iterdir())


def test_printing_needs_no_screen(tmp_path):
    environment = {
        k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    }
    command = [
        sys.executable,
        "-m",
        "app",
        "--data",
        tmp_path,
        "--lang",
        "fi",
        "blank",
        "hackd6",
        tmp_path / "a.pdf",
    ]
    run = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    assert not run.stderr and "Sitkeys" in text_of(PdfReader(tmp_path / "a.pdf"))
