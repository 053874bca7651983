"""The things that stand on a map, each drawn round the middle of its cell."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from app.games.hexgrid.map.looks import GOLD, OUTLINE, pen, square
from app.games.hexgrid.map.palettes import Palette
from app.widgets.icons import paint_icon
from app.widgets.theme import blend, colour
from core.games.hexgrid.fight.geometry.ground import Terrain

_HERE = QPointF()
_WOOD, _DARK_WOOD, _IRON, _ROPE, _LEAF = "#b9823f", "#4b2f14", "#2b2e35", "#f0dfb4", "#2f7d3b"
_ROCK = QPolygonF(
    [QPointF(*p) for p in ((-22, 6), (-14, -16), (4, -21), (20, -9), (23, 11), (8, 21), (-13, 19))]
)


def paint_prop(painter: QPainter, terrain: Terrain, look: Palette, upright: bool) -> None:
    """An upright door stands in a wall that runs from top to bottom."""
    match terrain:
        case Terrain.COVER:
            _shape(painter, look.cover, look)
        case Terrain.WALL:
            _shape(painter, look.lone_wall, look)
        case Terrain.DOOR | Terrain.OPEN_DOOR:
            _door(painter, terrain is Terrain.DOOR, upright)
        case Terrain.CHEST | Terrain.EMPTY_CHEST:
            paint_chest(painter, full=terrain is Terrain.CHEST)
        case Terrain.KEG:
            _inked(painter, "#b8352b")
            painter.drawEllipse(_HERE, 23, 23)
            painter.setPen(pen(colour(_IRON), 2))
            painter.drawEllipse(_HERE, 18, 18)
            paint_icon(painter, square(_HERE, 27), "bomb", colour("#fff1d6"))
        case Terrain.CANNON:
            _cannon(painter)
        case Terrain.RIGGING:
            _rigging(painter)


def paint_chest(painter: QPainter, full: bool) -> None:
    _inked(painter, "#8a4f22" if full else "#77644f")
    painter.drawRoundedRect(QRectF(-23, -17, 46, 34), 5, 5)
    painter.setPen(pen(colour(GOLD if full else _IRON), 4))
    painter.drawLines([QLineF(-12, -15, -12, 15), QLineF(12, -15, 12, 15), QLineF(-21, -3, 21, -3)])
    _inked(painter, GOLD if full else _DARK_WOOD, 1.5)
    painter.drawRect(QRectF(-5, -7, 10, 12) if full else QRectF(-18, -12, 36, 20))


def paint_fire(painter: QPainter) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour("#ff7a1a", 0.45))
    painter.drawEllipse(_HERE, 31, 31)
    paint_icon(painter, square(_HERE, 60), "fire", colour("#e03a12"))
    paint_icon(painter, square(QPointF(0, 8), 34), "fire", colour("#ffd84a"))


def _inked(painter: QPainter, fill: str, width: float = 2.5) -> None:
    painter.setPen(pen(colour(OUTLINE, 0.8), width))
    painter.setBrush(colour(fill))


def _shape(painter: QPainter, shape: str, look: Palette) -> None:
    if shape == "crate":
        _inked(painter, _WOOD)
        crate = square(_HERE, 42)
        painter.drawRect(crate)
        painter.setPen(pen(colour(_DARK_WOOD), 2.5))
        painter.drawLines(
            [QLineF(crate.topLeft(), crate.bottomRight()), QLineF(crate.topRight(), crate.bottomLeft())]
        )
    elif shape == "table":
        _inked(painter, "#8a5a2e")
        painter.drawEllipse(_HERE, 24, 24)
        paint_icon(painter, square(_HERE, 24), "glass-mug-variant", colour(_ROPE))
    elif shape == "bush":
        _inked(painter, "#5b9a45", 2)
        for x, y in ((-10, 7), (11, 8), (0, -9)):
            painter.drawEllipse(QPointF(x, y), 14, 14)
    elif shape == "rock":
        _inked(painter, "#8d8a86")
        painter.drawPolygon(_ROCK)
        painter.drawPolyline([QPointF(-14, -16), QPointF(-3, 0), QPointF(23, 11)])
    elif shape in ("mast", "pillar"):
        if shape == "mast":
            _inked(painter, "#f4eedd", 2)
            painter.drawRoundedRect(QRectF(-5, -58, 10, 116), 5, 5)
        _inked(painter, look.wall)
        painter.drawEllipse(_HERE, 25, 25)
        _inked(painter, blend("#ffffff", look.wall, 0.25), 1.5)
        painter.drawEllipse(_HERE, 15, 15)
    else:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour(OUTLINE, 0.25))
        painter.drawEllipse(_HERE, 29, 29)
        paint_icon(painter, square(_HERE, 64), f"drawing:{shape}", colour(_LEAF))


def _door(painter: QPainter, shut: bool, upright: bool) -> None:
    if upright:
        painter.rotate(90)
    _inked(painter, _WOOD)
    painter.drawRect(QRectF(-32, -9, 64, 18) if shut else QRectF(-32, -30, 9, 36))
    if shut:
        _inked(painter, GOLD, 1.5)
        painter.drawEllipse(QPointF(17, 0), 4, 4)


def _cannon(painter: QPainter) -> None:
    _inked(painter, _WOOD, 2)
    painter.drawRect(QRectF(-15, -6, 30, 28))
    _inked(painter, _DARK_WOOD, 2)
    for x in (-22, 15):
        painter.drawRoundedRect(QRectF(x, -2, 7, 22), 2, 2)
    painter.setPen(pen(colour("#9aa0ab"), 1.5))
    painter.setBrush(colour(_IRON))
    painter.drawEllipse(QPointF(0, 14), 11, 11)
    painter.drawPolygon([QPointF(-11, 13), QPointF(-7, -26), QPointF(7, -26), QPointF(11, 13)])
    painter.drawRoundedRect(QRectF(-9, -30, 18, 6), 2, 2)


def _rigging(painter: QPainter) -> None:
    shrouds = [QLineF(x, 26, x / 3, -26) for x in (-24, -8, 8, 24)]
    ratlines = [QLineF(-half, y, half, y) for y, half in ((20, 22), (7, 18), (-6, 14), (-19, 10))]
    for ink, width in ((_DARK_WOOD, 5), (_ROPE, 2.5)):
        painter.setPen(pen(colour(ink), width))
        painter.drawLines(shrouds + ratlines)
