"""A formula and its result, in words."""

from core.base.message import Msg, Value
from core.dice.damage import Damage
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
_SIGNS = {"=": "equal", "<": "under", "<=": "at_most", ">": "over", ">=": "at_least"}


def reading(formula: Formula) -> Value:
    """How the formula was read."""
    words = _words(formula.root)
    return Msg("dice.read.comment", what=words, comment=formula.comment) if formula.comment else words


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
    return result.total


def odds_summary(formula: Formula, odds: Odds) -> Msg:
    root, mean = formula.root, round(float(odds.mean), 2)
    facts = [Msg("dice.mean", mean=mean, low=odds.lowest, high=odds.highest)]
    if isinstance(root, Damage):
        facts.append(Msg("dice.odds_of", what="BODY" if root.killing else "STUN"))
    if isinstance(root, SkillRoll):
        facts.append(Msg("dice.succeeds", chance=odds.at_most(root.succeeds[-1])))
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
    steps = [Msg(f"dice.read.{_OPERATIONS[sign]}", what=_operand(operand)) for sign, operand in node.rest]
    return Msg("dice.read.chain", steps=[_operand(node.first), *steps])


def _operand(node: Root) -> Value:
    return _bracketed(_words(node)) if isinstance(node, Chain) else _words(node)


def _bracketed(words: Value) -> Msg:
    return Msg("dice.read.brackets", what=words)


def _dice(dice: Dice) -> Value:
    if dice.sides in (FATE, D66):
        words = Msg("dice.read.fate" if dice.sides == FATE else "dice.read.d66", n=dice.count)
    else:
        words = Msg("dice.read.dice", n=dice.count, sides=dice.sides)
    rules = []
    if dice.rerolls:
        faces = [_condition(one) for one in dice.rerolls]
        rules.append(Msg("dice.read.rr" if dice.reroll_forever else "dice.read.ro", faces=faces))
    if dice.explodes:
        rules.append(Msg("dice.read.explode", face=dice.faces[-1]))
    rules += [Msg(f"dice.read.{keep.kind}", n=keep.count) for keep in dice.keeps]
    if dice.success:
        rules.append(Msg("dice.read.count", faces=_condition(dice.success)))
    return Msg("dice.read.with_rules", dice=words, rules=rules) if rules else words


def _condition(condition: Condition) -> Msg:
    return Msg(f"dice.read.{_SIGNS[condition.sign]}", number=condition.number)
