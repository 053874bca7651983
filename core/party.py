"""An open party: the engine joined to its storage."""

from collections.abc import Mapping
from random import Random
from typing import Generic

from core.engine.actions import Call, Step
from core.engine.answers import Answer, Default
from core.engine.documents import split, unreadable
from core.engine.events import Event
from core.engine.game import Game
from core.engine.position import Position, locate
from core.engine.shelf import Shelf
from core.engine.state import S
from core.engine.transition import Transition
from core.message import Msg, Refusal
from core.storage.database import Database
from core.storage.journal import Journal
from core.storage.ledger import Bodies, HasHistory, Ledger


class Party(HasHistory, Generic[S]):
    """Each input is on disk before its method returns. If the method raises, nothing has changed."""

    def __init__(self, database: Database, party_id: str, game: Game[S], dice: Random, shelf: Shelf) -> None:
        self.id = party_id
        self.game = game
        self.journal = Journal(database, party_id)
        self._ledger = Ledger(database, party_id)
        self._dice = dice
        self._shelf = shelf
        self.unreadable: list[str] = []  # keys of documents that are left out
        self.news: list[Event] = []  # what the last input brought about
        self.written: list[Event] | None = None  # what it added to the journal; None after an undo or a load
        self._stored = self._ledger.documents()
        self.position = self._locate_stored()

    @property
    def state(self) -> S:
        return self.position.state

    def do(self, call: Call, label: Msg | None = None) -> None:
        """Start an action. Undo names it by `label`, or else by its first event."""
        transition = Transition(self.position, self._dice, self._shelf)
        transition.start(call)
        self._commit(transition, label or next((e.message for e in transition.news), Msg("engine.a_change")))

    def take(self, step: Step) -> None:
        if step.blocked:
            raise Refusal(step.blocked)
        self.do(step.call, step.label)

    def answer(self, answer: Answer) -> None:
        transition = Transition(self.position, self._dice, self._shelf)
        transition.answer(answer)
        assert self.position.prompt is not None
        self._commit(transition, self.position.prompt.title)

    def proceed(self) -> None:
        """Take the highlighted answer or step."""
        if self.position.prompt:
            self.answer(Default())
        else:
            self.take(self.position.steps[0])

    def undo(self) -> None:
        self._restore(self._ledger.undo())

    def redo(self) -> None:
        self._restore(self._ledger.redo())

    def catch_up(self) -> bool:
        """Reload if another process has written to this party."""
        changed = self._ledger.catch_up()
        if changed:
            self._stored = self._ledger.documents()
            self._restore({})
        return changed

    def _commit(self, transition: Transition[S], label: Msg) -> None:
        # Located first: a state that cannot be shown is never stored.
        position = locate(self.game, transition.documents)
        if position.dropped:
            raise RuntimeError("an action does not replay on its own answers")
        position.overview  # noqa: B018
        changes = self._changes(transition.documents)
        if changes or transition.finished:
            self._ledger.commit(label, changes, transition.finished)
        self._remember(changes)
        self.position, self.news, self.written = position, transition.news, transition.finished

    def _changes(self, documents: Mapping[str, str]) -> Bodies:
        # An unreadable document stays as it is until play gives its key a new value.
        before = self._stored | {key: self._stand_ins.get(key) for key in self.unreadable}
        return {
            key: documents.get(key) for key in {*before, *documents} if documents.get(key) != before.get(key)
        }

    def _remember(self, changes: Bodies) -> None:
        self._stored = {key: body for key, body in {**self._stored, **changes}.items() if body is not None}
        self.unreadable = [key for key in self.unreadable if key not in changes]

    def _restore(self, changes: Bodies) -> None:
        self._remember(changes)
        self.position, self.news, self.written = self._locate_stored(), [], None

    def _locate_stored(self) -> Position[S]:
        self.unreadable = unreadable(self.game, self._stored)
        self._stand_ins = split(self.game.new_state()) if self.unreadable else {}
        return locate(self.game, {k: body for k, body in self._stored.items() if k not in self.unreadable})
