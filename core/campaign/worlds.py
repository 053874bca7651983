"""The worlds that a party can reach: the game's own, and those in the library."""

from collections.abc import Iterable

from core.content.world import WORLD, Entries, World
from core.content.worlds import common_scenes, has_world, shipped_world
from core.engine.shelf import Shelf


def shipped_id(game: str) -> str:
    return f"{game}.world"


def find_world(shelf: Shelf, game: str, world_id: str) -> World | None:
    if world_id == shipped_id(game):
        return shipped_world(game) if has_world(game) else None
    world = shelf.items(WORLD, World).get(world_id)
    return world if world and world.game == game else None


def deck_of(shelf: Shelf, game: str, world_ids: Iterable[str]) -> Entries:
    """All their entries together. A world that is gone has none, and only the first has a main thread."""
    first, *others = (find_world(shelf, game, world_id) or Entries() for world_id in world_ids)
    worlds = (first, *others, common_scenes())
    side = (thread.model_copy(update={"act": None}) for world in others for thread in world.thread)
    return Entries.model_construct(
        thread=[*first.thread, *side],
        scene=[scene for world in worlds for scene in world.scene],
        ending=first.ending,
    )


def first_clash(shelf: Shelf, game: str, world_ids: Iterable[str], added: str) -> str | None:
    """An id of a thread or a scene that is in use already. A person with the same id is the same person."""
    deck, world = deck_of(shelf, game, world_ids), find_world(shelf, game, added) or Entries()
    threads, scenes = {one.id for one in deck.thread}, {one.id for one in deck.scene}
    clashes = (
        *(one.id for one in world.thread if one.id in threads),
        *(one.id for one in world.scene if one.id in scenes),
    )
    return next(iter(clashes), None)
