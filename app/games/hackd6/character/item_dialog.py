"""Picking an item to add to a sheet."""

from itertools import pairwise

from PySide6.QtWidgets import QWidget

from app.widgets.controls import Check, Field, Label, Number, Picker
from app.widgets.dialogs import Dialog
from app.widgets.layout import form
from app.wording import say
from core.base.folding import fold
from core.base.limits import MAX_NAME_LENGTH
from core.base.message import Msg
from core.games.hackd6.character.corrections import MOST
from core.games.hackd6.character.gear import Item, Ware

_USUAL_WORTH = {Ware.ARTEFACT: 15, Ware.RESOURCE: 3}


class ItemDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        ware, kind, worth = Msg("hackd6.pane.ware"), Msg("hackd6.pane.item"), Msg("hackd6.pane.worth")
        wares = [(one, Msg(f"hackd6.pane.ware.{one}")) for one in Ware]
        fields, summary, title = form(), Label(role="muted"), Msg("hackd6.pane.add_item")
        super().__init__(
            parent, title, Label(title, "heading"), fields, summary, accept=Msg("hackd6.pane.add")
        )
        self._fields, self._summary = fields, summary
        self.ware = Picker(ware, wares, self._show_ware)
        self.kind = Picker(kind, on_change=self._describe)
        called = Msg("hackd6.pane.own_name")
        self.own_name = Field(called, placeholder=Msg("hackd6.pane.own_name_hint"))
        self.own_name.setMaxLength(MAX_NAME_LENGTH)
        self.worth = Number(worth, 1, MOST, 1, self._describe)
        self.enhanced = Check(Msg("hackd6.creature.enhanced"), self._describe)
        self.understood = Check(Msg("hackd6.pane.understood"), self._describe)
        for name, field in ((ware, self.ware), (kind, self.kind), (worth, self.worth)):
            fields.addRow(Label(name, "muted", wrap=False), field)
        fields.addRow(self.enhanced)
        fields.addRow(self.understood)
        fields.addRow(Label(called, "muted", wrap=False), self.own_name)
        order = [
            self.ware,
            self.kind,
            self.worth,
            self.enhanced,
            self.understood,
            self.own_name,
            self.close_button,
        ]
        for first, second in pairwise(order):
            self.setTabOrder(first, second)
        self._show_ware(Ware.WEAPON)
        self.ware.setFocus()

    def item(self) -> Item:
        ware = self.ware.key
        self.worth.interpretText()
        return Item(
            ware=ware,
            kind=self.kind.key,
            own_name=self.own_name.text(),
            enhanced=ware is Ware.WEAPON and self.enhanced.isChecked(),
            understood=ware is Ware.ARTEFACT and self.understood.isChecked(),
            value=self.worth.value() if ware in _USUAL_WORTH else 0,
        )

    def _show_ware(self, ware: Ware) -> None:
        entries = sorted(ware.catalogue.values(), key=lambda entry: fold(say(entry.name)))
        self.kind.offer([(entry.id, entry.name) for entry in entries])
        self.worth.set(_USUAL_WORTH.get(ware, 1))
        self._fields.setRowVisible(self.worth, ware in _USUAL_WORTH)
        self._fields.setRowVisible(self.enhanced, ware is Ware.WEAPON)
        self._fields.setRowVisible(self.understood, ware is Ware.ARTEFACT)
        self._describe()

    def _describe(self, _changed: object = None) -> None:
        self._summary.set(self.item().summary)
