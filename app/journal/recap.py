"""The recap: where the story stood when the party was last open."""

from collections.abc import Sequence
from itertools import groupby

from app.frame.context import Context
from app.frame.page import View
from app.journal.lines import session_date
from app.widgets.controls import Button, Label, Prose
from app.widgets.layout import column, panel, row
from app.wording import language, say
from core.base.message import Msg, Value
from core.engine.events import Tone
from core.storage.journal import JournalEntry

_READ = 300  # entries, however long the journal is
_LINES, _NOTES, _LONGEST = 4, 2, 190
_CLOSING = ("engine.session_over", "engine.stopped")

Passage = list[JournalEntry]


def highlights(entries: Sequence[JournalEntry]) -> list[Passage]:
    """Of the last game session played: how it opened and ended, its turning points and its last notes."""
    for _, newest_first in groupby(reversed(entries), lambda entry: entry.event.session):
        session = [entry for entry in newest_first if entry.event.message.id not in _CLOSING][::-1]
        scenes = _scenes(session)
        notes = [[entry] for entry in session if entry.event.tone is Tone.NOTE][-_NOTES:]
        outcomes = [[entry] for entry in session if entry.event.tone in (Tone.GOOD, Tone.BAD)]
        if scenes or notes:
            story = [
                *(scene[:3] for scene in scenes[:1]),
                *_turning_points(session, scenes[1:]),
                *outcomes[-1:],
            ]
            return sorted(story[: _LINES - len(notes)] + notes, key=lambda passage: passage[0].id)
    return []


def _turning_points(session: Sequence[JournalEntry], scenes: list[Passage]) -> list[Passage]:
    """How the last scene ended, the last that was about someone (a death), and the last deed told by name."""
    endings = [[scene[0], *scene[1:][-1:]] for scene in scenes if not scene[0].event.about][-1:]
    personal = [scene[:1] for scene in scenes if scene[0].event.about][-1:]
    deeds = [[one] for one in session if one.event.tone is Tone.STORY and one.event.about and one.event.dice]
    return [*endings, *personal, *deeds[-1:]]


def _scenes(entries: Sequence[JournalEntry]) -> list[Passage]:
    """Each heading that something followed, with the story that was told under it."""
    scenes: list[Passage] = []
    for entry, following in zip(entries, [*entries[1:], None], strict=True):
        if entry.event.tone is Tone.SCENE and following and following.event.tone is not Tone.SCENE:
            scenes.append([entry])
        elif entry.event.tone is Tone.STORY and scenes:
            scenes[-1].append(entry)
    return [scene for scene in scenes if len(scene) > 1] or scenes


class Recap(View):
    """Shown until the first move."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._passages = highlights(context.party.journal.entries(last=_READ))
        self._opened_at = context.party.revision
        self._when, self.story = Label(role="small"), Prose()
        journal = Button(Msg("journal.read_on"), self._read_on, "book-open-variant", "flat", icon_only=True)
        close = Button(Msg("shell.close"), self._close, "close", "flat", icon_only=True)
        head = row(Label(Msg("journal.previously"), "strong", wrap=False), (self._when, 1), journal, close)
        self.setLayout(column(panel(head, self.story, role="inset", spacing=0, margin=8)))

    def refresh(self) -> None:
        due = bool(self._passages) and self.context.party.revision == self._opened_at
        self.setVisible(due)
        if due:
            last = self._passages[-1][-1]
            when: list[Value] = [
                Msg("journal.session", number=last.event.session),
                session_date(last.at, language()),
            ]
            self._when.set(say(when, "dots"))
            self.story.set("\n".join(map(_line, self._passages)))

    def _close(self) -> None:
        self._passages = []
        self.hide()

    def _read_on(self) -> None:
        self.context.show_page("journal")


def _line(passage: Passage) -> str:
    text = " ".join(say([entry.event.message for entry in passage], "dots").split())
    if len(text) > _LONGEST:
        text = text[:_LONGEST].rsplit(" ", 1)[0] + "…"
    return say(Msg("journal.noted", text=text)) if passage[0].event.tone is Tone.NOTE else text
