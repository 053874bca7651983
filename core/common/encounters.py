"""Random encounters: the party's own table or the game's, with users' creatures mixed in."""

from collections.abc import Callable
from random import Random
from typing import Any

from core.base.message import Msg
from core.content.creature import CREATURE, HIDDEN, Creature, shipped_creatures
from core.content.table import Table
from core.engine.events import Tone
from core.engine.play import Play
from core.engine.shelf import Shelf
from core.tables.catalogue import find_table
from core.tables.rolling import TableResult, roll_on

LEAST_OWN_SHARE = 1 / 3


def roll_encounter(play: Play[Any], default: Table | None, by_app: bool) -> TableResult:
    """Roll and log an encounter. The game starts its own fight with the result's creatures.

    With no table of either kind nothing is rolled, and the result's `table` is None.
    """
    own = play.state.encounter_table
    if own is not None:
        if play.draw("own_table", lambda _, shelf: find_table(shelf, play.game.id, own) is not None):
            return roll_on(play, own, by_app)
        play.state.encounter_table = None
        play.log(Msg("tables.own_table_gone"), Tone.CORRECTION)
    return roll_on(play, default, by_app) if default else TableResult()


def own_creatures(shelf: Shelf, game: str) -> list[Creature]:
    """The users' creatures of a game that may turn up."""
    hidden = shelf.ids(HIDDEN)
    return [
        one for one in shelf.items(CREATURE, Creature).values() if one.game == game and one.id not in hidden
    ]


def draw_own_creature(play: Play[Any], fit: Callable[[Creature], bool] = lambda _: True) -> Creature | None:
    """One of the users' creatures in place of the game's encounter, for a party that wants them.

    They take their share of the bestiary, and at least a third of the encounters.
    """
    game = play.game.id

    def draw(dice: Random, shelf: Shelf) -> dict[str, Any] | None:
        own = list(filter(fit, own_creatures(shelf, game)))
        if not own or dice.random() >= max(
            len(own) / (len(own) + len(shipped_creatures(game))), LEAST_OWN_SHARE
        ):
            return None
        return dice.choice(own).as_json()

    mixed_in = play.state.own_creatures and play.state.encounter_table is None
    drawn = play.draw("own_creature", draw) if mixed_in else None
    return Creature.checked(drawn) if drawn else None
