"""Strokes that the painted widgets share."""

from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import QWidget

from app.widgets.theme import colour, font, theme

WRAPPED = int(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter) | int(Qt.TextFlag.TextWordWrap)
CENTRED = int(Qt.AlignmentFlag.AlignCenter)
UNBOUNDED = 100_000

TONE_INK = {"good": "good", "bad": "bad", "scene": "accent", "note": "warning", "correction": "muted"}


def smooth_painter(widget: QWidget) -> QPainter:
    painter = QPainter(widget)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


def paint_box(
    painter: QPainter,
    rect: QRect | QRectF,
    radius: float,
    fill: QColor | None,
    edge: QColor | None = None,
    width: float = 1,
) -> None:
    painter.setBrush(fill if fill is not None else Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(edge, width) if edge is not None else Qt.PenStyle.NoPen)
    inset = width / 2 if edge is not None else 0
    painter.drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), radius, radius)


def paint_text(
    painter: QPainter,
    rect: QRect,
    text: str,
    size: float,
    weight: int = 400,
    ink: str = "text",
    flags: int = WRAPPED,
) -> None:
    painter.setFont(font(size, weight))
    painter.setPen(colour(ink))
    painter.drawText(rect, flags, text)


def text_size(text: str, size: float, weight: int = 400, width: int = UNBOUNDED) -> QSize:
    """The room that `paint_text` needs, wrapped to `width`."""
    return QSize(*_measure(text, size, weight, width, theme().zoom))


def elided(text: str, size: float, weight: int, width: int) -> str:
    """A closing number stays, since it tells one of a kind from the next."""
    if text_size(text, size, weight).width() <= width:
        return text
    words, _, last = text.rpartition(" ")
    words, number = (words, f" {last}") if words and last.isdecimal() else (text, "")
    metrics = QFontMetrics(font(size, weight))
    return (
        metrics.elidedText(words, Qt.TextElideMode.ElideRight, width - metrics.horizontalAdvance(number))
        + number
    )


@lru_cache(maxsize=1024)
def _measure(text: str, size: float, weight: int, width: int, _zoom: float) -> tuple[int, int]:
    if not text:
        return 0, 0
    bounds = QFontMetrics(font(size, weight)).boundingRect(
        QRect(0, 0, max(1, width), UNBOUNDED), WRAPPED, text
    )
    return bounds.width() + 2, bounds.height()
