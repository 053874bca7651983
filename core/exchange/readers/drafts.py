"""A table as a reader found it, before its dice and links are settled."""

import re
from dataclasses import dataclass, field

from core.base.message import Msg
from core.exchange.readers import words
from core.exchange.readers.markup import Link, from_markdown, spaced
from core.exchange.readers.ranges import Rolls, between, read_rolls
from core.exchange.readers.report import quoted
from core.exchange.readers.table_dice import as_formula, reach

_FACT = re.compile(r"[#>*_/ -]{0,6}([^\W\d_]{4,10})[*_]{0,2}:[*_]{0,2} +(\S.*)")


@dataclass(slots=True)
class DraftRow:
    rolls: Rolls | None  # None if `written` is no range
    text: str
    description: str = ""
    written: str = ""  # the range, as the file has it
    links: list[Link] = field(default_factory=list)
    rolls_again: int = 0


@dataclass
class Draft:
    name: str = ""
    dice: str = ""  # as declared; "d6/d12" offers a choice
    rows: list[DraftRow] = field(default_factory=list)
    description: str = ""
    source: str = ""
    licence: str = ""
    rerolls_gaps: bool = False
    draws_once: bool = False
    keys: list[str] = field(default_factory=list)  # what links in the same file call it, besides its name
    subject: str = ""  # tells it from others of its name
    loose: bool = False  # nothing marks it as a table, so it is taken only if the file has nothing better
    among_prose: bool = False  # where such a list is nothing unusual

    @property
    def title(self) -> str | Msg:
        return quoted(self.name) or Msg("importing.unnamed")

    @property
    def label(self) -> str:
        return self.name or (self.rows[0].text if self.rows else "")


def typed_row(rolls: Rolls | str, cell: str, markdown: bool) -> DraftRow:
    """A row out of what someone typed, where `###` starts a description."""
    text, _, description = cell.partition("###") if cell.strip("# ") else (cell, "", "")
    text, links = prose(text, markdown)
    description, more = prose(description.replace("\\n", "\n"), markdown)
    if isinstance(rolls, str):
        return DraftRow(read_rolls(rolls), text, description, rolls.strip(), links + more)
    return DraftRow(rolls, text, description, links=links + more)


def prose(text: str, markdown: bool) -> tuple[str, list[Link]]:
    return from_markdown(text, keep_targets=True) if markdown else (spaced(text), [])


def number_rows(rows: list[DraftRow], weights: list[int] | None = None, start: int = 1) -> None:
    """Give each row the next roll, or as many as its weight."""
    for row, weight in zip(rows, weights or [1] * len(rows), strict=True):
        row.rolls = between(start, start + weight - 1)
        start += weight


def credit(line: str) -> tuple[str, str] | None:
    """For a line such as "Source: Cairn", the field of a table that it fills, and the value."""
    if found := _FACT.fullmatch(line.strip()):
        for name, vocabulary in (("source", words.SOURCE), ("licence", words.LICENCE)):
            if words.among(found[1], vocabulary):
                return name, found[2].strip(" *_")
    return None


def add_credit(credits: dict[str, str], name: str, value: str) -> None:
    known = credits.get(name, "")
    if value not in known and len(known) < 2000:
        credits[name] = f"{known}, {value}" if known else value


def joined(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def number_listed(draft: Draft, declared: bool = False) -> None:
    """Rows without ranges take the rolls of their dice in order: 2 to 12, or 11 to 66.

    They are a table if the dice were `declared` for them, or if they about fill the dice that stand nearby.
    """
    formula = as_formula(draft.dice)
    low, high = (reach(formula) if formula else None) or (1, 0)
    size = high - low + 1
    if formula in ("d66", "1d66") and len(draft.rows) <= 36:
        size = 36
        for place, row in enumerate(draft.rows):
            roll = 11 + place // 6 * 10 + place % 6
            row.rolls = between(roll, roll)
    else:
        number_rows(draft.rows, start=low)
    draft.loose = not declared and abs(len(draft.rows) - size) > size // 5
