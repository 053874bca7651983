"""What a party may set. The game was never finished, so every number that fills a gap is here."""

from typing import Annotated, Literal

from pydantic import Field

from core.content.base import Origin
from core.engine.state import BaseSwitches, Switch

_HOUSE = Switch(Origin.HOUSE)


class Switches(BaseSwitches):
    hex_cost: Annotated[int, _HOUSE, Field(ge=1, le=10)] = 1
    starting_rings: Annotated[int, _HOUSE, Field(ge=2, le=8)] = 4
    extra_rings: Annotated[int, _HOUSE, Field(ge=0, le=4)] = 4
    base_hp: Annotated[int, _HOUSE, Field(ge=1, le=100)] = 10
    base_mana: Annotated[int, _HOUSE, Field(ge=0, le=100)] = 0
    rapier_quickness: Annotated[int, _HOUSE, Field(ge=0, le=10)] = 2
    move: Annotated[int, _HOUSE, Field(ge=1, le=12)] = 4
    actions: Annotated[int, _HOUSE, Field(ge=1, le=3)] = 1
    difficulty: Annotated[Literal["easy", "standard", "hard", "deadly"], _HOUSE] = "standard"
    damage: Annotated[Literal["dice", "flat"], Switch(Origin.READING)] = "dice"
    hit_on: Annotated[int, _HOUSE, Field(ge=2, le=5)] = 4
    walls_block: Annotated[bool, _HOUSE] = True
    defeat_table: Annotated[bool, _HOUSE] = True
    battle_map: Annotated[bool, _HOUSE] = True
    tiles: Annotated[Literal["squares", "hexes"], _HOUSE] = "squares"
    opponents: Annotated[Literal["app", "table"], _HOUSE] = "app"


PRESETS = {
    "standard": Switches(),
    "quick": Switches(damage="flat"),
    "miniatures": Switches(battle_map=False),
    "all_hexes": Switches(tiles="hexes"),
}
