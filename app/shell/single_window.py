"""One window per data folder."""

import os
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject, Signal


class SingleWindow(QObject):
    """A second launch writes to a file that the first one watches. A dead process's lock clears itself."""

    wanted = Signal()

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._bell = folder / "window.bell"
        self._lock = QLockFile(str(folder / "window.lock"))
        self._lock.setStaleLockTime(0)

    def claim(self) -> bool:
        """False if another window has the folder; that one is asked to come forward."""
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
        # Where no lock can be written, opening the database will name the cause.
        taken = not self._lock.tryLock(100) and self._lock.error() == QLockFile.LockError.LockFailedError
        with suppress(OSError):
            self._bell.write_text(str(os.getpid()))
        if not taken and self._bell.exists():
            QFileSystemWatcher([str(self._bell)], self).fileChanged.connect(self.wanted)
        return not taken

    def release(self) -> None:
        self._lock.unlock()
