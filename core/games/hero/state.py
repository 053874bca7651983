"""What a Hero party stores."""

from functools import lru_cache
from typing import Annotated, Literal

from pydantic import Field, ValidationInfo, ValidatorFunctionWrapHandler, WrapValidator
from pydantic_core import to_json

from core.base.grammar import Grammar
from core.base.message import Noun, Text
from core.base.model import Model
from core.content.base import load
from core.engine.state import BaseCharacter, PartyState
from core.games.hero.character.sheet import Sheet
from core.games.hero.character.stats import Adjustable
from core.games.hero.switches import Switches


@lru_cache(maxsize=128)
def _stored_sheet(written: bytes) -> Sheet:
    return Sheet.model_validate_json(written)


def _read_once(raw: object, validate: ValidatorFunctionWrapHandler, info: ValidationInfo) -> object:
    return _stored_sheet(to_json(raw)) if info.mode == "json" else validate(raw)


# The state is read afresh several times for each input, and sheets are most of it. Equal stored
# sheets are therefore one object: replace a sheet, and never change it in place.
SharedSheet = Annotated[Sheet, WrapValidator(_read_once)]


class Timed(Model):
    """A bonus or a penalty; with no stat, a threshold effect that keeps its victim from acting."""

    name: Text
    stat: Adjustable | None = None
    amount: int = 0
    segments: int  # still to run


class Stance(Model):
    """The last manoeuvre and the levels assigned with it, which hold until the owner's next phase."""

    name: Text = Text()
    guard: Literal["dodge", "block", "dive"] | None = None
    ocv: int = 0  # for a block
    dcv: int = 0
    halves_dcv: bool = False
    dcv_levels: int = 0
    moved: int = 0  # metres


class Hold(Model):
    by: str
    strength: int = 0  # added by a martial grab


class Footing(Model):
    """What matters only until the fight ends."""

    place: int = 0  # metres along the line between the two sides
    stunned: bool = False
    prone: bool = False
    hold: Hold | None = None
    dropped: list[str] = Field(default_factory=list)  # ids of weapons
    aborted: bool = False  # the next phase is already spent
    aimed: bool = False  # after Set
    stance: Stance = Field(default_factory=Stance)


class Condition(Model):
    stun_lost: int = 0
    body_lost: int = 0
    stable: bool = False  # Paramedics has stopped the bleeding
    effects: list[Timed] = Field(default_factory=list)
    footing: Footing = Field(default_factory=Footing)
    habits: dict[str, str] = Field(default_factory=dict)  # the last attack, target and levels


class Character(BaseCharacter):
    concept: Text = Text()
    sheet: SharedSheet = Field(default_factory=Sheet)
    condition: Condition = Field(default_factory=Condition)


class Opponent(Model):
    id: str
    name: Text
    grammar: Grammar = Field(default_factory=Grammar)
    number: int = 0  # tells apart several of one name
    description: Text = Text()
    icon: str = ""
    sheet: SharedSheet
    condition: Condition = Field(default_factory=Condition)
    by_hand: bool = False  # the table has taken it over

    @property
    def noun(self) -> Noun:
        return Noun(self.name, self.grammar, self.id, ordinal=self.number)


class Fight(Model):
    turn: int = 1
    segment: int = 12
    acting: str | None = None
    acted: list[str] = Field(default_factory=list)  # in this segment
    overruled: bool = False  # the table plays the acting opponent, for this phase
    distance: int | None = None  # between the sides at the start, once it has been asked
    body_lost: int = 0  # by the party
    someone_dropped: bool = False  # of the party


class State(PartyState[Character, Switches]):
    fight: Fight | None = None
    opponents: dict[str, Opponent] = Field(default_factory=dict)
    scenes: int = 0  # played in this game session
    story: list[Text] = Field(default_factory=list)  # of the present scene


def ready_made_characters() -> tuple[Character, ...]:
    return load("hero", "party", Character)
