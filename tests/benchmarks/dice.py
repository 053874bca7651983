"""The tray's roller against the `d20` package."""

import sys
from functools import partial
from statistics import median
from subprocess import PIPE, Popen

from tests.benchmarks.figures import Figure, interleaved
from tests.benchmarks.processes import ROOT

_RATE = ["-m", "tests.benchmarks.roll_rate"]
# The peer needs an environment of its own, since its old lark-parser would overwrite Lark.
_PEER = ["uv", "run", "--quiet", "--isolated", "--no-project", "--with", "d20", "python", *_RATE, "d20"]


def rate(process, formula):
    print(formula, file=process.stdin, flush=True)
    return float(process.stdout.readline())


def against_d20(_folders, options):
    start = partial(Popen, cwd=ROOT, stdin=PIPE, stdout=PIPE, text=True)
    with start([sys.executable, *_RATE]) as ciurma, start(_PEER) as peer:
        for formula in ("1d20+5", "4d6kh3", "10d6"):
            ours, theirs = interleaved(
                3 if options.quick else 7, partial(rate, ciurma, formula), partial(rate, peer, formula)
            )
            yield Figure(
                f"Rolls of {formula}, against `d20`", median(ours), median(theirs), "/s", 1.2, at_least=True
            )
