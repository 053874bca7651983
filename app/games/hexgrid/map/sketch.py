"""What lies on the map, as values, so that only what has changed is drawn again."""

from collections.abc import Hashable
from typing import Generic, Protocol, TypeVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from app.widgets.theme import theme


class Sketch(Hashable, Protocol):
    """Holds all that its drawing depends on but the theme, in the map's own units."""

    def bounds(self) -> QRectF:
        """Empty where there is nothing to draw."""

    def draw(self, painter: QPainter, exposed: QRectF) -> None: ...


K = TypeVar("K", bound=Sketch)


class SketchItem(QGraphicsRectItem, Generic[K]):
    """Only as large as what it shows, so that a change repaints little of the view."""

    def __init__(self, depth: int, cached: bool = True) -> None:
        super().__init__()
        self.sketch: K | None = None
        self._theme = theme()
        self.setZValue(depth)
        self.setPen(Qt.PenStyle.NoPen)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemUsesExtendedStyleOption)
        if cached:
            self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def set(self, sketch: K) -> None:
        if (sketch, theme()) != (self.sketch, self._theme):
            self.sketch, self._theme = sketch, theme()
            self.setRect(sketch.bounds())
            self.update()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if self.sketch is not None:
            self.sketch.draw(painter, option.exposedRect)
