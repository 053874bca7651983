"""The blocks of a Markdown or text file: headings, pipe tables, and the lines between them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import escapedSplit

from core.exchange.readers.leads import lead
from core.exchange.readers.markup import WIKI_LINK

RULE_UNDER_HEADER = re.compile(r"^[ >\t]*+(?=[^|\n]*+\|)(?=[^-–—\n]*+[-–—])[-–—|: \t\xa0+]++$", re.M)
# Quotes are taken off beforehand, because ">10" and ">=10" are ranges.
_QUOTE = re.compile(r"^(?: {0,3}>(?![=0-9]) ?)+", re.M)
_CALLOUT = re.compile(r"\[![\w-]+\][-+]? *(.*)")


@dataclass(frozen=True)
class Heading:
    text: str
    marks: str = ""


@dataclass(frozen=True)
class PipeTable:
    rows: list[list[str]]
    has_rule: bool  # under its first row


def outline(text: str) -> Iterator[Heading | PipeTable | str]:
    """Lists stay lines as they were typed, since their numbers are rolls."""
    lines = [line.rstrip() for line in _QUOTE.sub("", text).split("\n")]
    tokens = _parser().parse("\n".join(lines).replace("\xa0", " "))
    done = 0
    for place, token in enumerate(tokens):
        if not token.map or token.level:
            continue
        start, end = token.map
        yield from lines[done:start]
        own, done = lines[start:end], end
        if token.type == "pipe_table":
            rows = [_cells(line) for line in own if not RULE_UNDER_HEADER.match(line)]
            yield PipeTable(rows, has_rule=len(own) > 1 and bool(RULE_UNDER_HEADER.match(own[1])))
        elif token.type == "fence":
            # What comes from a chat is often fenced. A fence inside it is only a line.
            yield from ("", *outline(re.sub(r"(?m)^\s*?(?:```|~~~).*", "", token.content)), "")
        elif token.type == "heading_open" and len(own) <= 2 and not lead(own[0]):
            yield Heading(tokens[place + 1].content, token.markup)
        elif token.type in ("heading_open", "hr"):
            yield from (*own[:-1], "")  # a line ruled under rows makes no heading of them
        else:
            for line in own:
                callout = _CALLOUT.fullmatch(line.strip())
                yield Heading(callout[1], "!") if callout else line


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("zero").enable(["heading", "lheading", "hr", "fence"]).disable("inline")
    parser.block.ruler.before("fence", "pipe_table", _read_pipe_table, {"alt": ["paragraph"]})
    return parser


def _read_pipe_table(state: StateBlock, start: int, stop: int, silent: bool) -> bool:
    """The standard rule drops a stray cell, and all that follows an empty line or a miscounted rule."""

    def line(place: int) -> str:
        return state.src[state.bMarks[place] : state.eMarks[place]].strip() if place < stop else ""

    first, second = line(start), line(start + 1)
    if "|" not in first or not (RULE_UNDER_HEADER.match(second) or first[0] == "|" == second[:1]):
        return False
    if not silent:
        end = start + 1
        while "|" in line(end) or (
            not line(end) and line(end + 1).startswith("|") and not RULE_UNDER_HEADER.match(line(end + 2))
        ):
            end += 1
        state.push("pipe_table", "", 0).map = [start, end]
        state.line = end
    return True


def _cells(line: str) -> list[str]:
    line = WIKI_LINK.sub(lambda link: re.sub(r"\\?\|", r"\\|", link[0]), line)
    return escapedSplit(line.strip().removeprefix("|"))
