"""A moment as plain JSON, for any screen to draw.

It is made of the overview, the question and the steps, and never of the state, so it holds no secret.
Nor does it name an action: a screen answers with a step's place.
"""

from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from fractions import Fraction
from functools import cache
from typing import Any

from core.base.message import Msg, Passage, Text, Value, encode
from core.engine.actions import Call
from core.engine.board import Board
from core.engine.moment import Moment
from core.engine.position import Position
from core.engine.prompts import Amount, Choice, Prompt, Question
from core.engine.roll import Roll
from core.engine.seats import prompt_owner, step_owner, tap_owner

Word = Callable[[Value], Any]
_PLAIN = {type(None), bool, int, float, str}
_SAYINGS = (Msg, Text, Passage, Fraction)


def view_of(moment: Moment[Any], word: Word = encode) -> dict[str, Any]:
    """`word` gives the form of each message, text and chance. An answer to it must carry its revision."""
    position = moment.position
    return {
        "revision": moment.revision,
        "overview": serialised(position.overview, word),
        "prompt": position.prompt and _prompt(position.prompt, word) | {"owner": prompt_owner(position)},
        "steps": [serialised(step, word) | {"owner": step_owner(position, step)} for step in position.steps],
        "news": serialised(moment.news, word),
        "recent": serialised([*moment.recent, *position.events], word),
    }


def board_view(position: Position[Any], board: Board, word: Word = encode) -> dict[str, Any]:
    """All but its layout. `taps` lists the cells that each character may choose."""
    taps: dict[str, list[int]] = {}
    for cell, meant in board.taps.items():
        if owner := tap_owner(position, meant):
            taps.setdefault(owner, []).append(cell)
    return {
        "tokens": serialised(board.tokens, word),
        "taps": taps,
        "dotted": list(board.dotted),
        "choices": list(board.choices.items()),
        "pointing": serialised(board.pointing, word),
    }


def _prompt(prompt: Prompt, word: Word) -> dict[str, Any]:
    # A game may have prompts of its own, and each is one of these to a screen.
    kind = next(kind for kind in (Roll, Choice, Amount, Question) if isinstance(prompt, kind))
    shown: dict[str, Any] = {"kind": kind.__name__.lower(), **serialised(prompt, word)}
    if isinstance(prompt, Roll):
        shown |= {"all_dice": list(prompt.all_dice), "chance": serialised(prompt.chance, word)}
    if isinstance(prompt, Choice):
        shown["preselected"] = prompt.default()
    return shown


def serialised(thing: Any, word: Word = encode) -> Any:
    if thing.__class__ in _PLAIN:
        return thing
    if isinstance(thing, (list, tuple, range, set, frozenset)):
        return [serialised(item, word) for item in thing]
    if names := _field_names(thing.__class__):
        return {name: serialised(getattr(thing, name), word) for name in names}
    if isinstance(thing, _SAYINGS):
        return word(thing)
    if isinstance(thing, Call):
        return True
    if isinstance(thing, Enum):
        return thing.value
    if isinstance(thing, (str, int, float)):
        return thing
    if isinstance(thing, Mapping):
        return {key: serialised(item, word) for key, item in thing.items()}
    raise TypeError(f"a view cannot hold {thing!r}")


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind)) if is_dataclass(kind) else ()
