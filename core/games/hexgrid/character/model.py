"""A pirate, and the typed totals that stand in for a board."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from core.base.model import Model
from core.engine.state import BaseCharacter
from core.games.hexgrid.character.board import MAX_RINGS, Board
from core.games.hexgrid.character.formula import Measure
from core.games.hexgrid.character.hexes import distance
from core.games.hexgrid.character.stats import Points, Totals
from core.games.hexgrid.content import FeatRef, ItemRef
from core.games.hexgrid.switches import Switches

MAX_EXPERIENCE = 9999
MAX_CARRIED = 99  # kinds of item, and copies of one
MAX_PICKED = 60


class Picked(Model):
    """A feat with no board. A row or a count of neighbours that is not typed is the least that it needs."""

    feat: FeatRef
    measures: dict[Measure, Points] = Field(default_factory=dict)


def _by_id(raw: object) -> object:
    return {"feat": raw} if isinstance(raw, str) else raw


class Paper(Totals):
    """The totals and feats of a grid that is kept on paper."""

    feats: list[Annotated[Picked, BeforeValidator(_by_id)]] = Field(
        default_factory=list, max_length=MAX_PICKED
    )


class Statblock(Paper):
    """An opponent's numbers. All its items are in use; claws and teeth are items that take no hands."""

    items: list[ItemRef] = Field(default_factory=list, max_length=MAX_CARRIED)
    base_hp: int | None = Field(default=None, ge=1, le=9999)  # before Health; else the party's setting


class Gear(Model):
    item: ItemRef
    equipped: bool = False  # a consumable never is
    count: int = Field(default=1, ge=1, le=MAX_CARRIED)  # only consumables pile up


class Character(BaseCharacter):
    """HP and mana belong to the encounter, since everyone leaves one restored."""

    experience: int = Field(default=0, ge=0, le=MAX_EXPERIENCE)  # not yet spent
    board: Board = Field(default_factory=Board)
    plan: Board = Field(default_factory=Board)  # sketched on empty hexes, and not paid for
    grown_rings: int = Field(default=0, ge=0, le=MAX_RINGS)
    paper: Paper | None = None  # if set, it counts instead of the board
    gear: dict[str, Gear] = Field(default_factory=dict, max_length=MAX_CARRIED)

    def rings(self, switches: Switches) -> int:
        """The board's radius. A change of settings never leaves a filled hex outside it."""
        filled = map(distance, self.board.cells() + self.plan.cells())
        return min(MAX_RINGS, max([switches.starting_rings + self.grown_rings, *filled]))

    def use_up(self, key: str) -> None:
        """Spend one of a consumable, if it is still carried."""
        if key in self.gear and self.gear[key].count > 1:
            self.gear[key].count -= 1
        else:
            self.gear.pop(key, None)
