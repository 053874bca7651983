"""What fills a character's hexes, and what feeds a feat where it lies."""

from collections.abc import Collection, Mapping
from typing import Annotated, Self

from pydantic import Field, model_validator

from core.base.model import Model
from core.games.hexgrid.character.formula import Count, Measure
from core.games.hexgrid.character.hexes import DIRECTIONS, Hex, add, disc, touching
from core.games.hexgrid.character.stats import Stat
from core.games.hexgrid.content import MAX_SIZE, FeatRef

MAX_RINGS = 12
_LARGEST_BOARD = frozenset(disc(MAX_RINGS))


class Placed(Model):
    feat: FeatRef
    cells: Annotated[list[Hex], Field(min_length=1, max_length=MAX_SIZE)]

    @property
    def key(self) -> str:
        return "h{},{}".format(*self.cells[0])


class Board(Model):
    points: dict[Stat, list[Hex]] = Field(default_factory=dict)
    feats: list[Placed] = Field(default_factory=list)

    @model_validator(mode="after")
    def _one_thing_to_a_hex(self) -> Self:
        cells = self.cells()
        if len(_LARGEST_BOARD.intersection(cells)) != len(cells):
            raise ValueError("a hex is filled twice, or lies off the board")
        return self

    def cells(self) -> list[Hex]:
        groups = [*self.points.values(), *(placed.cells for placed in self.feats)]
        return [cell for group in groups for cell in group]

    def stats(self) -> dict[Hex, Stat]:
        return {cell: stat for stat, cells in self.points.items() for cell in cells}

    def feat_at(self, cell: Hex) -> Placed | None:
        return next((placed for placed in self.feats if cell in placed.cells), None)

    def clear(self, cell: Hex) -> None:
        """Empty a hex, and with it the whole of a large feat."""
        kept = {stat: [other for other in cells if other != cell] for stat, cells in self.points.items()}
        self.points = {stat: cells for stat, cells in kept.items() if cells}
        self.feats = [placed for placed in self.feats if cell not in placed.cells]

    def plus(self, other: "Board") -> "Board":
        points = {s: [*self.points.get(s, ()), *other.points.get(s, ())] for s in self.points | other.points}
        return Board.model_construct(points=points, feats=[*self.feats, *other.feats])


def feeding(stats: Mapping[Hex, Stat], cells: Collection[Hex], measure: Measure) -> list[Hex]:
    """The hexes that a measure counts for a feat on `cells`. A row comes in order, from the feat outwards."""
    if measure.count is Count.TOTAL:
        return [cell for cell, stat in stats.items() if stat is measure.stat]
    near = [cell for cell in touching(cells) if stats.get(cell) is measure.stat]
    if measure.count is Count.ADJACENT:
        return near
    return max(
        (_row(stats, cell, direction) for cell in near for direction in DIRECTIONS), key=len, default=[]
    )


def _row(stats: Mapping[Hex, Stat], start: Hex, direction: Hex) -> list[Hex]:
    row = [start]
    while stats.get(following := add(row[-1], direction)) is stats[start]:
        row.append(following)
    return row
