"""A bestiary entry, in any game."""

from typing import Any

from pydantic import Field

from core.base.message import Text
from core.content.base import Content, load

CREATURE = "creature"  # its kind in the library
FAVOURITE, HIDDEN = "favourite", "hidden"  # kinds of marks, each under a creature's id


class Creature(Content):
    game: str
    challenge: float | None = Field(default=None, ge=0)
    habitat: Text = Text()
    icon: str = ""  # a Material Design Icons name
    drawing: str = ""  # shown in place of the icon
    picture: str | None = None  # the id of a library picture
    stats: dict[str, Any] = Field(default_factory=dict)  # the shape is the game's `creature_stats`
    source: str = ""
    licence: str = ""


def shipped_creatures(game: str) -> tuple[Creature, ...]:
    return load(game, "creatures", Creature)
