"""CSV, with commas, semicolons, tabs or pipes."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from core.base.message import Msg
from core.exchange.readers import words
from core.exchange.readers.creature_list import is_creature_header
from core.exchange.readers.exported import is_exported_header
from core.exchange.readers.grid import Grid, unguarded, width
from core.exchange.readers.leads import Lead, lead
from core.exchange.readers.limits import MAX_CELLS, MAX_COLUMNS, MAX_ROWS
from core.exchange.readers.ranges import holds_rolls, in_sequence, read_rolls
from core.exchange.readers.report import Kind, Reading, at_most, quoted
from core.exchange.readers.table_dice import header_dice

SEPARATORS = "\t|;,"
_DECLARED = re.compile(r'\s*"?sep=([^\n"])"?[^\w\n]*\n', re.I)
_GAP = re.compile(" {2,}")
_SAMPLE_ROWS = 300
_SAMPLE_LENGTH = 200_000


def as_grid(text: str, reading: Reading) -> Grid | None:
    """None for a text that has no columns."""
    declared = _DECLARED.match(text)
    separator = declared[1] if declared else _separator(text, reading.options.kind is Kind.CREATURES)
    if separator is None:
        return _aligned(text)
    text = text[declared.end() if declared else 0 :]
    rows, cells, written = [], 0, 0
    swallowed = re.compile(rf"\n[0-9]+(?:[-–][0-9]+)?{re.escape(separator)}")
    for row in reading.paced(_records(text, separator)):
        cells += len(row)
        at_most(MAX_CELLS, cells, "cells")
        at_most(MAX_COLUMNS, width(row), "columns")
        at_most(MAX_ROWS, written, "rows")
        written += any(row)
        rows.append(row)
        if suspect := next((cell for cell in row if "\n" in cell and swallowed.search(cell)), None):
            reading.warn(Msg("importing.stray_quote", text=quoted(suspect)))
    return Grid(rows, separator=separator)


def _aligned(text: str) -> Grid | None:
    """Three or more columns that are lined up with spaces."""
    rows = [_GAP.split(line.strip()) for line in text.split("\n") if line.strip()]
    body = rows[-max(len(rows) - 1, 2) :]
    if len(body) < 2 or {len(row) for row in body} != {len(body[0])} or not 3 <= len(body[0]) <= MAX_COLUMNS:
        return None
    return Grid(rows)


def _records(text: str, separator: str) -> Iterator[list[str]]:
    # The csv module lets a quote that is never closed swallow the rest of the file, and eats those of
    # a result such as: "Halt!" cries a guard. Here a cell is quoted only if the quotes enclose all of it.
    sign = re.escape(separator)
    field = re.compile(rf'(?: *+"((?:[^"]++|"")*+)" *+|([^{sign}\n]*+))({sign}|\n|\Z)')
    row: list[str] = []
    for found in field.finditer(text):
        row.append(unguarded(found[2] if found[1] is None else found[1].replace('""', '"')))
        if found[3] != separator:
            yield row
            row = []
            if not found[3]:
                return
        elif len(row) > 20 * MAX_COLUMNS:
            at_most(MAX_COLUMNS, len(row), "columns")


def _separator(text: str, expects_columns: bool) -> str | None:
    sample = text.lstrip("\n")[:_SAMPLE_LENGTH]
    lines = [line for line in sample.split("\n") if line.strip()][:_SAMPLE_ROWS]
    leads = [found for line in lines if (found := lead(line))]
    reads_as_text = sum(bool(found.text) for found in leads) * 2 > len(lines)
    scores = {}
    for separator in SEPARATORS:
        if separator in sample:
            rows = list(islice(filter(width, _records(sample, separator)), _SAMPLE_ROWS))
            if not _cuts_ranges(separator, rows, leads):
                scores[separator] = _score(rows, separator, reads_as_text, expects_columns)
    best = max(scores, key=scores.__getitem__, default=None)
    return best if best and scores[best][0] else None


def _cuts_ranges(separator: str, rows: list[list[str]], leads: list[Lead]) -> bool:
    """It is part of the range in "1;1-2 Goblins" and "1, 2 Goblins", but not in "1,3 goblins"."""
    firsts = [rolls for row in rows if len(row) > 1 and (rolls := read_rolls(row[0]))]
    if not firsts or sum(separator in found.written for found in leads) < len(firsts):
        return False
    if len(set(firsts)) < len(firsts):
        return True
    return len(firsts) < len(leads) or in_sequence([one.rolls for one in leads if one.rolls]) > in_sequence(
        firsts
    )


def _score(
    rows: list[list[str]], separator: str, reads_as_text: bool, expects_columns: bool
) -> tuple[int, int]:
    """How sure it is that the rows are rightly split, from 0 to 4, and a measure to settle ties."""
    split = [row for row in rows if len(row) > 1]
    for row in split[:50]:
        if is_exported_header(row) or is_creature_header(row):
            return 4, len(row)
    ranged: Counter[int] = Counter()
    lengths: Counter[int] = Counter()
    for row in split:
        for column, cell in enumerate(row):
            if holds_rolls(cell):
                ranged[column] += 1
                lengths[column] += len(cell.strip())
    headed = any(
        header_dice(cell) is not None or words.among(cell, words.WEIGHT | words.RESULT)
        for row in split[:5]
        for cell in row
    )
    column, count = max(ranged.items(), key=lambda item: (item[1], -item[0]), default=(0, 0))
    if (
        count
        and headed
        and count * 4 >= len(rows)
        and not (reads_as_text and column and count < len(split) - 5)
    ):
        return 3, lengths[column]
    if count and count * 2 >= len(rows) - 2 and count * 2 >= len(split):
        return (2, lengths[column]) if column == 0 or not reads_as_text else (0, 0)
    usual, alike = max(Counter(map(len, split)).items(), key=lambda item: item[1], default=(0, 0))
    if alike * 5 < len(rows) * 4 - 8 or alike * 2 <= len(rows) or (reads_as_text and not expects_columns):
        return 0, 0
    is_prose = separator in ",;" and sum(row[1].startswith(" ") for row in split) * 2 > len(split)
    return (0, 0) if is_prose and not headed and not expects_columns else (1, usual)
