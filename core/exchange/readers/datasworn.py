"""Datasworn 0.0.10 and 0.1: the oracles of a package, wherever they nest, and its truths."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from core.base.message import Msg
from core.exchange.readers.drafts import Draft, DraftRow, joined
from core.exchange.readers.json_values import Object, number_of, ranged_row, text_of
from core.exchange.readers.limits import MAX_FOLLOW_UPS
from core.exchange.readers.markup import Link, from_markdown
from core.exchange.readers.report import Reading

_EMBEDDED_TABLE = re.compile(r"\{\{table[^{}]*\}\}")
_ROW_LISTS = ("rows", "options", "features", "dangers", "denizens")
_HALVED = ("features", "dangers")  # a theme has the low rolls of a d100, and a domain the next ones

_Found = tuple[Draft, tuple[str, ...]]  # with the names of the collections around it


def tables(value: Any, reading: Reading) -> list[Draft]:
    by_id = {_id(text_of(one, "_id", "id")): one for one in _objects(value)}
    by_id.pop("", None)
    found = list(_walk(value, (), {}, by_id, reading))
    # A package has dozens of tables called "Feature" or "Peril": their collections tell them apart.
    for level in (1, 2):
        counts = Counter(draft.name for draft, _ in found)
        for draft, path in found:
            if counts[draft.name] > 1 and len(path) >= level:
                draft.name = f"{path[-level]}: {draft.name}"
    return [draft for draft, _ in found]


def _objects(value: Any) -> Iterator[Object]:
    """Those that have a name, and so may be named by their id elsewhere."""
    if isinstance(value, dict) and "name" in value:
        yield value
    for item in value.values() if isinstance(value, dict) else value:
        if isinstance(item, dict | list):
            yield from _objects(item)


def _walk(
    value: Any, path: tuple[str, ...], credit: Object, by_id: dict[str, Object], reading: Reading
) -> Iterator[_Found]:
    if isinstance(value, dict):
        own = value.get("_source", value.get("source"))
        credit = own if isinstance(own, dict) else value if "license" in value else credit
        for name in _ROW_LISTS:
            rows = _listed(value, name, by_id)
            if any(isinstance(row, dict) and _bounds(row) for row in rows):
                yield _table({**value, name: rows}, name, path, credit, reading), path
        if name := text_of(value, "name"):
            path = (*path, name)
    for item in value.values() if isinstance(value, dict) else value:
        if isinstance(item, dict | list):
            yield from _walk(item, path, credit, by_id, reading)


def _listed(owner: Object, member: str, by_id: dict[str, Object]) -> list[Any]:
    """A delve site rolls its features and its dangers on its theme and its domain together."""
    cards = [by_id.get(_id(text_of(owner, card)), {}) for card in ("theme", "domain")]
    holders = cards if member in _HALVED and member not in owner else [owner]
    rows = [
        row
        for one in holders
        if isinstance(listed := one.get(member), list)
        for row in listed[: 100 if one is not owner else None]
    ]
    return [_denizen(row, by_id) for row in rows] if member == "denizens" else rows


def _denizen(row: Any, by_id: dict[str, Object]) -> Any:
    if not isinstance(row, dict):
        return row
    npc = _id(text_of(row, "npc"))
    name = text_of(row, "name") or text_of(by_id.get(npc), "name")
    from_id = npc.rpartition("/")[2].replace("_", " ").title()
    # A site leaves some places for the players to fill.
    return {**row, "text": name or from_id or "—", "description": text_of(row, "frequency").replace("_", " ")}


def _bounds(row: Object) -> Any:
    roll = row.get("roll", row)
    if not isinstance(roll, dict):
        return roll
    return None if roll.get("min") is None and roll.get("max") is None else [roll.get("min"), roll.get("max")]


def _table(table: Object, member: str, path: tuple[str, ...], credit: Object, reading: Reading) -> Draft:
    own_id, name = _id(text_of(table, "_id", "id")), text_of(table, "name")
    rows = [row if isinstance(row, dict) else {"text": row} for row in table[member]]
    # Such a row is there to be read, and cannot be rolled.
    remarks = [
        _text(row, "text")[0] for row in rows if _bounds(row) is None and ("roll" in row or "min" in row)
    ]
    authors = credit.get("authors")
    names = [text_of(author, "name") for author in authors] if isinstance(authors, list) else []
    page = text_of(credit, "page")
    source = [text_of(credit, "title"), page and f"p. {page}", *names, text_of(credit, "url")]
    draft = Draft(
        name=name if member in ("rows", "options") else f"{name}: {member}",
        dice=text_of(table, "dice") or ("" if member in ("rows", *_HALVED) else "1d100"),
        rows=[
            _row(row, own_id)
            for row in reading.paced(rows)
            if _bounds(row) is not None or not ("roll" in row or "min" in row)
        ],
        description=joined(" › ".join(path), _text(table, "summary", "description")[0], *remarks),
        source=", ".join(filter(None, source)) or text_of(table, "source"),
        licence=text_of(credit, "license") or text_of(table, "licence"),
        keys=[own_id],
    )
    spans = [row.rolls for row in draft.rows if row.rolls]
    if member in _HALVED and spans and not draft.dice:
        low, high = min(span.low for span in spans), max(span.high for span in spans)
        draft.dice = f"1d{high - low + 1}" + (f"{low - 1:+}" if low != 1 else "")
        if (low, high) != (1, 100):
            reading.note(
                Msg("importing.part_of_d100", table=draft.title, low=low, high=high, dice=draft.dice)
            )
    return draft


def _row(row: Object, table_id: str) -> DraftRow:
    text, links = _text(row, "text", "result", "summary", "name", "description")
    details = [_text(row, name)[0] for name in ("text2", "text3", "description")]
    made = ranged_row(_bounds(row), text, joined(*(detail for detail in details if detail != text)))
    follow_ups = row.get("oracle_rolls")
    for follow_up in follow_ups if isinstance(follow_ups, list) else ():
        if isinstance(follow_up, dict):
            times = min(max(number_of(follow_up.get("number_of_rolls")) or 1, 1), MAX_FOLLOW_UPS)
            oracle = _id(text_of(follow_up, "oracle"))
            if oracle in ("", table_id):
                made.rolls_again = min(made.rolls_again + times, MAX_FOLLOW_UPS)
            else:
                made.links += [Link((oracle,), oracle, needed=not time) for time in range(times)]
    if not made.links and not made.rolls_again:
        made.links = links
    return made


def _text(owner: Object, *names: str) -> tuple[str, list[Link]]:
    return from_markdown(_EMBEDDED_TABLE.sub("", text_of(owner, *names)))


def _id(written: str) -> str:
    return written.removeprefix("datasworn:").removeprefix("id:")
