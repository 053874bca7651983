"""Finds entries by their worded text, in a journal of any length."""

from collections.abc import Collection
from dataclasses import dataclass
from threading import Lock

from app.journal.lines import Line
from app.wording import Wording
from core.base.folding import fold
from core.engine.events import Tone
from core.storage.journal import Journal

_SLICE = 1000  # entries read at a time
_SLICES_AT_ONCE = 5
_LATEST = 250  # entries read again before each search

_Folded = list[tuple[str, Line]]  # newest first


@dataclass(frozen=True)
class Found:
    lines: list[Line]  # oldest first
    more: bool  # there are earlier matches
    unfinished: bool  # earlier entries have yet to be read


class JournalIndex:
    """A journal or one game session in one language, read backwards only as far as searches have needed."""

    def __init__(self, journal: Journal, language: str, session: int | None = None) -> None:
        self._journal = journal
        self._wording = Wording(language)
        self._session = session
        self._lines: _Folded = []
        self._complete = False
        self._lock = Lock()

    def find(self, text: str, tones: Collection[Tone], limit: int) -> Found:
        """The latest entries that have every word. Ask again while it is `unfinished`. Safe in any thread."""
        words, wanted = set(fold(text).split()), frozenset(tones)

        def matching(lines: _Folded) -> list[Line]:
            for word in words:
                lines = [pair for pair in lines if word in pair[0]]
            return [line for _, line in lines if line.tone in wanted]

        with self._lock:
            self._catch_up()
            found = matching(self._lines)
            for _ in range(_SLICES_AT_ONCE):
                if len(found) > limit or self._complete:
                    break
                earlier = self._read(_SLICE, before=self._lines[-1][1].id)
                self._lines += earlier
                self._complete = len(earlier) < _SLICE
                found += matching(earlier)
            more = len(found) > limit
            return Found(found[:limit][::-1], more, unfinished=not (more or self._complete))

    def _catch_up(self) -> None:
        """Play, undo and redo change only a journal's end, so all before one unchanged entry still holds."""
        latest = self._read(_LATEST)
        known = {(line.id, line.at): index for index, (_, line) in enumerate(self._lines[:_SLICE])}
        for count, (_, line) in enumerate(latest):
            if (line.id, line.at) in known:
                self._lines[: known[line.id, line.at]] = latest[:count]
                return
        self._lines, self._complete = latest, len(latest) < _LATEST

    def _read(self, count: int, before: int | None = None) -> _Folded:
        entries = self._journal.entries(last=count, session=self._session, before=before)
        lines = (Line.of(entry, self._wording) for entry in reversed(entries))
        return [(fold(f"{line.text} {line.detail}"), line) for line in lines]
