"""The fields of a game's creatures that a column can fill."""

from dataclasses import dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import TypeAdapter, ValidationError

from core.base.message import LANGUAGES, Text
from core.exchange.readers import words
from core.exchange.readers.markup import spaced
from core.exchange.readers.numbers import decimal, whole
from core.games import load_game
from translations.catalogue import read_folder

_YES = frozenset(("true", "yes", "y", "x", "1", "si", "vero", "kylla", "tosi"))
_NO = frozenset(("false", "no", "n", "0", "falso", "ei", "epatosi"))


@dataclass(frozen=True)
class Stat:
    name: str
    kind: Any  # bool, int, float, str, Text, an Enum or a Literal
    headers: frozenset[str]
    overrides: bool  # the game works it out unless it is given
    adapter: TypeAdapter[Any]

    def read(self, cell: str) -> Any:
        """The value as JSON, or None if the cell holds none that the game takes."""
        value: Any = spaced(cell)
        if self.kind is bool:
            value = True if words.key(cell) in _YES else False if words.key(cell) in _NO else None
        elif self.kind in (int, float):
            value = whole(cell) if self.kind is int else decimal(cell)
        elif choices := _choices(self.kind):
            value = next((choice for choice in choices if words.key(str(choice)) == words.key(cell)), None)
        try:
            return (
                None
                if value is None
                else self.adapter.dump_python(self.adapter.validate_python(value), mode="json")
            )
        except ValidationError:
            return None


@cache
def game_stats(game: str) -> dict[str, Stat]:
    catalogues = [read_folder(game, language) for language in LANGUAGES]
    stats = {}
    for name, field in load_game(game).creature_stats.model_fields.items():
        kinds = (
            get_args(field.annotation)
            if get_origin(field.annotation) in (Union, UnionType)
            else (field.annotation,)
        )
        kind, *others = [kind for kind in kinds if kind is not NoneType]
        kind = get_args(kind)[0] if get_origin(kind) is Annotated else kind
        if others or not (kind in (bool, int, float, str, Text) or _choices(kind)):
            continue
        worded = [form for catalogue in catalogues for form in catalogue.get(f"{game}.creature.{name}", ())]
        headers = {key for header in (name, *worded) for key in words.keys(header) if key}
        shape: Any = Annotated[field.annotation, *field.metadata] if field.metadata else field.annotation
        aliases = frozenset(headers) | words.STATS.get(name, frozenset())
        stats[name] = Stat(name, kind, aliases, field.default is None, TypeAdapter(shape))
    return stats


def _choices(kind: Any) -> list[Any]:
    if get_origin(kind) is Literal:
        return list(get_args(kind))
    return [member.value for member in kind] if isinstance(kind, type) and issubclass(kind, Enum) else []
