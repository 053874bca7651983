"""One question at a time. Any page can hold this panel, and pass it the keys."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QWidget

from app.frame.context import Context
from app.frame.page import Command
from app.table.choice_input import ChoiceInput, TypedInput
from app.table.question_words import QuestionWords
from app.table.roll_input import RollInput
from app.table.roll_options import SELECTOR_KEYS, RollOptions
from app.table.stakes import StakeCards
from app.table.step_cards import StepCards
from app.table.steps import NextStep, OtherSteps
from app.widgets.layout import column
from app.widgets.live import named
from core.base.message import Msg
from core.engine.position import Position
from core.engine.prompts import Amount, Choice, Prompt, Question
from core.engine.roll import Roll

_COMMAND_MODIFIERS = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)
_MARGIN = 11


class QuestionPanel(QFrame):
    """Its page calls `refresh` and `take_keys`, hands unused key presses to `key`, and lists `commands`."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._shown: Position[Any] | None = None
        self.setProperty("role", "question")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        named(self, Msg("shell.question"))
        self.words = QuestionWords()
        self.title, self.lines, self.hint = self.words.title, self.words.lines, self.words.hint
        self.next_step, self.steps = NextStep(context), OtherSteps(context)
        self.stakes = StakeCards(context)
        self.options, self.roll = RollOptions(context), RollInput(context)
        self.choice, self.typed = ChoiceInput(context), TypedInput(context)
        self.cards = StepCards(context)
        inputs = (self.next_step, self.stakes, self.options, self.roll, self.choice, self.typed)
        self.setLayout(column(self.words, *inputs, self.cards, self.steps, spacing=7, margin=_MARGIN))

    def refresh(self) -> None:
        moment = self._context.party.moment
        position, prompt = moment.position, moment.position.prompt
        fresh, self._shown = self._is_new(position), position
        had_keys = self.isAncestorOf(self.window().focusWidget() or self.window())
        if fresh:
            for part in (self.roll, self.choice, self.typed):
                part.forget()
        self.steps.set(moment)
        self.cards.set(position)
        self._show_input(position)
        self.words.set(prompt)
        self.setAccessibleDescription(self.title.text())
        if fresh and (had_keys or isinstance(prompt, Amount | Question)) and self.isVisible():
            self.take_keys()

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
            (self.cards if self.cards.shown else self.steps).focus_first()
            return True
        if isinstance(prompt, Roll):
            return self.roll.key(event, prompt) or self.options.key(event, prompt)
        return self.choice.key(event, prompt) if isinstance(prompt, Choice) else self.stakes.key(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # A scroll area round the panel would take the arrow before the page saw it.
        event.setAccepted(event.key() == Qt.Key.Key_Down and self.key(event))

    def commands(self) -> list[Command]:
        return [
            Command(Msg("shell.key.next"), None, ["Space"]),
            Command(Msg("shell.key.dice"), None, ["1–6"]),
            Command(Msg("shell.key.stakes"), None, ["1–9"]),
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

    def _show_input(self, position: Position[Any]) -> None:
        prompt = position.prompt
        wanted: QWidget = self.next_step
        if isinstance(prompt, Roll):
            self.options.set(prompt)
            self.roll.set(prompt)
            wanted = self.roll
        elif isinstance(prompt, Choice):
            self.choice.set(prompt)
            wanted = self.choice
        elif isinstance(prompt, Amount | Question):
            self.typed.set(prompt)
            wanted = self.typed
        elif position.steps[0].stakes:
            wanted = self.stakes
        else:
            self.next_step.set(position.steps[0])
        self.stakes.set(() if prompt else position.steps)
        if wanted is not self.roll:
            self.options.hide()
        for part in (self.next_step, self.roll, self.choice, self.typed):
            part.setVisible(part is wanted)

    def _proceed(self, prompt: Prompt | None) -> None:
        if isinstance(prompt, Choice) and prompt.several and not prompt.on_board:
            self.choice.confirm(prompt)
        elif isinstance(prompt, Amount | Question):
            self.typed.confirm()
        else:
            self._context.proceed()
