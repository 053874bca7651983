"""Dated copies of the database, and the way back from one."""

import json
import re
import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path

from core.base.message import Msg, Refusal
from core.storage.errors import DamagedDatabase, explained
from core.storage.sqlite_file import (
    FILE_NAME,
    SMALL_CACHE,
    keep_others_out,
    read_only,
    stored_version,
    verify,
)


class Reason(StrEnum):
    DAILY = "daily"
    SESSION = "session"
    MIGRATION = "migration"
    RESTORE = "restore"
    MANUAL = "manual"


# Each reason has its own generations, so that one busy day cannot push out the others.
GENERATIONS = {
    Reason.DAILY: 14,
    Reason.SESSION: 10,
    Reason.MIGRATION: 5,
    Reason.RESTORE: 5,
    Reason.MANUAL: 10,
}
_STAMP = "%Y%m%dT%H%M%S.%fZ"
_NAME = re.compile(rf"ciurma-(\d{{8}}T\d{{6}}\.\d{{6}}Z)-({'|'.join(Reason)})\.db")


@dataclass(frozen=True)
class Backup:
    path: Path
    made: datetime
    reason: Reason

    def party_names(self) -> list[str]:
        query = "SELECT body FROM document WHERE owner = 'library' AND key BETWEEN 'party/' AND 'party0'"
        with suppress(sqlite3.Error, ValueError, KeyError), read_only(self.path) as connection:
            entries = [json.loads(body) for (body,) in connection.execute(query)]
            return sorted(entry["name"] for entry in entries if entry["shelved"] != "deleted")
        return []


def backups(folder: Path) -> list[Backup]:
    """Newest first."""
    found = []
    for path in (folder / "backups").glob("*.db"):
        if name := _NAME.fullmatch(path.name):
            found.append(
                Backup(path, datetime.strptime(name[1], _STAMP).replace(tzinfo=UTC), Reason(name[2]))
            )
    return sorted(found, key=lambda backup: backup.made, reverse=True)


def back_up(folder: Path, reason: Reason, spare: Path | None = None) -> Backup:
    """A copy counts, and older ones but `spare` make way, only once it has been read back whole."""
    made, source = datetime.now(UTC), folder / FILE_NAME
    path = folder / "backups" / f"ciurma-{made.strftime(_STAMP)}-{reason}.db"
    draft = path.with_suffix(".part")
    try:
        with explained(path):
            path.parent.mkdir(exist_ok=True)
            with read_only(source) as live, closing(sqlite3.connect(draft)) as copy:
                live.execute(SMALL_CACHE)
                copy.execute(SMALL_CACHE)
                live.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            verify(draft)
            draft.replace(path)
    except DamagedDatabase as error:
        raise DamagedDatabase(source) from error
    finally:
        with suppress(OSError):
            draft.unlink()
    for old in [backup for backup in backups(folder) if backup.reason is reason][GENERATIONS[reason] :]:
        if old.path not in (spare, path):
            with suppress(OSError):
                old.path.unlink()
    return Backup(path, made, reason)


def back_up_daily(folder: Path) -> None:
    """Make today's backup; if there is one, only check the database."""
    today = datetime.now().astimezone().date()
    if any(b.reason is Reason.DAILY and b.made.astimezone().date() == today for b in backups(folder)):
        verify(folder / FILE_NAME)
    else:
        back_up(folder, Reason.DAILY)


def newest_good(folder: Path) -> Backup | None:
    for backup in backups(folder):
        with suppress(Refusal):
            _check(backup)
            return backup
    return None


def restore(folder: Path, backup: Backup) -> None:
    """Close the store first. What is there now is backed up, or set aside if it is damaged."""
    _check(backup)
    path = folder / FILE_NAME
    try:
        if stored_version(path):
            back_up(folder, Reason.RESTORE, spare=backup.path)
    except DamagedDatabase:
        set_aside(folder)
    with (
        explained(path),
        read_only(backup.path) as source,
        closing(sqlite3.connect(path, isolation_level=None)) as live,
    ):
        keep_others_out(live)
        source.backup(live)


def set_aside(folder: Path) -> Path:
    """Move the database's files, as they are, to a folder of their own, and return that."""
    place = folder / "damaged" / datetime.now(UTC).strftime(_STAMP)
    with explained(place):
        place.mkdir(parents=True)
        # The log goes first: left beside a new database, it would be taken for that one's.
        for name in (f"{FILE_NAME}-wal", f"{FILE_NAME}-shm", FILE_NAME):
            with suppress(FileNotFoundError):
                (folder / name).replace(place / name)
    return place


def _check(backup: Backup) -> None:
    from core.storage.migrate import refuse_newer

    try:
        version = stored_version(backup.path)
        if version is None:
            raise DamagedDatabase(backup.path)
        verify(backup.path)
    except DamagedDatabase as error:
        raise Refusal(Msg("storage.damaged_backup", path=str(backup.path))) from error
    refuse_newer(backup.path, version)
