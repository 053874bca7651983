"""The board on screen. It zooms and pans, and tells which hexes a mouse or a finger goes over."""

from math import ceil

from PySide6.QtCore import QEvent, QLineF, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QResizeEvent,
    QTouchEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

from app.games.hexgrid.board.layers import Layer
from app.games.hexgrid.board.looks import RADIUS, Socket, centre_of, extent, hex_at
from app.widgets.live import named
from app.widgets.theme import colour, theme
from core.base.message import Msg
from core.games.hexgrid.character.hexes import Hex, disc, distance

_SMALLEST, _LARGEST = 0.2, 3.0
_MARGIN = 10
_WORLD = 6000  # room to pan in


class BoardCanvas(QGraphicsView):
    pointed = Signal(object)  # a hex, or None
    dragged = Signal(object)  # each hex under a pressed pointer, while `drawing`
    released = Signal(object, bool)  # a hex or None, and whether a finger did it
    abandoned = Signal()  # a drag has turned into a pinch
    right_clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        scene = QGraphicsScene(-_WORLD, -_WORLD, 2 * _WORLD, 2 * _WORLD, self)
        scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(scene)
        self.sockets, self.pieces, self.spots = Layer(scene, 0), Layer(scene, 1), Layer(scene, 2)
        self.ghost, self.marks = Layer(scene, 3, opacity=0.92), Layer(scene, 4)
        self.drawing = False  # a drag that starts on the board does not pan
        self.rings = 0
        self._theme = theme()
        self._fitted = True
        self._pressed: QPointF | None = None
        self._last = QPointF()
        self._draws = self._pans = False
        self._pinch: QLineF | None = None
        named(self, Msg("hexgrid.grid.title"))
        self.setStyleSheet("QGraphicsView { border: none; }")  # the outlined hex shows where the keys act
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setResizeAnchor(QGraphicsView.ViewportAnchor.AnchorViewCenter)
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)

    def set_rings(self, rings: int) -> None:
        if theme() != self._theme:
            self._theme = theme()
            for layer in (self.sockets, self.pieces, self.spots, self.ghost, self.marks):
                layer.show(())
            self.viewport().update()
        self.sockets.show(Socket((cell,)) for cell in disc(rings))
        if rings != self.rings:
            self.rings = rings
            self.fit()

    @property
    def zoom(self) -> float:
        return self.transform().m11()

    def fit(self) -> None:
        board, room = extent(self.rings), self.viewport().size()
        zoom = min((room.width() - _MARGIN) / board.width(), (room.height() - _MARGIN) / board.height())
        self.setTransform(QTransform.fromScale(*[max(0.05, min(zoom, 1.6))] * 2))
        self.centerOn(0, 0)
        self._fitted = True

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        about = QPointF(self.viewport().rect().center()) if about is None else about
        held = self.mapToScene(about.toPoint())
        self.setTransform(QTransform.fromScale(*[max(_SMALLEST, min(self.zoom * factor, _LARGEST))] * 2))
        self.pan_by(about - QPointF(self.mapFromScene(held)))

    def pan_by(self, shift: QPointF) -> None:
        """The middle of the view never leaves the board, so the board cannot be lost."""
        board = extent(self.rings)
        middle = self.mapToScene(self.viewport().rect()).boundingRect().center()
        wanted = middle - shift / self.zoom
        x = max(board.left(), min(wanted.x(), board.right())) - middle.x()
        y = max(board.top(), min(wanted.y(), board.bottom())) - middle.y()
        for bar, step in ((self.horizontalScrollBar(), x), (self.verticalScrollBar(), y)):
            bar.setValue(bar.value() + round(step * self.zoom))
        self._fitted = False

    def reveal(self, cell: Hex) -> None:
        if not self._fitted:
            middle = centre_of(cell)
            self.ensureVisible(middle.x() - RADIUS, middle.y() - RADIUS, 2 * RADIUS, 2 * RADIUS, 10, 10)

    def cell_at(self, position: QPointF) -> Hex | None:
        cell = hex_at(self.mapToScene(position.toPoint()))
        return (
            cell
            if distance(cell) <= self.rings and self.viewport().rect().contains(position.toPoint())
            else None
        )

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.fillRect(rect, colour("window"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._fitted:
            self.fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the arrows move the page's cursor, and do not scroll

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(1.0015 ** event.angleDelta().y(), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._press(event.position(), may_draw=event.button() == Qt.MouseButton.LeftButton)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._move(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._release():
            if event.button() == Qt.MouseButton.LeftButton:
                self.released.emit(self.cell_at(event.position()), False)
            elif event.button() == Qt.MouseButton.RightButton:
                self.right_clicked.emit()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QTouchEvent):
            self._touch(event)
            return True
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            self.zoom_by(1 + event.value(), event.position())
            return True
        if event.type() == QEvent.Type.Leave:
            self.pointed.emit(None)
        return super().viewportEvent(event)

    def _touch(self, event: QTouchEvent) -> None:
        # A trackpad's fingers come as mouse events and gestures too.
        if event.device().type() != event.device().DeviceType.TouchScreen:
            event.ignore()
            return
        event.accept()
        fingers = [finger.position() for finger in event.points()]
        before, self._pinch = self._pinch, QLineF(*fingers[:2]) if len(fingers) > 1 else None
        if self._pinch is not None or event.type() == QEvent.Type.TouchCancel:
            if self._release():
                self.abandoned.emit()
            if self._pinch is not None and before is not None and before.length():
                self.zoom_by(self._pinch.length() / before.length(), before.center())
                self.pan_by(self._pinch.center() - before.center())
        elif event.type() == QEvent.Type.TouchBegin:
            self._press(fingers[0], may_draw=True)
        elif event.type() == QEvent.Type.TouchEnd:
            if self._release():
                self.released.emit(self.cell_at(fingers[0]), True)
        elif self._pressed is not None:
            self._move(fingers[0])
        if event.type() == QEvent.Type.TouchEnd:
            self._pinch = None

    def _press(self, position: QPointF, may_draw: bool) -> None:
        self.setFocus()
        cell = self.cell_at(position)
        self._pressed = self._last = position
        self._draws, self._pans = may_draw and self.drawing and cell is not None, False
        if self._draws:
            self.dragged.emit(cell)

    def _move(self, position: QPointF) -> None:
        if self._pressed is None:
            self.pointed.emit(self.cell_at(position))
        elif self._draws:
            # A quick sweep must not skip the hexes between two events.
            path = QLineF(self._last, position)
            steps = ceil(path.length() / (RADIUS * self.zoom / 2))
            for cell in dict.fromkeys(self.cell_at(path.pointAt(n / steps)) for n in range(1, steps + 1)):
                if cell is not None:
                    self.dragged.emit(cell)
        elif self._pans or (position - self._pressed).manhattanLength() >= QApplication.startDragDistance():
            self._pans = True
            self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
            self.pan_by(position - self._last)
        self._last = position

    def _release(self) -> bool:
        """Whether a press has ended that did not pan."""
        was_pressed, self._pressed = self._pressed is not None, None
        self.viewport().unsetCursor()
        return was_pressed and not self._pans
