"""The game's picture on the table screen: the chart while the ship sails, and else the fight."""

from functools import cached_property
from typing import TYPE_CHECKING

from app.frame.context import Context
from app.frame.page import Command, SceneWidget
from app.games.hexgrid.map.scene import FightScene
from app.widgets.controls import Label
from app.widgets.layout import column
from app.widgets.theme import px
from core.games.hexgrid.scenes.voyage.layer import shows_chart

if TYPE_CHECKING:
    from app.games.hexgrid.chart.canvas import Chart

_SHARE_OF_WINDOW, _LEAST_HEIGHT = 0.44, 160


class SeaOrFight(SceneWidget):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.fight, self.caption = FightScene(context), Label(role="small")
        self.caption.hide()
        self._column = column(self.fight, self.caption, spacing=0)
        self.setLayout(self._column)

    @cached_property
    def chart(self) -> "Chart":
        """Loaded for the first voyage, and not at launch."""
        from app.games.hexgrid.chart.canvas import Chart

        chart = Chart(self.context)
        chart.captioned.connect(self.caption.set)
        self._column.insertWidget(0, chart)
        return chart

    def fills(self) -> bool:
        return shows_chart(self.context.party.position.state) or self.fight.fills()

    def fit(self, room: int) -> None:
        if shows_chart(self.context.party.position.state):
            most = round(self.context.window.height() * _SHARE_OF_WINDOW)
            self.chart.setFixedHeight(max(px(_LEAST_HEIGHT), min(room - self.caption.height(), most)))
        else:
            self.fight.fit(room)

    def refresh(self) -> None:
        state = self.context.party.position.state
        at_sea = shows_chart(state)
        self.fight.refresh()
        if at_sea:
            self.caption.setFixedHeight(2 * self.caption.fontMetrics().lineSpacing() + 2)
            self.chart.refresh()
        if at_sea or not self.caption.isHidden():
            self.chart.setVisible(at_sea)
        self.caption.setVisible(at_sea)
        self.setVisible(at_sea or not self.fight.isHidden())

    def commands(self) -> list[Command]:
        return self.fight.commands()
