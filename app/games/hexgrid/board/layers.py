"""Keeps the items of a scene equal to a set of looks."""

from collections.abc import Collection, Iterable

from PySide6.QtCore import QEasingCurve, QRectF, QVariantAnimation
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsRectItem,
    QGraphicsScene,
    QStyleOptionGraphicsItem,
    QWidget,
)

from app.games.hexgrid.board.looks import RADIUS, Look, centre_of
from core.games.hexgrid.character.hexes import Hex

_REACH = RADIUS + 4
_POP_MS = 220
_DIMMED = 0.35


class Sprite(QGraphicsRectItem):
    """Painted once for each zoom; hovering and panning only copy its pixels."""

    def __init__(self, look: Look) -> None:
        bounds = QRectF()
        for middle in map(centre_of, look.cells):
            bounds |= QRectF(middle.x() - _REACH, middle.y() - _REACH, 2 * _REACH, 2 * _REACH)
        super().__init__(bounds)
        self.look = look
        self.setTransformOriginPoint(bounds.center())
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.look.paint(painter)


class Layer:
    def __init__(self, scene: QGraphicsScene, depth: int, opacity: float = 1.0) -> None:
        self._scene = scene
        self._depth = depth
        self._opacity = opacity
        self.sprites: dict[Look, Sprite] = {}
        self._popping: list[Sprite] = []
        self._pop = QVariantAnimation(scene)
        self._pop.setStartValue(0.55)
        self._pop.setEndValue(1.0)
        self._pop.setDuration(_POP_MS)
        self._pop.setEasingCurve(QEasingCurve.Type.OutBack)
        self._pop.valueChanged.connect(self._scale)

    def show(self, looks: Iterable[Look], pop: bool = False) -> None:
        wanted = dict.fromkeys(looks)
        for look in [look for look in self.sprites if look not in wanted]:
            self._scene.removeItem(self.sprites.pop(look))
        fresh = [Sprite(look) for look in wanted if look not in self.sprites]
        for sprite in fresh:
            sprite.setZValue(self._depth)
            sprite.setOpacity(self._opacity)
            self._scene.addItem(sprite)
            self.sprites[sprite.look] = sprite
        if pop and fresh:
            self._pop.stop()
            self._scale(1.0)
            self._popping = fresh
            self._pop.start()

    def spotlight(self, cells: Collection[Hex] | None) -> None:
        """Dim all that is not on these hexes."""
        for look, sprite in self.sprites.items():
            sprite.setOpacity(self._opacity if cells is None or look.cells[0] in cells else _DIMMED)

    def _scale(self, scale: float) -> None:
        for sprite in self._popping:
            sprite.setScale(scale)
