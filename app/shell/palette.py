"""The command palette and the list of shortcuts."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QGridLayout, QListWidget, QListWidgetItem, QWidget

from app.frame.context import Context
from app.frame.page import Command
from app.table.corrections import correct_in_place
from app.widgets.controls import Field, Label
from app.widgets.dialogs import Dialog, accepted
from app.widgets.icons import icon
from app.widgets.layout import STRETCH, column, row, scrolling
from app.widgets.live import named
from app.wording import say
from core.base.folding import fold
from core.base.message import Msg, Value
from core.engine.actions import Step
from core.engine.overview import Gauge


def key_names(command: Command) -> str:
    return "  /  ".join(
        QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) or key for key in command.keys
    )


class Palette(Dialog):
    def __init__(self, window: QWidget, commands: list[Command]) -> None:
        self.field = Field(Msg("shell.palette_prompt"))
        self.list = named(QListWidget(), Msg("shell.palette"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)  # long lines are elided
        title = Msg("shell.palette")
        super().__init__(window, title, self.field, self.list, accept=Msg("shell.ok"), size=(620, 480))
        self._commands = commands
        self.matches: list[Command] = []
        self.field.textChanged.connect(self._filter)
        self.list.itemClicked.connect(self.accept)
        self.field.setFocus()
        self._filter()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key()))
        if step and self.matches:
            self.list.setCurrentRow((self.list.currentRow() + step) % len(self.matches))
        else:
            super().keyPressEvent(event)

    def _filter(self) -> None:
        words = fold(self.field.text()).split()
        self.matches = [c for c in self._commands if all(word in fold(say(c.label)) for word in words)]
        self.list.clear()
        for command in self.matches:
            text = say([command.label, key_names(command)], "dots")
            self.list.addItem(QListWidgetItem(icon(command.icon or "chevron-right"), text))
        self.list.setCurrentRow(0)


async def show_palette(context: Context, commands: Sequence[Command]) -> None:
    palette = Palette(context.window, [command for command in (*_steps(context), *commands) if command.run])
    if await accepted(palette) and palette.matches:
        run = palette.matches[palette.list.currentRow()].run
        assert run is not None
        run()


async def show_shortcuts(window: QWidget, lists: Sequence[tuple[Msg, Sequence[Command]]]) -> None:
    columns = []
    for title, commands in lists:
        grid = QGridLayout()
        grid.setColumnStretch(0, 1)
        for line, command in enumerate(command for command in commands if command.keys):
            grid.addWidget(Label(command.label), line, 0)
            grid.addWidget(
                Label(key_names(command), "tag"),
                line,
                1,
                Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter,
            )
        if grid.count():
            columns.append((column(Label(title, "section"), grid, STRETCH), 1))
    content = scrolling(row(*columns, spacing=32, margin=4))
    await accepted(Dialog(window, Msg("shell.shortcuts"), content, size=(440 * len(columns), 660)))


def _steps(context: Context) -> list[Command]:
    if not context.open_party:
        return []

    def take(step: Step) -> None:
        context.show_page("table")
        context.take(step)

    def correct(gauge: Gauge) -> None:
        window = context.window
        correct_in_place(context, window, QRect(window.width() * 2 // 5, window.height() // 3, 1, 1), gauge)

    position = context.party.position
    overview = position.overview
    owned: list[tuple[Value, Step]] = [("", step) for step in (*position.steps, *position.corrections())]
    owned += [
        (figure.name, step)
        for figure in (*overview.party, *overview.scene)
        for step in position.corrections(figure.id)
    ]
    numbers: list[tuple[Value, Gauge]] = [("", gauge) for gauge in overview.purse]
    numbers += [
        (figure.name, gauge) for figure in (*overview.party, *overview.scene) for gauge in figure.gauges
    ]
    corrections = [
        Command(
            say([owner, Msg("shell.correct", what=gauge.label)], "dots"),
            partial(correct, gauge),
            [],
            "pencil",
        )
        for owner, gauge in numbers
        if gauge.correct
    ]
    steps = [
        Command(say([owner, step.group or "", step.label], "dots"), partial(take, step), [], step.icon)
        for owner, step in owned
        if not step.blocked
    ]
    return [*steps, *corrections]
