"""What is stored of a campaign's voyage: the ship, her purse, and the sea as far as it is known."""

from enum import StrEnum, auto

from pydantic import Field

from core.base.model import Model
from core.campaign.state import Result
from core.content.world import Size
from core.games.hexgrid.character.hexes import Hex

MOST_GOLD = 99_999
BERTHS = 6
SOUND_HULL = 6


class Water(StrEnum):
    """What a hex of the open sea may hold. All but a reef go to the first ship that passes."""

    REEF = auto()
    WRECK = auto()
    FLOTSAM = auto()
    CASTAWAY = auto()
    CACHE = auto()


class Sail(Model):
    """Another ship on the chart."""

    at: Hex
    sighted: bool = False  # from then on the chart follows her
    trail: Hex | None = None  # where she last heard of the crew
    resting: int = 0  # days for which she leaves the crew alone
    near: bool = False  # she has come up with the crew today
    raided: list[str] = Field(default_factory=list)  # threads


class Passage(Model):
    """One evening's way to its thread's site."""

    evening: int = 0
    days: int = 0
    beat: int = 0  # before which the last day was sailed
    arrived: bool = False
    wake: list[Hex] = Field(default_factory=list)
    bought: list[str] = Field(default_factory=list)  # wares, of which the ports have few


class Helm(StrEnum):
    LASHED = auto()  # the story has the table
    PLOTTING = auto()  # the chart has it, and waits for a course
    SAILED = auto()  # the chart has it, and tells of the day


class Engagement(Model):
    """What hangs on the fight under way."""

    gold: int = 0
    loot: Size | None = None
    surgeon: bool = False  # the sick bay has yet to be used


class Voyage(Model):
    at: Hex
    name: str | None = None  # None until the crew has been asked; empty for the name that she came with
    gold: int = Field(default=30, ge=0, le=MOST_GOLD)
    hands: int = Field(default=3, ge=0, le=BERTHS)
    hull: int = Field(default=SOUND_HULL, ge=0, le=SOUND_HULL)
    wounds: dict[str, int] = Field(default_factory=dict)  # by character: HP short as the next fight begins
    charted: list[Hex] = Field(default_factory=list)
    waters: list[tuple[Hex, Water]] = Field(default_factory=list)
    sails: dict[str, Sail] = Field(default_factory=dict)
    passage: Passage = Field(default_factory=Passage)
    helm: Helm = Helm.LASHED
    news: list[Result] = Field(default_factory=list)  # of the last day, or of the last fight at sea
    engagement: Engagement | None = None
    troubles: list[str] = Field(default_factory=list)  # those that have been met
