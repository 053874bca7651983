"""What is laid over the ground: lit cells, paths, blasts and lines of sight."""

from collections.abc import Collection, Iterable
from typing import NamedTuple, Self

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from app.games.hexgrid.map.looks import UNIT, centre, inks, pen, polygon, scene_point, side_ink, square
from app.widgets.theme import colour
from core.games.hexgrid.fight.geometry.ground import Exposure, SightLine
from core.games.hexgrid.fight.geometry.tiling import Cell, Point, Tiling
from core.games.hexgrid.fight.guide import Preview

_SIGHT = {
    Exposure.OPEN: ("good", Qt.PenStyle.SolidLine),
    Exposure.COVER: ("warning", Qt.PenStyle.DashLine),
    Exposure.BLOCKED: ("bad", Qt.PenStyle.DotLine),
}


class Lit(NamedTuple):
    """Reachable cells are tinted and dotted, and the range has a border."""

    tiling: Tiling
    reachable: frozenset[Cell]
    in_range: frozenset[Cell]
    trails: tuple[tuple[Cell, Cell, bool], ...]  # of the last input's moves, and whether the crew's

    def bounds(self) -> QRectF:
        ends = (cell for start, end, _ in self.trails for cell in (start, end))
        return _around(self.tiling, self.reachable.union(self.in_range, ends))

    def draw(self, painter: QPainter, exposed: QRectF) -> None:
        tiling = self.tiling
        _fill(painter, tiling, self.in_range, "accent", 0.1)
        _fill(painter, tiling, self.reachable, inks().reach, 0.2)
        painter.setBrush(colour(inks().reach, 0.8))
        for cell in self.reachable:
            painter.drawEllipse(centre(tiling, cell), 4, 4)
        painter.setPen(pen(colour("accent", 0.85), 3))
        painter.drawLines(_border(tiling, self.in_range))
        for start, end, crew in self.trails:
            painter.setPen(pen(colour(side_ink(crew), 0.6), 5, Qt.PenStyle.DotLine))
            painter.drawLine(centre(tiling, start), centre(tiling, end))


class Under(NamedTuple):
    """A path and a blast, which lie under the tokens."""

    tiling: Tiling
    path: tuple[Cell, ...]
    area: frozenset[Cell]

    @classmethod
    def of(cls, tiling: Tiling, preview: Preview) -> Self:
        return cls(tiling, tuple(preview.path) if len(preview.path) > 1 else (), frozenset(preview.area))

    def bounds(self) -> QRectF:
        return _around(self.tiling, self.area.union(self.path))

    def draw(self, painter: QPainter, exposed: QRectF) -> None:
        _fill(painter, self.tiling, self.area, "bad", 0.45)
        painter.setPen(pen(colour("bad"), 4))
        painter.drawLines(_border(self.tiling, self.area))
        if path := [centre(self.tiling, cell) for cell in self.path]:
            painter.setPen(pen(colour(inks().reach), 7))
            painter.drawPolyline(path)
            painter.setBrush(colour(inks().reach, 0.45))
            painter.setPen(pen(colour(inks().reach), 4))
            painter.drawEllipse(path[-1], 21, 21)


class Over(NamedTuple):
    """Sights and lines of sight, which go over the tokens."""

    tiling: Tiling
    targets: tuple[Cell, ...]
    lines: tuple[SightLine, ...]

    @classmethod
    def of(cls, tiling: Tiling, preview: Preview) -> Self:
        return cls(tiling, tuple(preview.targets), tuple(preview.lines))

    def bounds(self) -> QRectF:
        return _around(self.tiling, self.targets, (end for one in self.lines for end in (one.start, one.end)))

    def draw(self, painter: QPainter, exposed: QRectF) -> None:
        for line in self.lines:
            ink, style = _SIGHT[line.exposure]
            painter.setPen(pen(colour(ink), 3, style))
            painter.drawLine(scene_point(line.start), scene_point(line.end))
        painter.setPen(pen(colour("text"), 5))
        for target in self.targets:
            _brackets(painter, square(centre(self.tiling, target), UNIT))


class Cursor(NamedTuple):
    """With the cells of a stroke that is still being drawn."""

    tiling: Tiling
    cell: Cell | None
    stroke: tuple[Cell, ...]

    def bounds(self) -> QRectF:
        return _around(self.tiling, filter(None, (self.cell, *self.stroke)))

    def draw(self, painter: QPainter, exposed: QRectF) -> None:
        _fill(painter, self.tiling, self.stroke, "accent", 0.75)
        if self.cell:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(pen(colour("text", 0.8), 3))
            painter.drawPolygon(polygon(self.tiling, self.cell))


def _around(tiling: Tiling, cells: Iterable[Cell], others: Iterable[Point] = ()) -> QRectF:
    points = [*map(tiling.centre, cells), *others]
    if not points:
        return QRectF()
    (xs, ys), margin = zip(*points, strict=True), 0.75
    return QRectF(
        scene_point((min(xs) - margin, min(ys) - margin)), scene_point((max(xs) + margin, max(ys) + margin))
    )


def _fill(painter: QPainter, tiling: Tiling, cells: Collection[Cell], ink: str, alpha: float) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour(ink, alpha))
    for cell in cells:
        painter.drawConvexPolygon(polygon(tiling, cell))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def _border(tiling: Tiling, cells: Collection[Cell]) -> list[QLineF]:
    inside, edges = set(cells), []
    for cell in cells:
        # Corners and neighbours both go clockwise, and the second corner begins the eastern edge.
        for side, neighbour in enumerate(tiling.beside(cell)):
            if neighbour not in inside:
                corners = tiling.outline(cell)
                start, end = (corners[(side + step) % len(corners)] for step in (1, 2))
                edges.append(QLineF(scene_point(start), scene_point(end)))
    return edges


def _brackets(painter: QPainter, rect: QRectF) -> None:
    arm = UNIT / 5
    for x, inward_x in ((rect.left(), arm), (rect.right(), -arm)):
        for y, inward_y in ((rect.top(), arm), (rect.bottom(), -arm)):
            painter.drawPolyline([QPointF(x + inward_x, y), QPointF(x, y), QPointF(x, y + inward_y)])
