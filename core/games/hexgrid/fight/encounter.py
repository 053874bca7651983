"""What is stored of a fight. Maximums come from profiles, so only what has been spent is kept."""

from collections.abc import Mapping
from typing import Literal

from pydantic import Field

from core.base.grammar import Grammar
from core.base.message import Text
from core.base.model import Model
from core.games.hexgrid.character.model import Statblock
from core.games.hexgrid.fight.geometry.tiling import Cell


class OpponentStats(Statblock):
    # Whom it goes for when it can hurt several.
    prey: Literal["nearest", "weakest", "casters"] = "nearest"


class Opponent(Model):
    """A creature as it was when it joined the fight. All of its kind share this."""

    name: Text
    grammar: Grammar = Field(default_factory=Grammar)
    description: Text = Text()
    icon: str = ""
    challenge: float | None = None
    stats: OpponentStats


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


class Turn(Model):
    fighter: str
    initiative: list[int]  # the fighter's, so that the order goes on from here if it leaves
    actions: int = 0  # taken
    steps: int = 0  # of movement, spent
    moves: int = 1  # a dash adds one
    over: bool = False
    quick: list[str] = Field(default_factory=list)  # free abilities that have been used


class Encounter(Model):
    round: int = 0  # 0 until the first turn
    fighters: dict[str, Fighter] = Field(default_factory=dict)
    turn: Turn | None = None
    hp_lost: int = 0  # by the crew, before any healing
    someone_dropped: bool = False  # of the crew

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
