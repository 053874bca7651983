"""Whether every record of a database reads. SQLite's own check sees only the file's structure."""

from collections.abc import Iterator
from pathlib import Path

from core.base.message import Msg, Refusal, Value
from core.base.model import Model
from core.content.creature import CREATURE, Creature
from core.content.picture import PICTURE, Picture
from core.content.table import TABLE, Table
from core.saves.library import OWNER, Library
from core.saves.store import PARTY, PartyEntry, Store
from core.storage import history
from core.storage.database import Database
from core.storage.errors import DamagedDatabase

_MODELS: dict[str, type[Model]] = {PARTY: PartyEntry, CREATURE: Creature, TABLE: Table, PICTURE: Picture}


def unreadable_records(database: Database) -> list[Value]:
    """Their names. It reads everything, so keep it off the GUI thread."""
    store = Store(database.folder, database=database)
    found = list(_in_library(store.library))
    for entry in store.entries().values():
        found += _in_party(store, entry)
    with database.reading() as connection:
        if not all(history.reads_whole(connection, owner) for owner in (OWNER, *store.entries())):
            found.append(Msg("storage.record.history"))
    return found


def reads_whole(path: Path) -> bool:
    try:
        with Store.copy_of(path) as store:
            return not unreadable_records(store.database)
    except Refusal:
        return False


def _in_library(library: Library) -> Iterator[Value]:
    for key in library.content_keys():
        kind, _, item_id = key.partition("/")
        if kind in _MODELS:
            item = library.item(kind, item_id, _MODELS[kind])
            if key in library.unreadable:
                yield Msg(f"storage.record.{kind}", name=getattr(item, "name", item_id))
        elif not library.raw([key]) or key in library.unreadable:
            yield key


def _in_party(store: Store, entry: PartyEntry) -> Iterator[Value]:
    try:
        party = store.open(entry.id)
    except DamagedDatabase:
        raise
    except Refusal:
        yield Msg("storage.record.party", name=entry.name)
        return
    yield from (Msg("storage.record.part", name=entry.name, key=key) for key in party.unreadable)
    if spoilt := sum(one.garbled for one in party.journal.each()):
        yield Msg("storage.record.journal", name=entry.name, n=spoilt)
