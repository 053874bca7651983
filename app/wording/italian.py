"""Italian articles, and the prepositions that join with them."""

import re

from app.wording.name import Name

CARDINALS = dict(enumerate(["due", "tre", "quattro", "cinque", "sei", "sette", "otto", "nove", "dieci"], 2))
_ORDINAL_STEMS = dict(
    enumerate(["prim", "second", "terz", "quart", "quint", "sest", "settim", "ottav", "non", "decim"], 1)
)
_JOINING = {"di": "de", "a": "a", "da": "da", "in": "ne", "su": "su"}
_JOINED = {"il ": "l ", "lo ": "llo ", "la ": "lla ", "l’": "ll’", "i ": "i ", "gli ": "gli ", "le ": "lle "}
_VOWEL = re.compile(r"(?!i[aeou])h?[aeiouàèéìòù]|11 ", re.IGNORECASE)
_TAKES_LO = re.compile(r"s[^aeiouàèéìòù]|[zxy]|gn|p[sn]|i[aeou]", re.IGNORECASE)


def inflect(name: Name, form: str) -> str:
    words = _phrase(name)
    if form == "bare":
        return words
    if form == "one" and not (name.proper or name.ordinal):
        return _indefinite(name, words) + words
    article = _definite(name, words) if name.takes_article else ""
    if form in ("the", "one"):
        return article + words
    if article and form in _JOINING:
        return _JOINING[form] + _JOINED[article] + words
    euphonic = form == "a" and words[:1] in ("A", "a")
    return f"{'ad' if euphonic else form} {article}{words}"


def _phrase(name: Name) -> str:
    if name.count > 1 and name.countable and "plural" in name.forms:
        return f"{CARDINALS.get(name.count, name.count)} {name.forms['plural']}"
    if name.ordinal in _ORDINAL_STEMS and name.countable:
        return f"{_ORDINAL_STEMS[name.ordinal]}{'a' if name.gender == 'f' else 'o'} {name.bare}"
    return name.with_figures(name.bare)


def _definite(name: Name, words: str) -> str:
    vowel, lo, feminine = _VOWEL.match(words), _TAKES_LO.match(words), name.gender == "f"
    if name.number == "plural" or (name.count > 1 and "plural" in name.forms):
        return "le " if feminine else "gli " if vowel or lo else "i "
    return "l’" if vowel else "la " if feminine else "lo " if lo else "il "


def _indefinite(name: Name, words: str) -> str:
    if name.count > 1:
        return ""
    if not name.countable:
        return _JOINING["di"] + _JOINED[_definite(name, words)]
    if name.gender == "f":
        return "un’" if _VOWEL.match(words) else "una "
    return "uno " if _TAKES_LO.match(words) else "un "
