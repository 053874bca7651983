"""What all content shares, and how the shipped files are read."""

import tomllib
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import Field

import resources
from core.base.grammar import Grammar
from core.base.message import Noun, Text
from core.base.model import Model

M = TypeVar("M", bound=Model)


class Origin(StrEnum):
    TEXT = "text"  # the game's own source says so
    READING = "reading"  # our reading of an unclear passage
    HOUSE = "house"  # ours: a house rule or original material
    USER = "user"


class Content(Model):
    """A named thing with a stable id. Shipped content and users' own have the same shape."""

    id: str
    name: Text
    description: Text = Text()
    origin: Origin = Origin.HOUSE
    grammar: Grammar = Field(default_factory=Grammar)

    @property
    def noun(self) -> Noun:
        return Noun(self.name, self.grammar)


def resource_path(*parts: str) -> Path:
    candidates = [Path(root, *parts) for root in resources.__path__]
    return next((path for path in candidates if path.exists()), candidates[0])


def load(folder: str, name: str, model: type[M]) -> tuple[M, ...]:
    """The `[[entry]]` tables of `resources/<folder>/<name>.toml`, read once. A missing file has none."""
    entries: tuple[M, ...] = _load(folder, name, model)
    return entries


@cache
def _load(folder: str, name: str, model: type[Model]) -> tuple[Any, ...]:
    path = resource_path(folder, f"{name}.toml")
    if not path.exists():
        return ()
    return tuple(model.model_validate(entry) for entry in tomllib.loads(path.read_text("utf-8"))["entry"])
