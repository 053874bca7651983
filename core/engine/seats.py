"""What one player may do from a screen of their own: only what is their character's to do.

Each `may` function gives what to enter, or refuses. Whatever belongs to nobody is the table's.
"""

from random import Random
from typing import Any

from core.base.message import Msg, Refusal
from core.engine.actions import Call, Step
from core.engine.answers import Answer, Overrule, SetEdge
from core.engine.board import Board
from core.engine.position import Position

_NAMES_WHO_ACTS = ("character", "fighter")


def step_owner(position: Position[Any], step: Step) -> str | None:
    """A choice of the story is everyone's, whoever then tries it."""
    return None if step.stakes else _seated(position, step.actor or _named_by(step.call))


def prompt_owner(position: Position[Any]) -> str | None:
    """The one who is asked. A question that names nobody goes to whoever began the action."""
    prompt, pending = position.prompt, position.pending
    if prompt is None or pending is None:
        return None
    return _seated(position, prompt.actor or _named_by(pending.call))


def awaited(position: Position[Any]) -> str | None:
    """Whose the highlighted answer or step is."""
    return prompt_owner(position) if position.prompt else step_owner(position, position.steps[0])


def tap_owner(position: Position[Any], meant: Call | Answer) -> str | None:
    return _seated(position, _named_by(meant)) if isinstance(meant, Call) else prompt_owner(position)


def may_take(position: Position[Any], seat: str | None, place: int) -> Step:
    step = _open_step(position, place)
    _check(seat, step_owner(position, step))
    return step


def may_answer(position: Position[Any], seat: str | None, answer: Answer) -> Answer:
    """Advantage and overruling are the table's rulings."""
    _check(seat, None if isinstance(answer, Overrule | SetEdge) else prompt_owner(position))
    assert position.prompt
    # Tried out here, so that a slip is told to the player and not to the whole table.
    position.prompt.record(answer, Random())
    return answer


def may_tap(position: Position[Any], seat: str | None, board: Board | None, cell: int) -> Call | Answer:
    if board is None or cell not in board.taps:
        raise Refusal(Msg("engine.pick_an_option"))
    meant = board.taps[cell]
    _check(seat, tap_owner(position, meant))
    return meant


class Ballot:
    """The players' votes on the story's choices. They bind nobody, and last while those choices are open."""

    def __init__(self) -> None:
        self._question: object = None
        self._votes: dict[str, Call] = {}

    def cast(self, position: Position[Any], seat: str | None, place: int) -> None:
        """A second vote for the same choice takes it back."""
        step = _open_step(position, place)
        _check(seat, _seated(position, seat) if step.stakes else None)
        assert seat
        self._follow(position)
        if self._votes.pop(seat, None) != step.call:
            self._votes[seat] = step.call

    def voters(self, position: Position[Any]) -> dict[int, list[str]]:
        """The characters who want each step, by its place."""
        self._follow(position)
        wanting = (
            (place, [seat for seat, call in self._votes.items() if call == step.call])
            for place, step in enumerate(position.steps)
        )
        return {place: seats for place, seats in wanting if seats}

    def _follow(self, position: Position[Any]) -> None:
        # Every scene's calls are alike, so its words tell it from the next.
        question = [(step.label, step.call) for step in position.steps if step.stakes]
        if question != self._question:
            self._question, self._votes = question, {}
        self._votes = {seat: call for seat, call in self._votes.items() if _seated(position, seat)}


def _named_by(call: Call) -> object:
    return next((call.args[name] for name in _NAMES_WHO_ACTS if name in call.args), None)


def _seated(position: Position[Any], figure: object) -> str | None:
    """The dead still have their last words."""
    return figure if isinstance(figure, str) and figure in position.state.characters else None


def _open_step(position: Position[Any], place: int) -> Step:
    if not 0 <= place < len(position.steps):
        raise Refusal(Msg("engine.pick_an_option"))
    step = position.steps[place]
    if step.blocked:
        raise Refusal(step.blocked)
    return step


def _check(seat: str | None, owner: str | None) -> None:
    if seat is None or seat != owner:
        raise Refusal(Msg("phones.not_yours"))
