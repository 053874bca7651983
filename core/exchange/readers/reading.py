"""The one way in: tells from the content what a file holds, and reads it."""

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from core.base.message import Msg, Refusal
from core.exchange.readers import creature_list, delimited, document, json_files, workbook
from core.exchange.readers.clipping import clip
from core.exchange.readers.decoding import decode
from core.exchange.readers.drafts import Draft
from core.exchange.readers.exported import read_exported
from core.exchange.readers.finishing import finish
from core.exchange.readers.grid import Grid, cell, width
from core.exchange.readers.grid_tables import read_tables
from core.exchange.readers.limits import MAX_BYTES, MAX_LINES, MEGABYTE
from core.exchange.readers.report import FoundCharacter, Kind, Options, Progress, Reading, Report, at_most
from core.games import game_ids, load_game

_ZIP = b"PK\x03\x04"
_OTHER_FORMATS = {
    b"%PDF-": "importing.pdf",
    b"\xd0\xcf\x11\xe0": "importing.old_office",
    b"{\\rtf": "importing.not_text",
}
_FENCE = re.compile(r"(?:```|~~~)[\w-]*[ \t]*\n")
_XML = re.compile(r"\s*+<(?:\?xml|!doctype|html|table[\s>]|[A-Z_]{4,}[\s>])|\s*+<!DOCTYPE")


def read_content(data: bytes, options: Options | None = None, progress: Progress | None = None) -> Report:
    """Refuses a file that holds nothing, unless other options might find something."""
    if len(data) > MAX_BYTES:
        raise Refusal(Msg("importing.too_large", limit=MAX_BYTES // MEGABYTE))
    reading = Reading(options or Options(), progress)
    with _collector_paused():
        finish(_drafts(data, reading), reading)
    report = reading.report
    for table in report.tables:
        clip(table, reading)
    for creature in report.creatures:
        clip(creature, reading)
    if report.is_empty and not (report.has_columns or report.offers_lists):
        raise Refusal(why_empty(report))
    return report


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Reading makes many objects and no garbage, and the collector would go over them again and again."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


def why_empty(report: Report) -> Msg:
    if reasons := report.warnings or (report.notes[-1:] if report.offers_lists else []):
        return Msg("importing.nothing_usable", reason=reasons[0])
    return Msg("importing.nothing_found")


def _drafts(data: bytes, reading: Reading) -> list[Draft]:
    if data.startswith(_ZIP):
        return [
            draft for sheet in workbook.read_sheets(data, reading) for draft in _from_sheet(sheet, reading)
        ]
    for signature, reason in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise Refusal(Msg(reason))
    text = _unfenced(decode(data, reading))
    if not text.strip():
        raise Refusal(Msg("importing.empty_file"))
    if text.lstrip().startswith("<") and _read_character(data, reading):
        return []
    if _XML.match(text):
        raise Refusal(Msg("importing.other_xml"))
    has_pipe_table = document.has_pipe_table(text)
    if json_files.is_json(text) and not has_pipe_table:
        return json_files.read_json(text, reading)
    at_most(MAX_LINES, text.count("\n"), "lines")
    reading.expected = 1 + 5 * text.count("\n")
    is_markdown = has_pipe_table or document.has_front_matter(text)
    if not is_markdown and (grid := delimited.as_grid(text, reading)):
        return _from_grid(grid, reading)
    return document.read_document(text, reading, lambda grid: _from_grid(grid, reading))


def _unfenced(text: str) -> str:
    """Without the code fence that comes along from a chat or a README."""
    inner = text.strip()
    fence = _FENCE.match(inner)
    return (
        inner[fence.end() : -3]
        if fence and inner.endswith(inner[:3]) and inner.count(inner[:3]) == 2
        else text
    )


def _read_character(data: bytes, reading: Reading) -> bool:
    for game in map(load_game, game_ids()):
        if game.read_character and (imported := game.read_character(data)):
            reading.report.characters.append(FoundCharacter(game.id, imported))
            # Its reader has decoded the file by its own format's rules.
            reading.report.warnings, reading.report.encoding = list(imported.warnings), None
            return True
    return False


def _from_sheet(sheet: Grid, reading: Reading) -> list[Draft]:
    """A sheet of one column may hold lines of text that were pasted into it."""
    if max(map(width, sheet.rows)) == 1 and reading.options.kind is not Kind.CREATURES:
        text = "\n".join(" ".join(cell(row, 0).split()) for row in sheet.rows)
        drafts = document.read_document(text, reading, lambda grid: _from_grid(grid, reading))
        return [replace(draft, name=draft.name or sheet.title) for draft in drafts]
    return _from_grid(sheet, reading)


def _from_grid(grid: Grid, reading: Reading) -> list[Draft]:
    if read_exported(grid, reading):
        return []
    options = reading.options
    reading.report.has_columns = True
    if options.kind is not Kind.TABLES:
        header = creature_list.find_header(grid, options.game, forced=options.kind is Kind.CREATURES)
        if header is not None:
            creature_list.read_creatures(grid, header, reading)
            return []
    return read_tables(grid, reading)
