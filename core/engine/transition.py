"""From one thing that a player enters to the next question, with the automatic steps between."""

from random import Random
from typing import Generic

from core.base.message import Msg, Refusal
from core.engine.actions import Call, Kind
from core.engine.answers import Answer
from core.engine.documents import PENDING, join, split
from core.engine.events import Event
from core.engine.position import Position, locate, new_pending
from core.engine.replay import Entry, Pending, Replay
from core.engine.shelf import Shelf
from core.engine.state import S

# Past this the next automatic step waits for a key, so that a stalemate cannot freeze the window.
MAX_AUTOMATIC_STEPS = 200


class Transition(Generic[S]):
    """Works on its own copy of the documents. After a refusal or an error it is thrown away."""

    def __init__(self, position: Position[S], dice: Random, shelf: Shelf) -> None:
        self._position = position
        self._game = position.game
        self._dice = dice
        self._shelf = shelf
        self.documents = dict(position.documents)
        self.finished: list[Event] = []  # for the journal
        self.news: list[Event] = []  # all that happened for the first time, in unfinished actions too

    def start(self, call: Call) -> None:
        position = self._position
        kind = self._game.actions[call.action].kind
        if kind is Kind.ASIDE:
            self._aside(call)
        elif not position.busy:
            self._continue(new_pending(call, position.state), already_seen=0)
        elif kind is Kind.CORRECTION:
            self._add(Entry(key=call.action, value=call.args, correction=True))
        else:
            raise Refusal(Msg("engine.finish_first"))
        if kind is not Kind.MOVE and not position.busy:
            self._keep_selections()

    def answer(self, answer: Answer) -> None:
        prompt = self._position.prompt
        if prompt is None:
            raise Refusal(Msg("engine.nothing_asked"))
        self._add(Entry(key=prompt.key, value=prompt.record(answer, self._dice)))

    def _keep_selections(self) -> None:
        """A roll's target and advantage outlast a note or a correction, if that roll is still next."""
        before = self._position.pending
        if before is None or not before.entries or PENDING in self.documents:
            return
        pending = new_pending(before.call, join(self._game, self.documents))
        pending.entries = before.entries
        documents = self.documents | {PENDING: pending.model_dump_json()}
        after = locate(self._game, documents)
        if not (after.busy or after.dropped):
            self.documents = documents

    def _add(self, entry: Entry) -> None:
        pending = self._position.pending
        assert pending is not None
        longer = pending.model_copy(update={"entries": [*pending.entries, entry]})
        self._continue(longer, already_seen=len(self._position.events))

    def _aside(self, call: Call) -> None:
        state = join(self._game, self.documents)
        replay = Replay(self._game, state, new_pending(call, state), self._dice, self._shelf)
        replay.run(call)
        waiting = {PENDING: self.documents[PENDING]} if self._position.busy else {}
        self.documents = split(state) | waiting
        self.finished = self.news = replay.events

    def _continue(self, pending: Pending, already_seen: int) -> None:
        for _ in range(MAX_AUTOMATIC_STEPS):
            replay = Replay(self._game, join(self._game, self.documents), pending, self._dice, self._shelf)
            prompt = replay.until_prompt()
            self.news += replay.events[already_seen:]
            if prompt is not None:
                self.documents[PENDING] = pending.model_dump_json()
                return
            self.documents = split(replay.state)
            self.finished += replay.events
            step = next(self._game.steps(replay.state))
            if not step.automatic:
                return
            pending, already_seen = new_pending(step.call, replay.state), 0
