"""A party after one input, with all that the table shows of it."""

from dataclasses import dataclass
from typing import Generic

from core.base.message import Msg
from core.engine.events import Event
from core.engine.position import Position
from core.engine.state import S


@dataclass(frozen=True, eq=False, kw_only=True)
class Moment(Generic[S]):
    position: Position[S]
    revision: int
    news: list[Event]  # what the input brought about
    recent: list[Event]  # the end of the journal, without the action under way
    undo_label: Msg | None
    restored: bool = False  # by an undo, a redo or a load
