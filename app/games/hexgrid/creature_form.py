"""An opponent's numbers in the bestiary's editor."""

from functools import partial
from typing import Any, get_args

from PySide6.QtCore import QSignalBlocker

from app.frame.context import Context
from app.frame.page import CreatureForm
from app.games.hexgrid.character.entry import Entry
from app.games.hexgrid.character.menus import offer_items
from app.games.hexgrid.character.paper_form import PaperForm
from app.games.hexgrid.character.summary import Summary
from app.widgets.controls import Button, Check, Label, Number, Picker
from app.widgets.layout import STRETCH, Pool, column, form, row
from app.widgets.live import worded
from core.base.message import Msg
from core.content.creature import Creature
from core.games.hexgrid.character.resolve import resolve
from core.games.hexgrid.content import Source, item_of, reference
from core.games.hexgrid.fight.encounter import MAX_SIZE, OpponentStats
from core.games.hexgrid.switches import Switches


class OpponentForm(CreatureForm):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._stats = OpponentStats()
        self.paper, self.summary = PaperForm(context, self._change), Summary()
        hp, prey = Msg("hexgrid.creature.base_hp"), Msg("hexgrid.creature.prey")
        self.base_hp = Number(hp, 0, 9999, on_change=lambda value: self._change({"base_hp": value or None}))
        worded(self.base_hp, "setSpecialValueText", Msg("hexgrid.sheet.usual_hp"))
        preys = [
            (one, Msg(f"hexgrid.creature.prey.{one}"))
            for one in get_args(OpponentStats.model_fields["prey"].annotation)
        ]
        self.prey = Picker(prey, preys, lambda chosen: self._change({"prey": chosen}))
        size = Msg("hexgrid.creature.size")
        self.across = Number(size, 1, MAX_SIZE, on_change=lambda value: self._change({"size": value}))
        self.beast = Check(Msg("hexgrid.creature.beast"), lambda on: self._change({"beast": on}))
        self.swims = Check(Msg("hexgrid.creature.swims"), lambda on: self._change({"swims": on}))
        self.boss = Check(
            Msg("hexgrid.creature.phases"), lambda on: self._change({"phases": [{"at": 50}] * on})
        )
        entries = column(spacing=4)
        self.items = Pool(entries.addWidget, Entry)
        self.add: Button = Button(
            Msg("hexgrid.sheet.add_item"), lambda: offer_items(context, self.add, self._add), "plus", "chip"
        )
        items = row(Label(Msg("hexgrid.creature.items"), "section", wrap=False), STRETCH, self.add)
        self.setLayout(
            column(
                form((hp, self.base_hp), (prey, self.prey), (size, self.across)),
                self.beast,
                self.swims,
                self.boss,
                self.paper,
                items,
                entries,
                self.summary,
                STRETCH,
            )
        )
        self._change({})

    def load(self, creature: Creature) -> None:
        self._stats = OpponentStats()
        self._change(creature.stats)

    def stats(self) -> dict[str, Any]:
        # A number that is still being typed counts too.
        for number in self.findChildren(Number):
            number.interpretText()
        return self._stats.as_json()

    def _add(self, item: Source) -> None:
        self._change({"items": [*self._stats.items, reference(item)]})

    def _remove(self, index: int) -> None:
        self._change({"items": self._stats.items[:index] + self._stats.items[index + 1 :]})

    def _change(self, fields: dict[str, Any]) -> None:
        self.context.attempt(
            lambda: self._stats.overwrite(OpponentStats.checked(self._stats.as_json() | fields))
        )
        party, stats = self.context.open_party, self._stats
        switches = (
            party.state.switches if party and isinstance(party.state.switches, Switches) else Switches()
        )
        profile = resolve(stats, switches)
        self.base_hp.set(stats.base_hp or 0)
        self.prey.select(stats.prey)
        self.across.set(stats.size)
        for check, on in (
            (self.beast, stats.beast),
            (self.swims, stats.swims),
            (self.boss, bool(stats.phases)),
        ):
            with QSignalBlocker(check):
                check.setChecked(on)
        self.paper.set(stats, profile, switches)
        self.summary.set(profile)
        for index, (entry, item) in enumerate(
            zip(self.items.take(len(stats.items)), stats.items, strict=True)
        ):
            entry.describe(item_of(item), switches, profile.inactive.get(f"g{index + 1}"))
            entry.on_remove = partial(self._remove, index)
