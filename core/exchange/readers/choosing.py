"""Which of a file's drafts are tables, and what each is called."""

from collections import Counter

from core.base.message import Msg
from core.exchange.readers import words
from core.exchange.readers.drafts import Draft
from core.exchange.readers.report import Reading, quoted


def chosen(drafts: list[Draft], reading: Reading) -> list[Draft]:
    drafts = _merged(drafts)
    _tell_apart(drafts)
    linked = {
        words.key(link.targets[0]) for one in drafts for row in one.rows for link in row.links if link.targets
    }
    for draft in drafts:
        draft.loose = draft.loose and linked.isdisjoint(filter(None, map(words.key, draft.keys)))
    report, taken = reading.report, []
    has_better = bool(report.tables or report.creatures) or not all(draft.loose for draft in drafts)
    for draft in drafts:
        # In a page of prose, a list that a paragraph leads up to belongs to that paragraph.
        is_passed_over = has_better or (draft.among_prose and bool(draft.description) and len(drafts) > 1)
        report.offers_lists |= draft.loose and is_passed_over
        if draft.loose and is_passed_over and not reading.options.all_lists:
            tell = reading.note if draft.among_prose else reading.warn
            tell(Msg("importing.list_left_out", text=quoted(draft.label)))
            continue
        if draft.loose and not draft.dice:
            reading.warn(Msg("importing.no_ranges", table=draft.title))
        taken.append(draft)
    return taken


def _merged(drafts: list[Draft]) -> list[Draft]:
    """Joins a table that goes on under a repeated header, or under none, or as "Loot (continued)"."""
    merged: list[Draft] = []
    latest: dict[tuple[str, str, str], Draft] = {}
    for draft in filter(lambda draft: draft.rows, drafts):
        kind = draft.name, draft.dice, draft.subject
        earlier = latest.get(kind) or (merged[-1] if merged else None)
        last, first = earlier.rows[-1].rolls if earlier else None, draft.rows[0].rolls
        if earlier and last and first and first.low > last.high:
            is_sequel = draft.name.startswith(earlier.name) and draft.dice in ("", earlier.dice)
            if kind in latest or (is_sequel and first.follows(last)):
                earlier.rows += draft.rows
                earlier.keys += draft.keys
                continue
        merged.append(draft)
        latest[kind] = draft
    return merged


def _tell_apart(drafts: list[Draft]) -> None:
    """Tables of one name add their subjects to it, or failing that a number."""
    counts = Counter(draft.name for draft in drafts)
    subjects = Counter((draft.name, draft.subject) for draft in drafts)
    seen = Counter[str]()
    for draft in drafts:
        seen[name := draft.name] += 1
        if counts[name] > 1 and draft.subject not in ("", name) and subjects[name, draft.subject] == 1:
            draft.name = f"{name}: {draft.subject}" if name else draft.subject
        elif name and seen[name] > 1:
            draft.name = f"{name} {seen[name]}"
