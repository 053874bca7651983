"""The question and the results of a roll on a table."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from app.frame.context import Context
from app.table.question import QuestionPanel
from app.widgets.controls import Label
from app.widgets.dice import DiceRow
from app.widgets.layout import column, panel, row
from app.wording import say
from core.base.message import Msg
from core.common.table_rolls import FIGHT_OFFER
from core.content.table import Table
from core.engine.actions import Call
from core.engine.events import Event, Tone
from core.tables.rolling import PROMPT_KEYS

_MOST_LINES = 5  # the journal has them all
_LONGEST_LINE = 300


class Roller(QWidget):
    landed_on = Signal(int)  # the first total

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._rolling = self._was_asking = False
        self._events: list[Event] = []
        self._seen: list[Event] | None = None
        self.dice, self.result = DiceRow(), Label(role="large")
        self._outcome = panel(row(self.dice, (self.result, 1)), role="inset", margin=8)
        self.question = QuestionPanel(context)
        self.setLayout(column(self._outcome, self.question))
        self.hide()

    @property
    def asking(self) -> bool:
        prompt = self._context.open_party.position.prompt if self._context.open_party else None
        return prompt is not None and (prompt.key in PROMPT_KEYS or prompt.key == FIGHT_OFFER)

    def roll(self, table: Table, by_app: bool) -> None:
        if self.asking:
            self._context.complain(Msg("engine.finish_first"))
            return
        self.forget()
        self._seen = self._context.open_party.news if self._context.open_party else None
        self._rolling = True
        label = Msg("tables.roll_on", table=table.name, dice=table.dice)
        if not self._context.do(Call("roll_table", table=table.id, by_app=by_app), label):
            self._rolling = False
        elif self.asking:
            self.question.take_keys()

    def forget(self) -> None:
        self._events = []
        self.refresh()

    def refresh(self) -> None:
        party, asking = self._context.open_party, self.asking
        if party and party.moment.restored and party.news is not self._seen:
            self._events = []  # the roll may have been undone
        # While the page was out of view, the party may have played on.
        in_view = self.isVisible() or not self._was_asking
        if party and self._rolling and party.news is not self._seen and in_view:
            self._take(party.news)
        self._seen = party.news if party else None
        self._rolling = self._was_asking = asking
        lines = [say(event.message)[:_LONGEST_LINE] for event in self._events]
        self.result.set("\n".join(lines[:_MOST_LINES] + ["…"] * (len(lines) > _MOST_LINES)))
        self._outcome.setVisible(bool(lines))
        self.question.setVisible(asking)
        self.setVisible(asking or bool(lines))
        if asking:
            self.question.refresh()

    def _take(self, news: list[Event]) -> None:
        if news and not self._events:
            self.dice.set(news[0].dice)
            if isinstance(total := news[0].message.values.get("total"), int):
                self.landed_on.emit(total)
        self._events += [event for event in news if event.tone is Tone.ROLL]
        if any(event.tone is not Tone.ROLL for event in news):
            # More than a roll has happened: a fight has begun, or the game has moved on.
            QTimer.singleShot(0, self, lambda: self._context.show_page("table"))
