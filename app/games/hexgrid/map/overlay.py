"""What is laid over the ground: lit cells, paths, blasts and lines of sight."""

from collections.abc import Collection, Iterable
from typing import NamedTuple, Self

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from app.games.hexgrid.map.looks import (
    FOE,
    GOLD,
    OUTLINE,
    PALE,
    UNIT,
    border,
    centre,
    inks,
    pen,
    polygon,
    scene_point,
    side_ink,
    square,
)
from app.games.hexgrid.map.props import paint_chest, paint_fire
from app.widgets.icons import paint_icon
from app.widgets.theme import colour
from core.games.hexgrid.fight import objectives
from core.games.hexgrid.fight.encounter import Goal
from core.games.hexgrid.fight.field import Fight
from core.games.hexgrid.fight.geometry.ground import Exposure, SightLine, Terrain
from core.games.hexgrid.fight.geometry.tiling import Cell, Point, Tiling
from core.games.hexgrid.fight.guide import Preview

_SIGHT = {
    Exposure.OPEN: ("good", Qt.PenStyle.SolidLine),
    Exposure.COVER: ("warning", Qt.PenStyle.DashLine),
    Exposure.BLOCKED: ("bad", Qt.PenStyle.DotLine),
}


class Marks(NamedTuple):
    """What the fight has put on the ground: fire, smoking cannon, and the objective."""

    tiling: Tiling
    fires: frozenset[Cell] = frozenset()
    ashes: frozenset[Cell] = frozenset()
    fired: frozenset[Cell] = frozenset()
    ours: frozenset[Cell] = frozenset()  # where the crew must get to
    theirs: frozenset[Cell] = frozenset()
    goal: Goal = Goal.ROUT
    spot: Cell | None = None

    @classmethod
    def of(cls, tiling: Tiling, fight: Fight | None) -> Self:
        if fight is None or fight.ground is None:
            return cls(tiling)
        encounter, objective = fight.encounter, fight.encounter.objective
        fires, seizing = (
            fight.fires().difference(fight.ground.cells(Terrain.BLAZE)),
            objective.goal is Goal.SEIZE,
        )
        guns = fight.ground.cells(Terrain.CANNON) if objective.goal is Goal.SINK else ()
        return cls(
            tiling,
            fires=frozenset(fires),
            ashes=frozenset(cell for cell, _ in encounter.fires) - fires,
            fired=frozenset(encounter.fired),
            ours=objectives.zone(fight).union(guns),
            theirs=objectives.zone(fight, crew=False) if seizing else frozenset(),
            goal=objective.goal,
            spot=None if seizing and objective.figure else objective.spot,
        )

    def bounds(self) -> QRectF:
        return _around(
            self.tiling,
            self.fires.union(self.ashes, self.fired, self.ours, self.theirs, filter(None, [self.spot])),
        )

    def draw(self, painter: QPainter, exposed: QRectF) -> None:
        tiling = self.tiling
        _fill(painter, tiling, self.ashes, OUTLINE, 0.35)
        for cells, ink in ((self.ours, GOLD), (self.theirs, "#ff4b3e")):
            _fill(painter, tiling, cells, ink, 0.3)
            painter.setPen(pen(colour(ink), 5, Qt.PenStyle.DashLine))
            painter.drawLines(border(tiling, cells))
        for cell in self.theirs:
            paint_icon(painter, square(centre(tiling, cell), 44), "exit-run", colour(PALE))
        for cell in self.fired:
            paint_icon(painter, square(centre(tiling, cell), 44), "weather-fog", colour(PALE))
        for cell in (*self.fires, *filter(None, [self.spot])):
            painter.save()
            painter.translate(centre(tiling, cell))
            if cell in self.fires:
                paint_fire(painter)
            if cell == self.spot:
                self._paint_spot(painter)
            painter.restore()

    def _paint_spot(self, painter: QPainter) -> None:
        painter.setPen(pen(colour(OUTLINE), 2))
        painter.setBrush(colour(GOLD))
        painter.drawEllipse(QPointF(), 31, 31)
        if self.goal is Goal.SEIZE:
            paint_chest(painter, full=True)
        else:
            paint_icon(painter, square(QPointF(), 48), objectives.ICONS[self.goal], colour(OUTLINE))


class Strikes(NamedTuple):
    """The opponents' attacks since a pirate last acted, each an arrow."""

    tiling: Tiling
    arrows: tuple[tuple[Cell, Cell, int], ...]  # with the damage

    def bounds(self) -> QRectF:
        return _around(self.tiling, (cell for origin, target, _ in self.arrows for cell in (origin, target)))

    def draw(self, painter: QPainter, exposed: QRectF) -> None:
        for origin, target, damage in self.arrows:
            line = QLineF(centre(self.tiling, origin), centre(self.tiling, target))
            if line.length() < UNIT / 2:
                continue
            painter.save()
            painter.translate(line.p1())
            painter.rotate(-line.angle())
            tip = line.length() - 16
            style = Qt.PenStyle.SolidLine if damage else Qt.PenStyle.DotLine
            for ink, width in ((PALE, 9), ("#e0281c", 5)) if damage else ((FOE, 5),):
                painter.setPen(pen(colour(ink), width, style))
                painter.drawLine(QLineF(20, 0, tip - 14, 0))
            painter.setPen(pen(colour(PALE), 2))
            painter.setBrush(colour("#e0281c" if damage else FOE))
            painter.drawPolygon([QPointF(tip, 0), QPointF(tip - 20, -11), QPointF(tip - 20, 11)])
            painter.restore()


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
        _fill(painter, tiling, self.in_range, PALE, 0.08)
        _fill(painter, tiling, self.reachable, inks().reach, 0.14)
        painter.setBrush(colour(inks().reach, 0.8))
        for cell in self.reachable:
            painter.drawEllipse(centre(tiling, cell), 4, 4)
        painter.setPen(pen(colour(PALE, 0.8), 3))
        painter.drawLines(border(tiling, self.in_range))
        for start, end, crew in self.trails:
            painter.setPen(pen(colour(side_ink(crew), 0.6), 5, Qt.PenStyle.DotLine))
            painter.drawLine(centre(tiling, start), centre(tiling, end))


class Under(NamedTuple):
    """A path and a blast, which lie under the tokens."""

    tiling: Tiling
    path: tuple[Cell, ...]
    area: frozenset[Cell]
    threatened: frozenset[Cell]  # by the opponent that is pointed at

    @classmethod
    def of(cls, tiling: Tiling, preview: Preview) -> Self:
        return cls(
            tiling,
            tuple(preview.path) if len(preview.path) > 1 else (),
            frozenset(preview.area),
            frozenset(preview.threatened),
        )

    def bounds(self) -> QRectF:
        return _around(self.tiling, self.area.union(self.path, self.threatened))

    def draw(self, painter: QPainter, exposed: QRectF) -> None:
        _fill(painter, self.tiling, self.threatened, "bad", 0.2)
        painter.setPen(pen(colour("bad"), 3, Qt.PenStyle.DashLine))
        painter.drawLines(border(self.tiling, self.threatened))
        _fill(painter, self.tiling, self.area, "bad", 0.45)
        painter.setPen(pen(colour("bad"), 4))
        painter.drawLines(border(self.tiling, self.area))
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


def _brackets(painter: QPainter, rect: QRectF) -> None:
    arm = UNIT / 5
    for x, inward_x in ((rect.left(), arm), (rect.right(), -arm)):
        for y, inward_y in ((rect.top(), arm), (rect.bottom(), -arm)):
            painter.drawPolyline([QPointF(x + inward_x, y), QPointF(x, y), QPointF(x, y + inward_y)])
