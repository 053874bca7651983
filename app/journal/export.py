"""The journal as Markdown or as one HTML page. Whatever users typed stays text in both."""

import re
from collections.abc import Callable, Iterable, Iterator
from html import escape
from itertools import groupby
from pathlib import Path

from app.journal.lines import Line, session_date
from app.wording import Wording
from core.base.files import write_atomically
from core.base.message import Value
from core.content.base import resource_path
from core.engine.events import Tone
from core.storage.journal import JournalEntry

_PROSE = (Tone.SCENE, Tone.STORY, Tone.NOTE)
_INLINE_MARKUP = re.compile(r"[\\`*_\[\]#|~$]")
_LINE_MARKUP = re.compile(r"^(\d*)([-+=]|(?<=\d)[.)])")


def as_markdown(party: str, game: Value, entries: Iterable[JournalEntry], wording: Wording) -> str:
    parts = [f"# {inline(party)}", f"*{inline(wording.tr('journal.of_game', game=game))}*"]
    for title, date, passages in _chapters(entries, wording):
        parts += [f"## {inline(title)}", f"*{inline(date)}*"]
        for tone, lines in passages:
            if tone is Tone.SCENE:
                parts += [f"### {inline(line.text)}{_after(line, '*{}*', inline, 2)}" for line in lines]
            elif tone is Tone.NOTE:
                parts += ["> " + block(line.text, "> ") for line in lines]
            elif tone is Tone.STORY:
                parts += [block(line.text, "") + _after(line, "*({})*", inline) for line in lines]
            else:
                parts.append(
                    "\n".join(f"- {block(x.text, '  ')}{_after(x, '*({})*', inline)}" for x in lines)
                )
    return "\n\n".join(parts) + "\n"


def as_html(party: str, game: Value, entries: Iterable[JournalEntry], wording: Wording) -> str:
    contents, body = [], []
    for number, (title, date, passages) in enumerate(_chapters(entries, wording), 1):
        contents.append(f'<a href="#s{number}">{escape(title)}</a>')
        body.append(f'<h2 id="s{number}">{escape(title)} <small>{escape(date)}</small></h2>')
        for tone, lines in passages:
            tag = {Tone.SCENE: "h3", Tone.NOTE: "blockquote", Tone.STORY: "p"}.get(tone, "li")
            items = [
                f'<{tag} class="{x.tone}">{escape(x.text)}{_after(x, "<small>{}</small>", escape)}</{tag}>'
                for x in lines
            ]
            body += ["<ul>", *items, "</ul>"] if tag == "li" else items
    return html_page(party, wording.tr("journal.of_game", game=game), contents, body, wording)


def html_page(title: str, subtitle: str, contents: list[str], body: list[str], wording: Wording) -> str:
    """`contents` and `body` are markup."""
    page = [
        f'<!DOCTYPE html>\n<html lang="{wording.language}">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(title)}</title>",
        f"<style>\n{resource_path('print', 'journal.css').read_text('utf-8')}</style>\n</head>\n<body>",
        f"<h1>{escape(title)} <small>{escape(subtitle)}</small></h1>",
        f"<nav>{' '.join(contents)}</nav>" if len(contents) > 1 else "",
    ]
    return "\n".join([*page, *body, "</body>\n</html>\n"])


FORMATS = {".md": as_markdown, ".html": as_html}


def export_journal(
    path: Path,
    party: str,
    game: Value,
    entries: Iterable[JournalEntry],
    wording: Wording,
    progress: Callable[[int], None] = lambda _: None,
) -> None:
    """In the format that the path's extension names. `progress` raises to cancel."""

    def counted() -> Iterator[JournalEntry]:
        for done, entry in enumerate(entries):
            progress(done)
            yield entry

    text = FORMATS[path.suffix.lower()](party, game, counted(), wording)
    write_atomically(path, text.encode("utf-8", "replace"))


def _chapters(
    entries: Iterable[JournalEntry], wording: Wording
) -> Iterator[tuple[str, str, list[tuple[Tone, list[Line]]]]]:
    """Each game session's title, date and passages. The blow-by-blow between prose is one passage."""
    for number, session in groupby(entries, lambda entry: entry.event.session):
        lines = [Line.of(entry, wording) for entry in session]
        title, date = (
            wording.tr("journal.session", number=number),
            session_date(lines[0].at, wording.language),
        )
        told = (line for line in lines if not line.repeats(title))
        passages = groupby(told, lambda line: line.tone if line.tone in _PROSE else Tone.PLAIN)
        yield title, date, [(tone, list(run)) for tone, run in passages]


def _after(line: Line, form: str, plain: Callable[[str], str], breaks: int = 0) -> str:
    return ("\n" * breaks or " ") + form.format(plain(line.detail)) if line.detail else ""


def inline(text: str) -> str:
    """On one line, with nothing that Markdown or the HTML inside it would act on."""
    return _INLINE_MARKUP.sub(r"\\\g<0>", escape(" ".join(text.split()), quote=False))


def block(text: str, indent: str) -> str:
    return f"  \n{indent}".join(_LINE_MARKUP.sub(r"\1\\\2", inline(line)) for line in text.splitlines())
