"""A data folder, and the parties in it."""

import logging
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from random import Random
from typing import Any, Self, TypeVar

from sqlalchemy import Connection

from core.base.folding import fold
from core.base.ids import new_id
from core.base.limits import MAX_NAME_LENGTH
from core.base.message import Msg, Refusal
from core.base.model import Model
from core.dice.fair import FairRandom
from core.engine.actions import Call
from core.engine.documents import Documents, split
from core.engine.position import locate
from core.engine.state import clean_name
from core.engine.transition import Transition
from core.games import load_game
from core.saves.library import OWNER, PARTIES, Edits, Library
from core.saves.party import Party
from core.storage import journal
from core.storage.database import Database
from core.storage.journal import Journal, JournalEntry
from core.storage.ledger import Ledger, put_documents
from core.storage.preferences import LAST_PARTY, Preferences, put_preference
from core.storage.sqlite_file import FILE_NAME

log = logging.getLogger(__name__)

T = TypeVar("T")

PARTY = "party"  # its kind in the library


class Shelved(StrEnum):
    IN_USE = "in_use"
    ARCHIVED = "archived"
    DELETED = "deleted"  # in the bin, from where it can be brought back


class PartyEntry(Model):
    id: str
    name: str
    game: str
    shelved: Shelved = Shelved.IN_USE


class Store:
    def __init__(self, folder: Path, dice: Random | None = None, database: Database | None = None) -> None:
        """Dice come from the operating system, unless a test gives seeded ones."""
        self.folder = folder
        self.dice = dice or FairRandom()
        self.database = database or Database(folder / FILE_NAME)
        try:
            self.library = Library(self.database)
        except BaseException:
            self.close()
            raise
        self.preferences = Preferences(self.database)

    @classmethod
    def copy_of(cls, path: Path) -> Self:
        """For reading a database without writing anything beside it, even if it is due a migration."""
        return cls(path.parent, database=Database(path, as_copy=True))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def close(self) -> None:
        self.database.close()

    def entries(self) -> Mapping[str, PartyEntry]:
        return self.library.items(PARTY, PartyEntry)

    def parties(self, *shelved: Shelved) -> list[PartyEntry]:
        """By name; with no argument, all but the deleted ones."""
        wanted = shelved or (Shelved.IN_USE, Shelved.ARCHIVED)
        return sorted((p for p in self.entries().values() if p.shelved in wanted), key=lambda p: fold(p.name))

    def distinct_names(self) -> dict[str, str]:
        """By id. Parties of one name on one shelf are numbered."""
        namesakes: dict[tuple[str, Shelved], list[PartyEntry]] = {}
        for _, entry in sorted(self.entries().items()):
            namesakes.setdefault((entry.name, entry.shelved), []).append(entry)
        return {
            entry.id: f"{entry.name} #{number}" if len(entries) > 1 else entry.name
            for entries in namesakes.values()
            for number, entry in enumerate(entries, 1)
        }

    def find(self, name: str) -> PartyEntry:
        parties = self.parties()
        matches = [p for p in parties if p.name == name] or [p for p in parties if fold(p.name) == fold(name)]
        if not matches:
            raise Refusal(Msg("storage.no_such_party", name=name))
        if len(matches) > 1:
            raise Refusal(Msg("storage.ambiguous_party", name=name, count=len(matches)))
        return matches[0]

    def open(self, party_id: str) -> Party[Any]:
        entry = self.entries()[party_id]
        game = load_game(entry.game)
        try:
            party = Party(self.database, party_id, game, self.dice, self.library)
            party.position.overview  # noqa: B018
        except Refusal:
            raise
        except Exception as error:
            log.exception("The records of a party do not fit together")
            raise Refusal(Msg("storage.party_damaged", name=entry.name)) from error
        return party

    def last_party(self) -> PartyEntry | None:
        entry = self.entries().get(self.preferences.get(LAST_PARTY) or "")
        return entry if entry and entry.shelved is Shelved.IN_USE else None

    def create(self, game_id: str, name: str, ready_made: bool = True) -> PartyEntry:
        game = load_game(game_id)
        entry = PartyEntry(id=new_id(), name=clean_name(name), game=game_id)
        transition = Transition(locate(game, split(game.new_state())), self.dice, self.library)
        if ready_made:
            transition.start(Call("ready_made"))
        entries = [JournalEntry(event, datetime.now(UTC)) for event in transition.finished]
        self.add(entry, transition.documents, entries, Msg("storage.create_party", name=entry.name))
        return entry

    def duplicate(self, party_id: str, name: str) -> PartyEntry:
        """A copy with the same state and journal, and a history of its own that starts now."""
        entry = PartyEntry(id=new_id(), name=clean_name(name), game=self.entries()[party_id].game)
        documents, entries = self.contents(party_id, lambda entry: entry)
        self.add(entry, documents, entries, Msg("storage.create_party", name=entry.name))
        return entry

    def contents(self, party_id: str, shape: Callable[[JournalEntry], T]) -> tuple[Documents, list[T]]:
        """A party's documents and journal, both of one moment."""
        ledger = Ledger(self.database, party_id)
        while True:
            contents = ledger.documents(), list(map(shape, Journal(self.database, party_id).each()))
            if not ledger.catch_up():
                return contents

    def add(
        self,
        entry: PartyEntry,
        documents: Documents,
        entries: Sequence[JournalEntry],
        label: Msg,
        needed: Edits | None = None,
    ) -> None:
        """Store a whole new party, with the library items that it needs. The window next opens on it."""

        def fill(connection: Connection) -> None:
            put_documents(connection, entry.id, documents)
            journal.append(connection, entry.id, 0, entries)
            # This is what undo goes back to, so that a party can always be brought back from the bin.
            binned = entry.model_copy(update={"shelved": Shelved.DELETED})
            put_documents(connection, OWNER, {f"{PARTY}/{entry.id}": binned.model_dump_json()})
            put_preference(connection, LAST_PARTY, entry.id)

        self.library.write(label, {**(needed or {}), (PARTY, entry.id): entry}, fill, PARTIES)

    def rename(self, party_id: str, name: str) -> None:
        old = self.entries()[party_id]
        renamed = old.model_copy(update={"name": clean_name(name)})
        self.library.write(
            Msg("storage.rename_party", name=old.name), {(PARTY, party_id): renamed}, kind=PARTIES
        )

    def shelve(self, party_id: str, shelved: Shelved) -> None:
        moved = self.entries()[party_id].model_copy(update={"shelved": shelved})
        self.library.write(
            Msg(f"storage.shelve_{shelved}", name=moved.name), {(PARTY, party_id): moved}, kind=PARTIES
        )

    def move_character(self, source: Party[Any], character_id: str, target_id: str) -> None:
        """It joins the other party before it leaves this one, so a crash between the two loses nothing."""
        character, target = source.state.character(character_id), self.open(target_id)
        if target.game is not source.game:
            raise Refusal(Msg("storage.file.other_game", name=character.name, game=source.game.name))
        target.do(Call("add_character", character=character.as_json()))
        source.do(Call("remove_character", character=character_id))

    def free_name(self, name: str) -> str:
        """The name itself, or with the first number that no party has."""
        taken = {fold(party.name) for party in self.parties()}
        stem, number = name[: MAX_NAME_LENGTH - 6], 1
        while fold(name) in taken:
            number += 1
            name = f"{stem} ({number})"
        return name
