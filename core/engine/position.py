"""Where a party stands: its state so far, the open question, and the steps on offer."""

import logging
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic

from core.base.message import Refusal
from core.engine.actions import Call, Step
from core.engine.documents import PENDING, Documents
from core.engine.events import Event
from core.engine.game import Game
from core.engine.overview import Overview
from core.engine.prompts import Prompt
from core.engine.replay import Pending, Replay, StaleAction
from core.engine.shelf import EmptyShelf
from core.engine.snapshot import Snapshot, snapshot_of
from core.engine.state import AnyState, S

log = logging.getLogger(__name__)


@dataclass
class Position(Generic[S]):
    game: Game[S]
    documents: Snapshot[S]
    state: S  # with the results of the action so far; for reading only
    steps: list[Step]  # none in mid-action; with no prompt, the first is highlighted
    prompt: Prompt | None = None
    pending: Pending | None = None  # the action that the prompt belongs to
    events: list[Event] = field(default_factory=list)  # of that action, not yet in the journal
    dropped: bool = False  # a stored action no longer fitted the rules

    @property
    def busy(self) -> bool:
        """An action is under way, and no other move may start."""
        return not self.steps

    @cached_property
    def overview(self) -> Overview:
        return self.game.overview(self.state)

    def corrections(self, figure: str | None = None) -> list[Step]:
        """The menu of a figure's card, or the party's."""
        return list(self.game.corrections(self.state, figure))


def new_pending(call: Call, state: AnyState) -> Pending:
    return Pending(action=call.action, args=call.args, switches=state.switches.as_json())


def locate(game: Game[S], stored: Documents) -> Position[S]:
    documents, dropped = snapshot_of(game, stored), False
    if PENDING in documents:
        try:
            return resumed(game, documents)
        except StaleAction:
            log.warning("Dropping an unfinished action", exc_info=True)
            documents, dropped = documents.after({PENDING: None}), True
    state = documents.view()
    position = between_actions(game, documents, state, list(game.steps(state)))
    position.dropped = dropped
    return position


def resumed(game: Game[S], documents: Snapshot[S]) -> Position[S]:
    try:
        pending = Pending.model_validate_json(documents[PENDING])
        replay = Replay(game, documents.draft(), pending, None, EmptyShelf())
        prompt = replay.until_prompt()
    except Exception as error:
        # Whatever a changed rule makes of old answers, the party must still open.
        raise StaleAction("it does not replay") from error
    if prompt is None:
        raise StaleAction("nothing is left to ask")
    return in_action(documents, replay, pending, prompt)


def in_action(documents: Snapshot[S], replay: Replay[S], pending: Pending, prompt: Prompt) -> Position[S]:
    game = replay.game
    if not replay.events and all(entry.only_adjusts for entry in pending.entries):
        # Picking a target commits nobody to the attack.
        before = documents.view()
        steps = game.steps(before)
        first = next(steps)
        if first.opens and not first.automatic and first.call == pending.call:
            return Position(game, documents, before, [first, *steps], prompt, pending)
    return Position(game, documents, documents.shown(replay.state), [], prompt, pending, replay.events)


def between_actions(game: Game[S], documents: Snapshot[S], state: S, steps: list[Step]) -> Position[S]:
    position = Position(game, documents, state, steps)
    if steps[0].opens:
        pending = new_pending(steps[0].call, state)
        replay = Replay(game, documents.draft(), pending, None, EmptyShelf())
        try:
            prompt = replay.until_prompt()
        except (StaleAction, Refusal):
            return position
        if prompt and not replay.events:
            position.prompt, position.pending = prompt, pending
    return position
