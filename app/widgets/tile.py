"""A button whose text wraps, with an icon, a second line and the key that presses it."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from app.widgets.controls import ENTER_KEYS
from app.widgets.icons import paint_icon
from app.widgets.live import follow, plain_tip
from app.widgets.painting import CENTRED, paint_box, paint_cached, paint_text, text_size
from app.widgets.theme import blend, colour, px, theme
from app.wording import say
from core.message import Value

_SMALL = 12


class _Face(NamedTuple):
    label: str = ""
    hint: str = ""
    tip: str = ""
    icon: str = ""
    key: str = ""
    primary: bool = False
    dimmed: bool = False
    size: int = 14
    zoom: float = 1

    @property
    def weight(self) -> int:
        return 600 if self.primary or self.hint else 400


class Tile(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.on_click: Callable[[], object] = lambda: None
        self._face = _Face()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.clicked.connect(self._pressed)

    def set(
        self,
        label: Value,
        on_click: Callable[[], object],
        *,
        hint: "Value | None" = None,
        tip: "Value | None" = None,
        icon: str = "",
        key: Value = "",
        primary: bool = False,
        dimmed: bool = False,
        size: int = 14,
    ) -> "Tile":
        """A dimmed tile can still be pressed, so that it can say why it does nothing."""
        self.on_click = on_click

        def face() -> _Face:
            return _Face(
                say(label),
                say(hint or ""),
                say(tip or ""),
                icon,
                say(key),
                primary,
                dimmed,
                size,
                theme().zoom,
            )

        return follow(self, "face", lambda tile: tile._show(face()))

    def sizeHint(self) -> QSize:
        return QSize(*_natural_size(self._face))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(60), px(32))

    def heightForWidth(self, width: int) -> int:
        return _height(self._face, width)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        state = (self.isEnabled(), self.isChecked(), self.underMouse(), self.hasFocus())
        paint_cached(self, (self._face, state), self._draw)

    def _draw(self, painter: QPainter) -> None:
        face, (left, right) = self._face, _margins(self._face)
        ink = "on_accent" if face.primary else "muted" if face.dimmed or not self.isEnabled() else "text"
        soft = ink if face.primary else "muted"
        fill = "accent" if face.primary else blend("accent", "panel", 0.2) if self.isChecked() else "raised"
        fill = blend("text", fill, 0.1) if self.underMouse() else "panel" if face.dimmed else fill
        edge = "text" if self.hasFocus() else "accent" if face.primary or self.isChecked() else "border"
        thickness = 2 if self.hasFocus() or self.isChecked() else 1
        paint_box(painter, self.rect(), 9, colour(fill), colour(edge), thickness)
        if face.icon:
            paint_icon(painter, QRect(px(9), 0, px(face.size + 4), self.height()), face.icon, colour(ink))
        first, second = _line_heights(face, self.width())
        top, width = (self.height() - first - second) // 2, self.width() - left - right
        paint_text(painter, QRect(left, top, width, first), face.label, face.size, face.weight, ink)
        if face.hint:
            paint_text(painter, QRect(left, top + first, width, second), face.hint, _SMALL, 400, soft)
        if face.key:
            cap = QRect(self.width() - right + px(7), (self.height() - px(19)) // 2, right - px(15), px(19))
            paint_box(painter, cap, 5, None, colour(soft, 0.7))
            paint_text(painter, cap, face.key, 11, 600, soft, CENTRED)

    def _pressed(self) -> None:
        self.on_click()

    def _show(self, face: _Face) -> None:
        if face != self._face:
            self._face = face
            self.setAccessibleName(face.label)
            self.setAccessibleDescription(face.hint or face.tip)
            self.setToolTip(plain_tip(face.tip))
            self.updateGeometry()
            self.update()


@lru_cache(maxsize=256)
def _natural_size(face: _Face) -> tuple[int, int]:
    words = max(text_size(face.label, face.size, face.weight).width(), text_size(face.hint, _SMALL).width())
    width = min(words, px(620)) + sum(_margins(face))
    return width, _height(face, width)


@lru_cache(maxsize=256)
def _height(face: _Face, width: int) -> int:
    return max(px(32), sum(_line_heights(face, width)) + px(face.size))


def _margins(face: _Face) -> tuple[int, int]:
    left = px(face.size + 19) if face.icon else px(11)
    return left, text_size(face.key, 11, 600).width() + px(24) if face.key else px(9)


def _line_heights(face: _Face, width: int) -> tuple[int, int]:
    room = width - sum(_margins(face))
    label, hint = text_size(face.label, face.size, face.weight, room), text_size(face.hint, _SMALL, 400, room)
    return label.height(), hint.height()
