"""Puts the core's ids and values into words.

A template names its values in braces. `{bonus:+}` always shows the sign. A list is joined with commas;
`{names:and}` ends it with a conjunction, `{terms:sum}` joins with spaces and `{facts:dots}` with middle dots.
"""

import logging
import re
from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from core.message import FALLBACK_LANGUAGE, Msg, Text, Value
from translations.catalogue import read_folder

log = logging.getLogger(__name__)

PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
_SEPARATORS = {"sum": " ", "dots": " · "}
_catalogue = cache(read_folder)


@cache
def _parts(template: str) -> tuple[str, list[tuple[str, str | None, str]]]:
    """Its opening words, and each placeholder's name and style with the words that follow it."""
    opening, *rest = PLACEHOLDER.split(template)
    return opening, list(zip(rest[::3], rest[1::3], rest[2::3], strict=True))


class Wording:
    def __init__(self, language: str) -> None:
        self.language = language

    def say(self, value: Value, style: str | None = None) -> str:
        """Plain text, never markup."""
        if isinstance(value, str):
            return value
        if isinstance(value, Msg):
            return self._message(value)
        if isinstance(value, Text):
            return value.get(self.language)
        if isinstance(value, (int, float)):
            return self._number(value, signed=style == "+")
        if isinstance(value, Fraction):
            return self._chance(value)
        return self._list(value, style)

    def tr(self, message_id: str, /, **values: Value) -> str:
        return self._message(Msg(message_id, **values))

    def _message(self, message: Msg) -> str:
        folder, values = message.id.partition(".")[0], message.values
        forms = _catalogue(folder, self.language).get(message.id)
        if forms is None:
            log.error("No wording for %s in %s", message.id, self.language)
            forms = _catalogue(folder, FALLBACK_LANGUAGE).get(message.id, (message.id,))
        opening, rest = _parts(forms[0] if values.get("n") == 1 else forms[-1])
        words = [opening]
        for name, style, following in rest:
            if name not in values:
                log.error("No value for {%s} in %s", name, message.id)
            words += self.say(values.get(name, "?"), style), following
        return "".join(words)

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

    def _list(self, items: Sequence[Value], style: str | None) -> str:
        words = [word for word in map(self.say, items) if word]
        if style == "and" and len(words) > 1:
            return self.tr("engine.and", first=", ".join(words[:-1]), last=words[-1])
        return _SEPARATORS.get(style or "", ", ").join(words)


_current = Wording(FALLBACK_LANGUAGE)


def language() -> str:
    """The language of the window or the command line."""
    return _current.language


def set_language(code: str) -> None:
    _current.language = code


say = _current.say
tr = _current.tr
