"""Blocks that are measured and flow from page to page. Every length is in points.

Laying out gives marks that hold plain data only, so one thread can lay out and another can paint.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from PySide6.QtGui import QPainter

Paint = Callable[[QPainter], None]
Mark = tuple[float, float, Paint]  # painted with the origin at x, y
_TALLEST_HEADING = 80.0  # a taller one might fill the next page too
KEPT_WHOLE = 260.0  # anything taller may be split rather than leave a page half empty


@dataclass(slots=True)
class Fit:
    """The part of a block that fits, and what is left for the next page."""

    height: float
    marks: list[Mark]
    rest: "Block | None" = None

    def at(self, x: float, y: float) -> list[Mark]:
        return [(x + left, y + top, paint) for left, top, paint in self.marks]


class Block(ABC):
    leads = False  # a heading, which never ends a page

    @abstractmethod
    def fit(self, width: float, room: float, least: float = 0) -> Fit | None:
        """None if no part of it fits in `room`. A block that can stretch does so, to the height `least`."""


class Stack(Block):
    """One under another. The last on a page takes up any slack."""

    def __init__(self, blocks: Iterable[Block | None], gap: float = 0) -> None:
        self.blocks = [block for block in blocks if block is not None]
        self.gap = gap

    def fit(self, width: float, room: float, least: float = 0) -> Fit | None:
        placed: list[tuple[Block, float, Fit]] = []
        top = 0.0
        for block in self.blocks:
            part = block.fit(width, room - top)
            if part is None:
                while placed and placed[-1][0].leads and placed[-1][2].height < _TALLEST_HEADING:
                    placed.pop()
                break
            placed.append((block, top, part))
            if part.rest:
                break
            top += part.height + self.gap
        if not placed:
            return None if self.blocks else Fit(0, [])
        block, top, last = placed.pop()
        if top + last.height < least:
            last = block.fit(width, room - top, least - top) or last
        marks = [mark for _, y, part in placed for mark in part.at(0, y)] + last.at(0, top)
        rest = Stack([last.rest, *self.blocks[len(placed) + 1 :]], self.gap)
        return Fit(top + last.height, marks, rest if rest.blocks else None)


@dataclass
class Row(Block):
    """Side by side, stretched to one height. A width over 10 is in points; a smaller one shares the rest."""

    cells: Sequence[Block | None]
    widths: Sequence[float] = ()
    gap: float = 8
    centred: bool = False  # cells keep their own heights, about one middle line

    def fit(self, width: float, room: float, least: float = 0) -> Fit | None:
        widths = self._widths(width)
        cells = [cell or Stack([]) for cell in self.cells]
        parts = [cell.fit(share, room) for cell, share in zip(cells, widths, strict=True)]
        fitted = [part for part in parts if part is not None]
        if len(fitted) < len(parts):
            return None
        rests = [part.rest for part in fitted]
        height = max([0 if self.centred else least, *(part.height for part in fitted)])
        marks: list[Mark] = []
        left = 0.0
        for cell, share, part in zip(cells, widths, fitted, strict=True):
            if self.centred:
                marks += part.at(left, (height - part.height) / 2)
            else:
                stretched = cell.fit(share, room, height) if part.height < height else part
                marks += (stretched or part).at(left, 0)
            left += share + self.gap
        return Fit(height, marks, replace(self, cells=rests) if any(rests) else None)

    def _widths(self, width: float) -> list[float]:
        wanted = self.widths or [1] * len(self.cells)
        free = width - self.gap * (len(wanted) - 1) - sum(w for w in wanted if w > 10)
        shares = sum(w for w in wanted if w <= 10)
        return [w if w > 10 else free * w / shares for w in wanted]


@dataclass
class Keep(Block):
    """Moves to the next page in one piece, unless it is tall."""

    block: Block
    limit: float = KEPT_WHOLE

    def fit(self, width: float, room: float, least: float = 0) -> Fit | None:
        part = self.block.fit(width, room, least)
        if part and part.rest:
            whole = self.block.fit(width, self.limit)
            if whole and not whole.rest:
                return None
        return part


@dataclass
class Padded(Block):
    block: Block
    across: float = 0
    down: float = 0
    behind: Callable[[QPainter, float, float], None] | None = None  # given the width and the height

    def fit(self, width: float, room: float, least: float = 0) -> Fit | None:
        part = self.block.fit(width - 2 * self.across, room - 2 * self.down, least - 2 * self.down)
        if part is None:
            return None
        height, behind = max(part.height + 2 * self.down, least), self.behind
        marks: list[Mark] = [(0, 0, lambda painter: behind(painter, width, height))] if behind else []
        rest = part.rest and replace(self, block=part.rest)
        return Fit(height, marks + part.at(self.across, self.down), rest)


@dataclass
class Drawing(Block):
    """Anything painted by hand, in a box that is never split."""

    height: float
    draw: Callable[[QPainter, float, float], None]  # given the width and the height
    stretches: bool = False

    def fit(self, width: float, room: float, least: float = 0) -> Fit | None:
        if self.height > room:
            return None
        height = max(self.height, least) if self.stretches else self.height
        return Fit(height, [(0, 0, lambda painter: self.draw(painter, width, height))])
