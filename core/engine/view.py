"""A moment as plain JSON, for any screen to draw.

It is made of the overview, the question and the steps, and never of the state, so it holds no secret.
"""

from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from fractions import Fraction
from typing import Any

from core.base.message import Msg, Passage, Text, Value, encode
from core.engine.actions import Call
from core.engine.moment import Moment
from core.engine.prompts import Prompt
from core.engine.roll import Roll


def view_of(moment: Moment[Any], word: Callable[[Value], Any] = encode) -> dict[str, Any]:
    """`word` gives the form of each message, text and chance. An answer to it must carry its revision."""
    position = moment.position
    return {
        "revision": moment.revision,
        "overview": serialised(position.overview, word),
        "prompt": position.prompt and _prompt(position.prompt, word),
        "steps": serialised(position.steps, word),
        "news": serialised(moment.news, word),
        "recent": serialised([*moment.recent, *position.events], word),
    }


def _prompt(prompt: Prompt, word: Callable[[Value], Any]) -> dict[str, Any]:
    shown: dict[str, Any] = {"kind": type(prompt).__name__.lower(), **serialised(prompt, word)}
    if isinstance(prompt, Roll):
        shown |= {"all_dice": list(prompt.all_dice), "chance": serialised(prompt.chance, word)}
    return shown


def serialised(thing: object, word: Callable[[Value], Any] = encode) -> Any:
    if isinstance(thing, Enum):
        return thing.value
    if thing is None or isinstance(thing, str | int | float):
        return thing
    if isinstance(thing, Msg | Text | Passage | Fraction):
        return word(thing)
    if isinstance(thing, Call):
        return {"action": thing.action, "args": thing.args}
    if is_dataclass(thing):
        return {field.name: serialised(getattr(thing, field.name), word) for field in fields(thing)}
    if isinstance(thing, Mapping):
        return {key: serialised(item, word) for key, item in thing.items()}
    if isinstance(thing, list | tuple | range | set | frozenset):
        return [serialised(item, word) for item in thing]
    raise TypeError(f"a view cannot hold {thing!r}")
