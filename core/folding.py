"""Text as a search compares it."""

import re
import unicodedata

_COMBINING_MARKS = re.compile("[\u0300-\u036f]")


def fold(text: str) -> str:
    """Drop case and accents."""
    return _COMBINING_MARKS.sub("", unicodedata.normalize("NFKD", text.casefold()))
