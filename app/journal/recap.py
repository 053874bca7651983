"""The recap: where the story stood when the party was last open."""

from collections.abc import Collection, Sequence
from operator import attrgetter

from app.journal.lines import session_date
from app.shell.context import Context
from app.shell.page import View
from app.widgets.controls import Button, Label
from app.widgets.layout import column, panel, row
from app.wording import language, say
from core.engine.events import Tone
from core.message import Msg, Value
from core.storage.journal import JournalEntry

_READ = 200  # entries, however long the journal is
_ORDER = attrgetter("id")
_LINES, _NOTES, _LONGEST = 4, 2, 150


def highlights(entries: Sequence[JournalEntry], in_view: Collection[Value] = ()) -> list[JournalEntry]:
    """The latest notes, and the latest of the story. None before the first scene or note."""
    if not any(entry.event.tone in (Tone.SCENE, Tone.NOTE) for entry in entries):
        return []
    shown = set(map(say, in_view))

    def latest(count: int, *tones: Tone) -> list[JournalEntry]:
        told = [e for e in entries if e.event.tone in tones and e.event.message.id != "engine.joined"]
        distinct = {say(entry.event.message): entry for entry in told[-3 * _LINES :]}
        return sorted((entry for text, entry in distinct.items() if text not in shown), key=_ORDER)[-count:]

    notes = latest(_NOTES, Tone.NOTE)
    return sorted(notes + latest(_LINES - len(notes), Tone.SCENE, Tone.STORY), key=_ORDER)


class Recap(View):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        overview = context.party.position.overview
        self._entries = highlights(
            context.party.journal.entries(last=_READ), [overview.title, *overview.story]
        )
        self._when, self.story = Label(role="small"), Label()
        journal = Button(
            Msg("journal.read_on"),
            lambda: context.show_page("journal"),
            "book-open-variant",
            "flat",
            icon_only=True,
        )
        close = Button(Msg("shell.close"), self.hide, "close", "flat", icon_only=True)
        head = row(Label(Msg("journal.previously"), "strong", wrap=False), (self._when, 1), journal, close)
        self.setLayout(column(panel(head, self.story, role="inset", spacing=0, margin=8)))
        if not self._entries:
            self.hide()

    def refresh(self) -> None:
        if self._entries:
            last = self._entries[-1]
            when: list[Value] = [
                Msg("journal.session", number=last.event.session),
                session_date(last.at, language()),
            ]
            self._when.set(say(when, "dots"))
            self.story.set("\n".join(map(_line, self._entries)))


def _line(entry: JournalEntry) -> str:
    text = " ".join(say(entry.event.message).split())
    text = text if len(text) <= _LONGEST else text[: _LONGEST - 1].rstrip() + "…"
    return say(Msg("journal.noted", text=text)) if entry.event.tone is Tone.NOTE else text
