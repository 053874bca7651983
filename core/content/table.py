"""A table to roll on."""

from pydantic import Field

from core.base.message import Text
from core.base.model import Model
from core.content.base import Content, load

TABLE = "table"  # its kind in the library


class Appearance(Model):
    creature: str  # its id
    count: str = "1"  # a dice formula


class Row(Model):
    min: int
    max: int
    text: Text  # may hold dice, as in "2d4 pirates"
    description: Text = Text()
    links: list[str] = Field(default_factory=list)  # ids of tables to roll on next
    rolls_again: int = Field(default=0, ge=0)  # 2 for "roll twice"
    creatures: list[Appearance] = Field(default_factory=list)


class Table(Content):
    game: str | None = None  # None serves every game
    dice: str
    rows: list[Row]
    rerolls_gaps: bool = False  # a total that has no row is rolled again
    draws_once: bool = False  # a row does not come up again for a party until all have
    source: str = ""
    licence: str = ""


def shipped_tables(folder: str) -> tuple[Table, ...]:
    return load(folder, "tables", Table)
