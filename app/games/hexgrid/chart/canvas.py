"""The sea chart. When it is time to sail, a click or Enter on a hex sets the course."""

from PySide6.QtCore import QEvent, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from app.frame.context import Context
from app.games.hexgrid.chart.looks import Projection
from app.games.hexgrid.chart.painting import paint_path, paint_sea
from app.games.hexgrid.map.looks import pen
from app.widgets.controls import ENTER_KEYS
from app.widgets.live import named
from app.widgets.painting import smooth_painter
from app.widgets.theme import colour
from app.wording import say
from core.base.message import Msg
from core.engine.actions import Call
from core.games.hexgrid.character.hexes import Hex
from core.games.hexgrid.scenes.voyage.chart import COLUMNS, ROWS, hex_at
from core.games.hexgrid.scenes.voyage.sea_view import SeaView, describe, view_of

ARROWS = {
    Qt.Key.Key_Left.value: (-1, 0),
    Qt.Key.Key_Right.value: (1, 0),
    Qt.Key.Key_Up.value: (0, -1),
    Qt.Key.Key_Down.value: (0, 1),
}


class Chart(QWidget):
    captioned = Signal(str)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.view: SeaView | None = None
        self.pointed: Hex | None = None
        self._sea: QPixmap | None = None  # all but the pointer, which moves far more often
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        named(self, Msg("hexgrid.voyage.chart"))

    @property
    def projection(self) -> Projection:
        return Projection(QSizeF(self.size()))

    def refresh(self) -> None:
        self.view, self._sea = view_of(self._context.party.position.state), None
        self.point_at(None)

    def point_at(self, cell: Hex | None) -> None:
        self.pointed, view = cell, self.view
        if view:
            sails = cell in view.courses
            self.setCursor(Qt.CursorShape.PointingHandCursor if sails else Qt.CursorShape.ArrowCursor)
            hint = Msg("hexgrid.voyage.chart.pick" if view.courses else "hexgrid.voyage.chart.point")
            caption = say(describe(view, cell), "dots") if cell else say(hint)
            self.setAccessibleDescription(caption)
            self.captioned.emit(caption)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.view is None:
            return
        with QPainter(self) as painter:
            # Unlike the widget's own ratio, this knows how much the second screen enlarges it.
            place, ratio = self.projection, painter.deviceTransform().m11()
        if self._sea is None or self._sea.size() != self.size() * ratio:
            self._sea = QPixmap(self.size() * ratio)
            self._sea.setDevicePixelRatio(ratio)
            self._sea.fill(Qt.GlobalColor.transparent)
            with QPainter(self._sea) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                paint_sea(painter, place, self.view)
        with smooth_painter(self) as painter:
            painter.drawPixmap(0, 0, self._sea)
            if self.pointed:
                if course := self.view.courses.get(self.pointed):
                    paint_path(painter, place, course.path, colour("text"), Qt.PenStyle.SolidLine)
                painter.setPen(pen(colour("text"), 2))
                painter.drawPolygon(place.outline(self.pointed))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (cell := self.projection.cell_at(event.position())) != self.pointed:
            self.point_at(cell)

    def leaveEvent(self, event: QEvent) -> None:
        self.point_at(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.point_at(self.projection.cell_at(event.position()))
            self._sail()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.view and event.key() in ARROWS:
            (q, row), (across, down) = self.pointed or self.view.ship, ARROWS[event.key()]
            column = q + row // 2
            self.point_at(
                hex_at(max(0, min(COLUMNS - 1, column + across)), max(0, min(ROWS - 1, row + down)))
            )
        elif event.key() in ENTER_KEYS and self.pointed:
            self._sail()
        else:
            event.ignore()

    def _sail(self) -> None:
        if self.pointed and self.view and self.view.courses:
            self._context.do(Call("sail", to=list(self.pointed)), Msg("hexgrid.voyage.set_sail"))
