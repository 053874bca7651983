"""Plain text in the bundled font. Nothing here reads markup."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QPainter,
    QTextCharFormat,
    QTextLayout,
    QTextOption,
)

from app.printing.layout import Block, Fit
from app.widgets.theme import FAMILY, load_fonts
from core.base.message import Msg, Refusal
from core.content.base import resource_path

INK, GREY, FAINT = "#16181d", "#555a63", "#a9adb5"
LEFT, CENTRE, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight
# Fonts are sized in whole pixels, which no device's resolution affects, and painted this much smaller.
_ENLARGED = 20
_CAP_HEIGHT = 0.727
_LINE_BREAK = re.compile(r"\r\n|[\r\n\v\f\x85\u2029]")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")


def require_font() -> None:
    """With no font Qt prints empty pages and says nothing, so this refuses instead."""
    load_fonts()
    if not QFontDatabase.hasFamily(FAMILY):
        raise Refusal(Msg("print.no_font", path=str(resource_path("fonts"))))


@dataclass(frozen=True)
class Style:
    size: float = 8.5
    weight: int = 400
    colour: str = INK
    italic: bool = False
    capitals: bool = False

    def font(self) -> QFont:
        load_fonts()
        font = QFont(FAMILY)
        font.setPixelSize(round(self.size * _ENLARGED))
        font.setWeight(QFont.Weight(self.weight))
        font.setItalic(self.italic)
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        if self.capitals:
            font.setCapitalization(QFont.Capitalization.AllUppercase)
            font.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 105)
        # A substituted glyph stands for no character in a PDF, and a search would miss its word.
        for feature in ("liga", "clig", "calt", "ccmp", "locl"):
            font.setFeature(QFont.Tag(feature), 0)
        return font

    def width(self, text: str) -> float:
        return QFontMetricsF(self.font()).horizontalAdvance(text) / _ENLARGED

    def within(self, text: str, width: float, smallest: float = 2) -> "Style":
        """This style, made smaller if the text would be wider than `width`."""
        natural = self.width(text)
        return (
            self
            if natural <= width
            else replace(self, size=min(self.size, max(smallest, self.size * width / natural - 0.1)))
        )


BODY = Style()
STRONG = Style(weight=600)
SMALL = Style(7.3, colour=GREY)
ASIDE = Style(8, colour=GREY, italic=True)
LABEL = Style(6.3, 600, GREY, capitals=True)

Run = tuple[str, Style]


def write(painter: QPainter, box: QRectF, text: str, style: Style, align: Qt.AlignmentFlag = CENTRE) -> None:
    """One line on the middle of a box, shrunk if it is too wide."""
    text = _UNPRINTABLE.sub(" ", text)
    style = style.within(text, box.width())
    slack = box.width() - style.width(text)
    painter.save()
    painter.translate(
        box.left() + {LEFT: 0, CENTRE: slack / 2, RIGHT: slack}[align],
        box.center().y() + style.size * _CAP_HEIGHT / 2,
    )
    painter.scale(1 / _ENLARGED, 1 / _ENLARGED)
    painter.setFont(style.font())
    painter.setPen(QColor(style.colour))
    painter.drawText(QPointF(0, 0), text)
    painter.restore()


class Paragraph(Block):
    """Runs of text that wrap, inside a word if they must, and split between lines."""

    def __init__(self, *runs: Run, align: Qt.AlignmentFlag = LEFT, leading: float = 1.3) -> None:
        self._runs = [(_printable(text), style) for text, style in runs if text]
        self._align = align
        self._leading = leading
        self._size = max((style.size for _, style in self._runs), default=0)
        self._starts: dict[float, list[int]] = {}

    def fit(self, width: float, room: float, least: float = 0) -> Fit | None:
        if not self._runs:
            return Fit(0, []) if room >= 0 else None
        if width not in self._starts:
            layout = self._layout(self._runs, width)
            self._starts[width] = [layout.lineAt(line).textStart() for line in range(layout.lineCount())]
        starts, step = self._starts[width], self._size * self._leading
        lines = min(len(starts), int((room + 0.01) // step))
        if lines < min(2, len(starts)):
            return None
        shown, left = (self._runs, []) if lines == len(starts) else _cut(self._runs, starts[lines])
        rest = Paragraph(*left, align=self._align, leading=self._leading) if left else None
        return Fit(lines * step, [(0, 0, lambda painter: self._paint(painter, shown, width))], rest)

    def _paint(self, painter: QPainter, runs: Sequence[Run], width: float) -> None:
        painter.scale(1 / _ENLARGED, 1 / _ENLARGED)
        self._layout(runs, width).draw(painter, QPointF(0, 0))

    def _layout(self, runs: Sequence[Run], width: float) -> QTextLayout:
        layout = QTextLayout("".join(text for text, _ in runs), runs[0][1].font())
        option = QTextOption(self._align)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setUseDesignMetrics(True)
        layout.setTextOption(option)
        layout.setFormats(_formats(runs))
        step = self._size * self._leading
        baseline = (step + self._size * _CAP_HEIGHT) / 2
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width * _ENLARGED)
            line.setPosition(QPointF(0, baseline * _ENLARGED - line.ascent()))
            baseline += step
        layout.endLayout()
        return layout


def words(text: str, style: Style = BODY, align: Qt.AlignmentFlag = LEFT) -> Paragraph:
    return Paragraph((text, style), align=align)


def _printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", _LINE_BREAK.sub("\u2028", text))


def _formats(runs: Sequence[Run]) -> list[QTextLayout.FormatRange]:
    formats, start = [], 0
    for text, style in runs:
        look = QTextCharFormat()
        look.setFont(style.font())
        look.setForeground(QColor(style.colour))
        span = QTextLayout.FormatRange()
        span.start, span.length, span.format = start, len(text.encode("utf-16-le")) // 2, look
        formats.append(span)
        start += span.length
    return formats


def _cut(runs: Sequence[Run], position: int) -> tuple[list[Run], list[Run]]:
    """Split at a position as Qt counts them, in UTF-16 units."""
    before, after, offset = [], [], position * 2
    for text, style in runs:
        units = text.encode("utf-16-le")
        before.append((units[:offset].decode("utf-16-le"), style))
        after.append((units[offset:].decode("utf-16-le"), style))
        offset = max(0, offset - len(units))
    return [run for run in before if run[0]], [run for run in after if run[0]]
