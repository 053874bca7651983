"""Reads printouts back."""

from functools import lru_cache

from pypdf import PdfReader

from app.printing.pages import MARGIN, paginate, save_pdf
from app.printing.sheets import character_sheets
from app.wording import Wording
from core.base.limits import MAX_NAME_LENGTH
from core.games import load_game

AWKWARD = '<b>Väinö & "Niccolò"</b>'


def printed(sections, path, paper="a4"):
    save_pdf(paginate(sections, paper), path, "Test")
    return PdfReader(path)


@lru_cache(maxsize=1)
def text_of(pdf):
    """On one line, as a search sees it."""
    return " ".join(" ".join(page.extract_text() for page in pdf.pages).split())


def missing(pdf, texts):
    """A line may break anywhere in a text, and a heading is in capitals."""

    def squeezed(text):
        return "".join(text.split()).casefold()

    found = squeezed(text_of(pdf))
    return [text for text in texts if squeezed(text) not in found]


def inks_the_margin(page):
    image = page.image(1)
    edge, width, height = int(MARGIN) - 3, image.width(), image.height()
    strips = [
        (0, 0, width, edge),
        (0, 0, edge, height),
        (width - edge, 0, edge, height),
        (0, height - 26, width, 26),
    ]
    for strip in strips:
        part = image.copy(*strip)
        white = part.copy()
        white.fill(0xFFFFFF)
        if part != white:
            return True
    return False


def describe_at_length(character):
    """The longest name and player that can be typed, and long notes."""
    character.name = f"{AWKWARD} ".ljust(MAX_NAME_LENGTH, "W")
    character.player = "M" * MAX_NAME_LENGTH
    character.notes = " ".join(f"note{number}." for number in range(300))
    return character


def sheet_of(game_id, character, language, folder):
    """On Letter, the shorter paper, and with nothing in the margins."""
    game = load_game(game_id)
    sections = character_sheets(game, game.new_state(), [character], {}, Wording(language))
    pages = paginate(sections, "letter")
    assert not any(map(inks_the_margin, pages))
    save_pdf(pages, folder / "sheet.pdf", character.name)
    return PdfReader(folder / "sheet.pdf")
