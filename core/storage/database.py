"""The SQLite file: opening it, and its transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, event
from sqlmodel import create_engine

from core.message import Msg, Refusal
from core.storage.errors import explained
from core.storage.schema import SCHEMA_VERSION

FILE_NAME = "ciurma.db"


class Database:
    """Safe to use from several threads: each transaction takes a connection of its own."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / FILE_NAME
        self._engine = create_engine(URL.create("sqlite", database=str(self.path)))
        event.listen(self._engine, "connect", _configure)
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
            connection.exec_driver_sql(begin)
            yield connection

    def _migrate(self, version: str | None) -> None:
        from core.storage import migrate

        if version is not None and version not in migrate.known_versions():
            raise Refusal(Msg("storage.newer", path=str(self.path)))
        with self.writing() as connection:
            migrate.upgrade(connection)


def stored_version(path: Path) -> str | None:
    if not path.exists():
        return None
    with closing(sqlite3.connect(path)) as connection:
        if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").fetchone():
            return None
        row = connection.execute("SELECT version_num FROM alembic_version").fetchone()
        return str(row[0]) if row else None


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    # Transactions are begun explicitly; the driver would leave schema changes outside them.
    connection.isolation_level = None
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
