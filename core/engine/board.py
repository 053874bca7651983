"""A battle map or a chart, for a screen that knows no game. A cell is one unit wide, and known by number."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from core.base.message import Value
from core.engine.actions import Call
from core.engine.answers import Answer

Point = tuple[float, float]


class Surface(StrEnum):
    FLOOR = auto()
    WALL = auto()
    OBSTACLE = auto()
    WATER = auto()
    SHALLOWS = auto()
    FIRE = auto()
    LAND = auto()
    GOAL = auto()
    UNKNOWN = auto()


class Tile(NamedTuple):
    x: float  # of its centre
    y: float
    surface: Surface
    icon: str = ""
    label: Value = ""  # written under it


@dataclass(frozen=True, slots=True)
class Layout:
    """What seldom changes. Screens are sent it again only when it does."""

    outline: Sequence[Point]  # of every cell, round its centre
    cells: Sequence[Tile]
    routes: Sequence[tuple[int, int]] = ()


@dataclass(slots=True, kw_only=True)
class Token:
    figure: str = ""  # the id of its card, which gives its picture, name and health
    icon: str = ""  # for one with no card, such as a ship
    cells: Sequence[int]
    friendly: bool
    number: int = 0  # tells it from others of its kind


@dataclass(slots=True, kw_only=True)
class Pointing:
    """What a tap on a cell would do, or else the highlighted answer."""

    caption: Value = ""
    path: Sequence[int] = ()
    area: Sequence[int] = ()
    targets: Sequence[int] = ()


@dataclass(slots=True, kw_only=True)
class Board:
    layout: Layout
    tokens: Sequence[Token] = ()
    taps: Mapping[int, Call | Answer] = field(default_factory=dict)  # what choosing a cell means
    dotted: Sequence[int] = ()  # the taps that are marked as places to go
    # By cell, the place of the step that leads there.
    choices: Mapping[int, int] = field(default_factory=dict)
    pointing: Pointing = field(default_factory=Pointing)
