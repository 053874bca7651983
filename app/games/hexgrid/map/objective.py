"""The objective and its progress, in one line."""

from PySide6.QtWidgets import QFrame

from app.widgets.controls import Label
from app.widgets.layout import column, row
from app.widgets.pictures import Portrait
from core.base.message import Msg, Value
from core.games.hexgrid.fight import objectives
from core.games.hexgrid.fight.field import Fight
from core.games.hexgrid.state import State


class ObjectiveBanner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "inset")
        self._icon, self.title, self.rule = Portrait(34), Label(role="heading"), Label(role="small")
        self.setLayout(row(self._icon, (column(self.title, self.rule, spacing=0), 1), margin=5))

    def set(self, state: State) -> None:
        self.setVisible(state.encounter is not None)
        if state.encounter:
            fight = Fight(state)
            progress: list[Value] = [
                Msg("hexgrid.goal.progress", what=gauge.label, value=gauge.value, most=gauge.maximum)
                if gauge.maximum
                else Msg("hexgrid.goal.count", what=gauge.label, value=gauge.value)
                for gauge in objectives.gauges(fight)
            ]
            self._icon.set(None, objectives.ICONS[state.encounter.objective.goal])
            self.title.set(Msg("hexgrid.fact.all", facts=[objectives.title(fight), *progress]))
            self.rule.set(objectives.rule(fight))
