"""Changes to a table. Each gives a new table, or a refusal."""

import re
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from core.base.ids import new_id
from core.base.message import Msg, Refusal, Text
from core.content.base import Origin
from core.content.table import Row, Table
from core.dice.limits import MAX_SIDES
from core.dice.notation import parse
from core.dice.odds import odds
from core.dice.tree import Dice
from core.engine.prompts import clean_text
from core.engine.state import clean_name
from core.tables.checks import row_weights

_NUMBER = r"[+-]?[0-9]{1,9}"
_SPAN = re.compile(rf"(?P<low>{_NUMBER})(?:(?P<open>[+-])|(?:-|\.\.+)(?P<high>{_NUMBER}))?")
_DASHES = str.maketrans("−–—‐‑‒", "------")


def blank(name: str) -> Table:
    rows = [Row(min=face, max=face, text=Text()) for face in range(1, 7)]
    return Table(id=new_id(), name=Text(name), origin=Origin.USER, dice="1d6", rows=rows)


def copied(table: Table, name: Text) -> Table:
    return table.model_copy(update={"id": new_id(), "name": name, "origin": Origin.USER})


def renamed(table: Table, name: str) -> Table:
    return table.model_copy(update={"name": Text(clean_name(name))})


def described(table: Table, description: str) -> Table:
    return table.model_copy(update={"description": Text(clean_text(description))})


def retyped(text: Text, shown: str, typed: str) -> Text:
    """A text keeps its other languages unless it was changed."""
    return text if typed == shown else Text(clean_text(typed))


def with_dice(table: Table, dice: str) -> Table:
    return table.model_copy(update={"dice": parse(dice).text})


def with_row(table: Table, place: int, **changes: Any) -> Table:
    rows = list(table.rows)
    rows[place] = rows[place].model_copy(update=changes)
    return table.model_copy(update={"rows": rows})


def with_span(table: Table, place: int, typed: str) -> Table:
    """Typed as "4", "01-05", "96–00", "-3 – -1", or open-ended as "10+" and "2-"."""
    span = _SPAN.fullmatch("".join(typed.translate(_DASHES).split()))
    if not span:
        raise Refusal(Msg("tables.bad_span", text=typed[:40]))
    low, high = (
        100 if digits == "00" else int(digits) for digits in (span["low"], span["high"] or span["low"])
    )
    if span["open"] == "+":
        high = max(high, odds(table.dice).highest)
    elif span["open"] == "-":
        low = min(low, odds(table.dice).lowest)
    return with_row(table, place, min=min(low, high), max=max(low, high))


def with_new_row(table: Table) -> Table:
    """It takes the next total that the dice give. A single die that is full grows by a side."""
    after = max((row.max for row in table.rows), default=None)
    try:
        total = next((t for t in odds(table.dice).ways if after is None or t > after), (after or 0) + 1)
    except Refusal:
        total = (after or 0) + 1
    dice = _die(total) if _sides(table) == total - 1 and total <= MAX_SIDES else table.dice
    return table.model_copy(
        update={"dice": dice, "rows": [*table.rows, Row(min=total, max=total, text=Text())]}
    )


def without_row(table: Table, place: int) -> Table:
    return table.model_copy(update={"rows": table.rows[:place] + table.rows[place + 1 :]})


def with_weights(table: Table, wanted: Sequence[int]) -> Table:
    """One die with as many sides as the weights add up to, and the rows laid end to end on it."""
    ends = list(accumulate(max(weight, 1) for weight in wanted))
    if not ends:
        return table
    if ends[-1] > MAX_SIDES:
        raise Refusal(Msg("tables.too_heavy", limit=MAX_SIDES))
    rows = [
        row.model_copy(update={"min": before + 1, "max": end})
        for row, before, end in zip(table.rows, [0, *ends[:-1]], ends, strict=True)
    ]
    return table.model_copy(update={"dice": _die(ends[-1]), "rows": rows})


def with_weight(table: Table, place: int, typed: str) -> Table:
    if not re.fullmatch(r"0*[1-9][0-9]{0,8}", typed.strip()):
        raise Refusal(Msg("engine.number_between", low=1, high=MAX_SIDES))
    wanted = row_weights(table)
    wanted[place] = int(typed)
    return with_weights(table, wanted)


def _sides(table: Table) -> int | None:
    try:
        root = parse(table.dice).root
    except Refusal:
        return None
    return root.sides if isinstance(root, Dice) and root.plain and root.count == 1 else None


def _die(sides: int) -> str:
    return "1d066" if sides == 66 else f"1d{sides}"  # d66 is two d6
