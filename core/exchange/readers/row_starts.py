"""Which of the lines that begin with a number begin a row."""

from collections import Counter
from itertools import pairwise

from core.exchange.readers.leads import Lead, lead
from core.exchange.readers.ranges import in_sequence
from core.exchange.readers.report import Reading
from core.exchange.readers.table_dice import reach, title_dice

_STOPS = (".", "!", "?")


def row_starts(lines: list[str], heading: str, reading: Reading) -> dict[int, Lead]:
    """By their place. A line is no row if it looks unlike the rest and the numbering runs on without it."""
    leads = _leads(lines, reading)
    oddness = _oddness(leads, lines)
    titles = (title_dice(line.strip())[0] for line in [*lines[: next(iter(leads), 0)][::-1], heading])
    top = next((bounds[1] for dice in titles if dice and (bounds := reach(dice))), None)
    starts: dict[int, Lead] = {}
    last: Lead | None = None
    awaits_text, is_inline, indent = False, False, 0
    following = dict(pairwise(leads))
    for place, line in enumerate(lines):
        found = leads.get(place)
        if not found:
            awaits_text = awaits_text and not line.strip()
            continue
        after = leads[following[place]].rolls if place in following else None
        before, own = last.rolls if last else None, found.rolls
        carries_on = bool(before and own and own.follows(before))
        own_indent = len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())
        starts_row = carries_on and (not found.text or found.mark or is_inline)
        if awaits_text and (not starts_row or (after and own and after.low == own.low)):
            awaits_text = False
            continue
        if last and own_indent >= indent + 2 and not (carries_on and own_indent < indent + 3):
            continue
        if before and own and found.text and lines[place - 1].strip():
            is_spare = after.follows(before) if after else before.high == top
            rival = oddness[following[place]] if after and carries_on else 0
            if is_spare and oddness[place] > rival:
                continue
        if before and own and not found.certain and not carries_on:
            leads_on = after and after.follows(own)
            highest = after.low if after and after.low > before.low else before.high + 5
            if not leads_on and (not before.low <= own.low <= highest or (after and after.follows(before))):
                continue
        starts[place], last, awaits_text, indent = found, found, not found.text, own_indent
        is_inline = is_inline or bool(found.text)
    return starts


def _leads(lines: list[str], reading: Reading) -> dict[int, Lead]:
    leads = {place: found for place, line in enumerate(reading.paced(lines)) if (found := lead(line))}
    if not any(" " in found.written for found in leads.values()):
        return leads
    dashed = {place: lead(lines[place], dashed=True) or found for place, found in leads.items()}
    mostly = sum(found.dashed for found in leads.values()) * 2 >= len(leads)
    return dashed if (_order(dashed), mostly) > (_order(leads), False) else leads


def _order(leads: dict[int, Lead]) -> float:
    return in_sequence([found.rolls for found in leads.values() if found.rolls])


def _oddness(leads: dict[int, Lead], lines: list[str]) -> dict[int, int]:
    """In how many ways each differs from most: its mark, its first letter, and how the line above ends."""
    looks = {
        place: (found.mark, found.text[:1].islower(), lines[place - 1].endswith(_STOPS))
        for place, found in leads.items()
    }
    mark = max(marks := Counter(look[0] for look in looks.values()), key=marks.__getitem__, default="")
    is_lower = sum(look[1] for look in looks.values()) * 2 > len(looks)
    usual = mark, is_lower, sum(line.endswith(_STOPS) for line in lines) * 2 >= len(looks)
    return {place: sum(a != b for a, b in zip(look, usual, strict=True)) for place, look in looks.items()}
