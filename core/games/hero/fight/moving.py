"""What else a phase can be spent on: running, aiming, recovering, picking up a weapon, waiting."""

from core.base.message import Msg
from core.engine.actions import Actions
from core.engine.play import Play
from core.games.hero.character.describing import named_manoeuvre
from core.games.hero.content import standard_manoeuvres
from core.games.hero.fight.effort import pay_for_running
from core.games.hero.fight.fighter import Fighter
from core.games.hero.fight.phases import end_phase, spend_half, take_phase
from core.games.hero.fight.plans import REACH
from core.games.hero.fight.tactics import threats
from core.games.hero.fight.wounds import let_go, take_recovery
from core.games.hero.state import Stance, State

ACTIONS = Actions()


def place_towards(runner: Fighter, other: Fighter, metres: int) -> int:
    """Where a run would end. It is away from the other, for negative metres."""
    gap = other.footing.place - runner.footing.place
    ahead = gap > 0 if gap else runner.is_hero
    return runner.footing.place + (metres if ahead else -metres)


def stride(runner: Fighter) -> int:
    """The metres that the rest of its phase is good for."""
    return runner.value("RUN") // (2 if runner.footing.half_spent else 1)


@ACTIONS.move
def close_in(play: Play[State], fighter: str) -> None:
    runner = take_phase(play, fighter)
    _run(play, runner, stride(runner))
    end_phase(play)


@ACTIONS.move
def back_off(play: Play[State], fighter: str) -> None:
    runner = take_phase(play, fighter)
    _run(play, runner, -stride(runner))
    end_phase(play)


@ACTIONS.move
def half_move(play: Play[State], fighter: str, away: bool) -> None:
    runner = take_phase(play, fighter)
    _run(play, runner, runner.value("RUN") // 2 * (-1 if away else 1))
    spend_half(play, runner)


def _run(play: Play[State], runner: Fighter, metres: int) -> None:
    for nearest in threats(runner)[:1]:
        metres = min(metres, max(runner.distance_to(nearest) - REACH, 0))
        let_go(runner)
        runner.footing.place = place_towards(runner, nearest, metres)
        runner.footing.stance = Stance(moved=max(metres, 0))
        runner.footing.aimed = False
        play.log(
            Msg("hero.backs_off" if metres < 0 else "hero.closes_in", name=runner.name, metres=abs(metres)),
            detail=Msg("hero.distance_to", name=nearest.name, metres=runner.distance_to(nearest)),
        )
        pay_for_running(play, runner, abs(metres))


@ACTIONS.move
def take_aim(play: Play[State], fighter: str) -> None:
    shooter, aiming = take_phase(play, fighter), standard_manoeuvres()["set"]
    shooter.footing.aimed = True
    play.log(Msg("hero.takes_aim", name=shooter.name), detail=named_manoeuvre(aiming))
    end_phase(play)


@ACTIONS.move
def recover(play: Play[State], fighter: str) -> None:
    actor, recovering = take_phase(play, fighter), standard_manoeuvres()["recover"]
    actor.footing.stance = Stance(name=recovering.name, halves_dcv=True)
    before, regained = actor.stun, take_recovery(actor)
    detail = Msg("hero.recovered", before=before, regained=regained, after=actor.stun)
    play.log(Msg("hero.recovers", name=actor.name, stun=regained), detail=detail)
    end_phase(play)


@ACTIONS.move
def pick_up(play: Play[State], fighter: str) -> None:
    actor = take_phase(play, fighter)
    actor.footing.dropped = []
    play.log(Msg("hero.picks_up", name=actor.name))
    spend_half(play, actor)


@ACTIONS.move
def wait(play: Play[State], fighter: str) -> None:
    play.log(Msg("hero.waits", name=take_phase(play, fighter).name))
    end_phase(play)
