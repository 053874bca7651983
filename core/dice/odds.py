"""Exact odds of a formula's total."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from core.base.message import Msg, Refusal
from core.dice.die import Edge
from core.dice.notation import parse
from core.dice.odds_cost import MAX_COST, cost
from core.dice.rolling import keeps_lower

_TOO_RARE_TO_DRAW = 2000  # times less likely than the likeliest total


class Bar(NamedTuple):
    low: int
    high: int
    chance: float


@dataclass(frozen=True)
class Odds:
    ways: dict[int, int]  # by total, in rising order; none is zero
    out_of: int
    cut_short: bool = False  # dice explode, and were followed only to `EXPLOSION_DEPTH`

    @property
    def lowest(self) -> int:
        return next(iter(self.ways))

    @property
    def highest(self) -> int:
        return next(reversed(self.ways))

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(total * ways for total, ways in self.ways.items()), self.out_of)

    def distribution(self) -> dict[int, Fraction]:
        return {total: Fraction(ways, self.out_of) for total, ways in self.ways.items()}

    def between(self, low: int, high: int) -> Fraction:
        return Fraction(sum(ways for total, ways in self.ways.items() if low <= total <= high), self.out_of)

    def at_least(self, number: int) -> Fraction:
        return self.between(number, self.highest)

    def at_most(self, number: int) -> Fraction:
        return self.between(self.lowest, number)

    def bars(self, most: int) -> list[Bar]:
        """For a histogram: spans of equal width, without the tails that would be too low to see."""
        least = max(self.ways.values()) // _TOO_RARE_TO_DRAW
        seen = [total for total, ways in self.ways.items() if ways > least]
        first, last = seen[0], seen[-1]
        width = (last - first) // most + 1
        sums = [0] * ((last - first) // width + 1)
        for total in seen:
            sums[(total - first) // width] += self.ways[total]
        lows = range(first, last + 1, width)
        return [
            Bar(low, min(low + width - 1, last), n / self.out_of) for low, n in zip(lows, sums, strict=True)
        ]

    def of_two(self, keep_lower: bool) -> "Odds":
        ways, beaten = {}, 0
        for total in sorted(self.ways, reverse=keep_lower):
            ways[total] = (beaten + self.ways[total]) ** 2 - beaten**2
            beaten += self.ways[total]
        return Odds(dict(sorted(ways.items())), self.out_of**2, self.cut_short)


def odds(text: str, edge: Edge = Edge.NORMAL, lower_is_better: bool = False) -> Odds:
    """Refuses, before any work, what would take more than a few seconds. Keep it off the window's thread."""
    once = _odds(text)
    return once.of_two(keeps_lower(edge, lower_is_better)) if edge else once


@lru_cache(maxsize=64)
def _odds(text: str) -> Odds:
    formula = parse(text)
    if cost(formula.root) > MAX_COST:
        raise Refusal(Msg("dice.odds_too_large"))
    from core.dice.distribution import distribution

    die = distribution(formula.root)
    ways = {total: count for total, count in die.items() if count}
    return Odds(ways, die.denominator(), any(dice.explodes and dice.count for dice in formula.dice))
