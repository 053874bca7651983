"""How long a fight would last and what it would cost, from the characters' real chances."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from core.dice.die import Edge
from core.games.hackd6.character.checks import needed, odds
from core.games.hackd6.character.model import Character
from core.games.hackd6.fight.attack import means_of
from core.games.hackd6.fight.defence import Guard, everyday_guards, expected_damage
from core.games.hackd6.fight.enemy import HIGHEST_RATING, Numbers
from core.games.hackd6.state import State

_ONCE_A_FIGHT = frozenset({"double_attack", "triple_attack", "support", "fencer", "leap"})
_ENDLESS_HP = 10_000


class Profile(NamedTuple):
    """A character, reduced to what a forecast needs."""

    attacks: tuple[tuple[int, int], ...]  # stat and damage
    guards: tuple[tuple[Guard, int], ...]  # with the stat
    extra_attacks: int
    ones_and_sixes: bool

    @classmethod
    def of(cls, state: State, character: Character) -> "Profile":
        return cls(
            tuple((character.stats[means.stat], means.damage) for means in means_of(state, character)),
            tuple((guard, character.stats[guard.stat]) for guard in everyday_guards(state, character)),
            len(character.abilities(state.switches) & _ONCE_A_FIGHT),
            state.switches.ones_and_sixes,
        )


def _edge(rating: int) -> Edge:
    return Edge.DISADVANTAGE if rating > HIGHEST_RATING else Edge.NORMAL


@lru_cache(maxsize=50_000)
def _kills(attacks: tuple[tuple[int, int], ...], naturals: bool, defence: int, hp: int, armour: int) -> float:
    """Per round, with the best means."""
    return max(
        float(odds(needed(stat - min(defence, HIGHEST_RATING), naturals), _edge(defence)))
        / ceil(hp / max(1, damage - armour))
        for stat, damage in attacks
    )


@lru_cache(maxsize=50_000)
def blow(guards: tuple[tuple[Guard, int], ...], naturals: bool, attack: int, damage: int) -> float:
    """The mean damage of one attack, after the best defence."""
    rating = min(attack, HIGHEST_RATING)
    return min(
        expected_damage(guard, damage, stat - rating, _edge(attack), naturals) for guard, stat in guards
    )


class Forecast:
    """How fights would go for the party as it is."""

    def __init__(self, state: State) -> None:
        party = state.playing()
        self._profiles = [Profile.of(state, character) for character in party]
        self._hp = sum(character.max_hp for character in party)
        self._pace: dict[tuple[int, int, int], tuple[float, float]] = {}
        self._harm: dict[tuple[int, int], float] = {}

    def groups(self, numbers: Numbers, most: int, longest: float) -> list[tuple[int, float, float]]:
        """For one of the creature, two and so on: the count, the rounds, and the share of HP lost."""
        per_round, head_start = self._pace_against(numbers.defence, numbers.hp, numbers.armour)
        harm = self._harm_from(numbers.attack, numbers.damage)
        groups, blows = [], 0.0
        for count in range(1, most + 1) if per_round else ():
            rounds = max(0.0, count - head_start) / per_round
            if rounds > longest:
                break
            blows += max(0.0, rounds - 0.5)
            groups.append((count, rounds, blows * harm / self._hp))
        return groups

    def damage_dealt(self, defence: int, rounds: float) -> float:
        """By the whole party, to one enemy that outlasts it."""
        per_round, head_start = self._pace_against(defence, _ENDLESS_HP, 0)
        return (per_round * rounds + head_start) * _ENDLESS_HP

    def _pace_against(self, defence: int, hp: int, armour: int) -> tuple[float, float]:
        if (key := (defence, hp, armour)) not in self._pace:
            kills = [(_kills(p.attacks, p.ones_and_sixes, *key), p.extra_attacks) for p in self._profiles]
            self._pace[key] = sum(rate for rate, _ in kills), sum(rate * extra for rate, extra in kills)
        return self._pace[key]

    def _harm_from(self, attack: int, damage: int) -> float:
        if (key := (attack, damage)) not in self._harm:
            blows = [blow(profile.guards, profile.ones_and_sixes, *key) for profile in self._profiles]
            self._harm[key] = sum(blows) / max(1, len(blows))
        return self._harm[key]
