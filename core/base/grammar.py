"""What a name declares about itself, and the forms that a text may ask of it. See docs/wording.md."""

import re
from typing import Literal, TypeAlias

# Pydantic needs this one before Python 3.12.
from typing_extensions import TypedDict

Gender: TypeAlias = Literal["m", "f"]

PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
FINNISH_CASES = ("gen", "par", "ill", "ine", "ela", "ade", "abl", "all", "ess", "tra")
FORMS = {
    "en": {"bare", "the", "one", "own"},
    "it": {"bare", "the", "one", "di", "a", "da", "in", "su", "con"},
    "fi": {"bare", "the", "one", "obj", *FINNISH_CASES},
}


class _Forms(TypedDict, total=False):
    number: Literal["plural", "mass"]  # else it is one of a kind that can be counted
    bare: str  # in mid-sentence, where that is not the name with a small first letter


class English(_Forms, total=False):
    plural: str
    article: bool  # a proper name that takes one
    one: str  # where the first letter misleads: an heirloom


class Italian(_Forms, total=False):
    gender: Gender
    plural: str
    article: bool
    feminine: str  # of a profession or an ancestry


class Finnish(_Forms, total=False):
    """The other cases follow from `gen`, `par` and `ill`; for a plural, from `ade` too."""

    gen: str
    par: str
    ill: str
    ine: str
    ela: str
    ade: str
    abl: str
    all: str
    ess: str
    tra: str


class Grammar(TypedDict, total=False):
    gender: Gender  # of a person
    proper: bool  # a name with no entry for a language is proper in it too
    short: str  # a person's name without the title
    en: English
    it: Italian
    fi: Finnish


def is_grammar(raw: object) -> bool:
    """Whether stored JSON has the shape that wording relies on."""
    return (
        isinstance(raw, dict)
        and all(
            isinstance(forms := raw.get(language, {}), dict)
            and all(isinstance(form, bool if name == "article" else str) for name, form in forms.items())
            for language in FORMS
        )
        and raw.get("gender", "m") in ("m", "f")
        and isinstance(raw.get("short", ""), str)
    )


def is_agreement(style: str) -> bool:
    return "|" in style or "/" in style


def unknown_styles(template: str, language: str) -> list[str]:
    """The placeholders that ask for something that this language lacks."""
    known = FORMS.get(language, set()) | {"+", "words", "and", "sum", "dots", "as"}
    return [
        found[0]
        for found in PLACEHOLDER.finditer(template)
        if found[2] and not is_agreement(found[2]) and not known.issuperset(found[2].lower().split())
    ]
