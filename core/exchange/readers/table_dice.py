"""The dice of a table: as its header names them, or as its ranges imply."""

import re
from collections.abc import Sequence
from functools import lru_cache

from core.base.message import Refusal
from core.dice.notation import parse
from core.dice.odds import odds
from core.dice.tree import Dice
from core.exchange.readers import words
from core.exchange.readers.numbers import plain

_DIE = r"[0-9]{0,4}d(?:[0-9]{1,6}|%|f)(?:[kd][hl][0-9]*|!)?"
_FORMULA = rf"{_DIE}(?: ?[-+*×;] ?(?:{_DIE}|[0-9]{{1,4}}(?![0-9a-z])))*"
DICE = re.compile(rf"(?<![\w/]){_FORMULA}(?:/{_FORMULA})*(?![\w%])", re.I)
_FINNISH_DIE = re.compile(r"\b([0-9]*)n([0-9]+)\b")
_DIGIT_DICE = re.compile(r"1?d([2-9]) ?[;×] ?1?d([2-9])")
_REPEATED_DIGIT = re.compile(r"1?d(44|88|666)")
_FIGURES = re.compile(r"\b[0-9]+\b[^0-9,;]*[,;]")  # a stat line: "5 HP, 9 STR, pincer (d6)"
_USUAL_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 30, 100, 1000)
# "d66" is taken, so this is how a die with 66 sides is written.
SIXTY_SIX_SIDES = "1d066"


def header_dice(cell: str) -> str | None:
    """The dice of a header that says nothing else, as "Roll (d6)" does; "" for a bare "Roll"."""
    text = _FINNISH_DIE.sub(r"\1d\2", plain(cell))
    found = DICE.search(text)
    rest = words.key(DICE.sub("", text))
    if found and (not rest or rest in words.ROLL or rest in words.RESULT):
        return found[0]
    return "" if not found and (text == "#" or words.among(text, words.ROLL)) else None


def title_dice(title: str) -> tuple[str, str]:
    """The dice and the name in "d20 Loot", "Loot (2d6)" or "Roll 1d6: Loot"."""
    found = DICE.search(title) if len(title) <= 200 else None
    if not found:
        return "", title
    before, after = title[: found.start()], title[found.end() :]
    if not words.key(before) or words.key(before) in words.ROLL | {"rolla", "tira", "tiraun", "heita"}:
        return found[0].lower(), after.lstrip(" )]:-–—|,;").rstrip(" :")
    if not words.key(after) and not _FIGURES.search(before):
        name = re.sub(r"(?i)[(\[](?:roll|tira|heitä) $", "", before)
        return found[0].lower(), name.rstrip(" ([:-–—|,;")
    return "", title


def as_formula(written: str) -> str:
    """Our notation for the ways of writing dice that are read as digits."""
    written = written.strip()
    if found := _DIGIT_DICE.fullmatch(written.lower()):
        return digit_dice([int(found[1]), int(found[2])])
    if found := _REPEATED_DIGIT.fullmatch(written.lower()):
        return digit_dice([int(digit) for digit in found[1]])
    return written


def digit_dice(sides: Sequence[int]) -> str:
    if list(sides) == [6, 6]:
        return "d66"
    places = [f"*{10**power}" if power else "" for power in reversed(range(len(sides)))]
    return "+".join(f"1d{count}{place}" for count, place in zip(sides, places, strict=True))


@lru_cache(maxsize=1024)
def reach(formula: str) -> tuple[int, int] | None:
    """The lowest and the highest roll, or None if these are not dice that a table can use."""
    try:
        root = parse(formula).root
        if isinstance(root, Dice) and root.plain:
            return root.count, root.count * root.sides
        return odds(formula).lowest, odds(formula).highest
    except Refusal:
        return None


def infer(edges: Sequence[int], open_top: bool = False, complete: bool = True) -> str:
    """The likeliest dice for rows that start and end at these rolls."""
    low, high = min(edges), max(edges)
    for sides in ([6, 6], [6, 6, 6], [4, 4], [8, 8]):
        first, last = int("1" * len(sides)), int(str(sides[0]) * len(sides))
        are_digits = all(set(str(edge)) <= set("12345678"[: sides[0]]) for edge in edges)
        if are_digits and high == last and (low == first or (low > first and not complete)):
            return digit_dice(sides)
    if open_top and low > 0:
        high = next((low * sides for sides in _USUAL_SIDES if low * sides >= high), high)
    if 1 < low <= 10 and high % low == 0 and high // low in _USUAL_SIDES[2:] and (complete or low < 4):
        return f"{low}d{high // low}"
    if low > 1 and not complete:
        low = 1
    sides_needed = high - low + 1
    die = SIXTY_SIX_SIDES if sides_needed == 66 else f"1d{sides_needed}"
    return die if low == 1 else f"{die}{low - 1:+}"
