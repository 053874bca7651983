"""Whether columns hold the same kind of thing, as the summer and the winter of a weather table do."""

from dataclasses import dataclass
from statistics import median
from typing import Self

from core.exchange.readers import words
from core.exchange.readers.numbers import DASHES

_TIMES_AS_LONG = 3  # a name beside the sentence that explains it


@dataclass(frozen=True)
class Likeness:
    kind: str
    length: float

    @classmethod
    def of(cls, cells: list[str]) -> Self:
        held = [text for text in cells if text.strip(DASHES)]
        if len(held) * 2 <= len(cells):
            return cls("sparse", 0)
        if all(words.among(text, words.FLAG) for text in held):
            return cls("flags", 1)
        if len(held) > 2 and len(set(held)) == 1:
            return cls("constant", 1)
        # "12", "2d6" and "5 gp" are figures, and "2d4 wolves" is not.
        are_figures = sum(
            text.lstrip("+" + DASHES)[:1].isdigit() and sum(map(str.isalpha, text)) <= 3 for text in held
        )
        return cls("figures", 1) if are_figures * 2 > len(held) else cls("words", median(map(len, held)) + 4)

    @property
    def is_wordy(self) -> bool:
        return self.kind == "words"


def are_alike(columns: list[Likeness]) -> bool:
    lengths = [column.length for column in columns]
    return len({column.kind for column in columns}) == 1 and max(lengths) < _TIMES_AS_LONG * min(lengths)
