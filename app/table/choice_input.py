"""Takes a choice, a number or a line of text."""

from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from app.frame.context import Context
from app.table.numbers_field import NumbersField
from app.widgets.flow import FlowOf
from app.widgets.layout import STRETCH, column, row
from app.widgets.tile import Tile
from app.wording import say
from core.base.message import Msg
from core.engine.answers import Chosen, Default, Typed
from core.engine.prompts import Amount, Choice, Option, Question

_NUMBERED = 9


class ChoiceInput(QWidget):
    def __init__(self, context: Context, controls: bool = True) -> None:
        super().__init__()
        self._context, self._controls = context, controls
        self._ticks: list[str] | None = None  # until one is changed, the choice's own
        self._options, self._ok = FlowOf(Tile, cell=200), FlowOf(Tile)
        self.setLayout(column(self._options, self._ok, spacing=7))

    def set(self, choice: Choice) -> None:
        ticks, options, space = self._ticked(choice), offered(choice), Msg("shell.space")
        for number, (tile, option) in enumerate(
            zip(self._options.take(len(options)), options, strict=True), 1
        ):
            ticked = option.id in ticks
            highlighted = ticked and not choice.several
            tile.set(
                option.label,
                partial(self._pick, choice, option),
                hint=option.blocked or option.hint,
                icon="" if not choice.several else "checkbox-marked" if ticked else "checkbox-blank-outline",
                key=space if highlighted and self._controls else str(number) if number <= _NUMBERED else "",
                primary=highlighted,
                dimmed=bool(option.blocked),
            )
        for tile in self._ok.take(int(choice.several and self._controls)):
            tile.set(Msg("shell.ok"), partial(self.confirm, choice), key=space, primary=True)

    def forget(self) -> None:
        self._ticks = None

    def confirm(self, choice: Choice) -> None:
        self._context.answer(Chosen(tuple(self._ticked(choice))))

    def key(self, event: QKeyEvent, choice: Choice) -> bool:
        option = {str(number): one for number, one in enumerate(offered(choice), 1)}.get(event.text())
        if option:
            self._pick(choice, option)
        return option is not None

    def _ticked(self, choice: Choice) -> list[str]:
        return choice.default() if self._ticks is None else self._ticks

    def _pick(self, choice: Choice, option: Option) -> None:
        if option.blocked or not choice.several:
            self._context.answer(Chosen((option.id,)))
            return
        ticked = set(self._ticked(choice)) ^ {option.id}
        self._ticks = [one.id for one in choice.options if one.id in ticked]
        self.set(choice)


def offered(choice: Choice) -> list[Option]:
    shown = choice.default() if choice.on_board else None
    return [option for option in choice.options if shown is None or option.id in shown]


class TypedInput(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.field = NumbersField(context, Msg("shell.your_answer"))
        self.field.returnPressed.connect(self.confirm)
        ok = Tile().set(Msg("shell.ok"), self.confirm, key=Msg("shell.enter"), primary=True)
        self.setLayout(row(STRETCH, (self.field, 5), ok, STRETCH))

    def set(self, prompt: Amount | Question) -> None:
        if isinstance(prompt, Amount):
            example = Msg("shell.amount", default=prompt.default, low=prompt.minimum, high=prompt.maximum)
        else:
            example = prompt.placeholder or Msg("shell.optional")
        self.field.setPlaceholderText(say(example))

    def forget(self) -> None:
        self.field.forget()

    def confirm(self) -> None:
        if isinstance(self._context.party.position.prompt, Question):
            self._context.answer(Typed(self.field.text()))
        elif self.field.text().strip():
            self.field.submit()
        else:
            self._context.answer(Default())
