"""The chronicle as a booklet: a title page, then each evening in two columns."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from app.printing.columns import Columns
from app.printing.layout import Block, Drawing, Padded, Row, Stack
from app.printing.pages import Section
from app.printing.text import CENTRE, GREY, INK, Paragraph, Style, words
from app.widgets.drawings import paint_drawing
from app.wording import Wording
from core.campaign.chronicle import Line, Part

_TEXT = Style(10)
_STYLES = {Part.DEED: Style(9.5, colour=GREY, italic=True), Part.NOTE: Style(10, 600)}


def booklet(party: str, lines: Sequence[Line], wording: Wording) -> list[Section]:
    chapters: list[list[Line]] = []
    for line in lines:
        if not chapters or line.part in (Part.TITLE, Part.CHAPTER):
            chapters.append([])
        chapters[-1].append(line)
    credit = wording.tr("campaign.chronicle.credit", party=party)
    return [
        Section(wording.say(head.message), _chapter(party, head, rest, wording), credit)
        for head, *rest in chapters
    ]


def _chapter(party: str, head: Line, rest: Sequence[Line], wording: Wording) -> Block:
    cover, title = head.part is Part.TITLE, wording.say(head.message)
    opening = [
        Padded(_picture(head.drawing, 150 if cover else 54), down=24 if cover else 0),
        words(title, Style(30 if cover else 19, 700), CENTRE),
        words(wording.tr("campaign.chronicle.of", party=party), Style(13, colour=GREY), CENTRE)
        if cover
        else None,
    ]
    body = Columns(Stack([_passage(line, wording) for line in rest], 5), 2, 22)
    return Stack([Stack(opening, 6), body], 18)


def _passage(line: Line, wording: Wording) -> Block:
    text = wording.say(line.message)
    if line.part is not Part.SCENE:
        return Paragraph((text, _STYLES.get(line.part, _TEXT)), leading=1.38)
    heading = Padded(
        Row([_picture(line.drawing, 18), words(text, Style(12, 700))], [18, 1], 6, centred=True), down=4
    )
    heading.leads = True
    return heading


def _picture(name: str, side: float) -> Block:
    def draw(painter: QPainter, width: float, _height: float) -> None:
        paint_drawing(painter, QRectF((width - side) / 2, 0, side, side), name, QColor(INK))

    return Drawing(side, draw)
