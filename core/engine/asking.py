"""Rolls a formula inside a rule, by asking for its dice a handful at a time."""

from collections.abc import Sequence
from typing import Any

from core.base.message import Msg, Value
from core.dice.notation import parse
from core.dice.rolling import Result, dice_needing_only_a_total, faces_summing_to, roll
from core.dice.tree import FATE
from core.engine.play import Play
from core.engine.roll import Roll


def ask_for(
    play: Play[Any], formula: str, key: str, title: Msg, by_app: bool = False, lines: Sequence[Value] = ()
) -> Result:
    summed = dice_needing_only_a_total(parse(formula))
    faces_unknown = False

    def throw(sides: int, count: int) -> list[int]:
        nonlocal faces_unknown
        if not count:
            return []
        fate = sides == FATE
        rolled = play.roll(
            Roll(
                key=key,
                title=title,
                lines=[*lines, Msg("dice.fate_as_d6")] if fate else lines,
                dice=(6 if fate else sides,) * count,
                by_total=summed is not None,
                by_app=by_app,
            )
        )
        if summed and not rolled.faces:
            faces_unknown = True
            return faces_summing_to(rolled.total, summed)
        return [(face - 3) // 2 if fate else face for face in rolled.faces]

    result = roll(formula, throw)
    if faces_unknown:
        result.dice = []
    return result
