"""What a pirate carries, holds and wears."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt

from app.frame.context import Context
from app.frame.page import View
from app.games.hexgrid.character.entry import Entry
from app.games.hexgrid.character.menus import offer_items
from app.widgets.controls import Button, Check, Label
from app.widgets.layout import Pool, column, row
from core.base.message import Msg
from core.engine.actions import Call
from core.games.hexgrid.character.resolve import loadout_of
from core.games.hexgrid.content import ItemKind, Source, item_of, reference


class GearEntry(Entry):
    def __init__(self) -> None:
        super().__init__()
        self.on_equip: Callable[[bool], object] = lambda _: None
        self.equipped = Check(Msg("hexgrid.sheet.in_use"), lambda wanted: self.on_equip(wanted))
        self.top.insertWidget(1, self.equipped, alignment=Qt.AlignmentFlag.AlignTop)


class GearList(View):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        entries = column(spacing=4)
        self.entries = Pool(entries.addWidget, GearEntry)
        self.add: Button = Button(
            Msg("hexgrid.sheet.add_item"), lambda: offer_items(context, self.add, self._add), "plus", "chip"
        )
        self.hands = Label(role="small")
        heading = Label(Msg("hexgrid.creature.items"), "section", wrap=False)
        self.earned = Label(Msg("hexgrid.voyage.gear.earned"), "small")
        self.setLayout(column(row(heading, (self.hands, 1), self.add), self.earned, entries, spacing=6))

    def refresh(self) -> None:
        state = self.context.party.state
        pirate = state.characters[self.context.selected_character]
        kit = loadout_of(pirate, state.switches)
        # A pirate who has yet to play a scene is still being fitted out.
        earned = bool(state.running and state.running.featured.get(pirate.id))
        self.add.set(Msg("hexgrid.voyage.gear.correct" if earned else "hexgrid.sheet.add_item"))
        self.earned.setVisible(earned)
        self.hands.set(Msg("hexgrid.sheet.free_hands", n=kit.free_hands))
        for entry, (key, gear) in zip(self.entries.take(len(pirate.gear)), pirate.gear.items(), strict=True):
            item = item_of(gear.item)
            wearable = item.kind is not ItemKind.CONSUMABLE
            entry.describe(
                item, state.switches, kit.inactive.get(key), gear.count, idle=wearable and not gear.equipped
            )
            entry.equipped.setVisible(wearable)
            entry.equipped.setChecked(gear.equipped)
            entry.on_equip = partial(self._equip, key, item)
            entry.on_remove = partial(self._do, "drop_item", None, key=key)

    def _add(self, item: Source) -> None:
        self._do("add_item", None, item=reference(item))

    def _equip(self, key: str, item: Source, wanted: bool) -> None:
        label = Msg("hexgrid.sheet.equipping" if wanted else "hexgrid.sheet.stowing", item=item.name)
        if not self._do("equip" if wanted else "stow", label, key=key):
            self.refresh()

    def _do(self, action: str, label: Msg | None, **args: object) -> bool:
        return self.context.do(Call(action, character=self.context.selected_character, **args), label)
