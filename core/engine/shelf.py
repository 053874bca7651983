"""What a rule may read of the users' library."""

from collections.abc import Mapping
from typing import Protocol

from core.content.base import M


class Shelf(Protocol):
    @property
    def revision(self) -> int: ...

    def items(self, kind: str, model: type[M]) -> Mapping[str, M]: ...

    def ids(self, kind: str) -> frozenset[str]: ...


class EmptyShelf:
    revision = 0

    def items(self, kind: str, model: type[M]) -> Mapping[str, M]:
        return {}

    def ids(self, kind: str) -> frozenset[str]:
        return frozenset()
