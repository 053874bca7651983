"""Squares, as the rules have them. All tests of a line are in whole numbers."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import floor, gcd

from core.games.hexgrid.fight.geometry.tiling import Cell, Fan, Gate, Line, Point, Stride, Tiling

CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))
_DIAGONALS = ((1, 1), (-1, 1), (-1, -1), (1, -1))


class Squares(Tiling):
    def beside(self, cell: Cell) -> Sequence[Cell]:
        x, y = cell
        return (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)

    def strides(self, cell: Cell) -> Sequence[Stride]:
        x, y = cell
        diagonal = (Stride((x + dx, y + dy), ((x + dx, y), (x, y + dy))) for dx, dy in _DIAGONALS)
        return [*map(Stride, self.beside(cell)), *diagonal]

    def distance(self, first: Cell, second: Cell) -> int:
        return abs(first[0] - second[0]) + abs(first[1] - second[1])

    def cone(self, origin: Cell, ahead: Cell) -> Sequence[Cell]:
        dx, dy = ahead[0] - origin[0], ahead[1] - origin[1]
        x, y = ahead[0] + dx, ahead[1] + dy
        return ahead, (x + dy, y - dx), (x, y), (x - dy, y + dx)

    def fans(self, attacker: Cell, target: Cell) -> Iterator[Fan]:
        return (_fan(start, _offset(attacker, target)) for start in CORNERS)

    def lines(self, attacker: Cell, target: Cell) -> Iterator[Line]:
        dx, dy = _offset(attacker, target)
        return (_line(start, (dx + x, dy + y), (dx, dy)) for x, y in CORNERS for start in CORNERS)

    def centre(self, cell: Cell) -> Point:
        return cell[0] + 0.5, cell[1] + 0.5

    def outline(self, cell: Cell) -> Sequence[Point]:
        return [(cell[0] + dx, cell[1] + dy) for dx, dy in CORNERS]

    def cell_at(self, point: Point) -> Cell:
        return floor(point[0]), floor(point[1])


SQUARES = Squares()


@lru_cache(maxsize=8192)
def _fan(start: Cell, target: Cell) -> Fan:
    return Fan.of(*(_line(start, (target[0] + x, target[1] + y), target) for x, y in CORNERS))


@lru_cache(maxsize=16384)
def _line(start: Cell, end: Cell, target: Cell) -> Line:
    gates = [
        *_pinch_at_end(start, (0, 0), towards=end if end != start else _far_corner(end, target)),
        *(tuple((x + start[0], y + start[1]) for x, y in gate) for gate in _gates(*_offset(start, end))),
        *_pinch_at_end(end, target, towards=start),
    ]
    kept = tuple(gate for gate in gates if (0, 0) not in gate and target not in gate)
    return Line((start[0] - 0.5, start[1] - 0.5), (end[0] - 0.5, end[1] - 0.5), kept)


def _offset(start: Cell, end: Cell) -> Cell:
    return end[0] - start[0], end[1] - start[1]


def _far_corner(corner: Cell, square: Cell) -> Cell:
    return 2 * square[0] + 1 - corner[0], 2 * square[1] + 1 - corner[1]


def _pinch_at_end(corner: Cell, square: Cell, towards: Cell) -> Iterator[Gate]:
    """A corner where two walls touch is no loophole to shoot through."""
    out_x, out_y = _offset(_far_corner(corner, square), corner)
    dx, dy = _offset(corner, towards)
    if (dx or dy) and dx * out_x >= 0 and dy * out_y >= 0:
        yield (square[0] + out_x, square[1]), (square[0], square[1] + out_y)


@lru_cache(maxsize=4096)
def _gates(dx: int, dy: int) -> tuple[Gate, ...]:
    """Of the line from the origin to (dx, dy): squares that it enters, and pairs that it runs between."""
    if dx < 0:
        return tuple(tuple((-1 - x, y) for x, y in gate) for gate in _gates(-dx, dy))
    if dy < 0:
        return tuple(tuple((x, -1 - y) for x, y in gate) for gate in _gates(dx, -dy))
    if dy > dx:
        return tuple(tuple((y, x) for x, y in gate) for gate in _gates(dy, dx))
    if dy == 0:
        return tuple(
            ((x, -1), (other, 0)) for x in range(dx) for other in range(max(x - 1, 0), min(x + 2, dx))
        )
    entered = (((x, y),) for x in range(dx) for y in range(x * dy // dx, -(-(x + 1) * dy // dx)))
    parts = gcd(dx, dy)
    crossings = ((part * dx // parts, part * dy // parts) for part in range(1, parts))
    return (*entered, *(((x, y - 1), (x - 1, y)) for x, y in crossings))
