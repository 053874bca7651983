"""Named rules that can be called, and the steps that offer them to the table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from typing import Any, TypeVar

from core.base.message import Msg, Value

Rule = TypeVar("Rule", bound=Callable[..., None])


class Kind(Enum):
    MOVE = auto()  # waits until no other action is under way
    CORRECTION = auto()  # at any time, and may ask; in mid-action it is stored among the answers
    ASIDE = auto()  # at any time, and never asks; it commits by itself


@dataclass(frozen=True)
class Action:
    kind: Kind
    rule: Callable[..., None]


class Actions(dict[str, Action]):
    """Collects rules under their function names. Those names and their arguments are stored, so keep them."""

    def move(self, rule: Rule) -> Rule:
        return self._add(Kind.MOVE, rule)

    def correction(self, rule: Rule) -> Rule:
        return self._add(Kind.CORRECTION, rule)

    def aside(self, rule: Rule) -> Rule:
        return self._add(Kind.ASIDE, rule)

    @classmethod
    def joined(cls, *groups: "Actions") -> "Actions":
        joined = cls()
        for group in groups:
            for action in group.values():
                joined._add(action.kind, action.rule)
        return joined

    def _add(self, kind: Kind, rule: Rule) -> Rule:
        if rule.__name__ in self:
            raise ValueError(f"two actions are named {rule.__name__}")
        self[rule.__name__] = Action(kind, rule)
        return rule


class Call:
    """An action's name and its arguments, which are plain JSON."""

    __slots__ = ("action", "args")

    def __init__(self, action: str, /, **args: Any) -> None:
        self.action = action
        self.args = args

    def having(self, **more: Any) -> "Call":
        return Call(self.action, **{**self.args, **more})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Call) and (self.action, self.args) == (other.action, other.args)

    def __hash__(self) -> int:
        return hash(self.action)

    def __repr__(self) -> str:
        return f"Call({self.action!r}, {self.args!r})"


@dataclass(slots=True, kw_only=True)
class Stakes:
    """Makes a step a card: one of the choices that the story waits for."""

    who: Value = ""  # who tries, and how; or who asks
    chance: Fraction | None = None
    fight: bool = False
    text: Value = ""
    price: Sequence[Value] = ()  # paid if it goes as planned
    risk: Sequence[Value] = ()  # paid if it fails
    clock: tuple[int, int] | None = None  # a thread's ticks, and its size
    drawing: str = ""


@dataclass(slots=True)
class StepCard:
    """Shows a step as one of a row of cards, such as a figure's abilities."""

    title: Value
    effect: Value
    marks: Sequence[tuple[str, Value]] = ()  # its range and costs, each an icon and a figure
    note: "Value | None" = None  # a few words on its state, or a warning
    selects: tuple[str, str] | None = None  # a selector and an option: an open roll that has them is changed


@dataclass(slots=True)
class Step:
    label: Msg
    call: Call
    hint: "Value | None" = None
    icon: str = ""  # a Material Design Icons name
    blocked: Msg | None = None  # why it cannot be taken now
    group: Msg | None = None  # steps of one group share a menu
    automatic: bool = False  # as the highlighted step, it starts by itself
    opens: bool = False  # as the highlighted step, its first question is shown at once
    stakes: Stakes | None = None
    card: StepCard | None = None
    actor: str | None = None  # whose step it is, if not the `character` or `fighter` that its call names
