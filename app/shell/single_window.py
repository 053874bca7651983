"""One window per data folder."""

import json
import os
import time
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject, Signal

ANSWER_SECONDS = 5.0  # a window that is still launching takes a while


class SingleWindow(QObject):
    """A second launch leaves a call in a folder that the first one watches. Taking the call answers it."""

    wanted = Signal(list)  # the paths of the files to open

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._calls = folder / "window.calls"
        self._lock = QLockFile(str(folder / "window.lock"))
        self._lock.setStaleLockTime(0)

    def claim(self, files: list[Path]) -> bool:
        """False if another window has answered. It then comes forward, and opens the files."""
        with suppress(OSError):
            self._calls.mkdir(parents=True, exist_ok=True)
        if self._is_held() and self._is_answered(files):
            return False
        if self._calls.is_dir():
            QFileSystemWatcher([str(self._calls)], self).directoryChanged.connect(self.answer)
        return True

    def answer(self) -> None:
        for call in self._calls.glob("*.json"):
            with suppress(OSError, ValueError):
                files = call.read_bytes()
                call.unlink()
                self.wanted.emit([Path(name) for name in json.loads(files)])

    def release(self) -> None:
        self._lock.unlock()

    def _is_held(self) -> bool:
        # Whatever the lock says, the system lets it be removed only if no process holds it.
        if self._lock.tryLock(0) or (self._lock.removeStaleLockFile() and self._lock.tryLock(0)):
            return False
        # Where no lock can be written, opening the database will name the cause.
        return self._lock.error() == QLockFile.LockError.LockFailedError

    def _is_answered(self, files: list[Path]) -> bool:
        unfinished, call = self._calls / f"{os.getpid()}.part", self._calls / f"{os.getpid()}.json"
        with suppress(OSError):
            unfinished.write_text(json.dumps([str(path) for path in files]), "ascii")
            unfinished.replace(call)
            deadline = time.monotonic() + ANSWER_SECONDS
            while call.exists() and time.monotonic() < deadline:
                time.sleep(0.02)
            if not call.exists():
                return True
            call.unlink()
        return False
