"""Drawn dice."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from app.widgets.live import follow, named
from app.widgets.painting import CENTRED, paint_box, paint_cached, smooth_painter
from app.widgets.theme import colour, font, px
from core.message import Msg

ShownDie = tuple[int, int, bool]  # sides, face, and whether it was kept

FATE = 0  # the sides of a Fate die, whose faces are −1, 0 and 1

_BONE, _PIP = "#fdfbf5", "#1d2029"
_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}
_CORNERS = {4: 3, 8: 4, 10: 5, 12: 5, 20: 6, 100: 10}
_TUMBLE_MS = 260
_MOST_DRAWN = 30


def paint_die(
    painter: QPainter, rect: QRectF, sides: int, face: int | str, kept: bool = True, turn: float = 0
) -> None:
    """A d6 has pips, and any other die its number. A string is written on the die as it is."""
    if sides == FATE and isinstance(face, int):
        face = ("", "+", "−")[face]
    half = min(rect.width(), rect.height()) / 2
    painter.save()
    painter.translate(rect.center())
    painter.rotate(turn)
    painter.setOpacity(1 if kept else 0.35)
    body = QRectF(-half, -half, 2 * half, 2 * half)
    if sides in _CORNERS:
        painter.setBrush(colour(_BONE))
        painter.setPen(QPen(colour("muted"), 1))
        angles = (2 * math.pi * corner / _CORNERS[sides] for corner in range(_CORNERS[sides]))
        reach, drop = (half * 1.15, half * 0.25) if sides == 4 else (half, 0)
        painter.drawPolygon(
            QPolygonF([QPointF(reach * math.sin(a), drop - reach * math.cos(a)) for a in angles])
        )
        body.translate(0, drop)
    else:
        paint_box(painter, body, half * 0.38, colour(_BONE), colour("muted"))
    if sides == 6 and isinstance(face, int) and face in _PIPS:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour(_PIP))
        for x, y in _PIPS[face]:
            painter.drawEllipse(QPointF(x * half * 0.5, y * half * 0.5), half * 0.18, half * 0.18)
    else:
        digits = font(weight=700)
        digits.setPixelSize(max(1, round(half * (0.9 if len(str(face)) < 3 else 0.62))))
        painter.setFont(digits)
        painter.setPen(colour(_PIP))
        painter.drawText(body, CENTRED, str(face))
    if not kept:
        painter.setOpacity(0.9)
        painter.setPen(QPen(colour("bad"), 2))
        painter.drawLine(QPointF(-half * 0.8, half * 0.8), QPointF(half * 0.8, -half * 0.8))
    painter.restore()


class DiceRow(QWidget):
    """Dice as they fell, shrunk to fit. The tumble shows the true faces throughout and delays nothing."""

    def __init__(self, size: int = 38) -> None:
        super().__init__()
        self.dice: Sequence[ShownDie] = ()
        self._size = size
        self._tumble = QVariantAnimation(self)
        self._tumble.setDuration(_TUMBLE_MS)
        self._tumble.setStartValue(1.0)
        self._tumble.setEndValue(0.0)
        self._tumble.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._tumble.valueChanged.connect(self._turned)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        follow(self, "size", lambda dice: dice.updateGeometry())

    def set(self, dice: Sequence[ShownDie], tumble: bool = True) -> None:
        if len(dice) != len(self.dice):
            self.updateGeometry()
        self.dice = dice
        self.setAccessibleName(" ".join(str(face) if kept else f"({face})" for _, face, kept in dice))
        self._tumble.stop()
        if tumble and dice:
            self._tumble.start()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(min(len(self.dice), 7) * px(self._size + 6), px(self._size + 6))

    def paintEvent(self, event: QPaintEvent) -> None:
        drawn = list(self.dice[:_MOST_DRAWN])
        if not drawn:
            return
        rows = 1 if self.width() / len(drawn) >= self.height() / 2 else 2
        across = math.ceil(len(drawn) / rows)
        cell = min(self.height() / rows, self.width() / across)
        swing = self._tumble.currentValue() if self._tumble.state() == QVariantAnimation.State.Running else 0
        with smooth_painter(self) as painter:
            for index, (sides, face, kept) in enumerate(drawn):
                top = (self.height() - rows * cell) / 2 + index // across * cell
                inset = cell * (0.07 + 0.1 * swing)
                place = QRectF(index % across * cell, top, cell, cell).adjusted(inset, inset, -inset, -inset)
                more = index == _MOST_DRAWN - 1 and len(self.dice) > _MOST_DRAWN
                paint_die(
                    painter, place, sides, "…" if more else face, kept, swing * (150 if index % 2 else -120)
                )

    def _turned(self) -> None:
        self.update()


class DieButton(QAbstractButton):
    """One face to tap. Under a test, a mark below tells whether it would pass."""

    def __init__(self, face: int) -> None:
        super().__init__()
        self.face = face
        self._sides = 6
        self._passes: bool | None = None
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        named(self, Msg("shell.die_face", face=face))
        follow(self, "size", lambda button: button.setFixedSize(px(46), px(52)))

    def set(self, sides: int, passes: bool | None) -> None:
        if (sides, passes) != (self._sides, self._passes):
            self._sides, self._passes = sides, passes
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        side, inset = self.width(), 0 if self.underMouse() and not self.isDown() else 2

        def draw(painter: QPainter) -> None:
            paint_die(
                painter, QRectF(inset, inset, side - 2 * inset, side - 2 * inset), self._sides, self.face
            )
            if self._passes:
                paint_box(painter, QRectF(side * 0.15, side + 1, side * 0.7, px(4)), 2, colour("good"))

        paint_cached(self, ("die", self._sides, self.face, self._passes, inset), draw)
