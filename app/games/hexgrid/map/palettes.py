"""What each kind of place is made of."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache

from app.widgets.theme import blend, theme
from core.games.hexgrid.fight.maps import Setting


class Light(Enum):
    DAY = auto()
    NIGHT = auto()  # the dark theme
    PAPER = auto()  # pale, to spare the ink


class Grain(Enum):
    NONE = auto()
    PLANKS = auto()
    FLAGSTONES = auto()
    GRIT = auto()
    GRASS = auto()


@dataclass(frozen=True)
class Palette:
    floor: str
    wall: str
    water: str
    shore: str  # the line between the two
    grain: Grain
    lone_wall: str  # what one wall cell by itself is: a mast, a pillar, or a drawing's name
    cover: str  # a crate, a table, a rock or a bush
    lettering: str = "#5d5a55"


_PALETTES = {
    Setting.PLAIN: Palette("#eadcc0", "#6b707c", "#8fc3d9", "#5d97b1", Grain.NONE, "pillar", "crate"),
    Setting.DECK: Palette("#d9b17c", "#6e4426", "#5aa3c7", "#4a2b15", Grain.PLANKS, "mast", "crate"),
    Setting.HOLD: Palette("#b8935f", "#553520", "#5d8f93", "#3d2614", Grain.PLANKS, "pillar", "crate"),
    Setting.DOCK: Palette("#c4ad8a", "#8c5a44", "#58a0ad", "#5b4630", Grain.PLANKS, "pillar", "crate"),
    Setting.TAVERN: Palette("#cf9f6c", "#7a5a48", "#6aa6c4", "#4a2b15", Grain.PLANKS, "pillar", "table"),
    Setting.CAVE: Palette("#aaa295", "#4d4a4f", "#3f8794", "#6f8f8f", Grain.GRIT, "pillar", "rock"),
    Setting.BEACH: Palette("#f2dfa9", "#7d5a3a", "#4fb6cf", "#f4fbfb", Grain.GRIT, "palm-tree", "rock"),
    Setting.JUNGLE: Palette("#a9bd7c", "#77806c", "#5c9a8b", "#6d7f4e", Grain.GRASS, "oak", "bush"),
    Setting.FORT: Palette("#cbc5b6", "#77736d", "#5aa3c7", "#55524d", Grain.FLAGSTONES, "pillar", "crate"),
}


def screen_light() -> Light:
    return Light.NIGHT if theme().dark else Light.DAY


@cache
def palette(setting: Setting, light: Light) -> Palette:
    day = _PALETTES[setting]
    if light is Light.DAY:
        return day
    tint, share = ("#12151f", 0.52) if light is Light.NIGHT else ("#ffffff", 0.5)
    shaded = {part: blend(tint, getattr(day, part), share) for part in ("floor", "water")}
    return replace(
        day,
        floor=shaded["floor"],
        water=shaded["water"],
        wall=blend(tint, day.wall, 0.35),
        shore=blend(tint, day.shore, 0.3),
        lettering="#a5a8b0" if light is Light.NIGHT else day.lettering,
    )
