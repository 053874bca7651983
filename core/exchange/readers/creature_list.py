"""Creatures from rows and columns, one to a row."""

import re
from collections import Counter
from typing import Any

from core.base.message import Msg, Refusal, Text
from core.content.base import Origin
from core.content.creature import Creature
from core.exchange.readers import words
from core.exchange.readers.drafts import joined, prose
from core.exchange.readers.grid import Grid, cell, width
from core.exchange.readers.limits import MAX_ROWS
from core.exchange.readers.numbers import DASHES, challenge, dated
from core.exchange.readers.report import Column, Reading, at_most, fresh_id, quoted
from core.exchange.readers.stats import game_stats
from core.exchange.readers.table_dice import header_dice
from core.games import load_game

# Where a column can go, besides `STAT` and a field of the game's stats.
NAME, CHALLENGE, NOTE, SKIP = "name", "challenge", "note", "skip"
STAT = "stats."
_FIELDS = {
    NAME: words.NAME,
    CHALLENGE: words.CHALLENGE,
    "habitat": words.HABITAT,
    "description": words.DESCRIPTION,
    "source": words.SOURCE,
    "licence": words.LICENCE,
}
_HEADER_ROWS = 50
_DIGIT = re.compile("[0-9]")
_NUMBERS = words.CHALLENGE.union(*words.STATS.values())


def targets(game: str) -> dict[str, Msg]:
    """What the column mapper offers."""
    return {
        **{target: Msg(f"importing.target.{target}") for target in _FIELDS},
        **{STAT + name: Msg(f"{game}.creature.{name}") for name in game_stats(game)},
        **{target: Msg(f"importing.target.{target}") for target in (NOTE, SKIP)},
    }


def is_creature_header(row: list[str], own: frozenset[str] = frozenset()) -> bool:
    """Names and numbers, and no dice: "d20, Creature, CR" heads a table."""
    numbers = sum(words.among(text, _NUMBERS) or words.among(text, own) for text in row)
    if numbers < (1 if any(words.among(text, words.NAME) for text in row) else 2):
        return False
    first = next(text for text in row if text.strip())
    return (
        not header_dice(first) and not header_dice(row[width(row) - 1]) and words.key(first) not in words.ROLL
    )


def find_header(grid: Grid, game: str, forced: bool) -> int | None:
    rows = [(place, row) for place, row in enumerate(grid.rows[: 20 * _HEADER_ROWS]) if width(row)][
        :_HEADER_ROWS
    ]
    named = [(place, row) for place, row in rows if any(words.among(text, words.NAME) for text in row)]
    found = next((place for place, row in [*named, *rows] if is_creature_header(row)), None)
    if (
        found is None
        and any(header_dice(text) is not None for _, row in rows[:5] for text in row)
        and not forced
    ):
        return None
    if found is None and named:
        own = frozenset[str]().union(*(stat.headers for stat in game_stats(game).values()))
        found = next((place for place, row in named if is_creature_header(row, own)), None)
    if found is None and forced and rows:
        counts = [sum(map(bool, row)) for _, row in rows]
        return next(place for (place, _), count in zip(rows, counts, strict=True) if count * 2 > max(counts))
    return found


def read_creatures(grid: Grid, header_row: int, reading: Reading) -> None:
    lists: list[tuple[list[str], list[list[str]]]] = [(grid.rows[header_row], [])]
    for row in grid.rows[header_row + 1 :]:
        if row == lists[-1][0] or not any(text.strip(DASHES + " ") for text in row):
            continue
        if not _DIGIT.search("".join(row)) and is_creature_header(row):
            lists.append((row, []))
        else:
            lists[-1][1].append(row)
    for header, rows in reading.paced(lists):
        _read_list(grid, header, rows, reading)


def _read_list(grid: Grid, header: list[str], rows: list[list[str]], reading: Reading) -> None:
    at_most(MAX_ROWS, len(rows) + len(reading.report.creatures), "rows")
    sheet = _Sheet(grid, header, rows, reading)
    if NAME not in sheet.targets.values():
        reading.warn(Msg("importing.no_name_column", headers=quoted(", ".join(header))))
        return
    creatures = [made for row in reading.paced(rows) if (made := sheet.creature(row, row is rows[-1]))]
    reading.report.creatures += creatures
    if creatures and CHALLENGE not in sheet.targets.values():
        reading.warn(Msg("importing.no_challenge_column"))
    for name, count in Counter(creature.name for creature in creatures).items():
        if count > 1:
            reading.warn(Msg("importing.same_name", name=name, count=count))


class _Sheet:
    def __init__(self, grid: Grid, header: list[str], rows: list[list[str]], reading: Reading) -> None:
        self.grid, self.reading, self.game = grid, reading, reading.options.game
        self.stats = game_stats(self.game)
        self.model = load_game(self.game).creature_stats
        # In CSV a cell beyond the header is a sign of a missing quote; elsewhere it is one more column.
        self.width = width(header) if grid.separator in (",", ";") else max(map(len, [header, *rows]))
        if rows and all(len(row) == len(header) for row in rows):
            self.width = len(header)
        self.headers = [prose(cell(header, column), grid.markdown)[0] for column in range(self.width)]
        self.targets = self._map(rows)
        self.name_column = next((column for column, target in self.targets.items() if target == NAME), None)

    def _map(self, rows: list[list[str]]) -> dict[int, str]:
        options, report = self.reading.options, self.reading.report
        seen: Counter[str] = Counter()
        keys = []
        for header in self.headers:
            seen[header] += 1
            keys.append(f"{header}#{seen[header]}")
        offered = targets(self.game)
        chosen = {
            c: options.columns[key] for c, key in enumerate(keys) if options.columns.get(key) in offered
        }
        vocabularies = [
            (NAME, words.PLAIN_NAME),
            *_FIELDS.items(),
            *((STAT + name, stat.headers) for name, stat in self.stats.items()),
        ]
        for target, vocabulary in vocabularies:
            free = (
                c
                for c, header in enumerate(self.headers)
                if c not in chosen and words.among(header, vocabulary)
            )
            if target not in chosen.values() and (column := next(free, None)) is not None:
                chosen[column] = target
        mapped, known = {}, {column.key for column in report.columns}
        for column, header in enumerate(self.headers):
            example = next((text for row in rows if (text := cell(row, column))), "")
            if example or column in chosen:
                mapped[column] = chosen.get(column, NOTE)
                if keys[column] not in known:
                    report.columns.append(Column(keys[column], header, quoted(example), mapped[column]))
        if noted := [self.headers[column] or "?" for column, target in mapped.items() if target == NOTE]:
            self.reading.note(Msg("importing.noted_columns", columns=noted))
        if STAT + "hp" in mapped.values() and self.stats["hp"].overrides:
            report.offers_hp = True
            if not options.own_hp:
                self.reading.note(Msg("importing.hp_from_challenge"))
                mapped = {
                    column: NOTE if target == STAT + "hp" else target for column, target in mapped.items()
                }
        return mapped

    def creature(self, row: list[str], is_last: bool) -> Creature | None:
        name = " ".join(prose(cell(row, self.name_column), self.grid.markdown)[0].split())
        whole_row = quoted(", ".join(filter(None, row[:20])))
        if not name:
            self.reading.warn(Msg("importing.no_name", text=whole_row))
            return None
        if is_last and words.key(name) in words.TOTAL:
            self.reading.warn(Msg("importing.total_row", text=whole_row))
            return None
        made = Creature(id=fresh_id(), name=Text(name), origin=Origin.USER, game=self.game, stats={})
        if width(row) > self.width:
            self.reading.warn(Msg("importing.shifted_row", name=name))
            made.description = Text(self.grid.separator.join(row))
            return made
        descriptions, notes = [], []
        for column, target in self.targets.items():
            text = prose(cell(row, column), self.grid.markdown)[0]
            if target == "description":
                descriptions.append(text)
            elif (
                target not in (NAME, SKIP)
                and not self._fill(made, target, text, column)
                and text.strip(DASHES)
            ):
                notes.append(f"{self.headers[column]}: {text}" if self.headers[column] else text)
        made.description = Text(joined(*descriptions, *notes))
        made.stats = {field: made.stats[field] for field in self.stats if field in made.stats}
        try:
            self.model.checked(made.stats)
        except Refusal as refusal:
            self.reading.warn(Msg("importing.bad_stats", name=name, reason=refusal.reason))
            made.stats = {}
        return made

    def _fill(self, made: Creature, target: str, text: str, column: int) -> bool:
        """False if the cell found no place, and so goes into the description."""
        if target == CHALLENGE:
            made.challenge = read_challenge(text, made.name, self.reading)
            return made.challenge is not None
        if target == NOTE or not text.strip(DASHES):
            return False
        if not target.startswith(STAT):
            setattr(made, target, Text(text) if target == "habitat" else text)
            return True
        value: Any = self.stats[target.removeprefix(STAT)].read(text)
        if value is None:
            self.reading.warn(
                Msg(
                    "importing.date_for_stat" if dated(text) else "importing.bad_stat",
                    name=made.name,
                    column=self.headers[column],
                    cell=quoted(text),
                )
            )
            return False
        made.stats[target.removeprefix(STAT)] = value
        return True


def read_challenge(text: str, name: Text, reading: Reading) -> float | None:
    number = challenge(text)
    if number is None and dated(text):
        reading.warn(Msg("importing.date_for_challenge", name=name, cell=quoted(text)))
    elif number is None and text:
        reading.warn(Msg("importing.bad_challenge", name=name, cell=quoted(text)))
    elif number is None:
        reading.warn(Msg("importing.no_challenge", name=name))
    return number
