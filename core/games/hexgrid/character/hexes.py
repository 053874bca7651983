"""Hexes in axial coordinates (q, r), with a point at the top."""

from collections.abc import Collection, Iterable
from functools import cache

Hex = tuple[int, int]
Shape = tuple[Hex, ...]

CENTRE: Hex = (0, 0)
# Clockwise on a screen, from the east.
DIRECTIONS: Shape = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


def add(a: Hex, b: Hex) -> Hex:
    return a[0] + b[0], a[1] + b[1]


def distance(a: Hex, b: Hex = CENTRE) -> int:
    q, r = a[0] - b[0], a[1] - b[1]
    return max(abs(q), abs(r), abs(q + r))


def neighbours(cell: Hex) -> list[Hex]:
    return [add(cell, direction) for direction in DIRECTIONS]


def touching(cells: Collection[Hex]) -> list[Hex]:
    """The hexes around a shape, each once."""
    return list(dict.fromkeys(near for cell in cells for near in neighbours(cell) if near not in cells))


@cache
def disc(radius: int) -> Shape:
    """The centre and the rings around it, row by row."""
    span = range(-radius, radius + 1)
    return tuple((q, r) for r in span for q in span if abs(q + r) <= radius)


def rotated(cells: Iterable[Hex], turns: int = 1) -> Shape:
    """Turned clockwise about the centre, by sixths of a circle."""
    shape = tuple(cells)
    for _ in range(turns % 6):
        shape = tuple((-r, q + r) for q, r in shape)
    return shape


def moved(cells: Iterable[Hex], by: Hex) -> Shape:
    return tuple(add(cell, by) for cell in cells)


def outline(cells: Collection[Hex]) -> Shape:
    """The same value for a shape wherever it lies and however it is turned. It holds the centre."""
    turned = (sorted(rotated(cells, turns)) for turns in range(6))
    return min(moved(shape, (-shape[0][0], -shape[0][1])) for shape in turned)


@cache
def shapes_of(size: int) -> tuple[Shape, ...]:
    """The outline of every connected shape of so many hexes."""
    if size == 1:
        return ((CENTRE,),)
    grown = {outline((*shape, cell)) for shape in shapes_of(size - 1) for cell in touching(shape)}
    return tuple(sorted(grown))


@cache
def around_centre(shape: Shape) -> tuple[Shape, ...]:
    """Every way to lay a shape so that it covers the centre."""
    turned = [rotated(shape, turns) for turns in range(6)]
    return tuple(sorted({tuple(sorted(moved(one, (-q, -r)))) for one in turned for q, r in one}))


def centred(shape: Shape) -> Shape:
    """Moved so that its middle hex is the centre, and comes first."""
    q, r = min(shape, key=lambda cell: sum(distance(cell, other) for other in shape))
    return tuple(sorted(moved(shape, (-q, -r)), key=distance))
