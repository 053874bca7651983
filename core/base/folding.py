"""Text as a search compares it."""

import re
import unicodedata

_COMBINING_MARKS = re.compile("[\u0300-\u036f]")
_AFTER_Z = str.maketrans("åäö", "{|}")


def fold(text: str) -> str:
    """Drop case and accents."""
    return _COMBINING_MARKS.sub("", unicodedata.normalize("NFKD", text.casefold()))


def alphabetical(text: str, language: str) -> str:
    """A key to sort by. Finnish has å, ä and ö as letters of their own, after z."""
    return fold(text.casefold().translate(_AFTER_Z) if language == "fi" else text)
