"""The two ways to write a formula: by typing, and by tapping dice."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from app.widgets.controls import Field
from app.widgets.dice import paint_die
from app.widgets.live import follow, named, tipped
from app.widgets.painting import paint_box, smooth_painter
from app.widgets.theme import colour, px
from core.base.message import Msg
from core.dice.tree import Span


class FormulaField(Field):
    """Marks the part that could not be read."""

    fault: Span | None = None

    def mark(self, fault: Span | None) -> None:
        self.fault = fault
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.fault is None:
            return
        # The cursor is the only place whose position the field gives away.
        cursor, width = self.cursorRect(), self.fontMetrics().horizontalAdvance
        origin = cursor.center().x() + 1 - width(self.text(), self.cursorPosition())
        left, right = (origin + width(self.text()[:place]) for place in self.fault)
        with smooth_painter(self) as painter:
            painter.setClipRect(self.rect().adjusted(px(5), 0, -px(5), 0))
            part = QRectF(left, cursor.top(), right - left, cursor.height())
            paint_box(painter, part, 2, colour("bad", 0.25))
            paint_box(painter, QRectF(left, part.bottom() - 1, part.width(), 2), 0, colour("bad"))


class AddDieButton(QAbstractButton):
    def __init__(self, sides: int) -> None:
        super().__init__()
        self.sides = sides
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        name = Msg("dice.add_die", sides=sides)
        follow(tipped(named(self, name), name), "size", lambda button: button.updateGeometry())

    def sizeHint(self) -> QSize:
        return QSize(px(38), px(36))

    def paintEvent(self, event: QPaintEvent) -> None:
        inset = (3 if self.sides == 6 else 1) + (0 if self.underMouse() and not self.isDown() else 1.5)
        with smooth_painter(self) as painter:
            if self.hasFocus():
                paint_box(painter, self.rect(), 6, None, colour("text"), 2)
            paint_die(
                painter, QRectF(self.rect()).adjusted(inset, inset, -inset, -inset), self.sides, self.sides
            )
