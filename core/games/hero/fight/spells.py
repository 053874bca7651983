"""Casting a power, and every effect but damage."""

from collections.abc import Sequence

from core.base.message import Msg, Refusal
from core.engine.actions import Actions
from core.engine.events import Tone
from core.engine.play import Play
from core.engine.prompts import Choice, Option
from core.engine.roll import Rolled, Selector
from core.games.hero.character.checks import (
    Check,
    Outcome,
    chance_to_exceed,
    check,
    effect_roll,
    effect_total,
    outcome,
    roll_effect,
)
from core.games.hero.character.describing import effect_words, facts, power_words
from core.games.hero.character.stats import stat_name
from core.games.hero.character.sums import Sum
from core.games.hero.content import Power
from core.games.hero.fight.fighter import Fighter, named
from core.games.hero.fight.order import LAST_SEGMENT
from core.games.hero.fight.phases import end_phase, take_phase
from core.games.hero.fight.plans import casting_sum
from core.games.hero.fight.wounds import fortune, lose_footing, misfortune, telling_changes
from core.games.hero.state import State, Timed

ACTIONS = Actions()


def casting_check(caster: Fighter, power: Power, target: Sum, selectors: Sequence[Selector] = ()) -> Check:
    carried = power.is_attack and caster.state.fight and caster.state.switches.casting_margin_adds_ocv
    what = Msg("hero.casts_spell", name=caster.name, power=power.noun)
    hint = Msg("hero.casting.hint") if carried else None
    return check("cast", caster, what, target, [effect_words(power)], hint, selectors)


def tell_casting(play: Play[State], caster: Fighter, power: Power, result: Outcome) -> None:
    if result.success:
        message = Msg("hero.cast_succeeds", name=caster.name, power=power.noun, margin=result.margin)
    else:
        message = Msg("hero.cast_fails", name=caster.name, power=power.noun)
    play.log(message, Tone.PLAIN if result.success else misfortune(caster), result.detail, result.dice)


@ACTIONS.move
def use_power(play: Play[State], fighter: str, power: str) -> None:
    """A power that needs no roll to hit: one that helps, or any outside a fight."""
    caster = take_phase(play, fighter) if play.state.fight else named(play, fighter)
    used = next((one for one in caster.sheet.powers if one.id == power), None)
    if used is None:
        raise Refusal(Msg("engine.pick_an_option"))
    targets = _beneficiaries(play, caster, used) if used.effect in ("bonus", "healing") else []
    cast_on(play, caster, used, targets)
    end_phase(play)


def cast_on(play: Play[State], caster: Fighter, power: Power, targets: Sequence[Fighter]) -> None:
    if casting := casting_sum(caster, power):
        result = outcome(play.roll(casting_check(caster, power, casting)))
        tell_casting(play, caster, power, result)
        if not result.success:
            return
    else:
        play.log(Msg("hero.casts_spell", name=caster.name, power=power.noun))
    if power.effect == "other":
        return
    if targets:
        take_effect(play, caster, power, targets)
        return
    rolled, dice = _roll(play, caster, power), power.effect_dice
    if power.effect == "damage":
        stun, body = dice.harm(rolled.faces, int(play.state.switches.multiplier_at_least_one))
        message = Msg("hero.effect_harm", power=power.name, stun=stun, body=0 if power.stun_only else body)
    else:
        message = Msg("hero.effect_total", power=power.name, total=effect_total(dice, rolled))
    play.log(message, Tone.PLAIN, effect_words(power), rolled.dice)


def neediest(caster: Fighter, power: Power) -> Fighter:
    if power.effect != "healing":
        return caster
    return max(
        caster.allies() or [caster], key=lambda one: 3 * one.condition.body_lost + one.condition.stun_lost
    )


def _beneficiaries(play: Play[State], caster: Fighter, power: Power) -> list[Fighter]:
    def question() -> Choice:
        allies = caster.allies() or [caster]
        return Choice(
            key="beneficiary",
            title=Msg("hero.on_whom", power=power.noun),
            lines=[power_words(power, caster.sheet)],
            actor=caster.id,
            options=[Option(one.id, one.name) for one in allies],
            preselected=[one.id for one in (allies if power.radius else [neediest(caster, power)])],
            several=power.radius > 0,
        )

    return [named(play, figure) for figure in play.choose_several(question)]


def _roll(play: Play[State], caster: Fighter, power: Power, lines: Sequence[Msg] = ()) -> Rolled:
    dice = power.effect_dice
    title = Msg("hero.effect_roll", power=power.noun, dice=dice.formula)
    by_total = power.effect not in ("healing", "damage")
    return roll_effect(
        play, effect_roll("effect", caster, title, dice, lines or [effect_words(power)], by_total)
    )


def take_effect(play: Play[State], caster: Fighter, power: Power, targets: Sequence[Fighter]) -> None:
    """One roll serves every target."""
    lines = [_must_exceed(one, power) for one in targets] if power.effect == "threshold" else []
    rolled = _roll(play, caster, power, lines)
    total = effect_total(power.effect_dice, rolled)
    for target in (one for one in targets if one.present):
        if power.effect == "healing":
            _heal(play, target, power, rolled)
        elif power.effect == "threshold":
            _subdue(play, target, power, total, rolled)
        else:
            _adjust(play, target, power, total, rolled)


def _threshold(target: Fighter, power: Power) -> Sum:
    base = Sum(stat_name(power.stat), target.value(power.stat))
    return base.add(power.against, target.protection(power.against).total)


def _must_exceed(target: Fighter, power: Power) -> Msg:
    limit = _threshold(target, power)
    odds = chance_to_exceed(power.effect_dice, limit.total)
    return Msg("hero.must_exceed", name=target.name, terms=limit.words(), total=limit.total, chance=odds)


def _subdue(play: Play[State], target: Fighter, power: Power, total: int, rolled: Rolled) -> None:
    limit = _threshold(target, power)
    detail = Msg("hero.against_threshold", rolled=total, terms=limit.words(), total=limit.total)
    if total <= limit.total:
        play.log(Msg("hero.no_effect", name=target.name, power=power.noun), Tone.PLAIN, detail, rolled.dice)
        return
    _start(target, Timed(name=power.name, segments=power.turns * LAST_SEGMENT))
    lose_footing(target)
    message = Msg("hero.succumbs", name=target.name, power=power.noun, n=power.turns)
    play.log(message, misfortune(target), detail, rolled.dice)


def _adjust(play: Play[State], target: Fighter, power: Power, total: int, rolled: Rolled) -> None:
    amount, detail, stat = total, None, stat_name(power.stat)
    if power.effect == "penalty":
        defence = target.protection(power.against).total
        amount = -max(total - defence, 0)
        detail = Msg(
            "hero.less_named_defence", rolled=total, stat=power.against, defence=defence, left=-amount
        )
    if not amount:
        play.log(Msg("hero.no_effect", name=target.name, power=power.noun), Tone.PLAIN, detail, rolled.dice)
        return
    _start(
        target, Timed(name=power.name, stat=power.stat, amount=amount, segments=power.turns * LAST_SEGMENT)
    )
    message = Msg("hero.adjusted", name=target.name, amount=amount, stat=stat, n=power.turns)
    play.log(message, fortune(target) if amount > 0 else misfortune(target), detail, rolled.dice)


def _start(target: Fighter, effect: Timed) -> None:
    """A power does not add to itself: the new casting replaces the old."""
    target.condition.effects = [*(one for one in target.condition.effects if one.name != effect.name), effect]


def _heal(play: Play[State], target: Fighter, power: Power, rolled: Rolled) -> None:
    harm, condition = power.effect_dice.harm(rolled.faces), target.condition
    stun, body = min(harm.stun, condition.stun_lost), min(harm.body, condition.body_lost)
    detail = facts(Msg("hero.effect_harm", power=power.name, stun=harm.stun, body=harm.body))
    play.log(
        Msg("hero.regains", name=target.name, stun=stun, body=body), fortune(target), detail, rolled.dice
    )
    with telling_changes(play, target):
        condition.stun_lost -= stun
        condition.body_lost -= body
        condition.stable = condition.stable or body > 0
