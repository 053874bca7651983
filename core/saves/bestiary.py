"""All the creatures, shipped and the users' own, ready to be searched."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from core.base.folding import alphabetical, fold
from core.base.message import FALLBACK_LANGUAGE
from core.content.base import Origin
from core.content.creature import CREATURE, FAVOURITE, HIDDEN, Creature, shipped_creatures
from core.engine.shelf import Shelf
from core.games import game_ids


class Order(StrEnum):
    NAME = "name"
    WEAKEST = "weakest"
    STRONGEST = "strongest"


class Among(StrEnum):
    ALL = "all"
    SHIPPED = "shipped"
    OWN = "own"
    FAVOURITES = "favourites"
    HIDDEN = "hidden"


@dataclass(frozen=True)
class Filters:
    language: str  # of the names that are sorted
    game: str | None = None
    challenge: float | None = None
    habitat: str | None = None  # as `habitat_key` gives it
    among: Among = Among.ALL
    order: Order = Order.NAME


@dataclass(slots=True)
class _Listed:
    creature: Creature
    names: str  # every language, folded
    text: str  # the names too


class _Found(NamedTuple):
    words: list[str]
    listed: list[_Listed]  # in the order of the filters
    creatures: list[Creature]  # matches in the name first

    def leads_to(self, words: list[str]) -> bool:
        return " ".join(words).startswith(" ".join(self.words))

    def narrowed(self, words: list[str]) -> "_Found":
        listed = self.listed
        for word in set(words).difference(self.words):
            listed = [one for one in listed if word in one.text]
        first = words[0]
        creatures = [one.creature for one in listed if first in one.names]
        if len(creatures) < len(listed):
            creatures += [one.creature for one in listed if first not in one.names]
        return _Found(words, listed, creatures)


def habitat_key(creature: Creature) -> str:
    return creature.habitat.get(FALLBACK_LANGUAGE).casefold()


class Bestiary:
    """Filtering and sorting are done once, so that a key press only compares strings."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._own: Mapping[str, Creature] | None = None
        self._listed: dict[str, _Listed] = {}
        self._filtered_by: object = None
        # From no text up to the last, so that a key only narrows or steps back.
        self._typed: list[_Found] = []

    def all(self) -> list[Creature]:
        self._catch_up()
        return [listed.creature for listed in self._listed.values()]

    def search(self, text: str, filters: Filters) -> Sequence[Creature]:
        """Those that hold every word, inside a word too. Matches in the name come first."""
        self._catch_up()
        favourites, hidden = self._shelf.ids(FAVOURITE), self._shelf.ids(HIDDEN)
        if self._filtered_by != (filters, favourites, hidden):
            listed = self._narrow(filters, favourites, hidden)
            self._filtered_by = filters, favourites, hidden
            self._typed = [_Found([], listed, [one.creature for one in listed])]
        words = fold(text).split()
        while not self._typed[-1].leads_to(words):
            self._typed.pop()
        if self._typed[-1].words != words:
            self._typed.append(self._typed[-1].narrowed(words))
        return self._typed[-1].creatures

    def _catch_up(self) -> None:
        own = self._shelf.items(CREATURE, Creature)
        if own is self._own:
            return
        before, self._own, self._filtered_by = self._listed, own, None
        self._listed = {}
        for creature in (*(one for game in game_ids() for one in shipped_creatures(game)), *own.values()):
            known = before.get(creature.id)
            self._listed[creature.id] = known if known and known.creature is creature else _listed(creature)

    def _narrow(self, filters: Filters, favourites: frozenset[str], hidden: frozenset[str]) -> list[_Listed]:
        def passes(creature: Creature) -> bool:
            own = creature.origin is Origin.USER
            return (
                (creature.id in hidden) == (filters.among is Among.HIDDEN)
                and (filters.among is not Among.FAVOURITES or creature.id in favourites)
                and filters.among is not (Among.SHIPPED if own else Among.OWN)
                and filters.game in (None, creature.game)
                and filters.challenge in (None, creature.challenge)
                and (filters.habitat is None or filters.habitat == habitat_key(creature))
            )

        return sorted(
            (listed for listed in self._listed.values() if passes(listed.creature)), key=_sort_key(filters)
        )


def _listed(creature: Creature) -> _Listed:
    rest = (*creature.description.forms(), *creature.habitat.forms())
    names = fold("\n".join(creature.name.forms()))
    return _Listed(creature, names, "\n".join((names, fold("\n".join(rest)))))


def _sort_key(filters: Filters) -> Callable[[_Listed], Any]:
    direction = {Order.NAME: 0, Order.WEAKEST: 1, Order.STRONGEST: -1}[filters.order]

    def key(listed: _Listed) -> tuple[bool, float, str]:
        challenge, name = listed.creature.challenge, listed.creature.name.get(filters.language)
        unrated = bool(direction) and challenge is None
        return unrated, direction * (challenge or 0), alphabetical(name, filters.language)

    return key
