"""An open party: the engine joined to its storage."""

import logging
from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass
from random import Random, SystemRandom
from typing import Generic

from core.base.message import Msg, Refusal
from core.engine.actions import Call, Step
from core.engine.answers import Answer, Default
from core.engine.documents import split, unreadable
from core.engine.events import Event
from core.engine.game import Game
from core.engine.moment import Moment
from core.engine.position import Position, locate
from core.engine.shelf import Shelf
from core.engine.state import S
from core.engine.transition import Transition
from core.storage.database import Database
from core.storage.journal import Journal
from core.storage.ledger import Bodies, HasHistory, Ledger, Write

log = logging.getLogger(__name__)

RECENT = 30  # journal entries that a moment holds
_A_CHANGE = Msg("engine.a_change")


@dataclass(frozen=True)
class _Move(Generic[S]):
    """An input that has been worked out, and not yet stored."""

    write: Write | None  # None where it changes nothing
    moment: Moment[S]


@dataclass(frozen=True)
class _Foreseen(Generic[S]):
    move: _Move[S]
    grounds: object  # what it depends on besides the party
    dice: Random  # as it left them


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
        self._foreseen: dict[Answer, _Foreseen[S]] = {}
        self._stored = self._ledger.documents()
        self.moment = self._stored_moment()

    @property
    def position(self) -> Position[S]:
        return self.moment.position

    @property
    def state(self) -> S:
        return self.moment.position.state

    @property
    def news(self) -> list[Event]:
        return self.moment.news

    def do(self, call: Call, label: Msg | None = None) -> None:
        """Start an action. Undo names it by `label`, or else by its first event."""
        self._store(self._starting(call, label, self._dice))

    def take(self, step: Step) -> None:
        self._store(self._taking(step, self._dice))

    def answer(self, answer: Answer) -> None:
        if self.position.prompt is None:
            raise Refusal(Msg("engine.nothing_asked"))
        self._enter(answer)

    def proceed(self) -> None:
        """Take the highlighted answer or step."""
        self._enter(Default())

    def foresee(self, answer: Answer) -> Moment[S] | None:
        """Work an answer out before it is given, so that giving it only has to store it.

        `Default` stands for `proceed`. Nothing changes, and any other input discards the work with its dice.
        """
        if self._still_foreseen(answer) is None:
            # Seeded dice must fall the same whatever has been foreseen.
            dice = self._dice if isinstance(self._dice, SystemRandom) else copy(self._dice)
            try:
                self._foreseen[answer] = _Foreseen(self._answering(answer, dice), self._grounds(), dice)
            except Exception:
                # The player is told the reason on giving this answer.
                log.debug("Cannot foresee %s", answer, exc_info=True)
                return None
        return self._foreseen[answer].move.moment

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

    def _enter(self, answer: Answer) -> None:
        foreseen = self._still_foreseen(answer)
        if foreseen is None:
            self._store(self._answering(answer, self._dice))
            return
        self._store(foreseen.move)
        if foreseen.dice is not self._dice:
            self._dice.setstate(foreseen.dice.getstate())

    def _still_foreseen(self, answer: Answer) -> _Foreseen[S] | None:
        foreseen = self._foreseen.get(answer)
        return foreseen if foreseen and foreseen.grounds == self._grounds() else None

    def _grounds(self) -> object:
        return self._shelf.revision, None if isinstance(self._dice, SystemRandom) else self._dice.getstate()

    def _answering(self, answer: Answer, dice: Random) -> _Move[S]:
        prompt = self.position.prompt
        if prompt is None and answer == Default():
            return self._taking(self.position.steps[0], dice)
        transition = Transition(self.position, dice, self._shelf)
        transition.answer(answer)
        assert prompt is not None
        return self._move(transition, prompt.title)

    def _taking(self, step: Step, dice: Random) -> _Move[S]:
        if step.blocked:
            raise Refusal(step.blocked)
        return self._starting(step.call, step.label, dice)

    def _starting(self, call: Call, label: Msg | None, dice: Random) -> _Move[S]:
        transition = Transition(self.position, dice, self._shelf)
        transition.start(call)
        return self._move(transition, label or next((e.message for e in transition.news), _A_CHANGE))

    def _move(self, transition: Transition[S], label: Msg) -> _Move[S]:
        # Located first: a state that cannot be shown is never stored.
        position = locate(self.game, transition.documents)
        if position.dropped:
            raise RuntimeError("an action does not replay on its own answers")
        position.overview  # noqa: B018
        changes, events = self._changes(transition.documents), transition.finished
        writes = bool(changes or events)
        moment = Moment(
            position=position,
            revision=self.revision + writes,
            news=transition.news,
            recent=[*self.moment.recent, *events][-RECENT:],
            undo_label=label if writes else self.undo_label,
        )
        return _Move(Write(label, changes, events, self._stored) if writes else None, moment)

    def _store(self, move: _Move[S]) -> None:
        if move.write:
            self._ledger.commit(move.write)
        self._remember(move.write.bodies if move.write else {})
        self.moment = move.moment

    def _changes(self, documents: Mapping[str, str]) -> Bodies:
        # An unreadable document stays as it is until play gives its key a new value.
        before = self._stored | {key: self._stand_ins.get(key) for key in self.unreadable}
        return {
            key: documents.get(key) for key in {*before, *documents} if documents.get(key) != before.get(key)
        }

    def _remember(self, changes: Bodies) -> None:
        self._stored = {key: body for key, body in {**self._stored, **changes}.items() if body is not None}
        self.unreadable = [key for key in self.unreadable if key not in changes]
        self._foreseen = {}

    def _restore(self, changes: Bodies) -> None:
        self._remember(changes)
        self.moment = self._stored_moment()

    def _stored_moment(self) -> Moment[S]:
        self.unreadable = unreadable(self.game, self._stored)
        self._stand_ins = split(self.game.new_state()) if self.unreadable else {}
        readable = {key: body for key, body in self._stored.items() if key not in self.unreadable}
        return Moment(
            position=locate(self.game, readable),
            revision=self.revision,
            news=[],
            recent=[entry.event for entry in self.journal.entries(last=RECENT)],
            undo_label=self.undo_label,
            restored=True,
        )
