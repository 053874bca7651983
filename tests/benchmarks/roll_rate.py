"""Reads a formula a line, and answers with its rolls a second. With the argument "d20" that package rolls."""

import sys
from functools import partial
from time import perf_counter

ROLLS = 10_000

if __name__ == "__main__":
    if sys.argv[1:] == ["d20"]:
        from d20 import roll
    else:
        from core.dice import fair, rolling

        roll = partial(rolling.roll, dice=fair.FairRandom())
    for formula in map(str.strip, sys.stdin):
        roll(formula)
        start = perf_counter()
        for _ in range(ROLLS):
            _ = roll(formula).total
        print(ROLLS / (perf_counter() - start), flush=True)
