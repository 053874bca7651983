"""The chronicle as Markdown or as one HTML page."""

from collections.abc import Sequence
from html import escape
from pathlib import Path

from app.journal.export import block, html_page, inline
from app.wording import Wording
from core.base.files import write_atomically
from core.base.message import Msg, Refusal
from core.campaign.chronicle import Line, Part

_MARKDOWN = {Part.TITLE: "## {}", Part.CHAPTER: "## {}", Part.SCENE: "### {}", Part.DEED: "*{}*"}
_TAGS = {Part.SCENE: "<h3>{}</h3>", Part.DEED: "<p><em>{}</em></p>", Part.NOTE: "<blockquote>{}</blockquote>"}


def as_markdown(party: str, lines: Sequence[Line], wording: Wording) -> str:
    parts = [f"# {inline(party)}", f"*{wording.tr('campaign.chronicle')}*"]
    for part, message in lines:
        text = wording.say(message)
        if part in _MARKDOWN:
            parts.append(_MARKDOWN[part].format(inline(text)))
        else:
            parts.append("> " + block(text, "> ") if part is Part.NOTE else block(text, ""))
    return "\n\n".join(parts) + "\n"


def as_html(party: str, lines: Sequence[Line], wording: Wording) -> str:
    contents, body = [], []
    for number, (part, message) in enumerate(lines):
        text = escape(wording.say(message))
        if part in (Part.TITLE, Part.CHAPTER):
            contents.append(f'<a href="#c{number}">{text}</a>')
            body.append(f'<h2 id="c{number}">{text}</h2>')
        else:
            body.append(_TAGS.get(part, "<p>{}</p>").format(text))
    return html_page(party, wording.tr("campaign.chronicle"), contents, body, wording)


FORMATS = {".md": as_markdown, ".html": as_html}


def export_chronicle(path: Path, party: str, lines: Sequence[Line], wording: Wording) -> None:
    """In the format that the path's extension names."""
    if path.suffix.lower() not in FORMATS:
        raise Refusal(Msg("print.unknown_format", path=str(path), formats=list(FORMATS)))
    if not lines:
        raise Refusal(Msg("campaign.why.none"))
    write_atomically(path, FORMATS[path.suffix.lower()](party, lines, wording).encode("utf-8", "replace"))
