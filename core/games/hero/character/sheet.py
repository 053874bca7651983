"""A character's or a creature's numbers, and the values figured from them."""

from collections.abc import Iterable
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from core.base.model import Model
from core.games.hero.character.stats import (
    CHEST,
    LIMIT,
    Defence,
    Figured,
    Primary,
    Stat,
    characteristic_roll,
    share,
)
from core.games.hero.content import (
    MAX_ITEMS,
    Armour,
    CombatLevel,
    Complication,
    Gear,
    Item,
    Manoeuvre,
    MartialArt,
    Points,
    Power,
    Skill,
    Trait,
    Weapon,
    standard_manoeuvres,
)
from core.games.hero.switches import Switches

UNARMED = "unarmed"
FIELDS: dict[Primary, str] = {
    "STR": "strength",
    "DEX": "dexterity",
    "CON": "constitution",
    "BODY": "body",
    "INT": "intelligence",
    "EGO": "ego",
    "PRE": "presence",
    "COM": "comeliness",
}
_UNFIGURED: dict[Figured, int] = {"MD": 0, "PowD": 0, "RUN": 12}
_SIXTH_EDITION: dict[Figured, int] = {
    "OCV": 3,
    "DCV": 3,
    "OMCV": 3,
    "DMCV": 3,
    "SPD": 2,
    "PD": 2,
    "ED": 2,
    "REC": 4,
    "END": 20,
    "STUN": 20,
}

Score = Annotated[int, Field(ge=-LIMIT, le=LIMIT)]
Tactics = Literal["wary", "fierce"]


class Protection(NamedTuple):
    normal: int
    resistant: int

    @property
    def total(self) -> int:
        return self.normal + self.resistant


class Sheet(Model):
    strength: Score = 10
    dexterity: Score = 10
    constitution: Score = 10
    body: Annotated[int, Field(ge=1, le=LIMIT)] = 10
    intelligence: Score = 10
    ego: Score = 10
    presence: Score = 10
    comeliness: Score = 10
    edition: Literal[5, 6] = 5  # in the 6th nothing is figured
    bought: dict[Figured, Score] = Field(default_factory=dict)  # above or below the figured value
    resistant: dict[Defence, Points] = Field(default_factory=dict)  # without armour
    skills: list[Skill] = Field(default_factory=list, max_length=MAX_ITEMS)
    levels: list[CombatLevel] = Field(default_factory=list, max_length=MAX_ITEMS)
    arts: list[MartialArt] = Field(default_factory=list, max_length=MAX_ITEMS)
    weapons: list[Weapon] = Field(default_factory=list, max_length=MAX_ITEMS)
    armour: list[Armour] = Field(default_factory=list, max_length=MAX_ITEMS)
    powers: list[Power] = Field(default_factory=list, max_length=MAX_ITEMS)
    tactics: Tactics = "wary"  # when the app plays it
    lifeless: bool = False  # NND and Presence attacks do nothing to it
    complications: list[Complication] = Field(default_factory=list, max_length=MAX_ITEMS)
    perks: list[Trait] = Field(default_factory=list, max_length=MAX_ITEMS)
    languages: list[Trait] = Field(default_factory=list, max_length=MAX_ITEMS)
    gear: list[Gear] = Field(default_factory=list, max_length=MAX_ITEMS)

    @model_validator(mode="after")
    def _tell_items_apart(self) -> Self:
        _give_ids(self.skills, set(FIELDS))
        _give_ids([*self.weapons, *self.powers, *self.manoeuvres], {UNARMED, *standard_manoeuvres()})
        return self

    @property
    def manoeuvres(self) -> list[Manoeuvre]:
        return [manoeuvre for art in self.arts for manoeuvre in art.manoeuvres]

    def primary(self, stat: Primary) -> int:
        value: int = getattr(self, FIELDS[stat])
        return value

    def figured(self, stat: Figured, switches: Switches) -> int:
        """Before anything is bought."""
        if stat in _UNFIGURED:
            return _UNFIGURED[stat]
        if self.edition == 6:
            return _SIXTH_EDITION[stat]
        match stat:
            case "PD":
                return share(self.strength, 5)
            case "ED":
                return share(self.constitution, 5)
            case "SPD":
                return 1 + self.dexterity // 10
            case "REC":
                return share(self.strength, 5) + share(self.constitution, 5)
            case "END":
                return 2 * self.constitution
            case "STUN":
                return self.body + share(self.strength, 2) + share(self.constitution, 2)
            case "OMCV" | "DMCV":
                return combat_value(self.ego, switches)
        return combat_value(self.dexterity, switches)

    def value(self, stat: Stat, switches: Switches) -> int:
        """For a defence, its normal part without armour."""
        match stat:
            case "STR" | "DEX" | "CON" | "BODY" | "INT" | "EGO" | "PRE" | "COM":
                return self.primary(stat)
        least = 1 if stat in ("SPD", "STUN") else 0
        return max(self.figured(stat, switches) + self.bought.get(stat, 0), least)

    def protection(self, defence: Defence, switches: Switches, location: int = CHEST) -> Protection:
        """With armour."""

        def best(resistant: bool) -> int:
            pieces = (piece for piece in self.armour if piece.worn and piece.resistant == resistant)
            there = (piece for piece in pieces if not piece.covers or location in piece.covers)
            return max((piece.defences.get(defence, 0) for piece in there), default=0)

        return Protection(
            self.value(defence, switches) + best(False), self.resistant.get(defence, 0) + best(True)
        )

    def skill(self, skill_id: str | None) -> Skill | None:
        return next((skill for skill in self.skills if skill.id == skill_id), None)

    def skill_roll(self, skill: Skill) -> int:
        base = characteristic_roll(self.primary(skill.characteristic)) if skill.characteristic else skill.roll
        return base + skill.levels + self.skill_bonus(skill.id)

    def skill_bonus(self, skill_id: str) -> int:
        """From skill levels, and from the right tools."""
        levels = sum(level.count for level in self.levels if level.scope in ("skills", "overall"))
        return levels + any(skill_id in one.helps for one in self.gear)

    def casting_roll(self, power: Power) -> int | None:
        skill = self.skill(power.skill)
        return self.skill_roll(skill) - power.casting_penalty if skill else None


def combat_value(dexterity: int, switches: Switches) -> int:
    return share(dexterity, 5 if switches.combat_value == "dex_5" else 3)


def _give_ids(items: Iterable[Item], taken: set[str]) -> None:
    unnamed = []
    for item in items:
        if not item.id or item.id in taken:
            unnamed.append(item)
        taken.add(item.id)
    number = 0
    for item in unnamed:
        while f"own{number}" in taken:
            number += 1
        item.id = f"own{number}"
        taken.add(item.id)
