"""What the parts of a character's sheet share."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QFrame

from app.frame.context import Context
from app.widgets.controls import Number
from app.widgets.live import follow
from app.widgets.theme import px
from core.engine.actions import Call
from core.games.hackd6.character.corrections import limits, number_label
from core.games.hackd6.character.model import Character
from core.games.hackd6.state import State


class SheetPart(QFrame):
    """A panel about the selected character."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.context = context
        self.numbers: dict[str, Number] = {}

    @property
    def state(self) -> State:
        state: State = self.context.party.state
        return state

    @property
    def character(self) -> Character:
        return self.state.character(self.context.selected_character or "")

    def refresh(self) -> None:
        raise NotImplementedError

    def do(self, action: str, **args: object) -> None:
        if not self.context.do(Call(action, character=self.character.id, **args)):
            self.refresh()

    def number(self, name: str) -> Number:
        """A field that corrects one of the character's numbers."""
        field = self.numbers[name] = Number(number_label(name), 0, 0, on_change=partial(self._correct, name))
        return follow(field, "width", lambda widget: widget.setFixedWidth(px(72)))

    def show_number(self, name: str, value: int) -> None:
        low, high = limits(self.state, self.character)[name]
        with QSignalBlocker(field := self.numbers[name]):
            # A stat may be over a limit that was switched on later.
            field.setRange(low, max(high, value))
            field.setValue(value)

    def _correct(self, name: str, value: int) -> None:
        if not self.context.do(Call("set_number", figure=self.character.id, number=name, value=value)):
            self.refresh()
