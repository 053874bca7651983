"""What a sheet lists: skills, levels, manoeuvres, weapons, armour and powers."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from core.base.grammar import Grammar
from core.base.message import Noun, Text
from core.base.model import Model
from core.content.base import load
from core.dice.damage import Damage
from core.games.hero.character.stats import LIMIT, Adjustable, Defence, Primary

MAX_ITEMS = 200
MAX_LEVELS = 20


_parse = lru_cache(maxsize=512)(Damage.parse)


def _readable(written: str) -> str:
    _parse(written)
    return written.strip()


Dice = Annotated[str, AfterValidator(_readable)]
Modifier = Annotated[int, Field(ge=-99, le=99)]
Points = Annotated[int, Field(ge=0, le=LIMIT)]


class Item(Model):
    """Shipped content may give a catalogue id in place of an item, or an id and what differs."""

    CATALOGUE: ClassVar[str] = ""

    id: str = ""  # unique on its sheet
    name: Text
    grammar: Grammar = Field(default_factory=Grammar)

    @property
    def noun(self) -> Noun:
        """A sheet from before names had grammar borrows the catalogue's."""
        listed = None if self.grammar else self.catalogue().get(self.id)
        return Noun(self.name, listed.grammar if listed and listed.name == self.name else self.grammar)

    @classmethod
    def catalogue(cls) -> dict[str, Self]:
        return {item.id: item for item in load("hero", cls.CATALOGUE, cls)} if cls.CATALOGUE else {}

    @model_validator(mode="before")
    @classmethod
    def _from_catalogue(cls, raw: Any) -> Any:
        given = {"id": raw} if isinstance(raw, str) else raw
        if isinstance(given, dict) and "name" not in given:
            listed = cls.catalogue().get(str(given.get("id")))
            return listed.as_json() | given if listed else given
        return given


class Skill(Item):
    CATALOGUE = "skills"

    characteristic: Primary | None = None  # None where the roll is typed in directly
    levels: Modifier = 0
    roll: Annotated[int, Field(ge=0, le=99)] = 11  # counts only with no characteristic


Scope = Literal["attacks", "melee", "ranged", "martial", "powers", "all"]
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
    CATALOGUE = "martial"

    kind: Kind = "strike"
    ocv: Modifier = 0
    dcv: Modifier = 0
    halves_dcv: bool = False
    classes: Annotated[int, Field(ge=0, le=99)] = 0  # added damage classes; a killing strike's own
    strength: Points = 0  # added in STR against STR
    fells: bool = False
    cost: Points = 0  # in character points


class MartialArt(Item):
    CATALOGUE = "arts"

    manoeuvres: list[Manoeuvre] = Field(default_factory=list, max_length=MAX_ITEMS)
    with_weapons: bool = False

    @property
    def cost(self) -> int:
        return sum(manoeuvre.cost for manoeuvre in self.manoeuvres)


class Weapon(Item):
    CATALOGUE = "weapons"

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

    CATALOGUE = "armour"

    defences: dict[Defence, Points] = Field(default_factory=dict)
    resistant: bool = True
    worn: bool = True


Effect = Literal["damage", "threshold", "penalty", "bonus", "healing", "other"]


class Power(Item):
    CATALOGUE = "powers"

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

    @property
    def is_attack(self) -> bool:
        return self.effect in ("damage", "threshold", "penalty")

    @property
    def effect_dice(self) -> Damage:
        dice = _parse(self.dice)
        return dice if self.effect == "damage" else Damage(dice.dice, dice.half, dice.pips)

    @property
    def casting_penalty(self) -> int:
        return self.active // 10


@cache
def standard_manoeuvres() -> Mapping[str, Manoeuvre]:
    """What everyone can do."""
    return {manoeuvre.id: manoeuvre for manoeuvre in load("hero", "manoeuvres", Manoeuvre)}
