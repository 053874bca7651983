"""A character's hex grid on paper, as vectors."""

import math
from collections.abc import Collection

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from app.printing.hex_paper import USUAL_SIDE
from app.printing.layout import Block, Drawing
from app.printing.parts import Look
from app.printing.shapes import hex_corners, hexagon, icon, trace
from app.printing.text import FAINT, GREY, INK, Style, write
from app.wording import Wording
from core.games.hexgrid.character.board import Board
from core.games.hexgrid.character.hexes import DIRECTIONS, Hex, add, disc
from core.games.hexgrid.content import feat_of

_ROOT_3 = math.sqrt(3)


class PrintedBoard:
    """Stats are an icon and a short name. A feat has a heavy border, dashed if inactive. Plans are faint."""

    def __init__(self, rings: int, width: float, look: Look, wording: Wording) -> None:
        self._rings = rings
        self._side = min(USUAL_SIDE * 72, width / (_ROOT_3 * (2 * rings + 1)))
        self._look = look
        self._wording = wording

    def block(self, board: Board, plan: Board, inactive: Collection[str]) -> Block:
        def draw(painter: QPainter, width: float, height: float) -> None:
            painter.translate(width / 2, height / 2)
            for cell in disc(self._rings):
                trace(painter, hexagon(*self._centre(cell), self._side), FAINT, 0.5)
            self._fill(painter, plan, FAINT, [placed.key for placed in plan.feats])
            self._fill(painter, board, INK, inactive)

        return Drawing((3 * self._rings + 2) * self._side + 2, draw, stretches=True)

    def _fill(self, painter: QPainter, board: Board, colour: str, dashed: Collection[str]) -> None:
        say = self._wording.say
        for cell, stat in board.stats().items():
            trace(painter, hexagon(*self._centre(cell), self._side), colour, 0.6)
            self._label(painter, cell, stat.icon, say(stat.short), GREY if colour == INK else colour)
        for number, placed in enumerate(board.feats, 1):
            feat, real = feat_of(placed.feat), colour == INK
            for cell in placed.cells:
                if real:
                    trace(painter, hexagon(*self._centre(cell), self._side - 0.6), None, fill=self._look.tint)
                label = str(number) if real else ""
                self._label(painter, cell, feat.icon or "star", label, self._look.accent if real else colour)
            self._border(painter, placed.cells, colour, placed.key in dashed)

    def _centre(self, cell: Hex) -> tuple[float, float]:
        q, r = cell
        return _ROOT_3 * (q + r / 2) * self._side, 1.5 * r * self._side

    def _label(self, painter: QPainter, cell: Hex, emblem: str, text: str, colour: str) -> None:
        (x, y), side = self._centre(cell), self._side
        icon(painter, emblem, QRectF(x - 0.4 * side, y - 0.66 * side, 0.8 * side, 0.8 * side), colour)
        box = QRectF(x - 0.7 * side, y + 0.2 * side, 1.4 * side, 0.4 * side)
        write(painter, box, text, Style(0.35 * side, 700, colour))

    def _border(self, painter: QPainter, cells: Collection[Hex], colour: str, dashed: bool) -> None:
        pen = QPen(QColor(colour), self._side / 12, c=Qt.PenCapStyle.RoundCap)
        if dashed:
            pen.setDashPattern([1.5, 2.5])
        painter.setPen(pen)
        for cell in cells:
            corners = hex_corners(*self._centre(cell), self._side)
            for edge, direction in enumerate(DIRECTIONS):
                if add(cell, direction) not in cells:
                    painter.drawLine(QLineF(*corners[edge], *corners[(edge + 1) % 6]))
