"""The ready-made crew, and new pirates grown at random after their example."""

from collections.abc import Sequence
from random import Random

from core.base.grammar import Gender
from core.base.message import Text
from core.base.model import Model
from core.content.base import load
from core.games.hexgrid.character.board import Board, Placed
from core.games.hexgrid.character.formula import Count, Need
from core.games.hexgrid.character.hexes import DIRECTIONS, Hex, disc, distance, moved, rotated, touching
from core.games.hexgrid.character.stats import Stat
from core.games.hexgrid.content import FEATS, Feat, item_of

_LETTERS = dict(zip("MGSHQPLCI", Stat, strict=True))
DRAWN_RINGS = 3
_FEAT_SHARE = 0.7  # of the hexes, at most, go to feats and what they need
_TRIES = 12


class Calling(Model):
    id: str
    title: Text
    pirate: str  # the ready-made one
    names: dict[str, Gender]
    drawing: str  # a letter is a stat, and a digit a place in `feats`
    feats: list[str]
    more_feats: list[str]
    items: list[str]

    def board(self) -> Board:
        marks = dict(zip(disc(DRAWN_RINGS), self.drawing.split(), strict=True))

        def cells(mark: str) -> list[Hex]:
            return [cell for cell in marks if marks[cell] == mark]

        return Board(
            points={stat: cells(letter) for letter, stat in _LETTERS.items() if cells(letter)},
            feats=[Placed(feat=feat, cells=cells(str(n))) for n, feat in enumerate(self.feats, 1)],
        )


def callings() -> Sequence[Calling]:
    return load("hexgrid", "crew", Calling)


def random_board(calling: Calling, hexes: int, rings: int, dice: Random) -> Board:
    """So many hexes, or the whole board, filled with the calling's feats and stats. Every feat works."""
    board = Board()
    others = [*calling.feats[1:], *calling.more_feats]
    for feat_id in [calling.feats[0], *dice.sample(others, len(others))]:
        tries = [with_feat(board, FEATS[feat_id], rings, dice) for _ in range(_TRIES)]
        best = min(filter(None, tries), key=lambda grown: len(grown.cells()), default=None)
        if best and len(best.cells()) <= hexes * _FEAT_SHARE:
            board = best
    example = calling.board().points
    for cell in _empty(board, rings, dice)[: hexes - len(board.cells())]:
        behind = _short_for_gear(calling, board) or min(
            example, key=lambda stat: (len(board.points.get(stat, ())) + 1) / len(example[stat]) ** 1.5
        )
        board.points.setdefault(behind, []).append(cell)
    return board


def _short_for_gear(calling: Calling, board: Board) -> Stat | None:
    """A stat that is still too low for something that the calling wears."""
    items = [item_of(key) for key in calling.items]
    for need in (need for item in items for need in item.needs):
        stat = need.measure.stat
        if len(board.points.get(stat, ())) + sum(item.adds.get(stat, 0) for item in items) < need.least:
            return stat
    return None


def _empty(board: Board, rings: int, dice: Random) -> list[Hex]:
    """From the centre outwards."""
    filled = set(board.cells())
    return sorted(
        (c for c in disc(rings) if c not in filled), key=lambda cell: distance(cell) + dice.random()
    )


def with_feat(board: Board, feat: Feat, rings: int, dice: Random) -> Board | None:
    empty = _empty(board, rings, dice)
    if not empty:
        return None
    cells = moved(rotated(dice.choice(feat.shapes), dice.randrange(6)), dice.choice(empty[:8]))
    if not set(empty).issuperset(cells):
        return None
    stats, free = board.stats(), set(empty).difference(cells)
    for need in feat.needs:
        wanted = _cheapest(need, cells, stats, free)
        if wanted is None:
            return None
        stats |= dict.fromkeys(wanted, need.measure.stat)
        free.difference_update(wanted)
    points = {stat: [cell for cell in stats if stats[cell] is stat] for stat in dict.fromkeys(stats.values())}
    return Board(points=points, feats=[*board.feats, Placed(feat=feat.id, cells=list(cells))])


def _cheapest(need: Need, cells: Sequence[Hex], stats: dict[Hex, Stat], free: set[Hex]) -> list[Hex] | None:
    """Hexes that meet a need, with as many of them already filled as can be."""
    usable = free | {cell for cell, stat in stats.items() if stat is need.measure.stat}
    near = sorted(
        (cell for cell in touching(cells) if cell in usable), key=lambda c: (c in free, distance(c))
    )
    if need.measure.count is Count.ADJACENT:
        return near[: need.least] if len(near) >= need.least else None
    rows = ([(q + dq * n, r + dr * n) for n in range(need.least)] for q, r in near for dq, dr in DIRECTIONS)
    return min(filter(usable.issuperset, rows), key=lambda row: len(free.intersection(row)), default=None)
