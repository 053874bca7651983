"""The log, which sits beside the database."""

import logging
from contextlib import suppress
from pathlib import Path

_LARGEST = 1_000_000


def log_path(folder: Path) -> Path:
    return folder / "ciurma.log"


class _LogFile(logging.Handler):
    """Opens the file for each entry: there are few, and a full or read-only disk must raise nothing."""

    def __init__(self, path: Path) -> None:
        super().__init__(logging.WARNING)
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
        self._path = path

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):
            if self._path.exists() and self._path.stat().st_size > _LARGEST:
                self._path.replace(self._path.with_suffix(".old.log"))
            with self._path.open("a", encoding="utf-8", errors="backslashreplace") as file:
                print(self.format(record), file=file)


def start_log(folder: Path) -> None:
    root = logging.getLogger()
    root.handlers = [handler for handler in root.handlers if not isinstance(handler, _LogFile)]
    root.addHandler(_LogFile(log_path(folder)))
