"""Hero System damage dice, for the tray and for the game."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

MAX_DICE = 100

_WRITTEN = re.compile(
    r"(?:(?P<dice>[0-9]{1,3})?(?P<half>½|[.,]5|1/2)?d6(?P<pips>[+-][0-9]{1,3})?|(?P<flat>[0-9]{1,3})(?:pips?)?)"
    r"(?P<kind>[nk])?"
)


class Harm(NamedTuple):
    stun: int
    body: int


@dataclass(frozen=True, slots=True)
class Damage:
    dice: int = 0  # whole d6
    half: bool = False  # one more d6, halved and rounded up
    pips: int = 0
    killing: bool = False

    @classmethod
    def parse(cls, written: str, killing: bool = True) -> "Damage":
        """As on a sheet: "4d6N", "1½d6" or "1". With no letter `killing` decides. Raises ValueError."""
        compact = "".join(written.lower().replace("−", "-").replace("–", "-").split())
        match = _WRITTEN.fullmatch(compact)
        if match is None:
            raise ValueError(f"not damage dice: {written[:40]!r}")
        dice = int(match["dice"] or not (match["half"] or match["flat"]))
        if dice > MAX_DICE:
            raise ValueError(f"more than {MAX_DICE} dice")
        pips = int(match["pips"] or match["flat"] or 0)
        return cls(dice, bool(match["half"]), pips, match["kind"] == "k" if match["kind"] else killing)

    @classmethod
    def of_strength(cls, strength: int) -> "Damage":
        dice, remainder = divmod(max(strength, 0), 5)
        return cls(min(dice, MAX_DICE), half=remainder >= 3)

    @classmethod
    def of_classes(cls, classes: int, killing: bool = False) -> "Damage":
        if not killing:
            return cls(min(max(classes, 0), MAX_DICE))
        dice, thirds = divmod(min(max(classes, 0), 3 * MAX_DICE), 3)
        return cls(dice, half=thirds == 2, pips=int(thirds == 1), killing=True)

    @property
    def classes(self) -> int:
        """Whole damage classes: a normal die each, or a third of a killing die."""
        if not self.killing:
            return self.dice
        return max(3 * self.dice + 2 * self.half + min(max(self.pips, -1), 1), 0)

    def plus_classes(self, added: int) -> "Damage":
        """Added classes at most double a killing attack."""
        if not self.killing:
            return replace(self, dice=min(max(self.dice + added, 0), MAX_DICE))
        added = min(added, self.classes)
        if not added:
            return self
        raised = Damage.of_classes(self.classes + added, killing=True)
        beyond_the_scale = self.pips - min(max(self.pips, -1), 1)
        return replace(raised, pips=raised.pips + beyond_the_scale)

    @property
    def dice_count(self) -> int:
        """The d6 to roll: the whole ones, then the half die, then a killing attack's multiplier die."""
        return self.dice + self.half + self.killing

    def total(self, faces: Sequence[int]) -> int:
        """STUN of normal damage, BODY of killing damage. A multiplier die at the end is ignored."""
        halved = (faces[self.dice] + 1) // 2 if self.half else 0
        return max(sum(faces[: self.dice]) + halved + self.pips, 0)

    def harm(self, faces: Sequence[int], least_multiplier: int = 0) -> Harm:
        """From `dice_count` faces, in that order."""
        if len(faces) != self.dice_count:
            raise ValueError(f"{self} needs {self.dice_count} faces")
        total = self.total(faces)
        if self.killing:
            return Harm(total * multiplier(faces[-1], least_multiplier), total)
        body = sum(normal_body(face) for face in faces[: self.dice])
        return Harm(total, body + (self.half and faces[self.dice] >= 4))

    @property
    def formula(self) -> str:
        """The dice alone, with no N or K."""
        if not self.dice and not self.half:
            return str(max(self.pips, 0))
        return f"{self.dice or ''}{'½' if self.half else ''}d6{f'{self.pips:+}' if self.pips else ''}"

    def __str__(self) -> str:
        return self.formula + ("K" if self.killing else "N")


def normal_body(face: int) -> int:
    return (face > 1) + (face == 6)


def multiplier(face: int, least: int = 0) -> int:
    return max(face - 1, least)
