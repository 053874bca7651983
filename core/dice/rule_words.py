"""Rules that people put in words after a formula: "4d6 drop lowest", "1d20+3 adv"."""

import re

_COUNT = r"(?:(?:the|il|i) )?(?:([0-9]{1,3}) )?"
_LOWEST = r"(?:lowest|low|più bass[oi]|minore|pienin|pienintä)"
_HIGHEST = r"(?:highest|high|best|più alt[oi]|maggiore|suurin|suurinta)"
_DROP, _KEEP = "(?:drop|discard|scarta|togli|pudota|hylkää)", "(?:keep|take|tieni|pidä)"
_AFTER = r"(?: ([0-9]{1,3}))?(?: die| dice)?"

ADVANTAGE, DISADVANTAGE = "advantage", "disadvantage"
_RULES = {
    "dl": rf"{_DROP} {_COUNT}{_LOWEST}{_AFTER}|{_DROP} ([0-9]{{1,3}})(?=$|\))",
    "dh": rf"{_DROP} {_COUNT}{_HIGHEST}{_AFTER}",
    "kh": rf"{_KEEP} {_COUNT}{_HIGHEST}{_AFTER}|(?:keep|tieni|pidä) ([0-9]{{1,3}})(?=$|\))",
    "kl": rf"{_KEEP} {_COUNT}{_LOWEST}{_AFTER}",
    "ro": r"(?:re-?roll|ritira gli|rilancia gli) (?:([0-9]{1,3})s?|ones)",
    "!": r"(?:explode|exploding|esplosiv[oi]|räjähtävä)(?=$|\))",
    ADVANTAGE: r"(?:.* )?(?:with advantage|con vantaggio)|adv|advantage(?! of)|vantaggio|vant|etu|edulla",
    DISADVANTAGE: r"(?:.* )?(?:with disadvantage|con svantaggio)|dis|disadv|disadvantage|svantaggio|svant"
    r"|haitta|haitalla",
}


def find_rule(comment: str) -> tuple[str, str] | None:
    """The notation or the edge that a comment asks for, and what is left of the comment."""
    words = " ".join(comment.split())
    for notation, pattern in _RULES.items():
        if found := re.match(rf"\(?(?:{pattern})(?![\w'’])[).,]*", words, re.I):
            number = next(filter(None, found.groups()), "" if notation[0] not in "dkr" else "1")
            is_edge = notation in (ADVANTAGE, DISADVANTAGE)
            return notation if is_edge else notation + number, words[found.end() :].strip()
    return None
