"""Puts tokens on the map."""

from collections.abc import Sequence

from core.base.message import Msg, Text
from core.engine.events import Tone
from core.engine.play import Play
from core.games.hexgrid.fight.field import Combatant, Fight
from core.games.hexgrid.fight.geometry.ground import Ground, Terrain
from core.games.hexgrid.fight.geometry.tiling import Cell
from core.games.hexgrid.fight.maps import MAX_SIDE, BattleMap, ready_maps
from core.games.hexgrid.state import State

OPENING_GAP = 10  # between the sides, where a map marks no starts


def misplaced(fight: Fight) -> list[Combatant]:
    """Those who stand, but not on a free cell of the map."""
    if fight.ground is None:
        return []
    taken: set[Cell | None] = set()
    lost = []
    for one in fight.combatants.values():
        cell = one.fighter.cell
        if not one.fighter.down and (cell not in fight.ground.floor or cell in taken):
            lost.append(one)
        taken.add(cell)
    return lost


def pick_map(play: Play[State], habitat: Text) -> None:
    """The ready map that is named like the habitat, or else any."""
    maps, places = ready_maps(), {form.casefold() for form in habitat.forms()}
    fitting = [key for key, one in maps.items() if places & {form.casefold() for form in one.name.forms()}]
    play.state.battle_map = maps[play.pick("map", fitting or list(maps))].model_copy(deep=True)


def deploy(play: Play[State]) -> None:
    fight = Fight(play.state)
    if fight.ground and len(fight.ground.floor) < len(fight.combatants):
        play.state.battle_map = BattleMap.blank(MAX_SIDE, MAX_SIDE)
        play.log(Msg("hexgrid.map.no_room"), Tone.CORRECTION)
        fight = Fight(play.state)
    waiting = misplaced(fight)
    for one in waiting:
        one.fighter.cell = None
    for one in waiting:
        assert fight.ground is not None
        place_near(fight, one, _starts(fight.ground, one.crew))


def place_near(fight: Fight, one: Combatant, cells: Sequence[Cell]) -> None:
    """On the first free one of these cells, or else the free cell that is the shortest walk from them."""
    ground = fight.ground
    assert ground is not None
    free = ground.floor.difference(fight.occupied())
    cell = next((cell for cell in cells if cell in free), None)
    if cell is None and free:
        walks = ground.walk(cells)
        far = len(ground.terrain)
        cell = min(free, key=lambda c: (walks.get(c, far), ground.distance(cells[0], c), c))
    one.fighter.cell = cell


def _starts(ground: Ground, crew: bool) -> list[Cell]:
    """From the middle of the side's marks outwards."""
    marked = ground.cells(Terrain.CREW_START if crew else Terrain.ENEMY_START)
    if not marked:
        half_gap = min(OPENING_GAP, ground.width - 2) // 2
        column = max(0, ground.width // 2 - half_gap - 1) if crew else ground.width // 2 + half_gap
        middle = column, ground.height // 2
        nearest = sorted(ground.floor, key=lambda c: (3 * abs(c[0] - column) + ground.distance(middle, c), c))
        marked = nearest[:8]
    return sorted(marked, key=lambda cell: sum(ground.distance(cell, other) for other in marked))
