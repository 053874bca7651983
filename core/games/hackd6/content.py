"""The terms of HackD6, and the shape of everything that it ships in resources/hackd6."""

from collections.abc import Iterable
from enum import StrEnum, auto
from functools import cache

from pydantic import Field

from core.base.grammar import Gender, Grammar
from core.base.message import Msg, Noun, Text
from core.base.model import Model
from core.content.base import Content
from core.content.catalogue import Catalogue
from core.content.creature import Creature, shipped_creatures

FOLDER = "hackd6"
OWN_LEAD = "own:"  # before the words of a lead that the table named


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

    def label_for(self, bearer: Noun) -> Msg:
        return Msg(f"hackd6.borne.{self}", name=bearer)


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


class Trait(StrEnum):
    """A creature's habit in a fight."""

    PACK = auto()
    STALKER = auto()
    VENGEFUL = auto()
    THIEF = auto()
    MENDER = auto()
    VOLATILE = auto()
    DRAINER = auto()

    @property
    def label(self) -> Msg:
        return Msg(f"hackd6.trait.{self}.name")

    @property
    def rule(self) -> Msg:
        return Msg(f"hackd6.trait.{self}.rule")


class Ruse(StrEnum):
    """What a leader's trick does."""

    SNARE = auto()  # a test, or a condition
    VEIL = auto()  # attacks on it have disadvantage in the next round
    WARD = auto()  # the next hit on it is lost
    REWIND = auto()  # the last hit on it is undone
    FLURRY = auto()  # it attacks twice


class Trick(Content):
    """The description tells of its use, and may name the `leader` and the `name` of its target."""

    kind: Ruse
    stat: Stat = Stat.INSTINCT
    condition: Condition = Condition.SURPRISED
    targets: int = 1

    @property
    def rule(self) -> Msg:
        if self.kind is Ruse.SNARE:
            return Msg(
                "hackd6.trick.snares", n=self.targets, stat=self.stat.label, condition=self.condition.label
            )
        return Msg(f"hackd6.trick.rule.{self.kind}")


class Knack(Content):
    tag: Tag | None = None  # +1 on tests that carry it


class CreatureStats(Model):
    attack: int | None = None  # the ATK column; without it, the challenge rating
    defence: int | None = None  # the DEF column
    hp: int | None = Field(default=None, ge=1)  # replaces the HP that the challenge rating gives
    armour: int = Field(default=0, ge=0, le=3)
    weapon: Text = Text()
    enhanced: bool = False
    effect: Condition | None = None  # lands when the defence test fails
    being: Being = Being.OTHER
    trait: Trait | None = None


class Background(Content):
    """What an ancestry or a profession gives a new character."""

    icon: str
    hp: int = 0
    stats: list[Stat]  # +1 to one of these; with several, the player picks
    tag: Tag | None = None  # +1 on tests that carry it
    gives: Text  # the same, in words


class Ancestry(Background):
    names: dict[Gender, list[str]]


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


class Pictured(Content):
    """What a scene can be about."""

    drawing: str = ""


class Patron(Content):
    """The description is a whole sentence, as are a goal's, a place's and a twist's, so any four fit."""


class Goal(Pictured):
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


class Twist(Pictured):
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


class Obstacle(Pictured):
    habitats: list[Habitat] = Field(default_factory=list)  # none: it fits anywhere
    approaches: list[Approach] = Field(min_length=2, max_length=3)
    failure: Text
    cost: Cost

    def fits(self, habitat: Habitat) -> bool:
        return not self.habitats or habitat in self.habitats


class Person(Pictured):
    """A trader (encounter 3) or an entity that may turn hostile (encounter 4)."""

    trader: bool = False
    icon: str
    being: Being = Being.PERSON
    tags: list[Tag] = Field(default_factory=list)  # added to every test of dealing with them
    friendly: Text  # when talking or haggling succeeds


class Artefact(Pictured):
    """The name and the description tell only how it looks."""

    stat: Stat
    bekmer: bool = False
    purpose: Text


class Resource(Pictured):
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


_NO_WAY = {"label": "", "stat": "mind", "success": ""}
_NO_GIFTS = {"icon": "help", "stats": [], "gives": ""}

ANCESTRIES = Catalogue.of_file(FOLDER, "ancestries", Ancestry, names={}, **_NO_GIFTS)
PROFESSIONS = Catalogue.of_file(FOLDER, "professions", Profession, **_NO_GIFTS)
ABILITIES = Catalogue.of_file(FOLDER, "abilities", Ability, profession="", level=0)
WEAPONS = Catalogue.of_file(FOLDER, "weapons", WeaponKind, stat="toughness")
ARMOURS = Catalogue.of_file(FOLDER, "armours", ArmourKind, stat="toughness", rating=1)
SUPPLIES = Catalogue.of_file(FOLDER, "supplies", Content)
HABITATS = Catalogue.of_file(FOLDER, "habitats", Content)
PATRONS = Catalogue.of_file(FOLDER, "patrons", Patron)
GOALS = Catalogue.of_file(FOLDER, "goals", Goal, finale="", success="", failure="")
PLACES = Catalogue.of_file(FOLDER, "places", Place, habitat="ship")
TWISTS = Catalogue.of_file(FOLDER, "twists", Twist, effect="lead")
OBSTACLES = Catalogue.of_file(
    FOLDER, "obstacles", Obstacle, approaches=[_NO_WAY] * 3, failure="", cost="strain"
)
PEOPLE = Catalogue.of_file(FOLDER, "people", Person, icon="help", friendly="")
ARTEFACTS = Catalogue.of_file(FOLDER, "artefacts", Artefact, stat="mind", purpose="")
RESOURCES = Catalogue.of_file(FOLDER, "resources", Resource)
LEADS = Catalogue.of_file(FOLDER, "leads", Lead)
LOSSES = Catalogue.of_file(FOLDER, "losses", Loss, forfeit="leads")
KEEPSAKES = Catalogue.of_file(FOLDER, "keepsakes", Content)
KNACKS = Catalogue.of_file(FOLDER, "knacks", Knack)
TRICKS = Catalogue.of_file(FOLDER, "tricks", Trick, kind="veil")
CREATURES = Catalogue(Creature, lambda: shipped_creatures(FOLDER), game=FOLDER)


@cache
def abilities_of(profession: str) -> tuple[Ability, ...]:
    """In order of level."""
    teacher = PROFESSIONS[profession].variant_of or profession
    return tuple(ability for ability in ABILITIES.values() if ability.profession == teacher)


def lead_named(lead: str) -> Lead:
    """One of the game's by its id, or the table's own by its words."""
    return Lead(id=lead, name=Text(lead.removeprefix(OWN_LEAD))) if lead.startswith(OWN_LEAD) else LEADS[lead]


def lives_in(creature: Creature, habitat: Habitat) -> bool:
    return creature.habitat == HABITATS[habitat].name


def creature_noun(name: Text, grammar: Grammar, of: str = "") -> Noun:
    """A copy that format 1 stored has no grammar, and takes that of the creature of its name."""
    return Noun(
        name, grammar or next((one.grammar for one in CREATURES.values() if one.name == name), None), of
    )
