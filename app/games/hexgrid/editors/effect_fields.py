"""One ability, or one passive bonus, of a feat or an item."""

from app.games.hexgrid.editors.fields import Editing, FormulaField, Part, TextField, needs_field
from app.widgets.controls import Button, Check, Picker
from app.widgets.flow import Flow
from app.widgets.layout import STRETCH, column, form, panel, row
from core.base.limits import MAX_NAME_LENGTH
from core.base.message import Msg
from core.games.hexgrid.character.effects import Bonus, Effect, Passive, Power, areas_for, fields_for

_FORMULAS = ("amount", "splash", "range", "cooldown", "mana", "boost", "pierce", "push")
_FLAGS = ("with_weapon", "quick", "fire", "ignores_cover", "drain", "pin", "reload", "shrapnel")
_RARE = ("boost", "pierce", "push")


def _name(field: str) -> Msg:
    return Msg(f"hexgrid.power.{field}")


class PowerField(Part[Power]):
    """It shows only the fields that mean something for the chosen effect."""

    def __init__(self, editing: Editing, power: Power) -> None:
        super().__init__()
        self._editing = editing
        self.name = TextField(editing, Msg("hexgrid.editor.power_name"), power.name, MAX_NAME_LENGTH)
        self.effect = Picker(
            _name("effect"), [(one, Msg(f"hexgrid.effect.{one}")) for one in Effect], self._chosen
        )
        self.area = Picker(_name("area"), on_change=self._chosen)
        self.formulas = {
            field: FormulaField(editing, _name(field), getattr(power, field)) for field in _FORMULAS
        }
        self.flags = {flag: Check(_name(flag), lambda _: editing.changed()) for flag in _FLAGS}
        self.needs = needs_field(editing, power.needs, Msg("hexgrid.editor.add_condition"))
        self.more = Button(Msg("hexgrid.editor.more"), self._arrange, "dots-horizontal", "chip")
        self.more.setCheckable(True)
        self.more.setChecked(bool(power.needs) or any(getattr(power, field) for field in (*_RARE, *_FLAGS)))
        self._form = form(*((_name(field), widget) for field, widget in self.formulas.items()))
        top = row(self.effect, self.area, (self.name, 1))
        self._extras = [Flow(*self.flags.values(), spacing=10), self.needs.with_button()]
        self.setLayout(column(panel(top, self._form, row(self.more, STRETCH), *self._extras, margin=8)))
        for flag, check in self.flags.items():
            check.setChecked(getattr(power, flag))
        self.effect.select(power.effect)
        self._arrange()
        self.area.select(power.area)
        self._arrange()

    def value(self) -> Power:
        values = {field: widget.value() for field, widget in self.formulas.items()}
        flags = {flag: check.isChecked() for flag, check in self.flags.items()}
        meant = fields_for(self.effect.key, self.area.key)
        fields = {
            "name": self.name.value(),
            "effect": self.effect.key,
            "area": self.area.key,
            "needs": self.needs.value(),
        }
        return Power.checked(
            fields | {field: value for field, value in (values | flags).items() if field in meant}
        )

    def _chosen(self, _: object) -> None:
        self._arrange()
        self._editing.changed()

    def _arrange(self) -> None:
        self.area.offer([(area, Msg(f"hexgrid.area.{area}")) for area in areas_for(self.effect.key)])
        meant, more = fields_for(self.effect.key, self.area.key), self.more.isChecked()
        for field, widget in self.formulas.items():
            self._form.setRowVisible(widget, field in meant and (more or field not in _RARE))
        for flag, check in self.flags.items():
            check.setVisible(flag in meant)
        for extra in self._extras:
            extra.setVisible(more)


class PassiveField(Part[Passive]):
    def __init__(self, editing: Editing, passive: Passive) -> None:
        super().__init__()
        self._editing = editing
        self.bonus = Picker(
            _name("effect"), [(one, Msg(f"hexgrid.bonus.{one}")) for one in Bonus], self._chosen
        )
        self.bonus.select(passive.bonus)
        self.amount = FormulaField(editing, _name("amount"), passive.amount)
        self.needs = needs_field(editing, passive.needs, Msg("hexgrid.editor.add_condition"))
        self._form = form((_name("amount"), self.amount))
        self.setLayout(column(panel(self.bonus, self._form, self.needs.with_button(), margin=8)))
        self._form.setRowVisible(self.amount, passive.bonus.has_amount)

    def value(self) -> Passive:
        return Passive(bonus=self.bonus.key, amount=self.amount.value(), needs=self.needs.value())

    def _chosen(self, bonus: Bonus) -> None:
        self._form.setRowVisible(self.amount, bonus.has_amount)
        self._editing.changed()
