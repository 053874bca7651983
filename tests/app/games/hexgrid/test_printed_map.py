"""The battle map on paper."""

import pytest
from PySide6.QtGui import QColor

from app.printing.pages import paginate
from app.printing.printouts import Kind, Printout
from core.games import load_game
from core.games.hexgrid.fight.geometry.ground import Terrain
from core.games.hexgrid.fight.maps import BattleMap


def pages_of(battle_map, paper):
    game = load_game("hexgrid")
    state = game.new_state()
    state.battle_map = battle_map
    return paginate(Printout(Kind.MAP, game, state).sections("en"), paper)


@pytest.mark.parametrize(
    ("size", "paper", "pages"), [((7, 10), "a4", 1), ((7, 10), "letter", 2), ((18, 13), "a4", 6)]
)
def test_a_map_is_tiled_over_as_few_pages_as_hold_it(qapp, size, paper, pages):
    assert len(pages_of(BattleMap.blank(*size), paper)) == pages


def test_a_square_is_one_inch(qapp):
    battle_map = BattleMap.blank(7, 4)
    for x in range(1, 6):
        battle_map.paint((x, 1), Terrain.WALL)
    image = pages_of(battle_map, "a4")[0].image(1)
    wall = [x for x in range(image.width()) if QColor(image.pixel(x, 160)).lightness() < 185]
    longest = max(len(run) for run in "".join(" #"[x in wall] for x in range(image.width())).split())
    assert longest == pytest.approx(5 * 72, abs=5)
