"""A view that zooms and pans, by wheel, pinch and key, and otherwise shows its whole scene."""

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QNativeGestureEvent, QPainter, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QFrame, QGestureEvent, QGraphicsScene, QGraphicsView, QPinchGesture, QSizePolicy

from app.widgets.layout import own_viewport

ZOOM_STEP = 1.25
_MOST_SCALE = 1.75


class Viewport(QGraphicsView):
    def __init__(self, wheel_zooms: bool) -> None:
        super().__init__()
        self._wheel_zooms = wheel_zooms
        self.fitted = True
        self.setViewport(own_viewport())
        self.setScene(QGraphicsScene(self))
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet("QGraphicsView { background: transparent; border: none; }")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setInteractive(False)
        self.viewport().setMouseTracking(True)
        self.viewport().grabGesture(Qt.GestureType.PinchGesture)

    def fit(self) -> None:
        self.fitted = True
        self.setTransform(QTransform.fromScale(self._whole, self._whole))

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        about = about or QPointF(self.viewport().rect().center())
        scale = min(_MOST_SCALE, self.transform().m11() * factor)
        if scale <= self._whole:
            self.fit()
            return
        self.fitted = False
        held = self.mapToScene(about.toPoint())
        self.setTransform(QTransform.fromScale(scale, scale))
        self.pan(about - QPointF(self.mapFromScene(held)))

    def pan(self, by: QPointF) -> None:
        for bar, change in ((self.horizontalScrollBar(), by.x()), (self.verticalScrollBar(), by.y())):
            bar.setValue(bar.value() - round(change))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.fitted:
            self.fit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Inside a scrolling column, the bare wheel belongs to the column.
        if self._wheel_zooms or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(ZOOM_STEP ** (event.angleDelta().y() / 120), event.position())
        else:
            event.ignore()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QGestureEvent):
            pinch = event.gesture(Qt.GestureType.PinchGesture)
            if isinstance(pinch, QPinchGesture):
                self.zoom(pinch.scaleFactor(), self.viewport().mapFromGlobal(pinch.centerPoint()))
                return True
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            self.zoom(1 + event.value(), event.position())
            return True
        return super().viewportEvent(event)

    @property
    def _whole(self) -> float:
        """The scale at which all of the scene is in view."""
        scene, view = self.sceneRect(), self.viewport()
        across, down = (
            (view.width() - 2) / max(1, scene.width()),
            (view.height() - 2) / max(1, scene.height()),
        )
        return max(0.02, min(across, down, 1.2))
