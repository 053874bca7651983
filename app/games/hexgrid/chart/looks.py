"""The chart's colours and strokes."""

from dataclasses import dataclass
from math import cos, pi, sin, sqrt

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPolygonF

from app.widgets.theme import theme
from core.games.hexgrid.character.hexes import Hex
from core.games.hexgrid.scenes.voyage.chart import COLUMNS, ROWS, SEA

_WIDTH, _HEIGHT = sqrt(3) * (COLUMNS + 0.5) + 0.6, 1.5 * ROWS + 1.0  # in radii, with room for the names


@dataclass(frozen=True)
class Inks:
    blank: str
    blank_edge: str
    sea: str
    sea_edge: str
    land: str
    ink: str  # on land
    mark: str  # at sea
    crew: str
    foe: str


_DARK = Inks(
    blank="#2b2823",
    blank_edge="#37332c",
    sea="#1a3d52",
    sea_edge="#2a5670",
    land="#c9b27c",
    ink="#2b2112",
    mark="#b5d3e2",
    crew="#f2bf4d",
    foe="#f0776a",
)
_LIGHT = Inks(
    blank="#efe5cd",
    blank_edge="#ded1b2",
    sea="#b5d8e6",
    sea_edge="#93bfd2",
    land="#dcc07e",
    ink="#3d2c10",
    mark="#24506b",
    crew="#8f5a00",
    foe="#b3281c",
)


def inks() -> Inks:
    return _DARK if theme().dark else _LIGHT


class Projection:
    """The whole chart, as large as fits, in the middle of its place."""

    def __init__(self, size: QSizeF) -> None:
        self.radius = max(1.0, min(size.width() / _WIDTH, size.height() / _HEIGHT))
        corner = (size - QSizeF(_WIDTH, _HEIGHT) * self.radius) / 2
        self._origin = (
            QPointF(corner.width(), corner.height()) + QPointF(sqrt(3) / 2 + 0.3, 1.1) * self.radius
        )

    def centre(self, cell: Hex) -> QPointF:
        return self._origin + QPointF(sqrt(3) * (cell[0] + cell[1] / 2), 1.5 * cell[1]) * self.radius

    def outline(self, cell: Hex, share: float = 1) -> QPolygonF:
        corners = (QPointF(sin(n * pi / 3), cos(n * pi / 3)) * (self.radius * share) for n in range(6))
        return QPolygonF([self.centre(cell) + corner for corner in corners])

    def square(self, cell: Hex, radii: float, shift: tuple[float, float] = (0, 0)) -> QRectF:
        square = QRectF(0, 0, radii * self.radius, radii * self.radius)
        square.moveCenter(self.centre(cell) + QPointF(*shift) * self.radius)
        return square

    def cell_at(self, point: QPointF) -> Hex | None:
        def away(cell: Hex) -> float:
            offset = self.centre(cell) - point
            return sqrt(QPointF.dotProduct(offset, offset))

        nearest = min(SEA, key=away)
        return nearest if away(nearest) <= self.radius else None
