"""Puts tokens on the map."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from core.base.message import Msg
from core.engine.events import Tone
from core.engine.play import Play
from core.games.hexgrid.fight.encounter import Goal
from core.games.hexgrid.fight.field import Combatant, Fight, corners_over
from core.games.hexgrid.fight.geometry.ground import Ground, Terrain
from core.games.hexgrid.fight.geometry.tiling import Cell
from core.games.hexgrid.fight.maps import MAX_SIDE, BattleMap, ready_maps
from core.games.hexgrid.state import State

OPENING_GAP = 10  # between the sides, where a map marks no starts
SPOTTED = (Goal.SEIZE, Goal.ESCAPE, Goal.BOARD)  # their objective has a place
CANNON_TO_SINK = 2


def misplaced(fight: Fight) -> list[Combatant]:
    """Those who stand, but not on a free cell of the map."""
    if fight.ground is None:
        return []
    taken: set[Cell] = set()
    lost = []
    for one in fight.combatants.values():
        if one.fighter.down or one.fighter.away:
            continue
        if one.fighter.cell in fight.ground.for_size(one.size).floor and taken.isdisjoint(one.cells):
            taken.update(one.cells)
        else:
            lost.append(one)
    return lost


def pick_map(play: Play[State]) -> None:
    """Any, for a fight that began without one."""
    maps = ready_maps()
    play.state.battle_map = maps[play.pick("map", list(maps))].model_copy(deep=True)


def deploy(play: Play[State]) -> None:
    if not _deployed(Fight(play.state)):
        play.state.battle_map = BattleMap.blank(MAX_SIDE, MAX_SIDE)
        play.log(Msg("hexgrid.map.no_room"), Tone.CORRECTION)
        clear_field(play.state)
        _deployed(Fight(play.state))


def clear_field(state: State) -> None:
    """For a fight that moves to another map."""
    if encounter := state.encounter:
        encounter.changes, encounter.fires, encounter.fired, encounter.strikes = [], [], [], []
        encounter.objective.spot = None
        for fighter in encounter.fighters.values():
            fighter.cell = None


def set_up(state: State) -> State:
    """For miniatures: a copy of the state with everybody where the fight begins."""
    switches = state.switches.model_copy(update={"battle_map": True})
    encounter = state.encounter and state.encounter.model_copy(deep=True, update={"round": 0, "turn": None})
    shown = state.model_copy(update={"switches": switches, "encounter": encounter})
    if encounter and shown.battle_map:
        clear_field(shown)
        for fighter in encounter.fighters.values():
            fighter.down, fighter.away, fighter.wounds = False, False, 0
        _deployed(Fight(shown))
    return shown


def _deployed(fight: Fight) -> bool:
    """Whether there was room for all."""
    ground, objective = fight.ground, fight.encounter.objective
    if ground is None:
        return True
    waiting = misplaced(fight)
    for one in waiting:
        one.fighter.cell = None
    # The large need their room first.
    for one in sorted(waiting, key=lambda one: -one.size):
        late = bool(one.fighter.initiative) and one.fighter.initiative[0] < 0
        place_near(fight, one, [far_end(ground)] if late else starts(ground, one.crew))
    if objective.goal in SPOTTED and objective.spot not in ground.floor:
        objective.spot = _halfway(ground) if objective.goal is Goal.SEIZE else far_end(ground)
    if objective.goal is Goal.SINK:
        _run_out_cannon(fight, ground)
    return all(one.fighter.cell for one in waiting)


def place_near(fight: Fight, one: Combatant, cells: Sequence[Cell]) -> None:
    """On the first free one of these cells, or else the free cell that is the shortest walk from them."""
    ground = fight.ground
    assert ground is not None
    free = ground.for_size(one.size).floor - corners_over(fight.fires().union(fight.occupied()), one.size)
    if one.size > 1:
        free = free.intersection(_within_its_stride(ground, one.size)) or free
    cell = next((cell for cell in cells if cell in free), None)
    if cell is None and free:
        walks = ground.walk(cells)
        far = len(ground.terrain)
        cell = min(free, key=lambda c: (walks.get(c, far), ground.distance(cells[0], c), c))
    one.fighter.cell = cell


def _within_its_stride(ground: Ground, size: int) -> Iterable[Cell]:
    """Where a large figure can get at the crew from, with no narrow door between."""
    roomy = ground.for_size(size)
    return roomy.walk(roomy.floor & corners_over(starts(ground, crew=True), size))


@lru_cache(maxsize=8)
def starts(ground: Ground, crew: bool) -> list[Cell]:
    """From the middle of the side's marks outwards."""
    marked = ground.cells(Terrain.CREW_START if crew else Terrain.ENEMY_START)
    if not marked:
        half_gap = min(OPENING_GAP, ground.width - 2) // 2
        column = max(0, ground.width // 2 - half_gap - 1) if crew else ground.width // 2 + half_gap
        middle = column, ground.height // 2
        nearest = sorted(ground.floor, key=lambda c: (3 * abs(c[0] - column) + ground.distance(middle, c), c))
        marked = nearest[:8]
    return sorted(marked, key=lambda cell: sum(ground.distance(cell, other) for other in marked))


@lru_cache(maxsize=8)
def far_end(ground: Ground) -> Cell:
    """The map's goal mark, or else a cell a little behind the opponents."""
    if marked := ground.cells(Terrain.GOAL):
        return marked[0]
    from_crew, from_foes = (ground.walk(starts(ground, crew)[:1]) for crew in (True, False))
    near = [cell for cell, steps in from_foes.items() if steps <= 4]
    return max(near, key=lambda cell: (from_crew.get(cell, 0), cell), default=(0, 0))


def _halfway(ground: Ground) -> Cell:
    home, away = ground.walk(starts(ground, crew=True)), ground.walk([far_end(ground)])
    between = [cell for cell in home if cell in away and ground.terrain[cell] is not Terrain.BLAZE]
    return min(between, key=lambda c: (max(home[c], away[c]), home[c] + away[c], c), default=far_end(ground))


def _run_out_cannon(fight: Fight, ground: Ground) -> None:
    """A ship can be sunk from any map."""
    near = ground.walk(starts(ground, crew=True), limit=3)
    at_hand = [
        gun for gun in ground.cells(Terrain.CANNON) if not near.keys().isdisjoint(ground.tiling.beside(gun))
    ]
    taken = set(fight.occupied())
    for cell in sorted(near, key=lambda cell: (near[cell], -ground.distance(cell, far_end(ground)), cell)):
        around = [cell, *(stride.cell for stride in ground.tiling.strides(cell))]
        roomy = sum(other in ground.floor for other in around) >= len(around) - 3
        apart = all(ground.distance(cell, gun) > 2 for gun in at_hand)
        bare = ground.terrain[cell] is Terrain.FLOOR and cell not in taken
        if len(at_hand) < CANNON_TO_SINK and bare and roomy and apart:
            at_hand.append(cell)
            fight.encounter.changes.append((cell, Terrain.CANNON))
