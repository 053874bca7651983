from datetime import UTC, datetime
from html.parser import HTMLParser

import pytest
from PySide6.QtGui import QTextDocument

from app.journal.export import as_html, as_markdown
from app.wording import Wording
from core.base.message import Msg
from core.dice.die import Die
from core.engine.events import Event, Tone
from core.storage.journal import JournalEntry

NOON = datetime(2031, 3, 4, 12, tzinfo=UTC)
TYPED = '<b>Väinö & "Niccolò"</b> *a* [b](c) `d`\n# e\n\n1. f\n- g\n===\n    h'


def said(text, tone, session=1, **more):
    return JournalEntry(Event(Msg("engine.note", text=text), tone, session=session, **more), NOON)


EVENING = [
    said("Game session 1", Tone.SCENE),
    said("The wreck", Tone.SCENE),
    said("A door hangs open.", Tone.STORY),
    said("Ilo hits", Tone.GOOD, dice=(Die(6, 2), Die(6, 5, False))),
    said("Ilo is bitten", Tone.BAD, detail=Msg("engine.note", text="2 − 1")),
    said("Trust nobody", Tone.NOTE, session=2),
]


def test_markdown_reads_as_chapters_scenes_and_passages():
    assert as_markdown("Tuesday", "HackD6", EVENING, Wording("en")).split("\n\n") == [
        "# Tuesday",
        "*HackD6 · Journal*",
        "## Game session 1",
        "*4 March 2031*",
        "### The wreck",
        "A door hangs open.",
        "- Ilo hits *(dice: 2 (5))*\n- Ilo is bitten *(2 − 1)*",
        "## Game session 2",
        "*4 March 2031*",
        "> Trust nobody\n",
    ]


@pytest.mark.parametrize("export", [as_markdown, as_html])
@pytest.mark.parametrize(
    ("language", "words"),
    [("it", ["Sessione 2", "4 marzo 2031"]), ("fi", ["Pelikerta 2", "4. maaliskuuta 2031"])],
)
def test_any_language(export, language, words):
    text = export("Tuesday", "HackD6", EVENING, Wording(language))
    assert all(word in text for word in words)


class Read(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("tone", Tone)
def test_typed_text_stays_text_in_html(tone):
    page = Read(as_html(TYPED, "HackD6", [said(TYPED, tone)], Wording("en")))
    assert "b" not in page.tags and page.text.count(TYPED) == 3


@pytest.mark.parametrize("tone", Tone)
def test_typed_text_stays_text_in_markdown(tone, qapp):
    document = QTextDocument()
    document.setMarkdown(as_markdown(TYPED, "HackD6", [said(TYPED, tone)], Wording("en")))
    assert " ".join(document.toPlainText().split()).count(" ".join(TYPED.split())) == 2
