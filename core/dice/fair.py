"""Dice from the operating system's randomness."""

import os
from functools import cache
from random import SystemRandom

from core.dice.tree import FATE, faces_of

_BLOCK = 1024
_BYTE = 256


class FairRandom(SystemRandom):
    """Asks the system for a block of bytes at a time, since a call for each die is slow."""

    def __init__(self) -> None:
        super().__init__()
        self._stock: dict[int, bytearray] = {}

    def faces(self, sides: int, count: int) -> list[int]:
        if sides == FATE or sides >= _BYTE:
            return [self.choice(faces_of(sides)) for _ in range(count)]
        stock = self._stock.get(sides)
        if stock is None:
            stock = self._stock[sides] = bytearray()
        while len(stock) < count:
            stock += os.urandom(_BLOCK).translate(*_byte_to_face(sides))
        faces = list(stock[:count])
        del stock[:count]
        return faces


@cache
def _byte_to_face(sides: int) -> tuple[bytes, bytes]:
    """The face for each byte, and the bytes to throw away so that no face has more than another."""
    return bytes(byte % sides + 1 for byte in range(_BYTE)), bytes(range(_BYTE - _BYTE % sides, _BYTE))
