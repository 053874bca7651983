"""Finds the line of a field. TOML readers keep no positions, so this goes by headers and keys."""

import re
from collections.abc import Sequence


def line_of(text: str, path: Sequence[str | int], near: str = "") -> int:
    """`path` is as in ("scene", 2, "choice", 0, "test"). `near` is something written in that entry."""
    lines = text.split("\n")
    start, end, table = 0, len(lines), ""
    for place, key in enumerate(path):
        if isinstance(key, int):
            continue
        table = f"{table}.{key}".lstrip(".")
        header = re.compile(rf"\s*\[\[\s*{re.escape(table)}\s*]]")
        headers = [at for at in range(start, end) if header.match(lines[at])]
        index = path[place + 1] if place + 1 < len(path) else None
        if isinstance(index, int) and index < len(headers):
            start, end = headers[index], [*headers, end][index + 1]
        else:
            start = _first(lines, start, end, rf"(?<![\w-]){re.escape(key)}\s*[=.\]]")
    if near:
        quoted = rf"[\"'|!:{{]{re.escape(near)}[\"'|:}}]"
        exact = _first(lines, start, end, quoted)
        start = exact if exact != start else _first(lines, start, end, re.escape(near))
    return start + 1


def _first(lines: list[str], start: int, end: int, pattern: str) -> int:
    found = re.compile(pattern)
    return next(
        (
            at
            for at in range(start, end)
            if found.search(lines[at]) and not lines[at].lstrip().startswith("#")
        ),
        start,
    )
