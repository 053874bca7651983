"""The one write path: an owner's documents, their earlier images, and the journal, in one transaction."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime

from sqlalchemy import Connection, bindparam, delete, insert, update
from sqlmodel import col, select

from core.base.message import Msg, Refusal, decode, encode
from core.engine.events import Event
from core.storage import journal
from core.storage.database import Database
from core.storage.errors import StaleRevision
from core.storage.prepared import Prepared, upsert
from core.storage.schema import Change, Document, JournalRow, Owner

UNDO_DEPTH = 2_000

Bodies = Mapping[str, str | None]  # None deletes

# Built once: building a statement costs more than running it.
_WHO, _NUMBER = bindparam("who"), bindparam("which")  # type: ignore[var-annotated]
_REVISION = Prepared(select(Owner.revision).where(Owner.id == _WHO))
_SET_REVISION = Prepared(upsert(Owner, "revision"))
_DOCUMENTS = select(Document.key, Document.body).where(Document.owner == _WHO)
_THE_DOCUMENT = (col(Document.owner) == _WHO) & (col(Document.key) == bindparam("key"))
_BODY = Prepared(select(Document.body).where(_THE_DOCUMENT))
_PUT = Prepared(upsert(Document, "body"))
_DROP = Prepared(delete(Document).where(_THE_DOCUMENT))
_CHANGES = select(Change.number, Change.label).where(Change.owner == _WHO).limit(1)
_NEXT_UNDO = _CHANGES.where(col(Change.undone) == False).order_by(col(Change.number).desc())  # noqa: E712
_NEXT_REDO = _CHANGES.where(col(Change.undone) == True).order_by(col(Change.number))  # noqa: E712
_THE_CHANGE = (col(Change.owner) == _WHO) & (col(Change.number) == _NUMBER)
_IMAGES = select(Change.images).where(_THE_CHANGE)
_ADD_CHANGE = Prepared(insert(Change))
_FLIP_CHANGE = update(Change).where(_THE_CHANGE)
_FORGET_CHANGE = Prepared(delete(Change).where(_THE_CHANGE))
_FORGET_REDO = delete(Change).where(col(Change.owner) == _WHO, col(Change.number) >= _NUMBER)
_FLIP_ENTRIES = update(JournalRow).where(col(JournalRow.owner) == _WHO, col(JournalRow.change) == _NUMBER)
_FORGET_ENTRIES = delete(JournalRow).where(col(JournalRow.owner) == _WHO, col(JournalRow.change) >= _NUMBER)


class Write:
    """One step of the history, put into its stored form ahead of the transaction."""

    def __init__(
        self, label: Msg, bodies: Bodies, events: Sequence[Event] = (), before: Bodies | None = None
    ) -> None:
        """`before` is the owner's documents as they are stored, where the caller has them."""
        self.label, self.bodies = label, bodies
        self.stored_label = json.dumps(encode(label))
        self.events = [journal.stored(event) for event in events]
        self.images = None if before is None else _images({key: before.get(key) for key in bodies})


class Ledger:
    def __init__(self, database: Database, owner: str) -> None:
        self._database = database
        self._owner = owner
        self._who = {"who": owner}
        self.revision = 0
        self.undo_label: Msg | None = None
        self.redo_label: Msg | None = None
        self._last_done = 0
        self.catch_up()

    def catch_up(self) -> bool:
        """Take note of what another process wrote, and tell whether there was any."""
        before = self.revision
        with self._database.reading() as connection:
            self.revision = self._stored_revision(connection)
            if self.revision != before:
                self._read_history(connection)
        return self.revision != before

    def documents(self, prefix: str = "") -> dict[str, str]:
        query = _DOCUMENTS.where(Document.key >= prefix, Document.key < prefix + "\U0010ffff")
        with self._database.reading() as connection:
            return {row.key: row.body for row in connection.execute(query, self._who)}

    def bodies(self, keys: list[str]) -> Bodies:
        with self._database.reading() as connection:
            return self._bodies(connection, keys)

    def keys(self, other_than: str) -> list[str]:
        """The keys of the documents whose body is not `other_than`."""
        query = select(Document.key).where(Document.owner == self._owner, Document.body != other_than)
        with self._database.reading() as connection:
            return list(connection.execute(query).scalars())

    def commit(self, write: Write, first: Callable[[Connection], None] | None = None) -> None:
        """`first` writes in the same transaction, but outside the history."""
        number = self._last_done + 1
        with self._next_revision() as connection:
            if self.redo_label:
                connection.execute(_FORGET_REDO, {**self._who, "which": number})
                connection.execute(_FORGET_ENTRIES, {**self._who, "which": number})
            if number > UNDO_DEPTH:
                _FORGET_CHANGE.run(connection, {**self._who, "which": number - UNDO_DEPTH})
            if first:
                first(connection)
            images = write.images
            if images is None:
                images = _images(self._bodies(connection, list(write.bodies)))
            put_documents(connection, self._owner, write.bodies)
            change = {"owner": self._owner, "number": number, "undone": False}
            _ADD_CHANGE.run(connection, {**change, "label": write.stored_label, "images": images})
            now = datetime.now(UTC)
            journal.append_stored(connection, self._owner, number, ((now, one) for one in write.events))
        self._last_done, self.undo_label, self.redo_label = number, write.label, None

    def undo(self) -> Bodies:
        """Returns the documents that changed, as `redo` does."""
        return self._flip(undone=True)

    def redo(self) -> Bodies:
        return self._flip(undone=False)

    def _flip(self, undone: bool) -> Bodies:
        with self._next_revision() as connection:
            row = connection.execute(_NEXT_UNDO if undone else _NEXT_REDO, self._who).first()
            if row is None:
                raise Refusal(Msg("storage.nothing_to_undo" if undone else "storage.nothing_to_redo"))
            which = {**self._who, "which": row.number}
            bodies = _read_images(connection.execute(_IMAGES, which).scalar_one())
            images = _images(self._bodies(connection, list(bodies)))
            put_documents(connection, self._owner, bodies)
            connection.execute(_FLIP_CHANGE, {**which, "undone": undone, "images": images})
            connection.execute(_FLIP_ENTRIES, {**which, "undone": undone})
        with self._database.reading() as connection:
            self._read_history(connection)
        return bodies

    @contextmanager
    def _next_revision(self) -> Iterator[Connection]:
        # Set, not added to: another thread's `catch_up` may read the new revision first.
        revision = self.revision + 1
        with self._database.writing() as connection:
            if self._stored_revision(connection) != revision - 1:
                raise StaleRevision
            _SET_REVISION.run(connection, {"id": self._owner, "revision": revision})
            yield connection
        self.revision = revision

    def _stored_revision(self, connection: Connection) -> int:
        return next((revision for (revision,) in _REVISION.run(connection, self._who)), 0)

    def _bodies(self, connection: Connection, keys: list[str]) -> dict[str, str | None]:
        found: dict[str, str | None] = dict.fromkeys(keys)
        for key in keys:
            for (body,) in _BODY.run(connection, {"who": self._owner, "key": key}):
                found[key] = body
        return found

    def _read_history(self, connection: Connection) -> None:
        done = connection.execute(_NEXT_UNDO, self._who).first()
        undone = connection.execute(_NEXT_REDO, self._who).first()
        self._last_done = done.number if done else undone.number - 1 if undone else 0
        self.undo_label = _read_label(done.label) if done else None
        self.redo_label = _read_label(undone.label) if undone else None


class HasHistory:
    """What a party and the library both tell of their ledger."""

    _ledger: Ledger

    @property
    def revision(self) -> int:
        return self._ledger.revision

    @property
    def undo_label(self) -> Msg | None:
        return self._ledger.undo_label

    @property
    def redo_label(self) -> Msg | None:
        return self._ledger.redo_label


def put_documents(connection: Connection, owner: str, bodies: Bodies) -> None:
    kept = [{"owner": owner, "key": key, "body": body} for key, body in bodies.items() if body is not None]
    gone = [{"who": owner, "key": key} for key, body in bodies.items() if body is None]
    if kept:
        _PUT.run_for_each(connection, kept)
    if gone:
        _DROP.run_for_each(connection, gone)


def _images(bodies: Bodies) -> str:
    return json.dumps(bodies, ensure_ascii=False)


def _read_images(stored: str) -> Bodies:
    try:
        return dict(json.loads(stored))
    except (ValueError, TypeError) as error:
        raise Refusal(Msg("storage.unreadable_history")) from error


def _read_label(stored: str) -> Msg:
    try:
        label = decode(json.loads(stored))
    except ValueError:
        label = ""
    return label if isinstance(label, Msg) else Msg("engine.a_change")
