"""Fire and powder. Their damage is flat, and armour does not stop it."""

from collections.abc import Iterable
from random import Random

from core.base.message import Msg
from core.engine.events import Tone
from core.engine.play import Play
from core.games.hexgrid.fight.aiming import cell_name
from core.games.hexgrid.fight.field import Combatant, Fight
from core.games.hexgrid.fight.geometry.ground import Ground, Terrain
from core.games.hexgrid.fight.geometry.tiling import Cell
from core.games.hexgrid.fight.harm import ill, reshape, wound
from core.games.hexgrid.state import State

KEG_REACH = 2
BURNS_FOR = 2  # rounds after the one that it starts in
SPREAD_CHANCE = 1 / 2  # for each fire on wood, in each round
_KINDLING = (Terrain.FLOOR, Terrain.CREW_START, Terrain.ENEMY_START, Terrain.OPEN_DOOR, Terrain.RIGGING)


def fire_damage(fight: Fight) -> int:
    return max(1, fight.encounter.powder // 2)


def keg_area(ground: Ground, keg: Cell) -> list[Cell]:
    return ground.within(keg, KEG_REACH)


def explode(play: Play[State], keg: Cell) -> None:
    fight = Fight(play.state)
    if fight.ground is None or fight.ground.terrain.get(keg) is not Terrain.KEG:
        return
    area, occupied, damage = keg_area(fight.ground, keg), fight.occupied(), fight.encounter.powder
    reshape(fight, keg, Terrain.FLOOR)
    play.log(Msg("hexgrid.battle.keg_explodes", cell=cell_name(keg)), Tone.STORY)
    for one in dict.fromkeys(occupied[cell] for cell in area if cell in occupied):
        play.log(Msg("hexgrid.battle.blown_up", name=one.name, n=damage), ill(one))
        wound(play, fight, one, damage)
    ignite(play, area, keg)


def ignite(play: Play[State], area: Iterable[Cell], centre: Cell) -> None:
    """Flames over an area set off its kegs, and on wood they catch at the centre."""
    fight = Fight(play.state)
    if _can_catch(fight, centre):
        fight.encounter.fires.append((centre, fight.encounter.round + BURNS_FOR))
    for cell in area:
        if fight.ground and fight.ground.terrain[cell] is Terrain.KEG:
            explode(play, cell)


def _can_catch(fight: Fight, cell: Cell) -> bool:
    """What has burnt out does not burn again."""
    battle_map = fight.state.battle_map
    return bool(
        fight.ground
        and battle_map
        and battle_map.setting.wooden
        and fight.ground.terrain.get(cell) in _KINDLING
        and all(cell != burnt for burnt, _ in fight.encounter.fires)
    )


def spread(play: Play[State]) -> None:
    """At the start of a round."""
    fight = Fight(play.state)
    ground, fires = fight.ground, sorted(fight.fires())
    if ground is None or not fires:
        return

    def sparks(dice: Random) -> list[Cell]:
        fuel = ([cell for cell in ground.tiling.beside(fire) if _can_catch(fight, cell)] for fire in fires)
        return [dice.choice(cells) for cells in fuel if cells and dice.random() < SPREAD_CHANCE]

    caught = sorted({(x, y) for x, y in play.draw("fire", lambda dice, _: sparks(dice))})
    fight.encounter.fires += [(cell, fight.encounter.round + BURNS_FOR - 1) for cell in caught]
    if caught:
        play.log(Msg("hexgrid.battle.fire_spreads", cells=list(map(cell_name, caught))))
    for fire in fires:
        for cell in ground.tiling.beside(fire):
            if ground.terrain.get(cell) is Terrain.KEG:
                explode(play, cell)


def scorch(play: Play[State], fight: Fight, one: Combatant) -> None:
    """At the start of its turn."""
    if fight.ground and not fight.fires().isdisjoint(one.cells):
        play.log(Msg("hexgrid.battle.burns", name=one.name, n=fire_damage(fight)), ill(one))
        wound(play, fight, one, fire_damage(fight))
