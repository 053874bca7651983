"""A party's journal, as stored."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, func, insert
from sqlmodel import col, select

from core.base.message import Msg
from core.engine.events import Event, Tone
from core.storage.database import Database
from core.storage.prepared import Prepared
from core.storage.schema import JournalRow

_ENTRIES = select(JournalRow.id, JournalRow.at, JournalRow.session, JournalRow.event)
_INSERT = Prepared(insert(JournalRow), ["owner", "change", "undone", "session", "at", "event"])

StoredEvent = tuple[int, str]  # its session, and its JSON


@dataclass(slots=True)
class JournalEntry:
    event: Event
    at: datetime
    id: int = 0


class Journal:
    def __init__(self, database: Database, owner: str) -> None:
        self._database = database
        self._owner = owner
        self._visible = (col(JournalRow.owner) == owner) & (col(JournalRow.undone) == False)  # noqa: E712

    def entries(
        self,
        last: int | None = None,
        session: int | None = None,
        before: int | None = None,
        after: int | None = None,
    ) -> list[JournalEntry]:
        """Oldest first. An entry that cannot be read says so in its place."""
        query = _ENTRIES.where(self._visible)
        if session is not None:
            query = query.where(JournalRow.session == session)
        if before is not None:
            query = query.where(col(JournalRow.id) < before)
        if after is not None:
            query = query.where(col(JournalRow.id) > after)
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(col(JournalRow.id).desc()).limit(last)).all()
        return [_entry(*row) for row in reversed(rows)]

    def each(self) -> Iterator[JournalEntry]:
        """All of them, oldest first, without holding them all."""
        with self._database.reading() as connection:
            for row in connection.execute(_ENTRIES.where(self._visible).order_by(col(JournalRow.id))):
                yield _entry(*row)

    def sessions(self) -> dict[int, datetime]:
        """When each game session's first entry was written."""
        query = select(JournalRow.session, func.min(JournalRow.at)).where(self._visible)
        with self._database.reading() as connection:
            rows = connection.execute(query.group_by(col(JournalRow.session))).all()
        return {number: at.replace(tzinfo=UTC) for number, at in rows}


def stored(event: Event) -> StoredEvent:
    return event.session, json.dumps(event.as_json(), separators=(",", ":"))


def append(connection: Connection, owner: str, change: int, entries: Iterable[JournalEntry]) -> None:
    append_stored(connection, owner, change, ((entry.at, stored(entry.event)) for entry in entries))


def append_stored(
    connection: Connection, owner: str, change: int, entries: Iterable[tuple[datetime, StoredEvent]]
) -> None:
    rows = (
        {"owner": owner, "change": change, "undone": False, "session": session, "at": at, "event": event}
        for at, (session, event) in entries
    )
    _INSERT.run_for_each(connection, rows)


def _entry(row_id: Any, at: datetime, session: int, body: str) -> JournalEntry:
    return JournalEntry(_read(body, session), at.replace(tzinfo=UTC), row_id)


def _read(body: str, session: int) -> Event:
    try:
        return Event.from_json(json.loads(body))
    except ValueError:
        return Event(Msg("storage.unreadable_entry"), Tone.CORRECTION, session=session)
