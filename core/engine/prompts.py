"""The questions that a rule can ask, other than a roll.

`record` turns a player's answer into the JSON that is stored, or refuses it. `fits` tells whether stored JSON
still answers the prompt.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from core.base.limits import MAX_TEXT_LENGTH
from core.base.message import Msg, Refusal, Value
from core.engine.answers import Answer, Chosen, Default, Numbers, Typed
from core.engine.state import storable


@dataclass(slots=True)
class Option:
    id: str  # where it equals a figure's id, a click on that figure picks it
    label: Value
    hint: "Value | None" = None
    blocked: Msg | None = None  # why it cannot be picked


@dataclass(slots=True, kw_only=True)
class Prompt:
    key: str  # stored with the answer, so that an answer never lands on another question
    title: Msg
    lines: Sequence[Value] = ()  # the sum behind the number, or the story behind the question
    hint: Msg | None = None  # one line of teaching
    actor: str | None = None  # the figure that is asked

    def record(self, answer: Answer, dice: Random) -> Any:
        raise NotImplementedError

    def fits(self, stored: Any) -> bool:
        raise NotImplementedError


@dataclass(slots=True, kw_only=True)
class Choice(Prompt):
    options: Sequence[Option]
    preselected: Sequence[str] | None = None  # else the first open option, or none of several
    several: bool = False
    on_board: bool = False  # picked on a game's own widget; the panel offers only the preselected one

    def default(self) -> list[str]:
        if self.preselected is not None:
            return list(self.preselected)
        return [] if self.several else [next(o.id for o in self.options if o.blocked is None)]

    def record(self, answer: Answer, dice: Random) -> list[str]:
        if isinstance(answer, Default):
            return self.default()
        if isinstance(answer, Chosen):
            for option in self.options:
                if option.blocked and option.id in answer.ids:
                    raise Refusal(option.blocked)
            if self.fits(list(answer.ids)):
                return list(answer.ids)
        raise Refusal(Msg("engine.pick_an_option"))

    def fits(self, stored: Any) -> bool:
        ids = [option.id for option in self.options]
        return (
            isinstance(stored, list)
            and (self.several or len(stored) == 1)
            and all(picked in ids and stored.count(picked) == 1 for picked in stored)
        )


@dataclass(slots=True, kw_only=True)
class Amount(Prompt):
    default: int
    minimum: int = 0
    maximum: int = 999

    def record(self, answer: Answer, dice: Random) -> int:
        if isinstance(answer, Default):
            return self.default
        if isinstance(answer, Numbers) and len(answer.values) == 1 and self.fits(answer.values[0]):
            return answer.values[0]
        raise Refusal(Msg("engine.number_between", low=self.minimum, high=self.maximum))

    def fits(self, stored: Any) -> bool:
        return isinstance(stored, int) and self.minimum <= stored <= self.maximum


@dataclass(slots=True, kw_only=True)
class Question(Prompt):
    """Free text, which may be left empty."""

    placeholder: Msg | None = None

    def record(self, answer: Answer, dice: Random) -> str:
        return clean_text(answer.text) if isinstance(answer, Typed) else ""

    def fits(self, stored: Any) -> bool:
        return isinstance(stored, str)


def clean_text(text: str) -> str:
    if len(text) > MAX_TEXT_LENGTH:
        raise Refusal(Msg("engine.long_text", limit=MAX_TEXT_LENGTH))
    return storable(text).strip()
