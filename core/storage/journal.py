"""A party's journal, as stored."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, String, bindparam, delete, func, insert, type_coerce, update
from sqlmodel import col, select

from core.base.message import Msg, Refusal
from core.common.notes import NOTE
from core.engine.events import Event, Tone
from core.storage.database import Database
from core.storage.prepared import Prepared
from core.storage.schema import JournalRow, Mention
from core.storage.sqlite_file import Garbled

ENTRY = "journal/"  # with its id, the key under which the history keeps an entry that was rewritten

_DELETED = "null"
_AT = type_coerce(JournalRow.at, String)  # read here, where a damaged date stops nothing
_ENTRIES = select(JournalRow.id, _AT, JournalRow.session, JournalRow.event)
_OWN = col(JournalRow.owner) == bindparam("who")
_INSERT = Prepared(insert(JournalRow), ["owner", "change", "undone", "session", "at", "event"])
_FLIP = Prepared(update(JournalRow).where(_OWN, col(JournalRow.change) == bindparam("which")), ["undone"])
_FORGET = Prepared(delete(JournalRow).where(_OWN, col(JournalRow.change) >= bindparam("which")))
_UNKNOWN_TIME = datetime(2000, 1, 1, tzinfo=UTC)


@dataclass(slots=True)
class JournalEntry:
    event: Event
    at: datetime
    id: int = 0
    garbled: bool = False  # some or all of it could not be read

    @property
    def editable(self) -> bool:
        return self.garbled or self.event.message.id == NOTE


class Journal:
    def __init__(self, database: Database, owner: str) -> None:
        self._database = database
        self._owner = owner
        self._visible = (col(JournalRow.owner) == owner) & (col(JournalRow.undone) == False)  # noqa: E712
        self._visible &= col(JournalRow.event) != _DELETED

    def entries(
        self,
        last: int | None = None,
        session: int | None = None,
        before: int | None = None,
        after: int | None = None,
        about: str | None = None,
    ) -> list[JournalEntry]:
        """Oldest first. An entry that cannot be read says so in its place."""
        query = _ENTRIES.where(self._visible)
        if about is not None:
            mentions = select(Mention.entry).where(Mention.owner == self._owner, Mention.subject == about)
            query = query.where(col(JournalRow.id).in_(mentions))
        if session is not None:
            query = query.where(JournalRow.session == session)
        if before is not None:
            query = query.where(col(JournalRow.id) < before)
        if after is not None:
            query = query.where(col(JournalRow.id) > after)
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(col(JournalRow.id).desc()).limit(last)).all()
        return [_entry(*row) for row in reversed(rows)]

    def note(self, entry_id: int) -> JournalEntry:
        """An entry that cannot be read counts as a note, so that players can write it anew or delete it."""
        for entry in self.entries(after=entry_id - 1, before=entry_id + 1):
            if entry.editable:
                return entry
        raise Refusal(Msg("journal.note_gone"))

    def each(self) -> Iterator[JournalEntry]:
        """All of them, oldest first, without holding them all."""
        with self._database.reading() as connection:
            for row in connection.execute(_ENTRIES.where(self._visible).order_by(col(JournalRow.id))):
                yield _entry(*row)

    def sessions(self) -> dict[int, datetime]:
        """When each game session's first entry was written."""
        query = select(JournalRow.session, func.min(_AT)).where(self._visible)
        with self._database.reading() as connection:
            rows = connection.execute(query.group_by(col(JournalRow.session))).all()
        return {number: _time(at) for number, at in rows if isinstance(number, int)}


def stored(event: Event) -> str:
    return json.dumps(event.as_json(), separators=(",", ":"))


def append(connection: Connection, owner: str, change: int, entries: Iterable[JournalEntry]) -> None:
    common = {"owner": owner, "change": change, "undone": False}
    rows = ({**common, "session": e.event.session, "at": e.at, "event": stored(e.event)} for e in entries)
    _INSERT.run_for_each(connection, rows)


def flip(connection: Connection, owner: str, change: int, undone: bool) -> None:
    _FLIP.run(connection, {"who": owner, "which": change, "undone": undone})


def forget(connection: Connection, owner: str, since: int) -> None:
    _FORGET.run(connection, {"who": owner, "which": since})


def body_of(connection: Connection, owner: str, key: str) -> str | None:
    body = connection.execute(select(JournalRow.event).where(_the_entry(owner, key))).scalar()
    return None if body == _DELETED else body


def rewrite(connection: Connection, owner: str, key: str, body: str | None) -> None:
    connection.execute(update(JournalRow).where(_the_entry(owner, key)).values(event=body or _DELETED))


def _the_entry(owner: str, key: str) -> Any:
    return (col(JournalRow.owner) == owner) & (col(JournalRow.id) == int(key.removeprefix(ENTRY)))


def _entry(row_id: Any, at: str, session: Any, body: str) -> JournalEntry:
    time = _time(at)
    try:
        event = Event.from_json(json.loads(body))
    except (ValueError, TypeError):
        session = session if isinstance(session, int) else 1
        return JournalEntry(
            Event(Msg("storage.unreadable_entry"), Tone.CORRECTION, session=session), time, row_id, True
        )
    return JournalEntry(event, time, row_id, isinstance(body, Garbled) or time is _UNKNOWN_TIME)


def _time(written: str) -> datetime:
    try:
        return datetime.fromisoformat(written).replace(tzinfo=UTC)
    except (ValueError, TypeError):
        return _UNKNOWN_TIME
