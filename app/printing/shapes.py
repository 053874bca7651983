"""Lines, outlines and icons, all as vectors."""

import importlib.util
import json
import math
from collections.abc import Iterable
from enum import Enum, auto
from functools import cache
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QRawFont

from app.printing.text import FAINT, INK

_ICON_SIZE = 512


class Corner(Enum):
    ROUND = auto()
    CUT = auto()
    SQUARE = auto()


def line(
    painter: QPainter, x: float, y: float, length: float, colour: str = FAINT, weight: float = 0.4
) -> None:
    painter.setPen(QPen(QColor(colour), weight, c=Qt.PenCapStyle.FlatCap))
    painter.drawLine(QPointF(x, y), QPointF(x + length, y))


def trace(
    painter: QPainter,
    path: QPainterPath,
    colour: str | None = INK,
    weight: float = 0.7,
    fill: str | None = None,
) -> None:
    pen = QPen(QColor(colour), weight, j=Qt.PenJoinStyle.RoundJoin) if colour else QPen(Qt.PenStyle.NoPen)
    painter.setPen(pen)
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.drawPath(path)


def polygon(points: Iterable[tuple[float, float]]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in points]))
    path.closeSubpath()
    return path


def frame(box: QRectF, corner: Corner, size: float = 5) -> QPainterPath:
    left, top, right, bottom = box.left(), box.top(), box.right(), box.bottom()
    if corner is Corner.CUT:
        upper = [(left, top + size), (left + size, top), (right, top)]
        return polygon([*upper, (right, bottom - size), (right - size, bottom), (left, bottom)])
    path = QPainterPath()
    radius = size if corner is Corner.ROUND else 0
    path.addRoundedRect(box, radius, radius)
    return path


def circle(x: float, y: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), radius, radius)
    return path


def hex_corners(x: float, y: float, side: float) -> list[tuple[float, float]]:
    """Of a hex that stands on a point, clockwise from the upper right one."""
    angles = (math.radians(60 * corner - 30) for corner in range(6))
    return [(x + side * math.cos(angle), y + side * math.sin(angle)) for angle in angles]


def hexagon(x: float, y: float, side: float) -> QPainterPath:
    return polygon(hex_corners(x, y, side))


def icon(painter: QPainter, name: str, box: QRectF, colour: str = INK) -> None:
    """Drawn as an outline, so that it adds nothing to the page's text. An unknown name draws nothing."""
    scale = min(box.width(), box.height()) / _ICON_SIZE
    painter.save()
    painter.translate(box.center())
    painter.scale(scale, scale)
    outline = QPainterPath()  # a copy of its own: painting changes a path, and two threads may paint at once
    outline.addPath(_icon_outline(name))
    outline.setFillRule(Qt.FillRule.WindingFill)
    painter.fillPath(outline, QColor(colour))
    painter.restore()


@cache
def _icon_outline(name: str) -> QPainterPath:
    file, codes = _icon_font()
    if name not in codes:
        return QPainterPath()
    font = QRawFont(str(file), _ICON_SIZE)
    outline = font.pathForGlyph(font.glyphIndexesForString(chr(int(codes[name], 16)))[0])
    return outline.translated(-outline.boundingRect().center())


@cache
def _icon_font() -> tuple[Path, dict[str, str]]:
    # Read from its files, since QtAwesome itself needs the GUI thread.
    package = importlib.util.find_spec("qtawesome")
    assert package and package.origin
    folder = Path(package.origin).with_name("fonts")
    codes = json.loads(next(folder.glob("materialdesignicons6*charmap*.json")).read_text("utf-8"))
    return next(folder.glob("materialdesignicons6*.ttf")), codes
