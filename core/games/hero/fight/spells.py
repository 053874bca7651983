"""Casting a power, and every effect but damage."""

from collections.abc import Sequence

from core.base.message import Msg, Refusal
from core.dice.damage import Damage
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
from core.games.hero.fight.effort import lose_stun, pay_for
from core.games.hero.fight.fighter import Fighter, named
from core.games.hero.fight.moving import place_towards
from core.games.hero.fight.order import LAST_SEGMENT
from core.games.hero.fight.phases import end_phase, take_phase
from core.games.hero.fight.plans import REACH, casting_sum
from core.games.hero.fight.wounds import fortune, lose_footing, misfortune, telling_changes
from core.games.hero.state import Bonds, State, Timed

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
    rolled, dice = _roll(play, caster, power), power.effect_dice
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


def _roll(play: Play[State], caster: Fighter, power: Power, lines: Sequence[Msg] = ()) -> Rolled:
    dice = power.effect_dice
    title = Msg("hero.effect_roll", power=power.noun, dice=dice.formula)
    by_total = power.effect not in ("healing", "damage", "entangle", "flash")
    return roll_effect(
        play, effect_roll("effect", caster, title, dice, lines or [effect_words(power)], by_total)
    )


def take_effect(play: Play[State], caster: Fighter, power: Power, targets: Sequence[Fighter]) -> None:
    """One roll serves every target."""
    if power.effect == "shield":
        for target in targets:
            _shield(play, target, power)
        return
    lines = [_must_exceed(one, power) for one in targets] if power.effect == "threshold" else []
    rolled = _roll(play, caster, power, lines)
    total = effect_total(power.effect_dice, rolled)
    for target in (one for one in targets if one.present):
        if power.effect == "healing":
            _heal(play, target, power, rolled)
        elif power.effect in ("entangle", "flash"):
            _hamper(play, target, power, rolled)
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


def _shield(play: Play[State], target: Fighter, power: Power) -> None:
    segments = power.turns * LAST_SEGMENT
    _start(
        target,
        *(
            Timed(name=power.name, stat=defence, amount=amount, segments=segments, resistant=True)
            for defence, amount in power.defences.items()
        ),
    )
    play.log(Msg("hero.shielded", name=target.name, power=power.noun), fortune(target), effect_words(power))


def _hamper(play: Play[State], target: Fighter, power: Power, rolled: Rolled) -> None:
    """The dice count for their BODY: an Entangle's own, or the segments of a Flash."""
    body, footing = power.effect_dice.harm(rolled.faces).body, target.footing
    if not body:
        play.log(Msg("hero.no_effect", name=target.name, power=power.noun), dice=rolled.dice)
    elif power.effect == "flash":
        footing.blind_for = max(footing.blind_for, body)
        play.log(Msg("hero.is_blinded", name=target.name, n=body), misfortune(target), dice=rolled.dice)
    else:
        footing.bonds = Bonds(name=power.name, body=body, defence=power.effect_dice.dice)
        lose_footing(target)
        detail = Msg("hero.bonds", body=body, defence=footing.bonds.defence)
        play.log(Msg("hero.is_entangled", name=target.name), misfortune(target), detail, rolled.dice)


def _start(target: Fighter, *effects: Timed) -> None:
    """A power does not add to itself: the new casting replaces the old."""
    names = {effect.name for effect in effects}
    target.condition.effects = [*(one for one in target.condition.effects if one.name not in names), *effects]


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
