"""Where everything on a figure's card goes."""

from collections.abc import Callable
from dataclasses import dataclass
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

    def in_brief(self) -> "CardFace":
        """The name, the bars and the conditions. With no bar, the numbers stay."""
        bars = tuple(gauge for gauge in self.gauges if gauge[2] is not None)
        return self._replace(caption="", description="", gauges=bars or self.gauges)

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


@dataclass
class CardLayout:
    face: CardFace
    width: int

    def __post_init__(self) -> None:
        self.strokes: list[Callable[[QPainter], object]] = []
        self.gauge_places: dict[int, QRect] = {}
        face, self._top = self.face, px(7)
        barred = any(most is not None for *_, most in face.gauges)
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
        self._chips()
        self._paragraph(face.description)
        self.height = max(self._top, below) + px(6)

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
        bars = [
            (i, label, value, most)
            for i, (label, value, most) in enumerate(self.face.gauges)
            if most is not None
        ]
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
            share = min(1, max(0, value / most)) if most > 0 else 0
            ink = (
                "accent"
                if index != bars[0][0]
                else "good"
                if share > 0.5
                else "warning"
                if share > 0.25
                else "bad"
            )
            self._box(track, px(4), "border")
            if share:
                self._box(
                    QRectF(track.left(), track.top(), max(px(6), track.width() * share), track.height()),
                    px(4),
                    ink,
                )
            self._top += place.height()

    def _chips(self) -> None:
        numbers = [
            (i, label, value) for i, (label, value, most) in enumerate(self.face.gauges) if most is None
        ]
        if not numbers and not self.face.badges:
            return
        self._left, line = self._pad, px(19)
        self._top += px(2)
        for index, label, value in numbers:
            figure = text_size(say(value), 13, 700).width()
            place = self.gauge_places[index] = self._next_chip(
                text_size(label, 11).width() + figure + px(9), line
            )
            self._box(place, 5, "raised")
            inside = place.adjusted(px(4), 0, -px(4), 0)
            self._text(inside, elided(label, 11, 400, inside.width() - figure), 11, 400, "muted")
            self._text(inside, say(value), 13, 700, "text", flags=_RIGHT)
        for label, icon, ink in self.face.badges:
            indent = px(16) if icon else 0
            place = self._next_chip(text_size(label, 12, 600).width() + indent + px(10), line)
            self._box(place, 5, ink, 0.16)
            if icon:
                self._icon(QRect(place.left() + px(4), place.top(), px(14), line), icon, ink)
            words = place.adjusted(indent, 0, 0, 0)
            self._text(words, elided(label, 12, 600, words.width() - px(6)), 12, 600, ink, flags=CENTRED)
        self._top += line + px(3)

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
