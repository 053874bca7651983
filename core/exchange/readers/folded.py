"""One table that was folded into several columns, or laid on its side, to fit a page."""

import re
from dataclasses import replace
from itertools import zip_longest

from core.base.message import Msg
from core.exchange.readers.drafts import Draft, DraftRow, number_listed, typed_row
from core.exchange.readers.grid import Grid, cell
from core.exchange.readers.grid_blocks import filled
from core.exchange.readers.leads import Lead, lead
from core.exchange.readers.ranges import Rolls, holds_rolls, in_sequence, read_rolls
from core.exchange.readers.report import Reading
from core.exchange.readers.table_dice import as_formula, header_dice, reach, title_dice

_NUMBER_START = re.compile(r"(?<=\s)\d")
_LONGEST_LINE = 400
_MOST_COLUMNS = 10
_MOST_ROWS_ACROSS = 30


def unfolded_rows(rows: list[DraftRow], dice: str) -> list[DraftRow]:
    """Lines such as "1 Sword 4 Axe", "2 Bow 5 Mace" and "3 Club 6 Pike" hold six rows."""
    bounds = reach(dice) if dice else None
    done: list[DraftRow] = []
    for _ in range(_MOST_COLUMNS):
        last = rows[-1].rolls
        if not last or (bounds and last.high >= bounds[1]):
            break
        splits = []
        for row in rows:
            split = _next_column(row.text, last)
            if not split or not split[1].rolls:
                break
            splits.append(split)
            last = split[1].rolls
        if len(splits) < max(len(rows) - 1, 2 if bounds else 3):
            break
        for row, (text, _) in zip(rows, splits, strict=False):
            row.text = text
        done += rows
        rows = [DraftRow(found.rolls, found.text, written=found.written) for _, found in splits]
    return done + rows


def _next_column(text: str, last: Rolls) -> tuple[str, Lead] | None:
    for number in _NUMBER_START.finditer(text[:_LONGEST_LINE]):
        found = lead(text[number.start() :])
        if found and found.text and found.rolls and found.rolls.follows(last):
            return text[: number.start()].strip(), found
    return None


def upright(grid: Grid) -> Grid:
    """A table whose ranges run along a row, turned so that they run down a column."""
    rows = [row for row in grid.rows[:_MOST_ROWS_ACROSS] if filled(row)]
    for place, row in enumerate(rows[:-1] if len(grid.rows) < _MOST_ROWS_ACROSS else ()):
        texts = filled(row)
        rolls = [found for text in texts if (found := read_rolls(text))]
        is_labelled = not read_rolls(cell(row, 0))
        if len(rolls) < 3 or not all(map(read_rolls, texts[is_labelled:])) or in_sequence(rolls) < 1:
            continue
        if any(holds_rolls(filled(other)[0]) for other in rows if other is not row):
            break
        above = [[" ".join(filled(title))] for title in rows[:place]]
        turned = [list(column) for column in zip_longest(*rows[place:], fillvalue="")]
        return replace(grid, rows=above + turned, separator="", header_first=False)
    return grid


def crossed(grid: Grid, reading: Reading) -> Grid:
    """A grid in which one die picks the row and another the column, as one column of two digits."""
    rows = [row for row in grid.rows[:_MOST_ROWS_ACROSS] if filled(row)]
    place = next((place for place, row in enumerate(rows) if len(filled(row)) > 1), 0)
    if len(rows) - place < 3 or len(filled(rows[-1])) < 3:
        return grid
    header, *body = rows[place:]
    across, down = (
        [text.strip("* ") for text in filled(header[1:])],
        [cell(row, 0).strip("* ") for row in body],
    )
    tens, units = _sides(down), _sides(across)
    if not tens or not units:
        return grid
    own = f"d{tens};d{units}"
    named = header_dice(cell(header, 0)) or title_dice(" ".join(filled(rows[0])) if place else grid.title)[0]
    if not named or reach(as_formula(named)) != reach(as_formula(own)):
        # Without its dice it may as well be a table for each of six levels.
        reading.report.offers_results = True
        if tens != units or reading.options.results:
            return grid
        reading.note(Msg("importing.read_as_grid", dice=as_formula(own)))
    cells = [
        [f"{first};{second}", cell(row, column)]
        for first, row in zip(down, body, strict=True)
        for column, second in enumerate(across, 1)
    ]
    return replace(grid, rows=[*rows[:place], [own, "Result"], *cells], separator="")


def _sides(cells: list[str]) -> int | None:
    """Of the die, of up to nine sides, whose faces these are."""
    rolls = [found for text in cells if (found := read_rolls(text))]
    tile = len(rolls) == len(cells) > 1 and rolls[0].low == 1 and in_sequence(rolls) == 1
    return rolls[-1].high if tile and rolls[-1].high < 10 else None


def unfolded_grid(grid: Grid) -> Draft | None:
    """A grid of which each cell is a row: "1. Ann", or just "Ann" if the cells fill the dice."""
    rows = [texts for row in grid.rows if (texts := filled(row))]
    if len(rows) < 2 or len(rows[1]) < 2 or any(map(holds_rolls, rows[1])):
        return None
    dice, name = title_dice(grid.title)
    draft = Draft(name, dice, description=grid.description, keys=grid.keys)
    body = rows if lead(rows[0][0]) else rows[1:]
    if all((found := lead(text)) and found.text and found.rolls for row in body for text in row):
        leads = [found for row in body for text in row if (found := lead(text))]
        leads.sort(key=lambda found: found.rolls.low if found.rolls else 0)
        draft.rows = [typed_row(found.written, found.text, grid.markdown) for found in leads]
        return draft if in_sequence([found.rolls for found in leads if found.rolls]) == 1 else None
    bounds = reach(dice) if dice else None
    if not bounds or sum(map(len, rows)) != bounds[1] - bounds[0] + 1:
        return None
    draft.rows = [typed_row("", text, grid.markdown) for row in rows for text in row]
    number_listed(draft)
    return draft
