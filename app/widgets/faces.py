"""A face is how something looks, as a value. It is drawn once, and from then on only copied to the screen."""

from collections import deque
from collections.abc import Hashable
from typing import Protocol
from weakref import WeakValueDictionary

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from app.widgets.theme import theme

_RECENT_AREA = 700_000  # in points: about one window's worth, for the looks that come round again
_TALLEST = 2_000  # anything taller is drawn straight to the screen


class Face(Hashable, Protocol):
    """Holds all that its drawing depends on, but the size and the theme."""

    def draw(self, painter: QPainter, rect: QRect) -> None: ...


class _Pictures:
    """A picture lasts while it is recent, or while someone holds on to it."""

    def __init__(self) -> None:
        self._held: WeakValueDictionary[Hashable, QPixmap] = WeakValueDictionary()
        self._recent: deque[tuple[QPixmap, int]] = deque()
        self._area = 0

    def find(self, face: Face, width: int, height: int, ratio: float) -> QPixmap | None:
        return self._held.get((type(face), face, width, height, ratio, theme()))

    def get(self, face: Face, width: int, height: int, ratio: float) -> QPixmap | None:
        """None where it would be empty or too large."""
        found = self.find(face, width, height, ratio)
        if found is None and width > 0 and 0 < height <= _TALLEST:
            found = _drawn(face, width, height, ratio)
            self._held[type(face), face, width, height, ratio, theme()] = found
            self._recent.append((found, width * height))
            self._area += width * height
            while self._area > _RECENT_AREA:
                self._area -= self._recent.popleft()[1]
        return found


pictures = _Pictures()


def paint_face(painter: QPainter, face: Face, box: tuple[int, int, int, int], ratio: float) -> QPixmap | None:
    """Hold on to the picture for as long as it may be painted again."""
    x, y, width, height = box
    picture = pictures.get(face, width, height, ratio)
    if picture is not None:
        painter.drawPixmap(x, y, picture)
    else:
        painter.translate(x, y)
        face.draw(painter, QRect(0, 0, width, height))
        painter.translate(-x, -y)
    return picture


def cover_with(widget: QWidget, face: Face) -> QPixmap | None:
    with QPainter(widget) as painter:
        return paint_face(painter, face, (0, 0, widget.width(), widget.height()), widget.devicePixelRatioF())


def _drawn(face: Face, width: int, height: int, ratio: float) -> QPixmap:
    picture = QPixmap(round(width * ratio), round(height * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        face.draw(painter, QRect(0, 0, width, height))
    return picture
