"""What a character carries."""

from functools import partial

from PySide6.QtWidgets import QWidget

from app.frame.context import Context
from app.games.hackd6.character.drawn import Emblem, item_icon
from app.games.hackd6.character.item_dialog import ItemDialog
from app.games.hackd6.character.part import SheetPart
from app.games.hackd6.character.preview import summary
from app.widgets.controls import Button, Check, Label
from app.widgets.dialogs import accepted
from app.widgets.layout import STRETCH, Pool, boxed, column, row
from app.widgets.live import named
from app.widgets.menus import Menu
from core.base.message import Msg, Value
from core.games.hackd6.character.belongings import MEDKIT
from core.games.hackd6.character.corrections import number_label
from core.games.hackd6.character.gear import Item, Ware
from core.games.hackd6.content import ARTEFACTS


class ItemRow(QWidget):
    def __init__(self, kit: "Kit") -> None:
        super().__init__()
        self._id = ""
        self._emblem = Emblem(34)
        self._name, self._summary, self._story = (
            Label(role="strong"),
            Label(role="small"),
            Label(role="small"),
        )
        self._in_use = Check(
            Msg("hackd6.pane.in_use"), lambda on: kit.do("equip", item=self._id, equipped=on)
        )
        self._give = Button("", lambda: kit.offer(self._id, self._give), "gift-outline", "flat", True)
        self._drop = Button("", lambda: kit.do("drop_item", item=self._id), "trash-can-outline", "flat", True)
        words = column(self._name, self._summary, self._story, spacing=0)
        self.setLayout(row(self._emblem, (words, 1), self._in_use, row(self._give, self._drop, spacing=0)))

    def set(self, item: Item, numbers: Msg, can_give: bool) -> None:
        self._id = item.id
        equipment = item.ware in (Ware.WEAPON, Ware.ARMOUR)
        self._emblem.set(item_icon(item), item.equipped or not equipment)
        self._name.set(item.name)
        self._summary.set(numbers)
        explained = item.ware is Ware.ARTEFACT and item.understood
        self._story.set_or_hide(ARTEFACTS[item.kind].purpose if explained else item.entry.description)
        self._in_use.setVisible(equipment)
        self._in_use.setChecked(item.equipped)
        named(self._in_use, Msg("hackd6.pane.use_this", item=item.name))
        self._give.set(Msg("hackd6.pane.give", item=item.name))
        self._give.setEnabled(can_give)
        self._drop.set(Msg("hackd6.pane.drop", item=item.name))


class Kit(SheetPart):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        add = Button(Msg("hackd6.pane.add_item"), lambda: context.spawn(self._add_item()), "plus", "chip")
        items = column(spacing=7)
        self._items = Pool(items.addWidget, partial(ItemRow, self))
        give = Msg("hackd6.pane.give", item=Msg("hackd6.gear.medkit"))
        self.give_medkit = Button(
            give, lambda: self.offer(MEDKIT, self.give_medkit), "gift-outline", "flat", True
        )
        bag, self._pet_emblem = Emblem(34), Emblem(34)
        bag.set("medical-bag")
        medkits = _titled(Label(number_label("medkits"), "strong"), Msg("hackd6.pane.medkit_use"))
        self._pet_name, self._pet_most = Label(role="strong"), Label(role="muted", wrap=False)
        pet = _titled(self._pet_name, Msg("hackd6.pane.pet"))
        self._pet = boxed(row(self._pet_emblem, (pet, 1), self.number("pet_hp"), self._pet_most))
        self.setLayout(
            column(
                row((Label(Msg("hackd6.pane.kit"), "section"), 1), add),
                items,
                row(bag, (medkits, 1), self.number("medkits"), self.give_medkit),
                self._pet,
                STRETCH,
                margin=12,
            )
        )

    def refresh(self) -> None:
        character = self.character
        company = any(other is not character for other in self.state.seated())
        items = sorted(character.items, key=lambda item: list(Ware).index(item.ware))
        for line, item in zip(self._items.take(len(items)), items, strict=True):
            line.set(item, summary(self.state, character, item), company)
        self.show_number("medkits", character.medkits)
        self.give_medkit.setEnabled(company and character.medkits > 0)
        self._pet.setVisible(character.pet is not None)
        if character.pet:
            self._pet_emblem.set(character.pet.icon or "paw")
            self._pet_name.set(character.pet.name)
            self._pet_most.set(Msg("hackd6.pane.out_of", most=character.pet.max_hp))
            self.show_number("pet_hp", character.pet.hp)

    def offer(self, item: str, button: Button) -> None:
        """Ask who gets it."""
        menu = Menu(self)
        for other in self.state.seated():
            if other is not self.character:
                menu.add(other.name, partial(self.do, "give_item", item=item, to=other.id), "account")
        menu.below(button)

    async def _add_item(self) -> None:
        dialog = ItemDialog(self)
        if await accepted(dialog):
            self.do("add_item", item=dialog.item().as_json())


def _titled(title: Label, note: Value) -> QWidget:
    return boxed(column(title, Label(note, "small"), spacing=0))
