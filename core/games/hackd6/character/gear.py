"""What characters carry, and what it is worth."""

from collections.abc import Mapping
from enum import StrEnum, auto

from pydantic import Field

from core.base.grammar import Grammar
from core.base.message import Msg, Noun, Text, Value
from core.base.model import Model
from core.content.base import Content
from core.games.hackd6.content import (
    ARMOURS,
    ARTEFACTS,
    KEEPSAKES,
    RESOURCES,
    SUPPLIES,
    WEAPONS,
    creature_noun,
)

COMMON_DAMAGE = 2
ENHANCED_DAMAGE = 4
MEDKIT_PRICE = 5
_WEAPON_PRICES = {False: 8, True: 60}
_ARMOUR_PRICES = {1: 10, 2: 30, 3: 60}
_POTENT_FROM = 25


class Ware(StrEnum):
    WEAPON = auto()
    ARMOUR = auto()
    ARTEFACT = auto()
    RESOURCE = auto()
    KEEPSAKE = auto()

    @property
    def catalogue(self) -> Mapping[str, Content]:
        return _CATALOGUES[self]


_CATALOGUES: dict[Ware, Mapping[str, Content]] = {
    Ware.WEAPON: WEAPONS,
    Ware.ARMOUR: ARMOURS,
    Ware.ARTEFACT: ARTEFACTS,
    Ware.RESOURCE: RESOURCES,
    Ware.KEEPSAKE: KEEPSAKES,
}


def medkit() -> Noun:
    return SUPPLIES["medkit"].noun


class Item(Model):
    id: str = ""  # unique among its owner's items
    ware: Ware
    kind: str  # its id in the ware's catalogue
    equipped: bool = False  # a weapon at hand, or the armour that is worn
    enhanced: bool = False  # of a weapon
    value: int = Field(default=0, ge=0)  # of an artefact or a resource, in credits
    understood: bool = False  # an artefact can be used only once it is
    own_name: str = ""  # what the table calls it

    @property
    def entry(self) -> Content:
        return self.ware.catalogue[self.kind]

    @property
    def noun(self) -> Noun:
        return Noun(self.own_name) if self.own_name else self.entry.noun

    @property
    def name(self) -> Value:
        name = self.own_name or self.entry.name
        return Msg("hackd6.gear.enhanced", name=name) if self.enhanced else name

    @property
    def damage(self) -> int:
        return ENHANCED_DAMAGE if self.enhanced else COMMON_DAMAGE

    @property
    def bonus(self) -> int:
        """What an artefact adds to its stat."""
        return 2 if self.value >= _POTENT_FROM else 1

    @property
    def price(self) -> int:
        if self.ware is Ware.WEAPON:
            return _WEAPON_PRICES[self.enhanced]
        return _ARMOUR_PRICES[ARMOURS[self.kind].rating] if self.ware is Ware.ARMOUR else self.value

    @property
    def summary(self) -> Msg:
        """Its numbers, in a few words."""
        if self.ware is Ware.WEAPON:
            return Msg("hackd6.gear.weapon", stat=WEAPONS[self.kind].stat.label, damage=self.damage)
        if self.ware is Ware.ARMOUR:
            armour = ARMOURS[self.kind]
            return Msg("hackd6.gear.armour", stat=armour.stat.label, rating=armour.rating)
        if self.ware is Ware.RESOURCE:
            return Msg("hackd6.gear.resource", n=self.value)
        if self.ware is Ware.KEEPSAKE:
            return Msg("hackd6.gear.keepsake")
        if not self.understood:
            return Msg("hackd6.gear.mystery", n=self.value)
        return Msg(
            "hackd6.gear.artefact", stat=ARTEFACTS[self.kind].stat.label, bonus=self.bonus, n=self.value
        )


class Pet(Model):
    """A tamed creature."""

    name: Text
    grammar: Grammar = Field(default_factory=Grammar)
    icon: str = ""
    hp: int = Field(ge=1)
    max_hp: int = Field(ge=1)

    @property
    def noun(self) -> Noun:
        return creature_noun(self.name, self.grammar)
