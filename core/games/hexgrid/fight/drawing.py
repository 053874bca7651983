"""Laying out a map, drawing on it, and moving things on it by hand."""

from collections.abc import Sequence
from typing import Any

from core.base.message import Msg, Refusal
from core.engine.actions import Actions
from core.engine.events import Tone
from core.engine.play import Play
from core.games.hexgrid.fight.aiming import cell_name
from core.games.hexgrid.fight.field import Fight
from core.games.hexgrid.fight.geometry.ground import WALKABLE, Terrain
from core.games.hexgrid.fight.geometry.tiling import Cell
from core.games.hexgrid.fight.maps import OWN_MAP, BattleMap, ready_maps
from core.games.hexgrid.fight.placing import deploy
from core.games.hexgrid.state import State

ACTIONS = Actions()


@ACTIONS.correction
def lay_map(play: Play[State], battle_map: dict[str, Any]) -> None:
    """In a fight, everybody starts again from their side's marks."""
    state, laid = play.state, BattleMap.checked(battle_map)
    state.battle_map, state.map_chosen = laid, True
    play.log(Msg("hexgrid.map.laid", name=laid.label), Tone.CORRECTION)
    if state.encounter:
        for fighter in state.encounter.fighters.values():
            fighter.cell = None
        deploy(play)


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
            battle_map.paint((x, y), kind)


@ACTIONS.correction
def shift_terrain(play: Play[State], origin: Sequence[int], cell: Sequence[int]) -> None:
    battle_map = _drawn_on(play.state)
    start, end = (origin[0], origin[1]), _free(play.state, battle_map, cell)
    if not battle_map.holds(start):
        raise Refusal(Msg("hexgrid.map.outside"))
    moved = battle_map.terrain(start)
    battle_map.paint(start, Terrain.FLOOR)
    battle_map.paint(end, moved)


@ACTIONS.correction
def place(play: Play[State], fighter: str, cell: Sequence[int]) -> None:
    """Put a figure anywhere, at no cost to its move."""
    fight = Fight(play.state)
    one = fight[fighter]
    if fight.ground is None or play.state.battle_map is None:
        raise Refusal(Msg("hexgrid.map.off"))
    if one.fighter.down:
        raise Refusal(Msg("hexgrid.fight.not_here"))
    one.fighter.cell = _free(play.state, play.state.battle_map, cell)
    play.log(Msg("hexgrid.map.placed", name=one.name, cell=cell_name(one.cell)), Tone.CORRECTION)


def shown_map(state: State) -> BattleMap:
    """Before the first fight there is none yet, and a ready one stands in."""
    return state.battle_map or next(iter(ready_maps().values()))


def _drawn_on(state: State) -> BattleMap:
    state.battle_map = shown_map(state).model_copy(deep=True)
    state.battle_map.id, state.map_chosen = OWN_MAP, True
    return state.battle_map


def _occupied(state: State) -> set[Cell]:
    return set(Fight(state).occupied()) if state.encounter else set()


def _free(state: State, battle_map: BattleMap, wanted: Sequence[int]) -> Cell:
    cell = wanted[0], wanted[1]
    if not battle_map.holds(cell):
        raise Refusal(Msg("hexgrid.map.outside"))
    if battle_map.terrain(cell) not in WALKABLE or cell in _occupied(state):
        raise Refusal(Msg("hexgrid.map.taken", cell=cell_name(cell)))
    return cell
