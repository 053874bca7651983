"""Journal lines as a page of a book."""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import groupby

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QScroller, QTextBrowser

from app.journal.lines import Line, session_date
from app.widgets.live import named
from app.widgets.painting import TONE_INK
from app.widgets.theme import colour, font, px
from app.wording import language, tr
from core.base.folding import fold
from core.base.message import Msg
from core.engine.events import Tone

# Size, weight, the space above and the indent.
_SETTINGS = {Tone.SCENE: (17, 700, 16, 0), Tone.STORY: (15, 400, 8, 0), Tone.NOTE: (15, 400, 8, 0)}
_BLOW_BY_BLOW = (13, 400, 3, 18)
_SIGNS = {Tone.GOOD: "▲ ", Tone.BAD: "▼ "}


class Reader(QTextBrowser):
    edit_wanted = Signal(int)  # the id of an entry

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "bare")
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setOpenLinks(False)
        self.anchorClicked.connect(lambda link: self.edit_wanted.emit(int(link.toString())))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        named(self, Msg("shell.page.journal"))

    def write(
        self, lines: Sequence[Line], dates: Mapping[int, datetime], sought: str, from_end: int | None
    ) -> None:
        """Then scroll to so many pixels from the end, or with None to the start."""
        self.clear()
        cursor, session, words = QTextCursor(self.document()), None, fold(sought).split()
        title = ""
        cursor.beginEditBlock()
        for line in lines:
            if line.session != session:
                _begin(cursor, 28 if session else 0, 0)
                session = line.session
                title = tr("journal.session", number=session)
                cursor.insertText(title, _ink(22, 700, "text"))
                date = session_date(dates.get(session, line.at), language())
                cursor.insertText(f"   {date}", _ink(13, 400, "muted"))
            if not line.repeats(title):
                _write_line(cursor, line, words)
        cursor.endEditBlock()
        self.document().size()  # lays it all out, so that the scroll bar knows its end
        bar = self.verticalScrollBar()
        bar.setValue(0 if from_end is None else bar.maximum() - from_end)

    def from_end(self) -> int:
        return self.verticalScrollBar().maximum() - self.verticalScrollBar().value()


def _write_line(cursor: QTextCursor, line: Line, words: Sequence[str]) -> None:
    size, weight, above, indent = _SETTINGS.get(line.tone, _BLOW_BY_BLOW)
    _begin(cursor, above, indent)
    ink = _ink(size, weight, TONE_INK.get(line.tone, "text"), line.tone in (Tone.NOTE, Tone.CORRECTION))
    if line.tone is Tone.NOTE:
        cursor.insertText(tr("journal.note_mark") + "  ", _ink(11, 700, "muted"))
    _insert(cursor, _SIGNS.get(line.tone, "") + line.text, ink, words)
    if line.detail:
        _insert(cursor, f"   {line.detail}", _ink(12, 400, "muted"), words)
    if line.editable:
        link = _ink(12, 600, "accent")
        cursor.insertText("   ", link)
        link.setAnchor(True)
        link.setAnchorHref(str(line.id))
        link.setFontUnderline(True)
        cursor.insertText(tr("journal.edit_link"), link)


def _insert(cursor: QTextCursor, text: str, ink: QTextCharFormat, words: Sequence[str]) -> None:
    """Words that a search found are underlined and tinted."""
    text = "\u2028".join(text.splitlines())
    if not words:
        cursor.insertText(text, ink)
        return
    found = QTextCharFormat(ink)
    found.setBackground(colour("accent", 0.25))
    found.setFontUnderline(True)
    for hit, run in groupby(re.split(r"(\s+)", text), lambda word: any(one in fold(word) for one in words)):
        cursor.insertText("".join(run), found if hit else ink)


def _begin(cursor: QTextCursor, above: int, indent: int) -> None:
    block = QTextBlockFormat()
    block.setTopMargin(px(above))
    block.setLeftMargin(px(indent))
    cursor.setBlockFormat(block) if cursor.atStart() else cursor.insertBlock(block)


def _ink(size: int, weight: int, shade: str, italic: bool = False) -> QTextCharFormat:
    ink = QTextCharFormat()
    ink.setFont(font(size, weight, italic))
    ink.setForeground(colour(shade))
    return ink
