"""Random content that does not come back too soon."""

from collections.abc import Sequence
from typing import TypeVar

from core.content.base import Content
from core.content.catalogue import Catalogue
from core.games.hackd6.state import Table

C = TypeVar("C", bound=Content)


def something_new(play: Table, kind: str, catalogue: Catalogue[C], among: Sequence[str] | None = None) -> C:
    """As from a deck that the party keeps across evenings. Once it runs out, the older half comes back."""
    ids, recent = among or list(catalogue), play.state.recent.get(kind, [])
    if not ids:
        return catalogue.stand_in(kind)
    fresh = [one for one in ids if one not in recent] or sorted(ids, key=recent.index)[: (len(ids) + 1) // 2]
    picked = play.pick(kind, fresh)
    play.state.recent[kind] = [*(one for one in recent if one != picked), picked]
    return catalogue[picked]
