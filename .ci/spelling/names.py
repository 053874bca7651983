"""The names that content declares, in every form that a text may use."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from dictionaries import UNKNOWN_WORDS
from texts import declared_forms, tables_of, words_of

from app.wording.nouns import inflect
from core.base.grammar import FINNISH_CASES
from core.base.message import Noun, Text

_CLITICS = {"it": [""], "fi": ["", "kin", "kaan", "kään", "han", "hän", "ko", "kö", "pa", "pä"]}


def declared_words(paths: Iterable[Path], language: str) -> set[str]:
    """In small letters. A name that the dictionary knows is left out, to have its forms checked."""
    named = [table for path in paths for table in tables_of(path) if _declares_name(table)]
    labels = [words_of(Text(table["name"]).get(language)) for table in named]
    unknown = UNKNOWN_WORDS[language](set().union(*labels))
    return {
        part.lower() + clitic
        for table, label in zip(named, labels, strict=True)
        if label & unknown
        for form in _forms(table, language)
        for word in words_of(form)
        for part in (word, *word.rpartition("’")[2].split("-"))
        for clitic in _CLITICS[language]
    }


def _declares_name(table: dict[str, Any]) -> bool:
    """A name that has grammar, or that is the same in every language."""
    name = table.get("name")
    return isinstance(name, str | dict) and ("grammar" in table or len(set(Text(name).forms())) == 1)


def _forms(table: dict[str, Any], language: str) -> list[str]:
    noun = Noun(Text(table["name"]), table.get("grammar"))
    forms = [noun.get(language), *declared_forms(table, language)]
    if language == "fi":
        # A first name is also used alone.
        nouns = [noun, *map(Noun, words_of(noun.get(language)))]
        forms += [inflect(one, case, language) for one in nouns for case in FINNISH_CASES]
    return forms
