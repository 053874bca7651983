"""Battle maps: the stored form, and the ready ones."""

from enum import StrEnum
from random import Random
from typing import Self

from pydantic import Field, model_validator

from core.base.message import Msg, Refusal, Text, Value
from core.content.base import Content, Origin, load
from core.games.hexgrid.fight.geometry.ground import Ground, Terrain
from core.games.hexgrid.fight.geometry.hexes import HEXES
from core.games.hexgrid.fight.geometry.squares import SQUARES
from core.games.hexgrid.fight.geometry.tiling import Cell

MIN_SIDE = 4
MAX_SIDE = 40
OWN_MAP = "own"  # the id of a map that has been drawn on
MAP = "hexgrid_map"  # its kind in the library


_LOOSE = (Terrain.COVER, Terrain.KEG, Terrain.CHEST)


class Setting(StrEnum):
    """What kind of place a map is, which decides how it is drawn and whether it burns."""

    PLAIN = "plain"
    DECK = "deck"
    HOLD = "hold"
    DOCK = "dock"
    TAVERN = "tavern"
    CAVE = "cave"
    BEACH = "beach"
    JUNGLE = "jungle"
    FORT = "fort"

    @property
    def wooden(self) -> bool:
        return self in (Setting.DECK, Setting.HOLD, Setting.DOCK, Setting.TAVERN)


class BattleMap(Content):
    rows: list[str] = Field(min_length=MIN_SIDE, max_length=MAX_SIDE)  # one `Terrain` letter to a cell
    icon: str = "map-outline"
    setting: Setting = Setting.PLAIN

    @model_validator(mode="after")
    def _is_a_rectangle_of_terrain(self) -> Self:
        width = len(self.rows[0])
        if not MIN_SIDE <= width <= MAX_SIDE or any(len(row) != width for row in self.rows):
            raise ValueError("not a rectangle of a size that fits")
        if not set("".join(self.rows)) <= set(Terrain):
            raise ValueError("unknown terrain")
        return self

    @classmethod
    def blank(cls, width: int, height: int) -> Self:
        if not (MIN_SIDE <= width <= MAX_SIDE and MIN_SIDE <= height <= MAX_SIDE):
            raise Refusal(Msg("hexgrid.map.bad_size", low=MIN_SIDE, high=MAX_SIDE))
        return cls(id=OWN_MAP, name=Text(), origin=Origin.USER, rows=[Terrain.FLOOR * width] * height)

    @property
    def label(self) -> Value:
        return self.name or Msg("hexgrid.map.unnamed", width=len(self.rows[0]), height=len(self.rows))

    def named(self, name: str) -> Self:
        """A copy for the library, which replaces one of the same name."""
        own = {"name": Text(name), "description": Text(), "origin": Origin.USER, "icon": "map-outline"}
        return self.model_copy(update={"id": f"saved:{name.casefold()}", **own})

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[1] < len(self.rows) and 0 <= cell[0] < len(self.rows[0])

    def terrain(self, cell: Cell) -> Terrain:
        return Terrain(self.rows[cell[1]][cell[0]])

    def paint(self, cell: Cell, terrain: Terrain) -> None:
        x, y = cell
        self.rows[y] = self.rows[y][:x] + terrain + self.rows[y][x + 1 :]


def varied(ready: BattleMap, dice: Random) -> BattleMap:
    """The same place on another day: perhaps mirrored, and with its crates, kegs and chests shifted."""
    rows = ready.rows[:: dice.choice((1, -1))]
    across = dice.choice((1, -1))
    made = ready.model_copy(update={"rows": [row[::across] for row in rows]})
    loose = [cell for cell in Ground(made.rows, SQUARES).cells(*_LOOSE) if _opens_on_floor(made, cell)]
    kinds = [made.terrain(cell) for cell in loose]
    for (x, y), kind in zip(loose, dice.sample(kinds, len(kinds)), strict=True):
        made.paint((x, y), Terrain.FLOOR)
        near = [(x + dx, y + dy) for dx in range(-2, 3) for dy in range(-2, 3)]
        made.paint(dice.choice([(x, y), *(cell for cell in near if _stands_free(made, cell))]), kind)
    return made


def _stands_free(battle_map: BattleMap, cell: Cell) -> bool:
    """With open floor all round, so that an obstacle here closes no way."""
    around = [(cell[0] + dx, cell[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
    clear = (Terrain.FLOOR, Terrain.CREW_START, Terrain.ENEMY_START, Terrain.SHALLOWS)
    return (
        all(battle_map.holds(near) and battle_map.terrain(near) in clear for near in around)
        and battle_map.terrain(cell) is Terrain.FLOOR
    )


def _opens_on_floor(battle_map: BattleMap, cell: Cell) -> bool:
    beside = set(SQUARES.beside(cell)).intersection(HEXES.beside(cell))
    return any(battle_map.holds(near) and battle_map.terrain(near) is Terrain.FLOOR for near in beside)


def ready_maps() -> dict[str, BattleMap]:
    return {ready.id: ready for ready in load("hexgrid", "maps", BattleMap)}
