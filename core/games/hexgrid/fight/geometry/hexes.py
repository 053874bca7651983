"""Hex tiles, a house rule. Odd rows stand half a tile to the right, so any map fits both tilings."""

from collections.abc import Sequence
from functools import lru_cache
from math import dist, floor, sqrt

from core.games.hexgrid.fight.geometry.tiling import Cell, Fan, Gate, Line, Point, Stride, Tiling

Axial = tuple[int, int]

_DIRECTIONS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
# In halves of a tile across and thirds of a row down, every corner is a whole number.
_CORNERS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
_ROW = sqrt(3) / 2


class Hexes(Tiling):
    seams_give_cover = True

    def beside(self, cell: Cell) -> Sequence[Cell]:
        q, r = _axial(cell)
        return [_cell((q + dq, r + dr)) for dq, dr in _DIRECTIONS]

    def strides(self, cell: Cell) -> Sequence[Stride]:
        return [Stride(neighbour) for neighbour in self.beside(cell)]

    def distance(self, first: Cell, second: Cell) -> int:
        return _steps(_axial(first), _axial(second))

    def cone(self, origin: Cell, ahead: Cell) -> Sequence[Cell]:
        facing, beyond = self.beside(origin).index(ahead), self.beside(ahead)
        return ahead, beyond[facing - 1], beyond[facing], beyond[(facing + 1) % 6]

    def fans(self, attacker: Cell, target: Cell) -> Sequence[Fan]:
        return [_fan(attacker[1] % 2, target[0] - attacker[0], target[1] - attacker[1])]

    def centre(self, cell: Cell) -> Point:
        return cell[0] + 0.5 + cell[1] % 2 / 2, (cell[1] + 2 / 3) * _ROW

    def outline(self, cell: Cell) -> Sequence[Point]:
        x, y = self.centre(cell)
        return [(x + dx / 2, y + dy * _ROW / 3) for dx, dy in _CORNERS]

    def cell_at(self, point: Point) -> Cell:
        row = floor(point[1] / _ROW)
        near = ((floor(point[0] - y % 2 / 2), y) for y in (row - 1, row))
        return min(near, key=lambda cell: dist(self.centre(cell), point))


HEXES = Hexes()


def _axial(cell: Cell) -> Axial:
    return cell[0] - cell[1] // 2, cell[1]


def _cell(axial: Axial) -> Cell:
    return axial[0] + axial[1] // 2, axial[1]


def _steps(first: Axial, second: Axial) -> int:
    dq, dr = second[0] - first[0], second[1] - first[1]
    return max(abs(dq), abs(dr), abs(dq + dr))


@lru_cache(maxsize=4096)
def _fan(row: int, dx: int, dy: int) -> Fan:
    """From the centre of cell (0, row) to the centre of the cell at this offset."""
    start, end = _axial((0, row)), _axial((dx, row + dy))
    length = _steps(start, end)
    q, r = end[0] - start[0], end[1] - start[1]
    gates: list[Gate] = []
    skirted: dict[frozenset[Cell], list[Cell]] = {}
    for dq in range(min(0, q), max(0, q) + 1):
        for dr in range(min(0, r), max(0, r) + 1):
            tile = start[0] + dq, start[1] + dr
            if tile in (start, end) or _steps(start, tile) + _steps(tile, end) > length:
                continue
            corners = [(2 * dq + dr + x, 3 * dr + y) for x, y in _CORNERS]
            sides = [x * 3 * r - y * (2 * q + r) for x, y in corners]
            column, line = _cell(tile)
            if min(sides) < 0 < max(sides):
                gates.append(((column, line - row),))
            elif sides.count(0) == 2:
                edge = frozenset(corner for corner, side in zip(corners, sides, strict=True) if not side)
                skirted.setdefault(edge, []).append((column, line - row))
    (x0, y0), (x1, y1) = HEXES.centre((0, row)), HEXES.centre((dx, row + dy))
    return Fan.of(Line((0, 0), (x1 - x0, y1 - y0), (*gates, *map(tuple, skirted.values()))))
