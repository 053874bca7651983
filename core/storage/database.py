"""The SQLite file: opening it, and its transactions."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, QueuePool
from sqlmodel import create_engine

from core.base.message import Refusal
from core.storage.backups import Backup, Reason, back_up, backups, rescue
from core.storage.errors import DamagedDatabase, explained
from core.storage.prepared import driver_of
from core.storage.schema import SCHEMA_VERSION
from core.storage.sqlite_file import (
    FILE_NAME,
    SMALL_CACHE,
    connect,
    copy_file,
    keep_others_out,
    stored_version,
)


class Database:
    """Safe to use from several threads: each transaction takes a connection of its own."""

    def __init__(self, path: Path, as_copy: bool = False) -> None:
        """With `as_copy`, it works on a passing copy of the file, and leaves its folder as it is."""
        self.folder = path.parent
        self.path = self._file = path
        self._as_copy = as_copy
        self._mode = "rwc"
        self._engine = create_engine("sqlite://", creator=self._connect, poolclass=QueuePool)
        # Whatever fails, nothing stays open: Windows could not move a damaged file aside.
        with ExitStack() as opened, explained(path):
            if as_copy:
                self._file = Path(opened.enter_context(TemporaryDirectory(prefix="ciurma-")), FILE_NAME)
                copy_file(path, self._file)
            opened.callback(self._engine.dispose)
            self._prepare()
            self._mode = "rw"
            # It keeps hold of the file, should that be deleted.
            self._held = opened.enter_context(closing(self._connect()))
            self._held.execute("SELECT count(*) FROM sqlite_master").fetchall()
            self._identity: os.stat_result | None = self._file.stat()
            self._opened = opened.pop_all()

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._transaction("BEGIN IMMEDIATE") as connection:
            yield connection

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._transaction("BEGIN") as connection:
            yield connection

    @property
    def gone(self) -> bool:
        """The open file has been deleted, moved or replaced, so what is written now would be lost."""
        try:
            return self._identity is not None and not os.path.samestat(self._identity, self._file.stat())
        except OSError as error:
            return isinstance(error, FileNotFoundError | NotADirectoryError)

    def rescue(self) -> Backup:
        return rescue(self.folder, self._held)

    def close(self) -> None:
        with self._opened, suppress(Refusal):
            if self.gone and not self._as_copy:
                self.rescue()
        self._identity = None

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        with explained(self.path), self._engine.begin() as connection:
            driver_of(connection).execute(begin)
            yield connection

    def _connect(self) -> sqlite3.Connection:
        connection = connect(self._file, self._mode)
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute(f"PRAGMA synchronous = {'OFF' if self._as_copy else 'FULL'}")
            connection.execute(SMALL_CACHE)
        except BaseException:
            connection.close()
            raise
        return connection

    def _prepare(self) -> None:
        self._file.parent.mkdir(parents=True, exist_ok=True)
        try:
            version = stored_version(self._file)
        except DamagedDatabase as error:
            raise DamagedDatabase(self.path) from error
        if version != SCHEMA_VERSION:
            self._migrate(version)

    def _migrate(self, version: str | None) -> None:
        from core.storage import migrate

        if version is None:
            # A file that was cut down to nothing must not pass for a first launch.
            if self.path.exists() and backups(self.folder):
                raise DamagedDatabase(self.path)
        else:
            migrate.refuse_newer(self.path, version)
            if not self._as_copy:
                back_up(self.folder, Reason.MIGRATION)
        with self._engine.begin() as connection:
            if version is not None:
                keep_others_out(driver_of(connection))
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            migrate.upgrade(connection)
        self._engine.dispose()
