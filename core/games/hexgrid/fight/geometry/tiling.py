"""What squares and hex tiles have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import NamedTuple

Cell = tuple[int, int]  # column and row
Point = tuple[float, float]  # for drawing: a cell is one unit wide
Gate = tuple[Cell, ...]  # a line is stopped where every cell of a gate is filled


class Line(NamedTuple):
    """One line of sight. Its gates are offsets from the attacker's cell."""

    start: Point
    end: Point
    gates: tuple[Gate, ...]


class Fan(NamedTuple):
    """The lines from one point, and every cell at which one of them could be stopped."""

    lines: tuple[Line, ...]
    entered: tuple[Cell, ...]
    skirted: tuple[Gate, ...]

    @classmethod
    def of(cls, *lines: Line) -> "Fan":
        gates = dict.fromkeys(gate for line in lines for gate in line.gates)
        return cls(lines, tuple(g[0] for g in gates if len(g) == 1), tuple(g for g in gates if len(g) > 1))


class Stride(NamedTuple):
    cell: Cell
    between: tuple[Cell, ...] = ()  # the two squares that a diagonal step passes


class Tiling(ABC):
    seams_give_cover = False  # a line that runs between two filled cells

    @abstractmethod
    def beside(self, cell: Cell) -> Sequence[Cell]:
        """The cells at range 1, clockwise from the east."""

    @abstractmethod
    def strides(self, cell: Cell) -> Sequence[Stride]: ...

    @abstractmethod
    def distance(self, first: Cell, second: Cell) -> int: ...

    @abstractmethod
    def cone(self, origin: Cell, ahead: Cell) -> Sequence[Cell]:
        """The cell ahead, and the three beyond it."""

    @abstractmethod
    def fans(self, attacker: Cell, target: Cell) -> Iterable[Fan]:
        """For each point that the attacker may aim from, the lines to check. Points are offsets too."""

    def lines(self, attacker: Cell, target: Cell) -> Iterable[Line]:
        """All of the fans' lines. Most often only the first is looked at."""
        return (line for fan in self.fans(attacker, target) for line in fan.lines)

    @abstractmethod
    def centre(self, cell: Cell) -> Point: ...

    @abstractmethod
    def outline(self, cell: Cell) -> Sequence[Point]: ...

    @abstractmethod
    def cell_at(self, point: Point) -> Cell: ...
