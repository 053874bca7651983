"""What is wrong with a table, and how likely each of its rows is."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate, groupby

from core.base.message import Msg, Refusal
from core.content.table import Row, Table
from core.dice.notation import parse
from core.dice.odds import odds

MAX_RANGES_NAMED = 12


@dataclass(frozen=True)
class Problem:
    message: Msg  # it does not name the table
    rows: tuple[int, ...] = ()  # the places of the rows at fault, from 0


@dataclass(frozen=True)
class Review:
    problems: list[Problem]
    weights: list[int]  # of each row; none if the dice cannot be used
    chances: list[Fraction]


def span_text(low: int, high: int) -> str:
    low_text, high_text = (str(number).replace("-", "−") for number in (low, high))
    return low_text if low == high else f"{low_text}–{high_text}"


def row_weights(table: Table) -> list[int]:
    """How many of the dice's equally likely throws land on each row. Refuses dice that have no odds."""
    ways = odds(table.dice).ways
    totals, below = list(ways), [0, *accumulate(ways.values())]
    reached = (_reach(totals, row.min, row.max) for row in table.rows)
    return [below[at.stop] - below[at.start] if at else 0 for at in reached]


def row_chances(table: Table) -> list[Fraction]:
    ways = ways_with_a_row(table.dice, table.rows) if table.rerolls_gaps else {}
    out_of = sum(ways.values()) or odds(table.dice).out_of
    return [Fraction(weight, out_of) for weight in row_weights(table)]


def ways_with_a_row(dice: str, rows: Sequence[Row]) -> dict[int, int]:
    """How many throws give each total that has a row."""
    ways = odds(dice).ways
    totals = list(ways)
    cover = _cover(totals, [_reach(totals, row.min, row.max) for row in rows])
    return {total: ways[total] for total, count in zip(totals, cover, strict=True) if count}


def review(table: Table, tables: Mapping[str, Table], creatures: Collection[str]) -> Review:
    found = problems(table) + reference_problems(table, tables, creatures)
    try:
        return Review(found, row_weights(table), row_chances(table))
    except Refusal:
        return Review(found, [], [])


def problems(table: Table) -> list[Problem]:
    """Gaps, overlaps and unreachable rows. Only totals that the dice can give count: d66 has no gap at 17."""
    try:
        chances = odds(table.dice)
    except Refusal as refusal:
        return [Problem(Msg("tables.problem.dice", dice=table.dice, reason=refusal.reason))]
    totals = list(chances.ways)
    reached = [_reach(totals, row.min, row.max) for row in table.rows]
    cover = _cover(totals, reached)
    found = []
    if 0 in cover:
        gap = "tables.problem.gap_rerolled" if table.rerolls_gaps else "tables.problem.gap"
        found.append(Problem(Msg(gap, totals=_spans(totals, [n == 0 for n in cover]))))
    if max(cover) > 1:
        shared = [n > 1 for n in cover]
        before = [0, *accumulate(shared)]
        rows = tuple(row for row, at in enumerate(reached) if at and before[at.stop] > before[at.start])
        found.append(Problem(Msg("tables.problem.overlap", totals=_spans(totals, shared)), rows))
    if never := tuple(row for row, places in enumerate(reached) if not places):
        spans = _shortened([span_text(table.rows[row].min, table.rows[row].max) for row in never])
        message = Msg("tables.problem.unreachable", n=len(never), rows=spans, dice=table.dice)
        found.append(Problem(message, never))
    return found


def reference_problems(
    table: Table, tables: Mapping[str, Table], creatures: Collection[str]
) -> list[Problem]:
    """Links and creatures that lead nowhere, links that lead back, and counts that cannot be read."""
    links = {link for row in table.rows for link in row.links}
    lost = links - tables.keys() - {table.id}
    looping = links & _leading_to(table.id, tables) if links else set()
    return [
        Problem(message, (place,))
        for place, row in enumerate(table.rows)
        for message in _row_references(row, lost, looping, creatures)
    ]


def _row_references(row: Row, lost: set[str], looping: set[str], creatures: Collection[str]) -> Iterator[Msg]:
    span = span_text(row.min, row.max)
    if lost.intersection(row.links):
        yield Msg("tables.problem.lost_link", row=span)
    if looping.intersection(row.links):
        yield Msg("tables.problem.loop", row=span)
    if any(appearance.creature not in creatures for appearance in row.creatures):
        yield Msg("tables.problem.lost_creature", row=span)
    for appearance in row.creatures:
        try:
            parse(appearance.count)
        except Refusal as refusal:
            yield Msg("tables.problem.count", row=span, reason=refusal.reason)


def _leading_to(goal: str, tables: Mapping[str, Table]) -> set[str]:
    """The table itself, and every one from which links lead to it."""
    linked_from = defaultdict[str, set[str]](set)
    for table in tables.values():
        for row in table.rows:
            for link in row.links:
                linked_from[link].add(table.id)
    seen, waiting = {goal}, [goal]
    while waiting:
        earlier = linked_from[waiting.pop()] - seen
        seen |= earlier
        waiting += earlier
    return seen


def _reach(totals: list[int], low: int, high: int) -> range:
    return range(bisect_left(totals, low), bisect_right(totals, high))


def _cover(totals: list[int], reached: list[range]) -> list[int]:
    """How many rows each total has."""
    changes = [0] * (len(totals) + 1)
    for places in filter(None, reached):
        changes[places.start] += 1
        changes[places.stop] -= 1
    return list(accumulate(changes[:-1]))


def _spans(totals: list[int], marked: list[bool]) -> list[str]:
    runs = (list(run) for mark, run in groupby(range(len(totals)), marked.__getitem__) if mark)
    return _shortened([span_text(totals[run[0]], totals[run[-1]]) for run in runs])


def _shortened(spans: list[str]) -> list[str]:
    return spans if len(spans) <= MAX_RANGES_NAMED else [*spans[:MAX_RANGES_NAMED], "…"]
