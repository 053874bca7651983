"""From one thing that a player enters to the next question, with the automatic steps between."""

from collections.abc import Mapping
from random import Random
from typing import Generic

from core.base.message import Msg, Refusal
from core.engine.actions import Call, Kind
from core.engine.answers import Answer
from core.engine.documents import PENDING, Changes
from core.engine.events import Event
from core.engine.position import Position, between_actions, in_action, locate, new_pending, resumed
from core.engine.replay import Entry, Pending, Replay, StaleAction
from core.engine.shelf import Shelf
from core.engine.state import S

# Past this the next automatic step waits for a key, so that a stalemate cannot freeze the window.
MAX_AUTOMATIC_STEPS = 200


class Transition(Generic[S]):
    """Takes one input, and leaves the position that it started from as it was."""

    position: Position[S]  # where the input leads

    def __init__(self, position: Position[S], dice: Random, shelf: Shelf) -> None:
        self._start = position
        self._game = position.game
        self._dice = dice
        self._shelf = shelf
        self._written: set[str] = set()
        self.documents = position.documents
        self.action = ""  # the one that the input belongs to
        self.finished: list[Event] = []  # for the journal
        self.news: list[Event] = []  # all that happened for the first time, in unfinished actions too

    @property
    def changes(self) -> Changes:
        before, now = self._start.documents, self.documents
        return {key: now.get(key) for key in sorted(self._written) if now.get(key) != before.get(key)}

    def start(self, call: Call) -> None:
        position, self.action = self._start, call.action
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
        prompt, pending = self._start.prompt, self._start.pending
        if prompt is None or pending is None:
            raise Refusal(Msg("engine.nothing_asked"))
        self.action = next((e.key for e in reversed(pending.entries) if e.correction), pending.action)
        self._add(Entry(key=prompt.key, value=prompt.record(answer, self._dice)))

    def _keep_selections(self) -> None:
        """A roll's target and advantage outlast a note or a correction, if that roll is still next."""
        before = self._start.pending
        if before is None or not before.entries or PENDING in self.documents:
            return
        pending = new_pending(before.call, self.position.state)
        pending.entries = before.entries
        try:
            after = resumed(self._game, self.documents.after({PENDING: pending.model_dump_json()}))
        except StaleAction:
            return
        if not after.busy:
            self._written.add(PENDING)
            self.documents, self.position = after.documents, after

    def _add(self, entry: Entry) -> None:
        pending = self._start.pending
        assert pending is not None
        longer = pending.model_copy(update={"entries": [*pending.entries, entry]})
        self._continue(longer, already_seen=len(self._start.events))

    def _aside(self, call: Call) -> None:
        state = self.documents.draft()
        replay = Replay(self._game, state, new_pending(call, state), self._dice, self._shelf)
        replay.run(call)
        self._write(self.documents.changes_in(state) | ({} if self._start.busy else {PENDING: None}))
        self.finished = self.news = replay.events
        self.position = locate(self._game, self.documents) if self.changes else self._start
        if self.changes and self.position.dropped:
            raise RuntimeError("an aside has changed what the action under way rests on")

    def _continue(self, pending: Pending, already_seen: int) -> None:
        for left in reversed(range(MAX_AUTOMATIC_STEPS)):
            replay = Replay(self._game, self.documents.draft(), pending, self._dice, self._shelf)
            prompt = replay.until_prompt()
            self.news += replay.events[already_seen:]
            if prompt is not None:
                self._write({PENDING: pending.model_dump_json()})
                self.position = in_action(self.documents, replay, pending, prompt)
                return
            self._write(self.documents.changes_in(replay.state) | {PENDING: None})
            self.finished += replay.events
            state = self.documents.view()
            steps = self._game.steps(state)
            step = next(steps)
            if not (step.automatic and left):
                self.position = between_actions(self._game, self.documents, state, [step, *steps])
                return
            pending, already_seen = new_pending(step.call, state), 0

    def _write(self, changes: Mapping[str, str | None]) -> None:
        self.documents = self.documents.after(changes)
        self._written.update(changes)
