import pytest

from app.wording import Wording
from core.base.message import LANGUAGES
from core.games.hexgrid.character.board import MAX_RINGS, Board, Placed
from core.games.hexgrid.character.hexes import disc, moved
from core.games.hexgrid.character.model import Character, Gear, Paper
from core.games.hexgrid.character.stats import Stat
from core.games.hexgrid.character.wording import rule_lines
from core.games.hexgrid.content import FEATS, ITEMS
from tests.app.printing.reading import AWKWARD, describe_at_length, missing, sheet_of, text_of

pytestmark = pytest.mark.usefixtures("qapp")


def fullest():
    """The largest board, with every feat and no empty hex, and one of every item."""
    board, free = Board(), list(disc(MAX_RINGS))
    for feat in FEATS.values():
        places = (moved(feat.shapes[0], cell) for cell in free[len(board.feats) * 9 % 300 :])
        cells = next(cells for cells in places if set(cells) <= set(free))
        board.feats.append(Placed(feat=feat.id, cells=list(cells)))
        free = [cell for cell in free if cell not in cells]
    board.points = {stat: free[number :: len(Stat)] for number, stat in enumerate(Stat)}
    gear = {item: Gear(item=item, equipped=item == "sword") for item in ITEMS}
    return describe_at_length(Character(id="c1", name="x", board=board, gear=gear))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fullest_character_loses_nothing(language, tmp_path):
    character, say = fullest(), Wording(language).say
    pdf = sheet_of("hexgrid", character, language, tmp_path)
    sources = [*FEATS.values(), *ITEMS.values()]
    expected = [character.name, character.player, *(stat.label for stat in Stat)]
    expected += [text for source in sources for text in (source.name, *rule_lines(source))]
    assert len(pdf.pages) > 1 and not missing(pdf, [*map(say, expected), *character.notes.split()])
    assert AWKWARD in text_of(pdf)


def test_the_grid_is_vectors_and_names_every_filled_hex(tmp_path):
    board = Board(points={Stat.HEALTH: [(0, 0), (1, 0)], Stat.LUCK: [(4, -4)]})
    character = Character(id="c1", name="Ada", board=board, gear={"g": Gear(item="shield", equipped=True)})
    pdf = sheet_of("hexgrid", character, "en", tmp_path)
    words = text_of(pdf).split()
    assert (words.count("HEA"), words.count("LUC"), words.count("MIG")) == (3, 2, 1)  # one each in the key
    assert not pdf.pages[0]["/Resources"].get("/XObject") and not missing(pdf, ["HP 25"])


def test_typed_totals_print_beside_an_empty_grid(tmp_path):
    character = Character(id="c1", name="Ada", paper=Paper.checked({"magic": 7, "feats": ["burn"]}))
    assert not missing(sheet_of("hexgrid", character, "en", tmp_path), ["7 Magic", "Burn Damage 7"])
