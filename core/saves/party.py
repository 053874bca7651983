"""An open party: the engine joined to its storage."""

from dataclasses import replace
from random import Random
from typing import Generic

from core.base.message import Msg, Refusal
from core.common.notes import note_message
from core.engine.actions import Call, Step
from core.engine.answers import Answer, Default
from core.engine.documents import PENDING, VERSION, Changes
from core.engine.events import Event, Tone
from core.engine.game import Game
from core.engine.moment import Moment
from core.engine.position import Position, locate
from core.engine.shelf import Shelf
from core.engine.snapshot import Snapshot
from core.engine.state import S
from core.engine.transition import Transition
from core.storage import journal
from core.storage.database import Database
from core.storage.history import Bodies
from core.storage.journal import Journal
from core.storage.ledger import HasHistory, Ledger
from core.storage.sqlite_file import Garbled

RECENT = 30  # journal entries that a moment holds
_A_CHANGE = Msg("engine.a_change")


class Party(HasHistory, Generic[S]):
    """Each input is on disk before its method returns. If the method raises, nothing has changed.

    An input may name the `revision` that the player saw. If the party has moved on, it does nothing.
    A change's kind is the name of the action that it belongs to.
    """

    moment: Moment[S]

    def __init__(self, database: Database, party_id: str, game: Game[S], dice: Random, shelf: Shelf) -> None:
        self.id = party_id
        self.game = game
        self.journal = Journal(database, party_id)
        self._ledger = Ledger(database, party_id)
        self._dice = dice
        self._shelf = shelf
        self.unreadable: list[str] = []  # keys of documents that are left out, or have lost characters
        self.rewrites = 0  # how often entries before the journal's end may have changed
        self._owed: Changes = {}  # what reading changed, such as an upgrade; stored with the next move
        self._load()

    @property
    def position(self) -> Position[S]:
        return self.moment.position

    @property
    def state(self) -> S:
        return self.moment.position.state

    @property
    def news(self) -> list[Event]:
        return self.moment.news

    def do(self, call: Call, label: Msg | None = None, revision: int | None = None) -> None:
        """Start an action. Undo names it by `label`, or else by its first event."""
        if self.is_at(revision):
            transition = Transition(self.position, self._dice, self._shelf)
            transition.start(call)
            self._store(transition, label or next((e.message for e in transition.news), _A_CHANGE))

    def take(self, step: Step, revision: int | None = None) -> None:
        if step.blocked and self.is_at(revision):
            raise Refusal(step.blocked)
        self.do(step.call, step.label, revision)

    def answer(self, answer: Answer, revision: int | None = None) -> None:
        if self.is_at(revision):
            prompt, transition = self.position.prompt, Transition(self.position, self._dice, self._shelf)
            transition.answer(answer)
            assert prompt is not None
            self._store(transition, prompt.title)

    def proceed(self, revision: int | None = None) -> None:
        """Take the highlighted answer or step."""
        if self.position.prompt:
            self.answer(Default(), revision)
        else:
            self.take(self.position.steps[0], revision)

    def is_at(self, revision: int | None) -> bool:
        return revision is None or revision == self.revision

    def edit_note(self, entry_id: int, text: str) -> None:
        """It keeps its place in the journal. With no text, it is deleted."""
        entry = self.journal.note(entry_id)
        event = replace(entry.event, message=note_message(text), tone=Tone.NOTE) if text.strip() else None
        if event != entry.event or entry.garbled:
            bodies = {f"{journal.ENTRY}{entry_id}": journal.stored(event) if event else None}
            self._ledger.commit(Msg("journal.edit_note" if event else "journal.delete_note"), "note", bodies)
            self._restore(bodies)

    def undo(self) -> None:
        self._restore(self._ledger.undo())

    def redo(self) -> None:
        self._restore(self._ledger.redo())

    def catch_up(self) -> bool:
        """Reload if another process has written to this party."""
        changed = self._ledger.catch_up()
        if changed:
            self.rewrites += 1
            self._load()
        return changed

    def _store(self, transition: Transition[S], label: Msg) -> None:
        # A state that cannot be shown is never stored.
        transition.position.overview  # noqa: B018
        changes, events = transition.changes, transition.finished
        if changes or events:
            self._ledger.commit(label, transition.action, self._owed | changes, events)
            self._owed = {}
            self.unreadable = [key for key in self.unreadable if key not in changes]
        self.moment = Moment(
            position=transition.position,
            revision=self.revision,
            news=transition.news,
            recent=[*self.moment.recent, *events][-RECENT:],
            undo_label=self.undo_label,
        )

    def _restore(self, bodies: Bodies) -> None:
        changes = {key: body for key, body in bodies.items() if not key.startswith(journal.ENTRY)}
        self.rewrites += len(changes) < len(bodies)
        if self._owed or self.unreadable or VERSION in changes:
            self._load()
            return
        try:
            documents = self.position.documents.after(changes)
            documents.view()
        except ValueError:
            self._load()
        else:
            self._show(documents)

    def _load(self) -> None:
        stored = self._ledger.documents()
        documents = Snapshot(self.game, stored)
        garbled = [key for key, body in stored.items() if isinstance(body, Garbled)]
        self.unreadable = sorted({*documents.unreadable, *garbled})
        # An unreadable document stays as it is until play gives its key a new value.
        read = {**documents, **documents.unreadable}
        self._owed = {key: read.get(key) for key in {*stored, *read} if read.get(key) != stored.get(key)}
        self._show(documents)

    def _show(self, documents: Snapshot[S]) -> None:
        position = locate(self.game, documents)
        if position.dropped:
            self._owed[PENDING] = None
        self.moment = Moment(
            position=position,
            revision=self.revision,
            news=[],
            recent=[entry.event for entry in self.journal.entries(last=RECENT)],
            undo_label=self.undo_label,
            restored=True,
        )
