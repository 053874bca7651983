"""What a game shows of its state. The shell draws it, the same way for every game."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.base.message import Msg, Value
from core.engine.actions import Call
from core.engine.events import Tone


@dataclass(slots=True)
class Gauge:
    """A number, drawn as a bar if it has a maximum."""

    label: Msg
    value: int
    maximum: int | None = None
    correct: Call | None = None  # called with one more argument, `value`
    limits: tuple[int, int] | None = None  # of a correction; else from 0 to the maximum
    icon: str = "hand-coin"  # in the party's purse


@dataclass(slots=True)
class Badge:
    label: Value
    icon: str = ""
    tone: Tone = Tone.PLAIN


@dataclass(slots=True, kw_only=True)
class Figure:
    """The card of a character, an opponent or a thing in the scene."""

    id: str
    name: Value
    caption: Value = ""
    description: Value = ""
    icon: str = ""
    drawing: str = ""  # shown in place of the icon
    picture: str | None = None  # the id of a library picture, shown in place of both
    gauges: Sequence[Gauge] = ()
    badges: Sequence[Badge] = ()
    active: bool = False  # it is this one's turn
    down: bool = False


@dataclass(slots=True, kw_only=True)
class Tale:
    """Marks a scene that is read aloud. It fills the table, and the scene's figures are its cast."""

    drawing: str = ""
    picture: str | None = None
    because: Value = ""  # the earlier deed that it follows from
    chosen: Value = ""  # what the party did, once the story tells how that went
    results: Sequence[Badge] = ()  # what it won and lost


@dataclass(slots=True, kw_only=True)
class Overview:
    title: Value
    icon: str = ""  # drawn large and faint behind a scene with no cards
    story: Sequence[Value] = ()
    progress: Gauge | None = None  # how much of the evening has been played
    party: Sequence[Figure] = ()
    scene: Sequence[Figure] = ()
    purse: Sequence[Gauge] = ()  # the party's shared numbers
    clock: Gauge | None = None  # the danger that grows tonight
    tale: Tale | None = None


@dataclass(slots=True, kw_only=True)
class CreatureCard:
    """A creature's numbers, as the bestiary and the printed cards show them."""

    numbers: Sequence[tuple[Msg, Value]]  # short: a label and a figure
    traits: Sequence[tuple[Msg, Value]] = ()  # longer: weapons, effects
    chances: Sequence[Msg] = ()  # the party's real chances against it, a line each
    warning: Msg | None = None
