"""A character, and the numbers that follow from it."""

from functools import cache
from typing import Annotated

from pydantic import Field

from core.base.message import Msg, Refusal, Text
from core.engine.state import BaseCharacter
from core.games.hackd6.character.gear import Item, Pet, Ware
from core.games.hackd6.content import (
    ANCESTRIES,
    ARMOURS,
    KNACKS,
    PROFESSIONS,
    Ability,
    ArmourKind,
    Condition,
    Knack,
    Stat,
    abilities_of,
)
from core.games.hackd6.switches import Switches

BASE_HP = 10
HP_PER_LEVEL = 2
LEVELS_PER_STAT_POINT = 3
LAST_ABILITY_LEVEL = 5
THICK_SKIN_HP = 4
MAX_LEVEL = 999
UNTIL_ENDED = 0  # a condition that counts no turns


class Character(BaseCharacter):
    ancestry: str
    profession: str
    level: int = Field(default=1, ge=1, le=MAX_LEVEL)
    stats: dict[Stat, Annotated[int, Field(ge=1, le=12)]] = Field(min_length=len(Stat))
    points_spent: int = Field(default=0, ge=0)
    hp: int = Field(ge=0)
    extra_hp: int = 0  # the table's correction to the maximum
    picked: list[str] = Field(default_factory=list)  # abilities, for parties that pick one a level
    knacks: list[str] = Field(default_factory=list)
    last_words: str | None = None  # once the farewell has been played
    implant: Condition | None = None  # what a cyborg's organ does
    items: list[Item] = Field(default_factory=list)
    medkits: int = Field(default=0, ge=0)
    pet: Pet | None = None
    conditions: dict[Condition, int] = Field(default_factory=dict)  # turns left
    mending: dict[str, int] = Field(default_factory=dict)  # turns of healing left, by ability

    @property
    def ancestry_name(self) -> Text:
        return ANCESTRIES[self.ancestry].noun.agreeing(self.gender)

    @property
    def profession_name(self) -> Text:
        return PROFESSIONS[self.profession].noun.agreeing(self.gender)

    @property
    def max_hp(self) -> int:
        born_with = _first_hp(self.ancestry, self.profession)
        hardened = THICK_SKIN_HP * ("thick_skin" in self.knacks)
        return max(1, born_with + HP_PER_LEVEL * (self.level - 1) + hardened + self.extra_hp)

    @property
    def stat_points(self) -> int:
        """Those still to spend."""
        return max(0, self.level // LEVELS_PER_STAT_POINT - self.points_spent)

    @property
    def best_stat(self) -> Stat:
        """Ties go to the profession's own."""
        own = PROFESSIONS[self.profession].stats
        return max(Stat, key=lambda stat: (self.stats[stat], stat in own))

    @property
    def weapons(self) -> list[Item]:
        """Those at hand."""
        return [item for item in self.items if item.equipped and item.ware is Ware.WEAPON]

    @property
    def armour(self) -> ArmourKind | None:
        for item in self.items:
            if item.equipped and item.ware is Ware.ARMOUR:
                return ARMOURS[item.kind]
        return None

    def carried(self, ware: Ware) -> list[Item]:
        return [item for item in self.items if item.ware is ware]

    def abilities(self, switches: Switches) -> frozenset[str]:
        reached = _reached(self.profession, self.level)
        return reached if switches.all_abilities else reached.intersection(self.picked)

    def abilities_to_pick(self, switches: Switches) -> list[Ability]:
        """What may be picked now. There is one pick for each level after the first."""
        if switches.all_abilities:
            return []
        known = self.abilities(switches)
        if len(known) >= self.level - 1:
            return []
        return [a for a in abilities_of(self.profession) if a.level <= self.level and a.id not in known]

    def knacks_to_pick(self, switches: Switches) -> list[Knack]:
        """There is one pick for each level past the last ability."""
        if not switches.knacks or len(self.knacks) >= self.level - LAST_ABILITY_LEVEL:
            return []
        return [knack for knack in KNACKS.values() if knack.id not in self.knacks]

    def item(self, item_id: str) -> Item:
        for item in self.items:
            if item.id == item_id:
                return item
        raise Refusal(Msg("hackd6.gear.gone"))

    def receive(self, item: Item) -> Item:
        """Take a copy. A weapon is kept at hand, armour is worn if it is better, and resources pile up."""
        for pile in self.carried(Ware.RESOURCE):
            if (pile.ware, pile.kind, pile.own_name) == (item.ware, item.kind, item.own_name):
                pile.value += item.value
                return pile
        taken = {owned.id for owned in self.items}
        free = next(key for number in range(len(taken) + 1) if (key := f"i{number + 1}") not in taken)
        own = item.model_copy(update={"id": free, "equipped": item.ware is Ware.WEAPON})
        self.items.append(own)
        worn = self.armour
        if own.ware is Ware.ARMOUR and (worn is None or ARMOURS[own.kind].rating > worn.rating):
            self.wear(own)
        return own

    def wear(self, armour: Item) -> None:
        for item in self.carried(Ware.ARMOUR):
            item.equipped = item is armour


@cache
def _first_hp(ancestry: str, profession: str) -> int:
    return BASE_HP + ANCESTRIES[ancestry].hp + PROFESSIONS[profession].hp


@cache
def _reached(profession: str, level: int) -> frozenset[str]:
    return frozenset(ability.id for ability in abilities_of(profession) if ability.level <= level)
