"""Pages on the screen. Only those in view are painted."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QScroller

from app.printing.pages import Page
from app.widgets.live import named
from app.widgets.theme import colour
from core.base.message import Msg

_GAP = 12


class Preview(QAbstractScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self.pages: Sequence[Page] = ()
        self._enlarged = False
        self._images: dict[int, QImage] = {}
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(40)
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        named(self, Msg("print.preview"))

    def show_pages(self, pages: Sequence[Page]) -> None:
        self.pages = pages
        self._arrange()

    def enlarge(self, enlarged: bool) -> None:
        """To the view's width, instead of a whole page at a time."""
        self._enlarged = enlarged
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), colour("border"))
            if not self.pages:
                return
            size, top, view = self._page_size(), self.verticalScrollBar().value(), self.viewport()
            step = int(size.height()) + _GAP
            shown = range(top // step, min(len(self.pages), (top + view.height() - _GAP - 1) // step + 1))
            self._images = {n: self._images[n] if n in self._images else self._image(n) for n in shown}
            for number, image in self._images.items():
                corner = QPointF((view.width() - size.width()) // 2, _GAP + number * step - top)
                painter.drawImage(corner, image)

    def _image(self, number: int) -> QImage:
        page, ratio = self.pages[number], self.devicePixelRatioF()
        image = page.image(self._page_size().width() * ratio / page.size.width())
        image.setDevicePixelRatio(ratio)
        return image

    def _page_size(self) -> QSizeF:
        width, height = (
            max(40, side - 2 * _GAP) for side in (self.viewport().width(), self.viewport().height())
        )
        room = QSizeF(width, 100 * height if self._enlarged else height)
        return self.pages[0].size.scaled(room, Qt.AspectRatioMode.KeepAspectRatio)

    def _arrange(self) -> None:
        bar, view = self.verticalScrollBar(), self.viewport().height()
        step = int(self._page_size().height()) + _GAP if self.pages else 0
        share = bar.value() / (bar.maximum() + view)
        bar.setRange(0, max(0, len(self.pages) * step + _GAP - view))
        bar.setPageStep(view - _GAP)
        bar.setValue(round(share * (bar.maximum() + view)))
        self._images = {}
        self.viewport().update()
