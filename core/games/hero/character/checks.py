"""The two rolls of the game: 3d6 at or under a number, and a handful of effect dice."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from core.base.message import Msg, Value
from core.dice.chance import chance, ways_to_roll
from core.dice.damage import Damage
from core.dice.die import Die
from core.engine.play import Play
from core.engine.prompts import Option
from core.engine.roll import Roll, Rolled, Selections, Selector
from core.games.hero.character.describing import facts
from core.games.hero.character.sums import Sum
from core.games.hero.fight.fighter import Fighter
from core.games.hero.state import State

THREE_DICE = (6, 6, 6)


def passing(target: int) -> range:
    """A 3 always succeeds and an 18 always fails."""
    return range(3, min(max(target, 3), 17) + 1)


def chance_of(target: int) -> Fraction:
    return _CHANCES[min(max(target, 3), 17)]


_CHANCES = {target: chance(THREE_DICE, passing(target)) for target in range(3, 18)}


_MODIFIERS = {
    str(amount): Option(str(amount), Msg("hero.amount", amount=amount)) for amount in range(10, -11, -1)
}


def modifier_selector(selections: Selections, usual: str = "0") -> Selector:
    chosen = selections.among("modifier", _MODIFIERS, usual)
    return Selector("modifier", Msg("hero.modifier_label"), list(_MODIFIERS.values()), chosen)


@dataclass(slots=True, kw_only=True)
class Check(Roll):
    target: int


def check(
    key: str,
    roller: Fighter,
    what: Value,
    target: Sum,
    lines: Sequence[Value] = (),
    hint: Msg | None = None,
    selectors: Sequence[Selector] = (),
) -> Check:
    return Check(
        key=key,
        title=Msg("hero.check", what=what, target=target.total),
        lines=[target.as_roll(), *lines],
        hint=hint,
        actor=roller.id,
        dice=THREE_DICE,
        succeeds=passing(target.total),
        by_total=True,
        by_app=roller.by_app,
        selectors=selectors,
        target=target.total,
    )


@dataclass(frozen=True, slots=True)
class Outcome:
    success: bool
    margin: int  # by how much it was made or missed
    detail: Msg
    dice: tuple[Die, ...]


def outcome(rolled: Rolled) -> Outcome:
    asked = rolled.roll
    assert isinstance(asked, Check)
    if rolled.overruled:
        return Outcome(rolled.success, 0, facts(*asked.lines), ())
    margin = max((asked.target - rolled.total) * (1 if rolled.success else -1), 0)
    special = {3: Msg("hero.special_success"), 18: Msg("hero.special_failure")}.get(rolled.total)
    detail = facts(special or Msg("hero.rolled", total=rolled.total), *asked.lines)
    return Outcome(rolled.success, margin, detail, rolled.dice)


def effect_roll(
    key: str, roller: Fighter, title: Msg, dice: Damage, lines: Sequence[Value] = (), by_total: bool = False
) -> Roll:
    order = "_".join(part for part, used in (("half", dice.half), ("multiplier", dice.killing)) if used)
    return Roll(
        key=key,
        title=title,
        lines=lines,
        hint=Msg(f"hero.last_dice.{order}") if order else None,
        actor=roller.id,
        dice=(6,) * dice.dice_count,
        by_total=by_total and not dice.half,
        by_app=roller.by_app,
    )


def roll_effect(play: Play[State], roll: Roll) -> Rolled:
    """A flat effect asks for nothing."""
    return play.roll(roll) if roll.dice else Rolled(roll, 0, False)


def app_rolls(play: Play[State], key: str, count: int) -> Rolled:
    """Dice for a side effect, which nobody is asked for."""
    return roll_effect(play, Roll(key=key, title=Msg("hero.damage"), dice=(6,) * count, by_app=True))


def chance_to_exceed(dice: Damage, limit: int) -> Fraction:
    ways = ways_to_roll((6,) * dice.dice + (3,) * dice.half)
    return Fraction(sum(count for total, count in ways.items() if total + dice.pips > limit), ways.total())


def effect_total(dice: Damage, rolled: Rolled) -> int:
    return dice.total(rolled.faces) if rolled.faces else max(rolled.total + dice.pips, 0)
