"""Foundry VTT RollTables, from v0.6 to v13: exported, from a compendium's source, or many in one file."""

from collections.abc import Iterator
from typing import Any

from core.base.message import Msg
from core.exchange.readers.drafts import Draft, DraftRow, number_rows
from core.exchange.readers.enrichers import from_foundry
from core.exchange.readers.json_values import Object, number_of, ranged_row, text_of
from core.exchange.readers.markup import Link
from core.exchange.readers.report import Reading, quoted


def tables(value: Any, reading: Reading) -> Iterator[Draft]:
    if isinstance(value, dict) and _is_table(value):
        yield _table(value, reading)
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            if isinstance(item, dict | list):
                yield from tables(item, reading)


def _is_table(value: Object) -> bool:
    results = value.get("results")
    if not isinstance(results, list):
        return False
    if "formula" in value or any(isinstance(row, dict) and "range" in row for row in results):
        return True
    return "name" in value and all(isinstance(row, str) or text_of(row, "text") for row in results)


def _table(table: Object, reading: Reading) -> Draft:
    results = [row if isinstance(row, dict) else {"text": row} for row in table["results"]]
    origins = (
        text_of(_member(table, "_stats"), "compendiumSource"),
        text_of(_member(table, "flags", "core"), "sourceId"),
    )
    draft = Draft(
        name=from_foundry(text_of(table, "name"))[0],
        dice=text_of(table, "formula"),
        rows=[_row(result) for result in reading.paced(results)],
        description=from_foundry(text_of(table, "description"))[0],
        source=text_of(table, "source", "author"),
        licence=text_of(table, "license", "licence"),
        rerolls_gaps=True,
        draws_once=table.get("replacement") is False,
        keys=[text_of(table, "_id"), *(origin.rpartition(".")[2] for origin in origins)],
    )
    if not results:
        reading.warn(Msg("importing.empty_table", table=quoted(draft.name)))
    elif not any(_bounds(result) for result in results):
        # Weights count only here: Foundry itself rolls by the ranges, and leaves old weights standing.
        number_rows(draft.rows, [max(number_of(result.get("weight")) or 1, 1) for result in results])
    return draft


def _member(owner: Any, *path: str) -> Any:
    for name in path:
        owner = owner.get(name) if isinstance(owner, dict) else None
    return owner


def _bounds(result: Object) -> Any:
    return result.get("range") or ([result["rangeL"], result.get("rangeH")] if "rangeL" in result else None)


def _row(result: Object) -> DraftRow:
    # Up to v12 a result has `text`. In v13 it has a `name`, a `description`, or both.
    text, links = from_foundry(text_of(result, "name", "text"))
    description, more = from_foundry(text_of(result, "description"))
    if not text or text == description:
        text, description, more = description, "", [] if text else more
    row = ranged_row(_bounds(result), text, description)
    row.links = links + more
    address = text_of(result, "documentUuid")
    collection = text_of(result, "documentCollection", "collection")
    target = address.rpartition(".")[2] or text_of(result, "documentId", "resultId")
    is_text = text_of(result, "type").lower() in ("0", "text")
    if not is_text and ("RollTable." in address or collection == "RollTable"):
        row.links.append(Link((target, text), text, needed=True))
    elif not is_text and target:
        # A compendium's name does not say what it holds; only the id tells a table from an item.
        row.links.append(Link((target,), text))
    return row
