"""A whole sheet, to read or to edit. Characters and creatures share it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QWidget

from app.frame.context import Context
from app.games.hero.character.editor.item_list import ItemList
from app.games.hero.character.editor.kinds import KINDS
from app.widgets.controls import Label, Number, Picker
from app.widgets.flow import Flow
from app.widgets.layout import STRETCH, boxed, column, row
from app.widgets.live import tipped
from core.base.message import Msg, Value
from core.games.hero.character.creation import changed, with_figured, with_items
from core.games.hero.character.describing import roll_under
from core.games.hero.character.sheet import FIELDS, Sheet
from core.games.hero.character.stats import (
    DEFENCES,
    FIGURED,
    LIMIT,
    PRIMARY,
    ROLLED,
    Defence,
    Figured,
    Primary,
    characteristic_roll,
)
from core.games.hero.content import Item
from core.games.hero.switches import Switches

_COMBAT = ("OCV", "DCV", "OMCV", "DMCV", "SPD", "STUN", "REC", "END", "RUN")
_STACKS = (
    ("skills", "levels", "languages"),
    ("weapons", "armour", "gear", "perks"),
    ("powers", "arts", "complications"),
)


class Score(QWidget):
    """A number that becomes a field while editing."""

    def __init__(self, name: Value, low: int, on_change: Callable[[int], object], high: int = LIMIT) -> None:
        super().__init__()
        self.field = Number(name, low, high, on_change=on_change)
        self.field.setMinimumWidth(1)
        self._figure, self._note = Label(role="title", wrap=False), Label(role="small")
        for part in (self.field, self._figure, self._note):
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(self._figure, self.field, self._note, STRETCH, spacing=1))

    def set(self, value: int, note: Value, editing: bool) -> None:
        self.field.set(value)
        self.field.setVisible(editing)
        self._figure.set(value)
        self._figure.setVisible(not editing)
        self._note.set_or_hide(note)


def _box(title: Value, meaning: Msg, *scores: Score) -> QFrame:
    box, heading = QFrame(), Label(title, "strong")
    heading.setAlignment(Qt.AlignmentFlag.AlignCenter)
    box.setProperty("role", "panel")
    box.setLayout(column(heading, row(*((score, 1) for score in scores), spacing=6), spacing=1, margin=6))
    return tipped(box, meaning)


class SheetEditor(QWidget):
    edited = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.sheet, self._editing = Sheet(), True
        self._shown: object = None
        self.scores: dict[str, Score] = {}
        for stat in PRIMARY:
            self.scores[stat] = Score(stat, 1 if stat == "BODY" else -LIMIT, partial(self._set_primary, stat))
        for other in FIGURED:
            low = 1 if other in ("SPD", "STUN") else 0
            name = Msg("hero.running_metres") if other == "RUN" else other
            self.scores[other] = Score(
                name, low, partial(self._set_figured, other), 12 if other == "SPD" else LIMIT
            )
        for defence in DEFENCES:
            name = Msg("hero.resistant_part", defence=defence)
            self.scores[f"r{defence}"] = Score(name, 0, partial(self._set_resistant, defence))
        self.lists = {
            kind.field: ItemList(context, kind, partial(self._set_items, kind.field)) for kind in KINDS
        }

        titles: dict[str, Value] = {"RUN": Msg("hero.running_metres")}
        self._boxes = {
            stat: _box(titles.get(stat, stat), Msg(f"hero.meaning.{stat}"), self.scores[stat])
            for stat in (*PRIMARY, *_COMBAT)
        }
        self._rows = [Flow(*(self._boxes[stat] for stat in stats), cell=76) for stats in (PRIMARY, _COMBAT)]
        editions = [(number, Msg(f"hero.edition.{number}")) for number in (5, 6)]
        self.edition = Picker(Msg("hero.creature.edition"), editions, self._set_edition)

        defences = (
            _box(
                Msg(f"hero.defence_name.{one}"),
                Msg("hero.meaning.defence"),
                self.scores[one],
                self.scores[f"r{one}"],
            )
            for one in DEFENCES
        )
        self._stacks = {
            fields: boxed(column(*(self.lists[field] for field in fields), STRETCH, spacing=6))
            for fields in _STACKS
        }
        self._lists = Flow(*self._stacks.values(), cell=270)
        self.setLayout(
            column(
                row(self.edition, STRETCH),
                *self._rows,
                Flow(*defences, cell=156),
                self._lists,
                STRETCH,
                spacing=6,
            )
        )

    @property
    def switches(self) -> Switches:
        party = self._context.open_party
        return party.state.switches if party and isinstance(party.state.switches, Switches) else Switches()

    def show_sheet(self, sheet: Sheet, editing: bool = True) -> None:
        self.sheet, self._editing, switches = sheet, editing, self.switches
        if self._shown == (sheet, editing, switches):
            return
        self._shown = (sheet, editing, switches)
        self.edition.select(sheet.edition)
        self.edition.setVisible(editing)
        self._boxes["COM"].setVisible(sheet.edition == 5)
        for mental in ("OMCV", "DMCV"):
            self._boxes[mental].setVisible(sheet.edition == 6 or switches.mental_combat_value)
        for flow in self._rows:
            flow.rearrange()
        for stat in PRIMARY:
            value = sheet.primary(stat)
            self.scores[stat].set(
                value, roll_under(characteristic_roll(value)) if stat in ROLLED else "", editing
            )
        for other in (one for one in FIGURED if one not in DEFENCES):
            base, bought = sheet.figured(other, switches), sheet.bought.get(other, 0)
            note = Msg("hero.base_and_bought", base=base, bought=bought) if bought else Msg("hero.base_only")
            self.scores[other].set(sheet.value(other, switches), note if editing else "", editing)
        for defence in DEFENCES:
            self._show_defence(defence, switches)
        for field, items in self.lists.items():
            items.set(getattr(sheet, field), sheet, editing)
            items.setVisible(editing or bool(items.items))
        for fields, stack in self._stacks.items():
            stack.setVisible(any(not self.lists[field].isHidden() for field in fields))
        self._lists.rearrange()

    def finish_typing(self) -> Sheet:
        """A click on a button leaves the focus, and so a half-typed number, where it was."""
        for score in self.scores.values():
            score.field.interpretText()
        return self.sheet

    def _show_defence(self, defence: Defence, switches: Switches) -> None:
        """While editing, the fields hold what is left without armour."""
        worn = self.sheet.protection(defence, switches)
        own = (self.sheet.value(defence, switches), self.sheet.resistant.get(defence, 0))
        parts = zip(
            (defence, f"r{defence}"), (Msg("hero.normal"), Msg("hero.resistant")), own, worn, strict=True
        )
        for key, part, bare, total in parts:
            note = (
                Msg("hero.with_armour", part=part, total=total) if self._editing and total != bare else part
            )
            self.scores[key].set(bare if self._editing else total, note, self._editing)

    def _change(self, make: Callable[[], Sheet]) -> None:
        if self._context.attempt(lambda: self.show_sheet(make(), self._editing)):
            self.edited.emit()

    def _set_edition(self, edition: int) -> None:
        self._change(lambda: changed(self.finish_typing(), edition=edition))

    def _set_primary(self, stat: Primary, value: int) -> None:
        self._change(lambda: changed(self.sheet, **{FIELDS[stat]: value}))

    def _set_figured(self, stat: Figured, value: int) -> None:
        self._change(lambda: with_figured(self.sheet, stat, value, self.switches))

    def _set_resistant(self, defence: Defence, value: int) -> None:
        self._change(lambda: changed(self.sheet, resistant=self.sheet.resistant | {defence: value}))

    def _set_items(self, field: str, items: list[Item]) -> None:
        self._change(lambda: with_items(self.finish_typing(), field, items))
