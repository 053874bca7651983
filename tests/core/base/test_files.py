import errno
import os

import pytest

from app.wording import say
from core.base.files import write_atomically
from core.base.message import Refusal
from core.storage.backups import Reason, back_up, newest_good
from tests.links import link_or_skip


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "kept.txt"
    path.write_bytes(b"old")
    return path


def test_a_file_is_replaced_through_its_link_and_keeps_its_permissions(old):
    old.chmod(0o600)
    link = old.with_name("link.txt")
    link_or_skip(link, old)
    write_atomically(link, b"new")
    assert link.is_symlink() and old.read_bytes() == b"new" and old.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("code", "words"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only"), (errno.EIO, "it broke")]
)
def test_a_failed_write_says_why_and_leaves_only_the_old_file(old, monkeypatch, code, words):
    def fail(_descriptor):
        raise OSError(code, "it broke")

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(Refusal) as refused:
        write_atomically(old, b"new")
    assert words in say(refused.value.reason)
    assert list(old.parent.iterdir()) == [old] and old.read_bytes() == b"old"


def test_a_write_protected_file_is_not_replaced(old):
    old.chmod(0o444)
    if os.access(old, os.W_OK):
        pytest.skip("this user may write any file")
    with pytest.raises(Refusal):
        write_atomically(old, b"new")
    assert old.read_bytes() == b"old"


@pytest.mark.parametrize("name", ["ciurma.db", "ciurma.db-wal", "link.md"])
def test_nothing_is_written_over_the_database(store, name):
    store.create("toy", "Crew")
    if name == "link.md":
        link_or_skip(store.folder / name, store.database.path)
    before = (store.folder / name).stat()
    with pytest.raises(Refusal) as refused:
        write_atomically(store.folder / name, b"new")
    assert "database" in say(refused.value.reason) and (store.folder / name).stat() == before


def test_nothing_is_written_over_a_backup(store):
    backup = back_up(store.folder, Reason.MANUAL)
    with pytest.raises(Refusal):
        write_atomically(backup.path, b"new")
    assert newest_good(store.folder) == backup
