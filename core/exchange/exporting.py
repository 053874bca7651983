"""Tables and creatures as CSV and Markdown, which `importing.exported` reads back."""

import csv
import json
import re
from collections.abc import Iterable, Sequence
from io import StringIO
from typing import Any

from core.base.message import LANGUAGES, Text
from core.content.creature import Creature
from core.content.table import Row, Table
from core.exchange.readers.creature_list import STAT
from core.exchange.readers.exported import Record, stat_value
from core.exchange.readers.grid import guarded

# Where a spreadsheet that splits at semicolons or tabs would find a formula inside a cell.
_SEPARATED_FORMULA = re.compile('(?<=[;\t\n])(?=\u2060*[ "]*[=+@-])')
_MARKUP = re.compile(r"[\\|*_`\[\]<>&#~$%=]")
_EDGE_SPACE = re.compile(r"\A\s|\s\Z")
_TABLE_ORDER = "table, dice, roll, min, max, result, description, links, rolls again, creatures, about, game"
_CREATURE_ORDER = "name, challenge, habitat, description, stats, game, icon, picture, grammar, drawing"
_LAST = "rerolls gaps, draws once, source, licence, table id, creature id"


def tables_as_csv(tables: Sequence[Table]) -> str:
    """A table's own fields stand on its first row. Two columns keep a range from turning into a date."""
    records = []
    for table in tables:
        rows = [{"min": str(row.min), "max": str(row.max), **_row(row)} for row in table.rows] or [{}]
        name = _text("table", table.name)
        records += [_table(table) | rows[0], *(name | row for row in rows[1:])]
    return _csv(records, _columns(records, _TABLE_ORDER, "dice", "table id"))


def tables_as_markdown(tables: Sequence[Table], language: str) -> str:
    parts = []
    for table in tables:
        facts = [f"- {name}: {_escaped(value)}" for name, value in _table(table).items() if value]
        records = [{"roll": _span(row), **_row(row)} for row in table.rows]
        grid = _pipe_table(records, _columns(records, _TABLE_ORDER, "roll"))
        parts.append("\n".join([f"## {_escaped(table.name.get(language))}", "", *facts, "", grid]))
    return "\n".join(parts)


def creatures_as_csv(creatures: Sequence[Creature]) -> str:
    records = [_creature(creature) for creature in creatures]
    return _csv(records, _columns(records, _CREATURE_ORDER, "game", "creature id"))


def creatures_as_markdown(creatures: Sequence[Creature]) -> str:
    records = [_creature(creature) for creature in creatures]
    return _pipe_table(records, _columns(records, _CREATURE_ORDER, "game", "creature id"))


def _text(name: str, text: Text) -> Record:
    if isinstance(text.raw, str):
        return {name: text.raw}
    return {f"{name} [{language}]": text.raw[language] for language in LANGUAGES if language in text.raw}


def _table(table: Table) -> Record:
    return {
        **_text("table", table.name),
        "dice": table.dice,
        **_text("about", table.description),
        "game": table.game or "",
        "rerolls gaps": "yes" if table.rerolls_gaps else "",
        "draws once": "yes" if table.draws_once else "",
        "source": table.source,
        "licence": table.licence,
        "table id": table.id,
    }


def _span(row: Row) -> str:
    dash = " to " if row.min < 0 else "–"
    return str(row.min) if row.min == row.max else f"{row.min}{dash}{row.max}"


def _row(row: Row) -> Record:
    return {
        **_text("result", row.text),
        **_text("description", row.description),
        "links": " ".join(row.links),
        "rolls again": str(row.rolls_again or ""),
        "creatures": "; ".join(f"{one.count} × {one.creature}" for one in row.creatures),
    }


def _creature(creature: Creature) -> Record:
    return {
        **_text("name", creature.name),
        "challenge": "" if creature.challenge is None else repr(float(creature.challenge)).removesuffix(".0"),
        **_text("habitat", creature.habitat),
        **_text("description", creature.description),
        **{STAT + name: _stat(value) for name, value in creature.stats.items()},
        "game": creature.game,
        "icon": creature.icon,
        "picture": creature.picture or "",
        "drawing": creature.drawing,
        "grammar": json.dumps(creature.grammar, ensure_ascii=False) if creature.grammar else "",
        "source": creature.source,
        "licence": creature.licence,
        "creature id": creature.id,
    }


def _stat(value: Any) -> str:
    if isinstance(value, str) and value and stat_value(value) == value:
        return value
    return json.dumps(value, ensure_ascii=False)


def _columns(records: Iterable[Record], order: str, *always: str) -> list[str]:
    """Those that hold anything."""
    used = dict.fromkeys([*always, *(name for record in records for name, value in record.items() if value)])
    places = f"{order}, {_LAST}".split(", ")
    return sorted(used, key=lambda name: places.index(re.split(r" \[|\.", name)[0]))


def _csv(records: Iterable[Record], columns: list[str]) -> str:
    out = StringIO()
    writer = csv.writer(out)
    writer.writerow(columns)
    for record in records:
        writer.writerow(guarded(_SEPARATED_FORMULA.sub("\u2060", record.get(name, ""))) for name in columns)
    # Without the mark, Excel takes UTF-8 for the system's old encoding.
    return "\ufeff" + out.getvalue()


def _escaped(text: str) -> str:
    text = _MARKUP.sub(r"\\\g<0>", text).replace("\n", "<br>")
    text = _EDGE_SPACE.sub(lambda space: f"&#{ord(space[0])};", text)
    # A Markdown table gets pasted into spreadsheets too.
    return f"\\{text}" if text.startswith(("+", "-", "@")) else text


def _pipe_table(records: Iterable[Record], columns: list[str]) -> str:
    rows = [[_escaped(record.get(name, "")) for name in columns] for record in records]
    return "".join(f"| {' | '.join(row)} |\n" for row in [columns, ["---"] * len(columns), *rows])
