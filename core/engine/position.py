"""Where a party stands: its state so far, the open question, and the steps on offer."""

import logging
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic

from core.base.message import Refusal
from core.engine.actions import Call, Step
from core.engine.documents import PENDING, Documents, join
from core.engine.events import Event
from core.engine.game import Game
from core.engine.overview import Overview
from core.engine.prompts import Prompt
from core.engine.replay import Pending, Replay, StaleAction
from core.engine.shelf import EmptyShelf
from core.engine.state import AnyState, S

log = logging.getLogger(__name__)


@dataclass
class Position(Generic[S]):
    game: Game[S]
    documents: Documents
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


def locate(game: Game[S], documents: Documents) -> Position[S]:
    if PENDING not in documents:
        return _between_actions(game, documents)
    try:
        pending = Pending.model_validate_json(documents[PENDING])
        replay = Replay(game, join(game, documents), pending, None, EmptyShelf())
        prompt = replay.until_prompt()
        if prompt is None:
            raise StaleAction("nothing is left to ask")
    except Exception:
        # Whatever a changed rule makes of old answers, the party must still open.
        log.warning("Dropping an unfinished action", exc_info=True)
        position = _between_actions(game, {key: body for key, body in documents.items() if key != PENDING})
        position.dropped = True
        return position
    position = Position(game, documents, replay.state, [], prompt, pending, replay.events)
    if not replay.events and all(entry.only_adjusts for entry in pending.entries):
        # Picking a target commits nobody to the attack.
        before = join(game, documents)
        steps = list(game.steps(before))
        if steps[0].opens and not steps[0].automatic and steps[0].call == pending.call:
            position.state, position.steps = before, steps
    return position


def _between_actions(game: Game[S], documents: Documents) -> Position[S]:
    state = join(game, documents)
    position = Position(game, documents, state, list(game.steps(state)))
    highlighted = position.steps[0]
    if highlighted.opens:
        pending = new_pending(highlighted.call, state)
        replay = Replay(game, join(game, documents), pending, None, EmptyShelf())
        try:
            prompt = replay.until_prompt()
        except (StaleAction, Refusal):
            return position
        if prompt and not replay.events:
            position.prompt, position.pending = prompt, pending
    return position
