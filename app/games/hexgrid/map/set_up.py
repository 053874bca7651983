"""For miniatures: how to lay the table out for the fight."""

from functools import partial

from PySide6.QtWidgets import QWidget

from app.frame.context import Context
from app.games.hexgrid.map.menus import print_map, set_switch
from app.games.hexgrid.map.overlay import Marks
from app.games.hexgrid.map.palettes import screen_light
from app.games.hexgrid.map.sketch import SketchItem
from app.games.hexgrid.map.terrain import Land
from app.games.hexgrid.map.tokens import Standing, Tokens
from app.games.hexgrid.map.viewport import Viewport
from app.widgets.controls import Button, Label
from app.widgets.flow import Flow
from app.widgets.layout import column
from app.widgets.live import named
from core.base.message import Msg
from core.games.hexgrid.fight.aiming import cell_name
from core.games.hexgrid.fight.drawing import shown_map
from core.games.hexgrid.fight.field import Fight, ground_for
from core.games.hexgrid.fight.placing import set_up
from core.games.hexgrid.state import State


class SetUp(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._view = named(Viewport(wheel_zooms=True), Msg("hexgrid.map.page"))
        self._land, self._marks = SketchItem[Land](0), SketchItem[Marks](1)
        for item in (self._land, self._marks):
            self._view.scene().addItem(item)
        self.tokens, self.words = Tokens(self._view.scene()), Label(role="muted")
        use = Button(Msg("hexgrid.map.use"), partial(set_switch, context, "battle_map", True), "map-outline")
        printing = Button(Msg("hexgrid.map.print"), partial(print_map, context), "printer")
        self.setLayout(column(Flow(use, printing), (self._view, 1), self.words, spacing=5))

    def set(self, state: State) -> None:
        laid, battle_map = set_up(state), shown_map(state)
        fight = Fight(laid) if laid.encounter and laid.battle_map else None
        ground = ground_for(battle_map, laid.switches, laid.encounter)
        self._land.set(Land(ground, battle_map.setting, screen_light(), starts=fight is None))
        self._marks.set(Marks.of(ground.tiling, fight))
        figures = fight.standing() if fight else []
        self.tokens.show(
            {one.id: Standing.of(fight, one) for one in figures if fight}, ground.tiling, fresh=True
        )
        if self._view.sceneRect() != self._land.rect():
            self._view.setSceneRect(self._land.rect())
            self._view.fit()
        places = [Msg("hexgrid.map.stands_at", name=one.name, cell=cell_name(one.cell)) for one in figures]
        self.words.set(Msg("hexgrid.map.set_up", places=places) if places else Msg("hexgrid.map.is_off"))
