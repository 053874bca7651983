"""Makes tables of the ranges and results in a grid."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise
from math import gcd

from core.base.message import Msg
from core.exchange.readers import words
from core.exchange.readers.drafts import (
    Draft,
    DraftRow,
    add_credit,
    joined,
    number_listed,
    number_rows,
    prose,
    typed_row,
)
from core.exchange.readers.folded import crossed, unfolded_grid, upright
from core.exchange.readers.grid import Grid, cell, width
from core.exchange.readers.grid_blocks import Block, filled, find_blocks
from core.exchange.readers.likeness import Likeness, are_alike
from core.exchange.readers.limits import MAX_ROWS
from core.exchange.readers.numbers import DASHES, decimal, whole
from core.exchange.readers.ranges import holds_rolls, in_sequence, read_rolls
from core.exchange.readers.report import Reading, Results, at_most, quoted
from core.exchange.readers.table_dice import header_dice, title_dice

_ROLES = {
    "description": words.DESCRIPTION,
    "source": words.SOURCE,
    "licence": words.LICENCE,
    "table": words.TABLE,
    "chance": words.CHANCE,
    "count": words.COUNT,
}
_SAMPLE = 200
_SPARE_ROLES = ("description", "table", "source", "count")  # any of these will do as the only result


def read_tables(grid: Grid, reading: Reading) -> list[Draft]:
    grid = upright(crossed(grid, reading))
    if folded := unfolded_grid(grid):
        return [folded]
    credits: dict[str, str] = {}
    drafts = [
        draft
        for block in find_blocks(grid, credits, reading)
        for draft in _Columns(block, grid, reading).drafts()
    ]
    for draft in drafts:
        draft.source, draft.licence = (
            draft.source or credits.get("source", ""),
            draft.licence or credits.get("licence", ""),
        )
    if drafts:
        drafts[0].keys += grid.keys
    return drafts


@dataclass(frozen=True)
class _Pairing:
    ranges: int | None
    result: int
    descriptions: list[int]
    details: tuple[int, ...] = ()  # columns that say little without their headers


class _Columns:
    """What each column of one block holds."""

    def __init__(self, block: Block, grid: Grid, reading: Reading) -> None:
        self.block, self.grid, self.reading = block, grid, reading
        self.header = [prose(text, grid.markdown)[0] for text in block.header]
        self.rows = self._mended(block.rows)
        self.used = sorted({column for row in self.rows for column, text in enumerate(row) if text.strip()})
        self.ranges = [column for column in self.used if self._holds_ranges(column)]
        self._join_split_ranges()
        self._stack_halves()
        self.roles = {column: self._role(column) for column in self.used if column not in self.ranges}
        if "result" not in self.roles.values():
            spare = [column for column, role in self.roles.items() if role in _SPARE_ROLES]
            self.roles |= dict.fromkeys(spare[:1], "result")
        self._count = self._column("count")  # makes "2d4 pirates" of "2d4" and "pirates"

    def drafts(self) -> list[Draft]:
        by_ranges: dict[int | None, list[_Pairing]] = {}
        for pairing in self._pairings():
            by_ranges.setdefault(pairing.ranges, []).append(pairing)
        pairings = [pairing for beside in by_ranges.values() for pairing in self._settled(beside)]
        at_most(MAX_ROWS, len(pairings) * len(self.rows), "rows")
        if not pairings and self.rows:
            self.reading.warn(
                Msg("importing.no_results", text=quoted(" ".join(self.block.header or self.rows[0])))
            )
        groups: dict[str, list[list[str]]] = {}
        name, naming = "", self._column("table")
        for row in self.rows:
            name = cell(row, naming) or name
            groups.setdefault(name, []).append(row)
        headings = {self._heading(pairing) for pairing in pairings}
        return [
            self._draft(pairing, rows, name, alone=len(headings) == 1)
            for name, rows in groups.items()
            for pairing in pairings
        ]

    def _mended(self, rows: list[list[str]]) -> list[list[str]]:
        """Rejoins a last cell that held the separator without quotes."""
        if not self.grid.separator or not rows or (self.grid.separator == "\t" and not self.header):
            return rows
        widths = Counter(width(row) for row in rows)
        if len(self.block.columns) > 1 or (self.header and len(self.header) >= max(widths)):
            return rows
        count = width(self.header) or min((size for size in widths if size > 1), default=1)
        is_ragged = self.grid.separator in ",;" and (
            self.header
            or all(
                text.startswith(" ") or text[:3].isdigit() for row in rows for text in row[count : width(row)]
            )
        )
        if not is_ragged or count - 1 in self.block.columns:
            return rows
        return [[*row[: count - 1], self.grid.separator.join(row[count - 1 : width(row)])] for row in rows]

    def _holds_ranges(self, column: int) -> bool:
        if not self.block.columns:
            return False
        cells = [text for row in self.rows if (text := cell(row, column)).strip(DASHES)]
        ranged = [text for text in cells if holds_rolls(text)]
        if column in self.block.columns:
            return column == self.block.columns[0] or len(ranged) * 2 > len(cells)
        if len(ranged) < max(len(cells), 1) or column == self.used[-1]:
            return False
        rolls = [found for text in ranged if (found := read_rolls(text))]
        has_spans = any(one.low < one.high for one in rolls)
        fills_in = column - 1 in self.block.columns and not holds_rolls(cell(self.rows[0], column - 1))
        if title_dice(cell(self.header, column))[0] or (fills_in and in_sequence(rolls) == 1):
            return True
        same_header = cell(self.header, column) in ("", cell(self.header, self.block.columns[0]))
        return in_sequence(rolls) >= 0.8 and (
            has_spans or (same_header and column - 1 not in self.block.columns)
        )

    def _join_split_ranges(self) -> None:
        """A range may take two columns: "Min" and "Max", or one for each d6 of a d66."""
        for column in self.ranges[:1]:
            is_lowest = words.among(cell(self.header, column), words.LOWEST)
            highest = [c for c in self.used if is_lowest and words.among(cell(self.header, c), words.HIGHEST)]
            other = highest[0] if highest else column + 1
            pairs = [(whole(cell(row, column)), whole(cell(row, other))) for row in self.rows]
            tops = {high for _, high in pairs}
            chained = sum(low is not None and low - 1 in tops for low, _ in pairs) >= len(pairs) - 1 > 0
            ordered = all(low is not None and high is not None and low <= high for low, high in pairs)
            dice = [header_dice(cell(self.header, c)) for c in (column, other)]
            firsts = [cell(row, column) for row in self.rows]
            if highest or (chained and ordered and not any(dice) and other < self.used[-1]):
                cells = [
                    "-".join(filter(None, (_tidy(cell(row, column)), _tidy(cell(row, other)))))
                    for row in self.rows
                ]
            elif (
                other in self.ranges
                and all(dice)
                and firsts[0]
                and len(set(firsts) - {""}) * 2 <= len(firsts)
            ):
                cells, first = [], ""
                for row in self.rows:
                    first = cell(row, column) or first
                    cells.append(f"{first};{cell(row, other)}")
                self.header[column] = f"{dice[0]};{dice[1]}"
            else:
                return
            self.rows = [
                [
                    text if c == column else "" if c == other else cell(row, c)
                    for c in range(self.used[-1] + 1)
                ]
                for row, text in zip(self.rows, cells, strict=True)
            ]
            self.ranges = [c for c in self.ranges if c != other]
            self.used = [c for c in self.used if c != other]

    def _stack_halves(self) -> None:
        """Columns of ranges that never repeat a roll, with the same columns after each, are one table."""
        if len(self.ranges) < 2:
            return
        first, step = self.ranges[0], self.ranges[1] - self.ranges[0]
        if step < 2 or self.ranges != list(range(first, self.used[-1] + 1, step)):
            return
        rows = [part for at in self.ranges for row in self.rows if filled(part := row[at : at + step])]
        ranged = [(rolls, row) for row in rows if (rolls := read_rolls(row[0]))]
        ranged.sort(key=lambda pair: pair[0].low)
        if any(after.low <= before.high for (before, _), (after, _) in pairwise(ranged)):
            return
        rows = [row for _, row in ranged] if len(ranged) == len(rows) else rows
        self.rows, self.header = [[""] * first + row for row in rows], self.header[: first + step]
        self.ranges = [first]
        self.used = sorted({first + (column - first) % step for column in self.used if column >= first})

    def _role(self, column: int) -> str:
        header = cell(self.header, column)
        if not self.ranges and words.among(header, words.WEIGHT | words.CHANCE):
            return "weight"
        is_sparse = sum(bool(cell(row, column)) for row in self.rows) * 2 <= len(self.rows)
        if not header and is_sparse and column - 1 in self.used and column - 1 not in self.ranges:
            return "description"
        if header == "%":
            return "chance"
        if self.ranges and header_dice(header) and len({cell(row, column) for row in self.rows}) == 1:
            return "chance"
        return next(
            (role for role, vocabulary in _ROLES.items() if words.among(header, vocabulary)), "result"
        )

    def _column(self, role: str) -> int | None:
        return next((column for column, found in self.roles.items() if found == role), None)

    def _pairings(self) -> list[_Pairing]:
        """A result goes with the run of range columns before it, or else with the first one."""
        pairings: list[_Pairing] = []
        run: list[int] = []
        results_first = bool(self.ranges) and self.ranges[-1] == self.used[-1]
        descriptions: list[int] = []
        previous = None
        for column in reversed(self.used) if results_first else self.used:
            if column in self.ranges:
                run = [*run, column] if previous in self.ranges else [column]
            elif self.roles[column] == "result":
                descriptions = [] if pairings else descriptions
                owners: list[int | None] = [*(run or self.ranges[:1])] or [None]
                pairings += [_Pairing(owner, column, descriptions) for owner in owners]
            elif self.roles[column] == "description":
                descriptions.append(column)
            previous = column
        return sorted(pairings, key=lambda pairing: pairing.result)

    def _settled(self, pairings: list[_Pairing]) -> list[_Pairing]:
        """Columns beside one range are alternatives if all are alike, and else a result and its details."""
        if len(pairings) < 2:
            return pairings
        columns = [Likeness.of([cell(row, one.result) for row in self.rows[:_SAMPLE]]) for one in pairings]
        self.reading.report.offers_results = True
        chosen = self.reading.options.results
        results = chosen or (Results.TABLES if are_alike(columns) else Results.DETAILS)
        if not chosen:
            headers = [quoted(cell(self.header, one.result)) or str(one.result + 1) for one in pairings[:12]]
            self.reading.note(Msg(f"importing.results_as.{results}", columns=headers))
        if results is Results.TABLES:
            return pairings
        main = next(
            (one for one, column in zip(pairings, columns, strict=True) if column.is_wordy), pairings[0]
        )
        descriptions = [column for one in pairings for column in one.descriptions]
        details = tuple(one.result for one in pairings if one is not main)
        return [_Pairing(main.ranges, main.result, descriptions, details)]

    def _heading(self, pairing: _Pairing) -> str:
        """What tells this table from the others of its block."""
        result = cell(self.header, pairing.result)
        ranges = cell(self.header, pairing.ranges)
        if pairing.ranges is not None and {pairing.ranges - 1, pairing.ranges + 1} & set(self.ranges):
            return title_dice(ranges)[1].strip("()") or ranges
        return title_dice(result)[1] if pairing.ranges is None else result

    def _draft(self, pairing: _Pairing, rows: list[list[str]], group: str, alone: bool) -> Draft:
        title, remarks = self._title(pairing)
        dice, title = title_dice(group or title)
        heading = self._heading(pairing)
        subject = "" if words.among(heading, words.RESULT | words.PLAIN_NAME) else heading
        name = (title or subject) if alone else ": ".join(filter(None, (title, heading)))
        ranges = cell(self.header, pairing.result if pairing.ranges is None else pairing.ranges)
        own_dice = header_dice(ranges) or title_dice(ranges)[0]
        dice = own_dice or dice or title_dice(self.grid.title)[0]
        draft = Draft(name, dice, description=joined(self.grid.description, *remarks), subject=subject)
        credits: dict[str, str] = {}
        weights, credit_columns = [], {role: self._column(role) for role in ("source", "licence")}
        weight_column = self._column("weight")
        for row in self.reading.paced(rows):
            if self._add_row(draft.rows, row, pairing):
                weights.append(cell(row, weight_column))
            for role, column in credit_columns.items():
                add_credit(credits, role, cell(row, column))
        if pairing.ranges is None:
            if weight_column is None:
                number_listed(draft, declared=bool(own_dice))
            else:
                self._weigh(draft, weights)
        return replace(draft, source=credits.get("source", ""), licence=credits.get("licence", ""))

    def _title(self, pairing: _Pairing) -> tuple[str, list[str]]:
        lines = []
        for row in self.block.above:
            own = cell(row, pairing.ranges) if len(self.ranges) > 1 and len(filled(row)) > 1 else ""
            lines.append(prose(own or " ".join(filled(row)), self.grid.markdown)[0])
        if len(filled(self.header)) == 1 and self.ranges and header_dice(filled(self.header)[0]) is None:
            lines += filter(None, [cell(self.header, self.ranges[0])])  # a title in the header's place
        title = next((line for line in lines if len(line) <= 100 and not line.startswith(("#", "//"))), "")
        return title or self.grid.title, [line.lstrip("#/ ") for line in lines if line != title]

    def _add_row(self, rows: list[DraftRow], row: list[str], pairing: _Pairing) -> bool:
        written, text = cell(row, pairing.ranges), cell(row, pairing.result)
        details = [prose(cell(row, column), self.grid.markdown)[0] for column in pairing.descriptions]
        for column in pairing.details:
            if value := prose(cell(row, column), self.grid.markdown)[0].strip():
                label = cell(self.header, column)
                details += [f"{label}: {value}" if label else value] if value.strip(DASHES) else []
        if pairing.details and details and not text.strip(DASHES):
            text = ""
        is_blank = not written.strip(DASHES)
        if is_blank and (not text or (pairing.ranges is not None and len(self.ranges) > 1 and written)):
            return False
        if is_blank and len(self.ranges) > 1 and any(holds_rolls(cell(row, c)) for c in self.ranges):
            return False
        if (
            rows
            and not rows[-1].text
            and rows[-1].rolls
            and len(filled(row)) == 1
            and not holds_rolls(written)
        ):
            rows[-1] = typed_row(rows[-1].written, written or text, self.grid.markdown)
            return False
        count = cell(row, self._count).strip(DASHES)
        added = typed_row(written, f"{count} {text}", self.grid.markdown)
        added.description = joined(added.description, *details)
        if not added.rolls and not text:
            added.text, added.written = added.written, ""
        rows.append(added)
        return True

    def _weigh(self, draft: Draft, cells: list[str]) -> None:
        weights = [round((decimal(text.rstrip("% ")) or 0) * 1000) for text in cells]
        for row, text, weight in zip(draft.rows, cells, weights, strict=True):
            if weight <= 0:
                self.reading.warn(Msg("importing.bad_weight", cell=quoted(text), text=quoted(row.text)))
        draft.rows = [row for row, weight in zip(draft.rows, weights, strict=True) if weight > 0]
        unit = gcd(1000, *(weight for weight in weights if weight > 0))
        number_rows(draft.rows, [weight // unit for weight in weights if weight > 0])


def _tidy(number: str) -> str:
    return number.removesuffix(".0").removesuffix(",0")
