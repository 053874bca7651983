"""Markdown and plain text: the tables under each heading, with their names and credits."""

import re
from collections.abc import Callable
from itertools import islice, pairwise

from core.base.message import Msg
from core.exchange.readers import words
from core.exchange.readers.drafts import Draft, add_credit, credit
from core.exchange.readers.grid import Grid, width
from core.exchange.readers.leads import BULLET, lead
from core.exchange.readers.limits import MAX_COLUMNS, MAX_ROWS, MAX_TABLES
from core.exchange.readers.lists import Section, adopt_mentioned_dice, read_lists
from core.exchange.readers.markup import from_markdown
from core.exchange.readers.outline import RULE_UNDER_HEADER, Heading, PipeTable, outline
from core.exchange.readers.report import Reading, at_most, quoted
from core.exchange.readers.table_dice import title_dice

_CSV_CELL = re.compile(r'(?<![^,;\t\n])"(?>(?:[^"]++|"")*)"(?![^,;\t\n])')
_FRONT_MATTER = re.compile(r"\s*+---[ \t]*\n(.*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)", re.S)
_PROPERTY = re.compile(r"^[ \t]*+([\w-]++): *+(.+)$", re.M)
_ROW = re.compile(r"^[| ]*+[0-9]", re.M)
_MARKUP = re.compile(r"^#{1,2} |^#{4,6} |\*\*\w|\[\[|\]\(", re.M)
_DECORATION = re.compile(r"={3,}|<!--.*-->|\{:.*\}|%%.*%%|`dice:[^`]*`")
_BUTTON = re.compile(r"`dice[-+]?: ?\[[^`]*`")  # outside a row, it only rolls on a table of the note
_BLOCK_ID = re.compile(r"\^([\w-]+)")
_FACT = re.compile(r"- ([a-z]+(?: id| gaps| once| \[[a-z]+\])?): ?(.*)")

GridReader = Callable[[Grid], list[Draft]]


def has_pipe_table(text: str) -> bool:
    """One that is not inside a cell of CSV."""
    return bool(RULE_UNDER_HEADER.search(text) and RULE_UNDER_HEADER.search(_CSV_CELL.sub("", text)))


def has_front_matter(text: str) -> bool:
    return bool((found := _FRONT_MATTER.match(text)) and _PROPERTY.search(found[1]))


def read_document(text: str, reading: Reading, read_grid: GridReader) -> list[Draft]:
    at_most(MAX_ROWS, sum(1 for _ in islice(_ROW.finditer(text), MAX_ROWS + 1)), "rows")
    properties: dict[str, str] = {}
    markdown = has_pipe_table(text) or has_front_matter(text) or bool(_MARKUP.search(text))
    if has_front_matter(text) and (found := _FRONT_MATTER.match(text)):
        for name, value in _PROPERTY.findall(found[1]):
            properties.setdefault(name.lower(), value.strip().strip("\"'"))
        text = text[found.end() :]
    document = _Document(properties.get("name") or properties.get("title", ""), markdown, reading, read_grid)
    for name, value in properties.items():
        if given := credit(f"{name}: {value}"):
            add_credit(document.credits, *given)
    drafts = document.read(list(outline(text)))
    for draft in drafts:
        draft.description = draft.description or properties.get("description", "")
        draft.dice = draft.dice or properties.get("dice", "")
        draft.source = draft.source or document.credits.get("source", "")
        draft.licence = draft.licence or document.credits.get("licence", "")
    return drafts


class _Document:
    def __init__(self, title: str, markdown: bool, reading: Reading, read_grid: GridReader) -> None:
        self.reading, self.read_grid = reading, read_grid
        self.section = Section(title, markdown)
        self.credits: dict[str, str] = {}  # of the whole document
        self.drafts: list[Draft] = []
        self._own_credits: dict[str, str] = {}
        self._first_of_section = 0
        self._grids = 0

    def read(self, blocks: list[Heading | PipeTable | str]) -> list[Draft]:
        for block, below in self.reading.paced(pairwise([*blocks, ""])):
            if isinstance(block, PipeTable):
                self._pipe_table(block)
            elif isinstance(block, Heading) and self._describes(block, below):
                self.section.lines.append(f"### {block.text}")
            elif isinstance(block, Heading):
                self._start(block.text or self.section.heading)
            elif block_id := _BLOCK_ID.fullmatch(block.strip()):
                self._end_lists()
                for draft in self.drafts[-1:]:
                    draft.keys.append(block_id[1])
                    draft.subject = draft.subject or block_id[1].replace("-", " ").capitalize()
            else:
                is_row = "`" not in block or lead(block) or BULLET.match(block.lstrip())
                line = block if is_row else _BUTTON.sub("", block)
                self.section.lines.append("" if _DECORATION.fullmatch(line.strip()) else line)
        self._start("")
        return self.drafts

    def _describes(self, heading: Heading, below: object) -> bool:
        """Right under "d6 Weather", `###` starts a description."""
        above = self.section.lines[-1] if self.section.lines else ""
        between_rows = lead(above) and isinstance(below, str) and lead(below)
        return heading.marks == "###" and bool(title_dice(above.strip())[0] or between_rows)

    def _start(self, heading: str) -> None:
        self._end_lists()
        own = self.drafts[self._first_of_section :]
        for draft in own:
            draft.source = draft.source or self._own_credits.get("source", "")
            draft.licence = draft.licence or self._own_credits.get("licence", "")
        self.credits = self._own_credits | self.credits
        self.section = Section(from_markdown(_BUTTON.sub("", heading))[0], self.section.markdown)
        self._own_credits, self._first_of_section = {}, len(self.drafts)

    def _end_lists(self, before_grid: bool = False) -> list[str]:
        lines = []
        for line in self.section.lines:
            if given := credit(line):
                add_credit(self._own_credits, given[0], given[1].strip("<>"))
            else:
                lines.append(line)
        self.section.lines = lines
        found, rest = read_lists(self.section, self.reading, before_grid)
        self.drafts += found
        self.section.lines = []
        left = " ".join(rest).strip()
        if left and not before_grid and (found or len(self.drafts) > self._first_of_section):
            is_row = any(lead(line) for line in rest)
            if is_row or not self.section.markdown:
                self.reading.warn(Msg("importing.text_left_out", text=quoted(left)))
        return rest

    def _pipe_table(self, table: PipeTable) -> None:
        self._grids += 1
        at_most(MAX_TABLES, self._grids, "tables")
        facts = {found[1]: found[2] for line in self.section.lines if (found := _FACT.fullmatch(line))}
        intro = self.section.introduced(self._end_lists(before_grid=True))
        rows = table.rows
        if table.has_rule and rows:
            rows[0] = [_BUTTON.sub("", text) for text in rows[0]]
        at_most(MAX_COLUMNS, max(map(len, rows), default=0), "columns")
        is_headed = table.has_rule and bool(rows and width(rows[0]))
        title = f"{intro.dice} {intro.name}".strip()
        grid = Grid(
            rows, title, markdown=True, header_first=is_headed, description=intro.description, facts=facts
        )
        for draft in self.read_grid(grid):
            adopt_mentioned_dice(draft)
            if words.key(self.section.heading):
                draft.keys += [self.section.heading] if len(self.drafts) == self._first_of_section else []
            self.drafts.append(draft)
