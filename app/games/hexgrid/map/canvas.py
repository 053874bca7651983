"""The battle map as it is drawn. What the hand does on it is in `board.py`."""

from PySide6.QtCore import QPoint, QPointF, Qt, Signal

from app.games.hexgrid.map.looks import UNIT, centre, square
from app.games.hexgrid.map.overlay import Layer, foreshow, light, mark
from app.games.hexgrid.map.terrain import TerrainItem
from app.games.hexgrid.map.tokens import Tokens
from app.games.hexgrid.map.viewport import Viewport
from app.shell.context import Context
from app.widgets.live import named
from app.wording import say
from core.engine.position import Position
from core.games.hexgrid.fight.geometry.tiling import Cell
from core.games.hexgrid.fight.guide import Guide, Preview
from core.games.hexgrid.state import State
from core.message import Msg


class Canvas(Viewport):
    captioned = Signal(str)

    def __init__(self, context: Context, wheel_zooms: bool) -> None:
        super().__init__(wheel_zooms)
        self.context = context
        self.pointed: Cell | None = None
        self.preview = Preview()
        self.drawing = False  # the ground is being worked on, so the fight's hints step aside
        self.guide = Guide(context.party.position)
        self.tokens = Tokens(self.scene())
        self._position: Position[State] | None = None
        self._revision = -1
        self._terrain = TerrainItem(self.guide.ground)
        self._lit, self._under, self._over, self._cursor = (
            Layer(1, cached=True),
            Layer(2),
            Layer(20),
            Layer(3),
        )
        for item in (self._terrain, self._lit, self._under, self._over, self._cursor):
            self.scene().addItem(item)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        named(self, Msg("hexgrid.switch.battle_map"))

    def refresh(self) -> None:
        party = self.context.party
        position, before = party.position, self.guide.ground
        fresh = position is not self._position
        if fresh:
            self.guide = Guide(position)
        ground, encounter = self.guide.ground, position.state.encounter
        self._terrain.set(ground, starts=self.drawing or encounter is None)
        reshaped = self.sceneRect() != self._terrain.boundingRect() or ground.tiling is not before.tiling
        if reshaped or self._position is None:
            self.setSceneRect(self._terrain.boundingRect())
            self.fit()
        active = encounter.turn.fighter if encounter and encounter.turn else ""
        follows_on = fresh and not reshaped and party.revision == self._revision + 1
        self.tokens.show(self.guide.figures, ground.tiling, active, follows_on)
        self._position, self._revision = position, party.revision
        lit = ((), ()) if self.drawing else (self.guide.reachable, self.guide.in_range)
        light(self._lit, ground.tiling, *lit, self.tokens.trails)
        if fresh and active in self.tokens and not self.drawing:
            self.ensureVisible(square(self.tokens[active].home, 3 * UNIT), 0, 0)
        # What was pointed at for the last question must not hide the answer offered for this one.
        keeps = self.pointed in ground.terrain and (self.drawing or self.hasFocus() or not fresh)
        self.point_at(self.pointed if keeps else None, previewed=not fresh)

    def point_at(self, cell: Cell | None, stroke: tuple[Cell, ...] = (), previewed: bool = True) -> None:
        tiling = self.guide.ground.tiling
        self.pointed = cell
        if self.drawing:
            self.preview = Preview(caption=self.guide.describe(cell) if cell else "")
        else:
            self.preview = self.guide.preview(cell if previewed else None)
        foreshow(self._under, self._over, tiling, self.preview)
        mark(self._cursor, tiling, cell, stroke, "accent")
        caption = say(self.preview.caption)
        self.setAccessibleDescription(caption)
        self.captioned.emit(caption)

    def cell_under(self, point: QPointF) -> Cell | None:
        place = self.mapToScene(point.toPoint())
        cell = self.guide.ground.tiling.cell_at((place.x() / UNIT, place.y() / UNIT))
        return cell if cell in self.guide.ground.terrain else None

    def point_of(self, cell: Cell) -> QPoint:
        return self.mapFromScene(centre(self.guide.ground.tiling, cell))
