"""The grammar of a formula, and the tree that it builds. Importing this loads Lark."""

from dataclasses import replace
from functools import cache
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedToken, v_args
from lark.exceptions import VisitError

from core.base.message import Msg
from core.dice.limits import MAX_DICE, MAX_SIDES, MAX_THROWS, MAX_VALUE
from core.dice.tree import (
    D66,
    FATE,
    Brackets,
    Chain,
    Condition,
    Dice,
    Keep,
    Labelled,
    Negative,
    Node,
    NotationError,
    Span,
)

GRAMMAR = r"""
    ?start: sum
    ?sum: product (SIGN product)* -> chain
    ?product: factor (TIMES factor)* -> chain
    ?factor: SIGN labelled -> signed
        | labelled
    ?labelled: atom | atom LABEL
    ?atom: NUMBER -> number
        | "(" sum ")" -> brackets
        | [NUMBER] D (NUMBER | ODD_SIDES) (reroll | explode | keep)* [success] -> dice
    reroll: REROLL [COMPARE] NUMBER | REROLL
    explode: EXPLODE | EXPLODE_ON COMPARE NUMBER
    keep: KEEP [NUMBER]
    success: COMPARE [SIGN] NUMBER

    NUMBER: /[0-9]+/
    SIGN: /[+-]/
    TIMES: /[*\/x]/
    D: "d"
    ODD_SIDES: /[%f]/
    EXPLODE: "!"
    EXPLODE_ON.2: /x(?=\s*[<>=≤≥])/
    REROLL: /r[or]?/
    KEEP.2: /[kd][hl]|k|(?<=[0-9!%f])d(?=[0-9])/
    COMPARE: /[<>]=?|[=≤≥]/
    LABEL: /\[[^\[\]]*\]/
    %ignore /\s+/
"""
_SPELLINGS = {"≤": "<=", "≥": ">=", "x": "*", "k": "kh", "d": "dl", "r": "ro"}


class Unreadable(Exception):
    def __init__(self, position: int | None) -> None:
        self.position = position  # None where the text ends too soon


def read(text: str, typed: str) -> Node:
    """`text` is `typed` in lower case and plain signs, character for character."""
    try:
        node: Node = _Builder(typed).transform(_parser().parse(text))
    except UnexpectedCharacters as error:
        raise Unreadable(error.pos_in_stream) from None
    except UnexpectedToken as error:
        raise Unreadable(None if error.token.type == "$END" else error.token.start_pos) from None
    except VisitError as error:
        raise error.orig_exc from None
    return node


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR, parser="lalr")


def _span(first: Token, last: Token | None = None) -> Span:
    return first.start_pos or 0, (last or first).end_pos or 0


def _spelled(token: Token) -> str:
    return _SPELLINGS.get(token.value, token.value)


def _means_the_sum(dice: Dice, target: Condition) -> bool:
    """In 3d6<=10 no single die can miss, and in 2d6>=7 none can hit."""
    low, high = dice.faces[0], dice.faces[-1]
    tells_faces_apart = 0 < len(target.among(low, high)) <= high - low
    return not tells_faces_apart and target.number >= high and (dice.count > 1 or dice.explodes)


@v_args(inline=True)
class _Builder(Transformer[Token, Any]):
    def __init__(self, typed: str) -> None:
        super().__init__(visit_tokens=False)
        self._typed = typed
        self._dice = 0
        self._throws = 0.0

    def chain(self, first: Node, *rest: Any) -> Node:
        steps = tuple(zip(rest[::2], rest[1::2], strict=True))
        for sign, operand in steps:
            if sign == "/" and operand == 0:
                raise NotationError(Msg("dice.division_by_zero"), _span(sign))
        return Chain(first, tuple((_spelled(sign), operand) for sign, operand in steps)) if steps else first

    def signed(self, sign: Token, inner: Node) -> Node:
        return Negative(inner) if sign == "-" else inner

    def labelled(self, inner: Node, label: Token) -> Node:
        start, end = _span(label)
        return Labelled(inner, self._typed[start + 1 : end - 1].strip())

    def brackets(self, inner: Node) -> Node:
        return Brackets(inner)

    def number(self, digits: Token) -> int:
        if int(digits) > MAX_VALUE:
            raise NotationError(Msg("dice.too_large", limit=MAX_VALUE), _span(digits))
        return int(digits)

    def reroll(self, word: Token, sign: Token | None = None, number: Token | None = None) -> Any:
        return word, number, Condition(_spelled(sign) if sign else "=", self.number(number) if number else 1)

    def explode(self, word: Token, sign: Token | None = None, number: Token | None = None) -> Any:
        return word, number, Condition(_spelled(sign), self.number(number)) if sign and number else None

    def keep(self, word: Token, number: Token | None) -> Any:
        return word, number, Keep(_spelled(word), self.number(number) if number else 1)

    def success(self, compare: Token, sign: Token | None, number: Token) -> Condition:
        return Condition(_spelled(compare), self.number(number) * (-1 if sign == "-" else 1))

    def dice(self, count: Token | None, d: Token, sides: Token, *modifiers: Any) -> Node:
        dice = Dice(int(count or 1), self._sides(sides), success=modifiers[-1])
        self._dice += dice.count
        if self._dice > MAX_DICE:
            raise NotationError(Msg("dice.too_many_dice", limit=MAX_DICE), _span(count or d, sides))
        last = sides
        for word, number, meaning in modifiers[:-1]:
            last = number or word
            if word == "k" and number is None and dice.sides == 6:
                raise NotationError(Msg("dice.bare_k"), _span(word))  # it may mean killing damage
            if word == "d" and meaning.count >= dice.count:
                raise NotationError(Msg("dice.drops_all"), _span(word, last))
            dice = self._modified(dice, word, meaning, _span(word, last))
        self._check_that_it_ends(dice, _span(count or d, last))
        if dice.explodes_on and dice.keeps and not dice.compounds:
            raise NotationError(Msg("dice.keeps_exploded"), _span(count or d, last))
        if dice.success and _means_the_sum(dice, dice.success):
            return Chain(replace(dice, success=None), ((dice.success.sign, dice.success.number),))
        return dice

    def _sides(self, sides: Token) -> int:
        number = {"%": 100, "f": FATE, "66": D66}.get(sides.value)
        if number is not None:
            return number
        if not 1 <= int(sides) <= MAX_SIDES:
            raise NotationError(Msg("dice.bad_sides", limit=MAX_SIDES), _span(sides))
        return int(sides)

    def _modified(self, dice: Dice, word: Token, meaning: Condition | Keep | None, span: Span) -> Dice:
        if isinstance(meaning, Keep):
            return replace(dice, keeps=(*dice.keeps, meaning))
        if meaning is None or word == "x":
            if dice.explodes:
                raise NotationError(Msg("dice.explodes_twice"), span)
            return replace(dice, explodes=True, explodes_on=meaning)
        if dice.rerolls and dice.reroll_forever != (word == "rr"):
            raise NotationError(Msg("dice.mixed_rerolls"), span)
        return replace(dice, rerolls=(*dice.rerolls, meaning), reroll_forever=word == "rr")

    def _check_that_it_ends(self, dice: Dice, span: Span) -> None:
        staying = 1 - len(dice.rerolled) / len(dice.faces) if dice.reroll_forever else 1
        if not staying:
            raise NotationError(Msg("dice.rerolls_forever"), span)
        if dice.chance_to_explode() == 1:
            raise NotationError(Msg("dice.explodes_forever"), span)
        self._throws += dice.count / staying / float(1 - dice.chance_to_explode())
        if self._throws > MAX_THROWS:
            raise NotationError(Msg("dice.too_many_throws", limit=MAX_THROWS), span)
