"""What the last input brought about, large enough to read from across the table."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.widgets.dice import DiceRow
from app.widgets.painting import TONE_INK, paint_text, smooth_painter, text_size
from app.widgets.theme import px
from app.wording import say
from core.engine.events import Event, Tone

_MOST_LINES = 9
_SIZE = 15


class Outcome(QWidget):
    """Shows as many whole lines as it has room for, from the first."""

    def __init__(self, most_lines: int = _MOST_LINES) -> None:
        super().__init__()
        self.dice = DiceRow()
        self.dice.setParent(self)
        self.lines: list[tuple[str, str]] = []  # text and ink
        self._most_lines = most_lines
        self._events: Sequence[Event] = ()
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def set(self, events: Sequence[Event], tumble: bool, already_shown: Collection[str] = ()) -> None:
        # With a roll among them, a plain lead-in such as a move is left to the journal.
        rolled = next((index for index, event in enumerate(events) if event.dice), 0)
        told = events[rolled:] if all(event.tone is Tone.PLAIN for event in events[:rolled]) else events
        half = self._most_lines // 2
        shown = told if len(told) <= self._most_lines else [*told[:half], *told[half - self._most_lines :]]
        if events is not self._events:
            self.dice.set(next((event.dice for event in shown if event.dice), ()), tumble)
        self._events = events
        lines = [(say(event.message), TONE_INK.get(event.tone, "text")) for event in shown]
        new = [line for line in lines if line[0] not in already_shown]
        # Dice never stand without words.
        self.lines = new or (lines[:1] if self.dice.dice else [])
        self.setAccessibleName(" ".join(text for text, _ in self.lines))
        self.dice.resize(self.dice.sizeHint().boundedTo(QSize(px(180), px(100))))
        self.update()

    def heightForWidth(self, width: int) -> int:
        return self.height_within(width, 100_000)

    def height_within(self, width: int, room: int) -> int:
        """The dice and the first line are kept whatever the room."""
        return max(self.dice.height() if self.dice.dice else 0, sum(self._heights(width, room)))

    def paintEvent(self, event: QPaintEvent) -> None:
        heights = self._heights(self.width(), self.height())
        top = max(0, (self.height() - sum(heights)) // 2)
        with smooth_painter(self) as painter:
            for (text, ink), height in zip(self.lines, heights, strict=False):
                place = QRect(self._indent, top, self.width() - self._indent, height)
                paint_text(painter, place, text, _SIZE, 400, ink)
                top += height

    @property
    def _indent(self) -> int:
        return self.dice.width() + px(8) if self.dice.dice else 0

    def _heights(self, width: int, room: int) -> list[int]:
        heights: list[int] = []
        for text, _ in self.lines:
            height = text_size(text, _SIZE, 400, width - self._indent).height() + px(2)
            if heights and sum(heights) + height > room:
                break
            heights.append(height)
        return heights
