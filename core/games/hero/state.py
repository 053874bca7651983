"""What a Hero party stores."""

from functools import lru_cache
from typing import Annotated, Literal

from pydantic import Field, ValidationInfo, ValidatorFunctionWrapHandler, WrapValidator
from pydantic_core import to_json

from core.base.grammar import Grammar
from core.base.message import Msg, Noun, Text
from core.base.model import Model
from core.campaign.state import CampaignState
from core.content.base import load
from core.engine.state import BaseCharacter
from core.games.hero.character.sheet import Sheet
from core.games.hero.character.stats import Adjustable
from core.games.hero.content import Money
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
    resistant: bool = False  # of a defence


class Stance(Model):
    """The last manoeuvre and the levels assigned with it, which hold until the owner's next phase."""

    name: Text = Text()
    guard: Literal["dodge", "block", "dive"] | None = None
    ocv: int = 0  # for a block
    dcv: int = 0
    halves_dcv: bool = False
    dcv_levels: int = 0
    moved: int = 0  # metres
    attacked: bool = False
    no_dcv: bool = False  # deep in a casting


class Bonds(Model):
    """An Entangle."""

    name: Text
    body: int
    defence: int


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
    holding: bool = False  # an action, until its next phase
    half_spent: bool = False  # half of the present phase is gone
    bonds: Bonds | None = None
    blind_for: int = 0  # segments
    daunted: int = 0  # by a Presence attack, until its next phase: 1 acts last, 2 has half of it, 3 loses it
    has_daunted: bool = False
    surprised: bool = False  # until its first phase, which it loses
    surrendered: bool = False
    stance: Stance = Field(default_factory=Stance)


class Condition(Model):
    stun_lost: int = 0
    body_lost: int = 0
    end_lost: int = 0
    spent: dict[str, int] = Field(default_factory=dict)  # charges, by the id of the weapon or power
    stable: bool = False  # Paramedics has stopped the bleeding
    effects: list[Timed] = Field(default_factory=list)
    footing: Footing = Field(default_factory=Footing)
    habits: dict[str, str] = Field(default_factory=dict)  # the last attack, target and levels


class Experience(Model):
    """A line of the ledger."""

    session: int
    points: int  # below 0 where they were spent
    what: Msg
    refund: bool = False  # points that come back were not earned again


class Character(BaseCharacter):
    concept: Text = Text()
    sheet: SharedSheet = Field(default_factory=Sheet)
    condition: Condition = Field(default_factory=Condition)
    money: Money = 0
    ledger: list[Experience] = Field(default_factory=list)
    expects_fifth: bool = False  # from a 5th-edition file, and the table has not yet said which CV it wants

    @property
    def earned(self) -> int:
        return sum(line.points for line in self.ledger if line.points > 0 and not line.refund)

    @property
    def unspent(self) -> int:
        return sum(line.points for line in self.ledger)


class Opponent(Model):
    id: str
    name: Text
    grammar: Grammar = Field(default_factory=Grammar)
    number: int = 0  # tells apart several of one name
    description: Text = Text()
    icon: str = ""
    drawing: str = ""
    picture: str | None = None
    challenge: float = 0
    sheet: SharedSheet
    condition: Condition = Field(default_factory=Condition)
    by_hand: bool = False  # the table has taken it over
    leads: bool = False

    @property
    def noun(self) -> Noun:
        return Noun(self.name, self.grammar, self.id, ordinal=self.number)


class Fight(Model):
    turn: int = 1
    segment: int = 12
    acting: str | None = None
    acted: list[str] = Field(default_factory=list)  # in this segment
    overruled: bool = False  # the table plays the acting opponent, for this phase
    interrupted: str | None = None  # by a held action; its phase goes on afterwards
    fled: int = 0  # opponents
    distance: int | None = None  # between the sides at the start, once it has been asked
    body_lost: int = 0  # by the party
    someone_dropped: bool = False  # of the party


class State(CampaignState[Character, Switches]):
    fight: Fight | None = None
    opponents: dict[str, Opponent] = Field(default_factory=dict)
    scenes: int = 0  # played in this game session
    story: list[Text] = Field(default_factory=list)  # of the present scene
    wayside: int | None = None  # the row of the road table whose roll is still to be made
    rows_met: list[int] = Field(default_factory=list)  # of that table, in this campaign


def ready_made_characters() -> tuple[Character, ...]:
    return load("hero", "party", Character)
