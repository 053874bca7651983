"""Dated copies of the database, and the way back from one."""

import json
import re
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path

from core.base.files import sync_folder
from core.base.message import Msg, Refusal
from core.storage.errors import DamagedDatabase, explained
from core.storage.sqlite_file import (
    FILE_NAME,
    SMALL_CACHE,
    connect,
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
    RESCUE = "rescue"  # the open database had been deleted
    FLAWED = "flawed"  # whatever it was made for, some of its records cannot be read


# Each reason has its own generations, so that one busy day cannot push out the others.
GENERATIONS = {
    Reason.DAILY: 14,
    Reason.SESSION: 10,
    Reason.MIGRATION: 5,
    Reason.RESTORE: 5,
    Reason.MANUAL: 10,
    Reason.RESCUE: 5,
    Reason.FLAWED: 14,
}

# Whether every record in a file reads. That takes the games, which storage does not know.
ReadsWhole = Callable[[Path], bool]

_STAMP = "%Y%m%dT%H%M%S.%fZ"
_NAME = re.compile(rf"ciurma-(\d{{8}}T\d{{6}}\.\d{{6}}Z)-({'|'.join(Reason)})\.db")


@dataclass(frozen=True)
class Backup:
    path: Path
    made: datetime
    reason: Reason

    def party_names(self) -> list[str]:
        query = "SELECT body FROM document WHERE owner = 'library' AND key BETWEEN 'party/' AND 'party0'"
        with suppress(sqlite3.Error, ValueError, KeyError, TypeError), read_only(self.path) as connection:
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


def back_up(
    folder: Path, reason: Reason, reads_whole: ReadsWhole | None = None, spare: Path | None = None
) -> Backup:
    """A copy counts, and older ones but `spare` make way, only once it has been read back whole."""
    with explained(folder / FILE_NAME), read_only(folder / FILE_NAME) as live:
        live.execute(SMALL_CACHE)
        return _keep_copy(folder, live, reason, reads_whole, spare)


def rescue(folder: Path, held: sqlite3.Connection) -> Backup:
    """From a connection that is the last hold on a deleted file. The whole folder may have gone with it."""
    return _keep_copy(folder, held, Reason.RESCUE, None, None)


def bring_back_rescued(folder: Path) -> None:
    """Whatever has taken the deleted file's place is set aside."""
    set_aside(folder)
    restore(folder, next(backup for backup in backups(folder) if backup.reason is Reason.RESCUE))


def back_up_daily(folder: Path, reads_whole: ReadsWhole | None = None) -> None:
    """Make today's backup; if there is one, only check the database."""
    today, daily = datetime.now().astimezone().date(), (Reason.DAILY, Reason.FLAWED)
    if any(b.reason in daily and b.made.astimezone().date() == today for b in backups(folder)):
        verify(folder / FILE_NAME)
    else:
        back_up(folder, Reason.DAILY, reads_whole)


def newest_good(folder: Path, reads_whole: ReadsWhole | None = None) -> Backup | None:
    """Failing one that reads whole, the newest that opens at all."""
    opening = []
    for backup in backups(folder):
        with suppress(Refusal):
            _check(backup)
            if backup.reason is not Reason.FLAWED and (reads_whole is None or reads_whole(backup.path)):
                return backup
            opening.append(replace(backup, reason=Reason.FLAWED))
    return next(iter(opening), None)


def restore(folder: Path, backup: Backup) -> None:
    """Close the store first. What is there now is backed up, or set aside if it is damaged."""
    _check(backup)
    path = folder / FILE_NAME
    if not path.exists() and path.with_name(f"{FILE_NAME}-wal").exists():
        set_aside(folder)
    try:
        if stored_version(path):
            back_up(folder, Reason.RESTORE, spare=backup.path)
    except DamagedDatabase:
        set_aside(folder)
    with (
        explained(path),
        read_only(backup.path) as source,
        closing(connect(path, "rwc")) as live,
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


def _keep_copy(
    folder: Path,
    source: sqlite3.Connection,
    reason: Reason,
    reads_whole: ReadsWhole | None,
    spare: Path | None,
) -> Backup:
    made = datetime.now(UTC)
    draft = folder / "backups" / f"ciurma-{made.strftime(_STAMP)}.part"
    try:
        with explained(draft.parent):
            draft.parent.mkdir(parents=True, exist_ok=True)
            with closing(connect(draft, "rwc")) as copy:
                copy.execute(SMALL_CACHE)
                source.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            verify(draft)
            if reads_whole and not reads_whole(draft):
                reason = Reason.FLAWED
            path = draft.replace(draft.with_name(f"{draft.stem}-{reason}.db"))
            sync_folder(path.parent)
    except DamagedDatabase as error:
        raise DamagedDatabase(folder / FILE_NAME) from error
    finally:
        with suppress(OSError):
            draft.unlink()
    for old in [backup for backup in backups(folder) if backup.reason is reason][GENERATIONS[reason] :]:
        if old.path not in (spare, path):
            with suppress(OSError):
                old.path.unlink()
    return Backup(path, made, reason)


def _check(backup: Backup) -> None:
    from core.storage.migrate import refuse_newer

    try:
        version = stored_version(backup.path)
        if version is None:
            raise DamagedDatabase(backup.path)
        verify(backup.path)
        refuse_newer(backup.path, version)
    except DamagedDatabase as error:
        raise Refusal(Msg("storage.damaged_backup", path=str(backup.path))) from error
