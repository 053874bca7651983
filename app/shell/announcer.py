"""Tells a screen reader what each move brought about, and what is asked next."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible

from app.frame.context import Context
from app.widgets.live import announce
from core.engine.events import Tone

_ASIDES = (Tone.NOTE, Tone.ROLL, Tone.CORRECTION)


class Announcer(QObject):
    """It does nothing while no screen reader listens."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context = context
        self._said: list[str] = []
        context.party_changed.connect(self._speak)
        context.party_opened.connect(self._party_opened)

    def _party_opened(self) -> None:
        self._said = []
        self._speak()

    def _speak(self) -> None:
        party = self._context.open_party
        if party is None or not QAccessible.isActive():
            return
        from app.table.spoken import question_aloud, results_aloud, sentences

        results, question = results_aloud(party.moment), question_aloud(party.position)
        # A note or a tray roll leaves the question as it was, and it is not read again.
        aside = question == self._said and all(event.tone in _ASIDES for event in party.moment.news)
        self._said = question
        announce(self._context.window, sentences(results if aside else [*results, *question]))
