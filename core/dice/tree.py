"""A formula, as it was read."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import TypeAlias

from core.base.message import Msg, Refusal
from core.dice.damage import Damage

Span: TypeAlias = tuple[int, int]

FATE = 0  # stands for the sides of a Fate die, whose faces are −1, 0 and 1
D66 = -66  # stands for the sides of two d6 read as digits
_D66_FACES = tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7))


class FormulaError(Refusal):
    """The formula itself is at fault, whoever rolls it."""


class NotationError(FormulaError):
    """`span` is the start and end of the part at fault, in the text as it was typed."""

    def __init__(self, reason: Msg, span: Span) -> None:
        super().__init__(reason)
        self.span = span


def faces_of(sides: int) -> range | tuple[int, ...]:
    """In rising order."""
    if sides == D66:
        return _D66_FACES
    return range(-1, 2) if sides == FATE else range(1, sides + 1)


@dataclass(frozen=True)
class Condition:
    sign: str  # one of = < <= > >=
    number: int

    def among(self, low: int, high: int) -> range:
        """The numbers from low to high that meet it."""
        first = {"<": low, "<=": low, ">": self.number + 1}.get(self.sign, self.number)
        last = {">": high, ">=": high, "<": self.number - 1}.get(self.sign, self.number)
        return range(max(first, low), min(last, high) + 1)


@dataclass(frozen=True)
class Keep:
    kind: str  # one of kh kl dh dl
    count: int


@dataclass(frozen=True)
class Dice:
    """However they were written, rerolls come first, then explosions, then keeping, then counting."""

    count: int
    sides: int
    rerolls: tuple[Condition, ...] = ()
    reroll_forever: bool = False
    explodes: bool = False
    explodes_on: Condition | None = None  # None is the highest face
    keeps: tuple[Keep, ...] = ()
    success: Condition | None = None

    @property
    def faces(self) -> range | tuple[int, ...]:
        return faces_of(self.sides)

    @property
    def plain(self) -> bool:
        """Ordinary dice, summed."""
        return self.sides > 0 and self == Dice(self.count, self.sides)

    @cached_property
    def rerolled(self) -> frozenset[int]:
        faces = self.faces
        met = frozenset[int]().union(*(one.among(faces[0], faces[-1]) for one in set(self.rerolls)))
        return met.intersection(faces) if self.sides == D66 else met

    @cached_property
    def succeeding(self) -> range | None:
        return self.success.among(self.faces[0], self.faces[-1]) if self.success else None

    @cached_property
    def exploding(self) -> frozenset[int]:
        faces = self.faces
        if not self.explodes_on:
            return frozenset(faces[-1:] if self.explodes else ())
        return frozenset(self.explodes_on.among(faces[0], faces[-1])).intersection(faces)

    @property
    def compounds(self) -> bool:
        """Where one die is kept, it takes its explosions along: as dice of their own they would be lost."""
        return self.explodes and not self.success and self.keeps in ((Keep("kh", 1),), (Keep("kl", 1),))

    def weight(self, face: int) -> int:
        """How likely one die is to end on this face, after its rerolls."""
        stays = face not in self.rerolled
        if self.reroll_forever or not self.rerolled:
            return int(stays)
        return len(self.rerolled) + stays * len(self.faces)

    def chance_to_explode(self) -> Fraction:
        sides, rerolled = len(self.faces), len(self.rerolled)
        ways = sides - rerolled if self.reroll_forever or not rerolled else sides * sides
        return Fraction(sum(map(self.weight, self.exploding)), ways)

    def kept(self, rolled: int) -> range:
        """The places of the dice that count, among this many in rising order."""
        places = range(rolled)
        for keep in self.keeps:
            from_top = max(len(places) - keep.count, 0)
            places = {
                "kh": places[from_top:],
                "kl": places[: keep.count],
                "dh": places[:from_top],
                "dl": places[keep.count :],
            }[keep.kind]
        return places


@dataclass(frozen=True)
class Chain:
    """Operations of one precedence, from left to right."""

    first: Node
    rest: tuple[tuple[str, Node], ...]  # each with one of + - * /, or a comparison, which gives 1 or 0

    @property
    def compares(self) -> bool:
        return self.rest[-1][0][0] in "<>="


@dataclass(frozen=True)
class Negative:
    inner: Node


@dataclass(frozen=True)
class Brackets:
    inner: Node


@dataclass(frozen=True)
class Labelled:
    inner: Node
    label: str


Node: TypeAlias = int | Dice | Chain | Negative | Brackets | Labelled


@dataclass(frozen=True)
class SkillRoll:
    """3d6 at or under a target. 3 always succeeds and 18 always fails."""

    target: int

    @property
    def succeeds(self) -> range:
        return range(3, min(max(self.target, 3), 17) + 1)


Root: TypeAlias = Node | Damage | SkillRoll


@dataclass(frozen=True)
class Formula:
    text: str  # as typed, without its comment
    root: Root
    comment: str = ""

    @cached_property
    def dice(self) -> tuple[Dice, ...]:
        """From left to right."""
        return dice_in(self.root)


def dice_in(node: Root) -> tuple[Dice, ...]:
    match node:
        case Dice():
            return (node,)
        case Chain(first, rest):
            return dice_in(first) + tuple(dice for _, operand in rest for dice in dice_in(operand))
        case Negative(inner) | Brackets(inner) | Labelled(inner):
            return dice_in(inner)
        case Damage():
            return (Dice(node.dice_count, 6),)
        case SkillRoll():
            return (Dice(3, 6),)
    return ()
