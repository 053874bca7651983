"""HackD6's part of the bestiary's editor."""

from typing import Any

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator

from app.frame.context import Context
from app.frame.page import CreatureForm
from app.widgets.controls import Check, Field, Label, Picker
from app.widgets.layout import column, form
from app.wording import say
from core.base.message import Msg, Text
from core.content.creature import Creature
from core.games.hackd6.content import Being, Condition, CreatureStats, Trait

_DIGITS = {"attack": "-?[0-9]{0,2}", "defence": "-?[0-9]{0,2}", "hp": "([1-9][0-9]{0,3})?"}


def _label(field: str) -> Msg:
    return Msg(f"hackd6.creature.{field}")


class OptionalNumber(Field):
    """Left empty, it leaves the number to the challenge rating."""

    def __init__(self, name: Msg, pattern: str) -> None:
        super().__init__(name, placeholder=Msg("hackd6.pane.from_challenge"))
        self.setValidator(QRegularExpressionValidator(QRegularExpression(pattern), self))

    def load(self, value: int | None) -> None:
        self.setText("" if value is None else str(value))

    def given(self) -> int | None:
        return int(self.text()) if self.text().strip("-") else None


class StatsForm(CreatureForm):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._weapon = Text()
        self.numbers = {name: OptionalNumber(_label(name), digits) for name, digits in _DIGITS.items()}
        self.being = Picker(_label("being"), [(one, one.label) for one in Being])
        self.armour = Picker(_label("armour"), [(n, Msg(f"hackd6.pane.armour.{n}")) for n in range(4)])
        self.weapon, self.enhanced = Field(_label("weapon")), Check(_label("enhanced"))
        effects = [(None, Msg("hackd6.pane.no_effect")), *((one, one.label) for one in Condition)]
        self.effect = Picker(_label("effect"), effects)
        traits = [(None, Msg("hackd6.pane.no_effect")), *((one, one.label) for one in Trait)]
        self.trait = Picker(_label("trait"), traits)
        fields = form(
            (_label("being"), self.being),
            *((_label(name), number) for name, number in self.numbers.items()),
            (_label("armour"), self.armour),
            (_label("weapon"), self.weapon),
            ("", self.enhanced),
            (_label("effect"), self.effect),
            (_label("trait"), self.trait),
        )
        self.setLayout(column(fields, Label(Msg("hackd6.pane.columns_note"), "small")))

    def load(self, creature: Creature) -> None:
        stats = CreatureStats.checked(creature.stats)
        for name, number in self.numbers.items():
            number.load(getattr(stats, name))
        self.being.select(stats.being)
        self.armour.select(stats.armour)
        self._weapon = stats.weapon
        self.weapon.setText(say(stats.weapon))
        self.enhanced.setChecked(stats.enhanced)
        self.effect.select(stats.effect)
        self.trait.select(stats.trait)

    def stats(self) -> dict[str, Any]:
        typed = self.weapon.text().strip()
        return CreatureStats(
            attack=self.numbers["attack"].given(),
            defence=self.numbers["defence"].given(),
            hp=self.numbers["hp"].given(),
            being=self.being.key,
            armour=self.armour.key,
            # A weapon that was left alone keeps its other languages.
            weapon=self._weapon if typed in self._weapon.forms() else Text(typed),
            enhanced=self.enhanced.isChecked(),
            effect=self.effect.key,
            trait=self.trait.key,
        ).as_json()
