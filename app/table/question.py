"""One question at a time. Any page can hold this panel, and pass it the keys."""

from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.frame.context import Context
from app.frame.page import Command
from app.table.choice_input import ChoiceInput, TypedInput
from app.table.roll_input import RollInput
from app.table.roll_options import SELECTOR_KEYS, RollOptions
from app.table.steps import Steps
from app.widgets.frame import paint_frame
from app.widgets.live import named
from app.widgets.painting import text_size
from app.widgets.plan import Piece, Plan, Stage
from app.widgets.theme import px
from app.widgets.words import DISPLAY, LARGE, STORY, TITLE, WordsLabel
from app.wording import say
from core.base.message import Msg, Value
from core.engine.answers import Answer, Default
from core.engine.moment import Moment
from core.engine.position import Position
from core.engine.prompts import Amount, Choice, Prompt, Question
from core.engine.roll import Roll

_COMMAND_MODIFIERS = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)
_MARGIN, _SPACING = 13, 7


class QuestionPanel(QWidget):
    """Its page plans it, calls `take_keys`, hands unused key presses to `key`, and lists `commands`."""

    changed = Signal()  # half an answer was entered, and it needs a new plan
    typed_in = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._shown: Position[Any] | None = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        named(self, Msg("shell.question"))
        self.title, self.lines, self.hint = WordsLabel(), WordsLabel(), WordsLabel()
        self._stage = Stage(self, self.title, self.lines, self.hint)
        # Made in the order of the Tab key.
        self.options = RollOptions(context, self)
        self.roll = RollInput(context, self, self.changed.emit)
        self.choice = ChoiceInput(context, self, self.changed.emit)
        self.typed = TypedInput(context, self)
        self.steps = Steps(context, self)
        for field in (self.roll.field, self.typed.field):
            field.textChanged.connect(self.typed_in)

    def plan(self, moment: Moment[Any], width: int) -> Plan:
        plan, prompt = Plan(width, _MARGIN, _SPACING), moment.position.prompt
        fresh = self._is_new(moment.position)
        if prompt is None:
            self.steps.add_highlighted(plan, moment)
        else:
            self._add_words(plan, prompt)
        if isinstance(prompt, Roll):
            self.options.add_to(plan, prompt)
            self.roll.add_to(plan, prompt, fresh)
        elif isinstance(prompt, Choice):
            self.choice.add_to(plan, prompt, fresh)
        elif isinstance(prompt, Amount | Question):
            self.typed.add_to(plan, prompt)
        self.steps.add_others(plan, moment)
        return plan

    def piece(self, moment: Moment[Any], plan: Plan) -> Piece:
        prompt = moment.position.prompt
        dress = partial(self._show, moment.position, plan, say(prompt.title) if prompt else "")
        return Piece(self, dress, drawings=plan.drawings)

    def likely_answers(self) -> list[Answer]:
        """What one more key could enter, the likeliest first."""
        prompt = self._prompt
        if isinstance(prompt, Roll):
            return [*self.roll.likely_answers(prompt), *self.options.answers_by_key(prompt).values()]
        if isinstance(prompt, Choice):
            return self.choice.likely_answers(prompt)
        return self.typed.likely_answers(prompt) if isinstance(prompt, Amount | Question) else [Default()]

    def take_keys(self) -> None:
        (self.typed.field if isinstance(self._prompt, Amount | Question) else self).setFocus()

    def key(self, event: QKeyEvent) -> bool:
        """Tells whether the key was the panel's. A key held down acts once."""
        if event.modifiers() & _COMMAND_MODIFIERS or event.isAutoRepeat():
            return False
        prompt = self._prompt
        if event.key() == Qt.Key.Key_Space:
            self._proceed(prompt)
            return True
        if event.key() == Qt.Key.Key_Down and self.hasFocus():
            self.steps.focus_first()
            return True
        if isinstance(prompt, Roll):
            return self.roll.key(event, prompt) or self.options.key(event, prompt)
        return isinstance(prompt, Choice) and self.choice.key(event, prompt)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # A scroll area round the panel would take the arrow before the page saw it.
        event.setAccepted(event.key() == Qt.Key.Key_Down and self.key(event))

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_frame(self, radius=14, edge="accent", thickness=2)

    def commands(self) -> list[Command]:
        return [
            Command(Msg("shell.key.next"), None, ["Space"]),
            Command(Msg("shell.key.dice"), None, ["1–6"]),
            Command(Msg("shell.key.selectors"), None, list(SELECTOR_KEYS)),
            Command(Msg("shell.edge.advantage"), None, ["A"]),
            Command(Msg("shell.edge.disadvantage"), None, ["D"]),
            Command(Msg("shell.key.other_steps"), None, ["Down"]),
            Command(Msg("shell.key.escape"), None, ["Esc"]),
        ]

    @property
    def _prompt(self) -> Prompt | None:
        return self._context.party.position.prompt

    def _is_new(self, position: Position[Any]) -> bool:
        # A tray roll or a note must not wipe what is half typed for the same question.
        shown = self._shown
        return position is not shown and not (shown and position.busy and position.pending == shown.pending)

    def _show(self, position: Position[Any], plan: Plan, title: str) -> None:
        fresh, self._shown = self._is_new(position), position
        had_keys = self.isAncestorOf(self.window().focusWidget() or self.window())
        if fresh:
            for part in (self.roll, self.choice, self.typed):
                part.forget()
        self.setAccessibleDescription(title)
        self._stage.perform(plan)
        if fresh and (had_keys or isinstance(position.prompt, Amount | Question)) and self.isVisible():
            self.take_keys()

    def _proceed(self, prompt: Prompt | None) -> None:
        if isinstance(prompt, Choice) and prompt.several and not prompt.on_board:
            self.choice.confirm(prompt)
        elif isinstance(prompt, Amount | Question):
            self.typed.confirm()
        else:
            self._context.proceed()

    def _add_words(self, plan: Plan, prompt: Prompt) -> None:
        """The title is as large as fits on one line, and short facts share a line."""
        title, room = say(prompt.title), plan.room - 4
        fits = text_size(title, DISPLAY.size, DISPLAY.weight).width() <= room
        self.title.add_to(plan, title, DISPLAY if fits else TITLE, centred=True)
        facts: list[Value] = list(prompt.lines)
        if isinstance(prompt, Roll) and (chance := prompt.chance) is not None:
            facts.append(Msg("shell.chance", chance=chance) if chance else Msg("shell.impossible"))
        lines: list[str] = []
        for fact in filter(None, map(say, facts)):
            if lines and text_size(joined := f"{lines[-1]}  ·  {fact}", LARGE.size).width() <= room:
                lines[-1] = joined
            else:
                lines.append(fact)
        self.lines.add_to(plan, "\n".join(lines), LARGE, centred=True)
        self.hint.add_to(plan, say(prompt.hint or ""), STORY, centred=True)


class LaidOutQuestion(QuestionPanel):
    """The panel for a Qt layout. Its page calls `refresh` instead of planning it."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._moment: Moment[Any] | None = None
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.changed.connect(self.refresh)

    def refresh(self) -> None:
        self._moment = self._context.party.moment
        self._fill()
        self.updateGeometry()

    def heightForWidth(self, width: int) -> int:
        return self.plan(self._moment, width).height if self._moment else 0

    def sizeHint(self) -> QSize:
        return QSize(px(400), self.heightForWidth(self.width()))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.heightForWidth(self.width()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fill()
            self.updateGeometry()

    def _fill(self) -> None:
        if self._moment:
            self.piece(self._moment, self.plan(self._moment, self.width())).dress()
