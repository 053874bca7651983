"""Battle maps: the stored form, and the ready ones."""

from typing import Self

from pydantic import Field, model_validator

from core.base.message import Msg, Refusal, Text, Value
from core.content.base import Content, Origin, load
from core.games.hexgrid.fight.geometry.ground import Terrain
from core.games.hexgrid.fight.geometry.tiling import Cell

MIN_SIDE = 4
MAX_SIDE = 40
OWN_MAP = "own"  # the id of a map that has been drawn on
MAP = "hexgrid_map"  # its kind in the library


class BattleMap(Content):
    rows: list[str] = Field(min_length=MIN_SIDE, max_length=MAX_SIDE)  # one `Terrain` letter to a cell
    icon: str = "map-outline"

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


def ready_maps() -> dict[str, BattleMap]:
    return {ready.id: ready for ready in load("hexgrid", "maps", BattleMap)}
