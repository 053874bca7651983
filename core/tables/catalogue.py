"""The tables and creatures that a party can reach: the shipped ones and the users' own."""

from collections.abc import Sequence

from core.content.creature import CREATURE, Creature, shipped_creatures
from core.content.table import TABLE, Table, shipped_tables
from core.engine.shelf import Shelf

COMMON = "common"  # the folder of the tables that serve every game


def all_tables(shelf: Shelf, games: Sequence[str]) -> dict[str, Table]:
    """The users' own come first, whatever their game."""
    shipped = {table.id: table for folder in (*games, COMMON) for table in shipped_tables(folder)}
    return {**shelf.items(TABLE, Table), **shipped}


def all_creatures(shelf: Shelf, games: Sequence[str]) -> dict[str, Creature]:
    own = (creature for creature in shelf.items(CREATURE, Creature).values() if creature.game in games)
    return {one.id: one for one in (*own, *(one for game in games for one in shipped_creatures(game)))}


def find_table(shelf: Shelf, game: str, table_id: str) -> Table | None:
    shipped = next(
        (table for table in shipped_tables(game) + shipped_tables(COMMON) if table.id == table_id), None
    )
    return shipped or shelf.items(TABLE, Table).get(table_id)


def find_creature(shelf: Shelf, game: str, creature_id: str) -> Creature | None:
    """None also for a creature of another game, which cannot fight in this one."""
    shipped = next((creature for creature in shipped_creatures(game) if creature.id == creature_id), None)
    creature = shipped or shelf.items(CREATURE, Creature).get(creature_id)
    return creature if creature and creature.game == game else None
