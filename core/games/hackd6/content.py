"""The terms of HackD6, and the shape of everything that it ships in resources/hackd6."""

from collections.abc import Iterable, Mapping
from enum import StrEnum, auto
from functools import cache
from typing import Any

from pydantic import Field

from core.base.message import Msg, Text
from core.base.model import Model
from core.content.base import Content, load
from core.content.creature import Creature

FOLDER = "hackd6"


class Stat(StrEnum):
    TOUGHNESS = auto()
    DEXTERITY = auto()
    MIND = auto()
    INSTINCT = auto()

    @property
    def label(self) -> Msg:
        return Msg(f"hackd6.stat.{self}")


class Tag(StrEnum):
    SOCIAL = auto()
    OFFICIAL = auto()
    PERSUADE = auto()
    INFORMATION = auto()
    TRADE = auto()
    IDENTIFY = auto()
    DEDUCE = auto()
    ARTEFACT = auto()
    MACHINE = auto()
    BEKMER = auto()
    ANIMAL = auto()
    TAME = auto()
    PILOT = auto()
    SURPRISE = auto()
    HIDE = auto()
    SURVIVAL = auto()

    @property
    def label(self) -> Msg:
        return Msg(f"hackd6.tag.{self}")


_BROADER = {
    Tag.OFFICIAL: Tag.SOCIAL,
    Tag.PERSUADE: Tag.SOCIAL,
    Tag.INFORMATION: Tag.SOCIAL,
    Tag.TRADE: Tag.SOCIAL,
    Tag.TAME: Tag.ANIMAL,
}


def with_implied(tags: Iterable[Tag]) -> frozenset[Tag]:
    """The tags and the broader ones that they count as: haggling is also social."""
    return frozenset(one for tag in tags for one in (tag, _BROADER.get(tag, tag)))


class Condition(StrEnum):
    POISONED = auto()
    PARALYSED = auto()
    SURPRISED = auto()
    STUNNED = auto()
    FRIGHTENED = auto()
    PRONE = auto()

    @property
    def label(self) -> Msg:
        return Msg(f"hackd6.condition.{self}")


class Being(StrEnum):
    ANIMAL = auto()  # can be tamed
    MACHINE = auto()
    PERSON = auto()
    OTHER = auto()

    @property
    def label(self) -> Msg:
        return Msg(f"hackd6.being.{self}")


class Habitat(StrEnum):
    SHIP = auto()
    CITY = auto()
    DESERT = auto()
    JUNGLE = auto()
    ICE = auto()
    RUINS = auto()


class CreatureStats(Model):
    attack: int | None = None  # the ATK column; without it, the challenge rating
    defence: int | None = None  # the DEF column
    hp: int | None = Field(default=None, ge=1)  # replaces the HP that the challenge rating gives
    armour: int = Field(default=0, ge=0, le=3)
    weapon: Text = Text()
    enhanced: bool = False
    effect: Condition | None = None  # lands when the defence test fails
    being: Being = Being.OTHER


class Background(Content):
    """What an ancestry or a profession gives a new character."""

    icon: str
    hp: int = 0
    stats: list[Stat]  # +1 to one of these; with several, the player picks
    tag: Tag | None = None  # +1 on tests that carry it
    gives: Text  # the same, in words


class Ancestry(Background):
    names: list[str]


class Profession(Background):
    variant_of: str | None = None  # the sniper has the mercenary's abilities


class Ability(Content):
    profession: str
    level: int


class WeaponKind(Content):
    stat: Stat
    blades: int = 0


class ArmourKind(Content):
    stat: Stat  # Toughness if physical, Mind if tech
    rating: int = Field(ge=1, le=3)


class Patron(Content):
    """The description is a whole sentence, as are a goal's, a place's and a twist's, so any four fit."""


class Goal(Content):
    finale: Text  # leads into the last fight, whatever the enemy
    success: Text
    failure: Text


class Place(Content):
    habitat: Habitat


class Turn(StrEnum):
    """What a twist does, from the moment it comes out."""

    EASIER = auto()  # +1 on tests with the twist's tag
    HARDER = auto()  # −1 on tests with the twist's tag
    RICHER = auto()  # the reward is doubled
    POORER = auto()  # the reward is halved
    EXPECTED = auto()  # the party starts the finale surprised
    UNEXPECTED = auto()  # the enemies start the finale surprised
    MEDKIT = auto()  # the party gains one
    LEAD = auto()  # the party gains one


class Twist(Content):
    effect: Turn
    tag: Tag | None = None


class Cost(StrEnum):
    """What failing at an obstacle costs. The party gets past it all the same."""

    WOUND = auto()  # whoever tried loses 2 HP, never the last
    STRAIN = auto()  # everyone loses 1 HP, never the last
    CREDITS = auto()  # d6 of them
    ITEM = auto()  # a resource, an artefact or a medkit
    ALARM = auto()  # the party starts the next fight surprised
    FIGHT = auto()  # with a weak enemy


class Approach(Model):
    label: Text
    stat: Stat
    tags: list[Tag] = Field(default_factory=list)
    modifier: int = Field(default=0, ge=-2, le=0)
    success: Text


class Obstacle(Content):
    habitats: list[Habitat] = Field(default_factory=list)  # none: it fits anywhere
    approaches: list[Approach] = Field(min_length=2, max_length=3)
    failure: Text
    cost: Cost

    def fits(self, habitat: Habitat) -> bool:
        return not self.habitats or habitat in self.habitats


class Person(Content):
    """A trader (encounter 3) or an entity that may turn hostile (encounter 4)."""

    trader: bool = False
    icon: str
    being: Being = Being.PERSON
    tags: list[Tag] = Field(default_factory=list)  # added to every test of dealing with them
    friendly: Text  # when talking or haggling succeeds


class Artefact(Content):
    """The name and the description tell only how it looks."""

    stat: Stat
    bekmer: bool = False
    purpose: Text


class Resource(Content):
    pass


class Lead(Content):
    """What a piece of information says."""


class Forfeit(StrEnum):
    CREDITS = auto()  # half of them
    RESOURCES = auto()  # all of them
    ARTEFACT = auto()  # one
    MEDKIT = auto()  # one
    LEADS = auto()  # all of them


class Loss(Content):
    """The price of a retreat or a defeat. There are six, one for each face of the die."""

    forfeit: Forfeit


@cache
def _by_id(name: str, model: type[Content]) -> dict[str, Any]:
    return {entry.id: entry for entry in load(FOLDER, name, model)}


def ancestries() -> Mapping[str, Ancestry]:
    return _by_id("ancestries", Ancestry)


def professions() -> Mapping[str, Profession]:
    return _by_id("professions", Profession)


def abilities() -> Mapping[str, Ability]:
    return _by_id("abilities", Ability)


@cache
def abilities_of(profession: str) -> tuple[Ability, ...]:
    """In order of level."""
    teacher = professions()[profession].variant_of or profession
    return tuple(ability for ability in abilities().values() if ability.profession == teacher)


def weapons() -> Mapping[str, WeaponKind]:
    return _by_id("weapons", WeaponKind)


def armours() -> Mapping[str, ArmourKind]:
    return _by_id("armours", ArmourKind)


def habitats() -> Mapping[str, Content]:
    return _by_id("habitats", Content)


def lives_in(creature: Creature, habitat: Habitat) -> bool:
    return creature.habitat == habitats()[habitat].name


def patrons() -> Mapping[str, Patron]:
    return _by_id("patrons", Patron)


def goals() -> Mapping[str, Goal]:
    return _by_id("goals", Goal)


def places() -> Mapping[str, Place]:
    return _by_id("places", Place)


def twists() -> Mapping[str, Twist]:
    return _by_id("twists", Twist)


def obstacles() -> Mapping[str, Obstacle]:
    return _by_id("obstacles", Obstacle)


def people() -> Mapping[str, Person]:
    return _by_id("people", Person)


def artefacts() -> Mapping[str, Artefact]:
    return _by_id("artefacts", Artefact)


def resources() -> Mapping[str, Resource]:
    return _by_id("resources", Resource)


def leads() -> Mapping[str, Lead]:
    return _by_id("leads", Lead)


def losses() -> Mapping[str, Loss]:
    return _by_id("losses", Loss)
