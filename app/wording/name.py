"""A noun as one language sees it."""

from collections.abc import Mapping
from typing import Any, cast

from core.base.message import Noun, Text


class Name:
    def __init__(self, value: str | Text, language: str) -> None:
        noun = value if isinstance(value, Noun) else Noun(value)
        declared = cast(Mapping[str, Any] | None, noun.grammar.get(language))
        self.forms = declared or {}
        self.label = noun.get(language)
        self.proper = declared is None or bool(noun.grammar.get("proper"))
        self.gender: str | None = self.forms.get("gender") or noun.grammar.get("gender")
        self.number: str | None = self.forms.get("number")
        self.ordinal, self.count = noun.ordinal, noun.count

    @property
    def bare(self) -> str:
        """As it is written in mid-sentence."""
        keeps_capital = self.proper or self.label[1:2].isupper()
        return str(
            self.forms.get("bare")
            or (self.label if keeps_capital else self.label[:1].lower() + self.label[1:])
        )

    @property
    def several(self) -> bool:
        return self.number == "plural" or self.count > 1

    @property
    def countable(self) -> bool:
        return not self.proper and self.number is None

    @property
    def takes_article(self) -> bool:
        return bool(self.forms.get("article", not self.proper))

    def with_figures(self, words: str) -> str:
        """For a name that cannot take its number as a word."""
        return (
            f"{words} × {self.count}"
            if self.count > 1
            else f"{words} {self.ordinal}"
            if self.ordinal
            else words
        )
