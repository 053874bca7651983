"""The nine stats."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from core.base.message import Msg
from core.base.model import Model

MAX_TOTAL = 999
Points = Annotated[int, Field(ge=0, le=MAX_TOTAL)]


class Stat(StrEnum):
    MIGHT = "might"
    MAGIC = "magic"
    SPIRIT = "spirit"
    HEALTH = "health"
    QUICKNESS = "quickness"
    PERCEPTION = "perception"
    LUCK = "luck"
    CHARISMA = "charisma"
    INTELLIGENCE = "intelligence"

    @property
    def label(self) -> Msg:
        return Msg(f"hexgrid.stat.{self}")

    @property
    def short(self) -> Msg:
        return Msg(f"hexgrid.stat_short.{self}")

    @property
    def icon(self) -> str:
        return _ICONS[self]


PRIMARY = tuple(Stat)[:5]
SECONDARY = tuple(Stat)[5:]
_ICONS = {
    Stat.MIGHT: "arm-flex",
    Stat.MAGIC: "auto-fix",
    Stat.SPIRIT: "water",
    Stat.HEALTH: "heart",
    Stat.QUICKNESS: "lightning-bolt",
    Stat.PERCEPTION: "eye",
    Stat.LUCK: "clover",
    Stat.CHARISMA: "drama-masks",
    Stat.INTELLIGENCE: "book-open-variant",
}


class Totals(Model):
    """Stats as typed in, before equipment."""

    might: Points = 0
    magic: Points = 0
    spirit: Points = 0
    health: Points = 0
    quickness: Points = 0
    perception: Points = 0
    luck: Points = 0
    charisma: Points = 0
    intelligence: Points = 0

    def by_stat(self) -> dict[Stat, int]:
        return {stat: getattr(self, stat) for stat in Stat}
