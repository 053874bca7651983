"""From a player's picks to a character."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from random import Random

from core.base.grammar import Gender
from core.content.creature import Creature, shipped_creatures
from core.engine.state import Status
from core.games.hackd6.character.gear import Item, Pet, Ware
from core.games.hackd6.character.model import Character
from core.games.hackd6.content import ANCESTRIES, FOLDER, PROFESSIONS, Being, Condition, Stat

BASE_STAT = 3
_WEAPONS = {
    Stat.TOUGHNESS: "shock_maul",
    Stat.DEXTERITY: "rail_rifle",
    Stat.MIND: "arc_projector",
    Stat.INSTINCT: "sidearm",
}
_PET_HP = 5


@dataclass(frozen=True)
class Draft:
    """Any draft makes a character, so a sheet can follow the picks as they are made."""

    name: str = ""
    player: str = ""
    gender: Gender | None = None
    level: int = 1
    ancestry: str = "human"
    profession: str = "mercenary"
    ancestry_stat: Stat | None = None  # where the ancestry offers several; else the one that suits
    moved: tuple[Stat, Stat] | None = None  # one point, from and to


def ancestry_stat(draft: Draft) -> Stat:
    offered = ANCESTRIES[draft.ancestry].stats
    wanted = (draft.ancestry_stat, *PROFESSIONS[draft.profession].stats, offered[0])
    return next(stat for stat in wanted if stat is not None and stat in offered)


def build(draft: Draft) -> Character:
    """A character with the starting kit. `add_character` gives it its id."""
    stats = dict.fromkeys(Stat, BASE_STAT)
    stats[ancestry_stat(draft)] += 1
    stats[PROFESSIONS[draft.profession].stats[0]] += 1
    if draft.moved:
        stats[draft.moved[0]] -= 1
        stats[draft.moved[1]] += 1
    character = Character(
        id="",
        name=draft.name,
        player=draft.player,
        gender=draft.gender,
        ancestry=draft.ancestry,
        profession=draft.profession,
        level=draft.level,
        stats=stats,
        hp=0,
        medkits=1,
    )
    character.hp = character.max_hp
    _outfit(character)
    return character


def _outfit(character: Character) -> None:
    best, stats = character.best_stat, character.stats
    if character.profession == "pirate":
        character.receive(Item(ware=Ware.WEAPON, kind="twin_cutlasses"))
    if character.profession != "pirate" or best in (Stat.MIND, Stat.INSTINCT):
        character.receive(Item(ware=Ware.WEAPON, kind=_WEAPONS[best]))
    tech = stats[Stat.MIND] > stats[Stat.TOUGHNESS]
    character.receive(Item(ware=Ware.ARMOUR, kind="shimmer_belt" if tech else "padded_suit"))
    if best is Stat.INSTINCT:
        animals = _small_animals()
        animal = animals[sum(map(ord, character.ancestry + character.profession)) % len(animals)]
        character.pet = Pet(
            name=animal.name, grammar=animal.grammar, icon=animal.icon, hp=_PET_HP, max_hp=_PET_HP
        )


@cache
def _small_animals() -> list[Creature]:
    return [c for c in shipped_creatures(FOLDER) if c.challenge == 0 and c.stats.get("being") == Being.ANIMAL]


def party_level(characters: Iterable[Character]) -> int:
    """The level at which a newcomer joins: the highest among the living, or else among those who were."""
    everyone = list(characters)
    living = [one for one in everyone if one.status in (Status.PLAYING, Status.RESTING)]
    return max((one.level for one in living or everyone), default=1)


def random_gender(dice: Random) -> Gender:
    return "f" if dice.random() < 0.5 else "m"


def random_name(
    dice: Random, ancestry: str, gender: Gender | None, taken: frozenset[str] = frozenset()
) -> str:
    names = [
        name for key, listed in ANCESTRIES[ancestry].names.items() if gender in (key, None) for name in listed
    ]
    return dice.choice([name for name in names if name not in taken] or names)


def random_draft(dice: Random, taken: frozenset[str] = frozenset()) -> Draft:
    """`taken` holds the names already in the party. Half the drafts move a point to the profession's stat."""
    ancestry, profession = dice.choice(list(ANCESTRIES)), dice.choice(list(PROFESSIONS))
    own = PROFESSIONS[profession].stats[0]
    gender = random_gender(dice)
    spare = dice.choice([stat for stat in Stat if stat is not own])
    return Draft(
        name=random_name(dice, ancestry, gender, taken),
        gender=gender,
        ancestry=ancestry,
        profession=profession,
        ancestry_stat=dice.choice(ANCESTRIES[ancestry].stats),
        moved=(spare, own) if dice.random() < 0.5 else None,
    )


def random_character(dice: Random, level: int = 1, taken: frozenset[str] = frozenset()) -> Character:
    """Above level 1, stat points and ability picks are left to be spent in play."""
    character = build(replace(random_draft(dice, taken), level=level))
    if character.profession == "technician" and level > 1:
        character.implant = dice.choice(list(Condition))
    return character


READY_MADE = (
    Draft("Brakka", gender="f", ancestry="dairder", profession="mercenary"),
    Draft("Ilo", gender="m", ancestry="aptimi", profession="medic"),
    Draft("Sefa", gender="f", ancestry="human", profession="explorer"),
)
