"""Takes a roll: real dice typed or tapped, or the app's."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from app.frame.context import Context
from app.table.numbers_field import NumbersField
from app.widgets.controls import Label
from app.widgets.dice import DieButton
from app.widgets.flow import Flow
from app.widgets.layout import column
from app.widgets.theme import px
from app.widgets.tile import Tile
from app.wording import say
from core.base.message import Msg
from core.engine.answers import Default, Numbers
from core.engine.roll import Roll

_MOST_FACES = 8  # a die with more sides is typed, not tapped
_ROOM_FOR_HELP = 540  # in a lower window, or with larger text, the scene needs that line more
_INSTANT_UP_TO = 2  # this many dice need no Enter


class RollInput(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._faces: list[int] = []  # tapped so far
        self.buttons = [DieButton(face) for face in range(1, _MOST_FACES + 1)]
        for button in self.buttons:
            button.clicked.connect(partial(self._tap, button.face))
        self.field = NumbersField(context, Msg("shell.your_dice"))
        self.field.returnPressed.connect(self.field.submit)
        self._roll_button, self._help = Tile(), Label(role="small")
        self._help.setAlignment(Qt.AlignmentFlag.AlignCenter)
        dice = Flow(*self.buttons, self.field, self._roll_button, spacing=4, centred=True)
        self.setLayout(column(dice, self._help, spacing=1))

    def set(self, roll: Roll) -> None:
        sides, instant = max(roll.dice, default=0), _instant(roll)
        for button in self.buttons:
            button.setVisible(button.face <= sides <= _MOST_FACES)
            button.set(sides, _passes(roll, button.face))
        self.field.setVisible(not instant)
        example = say(_example(roll))
        self.field.setFixedWidth(max(px(128), self.field.fontMetrics().horizontalAdvance(example) + px(28)))
        self.field.setPlaceholderText(example)
        self._roll_button.set(
            Msg(("shell.roll" if instant else "shell.roll_short") if roll.dice else "shell.go_on"),
            partial(self._context.answer, Default()),
            icon="dice-multiple" if roll.dice and instant else "",
            key=Msg("shell.space"),
            primary=True,
            size=16,
        )
        helped = roll.dice and (self._faces or self._context.window.height() >= px(_ROOM_FOR_HELP))
        self._help.set_or_hide(_guidance(roll, self._faces) if helped else None)

    def forget(self) -> None:
        self._faces = []
        self.field.forget()

    def key(self, event: QKeyEvent, roll: Roll) -> bool:
        if event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Escape) and self._faces:
            self._faces.pop()
            self.set(roll)
            return True
        if not (event.text().isascii() and event.text().isdigit()):
            return False
        if _instant(roll):
            self._tap(int(event.text()))
        else:
            self.field.setFocus()
            self.field.end(False)
            self.field.insert(event.text())
        return True

    def _tap(self, face: int) -> None:
        roll = self._context.party.position.prompt
        if not isinstance(roll, Roll) or not roll.dice:
            return
        dice = roll.all_dice
        if not _instant(roll):
            self.field.setText(f"{self.field.text().strip()} {face}".strip())
            if len(self.field.text().split()) >= len(dice):
                self.field.submit()
            return
        sides = dice[len(self._faces)]
        if not 1 <= face <= sides:
            self._context.complain(Msg("engine.bad_face", face=face, sides=sides))
        elif len(self._faces) + 1 < len(dice):
            self._faces.append(face)
            self.set(roll)
        else:
            self._context.answer(Numbers((*self._faces, face)))


def _instant(roll: Roll) -> bool:
    return len(roll.all_dice) <= _INSTANT_UP_TO and max(roll.dice, default=0) <= _MOST_FACES


def _passes(roll: Roll, face: int) -> bool:
    if roll.hit_on:
        return face >= roll.hit_on
    return len(roll.dice) == 1 and roll.succeeds is not None and (face in roll.succeeds) != roll.unwelcome


def _example(roll: Roll) -> Msg:
    if len(roll.all_dice) == 1:
        return Msg("shell.your_dice")
    if not roll.by_total:
        return Msg("shell.faces")
    return Msg("shell.hits_or_faces" if roll.hit_on else "shell.total_or_faces")


def _guidance(roll: Roll, faces: Sequence[int]) -> Msg:
    dice = roll.all_dice
    formula = " + ".join(f"{dice.count(sides)}d{sides}" for sides in dict.fromkeys(dice))
    if faces:
        return Msg("shell.help_second_die", face=faces[0])
    if _instant(roll):
        return Msg("shell.help_faces", n=len(dice), dice=formula)
    if not roll.by_total or len(dice) == 1:
        return Msg("shell.help_typed_faces", n=len(dice), dice=formula)
    if roll.sets > 1:
        return Msg("shell.help_two_totals", dice=formula)
    if roll.hit_on:
        return Msg("shell.help_hits", dice=formula, least=roll.hit_on)
    return Msg("shell.help_total", dice=formula)
