"""Scroll areas that share a column: some take the height that they need, and one takes the rest."""

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QWidget

from app.widgets.layout import scrolls

_BAR, _SIZE = Qt.ScrollBarPolicy, QSizePolicy.Policy
_NESTING = 5


def lay_out_now(levels: int = _NESTING) -> None:
    """Qt lays out one level of nesting per turn of the event loop, and would paint each half-way state."""
    for _ in range(levels):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


class ColumnArea(QScrollArea):
    """Takes the height that is left."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._content = content
        scrolls(self, content)
        self.setHorizontalScrollBarPolicy(_BAR.ScrollBarAlwaysOff)
        self.setSizePolicy(_SIZE.Ignored, _SIZE.Ignored)
        content.setSizePolicy(_SIZE.Ignored, _SIZE.Preferred)

    def needed_height(self) -> int:
        content = self._content
        if content.hasHeightForWidth():
            return content.heightForWidth(self.width())
        return content.sizeHint().height()

    def reveal(self, widget: QWidget, from_top: bool = False) -> None:
        """Scrolls no further than it must."""
        bar, top = self.verticalScrollBar(), widget.mapTo(self._content, QPoint()).y()
        bar.setValue(min(top, max(0 if from_top else bar.value(), top + widget.height() - self.height())))


class FittingArea(ColumnArea):
    """As tall as its content. It scrolls only past its maximum height."""

    def __init__(self, content: QWidget) -> None:
        self._height = 0
        super().__init__(content)
        self.setSizePolicy(_SIZE.Ignored, _SIZE.Maximum)

    def sizeHint(self) -> QSize:
        return QSize(0, self._height)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._fit()
        return super().viewportEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def _fit(self) -> None:
        height = self.needed_height()
        # A bar that came for a moment, until the area has grown, would make the content wrap twice.
        bar = _BAR.ScrollBarAlwaysOn if height > self.maximumHeight() else _BAR.ScrollBarAlwaysOff
        if bar is not self.verticalScrollBarPolicy():
            self.setVerticalScrollBarPolicy(bar)
        if height != self._height:
            self._height = height
            self.updateGeometry()
