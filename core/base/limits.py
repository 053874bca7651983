"""How long names and texts may be, in every editor and importer. docs/importing.md states the figures."""

import re

MAX_NAME_LENGTH = 80
MAX_TEXT_LENGTH = 10_000
MAX_WORD_LENGTH = 300  # as drawn: a line cannot break inside a word, and laying out a long one is slow

_LONG_WORD = re.compile(rf"(?<!\S)(\S{{{MAX_WORD_LENGTH - 1}}})\S{{2,}}")


def clipped(text: str, limit: int = MAX_TEXT_LENGTH) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def drawable(text: str) -> str:
    """What is shown of a text. One that was stored before the limits may be of any length."""
    return text if len(text) <= MAX_WORD_LENGTH else _LONG_WORD.sub(r"\1…", clipped(text))
