"""A database file as a whole: looking at it without changing it, and having it to oneself."""

import os
import re
import shutil
import sqlite3
from contextlib import AbstractContextManager, closing
from pathlib import Path, PurePath

from sqlmodel import SQLModel

from core.base.message import Msg, Refusal
from core.storage.errors import DamagedDatabase, explained
from core.storage.schema import SCHEMA_VERSION

FILE_NAME = "ciurma.db"
# The system caches the file as it is, and SQLite's own cache would only grow with it.
SMALL_CACHE = "PRAGMA cache_size = -256"


class Garbled(str):
    """Stored text that is no longer UTF-8, with a mark where each lost character was."""

    __slots__ = ()


def connect(path: Path, mode: str) -> sqlite3.Connection:
    """The mode is "ro", "rw", or "rwc", which alone creates a file. Transactions are begun explicitly."""
    connection = sqlite3.connect(
        uri_of(path.absolute(), mode), uri=True, isolation_level=None, check_same_thread=False
    )
    connection.text_factory = _text
    # On macOS a plain sync stops at the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")
    return connection


def uri_of(path: PurePath, mode: str) -> str:
    """The system's own spelling, escaped. `as_uri` would make a host of a Windows share or long path."""
    escaped = re.sub("[%?#/]", lambda special: f"%{ord(special[0]):02X}", str(path))
    return f"file:{escaped}?mode={mode}"


def read_only(path: Path) -> AbstractContextManager[sqlite3.Connection]:
    return closing(connect(path, "ro"))


def stored_version(path: Path) -> str | None:
    """None for a file that is missing or has no tables yet."""
    if not path.exists():
        return None
    with explained(path), read_only(path) as connection:
        tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        if not tables:
            return None
        row = (
            "alembic_version" in tables
            and connection.execute("SELECT version_num FROM alembic_version").fetchone()
        )
    if not row:
        raise DamagedDatabase(path)
    return str(row[0])


def verify(path: Path) -> None:
    """Reads the whole file, so keep it off the GUI thread."""
    with explained(path), read_only(path) as connection:
        connection.execute(SMALL_CACHE)
        if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise DamagedDatabase(path)
        if stored_version(path) == SCHEMA_VERSION and not _has_its_schema(connection):
            raise DamagedDatabase(path)


def copy_file(path: Path, copy: Path) -> None:
    """Creates nothing beside the original, which may be missing, in use, or in a read-only folder."""
    log = path.with_name(f"{path.name}-wal")
    if log.exists() and os.access(path.parent, os.W_OK):
        with read_only(path) as source, closing(connect(copy, "rwc")) as target:
            source.backup(target)
        return
    for original, name in ((path, copy.name), (log, f"{copy.name}-wal")):
        if original.exists():
            shutil.copyfile(original, copy.with_name(name))


def keep_others_out(connection: sqlite3.Connection) -> None:
    """Until the connection closes. In WAL mode this fails while any other has the file open."""
    connection.execute("PRAGMA busy_timeout = 1000")
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    try:
        connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
            raise Refusal(Msg("storage.in_use")) from error
        raise
    connection.execute("COMMIT")


def _has_its_schema(connection: sqlite3.Connection) -> bool:
    """A name overwritten in the schema leaves the file sound, and every statement that uses it failing."""
    try:
        for name, table in SQLModel.metadata.tables.items():
            columns = ", ".join(f"{column.name} = {column.name}" for column in table.columns)
            for statement in (
                f"UPDATE {name} SET {columns}",
                f"DELETE FROM {name}",
                f"INSERT INTO {name} DEFAULT VALUES",
            ):
                connection.execute(f"EXPLAIN {statement}").fetchall()
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_ERROR:
            raise
        return False
    return True


def _text(stored: bytes) -> str:
    try:
        return stored.decode()
    except UnicodeDecodeError:
        return Garbled(stored.decode(errors="replace"))
