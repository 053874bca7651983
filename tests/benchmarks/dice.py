"""Rolls a second of CPU time, as the median of 7 runs.

uv run python -m tests.benchmarks.dice
uv run --no-project --with d20 python tests/benchmarks/dice.py d20

The peer needs an environment of its own, since its old lark-parser breaks Lark.
"""

import sys
from functools import partial
from statistics import median
from time import process_time

ROLLS = 5000


def rate(roll, formula):
    start = process_time()
    for _ in range(ROLLS):
        _ = roll(formula).total
    return ROLLS / (process_time() - start)


if __name__ == "__main__":
    if sys.argv[1:] == ["d20"]:
        from d20 import roll
    else:
        from core.dice import fair, rolling

        roll = partial(rolling.roll, dice=fair.FairRandom())
    for formula in ("1d20+5", "4d6kh3", "10d6"):
        roll(formula)
        print(f"{formula:8}{median(rate(roll, formula) for _ in range(7)):10,.0f}")
