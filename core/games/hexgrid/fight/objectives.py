"""What a fight is about, how far the crew has got with it, and who has won."""

from math import ceil

from core.base.message import Msg, Value
from core.engine.actions import Call
from core.engine.events import Tone
from core.engine.overview import Gauge
from core.engine.play import Play
from core.games.hexgrid.fight.encounter import Goal, Objective
from core.games.hexgrid.fight.field import Combatant, Fight
from core.games.hexgrid.fight.geometry.tiling import Cell
from core.games.hexgrid.fight.placing import CANNON_TO_SINK, far_end, starts
from core.games.hexgrid.state import State

ICONS = {
    Goal.ROUT: "sword-cross",
    Goal.SEIZE: "treasure-chest",
    Goal.HOLD: "shield-half-full",
    Goal.ESCAPE: "exit-run",
    Goal.PROTECT: "account-heart",
    Goal.CAPTAIN: "crown",
    Goal.SINK: "sail-boat-sink",
    Goal.BOARD: "ship-wheel",
}
_LAST_ROUND = {Goal.HOLD: 5, Goal.PROTECT: 5, Goal.CAPTAIN: 6, Goal.SINK: 7, Goal.BOARD: 7}
_OUTLASTED = (Goal.HOLD, Goal.PROTECT)
_WHEEL_REACH = 2


def gunners(pirates: int) -> int:
    """How many of a crew are expected at the cannon."""
    return 1 if pirates < 4 else CANNON_TO_SINK


def new_objective(goal: Goal, pirates: int) -> Objective:
    needed = {Goal.SINK: 2 * gunners(pirates), Goal.BOARD: 2}.get(goal, 0)
    return Objective(goal=goal, needed=needed, last_round=_LAST_ROUND.get(goal))


def verdict(fight: Fight) -> bool | None:
    """Whether the crew has won, or None while that is open."""
    objective = fight.encounter.objective
    if objective.won is not None:
        return objective.won
    if not fight.pirates():
        return objective.goal is Goal.ESCAPE and _escaped(fight) >= _must_escape(fight)
    if objective.goal in (Goal.CAPTAIN, Goal.PROTECT) and not _is_up(fight, objective.figure):
        return objective.goal is Goal.CAPTAIN
    if objective.needed and objective.progress >= objective.needed:
        return True
    return None if fight.standing(crew=False) or fight.encounter.reserve else True


def _is_up(fight: Fight, key: str | None) -> bool:
    return key in fight.combatants and not fight[key].fighter.down


def _escaped(fight: Fight) -> int:
    return sum(one.fighter.away for one in fight.combatants.values())


def _must_escape(fight: Fight) -> int:
    return max(1, ceil(sum(one.pirate for one in fight.combatants.values()) / 2))


def zone(fight: Fight, crew: bool = True) -> frozenset[Cell]:
    """Where a side must get to: out, to the wheel, or home with the chest."""
    ground, objective = fight.ground, fight.encounter.objective
    if ground is None or objective.spot is None:
        return frozenset()
    if objective.goal is Goal.SEIZE:
        return frozenset(starts(ground, crew=True) if crew else [far_end(ground)])
    return frozenset(ground.walk([objective.spot], _WHEEL_REACH if objective.goal is Goal.BOARD else 1))


def last_round(fight: Fight) -> int | None:
    """With no map the app cannot steer anybody to a gun or the wheel, so it sets no clock on those."""
    objective = fight.encounter.objective
    return None if objective.needed and fight.ground is None else objective.last_round


def end_turn(play: Play[State], fight: Fight, one: Combatant) -> None:
    leaves = one.pirate and fight.encounter.objective.goal is Goal.ESCAPE
    if (leaves or one.carries_chest) and one.fighter.cell in zone(fight, one.crew):
        achieve(play, fight, one)


def achieve(play: Play[State], fight: Fight, one: Combatant) -> None:
    """The figure has got where it must."""
    objective = fight.encounter.objective
    match objective.goal:
        case Goal.ESCAPE:
            one.fighter.away, one.fighter.cell = True, None
            play.log(Msg("hexgrid.battle.gets_away", name=one.name), Tone.GOOD)
        case Goal.SEIZE:
            objective.won = one.crew
            play.log(Msg("hexgrid.battle.makes_off", name=one.name), Tone.GOOD if one.crew else Tone.BAD)
        case Goal.BOARD:
            objective.progress += 1
            play.log(Msg("hexgrid.battle.holds_wheel", name=one.name), Tone.GOOD)


def end_round(play: Play[State], fight: Fight) -> None:
    objective = fight.encounter.objective
    if objective.goal is Goal.BOARD and fight.ground:
        near = zone(fight)
        ours, theirs = (
            [o for o in fight.standing(crew) if not near.isdisjoint(o.cells)] for crew in (True, False)
        )
        if len(ours) > len(theirs):
            achieve(play, fight, ours[0])
    last = last_round(fight)
    if last and fight.encounter.round >= last and verdict(fight) is None:
        objective.won = objective.goal in _OUTLASTED


def title(fight: Fight) -> Msg:
    return Msg(f"hexgrid.goal.{fight.encounter.objective.goal}", name=_subject(fight))


def rule(fight: Fight) -> Msg:
    objective = fight.encounter.objective
    return Msg(
        f"hexgrid.goal.{objective.goal}.rule",
        name=_subject(fight),
        needed=_must_escape(fight) if objective.goal is Goal.ESCAPE else objective.needed,
        last=objective.last_round or 0,
    )


def ending(fight: Fight, won: bool) -> Msg | None:
    """How the objective turned out, where that says more than who is left standing."""
    goal = fight.encounter.objective.goal
    by_objective = fight.standing(crew=False) and (fight.pirates() or won)
    if verdict(fight) is not won or not by_objective or (goal is Goal.HOLD and not won):
        return None
    return Msg(f"hexgrid.goal.{goal}.{'won' if won else 'lost'}", name=_subject(fight))


def _subject(fight: Fight) -> Value:
    one = fight.combatants.get(fight.encounter.objective.figure or "")
    return one.name if one else Msg("hexgrid.goal.somebody")


def gauges(fight: Fight) -> list[Gauge]:
    encounter, objective = fight.encounter, fight.encounter.objective
    goal, subject = objective.goal, fight.combatants.get(objective.figure or "")
    shown = []
    if goal is Goal.ROUT:
        foes = [one for one in fight.combatants.values() if not one.crew]
        beaten = sum(one.fighter.down for one in foes)
        shown.append(Gauge(Msg("hexgrid.goal.gauge.beaten"), beaten, len(foes) + len(encounter.reserve)))
    elif goal is Goal.ESCAPE:
        pirates = sum(one.pirate for one in fight.combatants.values())
        shown.append(Gauge(Msg("hexgrid.goal.gauge.away"), _escaped(fight), pirates))
    elif objective.needed:
        label = Msg(f"hexgrid.goal.gauge.{goal}")
        shown.append(Gauge(label, objective.progress, objective.needed, Call("set_progress")))
    elif goal is Goal.SEIZE and fight.ground and objective.spot:
        at = subject.cell if subject and subject.fighter.cell else objective.spot
        for crew, label in (
            (True, Msg("hexgrid.goal.gauge.to_us")),
            (False, Msg("hexgrid.goal.gauge.to_them")),
        ):
            shown.append(
                Gauge(label, min((fight.ground.distance(at, c) for c in zone(fight, crew)), default=0))
            )
    elif subject:
        shown.append(Gauge(Msg("hexgrid.fight.hp"), subject.hp, subject.profile.max_hp))
    if last := last_round(fight):
        shown.append(Gauge(Msg("hexgrid.goal.gauge.round"), min(last, max(1, encounter.round)), last))
    return shown
