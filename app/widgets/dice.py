"""Drawn dice."""

import math
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from app.widgets.live import follow, named
from app.widgets.painting import CENTRED, paint_box, smooth_painter
from app.widgets.theme import colour, font, px
from core.base.message import Msg

ShownDie = tuple[int, int, bool]  # sides, face, and whether it was kept
_DrawnDie = tuple[int, int | str, bool]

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
_RUNNING = QVariantAnimation.State.Running


def paint_die(painter: QPainter, rect: QRectF, sides: int, face: int | str, kept: bool = True) -> None:
    """A d6 has pips, and any other die its number. A string is written on the die as it is."""
    if sides == FATE and isinstance(face, int):
        face = ("", "+", "−")[face]
    half = min(rect.width(), rect.height()) / 2
    painter.save()
    painter.translate(rect.center())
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


def _fallen(dice: Sequence[ShownDie], width: int, height: int) -> Iterator[tuple[_DrawnDie, int, int, int]]:
    """Each die that is drawn, with its corner and its side."""
    drawn: list[_DrawnDie] = list(dice[:_MOST_DRAWN])
    if not drawn:
        return
    if len(dice) > _MOST_DRAWN:
        drawn[-1] = (drawn[-1][0], "…", drawn[-1][2])
    rows = 1 if width / len(drawn) >= height / 2 else 2
    across = math.ceil(len(drawn) / rows)
    side = min(height // rows, width // across)
    for index, die in enumerate(drawn):
        yield die, index % across * side, (height - rows * side) // 2 + index // across * side, side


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
        if not (dice or self.dice):
            return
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
        swing = self._tumble.currentValue() if self._tumble.state() == _RUNNING else 0
        with smooth_painter(self) as painter:
            for index, (die, x, y, side) in enumerate(_fallen(self.dice, self.width(), self.height())):
                half = side * (0.43 - 0.1 * swing)
                placed = QTransform.fromTranslate(x + side / 2, y + side / 2)
                painter.setTransform(placed.rotate(swing * (150 if index % 2 else -120)))
                paint_die(painter, QRectF(-half, -half, 2 * half, 2 * half), *die)

    def _turned(self) -> None:
        self.update()


class DieButton(QAbstractButton):
    """One face to tap. Under a test, a mark below the die tells that this face would pass."""

    def __init__(self, face: int) -> None:
        super().__init__()
        self._sides, self._passes = 6, False
        self.face = face
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        named(self, Msg("shell.die_face", face=face))
        follow(self, "size", lambda button: button.setFixedSize(px(46), px(52)))

    def set(self, sides: int, passes: bool) -> None:
        if (sides, passes) != (self._sides, self._passes):
            self._sides, self._passes = sides, passes
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        side, inset = self.width(), 0 if self.underMouse() and not self.isDown() else 2
        with smooth_painter(self) as painter:
            paint_die(
                painter, QRectF(inset, inset, side - 2 * inset, side - 2 * inset), self._sides, self.face
            )
            if self._passes:
                paint_box(painter, QRectF(side * 0.15, side + 1, side * 0.7, px(4)), 2, colour("good"))
