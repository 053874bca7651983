"""The range that starts a line of text, as in "01-05 Goblins", "3. Rain" or "- **7**: Fog"."""

import re
from dataclasses import dataclass

from core.exchange.readers.numbers import DASHES, dated
from core.exchange.readers.ranges import OR_LESS, OR_MORE, THROUGH, Rolls, read_rolls

BULLET = re.compile(r"[-*+•·▪‣–] +(?=\S)")
_DASH = f"[{re.escape(DASHES)}]"
_NUMBER = rf"(?:{_DASH}|\+)?\d{{1,9}}"
_SPAN = rf"{_NUMBER}(?: ?(?:{_DASH}{{1,2}}|{THROUGH}) ?{_NUMBER})?"
_RANGE = (
    rf"[1-9](?:{_DASH}[1-9])?;[1-9](?:{_DASH}[1-9])?|(?:[<>]=?|[≤≥]) ?{_NUMBER}"
    rf"|{_NUMBER} (?:{OR_MORE}|{OR_LESS})"
    rf"|{_SPAN}(?:(?:, ?|/| or )\d{{1,2}}(?:{_DASH}\d{{1,2}})?){{0,12}}\+?%?"
)
_MARK = rf"[.:)\]|=]|{_DASH}>?|→"
_LEAD = re.compile(
    rf"(?:\*\*|[(\[#])?(?P<range>{_RANGE})(?P<mark>(?:\*\*)?(?: ?(?:{_MARK})){{0,2}}(?:\*\*)?)"
    rf"(?:(?P<space>\s+)|$|(?<=[.:)\]|])(?=[^\d\s]))",
    re.I,
)
_DASHED = re.compile(rf"(\d{{1,9}}) (?:{_DASH} (?=\d)|(?=[aA] \d))")
_TIGHT = re.compile(
    rf"(\d{{1,3}}(?:{_DASH}\d{{1,3}})?){_DASH}(?=[^\W\d_])|(\d{{1,3}}{_DASH}\d{{1,3}})(?=[A-Z][a-z])"
)
_DATE = re.compile(r"(\d{1,4}[-/.][^\W_]{1,9}(?:[-/.]\d{2,4})?|[^\W\d_]{3,9}-\d{2})\s+(?=\S)")


@dataclass(frozen=True, slots=True)
class Lead:
    rolls: Rolls | None  # None for a date
    written: str
    text: str
    mark: str  # what parts the range from the text, if more than a space

    @property
    def certain(self) -> bool:
        """It cannot be the count in "3 goblins"."""
        return bool(self.mark) or not self.text or not self.written.isdigit()

    @property
    def dashed(self) -> bool:
        return bool(self.mark) and self.mark[0] in DASHES


def lead(line: str, dashed: bool = False) -> Lead | None:
    """With `dashed`, "1 - 3 goblins" and "1 a 10 foot pole" are the roll 1, and not ranges."""
    line = line.strip().replace("\xa0", " ")
    if bullet := BULLET.match(line):
        line = line[bullet.end() :]
    found = _LEAD.match(line)
    if dashed and (short := _DASHED.match(line)) and not (found and found["mark"].strip("* ")):
        return Lead(read_rolls(short[1]), short[1], line[short.end() :], "-")
    if found and (rolls := read_rolls(found["range"])):
        mark = found["mark"].replace("*", "").strip() or ("\t" if "\t" in (found["space"] or "") else "")
        opens_bold = line.startswith("**") and "**" not in found["mark"]
        return Lead(rolls, found["range"], "**" * opens_bold + line[found.end() :], mark)
    if (found := _DATE.match(line)) and dated(found[1]):
        return Lead(None, found[1], line[found.end() :], "")
    if (found := _TIGHT.match(line)) and (rolls := read_rolls(written := found[1] or found[2])):
        return Lead(rolls, written, line[found.end() :], "")
    return None
