"""Numbers as people and spreadsheets write them, and the dates that spreadsheets make of them."""

import re
import unicodedata
from datetime import date, timedelta
from decimal import Decimal

from core.base.folding import fold

DASHES = "-‐‑‒–—―−﹘﹣－"
_ONE_DASH = str.maketrans(dict.fromkeys(DASHES, "-") | {"⁄": "/", "∕": "/"})
_VULGAR = re.compile("(?<=[0-9])(?=[¼-¾⅐-⅞])")
_LONGEST = 60

_DECIMAL = re.compile(r"[+-]?(?:[0-9]+(?:[.,][0-9]+)?|[.,][0-9]+)(?:e[+-]?[0-9]{1,2})?")
_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}([ .,'])[0-9]{3}(?:\1[0-9]{3})*")
_FRACTION = re.compile(r"(?:([0-9]+) )?([0-9]+) ?/ ?([1-9][0-9]*)")
_ASIDE = re.compile(r" ?\([^()]*\)$")
_CHALLENGE_LABEL = re.compile(r"^(?:cr|gs|ha):? ?")
_HIGHEST_CHALLENGE = 10_000

_MONTHS = (
    "jan gen tammi,feb helmi,mar maalis,apr huhti,may mag touko,jun giu kesa,"
    "jul lug heina,aug ago elo,sep set syys,oct ott loka,nov marras,dec dic joulu"
)
_MONTH = {name: number for number, names in enumerate(_MONTHS.split(","), 1) for name in names.split()}
_MONTH_ENDING = (
    "uary|ruary|ch|il|e|y|ust|t|tember|ober|ember|"
    "naio|braio|zo|ile|gio|gno|lio|sto|tembre|obre|embre|kuu|kuuta"
)
_NAMED = rf"({'|'.join(sorted(_MONTH, key=len, reverse=True))})(?:{_MONTH_ENDING})?\.?"
_DAY_AND_MONTH = re.compile(rf"([0-9]{{1,2}})[-./ ]{{1,2}}{_NAMED}(?:[-./ ][0-9]{{2,4}})?")
_MONTH_AND_NUMBER = re.compile(rf"{_NAMED}[-./ ]([0-9]{{1,2}})(?:, [0-9]{{4}})?")
_TIME = r"(?:[ t][0-9:.]{4,12}(?: [ap]m)?)?"
_YEAR_FIRST = re.compile(rf"([0-9]{{4}})[-/.]([0-9]{{1,2}})[-/.]([0-9]{{1,2}}){_TIME}")
_YEAR_LAST = re.compile(rf"([0-9]{{1,2}})([-/.])([0-9]{{1,2}})\2((?:19|20)?[0-9]{{2}}|(?<=\.)){_TIME}")
_SERIALS = range(36_526, 55_000)  # the years 2000 to 2050, as a spreadsheet counts days


def plain(cell: str) -> str:
    """Lower case, ASCII digits, one kind of dash and single spaces. Empty if too long to be a number."""
    cell = " ".join(cell.split())
    if len(cell) > _LONGEST:
        return ""
    if not cell.isascii():
        cell = fold(unicodedata.normalize("NFKC", _VULGAR.sub(" ", cell))).translate(_ONE_DASH)
    return cell.lower().lstrip("'")


def decimal(cell: str) -> float | None:
    """ "0.25", "0,25", "1/4" or "½". A remark in brackets may follow."""
    text = _ASIDE.sub("", plain(cell))
    if fraction := _FRACTION.fullmatch(text):
        return int(fraction[1] or 0) + int(fraction[2]) / int(fraction[3])
    return float(text.replace(",", ".")) if _DECIMAL.fullmatch(text) else None


def whole(cell: str) -> int | None:
    """ "12", "12.0", "1,500", or the 195 of "195 (17d12 + 85)"."""
    text = _ASIDE.sub("", plain(cell))
    if grouped := _THOUSANDS.fullmatch(text):
        return int(text.replace(grouped[1], ""))
    if not _DECIMAL.fullmatch(text):
        return None
    number = Decimal(text.replace(",", "."))
    return int(number) if number == number.to_integral_value() and abs(number) < 10**15 else None


def challenge(cell: str) -> float | None:
    number = decimal(_CHALLENGE_LABEL.sub("", plain(cell)))
    return abs(number) if number is not None and 0 <= number <= _HIGHEST_CHALLENGE else None


def dated(cell: str) -> list[tuple[int, int]]:
    """For a cell that reads as a date, the pairs of numbers that a spreadsheet may have made it from."""
    text = plain(cell)
    if text.isascii() and text.isdigit():
        if int(text) not in _SERIALS:
            return []
        day = date(1899, 12, 30) + timedelta(int(text))
        return _pairs(day.month, day.day, day.year)
    if found := _DAY_AND_MONTH.fullmatch(text):
        return _pairs(int(found[1]), _MONTH[found[2]])
    if found := _MONTH_AND_NUMBER.fullmatch(text):
        return _pairs(_MONTH[found[1]], int(found[2]))
    if found := _YEAR_FIRST.fullmatch(text):
        return _pairs(int(found[2]), int(found[3]), int(found[1]))
    if found := _YEAR_LAST.fullmatch(text):
        return _pairs(int(found[1]), int(found[3]), int(found[4]) if found[4] else None)
    return []


def _pairs(one: int, other: int, year: int | None = None) -> list[tuple[int, int]]:
    low, high = sorted((one, other))
    # "11-40" has no such day, so it becomes the first of November 1940.
    return [(low, high), *([(high, year % 100)] if low == 1 and year is not None else [])]
