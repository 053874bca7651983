"""A character's sheet, for a screen that knows no game. The gauges and badges are on their `Figure`."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.base.message import Value


@dataclass(slots=True)
class Entry:
    """An ability, a skill or a thing carried; or one figure, which then has no text."""

    name: Value
    text: Value = ""
    figure: Value = ""  # its number, or a word on its state
    idle: bool = False  # put away, or out of use


@dataclass(slots=True)
class Section:
    title: Value
    icon: str
    entries: Sequence[Entry]
    tiles: bool = False  # its entries are short figures, which stand side by side
