"""Puts the core's ids and values into words. docs/wording.md lists what a placeholder may ask for."""

import logging
import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache, lru_cache

from app.wording.nouns import agreeing, for_short, inflect, label, number_word
from core.base.grammar import PLACEHOLDER, is_agreement
from core.base.limits import drawable
from core.base.message import FALLBACK_LANGUAGE, LANGUAGES, Msg, Passage, Text, Value
from translations.catalogue import read_folder

log = logging.getLogger(__name__)

_SEPARATORS = {"sum": " ", "dots": " · "}
_SENTENCE_ENDED = re.compile(r"^$|[.!?] $")  # not after a quotation, which may go on: “Go!” says
_catalogue = cache(read_folder)


@lru_cache(maxsize=4096)
def _parts(template: str) -> tuple[str, list[tuple[str, str | None, str]]]:
    """Its opening words, and each placeholder's name and style with the words that follow it."""
    opening, *rest = PLACEHOLDER.split(template)
    return opening, list(zip(rest[::3], rest[1::3], rest[2::3], strict=True))


def _capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


class Wording:
    def __init__(self, language: str) -> None:
        self.language = language

    def say(self, value: Value, style: str | None = None) -> str:
        """Plain text, never markup. What is too long to draw is clipped."""
        if not style:
            return self._plain(value)
        if is_agreement(style):
            return agreeing(value, style, self.language)
        words = self._styled(value, style.lower())
        return _capitalised(words) if style[0].isupper() else words

    def _plain(self, value: Value) -> str:
        if isinstance(value, str):
            return drawable(value)
        if isinstance(value, Msg):
            return self._message(value)
        if isinstance(value, Text):
            return drawable(label(value, self.language))
        if isinstance(value, Passage):
            # A world in one language inflects its names in that one, whatever the window's is.
            own = value.text.language_for(self.language)
            wording = Wording(own) if own in LANGUAGES else self
            return wording._filled(value.text.get(own), value.values, "a passage", prose=True)
        if isinstance(value, (int, float)):
            return self._number(value)
        if isinstance(value, Fraction):
            return self._chance(value)
        return self._list(value, "")

    def _styled(self, value: Value, style: str) -> str:
        if isinstance(value, str | Text):
            return drawable(inflect(value, style.rpartition(" ")[2], self.language))
        if isinstance(value, (int, float)):
            spelt = number_word(value, self.language) if style == "words" else None
            return spelt or self._number(value, signed=style == "+")
        return self._list(value, style) if isinstance(value, Sequence) else self._plain(value)

    def tr(self, message_id: str, /, **values: Value) -> str:
        return self._message(Msg(message_id, **values))

    def _message(self, message: Msg) -> str:
        folder, values = message.id.partition(".")[0], message.values
        forms = _catalogue(folder, self.language).get(message.id)
        if forms is None:
            log.error("No wording for %s in %s", message.id, self.language)
            forms = _catalogue(folder, FALLBACK_LANGUAGE).get(message.id, (message.id,))
        return self._filled(forms[0] if values.get("n") == 1 else forms[-1], values, message.id)

    def _filled(self, template: str, values: Mapping[str, Value], where: str, prose: bool = False) -> str:
        """In prose a name that opens a sentence gets its capital, and loses its title when it comes again."""
        told, rest = _parts(template)
        named = set()
        for name, style, following in rest:
            if name not in values:
                log.error("No value for {%s} in %s", name, where)
            value = values.get(name, "?")
            words = self.say(for_short(value) if name in named else value, style)
            if prose and not (style and is_agreement(style)):
                named.add(name)
                words = _capitalised(words) if _SENTENCE_ENDED.search(told[-3:]) else words
            told += words + following
        return told

    def _number(self, number: float, signed: bool = False) -> str:
        digits = str(abs(number)) if isinstance(number, int) else f"{abs(number):.3f}".rstrip("0").rstrip(".")
        if "." in digits:
            digits = digits.replace(".", self.tr("engine.decimal_mark"))
        return ("−" if number < 0 else "+" if signed else "") + digits

    def _chance(self, chance: Fraction) -> str:
        percent = float(chance) * 100
        # Only what is certain or impossible may read as such.
        if 0 < chance < Fraction(1, 1000):
            return "<" + self.tr("engine.percent", value=0.1)
        if Fraction(999, 1000) < chance < 1:
            return ">" + self.tr("engine.percent", value=99.9)
        return self.tr("engine.percent", value=round(percent, 1))

    def _list(self, items: Sequence[Value], style: str) -> str:
        """A style may name how to join, the form of each item, or both: `and the`."""
        joint, _, form = style.partition(" ")
        if joint not in (*_SEPARATORS, "and"):
            joint, form = "", joint
        words = [word for item in items if (word := self.say(item, form))]
        if joint == "and" and len(words) > 1:
            return self.tr("engine.and", first=", ".join(words[:-1]), last=words[-1])
        return _SEPARATORS.get(joint, ", ").join(words)


_current = Wording(FALLBACK_LANGUAGE)


def language() -> str:
    """The language of the window or the command line."""
    return _current.language


def set_language(code: str) -> None:
    _current.language = code


say = _current.say
tr = _current.tr
