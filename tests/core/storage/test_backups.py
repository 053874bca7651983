import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import PureWindowsPath
from urllib.parse import unquote, urlsplit

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlmodel import SQLModel

from core.base.message import Refusal
from core.saves.soundness import reads_whole
from core.saves.store import Store
from core.storage import database, migrate
from core.storage.backups import (
    GENERATIONS,
    Backup,
    Reason,
    back_up,
    back_up_daily,
    backups,
    newest_good,
    restore,
    set_aside,
)
from core.storage.errors import DamagedDatabase
from core.storage.schema import SCHEMA_VERSION
from core.storage.sqlite_file import FILE_NAME, stored_version, uri_of


def names(folder):
    with Store(folder) as store:
        return [party.name for party in store.parties()]


def scribble(path, offset=4096):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(b"\xff" * 20_000)


@pytest.fixture
def folder(store):
    store.create("toy", "First")
    store.close()
    return store.folder


def test_the_migrations_give_the_schema_of_the_models(store):
    assert stored_version(store.database.path) == SCHEMA_VERSION
    with store.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []
        pragmas = [
            connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("journal_mode", "synchronous")
        ]
    assert pragmas == ["wal", 2]


def test_a_restore_can_itself_be_taken_back(folder):
    first = back_up(folder, Reason.MANUAL)
    with Store(folder) as store:
        store.create("toy", "Second")
    restore(folder, first)
    assert (names(folder), first.party_names()) == (["First"], ["First"])
    assert backups(folder)[0].reason is Reason.RESTORE
    restore(folder, backups(folder)[0])
    assert names(folder) == ["First", "Second"]


def test_a_restore_needs_the_folder_to_itself(folder):
    backup = back_up(folder, Reason.MANUAL)
    with Store(folder) as store:
        store.create("toy", "Second")
        with pytest.raises(Refusal, match="in_use"):
            restore(folder, backup)
    assert names(folder) == ["First", "Second"]


def test_each_reason_keeps_its_own_generations_and_a_day_has_one_backup(folder):
    back_up_daily(folder)
    back_up_daily(folder)
    for _ in range(GENERATIONS[Reason.SESSION] + 2):
        back_up(folder, Reason.SESSION)
    assert [b.reason for b in backups(folder)] == [Reason.SESSION] * GENERATIONS[Reason.SESSION] + [
        Reason.DAILY
    ]


def test_damage_is_noticed_and_never_becomes_a_backup(folder):
    good = back_up(folder, Reason.DAILY)
    scribble(folder / FILE_NAME, offset=6 * 4096)
    for check in (back_up_daily, lambda folder: back_up(folder, Reason.SESSION)):
        with pytest.raises(DamagedDatabase):
            check(folder)
    assert list((folder / "backups").iterdir()) == [good.path]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: scribble(path, 0),
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(path.read_bytes()[:6000]),
    ],
)
def test_a_damaged_file_is_left_untouched_and_the_newest_good_backup_found(folder, spoil):
    good, bad = back_up(folder, Reason.DAILY), back_up(folder, Reason.SESSION)
    scribble(bad.path)
    spoil(folder / FILE_NAME)
    damaged = (folder / FILE_NAME).read_bytes()
    with pytest.raises(DamagedDatabase):
        Store(folder)
    assert (folder / FILE_NAME).read_bytes() == damaged
    with pytest.raises(Refusal, match="damaged_backup"):
        restore(folder, bad)
    assert newest_good(folder) == good
    restore(folder, good)
    assert names(folder) == ["First"]


def test_a_newer_file_is_refused_untouched(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    before = (folder / FILE_NAME).read_bytes()
    with pytest.raises(Refusal, match="newer"):
        Store(folder)
    assert (folder / FILE_NAME).read_bytes() == before


@pytest.fixture
def next_migration(tmp_path, monkeypatch):
    """Pretends that a later release is installed, whose migration ends with the given statement."""

    def install(last_statement):
        scripts = shutil.copytree(migrate.SCRIPTS, tmp_path / "migrations")
        (scripts / "versions" / "next.py").write_text(
            f"from alembic import op\nrevision, down_revision = 'next', {SCHEMA_VERSION!r}\n"
            f"def upgrade():\n    op.execute('CREATE TABLE novelty (x)')\n"
            f"    op.execute({last_statement!r})\n"
        )
        monkeypatch.setattr(migrate, "SCRIPTS", scripts)
        monkeypatch.setattr(database, "SCHEMA_VERSION", "next")

    return install


def test_a_migration_backs_up_first(folder, next_migration):
    next_migration("SELECT 1")
    assert names(folder) == ["First"]
    (backup,) = backups(folder)
    assert (backup.reason, stored_version(backup.path)) == (Reason.MIGRATION, SCHEMA_VERSION)
    assert stored_version(folder / FILE_NAME) == "next"


def test_a_failed_migration_changes_nothing(folder, next_migration):
    next_migration("SELECT * FROM nowhere")
    with pytest.raises(Refusal):
        Store(folder)
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        assert not connection.execute("SELECT * FROM sqlite_master WHERE name = 'novelty'").fetchall()
    assert stored_version(folder / FILE_NAME) == SCHEMA_VERSION


def test_a_migration_needs_the_folder_to_itself(folder, next_migration):
    with Store(folder):
        next_migration("SELECT 1")
        with pytest.raises(Refusal, match="in_use"):
            Store(folder)


@pytest.mark.parametrize("table", ["owner", "change", "document", "alembic_version"])
def test_a_store_that_fails_to_open_leaves_no_connection_for_windows_to_trip_on(folder, table, monkeypatch):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        pages = connection.execute(
            "SELECT rootpage FROM sqlite_master WHERE tbl_name = ?", [table]
        ).fetchall()
    with (folder / FILE_NAME).open("r+b") as file:
        for (page,) in pages:
            file.seek((page - 1) * 4096)
            file.write(b"\xff" * 100)
    opened, connect = [], sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *a, **k: opened.append(connect(*a, **k)) or opened[-1])
    with pytest.raises(DamagedDatabase), Store(folder) as store:
        store.open(store.parties()[0].id).undo()
    assert opened
    for connection in opened:
        with pytest.raises(sqlite3.ProgrammingError, match="closed"):
            connection.cursor()
    assert (set_aside(folder) / FILE_NAME).exists()


def test_a_name_overwritten_in_the_schema_is_damage(folder):
    path = folder / FILE_NAME
    path.write_bytes(path.read_bytes().replace(b"images VARCHAR", b"imbges VARCHAR"))
    with pytest.raises(DamagedDatabase):
        back_up_daily(folder)


def test_a_backup_with_an_unreadable_record_is_the_last_resort(folder):
    good, flawed = back_up(folder, Reason.DAILY), back_up(folder, Reason.SESSION)
    flawed.path.write_bytes(flawed.path.read_bytes().replace(b'"hp"', b'"hq"'))
    assert newest_good(folder, reads_whole) == good
    good.path.unlink()
    assert newest_good(folder, reads_whole) == Backup(flawed.path, flawed.made, Reason.FLAWED)


def test_every_connection_asks_macos_to_flush_the_drive_too(store):
    with store.database.reading() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open file be deleted")
def test_closing_a_deleted_database_leaves_a_rescue_copy(store):
    store.database.path.unlink()
    store.create("toy", "Late")
    store.close()
    assert [(b.reason, b.party_names()) for b in backups(store.folder)] == [(Reason.RESCUE, ["Late"])]


@pytest.mark.parametrize(
    "place", [r"\\server\share\ciurma.db", r"\\?\C:\Väinö 100%\ciurma.db", r"C:\#1\ciurma.db"]
)
def test_a_windows_path_reaches_sqlite_as_it_is_written(place):
    uri = urlsplit(uri_of(PureWindowsPath(place), "ro"))
    assert (uri.netloc, unquote(uri.path), uri.query) == ("", place, "mode=ro")


def test_a_folder_with_an_odd_name_is_opened_and_backed_up(tmp_path):
    folder = tmp_path / "100%25 #1 Väinö"
    with Store(folder) as store:
        store.create("toy", "First")
    assert back_up(folder, Reason.MANUAL).party_names() == ["First"]
