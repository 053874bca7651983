"""Scroll areas that share a column: some take the height that they need, and one takes the rest."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QLayout, QScrollArea, QSizePolicy, QWidget

from app.widgets.layout import scrolls

_BAR, _SIZE = Qt.ScrollBarPolicy, QSizePolicy.Policy
_NESTING = 5


def lay_out_now() -> None:
    """Qt lays out one level of nesting per turn of the event loop, and would paint each half-way state."""
    for _ in range(_NESTING):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


@contextmanager
def laid_out_once(layout: QLayout) -> Iterator[None]:
    """Its widgets keep their places while their contents change, and then move once."""
    layout.activate()
    layout.setEnabled(False)
    try:
        yield
        lay_out_now()
    finally:
        layout.setEnabled(True)
    layout.activate()
    lay_out_now()


def keep_bar(area: QAbstractScrollArea) -> None:
    """The style sheet hides the handle of a disabled bar."""
    area.setVerticalScrollBarPolicy(_BAR.ScrollBarAlwaysOn)
    bar = area.verticalScrollBar()
    bar.setEnabled(False)
    bar.rangeChanged.connect(lambda low, high: bar.setEnabled(high > low))


class ColumnArea(QScrollArea):
    """Takes the height that is left.

    Its bar is always there, unseen while idle, and serves as the gap on its right. One that came and went
    would make the content wrap again.
    """

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._content = content
        scrolls(self, content)
        self.setHorizontalScrollBarPolicy(_BAR.ScrollBarAlwaysOff)
        self.setSizePolicy(_SIZE.Ignored, _SIZE.Ignored)
        content.setSizePolicy(_SIZE.Ignored, _SIZE.Preferred)
        keep_bar(self)
        for part in (self, self.viewport(), content):
            # A new height then repaints only the children that move.
            part.setAttribute(Qt.WidgetAttribute.WA_StaticContents, not part.property("role"))

    def needed_height(self) -> int:
        content = self._content
        if content.hasHeightForWidth():
            return content.heightForWidth(self.viewport().width())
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
        if height != self._height:
            self._height = height
            self.updateGeometry()
