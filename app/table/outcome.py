"""What the last input brought about, large enough to read from across the table."""

from collections.abc import Collection, Sequence
from functools import partial
from itertools import accumulate
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QWidget

from app.widgets.controls import Prose
from app.widgets.dice import DiceRow
from app.widgets.layout import Pool, column, row
from app.widgets.painting import TONE_INK, text_size
from app.widgets.theme import colour, px
from app.wording import say
from core.engine.events import Event, Tone
from core.engine.moment import Moment

_MOST_LINES = 9
_SIZE = 15  # of the role in the style sheet


class Outcome(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.dice, lines = DiceRow(), column(spacing=2)
        self.lines = Pool(lines.addWidget, partial(Prose, "outcome"))
        self._events: Sequence[Event] = ()
        layout = row(self.dice, (lines, 1))
        layout.setAlignment(self.dice, Qt.AlignmentFlag.AlignTop)
        self.setLayout(layout)

    def set(self, moment: Moment[Any], already_shown: Collection[str], room: int) -> bool:
        """As many whole lines as fit in the height `room`, and always the first. Returns whether all fit."""
        # After an undo or a restart nothing is new, and the last entry stands in.
        last = [*moment.recent[-1:], *moment.position.events][-1:]
        tale = moment.position.overview.tale
        # A selection leaves the last result standing, but a new page of a story does not.
        kept = () if tale and not moment.position.prompt else self._events
        events = moment.news or (last if moment.restored else kept)
        on_show = (Tone.SCENE, Tone.STORY) if tale else ()
        told = _told([event for event in events if event.dice or event.tone not in on_show])
        dice = next((event.dice for event in told if event.dice), ())
        if events is not self._events:
            self._events = events
            self.dice.set(dice, tumble=bool(moment.news))
        self.dice.setMaximumWidth(px(180))
        self.dice.setVisible(bool(dice))
        said = [(say(event.message), TONE_INK.get(event.tone, "text")) for event in told]
        # Dice never stand without words.
        fresh = [line for line in said if not any(line[0] in words for words in already_shown)]
        lines = fresh or (said[:1] if dice else [])
        width = self.width() - (min(self.dice.sizeHint().width(), px(180)) + 8 if dice else 0)
        bottoms = accumulate(text_size(text, _SIZE, 400, width).height() + 2 for text, _ in lines)
        fitting = sum(index == 0 or bottom <= room for index, bottom in enumerate(bottoms))
        for label, (text, ink) in zip(self.lines.take(fitting), lines, strict=False):
            label.set(text)
            palette = label.palette()
            palette.setColor(QPalette.ColorRole.WindowText, colour(ink))
            label.setPalette(palette)
        return fitting == len(lines)


def _told(events: Sequence[Event]) -> Sequence[Event]:
    # With a roll among them, a plain lead-in such as a move is left to the journal.
    rolled = next((index for index, event in enumerate(events) if event.dice), 0)
    told = events[rolled:] if all(event.tone is Tone.PLAIN for event in events[:rolled]) else events
    half = _MOST_LINES // 2
    return told if len(told) <= _MOST_LINES else [*told[:half], *told[half - _MOST_LINES :]]
