"""What a rule may read of the users' library."""

from collections.abc import Mapping
from typing import Protocol

from core.content.base import M


class Shelf(Protocol):
    def items(self, kind: str, model: type[M]) -> Mapping[str, M]: ...

    def ids(self, kind: str) -> frozenset[str]: ...


class EmptyShelf:
    def items(self, kind: str, model: type[M]) -> Mapping[str, M]:
        return {}

    def ids(self, kind: str) -> frozenset[str]:
        return frozenset()


class HeldShelf:
    """Items that are in no library, by kind and id."""

    def __init__(self, held: Mapping[tuple[str, str], object]) -> None:
        self._held = held

    def items(self, kind: str, model: type[M]) -> Mapping[str, M]:
        return {
            key: item for (its, key), item in self._held.items() if its == kind and isinstance(item, model)
        }

    def ids(self, kind: str) -> frozenset[str]:
        return frozenset(key for its, key in self._held if its == kind)
