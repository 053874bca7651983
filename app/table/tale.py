"""A scene that is read aloud: its picture, its cast, and words as large as fit."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from html import escape
from math import ceil
from typing import Any, NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent, QTextDocument
from PySide6.QtWidgets import QWidget

from app.frame.context import Context
from app.table.card_layout import Detail
from app.table.cards import Cards
from app.widgets.controls import Prose
from app.widgets.flow import ONE_COLUMN
from app.widgets.layout import STRETCH, boxed, column, row
from app.widgets.live import follow
from app.widgets.painting import TONE_INK
from app.widgets.pictures import Portrait
from app.widgets.theme import Theme, colour, font, px, theme
from app.wording import say
from core.content.drawings import emblem
from core.engine.overview import Tale
from core.engine.position import Position

_SIZES = (30, 28, 26, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14)
_ASIDE = 0.8  # of the story's size
_PICTURE = 216
_FULL_CARDS = 2  # more would leave the picture no room


class Paragraph(NamedTuple):
    text: str
    ink: str = "text"
    aside: bool = False
    style: str = ""  # as CSS
    result: bool = False  # results stand close together


class Reading(Prose):
    """It asks for the height of its smallest size, and fills what it gets."""

    def __init__(self) -> None:
        super().__init__()
        self._paragraphs: tuple[Paragraph, ...] = ()
        self.letter_size, self.least_size = _SIZES[0], _SIZES[-1]
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        follow(self, "setText", Reading._fit)

    def tell(self, paragraphs: Sequence[Paragraph]) -> None:
        self._paragraphs = tuple(paragraphs)
        self._fit()

    def heightForWidth(self, width: int) -> int:
        return _height(self._paragraphs, self.least_size, width, theme())

    def sizeHint(self) -> QSize:
        return QSize(1, 1)

    def minimumSizeHint(self) -> QSize:
        return QSize(1, 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        def fits(size: int) -> bool:
            return _height(self._paragraphs, size, self.width(), theme()) <= self.height()

        self.letter_size = _SIZES[bisect_left(_SIZES, True, hi=len(_SIZES) - 1, key=fits)]
        self.setText(_html(self._paragraphs, self.letter_size))


class TaleView(QWidget):
    def __init__(self, context: Context, controls: bool) -> None:
        super().__init__()
        self._context = context
        self.picture, self.cast, self.reading = (
            Portrait(None),
            Cards(context, ONE_COLUMN, controls),
            Reading(),
        )
        self.words: list[str] = []
        side = boxed(column((self.picture, 1000), self.cast, STRETCH, spacing=7))
        follow(side, "width", lambda widget: widget.setFixedWidth(px(_PICTURE)))
        follow(self.picture, "height", lambda picture: picture.setMaximumHeight(px(_PICTURE)))
        self.setLayout(row(side, (self.reading, 1), spacing=20))

    def set(self, position: Position[Any], tale: Tale, icon: str) -> None:
        """`icon` stands in for a picture."""
        overview = position.overview
        self.picture.set(self._context.picture(tale.picture), emblem(tale.drawing, icon))
        crowded = len(overview.scene) > _FULL_CARDS
        self.cast.set(overview.scene, position.prompt, False, Detail.SLIM if crowded else Detail.FULL)
        paragraphs = [
            Paragraph(say(tale.because), "warning", aside=True, style="font-style: italic"),
            Paragraph(say(tale.chosen), "accent", aside=True, style="font-weight: 600"),
            *(Paragraph(say(paragraph)) for paragraph in overview.story),
            *(
                Paragraph(say(one.label), TONE_INK.get(one.tone, "muted"), True, "font-weight: 600", True)
                for one in tale.results
            ),
        ]
        self.words = [one.text for one in paragraphs]
        self.reading.tell([one for one in paragraphs if one.text])


def _html(paragraphs: Sequence[Paragraph], size: int) -> str:
    return "".join(
        f'<p style="margin: 0 0 {px(size * (0.1 if one.result else 0.5))}px 0; white-space: pre-wrap; '
        f"font-size: {px(max(13, size * _ASIDE) if one.aside else size)}px; "
        f'color: {colour(one.ink).name()}; {one.style}">{escape(one.text)}</p>'
        for one in paragraphs
    )


@lru_cache(maxsize=32)
def _height(paragraphs: tuple[Paragraph, ...], size: int, width: int, _theme: Theme) -> int:
    document = QTextDocument()
    document.setDocumentMargin(0)
    document.setDefaultFont(font())
    document.setHtml(_html(paragraphs, size))
    document.setTextWidth(width)
    return ceil(document.size().height())
