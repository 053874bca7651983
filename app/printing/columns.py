"""Columns of even height."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from app.printing.layout import Block, Fit, Row, Stack

_MOST_DEALT = 9  # blocks; every way to deal them is tried


@dataclass
class Columns(Block):
    """Flows down one column and into the next. On its last page the columns are evened out."""

    block: Block
    count: int = 2
    gap: float = 12

    def fit(self, width: float, room: float, least: float = 0) -> Fit | None:
        best = self._fill(width, room)
        if best is None:
            return None
        too_short = best.height / self.count - 1
        while not best.rest and best.height - too_short > 3:
            height = (too_short + best.height) / 2
            tried = self._fill(width, height)
            if tried and not tried.rest:
                best, room = tried, height
            else:
                too_short = height
        return self._fill(width, room, best.height)

    def _fill(self, width: float, room: float, least: float = 0) -> Fit | None:
        share = (width - self.gap * (self.count - 1)) / self.count
        filled = Fit(0, [], self.block)
        for column in range(self.count):
            part = filled.rest.fit(share, room, least) if filled.rest else None
            if part:
                marks = filled.marks + part.at(column * (share + self.gap), 0)
                filled = Fit(max(filled.height, part.height), marks, part.rest)
        if filled.rest is self.block:
            return None
        return Fit(filled.height, filled.marks, filled.rest and replace(self, block=filled.rest))


@dataclass
class Spread(Block):
    """Panels in two columns: dealt out whole if they come out even on one page, and otherwise flowing."""

    panels: Sequence[Block | None]
    gap: float
    uneven: float = 110  # a greater difference in height is worse than a split

    def fit(self, width: float, room: float, least: float = 0) -> Fit | None:
        dealt = self._dealt(width, room)
        whole = dealt.fit(width, room) if dealt else None
        if whole and not whole.rest:
            return whole
        return Columns(Stack(self.panels, self.gap), 2, self.gap).fit(width, room)

    def _dealt(self, width: float, room: float) -> Block | None:
        panels = [panel for panel in self.panels if panel]
        if len(panels) > _MOST_DEALT:
            return None
        parts = [panel.fit((width - self.gap) / 2, room) for panel in panels]
        heights = [part.height + self.gap for part in parts if part and not part.rest]
        if len(heights) < len(panels):
            return None

        def difference(sides: Sequence[int]) -> float:
            return abs(sum(side * height for side, height in zip(sides, heights, strict=True)))

        best = min(product([-1], *[(-1, 1)] * (len(panels) - 1)), key=difference)
        if difference(best) > self.uneven:
            return None
        columns = [[p for p, side in zip(panels, best, strict=True) if side == own] for own in (-1, 1)]
        return Row([Stack(column, self.gap) for column in columns], gap=self.gap)
