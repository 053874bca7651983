"""From typed text to a formula, or to an error that points at its cause."""

import re
from functools import lru_cache
from itertools import accumulate
from string import ascii_lowercase, ascii_uppercase

from core.base.message import Msg
from core.dice.damage import Damage
from core.dice.limits import MAX_DICE, MAX_LENGTH, MAX_NESTING, MAX_VALUE
from core.dice.rule_words import ADVANTAGE, DISADVANTAGE, find_rule
from core.dice.tree import (
    Brackets,
    Chain,
    Dice,
    Formula,
    Labelled,
    Negative,
    Node,
    NotationError,
    Root,
    SkillRoll,
)

# One character for one, so that a place in the plain text is the same place in the typed one.
_PLAIN = str.maketrans(ascii_uppercase + "−–—‐‑‒×·÷", ascii_lowercase + "------**/")
_FINNISH_DIE = re.compile(r"(?<!\w)([0-9½]*)n(?=[0-9%])")  # noppa
_DICE_TERM = re.compile(r"([0-9]*)\s*d\s*([0-9]+|[%f])!?")
_LABEL = re.compile(r"\[[^\[\]]*\]")
_COMMENT = re.compile(
    r"""(?P<marked>\#|//)
    | (?<=\s) [("'“«]? (?!(?:d[fhl]?|k[hl]?|r[or]?|x|n)\b(?!['’])) (?:(?![½¼¾])[^\W\d_])+ \b""",
    re.VERBOSE,
)
_MORE_FORMULA = re.compile(r"[-+*/]\s*(?:[0-9]*d[0-9]+|[0-9]+\s*$)")
_SKILL = re.compile(r"\s*([0-9]{1,3})\s*-\s*")
_DAMAGE = re.compile(
    r"""\s* (?P<dice>[0-9]+)? (?P<half>[.,]5|\s*½|(?<![0-9])1/2|\s+1/2)? \s*d\s*6 \s*
    (?: (?P<before>[+-]\s*[0-9]{1,6})? \s* (?P<kind>[nk]) | (?P<early>[nk]) \s* (?P<after>[+-]\s*[0-9]{1,6}) )
    \s* (?:\[[^\[\]]*\]\s*)?""",
    re.VERBOSE,
)
_HALF_DIE = re.compile(r"[0-9]*(?:[.,]5|½)\s*d\s*6")
_DAMAGE_LETTER = re.compile(r"(?<=[0-9)!\s])[nk](?=\s*$)")
_PART = re.compile(r"\w+|.", re.DOTALL)


@lru_cache(maxsize=1024)
def parse(typed: str) -> Formula:
    """Raises `NotationError`, which is a `Refusal`."""
    plain = _FINNISH_DIE.sub(r"\1d", typed[: MAX_LENGTH + 1].translate(_PLAIN))
    unlabelled = _LABEL.sub(lambda label: "[" + "_" * (len(label[0]) - 2) + "]", plain)
    comment = next((m for m in _COMMENT.finditer(unlabelled) if plain[: m.start()].strip()), None)
    end = comment.start() if comment else len(typed)
    _check_size(unlabelled[:end], len(typed))
    if not typed.strip():
        raise NotationError(Msg("dice.empty"), (0, len(typed)))
    root = _hero(plain[:end]) or _arithmetic(plain[:end], typed)
    if comment and comment["marked"]:
        return Formula(typed[:end].strip(), root, typed[comment.end() :].strip())
    if comment and _MORE_FORMULA.search(plain, end):
        # In "1d8 slashing + 1d6 fire", the second die must not vanish into a comment.
        raise NotationError(Msg("dice.word_inside", part=typed[end : comment.end()]), comment.span())
    if comment and (rule := find_rule(typed[end:])):
        try:
            rewritten = _with_rule(typed[:end], unlabelled[:end], root, rule[0])
            return parse(f"{rewritten.strip()} {rule[1]}")
        except NotationError as error:
            raise NotationError(error.reason, (end, len(typed))) from None
    return Formula(typed[:end].strip(), root, typed[end:].strip())


def _with_rule(typed: str, plain: str, root: Root, rule: str) -> str:
    """The formula with a rule in notation, where it is plain which dice the rule is for."""
    is_edge = rule in (ADVANTAGE, DISADVANTAGE)
    terms = [term for term in _DICE_TERM.finditer(plain) if not is_edge or term[2] == "20"]
    if len(terms) != 1 or isinstance(root, Damage) or (is_edge and terms[0][1] not in ("", "1")):
        reason = Msg("dice.edge_in_words") if is_edge else Msg("dice.rule_in_words", notation=rule)
        raise NotationError(reason, (0, len(typed)))
    [term] = terms
    if is_edge:
        keep = "kh1" if rule == ADVANTAGE else "kl1"
        return f"{typed[: term.start()]}{' ' * term[0].startswith(' ')}2d20{keep}{typed[term.end(2) :]}"
    return typed[: term.end()] + rule + typed[term.end() :]


def _check_size(text: str, length: int) -> None:
    for place, depth in enumerate(accumulate((sign == "(") - (sign == ")") for sign in text)):
        if depth > MAX_NESTING:
            raise NotationError(Msg("dice.too_deep", limit=MAX_NESTING), (place, place + 1))
    if length > MAX_LENGTH:
        raise NotationError(Msg("dice.too_long", limit=MAX_LENGTH), (MAX_LENGTH, length))


def _hero(text: str) -> Root | None:
    if skill := _SKILL.fullmatch(text):
        return SkillRoll(int(skill[1]))
    damage = _DAMAGE.fullmatch(text)
    if not damage:
        return None
    count = int(damage["dice"] or not damage["half"])
    if count > MAX_DICE:
        raise NotationError(Msg("dice.too_many_dice", limit=MAX_DICE), damage.span("dice"))
    pips = int("".join((damage["before"] or damage["after"] or "0").split()))
    return Damage(count, bool(damage["half"]), pips, (damage["kind"] or damage["early"]) == "k")


def _arithmetic(text: str, typed: str) -> Node:
    from core.dice.grammar import Unreadable, read

    try:
        node = read(text, typed)
    except Unreadable as error:
        raise _explained(error.position, text, typed) from None
    _largest(node, (0, len(text)))
    return node


def _explained(position: int | None, text: str, typed: str) -> NotationError:
    if half := _HALF_DIE.search(text) or _DAMAGE_LETTER.search(text):
        return NotationError(Msg("dice.bad_damage"), half.span())
    if position is None and typed[len(text) :].strip()[:1].isalpha() and text.count("(") == text.count(")"):
        position = len(text)
    if position is None:
        end = len(text.rstrip())
        if text.count("(") > text.count(")"):
            return NotationError(Msg("dice.unclosed"), (text.index("("), end))
        return NotationError(Msg("dice.unfinished", part=typed[end - 1]), (end - 1, end))
    # The lexer may have taken the start of a word for notation, as the "d" of "dragon".
    while position and typed[position].isalpha() and typed[position - 1].isalpha():
        position -= 1
    part = _PART.match(typed, position)
    assert part
    return NotationError(Msg("dice.unreadable", part=part[0], place=position + 1), part.span())


def _largest(node: Node, span: tuple[int, int]) -> int:
    """A bound on the size of the result, explosions aside. Refuses one past the limit."""
    match node:
        case int():
            return node
        case Dice():
            return node.count * node.faces[-1]
        case Negative(inner) | Brackets(inner) | Labelled(inner):
            return _largest(inner, span)
    assert isinstance(node, Chain)
    size = _largest(node.first, span)
    for sign, operand in node.rest:
        other = _largest(operand, span)
        size = size * other if sign == "*" else size if sign == "/" else size + other
        if size > MAX_VALUE:
            raise NotationError(Msg("dice.too_large", limit=MAX_VALUE), span)
    return size
