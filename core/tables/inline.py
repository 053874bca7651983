"""Dice inside a row's text, as in "2d4 pirates"."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from core.base.message import Refusal, Text
from core.dice.notation import parse

MAX_INLINE_ROLLS = 10

# A formula, and how many like it come before it: languages may order their dice differently.
Slot = tuple[str, int]

_DICE = r"[0-9]{0,4}d(?:[0-9]{1,6}|%)(?:[kd][hl][0-9]{0,3})?"
_NUMBER = r"[0-9]{1,9}(?![.,]?[0-9])"
# In "1d6 - 2 of them flee" the dash is punctuation, so a minus has no spaces.
_STEP = rf"(?:[ ]?[+*×x][ ]?|[-−/])(?:{_DICE}|{_NUMBER})"
_INLINE = re.compile(
    rf"""\[\[ (?:/r(?:oll)?\s)? (?P<foundry>[^\[\]]{{1,60}}) \]\]
    | `dice:[ ]? (?P<obsidian>[^`]{{1,60}}) `
    | (?<!\w) (?P<bare>{_DICE}(?:{_STEP}){{0,6}}) (?![0-9])(?![^\W\d]{{3}})""",
    re.VERBOSE | re.IGNORECASE,
)


def compared(formula: str) -> str:
    return re.sub(r"(?<![0-9])d(?=[0-9%])", "1d", "".join(formula.lower().split()))


def slots(text: Text) -> list[Slot]:
    found = (slot for form in text.forms() for slot, _ in _found(form))
    return list(dict.fromkeys(found))[:MAX_INLINE_ROLLS]


def filled(text: Text, totals: Mapping[Slot, int]) -> Text:
    """The dice stay beside their totals: in "a sword, 1d8 damage" they are the point."""

    def fill(form: str) -> str:
        for slot, match in reversed(list(_found(form))):
            if slot in totals:
                form = f"{form[: match.start()]}{totals[slot]} ({_formula(match)}){form[match.end() :]}"
        return form

    raw = text.raw
    return Text(fill(raw) if isinstance(raw, str) else {code: fill(form) for code, form in raw.items()})


def _formula(match: re.Match[str]) -> str:
    return (match["bare"] or match["foundry"] or match["obsidian"]).strip()


def _found(form: str) -> Iterator[tuple[Slot, re.Match[str]]]:
    before = Counter[str]()
    for match in _INLINE.finditer(form):
        try:
            formula = parse(_formula(match))
        except Refusal:
            continue
        if formula.dice and not formula.comment:
            key = compared(formula.text)
            yield (key, before[key]), match
            before[key] += 1
