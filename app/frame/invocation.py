"""What a subcommand is given."""

from __future__ import annotations

import json
import os
import sys
from argparse import ArgumentParser
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from app.wording import say, tr
from core.base.message import Value

if TYPE_CHECKING:
    from core.saves.store import Store


class Invocation:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @cached_property
    def store(self) -> Store:
        """Opened when first wanted, so that a command that needs no data leaves no file behind."""
        from core.saves.store import Store

        return Store(self.folder)

    def close(self) -> None:
        if "store" in vars(self):
            self.store.close()


def typed_path(text: str) -> Path:
    """For argparse. Unlike `Path.expanduser`, this leaves an unknown "~name" as it is."""
    return Path(os.path.expanduser(text))  # noqa: PTH111


def add_json_flag(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=tr("cli.json"))


def print_json(value: object) -> None:
    # Escapes read the same whatever code page a Windows script assumes.
    unicode_output = sys.platform != "win32" and (sys.stdout.encoding or "").lower().startswith("utf")
    print(json.dumps(value, ensure_ascii=not unicode_output))


def print_words(value: Value) -> None:
    print(say(value))
