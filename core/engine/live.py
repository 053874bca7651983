"""What a game adds to the view for the players' own screens."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic

from core.engine.board import Board
from core.engine.position import Position
from core.engine.sheet import Section
from core.engine.state import S


@dataclass(frozen=True, kw_only=True)
class Live(Generic[S]):
    """`core/games/<id>/live.py` exports one as `LIVE`. It is imported only when such a screen is in use."""

    sheet: Callable[[S, str], Iterable[Section]] = lambda state, character: ()
    # With the cell that is pointed at, if any.
    board: Callable[[Position[S], int | None], Board | None] = lambda position, pointed: None
