"""Journal entries put into words."""

from dataclasses import dataclass
from datetime import datetime
from typing import Self

from PySide6.QtCore import QDate, QLocale

from app.wording import Wording
from core.dice.die import Die
from core.engine.events import Tone
from core.storage.journal import JournalEntry

_LOCALES = {"en": "en_GB"}
_DATES = {"fi": "d. MMMM yyyy"}


@dataclass(slots=True)
class Line:
    id: int
    session: int
    at: datetime
    tone: Tone
    text: str
    detail: str  # the sum behind it, and the dice
    editable: bool = False

    @classmethod
    def of(cls, entry: JournalEntry, wording: Wording) -> Self:
        event = entry.event
        details = [wording.say(event.detail)] if event.detail else []
        if event.dice:
            details.append(
                wording.tr("journal.dice", n=len(event.dice), faces=" ".join(map(_face, event.dice)))
            )
        text = wording.say(event.message)
        return cls(entry.id, event.session, entry.at, event.tone, text, " · ".join(details), entry.editable)

    def repeats(self, title: str) -> bool:
        """A game may announce a game session in the very words of its heading."""
        return self.tone is Tone.SCENE and self.text == title


def session_date(moment: datetime, language: str) -> str:
    day = moment.astimezone()
    locale = QLocale(_LOCALES.get(language, language))
    return locale.toString(QDate(day.year, day.month, day.day), _DATES.get(language, "d MMMM yyyy"))


def _face(die: Die) -> str:
    return str(die.face) if die.kept else f"({die.face})"
