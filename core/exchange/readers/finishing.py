"""From drafts to tables: settles ranges, dice and links, and warns of what does not add up."""

import re
from dataclasses import replace

from core.base.message import Msg, Text
from core.content.base import Origin
from core.content.table import Row, Table
from core.exchange.readers import words
from core.exchange.readers.choosing import chosen
from core.exchange.readers.drafts import Draft, DraftRow
from core.exchange.readers.limits import MAX_ROWS, MAX_TABLES
from core.exchange.readers.numbers import dated
from core.exchange.readers.ranges import Rolls, between, successors
from core.exchange.readers.report import NamedLink, Reading, at_most, fresh_id, quoted
from core.exchange.readers.table_dice import SIXTY_SIX_SIDES, as_formula, digit_dice, infer, reach
from core.tables.checks import problems

_AGAIN = re.compile(
    r"\W*(?:(?P<twice>(?:re-?)?roll (?:again )?(?:twice|two (?:more )?times)|(?:ri)?tira (?:altre )?due volte"
    r"|heitä (?:kahdesti|kaksi kertaa))|(?P<thrice>roll (?:three times|thrice)|tira tre volte"
    r"|heitä (?:kolmesti|kolme kertaa))|roll again|re-?roll|ritira|tira di nuovo|heitä uudelleen)"
    r"(?: more| again| on this table| su questa tabella| tästä taulukosta)*"
    r"(?:\s*$|\s*[.,;:!(]| and | e | ja )",
    re.I,
)


def finish(drafts: list[Draft], reading: Reading) -> None:
    drafts = chosen(drafts, reading)
    at_most(MAX_TABLES, len(drafts), "tables")
    at_most(MAX_ROWS, sum(len(draft.rows) for draft in drafts), "rows")
    made = [(fresh_id(), draft, label) for draft in drafts if _mend(draft, label := draft.title, reading)]
    ids = {words.key(draft.name): table_id for table_id, draft, _ in reversed(made)}
    ids |= {words.key(key): table_id for table_id, draft, _ in made for key in draft.keys}
    ids.pop("", None)
    names = {table_id: draft.name for table_id, draft, _ in made}
    for table_id, draft, label in made:
        dice = _dice(draft, label, reading)
        if dice is None:
            continue
        table = Table(
            id=table_id,
            name=Text(draft.name),
            description=Text(draft.description),
            origin=Origin.USER,
            dice=dice,
            rows=[],
            rerolls_gaps=draft.rerolls_gaps,
            draws_once=draft.draws_once,
            source=draft.source,
            licence=draft.licence,
        )
        for row in reading.paced(draft.rows):
            _add(table, row, ids, names, label, reading)
        check(table, reading)
        reading.report.tables.append(table)


def check(table: Table, reading: Reading) -> None:
    for problem in problems(table):
        reading.warn(
            Msg("importing.in_table", table=table.name or Msg("importing.unnamed"), problem=problem.message)
        )


def _mend(draft: Draft, label: str | Msg, reading: Reading) -> bool:
    """Restores what a spreadsheet turned into dates, and names each row that is left without a range."""
    rows = draft.rows
    if not any(row.text or row.description or row.links for row in rows):
        reading.warn(Msg("importing.no_results", text=label))
        return False
    has_large_dice = any(row.rolls and 1000 < row.rolls.high < 30_000 for row in rows)
    for row in rows:
        if row.rolls and row.written and not has_large_dice and dated(row.written):
            row.rolls = None
    for place, row in enumerate(reading.paced(rows)):
        before = rows[place - 1].rolls if place else None
        after = rows[place + 1].rolls if place + 1 < len(rows) else None
        written, text = quoted(row.written), quoted(row.text)
        if row.rolls is None and (pairs := dated(row.written)):
            row.rolls = _undated(pairs, before, after, first=not place)
            if row.rolls:
                span = f"{row.rolls.low}–{row.rolls.high}"
                reading.warn(Msg("importing.date_mended", table=label, cell=written, range=span))
            else:
                reading.warn(Msg("importing.date_for_range", table=label, cell=written, text=text))
        elif row.rolls is None and written:
            reading.warn(Msg("importing.bad_range", table=label, cell=written, text=text))
        elif row.rolls is None:
            reading.warn(Msg("importing.no_range", table=label, text=text))
        elif row.rolls.backwards:
            reading.warn(Msg("importing.backwards", table=label, cell=written))
        elif not row.text and not row.description and not row.links:
            reading.warn(Msg("importing.no_text", table=label, cell=written or str(row.rolls.low)))
    return any(row.rolls for row in rows)


def _undated(
    pairs: list[tuple[int, int]], before: Rolls | None, after: Rolls | None, first: bool
) -> Rolls | None:
    """Only a range that its neighbours confirm."""
    fitting = {
        (low, high)
        for low, high in pairs
        if low < high
        and (low in successors(before.high) if before else first or after)
        and (not after or after.low in successors(high))
    }
    return between(*min(fitting)) if len(fitting) == 1 or (fitting and first) else None


def _dice(draft: Draft, label: str | Msg, reading: Reading) -> str | None:
    complete = all(row.rolls for row in draft.rows)
    draft.rows = [row for row in draft.rows if row.rolls]
    declared = [as_formula(choice) for choice in re.split(r"/(?=[0-9]*d)", draft.dice) if choice]
    usable = {formula: bounds for formula in declared if (bounds := reach(formula))}
    _place_zero(draft.rows, list(usable.values()))
    ranges = [row.rolls for row in draft.rows if row.rolls]
    edges = [edge for rolls in ranges for span in rolls.spans for edge in span]
    bounds = min(edges), max(edges)
    if usable:
        dice = next((formula for formula in usable if usable[formula] == bounds), next(iter(usable)))
        return SIXTY_SIX_SIDES if usable[dice] == (11, 66) and bounds == (1, 66) else dice
    if second_die := max(rolls.digit_sides for rolls in ranges):
        dice = digit_dice([bounds[1] // 10, second_die])
    else:
        open_top = any(rolls.and_above for rolls in ranges)
        if any(rolls.and_below for rolls in ranges) and bounds[0] > 1:
            # "6-", "7-9" and "10+" are how 2d6 is usually cut.
            edges.append(2 if open_top and 8 <= bounds[1] <= 12 else 1)
        dice = infer(edges, open_top, complete)
    if not reach(dice):
        reading.warn(Msg("importing.no_dice", table=label, low=bounds[0], high=bounds[1]))
        return None
    if declared:
        reading.warn(Msg("importing.bad_dice", table=label, written=quoted(draft.dice), dice=dice))
    else:
        reading.note(Msg("importing.inferred_dice", table=label, dice=dice))
    return dice


def _place_zero(rows: list[DraftRow], reaches: list[tuple[int, int]]) -> None:
    """A d10 shows 0 for 10, and percentile dice 00 for 100."""
    top = max(row.rolls.high for row in rows if row.rolls)
    for row in rows:
        if row.rolls and row.rolls.low == 0 and top in (9, 99, 999):
            comes_last = not reaches and row is rows[-1] and row.rolls.high == 0
            if (1, top + 1) in reaches or comes_last:
                rest = ((1, row.rolls.high),) if row.rolls.high else ()
                row.rolls = replace(row.rolls, spans=(*rest, (top + 1, top + 1)))


def _add(
    table: Table,
    row: DraftRow,
    ids: dict[str, str],
    names: dict[str, str],
    label: str | Msg,
    reading: Reading,
) -> None:
    assert row.rolls
    spans = list(row.rolls.spans)
    if (row.rolls.and_above or row.rolls.and_below) and (bounds := reach(table.dice)):
        low, high = spans[0]
        spans = [(low, max(high, bounds[1])) if row.rolls.and_above else (min(low, bounds[0]), high)]
    text, links, elsewhere = row.text, [], []
    for link in row.links:
        found = next((ids[key] for key in map(words.key, link.targets) if key in ids), None)
        if found:
            links.append(found)
            if link.written and len(links) < 50:
                text = text.replace(link.written, link.label or names[found] or link.written)
        else:
            elsewhere.append(link.targets[-1] if link.targets else link.label)
            if link.needed:
                reading.warn(
                    Msg("importing.link_elsewhere", table=label, name=quoted(link.label or link.written))
                )
    again = row.rolls_again
    if not again and not row.links and (asked := _AGAIN.match(text)):
        again = 2 if asked["twice"] else 3 if asked["thrice"] else 1
    for low, high in spans:
        reading.report.named_links += [NamedLink(table.id, len(table.rows), name) for name in elsewhere]
        table.rows.append(
            Row(
                min=low,
                max=high,
                text=Text(text or row.description),
                description=Text(row.description if text else ""),
                links=links,
                rolls_again=again,
                creatures=[],
            )
        )
