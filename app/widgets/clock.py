"""A danger clock: a disc whose slices fill."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton

from app.widgets.live import follow, named
from app.widgets.painting import smooth_painter
from app.widgets.theme import colour, px
from core.base.message import Msg

_TURN = 360 * 16  # as Qt counts angles


class Clock(QAbstractButton):
    def __init__(self, side: int) -> None:
        super().__init__()
        self.ticks, self.slices = 0, 1
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        follow(self, "size", lambda clock: clock.setFixedSize(px(side), px(side)))

    def set(self, ticks: int, slices: int) -> None:
        named(self, Msg("shell.selector", name=Msg("campaign.clock"), value=f"{ticks}/{slices}"))
        if (ticks, slices) != (self.ticks, self.slices):
            self.ticks, self.slices = ticks, slices
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        disc, step = QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5), _TURN // max(1, self.slices)
        with smooth_painter(self) as painter:
            painter.setPen(
                QPen(colour("text" if self.hasFocus() else "muted"), 2.5 if self.hasFocus() else 1.2)
            )
            for index in range(self.slices):
                painter.setBrush(colour("bad" if index < self.ticks else "window"))
                painter.drawPie(disc, _TURN // 4 - index * step, -step)
