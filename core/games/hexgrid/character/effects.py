"""The closed set of things that a feat or an item can do."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from core.base.message import Text
from core.base.model import Model
from core.games.hexgrid.character.formula import Formula, Measure, Need

MAX_PARTS = 6
Needs = Annotated[list[Need], Field(max_length=MAX_PARTS)]


class Effect(StrEnum):
    DAMAGE = "damage"
    HEAL = "heal"  # flat, on oneself or a standing ally
    REVIVE = "revive"  # a knocked-out ally rises at 1 HP, and is healed by the amount
    WARD = "ward"  # Absorb for oneself or an ally, kept until it is used up
    INSPIRE = "inspire"  # the amount is added to the damage of the target's next attack
    MOVE = "move"  # a second move in this turn


class Area(StrEnum):
    ONE = "one"  # a figure within range
    SELF = "self"
    AROUND = "around"  # within range of the user: every enemy for damage, else every ally and the user
    CONE = "cone"  # the T; damage only, allies too
    CROSS = "cross"  # a square within range, and the splash beside it; damage only, allies too


def areas_for(effect: Effect) -> tuple[Area, ...]:
    """Those that make sense. The first stands in for any other."""
    match effect:
        case Effect.DAMAGE:
            return Area.ONE, Area.AROUND, Area.CONE, Area.CROSS
        case Effect.MOVE:
            return (Area.SELF,)
        case Effect.REVIVE:
            return (Area.ONE,)
    return Area.ONE, Area.SELF, Area.AROUND


def fields_for(effect: Effect, area: Area) -> set[str]:
    """Those of a power's numbers and marks that mean something."""
    fields = {"cooldown", "mana", "boost", "quick"}
    fields |= set() if effect is Effect.MOVE else {"amount"}
    fields |= set() if area in (Area.SELF, Area.CONE) or effect is Effect.REVIVE else {"range"}
    if effect is Effect.DAMAGE:
        fields |= {
            "pierce",
            "push",
            "with_weapon",
            "fire",
            "ignores_cover",
            "drain",
            "pin",
            "reload",
            "shrapnel",
        }
    return fields | {"splash"} if area is Area.CROSS else fields


class Power(Model):
    """An ability as it is written. Resolving it gives an `Ability`, which explains the fields."""

    name: Text = Text()  # else that of its feat or item
    effect: Effect = Effect.DAMAGE
    area: Area = Area.ONE
    amount: Formula = Formula()
    splash: Formula = Formula()
    range: Formula = Formula(1)
    cooldown: Formula = Formula()
    mana: Formula = Formula()
    boost: Formula = Formula()
    pierce: Formula = Formula()
    push: Formula = Formula()
    with_weapon: bool = False  # the amount is added to that of the best melee attack
    reload: bool = False
    shrapnel: bool = False
    fire: bool = False
    ignores_cover: bool = False
    drain: bool = False
    pin: bool = False
    quick: bool = False
    needs: Needs = Field(default_factory=list)  # beyond the feat's own

    @property
    def measures(self) -> list[Measure]:
        formulas = [value for _, value in self if isinstance(value, Formula)]
        return [*(m for formula in formulas for m in formula.measures), *(n.measure for n in self.needs)]


class Bonus(StrEnum):
    MAX_HP = "max_hp"
    MAX_MANA = "max_mana"
    MOVE = "move"
    ABSORB = "absorb"
    INITIATIVE = "initiative"
    COVER_ROLL = "cover_roll"  # faces of a d6 that give cover when attacked: 2 is a roll of 5+
    MELEE_DAMAGE = "melee_damage"
    SHOT_DAMAGE = "shot_damage"
    SHOT_RANGE = "shot_range"
    SPELL_DAMAGE = "spell_damage"
    HEALING = "healing"
    REGENERATION = "regeneration"
    MANA_FLOW = "mana_flow"
    RIPOSTE = "riposte"
    FLANKER = "flanker"
    # These are had or not, whatever the amount.
    SHORT_DIAGONALS = "short_diagonals"
    JUGGERNAUT = "juggernaut"
    TRAMPLE = "trample"
    SHOTS_IGNORE_COVER = "shots_ignore_cover"
    QUICK_RELOAD = "quick_reload"
    ARMOURED_CASTING = "armoured_casting"

    @property
    def has_amount(self) -> bool:
        order = list(Bonus)
        return order.index(self) < order.index(Bonus.SHORT_DIAGONALS)


def cover_roll(faces: int) -> int | None:
    """The least that a d6 must show. A 1 always fails."""
    return max(2, 7 - faces) if faces > 0 else None


class Passive(Model):
    bonus: Bonus
    amount: Formula = Formula(1)
    needs: Needs = Field(default_factory=list)  # beyond the feat's own

    @property
    def measures(self) -> list[Measure]:
        return [*self.amount.measures, *(need.measure for need in self.needs)]
