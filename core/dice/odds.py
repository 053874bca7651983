"""Exact odds of a formula's total."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from core.dice.notation import parse
from core.dice.odds_cost import MAX_COST, cost
from core.dice.rolling import keeps_lower
from core.engine.answers import Edge
from core.message import Msg, Refusal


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
