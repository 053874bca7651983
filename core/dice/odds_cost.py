"""How much work a formula's odds would take, known before any of it is done.

The unit is one step of a convolution, which takes about a microsecond.
"""

from typing import NamedTuple

from core.dice.damage import Damage
from core.dice.limits import EXPLOSION_DEPTH
from core.dice.tree import Brackets, Chain, Dice, Labelled, Negative, Root, SkillRoll

MAX_COST = 4_000_000
_PER_OUTCOME = 12  # building a die costs this much for each of its outcomes
# Python will not print a longer integer than 4,300 digits, and advantage doubles the length.
_MAX_BITS = 7000
_MAX_POOL_FACES = 500  # icepool recurses once for each face of a pool


class _Size(NamedTuple):
    work: float
    outcomes: int
    low: int
    high: int
    bits: float  # in the denominator


def cost(root: Root) -> float:
    size = _size(root)
    return size.work * (1 + size.bits / 1500) if size.bits <= _MAX_BITS else float("inf")


def _size(node: Root) -> _Size:
    match node:
        case int():
            return _Size(0, 1, node, node, 0)
        case Dice():
            return _dice(node)
        case Damage():
            return _dice(Dice(node.dice + 1, 6))
        case SkillRoll():
            return _dice(Dice(3, 6))
        case Brackets(inner) | Labelled(inner):
            return _size(inner)
        case Negative(inner):
            return _combined(_size(0), "-", _size(inner))
    assert isinstance(node, Chain)
    size = _size(node.first)
    for sign, operand in node.rest:
        size = _combined(size, sign, _size(operand))
    return size


def _combined(left: _Size, sign: str, right: _Size) -> _Size:
    if sign == "+":
        low, high = left.low + right.low, left.high + right.high
    elif sign == "-":
        low, high = left.low - right.high, left.high - right.low
    elif sign == "*":
        corners = [a * b for a in (left.low, left.high) for b in (right.low, right.high)]
        low, high = min(corners), max(corners)
    else:
        high = max(abs(left.low), abs(left.high))
        low = -high
    pairs = left.outcomes * right.outcomes
    outcomes = min(pairs, high - low + 1)
    work = left.work + right.work + pairs + _PER_OUTCOME * outcomes
    return _Size(work, outcomes, low, high, left.bits + right.bits)


def _dice(dice: Dice) -> _Size:
    faces, count = dice.faces, dice.count
    each = EXPLOSION_DEPTH + 1 if dice.explodes else 1
    low, high = (0, 1) if dice.success else (min(faces[0], 0), faces[-1])
    span = 1 if dice.success else faces[-1] - faces[0]
    bits = count * each * (len(faces) - 1).bit_length() * (2 if dice.rerolls else 1)
    work = _PER_OUTCOME * len(faces) * each * each
    work += len(dice.exploding) * len(faces) * each * each
    if dice.compounds:
        outcomes = each * len(faces)
        return _Size(work + outcomes * (count + _PER_OUTCOME), outcomes, low, each * high, bits)
    if not dice.keeps:
        one = each * (span + dice.explodes) + 1
        work += count * one * (count * one // 2 + _PER_OUTCOME) if count > 1 else 0
        return _Size(work, count * (one - 1) + 1, count * each * low, count * each * high, bits)
    kept = len(dice.kept(count * each))
    outcomes = kept * span + 1
    # For each face, a pool tracks how many dice are left and the sum so far.
    pool = len(faces) * (count + 1) ** 2 * (min(kept, count) * span // 6 + 8)
    if dice.explodes:
        shapes = (count + 1) * (count * each + 1)
        pool = pool * (count + 1) ** 2 // 8 + shapes * (_PER_OUTCOME * min(outcomes, count * span + 1) + 300)
    work += pool if len(faces) <= _MAX_POOL_FACES else MAX_COST
    return _Size(work, outcomes, kept * low, kept * high, bits)
