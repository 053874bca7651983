"""A party's switches and presets."""

from functools import partial
from typing import Any, get_args

from pydantic.fields import FieldInfo
from PySide6.QtWidgets import QWidget

from app.frame.context import Context
from app.frame.page import Page
from app.shell.parties import rename_party
from app.shell.rules import origin_tag
from app.widgets.controls import Button, Check, Label, Number, Picker
from app.widgets.flow import Flow
from app.widgets.layout import STRETCH, column, panel, row, scrolling
from app.widgets.live import named
from app.widgets.tile import Tile
from core.base.message import Msg
from core.engine.actions import Call
from core.engine.state import Switch


class SettingsPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        game = context.party.game
        self._name = Label(role="title")
        rename = Button(
            Msg("shell.rename"), lambda: context.spawn(rename_party(context, context.entry)), "pencil"
        )
        self.presets = {name: Tile() for name in game.presets}
        for name, tile in self.presets.items():
            label = Msg(f"{game.id}.preset.{name}")
            tile.set(label, partial(self._set, label, game.presets[name].as_json()), size=16)
            tile.setCheckable(True)
        self.controls: dict[str, Check | Number | Picker] = {}
        fields = type(context.party.state.switches).model_fields
        own = Msg("shell.own_creatures")
        self.own_creatures = Check(
            own, lambda wanted: context.do(Call("use_own_creatures", wanted=wanted), own)
        )
        content = column(
            row((self._name, 1), rename),
            Label(Msg("shell.presets"), "section"),
            Flow(*self.presets.values()),
            self.own_creatures,
            Label(Msg("shell.switches"), "section"),
            Label(Msg("shell.switches_help"), "muted"),
            Flow(*(self._switch(name, field) for name, field in fields.items()), spacing=8, cell=380),
            STRETCH,
            margin=18,
        )
        self.setLayout(column(scrolling(content)))

    def refresh(self) -> None:
        party = self.context.party
        self._name.set(Msg("shell.settings_of", name=self.context.entry.name, game=party.game.name))
        for name, tile in self.presets.items():
            tile.setChecked(party.game.presets[name] == party.state.switches)
        self.own_creatures.setChecked(party.state.own_creatures)
        values = party.state.switches.as_json()
        for name, control in self.controls.items():
            if isinstance(control, Check):
                control.setChecked(values[name])
            elif isinstance(control, Number):
                control.set(values[name])
            else:
                control.select(values[name])

    def _switch(self, name: str, field: FieldInfo) -> QWidget:
        game = self.context.party.game.id
        label = Msg(f"{game}.switch.{name}")

        def change(value: object) -> None:
            self._set(label, {name: value})

        control: Check | Number | Picker
        if field.annotation is bool:
            control = named(Check("", change), label)
        elif field.annotation is int:
            low, high = (
                next(getattr(m, end) for m in field.metadata if hasattr(m, end)) for end in ("ge", "le")
            )
            control = Number(label, low, high, on_change=change)
        else:
            values = get_args(field.annotation)
            control = Picker(
                label, [(value, Msg(f"{game}.switch.{name}.{value}")) for value in values], change
            )
        self.controls[name] = control
        origin = next(mark.origin for mark in field.metadata if isinstance(mark, Switch))
        explanation = row(
            column(origin_tag(origin), STRETCH), (Label(Msg(f"{game}.switch.{name}.help"), "small"), 1)
        )
        return panel(row((Label(label, "strong"), 1), control), explanation, STRETCH, spacing=4, margin=10)

    def _set(self, label: Msg, switches: dict[str, Any]) -> None:
        self.context.do(Call("set_switches", switches=switches), label)
        self.refresh()
