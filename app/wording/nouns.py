"""Names in the form that a sentence asks for, and words that agree with them."""

from collections.abc import Sequence

from app.wording import english, finnish, italian
from app.wording.name import Name
from core.base.grammar import FORMS
from core.base.message import Noun, Text, Value

_INFLECT = {"en": english.inflect, "it": italian.inflect, "fi": finnish.inflect}
_CARDINALS = {"en": english.CARDINALS, "it": italian.CARDINALS, "fi": finnish.CARDINALS}


def label(text: Text, language: str) -> str:
    """As it stands on a card or in a list."""
    if not isinstance(text, Noun) or not (text.count or text.ordinal):
        return text.get(language)
    name = Name(text, language)
    return _INFLECT[language](name, "one") if text.count else name.with_figures(name.label)


def inflect(value: str | Text, form: str, language: str) -> str:
    if form not in FORMS.get(language, ()):
        return value if isinstance(value, str) else label(value, language)
    return _INFLECT[language](Name(value, language), form)


def for_short(value: Value) -> Value:
    """Branda, for Inspector Branda."""
    if not isinstance(value, Noun) or "short" not in value.grammar:
        return value
    gender = value.grammar.get("gender")
    return Noun(value.grammar["short"], {"gender": gender} if gender else {})


def number_word(number: float, language: str) -> str | None:
    return _CARDINALS.get(language, {}).get(number) if isinstance(number, int) else None


def agreeing(value: Value, alternatives: str, language: str) -> str:
    """One of `masculine|feminine|unknown`. Those after a slash are for several."""
    items = value if isinstance(value, Sequence) and not isinstance(value, str) else [value]
    names = [Name(item if isinstance(item, str | Text) else "", language) for item in items]
    several = len(names) > 1 or any(name.several for name in names)
    words = alternatives.split("/")[-1 if several else 0].split("|")
    genders = {name.gender for name in names}
    place = 1 if genders == {"f"} else 0 if "m" in genders else 2
    return words[place if place < len(words) else 0]
