"""Who acts now and next, and everyone's phases across the twelve segments."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from app.shell.context import Context
from app.shell.page import View
from app.widgets.controls import Label
from app.widgets.layout import column
from app.widgets.live import named, plain_tip
from app.widgets.painting import CENTRED, paint_box, paint_text, smooth_painter
from app.widgets.theme import Theme, blend, colour, px, theme
from app.wording import say, tr
from core.games.hero.fighter import Fighter, find
from core.games.hero.order import LAST_SEGMENT, by_dexterity, phases, upcoming
from core.games.hero.state import Fight, Opponent, State
from core.message import Msg

_NEXT_SHOWN = 3
_CHIP, _HEIGHT, _HEAD, _PAD = 23, 19, 14, 2


class Chip(NamedTuple):
    initials: str
    tip: str
    hero: bool
    now: bool
    done: bool


class Segment(NamedTuple):
    number: int | None  # None in simple order
    current: bool
    chips: list[Chip]


class SpeedChart(View):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.line = Label(role="small")
        self.strip = Strip()
        self.setLayout(column(self.strip, self.line, spacing=3))

    def refresh(self) -> None:
        state: State = self.context.party.state
        self.setVisible(state.fight is not None)
        if state.fight is None:
            return
        now = find(state, state.fight.acting)
        coming = [phase.fighter.name for phase in islice(upcoming(state), _NEXT_SHOWN)]
        self.line.set(
            Msg("hero.now_and_next", now=now.name, next=coming)
            if now
            else Msg("hero.first_to_act", next=coming)
        )
        self.strip.set(list(_segments(state, state.fight)))
        self.strip.setAccessibleDescription(self.line.text())


def _segments(state: State, fight: Fight) -> Iterator[Segment]:
    fighters = [(one, phases(one), _initials(one), _tip(one)) for one in by_dexterity(state) if one.able]
    simple = state.switches.simple_order
    for number in (LAST_SEGMENT,) if simple else range(1, LAST_SEGMENT + 1):
        current = number == fight.segment
        chips = [
            Chip(
                initials,
                tip,
                one.is_hero,
                now=current and one.id == fight.acting,
                done=number < fight.segment or (current and one.id in fight.acted),
            )
            for one, own, initials, tip in fighters
            if number in own
        ]
        yield Segment(None if simple else number, current, chips)


def _initials(fighter: Fighter) -> str:
    who = fighter.who
    name = say(who.name)
    return f"{name[:1]}{who.number}" if isinstance(who, Opponent) and who.number else name[:2]


def _tip(fighter: Fighter) -> str:
    return tr("hero.chart_tip", name=fighter.name, dex=fighter.value("DEX"), spd=fighter.value("SPD"))


class Strip(QWidget):
    """A segment is as wide as its phases need. The party's chips are round, and the opponents' square."""

    def __init__(self) -> None:
        super().__init__()
        self.segments: list[Segment] = []
        self._counts: tuple[int, ...] = ()
        self._drawn: object = None
        named(self, Msg("hero.speed_chart"))
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def set(self, segments: list[Segment]) -> None:
        before, self.segments = self._counts, segments
        self._counts = tuple(len(one.chips) for one in segments)
        if self._counts != before or self.height() != self.heightForWidth(self.width()):
            self.updateGeometry()
        if self._drawn != (segments, theme()):
            self._drawn = (segments, theme())
            self.update()

    def heightForWidth(self, width: int) -> int:
        rows, _ = _fit(self._counts, width, px(_CHIP))
        return self._head + rows * px(_HEIGHT + 1) + 2 * _PAD

    def sizeHint(self) -> QSize:
        return QSize(px(200), self.heightForWidth(self.width()))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            chips = (pair for _, _, placed in self._placed() for pair in placed)
            tip = next(
                (chip.tip for chip, rect in chips if rect.contains(event.pos())), tr("hero.speed_chart")
            )
            QToolTip.showText(event.globalPos(), plain_tip(tip), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            for segment, box, chips in self._placed():
                fill = blend("accent", "panel", 0.16) if segment.current else "panel"
                paint_box(painter, box, 5, colour(fill), colour("accent" if segment.current else "border"))
                if segment.number:
                    head = QRect(box.left(), 1, box.width(), self._head)
                    weight, ink = (700, "accent") if segment.current else (400, "muted")
                    paint_text(painter, head, str(segment.number), 11, weight, ink, CENTRED)
                for chip, rect in chips:
                    look = chip._replace(tip="")
                    painter.drawPixmap(rect.topLeft(), _chip_picture(look, theme(), self.devicePixelRatioF()))

    @property
    def _head(self) -> int:
        return px(_HEAD) if len(self.segments) > 1 else _PAD

    def _placed(self) -> Iterator[tuple[Segment, QRect, list[tuple[Chip, QRect]]]]:
        rows, widths = _fit(self._counts, self.width(), px(_CHIP))
        spare, left = (self.width() + _PAD - sum(widths)) / max(len(widths), 1), 0.0
        for segment, width in zip(self.segments, widths, strict=True):
            box = QRect(round(left), 0, round(width + spare) - _PAD, self.heightForWidth(self.width()))
            across = max(-(-len(segment.chips) // rows), 1)
            start = box.left() + (box.width() - across * px(_CHIP)) // 2 + 1
            places = (divmod(index, across) for index in range(len(segment.chips)))
            rects = [
                QRect(
                    start + x * px(_CHIP), self._head + _PAD + y * px(_HEIGHT + 1), px(_CHIP) - 1, px(_HEIGHT)
                )
                for y, x in places
            ]
            yield segment, box, list(zip(segment.chips, rects, strict=True))
            left += width + spare


@lru_cache(maxsize=64)
def _fit(counts: tuple[int, ...], width: int, chip: int) -> tuple[int, list[int]]:
    """The fewest rows of chips that fit, and each segment's width then."""
    for rows in range(1, max((1, *counts)) + 1):
        widths = [max(-(-count // rows) * chip, chip // 2) + 3 * _PAD for count in counts]
        if sum(widths) <= width:
            break
    return rows, widths


@lru_cache(maxsize=256)
def _chip_picture(chip: Chip, _theme: Theme, ratio: float) -> QPixmap:
    """Kept, because the whole chart is redrawn at every phase."""
    rect = QRect(0, 0, px(_CHIP) - 1, px(_HEIGHT))
    picture = QPixmap(rect.size() * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _paint_chip(painter, chip, rect)
    return picture


def _paint_chip(painter: QPainter, chip: Chip, rect: QRect) -> None:
    side = "accent" if chip.hero else "bad"
    fill = side if chip.now else blend(side, "panel", 0.13 if chip.done else 0.36)
    ink = "on_accent" if chip.now else "muted" if chip.done else "text"
    radius = rect.height() / 2 if chip.hero else 3
    paint_box(painter, rect, radius, colour(fill), colour("text") if chip.now else None, 1.5)
    paint_text(painter, rect, chip.initials, 11, 700 if chip.now else 600, ink, CENTRED)
