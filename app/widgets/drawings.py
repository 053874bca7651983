"""Paints the shipped drawings, on the screen and on paper."""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgRenderer

from core.content.drawings import drawing_svg

_UNKNOWN = "uncertainty"


def paint_drawing(painter: QPainter, rect: QRect | QRectF, name: str, ink: QColor) -> None:
    """As large a square as fits. Safe on any thread."""
    side = min(rect.width(), rect.height())
    square = QRectF(0, 0, side, side)
    square.moveCenter(QRectF(rect).center())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setOpacity(painter.opacity() * ink.alphaF())
    svg = drawing_svg(name, ink.name()) or drawing_svg(_UNKNOWN, ink.name())
    assert svg
    QSvgRenderer(svg).render(painter, square)
    painter.restore()
