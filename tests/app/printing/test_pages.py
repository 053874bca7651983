import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from PySide6.QtCore import QLocale

from app.printing.columns import Columns
from app.printing.grid import Grid
from app.printing.layout import Row, Stack
from app.printing.pages import Section, local_paper, paginate, save_pdf
from app.printing.parts import Look, Ruled, heading
from app.printing.text import words
from core.base.message import Refusal
from tests.app.printing.reading import AWKWARD, inks_the_margin, printed, text_of

pytestmark = pytest.mark.usefixtures("qapp")
NUMBERED = [f"w{number}" for number in range(2000)]


def test_text_is_found_as_typed_in_an_embedded_font(tmp_path):
    typed = f"{AWKWARD} fiamma affilata 3x3 -> 11- (A) −1 ½d6"
    pdf = printed([Section("", words(typed))], tmp_path / "a.pdf")
    assert pdf.pages[0].extract_text().strip() == typed
    for font in pdf.pages[0]["/Resources"]["/Font"].values():
        descriptor = font["/DescendantFonts"][0]["/FontDescriptor"]
        assert "Inter" in descriptor["/FontName"] and "/FontFile2" in descriptor


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_paper(tmp_path, paper, size):
    box = printed([Section("", words("x"))], tmp_path / "a.pdf", paper).pages[0].mediabox
    assert (box.width, box.height) == size


@pytest.mark.parametrize(
    ("locale", "paper"),
    [("en_US", "letter"), ("fr_CA", "letter"), ("en_GB", "a4"), ("fi_FI", "a4"), ("C", "a4")],
)
def test_paper_follows_the_locale(locale, paper):
    assert local_paper(QLocale(locale)) == paper


@pytest.mark.parametrize(
    "wrap",
    [
        lambda text: text,
        lambda text: Look().panel("Notes", "pencil", text, Ruled(2)),
        lambda text: Row([Look().panel("Notes", "pencil", text), words("beside")]),
        lambda text: Columns(text),
        lambda text: Grid(["Roll", "Result"], [["1", text]], [30, 1]),
    ],
)
def test_a_long_text_flows_on_with_every_word_once_and_in_order(tmp_path, wrap):
    sections = [Section("", wrap(words(" 🎲 ".join(NUMBERED[:20]) + " " + " ".join(NUMBERED[20:]))))]
    pdf = printed(sections, tmp_path / "a.pdf")
    assert len(pdf.pages) > 1
    assert re.findall(r"w\d+", text_of(pdf)) == NUMBERED
    assert not any(map(inks_the_margin, paginate(sections, "a4")))


def test_one_endless_word_wraps(tmp_path):
    sections = [Section("", words("W" * 5000))]
    assert text_of(printed(sections, tmp_path / "a.pdf")).count("W") == 5000
    assert not any(map(inks_the_margin, paginate(sections, "letter")))


def test_a_heading_never_ends_a_page(tmp_path):
    body = Stack([Ruled(46), heading(Look(), "Next"), words("one\ntwo\nthree")])
    first, second = printed([Section("", body)], tmp_path / "a.pdf").pages
    assert "Next" not in first.extract_text() and second.extract_text().split()[:2] == ["Next", "one"]


def test_a_little_too_much_is_shrunk_onto_one_page():
    assert len(paginate([Section("", Ruled(46), smallest=0.88)], "letter")) == 1


def test_one_thread_may_lay_out_and_another_paint():
    sections = [Section("", Look().panel("Notes", "pencil", words(AWKWARD)))]
    here = paginate(sections, "a4")[0].image(1)
    with ThreadPoolExecutor() as pool:
        there = pool.submit(paginate, sections, "a4").result()
    assert there[0].image(1) == here


def test_an_unwritable_path_is_refused_and_leaves_nothing(tmp_path):
    pages = paginate([Section("", words("x"))], "a4")
    (tmp_path / "folder.pdf").mkdir()
    for name, reason in [("gone/a.pdf", "no_folder"), ("folder.pdf", "is_folder")]:
        with pytest.raises(Refusal) as refused:
            save_pdf(pages, tmp_path / name, "")
        assert refused.value.reason.id == f"print.write.{reason}"
    assert [path.name for path in tmp_path.iterdir()] == ["folder.pdf"]


def test_a_cancelled_save_keeps_the_old_file(tmp_path):
    def cancel(_done):
        raise InterruptedError

    (tmp_path / "a.pdf").write_text("old")
    with pytest.raises(InterruptedError):
        save_pdf(paginate([Section("", words("x"))], "a4"), tmp_path / "a.pdf", "", cancel)
    assert (tmp_path / "a.pdf").read_text() == "old"
