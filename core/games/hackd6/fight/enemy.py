"""A creature as it stands in a scene."""

from typing import NamedTuple, Self

from pydantic import Field

from core.base.grammar import Grammar
from core.base.message import Noun, Text
from core.base.model import Model
from core.content.creature import Creature
from core.games.hackd6.character.gear import COMMON_DAMAGE, ENHANCED_DAMAGE
from core.games.hackd6.content import TRICKS, Being, Condition, CreatureStats, Ruse, Trait, creature_noun
from core.games.hackd6.switches import Switches

HIGHEST_RATING = 5  # past it, an attack or a defence gives disadvantage instead
THREAT_FROM = 4  # the challenge rating from which a fight is better avoided


class Numbers(NamedTuple):
    """All that decides how hard a creature is."""

    attack: int
    defence: int
    hp: int
    armour: int
    damage: int
    effect: Condition | None

    @classmethod
    def of(cls, challenge: float | None, stats: CreatureStats, switches: Switches) -> Self:
        rating = int(challenge or 0)
        columns = switches.enemy_numbers == "columns" or challenge is None
        attack = stats.attack if columns and stats.attack is not None else rating
        defence = stats.defence if columns and stats.defence is not None else rating
        hp = stats.hp or ((rating + 1) * 5 if switches.enemy_hp == "times" else rating + 5)
        damage = ENHANCED_DAMAGE if stats.enhanced else COMMON_DAMAGE
        return cls(max(0, attack), max(0, defence), hp, stats.armour, damage, stats.effect)


class Enemy(Model):
    """A copy, so that the table can correct it and an edit in the bestiary leaves it alone."""

    id: str
    name: Text
    grammar: Grammar = Field(default_factory=Grammar)
    number: int = 0  # tells it from others of its name
    description: Text = Text()
    icon: str = ""
    drawing: str = ""
    picture: str | None = None
    being: Being = Being.OTHER
    weapon: Text = Text()
    challenge: int
    attack: int
    defence: int
    armour: int
    damage: int
    effect: Condition | None = None
    hp: int
    max_hp: int
    conditions: dict[Condition, int] = Field(default_factory=dict)  # turns left
    mending: dict[str, int] = Field(default_factory=dict)  # turns of healing left, by ability
    stood_down: int = 0  # turns for which it obeys an order to hold off
    trait: Trait | None = None
    quarry: str | None = None  # the character whom it is after
    loot: int = 0  # credits that it has stolen
    trick: str | None = None  # only a leader has one
    trick_round: int = 0  # when it was last played
    warded: bool = False
    last_wound: int = 0

    @classmethod
    def of(cls, enemy_id: str, creature: Creature, switches: Switches) -> Self:
        stats = CreatureStats.checked(creature.stats)
        numbers = Numbers.of(creature.challenge, stats, switches)
        return cls(
            id=enemy_id,
            name=creature.name,
            grammar=creature.grammar,
            description=creature.description,
            icon=creature.icon,
            drawing=creature.drawing,
            picture=creature.picture,
            being=stats.being,
            trait=stats.trait if switches.lively_enemies else None,
            weapon=stats.weapon,
            challenge=int(creature.challenge or 0),
            max_hp=numbers.hp,
            **numbers._asdict(),
        )

    def played(self, ruse: Ruse, in_round: int) -> bool:
        return self.trick is not None and 0 < self.trick_round == in_round and TRICKS[self.trick].kind is ruse

    @property
    def overwhelming(self) -> bool:
        return max(self.attack, self.defence) > HIGHEST_RATING

    @property
    def noun(self) -> Noun:
        return creature_noun(self.name, self.grammar, self.id).numbered(self.number)
