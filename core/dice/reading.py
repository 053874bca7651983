"""A formula and its result, in words."""

from statistics import fmean

from core.base.message import Msg, Value
from core.dice.damage import Damage, multiplier
from core.dice.limits import EXPLOSION_DEPTH
from core.dice.odds import Odds
from core.dice.rolling import Result
from core.dice.tree import (
    D66,
    FATE,
    Brackets,
    Chain,
    Condition,
    Dice,
    Formula,
    Labelled,
    Negative,
    Root,
    SkillRoll,
)

_OPERATIONS = {"+": "plus", "-": "minus", "*": "times", "/": "divided"}
_USUAL_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 100)
_READ_AS_DIGITS = (44, 88, 666, 6666)
_SIGNS = {"=": "equal", "<": "under", "<=": "at_most", ">": "over", ">=": "at_least"}


def reading(formula: Formula) -> Value:
    """How the formula was read."""
    words = _words(formula.root)
    if formula.comment:
        words = Msg("dice.read.comment", what=words, comment=formula.comment)
    hints = list(dict.fromkeys(filter(None, map(_other_dialect, formula.dice))))
    return Msg("dice.facts", facts=[words, *hints]) if hints else words


def _other_dialect(dice: Dice) -> Msg | None:
    """How to write what the same signs mean in other programs."""
    if dice.explodes and not dice.explodes_on and dice.success and dice.sides > 0:
        formula = f"{dice.count}d{dice.sides}x{dice.success.sign}{dice.success.number}"
        return Msg("dice.hint.explode", faces=_condition(dice.success), formula=formula)
    if dice.sides in _READ_AS_DIGITS:
        digits = str(dice.sides)
        first = digits[0]
        places = [f"d{first}*{10**power}" for power in range(len(digits) - 1, 0, -1)]
        return Msg("dice.hint.digits", formula="+".join([*places, f"d{first}"]))
    return None


def outcome(result: Result) -> Value:
    """The total, or what stands for it: STUN and BODY, a success and its margin, a count of successes."""
    root = result.formula.root
    if result.stun is not None and result.body is not None:
        return Msg("dice.outcome.damage", stun=result.stun, body=result.body)
    if isinstance(root, SkillRoll):
        if result.total in (3, 18):
            return Msg("dice.outcome.always" if result.success else "dice.outcome.never", total=result.total)
        verdict = "dice.outcome.success" if result.success else "dice.outcome.failure"
        return Msg(verdict, total=result.total, margin=abs(root.target - result.total))
    if isinstance(root, Dice) and root.success:
        return Msg("dice.outcome.successes", n=result.total)
    if result.success is not None:
        return Msg("dice.outcome.met" if result.success else "dice.outcome.missed")
    return result.total


def odds_summary(formula: Formula, odds: Odds) -> Msg:
    root, mean = formula.root, round(float(odds.mean), 2)
    facts = [Msg("dice.mean", mean=mean, low=odds.lowest, high=odds.highest)]
    if isinstance(root, Damage):
        facts.append(Msg("dice.odds_of", what="BODY" if root.killing else "STUN"))
    if isinstance(root, Damage) and root.killing:
        stun = [
            round(float(odds.mean) * fmean(multiplier(face, least) for face in range(1, 7)), 2)
            for least in (0, 1)
        ]
        facts.append(
            Msg("dice.killing_stun", mean=stun[0], high=odds.highest * multiplier(6), raised=stun[1])
        )
    if isinstance(root, SkillRoll):
        facts.append(Msg("dice.succeeds", chance=odds.at_most(root.succeeds[-1])))
    if isinstance(root, Chain) and root.compares:
        facts.append(Msg("dice.succeeds", chance=odds.at_least(1)))
    if odds.cut_short:
        facts.append(Msg("dice.depth", depth=EXPLOSION_DEPTH))
    return Msg("dice.facts", facts=facts)


def _words(node: Root) -> Value:
    match node:
        case int():
            return node
        case Dice():
            return _dice(node)
        case Negative(inner):
            return Msg("dice.read.negative", what=_words(inner))
        case Brackets(inner):
            return _bracketed(_words(inner))
        case Labelled(inner, label):
            return Msg("dice.read.labelled", what=_words(inner), label=label)
        case SkillRoll(target):
            return Msg("dice.read.skill", target=target)
        case Damage():
            return Msg("dice.read.killing" if node.killing else "dice.read.normal", dice=node.formula)
    if node.compares:
        sign, against = node.rest[0]
        total = Msg(f"dice.read.{_SIGNS[sign]}", number=_words(against))
        return Msg("dice.read.target", dice=_words(node.first), total=total)
    steps = [Msg(f"dice.read.{_OPERATIONS[sign]}", what=_operand(operand)) for sign, operand in node.rest]
    return Msg("dice.read.chain", steps=[_operand(node.first), *steps])


def _operand(node: Root) -> Value:
    return _bracketed(_words(node)) if isinstance(node, Chain) else _words(node)


def _bracketed(words: Value) -> Msg:
    return Msg("dice.read.brackets", what=words)


def _dice(dice: Dice) -> Value:
    if dice.sides in (FATE, D66):
        words = Msg("dice.read.fate" if dice.sides == FATE else "dice.read.d66", n=dice.count)
    elif dice.sides in _USUAL_SIDES:
        words = Msg(f"dice.read.d{dice.sides}", n=dice.count)
    else:
        words = Msg("dice.read.dice", n=dice.count, sides=dice.sides)
    rules = []
    if dice.rerolls:
        faces = [_condition(one) for one in dice.rerolls]
        rules.append(Msg("dice.read.rr" if dice.reroll_forever else "dice.read.ro", faces=faces))
    if dice.explodes:
        faces_on = _condition(dice.explodes_on) if dice.explodes_on else dice.faces[-1]
        rules.append(Msg("dice.read.compound" if dice.compounds else "dice.read.explode", face=faces_on))
    rules += [Msg(f"dice.read.{keep.kind}", n=keep.count) for keep in dice.keeps]
    if dice.success:
        rules.append(Msg("dice.read.count", faces=_condition(dice.success)))
    return Msg("dice.read.with_rules", dice=words, rules=rules) if rules else words


def _condition(condition: Condition) -> Msg:
    return Msg(f"dice.read.{_SIGNS[condition.sign]}", number=condition.number)
