"""A formula as one icepool die. Importing this loads icepool."""

from collections import Counter
from typing import Any

from icepool import Die, Pool, d  # type: ignore[import-untyped]

from core.dice.damage import Damage
from core.dice.limits import EXPLOSION_DEPTH
from core.dice.rolling import OPERATIONS
from core.dice.tree import Brackets, Chain, Dice, Labelled, Negative, Root, SkillRoll


def distribution(node: Root) -> Die[int]:
    match node:
        case int():
            return Die([node])
        case Dice() if node.compounds and node.count:
            one = _one_die(node)
            best: Die[int] = one.highest(node.count) if node.keeps[0].kind == "kh" else one.lowest(node.count)
            return best
        case Dice():
            return _kept(node) if node.keeps else _sum_of(node.count, _one_die(node))
        case SkillRoll():
            return 3 @ d(6)
        case Damage():
            return (_sum_of(node.dice, d(6)) + (d(6) + 1) // 2 * node.half + node.pips).clip(0).simplify()
        case Brackets(inner) | Labelled(inner):
            return distribution(inner)
        case Negative(inner):
            return -distribution(inner)
    assert isinstance(node, Chain)
    die = distribution(node.first)
    for sign, operand in node.rest:
        die = die.binary_operator(distribution(operand), OPERATIONS[sign])
    return die


def _sum_of(count: int, die: Die[int]) -> Die[int]:
    # icepool's own `count @ die` recurses once for each die.
    return sum([die] * count, Die([0]))


def _weights(dice: Dice) -> dict[int, int]:
    return {face: weight for face in dice.faces if (weight := dice.weight(face))}


def _score(dice: Dice, face: int) -> int:
    return face if dice.succeeding is None else int(face in dice.succeeding)


def _one_die(dice: Dice) -> Die[int]:
    """With all that it explodes into."""
    weights = _weights(dice)
    stopping, going_on = Counter[int](), Counter[int]()
    for face, weight in weights.items():
        (going_on if face in dice.exploding else stopping)[_score(dice, face)] += weight
    chain: Die[int] = Die(stopping + going_on)
    for _ in range(EXPLOSION_DEPTH if going_on else 0):
        chain = Die([Die(stopping), chain + Die(going_on)], times=[stopping.total(), going_on.total()])
    return chain


def _kept(dice: Dice) -> Die[int]:
    weights, top = _weights(dice), dice.faces[-1]
    if not dice.explodes or top not in weights:
        return _slice(dice, Die(weights), dice.count, dice.kept(dice.count))
    # An exploded pool is some highest faces, and some dice that show anything else.
    on_top = weights.pop(top)
    other: Die[int] = Die(weights)
    cases = Counter[tuple[int, range, int]]()
    for (tops, others), ways in _shapes(dice.count, on_top, other.denominator()).items():
        places = dice.kept(others + tops)
        below = range(min(places.start, others), min(places.stop, others))
        cases[others, below, len(places) - len(below)] += ways
    slices = {case[:2]: None for case in cases}
    scored = {(others, below): _slice(dice, other, others, below) for others, below in slices}
    parts = [scored[others, below] + tops * _score(dice, top) for others, below, tops in cases]
    return Die(parts, times=list(cases.values()))


def _shapes(count: int, on_top: int, below: int) -> Counter[tuple[int, int]]:
    """The ways for this many exploding dice to end as so many highest faces and so many others."""
    one = {
        (tops, 1): on_top**tops * below * (on_top + below) ** (EXPLOSION_DEPTH - tops)
        for tops in range(EXPLOSION_DEPTH + 1)
    }
    one[EXPLOSION_DEPTH + 1, 0] = on_top ** (EXPLOSION_DEPTH + 1)
    shapes = Counter({(0, 0): 1})
    for _ in range(count):
        before, shapes = shapes, Counter()
        for (tops, others), ways in before.items():
            for (more_tops, more_others), more_ways in one.items():
                shapes[tops + more_tops, others + more_others] += ways * more_ways
    return shapes


def _slice(dice: Dice, die: Die[int], count: int, places: range) -> Die[int]:
    if not places:
        return Die([0])
    pool: Any = Pool({die: count})[places.start : places.stop]
    score: Die[int] = pool.sum(lambda face: _score(dice, face)) if dice.success else pool.sum()
    return score
