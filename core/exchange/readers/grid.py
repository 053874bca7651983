"""Rows and columns, whether they came from CSV, a workbook or a Markdown table."""

import re
from dataclasses import dataclass, field

_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]|'*[\t\r]")


@dataclass
class Grid:
    rows: list[list[str]]  # of any lengths, with the cells as they stand in the file
    title: str = ""
    separator: str = ""  # of CSV, where a cell that lacks its quotes falls apart
    markdown: bool = False
    header_first: bool = False  # the format itself says that the first row is the header
    description: str = ""
    facts: dict[str, str] = field(default_factory=dict)  # "- id: …" lines above an exported Markdown table
    keys: list[str] = field(default_factory=list)


def cell(row: list[str], column: int | None) -> str:
    return row[column].strip() if column is not None and column < len(row) else ""


def width(row: list[str]) -> int:
    """Without the empty cells at its end."""
    count = len(row)
    while count and not row[count - 1].strip():
        count -= 1
    return count


def guarded(text: str) -> str:
    """With the apostrophe that keeps a spreadsheet from running it."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text
