"""Checks the spelling of the Italian and Finnish in the catalogues and the content.

uv run .ci/spelling/check.py [FILE or FOLDER ...]

A word that a dictionary lacks goes in `allowed/<the file's folder>/it.txt` or `fi.txt`, which holds for that
folder and those inside it. One word a line, in either case; `bekmer*` allows any ending.
"""

import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from dictionaries import UNKNOWN_WORDS
from names import declared_words
from texts import ROOT, files_under, texts_of, words_of

ALLOWED = Path(__file__).with_name("allowed")
EVERYTHING = [ROOT / "translations", ROOT / "resources"]


def misspelt(paths: Iterable[Path], language: str) -> list[tuple[Path, str]]:
    words = {path: {w for text in texts_of(path, language) for w in words_of(text)} for path in paths}
    unknown = UNKNOWN_WORDS[language](set().union(*words.values()))
    if not unknown:
        return []
    names = declared_words({*files_under([ROOT / "resources"]), *words}, language)
    # Kraken-laiva and dell’Ortica are right if each part is.
    parts = {word: word.rpartition("’")[2].split("-") for word in unknown}
    unknown_parts = UNKNOWN_WORDS[language]({part for split in parts.values() for part in split})

    def is_right(word: str, path: Path) -> bool:
        def is_listed(part: str) -> bool:
            return part.lower() in names or _is_allowed(part.lower(), path.parent, language)

        doubtful = [part for part in parts[word] if part in unknown_parts]
        return is_listed(word) or (all(map(is_listed, doubtful)) and (bool(doubtful) or "’" not in word))

    return [
        (path, word)
        for path, used in words.items()
        for word in sorted(used & unknown)
        if not is_right(word, path)
    ]


def _is_allowed(word: str, folder: Path, language: str) -> bool:
    return any(
        word.startswith(entry[:-1]) if entry.endswith("*") else word == entry
        for entry in _allow_list(folder, language)
    )


@cache
def _allow_list(folder: Path, language: str) -> list[str]:
    inside = folder.relative_to(ROOT) if folder.is_relative_to(ROOT) else Path()
    lists = (ALLOWED / place / f"{language}.txt" for place in (inside, *inside.parents))
    return [word for path in lists if path.exists() for word in path.read_text("utf-8").lower().split()]


def _line_of(word: str, path: Path) -> int:
    lines = enumerate(path.read_text("utf-8").splitlines(), 1)
    return next((number for number, line in lines if word in line and word in words_of(line)), 1)


def main(arguments: list[str]) -> int:
    places = [Path(argument).resolve() for argument in arguments] or EVERYTHING
    if missing := [str(place) for place in places if not place.exists()]:
        raise SystemExit(f"No such file or folder: {', '.join(missing)}")
    paths = files_under(places)
    faults = [
        (path, language, word) for language in UNKNOWN_WORDS for path, word in misspelt(paths, language)
    ]
    for path, language, word in faults:
        shown = path.relative_to(ROOT) if path.is_relative_to(ROOT) else path
        print(f"{shown}:{_line_of(word, path)}: {language}: {word}")
    print(f"Spelling: {len(faults)} unknown words in {len(paths)} files")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
