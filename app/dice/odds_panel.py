"""The exact odds of the formula in the tray."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget
from shiboken6 import isValid

from app.frame.context import Context
from app.widgets.background import in_background
from app.widgets.controls import Label, Number, Picker
from app.widgets.layout import boxed, column, row
from app.widgets.live import follow, named
from app.widgets.painting import paint_box, paint_text, smooth_painter
from app.widgets.theme import colour, px
from app.wording import say
from core.base.message import Msg, Refusal
from core.dice.die import Edge
from core.dice.notation import parse
from core.dice.odds import Bar, Odds, odds
from core.dice.reading import odds_summary
from core.dice.tree import SkillRoll

Wanted = tuple[str, Edge, bool]  # a readable formula, its edge, and whether lower is better

_PAUSE_MS = 120
_MOST_BARS = 48
_LARGEST = 2**31 - 1  # that a spin box holds


class Histogram(QWidget):
    picked = Signal(object)  # a bar

    def __init__(self) -> None:
        super().__init__()
        self.bars: list[Bar] = []
        self._lit = range(0)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        follow(named(self, Msg("dice.odds")), "size", lambda widget: widget.updateGeometry())

    def set(self, bars: list[Bar], lit: range) -> None:
        self.bars, self._lit = bars, lit
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(100), px(62))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.bars:
            place = int(event.position().x() * len(self.bars) / self.width())
            self.picked.emit(self.bars[min(place, len(self.bars) - 1)])

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.bars:
            return
        floor, step = self.height() - px(14), self.width() / len(self.bars)
        tallest = max(bar.chance for bar in self.bars)
        with smooth_painter(self) as painter:
            for place, bar in enumerate(self.bars):
                height = max(floor * bar.chance / tallest, 1) if bar.chance else 0
                ink = colour("accent") if bar.low in self._lit else colour("muted", 0.45)
                paint_box(painter, QRectF(place * step, floor - height, step - 1, height), 1.5, ink)
            axis = QRect(0, floor, self.width(), px(14))
            for total, side in (
                (self.bars[0].low, Qt.AlignmentFlag.AlignLeft),
                (self.bars[-1].high, Qt.AlignmentFlag.AlignRight),
            ):
                paint_text(painter, axis, say(total), 11, 400, "muted", int(side))


class OddsPanel(QWidget):
    """Works on one formula at a time, off the window's thread."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._wanted: Wanted | None = None
        self._working = False
        self.odds: Odds | None = None
        self._bars: list[Bar] = []
        self.summary = Label(role="small")
        self.histogram = Histogram()
        self.histogram.picked.connect(self._pick)
        sides = [(False, Msg("dice.at_least")), (True, Msg("dice.at_most"))]
        self.at_most = Picker(Msg("dice.bound"), sides, lambda _: self._show_chance())
        self.target = Number(Msg("dice.target"), -_LARGEST, _LARGEST, on_change=lambda _: self._show_chance())
        self.target.setKeyboardTracking(True)
        self.target.setMinimumWidth(60)
        self.chance = Label(role="strong", wrap=False)
        self._figures = boxed(
            column(self.histogram, row(self.at_most, (self.target, 1), self.chance), spacing=3)
        )
        self.setLayout(column(self.summary, self._figures, spacing=3))
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._start)
        self._show_nothing(Msg("dice.empty"))

    def want(self, wanted: Wanted | None) -> None:
        if wanted == self._wanted:
            return
        self._wanted = wanted
        if wanted is None:
            self._show_nothing(Msg("dice.empty"))
        else:
            # The old figures keep their place, so that the tray does not jump with each key.
            self.summary.set(Msg("dice.working"))
            self.odds = None
            self.chance.set("")
            self.histogram.set([], range(0))
            self._pause.start()

    def _start(self) -> None:
        if self._wanted and not self._working:
            self._working = True
            self._context.spawn(self._work(self._wanted))

    async def _work(self, wanted: Wanted) -> None:
        try:
            found = await in_background(lambda _: _odds_or_reason(wanted))
        finally:
            self._working = False
        if not isValid(self) or self._wanted is None:
            return
        if wanted != self._wanted:
            self._start()
        elif isinstance(found, Msg):
            self._show_nothing(found)
        else:
            self._show(wanted, *found)

    def _show(self, wanted: Wanted, found: Odds, bars: list[Bar]) -> None:
        formula, self.odds, self._bars = parse(wanted[0]), found, bars
        self.summary.set(odds_summary(formula, found))
        self.at_most.select(wanted[2])
        if isinstance(formula.root, SkillRoll):
            self.target.set(formula.root.succeeds[-1])
        elif not found.lowest < self.target.value() <= found.highest:
            self._aim(round(found.mean))
        self._figures.show()
        self._show_chance()

    def _show_nothing(self, reason: Msg) -> None:
        self.odds = None
        self.summary.set(reason)
        self._figures.hide()

    def _show_chance(self) -> None:
        if self.odds:
            target = self.target.value()
            low, high = (self.odds.lowest, target) if self.at_most.key else (target, self.odds.highest)
            self.chance.set(self.odds.between(low, high))
            self.histogram.set(self._bars, range(low, high + 1))

    def _pick(self, bar: Bar) -> None:
        self._aim(bar.high if self.at_most.key else bar.low)
        self._show_chance()

    def _aim(self, total: int) -> None:
        self.target.set(max(-_LARGEST, min(total, _LARGEST)))


def _odds_or_reason(wanted: Wanted) -> tuple[Odds, list[Bar]] | Msg:
    try:
        found = odds(*wanted)
    except Refusal as refusal:
        return refusal.reason
    return found, found.bars(_MOST_BARS)
