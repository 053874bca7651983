"""The rolls that a row stands for: "01-05", "96–00", "10+", "-3 to -1", "1;3-6"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from core.exchange.readers.numbers import dated, plain, whole

OR_MORE = (
    r"(?:or|and) (?:more|higher|above|greater|over|up)|[oe] pi[uù]|[oe] superiore|tai (?:enemm[aä]n|yli)"
)
OR_LESS = r"(?:or|and) (?:less|lower|below|under|fewer)|o meno|o inferiore|tai (?:v[aä]hemm[aä]n|alle)"
THROUGH = r"\.{2,3}|~|to|(?-i:a)"

_NUMBER = r"[+-]?[0-9]{1,9}"
_SINGLE = re.compile(_NUMBER)
_SPAN = re.compile(rf"({_NUMBER}) ?(?:-|{THROUGH}) ?({_NUMBER})")
_UPWARDS = re.compile(rf"({_NUMBER}) ?(?:\+|{OR_MORE})|(?:>=|≥) ?({_NUMBER})|> ?(?P<strict>{_NUMBER})")
_DOWNWARDS = re.compile(rf"({_NUMBER}) ?(?:-|{OR_LESS})|(?:<=|≤) ?({_NUMBER})|< ?(?P<strict>{_NUMBER})")
_LIST = re.compile(r" ?(?:,|/|&| or | o | tai ) ?")
_DIGITS = re.compile(r"([1-9])(?:-([1-9]))? ?; ?([1-9])(?:-([1-9]))?")
_DOUBLED_DASH = re.compile(r"^([0-9]+) ?-- ?")
_WRAPPING = '*_`()[]:%=" '


@dataclass(frozen=True, slots=True)
class Rolls:
    spans: tuple[tuple[int, int], ...]
    and_above: bool = False
    and_below: bool = False
    digit_sides: int = 0  # for "1;3-6": the highest face of the second die that it names
    backwards: bool = False

    @property
    def low(self) -> int:
        return self.spans[0][0]

    @property
    def high(self) -> int:
        return self.spans[-1][1]

    def follows(self, other: "Rolls") -> bool:
        return self.low in successors(other.high) or (self.high == 0 and other.high in (9, 99))


def between(low: int, high: int) -> Rolls:
    return Rolls(((min(low, high), max(low, high)),), backwards=low > high)


def successors(roll: int) -> tuple[int, ...]:
    """The next roll, also on dice read as digits, where 21 follows 16."""
    if roll > 10 and roll % 10 in (4, 6, 8):
        return roll + 1, roll // 10 * 10 + 11, *((roll + 45,) if roll % 100 == 66 else ())
    return (roll + 1,)


def read_rolls(cell: str) -> Rolls | None:
    if len(cell) < 10 and cell.isascii() and cell.isdigit() and cell[0] != "0":
        return Rolls(((int(cell), int(cell)),))
    return _read(plain(cell))


def holds_rolls(cell: str) -> bool:
    """It is a range, or was one before a spreadsheet took it for a date."""
    return any(map(str.isdigit, cell[:40])) and bool(read_rolls(cell) or dated(cell))


def in_sequence(column: Sequence[Rolls]) -> float:
    """The share of rows that carry on from a neighbour, as rolls do and prices do not."""
    steps = [after.follows(before) or before.follows(after) for before, after in pairwise(column)]
    lows = {rolls.low for rolls in column}
    shuffled = sum(rolls.high + 1 in lows for rolls in column) if len(lows) == len(column) else 0
    return max(sum(steps), shuffled) / len(steps) if steps else 1


@lru_cache(maxsize=4096)
def _read(text: str) -> Rolls | None:
    text = _DOUBLED_DASH.sub(r"\1-", text.replace("%", "").strip(_WRAPPING).removesuffix("."))
    if digits := _DIGITS.fullmatch(text):
        return _two_dice(*(int(digits[group] or digits[group - 1]) for group in (1, 2, 3, 4)))
    if simple := _simple(text):
        return simple
    if found := _UPWARDS.fullmatch(text):
        edge = int(found[found.lastindex or 0]) + bool(found["strict"])
        return Rolls(((edge, edge),), and_above=True)
    if found := _DOWNWARDS.fullmatch(text):
        edge = int(found[found.lastindex or 0]) - bool(found["strict"])
        return Rolls(((edge, edge),), and_below=True)
    if re.fullmatch(r"-?[0-9]+[.,]0{1,2}|[0-9.]+e\+?[0-9]+", text) and (number := whole(text)) is not None:
        return between(number, number)
    return _listed(text)


def _simple(text: str) -> Rolls | None:
    if _SINGLE.fullmatch(text):
        number = 10 ** len(text) if text in ("00", "000") else int(text)
        return between(number, number)
    if span := _SPAN.fullmatch(text.removesuffix("+")):
        low, high = int(span[1]), int(span[2])
        if high == 0 < low:
            high = 10 ** max(len(span[2]), len(str(low)))
        return Rolls(((low, high),), and_above=True) if text.endswith("+") else between(low, high)
    return None


def _two_dice(first_low: int, first_high: int, second_low: int, second_high: int) -> Rolls | None:
    if first_low > first_high or second_low > second_high:
        return None
    spans = tuple(
        (tens * 10 + second_low, tens * 10 + second_high) for tens in range(first_low, first_high + 1)
    )
    if second_low == 1 and second_high >= 6:
        # Rolls such as 37 cannot come up, so one range serves.
        spans = ((spans[0][0], spans[-1][1]),)
    return Rolls(spans, digit_sides=second_high)


def _listed(text: str) -> Rolls | None:
    spans: list[tuple[int, int]] = []
    for part in _LIST.split(text):
        rolls = _simple(part)
        if not rolls or rolls.backwards or (spans and rolls.low <= spans[-1][1]):
            return None
        if spans and rolls.low == spans[-1][1] + 1:
            spans[-1] = spans[-1][0], rolls.high
        else:
            spans.append((rolls.low, rolls.high))
    return Rolls(tuple(spans))
