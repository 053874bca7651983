"""The map's measures and colours."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPolygonF

from app.widgets.theme import FAMILY, theme
from core.games.hexgrid.fight.geometry.tiling import Cell, Point, Tiling

UNIT = 64  # the width of a cell in the scene


@dataclass(frozen=True)
class Inks:
    floor: str
    grid: str
    wall: str
    wall_edge: str
    cover: str
    cover_edge: str
    water: str
    wave: str
    crew: str
    enemy: str
    reach: str


_DARK = Inks(
    floor="#3a342d",
    grid="#524a40",
    wall="#8a8f9b",
    wall_edge="#23252c",
    cover="#a87a42",
    cover_edge="#3d2a12",
    water="#16303f",
    wave="#2a566c",
    crew="#5cb3f0",
    enemy="#f0776a",
    reach="#6fd3b8",
)
_LIGHT = Inks(
    floor="#f1e4c8",
    grid="#d3c29e",
    wall="#5f6470",
    wall_edge="#33363e",
    cover="#c08c4c",
    cover_edge="#6a4518",
    water="#b5d8e6",
    wave="#7fb3ca",
    crew="#1b63a8",
    enemy="#b3281c",
    reach="#14936f",
)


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
