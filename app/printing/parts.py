"""What sheets are made of: mastheads, panels, fields, boxes to tick and lines to write on."""

import math
from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from app.printing.layout import Block, Drawing, Fit, Keep, Mark, Padded, Row, Stack
from app.printing.shapes import Corner, frame, icon, line, trace
from app.printing.text import (
    FAINT,
    GREY,
    INK,
    LABEL,
    LEFT,
    RIGHT,
    SMALL,
    STRONG,
    Paragraph,
    Style,
    words,
    write,
)

WRITING_LINE = 16.0
_TITLE_BAND = 19.0
_PADDING = 7.0
_MOST_TICKS = 150  # beyond so many, each box stands for several points and is numbered
_NUMBERING = "#868b94"
_FILLED_IN = Style(10.5, 600)


@dataclass(frozen=True)
class Look:
    """A game's hand. The accent is dark enough to print as black, and the tint costs next to no ink."""

    accent: str = "#33415c"
    tint: str = "#eef1f6"
    corner: Corner = Corner.ROUND
    emblem: str = "dice-multiple-outline"
    weight: float = 0.7  # of a frame's line

    @property
    def heading(self) -> Style:
        return Style(7.8, 700, self.accent, capitals=True)

    def outline(self, painter: QPainter, width: float, height: float) -> None:
        trace(painter, frame(QRectF(0, 0, width, height), self.corner), INK, self.weight)

    def masthead(self, title: str, subtitle: str) -> Block:
        def draw(painter: QPainter, width: float, _height: float) -> None:
            icon(painter, self.emblem, QRectF(0, 0, 26, 26), self.accent)
            write(painter, QRectF(32, 0, width * 0.6 - 40, 26), title, Style(21, 700, self.accent), LEFT)
            write(painter, QRectF(width * 0.6, 8, width * 0.4, 18), subtitle, Style(9, 600, GREY), RIGHT)
            line(painter, 0, 30, width, self.accent, 1.6)
            line(painter, 0, 32.6, width, self.accent, 0.4)

        return Drawing(34, draw)

    def panel(self, title: str, emblem: str, *blocks: Block | None, gap: float = 4, aside: str = "") -> Block:
        return Keep(Panel(self, title, emblem, Stack(blocks, gap), aside), 150)

    def figure(self, label: str, value: str, size: float = 17) -> Block:
        """A number in a box of its own, under its name."""

        def draw(painter: QPainter, width: float, height: float) -> None:
            trace(painter, frame(QRectF(0, 0, width, height), self.corner, 4), INK, self.weight)
            write(painter, QRectF(3, 3, width - 6, 9), label, replace(LABEL, capitals=False, size=6.8))
            write(painter, QRectF(3, 11, width - 6, height - 13), value, Style(size, 700))

        return Drawing(size + 21, draw, stretches=True)

    def portrait(self, picture: QImage, height: float) -> Block:
        """Fills its frame. A null picture leaves the frame to draw in."""

        def draw(painter: QPainter, width: float, height: float) -> None:
            height = min(height, 1.5 * width)
            box = QRectF(0, 0, width, height)
            if picture.isNull():
                icon(painter, "account-outline", box.adjusted(18, 18, -18, -18), self.tint)
            else:
                scale = min(picture.width() / width, picture.height() / height)
                shown = QRectF(0, 0, width * scale, height * scale)
                # Faces are nearer the top of a picture than its middle.
                shown.translate(
                    (picture.width() - shown.width()) / 2, (picture.height() - shown.height()) / 4
                )
                painter.save()
                painter.setClipPath(frame(box, self.corner))
                painter.drawImage(box, picture.copy(shown.toAlignedRect()))
                painter.restore()
            self.outline(painter, width, height)

        return Drawing(height, draw, stretches=True)


@dataclass
class Panel(Block):
    """A titled frame. What does not fit goes on in another, on the next page."""

    look: Look
    title: str
    emblem: str
    block: Block
    aside: str = ""

    def fit(self, width: float, room: float, least: float = 0) -> Fit | None:
        top, edges = _TITLE_BAND + 4, _TITLE_BAND + 4 + _PADDING - 1
        part = self.block.fit(width - 2 * _PADDING, room - edges, least - edges)
        if part is None:
            return None
        height = max(part.height + edges, least)
        marks: list[Mark] = [(0, 0, lambda painter: self._draw(painter, width, height))]
        return Fit(height, marks + part.at(_PADDING, top), part.rest and replace(self, block=part.rest))

    def _draw(self, painter: QPainter, width: float, height: float) -> None:
        band = QRectF(0, 0, width, _TITLE_BAND - 2)
        painter.save()
        painter.setClipRect(band)
        trace(painter, frame(QRectF(0, 0, width, height), self.look.corner), None, fill=self.look.tint)
        painter.restore()
        self.look.outline(painter, width, height)
        icon(painter, self.emblem, QRectF(_PADDING, 3, 11, 11), self.look.accent)
        box = band.adjusted(_PADDING + 15, 0, -_PADDING, 0)
        write(painter, box, self.title, self.look.heading, LEFT)
        if self.aside:
            write(
                painter,
                box.adjusted(self.look.heading.width(self.title) + 8, 0, 0, 0),
                self.aside,
                SMALL,
                RIGHT,
            )


@dataclass
class Ruled(Block):
    """Lines to write on: at least so many, and more if there is slack."""

    lines: int = 0

    def fit(self, width: float, room: float, least: float = 0) -> Fit | None:
        if self.lines and self.lines * WRITING_LINE > room:
            return None
        count = max(self.lines, int(least // WRITING_LINE))

        def draw(painter: QPainter) -> None:
            for number in range(1, count + 1):
                line(painter, 0, number * WRITING_LINE - 1, width)

        return Fit(count * WRITING_LINE, [(0, 0, draw)])


@dataclass
class Field(Block):
    """A value on a line, with its label beneath. An empty one is there to be written on."""

    label: str
    value: str = ""
    style: Style = _FILLED_IN

    def fit(self, width: float, room: float, least: float = 0) -> Fit | None:
        def underline(painter: QPainter, width: float, _height: float) -> None:
            line(painter, 0, 1, width, INK, 0.5)
            write(painter, QRectF(0, 2.5, width, 8), self.label, LABEL, LEFT)

        style = self.style.within(self.value, width, max(8, self.style.size * 0.6))
        value = Paragraph((self.value, style)).fit(width, room - 11)
        if value is None or room < self.style.size * 1.3 + 11:
            return None
        height = max(value.height, self.style.size * 1.3, least - 11)
        under: Mark = (0, height, lambda painter: underline(painter, width, 11))
        return Fit(height + 11, [*value.at(0, height - value.height), under], value.rest)


@dataclass
class Ticks(Block):
    """Boxes to tick in pencil, in fives, across the whole width. Spare ones are faint: a maximum may grow."""

    count: int | None  # None on a blank sheet
    size: float = 10.5  # roughly
    rows: int = 1  # at least

    def fit(self, width: float, room: float, least: float = 0) -> Fit | None:
        apart, between, points = 1.8, 3.5, self.count or 0
        spare = GREY if self.count is None else FAINT
        fives = max(1, round(width / (5 * (self.size + apart) + between)))
        step, across = (width + apart - between * (fives - 1)) / (5 * fives), 5 * fives
        worth = next(
            n
            for power in range(99)
            for n in (10**power, 2 * 10**power, 5 * 10**power)
            if points <= n * _MOST_TICKS
        )
        count = math.ceil(points / worth)
        rows = max(self.rows, math.ceil(count / across))
        if rows * step > room:
            return None

        def draw(painter: QPainter) -> None:
            for index in range(rows * across):
                row, column = divmod(index, across)
                box = QRectF(
                    column * step + column // 5 * between, row * step + 0.9, step - apart, step - apart
                )
                colour, weight = (INK, 0.7) if index < count else (spare, 0.35)
                trace(painter, frame(box, Corner.ROUND, 1.3), colour, weight)
                if index % 5 == 4 or worth > 1:
                    number = str((index + 1) * worth)
                    write(
                        painter, box.adjusted(0.5, 0, -0.5, 0), number, Style(step * 0.4, colour=_NUMBERING)
                    )

        return Fit(rows * step, [(0, 0, draw)])


def tick(ticked: bool, label: Block, size: float = 7.5) -> Block:
    def draw(painter: QPainter, _width: float, _height: float) -> None:
        box = QRectF(0.4, 1.6, size, size)
        trace(painter, frame(box, Corner.ROUND, 1.2), INK, 0.6)
        if ticked:
            icon(painter, "check-bold", box)

    return Keep(Row([Drawing(size + 2, draw), label], [size + 3.5, 1], gap=1))


def entry(name: str, text: str, aside: str = "") -> Block:
    """A named thing, such as an ability, with its rule text beneath."""
    title = Paragraph((name, STRONG), (aside and f"  {aside}", SMALL))
    title.leads = bool(text)
    return Keep(Stack([title, Paragraph((text, Style(7.9)), leading=1.27) if text else None]))


def pair(label: str, text: str, size: float = 8.5) -> Block:
    return Keep(Paragraph((f"{label}  ", Style(size, 600)), (text, Style(size))), 60)


def heading(look: Look, title: str, size: float = 11) -> Block:
    def rule(painter: QPainter, width: float, height: float) -> None:
        line(painter, 0, height - 1.5, width, look.accent, 0.6)

    block = Padded(words(title, Style(size, 700, look.accent)), 0, 3.5, rule)
    block.leads = True
    return block
