"""The end of the journal, beside the table."""

from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent, QGuiApplication, QKeyEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QAbstractScrollArea, QScroller

from app.widgets.faces import paint_face
from app.widgets.layout import own_viewport
from app.widgets.live import named
from app.widgets.menus import Menu
from app.widgets.painting import TONE_INK
from app.widgets.plan import Piece
from app.widgets.scroller import BAR
from app.widgets.theme import colour, px, theme
from app.widgets.words import Style, Words
from app.wording import language, say
from core.base.message import Msg
from core.engine.events import Event, Tone
from core.engine.moment import Moment

_DETAIL = Style(11, ink="muted")


class _Paragraph(NamedTuple):
    words: Words
    gap: int  # above it
    width: int
    height: int


class _Entry(NamedTuple):
    event: Event
    paragraphs: list[_Paragraph]
    height: int
    text: str


class Feed(QAbstractScrollArea):
    """Stands on a panel. Each entry is worded and drawn once."""

    def __init__(self) -> None:
        super().__init__()
        self._entries: list[_Entry] = []
        self._look: object = None
        self._height = 0
        self._pictures: list[QPixmap | None] = []  # held while they are in view
        self.setViewport(own_viewport())
        self.setFrameShape(QAbstractScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.verticalScrollBar().setSingleStep(20)
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        named(self, Msg("shell.page.journal"))

    def piece(self, moment: Moment[Any], width: int, height: int) -> Piece:
        look = (language(), theme(), width)
        known = {id(entry.event): entry for entry in self._entries} if look == self._look else {}
        entries = [
            known.get(id(event)) or _entry(event, width - BAR)
            for event in (*moment.recent, *moment.position.events)
        ]
        total = sum(entry.height for entry in entries)
        in_view = _placed(entries, max(0, total - height), height)
        drawings = [(one.words, one.width, one.height) for _, one, _ in in_view]
        text = "\n".join(entry.text for entry in entries)
        return Piece(self, partial(self._show, entries, text, look, total, height), drawings=drawings)

    def paintEvent(self, event: QPaintEvent) -> None:
        view, ratio = self.viewport(), self.devicePixelRatioF()
        with QPainter(view) as painter:
            painter.fillRect(view.rect(), colour("panel"))
            self._pictures = [
                paint_face(painter, one.words, (1, top, one.width, one.height), ratio)
                for _, one, top in self._in_view()
            ]
            if self.hasFocus():
                painter.setPen(colour("accent"))
                painter.drawRect(view.rect().adjusted(0, 0, -1, -1))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.verticalScrollBar().keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        above = [entry for entry, _, top in self._in_view() if by_key or top <= event.pos().y()]
        if above:
            menu = Menu(self)
            menu.add(Msg("shell.copy_entry"), partial(_copy, above[-1].text), "content-copy")
            menu.popup(event.globalPos())

    def _in_view(self) -> list[tuple[_Entry, _Paragraph, int]]:
        return _placed(self._entries, self.verticalScrollBar().value(), self._height)

    def _show(self, entries: list[_Entry], text: str, look: object, total: int, height: int) -> None:
        if (look, height, entries) == (self._look, self._height, self._entries):
            return
        self._entries, self._look, self._height = entries, look, height
        self.setAccessibleDescription(text)
        bar = self.verticalScrollBar()
        bar.setPageStep(height)
        bar.setRange(0, max(0, total - height))
        bar.setValue(total)
        self.viewport().update()


def _copy(text: str) -> None:
    QGuiApplication.clipboard().setText(text)


def _entry(event: Event, width: int) -> _Entry:
    heading, aside = event.tone is Tone.SCENE, event.tone in (Tone.NOTE, Tone.CORRECTION)
    style = Style(13, 700 if heading else 400, TONE_INK.get(event.tone, "text"), italic=aside)
    said = [(Words(say(event.message), style, width), px(11 if heading else 5))]
    if event.detail:
        said.append((Words(say(event.detail), _DETAIL, width), 0))
    paragraphs = [_Paragraph(words, gap, *words.size) for words, gap in said]
    height, text = sum(one.gap + one.height for one in paragraphs), "\n".join(words.text for words, _ in said)
    return _Entry(event, paragraphs, height, text)


def _placed(entries: list[_Entry], scrolled: int, height: int) -> list[tuple[_Entry, _Paragraph, int]]:
    """The paragraphs in view, each with its top."""
    placed, bottom = [], -scrolled
    for entry in entries:
        top, bottom = bottom, bottom + entry.height
        if bottom > 0 and top < height:
            for paragraph in entry.paragraphs:
                placed.append((entry, paragraph, top + paragraph.gap))
                top += paragraph.gap + paragraph.height
    return placed
