"""Casting a power."""

from collections.abc import Sequence

from core.base.message import Msg, Refusal
from core.dice.damage import Damage
from core.engine.actions import Actions
from core.engine.events import Tone
from core.engine.play import Play
from core.engine.prompts import Choice, Option
from core.engine.roll import Selector
from core.games.hero.character.checks import (
    Check,
    Outcome,
    check,
    effect_total,
    outcome,
)
from core.games.hero.character.describing import effect_words, power_words
from core.games.hero.character.sums import Sum
from core.games.hero.content import Power
from core.games.hero.fight.effects import roll_for, take_effect
from core.games.hero.fight.effort import lose_stun, pay_for
from core.games.hero.fight.fighter import Fighter, named
from core.games.hero.fight.moving import place_towards
from core.games.hero.fight.phases import end_phase, take_phase
from core.games.hero.fight.plans import REACH, casting_sum
from core.games.hero.fight.wounds import misfortune
from core.games.hero.state import State

ACTIONS = Actions()


def casting_check(caster: Fighter, power: Power, target: Sum, selectors: Sequence[Selector] = ()) -> Check:
    carried = power.is_attack and caster.state.fight and caster.state.switches.casting_margin_adds_ocv
    what = Msg("hero.casts_spell", name=caster.name, power=power.noun)
    hint = Msg("hero.casting.hint") if carried else None
    return check("cast", caster, what, target, [effect_words(power)], hint, selectors)


def tell_casting(play: Play[State], caster: Fighter, power: Power, result: Outcome) -> None:
    if result.success and not result.margin:
        message = Msg("hero.cast_succeeds.just", name=caster.name, power=power.noun)
    elif result.success:
        message = Msg("hero.cast_succeeds", name=caster.name, power=power.noun, margin=result.margin)
    else:
        message = Msg("hero.cast_fails", name=caster.name, power=power.noun)
    play.log(message, Tone.PLAIN if result.success else misfortune(caster), result.detail, result.dice)
    if not result.success and power.backlash_dice != Damage():
        lose_stun(play, caster, "backlash", power.backlash_dice)


def concentrate(caster: Fighter, power: Power) -> None:
    stance = caster.footing.stance
    if power.concentration != "none" and caster.state.fight:
        stance.name, stance.halves_dcv, stance.no_dcv = power.name, True, power.concentration == "total"


@ACTIONS.move
def use_power(play: Play[State], fighter: str, power: str) -> None:
    """A power that needs no roll to hit: one that helps, or any outside a fight."""
    caster = take_phase(play, fighter) if play.state.fight else named(play, fighter)
    used = next((one for one in caster.sheet.powers if one.id == power), None)
    if used is None:
        raise Refusal(Msg("engine.pick_an_option"))
    if reason := caster.why_not_use(used):
        raise Refusal(reason)
    targets = _beneficiaries(play, caster, used) if used.helps else []
    cast_on(play, caster, used, targets)
    end_phase(play)


def cast_on(play: Play[State], caster: Fighter, power: Power, targets: Sequence[Fighter]) -> None:
    """For a touch the caster first runs up to the target."""
    metres = 0
    if play.state.fight and len(targets) == 1 and not power.ranged:
        metres = min(max(caster.distance_to(targets[0]) - REACH, 0), caster.run_before(power))
        caster.footing.place = place_towards(caster, targets[0], metres)
    if metres:
        play.log(Msg("hero.runs_to", name=caster.name, target=targets[0].name, metres=metres))
    concentrate(caster, power)
    _cast(play, caster, power, targets)
    pay_for(play, caster, power, metres)


def _cast(play: Play[State], caster: Fighter, power: Power, targets: Sequence[Fighter]) -> None:
    if casting := casting_sum(caster, power):
        result = outcome(play.roll(casting_check(caster, power, casting)))
        tell_casting(play, caster, power, result)
        if not result.success:
            return
    else:
        play.log(using(caster, power))
    if power.effect == "other":
        return
    if targets:
        take_effect(play, caster, power, targets)
        return
    rolled, dice = roll_for(play, caster, power), power.effect_dice
    if power.effect == "damage":
        stun, body = dice.harm(rolled.faces, int(play.state.switches.multiplier_at_least_one))
        message = Msg("hero.effect_harm", power=power.name, stun=stun, body=0 if power.stun_only else body)
    else:
        message = Msg("hero.effect_total", power=power.name, total=effect_total(dice, rolled))
    play.log(message, Tone.PLAIN, effect_words(power), rolled.dice)


def using(user: Fighter, power: Power) -> Msg:
    return Msg("hero.casts_spell" if power.skill else "hero.uses_power", name=user.name, power=power.noun)


def within_range(caster: Fighter, power: Power) -> list[Fighter]:
    """The allies that a power which helps can be used on now."""
    if power.self_only:
        return [caster]
    reach = power.radius or REACH + caster.run_before(power)
    return [one for one in caster.allies() if power.ranged or caster.distance_to(one) <= reach] or [caster]


def neediest(caster: Fighter, power: Power) -> Fighter:
    if power.effect != "healing":
        return caster
    return max(
        within_range(caster, power), key=lambda one: 3 * one.condition.body_lost + one.condition.stun_lost
    )


def _beneficiaries(play: Play[State], caster: Fighter, power: Power) -> list[Fighter]:
    if power.self_only:
        return [caster]

    def question() -> Choice:
        allies, near = caster.allies() or [caster], [one.id for one in within_range(caster, power)]
        return Choice(
            key="beneficiary",
            title=Msg("hero.on_whom", power=power.noun),
            lines=[power_words(power, caster.sheet)],
            actor=caster.id,
            options=[
                Option(one.id, one.name, blocked=None if one.id in near else Msg("hero.too_far"))
                for one in allies
            ],
            preselected=near if power.radius else [neediest(caster, power).id],
            several=power.radius > 0,
        )

    return [named(play, figure) for figure in play.choose_several(question)]
