"""Takes a roll: real dice typed or tapped, or the app's."""

import re
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from app.shell.context import Context
from app.widgets.controls import ENTER_KEYS, Field, Label
from app.widgets.dice import DieButton
from app.widgets.flow import Flow
from app.widgets.layout import column
from app.widgets.live import follow, worded
from app.widgets.theme import px
from app.widgets.tile import Tile
from core.engine.answers import Default, Numbers
from core.engine.roll import Roll
from core.message import Msg

_MOST_FACES = 8  # a die with more sides is typed, not tapped
_ROOM_FOR_HELP = 540  # in a lower window, or with larger text, the scene needs that line more
_INSTANT_UP_TO = 2  # this many dice need no Enter


class NumbersField(Field):
    """While it is empty, Space keeps its meaning at the table."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not self.text():
            event.ignore()
        else:
            super().keyPressEvent(event)
            # Enter has done its work here, and must not go on to answer the next question.
            event.setAccepted(event.isAccepted() or event.key() in ENTER_KEYS)


def submit_numbers(context: Context, field: Field) -> None:
    text = field.text().strip().replace("−", "-")
    if re.fullmatch(r"-?[0-9]{1,9}([\s,;+]+[0-9]{1,9})*[\s,;]*", text):
        if not context.answer(Numbers(tuple(map(int, re.findall(r"-?[0-9]+", text))))):
            field.selectAll()
    elif text:
        context.complain(Msg("shell.not_numbers", text=text[:40]))
        field.selectAll()


def _example(roll: Roll) -> Msg:
    if not roll.by_total:
        return Msg("shell.faces")
    return Msg("shell.hits_or_faces" if roll.hit_on else "shell.total_or_faces")


class RollInput(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._roll: Roll | None = None
        self._faces: list[int] = []
        self.buttons = [DieButton(face) for face in range(1, _MOST_FACES + 1)]
        for button in self.buttons:
            button.clicked.connect(partial(self._tap, button.face))
        self.field = follow(
            NumbersField(Msg("shell.your_dice")), "width", lambda field: field.setFixedWidth(px(128))
        )
        self.field.returnPressed.connect(partial(submit_numbers, context, self.field))
        self.roll_button = Tile()
        self._row = Flow(*self.buttons, self.field, self.roll_button, centred=True, spacing=4)
        self._help = Label(role="small")
        self._help.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(self._row, self._help, spacing=1))

    def set(self, roll: Roll, fresh: bool) -> None:
        """`fresh` drops what was half entered."""
        self._roll = roll
        if fresh:
            self._faces = []
            self.field.clear()
        label = (
            Msg("shell.roll" if self._instant else "shell.roll_short") if roll.dice else Msg("shell.go_on")
        )
        icon = "dice-multiple" if roll.dice and self._instant else ""
        self.roll_button.set(
            label,
            partial(self._context.answer, Default()),
            icon=icon,
            key=Msg("shell.space"),
            primary=True,
            size=16,
        )
        self.field.setVisible(not self._instant)
        example = _example(roll) if len(roll.all_dice) > 1 else ""
        worded(self.field, "setPlaceholderText", example or Msg("shell.your_dice"))
        self._show_next_die()

    def key(self, event: QKeyEvent) -> bool:
        if event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Escape) and self._faces:
            self._faces.pop()
            self._show_next_die()
            return True
        if not (event.text().isascii() and event.text().isdigit()):
            return False
        if self._instant:
            self._tap(int(event.text()))
        else:
            self.field.setFocus()
            self.field.end(False)
            self.field.insert(event.text())
        return True

    @property
    def _dice(self) -> tuple[int, ...]:
        return self._roll.all_dice if self._roll else ()

    @property
    def _instant(self) -> bool:
        return len(self._dice) <= _INSTANT_UP_TO and max(self._dice, default=0) <= _MOST_FACES

    def _tap(self, face: int) -> None:
        if not self._dice:
            return
        if not self._instant:
            self.field.setText(f"{self.field.text().strip()} {face}".strip())
            if len(self.field.text().split()) >= len(self._dice):
                submit_numbers(self._context, self.field)
            return
        sides = self._dice[len(self._faces)]
        if not 1 <= face <= sides:
            self._context.complain(Msg("engine.bad_face", face=face, sides=sides))
        elif len(self._faces) + 1 < len(self._dice):
            self._faces.append(face)
            self._show_next_die()
        else:
            self._context.answer(Numbers((*self._faces, face)))

    def _show_next_die(self) -> None:
        roll, dice = self._roll, self._dice
        assert roll is not None
        sides = max(dice, default=0)
        judged = roll.succeeds if len(roll.dice) == 1 and roll.hit_on is None else None
        for button in self.buttons:
            if button.isHidden() == (button.face <= sides <= _MOST_FACES):
                button.setVisible(button.isHidden())
            passes = (
                button.face >= roll.hit_on
                if roll.hit_on
                else None
                if judged is None
                else button.face in judged
            )
            button.set(sides, passes)
        self._row.rearrange()
        roomy = self.window().height() >= px(_ROOM_FOR_HELP)
        self._help.set_or_hide(self._guidance(roll) if dice and (self._faces or roomy) else None)

    def _guidance(self, roll: Roll) -> Msg:
        dice = self._dice
        formula = " + ".join(f"{dice.count(sides)}d{sides}" for sides in dict.fromkeys(dice))
        if self._faces:
            return Msg("shell.help_second_die", face=self._faces[0])
        if self._instant:
            return Msg("shell.help_faces", n=len(dice), dice=formula)
        if not roll.by_total or len(dice) == 1:
            return Msg("shell.help_typed_faces", n=len(dice), dice=formula)
        if roll.sets > 1:
            return Msg("shell.help_two_totals", dice=formula)
        return (
            Msg("shell.help_hits", dice=formula, least=roll.hit_on)
            if roll.hit_on
            else Msg("shell.help_total", dice=formula)
        )
