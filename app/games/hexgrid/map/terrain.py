"""The ground: floor, water, walls and cover, with letters and numbers round the edge."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from app.games.hexgrid.map.looks import UNIT, centre, inks, pen, polygon, side_ink, square, write
from app.widgets.icons import paint_icon
from app.widgets.theme import colour
from core.games.hexgrid.fight.aiming import column_name
from core.games.hexgrid.fight.geometry.ground import Ground, Terrain
from core.games.hexgrid.fight.geometry.tiling import Cell, Point

_RULER = 0.55 * UNIT
_SMALLEST_LABELLED = 22  # pixels to a cell; below this only every fifth is named


class _Tile(NamedTuple):
    cell: Cell
    x: float
    y: float
    outline: QPolygonF

    def square(self, side: float) -> QRectF:
        return square(QPointF(self.x, self.y), side)


class Land(NamedTuple):
    ground: Ground
    starts: bool  # the starting places are marked

    def bounds(self) -> QRectF:
        return _survey(self.ground).bounds

    def draw(self, painter: QPainter, exposed: QRectF) -> None:
        _survey(self.ground).paint(painter, exposed, self.starts)


class _Survey:
    """A ground's outlines, in the map's units."""

    def __init__(self, ground: Ground) -> None:
        self._ground, tiling = ground, ground.tiling
        self._tiles = {
            terrain: [
                _Tile(cell, centre(tiling, cell).x(), centre(tiling, cell).y(), polygon(tiling, cell))
                for cell in ground.cells(terrain)
            ]
            for terrain in Terrain
        }
        edges: set[tuple[Point, Point]] = set()
        for cell in ground.floor:
            corners = [(round(x * UNIT, 2), round(y * UNIT, 2)) for x, y in tiling.outline(cell)]
            edges.update(min((a, b), (b, a)) for a, b in zip(corners, corners[1:] + corners[:1], strict=True))
        self._grid = [(*start, QLineF(*start, *end)) for start, end in edges]
        last_row = [(ground.width - 1, ground.height - up) for up in (1, 2)]
        far = [corner for cell in last_row for corner in tiling.outline(cell)]
        width, height = (max(corner[axis] for corner in far) * UNIT for axis in (0, 1))
        self.bounds = QRectF(-_RULER, -_RULER, width + _RULER + 4, height + _RULER + 4)

    def paint(self, painter: QPainter, exposed: QRectF, starts: bool) -> None:
        ink = inks()
        # A pan uncovers only a strip, and Qt keeps the rest.
        near = exposed.adjusted(-UNIT, -UNIT, UNIT, UNIT)
        left, top, right, bottom = near.left(), near.top(), near.right(), near.bottom()
        shown = {
            terrain: [tile for tile in tiles if left < tile.x < right and top < tile.y < bottom]
            for terrain, tiles in self._tiles.items()
        }
        # Smoothed edges would leave hairlines between the tiles.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(Qt.PenStyle.NoPen)
        for terrain, tiles in shown.items():
            painter.setBrush(colour(ink.water if terrain is Terrain.WATER else ink.floor))
            for tile in tiles:
                painter.drawConvexPolygon(tile.outline)
        painter.setPen(pen(colour(ink.grid), 0))
        painter.drawLines([line for x, y, line in self._grid if left < x < right and top < y < bottom])
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_things(painter, shown, starts)
        if min(left, top) < 0:
            self._paint_rulers(painter, painter.worldTransform().m11())

    def _paint_things(self, painter: QPainter, shown: dict[Terrain, list[_Tile]], starts: bool) -> None:
        ink = inks()
        for tile in shown[Terrain.WATER]:
            if (tile.cell[0] + 2 * tile.cell[1]) % 4 == 0:
                paint_icon(painter, tile.square(30), "waves", colour(ink.wave))
        painter.setPen(pen(colour(ink.wall_edge), 2))
        painter.setBrush(colour(ink.wall))
        for tile in shown[Terrain.WALL]:
            painter.drawConvexPolygon(tile.outline)
        painter.setPen(pen(colour(ink.cover_edge), 3))
        painter.setBrush(colour(ink.cover))
        for tile in shown[Terrain.COVER]:
            crate = tile.square(42)
            painter.drawRect(crate)
            painter.drawLine(crate.topLeft(), crate.bottomRight())
            painter.drawLine(crate.topRight(), crate.bottomLeft())
        marks = ((Terrain.CREW_START, "flag-variant", True), (Terrain.ENEMY_START, "skull-outline", False))
        for terrain, icon, crew in marks if starts else ():
            for tile in shown[terrain]:
                paint_icon(painter, tile.square(36), icon, colour(side_ink(crew), 0.8))

    def _paint_rulers(self, painter: QPainter, scale: float) -> None:
        ground = self._ground
        sparse = scale * UNIT < _SMALLEST_LABELLED and max(ground.width, ground.height) > 24
        every, size = (5, 30) if sparse else (1, 22 if scale > 0.45 else 28)
        for x in range(0, ground.width, every):
            place = QPointF(centre(ground.tiling, (x, 0)).x(), -_RULER / 2)
            write(painter, square(place, UNIT), column_name(x), size, colour("muted"))
        for y in range(0, ground.height, every):
            place = QPointF(-_RULER / 2, centre(ground.tiling, (0, y)).y())
            write(painter, square(place, UNIT), str(y + 1), size, colour("muted"))


_survey = lru_cache(maxsize=4)(_Survey)
