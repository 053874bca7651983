"""Files that `core.exchange.exporting` wrote. Every field has a column, and cells are taken as they stand."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from core.base.message import LANGUAGES, Msg, Refusal, Text
from core.content.base import Origin
from core.content.creature import Creature
from core.content.table import Appearance, Row, Table
from core.exchange.readers.creature_list import STAT, read_challenge
from core.exchange.readers.decoding import tidy
from core.exchange.readers.finishing import check
from core.exchange.readers.grid import Grid, width
from core.exchange.readers.limits import MAX_FOLLOW_UPS, MAX_ROWS, MAX_TABLES
from core.exchange.readers.markup import unescaped
from core.exchange.readers.numbers import whole
from core.exchange.readers.ranges import read_rolls
from core.exchange.readers.report import Reading, at_most, fresh_id, quoted
from core.exchange.readers.table_dice import reach
from core.games import game_ids, load_game

Record = dict[str, str]

_TABLE_COLUMNS = {"table id", "dice"}
_CREATURE_COLUMNS = {"creature id", "game"}
_APPEARANCE = re.compile(r"(.*) × (\S+)")
_SEPARATED_FORMULA = re.compile('(?<=[;\t\n])\u2060(?=\u2060*[ "]*[=+@-])')


def is_exported_header(row: list[str]) -> bool:
    names = {name.strip().lower() for name in row}
    return names >= _TABLE_COLUMNS or names >= _CREATURE_COLUMNS


def read_exported(grid: Grid, reading: Reading) -> bool:
    """False for a grid that someone else made."""
    facts = {name: unescaped(value) for name, value in grid.facts.items()}
    start = next((p for p, row in enumerate(grid.rows[:50]) if is_exported_header([*row, *facts])), None)
    if start is None:
        return False
    header = [name.strip().lower() for name in grid.rows[start]]
    at_most(MAX_ROWS, len(grid.rows) - start - 1, "rows")
    records = [_record(header, row, grid) for row in reading.paced(grid.rows[start + 1 :]) if width(row)]
    if "creature id" in header:
        reading.report.creatures += [
            made for record in reading.paced(records) if (made := _creature(record, reading))
        ]
    else:
        _tables([facts | (records[0] if records else {}), *records[1:]], reading)
    return True


def _record(header: list[str], row: list[str], grid: Grid) -> Record:
    cells = (unescaped(text) if grid.markdown else _SEPARATED_FORMULA.sub("", text) for text in row)
    return {name: text for name, text in zip(header, cells, strict=False) if text}


def _text(record: Record, name: str) -> Text:
    forms = {
        language: record[column] for language in LANGUAGES if (column := f"{name} [{language}]") in record
    }
    return Text(forms or record.get(name, ""))


def _tables(records: list[Record], reading: Reading) -> None:
    tables: dict[str, Table] = {}
    table = None
    for record in reading.paced(records):
        name, table_id = _text(record, "table"), record.get("table id", "").strip()
        if table_id in tables:
            table = tables[table_id]
        elif table is None or table_id or (name and name != table.name):
            table = Table(
                id=table_id or fresh_id(),
                name=name,
                description=_text(record, "about"),
                origin=Origin.USER,
                game=record.get("game"),
                dice=record.get("dice", ""),
                rows=[],
                rerolls_gaps=record.get("rerolls gaps", "").strip().lower() == "yes",
                draws_once=record.get("draws once", "").strip().lower() == "yes",
                source=record.get("source", ""),
                licence=record.get("licence", ""),
            )
            tables[table.id] = table
        table.rows += _rows(record, table, reading)
    at_most(MAX_TABLES, len(tables) + len(reading.report.tables), "tables")
    for table in tables.values():
        if reach(table.dice):
            check(table, reading)
            reading.report.tables.append(table)
        else:
            reading.warn(Msg("importing.unusable_dice", table=table.name, written=quoted(table.dice)))


def _rows(record: Record, table: Table, reading: Reading) -> Iterator[Row]:
    text = _text(record, "result")
    written = record.get("roll") or " – ".join(record[edge] for edge in ("min", "max") if edge in record)
    low, high = whole(record.get("min", "")), whole(record.get("max", ""))
    rolls = read_rolls(written)
    spans = [(low, high)] if low is not None and high is not None else rolls.spans if rolls else []
    if not spans and (text or written):
        reading.warn(Msg("importing.bad_range", table=table.name, cell=quoted(written), text=text))
    listed = [part.strip() for part in record.get("creatures", "").split(";") if part.strip()]
    counted = [found.groups() if (found := _APPEARANCE.fullmatch(part)) else ("1", part) for part in listed]
    for low, high in spans:
        yield Row(
            min=low,
            max=high,
            text=text,
            description=_text(record, "description"),
            links=record.get("links", "").split(),
            rolls_again=min(max(whole(record.get("rolls again", "")) or 0, 0), MAX_FOLLOW_UPS),
            creatures=[Appearance(creature=creature, count=count) for count, creature in counted],
        )


def _creature(record: Record, reading: Reading) -> Creature | None:
    name, game = _text(record, "name"), record.get("game", reading.options.game).strip()
    if not name:
        reading.warn(Msg("importing.no_name", text=quoted(", ".join(record.values()))))
        return None
    if game not in game_ids():
        reading.warn(Msg("importing.unknown_game", name=name, game=quoted(game)))
        return None
    stats = {key.removeprefix(STAT): stat_value(text) for key, text in record.items() if key.startswith(STAT)}
    model = load_game(game).creature_stats
    fields = {field.lower(): field for field in model.model_fields}
    stats = {fields.get(key, key): value for key, value in stats.items()}
    try:
        model.checked(stats)
    except Refusal as refusal:
        reading.warn(Msg("importing.bad_stats", name=name, reason=refusal.reason))
        stats = {}
    creature = Creature(
        id=record.get("creature id", "").strip() or fresh_id(),
        name=name,
        description=_text(record, "description"),
        origin=Origin.USER,
        game=game,
        challenge=read_challenge(record["challenge"], name, reading) if "challenge" in record else None,
        habitat=_text(record, "habitat"),
        icon=record.get("icon", ""),
        drawing=record.get("drawing", ""),
        picture=record.get("picture"),
        stats=stats,
        source=record.get("source", ""),
        licence=record.get("licence", ""),
    )
    if "grammar" in record:
        try:
            return Creature.checked({**creature.as_json(), "grammar": stat_value(record["grammar"])})
        except Refusal:
            reading.warn(Msg("importing.bad_grammar", name=name))
    return creature


def stat_value(text: str) -> Any:
    """A cell holds JSON, or else a bare text."""
    with suppress(ValueError, RecursionError):
        value = json.loads(text.lower() if text in ("TRUE", "FALSE") else text)
        # What cannot be written as UTF-8 cannot be stored.
        json.dumps(value, ensure_ascii=False, allow_nan=False).encode()
        return value
    return tidy(text)
