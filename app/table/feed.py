"""The end of the journal, beside the table."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QApplication, QScroller, QSizePolicy, QTextEdit

from app.widgets.areas import keep_bar
from app.widgets.live import named
from app.widgets.painting import TONE_INK
from app.widgets.theme import Theme, colour, font, px, theme
from app.wording import language, say, tr
from core.base.message import Msg
from core.engine.events import Event, Tone
from core.engine.moment import Moment

_LINE_BREAK = "\u2028"  # keeps an entry in one block
_Move, _SELECTING = QTextCursor.MoveOperation, QTextCursor.MoveMode.KeepAnchor


class Feed(QTextEdit):
    """One block for each entry. Only those that changed are written again."""

    def __init__(self) -> None:
        super().__init__()
        self._events: list[Event] = []
        self._look: tuple[str, Theme] | None = None
        self.setProperty("role", "bare")
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        keep_bar(self)  # one that came and went would make every entry wrap again
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.document().setDocumentMargin(0)
        self.verticalScrollBar().rangeChanged.connect(self._scroll_to_end)
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        named(self, Msg("shell.page.journal"))

    def set(self, moment: Moment[Any]) -> None:
        events, look = [*moment.recent, *moment.position.events], (language(), theme())
        shown = self._events if look == self._look else []
        if look == self._look and events == shown:
            return
        gone = shown.index(events[0]) if events and events[0] in shown else len(shown)
        pairs = list(zip(shown[gone:], events, strict=False))
        kept = next((index for index, (old, new) in enumerate(pairs) if old != new), len(pairs))
        self._events, self._look = events, look
        if kept:
            self._keep_blocks(gone, kept)
        else:
            self.clear()
        cursor = QTextCursor(self.document())
        cursor.movePosition(_Move.End)
        cursor.beginEditBlock()
        for index in range(kept, len(events)):
            _write(cursor, events[index], first=index == 0)
        cursor.endEditBlock()
        self._scroll_to_end()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Space keeps its meaning at the table.
        event.ignore() if event.key() == Qt.Key.Key_Space else super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        block = self.document().lastBlock() if by_key else self.cursorForPosition(event.pos()).block()
        entry, menu = block.text().replace(_LINE_BREAK, "\n"), self.createStandardContextMenu()
        menu.addAction(tr("shell.copy_entry"), lambda: QApplication.clipboard().setText(entry))
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(event.globalPos())

    def _keep_blocks(self, first: int, count: int) -> None:
        cursor = QTextCursor(self.document().findBlockByNumber(first + count - 1))
        cursor.movePosition(_Move.EndOfBlock)
        cursor.movePosition(_Move.End, _SELECTING)
        cursor.removeSelectedText()
        cursor.setPosition(self.document().findBlockByNumber(first).position())
        cursor.movePosition(_Move.Start, _SELECTING)
        cursor.removeSelectedText()

    def _scroll_to_end(self) -> None:
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())


def _write(cursor: QTextCursor, event: Event, first: bool) -> None:
    heading = event.tone is Tone.SCENE
    block = QTextBlockFormat()
    block.setTopMargin(px(11 if heading else 5))
    cursor.setBlockFormat(block) if first else cursor.insertBlock(block)
    words = QTextCharFormat()
    words.setFont(font(13, 700 if heading else 400, italic=event.tone in (Tone.NOTE, Tone.CORRECTION)))
    words.setForeground(colour(TONE_INK.get(event.tone, "text")))
    cursor.insertText(_one_block(say(event.message)), words)
    if event.detail:
        words.setFont(font(11))
        words.setForeground(colour("muted"))
        cursor.insertText(_LINE_BREAK + _one_block(say(event.detail)), words)


def _one_block(text: str) -> str:
    return _LINE_BREAK.join(text.splitlines())
