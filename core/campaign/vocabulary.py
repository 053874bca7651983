"""What a world may name besides its own entries."""

from collections.abc import Collection
from dataclasses import dataclass

APPROACHES = (
    "force",
    "agility",
    "endure",
    "sneak",
    "steer",
    "tinker",
    "know",
    "notice",
    "persuade",
    "deceive",
    "luck",
)
SOCIAL = ("persuade", "deceive")  # a person's regard counts in these
GOODS = ("money", "health", "supplies", "gear")
STANDINGS = ("ahead", "behind")  # needs that tell how the road has gone
HEROES = ("hero", "other")
THREAD_PEOPLE = ("patron", "opponent")
THREAD_THINGS = ("place", "prize", "goal")


@dataclass(frozen=True, kw_only=True)
class Vocabulary:
    """A game's own additions."""

    approaches: Collection[str] = ()
    goods: Collection[str] = ()
    objectives: Collection[str] = ()
    maps: Collection[str] = ()
    conditions: Collection[str] = ()  # for a need that starts with "game:"
    names: Collection[str] = ()  # placeholders


def fact_of(thread: str, won: bool) -> str:
    return f"{thread}_{'won' if won else 'lost'}"
