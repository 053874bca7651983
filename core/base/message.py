"""What the core has to say, as ids and values. The app puts it into words.

Nothing here imports Pydantic until a model needs it, so the window can be worded before the core loads.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, TypeAlias, cast

from core.base.grammar import Grammar, is_grammar

LANGUAGES = ("it", "en", "fi")
FALLBACK_LANGUAGE = "en"


class Msg:
    """A catalogue id and the values for its placeholders. The value `n` picks the plural form."""

    __slots__ = ("id", "values")

    def __init__(self, id: str, /, **values: Value) -> None:
        self.id = id
        self.values = values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Msg) and encode(self) == encode(other)

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"Msg({self.id!r}, {self.values!r})"

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: Any, _handler: Any) -> Any:
        return _schema(cls._parse, encode)

    @classmethod
    def _parse(cls, raw: object) -> Msg:
        message = raw if isinstance(raw, Msg) else decode(raw)
        if not isinstance(message, Msg):
            raise ValueError("expected a message")
        return message


class Text:
    """Content in several languages side by side, or one string as a user typed it."""

    __slots__ = ("raw",)

    def __init__(self, raw: str | Mapping[str, str] = "") -> None:
        self.raw = raw if isinstance(raw, str) else dict(raw)

    def get(self, language: str) -> str:
        if isinstance(self.raw, str):
            return self.raw
        return self.raw.get(language) or self.raw.get(FALLBACK_LANGUAGE) or next(iter(self.raw.values()), "")

    def language_for(self, language: str) -> str:
        """The one that `get` answers in."""
        written = [code for code, text in self.raw.items() if text] if isinstance(self.raw, dict) else []
        return next((code for code in (language, FALLBACK_LANGUAGE, *written) if code in written), language)

    def forms(self) -> tuple[str, ...]:
        return (self.raw,) if isinstance(self.raw, str) else tuple(self.raw.values())

    def __bool__(self) -> bool:
        return any(self.forms())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and self.raw == other.raw

    def __hash__(self) -> int:
        return hash(frozenset(self.forms()))

    def __repr__(self) -> str:
        return f"Text({self.raw!r})"

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: Any, _handler: Any) -> Any:
        return _schema(cls._parse, lambda text: text.raw)

    @classmethod
    def __get_pydantic_json_schema__(cls, _schema: Any, _handler: Any) -> Any:
        languages = {code: {"type": "string"} for code in LANGUAGES}
        return {
            "type": ["string", "object"],
            "properties": languages,
            "additionalProperties": {"type": "string"},
        }

    @classmethod
    def _parse(cls, raw: object) -> Text:
        if isinstance(raw, Text):
            return raw
        if isinstance(raw, str) or (isinstance(raw, dict) and all(isinstance(v, str) for v in raw.values())):
            return cls(raw)
        raise ValueError("expected a string, or one string per language")


class Noun(Text):
    """A name that wording can inflect. With no grammar it is a proper name, as a player typed it."""

    __slots__ = ("count", "grammar", "of", "ordinal")

    def __init__(
        self, name: str | Text, grammar: Grammar | None = None, of: str = "", ordinal: int = 0, count: int = 0
    ) -> None:
        super().__init__(name if isinstance(name, str) else name.raw)
        self.grammar: Grammar = grammar or {}
        self.of = of  # the id of its bearer, whom an event that names it is about
        self.ordinal = ordinal  # tells it from others of its name: the second ember pup
        self.count = count  # three ember pups

    def numbered(self, ordinal: int) -> Noun:
        return Noun(self, self.grammar, self.of, ordinal=ordinal)

    def counted(self, count: int) -> Noun:
        return Noun(self, self.grammar, self.of, count=count)

    def agreeing(self, gender: str | None) -> Text:
        """A profession or an ancestry, as the label of someone of that gender."""
        feminine = self.grammar.get("it", {}).get("feminine") if gender == "f" else None
        return (
            Text({**self.raw, "it": feminine}) if feminine and isinstance(self.raw, dict) else Text(self.raw)
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Noun) and encode(self) == encode(other)

    __hash__ = Text.__hash__

    def __repr__(self) -> str:
        return f"Noun({encode(self)!r})"


class Passage:
    """Written content whose placeholders are filled as a catalogue's are."""

    __slots__ = ("text", "values")

    def __init__(self, text: Text, /, **values: Value) -> None:
        self.text = text
        self.values = values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Passage) and encode(self) == encode(other)

    def __hash__(self) -> int:
        return hash(self.text)

    def __repr__(self) -> str:
        return f"Passage({self.text!r}, {self.values!r})"


# A str is a user's own text, shown as typed. A Fraction is a chance, shown as a percentage.
Value: TypeAlias = "str | int | float | Fraction | Msg | Text | Passage | Sequence[Value]"


class Refusal(Exception):
    """Something cannot be done, for a reason that the user should read. Nothing has changed."""

    def __init__(self, reason: Msg) -> None:
        super().__init__(reason)
        self.reason = reason


def encode(value: Value) -> Any:
    """The JSON form of a value."""
    if isinstance(value, str | int | float):
        return value
    if isinstance(value, Msg):
        return {"id": value.id, "values": {name: encode(item) for name, item in value.values.items()}}
    if isinstance(value, Noun):
        parts = {"grammar": value.grammar, "of": value.of, "ordinal": value.ordinal, "count": value.count}
        return {"text": value.raw, "noun": {name: part for name, part in parts.items() if part}}
    if isinstance(value, Text):
        return {"text": value.raw}
    if isinstance(value, Passage):
        return {"text": value.text.raw, "values": {name: encode(item) for name, item in value.values.items()}}
    if isinstance(value, Fraction):
        return {"chance": [value.numerator, value.denominator]}
    return [encode(item) for item in value]


def decode(raw: object) -> Value:
    match raw:
        case str() | int() | float():
            return raw
        case list():
            return [decode(item) for item in raw]
        case {"id": str(message_id), "values": dict(values)}:
            return Msg(message_id, **{name: decode(item) for name, item in values.items()})
        case {"text": text, "noun": dict(parts)}:
            return _noun(Text._parse(text), parts)
        case {"text": text, "values": dict(values)}:
            return Passage(Text._parse(text), **{name: decode(item) for name, item in values.items()})
        case {"text": text}:
            return Text._parse(text)
        case {"chance": [int(numerator), int(denominator)]} if denominator:
            return Fraction(numerator, denominator)
    raise ValueError("not a stored value")


def named_in(value: Value) -> Iterator[str]:
    """The ids of those whom a value names."""
    if isinstance(value, Noun) and value.of:
        yield value.of
    elif isinstance(value, Msg | Passage):
        for item in value.values.values():
            yield from named_in(item)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from named_in(item)


def _noun(name: Text, parts: dict[str, object]) -> Noun:
    match {"grammar": {}, "of": "", "ordinal": 0, "count": 0, **parts}:
        case {"grammar": grammar, "of": str(of), "ordinal": int(ordinal), "count": int(count)} if is_grammar(
            grammar
        ):
            return Noun(name, cast(Grammar, grammar), of, ordinal, count)
    raise ValueError("not a stored noun")


def _schema(parse: Callable[[object], object], dump: Callable[[Any], object]) -> Any:
    from pydantic_core import core_schema

    return core_schema.no_info_plain_validator_function(
        parse, serialization=core_schema.plain_serializer_function_ser_schema(dump, when_used="json")
    )
