"""What is stored of a fight. Maximums come from profiles, so only what has been spent is kept."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Literal

from pydantic import Field

from core.base.grammar import Grammar
from core.base.message import Text
from core.base.model import Model
from core.games.hexgrid.character.model import Statblock
from core.games.hexgrid.content import ItemRef
from core.games.hexgrid.fight.geometry.ground import Terrain
from core.games.hexgrid.fight.geometry.tiling import Cell

MAX_ON_FIELD = 8  # opponents that the app brings on at a time
MAX_SIZE = 3


class Phase(Model):
    """What changes when a boss is down to a share of its HP."""

    at: int = Field(ge=1, le=99)  # per cent
    text: Text = Text()
    ranks: int = Field(default=1, ge=0, le=10)
    items: list[ItemRef] = Field(default_factory=list, max_length=6)  # new attacks


class OpponentStats(Statblock):
    # Whom it goes for when it can hurt several.
    prey: Literal["nearest", "weakest", "casters"] = "nearest"
    size: int = Field(default=1, ge=1, le=MAX_SIZE)  # squares across
    beast: bool = False  # it works no cannon and shoots no keg
    swims: bool = False
    phases: list[Phase] = Field(default_factory=list, max_length=4)  # still to come


class Opponent(Model):
    """A creature as it was when it joined the fight. All of its kind share this."""

    name: Text
    grammar: Grammar = Field(default_factory=Grammar)
    description: Text = Text()
    icon: str = ""
    drawing: str = ""
    picture: str | None = None
    challenge: float | None = None
    stats: OpponentStats
    rank: int = 0  # each adds to its damage and healing
    hp: int | None = None  # in place of the maximum that its stats give
    grade: Literal["ordinary", "elite", "boss"] = "ordinary"


class Fighter(Model):
    """A character or an opponent, under the same id as its figure."""

    kind: str | None = None  # an opponent's key in `State.opponents`
    number: int = 1  # among its kind
    initiative: list[int] = Field(default_factory=list)  # the score, then each roll for a tie
    cell: Cell | None = None
    wounds: int = 0
    down: bool = False
    mana_spent: int = 0
    absorbed: int = 0  # of the Absorb that returns
    ward: int = 0  # Absorb that does not
    inspired: int = 0  # added to its next attack
    fury: int = 0  # a Juggernaut's HP lost since its last melee attack
    pinned: bool = False
    cooldowns: dict[str, int] = Field(default_factory=dict)  # by ability: own turns to end, this one included
    loads: dict[str, Literal["empty", "shrapnel"]] = Field(default_factory=dict)  # by gun; else it holds shot
    used: dict[str, int] = Field(default_factory=dict)  # an opponent's consumables
    steered: bool = False  # an opponent that the table has taken over
    in_cover: bool = False  # with no map: what the table last said
    engaged: str | None = None  # with no map: whom it last fought in melee
    ally: bool = False  # no pirate, but on the crew's side
    away: bool = False  # it has escaped


class Turn(Model):
    fighter: str
    initiative: list[int]  # the fighter's, so that the order goes on from here if it leaves
    actions: int = 0  # taken
    steps: int = 0  # of movement, spent
    moves: int = 1  # a dash adds one
    over: bool = False
    quick: list[str] = Field(default_factory=list)  # free abilities that have been used
    readied: str | None = None  # the consumable that the hands were freed for


class Goal(StrEnum):
    ROUT = "rout"
    SEIZE = "seize"
    HOLD = "hold"
    ESCAPE = "escape"
    PROTECT = "protect"
    CAPTAIN = "captain"
    SINK = "sink"
    BOARD = "board"


class Objective(Model):
    goal: Goal = Goal.ROUT
    progress: int = 0  # holes in the hull, or rounds at the wheel
    needed: int = 0
    last_round: int | None = None
    spot: Cell | None = None  # the chest, the way out or the wheel
    figure: str | None = None  # the leader, the protected, or whoever carries the chest
    won: bool | None = None  # once the clock or the chest has settled it


class Arrival(Model):
    kind: str
    round: int | None  # None waits for its boss's next phase


class Strike(Model):
    """An opponent's attack, for the map to show."""

    origin: Cell
    target: Cell
    damage: int


class Encounter(Model):
    round: int = 0  # 0 until the first turn
    fighters: dict[str, Fighter] = Field(default_factory=dict)
    turn: Turn | None = None
    hp_lost: int = 0  # by the crew, before any healing
    someone_dropped: bool = False  # of the crew
    objective: Objective = Field(default_factory=Objective)
    reserve: list[Arrival] = Field(default_factory=list)
    strikes: list[Strike] = Field(default_factory=list)  # since a pirate's turn last ended
    # What the fight has done to the map, which itself stays as it was drawn.
    changes: list[tuple[Cell, Terrain]] = Field(default_factory=list)
    fires: list[tuple[Cell, int]] = Field(default_factory=list)  # with the last round that each burns
    fired: list[Cell] = Field(default_factory=list)  # cannon that must be loaded
    powder: int = 7  # the damage of a keg, which that of cannon, fire and the sea follow
    experience: int | None = None  # the award to suggest, else one from the opponents' challenge
    penalty: bool = True  # the defeat table applies
    own_scene: bool = True  # else it is part of somebody else's scene

    def rekey(self, fighter: str, keys: Mapping[str, str | None]) -> None:
        """Loads and cooldowns follow a feat or an item to its new key, or with None are forgotten."""

        def moved(ability: str) -> str | None:
            source, colon, index = ability.partition(":")
            key = keys.get(source, source)
            return key and key + colon + index

        if one := self.fighters.get(fighter):
            one.cooldowns = {new: turns for old, turns in one.cooldowns.items() if (new := moved(old))}
            one.loads = {new: load for old, load in one.loads.items() if (new := moved(old))}
        if self.turn and self.turn.fighter == fighter:
            self.turn.quick = [new for old in self.turn.quick if (new := moved(old))]
