"""The story so far: the journal without its dice, fights and bookkeeping."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple

from core.base.message import Msg
from core.engine.events import Event, Tone


class Part(StrEnum):
    TITLE = auto()  # a campaign begins
    CHAPTER = auto()
    SCENE = auto()
    TEXT = auto()
    DEED = auto()  # a choice, a question or a reminder
    NOTE = auto()  # in the players' own words


class Line(NamedTuple):
    part: Part
    message: Msg

    @property
    def drawing(self) -> str:
        return str(self.message.values.get("drawing", ""))


_STORY = "campaign.story."
_PARTS = {
    "campaign": Part.TITLE,
    "evening": Part.CHAPTER,
    "ending": Part.CHAPTER,
    "scene": Part.SCENE,
    "chose": Part.DEED,
    "because": Part.DEED,
    "asked": Part.DEED,
    "answer": Part.NOTE,
}


def chronicle(events: Iterable[Event]) -> list[Line]:
    """Empty for a party that has never begun a campaign."""
    lines: list[Line] = []
    for event in events:
        if event.message.id.startswith(_STORY):
            lines.append(Line(_PARTS.get(event.message.id.removeprefix(_STORY), Part.TEXT), event.message))
        elif lines and event.tone is Tone.NOTE:
            lines.append(Line(Part.NOTE, event.message))
    return lines
