"""What the ground offers a figure in this turn, and what each thing is worth to it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from core.games.hexgrid.character.profile import Ability
from core.games.hexgrid.fight import worth
from core.games.hexgrid.fight.aiming import Aim, single_attacks
from core.games.hexgrid.fight.encounter import Goal, Opponent
from core.games.hexgrid.fight.field import Combatant, Fight
from core.games.hexgrid.fight.geometry.ground import Ground, Terrain
from core.games.hexgrid.fight.geometry.tiling import Cell
from core.games.hexgrid.fight.harm import climbs_back, swims
from core.games.hexgrid.fight.hazards import KEG_REACH, fire_damage, keg_area
from core.games.hexgrid.fight.purpose import post, priority
from core.games.hexgrid.fight.readiness import why_not

CANNON_RANGE = 8
CANNON_HITS_ON = 3
_DECISIVE = 50.0  # what wins the fight comes before any blow
_LOOT = 1.0


class Deed(StrEnum):
    LIFT = "lift"
    DROP = "drop"
    BROADSIDE = "broadside"
    CANNON = "cannon"
    LOAD = "load"
    KEG = "keg"
    SHOVE = "shove"
    LOOT = "loot"
    OPEN = "open"
    SHUT = "shut"


@dataclass(frozen=True, slots=True)
class Opening:
    deed: Deed
    cell: Cell  # of the thing, or of the figure that is shoved
    stand: Cell  # where it is done from
    worth: float = 0
    targets: Sequence[Combatant] = ()  # the best first
    ability: Ability | None = None  # that sets off a keg


def cannon_damage(fight: Fight) -> int:
    return fight.encounter.powder * 3 // 2


def shove_needs(target: Combatant) -> int:
    return 4 if target.fighter.wounds else 5


def openings(aim: Aim) -> Iterator[Opening]:
    fight, actor, ground = aim.fight, aim.actor, aim.fight.ground
    if ground is None or actor.size > 1:
        return
    if actor.carries_chest:
        yield Opening(Deed.DROP, actor.cell, actor.cell)
        return
    has_hands = not (isinstance(actor.who, Opponent) and actor.who.stats.beast)
    if fight.has_action:
        yield from _lifting(aim, ground)
        yield from _shoves(aim, ground)
    if fight.has_action and has_hands:
        yield from _cannon(aim, ground)
        yield from _kegs(aim, ground)
    for chest in ground.cells(Terrain.CHEST) if fight.has_action and actor.pirate else ():
        if stand := _beside(aim, ground, chest):
            yield Opening(Deed.LOOT, chest, stand, _LOOT)
    for cell in ground.tiling.beside(actor.cell) if has_hands else ():
        deed = {Terrain.DOOR: Deed.OPEN, Terrain.OPEN_DOOR: Deed.SHUT}.get(
            ground.terrain.get(cell, Terrain.WALL)
        )
        if deed and cell not in aim.bystanders:
            yield Opening(deed, cell, actor.cell)


def _beside(aim: Aim, ground: Ground, cell: Cell, undisturbed: bool = False) -> Cell | None:
    """The nearest place next to a cell that the figure can get to."""
    places = [near for near in ground.tiling.beside(cell) if near in aim.reachable]
    places = [place for place in places if not (undisturbed and _contested(aim, place))]
    return min(places, key=aim.reachable.__getitem__, default=None)


def _contested(aim: Aim, cell: Cell) -> bool:
    return any(aim.fight.gap(cell, enemy) <= 1 for enemy in aim.fight.enemies(aim.actor))


def _of_damage(aim: Aim, target: Combatant, damage: int) -> float:
    value = min(damage, target.hp) + worth.KNOCK_OUT * (damage >= target.hp)
    if target.crew == aim.actor.crew:
        return -worth.FRIENDLY_FIRE * value
    return value * priority(aim.fight, aim.actor, target)


def _lifting(aim: Aim, ground: Ground) -> Iterator[Opening]:
    objective = aim.fight.encounter.objective
    chest = objective.spot
    if objective.goal is Goal.SEIZE and chest and objective.figure is None and not _contested(aim, chest):
        stand = chest if chest == aim.actor.cell else _beside(aim, ground, chest)
        if stand:
            yield Opening(Deed.LIFT, chest, stand, 0 if aim.actor.grade == "boss" else _DECISIVE)


def _shoves(aim: Aim, ground: Ground) -> Iterator[Opening]:
    fight, fires = aim.fight, aim.fight.fires()
    for enemy in fight.enemies(aim.actor):
        if enemy.size > 1 or enemy.grade == "boss":
            continue
        around = ground.tiling.beside(enemy.cell)
        ways = []
        for side, stand in enumerate(around):
            behind = around[side - len(around) // 2]
            if stand not in aim.reachable or behind in aim.bystanders:
                continue
            if ground.terrain.get(behind) is Terrain.WATER and not swims(enemy):
                ways.append((fight.encounter.powder if climbs_back(enemy) else enemy.hp, stand))
            elif behind in fires:
                ways.append((fire_damage(fight), stand))
        if ways:
            damage, stand = max(ways, key=lambda way: (way[0], -aim.reachable[way[1]]))
            chance = (7 - shove_needs(enemy)) / 6
            yield Opening(Deed.SHOVE, enemy.cell, stand, chance * _of_damage(aim, enemy, damage), [enemy])


def _cannon(aim: Aim, ground: Ground) -> Iterator[Opening]:
    fight, actor = aim.fight, aim.actor
    sinking = fight.encounter.objective.goal is Goal.SINK and actor.crew
    urgency = _DECISIVE if sinking and post(fight, actor) else 2 * _LOOT
    damage, chance = cannon_damage(fight), (7 - CANNON_HITS_ON) / 6
    for gun in ground.cells(Terrain.CANNON):
        stand = _beside(aim, ground, gun, undisturbed=True)
        if stand is None:
            continue
        if gun in fight.encounter.fired:
            yield Opening(Deed.LOAD, gun, stand, urgency / 2)
            continue
        if sinking:
            yield Opening(Deed.BROADSIDE, gun, stand, urgency)
        near = (enemy for enemy in fight.enemies(actor) if fight.gap(gun, enemy) <= CANNON_RANGE)
        seen = [enemy for enemy in near if any(ground.in_sight(gun, cell) for cell in enemy.cells)]
        if seen:
            seen.sort(key=lambda enemy: -_of_damage(aim, enemy, damage))
            yield Opening(Deed.CANNON, gun, stand, chance * _of_damage(aim, seen[0], damage), seen)


def _kegs(aim: Aim, ground: Ground) -> Iterator[Opening]:
    fight, actor = aim.fight, aim.actor
    enemies = fight.enemies(actor)
    kegs = [keg for keg in ground.cells(Terrain.KEG) if any(fight.gap(keg, e) <= KEG_REACH for e in enemies)]
    sparks = [
        a for a in single_attacks(actor) if kegs and (a.fire or a.reload or (a.range > 3 and not a.spell))
    ]
    ability = max((a for a in sparks if not why_not(fight, actor, a)), key=lambda a: a.range, default=None)
    for keg in kegs if ability else ():
        assert ability is not None
        safe = (cell for cell in aim.reachable if KEG_REACH < ground.distance(cell, keg) <= ability.range)
        if stand := next((cell for cell in safe if ground.in_sight(cell, keg)), None):
            caught = list(
                dict.fromkeys(aim.bystanders[c] for c in keg_area(ground, keg) if c in aim.bystanders)
            )
            value = sum(_of_damage(aim, one, fight.encounter.powder) for one in caught)
            yield Opening(Deed.KEG, keg, stand, value, caught, ability)
