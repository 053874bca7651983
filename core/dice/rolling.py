"""Rolls a formula. The app's dice, typed faces and a rule's prompts differ only in their `Throw`."""

import operator
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from core.base.message import Msg, Refusal
from core.dice.damage import Damage
from core.dice.die import Die, Edge
from core.dice.notation import parse
from core.dice.sources import Throw, TypedFaces, thrown_by
from core.dice.tree import (
    D66,
    Brackets,
    Chain,
    Dice,
    Formula,
    FormulaError,
    Labelled,
    Negative,
    Node,
    SkillRoll,
)

# A compiled part of a formula. It adds the dice that it throws to the list.
_Part = Callable[[Throw, list[Die]], int]


@dataclass(slots=True)
class Result:
    formula: Formula
    total: int  # of Hero damage: the STUN of normal, the BODY of killing
    dice: list[Die]  # as they were thrown; rerolled and dropped ones are not `kept`
    stun: int | None = None
    body: int | None = None
    success: bool | None = None  # of a skill roll, or of a sum against a target
    discarded: int | None = None  # the total that advantage or disadvantage set aside


def roll(
    text: str,
    dice: Random | Throw,
    edge: Edge = Edge.NORMAL,
    lower_is_better: bool = False,
) -> Result:
    """With an edge, the whole formula is rolled twice."""
    once = _compiled(text)
    throw = thrown_by(dice) if isinstance(dice, Random) else dice
    if not edge:
        return once(throw)
    both = once(throw), once(throw)
    pick = min if keeps_lower(edge, lower_is_better) else max
    kept = pick(both, key=lambda result: (result.total, result.stun or 0, result.body or 0))
    kept.discarded = both[kept is both[0]].total
    kept.dice = [die if one is kept else die._replace(kept=False) for one in both for die in one.dice]
    return kept


def take_faces(
    text: str,
    faces: Sequence[int],
    edge: Edge = Edge.NORMAL,
    lower_is_better: bool = False,
) -> Result:
    """Real dice, from left to right. Raises `MoreDice` if they run out, and refuses any left over."""
    typed = TypedFaces(faces)
    result = roll(text, typed.throw, edge, lower_is_better)
    typed.check_all_used()
    return result


def keeps_lower(edge: Edge, lower_is_better: bool) -> bool:
    return lower_is_better == (edge is Edge.ADVANTAGE)


def faces_summing_to(total: int, dice: Dice) -> list[int]:
    """Stand-ins for plain dice of which only the total is known."""
    if not dice.count <= total <= dice.count * dice.sides:
        raise Refusal(Msg("engine.bad_total", total=total, low=dice.count, high=dice.count * dice.sides))
    each, extra = divmod(total, dice.count)
    return [each + (place < extra) for place in range(dice.count)]


def dice_needing_only_a_total(formula: Formula) -> Dice | None:
    if len(formula.dice) != 1 or isinstance(formula.root, Damage):
        return None
    dice = formula.dice[0]
    return dice if dice.plain and dice.count > 1 else None


@lru_cache(maxsize=1024)
def _compiled(text: str) -> Callable[[Throw], Result]:
    formula = parse(text)
    root = formula.root
    if isinstance(root, Damage):
        return lambda throw: _damage(formula, root, throw(6, root.dice_count))
    part = _part(formula.dice[0] if isinstance(root, SkillRoll) else root)
    succeeds = root.succeeds if isinstance(root, SkillRoll) else None
    if isinstance(root, Chain) and root.compares:
        succeeds = range(1, 2)

    def once(throw: Throw) -> Result:
        shown: list[Die] = []
        result = Result(formula, part(throw, shown), shown)
        if succeeds:
            result.success = result.total in succeeds
        return result

    return once


def _damage(formula: Formula, damage: Damage, faces: list[int]) -> Result:
    stun, body = damage.harm(faces)
    return Result(formula, damage.total(faces), [Die(6, face) for face in faces], stun, body)


def _divide(dividend: int, divisor: int) -> int:
    if not divisor:
        raise FormulaError(Msg("dice.division_by_zero"))
    return dividend // divisor


OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _divide,
    "=": lambda total, target: int(total == target),
    "<": lambda total, target: int(total < target),
    "<=": lambda total, target: int(total <= target),
    ">": lambda total, target: int(total > target),
    ">=": lambda total, target: int(total >= target),
}


def _part(node: Node) -> _Part:
    match node:
        case int():
            return lambda _throw, _shown: node
        case Dice():
            return _plain(node.count, node.sides) if node.plain else _pool(node)
        case Brackets(inner) | Labelled(inner):
            return _part(inner)
        case Negative(inner):
            negated = _part(inner)
            return lambda throw, shown: -negated(throw, shown)
    return _chain(node)


def _chain(chain: Chain) -> _Part:
    first = _part(chain.first)
    rest = [(OPERATIONS[sign], _part(operand)) for sign, operand in chain.rest]

    def part(throw: Throw, shown: list[Die]) -> int:
        total = first(throw, shown)
        for operation, operand in rest:
            total = operation(total, operand(throw, shown))
        return total

    return part


def _plain(count: int, sides: int) -> _Part:
    def part(throw: Throw, shown: list[Die]) -> int:
        faces = throw(sides, count)
        shown += [Die(sides, face) for face in faces]
        return sum(faces)

    return part


def _pool(dice: Dice) -> _Part:
    sides, succeeding = dice.sides, dice.succeeding

    def part(throw: Throw, shown: list[Die]) -> int:
        faces, counted = _throw_pool(dice, throw)
        if dice.compounds and counted:
            pick = max if dice.keeps[0].kind == "kh" else min
            counted = pick(_runs(dice, faces, counted), key=lambda run: sum(faces[at] for at in run))
        elif dice.keeps:
            counted.sort(key=faces.__getitem__)
            places = dice.kept(len(counted))
            counted = counted[places.start : places.stop]
        kept = set(counted)
        if sides == D66:
            shown += [
                Die(6, digit, at in kept) for at, face in enumerate(faces) for digit in divmod(face, 10)
            ]
        else:
            shown += [Die(sides, face, at in kept) for at, face in enumerate(faces)]
        if succeeding is None:
            return sum([faces[at] for at in counted])
        return sum([faces[at] in succeeding for at in counted])

    return part


def _runs(dice: Dice, faces: list[int], standing: list[int]) -> list[list[int]]:
    """The places of each first die and of those that it exploded into."""
    runs: list[list[int]] = [[] for _ in range(dice.count)]
    waiting = deque(runs)
    for at in standing:
        run = waiting.popleft()
        run.append(at)
        if faces[at] in dice.exploding:
            waiting.append(run)
    return runs


def _throw_pool(dice: Dice, throw: Throw) -> tuple[list[int], list[int]]:
    """Every face thrown, and the places of those that were not rerolled.

    The order is that of real dice: the whole handful, then its rerolls, then the dice that it adds.
    """
    faces: list[int] = []
    standing: list[int] = []
    count, rerolled = dice.count, dice.rerolled
    while count:
        before, may_reroll = len(standing), bool(rerolled)
        while count:
            start = len(faces)
            faces += _handful(throw, dice.sides, count)
            stay = [at for at in range(start, len(faces)) if not may_reroll or faces[at] not in rerolled]
            standing += stay
            count, may_reroll = count - len(stay), dice.reroll_forever
        if dice.explodes:
            count = sum(faces[at] in dice.exploding for at in standing[before:])
    return faces, standing


def _handful(throw: Throw, sides: int, count: int) -> list[int]:
    if sides != D66:
        return throw(sides, count)
    digits = throw(6, 2 * count)
    return [10 * tens + units for tens, units in zip(digits[::2], digits[1::2], strict=True)]
