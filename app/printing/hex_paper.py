"""Blank hex paper, at true size."""

import math
from dataclasses import dataclass

from PySide6.QtGui import QPainter, QPainterPath

from app.printing.layout import Block, Fit
from app.printing.pages import Section
from app.printing.shapes import hex_corners, trace
from app.wording import Wording
from core.base.message import Msg, Refusal

USUAL_SIDE, SMALLEST_SIDE, LARGEST_SIDE = 0.3, 0.1, 2.0  # inches


def hex_paper(side: float, wording: Wording) -> list[Section]:
    if not SMALLEST_SIDE <= side <= LARGEST_SIDE:
        raise Refusal(Msg("print.bad_hex_side", low=SMALLEST_SIDE, high=LARGEST_SIDE))
    title = wording.tr("print.hex_size", inches=side, millimetres=round(side * 25.4, 1))
    return [Section(title, _Hexes(side * 72), "Ciurma")]


@dataclass
class _Hexes(Block):
    side: float

    def fit(self, width: float, room: float, least: float = 0) -> Fit | None:
        side, across = self.side, self.side * math.sqrt(3)
        columns, rows = int(width / across - 0.5), int((room - side / 2) / (1.5 * side))

        def draw(painter: QPainter) -> None:
            # A shared edge drawn twice would print darker.
            edges: dict[tuple[int, int], tuple[tuple[float, float], tuple[float, float]]] = {}
            for row in range(rows):
                for column in range(columns):
                    x = 2 * column + row % 2 + 1
                    corners = hex_corners(x * across / 2, side + row * 1.5 * side, side)
                    middles = [(2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1)]
                    for number, (dx, dy) in enumerate(middles):
                        edges[2 * x + dx, 2 * row + dy] = corners[number], corners[(number + 1) % 6]
            path = QPainterPath()
            for start, end in edges.values():
                path.moveTo(*start)
                path.lineTo(*end)
            trace(painter, path, "#7d828c", 0.45)

        left, top = (width - (columns + 0.5) * across) / 2, (room - (1.5 * rows + 0.5) * side) / 2
        return Fit(room, [(left, top, draw)])
