"""The sheets of an xlsx workbook."""

import re
import warnings
from datetime import date, datetime
from io import BytesIO
from zipfile import ZipFile

from core.base.message import Msg, Refusal
from core.exchange.readers.decoding import tidy
from core.exchange.readers.grid import Grid, unguarded, width
from core.exchange.readers.limits import (
    MAX_CELLS,
    MAX_COLUMNS,
    MAX_LINES,
    MAX_ROWS,
    MAX_UNPACKED_BYTES,
    MEGABYTE,
)
from core.exchange.readers.report import Reading, at_most

_UNNAMED_SHEET = re.compile(r"(?:sheet|foglio|taul|taulukko|tabelle|feuil|hoja|blad) ?[0-9]*", re.I)
_SHEET_ROWS = 1_048_576  # one stray cell on a sheet's last row must not refuse the workbook


def read_sheets(data: bytes, reading: Reading) -> list[Grid]:
    try:
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            _check_archive(data, reading)
            return _sheets(data, reading)
    except Refusal:
        raise
    except Exception as error:
        # A damaged workbook fails in zipfile, zlib, the XML parser or openpyxl, each in many ways.
        raise Refusal(Msg("importing.damaged_workbook")) from error


def _check_archive(data: bytes, reading: Reading) -> None:
    """Counts before any XML is parsed, which is far slower."""
    with ZipFile(BytesIO(data)) as archive:
        parts = [name for name in archive.namelist() if name.startswith("xl/") and name.endswith(".xml")]
        if not parts:
            raise Refusal(Msg("importing.other_archive"))
        # zipfile never unpacks more than a member declares.
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise Refusal(Msg("importing.unpacks_too_large", limit=MAX_UNPACKED_BYTES // MEGABYTE))
        cells = rows = 0
        for part in parts:
            with archive.open(part) as file:
                while chunk := file.read(MEGABYTE):
                    cells += chunk.count(b"<c") + chunk.count(b"<si")
                    rows += chunk.count(b"</row>")
                    at_most(MAX_CELLS, cells, "cells")
                    at_most(MAX_LINES, rows, "lines")
    reading.expected = 1 + 3 * rows


def _sheets(data: bytes, reading: Reading) -> list[Grid]:
    from openpyxl import load_workbook

    book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    grids, cells, lines, written = [], 0, 0, 0
    for sheet in book.worksheets:
        # The size that a sheet declares is often wrong.
        sheet.reset_dimensions()
        rows: list[list[str]] = []
        for values in reading.paced(sheet.iter_rows(values_only=True)):
            cells, lines = cells + len(values), lines + 1
            at_most(MAX_CELLS, cells, "cells")
            at_most(MAX_LINES, lines - _SHEET_ROWS, "lines")
            row = [_text(value) for value in values]
            at_most(MAX_COLUMNS, width(row), "columns")
            at_most(MAX_ROWS, written, "rows")
            written += any(row)
            if width(row) or (rows and rows[-1]):
                rows.append(row[: width(row)])
        if rows:
            grids.append(Grid(rows, "" if _UNNAMED_SHEET.fullmatch(sheet.title) else tidy(sheet.title)))
    book.close()
    return grids


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(value).lower()
        case float() if value.is_integer():
            return str(int(value))
        case datetime():
            return value.date().isoformat()
        case date():
            return value.isoformat()
    return unguarded(tidy(str(value).replace("_x000D_", "")))
