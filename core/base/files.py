"""Files that the user chose."""

import errno
import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from core.base.message import Msg, Refusal

_REASONS = {
    errno.ENOENT: "print.write.no_folder",
    errno.ENOTDIR: "print.write.no_folder",
    errno.EISDIR: "print.write.is_folder",
    errno.EACCES: "print.write.not_allowed",
    errno.EPERM: "print.write.not_allowed",
    errno.EROFS: "print.write.not_allowed",
    errno.ENOSPC: "print.write.disk_full",
}
_DATABASE = re.compile(r"ciurma(-[0-9]{8}T.*)?\.db(-wal|-shm)?", re.IGNORECASE)  # or one of its backups


def is_database(path: Path) -> bool:
    """Told by its name: merely opening and closing the file would drop this process's locks on it."""
    return bool(_DATABASE.fullmatch(Path(os.path.realpath(path)).name))


def write_atomically(path: Path, data: bytes) -> None:
    """The path ends up with all of the data, or stays as it was and the refusal says why."""
    if is_database(path):
        raise Refusal(Msg("print.write.is_database", path=str(path)))
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{uuid4().hex}.part"
    try:
        # Renaming would replace a write-protected file without a word.
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, "write-protected")
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            _sync(file.fileno())
        if target.is_file():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
        sync_folder(target.parent)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        # Windows reports a folder as a file that may not be written.
        code = errno.EISDIR if os.path.isdir(target) else error.errno or 0  # noqa: PTH112
        reason = _REASONS.get(code, "print.write.failed")
        raise Refusal(Msg(reason, path=str(path), cause=error.strerror or "")) from error


def sync_folder(folder: Path) -> None:
    """Puts a new name in it on disk, where the system lets a folder be opened."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # There `fsync` stops at the drive's cache. Not every file system can go further.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
