"""The battle map as it is drawn. What the hand does on it is in `board.py`."""

from dataclasses import dataclass

from PySide6.QtCore import QPoint, QPointF, Qt, Signal
from PySide6.QtWidgets import QGraphicsItem

from app.frame.context import Context
from app.games.hexgrid.map.looks import UNIT, centre, square
from app.games.hexgrid.map.overlay import Cursor, Lit, Marks, Over, Strikes, Under
from app.games.hexgrid.map.palettes import screen_light
from app.games.hexgrid.map.sketch import SketchItem
from app.games.hexgrid.map.terrain import Land
from app.games.hexgrid.map.tokens import Standing, Tokens
from app.games.hexgrid.map.viewport import Viewport
from app.widgets.live import named
from app.wording import say
from core.base.message import Msg
from core.engine.moment import Moment
from core.games.hexgrid.fight.drawing import shown_map
from core.games.hexgrid.fight.geometry.tiling import Cell
from core.games.hexgrid.fight.guide import Guide, Preview
from core.games.hexgrid.state import State


@dataclass(frozen=True)
class _View:
    """One moment on the map."""

    moment: Moment[State]
    guide: Guide
    standing: dict[str, Standing]
    lit: Lit
    usual: Preview  # of the highlighted answer


class Canvas(Viewport):
    captioned = Signal(str)

    def __init__(self, context: Context, wheel_zooms: bool) -> None:
        super().__init__(wheel_zooms)
        self.context = context
        self.pointed: Cell | None = None
        self.preview = Preview()
        self.drawing = False  # the ground is being worked on, so the fight's hints step aside
        self.draws_afresh = False  # with no caches
        self.tokens = Tokens(self.scene())
        self._shown: _View | None = None
        self._land, self._lit = SketchItem[Land](0), SketchItem[Lit](1)
        self._under, self._over = SketchItem[Under](2, cached=False), SketchItem[Over](20, cached=False)
        self._cursor = SketchItem[Cursor](3, cached=False)
        self.marks, self.strikes = SketchItem[Marks](1), SketchItem[Strikes](15, cached=False)
        for item in (self._land, self.marks, self.strikes, self._lit, self._under, self._over, self._cursor):
            self.scene().addItem(item)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        named(self, Msg("hexgrid.switch.battle_map"))

    @property
    def guide(self) -> Guide:
        return self._shown.guide if self._shown else Guide(self.context.party.position)

    def refresh(self) -> None:
        self._show(self._view(self.context.party.moment))
        if self.draws_afresh:
            for item in self.scene().items():
                item.setCacheMode(QGraphicsItem.CacheMode.NoCache)

    def point_at(self, cell: Cell | None, stroke: tuple[Cell, ...] = (), previewed: bool = True) -> None:
        if self._shown is None:
            return
        tiling = self.guide.ground.tiling
        self.pointed = cell
        if self.drawing:
            self.preview = Preview(caption=self.guide.describe(cell) if cell else "")
        else:
            self.preview = self.guide.preview(cell) if cell and previewed else self._shown.usual
        self._under.set(Under.of(tiling, self.preview))
        self._over.set(Over.of(tiling, self.preview))
        self._cursor.set(Cursor(tiling, cell, stroke))
        caption = say(self.preview.caption)
        self.setAccessibleDescription(caption)
        self.captioned.emit(caption)

    def cell_under(self, point: QPointF) -> Cell | None:
        place = self.mapToScene(point.toPoint())
        cell = self.guide.ground.tiling.cell_at((place.x() / UNIT, place.y() / UNIT))
        return cell if cell in self.guide.ground.terrain else None

    def point_of(self, cell: Cell) -> QPoint:
        return self.mapFromScene(centre(self.guide.ground.tiling, cell))

    def _view(self, moment: Moment[State]) -> _View:
        shown = self._shown
        if shown and shown.moment is moment:
            return shown
        guide = Guide(moment.position)
        follows_on = shown and moment.revision == shown.moment.revision + 1 and not self._reshapes(guide)
        before = shown.standing if shown and follows_on else {}
        standing = {
            one.id: Standing.of(guide.fight, one, before.get(one.id))
            for one in guide.figures.values()
            if guide.fight
        }
        trails = tuple(
            (one.came_from, one.cell, one.face.crew)
            for one in standing.values()
            if one.came_from and one.came_from != one.cell
        )
        lit = Lit(guide.ground.tiling, frozenset(guide.reachable), frozenset(guide.in_range), trails)
        return _View(moment, guide, standing, lit, guide.preview(None))

    def _reshapes(self, guide: Guide) -> bool:
        if self._shown is None:
            return True
        old, new = self._shown.guide.ground, guide.ground
        return (old.width, old.height, old.tiling) != (new.width, new.height, new.tiling)

    def _land_of(self, view: _View) -> Land:
        state = view.moment.position.state
        starts = self.drawing or state.encounter is None
        return Land(view.guide.ground, shown_map(state).setting, screen_light(), starts)

    def _show(self, view: _View) -> None:
        fresh, reshaped = view is not self._shown, self._reshapes(view.guide)
        self._shown, ground = view, view.guide.ground
        self._land.set(self._land_of(view))
        if reshaped:
            self.setSceneRect(self._land.rect())
            self.fit()
        fight = view.guide.fight
        self.marks.set(Marks.of(ground.tiling, fight))
        strikes = fight.encounter.strikes if fight and fight.ground and not self.drawing else ()
        self.strikes.set(
            Strikes(ground.tiling, tuple((one.origin, one.target, one.damage) for one in strikes))
        )
        self.tokens.show(view.standing, ground.tiling, fresh)
        self._lit.set(
            Lit(ground.tiling, frozenset(), frozenset(), view.lit.trails) if self.drawing else view.lit
        )
        active = next((one for one in view.standing.values() if one.face.active), None)
        if fresh and active and not (self.drawing or self.fitted):
            self.ensureVisible(square(centre(ground.tiling, active.cell), 3 * UNIT), 0, 0)
        # What was pointed at for the last question must not hide the answer offered for this one.
        keeps = self.pointed in ground.terrain and (self.drawing or self.hasFocus() or not fresh)
        self.point_at(self.pointed if keeps else None, previewed=not fresh)
