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
from app.widgets.painting import CENTRED, paint_box, paint_text, smooth_painter, text_size
from app.widgets.theme import blend, colour, px, theme
from app.wording import say
from core.base.message import Value

_SMALL = 12


class TileFace(NamedTuple):
    label: str = ""
    hint: str = ""
    icon: str = ""
    key: str = ""
    primary: bool = False
    dimmed: bool = False  # it can still be pressed, so that it can say why it does nothing
    size: int = 14
    disabled: bool = False
    checked: bool = False
    hovered: bool = False
    focused: bool = False

    @property
    def weight(self) -> int:
        return 600 if self.primary or self.hint else 400

    def width(self) -> int:
        return _width(self, theme().zoom)

    def height(self, width: int) -> int:
        return _height(self, width, theme().zoom)

    def draw(self, painter: QPainter, rect: QRect) -> None:
        left, right = _margins(self)
        ink = "on_accent" if self.primary else "muted" if self.dimmed or self.disabled else "text"
        soft = ink if self.primary else "muted"
        fill = "accent" if self.primary else blend("accent", "panel", 0.2) if self.checked else "raised"
        fill = blend("text", fill, 0.1) if self.hovered else "panel" if self.dimmed else fill
        edge = "text" if self.focused else "accent" if self.primary or self.checked else "border"
        paint_box(painter, rect, 9, colour(fill), colour(edge), 2 if self.focused or self.checked else 1)
        if self.icon:
            paint_icon(painter, QRect(px(9), 0, px(self.size + 4), rect.height()), self.icon, colour(ink))
        first, second = _line_heights(self, rect.width())
        top, width = (rect.height() - first - second) // 2, rect.width() - left - right
        paint_text(painter, QRect(left, top, width, first), self.label, self.size, self.weight, ink)
        if self.hint:
            paint_text(painter, QRect(left, top + first, width, second), self.hint, _SMALL, 400, soft)
        if self.key:
            cap = QRect(rect.width() - right + px(7), (rect.height() - px(19)) // 2, right - px(15), px(19))
            paint_box(painter, cap, 5, None, colour(soft, 0.7))
            paint_text(painter, cap, self.key, 11, 600, soft, CENTRED)


class Tile(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.on_click: Callable[[], object] = lambda: None
        self._face, self._tip = TileFace(), ""
        self._zoom = theme().zoom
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
        self.on_click = on_click

        def word(tile: Tile) -> None:
            face = TileFace(say(label), say(hint or ""), icon, say(key), primary, dimmed, size)
            tile._wear(face, say(tip or ""))

        return follow(self, "face", word)

    def sizeHint(self) -> QSize:
        width = self._face.width()
        return QSize(width, self._face.height(width))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(60), px(32))

    def heightForWidth(self, width: int) -> int:
        return self._face.height(width)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        face = self._face
        disabled, checked = not self.isEnabled(), self.isChecked()
        hovered, focused = self.underMouse(), self.hasFocus()
        if disabled or checked or hovered or focused:
            face = face._replace(disabled=disabled, checked=checked, hovered=hovered, focused=focused)
        with smooth_painter(self) as painter:
            face.draw(painter, self.rect())

    def _pressed(self) -> None:
        self.on_click()

    def _wear(self, face: TileFace, tip: str) -> None:
        if (face.hint or tip) != (self._face.hint or self._tip):
            self.setAccessibleDescription(face.hint or tip)
        if tip != self._tip:
            self._tip = tip
            self.setToolTip(plain_tip(tip))
        if (face, theme().zoom) != (self._face, self._zoom):
            self._face, self._zoom = face, theme().zoom
            self.updateGeometry()
            self.setAccessibleName(face.label)
            self.update()


@lru_cache(maxsize=256)
def _width(face: TileFace, _zoom: float) -> int:
    words = max(text_size(face.label, face.size, face.weight).width(), text_size(face.hint, _SMALL).width())
    return min(words, px(620)) + sum(_margins(face))


@lru_cache(maxsize=256)
def _height(face: TileFace, width: int, _zoom: float) -> int:
    return max(px(32), sum(_line_heights(face, width)) + px(face.size))


def _margins(face: TileFace) -> tuple[int, int]:
    left = px(face.size + 19) if face.icon else px(11)
    return left, text_size(face.key, 11, 600).width() + px(24) if face.key else px(9)


def _line_heights(face: TileFace, width: int) -> tuple[int, int]:
    room = width - sum(_margins(face))
    label, hint = text_size(face.label, face.size, face.weight, room), text_size(face.hint, _SMALL, 400, room)
    return label.height(), hint.height()
