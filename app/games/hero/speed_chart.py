"""Who acts now and next, and everyone's phases across the twelve segments."""

from collections.abc import Iterator
from itertools import islice, zip_longest
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QRect
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from app.frame.context import Context
from app.frame.page import SceneWidget
from app.widgets.controls import Label
from app.widgets.layout import column
from app.widgets.live import named, plain_tip
from app.widgets.painting import CENTRED, paint_box, paint_text, smooth_painter
from app.widgets.theme import blend, colour, px
from app.wording import say, tr
from core.base.message import Msg
from core.games.hero.fight.fighter import Fighter, find
from core.games.hero.fight.order import LAST_SEGMENT, by_dexterity, phases, upcoming
from core.games.hero.state import Fight, Opponent, State

_NEXT_SHOWN = 3
_CHIP, _HEIGHT, _HEAD, _PAD = 23, 19, 14, 2


class Chip(NamedTuple):
    initials: str
    hero: bool
    now: bool
    done: bool

    def draw(self, painter: QPainter, rect: QRect) -> None:
        side = "accent" if self.hero else "bad"
        fill = side if self.now else blend(side, "panel", 0.13 if self.done else 0.36)
        ink = "on_accent" if self.now else "muted" if self.done else "text"
        radius = rect.height() / 2 if self.hero else 3
        paint_box(painter, rect, radius, colour(fill), colour("text") if self.now else None, 1.5)
        paint_text(painter, rect, self.initials, 11, 700 if self.now else 600, ink, CENTRED)


class Segment(NamedTuple):
    number: int | None  # None in simple order
    current: bool
    chips: tuple[Chip, ...]
    tips: tuple[str, ...]


class Chart(NamedTuple):
    """A segment is as wide as its phases need. The party's chips are round, and the opponents' square."""

    segments: tuple[Segment, ...]

    def height(self, width: int) -> int:
        return self._head + self._fit(width)[0] * px(_HEIGHT + 1) + 2 * _PAD

    def tip_at(self, point: QPoint, width: int) -> str | None:
        tips = (pair for one, _, rects in self.placed(width) for pair in zip(one.tips, rects, strict=True))
        return next((tip for tip, rect in tips if rect.contains(point)), None)

    def draw(self, painter: QPainter, width: int, exposed: QRegion) -> None:
        for segment, box, rects in self.placed(width):
            if not exposed.intersects(box):
                continue
            fill = blend("accent", "panel", 0.16) if segment.current else "panel"
            paint_box(painter, box, 5, colour(fill), colour("accent" if segment.current else "border"))
            if segment.number:
                head = QRect(box.left(), 1, box.width(), self._head)
                weight, ink = (700, "accent") if segment.current else (400, "muted")
                paint_text(painter, head, str(segment.number), 11, weight, ink, CENTRED)
            for chip, place in zip(segment.chips, rects, strict=True):
                chip.draw(painter, place)

    @property
    def _head(self) -> int:
        return px(_HEAD) if len(self.segments) > 1 else _PAD

    def _fit(self, width: int) -> tuple[int, list[int]]:
        """The fewest rows of chips that fit, and each segment's width then."""
        counts, chip = [len(one.chips) for one in self.segments], px(_CHIP)
        for rows in range(1, max((1, *counts)) + 1):
            widths = [max(-(-count // rows) * chip, chip // 2) + 3 * _PAD for count in counts]
            if sum(widths) <= width:
                break
        return rows, widths

    def placed(self, width: int) -> Iterator[tuple[Segment, QRect, list[QRect]]]:
        (rows, widths), height = self._fit(width), self.height(width)
        spare, left = (width + _PAD - sum(widths)) / max(len(widths), 1), 0.0
        top, chip, line = self._head + _PAD, px(_CHIP), px(_HEIGHT + 1)
        for segment, wide in zip(self.segments, widths, strict=True):
            box = QRect(round(left), 0, round(wide + spare) - _PAD, height)
            across = max(-(-len(segment.chips) // rows), 1)
            start = box.left() + (box.width() - across * chip) // 2 + 1
            places = (divmod(index, across) for index in range(len(segment.chips)))
            yield (
                segment,
                box,
                [QRect(start + x * chip, top + y * line, chip - 1, px(_HEIGHT)) for y, x in places],
            )
            left += wide + spare


class Strip(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.chart = Chart(())
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        named(self, Msg("hero.speed_chart"))

    def set(self, chart: Chart) -> None:
        before, now = list(self.chart.placed(self.width())), list(chart.placed(self.width()))
        self.chart = chart
        for old, new in zip_longest(before, now):
            if old != new:
                for _, box, _ in filter(None, (old, new)):
                    self.update(box)
        if chart.height(self.width()) != self.height():
            self.updateGeometry()

    def heightForWidth(self, width: int) -> int:
        return self.chart.height(width)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self.chart.draw(painter, self.width(), event.region())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            tip = self.chart.tip_at(event.pos(), self.width()) or tr("hero.speed_chart")
            QToolTip.showText(event.globalPos(), plain_tip(tip), self)
            return True
        return super().event(event)


class SpeedChart(SceneWidget):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.strip, self.line = Strip(), Label(role="small")
        self.setLayout(column(self.strip, self.line, spacing=3))

    def refresh(self) -> None:
        state = self.context.party.position.state
        self.setVisible(state.fight is not None)
        if state.fight is None:
            return
        self.strip.set(Chart(tuple(_segments(state, state.fight))))
        now = find(state, state.fight.acting)
        coming = [phase.fighter.name for phase in islice(upcoming(state), _NEXT_SHOWN)]
        line = (
            tr("hero.now_and_next", now=now.name, next=coming)
            if now
            else tr("hero.first_to_act", next=coming)
        )
        self.line.set(line)


def _segments(state: State, fight: Fight) -> Iterator[Segment]:
    fighters = [(one, phases(one), _initials(one), _tip(one)) for one in by_dexterity(state) if one.able]
    simple = state.switches.simple_order
    for number in (LAST_SEGMENT,) if simple else range(1, LAST_SEGMENT + 1):
        current = number == fight.segment
        acting = [(one, initials, tip) for one, own, initials, tip in fighters if number in own]
        chips = tuple(
            Chip(
                initials,
                one.is_hero,
                now=current and one.id == fight.acting,
                done=number < fight.segment or (current and one.id in fight.acted),
            )
            for one, initials, _ in acting
        )
        yield Segment(None if simple else number, current, chips, tuple(tip for *_, tip in acting))


def _initials(fighter: Fighter) -> str:
    who = fighter.who
    name = say(who.name)
    return f"{name[:1]}{who.number}" if isinstance(who, Opponent) and who.number else name[:2]


def _tip(fighter: Fighter) -> str:
    return tr("hero.chart_tip", name=fighter.name, dex=fighter.value("DEX"), spd=fighter.value("SPD"))
