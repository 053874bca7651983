"""Finds the games. A game is a folder here whose `game` module exports `GAME`."""

import importlib
import importlib.util
import pkgutil
from functools import cache
from typing import TYPE_CHECKING

from core.base.message import Msg, Refusal

if TYPE_CHECKING:
    from core.engine.game import AnyGame


def game_ids() -> list[str]:
    folders = (module.name for module in pkgutil.iter_modules(__path__) if module.ispkg)
    return sorted(name for name in folders if importlib.util.find_spec(f"{__name__}.{name}.game"))


@cache
def load_game(game_id: str) -> "AnyGame":
    """The game, with the actions that all games share added to its own."""
    from core.common.layer import COMMON

    if game_id not in game_ids():
        raise Refusal(Msg("engine.unknown_game", game=game_id, games=game_ids()))
    game: AnyGame = importlib.import_module(f"{__name__}.{game_id}.game").GAME
    return game.under(COMMON)
