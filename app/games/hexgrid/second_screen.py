"""What the second screen shows of the game: the battle map or the sea chart, as large as there is room."""

from app.frame.context import Context
from app.frame.page import SceneWidget
from app.games.hexgrid.chart.canvas import Chart
from app.games.hexgrid.map.canvas import Canvas
from app.games.hexgrid.map.objective import ObjectiveBanner
from app.games.hexgrid.map.order import OrderStrip
from app.widgets.layout import STRETCH, boxed, column, row
from app.widgets.theme import px
from core.games.hexgrid.scenes.voyage.layer import shows_chart

_LEAST_HEIGHT, _SIDE = 200, 180
_MOST_ROWS = 7


class MapOrChart(SceneWidget):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.chart, self.map = Chart(context), Canvas(context, wheel_zooms=False)
        self.objective, self.order = ObjectiveBanner(), OrderStrip(context)
        # A cache would be made at the sheet's size, and blur as the screen enlarges it.
        self.map.draws_afresh = True
        self._side = boxed(column(self.objective, self.order, STRETCH, spacing=5))
        self.setLayout(row((self.chart, 1), (self.map, 1), self._side))

    def fills(self) -> bool:
        state = self.context.party.position.state
        return shows_chart(state) or (state.encounter is not None and state.switches.battle_map)

    def refresh(self) -> None:
        state = self.context.party.position.state
        at_sea, on_map = shows_chart(state), state.encounter is not None and state.switches.battle_map
        if at_sea:
            self.chart.refresh()
        elif on_map:
            self.map.refresh()
            self.objective.set(state)
            self.objective.rule.hide()
            self.order.set(state, _MOST_ROWS, downwards=True)
        self._side.setFixedWidth(px(_SIDE) * (2 if len(self.order.places) > _MOST_ROWS else 1))
        self.chart.setVisible(at_sea)
        for part in (self.map, self._side):
            part.setVisible(on_map and not at_sea)
        self.setMinimumHeight(px(_LEAST_HEIGHT))
        self.setVisible(at_sea or on_map)
