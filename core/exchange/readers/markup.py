"""Plain text out of Markdown and HTML, with the links that they held."""

import re
from dataclasses import dataclass
from functools import cache
from html import escape
from html.parser import HTMLParser

from markdown_it import MarkdownIt
from markdown_it.common.utils import unescapeAll
from markdown_it.rules_inline import StateInline

from core.base.limits import MAX_TEXT_LENGTH
from core.exchange.readers.decoding import tidy

WIKI_LINK = re.compile(r"!?\[\[([^\[\]|]+?)(?:\\?\|([^\[\]]*))?\]\](?:\^([\w-]+))?")

_LONGEST = 10 * MAX_TEXT_LENGTH  # with its markup; the rest would be cut off anyway
_BLOCK_TAGS = "br|hr|p|div|li|ul|ol|tr|h[1-6]|blockquote|section"
_OTHER_TAGS = (
    "a|abbr|article|b|big|center|code|del|em|figure|figcaption|font|i|img|ins|mark|pre|s|script|small|span|"
    "strong|style|sub|sup|table|tbody|td|th|thead|tt|u"
)
# In a table, "<name>" is a blank to fill and "salt&notes" holds no entity.
_NOT_HTML = re.compile(
    rf"<(?!/?(?:{_BLOCK_TAGS}|{_OTHER_TAGS})(?:\s[^<>]*)?/?>|!--[^<>]*-->)|&(?!#?\w{{1,30}};)", re.I
)
_SPECIAL = re.compile(r"[<&*_`\[\\=]")
_HIGHLIGHT = re.compile(r"==(?=\S)([^=\n]+)==")
_TIMES = re.compile(r"(?<=[\w)])\*(?=[0-9(])")
_ROLLER = re.compile(r"dice[-+]?(?:mod)?: ?(.*)")
_ORACLE = re.compile(r"(?:datasworn:)?(?:[\w.]*oracle_rollable:|id:[^/]+/oracles/)")


@dataclass(frozen=True)
class Link:
    targets: tuple[str, ...]  # ids or names of a table, the likeliest first
    label: str  # none takes the table's name
    written: str = ""  # stands in the text until the table is found; without it the label does
    needed: bool = False  # it certainly means a table, so a miss deserves a warning


def spaced(text: str) -> str:
    """Single spaces, and no empty lines."""
    if "\n" not in text:
        return " ".join(text.split())
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.split("\n"))))


def from_html(text: str) -> str:
    if "<" not in text and "&" not in text:
        return spaced(text)
    reader = _HtmlText()
    reader.feed(_NOT_HTML.sub(lambda sign: escape(sign[0]), text[:_LONGEST]))
    reader.close()
    return spaced(tidy("".join(reader.parts)))


def from_markdown(text: str, keep_targets: bool = False) -> tuple[str, list[Link]]:
    """With `keep_targets`, a link to an oracle's id stays as written: the id may be all we have."""
    if not _SPECIAL.search(text):
        return spaced(text), []
    parts: list[str] = []
    links: list[Link] = []
    start, target = 0, ""
    for token in _parser().parseInline(text[:_LONGEST])[0].children or ():
        link = None
        if token.type == "link_open":
            start, target = len(parts), _parser().normalizeLinkText(str(token.attrs["href"]))
        elif token.type == "link_close" and not re.match(r"https?:|mailto:", target):
            link = _link(from_html("".join(parts[start:])), target, keep_targets)
            del parts[start:]
        elif token.type == "wiki_link":
            link = _wiki_link(*token.meta["parts"])
        elif token.type == "code_inline" and (roller := _ROLLER.fullmatch(token.content)):
            link = _rolled_link(roller[1])
            parts.append("" if link else escape(roller[1], quote=False))
        elif token.type == "html_inline":
            parts.append(token.content)
        elif token.type in ("softbreak", "hardbreak"):
            parts.append("\n")
        else:
            parts.append(escape(_HIGHLIGHT.sub(r"\1", token.content), quote=False))
        if link:
            links.append(link)
            parts.append(escape(link.written or link.label, quote=False))
    return from_html("".join(parts)), links


def unescaped(text: str) -> str:
    """Undoes the escapes of an exported Markdown file, and nothing else."""
    return tidy(unescapeAll(text.strip(" ").replace("<br>", "\n")))


def _link(label: str, target: str, keep_targets: bool) -> Link:
    if ":" in target:
        written = f"[{label}]({target})" if keep_targets and _ORACLE.match(target) else ""
        return Link((re.sub(r"^(?:datasworn|id):", "", target),), label, written, needed=bool(written))
    return _wiki_link(target.replace(".md#", "#").removesuffix(".md"), label)


def _wiki_link(target: str, alias: str | None, block: str | None = None) -> Link:
    """A link that names a block and has no words of its own reads as the table that it leads to."""
    note, part = re.split(r"#|(?=\^)|\Z", target, maxsplit=1)
    note, part = note.rpartition("/")[2], f"^{block}" if block else part
    targets = tuple(filter(None, (part, note)))
    if alias or not part.startswith("^"):
        return Link(targets, alias or part or note)
    return Link(targets, "", f"{note}{part}", needed=True)


def _rolled_link(rolled: str) -> Link | None:
    """The table that a button of Obsidian's Dice Roller rolls on."""
    links = from_markdown(rolled)[1]
    return Link(links[0].targets, links[0].label, links[0].written, needed=True) if links else None


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark")
    parser.inline.ruler.before("link", "wiki_link", _read_wiki_link)
    parser.inline.ruler.before("emphasis", "times", _read_times)
    return parser


def _read_wiki_link(state: StateInline, silent: bool) -> bool:
    found = WIKI_LINK.match(state.src, state.pos, state.posMax)
    if found:
        state.pos = found.end()
        if not silent:
            state.push("wiki_link", "", 0).meta["parts"] = found.groups()
    return bool(found)


def _read_times(state: StateInline, silent: bool) -> bool:
    """The stars of "1d6*10 or 2d6*10" are no emphasis."""
    found = _TIMES.match(state.src, state.pos)
    if found:
        state.pos += 1
        state.pending += "" if silent else "*"
    return bool(found)


class _HtmlText(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._hidden = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.handle_endtag(tag)
        self._hidden = tag in ("script", "style")

    def handle_endtag(self, tag: str) -> None:
        self._hidden = False
        self.parts.append("\n" if re.fullmatch(_BLOCK_TAGS, tag) else " " if tag in ("td", "th") else "")

    def handle_data(self, data: str) -> None:
        if not self._hidden:
            self.parts.append(data)
