"""The end of the journal, beside the table."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from app.shell.context import Context
from app.widgets.live import named
from app.widgets.painting import TONE_INK
from app.widgets.theme import Theme, colour, font, px, theme
from app.wording import language, say
from core.engine.events import Event, Tone
from core.message import Msg

_KEPT = 40
_LINE_BREAK = "\u2028"  # keeps an entry in one block


class Feed(QTextEdit):
    """Only what changed is rewritten, and the database is read only after an undo or a load."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._revision = -1
        self._journal: list[Event] = []
        self.events: list[Event] = []  # as shown: the journal's end, then the action under way
        self._look: tuple[str, Theme] | None = None
        self.setProperty("role", "bare")
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(40)
        self.document().setDocumentMargin(0)
        named(self, Msg("shell.page.journal"))
        self.verticalScrollBar().rangeChanged.connect(self._scroll_to_end)

    def refresh(self) -> None:
        party = self._context.party
        if party.revision == self._revision + 1 and party.written is not None and self._revision >= 0:
            self._journal += party.written
        elif party.revision != self._revision:
            self._journal = [entry.event for entry in party.journal.entries(last=_KEPT // 2)]
        self._revision = party.revision
        if len(self._journal) > _KEPT:
            self._journal = self._journal[-_KEPT // 2 :]
        self._show([*self._journal, *party.position.events])

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._scroll_to_end()

    def _show(self, events: list[Event]) -> None:
        same = 0
        if self._look == (language(), theme()):
            for old, new in zip(self.events, events, strict=False):
                if old is not new and old != new:
                    break
                same += 1
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        if same < len(self.events):
            cursor.setPosition(max(0, self.document().findBlockByNumber(same).position() - 1))
            cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
            cursor.removeSelectedText()
        cursor.movePosition(QTextCursor.MoveOperation.End)
        for index in range(same, len(events)):
            _write(cursor, events[index], first=index == 0)
        cursor.endEditBlock()
        self.events, self._look = events, (language(), theme())
        self._scroll_to_end()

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
