"""The tables and creatures that a party can reach: the shipped ones and the users' own."""

from core.content.creature import CREATURE, Creature, shipped_creatures
from core.content.table import TABLE, Table, shipped_tables
from core.engine.shelf import Shelf

COMMON = "common"  # the folder of the tables that serve every game


def shipped_for(game: str) -> tuple[Table, ...]:
    return shipped_tables(game) + shipped_tables(COMMON)


def all_tables(shelf: Shelf, game: str) -> dict[str, Table]:
    """Users' tables of other games are here too, since a link may lead to one."""
    return {table.id: table for table in shipped_for(game)} | dict(shelf.items(TABLE, Table))


def find_table(shelf: Shelf, game: str, table_id: str) -> Table | None:
    shipped = next((table for table in shipped_for(game) if table.id == table_id), None)
    return shipped or shelf.items(TABLE, Table).get(table_id)


def find_creature(shelf: Shelf, game: str, creature_id: str) -> Creature | None:
    """None also for a creature of another game, which cannot fight in this one."""
    shipped = next((creature for creature in shipped_creatures(game) if creature.id == creature_id), None)
    creature = shipped or shelf.items(CREATURE, Creature).get(creature_id)
    return creature if creature and creature.game == game else None
