import math
from itertools import pairwise

import pytest
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage

from app.printing.cards import creature_cards
from app.printing.hex_paper import USUAL_SIDE, hex_paper
from app.printing.pages import paginate
from app.printing.parts import Look
from app.printing.sheets import blank_sheet, character_sheets
from app.printing.summary import rules_summary
from app.printing.tables import table_sheets
from app.wording import Wording
from core.base.message import LANGUAGES, Refusal, Text
from core.content.creature import shipped_creatures
from core.content.table import Row, Table
from core.games import game_ids, load_game
from tests import playing
from tests.app.printing.reading import AWKWARD, inks_the_margin, missing, printed, text_of

pytestmark = pytest.mark.usefixtures("qapp")
every_game = pytest.mark.parametrize("game_id", game_ids())
every_language = pytest.mark.parametrize("language", LANGUAGES)
ENGLISH = Wording("en")


def png(colour=0x3377AA):
    image, buffer = QImage(60, 90, QImage.Format.Format_RGB32), QBuffer()
    image.fill(colour)
    image.save(buffer, "PNG")
    return bytes(buffer.data().data())


@every_game
@pytest.mark.parametrize(("language", "paper"), [("en", "a4"), ("it", "letter"), ("fi", "letter")])
def test_ready_made_characters_the_blank_and_the_summary_take_a_page_each(game_id, language, paper):
    table, wording = playing.Table(game_id), Wording(language)
    characters = list(table.state.characters.values())
    for character in characters:
        character.portrait = "face"
    sections = [
        *character_sheets(table.game, table.state, characters, {"face": png()}, wording),
        *blank_sheet(table.game, table.state, wording),
        *rules_summary(table.game, table.state, wording),
    ]
    pages = paginate(sections, paper)
    assert [page.folio for page in pages] == [section.title for section in sections]
    assert not any(map(inks_the_margin, pages))


@every_game
def test_a_portrait_is_printed_and_a_lost_or_broken_one_is_left_out(game_id, tmp_path):
    table = playing.Table(game_id)
    character = next(iter(table.state.characters.values()))
    character.portrait = "face"
    for pictures, count in [({"face": png()}, 1), ({"face": b"not a picture"}, 0), ({}, 0)]:
        sections = character_sheets(table.game, table.state, [character], pictures, ENGLISH)
        assert len(printed(sections, tmp_path / "a.pdf").pages[0]["/Resources"].get("/XObject", {})) == count


@every_game
@every_language
def test_the_summary_has_every_summary_rule(game_id, language, tmp_path):
    game = load_game(game_id)
    rules = [
        rule.text.get(language) for chapter in game.reference() for rule in chapter.rules if rule.summary
    ]
    pdf = printed(rules_summary(game, game.new_state(), Wording(language)), tmp_path / "a.pdf")
    assert rules and not missing(pdf, rules)


def test_the_summary_names_the_switches_that_the_party_changed(tmp_path):
    game = load_game("toy")
    state = game.new_state()
    state.switches.skill = 6
    pdf = printed(rules_summary(game, state, ENGLISH), tmp_path / "a.pdf")
    assert f"{ENGLISH.tr('toy.switch.skill')}: 6" in text_of(pdf)


@every_game
@every_language
def test_creature_cards(game_id, language, tmp_path):
    game, wording = load_game(game_id), Wording(language)
    creatures = list(shipped_creatures(game_id)[-3:])
    long = {"name": Text(AWKWARD), "description": Text("Growls. " * 600 + "Then silence.")}
    creatures.append(creatures[0].model_copy(update=long))
    pdf = printed(creature_cards(game, game.new_state(), creatures, {}, wording), tmp_path / "a.pdf")
    cards = [game.creature_card(creature, game.new_state()) for creature in creatures]
    facts = [part for card in cards for pair in (*card.numbers, *card.traits) for part in pair]
    assert not missing(pdf, map(wording.say, [*(c.name for c in creatures), *facts, "Then silence."]))
    assert text_of(pdf).count("Growls.") == 600


def test_a_long_table_keeps_every_row_and_says_where_rows_lead(tmp_path):
    rows = [Row(min=2 * n + 1, max=2 * n + 2, text=Text(f"Loot{n} {AWKWARD}")) for n in range(150)]
    rows[0].links, rows[0].rolls_again = ["gems"], 2
    table = Table(id="loot", name=Text("Loot"), dice="1d300", rows=rows)
    pdf = printed(table_sheets([table], {"gems": Text("Gems")}, Look(), ENGLISH), tmp_path / "a.pdf")
    assert all("1d300" in page.extract_text() for page in pdf.pages)
    lines = [f"{row.min}–{row.max} {row.text.raw}" for row in rows]
    assert not missing(pdf, [*lines, "Then roll: Gems", "Roll 2 more times"])


@pytest.mark.parametrize("inches", [USUAL_SIDE, 0.5])
def test_hexes_are_their_true_size(inches, tmp_path):
    page = printed(hex_paper(inches, ENGLISH), tmp_path / "a.pdf").pages[0]
    points = []

    def visit(operator, operands, matrix, _text_matrix):
        if operator in (b"m", b"l"):
            points.append((operator, (operands[0] * matrix[0], operands[1] * matrix[3])))

    page.extract_text(visitor_operand_before=visit)
    sides = [
        math.dist(start, end) / 72 for (_, start), (operator, end) in pairwise(points) if operator == b"l"
    ]
    assert len(sides) > 300 and sides == pytest.approx([inches] * len(sides), abs=0.0005)


@pytest.mark.parametrize("inches", [0, -1, 0.01, 9, math.nan])
def test_an_absurd_hex_is_refused(inches):
    with pytest.raises(Refusal):
        hex_paper(inches, ENGLISH)
