"""Takes a choice, a number or a line of text."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from app.frame.context import Context
from app.table.numbers_field import NumbersField
from app.widgets.plan import Plan, Spares, adopt
from app.widgets.tile import Tile, TileFace
from app.wording import say, tr
from core.base.message import Msg
from core.engine.answers import Answer, Chosen, Default, Typed
from core.engine.prompts import Amount, Choice, Option, Question

_NUMBERED = 9


class ChoiceInput:
    def __init__(self, context: Context, panel: QWidget, changed: Callable[[], object]) -> None:
        self._context, self._tiles, self._changed = context, Spares(panel, Tile), changed
        self._ticks: list[str] | None = None  # until one is changed, the choice's own

    def add_to(self, plan: Plan, choice: Choice, fresh: bool) -> None:
        ticks, tiles = choice.default() if fresh else self._ticked(choice), []
        for number, option in enumerate(_offered(choice), 1):
            ticked = option.id in ticks
            highlighted = ticked and not choice.several
            face = TileFace(
                say(option.label),
                say(option.blocked or option.hint or ""),
                icon="" if not choice.several else "checkbox-marked" if ticked else "checkbox-blank-outline",
                key=tr("shell.space") if highlighted else str(number) if number <= _NUMBERED else "",
                primary=highlighted,
                dimmed=bool(option.blocked),
            )
            tiles.append(plan.take(self._tiles).flowing(face, partial(self._pick, choice, option)))
        plan.add_rows(tiles, cell=200)
        if choice.several:
            face = TileFace(tr("shell.ok"), key=tr("shell.space"), primary=True)
            plan.add_rows([plan.take(self._tiles).flowing(face, partial(self.confirm, choice))])

    def forget(self) -> None:
        self._ticks = None

    def likely_answers(self, choice: Choice) -> list[Answer]:
        if choice.several:
            return [Default() if choice.on_board else Chosen(tuple(self._ticked(choice)))]
        return [Default(), *(Chosen((one.id,)) for one in _offered(choice)[:_NUMBERED] if not one.blocked)]

    def confirm(self, choice: Choice) -> None:
        self._context.answer(Chosen(tuple(self._ticked(choice))))

    def key(self, event: QKeyEvent, choice: Choice) -> bool:
        option = {str(number): one for number, one in enumerate(_offered(choice), 1)}.get(event.text())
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
        self._changed()


def _offered(choice: Choice) -> list[Option]:
    shown = choice.default() if choice.on_board else None
    return [option for option in choice.options if shown is None or option.id in shown]


class TypedInput:
    def __init__(self, context: Context, panel: QWidget) -> None:
        self._context = context
        self.field = adopt(panel, NumbersField(context, Msg("shell.your_answer")))
        self.field.returnPressed.connect(self.confirm)
        self._ok = adopt(panel, Tile())

    def add_to(self, plan: Plan, prompt: Amount | Question) -> None:
        if isinstance(prompt, Amount):
            example = Msg("shell.amount", default=prompt.default, low=prompt.minimum, high=prompt.maximum)
        else:
            example = prompt.placeholder or Msg("shell.optional")
        face = TileFace(tr("shell.ok"), key=tr("shell.enter"), primary=True)
        field = self.field.flowing((plan.room - face.width()) * 5 // 7, say(example))
        plan.add_rows([field, self._ok.flowing(face, self.confirm)], spacing=8)

    def forget(self) -> None:
        self.field.forget()

    def likely_answers(self, prompt: Amount | Question) -> list[Answer]:
        if isinstance(prompt, Question):
            # Each letter would make one more result to keep.
            return [] if self.field.text() else [Typed("")]
        return [self.field.numbers() or Default()]

    def confirm(self) -> None:
        if isinstance(self._context.party.position.prompt, Question):
            self._context.answer(Typed(self.field.text()))
        elif self.field.text().strip():
            self.field.submit()
        else:
            self._context.answer(Default())
