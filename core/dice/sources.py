"""Where faces come from: the app's dice, or real ones that a player has typed."""

import re
from collections.abc import Callable, Sequence
from random import Random

from core.base.message import Msg, Refusal
from core.dice.fair import FairRandom
from core.dice.tree import FATE, faces_of

# Given the sides and a count, it gives that many faces. A d66 is asked for as two d6.
Throw = Callable[[int, int], list[int]]

_FACE_WORDS = {"+": 1, "-": -1, "00": 100}
_DASHES = str.maketrans("−–", "--")


class MoreDice(Refusal):
    """The typed faces ran out. `count` dice of these sides come next."""

    def __init__(self, sides: int, count: int) -> None:
        super().__init__(Msg("dice.more_faces", n=count, die=die_name(sides)))
        self.sides = sides
        self.count = count


def die_name(sides: int) -> str:
    return "dF" if sides == FATE else f"d{abs(sides)}"


def thrown_by(dice: Random) -> Throw:
    if isinstance(dice, FairRandom):
        return dice.faces
    return lambda sides, count: [dice.choice(faces_of(sides)) for _ in range(count)]


class TypedFaces:
    def __init__(self, faces: Sequence[int]) -> None:
        self._faces = faces
        self._used = 0

    def throw(self, sides: int, count: int) -> list[int]:
        faces = list(self._faces[self._used : self._used + count])
        for face in faces:
            if face not in faces_of(sides):
                raise Refusal(Msg("dice.bad_face", face=face, die=die_name(sides)))
        if len(faces) < count:
            raise MoreDice(sides, count - len(faces))
        self._used += count
        return faces

    def check_all_used(self) -> None:
        if self._used < len(self._faces):
            raise Refusal(Msg("dice.spare_faces", n=self._used, given=len(self._faces)))


def read_faces(typed: str) -> list[int]:
    """Numbers between spaces or commas. "00" is 100, and a Fate die may be a bare sign."""
    faces = []
    for word in re.findall(r"[^\s,;]+", typed.translate(_DASHES)):
        if word not in _FACE_WORDS and not re.fullmatch(r"[+-]?[0-9]{1,9}", word):
            raise Refusal(Msg("dice.not_a_face", part=word[:20]))
        faces.append(_FACE_WORDS.get(word) or int(word))
    return faces
