"""Where everything on a figure's card goes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import lru_cache, partial
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from app.widgets.icons import paint_icon
from app.widgets.painting import CENTRED, TONE_INK, WRAPPED, elided, paint_box, paint_text, text_size
from app.widgets.pictures import paint_portrait
from app.widgets.theme import Theme, blend, colour, px, theme
from app.wording import say
from core.base.message import Msg
from core.content.drawings import DRAWN, emblem
from core.engine.overview import Figure, Gauge

_RIGHT = int(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
_LEFT = int(Qt.AlignmentFlag.AlignVCenter)
_CHIP, _MOST_SIGNS = 19, 3


class Detail(IntEnum):
    """How much a card shows. Each takes less room than the one before."""

    FULL = auto()
    BRIEF = auto()  # the name, the bars and the conditions; with no bar, the numbers stay
    SLIM = auto()  # the same, as small chips


class CardFace(NamedTuple):
    """A figure in words."""

    name: str
    caption: str
    description: str
    icon: str
    picture: str | None
    gauges: tuple[tuple[str, int, int | None], ...]
    badges: tuple[tuple[str, str, str], ...]  # label, icon, ink
    active: bool
    down: bool
    picked: bool
    has_menu: bool = True
    detail: Detail = Detail.FULL

    @classmethod
    def of(cls, figure: Figure, picked: bool, described: bool) -> "CardFace":
        return cls(
            say(figure.name),
            say(figure.caption, "dots"),
            say(figure.description) if described else "",
            emblem(figure.drawing, figure.icon),
            figure.picture,
            tuple((say(gauge.label), gauge.value, gauge.maximum) for gauge in figure.gauges),
            tuple((say(b.label), b.icon, TONE_INK.get(b.tone, "muted")) for b in figure.badges),
            figure.active,
            figure.down,
            picked,
        )

    def cut_to(self, detail: Detail) -> "CardFace":
        return self if detail is Detail.FULL else self._replace(caption="", description="", detail=detail)

    def layout(self, width: int) -> "CardLayout":
        return _laid_out(self, width, theme())

    def draw(self, painter: QPainter, rect: QRect, focused: bool, image: QImage) -> None:
        marked = self.active or self.picked
        fill = blend("accent", "panel", 0.1) if self.active else "window" if self.down else "panel"
        edge = "text" if focused else "accent" if marked else "border"
        paint_box(painter, rect, 10, colour(fill), colour(edge), 2 if marked or focused else 1)
        layout = self.layout(rect.width())
        if layout.portrait:
            paint_portrait(painter, layout.portrait, image, self.icon, "muted" if self.down else "accent")
        for stroke in layout.strokes:
            stroke(painter)

    def spoken(self) -> str:
        numbers = (f"{label} {reading(value, maximum)}" for label, value, maximum in self.gauges)
        return ", ".join(
            filter(None, (self.name, self.caption, *numbers, *(badge[0] for badge in self.badges)))
        )


def reading(value: int, maximum: int | None) -> str:
    return say(value) if maximum is None else f"{say(value)}/{maximum}"


def gauge_in_words(gauge: Gauge) -> Msg:
    return Msg("shell.selector", name=gauge.label, value=reading(gauge.value, gauge.maximum))


def _share(value: int, most: int) -> float:
    return min(1, max(0, value / most)) if most > 0 else 0


def _health_ink(share: float) -> str:
    return "good" if share > 0.5 else "warning" if share > 0.25 else "bad"


@dataclass
class CardLayout:
    face: CardFace
    width: int

    def __post_init__(self) -> None:
        self.strokes: list[Callable[[QPainter], object]] = []
        self.gauge_places: dict[int, QRect] = {}
        self._barred = any(most is not None for *_, most in self.face.gauges)
        self.portrait: QRectF | None = None
        self.menu_place = QRect()
        self._slim() if self.face.detail is Detail.SLIM else self._full()

    def _full(self) -> None:
        face, barred, self._top = self.face, self._barred, px(7)
        side = px((36 if face.caption else 26) if barred else 48)
        pictured = face.picture or face.icon.startswith(DRAWN)
        self.portrait = QRectF(px(8), self._top + 1, side, side) if pictured else None
        self._indent(side + px(5) if pictured else 0)
        below = self._top + side + px(2) if pictured else 0
        self._heading()
        self._paragraph(face.caption)
        if barred:
            # Bars need the whole width, and all else can stand beside the portrait.
            self._indent(0)
            self._top = max(self._top, below)
        self._bars()
        if self._numbers or face.badges:
            self._left = self._pad
            self._top += px(2)
            self._chips(face.badges)
            self._top += px(_CHIP) + px(3)
        self._paragraph(face.description)
        self.height = max(self._top, below) + px(6)

    def _slim(self) -> None:
        face, line, self._top = self.face, px(_CHIP), px(5)
        self._pad, self._inner = px(7), self.width - px(14)
        sign = "play" if face.active else "crosshairs" if face.picked else face.icon
        if face.picture and sign == face.icon:
            self.portrait = QRectF(self._pad, self._top, line, line)
        elif sign:
            self._icon(QRect(self._pad, self._top, line, line), sign, "muted" if face.down else "accent")
        indent = line + px(4) if sign or self.portrait else 0
        # Beside bars a condition is only its sign, so that the card keeps its height.
        signs = [badge for badge in face.badges if self._barred and badge[1]]
        right = self._pad + self._inner
        for _, icon, ink in signs[:_MOST_SIGNS]:
            right -= px(16)
            self._icon(QRect(right, self._top, px(15), line), icon, ink)
        left = self._pad + indent
        name = elided(face.name, 13, 700, right - left)
        self._text(
            QRect(left, self._top, right - left + 2, line),
            name,
            13,
            700,
            "muted" if face.down else "text",
            _LEFT,
        )
        self._left = left + text_size(name, 13, 700).width() + px(7)
        if self._barred:
            self._top += line + px(2)
            self._slim_bars()
            self._left = self.width
        self._chips([badge for badge in face.badges if badge not in signs])
        self.height = self._top + line + px(5)

    def _slim_bars(self) -> None:
        bars = self._barred_gauges
        step = (self._inner + px(3)) // len(bars)
        for column, (index, label, value, most) in enumerate(bars):
            place = self.gauge_places[index] = QRect(
                self._pad + column * step, self._top, step - px(3), px(_CHIP)
            )
            share = _share(value, most)
            self._box(place, 5, "raised")
            filled = QRectF(place.left(), place.top(), place.width() * share, place.height())
            self._box(filled, 5, "accent" if column else _health_ink(share), 0.3)
            inside, number = (
                place.adjusted(px(4), 0, -px(4), 0),
                reading(value, most if len(bars) == 1 else None),
            )
            room = inside.width() - text_size(number, 13, 700).width()
            self._text(inside, elided(label, 11, 400, room), 11, 400, "text", _LEFT)
            self._text(inside, number, 13, 700, "text", _RIGHT)

    @property
    def _barred_gauges(self) -> list[tuple[int, str, int, int]]:
        gauges = enumerate(self.face.gauges)
        return [(i, label, value, most) for i, (label, value, most) in gauges if most is not None]

    @property
    def _numbers(self) -> list[tuple[int, str, int]]:
        if self._barred and self.face.detail is not Detail.FULL:
            return []
        return [(i, label, value) for i, (label, value, most) in enumerate(self.face.gauges) if most is None]

    def _indent(self, by: int) -> None:
        self._pad = px(10) + by
        self._inner = self.width - self._pad - px(10)

    def _text(self, place: QRect, text: str, size: int, weight: int, ink: str, flags: int = WRAPPED) -> None:
        self.strokes.append(
            partial(paint_text, rect=place, text=text, size=size, weight=weight, ink=ink, flags=flags)
        )

    def _icon(self, place: QRect, name: str, ink: str) -> None:
        self.strokes.append(partial(paint_icon, rect=place, name=name, ink=colour(ink)))

    def _box(self, place: QRect | QRectF, radius: float, ink: str, alpha: float = 1) -> None:
        self.strokes.append(partial(paint_box, rect=place, radius=radius, fill=colour(ink, alpha)))

    def _heading(self) -> None:
        face, line = self.face, px(22)
        sign = "play" if face.active else "crosshairs" if face.picked else "" if self.portrait else face.icon
        indent = px(25) if sign else 0
        if sign:
            self._icon(
                QRect(self._pad - 1, self._top, px(20), line), sign, "muted" if face.down else "accent"
            )
        room = self._inner - indent - (px(16) if face.has_menu else 0)
        wrapped = text_size(face.name, 15, 700, room)
        name = (
            face.name
            if wrapped.width() <= room + 2 and wrapped.height() <= 2 * line
            else elided(face.name, 15, 700, room)
        )
        height = max(line, text_size(name, 15, 700, room).height())
        self._text(
            QRect(self._pad + indent, self._top, room, height),
            name,
            15,
            700,
            "muted" if face.down else "text",
        )
        self.menu_place = QRect(self.width - px(36), 0, px(36), px(34))
        if face.has_menu:
            self._icon(QRect(self.width - px(24), self._top, px(18), line), "dots-vertical", "muted")
        self._top += height

    def _paragraph(self, text: str) -> None:
        if text:
            height = text_size(text, 12, 400, self._inner).height()
            self._text(QRect(self._pad, self._top, self._inner, height), text, 12, 400, "muted")
            self._top += height + px(2)

    def _bars(self) -> None:
        bars = self._barred_gauges
        left = max((text_size(label, 11, 600).width() for _, label, _, _ in bars), default=0) + px(5)
        right = max((text_size(reading(most, most), 15, 700).width() for *_, most in bars), default=0) + px(
            10
        )
        for index, label, value, most in bars:
            place = self.gauge_places[index] = QRect(self._pad, self._top, self._inner, px(21))
            self._text(place, label, 11, 600, "muted")
            self._text(place, reading(value, most), 15, 700, "text", flags=_RIGHT)
            track = QRectF(
                place.left() + left, place.center().y() - px(3), max(0, self._inner - left - right), px(8)
            )
            share = _share(value, most)
            ink = _health_ink(share) if index == bars[0][0] else "accent"
            self._box(track, px(4), "border")
            if share:
                self._box(
                    QRectF(track.left(), track.top(), max(px(6), track.width() * share), track.height()),
                    px(4),
                    ink,
                )
            self._top += place.height()

    def _chips(self, badges: Sequence[tuple[str, str, str]]) -> None:
        line = px(_CHIP)
        for index, label, value in self._numbers:
            figure = text_size(say(value), 13, 700).width()
            place = self.gauge_places[index] = self._next_chip(
                text_size(label, 11).width() + figure + px(9), line
            )
            self._box(place, 5, "raised")
            inside = place.adjusted(px(4), 0, -px(4), 0)
            self._text(inside, elided(label, 11, 400, inside.width() - figure), 11, 400, "muted")
            self._text(inside, say(value), 13, 700, "text", flags=_RIGHT)
        for label, icon, ink in badges:
            indent = px(16) if icon else 0
            place = self._next_chip(text_size(label, 12, 600).width() + indent + px(10), line)
            self._box(place, 5, ink, 0.16)
            if icon:
                self._icon(QRect(place.left() + px(4), place.top(), px(14), line), icon, ink)
            words = place.adjusted(indent, 0, 0, 0)
            self._text(words, elided(label, 12, 600, words.width() - px(6)), 12, 600, ink, flags=CENTRED)

    def _next_chip(self, width: int, height: int) -> QRect:
        width = min(width, self._inner)
        if self._left + width > self._pad + self._inner:
            self._left = self._pad
            self._top += height + px(3)
        place = QRect(self._left, self._top, width, height)
        self._left += width + px(3)
        return place


@lru_cache(maxsize=64)
def _laid_out(face: CardFace, width: int, _theme: Theme) -> CardLayout:
    """A card takes the same few faces again as the turn goes round."""
    return CardLayout(face, width)
