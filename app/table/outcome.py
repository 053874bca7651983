"""What the last input brought about, large enough to read from across the table."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from app.widgets.dice import DiceRow, fallen
from app.widgets.painting import TONE_INK
from app.widgets.plan import Piece, Plan, Spares, Stage
from app.widgets.theme import px
from app.widgets.words import Style, Words, WordsLabel
from app.wording import say
from core.dice.die import Die
from core.engine.events import Event, Tone
from core.engine.moment import Moment

_MOST_LINES = 9
_SIZE = 15


class Outcome(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.dice = DiceRow()
        self._stage = Stage(self, self.dice)
        self._labels = Spares(self, WordsLabel)
        self._events: Sequence[Event] = ()

    def piece(
        self, moment: Moment[Any], already_shown: Collection[str], width: int, room: int, most: int
    ) -> tuple[Piece, int]:
        """With its height: as many whole lines as fit in `room`, but always the dice and the first line."""
        # After an undo or a restart nothing is new, and the last entry stands in.
        last = [*moment.recent[-1:], *moment.position.events][-1:]
        events = moment.news or (last if moment.restored else self._events)
        told = _told(events)
        dice = next((event.dice for event in told if event.dice), ())
        wide, tall = self.dice.size_for(len(dice)) if dice else (0, 0)
        wide = min(wide, px(180))
        indent = wide + px(8) if dice else 0
        said = [
            Words(say(e.message), Style(_SIZE, ink=TONE_INK.get(e.tone, "text")), width - indent)
            for e in told
        ]
        # Dice never stand without words.
        lines = [line for line in said if line.text not in already_shown] or (said[:1] if dice else [])
        used = 0
        for index, line in enumerate(lines):
            if index and used + line.size[1] + px(2) > min(room, most):
                del lines[index:]
                break
            used += line.size[1] + px(2)
        plan, height = Plan(width, spacing=px(2)), min(max(tall, used), most)
        plan.top = max(0, (height - used) // 2) + px(1)
        for line in lines:
            plan.put(plan.take(self._labels).piece(line), (indent, plan.top, *line.size))
            plan.advance(line.size[1])
        if dice:
            drawings = [(die, side, side) for die, _, _, side in fallen(dice, wide, tall)]
            plan.put(Piece(self.dice, drawings=drawings), (0, 0, wide, tall))
        dress = partial(self._show, plan, events, dice, bool(moment.news))
        return Piece(self, dress, drawings=plan.drawings), height

    def _show(self, plan: Plan, events: Sequence[Event], dice: Sequence[Die], tumble: bool) -> None:
        if events is not self._events:
            self._events = events
            self.dice.set(dice, tumble)
        self._stage.perform(plan)


def _told(events: Sequence[Event]) -> Sequence[Event]:
    # With a roll among them, a plain lead-in such as a move is left to the journal.
    rolled = next((index for index, event in enumerate(events) if event.dice), 0)
    told = events[rolled:] if all(event.tone is Tone.PLAIN for event in events[:rolled]) else events
    half = _MOST_LINES // 2
    return told if len(told) <= _MOST_LINES else [*told[:half], *told[half - _MOST_LINES :]]
