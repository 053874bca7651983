"""The facts that go into the journal."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Self

from core.base.message import Msg, decode, encode
from core.dice.die import Die


class Tone(StrEnum):
    """What sort of fact it is. The journal styles and filters by it."""

    SCENE = "scene"  # a heading: a scene, a fight or a game session begins
    STORY = "story"
    PLAIN = "plain"
    GOOD = "good"
    BAD = "bad"
    ROLL = "roll"  # a roll outside the rules: the tray, a table, the oracle
    NOTE = "note"
    CORRECTION = "correction"


@dataclass(slots=True)
class Event:
    message: Msg
    tone: Tone = Tone.PLAIN
    detail: Msg | None = None  # the sum behind it
    dice: tuple[Die, ...] = ()
    session: int = 1
    about: tuple[str, ...] = ()  # the ids of the characters, people and others that it concerns

    def as_json(self) -> dict[str, Any]:
        return {
            "message": encode(self.message),
            "tone": self.tone.value,
            "detail": self.detail and encode(self.detail),
            "dice": [list(die) for die in self.dice],
            "session": self.session,
            "about": list(self.about),
        }

    @classmethod
    def from_json(cls, raw: Any) -> Self:
        """Raises ValueError for anything but a stored event."""
        try:
            message, detail = decode(raw["message"]), raw["detail"] and decode(raw["detail"])
            dice = tuple(Die(int(sides), int(face), bool(kept)) for sides, face, kept in raw["dice"])
            if not isinstance(message, Msg) or not isinstance(detail, Msg | None):
                raise ValueError("not a message")
            about = tuple(map(str, raw.get("about", ())))
            return cls(message, Tone(raw["tone"]), detail, dice, int(raw["session"]), about)
        except (KeyError, TypeError) as error:
            raise ValueError("not a stored event") from error
