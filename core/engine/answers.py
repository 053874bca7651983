"""What a player can say to a prompt."""

from dataclasses import dataclass

from core.dice.die import Edge


@dataclass(frozen=True)
class Default:
    """The highlighted answer: the app rolls, or the preselected option is taken."""


@dataclass(frozen=True)
class Numbers:
    """Real dice, as faces or as a total where the roll allows one; or the number that was asked for."""

    values: tuple[int, ...]


@dataclass(frozen=True)
class Chosen:
    ids: tuple[str, ...]


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Select:
    """Changes a roll's target, weapon or the like, and leaves the roll to be made."""

    selector: str
    option: str


@dataclass(frozen=True)
class SetEdge:
    """The table grants or lifts advantage, and leaves the roll to be made."""

    edge: Edge


@dataclass(frozen=True)
class Overrule:
    """The table says how a test went, with no dice."""

    success: bool


Answer = Default | Numbers | Chosen | Typed | Select | SetEdge | Overrule
