"""SQLite's failures, as reasons that a user can act on."""

import errno
import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from core.base.message import Msg, Refusal

log = logging.getLogger(__name__)


class DamagedDatabase(Refusal):
    def __init__(self, path: Path | str) -> None:
        super().__init__(Msg("storage.damaged", path=str(path)))


class StaleRevision(Refusal):
    def __init__(self) -> None:
        super().__init__(Msg("storage.stale"))


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (DBAPIError, sqlite3.Error, OSError, UnicodeDecodeError) as error:
        log.exception("Storage failed at %s", path)
        raise _explain(error.orig or error if isinstance(error, DBAPIError) else error, str(path)) from error


def _explain(error: BaseException, path: str) -> Refusal:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    system_code = getattr(error, "errno", None)
    if code == sqlite3.SQLITE_FULL or system_code == errno.ENOSPC:
        return Refusal(Msg("storage.disk_full", path=path))
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM) or system_code in (
        errno.EACCES,
        errno.EPERM,
        errno.EROFS,
    ):
        return Refusal(Msg("storage.read_only", path=path))
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return Refusal(Msg("storage.busy"))
    # SQLite's own complaint cannot be decoded when it quotes a damaged schema.
    unreadable = isinstance(error, UnicodeDecodeError) or str(error) == "unsupported file format"
    if unreadable or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return DamagedDatabase(path)
    return Refusal(Msg("storage.failed", path=path, cause=str(error)))
