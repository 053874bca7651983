"""What a party remembers of its campaign.

People, threads and the scene on the table are copies, so that the table can correct them, a world that
changes leaves them whole, and the world is read only when a scene is drawn.
"""

from enum import StrEnum, auto
from typing import Any, Generic, TypeAlias

from pydantic import Field

from core.base.message import Msg, Refusal, Text, Value
from core.base.model import Model
from core.content.world import Beat, Fight, Hook, Person, Scene, Thread, Topic, Upgrade
from core.engine.entities import peek
from core.engine.events import Tone
from core.engine.play import Play
from core.engine.state import C, PartyState, W

MOST_REGARD = 2
BEFORE_PLAY = 0  # the evening of what the opening questions settle


class KnownPerson(Person):
    regard: int = Field(default=0, ge=-MOST_REGARD, le=MOST_REGARD)
    gone: bool = False
    own: bool = False  # the table made them up
    scenes: int = 0
    last_met: int = 0  # an evening
    last_visit: int = 0


class Standing(StrEnum):
    OPEN = auto()
    WON = auto()
    LOST = auto()


class KnownThread(Thread):
    standing: Standing = Standing.OPEN
    clock: int = Field(default=0, ge=0)
    progress: int = 0
    own: bool = False
    last: bool = False  # it ends the campaign


class Cast(Model):
    people: dict[str, str] = Field(default_factory=dict)  # by role
    hero: str | None = None
    other: str | None = None


class Fact(Model):
    evening: int
    scene: str = ""
    cast: Cast = Field(default_factory=Cast)
    reminder: Msg | None = None
    words: str = ""  # typed at camp


class HeroHook(Model):
    id: str
    words: Text = Text()


class Evening(Model):
    """One thread, from its opening to camp. It may take more than one game session."""

    thread: str
    played: int = 0  # beats
    sequels: int = 0
    clock_at_start: int = 0
    ending: str | None = None  # that an outcome has named


class Campaign(Model):
    worlds: list[str] = Field(min_length=1)  # its own, then those that add threads
    name: Text
    drawing: str = ""
    beats: list[Beat]
    number: int = 1  # of the evening
    evening: Evening | None = None
    seated: bool = False  # this game session has begun
    questions: list[str] = Field(default_factory=list)  # still to ask
    seen: list[str] = Field(default_factory=list)
    hooks: dict[str, HeroHook] = Field(default_factory=dict)  # by character
    featured: dict[str, int] = Field(default_factory=dict)  # scenes, by character
    vetoed: list[Topic] = Field(default_factory=list)
    ending: str | None = None
    epilogue: list[Msg] = Field(default_factory=list)  # still to be read
    set_aside: bool = False  # the party plays the game's own evenings


class Phase(StrEnum):
    OPEN = auto()  # the table has yet to choose
    FIGHT = auto()  # the chosen fight decides it
    BREWING = auto()  # its outcome has brought a fight
    BRAWL = auto()  # that fight
    OVER = auto()


class Result(Model):
    message: Msg
    tone: Tone = Tone.PLAIN


class Stage(Model):
    """What is on the table: a written scene, or a page between scenes."""

    title: Msg
    story: list[Msg] = Field(default_factory=list)
    drawing: str = ""
    offers: bool = False  # the open threads, to pick from
    scene: Scene | None = None
    cast: Cast = Field(default_factory=Cast)
    shown: list[str] = Field(default_factory=list)  # the people who are in it
    because: str | None = None  # a fact
    phase: Phase = Phase.OVER
    chosen: int | None = None
    deed: Msg | None = None  # what the party did
    told: list[Msg] = Field(default_factory=list)  # how that went
    results: list[Result] = Field(default_factory=list)
    brewing: Fight | None = None
    fight_won: bool | None = None
    verdict: bool | None = None  # of a climax, once it is known


class CampaignState(PartyState[C, W], Generic[C, W]):
    campaign: Campaign | None = None
    stage: Stage | None = None  # None leaves the table to the game
    people: dict[str, KnownPerson] = Field(default_factory=dict)
    threads: dict[str, KnownThread] = Field(default_factory=dict)
    facts: dict[str, Fact] = Field(default_factory=dict)
    hooks: dict[str, Hook] = Field(default_factory=dict)
    upgrades: dict[str, Upgrade] = Field(default_factory=dict)

    @property
    def running(self) -> Campaign | None:
        return self.campaign if self.campaign and not self.campaign.set_aside else None

    @property
    def tonight(self) -> KnownThread | None:
        campaign = self.running
        return self.threads.get(campaign.evening.thread) if campaign and campaign.evening else None

    def current_campaign(self) -> Campaign:
        if self.campaign is None:
            raise Refusal(Msg("campaign.why.none"))
        return self.campaign

    def open_threads(self) -> list[KnownThread]:
        """For reading only."""
        return [thread for thread in peek(self.threads).values() if thread.standing is Standing.OPEN]


State: TypeAlias = CampaignState[Any, Any]
Table: TypeAlias = Play[State]


def not_now() -> Refusal:
    return Refusal(Msg("campaign.why.not_now"))


def too_dear(what_it_does: "Value | None") -> Msg:
    """For something whose label already gives the price."""
    return Msg("campaign.card.facts", facts=[Msg("campaign.why.too_dear"), what_it_does or ""])
