"""Reads a file that a user brings, and stores what they take of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from core.base.files import is_database
from core.base.ids import new_id
from core.base.limits import MAX_NAME_LENGTH, clipped
from core.base.message import Msg, Refusal, Text
from core.base.model import Model
from core.content.base import Origin
from core.content.creature import CREATURE, Creature
from core.content.picture import PICTURE
from core.content.table import TABLE, Row, Table
from core.engine.actions import Call
from core.exchange import party_file
from core.exchange.party_file import PartyFile
from core.exchange.readers import words
from core.exchange.readers.limits import MAX_BYTES
from core.exchange.readers.reading import read_content
from core.exchange.readers.report import FoundCharacter, NamedLink, Options, Progress, Report
from core.exchange.worlds.files import Files, folder_of, from_folder, from_zip, is_world_zip
from core.exchange.worlds.packing import Pack, pack_of
from core.saves.library import Library
from core.saves.party import Party
from core.saves.store import Store

Arrival = FoundCharacter | PartyFile  # a character, from another program or from Ciurma


def file_bytes(path: Path) -> bytes:
    """At most one byte past the limit, so that a huge file is refused without being read."""
    if is_database(path):
        raise Refusal(Msg("importing.is_database", path=str(path)))
    try:
        if path.is_dir():
            raise Refusal(Msg("importing.is_folder", path=str(path)))
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
            if len(data) > MAX_BYTES and party_file.is_party_file(data):
                data += file.read(party_file.MAX_BYTES - MAX_BYTES)
            return data
    except FileNotFoundError as error:
        raise Refusal(Msg("importing.no_such_file", path=str(path))) from error
    except OSError as error:
        raise Refusal(Msg("importing.cannot_open", path=str(path), cause=error.strerror or "")) from error


@dataclass
class Contents:
    """What a file holds. Ciurma's own files are apart from the report, which knows nothing of storage."""

    report: Report = field(default_factory=Report)
    own_files: list[PartyFile] = field(default_factory=list)
    worlds: list[Pack] = field(default_factory=list)

    @property
    def parties(self) -> list[PartyFile]:
        return [file for file in self.own_files if file.character is None]

    @property
    def characters(self) -> list[Arrival]:
        return [*self.report.characters, *(file for file in self.own_files if file.character is not None)]

    @property
    def is_empty(self) -> bool:
        return self.report.is_empty and not self.own_files and not self.worlds


def read_path(path: Path, options: Options, progress: Progress | None = None) -> Contents:
    folder = folder_of(path)
    return _world(from_folder(folder)) if folder else read(file_bytes(path), options, progress)


def _world(files: Files) -> Contents:
    pack = pack_of(files)
    return Contents(Report(warnings=list(pack.warnings)), worlds=[pack])


def read(data: bytes, options: Options, progress: Progress | None = None) -> Contents:
    if is_world_zip(data):
        return _world(from_zip(data))
    if party_file.is_party_file(data):
        return Contents(own_files=[party_file.read_party_file(data)])
    return Contents(read_content(data, options, progress))


def file_name(path: Path) -> str:
    # A name that the system could not decode cannot be stored as it is.
    return path.stem.encode(errors="replace").decode()


def named(tables: Sequence[Table], name: str) -> list[Table]:
    """Gives the file's name to the tables that it does not name."""
    nameless = [table.id for table in tables if not table.name]
    name = clipped(name, MAX_NAME_LENGTH - len(f" {len(nameless)}"))
    names = {key: name if len(nameless) == 1 else f"{name} {n}" for n, key in enumerate(nameless, 1)}
    return [t.model_copy(update={"name": Text(names[t.id])}) if t.id in names else t for t in tables]


@dataclass
class Taken:
    """What goes into the library, from one file or several."""

    tables: list[Table] = field(default_factory=list)
    creatures: list[Creature] = field(default_factory=list)
    named_links: list[NamedLink] = field(default_factory=list)
    left_tables: set[str] = field(default_factory=set)  # ids of those that were found and not taken
    worlds: list[Pack] = field(default_factory=list)


def check_game(party: Party[Any], characters: Sequence[Arrival]) -> None:
    for found in characters:
        if party.game.id != found.game:
            raise Refusal(Msg("importing.other_game", name=found.name, game=Msg(f"{found.game}.name")))


def join_party(store: Store, party: Party[Any], characters: Sequence[Arrival]) -> None:
    check_game(party, characters)
    foreign = [one.imported.character.as_json() for one in characters if isinstance(one, FoundCharacter)]
    if foreign:
        party.do(Call("add_characters", characters=foreign))
    for file in characters:
        if isinstance(file, PartyFile):
            party_file.import_character(store, file, party)


def as_creatures(characters: Sequence[Arrival]) -> list[Creature]:
    """For the bestiary, where a character goes who joins no party."""
    for file in characters:
        if isinstance(file, PartyFile):
            raise Refusal(Msg("importing.needs_party", name=file.name, game=Msg(f"{file.game}.name")))
    return [one.imported.creature for one in characters if isinstance(one, FoundCharacter)]


def store_taken(library: Library, taken: Taken, progress: Progress | None = None) -> None:
    """One step of the history. A world replaces its earlier self; any other id in use is replaced."""
    creature_ids = _free_ids(taken.creatures, library.ids(CREATURE))
    table_ids = _free_ids(taken.tables, library.ids(TABLE))
    new_creatures = {creature.id: key for creature, key in zip(taken.creatures, creature_ids, strict=True)}
    new_tables = {table.id: key for table, key in zip(taken.tables, table_ids, strict=True)}
    by_name = _tables_by_name(library, taken, new_tables)
    further: dict[tuple[str, int], list[str]] = {}
    for link in taken.named_links:
        if found := by_name.get(words.key(link.name)):
            further.setdefault((link.table, link.row), []).append(found)
    lost = taken.left_tables - new_tables.keys() - library.ids(TABLE)

    def relinked(table: Table, place: int, row: Row) -> Row:
        if not (row.links or row.creatures or (table.id, place) in further):
            return row
        links = [new_tables.get(link, link) for link in row.links if link not in lost]
        creatures = [
            one.model_copy(update={"creature": new_creatures.get(one.creature, one.creature)})
            for one in row.creatures
        ]
        return row.model_copy(
            update={"links": links + further.get((table.id, place), []), "creatures": creatures}
        )

    edits: dict[tuple[str, str], Model] = {
        key: item for pack in taken.worlds for key, item in pack.items.items()
    }
    for table, key in zip(taken.tables, table_ids, strict=True):
        rows = [relinked(table, place, row) for place, row in enumerate(table.rows)]
        edits[TABLE, key] = table.model_copy(update={"id": key, "rows": rows})
    for creature, key in zip(taken.creatures, creature_ids, strict=True):
        picture = creature.picture if creature.picture and creature.picture in library.ids(PICTURE) else None
        edits[CREATURE, key] = creature.model_copy(
            update={"id": key, "picture": picture, "origin": Origin.USER}
        )
    if edits:
        label = Msg(
            "importing.undo_label", what=counted(len(table_ids), len(creature_ids), worlds=len(taken.worlds))
        )
        # Told inside the transaction, so that cancelling rolls it back.
        library.write(label, edits, also=lambda _: progress(0, 0) if progress else None)


def counted(
    tables: int = 0, creatures: int = 0, characters: int = 0, parties: int = 0, worlds: int = 0
) -> list[Msg]:
    counts = {
        "tables": tables,
        "creatures": creatures,
        "characters": characters,
        "parties": parties,
        "worlds": worlds,
    }
    return [Msg(f"importing.count.{what}", n=count) for what, count in counts.items() if count]


def _free_ids(items: Sequence[Table | Creature], in_use: frozenset[str]) -> list[str]:
    """An id is kept if it can be, so that tables exported apart from their creatures still find them."""
    ids: dict[str, None] = {}
    for item in items:
        # Only shipped content has a dot in its id.
        keeps = item.id.isascii() and item.id.isalnum() and item.id not in in_use and item.id not in ids
        ids[item.id if keeps else new_id()] = None
    return list(ids)


def _tables_by_name(library: Library, taken: Taken, new_tables: dict[str, str]) -> dict[str, str]:
    """A name that two tables share links to neither. What comes in now goes before what was there."""
    found: dict[str, str] = {}
    if taken.named_links:
        for tables, ids in ((library.items(TABLE, Table).values(), {}), (taken.tables, new_tables)):
            own: dict[str, str] = {}
            for table in tables:
                for name in set(map(words.key, table.name.forms())) - {""}:
                    own[name] = "" if name in own else ids.get(table.id, table.id)
            found |= own
    return found
