"""A message that floats over the window and blocks nothing."""

from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from app.widgets.icons import paint_icon
from app.widgets.live import announce
from app.widgets.painting import paint_box, paint_text, smooth_painter, text_size
from app.widgets.theme import blend, colour, px
from app.wording import say
from core.base.message import Msg

_SIZE = 15


class Notice(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.message: Msg | None = None
        self.is_problem = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.dismiss)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.hide()

    def text(self) -> str:
        return say(self.message) if self.message else ""

    def announce(self, message: Msg, is_problem: bool) -> None:
        self.message, self.is_problem = message, is_problem
        self.setAccessibleName(self.text())
        self.place()
        self.show()
        self.raise_()
        self.update()
        self._timer.start((8000 if is_problem else 2500) + 60 * len(self.text()))
        announce(self, self.text())

    def dismiss(self) -> None:
        self.message = None
        self.hide()

    def place(self) -> None:
        window = self.parentWidget()
        if window and self.message:
            words = text_size(self.text(), _SIZE, width=min(px(620), window.width() - px(100)))
            self.resize(words.width() + px(62), words.height() + px(24))
            self.move((window.width() - self.width()) // 2, px(58))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.dismiss()

    def paintEvent(self, event: QPaintEvent) -> None:
        ink = "bad" if self.is_problem else "accent"
        with smooth_painter(self) as painter:
            paint_box(painter, self.rect(), 10, colour(blend(ink, "panel", 0.14)), colour(ink), 2)
            sign = "alert-circle" if self.is_problem else "information"
            paint_icon(painter, QRect(px(14), 0, px(22), self.height()), sign, colour(ink))
            paint_text(painter, self.rect().adjusted(px(46), 0, -px(16), 0), self.text(), _SIZE)
