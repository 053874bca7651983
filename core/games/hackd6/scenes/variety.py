"""Random content that does not come back too soon."""

from collections.abc import Sequence
from typing import TypeVar

from core.content.base import Content
from core.content.catalogue import Catalogue
from core.games.hackd6.state import Table

C = TypeVar("C", bound=Content)


def something_new(play: Table, kind: str, catalogue: Catalogue[C], among: Sequence[str] | None = None) -> C:
    """The party remembers the last two thirds of each catalogue, across evenings."""
    ids, recent = among or list(catalogue), play.state.recent.get(kind, [])
    if not ids:
        return catalogue.stand_in(kind)
    fresh = [one for one in ids if one not in recent] or [min(ids, key=recent.index)]
    picked = play.pick(kind, fresh)
    memory = max(1, len(catalogue) * 2 // 3)
    play.state.recent[kind] = [*(one for one in recent if one != picked), picked][-memory:]
    return catalogue[picked]
