"""The worlds that ship. Each is read when a scene is first drawn from it."""

import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from core.content.base import resource_path
from core.content.world import Entries, World

HEAD = "world.toml"


def has_world(game: str) -> bool:
    return resource_path(game, "world", HEAD).exists()


@cache
def shipped_world(game: str) -> World:
    return World.model_validate(_read(resource_path(game, "world")))


@cache
def common_scenes() -> Entries:
    """Those for the table's own threads and hooks, and for looking someone up, in any world."""
    return Entries.model_validate(_read(resource_path("common", "world")))


def merged(files: Iterable[dict[str, Any]]) -> dict[str, Any]:
    """The files of a world as one."""
    whole: dict[str, Any] = {}
    for file in files:
        for key, value in file.items():
            whole[key] = [*whole.get(key, ()), *value] if key in Entries.model_fields else value
    return whole


def _read(folder: Path) -> dict[str, Any]:
    return merged(tomllib.loads(path.read_text("utf-8")) for path in sorted(folder.rglob("*.toml")))
