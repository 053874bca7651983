"""A die as it fell, and the edge that a roll is made with."""

from enum import IntEnum
from typing import NamedTuple


class Die(NamedTuple):
    sides: int
    face: int
    kept: bool = True


class Edge(IntEnum):
    DISADVANTAGE = -1
    NORMAL = 0
    ADVANTAGE = 1
