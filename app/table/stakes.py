"""The choices that the story waits for, as cards: who tries, the chance, the price and the risk."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from app.frame.context import Context
from app.widgets.clock import Clock
from app.widgets.controls import ENTER_KEYS, Label
from app.widgets.flow import FlowOf
from app.widgets.layout import STRETCH, column, row
from app.widgets.painting import paint_box, smooth_painter
from app.widgets.pictures import Portrait
from app.widgets.theme import blend, colour
from app.wording import say, tr
from core.base.message import Msg
from core.content.drawings import emblem
from core.engine.actions import Stakes, Step

_NUMBERED = 9


def chance_of(stakes: Stakes) -> Msg | None:
    return None if stakes.chance is None else Msg("shell.stakes.chance", chance=stakes.chance)


def price_of(stakes: Stakes) -> Msg | None:
    return Msg("shell.stakes.price", costs=list(stakes.price)) if stakes.price else None


def risk_of(stakes: Stakes) -> Msg | None:
    risk = "shell.stakes.at_stake" if stakes.clock else "shell.stakes.risk"
    return Msg(risk, costs=list(stakes.risk)) if stakes.risk else None


class StakeCard(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self._take: Callable[[], object] = lambda: None
        self._highlighted = self._blocked = False
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.picture, self.clock = Portrait(52), Clock(38)
        self.title, self.key = Label(role="heading"), Label(role="key", wrap=False)
        self.who, self.chance = Label(role="detail"), Label(role="chance", wrap=False)
        self.about, self.price, self.risk = Label(role="detail"), Label(role="price"), Label(role="risk")
        self.votes = Label(role="strong")
        heading = row(self.picture, (self.title, 1), self.clock, spacing=9)
        foot = row(self.key, (self.who, 1), self.chance, spacing=7)
        foot.setAlignment(self.key, Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(
            column(
                heading, self.about, self.price, self.risk, self.votes, STRETCH, foot, spacing=3, margin=10
            )
        )
        for child in self.findChildren(QWidget):
            child.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.clicked.connect(self._pressed)

    def set(
        self, step: Step, take: Callable[[], object], number: int, highlighted: bool, controls: bool
    ) -> None:
        stakes, self._take = step.stakes, take
        assert stakes
        self.title.set(step.label)
        keys = [str(number)] * (number <= _NUMBERED) + [tr("shell.space")] * (highlighted and controls)
        self.key.set_or_hide(" · ".join(keys))
        self.picture.set(None, emblem(stakes.drawing, "sword-cross"))
        self.picture.setVisible(bool(stakes.drawing))
        self.clock.set(*stakes.clock or (0, 1))
        self.clock.setVisible(stakes.clock is not None)
        self.who.set(stakes.who)
        self.who.set_role("risk" if stakes.fight else "detail")
        self.chance.set_or_hide(chance_of(stakes))
        self.about.set_or_hide(step.blocked or say(stakes.text, "dots"))
        self.price.set_or_hide(price_of(stakes))
        self.risk.set_or_hide(risk_of(stakes))
        self.title.set_role("spent" if step.blocked else "heading")
        self.setAccessibleName(self.title.text())
        details = (self.who, self.chance, self.about, self.price, self.risk)
        self.setAccessibleDescription(". ".join(label.text() for label in details if label.text()))
        if (highlighted, bool(step.blocked)) != (self._highlighted, self._blocked):
            self._highlighted, self._blocked = highlighted, bool(step.blocked)
            self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        fill = (
            blend("accent", "panel", 0.14) if self._highlighted else "window" if self._blocked else "raised"
        )
        fill = blend("text", fill, 0.06) if self.underMouse() else fill
        edge = "text" if self.hasFocus() else "accent" if self._highlighted else "border"
        with smooth_painter(self) as painter:
            paint_box(painter, self.rect(), 10, colour(fill), colour(edge), 1 if edge == "border" else 2)

    def _pressed(self) -> None:
        self._take()


class StakeCards(FlowOf[StakeCard]):
    def __init__(self, context: Context, controls: bool = True) -> None:
        super().__init__(StakeCard, spacing=8, cell=215 if controls else 185)
        self._context, self._controls = context, controls
        self._places: list[int] = []
        context.votes_changed.connect(self._show_votes)

    def set(self, steps: Sequence[Step]) -> None:
        """Those that have stakes. Space takes the first step of all."""
        staked = [step for step in steps if step.stakes]
        for number, (card, step) in enumerate(zip(self.take(len(staked)), staked, strict=True), 1):
            card.set(step, partial(self._context.take, step), number, step is steps[0], self._controls)
        self._places = [place for place, step in enumerate(steps) if step.stakes]
        self._show_votes()

    def key(self, event: QKeyEvent) -> bool:
        card = {str(number): one for number, one in enumerate(self.shown, 1)}.get(event.text())
        if card:
            card.click()
        return card is not None

    def _show_votes(self) -> None:
        for card, place in zip(self.shown, self._places, strict=True):
            names = self._context.votes.get(place)
            card.votes.set_or_hide(Msg("phones.votes", names=names) if names else None)
