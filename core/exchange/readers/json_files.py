"""JSON: parses it, and hands each table in it to the reader of its format."""

import json
import re
from collections.abc import Iterator
from typing import Any

from core.base.message import Msg, Refusal
from core.exchange.readers import datasworn, foundry
from core.exchange.readers.drafts import Draft
from core.exchange.readers.limits import MAX_DEPTH, MAX_ROWS
from core.exchange.readers.report import Reading, at_most, quoted

_START = re.compile(
    r'(?>(?:\s|//[^\n]*+|/\*(?>(?:[^*]|\*(?!/))*)\*/)*)(?=\{\s*+(?:["\'}/]|\w+:|$)|\[\s*+(?:[{"\]]|[0-9]++\s*+,|\[\s*+[\[{"\]]|$))'
)
_SPACE = re.compile(r"\s*")


def is_json(text: str) -> bool:
    return bool(_START.match(text))


def read_json(text: str, reading: Reading) -> list[Draft]:
    values = list(_values(text))
    _check_depth(values, reading)
    drafts = [*foundry.tables(values, reading), *datasworn.tables(values, reading)]
    if not drafts:
        raise Refusal(Msg("importing.other_json"))
    return drafts


def _values(text: str) -> Iterator[Any]:
    """One value, or one to a line as in Foundry's older compendium packs."""
    start = _START.match(text)
    place, decoder = start.end() if start else 0, json.JSONDecoder(strict=False)
    while place < len(text):
        try:
            value, place = decoder.raw_decode(text, place)
        except RecursionError:
            raise Refusal(Msg("importing.too_many.levels", limit=MAX_DEPTH)) from None
        except json.JSONDecodeError as error:
            near = quoted(text[max(error.pos - 20, 0) : error.pos + 20])
            raise Refusal(Msg("importing.bad_json", line=error.lineno, text=near)) from error
        except ValueError as error:
            raise Refusal(Msg("importing.huge_number")) from error
        yield value
        space = _SPACE.match(text, place)
        place = space.end() if space else place


def _check_depth(level: list[Any], reading: Reading) -> None:
    depth, reading.expected = 0, 1
    while level := [value for value in level if isinstance(value, dict | list)]:
        depth += 1
        at_most(MAX_DEPTH, depth, "levels")
        at_most(MAX_ROWS, max((len(value) for value in level if isinstance(value, list)), default=0), "rows")
        reading.expected += 2 * len(level)
        level = [item for value in level for item in (value.values() if isinstance(value, dict) else value)]
