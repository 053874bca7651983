"""Finds the tables that stand above one another in a grid, each with its title and header."""

from dataclasses import dataclass, field

from core.exchange.readers import words
from core.exchange.readers.drafts import add_credit, credit
from core.exchange.readers.grid import Grid, cell, width
from core.exchange.readers.numbers import DASHES, whole
from core.exchange.readers.ranges import holds_rolls, in_sequence, read_rolls
from core.exchange.readers.report import Reading
from core.exchange.readers.table_dice import header_dice, title_dice

_SAMPLE = 400
_NO_RANGES = words.WEIGHT | words.CHANCE | words.HIGHEST | words.MEASURE


@dataclass
class Block:
    above: list[list[str]]  # titles and remarks
    header: list[str]
    columns: list[int]  # those that hold ranges, as far as is known; none for a plain list
    rows: list[list[str]] = field(default_factory=list)


def filled(row: list[str]) -> list[str]:
    return [text for text in map(str.strip, row) if text]


def find_blocks(grid: Grid, credits: dict[str, str], reading: Reading) -> list[Block]:
    rows = [row for row in grid.rows if not _is_credit(row, credits)]
    main = _range_column([row for row in rows if width(row)][:_SAMPLE])
    if main is None:
        return _plain_list(grid, [row for row in rows if width(row)])
    blocks: list[Block] = []
    pending: list[list[str]] = []  # what has come since the last row with a range
    after_gap = False
    for row in reading.paced(rows):
        if not width(row):
            after_gap = True
            continue
        block = blocks[-1] if blocks else None
        known = block.columns if block else [main]
        named = [] if holds_rolls(cell(row, known[0])) else _named_columns(row)
        if named and (named[0] <= known[0] or not block or not block.rows or known[0] in named):
            if block and not block.rows:
                pending = [*blocks.pop().above, block.header, *pending]
            blocks.append(Block(pending, row, named))
        elif not _is_row(row, known):
            pending.append(row)
            continue
        elif block and not ((pending or after_gap) and _restarts(block, row)):
            block.rows += [*pending, row]
        else:
            is_headed = pending and (
                len(filled(pending[-1])) > 1 or grid.header_first or _heads(pending[-1], main)
            )
            header = pending.pop() if is_headed else []
            blocks.append(Block(pending, header, known, [row]))
        pending, after_gap = [], False
    if blocks:
        blocks[-1].rows += pending
    return blocks


def _is_row(row: list[str], columns: list[int]) -> bool:
    """Where several dice share a table, a row has a dash or nothing under those that cannot reach it."""
    first = next((text for text in row[columns[0] :] if text.strip(DASHES + " ")), "")
    is_mistyped = (
        cell(row, columns[0])[:1].isdigit() and not any(map(str.isalpha, first)) and len(filled(row)) > 1
    )
    return is_mistyped or holds_rolls(first) or any(holds_rolls(cell(row, column)) for column in columns)


def _is_credit(row: list[str], credits: dict[str, str]) -> bool:
    texts = filled(row)
    if not texts or ":" not in texts[0] or len(texts) > 3:
        return False
    found = credit(" ".join(texts) if texts[0].endswith(":") else ", ".join(texts))
    if found:
        add_credit(credits, *found)
    return bool(found)


def _named_columns(row: list[str]) -> list[int]:
    """The columns that this row heads with dice, "Roll" or "Min"."""
    named = [
        column
        for column, text in enumerate(row)
        if text and (header_dice(text) is not None or words.among(text, words.LOWEST))
    ]
    return named if len(filled(row)) > 1 else []


def _heads(row: list[str], main: int) -> bool:
    """A lone "Result" over the second column is a header; a lone "Loot" over the first is a title."""
    return main == 0 and not cell(row, 0)


def _restarts(block: Block, row: list[str]) -> bool:
    column = block.columns[0]
    first, this = (
        read_rolls(cell(block.rows[0], column)) if block.rows else None,
        read_rolls(cell(row, column)),
    )
    last = read_rolls(cell(block.rows[-1], column)) if block.rows else None
    return bool(
        first
        and this
        and last
        and first.low < last.low
        and this.low <= max(first.low, 3) <= last.low
        and this.low < last.low
    )


def _range_column(rows: list[list[str]]) -> int | None:
    """The first column whose numbers are rolls: its header says so, or they run on as rolls do."""
    for place, row in enumerate(rows[:50]):
        for column in _named_columns(row):
            if any(holds_rolls(cell(below, column)) for below in rows[place + 1 : place + 4]):
                return column
    first_used = min((next(c for c, text in enumerate(row) if text.strip()) for row in rows), default=0)
    for column in range(max(map(len, rows), default=0)):
        cells = [text for row in rows if (text := cell(row, column)).strip(DASHES)]
        if any(words.among(text, _NO_RANGES) for text in cells[:3]):
            continue
        ranged = [text for text in cells if holds_rolls(text)]
        if not ranged or len(ranged) * 2 < len(cells) - 2 or len(ranged) * 4 < len(rows) - 4:
            continue
        rolls = [found for text in ranged if (found := read_rolls(text))]
        rises = [one.low for one in rolls] == sorted({one.low for one in rolls})
        has_spans = any(whole(text) is None for text in ranged)
        runs_on = in_sequence(rolls) >= 0.5 and len(ranged) > 1
        if column == first_used and (runs_on or rises or has_spans):
            return column
        # Further right stand prices and counts, which may well be 1, 2 and 3 under a header of their own.
        is_headed = not holds_rolls(cells[0]) and not words.among(cells[0], words.COUNT)
        if runs_on and (has_spans or (rises and not is_headed)):
            return column
        if column == first_used and all(holds_rolls(cell(row, column + 1)) for row in rows[-2:]):
            return column
    return None


def _plain_list(grid: Grid, rows: list[list[str]]) -> list[Block]:
    if not rows:
        return []
    most = max(len(filled(row)) for row in rows)
    start = (
        0 if grid.header_first else next(p for p, row in enumerate(rows) if len(filled(row)) >= min(most, 2))
    )
    known = words.RESULT | words.WEIGHT | words.NAME
    is_headed = any(words.among(text, known) or title_dice(text)[0] for text in filled(rows[start]))
    is_weighted = most == 2 and any(whole(text) is not None for text in filled(rows[start]))
    if grid.header_first or is_headed or (most > 1 and not is_weighted):
        return [Block(rows[:start], rows[start], [], rows[start + 1 :])]
    return [Block(rows[:start], [], [], rows[start:])]
