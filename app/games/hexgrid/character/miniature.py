"""A small picture of a board, as a button."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from app.games.hexgrid.board.looks import Look, Socket, extent
from app.widgets.live import named
from app.widgets.painting import paint_box, smooth_painter
from app.widgets.theme import colour, px
from core.base.message import Value
from core.games.hexgrid.character.hexes import disc


class Miniature(QAbstractButton):
    def __init__(self, name: Value, height: int) -> None:
        super().__init__()
        self._height = height
        self._rings = 0
        self._looks: list[Look] = []
        named(self, name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def set(self, rings: int, pieces: list[Look]) -> None:
        self._rings, self._looks = rings, [*(Socket((cell,)) for cell in disc(rings)), *pieces]
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(120), px(self._height))

    def paintEvent(self, event: QPaintEvent) -> None:
        board = extent(self._rings)
        with smooth_painter(self) as painter:
            if self.hasFocus():
                paint_box(painter, self.rect(), 9, None, colour("text"), 2)
            painter.translate(self.width() / 2, self.height() / 2)
            painter.scale(*[min(self.width() / board.width(), self.height() / board.height())] * 2)
            for look in self._looks:
                look.paint(painter)
