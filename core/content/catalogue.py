"""Shipped content by id. A party outlives the content that it names, so a look-up never fails."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from threading import local
from typing import Any, TypeVar, overload

from core.base.message import Msg, Refusal
from core.content.base import M, load

T = TypeVar("T")


class _Missed(local):
    """By thread, so that work in the background on other parties is not told of at this table."""

    def __init__(self) -> None:
        self.ids: dict[str, None] = {}


_missed = _Missed()


class Catalogue(Mapping[str, M]):
    """`catalogue[id]` gives a stand-in for an id that is gone. `in`, `get` and loops see only what is there.

    A stand-in is named after its id. `neutral` is the JSON of its other fields that have no default,
    chosen so that it gives nothing, costs nothing and lets play go on.
    """

    def __init__(self, model: type[M], read: Callable[[], Iterable[M]], /, **neutral: Any) -> None:
        self._model = model
        self._read = read
        self._neutral = neutral

    @classmethod
    def of_file(cls, folder: str, name: str, model: type[M], /, **neutral: Any) -> "Catalogue[M]":
        """The entries of `resources/<folder>/<name>.toml`, read when first wanted."""
        return cls(model, lambda: load(folder, name, model), **neutral)

    @cached_property
    def _entries(self) -> dict[str, M]:
        return {vars(entry)["id"]: entry for entry in self._read()}

    def __getitem__(self, content_id: str) -> M:
        try:
            return self._entries[content_id]
        except KeyError:
            _missed.ids[content_id] = None
            return self.stand_in(content_id)

    def __contains__(self, content_id: object) -> bool:
        return content_id in self._entries

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    @overload
    def get(self, content_id: str, /) -> M | None: ...

    @overload
    def get(self, content_id: str, /, default: M | T) -> M | T: ...

    def get(self, content_id: str, /, default: Any = None) -> Any:
        return self._entries.get(content_id, default)

    def existing(self, content_id: str) -> M:
        """For an id that is being chosen now, where a stand-in would hide a mistake."""
        if content_id not in self._entries:
            raise Refusal(Msg("engine.no_such_content", name=name_of(content_id)))
        return self._entries[content_id]

    def stand_in(self, content_id: str) -> M:
        named = {"name": name_of(content_id)} if "name" in self._model.model_fields else {}
        return self._model.model_validate({"id": content_id, **named, **self._neutral})


def name_of(content_id: str) -> str:
    return content_id.replace("_", " ").replace("-", " ").capitalize() or "?"


def take_missed() -> list[str]:
    """The ids that were stood in for since the last call, for the window to tell of."""
    missed = list(_missed.ids)
    _missed.ids.clear()
    return missed
