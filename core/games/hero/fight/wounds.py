"""From rolled damage to what gets through, and what that does to its victim."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from core.base.message import Msg
from core.dice.damage import Damage, Harm, multiplier
from core.engine.events import Tone
from core.engine.play import Play
from core.engine.roll import Rolled
from core.engine.state import Status
from core.games.hero.character.describing import facts
from core.games.hero.character.sheet import Protection
from core.games.hero.character.stats import Defence
from core.games.hero.fight.fighter import Fighter, everyone
from core.games.hero.state import Character, Stance, State
from core.games.hero.switches import Switches


class Wound(NamedTuple):
    taken: Harm
    stopped_by: Harm  # the defence against each


def after_defences(harm: Harm, killing: bool, protection: Protection, switches: Switches) -> Wound:
    against_body = protection.resistant if killing else protection.total
    both = not killing or (switches.normal_defence_stops_killing_stun and protection.resistant > 0)
    against_stun = protection.total if both else protection.resistant
    body = max(harm.body - against_body, 0)
    stun = max(harm.stun - against_stun, body if switches.stun_per_body else 0)
    return Wound(Harm(stun, body), Harm(against_stun, against_body))


def deal(
    play: Play[State],
    targets: Sequence[Fighter],
    damage: Damage,
    rolled: Rolled,
    against: Defence,
    stun_only: bool = False,
) -> None:
    least = int(play.state.switches.multiplier_at_least_one)
    harm = damage.harm(rolled.faces, least)
    how = None
    if damage.killing:
        how = Msg(
            "hero.multiplied", body=harm.body, times=multiplier(rolled.faces[-1], least), stun=harm.stun
        )
    if stun_only:
        harm = Harm(harm.stun, 0)
    for target in targets:
        wound = after_defences(harm, damage.killing, target.protection(against), play.state.switches)
        stun, body = wound.taken
        through = max(harm.stun - wound.stopped_by.stun, 0)
        detail = facts(
            how,
            Msg(
                "hero.less_defence",
                rolled=harm.stun,
                stat="STUN",
                defence=wound.stopped_by.stun,
                left=through,
            ),
            Msg("hero.less_defence", rolled=harm.body, stat="BODY", defence=wound.stopped_by.body, left=body),
            Msg("hero.stun_raised") if stun > through else None,
        )
        if stun or body:
            message = Msg(
                "hero.takes" if stun and body else "hero.takes_stun" if stun else "hero.takes_body",
                name=target.name,
                stun=stun,
                body=body,
            )
            play.log(message, misfortune(target), detail, rolled.dice)
        else:
            play.log(Msg("hero.unharmed", name=target.name), Tone.PLAIN, detail, rolled.dice)
        suffer(play, target, wound.taken)


def suffer(play: Play[State], target: Fighter, taken: Harm) -> None:
    condition = target.condition
    with telling_changes(play, target):
        condition.stun_lost += taken.stun
        condition.body_lost += taken.body
        if taken.body:
            condition.stable = False
        if target.is_hero and play.state.fight:
            play.state.fight.body_lost += taken.body
    if any(taken) and target.subdued:
        condition.effects = [effect for effect in condition.effects if effect.stat]
        if target.conscious:
            play.log(Msg("hero.snaps_out", name=target.name))
    constitution = target.value("CON")
    if taken.stun > constitution and target.conscious and play.state.fight:
        target.footing.stunned = True
        lose_footing(target)
        reason = Msg("hero.over_con", stun=taken.stun, con=constitution)
        play.log(Msg("hero.gets_stunned", name=target.name), misfortune(target), reason)


@contextmanager
def telling_changes(play: Play[State], fighter: Fighter) -> Iterator[None]:
    """Applies and logs what follows from a change of STUN or BODY."""
    was_conscious, was_dying, was_dead = fighter.conscious, fighter.dying, fighter.dead
    yield
    name, tone = fighter.name, misfortune(fighter)
    if fighter.body > 0:
        fighter.condition.stable = False
    if isinstance(fighter.who, Character) and fighter.body <= -fighter.sheet.body:
        fighter.who.status = Status.DEAD
    if was_conscious and not fighter.conscious:
        fighter.footing.stunned = fighter.footing.aborted = False
        fighter.footing.prone = play.state.fight is not None
        lose_footing(fighter)
        if fighter.is_hero and play.state.fight:
            play.state.fight.someone_dropped = True
    if fighter.dead:
        if not was_dead:
            play.log(Msg("hero.dies", name=name), tone, Msg("hero.term", label="BODY", amount=fighter.body))
        return
    if fighter.dying and not was_dying:
        play.log(Msg("hero.is_dying", name=name), tone, Msg("hero.term", label="BODY", amount=fighter.body))
    if fighter.conscious != was_conscious:
        stun = Msg("hero.term", label="STUN", amount=fighter.stun)
        if was_conscious:
            play.log(Msg("hero.knocked_out", name=name), tone, stun)
        else:
            play.log(Msg("hero.wakes", name=name), Tone.PLAIN, stun)


def lose_footing(fighter: Fighter) -> None:
    fighter.footing.stance = Stance()
    fighter.footing.aimed = False
    let_go(fighter)


def let_go(holder: Fighter) -> None:
    for one in everyone(holder.state):
        if one.footing.hold and one.footing.hold.by == holder.id:
            one.footing.hold = None


def regain_stun(fighter: Fighter) -> int:
    regained = min(fighter.value("REC"), fighter.condition.stun_lost)
    fighter.condition.stun_lost -= regained
    return regained


def bleed(play: Play[State], fighter: Fighter) -> None:
    play.log(Msg("hero.bleeds", name=fighter.name, body=fighter.body - 1), misfortune(fighter))
    with telling_changes(play, fighter):
        fighter.condition.body_lost += 1


def misfortune(fighter: Fighter) -> Tone:
    """How the party feels about something bad that befalls this one."""
    return Tone.BAD if fighter.is_hero else Tone.GOOD


def fortune(fighter: Fighter) -> Tone:
    return Tone.GOOD if fighter.is_hero else Tone.BAD
