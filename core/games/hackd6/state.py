"""All that a HackD6 party remembers."""

from enum import StrEnum, auto
from typing import TypeAlias

from pydantic import Field

from core.base.message import Msg, Refusal
from core.base.model import Model
from core.campaign.evening import at_camp
from core.campaign.state import CampaignState
from core.engine.play import Play
from core.engine.state import Status
from core.games.hackd6.character.gear import Item
from core.games.hackd6.character.model import Character
from core.games.hackd6.content import Condition, Stat
from core.games.hackd6.fight.enemy import Enemy
from core.games.hackd6.switches import Switches

Fighter: TypeAlias = Character | Enemy


class Stance(Model):
    """What holds for one character during one fight."""

    used: list[str] = Field(default_factory=list)  # abilities
    tank: int = 0  # turns left
    tanked: bool = False  # a hit has been halved this round
    raised: dict[Stat, int] = Field(default_factory=dict)  # by an artefact, for this round
    fresh: list[Condition] = Field(default_factory=list)  # gained after this round's turn
    feared: str | None = None  # the enemy that caused the fright
    hidden: bool = False
    woken: bool = False
    holds_support: bool = False  # asked not to be reminded of it


class Strike(Model):
    """An attack made in the current turn."""

    ability: str | None  # what allowed it, after the first
    melee: bool
    blade: bool


class Fight(Model):
    round: int = 1
    acted: list[str] = Field(default_factory=list)  # characters and enemies, this round
    next_up: str | None = None  # a character who goes ahead of the turn order
    strikes: list[Strike] = Field(default_factory=list)  # by `next_up`, whose turn is still open
    exchange: tuple[str, str] | None = None  # the character and the enemy of the last attack
    stances: dict[str, Stance] = Field(default_factory=dict)
    fled: list[str] = Field(default_factory=list)
    damage_taken: int = 0
    someone_dropped: bool = False
    defender: str | None = None  # the character who is rolling against an enemy
    enemy_hp: int = 0  # of all who have joined it
    leader_fell: bool = False
    morale_tested: bool = False
    party_hp: int  # the maximum, at the start

    def stance(self, character: Character) -> Stance:
        """For changing. To read, use `State.stance`."""
        if character.id not in self.stances:
            self.stances[character.id] = Stance()
        return self.stances[character.id]


class SceneKind(StrEnum):
    BRIEFING = auto()
    TWIST = auto()
    OBSTACLE = auto()
    ARTEFACT = auto()
    RESOURCE = auto()
    TRADER = auto()
    STRANGER = auto()
    WILD = auto()
    WEAK = auto()
    DANGEROUS = auto()
    GUARDS = auto()
    THREAT = auto()
    FINALE = auto()
    OWN_TABLE = auto()
    FIGHT = auto()  # one that the table set up
    HOMECOMING = auto()


class Stall(Model):
    """What a trader has, and how the dealing has gone."""

    price: int  # of the special offer
    lead: str | None = None  # the offer is this or the resource
    resource: Item | None = None
    stock: list[Item] = Field(default_factory=list)
    haggled: bool | None = None  # whether it worked, once tried
    questioned: bool = False


class Scene(Model):
    kind: SceneKind
    subject: str = ""  # an obstacle, a person, an artefact or a resource, by its id in the content
    told: list[Msg] = Field(default_factory=list)  # what has come of it
    over: bool = False
    find: tuple[str, str] | None = None  # who holds the artefact, and its id among their items
    stall: Stall | None = None
    hidden: str | None = None  # the character who has hidden the party


class Beat(StrEnum):
    """A place on an evening's track."""

    ENCOUNTER = auto()
    OBSTACLE = auto()
    GUARDS = auto()
    THREAT = auto()
    FINALE = auto()


class Mission(Model):
    patron: str
    goal: str
    place: str
    twist: str
    twist_known: bool = False
    won: bool | None = None


class Evening(Model):
    order: list[str]
    track: list[Beat]  # empty in a campaign, which has its own
    played: int = 0
    mission: Mission | None = None
    met: list[str] = Field(default_factory=list)  # creatures
    tinkered: list[str] = Field(default_factory=list)  # weaponsmiths who have had their try
    alarm: bool = False  # the party starts its next fight surprised


_AT_EASE = Stance()


class State(CampaignState[Character, Switches]):
    evening: Evening | None = None
    turn: str | None = None  # whose it is, outside a fight
    scene: Scene | None = None
    enemies: dict[str, Enemy] = Field(default_factory=dict)  # in sight, or in the fight
    fight: Fight | None = None
    credits: int = Field(default=0, ge=0)
    leads: list[str] = Field(default_factory=list)
    spent: list[str] = Field(default_factory=list)  # what works once between encounters
    recent: dict[str, list[str]] = Field(default_factory=dict)  # content not to repeat yet, by kind
    upper_hand: bool = False  # the party's next test has advantage
    unfinished: Evening | None = None  # a mission that the next evening can carry on
    unmourned: list[str] = Field(default_factory=list)  # the dead whose farewell is still to be played
    taught: list[str] = Field(default_factory=list)  # hints that have been shown

    @property
    def mission(self) -> Mission | None:
        return self.evening.mission if self.evening else None

    @property
    def has_own_table(self) -> bool:
        return self.encounter_table not in (None, "hackd6.encounters")

    def seated(self) -> list[Character]:
        """Those who play, in turn order. Latecomers go last."""
        characters, playing = self.characters, Status.PLAYING
        order = self.evening.order if self.evening else []
        places = order if characters.keys() == set(order) else dict.fromkeys([*order, *characters])
        return [one for key in places if (one := characters.get(key)) and one.status is playing]

    def able(self) -> list[Character]:
        """Those who are conscious and still on the scene, in turn order."""
        return [character for character in self.present() if character.hp]

    def present(self) -> list[Character]:
        """Those who have not fled, in turn order."""
        fled = self.fight.fled if self.fight else None
        return [one for one in self.seated() if one.id not in fled] if fled else self.seated()

    def current_fight(self) -> Fight:
        if self.fight is None:
            raise Refusal(Msg("hackd6.why.no_fight"))
        return self.fight

    def can_act(self, character: Character) -> bool:
        return character.status is Status.PLAYING and character.hp > 0

    def stance(self, character: Character) -> Stance:
        """For reading only."""
        return self.fight.stances.get(character.id, _AT_EASE) if self.fight else _AT_EASE

    @property
    def in_port(self) -> bool:
        """Between evenings, or at a campaign's camp."""
        return self.evening is None or (self.campaign is not None and at_camp(self.campaign))

    @property
    def leader(self) -> Enemy | None:
        return next((enemy for enemy in self.enemies.values() if enemy.trick), None)

    def knows(self, character: Character, ability: str) -> bool:
        return ability in character.abilities(self.switches)

    def fighter(self, figure: str) -> Fighter:
        if figure in self.enemies:
            return self.enemies[figure]
        if figure in self.characters:
            return self.characters[figure]
        raise Refusal(Msg("hackd6.fix.nobody"))

    def is_here(self, fighter: Fighter) -> bool:
        return fighter.id in self.enemies if isinstance(fighter, Enemy) else fighter.status is Status.PLAYING


Table: TypeAlias = Play[State]
