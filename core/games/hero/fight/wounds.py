"""From rolled damage to what gets through, and what that does to its victim."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from core.base.message import Msg
from core.dice.damage import Damage, Harm
from core.dice.die import Die
from core.engine.events import Tone
from core.engine.play import Play
from core.engine.roll import Rolled
from core.engine.state import Status
from core.games.hero.character.describing import facts
from core.games.hero.character.sheet import Protection
from core.games.hero.character.stats import CHEST, Defence, share
from core.games.hero.fight.fighter import Fighter, everyone
from core.games.hero.fight.locations import Location
from core.games.hero.state import Character, Stance, State
from core.games.hero.switches import Switches


class Blow(NamedTuple):
    """Damage, and how it meets a defence."""

    damage: Damage
    against: Defence = "PD"
    stun_only: bool = False
    piercing: bool = False
    ignores_defences: bool = False

    def protection_of(self, target: Fighter, location: Location | None = None) -> Protection:
        if self.ignores_defences:
            return Protection(0, 0)
        whole = target.protection(self.against, location.rolls[0] if location else CHEST)
        if not self.piercing:
            return whole
        resistant = share(whole.resistant, 2)
        return Protection(share(whole.total, 2) - resistant, resistant)

    def harm(self, faces: Sequence[int], switches: Switches, location: Location | None = None) -> Harm:
        """A location stands in for the multiplier die."""
        if self.damage.killing and location:
            body = self.damage.total(faces)
            return Harm(body * location.multiplier, body)
        return self.damage.harm(faces[: self.damage.dice_count], int(switches.multiplier_at_least_one))


class Wound(NamedTuple):
    taken: Harm
    stopped_by: Harm  # the defence against each


def after_defences(
    harm: Harm, killing: bool, protection: Protection, switches: Switches, location: Location | None = None
) -> Wound:
    against_body = protection.resistant if killing else protection.total
    both = not killing or (switches.normal_defence_stops_killing_stun and protection.resistant > 0)
    against_stun = protection.total if both else protection.resistant
    stun, body = max(harm.stun - against_stun, 0), max(harm.body - against_body, 0)
    if location:
        stun, body = stun if killing else int(stun * location.normal_stun), int(body * location.body)
    return Wound(
        Harm(max(stun, body if switches.stun_per_body else 0), body), Harm(against_stun, against_body)
    )


def deal(
    play: Play[State],
    targets: Sequence[Fighter],
    blow: Blow,
    rolled: Rolled,
    location: Location | None = None,
) -> Harm:
    """Gives what was rolled, before any defence."""
    harm = blow.harm(rolled.faces, play.state.switches, location)
    how = None
    if blow.damage.killing and harm.body:
        how = Msg("hero.multiplied", body=harm.body, times=harm.stun // harm.body, stun=harm.stun)
    if blow.stun_only or blow.ignores_defences:
        harm = Harm(harm.stun, 0)
    for target in targets:
        if blow.ignores_defences and target.sheet.lifeless:
            play.log(Msg("hero.unharmed", name=target.name), detail=Msg("hero.lifeless"), dice=rolled.dice)
        else:
            hurt(play, target, blow, harm, how, rolled.dice, location)
    return harm


def hurt(
    play: Play[State],
    target: Fighter,
    blow: Blow,
    harm: Harm,
    how: Msg | None = None,
    dice: Sequence[Die] = (),
    location: Location | None = None,
) -> None:
    killing, protection = blow.damage.killing, blow.protection_of(target, location)
    taken, stopped_by = after_defences(harm, killing, protection, play.state.switches, location)
    stun, body = max(harm.stun - stopped_by.stun, 0), max(harm.body - stopped_by.body, 0)
    stun_times = location.normal_stun if location and not killing else 1
    detail = facts(
        how,
        Msg("hero.defence_halved") if blow.piercing else None,
        Msg("hero.less_defence", rolled=harm.stun, stat="STUN", defence=stopped_by.stun, left=stun),
        Msg("hero.less_defence", rolled=harm.body, stat="BODY", defence=stopped_by.body, left=body),
        Msg("hero.times", stat="STUN", times=stun_times) if stun_times != 1 else None,
        Msg("hero.times", stat="BODY", times=location.body) if location and location.body != 1 else None,
        Msg("hero.stun_raised") if taken.stun > stun * stun_times else None,
    )
    if location:
        play.log(Msg(f"hero.lands_on.{location.id}"), about=[target.id])
    play.log(_told(target, taken), misfortune(target) if any(taken) else Tone.PLAIN, detail, dice)
    suffer(play, target, taken)


def _told(target: Fighter, taken: Harm) -> Msg:
    stun, body = taken
    if stun and body:
        return Msg("hero.takes", name=target.name, stun=stun, body=body)
    if stun:
        return Msg("hero.takes_stun", name=target.name, stun=stun)
    return (
        Msg("hero.takes_body", name=target.name, body=body)
        if body
        else Msg("hero.unharmed", name=target.name)
    )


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
    fighter.footing.aimed = fighter.footing.holding = False
    let_go(fighter)


def let_go(holder: Fighter) -> None:
    for one in everyone(holder.state):
        if one.footing.hold and one.footing.hold.by == holder.id:
            one.footing.hold = None


def take_recovery(fighter: Fighter) -> int:
    """Gives the STUN regained."""
    fighter.condition.end_lost = max(fighter.condition.end_lost - fighter.value("REC"), 0)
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
