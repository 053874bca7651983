"""How everything on the board is drawn. A look is a value, so the canvas repaints only those that change."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from math import cos, radians, sin, sqrt

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
)

from app.widgets.icons import paint_icon
from app.widgets.theme import FAMILY, blend, colour
from core.games.hexgrid.character.hexes import CENTRE, Hex, Shape, distance, neighbours
from core.games.hexgrid.character.stats import Stat

RADIUS = 40.0  # from a hex's centre to a corner, in the scene's units
STAT_COLOURS = {
    Stat.MIGHT: "#c8443a",
    Stat.MAGIC: "#8453d4",
    Stat.SPIRIT: "#2b78cc",
    Stat.HEALTH: "#258c52",
    Stat.QUICKNESS: "#c47508",
    Stat.PERCEPTION: "#0e8a94",
    Stat.LUCK: "#728c14",
    Stat.CHARISMA: "#c74690",
    Stat.INTELLIGENCE: "#62708f",
}
_GAP = 2.5
_CENTRED_LINES = int(Qt.AlignmentFlag.AlignCenter) | int(Qt.TextFlag.TextWordWrap)
_WHITE, _INK = "#ffffff", "#2a1f0c"
_PARCHMENT, _BRASS, _NIGHT, _MOONLIGHT, _ASH = "#f3dfab", "#b98a2e", "#2a2560", "#cdbfff", "#85878d"


def centre_of(cell: Hex) -> QPointF:
    return QPointF(RADIUS * sqrt(3) * (cell[0] + cell[1] / 2), RADIUS * 1.5 * cell[1])


def hex_at(point: QPointF) -> Hex:
    r = point.y() / (RADIUS * 1.5)
    guess = round(point.x() / (RADIUS * sqrt(3)) - r / 2), round(r)

    def away(cell: Hex) -> float:
        offset = centre_of(cell) - point
        return QPointF.dotProduct(offset, offset)

    return min([guess, *neighbours(guess)], key=away)


def extent(rings: int) -> QRectF:
    wide, high = RADIUS * sqrt(3) * (rings + 0.5), RADIUS * (1.5 * rings + 1)
    return QRectF(-wide, -high, 2 * wide, 2 * high)


@lru_cache(maxsize=2048)
def contour(cells: Shape, inset: float = _GAP) -> QPainterPath:
    """One outline around all of the hexes."""
    whole = QPainterPath()
    # Strips between neighbours, and triangles where three meet, close the gaps inside a shape.
    pairs = [(centre_of(a), centre_of(b)) for a, b in combinations(cells, 2) if distance(a, b) == 1]
    for middle in map(centre_of, cells):
        whole = whole.united(_polygon(middle + _spoke(30 + 60 * n, RADIUS - inset) for n in range(6)))
    for a, b in pairs:
        along = (b - a) / (RADIUS * sqrt(3))
        across = QPointF(-along.y(), along.x()) * ((RADIUS - inset) / 2)
        whole = whole.united(_polygon([a + across, b + across, b - across, a - across]))
    for corner in combinations(cells, 3):
        if all(distance(a, b) == 1 for a, b in combinations(corner, 2)):
            whole = whole.united(_polygon(map(centre_of, corner)))
    return whole.simplified()


def _spoke(degrees: float, length: float) -> QPointF:
    return QPointF(cos(radians(degrees)), sin(radians(degrees))) * length


def _polygon(points: Iterable[QPointF]) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addPolygon(QPolygonF(list(points)))
    path.closeSubpath()
    return path


def _pen(ink: QColor, width: float, dashed: bool = False) -> QPen:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    return QPen(ink, width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def _tile(painter: QPainter, cells: Shape, fill: str, edge: str, width: float, planned: bool) -> None:
    path = contour(cells, _GAP + width / 2)
    if planned:
        painter.setBrush(colour(blend(fill, "panel", 0.2)))
    else:
        shade = QLinearGradient(path.boundingRect().topLeft(), path.boundingRect().bottomLeft())
        shade.setColorAt(0, colour(blend(_WHITE, fill, 0.14)))
        shade.setColorAt(1, colour(blend("#000000", fill, 0.16)))
        painter.setBrush(shade)
    painter.setPen(_pen(colour(edge), width, planned))
    painter.drawPath(path)


def _glyph(painter: QPainter, middle: QPointF, size: float, name: str, ink: str) -> None:
    paint_icon(painter, QRectF(middle.x() - size / 2, middle.y() - size / 2, size, size), name, colour(ink))


def _words(painter: QPainter, middle: QPointF, text: str, size: int, ink: str, lines: int = 1) -> None:
    if text:
        box, font = _lettering(text, size, lines)
        painter.setFont(font)
        painter.setPen(colour(ink))
        painter.drawText(box.translated(middle), _CENTRED_LINES, text)


@lru_cache(maxsize=512)
def _lettering(text: str, size: int, lines: int) -> tuple[QRectF, QFont]:
    """The room in a hex, and the largest font that fits it."""
    box = QRectF(-30, -6.5 * lines - 6, 60, 13 * lines + 12)
    font = QFont(FAMILY, weight=QFont.Weight.Bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    for pixels in range(size, 6, -1):
        font.setPixelSize(pixels)
        if box.contains(QFontMetricsF(font).boundingRect(box, _CENTRED_LINES, text)):
            break
    return box, font


def _badge(painter: QPainter, cell: Hex, name: str, fill: str) -> None:
    middle = centre_of(cell) + QPointF(21, -19)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour(fill))
    painter.drawEllipse(middle, 10, 10)
    _glyph(painter, middle, 15, name, "on_accent")


@dataclass(frozen=True)
class Look:
    cells: Shape

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Socket(Look):
    def paint(self, painter: QPainter) -> None:
        painter.setBrush(colour(blend("raised", "panel", 0.9 if distance(self.cells[0]) % 2 else 0.35)))
        painter.setPen(_pen(colour("border"), 1.2))
        painter.drawPath(contour(self.cells))
        if self.cells[0] == CENTRE:
            _glyph(painter, centre_of(CENTRE), 40, "compass-rose", "border")


@dataclass(frozen=True)
class Point(Look):
    stat: Stat
    letters: str
    planned: bool = False

    def paint(self, painter: QPainter) -> None:
        fill, middle = STAT_COLOURS[self.stat], centre_of(self.cells[0])
        ink = blend("text", fill, 0.45) if self.planned else _WHITE
        _tile(painter, self.cells, fill, blend(_WHITE, fill, 0.25), 2, self.planned)
        _glyph(
            painter,
            middle - QPointF(0, 7 if self.letters else 0),
            30 if self.letters else 42,
            self.stat.icon,
            ink,
        )
        _words(painter, middle + QPointF(0, 18), self.letters, 11, ink)


@dataclass(frozen=True)
class Emblem(Look):
    """A feat: parchment, or the night sky for a spell."""

    icon: str
    name: str
    spell: bool
    planned: bool = False
    idle: bool = False

    def paint(self, painter: QPainter) -> None:
        fill, edge, ink = (_NIGHT, _MOONLIGHT, _WHITE) if self.spell else (_PARCHMENT, _BRASS, _INK)
        if self.idle:
            fill, edge, ink = blend(_ASH, "panel", 0.35), "bad", "text"
        _tile(painter, self.cells, fill, edge, 3, self.planned)
        ink, first = "text" if self.planned else ink, centre_of(self.cells[0])
        if len(self.cells) == 1:
            _glyph(painter, first - QPointF(0, 16), 24, self.icon, ink)
            _words(painter, first + QPointF(0, 9), self.name, 10, ink, lines=1 + (" " in self.name))
        else:
            _words(painter, first, self.name, 12, ink, lines=3)
        for cell in self.cells[1:]:
            _glyph(painter, centre_of(cell), 36, self.icon, ink)
        if self.idle:
            _badge(painter, self.cells[0], "exclamation-thick", "bad")


@dataclass(frozen=True)
class Spot(Look):
    """Where the held feat may go, with the number that tells it from the other spots."""

    icon: str
    figure: str = ""
    extra: bool = False
    faint: bool = False  # only if the feat is turned

    def paint(self, painter: QPainter) -> None:
        middle = centre_of(self.cells[0])
        painter.setBrush(colour(blend("good", "panel", 0.07 if self.faint else 0.27)))
        painter.setPen(_pen(colour("good", 0.55 if self.faint else 1), 1.5 if self.faint else 3, self.faint))
        painter.drawPath(contour(self.cells, _GAP + 1.5))
        _glyph(
            painter,
            middle - QPointF(0, 13 if self.figure else 0),
            20 if self.figure else 24,
            self.icon,
            "good",
        )
        _words(painter, middle + QPointF(0, 10), self.figure, 20, "text")
        if self.extra:
            _badge(painter, self.cells[0], "star", "warning")


@dataclass(frozen=True)
class Outline(Look):
    ink: str
    icon: str = ""

    def paint(self, painter: QPainter) -> None:
        painter.setBrush(colour("panel", 0.7) if self.icon else Qt.BrushStyle.NoBrush)
        painter.setPen(_pen(colour(self.ink), 3.5))
        painter.drawPath(contour(self.cells, 0.5))
        for cell in self.cells if self.icon else ():
            _glyph(painter, centre_of(cell), 40, self.icon, self.ink)


@dataclass(frozen=True)
class Thread(Look):
    """Beads that join a feat's hex to one that feeds it, and run on along a row."""

    stat: Stat
    numbered: bool

    def paint(self, painter: QPainter) -> None:
        ink = blend("text", STAT_COLOURS[self.stat], 0.55)
        for number, (before, cell) in enumerate(zip(self.cells, self.cells[1:], strict=False), 1):
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(_pen(colour(ink), 3))
            painter.drawPath(contour((cell,), _GAP))
            middle = (centre_of(before) + centre_of(cell)) / 2
            painter.setBrush(colour("text"))
            painter.setPen(_pen(colour(STAT_COLOURS[self.stat]), 2))
            size = 10 if self.numbered else 6
            painter.drawEllipse(middle, size, size)
            _words(painter, middle, str(number) if self.numbered else "", 12, "panel")
