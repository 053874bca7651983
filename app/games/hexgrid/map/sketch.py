"""What lies on the map, as values that can be drawn ahead of time."""

from collections.abc import Hashable
from typing import Generic, NamedTuple, Protocol, TypeVar

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from app.widgets.faces import pictures
from app.widgets.plan import Drawing
from app.widgets.theme import theme


class Sketch(Hashable, Protocol):
    """Like a face, but in the map's own units."""

    def bounds(self) -> QRectF:
        """Empty where there is nothing to draw."""

    def draw(self, painter: QPainter, exposed: QRectF) -> None: ...


K = TypeVar("K", bound=Sketch)


class _Scaled(NamedTuple):
    sketch: Sketch
    scale: float

    def pixels(self, bounds: QRectF) -> QRect:
        return QTransform.fromScale(self.scale, self.scale).mapRect(bounds).toAlignedRect()

    def draw(self, painter: QPainter, rect: QRect) -> None:
        bounds = self.sketch.bounds()
        painter.translate(-self.pixels(bounds).topLeft())
        painter.scale(self.scale, self.scale)
        self.sketch.draw(painter, bounds)


def drawing_of(sketch: Sketch, scale: float) -> Drawing:
    scaled = _Scaled(sketch, round(scale, 6))
    pixels = scaled.pixels(sketch.bounds())
    return scaled, pixels.width(), pixels.height()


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
        if self.sketch is None:
            return
        placed = painter.worldTransform()
        scaled = _Scaled(self.sketch, round(placed.m11(), 6))
        pixels = scaled.pixels(self.rect())
        picture = pictures.find(scaled, pixels.width(), pixels.height(), painter.device().devicePixelRatioF())
        if picture is None:
            self.sketch.draw(painter, option.exposedRect)
            return
        painter.setWorldTransform(QTransform.fromTranslate(round(placed.dx()), round(placed.dy())))
        painter.drawPixmap(pixels.topLeft(), picture)
        painter.setWorldTransform(placed)
