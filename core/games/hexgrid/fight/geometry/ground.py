"""A map as the rules see it: where one can walk, what one can see, and what a blast covers."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from functools import lru_cache
from heapq import heappop, heappush
from math import inf

from core.games.hexgrid.fight.geometry.tiling import Cell, Gate, Point, Tiling

DIAGONAL_COST = 2
SWING_REACH, SWING_COST = 7, 2
_MOST_REMEMBERED = 10_000


class Terrain(StrEnum):
    """The letters of a stored map."""

    FLOOR = "."
    WALL = "#"
    COVER = "o"
    WATER = "~"  # nobody walks here, and it hides nobody
    CREW_START = "C"
    ENEMY_START = "E"
    GOAL = "X"  # behind the opponents: the way out, or their wheel
    DOOR = "+"  # shut: it stops shots, and opens for whoever walks through
    OPEN_DOOR = "/"
    CHEST = "$"
    EMPTY_CHEST = "s"
    KEG = "*"
    CANNON = "!"
    RIGGING = "="  # one swings from here to other rigging, and shoots over cover
    SHALLOWS = ","
    BLAZE = "^"  # a fire that does not burn out


OPAQUE = (Terrain.WALL, Terrain.DOOR)
LOW_OBSTACLES = (Terrain.COVER, Terrain.CHEST, Terrain.EMPTY_CHEST, Terrain.KEG, Terrain.CANNON)
WALKABLE = tuple(kind for kind in Terrain if kind not in (Terrain.WALL, Terrain.WATER, *LOW_OBSTACLES))
TOLLS = {Terrain.DOOR: 1, Terrain.SHALLOWS: 1}  # steps that entering takes, besides the usual


class Exposure(IntEnum):
    OPEN = 0
    COVER = 1
    BLOCKED = 2


@dataclass(frozen=True, slots=True)
class SightLine:
    start: Point
    end: Point
    exposure: Exposure


def footprint(corner: Cell, size: int) -> tuple[Cell, ...]:
    """The cells under a figure whose top left cell is this one."""
    if size == 1:
        return (corner,)
    return tuple((corner[0] + dx, corner[1] + dy) for dy in range(size) for dx in range(size))


class Ground:
    def __init__(self, rows: Sequence[str], tiling: Tiling, walls_block: bool = True) -> None:
        self.tiling = tiling
        self._behind_wall = Exposure.BLOCKED if walls_block else Exposure.COVER
        self.width, self.height = len(rows[0]), len(rows)
        self.terrain = {(x, y): Terrain(mark) for y, row in enumerate(rows) for x, mark in enumerate(row)}
        self._of_kind: dict[Terrain, list[Cell]] = {kind: [] for kind in Terrain}
        for cell, kind in self.terrain.items():
            self._of_kind[kind].append(cell)
        self.floor = frozenset(self.cells(*WALKABLE))
        self.rigging = frozenset(self.cells(Terrain.RIGGING))
        self._tolls = {cell: toll for kind, toll in TOLLS.items() for cell in self.cells(kind)}
        self._obstacles = frozenset(self.cells(*OPAQUE, *LOW_OBSTACLES))
        self._clear = frozenset(self.terrain).difference(self.cells(*OPAQUE))
        self._strides: dict[int, dict[Cell, list[tuple[Cell, int]]]] = {}
        self._passing: dict[tuple[Cell, Cell], bool] = {}
        self._for_size: dict[int, Ground] = {1: self}

    def cells(self, *kinds: Terrain) -> list[Cell]:
        return [cell for kind in kinds for cell in self._of_kind[kind]]

    def for_size(self, size: int) -> "Ground":
        """Where a large figure's corner can be. It wades and tramples, but keeps a foot on the floor."""
        if size not in self._for_size:
            large = self._for_size[size] = copy(self)
            large.floor = frozenset(
                cell
                for cell in self._clear
                if self._clear.issuperset(under := footprint(cell, size)) and not self.floor.isdisjoint(under)
            )
            large.rigging, large._tolls, large._strides = frozenset(), {}, {}
        return self._for_size[size]

    def distance(self, first: Cell, second: Cell) -> int:
        return self.tiling.distance(first, second)

    def walk(
        self,
        starts: Iterable[Cell],
        limit: float = inf,
        barred: Collection[Cell] = (),
        diagonal_cost: int = DIAGONAL_COST,
    ) -> dict[Cell, int]:
        """What it costs to reach each cell from the nearest start, never entering a barred one."""
        costs = dict.fromkeys(starts, 0)
        queue = sorted((0, cell) for cell in costs)
        known = self._strides.setdefault(diagonal_cost, {})
        while queue:
            cost, cell = heappop(queue)
            if cost > costs[cell]:
                continue
            for onward, price in known.get(cell) or self._strides_from(cell, diagonal_cost):
                total = cost + price
                if total <= limit and total < costs.get(onward, inf) and onward not in barred:
                    costs[onward] = total
                    heappush(queue, (total, onward))
        return costs

    def path(self, costs: Mapping[Cell, int], end: Cell, diagonal_cost: int = DIAGONAL_COST) -> list[Cell]:
        """One cheapest way through the result of `walk`, from its start."""
        cells = [end]
        while cost := costs[cells[-1]]:
            here = cells[-1]
            back = (
                cell
                for cell, _ in self._strides_from(here, diagonal_cost)
                if cell in costs and (here, cost - costs[cell]) in self._strides_from(cell, diagonal_cost)
            )
            cells.append(next(back, min(costs, key=costs.__getitem__)))
        return cells[::-1]

    def exposure(self, attacker: Cell, target: Cell, figures: Collection[Cell] = ()) -> Exposure:
        """How the target stands from the attacker's best corner."""
        x, y = attacker
        obstacles = self._obstacles
        for fan in self.tiling.fans(attacker, target):
            for dx, dy in fan.entered:
                if (cell := (x + dx, y + dy)) in obstacles or cell in figures:
                    break
            else:
                if self._through(fan.skirted, attacker, figures) is Exposure.OPEN:
                    return Exposure.OPEN
        return Exposure.COVER if self._any_line_passes(attacker, target) else Exposure.BLOCKED

    def sight_lines(self, attacker: Cell, target: Cell, figures: Collection[Cell] = ()) -> list[SightLine]:
        """The lines behind `exposure`, for drawing."""
        x, y = self.tiling.centre(attacker)
        fans = [
            [
                SightLine(
                    (x + line.start[0], y + line.start[1]),
                    (x + line.end[0], y + line.end[1]),
                    self._through(line.gates, attacker, figures),
                )
                for line in fan.lines
            ]
            for fan in self.tiling.fans(attacker, target)
        ]
        far_x, far_y = self.tiling.centre(target)
        return min(
            fans,
            key=lambda fan: (
                _of_fan([line.exposure for line in fan]),
                sum(line.exposure for line in fan),
                abs(fan[0].start[0] - far_x) + abs(fan[0].start[1] - far_y),
            ),
        )

    def in_sight(self, origin: Cell, cell: Cell) -> bool:
        return cell in self._clear and self._any_line_passes(origin, cell)

    def within(self, origin: Cell, reach: int) -> list[Cell]:
        """The cells in range that no wall hides."""
        x, y = origin
        rows = range(max(y - reach, 0), min(y + reach + 1, self.height))
        columns = range(max(x - reach, 0), min(x + reach + 1, self.width))
        near = ((column, row) for row in rows for column in columns)
        return [cell for cell in near if self.distance(origin, cell) <= reach and self.in_sight(origin, cell)]

    def cone(self, origin: Cell, ahead: Cell) -> list[Cell]:
        if ahead not in self._clear:
            return []
        return [cell for cell in self.tiling.cone(origin, ahead) if self.in_sight(origin, cell)]

    def cross(self, centre: Cell) -> list[Cell]:
        return [cell for cell in (centre, *self.tiling.beside(centre)) if cell in self._clear]

    def _strides_from(self, cell: Cell, diagonal_cost: int) -> list[tuple[Cell, int]]:
        known = self._strides.setdefault(diagonal_cost, {})
        if cell not in known:
            floor = self.floor
            known[cell] = [
                (onward, (diagonal_cost if between else 1) + self._tolls.get(onward, 0))
                for onward, between in self.tiling.strides(cell)
                if onward in floor and not (between and floor.isdisjoint(between))
            ]
            if cell in self.rigging:
                far = (
                    other for other in sorted(self.rigging) if 1 < self.distance(cell, other) <= SWING_REACH
                )
                known[cell] += [(other, SWING_COST) for other in far if self.in_sight(cell, other)]
        return known[cell]

    def _any_line_passes(self, origin: Cell, cell: Cell) -> bool:
        passes = self._passing.get((origin, cell))
        if passes is None:
            if len(self._passing) >= _MOST_REMEMBERED:
                self._passing.clear()
            lines = self.tiling.lines(origin, cell)
            passes = any(self._through(line.gates, origin, ()) < Exposure.BLOCKED for line in lines)
            self._passing[origin, cell] = passes
        return passes

    def _through(self, gates: Sequence[Gate], origin: Cell, figures: Collection[Cell]) -> Exposure:
        x, y = origin
        clear, obstacles = self._clear, self._obstacles
        exposure = Exposure.OPEN
        for gate in gates:
            first = x + gate[0][0], y + gate[0][1]
            if first in clear and first not in obstacles and first not in figures:
                continue
            last = x + gate[-1][0], y + gate[-1][1]
            if first not in clear and last not in clear:
                return self._behind_wall
            if len(gate) == 1 or (self.tiling.seams_give_cover and (last in obstacles or last in figures)):
                exposure = Exposure.COVER
        return exposure


def _of_fan(lines: Sequence[Exposure]) -> Exposure:
    if min(lines) is Exposure.BLOCKED:
        return Exposure.BLOCKED
    return Exposure.OPEN if max(lines) is Exposure.OPEN else Exposure.COVER


@lru_cache(maxsize=16)
def ground_of(rows: tuple[str, ...], tiling: Tiling, walls_block: bool) -> Ground:
    return Ground(rows, tiling, walls_block)
