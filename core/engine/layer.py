"""Rules that several games share, laid over a game's own."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from core.engine.actions import Actions, Step
from core.engine.endings import Ending
from core.engine.overview import Overview


@dataclass(frozen=True, kw_only=True)
class Layer:
    """Its functions get the state and what lies beneath, which they may add to, pass on or replace."""

    actions: Actions
    steps: Callable[[Any, Iterator[Step]], Iterator[Step]] = lambda state, beneath: beneath
    overview: Callable[[Any, Overview], Overview] = lambda state, beneath: beneath
    corrections: Callable[[Any, str | None, Iterable[Step]], Iterable[Step]] = lambda state, _, beneath: (
        beneath
    )
    hears: Callable[[Any, Ending], None] = lambda play, ending: None  # it may change and tell, but never ask
