"""What a reader is told, and what it has found."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeVar
from uuid import uuid4

from core.base.message import Msg, Refusal
from core.content.creature import Creature
from core.content.table import Table
from core.engine.game import ImportedCharacter

T = TypeVar("T")

DEFAULT_GAME = "hackd6"
_QUOTE_LENGTH = 60
_PACE = 256  # items between two calls of `progress`


class Kind(StrEnum):
    TABLES = "tables"
    CREATURES = "creatures"


class Results(StrEnum):
    """What several columns of results beside one range are."""

    TABLES = "tables"  # alternatives, each a table
    DETAILS = "details"  # one result and its details


@dataclass(frozen=True)
class Options:
    game: str = DEFAULT_GAME  # of creatures whose file names none
    own_hp: bool = False  # take the file's HP where the game would work them out
    kind: Kind | None = None  # what rows and columns hold; None tells it from their headers
    columns: Mapping[str, str] = field(default_factory=dict)  # targets by `Column.key`, as the user chose
    encoding: str | None = None  # None guesses it
    results: Results | None = None  # None tells it from what the columns hold
    all_lists: bool = False  # take also the lists that nothing marks as tables


@dataclass(frozen=True)
class Column:
    """A column of a creature list, and where it went."""

    key: str
    header: str
    example: str
    target: str


@dataclass(frozen=True)
class FoundCharacter:
    game: str
    imported: ImportedCharacter

    @property
    def name(self) -> str:
        return self.imported.character.name


@dataclass(frozen=True)
class NamedLink:
    """A row's link to a table that its file does not hold. The library may have one of that name."""

    table: str
    row: int
    name: str


@dataclass
class Report:
    tables: list[Table] = field(default_factory=list)  # a table that its file does not name has no name
    creatures: list[Creature] = field(default_factory=list)
    characters: list[FoundCharacter] = field(default_factory=list)
    warnings: list[Msg] = field(default_factory=list)  # what may be wrong, or was left out
    notes: list[Msg] = field(default_factory=list)  # how the file was read
    columns: list[Column] = field(default_factory=list)
    named_links: list[NamedLink] = field(default_factory=list)
    encoding: str | None = None  # where it was guessed or chosen
    has_columns: bool = False  # `Options.kind` makes a difference
    offers_hp: bool = False  # `Options.own_hp` makes a difference
    offers_results: bool = False  # `Options.results` does
    offers_lists: bool = False  # `Options.all_lists` does

    @property
    def is_empty(self) -> bool:
        return not (self.tables or self.creatures or self.characters)

    def add(self, other: "Report") -> None:
        """Take in what another file holds."""
        self.tables += other.tables
        self.creatures += other.creatures
        self.characters += other.characters
        self.warnings += other.warnings
        self.notes += other.notes
        self.named_links += other.named_links
        known = {column.key for column in self.columns}
        self.columns += [column for column in other.columns if column.key not in known]
        self.encoding = self.encoding or other.encoding
        self.has_columns |= other.has_columns
        self.offers_hp |= other.offers_hp
        self.offers_results |= other.offers_results
        self.offers_lists |= other.offers_lists


Progress = Callable[[int, int], None]  # how much is done, of how much; it cancels by raising a BaseException


class Reading:
    """One pass over one file."""

    def __init__(self, options: Options, progress: Progress | None = None) -> None:
        self.options = options
        self.report = Report()
        self.expected = 1  # about how many items `paced` will see in all
        self._progress = progress
        self._done = 0

    def warn(self, warning: Msg) -> None:
        self.report.warnings.append(warning)

    def note(self, note: Msg) -> None:
        self.report.notes.append(note)

    def paced(self, items: Iterable[T]) -> Iterator[T]:
        """The items, with progress told now and then. Every long loop goes through here."""
        for item in items:
            self._done += 1
            if self._progress and not self._done % _PACE:
                self._progress(min(100 * self._done // self.expected, 99), 100)
            yield item


def quoted(text: str) -> str:
    """Enough of a text to find it in its file."""
    text = " ".join(text[: _QUOTE_LENGTH * 4].split())
    return text if len(text) <= _QUOTE_LENGTH else text[:_QUOTE_LENGTH] + "…"


def at_most(limit: int, count: int, what: str) -> None:
    if count > limit:
        raise Refusal(Msg(f"importing.too_many.{what}", limit=limit))


def fresh_id() -> str:
    return uuid4().hex
