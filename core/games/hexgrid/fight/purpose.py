"""How the objective bends a figure's choices: where it belongs, and whom it goes for."""

from collections.abc import Collection, Sequence

from core.games.hexgrid.fight.encounter import Goal
from core.games.hexgrid.fight.field import Combatant, Fight
from core.games.hexgrid.fight.geometry.ground import Terrain
from core.games.hexgrid.fight.geometry.tiling import Cell
from core.games.hexgrid.fight.objectives import gunners, zone

_CLOSE = 2  # to what is fought over


def post(fight: Fight, actor: Combatant) -> Collection[Cell]:
    """The cells that it should get to and stay in. With none, it fights where it likes."""
    ground, objective = fight.ground, fight.encounter.objective
    if ground is None or actor.size > 1:
        return ()
    match objective.goal, objective.spot:
        case Goal.SEIZE, _ if actor.carries_chest:
            return zone(fight, actor.crew)
        case Goal.SEIZE, (x, y) if objective.figure is None and _is_nearest(fight, actor, (x, y)):
            return ground.floor.intersection([(x, y), *ground.tiling.beside((x, y))])
        case Goal.ESCAPE | Goal.BOARD, _ if actor.pirate:
            return zone(fight)
        case Goal.BOARD, _ if not actor.crew:
            wheel = zone(fight)
            return wheel if any(one.cell in wheel for one in fight.enemies(actor)) else ()
        case Goal.SINK, _ if actor.pirate:
            return _at_own_cannon(fight, actor)
    return ()


def _is_nearest(fight: Fight, actor: Combatant, cell: Cell) -> bool:
    """Of the side's small fry, since a boss has better things to do."""
    runners = [one for one in fight.standing(actor.crew) if one.size == 1 and one.grade != "boss"]
    return actor is min(runners, key=lambda one: (fight.gap(cell, one), one.id), default=None)


def _at_own_cannon(fight: Fight, actor: Combatant) -> Collection[Cell]:
    """Those who are nearest to the guns serve them."""
    assert fight.ground is not None
    pirates, guns = fight.pirates(), fight.ground.cells(Terrain.CANNON)
    pairs = sorted((fight.gap(gun, one), one.id, gun) for gun in guns for one in pirates)
    manned: dict[str, Cell] = {}
    for _, key, gun in pairs:
        if (
            len(manned) < gunners(len(fight.state.playing()))
            and key not in manned
            and gun not in manned.values()
        ):
            manned[key] = gun
    if actor.id not in manned:
        return ()
    return fight.ground.floor.intersection(fight.ground.tiling.beside(manned[actor.id]))


def subject(fight: Fight) -> Combatant | None:
    """The leader, the protected or the chest's carrier, while they stand."""
    key = fight.encounter.objective.figure
    return fight[key] if key and fight.stands(key) else None


def quarry(fight: Fight, actor: Combatant) -> Sequence[Combatant]:
    """Whom it closes in on."""
    marked = subject(fight)
    return [marked] if marked and marked.crew != actor.crew else fight.enemies(actor)


def priority(fight: Fight, attacker: Combatant, target: Combatant) -> float:
    """By how much the objective raises the worth of hurting this one."""
    ground, objective = fight.ground, fight.encounter.objective
    if objective.goal in (Goal.ROUT, Goal.HOLD):
        return 1
    # With no map nothing screens the protected, so they are only one target among the others.
    if target.id == objective.figure and (ground or objective.goal is not Goal.PROTECT):
        return 3 if objective.goal is Goal.SEIZE else 2
    if ground is None:
        return 1
    if objective.goal is Goal.SINK:
        at_a_gun = any(fight.gap(gun, target) <= 1 for gun in ground.cells(Terrain.CANNON))
        return 1.6 if at_a_gun else 1
    marked = subject(fight)
    centre = marked.cell if marked else objective.spot
    if objective.goal is Goal.ESCAPE and centre and not attacker.crew:
        return 1 + 3 / (1 + fight.gap(centre, target))
    return 1.5 if centre and fight.gap(centre, target) <= _CLOSE else 1
