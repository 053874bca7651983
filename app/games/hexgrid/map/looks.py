"""The map's measures and colours."""

from collections.abc import Collection
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPolygonF

from app.widgets.theme import FAMILY, theme
from core.games.hexgrid.fight.geometry.ground import footprint
from core.games.hexgrid.fight.geometry.tiling import Cell, Point, Tiling

UNIT = 64  # the width of a cell in the scene


@dataclass(frozen=True)
class Inks:
    crew: str
    enemy: str
    reach: str


_DARK = Inks(crew="#5cb3f0", enemy="#f0776a", reach="#7fe8c8")
_LIGHT = Inks(crew="#1b63a8", enemy="#b3281c", reach="#0b6e51")
# Bright, and none of them red, which is the opponents'.
_PIRATES = ("#4db5ff", "#ffd84a", "#5fdc7a", "#d9a0ff", "#ffffff", "#ff9f43", "#4fe3dc", "#ff9ecb")
ALLY, FOE, GOLD, OUTLINE, PALE = "#c3ccd6", "#9c1f18", "#ffc93c", "#17130f", "#fff6e8"


def pirate_ink(place: int) -> str:
    return _PIRATES[place % len(_PIRATES)]


def inks() -> Inks:
    return _DARK if theme().dark else _LIGHT


def side_ink(crew: bool) -> str:
    return inks().crew if crew else inks().enemy


def scene_point(point: Point) -> QPointF:
    return QPointF(point[0] * UNIT, point[1] * UNIT)


def centre(tiling: Tiling, cell: Cell) -> QPointF:
    return scene_point(tiling.centre(cell))


def polygon(tiling: Tiling, cell: Cell) -> QPolygonF:
    return QPolygonF([scene_point(corner) for corner in tiling.outline(cell)])


def border(tiling: Tiling, cells: Collection[Cell], against: Collection[Cell] | None = None) -> list[QLineF]:
    """The edges between the cells and all others, or only those others that are given."""
    inside, edges = set(cells), []
    for cell in cells:
        # Corners and neighbours both go clockwise, and the second corner begins the eastern edge.
        for side, neighbour in enumerate(tiling.beside(cell)):
            if neighbour not in inside and (against is None or neighbour in against):
                corners = tiling.outline(cell)
                start, end = (corners[(side + step) % len(corners)] for step in (1, 2))
                edges.append(QLineF(scene_point(start), scene_point(end)))
    return edges


def middle_of(tiling: Tiling, corner: Cell, size: int) -> QPointF:
    """Of a figure that may cover several cells."""
    cells = footprint(corner, size)
    return sum((centre(tiling, cell) for cell in cells), QPointF()) / len(cells)


def square(middle: QPointF, side: float) -> QRectF:
    return QRectF(middle.x() - side / 2, middle.y() - side / 2, side, side)


def pen(ink: QColor, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(ink, width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def write(painter: QPainter, rect: QRectF, text: str, size: int, ink: QColor) -> None:
    """Text that grows with the map, not with the window's zoom."""
    font = QFont(FAMILY)
    font.setPixelSize(size)
    font.setWeight(QFont.Weight.Bold)
    painter.setFont(font)
    painter.setPen(ink)
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, text)
