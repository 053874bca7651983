"""Plain text as a face, and the label that wears it."""

from functools import lru_cache, partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QTextLayout, QTextOption
from PySide6.QtWidgets import QLabel

from app.widgets.faces import cover_with
from app.widgets.plan import Piece, Plan
from app.widgets.theme import BODY_SIZE, colour, font, theme

_LINE_BREAK = "\u2028"
_OVERHANG = 2  # of an italic letter


class Style(NamedTuple):
    size: int = BODY_SIZE
    weight: int = 400
    ink: str = "text"
    italic: bool = False


# As the roles of the same names in the style sheet.
DISPLAY, TITLE, HEADING, LARGE = Style(27, 700), Style(21, 700), Style(16, 600), Style(16)
MUTED, SMALL, STORY = Style(ink="muted"), Style(12, ink="muted"), Style(ink="muted", italic=True)


class Words(NamedTuple):
    text: str
    style: Style
    room: int  # the width that it wraps to
    centred: bool = False

    @property
    def size(self) -> tuple[int, int]:
        return _laid_out(self, theme().zoom)[1:]

    def draw(self, painter: QPainter, rect: QRect) -> None:
        painter.setPen(colour(self.style.ink))
        left = (rect.width() - self.room) // 2 if self.centred else 0
        _laid_out(self, theme().zoom)[0].draw(painter, QPointF(left, 0))


class WordsLabel(QLabel):
    """A label, so that screen readers take it for one."""

    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self._words = Words("", Style(), 0)
        self._picture: QPixmap | None = None

    def piece(self, words: Words) -> Piece:
        return Piece(self, partial(self._wear, words), words)

    def add_to(self, plan: Plan, text: str, style: Style, centred: bool = False) -> None:
        if text:
            words = Words(text, style, plan.room, centred)
            width, height = words.size
            plan.add(self.piece(words), height, width, centred)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._picture = cover_with(self, self._words)

    def _wear(self, words: Words) -> None:
        if words != self._words:
            self._words = words
            self.setText(words.text)
            self.update()


@lru_cache(maxsize=192)
def _laid_out(words: Words, _zoom: float) -> tuple[QTextLayout, int, int]:
    style = words.style
    layout = QTextLayout(
        _LINE_BREAK.join(words.text.splitlines()), font(style.size, style.weight, style.italic)
    )
    option = QTextOption(Qt.AlignmentFlag.AlignHCenter if words.centred else Qt.AlignmentFlag.AlignLeft)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    width, height = 0.0, 0
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(max(1, words.room))
        line.setPosition(QPointF(0, height))
        width, height = max(width, line.naturalTextWidth()), height + ceil(line.height())
    layout.endLayout()
    return layout, min(words.room, ceil(width) + 2 * _OVERHANG), height
