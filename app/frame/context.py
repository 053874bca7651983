"""What every screen is given: the store, the open party, and the one way to change them."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from app.frame.logfile import log_path
from core.base.message import Msg, Refusal
from core.content.catalogue import name_of, take_missed
from core.content.picture import PICTURE, Picture
from core.saves.store import PartyEntry, Shelved, Store
from core.storage.errors import DamagedDatabase, StaleRevision
from core.storage.preferences import LAST_PARTY

if TYPE_CHECKING:
    from core.engine.actions import Call, Step
    from core.engine.answers import Answer
    from core.saves.library import Edits
    from core.saves.party import Party

log = logging.getLogger(__name__)


class Context(QObject):
    """A method that returns a bool never raises: it shows the reason, and returns False."""

    party_opened = Signal()  # another party, or none
    party_changed = Signal()
    library_changed = Signal()
    found_damage = Signal()
    page_wanted = Signal(str)
    votes_changed = Signal()
    told = Signal(object, bool)  # a message, and whether it is a problem

    def __init__(self, store: Store, window: QWidget) -> None:
        super().__init__(window)
        self.store = store
        self.window = window
        self.open_party: Party[Any] | None = None
        self.selected_character: str | None = None  # shared by the pages that show one character
        self.selected_entry = ""  # the thread or the person that the Campaign page shows
        self.votes: dict[int, list[str]] = {}  # by a step's place, the names of those whose phones want it
        self.tasks: set[asyncio.Task[Any]] = set()
        self._told_missing: set[str] = set()

    @property
    def party(self) -> Party[Any]:
        """For the screens that exist only while a party is open."""
        if self.open_party is None:
            raise Refusal(Msg("shell.no_party"))
        return self.open_party

    @property
    def entry(self) -> PartyEntry:
        return self.store.entries()[self.party.id]

    def do(self, call: Call, label: Msg | None = None) -> bool:
        return self.play(lambda party: party.do(call, label))

    def take(self, step: Step, revision: int | None = None) -> bool:
        return self._enter(revision, lambda party: party.take(step))

    def answer(self, answer: Answer, revision: int | None = None) -> bool:
        return self._enter(revision, lambda party: party.answer(answer))

    def proceed(self, revision: int | None = None) -> bool:
        return self._enter(revision, lambda party: party.proceed())

    def play(self, enter: Callable[[Party[Any]], object]) -> bool:
        done = self.attempt(lambda: enter(self.party))
        if done:
            self.party_changed.emit()
            self._tell_of_missing_content()
        return done

    def edit_library(self, label: Msg, edits: Edits) -> bool:
        return self.change_library(lambda: self.store.library.write(label, edits))

    def change_library(self, change: Callable[[], object]) -> bool:
        self.catch_up()
        done = self.attempt(change)
        if done:
            self.library_was_changed()
        return done

    def library_was_changed(self) -> None:
        """Close the open party if it has left the list, and tell the screens."""
        entry = self.open_party and self.store.entries().get(self.open_party.id)
        if self.open_party and (not entry or entry.shelved is Shelved.DELETED):
            self.open_party = None
            self.party_opened.emit()
        self.library_changed.emit()

    def switch_to(self, party_id: str) -> bool:
        def open_it() -> None:
            take_missed()
            self._told_missing.clear()
            self.open_party, self.selected_character = self.store.open(party_id), None

        if not self.attempt(open_it):
            return False
        self.party_opened.emit()
        if self.store.preferences.get(LAST_PARTY) != party_id:
            self.attempt(lambda: self.store.preferences.set(LAST_PARTY, party_id))
        if self.party.unreadable:
            self.complain(
                Msg("shell.unreadable_records", n=len(self.party.unreadable), keys=self.party.unreadable[:5])
            )
        elif self.party.position.dropped:
            self.complain(Msg("shell.dropped_action"))
        else:
            self._tell_of_missing_content()
        return True

    def catch_up(self) -> None:
        """Notice what the command line has added."""
        try:
            if self.open_party and self.open_party.catch_up():
                self.party_changed.emit()
            if self.store.library.catch_up():
                self.library_was_changed()
        except Refusal:
            log.warning("Could not look for outside changes")

    def picture(self, picture_id: str | None) -> Picture | None:
        return self.store.library.item(PICTURE, picture_id, Picture) if picture_id else None

    def show_page(self, page_id: str) -> None:
        self.page_wanted.emit(page_id)

    def show_votes(self, votes: dict[int, list[str]]) -> None:
        if votes != self.votes:
            self.votes = votes
            self.votes_changed.emit()

    def tell(self, message: Msg) -> None:
        self.told.emit(message, False)

    def complain(self, message: Msg) -> None:
        self.told.emit(message, True)

    def attempt(self, work: Callable[[], object]) -> bool:
        try:
            work()
        except Exception as error:
            self.report(error)
            return False
        return True

    def spawn(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[Any]:
        """Run a coroutine, with its errors reported as `attempt` does."""
        task = asyncio.ensure_future(work)
        self.tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def report(self, error: BaseException) -> None:
        if isinstance(error, StaleRevision):
            self.catch_up()
        if isinstance(error, DamagedDatabase):
            self.found_damage.emit()
        elif isinstance(error, Refusal):
            self.complain(error.reason)
        else:
            log.error("Unexpected error", exc_info=error)
            self.complain(Msg("shell.unexpected", path=str(log_path(self.store.folder))))

    def _enter(self, revision: int | None, enter: Callable[[Party[Any]], object]) -> bool:
        """An input for a revision that has passed does nothing, and says nothing."""
        return (self.open_party is None or self.open_party.is_at(revision)) and self.play(enter)

    def _tell_of_missing_content(self) -> None:
        if missing := [one for one in take_missed() if one not in self._told_missing]:
            self._told_missing.update(missing)
            self.complain(Msg("engine.missing_content", n=len(missing), names=list(map(name_of, missing))))

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self.tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self.report(error)
