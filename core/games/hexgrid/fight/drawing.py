"""Laying out a map, drawing on it, and moving things on it by hand."""

from collections.abc import Sequence
from typing import Any

from core.base.message import Msg, Refusal, Text
from core.engine.actions import Actions
from core.engine.events import Tone
from core.engine.play import Play
from core.engine.state import clean_name
from core.games.hexgrid.fight.aiming import cell_name
from core.games.hexgrid.fight.field import Fight, corners_over, ground_for
from core.games.hexgrid.fight.geometry.ground import WALKABLE, Terrain
from core.games.hexgrid.fight.geometry.tiling import Cell
from core.games.hexgrid.fight.maps import OWN_MAP, BattleMap, ready_maps
from core.games.hexgrid.fight.placing import clear_field, deploy
from core.games.hexgrid.state import State

ACTIONS = Actions()


@ACTIONS.correction
def lay_map(play: Play[State], battle_map: dict[str, Any]) -> None:
    """In a fight, everybody starts again from their side's marks."""
    state, laid = play.state, BattleMap.checked(battle_map)
    state.battle_map, state.map_chosen = laid, True
    play.log(Msg("hexgrid.map.laid", name=laid.label), Tone.CORRECTION)
    if state.encounter:
        clear_field(state)
        deploy(play)


@ACTIONS.correction
def name_map(play: Play[State], name: str) -> None:
    if play.state.battle_map:
        play.state.battle_map.name = Text(clean_name(name))


@ACTIONS.correction
def let_encounters_pick_maps(play: Play[State]) -> None:
    play.state.map_chosen = False


@ACTIONS.correction
def paint(play: Play[State], cells: Sequence[Sequence[int]], terrain: str) -> None:
    """Nothing is built under a figure."""
    battle_map, kind = _drawn_on(play.state), Terrain(terrain)
    occupied = set() if kind in WALKABLE else _occupied(play.state)
    for x, y in cells:
        if battle_map.holds((x, y)) and (x, y) not in occupied:
            _repaint(play.state, battle_map, (x, y), kind)


@ACTIONS.correction
def shift_terrain(play: Play[State], origin: Sequence[int], cell: Sequence[int]) -> None:
    battle_map = _drawn_on(play.state)
    start, end = (origin[0], origin[1]), _free(play.state, battle_map, cell)
    if not battle_map.holds(start):
        raise Refusal(Msg("hexgrid.map.outside"))
    moved = ground_for(battle_map, play.state.switches, play.state.encounter).terrain[start]
    _repaint(play.state, battle_map, start, Terrain.FLOOR)
    _repaint(play.state, battle_map, end, moved)


@ACTIONS.correction
def place(play: Play[State], fighter: str, cell: Sequence[int]) -> None:
    """Put a figure anywhere, at no cost to its move."""
    fight = Fight(play.state)
    one = fight[fighter]
    if fight.ground is None or play.state.battle_map is None:
        raise Refusal(Msg("hexgrid.map.off"))
    if one.fighter.down:
        raise Refusal(Msg("hexgrid.fight.not_here"))
    wanted = cell[0], cell[1]
    others = [taken for taken, other in fight.occupied().items() if other is not one]
    if not play.state.battle_map.holds(wanted):
        raise Refusal(Msg("hexgrid.map.outside"))
    if wanted not in fight.ground.for_size(one.size).floor - corners_over(others, one.size):
        raise Refusal(Msg("hexgrid.map.taken", cell=cell_name(wanted)))
    one.fighter.cell, one.fighter.away = wanted, False
    play.log(Msg("hexgrid.map.placed", name=one.name, cell=cell_name(one.cell)), Tone.CORRECTION)


def shown_map(state: State) -> BattleMap:
    """Before the first fight there is none yet, and a ready one stands in."""
    return state.battle_map or next(iter(ready_maps().values()))


def _drawn_on(state: State) -> BattleMap:
    state.battle_map = shown_map(state).model_copy(deep=True)
    state.battle_map.id, state.map_chosen = OWN_MAP, True
    return state.battle_map


def _repaint(state: State, battle_map: BattleMap, cell: Cell, terrain: Terrain) -> None:
    """What the fight has done to the cell goes too."""
    battle_map.paint(cell, terrain)
    if encounter := state.encounter:
        encounter.changes = [change for change in encounter.changes if change[0] != cell]
        encounter.fires = [fire for fire in encounter.fires if fire[0] != cell]
        encounter.fired = [gun for gun in encounter.fired if gun != cell]


def _occupied(state: State) -> set[Cell]:
    return set(Fight(state).occupied()) if state.encounter else set()


def _free(state: State, battle_map: BattleMap, wanted: Sequence[int]) -> Cell:
    cell = wanted[0], wanted[1]
    if not battle_map.holds(cell):
        raise Refusal(Msg("hexgrid.map.outside"))
    if battle_map.terrain(cell) not in WALKABLE or cell in _occupied(state):
        raise Refusal(Msg("hexgrid.map.taken", cell=cell_name(cell)))
    return cell
