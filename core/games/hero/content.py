"""What a sheet lists: skills, levels, manoeuvres, weapons, armour, powers and the rest."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from core.base.grammar import Grammar
from core.base.message import Noun, Text
from core.base.model import Model
from core.content.base import load
from core.content.catalogue import Catalogue
from core.dice.damage import Damage
from core.games.hero.character.stats import LIMIT, Adjustable, Defence, Primary

MAX_ITEMS = 200
MAX_LEVELS = 20
MAX_MONEY = 999_999


_parse = lru_cache(maxsize=512)(Damage.parse)


def _readable(written: str) -> str:
    _parse(written)
    return written.strip()


Dice = Annotated[str, AfterValidator(_readable)]
Modifier = Annotated[int, Field(ge=-99, le=99)]
Points = Annotated[int, Field(ge=0, le=LIMIT)]
Money = Annotated[int, Field(ge=0, le=MAX_MONEY)]  # in silver pieces


class Item(Model):
    """Shipped content may give a catalogue id in place of an item, or an id and what differs."""

    id: str = ""  # unique on its sheet
    name: Text
    grammar: Grammar = Field(default_factory=Grammar)

    @property
    def noun(self) -> Noun:
        """A sheet from before names had grammar borrows the catalogue's."""
        listed = None if self.grammar else self.catalogue().get(self.id)
        return Noun(self.name, listed.grammar if listed and listed.name == self.name else self.grammar)

    @classmethod
    def catalogue(cls) -> Mapping[str, Self]:
        return _CATALOGUES.get(cls, {})

    @model_validator(mode="before")
    @classmethod
    def _from_catalogue(cls, raw: Any) -> Any:
        given = {"id": raw} if isinstance(raw, str) else raw
        if isinstance(given, dict) and "name" not in given:
            shipped = "id" in given and cls in _CATALOGUES
            return cls.catalogue()[str(given["id"])].as_json() | given if shipped else given
        return given


class Skill(Item):
    characteristic: Primary | None = None  # None where the roll is typed in directly
    levels: Modifier = 0
    roll: Annotated[int, Field(ge=0, le=99)] = 11  # counts only with no characteristic


# "skills" adds to every skill roll, and "overall" to those and to all combat.
Scope = Literal["attacks", "melee", "ranged", "martial", "powers", "all", "skills", "overall"]
Serves = Literal["ocv", "both", "dcv"]


class CombatLevel(Item):
    count: Annotated[int, Field(ge=1, le=MAX_LEVELS)] = 1
    scope: Scope = "all"
    attacks: list[str] = Field(default_factory=list)  # for "attacks": ids of weapons, powers or manoeuvres
    serves: Serves = "both"


# What a player's own manoeuvre can do; the rest belong to the standard ones.
MartialKind = Literal["strike", "killing", "throw", "disarm", "grab", "dodge", "block"]
Kind = Literal[MartialKind, "brace", "move_by", "move_through", "set", "recover", "dive"]


class Manoeuvre(Item):
    kind: Kind = "strike"
    ocv: Modifier = 0
    dcv: Modifier = 0
    halves_dcv: bool = False
    classes: Annotated[int, Field(ge=0, le=99)] = 0  # added damage classes; a killing strike's own
    strength: Points = 0  # added in STR against STR
    fells: bool = False
    cost: Points = 0  # in character points


class MartialArt(Item):
    manoeuvres: list[Manoeuvre] = Field(default_factory=list, max_length=MAX_ITEMS)
    with_weapons: bool = False

    @property
    def cost(self) -> int:
        return sum(manoeuvre.cost for manoeuvre in self.manoeuvres)


Recharge = Literal["fight", "rest", "never"]


class Usable(Item):
    """What weapons and powers share."""

    piercing: bool = False  # halves the defence
    ignores_defences: bool = False  # NND: STUN only, and nothing against the lifeless
    charges: Points = 0  # 0 for no limit
    recharge: Recharge = "rest"
    endurance: Points | None = None  # the END of one use, where it is not the usual
    price: Money = 0


class Weapon(Usable):
    damage: Dice = "1d6"  # killing unless it ends in N
    against: Defence = "PD"
    ocv: Modifier = 0
    ranged: bool = False
    adds_strength: bool = True  # in melee
    strength_minimum: Points = 0  # only STR above it adds damage
    natural: bool = False  # claws and the like, which cannot be disarmed

    @property
    def dice(self) -> Damage:
        return _parse(self.damage)


class Armour(Item):
    """Pieces cover different parts, so of those worn only the best counts for each defence."""

    defences: dict[Defence, Points] = Field(default_factory=dict)
    resistant: bool = True
    worn: bool = True
    covers: list[Annotated[int, Field(ge=3, le=18)]] = Field(
        default_factory=list
    )  # hit locations; none is all
    price: Money = 0


Effect = Literal["damage", "threshold", "penalty", "bonus", "healing", "shield", "entangle", "flash", "other"]
CastingTime = Literal["half", "full", "long"]  # of a phase; a long one is not for fights
Concentration = Literal["none", "half", "total"]  # what it takes of the caster's DCV


class Power(Usable):
    description: Text = Text()
    active: Points = 0
    real: Points = 0
    skill: str | None = None  # the id of the skill that casts it; None needs no roll
    effect: Effect = "damage"
    dice: Dice = "4d6N"
    against: Defence = "ED"
    stun_only: bool = False
    ranged: bool = True
    radius: Points = 0  # in metres; 0 for one target
    stat: Adjustable = "EGO"  # what a bonus or a penalty changes, or a threshold is made of
    turns: Annotated[int, Field(ge=1, le=99)] = 1
    defences: dict[Defence, Points] = Field(default_factory=dict)  # of a shield; they are resistant
    self_only: bool = False
    time: CastingTime = "half"
    concentration: Concentration = "none"
    backlash: Dice = "0"  # STUN that a failed casting costs
    points_a_penalty: Points = 10  # active points for each −1 to cast; 0 for no penalty
    active_in_file: Points = 0  # as worked out on import; an `active` that differs was typed in

    @property
    def is_attack(self) -> bool:
        return self.effect in ("damage", "threshold", "penalty", "entangle", "flash")

    @property
    def helps(self) -> bool:
        return self.effect in ("bonus", "healing", "shield")

    @property
    def backlash_dice(self) -> Damage:
        return replace(_parse(self.backlash), killing=False)

    @property
    def effect_dice(self) -> Damage:
        dice = _parse(self.dice)
        return dice if self.effect == "damage" else Damage(dice.dice, dice.half, dice.pips)

    @property
    def casting_penalty(self) -> int:
        return self.active // self.points_a_penalty if self.points_a_penalty else 0


class Trait(Item):
    """A perk, a talent or a language."""

    description: Text = Text()


Trouble = Literal["hunted", "dependent", "code", "rival", "secret", "debt", "other"]


class Complication(Trait):
    kind: Trouble = "other"


class Gear(Trait):
    count: Annotated[int, Field(ge=1, le=LIMIT)] = 1
    helps: list[str] = Field(default_factory=list)  # ids of the skills that it gives +1
    price: Money = 0


# A sheet holds copies of these, so it outlives any of them.
SKILLS = Catalogue.of_file("hero", "skills", Skill)
LEVELS = Catalogue.of_file("hero", "levels", CombatLevel)
MARTIAL = Catalogue.of_file("hero", "martial", Manoeuvre)
ARTS = Catalogue.of_file("hero", "arts", MartialArt)
WEAPONS = Catalogue.of_file("hero", "weapons", Weapon)
ARMOUR = Catalogue.of_file("hero", "armour", Armour)
POWERS = Catalogue.of_file("hero", "powers", Power, effect="other")
REMEDIES = Catalogue.of_file("hero", "remedies", Power, effect="other")
COMPLICATIONS = Catalogue.of_file("hero", "complications", Complication)
GEAR = Catalogue.of_file("hero", "gear", Gear)
_CATALOGUES: dict[type[Item], Catalogue[Any]] = {
    Skill: SKILLS,
    CombatLevel: LEVELS,
    Manoeuvre: MARTIAL,
    MartialArt: ARTS,
    Weapon: WEAPONS,
    Armour: ARMOUR,
    Power: POWERS,
    Complication: COMPLICATIONS,
    Gear: GEAR,
}


@cache
def standard_manoeuvres() -> Mapping[str, Manoeuvre]:
    """What everyone can do. These are rules, which the code names by id."""
    return {manoeuvre.id: manoeuvre for manoeuvre in load("hero", "manoeuvres", Manoeuvre)}
