"""Cuts what was read to the lengths that the editors allow, and says so."""

from typing import Any

from core.base.limits import MAX_NAME_LENGTH, MAX_TEXT_LENGTH, clipped
from core.base.message import Msg, Text
from core.content.creature import Creature
from core.content.table import Table
from core.exchange.readers.report import Reading, quoted


def clip(item: Table | Creature, reading: Reading) -> None:
    def cut(value: Any, limit: int = MAX_TEXT_LENGTH) -> Any:
        if isinstance(value, Text):
            return Text(cut(value.raw, limit)) if any(len(form) > limit for form in value.forms()) else value
        if isinstance(value, dict):
            return {key: cut(one, MAX_NAME_LENGTH if key == "name" else limit) for key, one in value.items()}
        if isinstance(value, list):
            return [cut(one, limit) for one in value]
        if isinstance(value, str) and len(value) > limit:
            reading.warn(Msg("importing.clipped", text=quoted(value), limit=limit))
            return clipped(value, limit)
        return value

    item.name, item.description = cut(item.name, MAX_NAME_LENGTH), cut(item.description)
    item.source, item.licence = cut(item.source), cut(item.licence)
    if isinstance(item, Creature):
        item.habitat, item.stats = cut(item.habitat), cut(item.stats)
        return
    for row in item.rows:
        if any(len(form) > MAX_TEXT_LENGTH for form in (*row.text.forms(), *row.description.forms())):
            row.text, row.description = cut(row.text), cut(row.description)
