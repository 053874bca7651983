"""Tables that are written as lines: with ranges, numbered, with bullets, or one result to a line."""

import re
from dataclasses import dataclass, field

from core.base.message import Msg
from core.exchange.readers import words
from core.exchange.readers.drafts import Draft, DraftRow, joined, number_listed, number_rows, prose, typed_row
from core.exchange.readers.folded import unfolded_rows
from core.exchange.readers.leads import BULLET, Lead, lead
from core.exchange.readers.limits import MAX_ROWS
from core.exchange.readers.ranges import between, in_sequence, read_rolls
from core.exchange.readers.report import Reading, at_most, quoted
from core.exchange.readers.row_starts import row_starts
from core.exchange.readers.table_dice import DICE, reach, title_dice

_TITLE_LENGTH = 100
_LABEL = re.compile(r"^(?:table|name|title|tabella|nome|titolo|taulukko|nimi): ", re.I)
_CAPTION = re.compile(rf"(?:\*\*|__)[^*_].*(?:\*\*|__):?|{_LABEL.pattern}.+", re.I)
_ABOUT = re.compile(r"^(?:###+ ?|(?:description|descrizione|kuvaus): ?)", re.I)
_ASKS_FOR_A_ROLL = re.compile(r"\b(?:roll|tira|lancia|heit)", re.I)
_PROSE = re.compile(r"[^\W\d_]{4}[.!?] \w|[,;:{}]$|^[#<]| = ")
_QUOTED = re.compile(r'"((?>(?:[^"]|"")*))"')


@dataclass
class Section:
    """The lines between two headings."""

    heading: str
    markdown: bool
    lines: list[str] = field(default_factory=list)

    def introduced(self, lines: list[str]) -> Draft:
        """An empty table, named and described by the lines above it."""
        lines = [line.strip() for line in lines if line.strip()]
        about = [_ABOUT.sub("", line).replace("\\n", "\n") for line in lines if _ABOUT.match(line)]
        lines = [line for line in lines if not _ABOUT.match(line)]
        texts = [prose(line, self.markdown)[0] for line in lines]
        dice, name, plain = "", "", None
        for place in reversed(range(max(len(lines) - 3, 0), len(lines))):
            own_dice, own_name = title_dice(texts[place])
            is_sentence = texts[place].endswith(".") and not texts[place].endswith("..")
            if len(own_name) > _TITLE_LENGTH or BULLET.match(lines[place]):
                continue
            if own_dice and not dice and not is_sentence:
                dice, texts[place] = own_dice, ""
                if not _is_generic(own_name) and not (self.heading and own_name[:1].islower()):
                    name = own_name
            elif _CAPTION.fullmatch(lines[place]) and not _is_generic(own_name):
                name, texts[place] = _LABEL.sub("", texts[place]).rstrip(":"), ""
            elif not (self.heading or is_sentence or _is_generic(own_name)):
                # Among unmarked lines, a much longer one describes what a shorter one names.
                plain = place if plain is None or len(texts[place]) * 2 < len(texts[plain]) else plain
            if name:
                break
        if not name and plain is not None:
            name, texts[plain] = texts[plain].rstrip(":"), ""
        heading_dice, heading = title_dice(self.heading)
        description = joined(*texts, *(prose(line, self.markdown)[0] for line in about))
        return Draft(name or heading, dice or heading_dice, description=description)


def _is_generic(title: str) -> bool:
    """ "Result" and "Roll Result" name no table."""
    return bool(title) and all(words.among(word, words.RESULT | words.ROLL) for word in title.split())


def read_lists(section: Section, reading: Reading, before_grid: bool) -> tuple[list[Draft], list[str]]:
    """The tables of a section, and the lines after the last of them."""
    drafts: list[Draft] = []
    rest: list[str] = []
    parts = _parts(section.lines)
    for part in parts:
        intro = rest
        found, rest = _numbered(section, intro, part, reading)
        if not found and not (before_grid and part is parts[-1]):
            found, rest = _unnumbered(section, intro, part, reading)
        drafts += found
        rest = rest if found else [*intro[-50:], *part]
    return drafts, rest


def _parts(lines: list[str]) -> list[list[str]]:
    """Cuts before each line such as "d12 The place was built by…"."""
    parts: list[list[str]] = [[]]
    previous = ""
    for place, line in enumerate(lines):
        text = line.strip().strip("*_")
        stands_alone = not place or not lines[place - 1].strip()
        found = DICE.match(text) if stands_alone else None
        if found and (text[0] in "dD" or text.endswith((":", "…", "...")) or found.end() == len(text)):
            last = lead(previous)
            if not (last and not last.text):
                parts.append([])
        parts[-1].append(line)
        previous = text or previous
    return parts


def _numbered(
    section: Section, intro: list[str], lines: list[str], reading: Reading
) -> tuple[list[Draft], list[str]]:
    entries = row_starts(lines, section.heading, reading)
    if not _are_rows(entries, lines):
        return [], []
    runs: list[tuple[Draft, list[tuple[Lead, list[str]]]]] = []
    between_rows = list(intro)
    for place, line in enumerate(lines):
        found = entries.get(place)
        if not found:
            between_rows.append(line)
            continue
        run = runs[-1][1] if runs else []
        if not run or _restarts(run, found, bool(between_rows)):
            if run:
                between_rows = _take_tail(run, between_rows, keep_title=True)
            runs.append((section.introduced(between_rows), []))
        else:
            run[-1][1].extend(between_rows)
        runs[-1][1].append((found, []))
        between_rows = []
    rest = _take_tail(runs[-1][1], between_rows, keep_title=False)
    for draft, run in runs:
        draft.rows = [_row(found, more, section.markdown, reading) for found, more in reading.paced(run)]
        if len(run) > 1 and {found.written for found, _ in run} == {"1"}:
            number_listed(draft, declared=True)  # Markdown numbers such a list by itself
        if run[0][0].dashed and run[0][0].written.isdigit() and not any(one.dashed for one, _ in run[1:]):
            draft.rows[0].rolls = read_rolls(run[0][0].written + "-")  # "6- Miss" is 6 or less
        draft.rows = unfolded_rows(draft.rows, draft.dice)
        adopt_mentioned_dice(draft)
    return [draft for draft, _ in runs], rest


def _are_rows(entries: dict[int, Lead], lines: list[str]) -> bool:
    if not entries:
        return False
    first = next(iter(entries))
    is_titled = any(title_dice(line.strip())[0] for line in lines[:first])
    if len(entries) == 1:
        only = entries[first].rolls
        return is_titled and bool(only and only.low == 1) and not any(map(str.strip, lines[first + 2 :]))
    rolls = [found.rolls for found in entries.values() if found.rolls]
    sure = sum(found.certain for found in entries.values())
    written = sum(1 for line in lines[first:] if line.strip())
    if len(entries) == written and (
        sure == written or [r.low for r in rolls] == sorted(r.low for r in rolls)
    ):
        return True
    return (
        (len(rolls) > 1 and in_sequence(rolls) >= 0.5)
        or sure * 2 > written
        or all(found.written + found.mark == "1." for found in entries.values())
    )


def _restarts(run: list[tuple[Lead, list[str]]], found: Lead, after_break: bool) -> bool:
    first, last, own = run[0][0].rolls, run[-1][0].rolls, found.rolls
    if not first or not last or not own or first.low >= last.low or own.follows(last):
        return False
    return own.low == first.low or (after_break and own.low < last.low and own.low <= max(first.low, 11))


def _take_tail(run: list[tuple[Lead, list[str]]], lines: list[str], keep_title: bool) -> list[str]:
    """Gives a table's last row the lines that go on from it, and returns the others."""
    row, start = run[-1], 0
    if not row[0].text:
        start = next((place + 1 for place, line in enumerate(lines) if line.strip()), 0)
    end = next((place for place in range(start, len(lines)) if not lines[place].strip()), len(lines))
    wraps = any(bool(found.text) + len(list(filter(None, more))) > 1 for found, more in run)
    if start < end and lines[start][0].isupper() and not wraps:
        end = start  # a footer, such as "Page 12"
    if keep_title and end == len(lines):
        end = max(start, end - 1)
    row[1].extend(lines[:end])
    return lines[end:]


def _row(found: Lead, more: list[str], markdown: bool, reading: Reading) -> DraftRow:
    """A line that only wraps goes on with the result; one that is set apart describes it."""
    text = [found.text] if found.text else []
    details: list[str] = []
    apart = False
    for line in more:
        stripped = line.strip()
        if not stripped:
            apart = bool(text)
        elif text and (apart or details or BULLET.match(stripped) or (line[0].isspace() and lead(line))):
            details.append(stripped)
        else:
            if text and stripped[0].isdigit():
                reading.warn(Msg("importing.joined_line", text=quoted(stripped)))
            text.append(stripped)
    row = typed_row(found.written, " ".join(text), markdown)
    row.description = joined(row.description, prose("\n".join(details), markdown)[0])
    return row


def _unnumbered(
    section: Section, intro: list[str], lines: list[str], reading: Reading
) -> tuple[list[Draft], list[str]]:
    written = [(place, line.strip()) for place, line in enumerate(lines) if line.strip()]
    bullets = [place for place, line in written if BULLET.match(line)]
    if len(bullets) > 1:
        start, end = bullets[0], bullets[-1] + 1
    else:
        titles = [place for place, line in written[:3] if _is_title(line, len(written))]
        titles = titles or [
            place
            for place, _ in written[:1]
            if lines[place + 1 : place + 2] == [""] and "" not in lines[place + 2 : written[-1][0]]
        ]
        start, end = titles[-1] + 1 if titles else 0, len(lines)
        while start < end and _ABOUT.match(lines[start].lstrip()):
            start += 1
    draft = section.introduced([*intro, *lines[:start]])
    items = [line.strip() for line in lines[start:end] if line.strip()]
    bounds = reach(draft.dice) if draft.dice else None
    fills_dice = bool(bounds and bounds[1] - bounds[0] + 1 == len(items))
    titles_above = [line.strip("*_ ") for line in lines[:start]]
    # "d6 Weather" announces a table; "Bite (d6)" may be anything.
    has_dice_line = any(
        title_dice(line)[0] and ((line[0] in "dD" and DICE.match(line)) or line.endswith(":"))
        for line in titles_above
    )
    is_prose = _is_prose(items, section.markdown)
    if len(items) < 2 or (len(bullets) < 2 and is_prose and not fills_dice and not has_dice_line):
        return [], []
    at_most(MAX_ROWS, len(items), "rows")
    for item in reading.paced(items):
        quoted_cell, bullet = _QUOTED.fullmatch(item), BULLET.match(item)
        text = quoted_cell[1].replace('""', '"') if quoted_cell else item[bullet.end() if bullet else 0 :]
        draft.rows.append(typed_row(between(1, 1), text, section.markdown))
    number_rows(draft.rows)
    if _ASKS_FOR_A_ROLL.search(draft.description):
        adopt_mentioned_dice(draft)
    number_listed(draft, declared=has_dice_line or bool(title_dice(section.heading)[0]))
    draft.among_prose = section.markdown
    return [draft], lines[end:]


def _is_prose(lines: list[str], markdown: bool) -> bool:
    sentences = sum(bool(_PROSE.search(line)) or (markdown and line.endswith(".")) for line in lines)
    return sentences * 3 > len(lines) or sum(map(len, lines)) > 100 * len(lines)


def _is_title(line: str, count: int) -> bool:
    """ "d6 Weather" is a title; "2d4 wolves" is one only over seven lines."""
    text = line.strip("*_ ")
    dice, _ = title_dice(text)
    if not dice:
        return words.among(text, words.RESULT | words.PLAIN_NAME) or text.endswith(":")
    bounds = reach(dice)
    return not text[0].isdigit() or text.endswith(":") or bool(bounds and bounds[1] - bounds[0] + 2 == count)


def adopt_mentioned_dice(draft: Draft) -> None:
    """Takes the dice from "Roll 2d6 to see…" above a table, if they span its rows exactly."""
    ranges = [row.rolls for row in draft.rows if row.rolls]
    if ranges and not draft.dice:
        bounds = min(rolls.low for rolls in ranges), max(rolls.high for rolls in ranges)
        mentioned = [text.lower() for text in DICE.findall(draft.description[-500:])[-5:]]
        draft.dice = next((dice for dice in mentioned if reach(dice) == bounds), "")
