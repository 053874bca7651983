"""A number that can show where it came from."""

from typing import NamedTuple

from core.base.message import Msg, Value


class Sum(NamedTuple):
    label: "Value | None"
    start: int
    terms: tuple[tuple[Value, int, bool], ...] = ()  # a label, an amount, and whether it is taken away
    halved: bool = False

    def plus(self, label: Value, amount: int) -> "Sum":
        """A term of 0 is left out."""
        return self.add(label, abs(amount), minus=amount < 0) if amount else self

    def add(self, label: Value, amount: int, minus: bool = False) -> "Sum":
        return Sum(self.label, self.start, (*self.terms, (label, amount, minus)), self.halved)

    def half(self) -> "Sum":
        return Sum(self.label, self.start, self.terms, True)

    @property
    def total(self) -> int:
        total = self.start
        for _, amount, minus in self.terms:
            total += -amount if minus else amount
        return -(-total // 2) if self.halved else total

    def words(self) -> Msg:
        first = Msg("hero.term", label=self.label, amount=self.start) if self.label else self.start
        rest = [
            Msg("hero.minus" if minus else "hero.plus", label=label, amount=amount)
            for label, amount, minus in self.terms
        ]
        if self.halved and not rest:
            return Msg("hero.term_halved", term=first)
        return Msg("hero.terms_halved" if self.halved else "hero.terms", terms=[first, *rest])

    def as_roll(self) -> Msg:
        """As in "11 + OCV 6 − DCV 6 = 11-"."""
        if not self.terms:
            return Msg("hero.plain_roll", terms=self.words())
        return Msg("hero.sum_roll", terms=self.words(), target=self.total)

    def explained(self, name: str) -> list[Msg]:
        """As in "OCV 6 = CV 4 + casting margin 2", or nothing if there is nothing to explain."""
        if not self.terms and not self.halved:
            return []
        return [Msg("hero.sum_of", label=name, total=self.total, terms=self.words())]
