"""What the last input brought about, large enough to read from across the table."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.widgets.dice import DiceRow
from app.widgets.painting import TONE_INK, paint_text, smooth_painter, text_size
from app.widgets.theme import px
from app.wording import say
from core.engine.events import Event

_MOST_LINES = 4
_SIZE = 15


class Outcome(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.dice = DiceRow()
        self.dice.setParent(self)
        self.lines: list[tuple[str, str]] = []  # text and ink
        self._events: Sequence[Event] = ()
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def set(self, events: Sequence[Event], tumble: bool) -> None:
        shown = events[:_MOST_LINES]
        if events is not self._events:
            self.dice.set(next((event.dice for event in shown if event.dice), ()), tumble)
        self._events = events
        self.lines = [(say(event.message), TONE_INK.get(event.tone, "text")) for event in shown]
        self.setAccessibleName(" ".join(text for text, _ in self.lines))
        self.dice.resize(self.dice.sizeHint().boundedTo(QSize(px(220), px(100))))
        self.update()

    def heightForWidth(self, width: int) -> int:
        return max(self.dice.height() if self.dice.dice else 0, sum(self._heights(width)))

    def paintEvent(self, event: QPaintEvent) -> None:
        heights = self._heights(self.width())
        top = max(0, (self.height() - sum(heights)) // 2)
        with smooth_painter(self) as painter:
            for (text, ink), height in zip(self.lines, heights, strict=True):
                paint_text(
                    painter,
                    QRect(self._indent, top, self.width() - self._indent, height),
                    text,
                    _SIZE,
                    400,
                    ink,
                )
                top += height

    @property
    def _indent(self) -> int:
        return self.dice.width() + px(8)

    def _heights(self, width: int) -> list[int]:
        return [text_size(text, _SIZE, 400, width - self._indent).height() + 1 for text, _ in self.lines]
