"""The words that players will read, out of catalogues and content files."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from core.base.grammar import PLACEHOLDER, is_agreement
from translations.catalogue import read_file

ROOT = Path(__file__).resolve().parent.parent.parent

_TOKEN = re.compile(r"[-.*/]*\w+(?:[-’:./_+]\w+)*")
_WORD = re.compile(r"[^\W\d_]+(?:[-’][^\W\d_]+)*")
_CODE = re.compile(r"`[^`]*`|\w+://\S+")
_MOST_CHOICES = 6  # three genders, in two numbers


def files_under(places: Iterable[Path]) -> list[Path]:
    found = (path for place in places for path in (place.rglob("*") if place.is_dir() else [place]))
    # A retired message stays as it was stored.
    return sorted({p for p in found if p.suffix in (".ts", ".toml") and not p.name.startswith("retired_")})


@cache
def tables_of(path: Path) -> list[dict[str, Any]]:
    """Every table of a TOML file, however deep. `grammar` is left to the name that it belongs to."""

    def walk(value: object) -> Iterator[dict[str, Any]]:
        if isinstance(value, dict):
            yield value
            value = [item for key, item in value.items() if key != "grammar"]
        if isinstance(value, list):
            for item in value:
                yield from walk(item)

    return list(walk(tomllib.loads(path.read_text("utf-8")))) if path.suffix == ".toml" else []


def texts_of(path: Path, language: str) -> Iterator[str]:
    if path.name.endswith(f"_{language}.ts"):
        yield from (form for forms in read_file(path).values() for form in forms)
    for table in tables_of(path):
        texts = table.get(language)
        yield from (text for text in (texts if isinstance(texts, list) else [texts]) if isinstance(text, str))
        yield from declared_forms(table, language)


def declared_forms(table: dict[str, Any], language: str) -> list[str]:
    forms = table.get("grammar", {}).get(language, {})
    return [form for key, form in forms.items() if key not in ("gender", "number", "article")]


def words_of(text: str) -> set[str]:
    """Each choice of an agreement counts. Dice, flags, file names and abbreviations do not."""
    text = _CODE.sub(" ", text).replace("'", "’")
    readings = {_filled(text, choice) for choice in range(_MOST_CHOICES)}
    tokens = {token for reading in readings for token in _TOKEN.findall(reading)}
    # Of {name}-laiva and l’{thing}, what stands apart from the placeholder can still be checked.
    words = {re.sub(r"^(\.\.\.|0[-’])", "", token) for token in tokens}
    words |= {part for word in words if re.fullmatch(r"\w+/\w+", word) for part in word.split("/")}
    return {word for word in words if _WORD.fullmatch(word) and len(word) > 1 and not word[:2].isupper()}


def _filled(text: str, choice: int) -> str:
    def fill(placeholder: re.Match[str]) -> str:
        style = placeholder[2] or ""
        choices = re.split(r"[|/]", style) if is_agreement(style) else ["0"]
        return choices[choice % len(choices)]

    return PLACEHOLDER.sub(fill, text)
