"""Plain text out of Markdown, HTML and Foundry's enrichers, with the links that they held."""

import html
import re
from dataclasses import dataclass

from core.exchange.readers.decoding import tidy

# Every repeat is bounded or stops at its own opening sign, which keeps the time linear.
_BREAK = re.compile(r"<(?:br|hr|/?(?:p|div|li|ul|ol|tr|h[1-6]|blockquote|section))\b[^<>]*>", re.I)
_CELL_END = re.compile(r"</t[dh]>", re.I)
_TAGS = (
    "a|abbr|article|b|big|center|code|del|em|figure|figcaption|font|i|img|ins|mark|pre|s|small|span|strong|"
    "sub|sup|table|tbody|td|th|thead|tt|u"
)
_TAG = re.compile(rf"</?(?:{_TAGS})(?:\s[^<>]*)?/?>|<!--[^<>]*-->|<(style|script)\b[^<>]*>[^<]*</\1>", re.I)
_ENTITY = re.compile(r"&(?:#[0-9]{1,7}|#x[0-9a-fA-F]{1,6}|[a-zA-Z][a-zA-Z0-9]{1,30});")
_ESCAPED = re.compile(r"\\([!-/:-@\[-`{-~])")
_EMPHASIS = re.compile(
    r"(?<![\w*])\*(?=[^\s*])([^*\n]+)(?<=\S)\*(?![\w*])|(?<!\w)_(?=[^\s_])([^_\n]+)(?<=\S)_(?!\w)"
)
_STRONG = re.compile(r"(\*\*|__|==)(?=\S)((?>(?:(?!\1).){1,2000}))\1")
_CODE = re.compile(r"`(?:dice[-+]?(?:mod)?: ?)?([^`\n]+)`")
_WIKI_LINK = re.compile(r"!?\[\[([^\[\]|]+)(?:\|([^\[\]]*))?\]\](?:\^([\w-]+))?")
_LINK = re.compile(r"(!?)\[([^\[\]]*)\]\(([^()\s]*+(?:\([^()\s]*+\))?[^()\s]*+)(?: \"[^\"()]*\")?\)")
_INLINE_ROLL = re.compile(r"\[\[(?:/[a-zA-Z]+ )?((?>(?:[^\[\]]|\[[^\[\]]*\])+))\]\](?:\{([^{}]*)\})?")
_DOCUMENT = re.compile(r"[@&]([A-Z][A-Za-z]{1,30})\[((?>(?:[^\[\]]|\[[^\[\]]*\])*))\](?:\{([^{}]*)\})?")
_FOUNDRY_ID = re.compile(r"[A-Za-z0-9]{16}")
_SPECIAL = re.compile(r"[<&*_`\[\\=]")


@dataclass(frozen=True)
class Link:
    targets: tuple[str, ...]  # ids or names of a table, the likeliest first
    label: str
    written: str = ""  # stands in the text until the table is found; without it the label does
    needed: bool = False  # it certainly means a table, so a miss deserves a warning


def spaced(text: str) -> str:
    """Single spaces, and no empty lines."""
    if "\n" not in text:
        return " ".join(text.split())
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.split("\n"))))


def from_html(text: str) -> str:
    return spaced(_entities(_untagged(text)))


def from_markdown(text: str, keep_targets: bool = False) -> tuple[str, list[Link]]:
    """With `keep_targets`, a link to an oracle's id stays as written: the id may be all we have."""
    if not _SPECIAL.search(text):
        return spaced(text), []
    links: list[Link] = []

    def wiki_link(found: re.Match[str]) -> str:
        note, _, part = found[1].replace("&#124;", "|").partition("|")[0].partition("#")
        note, part = note.partition("^")[0].rpartition("/")[2], part or "".join(note.partition("^")[1:])
        alias = found[2] or found[1].partition("&#124;")[2]
        label = alias or (note if part.startswith("^") and note else part.lstrip("^") or note)
        links.append(Link(tuple(filter(None, (found[3], part, note))), label))
        return label

    def link(found: re.Match[str]) -> str:
        picture, label, target = found.groups()
        if picture or re.match(r"https?:|mailto:", target):
            return str(label)
        is_oracle = bool(re.match(r"(?:datasworn:)?(?:[\w.]*oracle_rollable:|id:[^/]+/oracles/)", target))
        written = _hidden(found[0]) if keep_targets and is_oracle else ""
        place = re.split(r"[#/]", target.replace("%20", " "))[-1].removesuffix(".md")
        name = re.sub(r"^(?:datasworn|id):", "", target) if ":" in target else place
        links.append(Link((name,), label, _entities(written), needed=bool(written)))
        return written or str(label)

    text = _ESCAPED.sub(lambda found: _hidden(found[1]), text)
    text = _LINK.sub(link, _WIKI_LINK.sub(wiki_link, _CODE.sub(r"\1", text)))
    text = _EMPHASIS.sub(lambda found: found[1] or found[2], _STRONG.sub(r"\2", text))
    return from_html(text), links


def from_foundry(text: str) -> tuple[str, list[Link]]:
    links: list[Link] = []

    def inline_roll(found: re.Match[str]) -> str:
        formula, _, flavour = (part.strip() for part in found[1].partition("#"))
        label = found[2] or flavour
        if not label or formula.replace(" ", "") in label.replace(" ", ""):
            return label or formula
        return f"{formula} {label}"

    def document(found: re.Match[str]) -> str:
        kind, address, label = found.groups()
        last = address.partition("#")[0].rpartition(".")[2]
        is_table = kind == "RollTable" or "RollTable." in address
        if is_table or kind == "Compendium":
            links.append(Link((last, label or last), label or last, needed=is_table))
        if kind in ("UUID", "Compendium"):
            return str(label or (found[0] if _FOUNDRY_ID.fullmatch(last) else last))
        return str(label or address)

    return spaced(_DOCUMENT.sub(document, _INLINE_ROLL.sub(inline_roll, from_html(text)))), links


def unescaped(text: str) -> str:
    """Undoes the escapes of an exported Markdown file, and nothing else."""
    return _entities(_ESCAPED.sub(lambda found: _hidden(found[1]), text.strip(" ")).replace("<br>", "\n"))


def _untagged(text: str) -> str:
    return _TAG.sub("", _CELL_END.sub(" ", _BREAK.sub("\n", text))) if "<" in text else text


def _entities(text: str) -> str:
    return tidy(_ENTITY.sub(lambda found: html.unescape(found[0]), text)) if "&" in text else text


def _hidden(text: str) -> str:
    """As entities, which no later step takes for markup."""
    return "".join(sign if sign.isalnum() else f"&#{ord(sign)};" for sign in text)
