"""Exact chances for the rolls that rules ask for. The tray's formulas are in `core.dice`."""

from collections import Counter
from collections.abc import Collection
from fractions import Fraction
from functools import lru_cache

from core.dice.die import Edge


def chance(
    dice: tuple[int, ...], succeeds: Collection[int], edge: Edge = Edge.NORMAL, hit_on: int | None = None
) -> Fraction:
    """The chance that the total, or the count of faces from `hit_on` up, is one of `succeeds`."""
    ways = ways_to_roll(dice, hit_on)
    once = Fraction(sum(count for total, count in ways.items() if total in succeeds), ways.total())
    if edge is Edge.ADVANTAGE:
        return 1 - (1 - once) ** 2
    return once**2 if edge is Edge.DISADVANTAGE else once


@lru_cache(maxsize=256)
def ways_to_roll(dice: tuple[int, ...], hit_on: int | None = None) -> Counter[int]:
    ways = Counter({0: 1})
    for sides in dice:
        before, ways = ways, Counter()
        for total, count in before.items():
            for face in range(1, sides + 1):
                ways[total + (face if hit_on is None else face >= hit_on)] += count
    return ways
