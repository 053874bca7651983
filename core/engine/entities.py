"""A keyed collection of the state, whose members are stored, and read for changing, one by one."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

T = TypeVar("T")


class Entities(dict[str, Any]):
    """What a rule gets for a `dict[str, …]` field. It starts out holding the members that the stored
    state shares, and swaps each for a copy of its own before handing it out.
    """

    def __init__(self, shared: dict[str, Any], copy_of: Callable[[str], Any]) -> None:
        super().__init__(shared)
        self._shared = shared
        self._copy_of = copy_of

    def __getitem__(self, key: str) -> Any:
        member = super().__getitem__(key)
        if key in self._shared and member is self._shared[key]:
            member = self[key] = self._copy_of(key)
        return member

    def __iter__(self) -> Iterator[str]:
        # With its own iterator, `dict(…)`, `copy`, `**` and `|` go through `__getitem__`.
        return super().__iter__()

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)

    def get(self, key: str, default: Any = None) -> Any:
        return self[key] if key in self else default  # noqa: SIM401

    def setdefault(self, key: str, default: Any = None) -> Any:
        super().setdefault(key, default)
        return self[key]

    def pop(self, key: str, *default: Any) -> Any:
        self.get(key)
        return super().pop(key, *default)

    def popitem(self) -> tuple[str, Any]:
        self.get(next(reversed(self), ""))
        return super().popitem()

    def values(self) -> Any:
        self._copy_all()
        return super().values()

    def items(self) -> Any:
        self._copy_all()
        return super().items()

    def _copy_all(self) -> None:
        for key in self.keys():
            self[key]


def peek(collection: dict[str, T]) -> Mapping[str, T]:
    """For a rule that searches a large collection: its members at no cost, and for reading only."""
    return dict(dict.items(collection))
