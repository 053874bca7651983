"""What a power does to its targets, for every effect but damage."""

from collections.abc import Sequence

from core.base.message import Msg
from core.engine.events import Tone
from core.engine.play import Play
from core.engine.roll import Rolled
from core.games.hero.character.checks import (
    chance_to_exceed,
    effect_roll,
    effect_total,
    roll_effect,
)
from core.games.hero.character.describing import effect_words, facts
from core.games.hero.character.stats import stat_name
from core.games.hero.character.sums import Sum
from core.games.hero.content import Power
from core.games.hero.fight.fighter import Fighter
from core.games.hero.fight.order import LAST_SEGMENT
from core.games.hero.fight.wounds import fortune, lose_footing, misfortune, telling_changes
from core.games.hero.state import Bonds, State, Timed


def roll_for(play: Play[State], caster: Fighter, power: Power, lines: Sequence[Msg] = ()) -> Rolled:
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
    rolled = roll_for(play, caster, power, lines)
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
