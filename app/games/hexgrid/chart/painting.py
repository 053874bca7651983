"""Paints the chart: the sea as far as it is known, and the courses that are open."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPolygonF

from app.games.hexgrid.chart.looks import Projection, inks
from app.games.hexgrid.map.looks import pen, write
from app.widgets.drawings import paint_drawing
from app.widgets.theme import FAMILY, colour
from app.wording import say
from core.games.hexgrid.character.hexes import Hex
from core.games.hexgrid.scenes.voyage.chart import SEA, hunters
from core.games.hexgrid.scenes.voyage.model import Water
from core.games.hexgrid.scenes.voyage.sea_view import WATER_DRAWINGS, SeaView

_NO_PEN, _NO_BRUSH = Qt.PenStyle.NoPen, Qt.BrushStyle.NoBrush


def paint_sea(painter: QPainter, place: Projection, view: SeaView) -> None:
    ink = inks()
    for cell in SEA:
        known = cell in view.charted
        painter.setBrush(QColor(ink.sea if known else ink.blank))
        painter.setPen(pen(QColor(ink.sea_edge if known else ink.blank_edge), 1))
        painter.drawPolygon(place.outline(cell))
    for cell, water in view.waters.items():
        mark = ink.foe if water is Water.REEF else ink.mark
        paint_drawing(painter, place.square(cell, 1.05), WATER_DRAWINGS[water], QColor(mark))
    paint_path(painter, place, view.wake, QColor(ink.mark), Qt.PenStyle.DotLine)
    for cell, site in view.sites.items():
        painter.setBrush(QColor(ink.land))
        painter.setPen(_NO_PEN)
        painter.drawPolygon(place.outline(cell, 0.9))
        paint_drawing(painter, place.square(cell, 1.1, (0, -0.1)), site.drawing, QColor(ink.ink))
        if cell in view.threads:
            bound = site is view.goal
            style = Qt.PenStyle.SolidLine if bound else Qt.PenStyle.DotLine
            painter.setBrush(_NO_BRUSH)
            painter.setPen(pen(colour("accent"), place.radius / (6 if bound else 9), style))
            painter.drawPolygon(place.outline(cell, 1.02))
        if site.stock:
            _token(painter, place.square(cell, 0.6, (0.58, -0.55)), "two-coins", QColor(ink.ink), ink.land)
    _paint_courses(painter, place, view)
    for cell, site in view.sites.items():
        _name(painter, place, cell, say(site.name))
    _paint_ships(painter, place, view)


def paint_path(
    painter: QPainter, place: Projection, path: Sequence[Hex], ink: QColor, style: Qt.PenStyle
) -> None:
    painter.setPen(pen(ink, place.radius / 9, style))
    painter.drawPolyline(QPolygonF([place.centre(cell) for cell in path]))


def _paint_courses(painter: QPainter, place: Projection, view: SeaView) -> None:
    crew, marked = QColor(inks().crew), view.sites.keys() | view.waters.keys()
    painter.setPen(_NO_PEN)
    for cell, course in view.courses.items():
        painter.setBrush(QColor(inks().foe) if course.meets else crew)
        painter.drawEllipse(place.square(cell, 0.26, (-0.62, 0) if cell in marked else (0, 0)))
    for number, cell in reversed(list(enumerate(view.offered, 1))):
        style = Qt.PenStyle.SolidLine if number == 1 else Qt.PenStyle.DashLine
        paint_path(painter, place, view.courses[cell].path, crew, style)
    for number, cell in enumerate(view.offered, 1):
        badge = place.square(cell, 0.85, (-0.55, -0.45) if cell in marked else (0, 0))
        painter.setPen(_NO_PEN)
        painter.setBrush(crew)
        painter.drawEllipse(badge)
        write(painter, badge, str(number), max(8, round(place.radius * 0.6)), colour("on_accent"))


def _paint_ships(painter: QPainter, place: Projection, view: SeaView) -> None:
    ships = [(cell, hunters()[who].drawing, inks().foe) for who, cell in view.sails.items()]
    ships.append((view.ship, "sailboat", inks().crew))
    for index, (cell, drawing, fill) in enumerate(ships):
        together = [n for n, other in enumerate(ships) if other[0] == cell]
        shift = 0.8 * (together.index(index) - (len(together) - 1) / 2)
        square = place.square(cell, 1.35 if len(together) == 1 else 1.05, (shift, -0.15))
        _token(painter, square, drawing, colour("panel"), fill)


def _token(painter: QPainter, square: QRectF, drawing: str, ink: QColor, fill: str) -> None:
    painter.setBrush(QColor(fill))
    painter.setPen(pen(ink, 1))
    painter.drawEllipse(square)
    inset = square.width() * 0.16
    paint_drawing(painter, square.adjusted(inset, inset, -inset, -inset), drawing, ink)


def _name(painter: QPainter, place: Projection, cell: Hex, name: str) -> None:
    """Outlined, so that it reads over land and sea alike."""
    font = QFont(FAMILY)
    font.setPixelSize(max(11, round(place.radius * 0.36)))
    font.setWeight(QFont.Weight.DemiBold)
    width, foot = QFontMetricsF(font).horizontalAdvance(name), place.centre(cell)
    left = max(2.0, min(painter.window().width() - width - 2, foot.x() - width / 2))
    letters = QPainterPath()
    letters.addText(QPointF(left, foot.y() + place.radius * 0.65 + font.pixelSize() * 0.7), font, name)
    painter.strokePath(letters, pen(colour("panel"), 4))
    painter.fillPath(letters, colour("text"))
