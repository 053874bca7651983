"""Takes a choice, a number or a line of text."""

from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from app.shell.context import Context
from app.shell.table.roll_input import NumbersField, submit_numbers
from app.widgets.flow import Flow
from app.widgets.layout import STRETCH, Pool, column, row
from app.widgets.live import worded
from app.widgets.tile import Tile
from core.engine.answers import Chosen, Default, Typed
from core.engine.prompts import Amount, Choice, Option, Question
from core.message import Msg


class ChoiceInput(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._options: list[Option] = []
        self._choice: Choice | None = None
        self._ticked: list[str] = []
        self._grid = Flow(centred=True, cell=200)
        self._tiles = Pool(self._grid.add, Tile)
        self._confirm = Tile().set(Msg("shell.ok"), self.confirm, key=Msg("shell.space"), primary=True)
        self.setLayout(column(self._grid, row(STRETCH, self._confirm, STRETCH), spacing=6))

    def set(self, choice: Choice, fresh: bool) -> None:
        self._choice = choice
        if fresh:
            self._ticked = choice.default()
        self._options = [
            option for option in choice.options if not choice.on_board or option.id in choice.default()
        ]
        for index, (tile, option) in enumerate(
            zip(self._tiles.take(len(self._options)), self._options, strict=True)
        ):
            ticked = option.id in self._ticked
            highlighted = ticked and not choice.several
            tile.set(
                option.label,
                partial(self._pick, option),
                hint=option.blocked or option.hint,
                icon="" if not choice.several else "checkbox-marked" if ticked else "checkbox-blank-outline",
                key=Msg("shell.space") if highlighted else index + 1 if index < 9 else "",
                primary=highlighted,
                dimmed=bool(option.blocked),
            )
        self._confirm.setVisible(choice.several)
        self._grid.rearrange()

    def confirm(self) -> None:
        self._context.answer(Chosen(tuple(self._ticked)))

    def key(self, event: QKeyEvent) -> bool:
        option = {str(number): option for number, option in enumerate(self._options, 1)}.get(event.text())
        if option:
            self._pick(option)
        return option is not None

    def _pick(self, option: Option) -> None:
        assert self._choice is not None
        if option.blocked or not self._choice.several:
            self._context.answer(Chosen((option.id,)))
            return
        ticked = set(self._ticked) ^ {option.id}
        self._ticked = [one.id for one in self._choice.options if one.id in ticked]
        self.set(self._choice, fresh=False)


class TypedInput(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._prompt: Amount | Question | None = None
        self.field = NumbersField(Msg("shell.your_answer"))
        self.field.returnPressed.connect(self.confirm)
        confirm = Tile().set(Msg("shell.ok"), self.confirm, key=Msg("shell.enter"), primary=True)
        self.setLayout(row(STRETCH, (self.field, 5), confirm, STRETCH))

    def set(self, prompt: Amount | Question, fresh: bool) -> None:
        self._prompt = prompt
        if fresh:
            self.field.clear()
        if isinstance(prompt, Amount):
            example = Msg("shell.amount", default=prompt.default, low=prompt.minimum, high=prompt.maximum)
        else:
            example = prompt.placeholder or Msg("shell.optional")
        worded(self.field, "setPlaceholderText", example)

    def confirm(self) -> None:
        if isinstance(self._prompt, Question):
            self._context.answer(Typed(self.field.text()))
        elif self.field.text().strip():
            submit_numbers(self._context, self.field)
        else:
            self._context.answer(Default())
