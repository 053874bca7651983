"""The one write path: an owner's documents, their earlier images, and the journal, in one transaction."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime

from sqlalchemy import Connection, bindparam, delete
from sqlmodel import col, select

from core.base.message import Msg, Refusal
from core.engine.events import Event
from core.storage import history, journal
from core.storage.database import Database
from core.storage.errors import StaleRevision
from core.storage.history import Bodies, Done
from core.storage.prepared import Prepared, upsert
from core.storage.schema import Document, Owner
from core.storage.sqlite_file import Garbled

UNDO_DEPTH = 2_000

# Built once: building a statement costs more than running it.
_WHO = bindparam("who")  # type: ignore[var-annotated]
_REVISION = Prepared(select(Owner.revision).where(Owner.id == _WHO))
_SET_REVISION = Prepared(upsert(Owner, "revision"))
_DOCUMENTS = select(Document.key, Document.body).where(Document.owner == _WHO)
_THE_DOCUMENT = (col(Document.owner) == _WHO) & (col(Document.key) == bindparam("key"))
_BODY = Prepared(select(Document.body).where(_THE_DOCUMENT))
_PUT = Prepared(upsert(Document, "body"))
_DROP = Prepared(delete(Document).where(_THE_DOCUMENT))


class Ledger:
    """Every change has a kind. Where a method takes one, it passes over the changes of other kinds."""

    def __init__(self, database: Database, owner: str, kinds_apart: bool = False) -> None:
        """With `kinds_apart`, a new change leaves the other kinds' undone changes to be redone."""
        self._database = database
        self._owner = owner
        self._kinds_apart = kinds_apart
        self._ends: dict[tuple[str | None, bool], Done | None] = {}
        self.revision = 0
        self.catch_up()

    def catch_up(self) -> bool:
        """Take note of what another process wrote, and tell whether there was any."""
        before = self.revision
        with self._database.reading() as connection:
            self.revision = self._stored_revision(connection)
        if self.revision != before:
            self._ends = {}
        return self.revision != before

    def to_undo(self, kind: str | None = None) -> Done | None:
        return self._end(kind, undone=False)

    def to_redo(self, kind: str | None = None) -> Done | None:
        return self._end(kind, undone=True)

    def documents(self, prefix: str = "") -> dict[str, str]:
        query = _DOCUMENTS.where(Document.key >= prefix, Document.key < prefix + "\U0010ffff")
        with self._database.reading() as connection:
            return {row.key: row.body for row in connection.execute(query, {"who": self._owner})}

    def bodies(self, keys: list[str]) -> Bodies:
        with self._database.reading() as connection:
            return self._bodies(connection, keys)

    def keys(self, other_than: str) -> list[str]:
        """The keys of the documents whose body is not `other_than`."""
        query = select(Document.key).where(Document.owner == self._owner, Document.body != other_than)
        with self._database.reading() as connection:
            return list(connection.execute(query).scalars())

    def commit(
        self,
        label: Msg,
        kind: str,
        bodies: Bodies,
        events: Sequence[Event] = (),
        first: Callable[[Connection], None] | None = None,
    ) -> None:
        """`first` writes in the same transaction, but outside the history."""
        scope = kind if self._kinds_apart else None
        with self._next_revision() as connection:
            if undone := history.end(connection, self._owner, scope, undone=True):
                history.forget_undone(connection, self._owner, scope)
                journal.forget(connection, self._owner, since=undone.number)
            if first:
                first(connection)
            images = self._bodies(connection, list(bodies))
            differing = {
                key: body
                for key, body in bodies.items()
                if body != images[key] or isinstance(images[key], Garbled)
            }
            self._put(connection, differing)
            images = {key: images[key] for key in differing}
            done = history.add(connection, self._owner, label, kind, images, UNDO_DEPTH)
            now = datetime.now(UTC)
            journal.append(
                connection, self._owner, done.number, (journal.JournalEntry(e, now) for e in events)
            )
        self._ends = {(scope, False): done, (scope, True): None}

    def undo(self, kind: str | None = None) -> Bodies:
        """Returns the documents that changed, as `redo` does."""
        return self._flip(kind, undone=True)

    def redo(self, kind: str | None = None) -> Bodies:
        return self._flip(kind, undone=False)

    def _flip(self, kind: str | None, undone: bool) -> Bodies:
        with self._next_revision() as connection:
            change = history.end(connection, self._owner, kind, not undone)
            if change is None:
                raise Refusal(Msg("storage.nothing_to_undo" if undone else "storage.nothing_to_redo"))
            bodies = history.images(connection, self._owner, change.number)
            if self._kinds_apart and (later := history.built_on(connection, self._owner, change, bodies)):
                raise Refusal(Msg("storage.undo_later_first", what=later))
            history.flip(
                connection, self._owner, change.number, undone, self._bodies(connection, list(bodies))
            )
            self._put(connection, bodies)
            journal.flip(connection, self._owner, change.number, undone)
        self._ends = {}
        return bodies

    def _end(self, kind: str | None, undone: bool) -> Done | None:
        ends = self._ends
        if (kind, undone) not in ends:
            with self._database.reading() as connection:
                ends[kind, undone] = history.end(connection, self._owner, kind, undone)
        return ends[kind, undone]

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
        return next((revision for (revision,) in _REVISION.run(connection, {"who": self._owner})), 0)

    def _bodies(self, connection: Connection, keys: list[str]) -> dict[str, str | None]:
        found: dict[str, str | None] = dict.fromkeys(keys)
        for key in keys:
            if key.startswith(journal.ENTRY):
                found[key] = journal.body_of(connection, self._owner, key)
                continue
            for (body,) in _BODY.run(connection, {"who": self._owner, "key": key}):
                found[key] = body
        return found

    def _put(self, connection: Connection, bodies: Bodies) -> None:
        entries = {key: body for key, body in bodies.items() if key.startswith(journal.ENTRY)}
        for key, body in entries.items():
            journal.rewrite(connection, self._owner, key, body)
        put_documents(connection, self._owner, {k: body for k, body in bodies.items() if k not in entries})


class HasHistory:
    """What a party and the library both tell of their ledger."""

    _ledger: Ledger

    @property
    def revision(self) -> int:
        return self._ledger.revision

    @property
    def undo_label(self) -> Msg | None:
        return self.labels()[0]

    @property
    def redo_label(self) -> Msg | None:
        return self.labels()[1]

    @property
    def undo_kind(self) -> str | None:
        return done.kind if (done := self._ledger.to_undo()) else None

    def labels(self, kind: str | None = None) -> tuple[Msg | None, Msg | None]:
        """What undo and redo would act on."""
        back, forth = self._ledger.to_undo(kind), self._ledger.to_redo(kind)
        return back.label if back else None, forth.label if forth else None


def put_documents(connection: Connection, owner: str, bodies: Mapping[str, str | None]) -> None:
    kept = [{"owner": owner, "key": key, "body": body} for key, body in bodies.items() if body is not None]
    gone = [{"who": owner, "key": key} for key, body in bodies.items() if body is None]
    if kept:
        _PUT.run_for_each(connection, kept)
    if gone:
        _DROP.run_for_each(connection, gone)
