"""One question at a time. Any page can hold this panel, and pass it the keys."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from app.shell.context import Context
from app.shell.page import Command
from app.shell.table.choice_input import ChoiceInput, TypedInput
from app.shell.table.roll_input import RollInput
from app.shell.table.roll_options import SELECTOR_KEYS, RollOptions
from app.shell.table.steps import OtherSteps
from app.widgets.controls import Label
from app.widgets.flow import Flow
from app.widgets.layout import column
from app.widgets.live import named
from app.widgets.painting import text_size
from app.widgets.tile import Tile
from app.wording import say
from core.engine.position import Position
from core.engine.prompts import Amount, Choice, Prompt, Question
from core.engine.roll import Roll
from core.engine.state import AnyState
from core.message import Msg, Value

_COMMAND_MODIFIERS = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)
_MARGIN = 11
_DISPLAY_SIZE, _LARGE_SIZE = 27, 16  # as in the style sheet


class QuestionPanel(QFrame):
    """Its page calls `refresh` and `take_keys`, hands unused key presses to `key`, and lists `commands`."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._shown: Position[AnyState] | None = None
        self._facts: list[str] = []
        self.setProperty("role", "question")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        named(self, Msg("shell.question"))
        self.title, self._long_title = Label(role="display"), Label(role="title")
        self.lines, self.hint = Label(role="large"), Label(role="story")
        for label in (self.title, self._long_title, self.lines, self.hint):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.options = RollOptions(context)
        self.roll = RollInput(context)
        self.choice = ChoiceInput(context)
        self.typed = TypedInput(context)
        self.next_step = Tile()
        self._next_row = Flow(self.next_step, centred=True)
        self.steps = OtherSteps(context)
        words = (self.title, self._long_title, self.lines, self.hint)
        inputs = (self.options, self.roll, self.choice, self.typed, self._next_row, self.steps)
        self.setLayout(column(*words, *inputs, spacing=7, margin=_MARGIN))

    def refresh(self) -> None:
        position = self._context.party.position
        prompt = position.prompt
        fresh = position is not self._shown
        # A tray roll or a note must not wipe what is half typed for the same question.
        if fresh and self._shown and prompt and position.busy and position.pending == self._shown.pending:
            fresh = False
        self._shown = position
        had_keys = self.isAncestorOf(self.window().focusWidget() or self.window())
        self._show_words(prompt)
        self._show_input(prompt, fresh)
        if prompt is None:
            step = position.steps[0]
            self.next_step.set(
                step.label,
                self._context.proceed,
                hint=step.hint,
                icon=step.icon,
                key=Msg("shell.space"),
                primary=True,
                size=20,
            )
            self._next_row.rearrange()
        party = self._context.party
        if position.busy and party.undo_label and not party.news:
            self.steps.offer_way_back()
        else:
            self.steps.set(position.steps[1:])
        if fresh and (had_keys or isinstance(prompt, Amount | Question)) and self.isVisible():
            self.take_keys()

    def take_keys(self) -> None:
        wants_text = isinstance(self._context.party.position.prompt, Amount | Question)
        (self.typed.field if wants_text else self).setFocus()

    def key(self, event: QKeyEvent) -> bool:
        """Tells whether the key was the panel's. A key held down acts once."""
        if event.modifiers() & _COMMAND_MODIFIERS or event.isAutoRepeat():
            return False
        prompt = self._context.party.position.prompt
        if event.key() == Qt.Key.Key_Space:
            self._proceed(prompt)
            return True
        if event.key() == Qt.Key.Key_Down and self.hasFocus():
            self.steps.focus_first()
            return True
        if isinstance(prompt, Roll):
            return self.roll.key(event) or self.options.key(event)
        return isinstance(prompt, Choice) and self.choice.key(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # A scroll area round the panel would take the arrow before the page saw it.
        event.setAccepted(event.key() == Qt.Key.Key_Down and self.key(event))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fit_words()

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

    def _proceed(self, prompt: Prompt | None) -> None:
        if isinstance(prompt, Choice) and prompt.several and not prompt.on_board:
            self.choice.confirm()
        elif isinstance(prompt, Amount | Question):
            self.typed.confirm()
        else:
            self._context.proceed()

    def _show_words(self, prompt: Prompt | None) -> None:
        title = say(prompt.title) if prompt else ""
        self.title.set(title)
        self.setAccessibleDescription(title)
        facts: list[Value] = list(prompt.lines) if prompt else []
        if isinstance(prompt, Roll) and (chance := prompt.chance) is not None:
            facts.append(Msg("shell.chance", chance=chance) if chance else Msg("shell.impossible"))
        self._facts = [line for line in map(say, facts) if line]
        self._fit_words()
        self.hint.set_or_hide(prompt.hint if prompt else None)

    def _fit_words(self) -> None:
        """The title is as large as fits on one line, and short facts share a line."""
        title, room = self.title.text(), self.contentsRect().width() - 2 * _MARGIN - 4
        lines = self._facts[:1]
        for fact in self._facts[1:]:
            joined = f"{lines[-1]}  ·  {fact}"
            lines[-1:] = [joined] if text_size(joined, _LARGE_SIZE).width() <= room else [lines[-1], fact]
        self.lines.set_or_hide("\n".join(lines))
        fits = text_size(title, _DISPLAY_SIZE, 700).width() <= room
        self.title.setVisible(bool(title) and fits)
        self._long_title.set_or_hide("" if fits else title)

    def _show_input(self, prompt: Prompt | None, fresh: bool) -> None:
        wanted: QWidget = self._next_row
        if isinstance(prompt, Roll):
            self.options.set(prompt)
            self.roll.set(prompt, fresh)
            wanted = self.roll
        else:
            self.options.hide()
        if isinstance(prompt, Choice):
            self.choice.set(prompt, fresh)
            wanted = self.choice
        elif isinstance(prompt, Amount | Question):
            self.typed.set(prompt, fresh)
            wanted = self.typed
        for widget in (self.roll, self.choice, self.typed, self._next_row):
            widget.setVisible(widget is wanted)
