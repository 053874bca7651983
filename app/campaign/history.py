"""What the journal says about one person or one thread."""

from collections.abc import Sequence
from html import escape

from PySide6.QtWidgets import QTextEdit

from app.widgets.live import named
from app.widgets.theme import colour
from app.wording import say, tr
from core.base.message import Msg
from core.engine.events import Tone
from core.storage.journal import JournalEntry

_INKS = {Tone.SCENE: "accent", Tone.GOOD: "good", Tone.BAD: "bad", Tone.CORRECTION: "muted"}


class History(QTextEdit):
    def __init__(self) -> None:
        super().__init__(readOnly=True)
        named(self, Msg("campaign.page.happened")).setProperty("role", "bare")
        self._shown = ""

    def show_all(self, entries: Sequence[JournalEntry]) -> None:
        markup = "".join(map(_paragraph, entries)) or escape(tr("campaign.page.nothing_yet"))
        if markup != self._shown:
            self._shown = markup
            self.setHtml(markup)


def _paragraph(entry: JournalEntry) -> str:
    event, text = entry.event, escape(say(entry.event.message))
    ink = colour(_INKS.get(event.tone, "text")).name()
    if event.tone is not Tone.SCENE:
        return f'<p style="margin: 4px 0; color: {ink}; white-space: pre-wrap">{text}</p>'
    session = escape(tr("journal.session", number=event.session))
    when = f'<span style="color: {colour("muted").name()}">{session}</span>'
    return f'<p style="margin: 14px 0 2px 0"><b style="color: {ink}">{text}</b> &nbsp; {when}</p>'
