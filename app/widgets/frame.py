"""A rounded panel. The style sheet draws the same, but smooths its whole outline again at every repaint."""

from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from app.widgets.faces import pictures
from app.widgets.painting import paint_box, smooth_painter
from app.widgets.plan import Piece, Plan, Stage
from app.widgets.theme import colour


class Panel(QWidget):
    """For children that follow a plan."""

    def __init__(self, *children: QWidget) -> None:
        super().__init__()
        self._stage = Stage(self, *children)

    @staticmethod
    def plan(width: int) -> Plan:
        return Plan(width, margin=11, spacing=6)

    def piece(self, plan: Plan) -> Piece:
        return self._stage.piece(plan)

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_frame(self, radius=12, edge="border", thickness=1)


class _Corners(NamedTuple):
    edge: str
    thickness: int

    def draw(self, painter: QPainter, rect: QRect) -> None:
        radius = (rect.width() - self.thickness) / 2
        paint_box(painter, rect, radius, colour("panel"), colour(self.edge), self.thickness)


def paint_frame(widget: QWidget, radius: int, edge: str, thickness: int) -> None:
    width, height, ratio = widget.width(), widget.height(), widget.devicePixelRatioF()
    if not ratio.is_integer():
        # The pieces would not meet on whole pixels.
        with smooth_painter(widget) as painter:
            paint_box(
                painter, widget.rect(), radius - thickness / 2, colour("panel"), colour(edge), thickness
            )
        return
    corners = pictures.get(_Corners(edge, thickness), 2 * radius, 2 * radius, ratio)
    assert corners is not None
    across, down, half = width - 2 * radius, height - 2 * radius, corners.width() // 2
    fill, line = colour("panel"), colour(edge)
    with QPainter(widget) as painter:
        painter.fillRect(0, radius, width, down, fill)
        for y, line_y, source_y in ((0, 0, 0), (height - radius, height - thickness, half)):
            painter.fillRect(radius, y, across, radius, fill)
            painter.fillRect(radius, line_y, across, thickness, line)
            for x, source_x in ((0, 0), (width - radius, half)):
                painter.drawPixmap(x, y, radius, radius, corners, source_x, source_y, half, half)
        for x in (0, width - thickness):
            painter.fillRect(x, radius, thickness, down, line)
