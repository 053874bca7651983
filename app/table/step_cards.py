"""The steps that come as cards, in one row."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from app.frame.context import Context
from app.widgets.controls import ENTER_KEYS
from app.widgets.icons import paint_icon
from app.widgets.layout import Pool, row
from app.widgets.live import plain_tip
from app.widgets.painting import elided, paint_box, paint_text, smooth_painter, text_size
from app.widgets.theme import blend, colour, px
from app.wording import say
from core.engine.actions import Step
from core.engine.answers import Select
from core.engine.position import Position
from core.engine.roll import Roll

HEIGHT = 72
_WIDEST, _NARROWEST, _ROOM_FOR_ICON = 165, 30, 104
_SIZES = (12, 11, 10)
_LINE = int(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
_PARAGRAPH = int(Qt.AlignmentFlag.AlignTop) | int(Qt.TextFlag.TextWordWrap)
_ARROWS = {Qt.Key.Key_Left: False, Qt.Key.Key_Right: True}


class Face(NamedTuple):
    icon: str = ""
    title: str = ""
    effect: str = ""
    marks: tuple[tuple[str, str], ...] = ()
    note: str = ""
    dimmed: bool = False
    selected: bool = False

    def draw(self, painter: QPainter, rect: QRect, hovered: bool, focused: bool) -> None:
        fill = blend("accent", "panel", 0.22) if self.selected else "panel" if self.dimmed else "raised"
        edge = "text" if focused else "accent" if self.selected else "border"
        fill = blend("text", fill, 0.1) if hovered else fill
        paint_box(painter, rect, 8, colour(fill), colour(edge), 2 if focused or self.selected else 1)
        ink, inside = "muted" if self.dimmed else "text", rect.adjusted(px(6), px(3), -px(4), -px(3))
        title, effect, note, marks = (
            QRect(inside.x(), inside.y() + line * inside.height() // 4, inside.width(), inside.height() // 4)
            for line in range(4)
        )
        spare = title.width() - text_size(self.title, 12, 700).width()
        if self.icon and rect.width() >= px(_ROOM_FOR_ICON) and spare >= px(18):
            paint_icon(
                painter, QRect(title.x(), title.y(), px(15), title.height()), self.icon, colour("accent")
            )
            title.adjust(px(18), 0, 0, 0)
        if self.note:
            _write(painter, note, self.note, 600, "warning")
        elif spare < 0 and " " in self.title:
            title, effect = title.united(effect), note
        else:
            effect = effect.united(note)
        _write(painter, title, self.title, 700, ink)
        _write(painter, effect, self.effect, 400, ink)
        for icon, figure in self.marks:
            paint_icon(painter, QRect(marks.x(), marks.y(), px(13), marks.height()), icon, colour("muted"))
            marks.adjust(px(14), 0, 0, 0)
            paint_text(painter, marks, figure, 12, 600, ink, _LINE)
            marks.adjust(text_size(figure, 12, 600).width() + px(3), 0, 0, 0)


def _write(painter: QPainter, place: QRect, text: str, weight: int, ink: str) -> None:
    """Words are cut only when smaller type does not hold them either."""
    for size in _SIZES:
        widest = max((text_size(word, size, weight).width() for word in text.split()), default=0)
        if (
            widest <= place.width()
            and text_size(text, size, weight, place.width()).height() <= place.height()
        ):
            paint_text(painter, place, text, size, weight, ink, _PARAGRAPH)
            return
    paint_text(painter, place, elided(text, size, weight, place.width()), size, weight, ink, _PARAGRAPH)


class StepButton(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.face = Face()
        self._on_click: Callable[[], object] = lambda: None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: self._on_click())

    def set(self, step: Step, selected: bool, on_click: Callable[[], object]) -> None:
        card, self._on_click = step.card, on_click
        assert card is not None
        marks = tuple((icon, say(figure)) for icon, figure in card.marks)
        title, note = say(card.title), say(card.note or "")
        face = Face(step.icon, title, say(card.effect), marks, note, bool(step.blocked), selected)
        details = "\n".join(say(line) for line in (step.label, step.hint, step.blocked) if line)
        if (face, details) != (self.face, self.accessibleDescription()):
            self.face = face
            self.setAccessibleName(title)
            self.setAccessibleDescription(details)
            self.setToolTip(plain_tip(details))
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(_WIDEST), px(HEIGHT))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(_NARROWEST), px(HEIGHT))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self.click()
        elif event.key() in _ARROWS:
            self.focusNextPrevChild(_ARROWS[Qt.Key(event.key())])
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self.face.draw(painter, self.rect(), self.underMouse(), self.hasFocus())


class StepCards(QWidget):
    """Hidden while there are none. The cards narrow so that they always make one row."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._row = row(spacing=4)
        self._row.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self._pool = Pool(self._append, StepButton)
        self.setLayout(self._row)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        # The first holds the place of them all in the order of the Tab key.
        self._pool.take(1)

    @property
    def shown(self) -> list[StepButton]:
        return self._pool.shown

    def set(self, position: Position[Any]) -> None:
        steps = [step for step in position.steps if step.card]
        selectors = position.prompt.selectors if isinstance(position.prompt, Roll) else ()
        open_options = {
            (one.key, option.id) for one in selectors for option in one.options if not option.blocked
        }
        for button, step in zip(self._pool.take(len(steps)), steps, strict=True):
            selects = step.card and step.card.selects
            if selects and selects in open_options:
                chosen = any((one.key, one.selected) == selects for one in selectors)
                button.set(step, chosen, partial(self._context.answer, Select(*selects)))
            else:
                button.set(step, step.call == position.steps[0].call, partial(self._context.take, step))
        self.setVisible(bool(steps))

    def focus_first(self) -> None:
        self.shown[0].setFocus()

    def _append(self, button: StepButton) -> None:
        earlier = self.findChildren(StepButton)
        self._row.addWidget(button)
        if earlier:
            self.setTabOrder(earlier[-1], button)
