"""Takes a roll: real dice typed or tapped, or the app's."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from app.frame.context import Context
from app.table.numbers_field import NumbersField
from app.widgets.dice import DieButton
from app.widgets.plan import Plan, adopt
from app.widgets.theme import px
from app.widgets.tile import Tile, TileFace
from app.widgets.words import SMALL, WordsLabel
from app.wording import say, tr
from core.base.message import Msg
from core.engine.answers import Answer, Default, Numbers
from core.engine.roll import Roll

_MOST_FACES = 8  # a die with more sides is typed, not tapped
_ROOM_FOR_HELP = 540  # in a lower window, or with larger text, the scene needs that line more
_INSTANT_UP_TO = 2  # this many dice need no Enter


class RollInput:
    def __init__(self, context: Context, panel: QWidget, changed: Callable[[], object]) -> None:
        self._context, self._changed = context, changed
        self._faces: list[int] = []  # tapped so far
        self.buttons = [adopt(panel, DieButton(face)) for face in range(1, _MOST_FACES + 1)]
        for button in self.buttons:
            button.clicked.connect(partial(self._tap, button.face))
        self.field = adopt(panel, NumbersField(context, Msg("shell.your_dice")))
        self.field.returnPressed.connect(self.field.submit)
        self._roll_button = adopt(panel, Tile())
        self._help = adopt(panel, WordsLabel())

    def add_to(self, plan: Plan, roll: Roll, fresh: bool) -> None:
        """`fresh` leaves out what was half entered."""
        sides, instant = max(roll.dice, default=0), _instant(roll)
        tapped = self.buttons[:sides] if sides <= _MOST_FACES else []
        row = [button.flowing(sides, _passes(roll, button.face)) for button in tapped]
        if not instant:
            row.append(self.field.flowing(px(128), say(_example(roll))))
        label = ("shell.roll" if instant else "shell.roll_short") if roll.dice else "shell.go_on"
        icon = "dice-multiple" if roll.dice and instant else ""
        face = TileFace(tr(label), icon=icon, key=tr("shell.space"), primary=True, size=16)
        row.append(self._roll_button.flowing(face, partial(self._context.answer, Default())))
        plan.add_rows(row, spacing=4)
        faces = [] if fresh else self._faces
        if roll.dice and (faces or self._context.window.height() >= px(_ROOM_FOR_HELP)):
            plan.top = plan.height - plan.margin + 1
            self._help.add_to(plan, say(_guidance(roll, faces)), SMALL, centred=True)

    def forget(self) -> None:
        self._faces = []
        self.field.forget()

    def likely_answers(self, roll: Roll) -> list[Answer]:
        typed, dice = self.field.numbers(), roll.all_dice
        entered = tuple(self._faces) if _instant(roll) else typed.values if typed else ()
        last = range(1, dice[-1] + 1) if len(entered) == len(dice) - 1 and max(dice) <= _MOST_FACES else ()
        completed: list[Answer] = [Numbers((*entered, face)) for face in last]
        if typed:
            return [typed, *completed]
        return [*completed, Default()] if entered else [Default(), *completed]

    def key(self, event: QKeyEvent, roll: Roll) -> bool:
        if event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Escape) and self._faces:
            self._faces.pop()
            self._changed()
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
            self._changed()
        else:
            self._context.answer(Numbers((*self._faces, face)))


def _instant(roll: Roll) -> bool:
    return len(roll.all_dice) <= _INSTANT_UP_TO and max(roll.dice, default=0) <= _MOST_FACES


def _passes(roll: Roll, face: int) -> bool:
    if roll.hit_on:
        return face >= roll.hit_on
    return len(roll.dice) == 1 and face in (roll.succeeds or ())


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
