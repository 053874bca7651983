"""A party's encounter table: its own if it has chosen one, or else the game's."""

from typing import Any

from core.content.table import Table
from core.engine.events import Tone
from core.engine.play import Play
from core.message import Msg
from core.tables.catalogue import find_table
from core.tables.rolling import TableResult, roll_on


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
