"""The measures that feed a feat, and the requirements and sums made of them.

They are stored as short strings, such as `row(might) >= 2` and `3 - adjacent(charisma)`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from math import prod
from typing import Any, Self

from pydantic_core import core_schema

from core.base.message import Msg
from core.games.hexgrid.character.stats import Stat

MAX_TERMS = 4
MAX_NUMBER = 999
_MAX_LENGTH = 300
_MAX_DIVISOR = 99


class _Written:
    """A value that models read from its string and store as one."""

    @classmethod
    def parse(cls, text: str) -> Self:
        from core.games.hexgrid.character.formula_grammar import read

        return cls.from_parts(*read(text, cls.__name__.lower()).children)

    @classmethod
    def from_parts(cls, *parts: Any) -> Self:
        """Those of the grammar's rule that is named after the class."""
        raise NotImplementedError

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: Any, _handler: Any) -> Any:
        def read(raw: object) -> object:
            if isinstance(raw, cls | int | str) and len(text := str(raw)) <= _MAX_LENGTH:
                return _parsed(cls.parse, text)
            raise ValueError("expected a short formula")

        dump = core_schema.plain_serializer_function_ser_schema(str)
        return core_schema.no_info_plain_validator_function(read, serialization=dump)


@lru_cache(maxsize=1024)
def _parsed(parse: Callable[[str], object], text: str) -> object:
    return parse(text)


class Count(StrEnum):
    TOTAL = "total"
    ADJACENT = "adjacent"
    ROW = "row"


@dataclass(frozen=True)
class Measure(_Written):
    count: Count
    stat: Stat

    @classmethod
    def from_parts(cls, *parts: Any) -> Self:
        count, stat = parts
        return cls(Count(count), Stat(stat))

    def __str__(self) -> str:
        return f"{self.count}({self.stat})"

    @property
    def label(self) -> Msg:
        return Msg(f"hexgrid.measure.{self.count}", stat=self.stat.label)


Reading = Callable[[Measure], int]


@dataclass(frozen=True)
class Need(_Written):
    measure: Measure
    least: int = 1

    @classmethod
    def from_parts(cls, *parts: Any) -> Self:
        measure, least = parts
        if not 1 <= int(least or 1) <= MAX_NUMBER:
            raise ValueError("a requirement is out of range")
        return cls(Measure.from_parts(*measure.children), int(least or 1))

    def __str__(self) -> str:
        return f"{self.measure} >= {self.least}"

    def met(self, read: Reading) -> bool:
        return read(self.measure) >= self.least

    @property
    def label(self) -> Msg:
        return Msg(f"hexgrid.need.{self.measure.count}", stat=self.measure.stat.label, n=self.least)


@dataclass(frozen=True)
class Term:
    factors: tuple[Measure, ...]
    times: int = 1  # a negative term is rounded down before it is taken away
    divisor: int = 1

    def value(self, read: Reading) -> int:
        size = abs(self.times) * prod(map(read, self.factors)) // self.divisor
        return size if self.times > 0 else -size

    def __str__(self) -> str:
        times = [str(abs(self.times))] if abs(self.times) != 1 else []
        product = " * ".join([*times, *map(str, self.factors)])
        return f"{'-' if self.times < 0 else '+'} {product}{f' / {self.divisor}' if self.divisor > 1 else ''}"


@dataclass(frozen=True)
class Formula(_Written):
    """A number plus a few terms. Its value is never below 0."""

    base: int = 0
    terms: tuple[Term, ...] = ()

    @classmethod
    def from_parts(cls, *parts: Any) -> Self:
        base, terms = 0, []
        signed = [*parts[0].children, *parts[1:]]
        for sign, part in zip(signed[::2], signed[1::2], strict=True):
            direction = -1 if sign == "-" else 1
            if isinstance(part, str):
                base += direction * int(part)
                continue
            times, *factors, divisor = part.children
            measures = tuple(Measure.from_parts(*factor.children) for factor in factors if factor)
            terms.append(Term(measures, direction * int(times or 1), int(divisor or 1)))
        if any(abs(term.times) > MAX_NUMBER or not 1 <= term.divisor <= _MAX_DIVISOR for term in terms):
            raise ValueError("a term is out of range")
        if len(terms) > MAX_TERMS or abs(base) > MAX_NUMBER:
            raise ValueError("a formula is too large")
        return cls(base, tuple(term for term in terms if term.times))

    def __str__(self) -> str:
        parts = [str(self.base)] if self.base or not self.terms else []
        return " ".join([*parts, *map(str, self.terms)]).removeprefix("+ ")

    def __bool__(self) -> bool:
        return bool(self.base or self.terms)

    def value(self, read: Reading) -> int:
        return min(MAX_NUMBER, max(0, self.base + sum(term.value(read) for term in self.terms)))

    @property
    def measures(self) -> list[Measure]:
        return [measure for term in self.terms for measure in term.factors]
