"""What every game's party holds. A game subclasses these."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, TypeVar

from pydantic import Field

from core.base.grammar import Finnish, Gender, Grammar
from core.base.limits import MAX_NAME_LENGTH
from core.base.message import Msg, Noun, Refusal
from core.base.model import Model
from core.content.base import Origin


class Status(StrEnum):
    PLAYING = "playing"
    RESTING = "resting"  # sits the evening out
    RETIRED = "retired"
    DEAD = "dead"


def typed_noun(name: str, gender: Gender | None, genitive: str, of: str) -> Noun:
    grammar = Grammar(proper=True, fi=Finnish(gen=genitive)) if genitive else Grammar()
    if gender:
        grammar["gender"] = gender
    return Noun(name, grammar, of)


class BaseCharacter(Model):
    id: str
    name: str
    player: str = ""
    status: Status = Status.PLAYING
    notes: str = ""
    portrait: str | None = None  # the id of a library picture
    gender: Gender | None = None
    genitive: str = ""  # in Finnish, where it is not the name with an ending: Pekka, Pekan

    @property
    def noun(self) -> Noun:
        return typed_noun(self.name, self.gender, self.genitive, of=self.id)


@dataclass(frozen=True)
class Switch:
    """Marks a field of a game's switches: `Annotated[bool, Switch(Origin.HOUSE)]`."""

    origin: Origin


class BaseSwitches(Model):
    """Each field is a bool, an int with `ge` and `le`, or a `Literal` of strings, and has a default."""


class SavedTray(Model):
    name: str
    formula: str
    lower_is_better: bool = False
    character: str | None = None  # None belongs to the whole party


C = TypeVar("C", bound=BaseCharacter)
W = TypeVar("W", bound=BaseSwitches)


class PartyState(Model, Generic[C, W]):
    """A field is stored as one document, or as one per member if it is a `dict[str, …]`. Give defaults."""

    switches: W
    characters: dict[str, C] = Field(default_factory=dict)
    session: int = 1  # the game session that journal entries belong to
    serial: int = 0
    trays: list[SavedTray] = Field(default_factory=list)
    encounter_table: str | None = None  # a table that replaces the game's own
    drawn_rows: dict[str, list[str]] = Field(default_factory=dict)  # their ranges, by the id of the table
    own_creatures: bool = False  # users' creatures turn up in random encounters

    def new_id(self, prefix: str) -> str:
        self.serial += 1
        # A serial that could not be read starts over, and must not give anybody's id away.
        while any(f"{prefix}{self.serial}" in one for one in vars(self).values() if isinstance(one, dict)):
            self.serial += 1
        return f"{prefix}{self.serial}"

    def playing(self) -> list[C]:
        return [character for character in self.characters.values() if character.status is Status.PLAYING]

    def character(self, character_id: str) -> C:
        if character_id not in self.characters:
            raise Refusal(Msg("engine.no_such_character"))
        return self.characters[character_id]


AnyState = PartyState[Any, Any]
S = TypeVar("S", bound=AnyState)


def storable(text: str) -> str:
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise Refusal(Msg("engine.bad_characters")) from error
    return text


def clean_name(name: str) -> str:
    """A typed name on one line, or a refusal."""
    name = " ".join(storable(name).split())
    if not name:
        raise Refusal(Msg("engine.empty_name"))
    if len(name) > MAX_NAME_LENGTH:
        raise Refusal(Msg("engine.long_name", limit=MAX_NAME_LENGTH))
    return name
