"""The SQLite file: opening it, and its transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, QueuePool
from sqlmodel import create_engine

from core.storage.backups import Reason, back_up, backups
from core.storage.errors import DamagedDatabase, explained
from core.storage.prepared import driver_of
from core.storage.schema import SCHEMA_VERSION
from core.storage.sqlite_file import FILE_NAME, SMALL_CACHE, connect, keep_others_out, stored_version


class Database:
    """Safe to use from several threads: each transaction takes a connection of its own."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / FILE_NAME
        self._engine = create_engine("sqlite://", creator=self._connect, poolclass=QueuePool)
        with explained(self.path):
            folder.mkdir(parents=True, exist_ok=True)
            version = stored_version(self.path)
        if version != SCHEMA_VERSION:
            self._migrate(version)

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._transaction("BEGIN IMMEDIATE") as connection:
            yield connection

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._transaction("BEGIN") as connection:
            yield connection

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        with explained(self.path), self._engine.begin() as connection:
            driver_of(connection).execute(begin)
            yield connection

    def _connect(self) -> sqlite3.Connection:
        connection = connect(self.path, "rwc")
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = FULL")
            connection.execute(SMALL_CACHE)
        except BaseException:
            connection.close()
            raise
        return connection

    def _migrate(self, version: str | None) -> None:
        from core.storage import migrate

        if version is None:
            # A file that was cut down to nothing must not pass for a first launch.
            if self.path.exists() and backups(self.folder):
                raise DamagedDatabase(self.path)
        else:
            migrate.refuse_newer(self.path, version)
            back_up(self.folder, Reason.MIGRATION)
        try:
            with explained(self.path), self._engine.begin() as connection:
                if version is not None:
                    keep_others_out(driver_of(connection))
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                migrate.upgrade(connection)
        finally:
            self._engine.dispose()
