"""The looks that show a board, and what feeds a feat on it."""

from collections.abc import Iterator, Mapping, Sequence

from app.games.hexgrid.board.looks import Emblem, Look, Point, Thread
from app.wording import say
from core.base.message import Msg
from core.games.hexgrid.character.board import Board
from core.games.hexgrid.character.formula import Count, Measure
from core.games.hexgrid.character.hexes import Hex, distance
from core.games.hexgrid.character.stats import Stat
from core.games.hexgrid.content import Feat, Source, feat_of


def icon_of(source: Source) -> str:
    return source.icon or "star-four-points"


def point(cell: Hex, stat: Stat, planned: bool) -> Point:
    return Point((cell,), stat, say(stat.short), planned)


def emblem(feat: Feat, cells: Sequence[Hex], planned: bool, idle: bool = False) -> Emblem:
    return Emblem(tuple(cells), icon_of(feat), say(feat.name), feat.spell, planned, idle)


def pieces(board: Board, inactive: Mapping[str, Msg], planned: bool = False) -> Iterator[Look]:
    for cell, stat in board.stats().items():
        yield point(cell, stat, planned)
    for placed in board.feats:
        yield emblem(feat_of(placed.feat), placed.cells, planned, placed.key in inactive)


def threads(cells: Sequence[Hex], feeders: Mapping[Measure, Sequence[Hex]]) -> Iterator[Thread]:
    def beside(cell: Hex) -> Hex:
        return min(cells, key=lambda own: distance(own, cell))

    rows = {measure.stat: row for measure, row in feeders.items() if measure.count is Count.ROW and row}
    for measure, near in feeders.items():
        for cell in near if measure.count is Count.ADJACENT else ():
            if cell not in rows.get(measure.stat, ())[:1]:
                yield Thread((beside(cell), cell), measure.stat, numbered=False)
    for stat, row in rows.items():
        yield Thread((beside(row[0]), *row), stat, numbered=True)
