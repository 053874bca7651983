"""The ground and what stands on it, with letters and numbers round the edge."""

from collections.abc import Sequence
from functools import lru_cache
from math import atan2, degrees
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from app.games.hexgrid.map.looks import OUTLINE, UNIT, border, centre, pen, polygon, side_ink, square, write
from app.games.hexgrid.map.palettes import Grain, Light, Palette, palette
from app.games.hexgrid.map.props import paint_fire, paint_prop
from app.widgets.icons import paint_icon
from app.widgets.theme import blend, colour
from core.games.hexgrid.fight.aiming import column_name
from core.games.hexgrid.fight.geometry.ground import Ground, Terrain
from core.games.hexgrid.fight.geometry.tiling import Cell, Point
from core.games.hexgrid.fight.maps import Setting

_RULER = 0.55 * UNIT
_SMALLEST_LABELLED = 22  # pixels to a cell; below this only every fifth is named, and no grain is drawn
_WET = (Terrain.WATER, Terrain.SHALLOWS)
_PROPS = (
    Terrain.COVER,
    Terrain.DOOR,
    Terrain.OPEN_DOOR,
    Terrain.CHEST,
    Terrain.EMPTY_CHEST,
    Terrain.KEG,
    Terrain.CANNON,
    Terrain.RIGGING,
)
_MARKS = (
    (Terrain.CREW_START, "flag-variant", True),
    (Terrain.ENEMY_START, "skull-outline", False),
    (Terrain.GOAL, "exit-run", False),
)


class _Tile(NamedTuple):
    cell: Cell
    x: float
    y: float
    outline: QPolygonF

    def square(self, side: float) -> QRectF:
        return square(QPointF(self.x, self.y), side)

    @property
    def jitter(self) -> int:
        """From 0 to 22, with no pattern that the eye picks out."""
        x, y = self.cell
        return (7 * x * x + 13 * y * y + 5 * x * y + 3 * x + y) % 23


class Land(NamedTuple):
    ground: Ground
    setting: Setting
    light: Light
    starts: bool  # the starting places are marked

    def bounds(self) -> QRectF:
        last_row = [(self.ground.width - 1, self.ground.height - up) for up in (1, 2)]
        far = [corner for cell in last_row for corner in self.ground.tiling.outline(cell)]
        width, height = (max(corner[axis] for corner in far) * UNIT for axis in (0, 1))
        return QRectF(-_RULER, -_RULER, width + _RULER + 4, height + _RULER + 4)

    def draw(self, painter: QPainter, exposed: QRectF) -> None:
        look, survey = palette(self.setting, self.light), _survey(self.ground)
        # A pan uncovers only a strip, and Qt keeps the rest.
        near = exposed.adjusted(-UNIT, -UNIT, UNIT, UNIT)
        left, top, right, bottom = near.left(), near.top(), near.right(), near.bottom()
        shown = {
            terrain: [tile for tile in tiles if left < tile.x < right and top < tile.y < bottom]
            for terrain, tiles in survey.tiles.items()
        }
        scale = painter.worldTransform().m11()
        detailed = scale * UNIT >= _SMALLEST_LABELLED or max(self.ground.width, self.ground.height) <= 24
        _paint_floor(painter, look, shown, detailed)
        painter.setPen(pen(colour(OUTLINE, 0.42), 1.6))
        painter.drawLines([line for x, y, line in survey.grid if left < x < right and top < y < bottom])
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pen(colour(look.shore), 9 if self.setting is Setting.DECK else 5))
        painter.drawLines(survey.shore)
        self._paint_walls(painter, look, shown[Terrain.WALL])
        self._paint_things(painter, look, shown)
        if min(left, top) < 0 and self.light is not Light.PAPER:
            self._paint_rulers(painter, look, detailed, scale)

    def _paint_walls(self, painter: QPainter, look: Palette, walls: Sequence[_Tile]) -> None:
        survey = _survey(self.ground)
        lone = survey.lone_walls
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(Qt.PenStyle.NoPen)
        shades = [colour(blend(OUTLINE, look.wall, share)) for share in (0, 0.06, 0.12)]
        for tile in walls:
            if tile.cell not in lone:
                painter.setBrush(shades[tile.jitter % 3])
                painter.drawConvexPolygon(tile.outline)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pen(colour(blend(OUTLINE, look.wall, 0.65)), 4))
        painter.drawLines(survey.wall_edges)
        for tile in walls:
            if tile.cell in lone:
                self._prop(painter, look, tile, Terrain.WALL)

    def _paint_things(self, painter: QPainter, look: Palette, shown: dict[Terrain, list[_Tile]]) -> None:
        for terrain in (*_PROPS, Terrain.BLAZE):
            for tile in shown[terrain]:
                self._prop(painter, look, tile, terrain)
        for terrain, icon, crew in _MARKS if self.starts else ():
            for tile in shown[terrain]:
                ink = colour(OUTLINE, 0.45) if self.light is Light.PAPER else colour(side_ink(crew), 0.9)
                paint_icon(painter, tile.square(36), icon, ink)

    def _prop(self, painter: QPainter, look: Palette, tile: _Tile, terrain: Terrain) -> None:
        x, y = tile.cell
        painter.save()
        painter.translate(tile.x, tile.y)
        if terrain is Terrain.CANNON:
            painter.rotate(self._bearing(tile))
        if terrain is Terrain.BLAZE:
            paint_fire(painter)
        else:
            walled = Terrain.WALL in (
                self.ground.terrain.get((x, y - 1)),
                self.ground.terrain.get((x, y + 1)),
            )
            paint_prop(painter, terrain, look, upright=walled)
        painter.restore()

    def _bearing(self, gun: _Tile) -> float:
        """A cannon points out to sea, or through the wall."""
        beside = self.ground.tiling.beside(gun.cell)
        for kind in (Terrain.WATER, Terrain.WALL):
            for cell in sorted(beside, key=lambda cell: cell[0] != gun.cell[0]):
                if self.ground.terrain.get(cell) is kind:
                    to = centre(self.ground.tiling, cell)
                    return degrees(atan2(to.x() - gun.x, gun.y - to.y()))
        return 0

    def _paint_rulers(self, painter: QPainter, look: Palette, detailed: bool, scale: float) -> None:
        ground, ink = self.ground, colour(look.lettering)
        every, size = (1, 22 if scale > 0.45 else 28) if detailed else (5, 30)
        for x in range(0, ground.width, every):
            place = QPointF(centre(ground.tiling, (x, 0)).x(), -_RULER / 2)
            write(painter, square(place, UNIT), column_name(x), size, ink)
        for y in range(0, ground.height, every):
            place = QPointF(-_RULER / 2, centre(ground.tiling, (0, y)).y())
            write(painter, square(place, UNIT), str(y + 1), size, ink)


def _paint_floor(painter: QPainter, look: Palette, shown: dict[Terrain, list[_Tile]], detailed: bool) -> None:
    # Smoothed edges would leave hairlines between the tiles.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(Qt.PenStyle.NoPen)
    fills = {Terrain.WATER: look.water, Terrain.SHALLOWS: blend(look.water, look.floor, 0.55)}
    for terrain, tiles in shown.items():
        painter.setBrush(colour(fills.get(terrain, look.floor)))
        for tile in tiles:
            painter.drawConvexPolygon(tile.outline)
    if not detailed:
        return
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    dry = [tile for terrain, tiles in shown.items() if terrain not in _WET for tile in tiles]
    painter.setPen(pen(colour(OUTLINE, 0.17), 1.4 if look.grain is not Grain.GRIT else 3))
    painter.drawLines([line for tile in dry for line in _grain(look.grain, tile)])
    for tile in (*shown[Terrain.WATER], *shown[Terrain.SHALLOWS]):
        if tile.jitter % 3 == 0:
            paint_icon(
                painter, tile.square(30).translated(tile.jitter - 11, 0), "waves", colour("#ffffff", 0.22)
            )


def _grain(grain: Grain, tile: _Tile) -> list[QLineF]:
    x, y, shift = tile.x, tile.y, 2 * tile.jitter - 22
    match grain:
        case Grain.PLANKS:
            seams = [QLineF(x - 32, y + down, x + 32, y + down) for down in (-16, 0, 16)]
            top = y + 16 * (tile.jitter % 2 - 1)
            return [*seams, QLineF(x + shift, top, x + shift, top + 16)]
        case Grain.FLAGSTONES:
            return [
                QLineF(x - 32, y, x + 32, y),
                QLineF(x + shift, y, x + shift, y + (24 if shift % 4 else -24)),
            ]
        case Grain.GRIT:
            spots = ((shift, -15), (-shift / 2, 4), (shift / 3 + 9, 19))
            return [QLineF(x + dx, y + dy, x + dx + 2, y + dy) for dx, dy in spots]
        case Grain.GRASS:
            return [
                QLineF(x + shift, y + shift / 2, x + shift + lean, y + shift / 2 - 11) for lean in (-6, 0, 6)
            ]
    return []


class _Survey:
    """A ground's outlines, in the map's units."""

    def __init__(self, ground: Ground) -> None:
        tiling = ground.tiling
        self.tiles = {
            terrain: [
                _Tile(cell, (middle := centre(tiling, cell)).x(), middle.y(), polygon(tiling, cell))
                for cell in ground.cells(terrain)
            ]
            for terrain in Terrain
        }
        land = set(ground.terrain).difference(ground.cells(Terrain.WATER))
        edges: set[tuple[Point, Point]] = set()
        for cell in land:
            corners = [(round(x * UNIT, 2), round(y * UNIT, 2)) for x, y in tiling.outline(cell)]
            edges.update(min((a, b), (b, a)) for a, b in zip(corners, corners[1:] + corners[:1], strict=True))
        self.grid = [(*start, QLineF(*start, *end)) for start, end in edges]
        self.shore = border(tiling, ground.cells(Terrain.WATER), against=land)
        built = set(ground.cells(Terrain.WALL, Terrain.DOOR, Terrain.OPEN_DOOR))
        walls = set(ground.cells(Terrain.WALL))
        self.lone_walls = {cell for cell in walls if built.isdisjoint(tiling.beside(cell))}
        self.wall_edges = border(tiling, walls - self.lone_walls)


_survey = lru_cache(maxsize=4)(_Survey)
