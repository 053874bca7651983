"""What a subcommand is given."""

from __future__ import annotations

import json
import os
import sys
from argparse import ArgumentParser
from collections.abc import Collection
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from app.wording import say, tr
from core.base.message import Msg, Refusal, Value

if TYPE_CHECKING:
    from core.saves.store import Store


class Invocation:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @cached_property
    def store(self) -> Store:
        """Opened when first wanted, so that a command that needs no data leaves no file behind."""
        from core.saves.store import Store

        self._refuse_if_missing()
        return Store(self.folder)

    @cached_property
    def copy(self) -> Store:
        """For a command that only reads: it creates nothing, and works on a read-only folder."""
        from core.saves.store import Store
        from core.storage.sqlite_file import FILE_NAME

        self._refuse_if_missing()
        return Store.copy_of(self.folder / FILE_NAME)

    def close(self) -> None:
        for name in vars(self).keys() & {"store", "copy"}:
            getattr(self, name).close()

    def _refuse_if_missing(self) -> None:
        """A new, empty database would keep the window from offering the backups."""
        from core.storage.backups import backups
        from core.storage.sqlite_file import FILE_NAME

        if not (self.folder / FILE_NAME).exists() and (found := backups(self.folder)):
            raise Refusal(
                Msg("storage.missing_with_backups", path=str(self.folder / FILE_NAME), n=len(found))
            )


def typed_path(text: str) -> Path:
    """For argparse. Unlike `Path.expanduser`, this leaves an unknown "~name" as it is."""
    return Path(os.path.expanduser(text))  # noqa: PTH111


def add_json_flag(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=tr("cli.json"))


def print_json(value: object) -> None:
    # Escapes read the same whatever code page a Windows script assumes.
    unicode_output = sys.platform != "win32" and (sys.stdout.encoding or "").lower().startswith("utf")
    print(json.dumps(value, ensure_ascii=not unicode_output))


def warn_of_unreadable(keys: Collection[str]) -> None:
    if keys:
        print(say(Msg("shell.unreadable_records", n=len(keys), keys=sorted(keys)[:5])), file=sys.stderr)


def print_words(value: Value) -> None:
    print(say(value))
