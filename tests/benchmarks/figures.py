from dataclasses import dataclass
from statistics import median, quantiles
from time import perf_counter


@dataclass
class Figure:
    what: str
    ours: float
    baseline: float
    unit: str
    target: float | None
    at_least: bool = False
    ratio: float | None = None

    @classmethod
    def paired(cls, what, ours, baseline, unit, target):
        """A shared machine changes speed from second to second, so each run is held against its neighbour."""
        ratio = median(one / other for one, other in zip(ours, baseline, strict=True))
        return cls(what, median(ours), median(baseline), unit, target, ratio=ratio)

    def __str__(self):
        ratio = self.ratio or self.ours / self.baseline
        amounts = (
            f"{value:,.{1 if value < 100 else 0}f} {self.unit}" for value in (self.ours, self.baseline)
        )
        return f"| {' | '.join([self.what, *amounts, f'{ratio:.2f}', *self._verdict(ratio)])} |"

    def _verdict(self, ratio):
        if self.target is None:
            return "", ""
        met = ratio >= self.target if self.at_least else ratio <= self.target
        return f"{'≥' if self.at_least else '≤'} {self.target}", "yes" if met else "**no**"


def milliseconds(work):
    start = perf_counter()
    work()
    return (perf_counter() - start) * 1000


def interleaved(runs, *measures):
    """One list of results per measure, taken in turn so that all meet the same noise."""
    return list(zip(*([measure() for measure in measures] for _ in range(runs)), strict=True))


def p95(times):
    return quantiles(times, n=20)[-1]
