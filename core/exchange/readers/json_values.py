"""Values out of JSON that may be of any type."""

import json
from typing import Any

from core.exchange.readers.decoding import tidy
from core.exchange.readers.drafts import DraftRow
from core.exchange.readers.numbers import whole
from core.exchange.readers.ranges import between, read_rolls

Object = dict[str, Any]


def text_of(owner: Any, *names: str) -> str:
    """The first of these members that holds a text or a number."""
    for name in names if isinstance(owner, dict) else ():
        value = owner.get(name)
        if isinstance(value, str | int | float) and (text := tidy(str(value)).strip()):
            return text
    return ""


def number_of(value: Any) -> int | None:
    if isinstance(value, int) and abs(value) < 10**15:
        return int(value)
    return whole(str(value)) if isinstance(value, str | float) else None


def ranged_row(bounds: Any, text: str, description: str) -> DraftRow:
    """`bounds` is a pair of numbers, a number, or a range as people type it."""
    if isinstance(bounds, list) and len(bounds) == 2:
        low, high = number_of(bounds[0]), number_of(bounds[1])
        if low is not None and high is not None:
            return DraftRow(between(low, high), text, description, f"{low}–{high}" if low > high else "")
    if isinstance(bounds, str | int):
        return DraftRow(read_rolls(str(bounds)), text, description, tidy(str(bounds)))
    return DraftRow(None, text, description, "" if bounds is None else json.dumps(bounds))
