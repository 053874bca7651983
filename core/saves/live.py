"""Finds what a game adds for the players' own screens."""

import importlib
import importlib.util
from functools import cache
from typing import Any

from core.engine.live import Live


@cache
def live_of(game_id: str) -> Live[Any]:
    """A game that has none is still played from those screens, with its cards for a sheet."""
    module = f"core.games.{game_id}.live"
    return importlib.import_module(module).LIVE if importlib.util.find_spec(module) else Live()
