"""Where the app would move a figure that has nobody to strike."""

from collections.abc import Collection
from functools import lru_cache
from math import inf

from core.games.hexgrid.fight.aiming import Aim
from core.games.hexgrid.fight.field import corners_over
from core.games.hexgrid.fight.geometry.ground import Exposure, Ground
from core.games.hexgrid.fight.geometry.tiling import Cell
from core.games.hexgrid.fight.purpose import quarry

WATCHED = 3  # the nearest enemies that one hides from
WORTH_A_MOVE = 0.3
_DANGER = {Exposure.OPEN: 1.0, Exposure.COVER: 0.4, Exposure.BLOCKED: 0.5}  # hidden, one cannot shoot either


def advance(aim: Aim) -> Cell:
    """As near to its quarry as it can get."""
    return approach(aim, [cell for enemy in quarry(aim.fight, aim.actor) for cell in enemy.cells])


def approach(aim: Aim, goals: Collection[Cell]) -> Cell:
    """As near to one of the cells as it can get, round walls, and in cover if that costs no ground."""
    ground, here, size = _ground(aim), aim.actor.cell, aim.actor.size
    walks = _walks_from(ground.for_size(size), corners_over(goals, size))

    def gap(cell: Cell) -> float:
        if here in walks:
            return walks.get(cell, inf)
        return min(ground.distance(cell, goal) for goal in goals)

    places = [cell for cell in aim.reachable if cell not in aim.fires] or [here]
    least = min(map(gap, places))
    if gap(here) == least and here in places:
        return here
    watched = _watched(aim)
    return min((cell for cell in places if gap(cell) == least), key=lambda cell: _danger(aim, cell, watched))


def flee(aim: Aim) -> Cell:
    """Away from the enemy, but not from its friends."""
    fight = aim.fight
    enemies, friends = fight.enemies(aim.actor), fight.pirates()

    def safety(cell: Cell) -> float:
        escort = min((fight.gap(cell, friend) for friend in friends), default=0)
        return min(fight.gap(cell, enemy) for enemy in enemies) - max(2, escort) - 9 * (cell in aim.fires)

    return max(aim.reachable, key=safety)


def shelter(aim: Aim) -> Cell:
    """The safest place nearby."""
    watched = _watched(aim)
    best = aim.actor.cell
    least = _danger(aim, best, watched) - WORTH_A_MOVE + 9 * (best in aim.fires)
    for cell, cost in aim.reachable.items():
        danger = _danger(aim, cell, watched, give_up=least - cost / 50) + cost / 50
        if danger < least:
            best, least = cell, danger
    return best


def _ground(aim: Aim) -> Ground:
    assert aim.fight.ground is not None
    return aim.fight.ground


def _watched(aim: Aim) -> list[Cell]:
    enemies = (enemy.cell for enemy in aim.fight.enemies(aim.actor))
    return sorted(enemies, key=lambda cell: _ground(aim).distance(aim.actor.cell, cell))[:WATCHED]


def _danger(aim: Aim, cell: Cell, watched: list[Cell], give_up: float = inf) -> float:
    """No more lines of sight are drawn once it is sure to reach `give_up`."""
    distance, safest = _ground(aim).distance, _DANGER[Exposure.COVER]
    danger = sum(safest + 0.5 * (distance(enemy, cell) == 1) for enemy in watched)
    for enemy in watched:
        if danger >= give_up:
            return inf
        danger += _DANGER[aim.exposure(enemy, cell)] - safest
    return danger


@lru_cache(maxsize=16)
def _walks_from(ground: Ground, starts: frozenset[Cell]) -> dict[Cell, int]:
    # One side stands still while the other's figures come on, so they share this.
    return ground.walk(starts)
